"""Drives the specimen page in Chromium and Firefox: python3 tests/browser PROGRAM [PART-OF-NAME]"""

import importlib
import os
import sys
import tempfile
import traceback
from pathlib import Path

import bidi
import fixtures
from browser import Browser


def all_tests():
    modules = [importlib.import_module(path.stem) for path in sorted(Path(__file__).parent.glob("test_*.py"))]
    return [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]


def passes(browser, label, test):
    try:
        browser.resize(1280, 900)
        test(browser)
        assert not (errors := browser.errors()), errors
    except Exception:
        print(f"failed  {label}\n{traceback.format_exc()}{browser.errors()}", flush=True)
        return False
    print(f"passed  {label}", flush=True)
    return True


def run_in(name, tests, only):
    """Whether each test whose label holds `only` passed."""
    chosen = {label: test for test in tests if only in (label := f"{name} {test.__name__}")}
    if not chosen:
        return []
    with bidi.session(name) as session:
        browser = Browser(session)
        return [passes(browser, label, test) for label, test in chosen.items()]


def main():
    program = Path(sys.argv[1]).resolve()
    only = "".join(sys.argv[2:3])
    tests = all_tests()
    os.environ["PATH"] = f"{program.parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        fixtures.make_all()
        results = [result for name in bidi.LAUNCHERS for result in run_in(name, tests, only)]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


sys.exit(main())
