"""Signal a run while it holds staged files: interrupt.py SIGNAL FOLDER COMMAND...

A run needs the lock of its output folder to put a font in place, so while this script holds that
lock, the run cannot finish. If it finished between two looks, the folder is restored and it runs again.
"""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

number, folder, command = signal.Signals[sys.argv[1]], Path(sys.argv[2]), sys.argv[3:]


def signal_if_staging(run):
    lock = os.open(folder, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    try:
        staging = any(folder.glob(".fntc-tmp-*/*"))
    except FileNotFoundError:
        staging = False
    if staging:
        run.send_signal(number)
    os.close(lock)
    return staging


signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on "ignore"
signal.signal(signal.SIGHUP, signal.SIG_DFL)
shutil.copytree(folder, "before")
for _ in range(100):
    run = subprocess.Popen(command)
    while run.poll() is None and not signal_if_staging(run):
        time.sleep(0.0005)
    if run.wait():
        break
    shutil.rmtree(folder)
    shutil.copytree("before", folder)
shutil.rmtree("before")
print(f"ended by {signal.Signals(-run.returncode).name}" if run.returncode < 0 else f"exit {run.returncode}")
