"""Runs one of the teacher's tests on a submission, or lists them. The last argument is the test's id, or --list.

The first line of the input is a secret, which is printed only if the test passes.
"""

import ast
import importlib.machinery
import importlib.util
import os
import re
import sys
import traceback
from pathlib import Path

HOME = Path(__file__).parent
TESTS = HOME / "tests"
BUILD = HOME.parent
EXAMPLE = re.compile(r"(?m)^\s*>>> ")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# A module that is not installed is taken for the student's, unless it is one of these.
LIBRARIES = set("""doctest unittest pytest numpy pandas scipy matplotlib sympy hypothesis mock parameterized
    gradescope_utils timeout_decorator""".split())
used_missing = []


class Missing:
    """Stands for a name that the tests import and the student lacks, so that only the tests that use it fail."""

    def __init__(self, name):
        self._name = name

    def _use(self, *_, **__):
        used_missing.append(self._name)
        raise NameError(self._name)

    def __getattr__(self, name):
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        self._use()

    def __mro_entries__(self, _):
        return ()

    __call__ = __eq__ = __ne__ = __lt__ = __gt__ = __getitem__ = __iter__ = __len__ = _use
    __hash__ = object.__hash__


def kind_of(file):
    text = file.read_text("utf-8")
    if file.suffix != ".py":
        return "doctest"
    body = ast.parse(text).body
    classes = [node for node in body if isinstance(node, ast.ClassDef)]
    with_tests = [node for node in classes if any(getattr(each, "name", "").startswith("test") for each in node.body)]
    functions = [node for node in body if isinstance(node, DEFINITIONS[:2]) and node.name.startswith("test")]
    if file.name == "conftest.py":
        return "helper"
    if functions or any(not node.bases and node.name.startswith("Test") for node in with_tests) and "TestCase" not in text:
        return "pytest"
    if with_tests or classes and re.match(r"test|.*_test$", file.stem):
        return "pytest" if re.search(r"(?m)^\s*(import|from) pytest\b", text) else "unittest"
    return "doctest" if EXAMPLE.search(text) else "helper"


class StudentModules:
    """Finds the student's file for a module that the tests import, whatever the file is called."""

    def __init__(self, kinds):
        self.files = [BUILD / name for name in (BUILD / ".juez/submitted").read_text("utf-8").splitlines()]
        text = "\n".join(file.read_text("utf-8") for file in kinds)
        self.words = set(re.findall(r"\w+", text))
        self.taken = {}
        start = r"(?m)^[ \t]*(?:>>> )?"
        for module, names in re.findall(start + r"from ([\w.]+) import (\([^)]*|[^#\n]*)", text):
            self.taken.setdefault(module, set()).update(re.findall(r"\w+", names))
        for names in re.findall(start + r"import ([^#\n]*)", text) + re.findall(r"import_module\(.([\w.]+)", text):
            for name in re.findall(r"(?:^|,)\s*([\w.]+)", names):
                self.taken.setdefault(name, set())
        tops = {name.split(".")[0] for name in self.taken} - LIBRARIES - {""}
        helpers = {file.stem for file, kind in kinds.items() if kind != "doctest"}
        # The reference's files tell which modules are the student's, even if the library has one of that name.
        known = set((HOME / "modules").read_text("utf-8").split())
        unknown = {name for name in tops - helpers if name not in sys.modules and not importlib.util.find_spec(name)}
        self.names = (tops & known) - helpers or unknown
        self.loaded = {}

    def file_for(self, name):
        wanted = self.taken.get(name) or self.words

        def fit(file):
            defined = set(re.findall(r"(?m)^(?:def |class )?(\w+)", file.read_text("utf-8"))) & wanted
            return file.stem.lower() == name.rpartition(".")[2].lower(), len(defined)

        return max(self.files, key=fit, default=None)

    def find_spec(self, name, *_):
        if name.split(".")[0] not in self.names:
            return None
        return importlib.machinery.ModuleSpec(name, self, is_package=True)

    def create_module(self, _):
        return None

    def exec_module(self, module):
        name = module.__name__
        if any(other.startswith(name + ".") for other in self.taken):
            return
        own = sys.modules[name] = self.load(name)

        def missing(attribute):
            if attribute in self.taken.get(name, ()):
                return Missing(attribute)
            raise AttributeError(f"module '{name}' has no attribute '{attribute}'")

        vars(own).setdefault("__getattr__", missing)

    def load(self, name):
        file = self.file_for(name)
        if file is None:
            return type(sys)(name)
        if file not in self.loaded:
            # Her files may import each other, and must be the same modules to them as to the tests.
            if getattr(sys.modules.get(file.stem), "__file__", None) == str(file):
                return sys.modules[file.stem]
            # The build cached the module with its top-level prints and reads made harmless.
            loader = importlib.machinery.SourceFileLoader(name, str(file))
            module = self.loaded[file] = importlib.util.module_from_spec(importlib.util.spec_from_loader(name, loader))
            sys.modules[name] = module
            if file.stem.isidentifier() and file.stem not in sys.modules:
                if getattr(importlib.util.find_spec(file.stem), "origin", None) == str(file):
                    sys.modules[file.stem] = module
            try:
                loader.exec_module(module)
            except BaseException:
                del self.loaded[file], sys.modules[name]
                raise
        return self.loaded[file]

    def install(self):
        for name in self.names:
            sys.modules.pop(name, None)
        sys.meta_path.insert(0, self)
        # Last, so that no file of hers takes the place of a library.
        sys.path.extend(dict.fromkeys([str(file.parent) for file in self.files] + [str(BUILD)]))


