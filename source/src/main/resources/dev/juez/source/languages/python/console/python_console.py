"""Lets a program run as at its author's console: pauses, sleeps and commands for the screen cost nothing."""

import _thread
import builtins
import os
import sys
import time

from .python_pauses import Keyboard
from .python_stand_ins import stand_ins

SCREEN_COMMANDS = ("cls", "clear", "pause", "color", "title", "mode", "chcp", "timeout", "sleep", "read")


def is_for_screen(command: object) -> bool:
    text = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
    words = [word for word in text.lower().replace(">", " ").split() if word not in ("cmd", "/c")]
    return not words or words[0] in SCREEN_COMMANDS


def skipping_screen_commands(run, result):
    return lambda command, *rest, **named: result if is_for_screen(command) else run(command, *rest, **named)


def install(program_folder: str) -> None:
    real_import, real_sleep = builtins.__import__, time.sleep

    def import_module(name, globals=None, locals=None, fromlist=(), level=0):
        # The library itself imports msvcrt to learn whether this is Windows, so only the program gets a stand-in.
        if name not in (*modules, "subprocess") or not str((globals or {}).get("__file__")).startswith(program_folder):
            return real_import(name, globals, locals, fromlist, level)
        try:
            if name == "msvcrt":
                raise ImportError
            module = real_import(name, globals, locals, fromlist, level)
        except ImportError:
            return modules[name]
        if name == "subprocess":
            module.call = skipping_screen_commands(module.call, 0)
            module.run = skipping_screen_commands(module.run, module.CompletedProcess((), 0))
        return module

    def sleep(seconds: float) -> None:
        # Threads may rely on a sleep to take turns.
        real_sleep(seconds if _thread._count() > (os.name == "nt") else 0)

    keyboard = Keyboard(program_folder, builtins.input)
    modules = stand_ins(keyboard)
    builtins.input = keyboard.input
    builtins.__import__ = import_module
    time.sleep = sleep
    os.system = skipping_screen_commands(os.system, 0)
