"""Python's fork server. Its argument is the fork library, which returns in a new process for each run."""

import atexit
import os
import sys

modules_of_fresh_run = set(sys.modules)

import ctypes
import gc

import python_start

exit_process = ctypes.CDLL(None).exit
program_ended_well = False


class Words(ctypes.Structure):
    _fields_ = [("bytes", ctypes.POINTER(ctypes.c_char)), ("length", ctypes.c_size_t)]


def await_run() -> list:
    """Returns in a new process with the same modules as a fresh one. Gives the words that the server's command lacks."""
    serve_runs = ctypes.PyDLL(sys.argv[1]).juez_serve_runs
    serve_runs.restype = Words
    for name in set(sys.modules) - modules_of_fresh_run:
        del sys.modules[name]
    python_start.import_support()
    # Collecting these objects would copy their pages in every process.
    gc.freeze()
    # Among other things, these calls give each run its own random numbers.
    after_fork = ctypes.pythonapi.PyOS_AfterFork_Child
    ctypes.pythonapi.PyOS_BeforeFork()
    run = serve_runs()
    after_fork()
    words = os.fsdecode(run.bytes[: run.length]).split("\0")[:-1]
    variables = words.index("")
    for name, _, value in (word.partition("=") for word in words[:variables]):
        if os.environ.get(name) != value:
            os.environ[name] = value
    return words[variables + 1 :]


def exit_if_nothing_is_left() -> None:
    """Freeing the interpreter takes longer than a small run. It matters only to an object with a finalizer, such as a file."""
    if program_ended_well and not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            if not stream.closed:
                stream.flush()
        exit_process(0)
    # A library's cache may hold the program's objects, which would never be finalized while that cache is frozen.
    gc.unfreeze()


sys.argv[:] = await_run()
if os.path.basename(sys.argv[0]) != "python_start.py":
    sys.exit("not a command that this server knows")
sys.modules["__main__"] = python_start
# It is called after the program's threads have ended, and after the program's own handlers.
atexit.register(exit_if_nothing_is_left)
try:
    python_start.start()
except SystemExit as ending:
    program_ended_well = ending.code is None or (isinstance(ending.code, int) and ending.code == 0)
    raise
program_ended_well = True