def outcome_of(error):
    if isinstance(error, AssertionError):
        return "failed", str(error) or traceback.extract_tb(error.__traceback__)[-1].line
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.startswith(str(BUILD))]
    own = [each for each in frames if not each.filename.startswith((str(HOME), str(BUILD / ".juez")))]
    if isinstance(error, MemoryError):
        raise error
    words = f"{type(error).__name__}: {error}"
    if own:
        trace = "".join(traceback.format_list(own[-10:]))
        os.write(2, f"Traceback (most recent call last):\n{trace}{words}\n".encode("utf-8", "replace"))
    return "error", words


class Unittest:
    def __init__(self, file, _):
        import unittest

        self.unittest = unittest
        sys.path.insert(0, str(file.parent))
        spec = importlib.util.spec_from_file_location(file.stem, file)
        module = sys.modules[file.stem] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        suite = unittest.defaultTestLoader.loadTestsFromModule(module)
        self.tests = {test.id().partition(".")[2]: test for test in self.flat(suite)}

    def flat(self, suite):
        for each in suite:
            yield from self.flat(each) if isinstance(each, self.unittest.TestSuite) else [each]

    def names(self):
        def is_off(test):
            owners = (test, getattr(test, test._testMethodName))
            marks = ("__unittest_skip__", "__unittest_expecting_failure__")
            return any(getattr(owner, mark, False) for owner in owners for mark in marks)

        return [(name, name) for name, test in self.tests.items() if not is_off(test)]

    def run(self, name):
        outcomes = []

        class Result(self.unittest.TestResult):
            def addSuccess(self, _):
                outcomes.append(("passed", ""))

            def addError(self, _, error):
                outcomes.append(outcome_of(error[1].with_traceback(error[2])))

            addFailure = addError

            def addSubTest(self, test, _, error):
                if error:
                    self.addError(test, error)

            def addSkip(self, _, reason):
                outcomes.append(("skipped", reason))

        self.unittest.TestSuite([self.tests[name]]).run(Result())
        return worst(outcomes)


class Doctest:
    """A test is a docstring, or a paragraph of a text file, which runs after the paragraphs before it."""

    def __init__(self, file, modules):
        import doctest

        self.doctest, self.file, self.modules, self.tests = doctest, file, modules, {}
        text = file.read_text("utf-8")
        if file.suffix == ".py":
            self.add_docstrings(ast.parse(text), "")
            return
        earlier, name, end = [], "", -1
        for example in doctest.DocTestParser().get_examples(text):
            if example.lineno != end:
                name = f"line-{example.lineno + 1}"
                self.tests[name] = (list(earlier), [])
            self.tests[name][1].append(example)
            earlier.append(example)
            end = example.lineno + example.source.count("\n") + example.want.count("\n")

    def add_docstrings(self, node, name):
        examples = self.doctest.DocTestParser().get_examples(ast.get_docstring(node) or "")
        self.tests[name or "module"] = ([], examples)
        for child in node.body:
            if isinstance(child, DEFINITIONS):
                self.add_docstrings(child, f"{name}.{child.name}".lstrip("."))

    def names(self):
        def checks(example):
            return (example.want or example.source.startswith("assert")) and not example.options.get(self.doctest.SKIP)

        return [(name, name) for name, (_, examples) in self.tests.items() if any(map(checks, examples))]

    def run(self, name):
        earlier, examples = self.tests[name]
        outcomes = []

        class Runner(self.doctest.DocTestRunner):
            def report_success(self, _out, _test, example, _got):
                self.record(example, ("passed", ""))

            def report_failure(self, _out, _test, example, got):
                got = got.strip().splitlines()[-1] if got.startswith("Traceback") else got.strip()
                want = (example.exc_msg or example.want).strip()
                self.record(example, ("example", example.source.strip(), want or "None", got or "None"))

            def report_unexpected_exception(self, _out, _test, example, error):
                self.record(example, outcome_of(error[1]))

            def record(self, example, outcome):
                if any(example is each for each in examples):
                    outcomes.append(outcome)
                else:
                    used_missing.clear()

        own = vars(self.modules.load(min(self.modules.names, default="solution") if self.file.suffix != ".py" else self.file.stem))
        names = {key: value for key, value in own.items() if key != "__getattr__"}
        if self.file.suffix == ".py":
            imports = [node for node in ast.parse(self.file.read_text("utf-8")).body if isinstance(node, (ast.Import, ast.ImportFrom))]
            exec(compile(ast.Module(body=imports, type_ignores=[]), str(self.file), "exec"), names)
        Runner(verbose=False).run(self.doctest.DocTest(earlier + examples, names, name, None, 0, None))
        return worst(outcomes)


