"""Drives the specimen page in Chromium and Firefox: python3 tests/browser PROGRAM [PART-OF-NAME [WEB-PAGE]]

With WEB-PAGE it runs the web_*.py tests on that, in place of the test_*.py ones."""

import contextlib
import importlib
import os
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import bidi
import fixtures
from browser import Browser
from studio import Studio


def all_tests(pattern):
    modules = [importlib.import_module(path.stem) for path in sorted(Path(__file__).parent.glob(pattern))]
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


def run_in(name, only, web_page):
    """Whether each test whose label holds `only` passed. Each browser has a process and a folder of its own."""
    tests = all_tests("web_*.py" if web_page else "test_*.py")
    chosen = {label: test for test in tests if only in (label := f"{name} {test.__name__}")}
    if not chosen:
        return []
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), bidi.session(name) as session:
        if not web_page:
            fixtures.make_all()
        browser = Studio(session, web_page) if web_page else Browser(session)
        return [passes(browser, label, test) for label, test in chosen.items()]


def main():
    program = Path(sys.argv[1]).resolve()
    only = "".join(sys.argv[2:3])
    web_page = Path(sys.argv[3]).resolve() if sys.argv[3:] else None
    os.environ["PATH"] = f"{program.parent}{os.pathsep}{os.environ['PATH']}"
    with ProcessPoolExecutor(len(bidi.LAUNCHERS)) as pool:
        runs = [pool.submit(run_in, name, only, web_page) for name in bidi.LAUNCHERS]
        results = [result for run in runs for result in run.result()]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
