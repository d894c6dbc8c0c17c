"""Starts a headless browser and talks WebDriver BiDi to it, which Firefox speaks without a driver.

$CHROMIUM, $CHROMEDRIVER and $FIREFOX name other programs. Neither browser can look up a host."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import websocket

PATIENCE = 60  # seconds
CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
                  "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
                  "--host-resolver-rules=MAP * ~NOTFOUND", "--force-color-profile=srgb",
                  "--disable-smooth-scrolling"]
FIREFOX_SETTINGS = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False,
                    "network.connectivity-service.enabled": False, "general.smoothScroll": False,
                    "gfx.color_management.mode": 0}


def program(name, package):
    return (shutil.which(os.environ.get(name.upper(), name))
            or sys.exit(f"{name} is not installed; Debian has it in {package}"))


def chromium(_profile):
    """The command that opens a port, and the capabilities to ask for there."""
    flags = list(CHROMIUM_FLAGS)
    if os.geteuid() == 0:
        flags.append("--no-sandbox")  # The sandbox refuses to start as root.
    options = {"binary": program("chromium", "chromium"), "args": flags}
    return [program("chromedriver", "chromium-driver"), "--port=0"], {"goog:chromeOptions": options}


def firefox(profile):
    (profile / "user.js").write_text("".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
                                             for name, value in FIREFOX_SETTINGS.items()))
    return [program("firefox", "firefox-esr"), "--headless", "--no-remote", "--profile", profile,
            "--remote-debugging-port", "0"], {}


LAUNCHERS = {"chromium": chromium, "firefox": firefox}


def until(find, what):
    """Asks `find` until it gives something."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.01)
    return found


class Session:
    def __init__(self, port, capabilities):
        self.socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", PATIENCE, suppress_origin=True,
                                                  skip_utf8_validation=True, http_no_proxy=["127.0.0.1"])
        self.sent = 0
        self.events = []
        self.call("session.new", capabilities={"alwaysMatch": capabilities})

    def call(self, method, /, **parameters):
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, "method": method, "params": parameters}))
        while (message := json.loads(self.socket.recv())).get("id") != self.sent:
            self.events.append(message)
        assert message["type"] == "success", (method, message)
        return message["result"]


def stop(process):
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextlib.contextmanager
def session(name):
    with contextlib.ExitStack() as stack:
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        command, capabilities = LAUNCHERS[name](profile)
        log = profile / "log"
        process = subprocess.Popen(command, stdout=stack.enter_context(log.open("wb")), stderr=subprocess.STDOUT,
                                   env=os.environ | {"HOME": str(profile), "TMPDIR": str(profile)},
                                   start_new_session=True)
        stack.callback(stop, process)
        listening = re.compile(rb"(?:successfully on port |ws://127\.0\.0\.1:)(\d+)\D")
        port = until(lambda: listening.search(log.read_bytes()), f"{name} to start")[1]
        yield Session(int(port), capabilities)