class Pytest:
    """A test's id is its function and its place among that function's parameters, which no submission can change."""

    def __init__(self, file, _):
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        import pytest

        self.pytest, self.file = pytest, file

    def start(self, wanted):
        found, outcomes, errors, pytest = [], [], [], self.pytest

        class Plugin:
            def pytest_collection_modifyitems(self, items):
                counts, chosen = {}, []
                for item in items:
                    name = item.nodeid.partition("::")[2].replace("::", ".", 1)
                    function = name.partition("[")[0]
                    counts[function] = counts.get(function, 0) + 1
                    key = f"{function}#{counts[function]}"
                    if not any(mark.name in ("skip", "xfail") for mark in item.iter_markers()):
                        found.append((key, name))
                    if key == wanted:
                        chosen.append(item)
                items[:] = chosen

            def pytest_exception_interact(self, call, report):
                error = call.excinfo.value
                if report.when == "collect":
                    errors.append(error.__cause__ or error)
                elif isinstance(error, pytest.fail.Exception):
                    outcomes.append(("failed", str(error)))
                else:
                    outcomes.append(outcome_of(error))

            def pytest_runtest_logreport(self, report):
                if report.skipped:
                    outcomes.append(("skipped", ""))
                elif report.failed:
                    failures.append(("failed", ""))
                elif report.when == "call":
                    outcomes.append(("passed", ""))

        failures = []
        options = ["-c", os.devnull, f"--rootdir={TESTS}", f"--confcutdir={TESTS}", "--basetemp=pytest-tmp"]
        options += ["--capture=sys", "--tb=no", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
        code = pytest.main(options + [str(self.file)], [Plugin()])
        if errors:
            raise errors[0]
        if code > 1 and not found:
            raise RuntimeError(f"pytest: {code!r}")
        return found, outcomes + failures

    def names(self):
        return self.start(None)[0]

    def run(self, name):
        return worst(self.start(name)[1])


FRAMEWORKS = {"unittest": Unittest, "doctest": Doctest, "pytest": Pytest}


def worst(outcomes):
    return next((each for each in outcomes if each[0] != "passed"), outcomes[0] if outcomes else ("unfinished", ""))


def listing(kinds, modules):
    for file, kind in kinds.items():
        name = file.relative_to(TESTS).as_posix()
        imported = re.findall(r"(?m)^(?:>>> )?(?:import|from) (\w+)", file.read_text("utf-8"))
        for library in sorted(LIBRARIES & {*imported, kind}):
            if not importlib.util.find_spec(library):
                yield "needs", name, library
        try:
            for key, shown in FRAMEWORKS[kind](file, modules).names() if kind in FRAMEWORKS else []:
                yield "test", name, f"{name}::{key}", f"{file.stem}.{shown}"
        except BaseException as error:
            lines = [each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename == str(file)]
            yield "fault", name, lines[-1] if lines else 0, f"{type(error).__name__}: {error}"
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
            taken = re.match(r"\s*(?:>>> )?from ([\w.]+) import ([\w, ]+)", line)
            own = sys.modules.get(taken[1]) if taken and taken[1] in modules.names else None
            for each in re.findall(r"(?:^|,) *(\w+)", taken[2]) if own else []:
                if isinstance(getattr(own, each, None), Missing):
                    yield "missing", name, number, f"ImportError: cannot import name '{each}' from '{taken[1]}'"


def run(test, kinds, modules):
    name, _, key = test.partition("::")
    try:
        outcome = FRAMEWORKS[kinds[TESTS / name]](TESTS / name, modules).run(key)
    except BaseException as error:
        outcome = outcome_of(error)
    return ("missing", used_missing[0]) if used_missing else outcome


def main():
    secret = os.read(0, 256).decode("utf-8", "replace").partition("\n")[0]
    report, write, leave, test = os.dup(1), os.write, os._exit, sys.argv.pop()
    del sys.argv[1:]
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(null, 1)
    kinds = {file: kind_of(file) for file in sorted(TESTS.rglob("*")) if file.is_file()}
    modules = StudentModules(kinds)
    sys.path.insert(0, str(TESTS))
    modules.install()
    for record in list(listing(kinds, modules)) if test == "--list" else [run(test, kinds, modules)]:
        fields = [secret] if record[0] == "passed" else [" ".join(str(each).split())[:2000] for each in record]
        write(report, ("\n" + "\t".join(fields) + "\n").encode("utf-8", "replace"))
    # No thread or exit handler of the student's may run on.
    leave(0)


main()
