"""Checks or runs a program in Python 2: `python2_start.py check|run FILE`."""
import imp
import os
import re
import sys


def compiled(path):
    # juez has rewritten the file in UTF-8, whatever its coding line says.
    with open(path, "rU") as source:
        lines = source.read().split("\n")
    lines[:2] = [re.sub(r"^(\s*#.*)coding[:=]", r"\1", line) for line in lines[:2]]
    return compile("\xef\xbb\xbf" + "\n".join(lines) + "\n", os.path.basename(path), "exec", 0, True)


class OwnModules(object):
    """Imports the files beside the main one, which may end in .py2."""

    def __init__(self, folder):
        self.folder = folder

    def file_of(self, name):
        paths = [os.path.join(self.folder, name + extension) for extension in (".py2", ".py")]
        return next((path for path in paths if os.path.isfile(path)), None)

    def find_module(self, name, path=None):
        return self if self.file_of(name) else None

    def load_module(self, name):
        module = sys.modules.setdefault(name, imp.new_module(name))
        module.__file__ = self.file_of(name)
        exec(compiled(module.__file__), module.__dict__)
        return module


def check(path):
    try:
        compiled(path)
    except SyntaxError as error:
        sys.exit("%s:%d: %s: %s" % (path, error.lineno or 1, type(error).__name__, error.msg))


def run(path):
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    sys.meta_path.append(OwnModules(sys.path[0]))
    # The memory limit bounds the depth, as in the other languages.
    sys.setrecursionlimit(10 ** 8)
    main = imp.new_module("__main__")
    main.__file__ = path
    # Python 2 empties a module to which nothing refers.
    sys.modules["juez_start"] = sys.modules["__main__"]
    sys.modules["__main__"] = main
    exec(compiled(path), main.__dict__)


{"check": check, "run": run}[sys.argv[1]](sys.argv[2])
