"""Checks the syntax of a program's files, and compiles the main one. Arguments: the main file, where its code goes."""

import ast
import importlib.util
import marshal
import re
import sys
from pathlib import Path
from types import CodeType

# The header of a cached module that Python loads without comparing it to its source (PEP 552).
UNCHECKED_HASH = b"\1" + bytes(11)


def compiled(file: Path) -> CodeType:
    # The file is UTF-8 by now, whatever its first lines say.
    text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", file.read_text("utf-8"))
    file.write_text(text, "utf-8")
    try:
        return compile(text, str(file), "exec", dont_inherit=True)
    except SyntaxError as error:
        line = (error.text or "").rstrip()
        sys.exit(f"{file}:{error.lineno}: {type(error).__name__}: {error.msg}\n{line}")


def is_only_a_trial(statement: ast.stmt, functions: set) -> bool:
    """Whether a statement just shows a result, or stores one over its own function, as `area = area(2)` does."""
    value = getattr(statement, "value", None)
    called = getattr(value.func, "id", "") if isinstance(value, ast.Call) else ""
    if isinstance(statement, ast.Assign):
        return called in functions and any(getattr(target, "id", "") == called for target in statement.targets)
    return isinstance(statement, ast.Assert) or (isinstance(statement, ast.Expr) and called == "print")


def guard_trials(module: Path, driver_reads: bool) -> None:
    """Caches a module that a driver imports, with the code that tries it at its top level cut off from the streams."""
    tree = ast.parse(module.read_text("utf-8"), str(module))
    functions = {statement.name for statement in tree.body if isinstance(statement, ast.FunctionDef)}
    for index, statement in enumerate(tree.body):
        defines = isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))
        # Under a driver that reads nothing, the module's own variables may be what holds the input.
        keeps_input = isinstance(statement, ast.Assign) and not driver_reads
        is_docstring = index == 0 and ast.get_docstring(tree) is not None
        if is_only_a_trial(statement, functions):
            tree.body[index] = ast.copy_location(ast.Pass(), statement)
        elif not (defines or keeps_input or is_docstring):
            guard = ast.parse("with __import__('_juez_start').Trial(): pass").body[0]
            for node in ast.walk(guard):
                ast.copy_location(node, statement)
            guard.body = [statement]
            tree.body[index] = guard
    cached = Path(importlib.util.cache_from_source(str(module)))
    cached.parent.mkdir(exist_ok=True)
    code = compile(tree, str(module), "exec", dont_inherit=True)
    cached.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def only_runs(driver: str, module: str) -> bool:
    """Whether a driver imports a module as a way to run it, and uses nothing that it defines."""
    name = re.escape(module)
    imports = re.search(rf"(?m)^\s*import {name}\s*(#.*)?$", driver)
    return bool("runpy" in driver or (imports and not re.search(rf"\b{name}\s*[.,)]", driver)))


def check(main: Path, target: Path) -> None:
    target.write_bytes(marshal.dumps(compiled(main)))
    for module in Path().rglob("*.py"):
        if module != main and module.parts[0] != target.parent.name:
            compiled(module)
    submitted = target.with_name("submitted")
    if submitted.exists():
        driver = main.read_text("utf-8")
        driver_reads = re.search(r"\b(input|stdin|fileinput)\b|open\(0", driver) is not None
        modules = [Path(name) for name in submitted.read_text("utf-8").splitlines()]
        if not any(only_runs(driver, module.stem) for module in modules):
            for module in modules:
                guard_trials(module, driver_reads)
    # A program named random.py must import the library's random, and not itself.
    if main.stem.isidentifier() and main.stem != "__main__" and importlib.util.find_spec(main.stem):
        main.unlink()


check(Path(sys.argv[1]), Path(sys.argv[2]))
