"""Written by juez: calls a checker module of DMOJ as that judge does, and answers as one of its bridged checkers."""
import sys
import types
from typing import Any, Dict, List, Optional, Union

ARGUMENTS: Optional[Dict[str, Any]] = '@ARGUMENTS@'
MODULE = '@MODULE@'
# END
# juez refuses a module that reads these.
UNKNOWN = ("submission_source", "submission_language", "execution_time", "problem_id", "case", "result")
# Every usual denominator divides it.
WHOLE = 720720000


class CheckerResult:
    def __init__(
        self, passed: bool, points: float, feedback: Optional[str] = None, extended_feedback: Optional[str] = None
    ) -> None:
        self.passed, self.points, self.feedback, self.extended_feedback = passed, points, feedback, extended_feedback


def utf8text(text: Union[bytes, str], errors: str = "strict") -> str:
    return text.decode("utf-8", errors) if isinstance(text, bytes) else text


def utf8bytes(text: Union[bytes, str]) -> bytes:
    return text.encode() if isinstance(text, str) else text


def standard(one: Union[bytes, str], other: Union[bytes, str], **_: Any) -> bool:
    def lines(text: Union[bytes, str]) -> List[List[bytes]]:
        return [line.split() for line in utf8bytes(text).splitlines() if line.strip()]

    return lines(one) == lines(other)


def offer(name: str, **members: Any) -> types.ModuleType:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members, __path__=[])
    parent, _, last = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], last, module)
    return module


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def judge(input_path: str, output_path: str, answer_path: str, worth: str, position: str, batch: str) -> int:
    for package in ("dmoj", "dmoj.utils", "dmoj.checkers"):
        offer(package)
    offer("dmoj.result", CheckerResult=CheckerResult)
    offer("dmoj.error", InternalError=RuntimeError)
    offer("dmoj.utils.unicode", utf8text=utf8text, utf8bytes=utf8bytes)
    offer("dmoj.checkers.standard", check=standard)
    offer("dmoj.checkers._checker", standard=standard)
    checker = offer("checker_module")
    exec(compile(MODULE, "checker", "exec"), vars(checker))
    points = float(worth) if "." in worth else int(worth)
    given = dict(
        ARGUMENTS or {},
        judge_input=read(input_path),
        point_value=points,
        case_position=int(position),
        batch=int(batch),
        binary_data=False,
        **dict.fromkeys(UNKNOWN),
    )
    try:
        result = checker.check(read(output_path), read(answer_path), **given)
    except UnicodeDecodeError:
        return 1
    if not isinstance(result, CheckerResult):
        return 0 if result else 1
    print(result.feedback or "")
    if result.points >= points if result.passed else result.points <= 0:
        return 0 if result.passed else 1
    share = min(1, max(0, result.points / points)) if points else 0
    print("partial %d/%d%s" % (round(share * WHOLE), WHOLE, "" if result.passed else " failed"), file=sys.stderr)
    return 7


sys.exit(judge(*sys.argv[1:7]))
