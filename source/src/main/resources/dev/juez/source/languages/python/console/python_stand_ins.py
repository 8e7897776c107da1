"""Stand-ins for the modules of a Windows console."""

import sys

from .python_pauses import Keyboard

# Importing this from `types` would hide a file of the program's with that name.
SimpleNamespace = type(sys.implementation)


class NoColours:
    def __getattr__(self, name: str) -> str:
        return ""


def nothing(*_: object, **__: object) -> None:
    pass


class Msvcrt:
    def __init__(self, keyboard: Keyboard) -> None:
        self.keyboard = keyboard
        self.hit = True

    def getch(self) -> bytes:
        return self.read_key(sys._getframe(1)).encode()

    def getwch(self) -> str:
        return self.read_key(sys._getframe(1))

    def kbhit(self) -> bool:
        """No and yes in turn, which ends both a loop that waits for a key and one that discards keys."""
        self.hit = not self.hit
        return self.hit

    def read_key(self, caller) -> str:
        """A pause takes nothing from the input. A key that the program uses is the next character that is not blank."""
        if self.keyboard.is_unused(caller):
            return "\r"
        key = sys.stdin.read(1)
        while key.isspace():
            key = sys.stdin.read(1)
        # Nobody types Enter after such a key, so the next input() skips the line's end.
        self.keyboard.after_pause = True
        return key or "\r"


def stand_ins(keyboard: Keyboard) -> dict:
    """Each module, by its name."""
    keys, plain = Msvcrt(keyboard), NoColours()
    return {
        "msvcrt": SimpleNamespace(
            getch=keys.getch, getche=keys.getch, getwch=keys.getwch, getwche=keys.getwch, kbhit=keys.kbhit
        ),
        "winsound": SimpleNamespace(Beep=nothing, MessageBeep=nothing),
        "colorama": SimpleNamespace(
            Fore=plain, Back=plain, Style=plain, init=nothing, deinit=nothing, just_fix_windows_console=nothing
        ),
    }
