"""Run a command in a terminal, which wine turns into a console, and print the text that it showed.

A key is pressed only once the program asks for one.
"""

import os
import pty
import re
import sys
import termios

PROMPT = "close this window"


def shown(raw: bytes) -> str:
    text = re.sub(r"\x1b\[(\d*)C", lambda move: " " * int(move[1] or 1), raw.decode(errors="replace"))
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", text)


def main() -> int:
    child, terminal = pty.fork()
    if not child:
        termios.tcsetwinsize(0, (60, 100))
        os.execvp(sys.argv[1], sys.argv[1:])
    raw = b""
    pressed = False
    try:
        while data := os.read(terminal, 4096):
            raw += data
            if PROMPT in shown(raw) and not pressed:
                assert os.waitpid(child, os.WNOHANG) == (0, 0), "it did not wait"
                os.write(terminal, b" ")
                pressed = True
    except OSError:
        pass  # Linux ends a terminal's output with an error.
    print("\n".join(line.rstrip() for line in shown(raw).splitlines() if line.strip()))
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


if __name__ == "__main__":
    sys.exit(main())
