"""What a user can do with a page, and see of it."""

import base64
import io
import json
from pathlib import Path
from urllib.parse import quote

from bidi import until
from PIL import Image

REPORT_BREACHES = """() => addEventListener("securitypolicyviolation",
    (event) => console.error(`the policy blocked ${event.violatedDirective}`))"""


class Keys:
    """WebDriver's codes."""
    TAB, ENTER, CONTROL, SPACE, END, HOME = "\ue004", "\ue006", "\ue009", " ", "\ue010", "\ue011"
    ESCAPE, LEFT, UP, RIGHT, DOWN = "\ue00c", "\ue012", "\ue013", "\ue014", "\ue015"


def png(encoded):
    return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGBA")


class Browser:
    def __init__(self, session):
        self.session = session
        self.tab = session.call("browsingContext.create", type="tab")["context"]
        session.call("session.subscribe", events=["log.entryAdded"])
        session.call("script.addPreloadScript", functionDeclaration=REPORT_BREACHES)

    def call(self, method, **parameters):
        return self.session.call(method, context=self.tab, **parameters)

    def run(self, body, *arguments):
        """Runs the body of an async function. Arguments and the result go through JSON."""
        call = f"(async function () {{ {body} }})(...{json.dumps(arguments)})"
        outcome = self.session.call("script.evaluate", target={"context": self.tab}, awaitPromise=True,
                                    expression=f"{call}.then((value) => JSON.stringify(value ?? null))")
        assert outcome["type"] == "success", (body, arguments, outcome["exceptionDetails"]["text"])
        return json.loads(outcome["result"]["value"])

    def on(self, selector, expression, *arguments):
        """The value of an expression in which `it` is the element."""
        return self.run(f"const it = document.querySelector({json.dumps(selector)}); return {expression}", *arguments)

    def errors(self):
        """Script errors and breaches of the content security policy since the last call."""
        self.run("")
        events, self.session.events = self.session.events, []
        return [event["params"]["text"] for event in events if event["params"].get("level") == "error"]

    def resize(self, width, height, ratio=1):
        self.call("browsingContext.setViewport", viewport={"width": width, "height": height}, devicePixelRatio=ratio)

    def wait(self, condition, *arguments):
        until(lambda: self.run(f"return Boolean({condition})", *arguments), f"{condition} {arguments}")

    def settle(self):
        """Waits until the page has done all that it does in answer to a change."""
        self.run("for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame)")
        self.wait("!document.querySelector('[aria-busy=true]')")

    def open(self, page, fragment=""):
        """As a new visit, also if the page is open already."""
        for url in ("about:blank", Path(page).resolve().as_uri() + fragment):
            self.call("browsingContext.navigate", url=url, wait="complete")
        self.wait("document.querySelector('main[aria-busy=false]')")
        self.settle()

    def reload(self):
        self.call("browsingContext.reload", wait="complete")
        self.settle()

    def travel(self, steps):
        """Back or Forward, within the page."""
        self.run("await new Promise((done) => { addEventListener('hashchange', done); history.go(arguments[0]) })",
                 steps)
        self.settle()

    def wait_for_font(self, path):
        self.wait("document.querySelector('[aria-busy=false] #path')?.textContent.endsWith(arguments[0])", path)

    def pick(self, path):
        self.run("location.hash = arguments[0]", quote(path))
        self.wait_for_font(path)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def value(self, selector):
        return self.on(selector, "it.value")

    def shows(self, selector):
        return self.on(selector, "it.checkVisibility()")

    def listed(self):
        return self.texts("#fonts li:not([hidden]) small")

    def focused(self):
        return self.run("const at = document.activeElement;"
                        "return at.id || at.title || at.name || at.getAttribute('aria-label')")

    def enter(self, selector, value):
        """As a paste does. Keys cannot type a tab, or a character beyond U+FFFF."""
        self.on(selector, "(it.value = arguments[0], it.dispatchEvent(new Event('input', { bubbles: true })))", value)

    def act(self, device, actions):
        self.call("input.performActions", actions=[{"type": device, "id": device, "actions": actions}])

    def press(self, *keys):
        self.act("key", [{"type": move, "value": key} for key in "".join(keys) for move in ("keyDown", "keyUp")])

    def paste(self):
        self.act("key", [{"type": "keyDown", "value": key} for key in (Keys.CONTROL, "v")]
                 + [{"type": "keyUp", "value": key} for key in ("v", Keys.CONTROL)])

    def hover(self, selector, *then):
        box = self.on(selector, "(it.scrollIntoView({ block: 'nearest' }), it.getBoundingClientRect())")
        middle = {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
        self.act("pointer", [{"type": "pointerMove", **middle}, *then])

    def click(self, selector):
        self.hover(selector, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def canvas(self, selector):
        return png(self.on(selector, "it.toDataURL().split(',')[1]"))

    def screenshot(self):
        return png(self.call("browsingContext.captureScreenshot")["data"])
