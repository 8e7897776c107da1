"""Makes a started interpreter fork a process for each run. The supervisor's server.c describes the messages."""

import _socket
import ctypes
import gc
import os
import sys

PARENT_DEATH_SIGNAL = 1
KILL = 9
LANDLOCK_RESTRICT_SELF = 446
SECCOMP = {"x86_64": 317, "aarch64": 277}[os.uname().machine]
SET_FILTER = 1
ALLOW_SPECULATION = 4
INSTRUCTION_BYTES = 8

library = ctypes.CDLL(None)
prctl, syscall = library.prctl, library.syscall


class Filter(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def serve(number: int, start_cpu_seconds: float, start_peak_kib: int) -> list:
    """Returns only in a new process that has been restricted for one run, with that run's arguments."""
    socket = _socket.socket(fileno=number)
    socket.send(b"%d %d\n" % (start_cpu_seconds * 1e6, start_peak_kib))
    server = os.getpid()
    # Collecting these objects would copy their pages in every process.
    gc.freeze()
    while True:
        child = os.fork()
        if child == 0:
            try:
                return become_program(socket, server)
            except BaseException:
                socket.send(b"f")
                os._exit(1)
        socket.send(b"%d\n" % child)
        # The process keeps its id until the supervisor has done with it.
        os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        if socket.recv(1) != b"c":
            os._exit(0)
        _, status, used = os.wait4(child, 0)
        socket.send(b"%d %d %d\n" % (status, (used.ru_utime + used.ru_stime) * 1e6, used.ru_maxrss))


def become_program(socket: _socket.socket, server: int) -> list:
    os.setpgid(0, 0)
    if prctl(PARENT_DEATH_SIGNAL, KILL, 0, 0, 0) != 0 or os.getppid() != server:
        raise OSError
    message, ((_, _, descriptors),), _, _ = socket.recvmsg(1 << 16, _socket.CMSG_LEN(16))
    *streams, ruleset = memoryview(descriptors).cast("i")
    length = int.from_bytes(message[:4], sys.byteorder)
    end = 4 + length * INSTRUCTION_BYTES
    folder, *words = os.fsdecode(message[end:]).split("\0")[:-1]
    variables = words.index("")
    os.chdir(folder)
    for name, _, value in (word.partition("=") for word in words[:variables]):
        if os.environ.get(name) != value:
            os.environ[name] = value
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    calls = Filter(length, message[4:end])
    if syscall(LANDLOCK_RESTRICT_SELF, ruleset, 0) != 0 or syscall(SECCOMP, SET_FILTER, ALLOW_SPECULATION, ctypes.byref(calls)) != 0:
        raise OSError
    os.close(ruleset)
    number = socket.detach()
    os.write(number, b"r")
    os.close(number)
    return words[variables + 1 :]
