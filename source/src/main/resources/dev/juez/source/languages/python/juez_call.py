"""Loads a student's modules and calls her function. DriverProtocol describes what it reads and writes."""

import os
import sys

# importlib's own modules would take longer to import than most calls take to run.
from _frozen_importlib_external import SourceFileLoader

DEEPEST = 10
TAKES_ANY_NUMBER = 0x04
OUTPUT = os.dup(1)
FOLDER = os.path.dirname(__file__)


def read_value(lines: list) -> object:
    """Takes one value from lines that are in reverse order."""
    line = lines.pop()
    kind, rest = line[:1], line[1:]
    if kind == b"[":
        return [read_value(lines) for _ in range(int(rest))]
    if kind == b"i":
        return int(rest)
    if kind == b"r":
        return float(rest)
    if kind == b"s":
        return bytes.fromhex(rest.decode()).decode()
    return rest == b"1" if kind == b"b" else None


def write_value(value: object, lines: list, depth: int = 0) -> None:
    if type(value).__module__ in ("numpy", "array"):
        value = value.tolist()
    if isinstance(value, bool):
        lines.append("b%d" % value)
    elif isinstance(value, int):
        lines.append("i%d" % value)
    elif isinstance(value, float) or type(value).__name__ in ("Decimal", "Fraction"):
        lines.append("r%r" % float(value))
    elif isinstance(value, str):
        lines.append("s" + value.encode(errors="replace").hex())
    elif isinstance(value, (list, tuple)) and depth < DEEPEST:
        lines.append("[%d" % len(value))
        for item in value:
            write_value(item, lines, depth + 1)
    elif value is None:
        lines.append("z")
    else:
        lines.append("o" + repr(value)[:200].encode(errors="replace").hex())


def send(word: str, value: object = None) -> None:
    lines = ["\n\x1ejuez " + word]
    write_value(value, lines)
    for stream in (sys.stdout, sys.__stdout__):
        if not getattr(stream, "closed", True):
            stream.flush()
    with open(OUTPUT, "wb", closefd=False) as output:
        output.write(("\n".join(lines) + "\n").encode())


def folded(name: str) -> str:
    if max(name, default="") > "\x7f":
        import unicodedata

        name = "".join(each for each in unicodedata.normalize("NFD", name) if not unicodedata.combining(each))
    return name.replace("_", "").lower()


def load(file: str) -> object:
    path = os.path.join(FOLDER, file)
    module = type(sys)("juez_submission")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.path.append(os.path.dirname(path))
    exec(SourceFileLoader(module.__name__, path).get_code(module.__name__), vars(module))
    return module


def functions_named(name: str, module: object) -> object:
    """The module's functions with this name, public ones first, and then the methods of its classes."""
    members = sorted(vars(module).items(), key=lambda member: member[0].startswith("_"))
    yield from ((key, value) for key, value in members if folded(key) == name and callable(value))
    for _, owner in members:
        if isinstance(owner, type) and owner.__module__ == module.__name__:
            for key in [key for key in vars(owner) if folded(key) == name]:
                try:
                    yield key, getattr(owner(), key)
                except TypeError:
                    yield key, getattr(owner.__new__(owner), key)
                yield key, getattr(owner, key)


def takes(function: object, names: list) -> bool:
    """Whether a function takes as many arguments as there are names, and does not have these names in another order."""
    inner = getattr(function, "__wrapped__", function)
    code = getattr(inner, "__code__", None)
    if code is None:
        return True
    own = [folded(name) for name in code.co_varnames[hasattr(function, "__self__") : code.co_argcount]]
    if own != names and sorted(own) == sorted(names):
        return False
    required = len(own) - len(inner.__defaults__ or ())
    return required <= len(names) and (len(names) <= len(own) or bool(code.co_flags & TAKES_ANY_NUMBER))


def main() -> None:
    name, names, _, _, changed, arguments, _ = read_value(sys.stdin.buffer.read().split(b"\n")[::-1])
    # A file named random.py must import the library's random, and not itself.
    del sys.path[0]
    with open(os.path.join(FOLDER, ".juez", "submitted"), encoding="utf-8") as submitted:
        module = load(submitted.readline().rstrip("\n"))
    word = "missing"
    for own_name, function in functions_named(name, module):
        word = "parameters"
        if takes(function, names):
            send("call", [own_name])
            result = function(*arguments)
            send("returned", [result] + [arguments[position] for position in changed])
            break
    else:
        send(word)
    os._exit(0)


main()
