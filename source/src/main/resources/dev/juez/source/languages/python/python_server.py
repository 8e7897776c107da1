"""Python's fork server. Its argument is the fork library, which returns in a new process for each run."""

import os
import sys

modules_of_fresh_run = set(sys.modules)

import ctypes
import gc

import python_start


class Words(ctypes.Structure):
    _fields_ = [("bytes", ctypes.POINTER(ctypes.c_char)), ("length", ctypes.c_size_t)]


def load_what_runs_need() -> None:
    """Leaves a run with the same modules as an interpreter that was started for it alone."""
    for name in set(sys.modules) - modules_of_fresh_run:
        del sys.modules[name]
    python_start.import_support()
    # Collecting these objects would copy their pages in every process.
    gc.freeze()


def serve() -> None:
    serve_runs = ctypes.CDLL(sys.argv[1]).juez_serve_runs
    serve_runs.restype = Words
    load_what_runs_need()
    run = serve_runs()
    words = os.fsdecode(run.bytes[: run.length]).split("\0")[:-1]
    variables = words.index("")
    for name, _, value in (word.partition("=") for word in words[:variables]):
        if os.environ.get(name) != value:
            os.environ[name] = value
    sys.argv[:] = words[variables + 1 :]
    if os.path.basename(sys.argv[0]) != "python_start.py":
        sys.exit("not a command that this server knows")
    sys.modules["__main__"] = python_start
    python_start.start()


serve()
