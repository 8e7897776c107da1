"""Tells a pause from a request for data: the program does nothing with what a pause reads."""

import os
import sys

PRESS = ("press", "presion", "puls", "oprim", "apriet", "hit")
TYPE = ("escrib", "ingres", "introdu", "digit", "tecle", "dame", "type", "enter")
KEYS = ("enter", "intro", "tecla", "key", "return")
PURPOSES = ("contin", "salir", "termin", "finaliz", "volver", "empez", "comenz", "inici", "start", "exit", "quit")

# An endless loop with a pause in it must end some time.
MOST_CLOSING_PAUSES = 100


def asks_for_key(text: str) -> bool:
    """As "Press Enter" and "Enter to continue" do, and "Type your name and press Enter" does not."""
    words = "".join(letter if letter.isalpha() else " " for letter in text.lower().replace("\\n", " ")).split()
    if not any(word in KEYS for word in words):
        return False
    for place, word in enumerate(words):
        if word.startswith(PRESS):
            return not any(earlier.startswith(TYPE) for earlier in words[:place])
    return any(
        key in KEYS and link in ("para", "to") and purpose.startswith(PURPOSES)
        for key, link, purpose in zip(words, words[1:], words[2:])
    )


def word_for_no(question: str) -> str:
    """The no of a question such as "Again? (y/n)", as it spells it; empty for any other text."""
    import re

    options = re.search(r"\b(?:s[ií]?|y|yes)\s*/\s*(no?)\b", question, re.IGNORECASE)
    return options.group(1) if options else ""


class Keyboard:
    def __init__(self, program_folder: str, real_input) -> None:
        self.folder = program_folder
        self.real_input = real_input
        self.sources = {}
        self.pauses = {}
        self.unused = {}
        self.places_with_data = set()
        self.closing_pauses = 0
        self.after_pause = False

    def input(self, prompt: object = "") -> str:
        try:
            caller = sys._getframe(1)
        except ValueError:
            return self.real_input(prompt)
        place = (id(caller.f_code), caller.f_lasti)
        if place not in self.pauses:
            self.pauses[place] = asks_for_key(str(prompt) or self.print_before(caller)) and self.is_unused(caller)
        if self.pauses[place] and self.closing_pauses < MOST_CLOSING_PAUSES:
            self.closing_pauses += 1
            self.after_pause = True
            print(prompt, end="")
            return ""
        try:
            line = self.real_input(prompt)
        except EOFError:
            no = "" if place in self.places_with_data else word_for_no(str(prompt) or self.print_before(caller))
            if self.closing_pauses >= MOST_CLOSING_PAUSES or not (no or self.is_closing_pause(caller, place)):
                raise
            self.closing_pauses += 1
            return no
        self.places_with_data.add(place)
        self.closing_pauses = 0
        if self.after_pause:
            self.after_pause = False
            # The case may have a blank line for the pause.
            return line or sys.stdin.readline().rstrip("\n")
        return line

    def is_closing_pause(self, caller, place: tuple) -> bool:
        """Not in a loop that counts lines until the input ends, which must see that end."""
        handlers = [line for line in self.source(caller) if line.lstrip().startswith("except")]
        expects_end = handlers and place in self.places_with_data
        expects_end = expects_end or (not self.places_with_data and any("EOFError" in line for line in handlers))
        return not expects_end and self.is_unused(caller)

    def source(self, caller) -> list:
        name = caller.f_code.co_filename
        if name not in self.sources:
            try:
                with open(os.path.join(self.folder, name), encoding="utf-8") as file:
                    self.sources[name] = file.read().split("\n")
            except (OSError, ValueError):
                self.sources[name] = []
        return self.sources[name]

    def print_before(self, caller) -> str:
        """The line above the call, if it prints."""
        above = "".join(self.source(caller)[max(0, caller.f_lineno - 2) : caller.f_lineno - 1])
        return above if above.lstrip().startswith("print") else ""

    def is_unused(self, caller) -> bool:
        """Whether the value of the call that this frame is making is dropped, or stored and never read."""
        place = (id(caller.f_code), caller.f_lasti)
        if place not in self.unused:
            import dis

            steps = [step for step in dis.get_instructions(caller.f_code) if step.offset > caller.f_lasti]
            # In Python 3.11, a call may be made by the instruction before it.
            step = steps[dis.opname[caller.f_code.co_code[caller.f_lasti]] == "PRECALL"]
            stored = step.opname in ("STORE_NAME", "STORE_FAST")
            self.unused[place] = step.opname == "POP_TOP" or (stored and not is_read(step.argval, caller.f_code))
        return self.unused[place]


def is_read(name: str, code) -> bool:
    import dis

    for step in dis.get_instructions(code):
        names = step.argval if isinstance(step.argval, tuple) else (step.argval,)
        if "LOAD" in step.opname and step.opname != "LOAD_CONST" and name in names:
            return True
    return any(is_read(name, inner) for inner in code.co_consts if isinstance(inner, type(code)))
