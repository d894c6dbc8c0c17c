"""Headless Chromium, on local files only. $CHROMIUM and $CHROMEDRIVER name other programs."""

import base64
import io
import os
import shutil
import sys
import time
from pathlib import Path
from urllib.parse import quote

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
         "--host-resolver-rules=MAP * ~NOTFOUND", "--force-color-profile=srgb",
         "--disable-smooth-scrolling"]


def program(name):
    return (shutil.which(os.environ.get(name.upper(), name))
            or sys.exit(f"{name} is not installed; Debian has it in chromium-driver"))


def png(encoded):
    return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGBA")


class Browser:
    def __enter__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        # Chromium's sandbox refuses to start as root.
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(program("chromedriver")), options=options)
        self.run = self.driver.execute_script
        return self

    def __exit__(self, *_):
        self.driver.quit()

    def errors(self):
        """Script errors and breaches of the content security policy since the last call."""
        return [entry for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]

    def resize(self, width, height, ratio=1):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False})

    def wait(self, condition, *arguments):
        deadline = time.monotonic() + 60
        while not self.run(f"return Boolean({condition})", *arguments):
            assert time.monotonic() < deadline, f"never true: {condition} {arguments}"
            time.sleep(0.01)

    def open(self, page):
        self.driver.get(Path(page).resolve().as_uri())
        self.wait("document.querySelector('main[aria-busy=false]')")

    def wait_for_font(self, path):
        self.wait("document.querySelector('[aria-busy=false] #path')?.textContent"
                  ".endsWith(arguments[0])", path)

    def pick(self, path):
        self.run("location.hash = arguments[0]", quote(path, safe=""))
        self.wait_for_font(path)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".map(element => element.textContent)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def value(self, selector):
        return self.run("return document.querySelector(arguments[0]).value", selector)

    def enter(self, selector, value):
        """As a paste does. Keys cannot type a tab, or a character beyond U+FFFF."""
        self.run("const box = document.querySelector(arguments[0]); box.value = arguments[1];"
                 "box.dispatchEvent(new Event('input'))", selector, value)

    def press(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def focused(self):
        return self.run("const at = document.activeElement;"
                        "return at.id || at.title || at.name || at.getAttribute('aria-label')")

    def canvas(self, selector):
        return png(self.run("return document.querySelector(arguments[0]).toDataURL().split(',')[1]",
                            selector))

    def screenshot(self):
        return png(self.driver.get_screenshot_as_base64())
