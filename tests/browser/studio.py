"""What a user can do with the page that has the program behind it."""

import shlex
import shutil
import zipfile
from pathlib import Path

from bidi import until
from browser import Browser
from fixtures import fntc
from PIL import Image

DOWNLOADS = Path("downloads")


def files_under(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*")
            if path.is_file() and not any(part.startswith(".fntc") for part in path.parts)}


def rendered(path, text, *options):
    fntc("render", *options, "--background", "2B2E39", "-o", "want.png", path, text)
    return Image.open("want.png").convert("RGBA").tobytes()


class Studio(Browser):
    def __init__(self, session, page):
        super().__init__(session)
        self.page = page
        DOWNLOADS.mkdir()
        session.call("browser.setDownloadBehavior",
                     downloadBehavior={"type": "allowed", "destinationFolder": str(DOWNLOADS.resolve())})

    def start(self, *paths):
        """Opens the page anew, and picks files or drops a folder."""
        self.open(self.page)
        if not paths:
            return
        if not Path(paths[0]).is_dir():
            self.give("#pick-files", *paths)
        elif "Firefox" in self.run("return navigator.userAgent"):  # Its driver can give no folder.
            self.give("#pick-files", shutil.make_archive(paths[0], "zip", ".", paths[0]))
        else:
            self.drop(paths[0])

    def drop(self, path):
        """Only Chromium's own protocol can do this."""
        session = self.call("goog:cdp.getSession")["session"]
        data = {"items": [], "files": [str(Path(path).resolve())], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "dragOver", "dragOver", "drop"):
            self.session.call("goog:cdp.sendCommand", session=session, method="Input.dispatchDragEvent",
                              params={"type": step, "x": 300, "y": 300, "data": data})
        self.wait("document.querySelector('#fonts li, dialog[open]')")
        self.settle()

    def give(self, button, *paths):
        """Presses a button that asks for files, and answers."""
        self.run("HTMLInputElement.prototype.click = function () { window.asking = this }")
        self.click(button)
        asking = self.session.call("script.evaluate", target={"context": self.tab}, awaitPromise=False,
                                   expression="asking")["result"]
        self.call("input.setFiles", element={"sharedId": asking["sharedId"]},
                  files=[str(Path(path).resolve()) for path in paths])
        self.wait("!asking.files.length")
        self.settle()

    def use(self, selector):
        self.click(selector)
        self.settle()

    def use_named(self, label):
        self.run("document.querySelector('[data-wanted]')?.removeAttribute('data-wanted');"
                 "[...document.querySelectorAll('button')]"
                 ".find((it) => it.textContent === arguments[0] && it.checkVisibility()).dataset.wanted = ''", label)
        self.use("[data-wanted]")

    def set(self, **options):
        for name, value in options.items():
            self.enter(f"#option-{name}", value)
        self.settle()

    def hold_back(self, command):
        """As if that command took for ever, until `release`."""
        self.run("const post = Worker.prototype.postMessage, held = [];"
                 "Worker.prototype.postMessage = function (order) {"
                 "  const send = () => post.call(this, order);"
                 "  if (order.words[0] === command) held.push(send); else send();"
                 "};"
                 "window.heldCount = () => held.length;"
                 "window.release = () => { Worker.prototype.postMessage = post; held.at(-1)() }"
                 .replace("command", repr(command)))

    def release(self):
        self.run("release()")
        self.settle()

    def downloaded(self, pattern):
        """A browser writes under another name until it has all the bytes."""
        return until(lambda: [path for path in DOWNLOADS.glob(pattern) if path.stat().st_size], pattern)[0]

    def download(self, button):
        """The files in the ZIP that a button gives."""
        self.click(button)
        return self.downloaded_zip()

    def downloaded_zip(self):
        path = self.downloaded("*.zip")
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        path.unlink()
        return files

    def by_command_line(self, selector="#command", status=0):
        """The files that the command line on the page writes."""
        shutil.rmtree("converted", ignore_errors=True)
        fntc(*shlex.split(self.text(selector).split("\n\n")[0])[1:], status=status)
        return files_under("converted")
