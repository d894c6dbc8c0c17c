"""Runs the examples of one page in the current folder, and prints each that goes wrong.

In Markdown, a `console` block must print what it shows, an `ini` block that starts with `; NAME`
is saved under that name, and the lines of a `sh` block that start with fntc must succeed, or end
with the status that a comment like `# exits with 1` gives. In help and man pages, that holds for all
lines that start with fntc. Lines for PowerShell are left to the tests under wine.

A command must suit cmd and PowerShell too, unless its block starts, or it ends, with `# bash`. If
$OTHER_SHELL names a program, that runs such commands in place of bash.
"""

import os
import re
import subprocess
import sys
from pathlib import Path


# Words that mean the same to all three shells, and perhaps a file for the output.
PORTABLE = re.compile(r'''fntc( +([-\w./:,=+]+%?|"([^"$`%!\\]|! )*"))*( > [\w./]+)?''')


def run(command, is_for_bash):
    shell = ["bash", "-c"]
    if not is_for_bash and not command.endswith("# bash"):
        if not PORTABLE.fullmatch(command):
            print(f"$ {command}\ndoes not suit every shell")
        shell = os.environ.get("OTHER_SHELL", "bash -c").split()
    result = subprocess.run([*shell, command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return result.returncode, result.stdout


def run_calls(text):
    calls = re.findall(r"^(?:\.Dl | *)((?:fntc |eval \"\$\(fntc ).*)$", text, re.M)
    calls = [command for command in calls if "Invoke-Expression" not in command]
    for command in calls:
        status, output = run(command, text.startswith("# bash"))
        stated = re.search(r"# .*exits with (\d)", command)
        if status != (int(stated[1]) if stated else 0):
            print(f"$ {command}\n{output}[{status}]")
    return len(calls)


def run_console(block):
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
    for command, shown in steps:
        status, output = run(command, block.startswith("# bash"))
        output += f"[{status}]\n" * bool(status)
        if output != shown:
            print(f"$ {command}\n{output}is shown as\n{shown}")
    return len(steps)


def run_markdown(text):
    count = 0
    for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S):
        if kind == "console":
            count += run_console(block)
        elif kind == "sh":
            count += run_calls(block)
        elif kind == "ini" and (name := re.match(r"; (\S+)\n", block)):
            Path(name[1]).write_text(block)
    return count


page = Path(sys.argv[1])
if not (run_markdown if page.suffix == ".md" else run_calls)(page.read_text()):
    print(f"{page.name} has no example")
