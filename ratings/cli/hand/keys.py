"""Keys, one at a time and without waiting for Enter.

click's `getchar` throws away whatever is typed between two calls, and so can lose a die.
"""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

ENTER, ESCAPE, BACKSPACE, SPACE = "\n", "\x1b", "\x7f", " "
_SAME = {"\r": ENTER, "\x08": BACKSPACE}
_END = ("\x04", "\x1a")  # Ctrl-D and Ctrl-Z
_ARROWS = re.compile(r"\x1b(\[[0-9;]*.|O.)")  # and function keys, whose codes hold digits

Keys = Iterator[str]


@contextmanager
def keyboard() -> Iterator[Keys]:
    if not sys.stdin.isatty():
        yield _piped()
    elif sys.platform == "win32":
        yield _plain(_windows_keys())
    else:
        import termios
        import tty

        terminal = sys.stdin.fileno()
        before = termios.tcgetattr(terminal)
        tty.setcbreak(terminal, termios.TCSANOW)
        try:
            yield _plain(_posix_keys(terminal))
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


def _piped() -> Keys:
    """Read keys from a pipe. An empty line is Enter, and any other line is its keys."""
    for line in sys.stdin:
        yield from line.rstrip("\r\n").lower() or ENTER


def _plain(keys: Keys) -> Keys:
    for key in keys:
        if key in _END:
            return
        yield _SAME.get(key, key.lower())


def _posix_keys(terminal: int) -> Keys:
    decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
    while typed := os.read(terminal, 4096):
        yield from _ARROWS.sub("", decoder.decode(typed))


if sys.platform == "win32":
    import msvcrt

    def _windows_keys() -> Keys:
        while True:
            key = msvcrt.getwch()
            if key == "\x03":
                raise KeyboardInterrupt
            if key in "\x00\xe0":  # an arrow or function key, which comes in two parts
                msvcrt.getwch()
            else:
                yield key
