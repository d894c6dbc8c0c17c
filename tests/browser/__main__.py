"""Drives the specimen page in Chromium: python3 tests/browser PROGRAM [PART-OF-NAME]"""

import os
import sys
import tempfile
import traceback
from pathlib import Path

import fixtures
import test_drawing
import test_page
from browser import Browser


def main():
    program = Path(sys.argv[1]).resolve()
    only = "".join(sys.argv[2:3])
    tests = [(name, test) for module in (test_drawing, test_page)
             for name, test in vars(module).items() if name.startswith("test_") and only in name]
    os.environ["PATH"] = f"{program.parent}{os.pathsep}{os.environ['PATH']}"
    failed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        fixtures.make_all()
        with Browser() as browser:
            for name, test in tests:
                try:
                    browser.resize(1280, 900)
                    test(browser)
                    assert not (errors := browser.errors()), errors
                    print(f"passed  {name}", flush=True)
                except Exception:
                    failed += 1
                    print(f"failed  {name}\n{traceback.format_exc()}{browser.errors()}", flush=True)
    print(f"{len(tests) - failed} passed, {failed} failed")
    return int(failed > 0 or not tests)


sys.exit(main())
