"""Starts a compiled program. Arguments: its main file, its memory in MiB, and then its own."""

import _signal
import atexit
import builtins
import marshal
import os
import sys

# A million calls fit in 256 MiB, and an endless recursion cannot take all of the machine's memory.
BYTES_A_CALL = 240

DEEP_CALLS = 5000
WATCH_SECONDS = 0.005
WINDOWS_STACK_BYTES = 255 << 20
MOST_FAILED_READS = 100


class Trial:
    """Around a statement at the top level of a module that a driver imports: it has no input or output, and may fail."""

    def __enter__(self) -> None:
        sys.stdout.flush()
        self.failed_reads = 0
        self.streams = [os.dup(0), os.dup(1)]
        self.builtins = {name: getattr(builtins, name) for name in ("input", "exit", "quit")}
        # The built-in exit closes standard input, which the driver has yet to read.
        vars(builtins).update(input=self.no_input, exit=sys.exit, quit=sys.exit)
        null = os.open(os.devnull, os.O_RDWR)
        os.dup2(null, 0)
        os.dup2(null, 1)
        os.close(null)

    def __exit__(self, kind: type, *_: object) -> bool:
        sys.settrace(None)
        sys.stdout.flush()
        vars(builtins).update(self.builtins)
        for number, stream in enumerate(self.streams):
            os.dup2(stream, number)
            os.close(stream)
        return kind is not None and not issubclass(kind, (ImportError, MemoryError))

    def no_input(self, *_: object) -> str:
        self.failed_reads += 1
        if self.failed_reads > MOST_FAILED_READS:
            # The statement asks again after any error. Only an exit from inside its handler gets out of the loop.
            sys.settrace(lambda *_: None)
            frame = sys._getframe()
            while frame.f_back and frame.f_code.co_name != "<module>":
                frame = frame.f_back
                frame.f_trace = self.exit_at_next_line
        raise EOFError

    def exit_at_next_line(self, _frame: object, event: str, _argument: object) -> object:
        if event == "line":
            raise SystemExit
        return self.exit_at_next_line


def watch_recursion() -> None:
    """Notes on standard error whether the stack is deep, since a program that a limit stops cannot say so then."""
    was_deep = False

    def look(*_: object) -> None:
        nonlocal was_deep
        try:
            deep = bool(sys._getframe(DEEP_CALLS))
        except ValueError:
            deep = False
        if deep != was_deep:
            was_deep = deep
            try:
                os.write(2, b"[juez: deep recursion]\n" if deep else b"[juez: recursion ended]\n")
            except OSError:
                pass

    _signal.signal(_signal.SIGVTALRM, look)
    _signal.setitimer(_signal.ITIMER_VIRTUAL, WATCH_SECONDS, WATCH_SECONDS)
    # Python drops its handlers as it ends, and the signal would then kill it.
    atexit.register(_signal.setitimer, _signal.ITIMER_VIRTUAL, 0)


def run_in_thread(code: object, names: dict) -> None:
    """On Windows, only a new thread can have a large stack."""
    import threading
    from concurrent.futures import ThreadPoolExecutor

    threading.stack_size(WINDOWS_STACK_BYTES)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(exec, code, names).result()


def import_support() -> tuple:
    """The modules that patch the interpreter for a program, each or None. A fork server imports them once for all runs."""
    cache = console = None
    if (3, 12) <= sys.version_info < (3, 14):
        import python_cache as cache
    if "juez_console" in sys._xoptions:
        from console import python_console as console
    return cache, console


def start() -> None:
    build = os.path.dirname(sys.argv[0])
    main = os.path.join(os.path.dirname(build), sys.argv[1])
    cache, console = import_support()
    if cache:
        cache.install()
    if console:
        # The program may have a module of this name.
        del sys.modules["console"]
        console.install(os.path.dirname(build))
    sys.setrecursionlimit(min((int(sys.argv[2]) << 20) // BYTES_A_CALL, 2**31 - 1))
    sys.argv[:] = [main, *sys.argv[3:]]
    sys.path[0] = os.path.dirname(main)
    with open(os.path.join(build, "main.code"), "rb") as file:
        code = marshal.load(file)
    program = type(sys)("__main__")
    program.__file__ = main
    sys.modules["_juez_start"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    sys.tracebacklimit = 20
    if os.name == "nt":
        run_in_thread(code, program.__dict__)
    else:
        watch_recursion()
        exec(code, program.__dict__)


if __name__ == "__main__":
    start()
