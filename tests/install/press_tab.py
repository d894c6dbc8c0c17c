"""press_tab.py SHELL SETUP: types each line of standard input into a real shell, with a tab for `|`,
and prints the call that comes of it."""

import os
import pty
import re
import sys

SHELLS = {
    "bash": (["bash", "--norc"], "fntc() { printf '<%s>\\n' \"fntc $*\"; }"),
    "zsh": (["zsh", "-f"], "fntc() { printf '<%s>\\n' \"fntc $*\"; }"),
    "fish": (["fish", "--private"], "function fntc; printf '<%s>\\n' \"fntc $argv\"; end"),
}
command, stand_in = SHELLS[sys.argv[1]]
child, terminal = pty.fork()
if child == 0:
    os.execvpe(command[0], command, os.environ | {"TERM": "dumb", "HOME": os.getcwd() + "/../home"})


def call(keys):
    os.write(terminal, keys.encode() + b"\n")
    seen = b""
    while not (found := re.search(rb"<(fntc .*)>\r\n", seen)):
        seen += os.read(terminal, 4096)
    return found[1].decode()


call(f"{sys.argv[2]}; {stand_in}; fntc ready")
for line in sys.stdin:
    print(call(line.rstrip("\n").replace("|", "\t")))
os.close(terminal)
os.waitpid(child, 0)
