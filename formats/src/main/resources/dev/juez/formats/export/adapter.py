#!/usr/bin/env python3
"""Written by juez: calls the problem's own checker as it expects, and gives its answer as this judge wants it."""
import builtins
import io
import os
import re
import sys
import traceback
import zlib
from typing import IO, Any, Dict, List, Tuple

# Each row says how the cases with one input are checked: its CRC, the full score, the arguments. The last serves any.
@SETTINGS@
SOURCE = @CHECKER@

ARGUMENTS = sys.argv[:]
ON_ICPC = JUDGE.startswith("ICPC")
INPUT = "data.in" if JUDGE == "OMEGAUP" else ARGUMENTS[1]
ANSWER = "data.out" if JUDGE == "OMEGAUP" else ARGUMENTS[3 if JUDGE == "DMOJ" and not INTERACTIVE else 2]
OUTPUT = "" if INTERACTIVE or JUDGE not in ("DMOJ", "CMS") else ARGUMENTS[2 if JUDGE == "DMOJ" else 3]
# Some judges let a checker write nothing, so what it puts in this folder stays in memory.
FEEDBACK = "/proc/"
real_open = open


class Kept(io.BytesIO):
    def close(self) -> None:
        pass

    def text(self) -> str:
        return self.getvalue().decode(errors="replace").strip()


written: Dict[str, Kept] = {}
writers: List[IO[Any]] = []
given: Dict[str, bytes] = {}


def contents(path: str) -> bytes:
    with real_open(path, "rb") as file:
        return file.read()


def keeper(name: str, binary: bool) -> IO[Any]:
    kept = written.setdefault(name, Kept())
    writers.append(kept if binary else io.TextIOWrapper(kept, "utf-8", "replace", write_through=True))
    return writers[-1]


def open_for_checker(path: Any, mode: str = "r", *more: Any, **named: Any) -> IO[Any]:
    name = os.path.normpath(path) if isinstance(path, (str, os.PathLike)) else ""
    if name in given:
        data = io.BytesIO(given[name])
        return data if "b" in mode else io.TextIOWrapper(data, named.get("encoding") or "utf-8", named.get("errors"))
    if name.startswith(FEEDBACK) and "r" not in mode:
        return keeper(name[len(FEEDBACK):], "b" in mode)
    return real_open(path, mode, *more, **named)


def call() -> List[str]:
    if OUTPUT:
        os.dup2(os.open(OUTPUT, os.O_RDONLY), 0)
    if CHECKER.startswith("ICPC"):
        return [INPUT, ANSWER, FEEDBACK]
    if INTERACTIVE:
        return [INPUT, FEEDBACK + "transcript", ANSWER] if CHECKER == "TESTLIB" else [INPUT, ANSWER]
    if CHECKER == "OMEGAUP":
        given.update({"data.in": contents(INPUT), "data.out": contents(ANSWER), "meta.in": b"status:0\n"})
        return []
    if not OUTPUT:
        given["output"] = sys.stdin.buffer.read()
    return [INPUT, ANSWER, OUTPUT or "output"] if CHECKER == "CMS" else [INPUT, OUTPUT or "output", ANSWER]


def run(arguments: List[str]) -> Any:
    sys.argv = ["checker"] + call() + arguments
    if CHECKER == "OMEGAUP":
        sys.argv.append(ARGUMENTS[-1] if JUDGE == "OMEGAUP" else "cpp17-gcc")
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = sys.stdout if INTERACTIVE else keeper("stdout", False), keeper("stderr", False)
    builtins.open = io.open = open_for_checker
    try:
        exec(compile(SOURCE, "checker", "exec"), {"__name__": "__main__", "__file__": "checker"})
        return 0
    except SystemExit as ending:
        return ending.code or 0 if isinstance(ending.code, (int, type(None))) else 1
    finally:
        sys.stdout, sys.stderr = streams


def scaled(text: str, full: float) -> float:
    share = float(text.split()[0]) / full
    share = min(1.0, max(0.0, share)) if CHECKER == "OMEGAUP" else share
    if not 0 <= share < 1 + 1e-6:
        raise ValueError("the checker gave this score: " + text)
    return 1.0 if share > 1 - 1e-6 else share


def ruling(code: int, full: float) -> Tuple[float, str]:
    printed, errors, said, score, multiplier = (
        written.get(name, Kept()).text()
        for name in ("stdout", "stderr", "judgemessage.txt", "score.txt", "score_multiplier.txt"))
    if CHECKER.startswith("ICPC"):
        if code == 42 and full > 0 and score + multiplier:
            return scaled(score + multiplier, full if score else 1), said
        if code in (42, 43):
            return float(code == 42), said
    elif CHECKER in ("TESTLIB", "DMOJ"):
        part = re.search(r"^(?:partially correct \((\d+)|points (\S+)|partial (\d+)/(\d+))", errors, re.M)
        if part and part[1]:
            return scaled(part[1], 100), ""
        if part and code == 7:
            return scaled(part[3], float(part[4])) if part[3] else scaled(part[2], full) if full > 0 else 1.0, ""
        if code in (0, 1, 2, 4, 8):
            return float(code == 0), errors or printed
    elif code == 0:
        return scaled(printed, 1), "" if JUDGE != "CMS" and errors.startswith("translate:") else errors
    raise ValueError("the checker ended with {}: {}".format(code, errors))


def finish(share: float, message: str) -> int:
    """An ICPC group that allows part of the points passes `share`, and a legacy one `points=N` or `points=N,whole`."""
    scoring = "".join(ARGUMENTS[4:5]) if ON_ICPC else ""
    if (not scoring or "whole" in scoring) if ON_ICPC else WHOLE:
        share = float(share >= 1)
    if ON_ICPC:
        files = {"judgemessage.txt": message} if message else {}
        if share > 0 and scoring.startswith("points="):
            files["score.txt"] = "{:.12f}".format(share * float(scoring[7:].split(",")[0]))
        elif 0 < share < 1:
            files["score_multiplier.txt"] = "{:.12f}".format(share)
        for name, text in files.items():
            with real_open(os.path.join(ARGUMENTS[3], name), "wb") as file:
                file.write((text + "\n").encode())
        return 42 if share > 0 else 43
    if JUDGE == "DMOJ":
        if not INTERACTIVE:
            sys.stdout.buffer.write(message.encode())
        if 0 < share < 1:
            print("partial {}/100000000".format(round(share * 1e8)), file=sys.stderr)
        return 0 if share >= 1 else 7 if share > 0 else 1
    print("{:.12f}".format(share))
    usual = "translate:" + ("success" if share >= 1 else "partial" if share > 0 else "wrong")
    print(message or (usual if JUDGE == "CMS" else ""), file=sys.stderr)
    return 0


def main() -> int:
    crc = zlib.crc32(b"".join(token + b" " for token in contents(INPUT).split())) if len(ROWS) > 1 else 0
    _, full, arguments = next((row for row in ROWS if row[0] == crc), ROWS[-1])
    try:
        share, message = ruling(run(arguments), full)
    except Exception:
        # With no traceback's first line, and not with 1, which to some judges means a wrong answer.
        print(traceback.format_exc().split("\n", 1)[1], file=sys.stderr)
        return 3
    return finish(share, message.split("\n")[0])


if __name__ == "__main__":
    sys.exit(main())
