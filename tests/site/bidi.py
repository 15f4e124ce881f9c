"""One Firefox tab over WebDriver BiDi. Playwright sends commands that Debian's Firefox lacks."""

import json
import re
import subprocess
from contextlib import closing, contextmanager
from itertools import count
from threading import Thread

from websocket import create_connection

from .running import SLOW

# No proxy, and no name resolves.
PREFERENCES = 'user_pref("network.proxy.type", 0);\nuser_pref("network.dns.disabled", true);\n'
CONTROL, META = "\ue009", "\ue03d"
# Resolves to the first visible element that matches and holds the text.
FIND = """(selector, text) => new Promise(function look(done) {
    const fits = (node) => node.checkVisibility() && node.textContent.includes(text);
    const found = [...document.querySelectorAll(selector)].find(fits);
    if (!found) return setTimeout(look, 50, done);
    found.scrollIntoView({ block: "center", behavior: "instant" });
    done(found);
})"""


class Tab:
    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv())).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.context, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.context}
        done = self.send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done
        return done["result"]

    def find(self, selector, text=""):
        return self.evaluate(f"({FIND})(...{json.dumps([selector, text])})")

    def text(self, selector):
        found = f"({FIND})({json.dumps(selector)}, '')"
        return self.evaluate(f"{found}.then((node) => node.textContent.trim())")["value"]

    def click(self, selector, text=""):
        origin = {"type": "element", "element": {"sharedId": self.find(selector, text)["sharedId"]}}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses])

    def press(self, *chords):
        """Each chord is the keys that are held down together."""
        kinds = ("keyDown", "keyUp")
        self._act("key", [{"type": t, "value": k} for keys in chords for t in kinds for k in keys])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])


@contextmanager
def firefox_tab(program, profile):
    (profile / "user.js").write_text(PREFERENCES, "utf-8")
    command = [program, "--headless", "--no-remote", "--profile", profile]
    with subprocess.Popen([*command, "--remote-debugging-port=0"], stderr=subprocess.PIPE) as child:
        try:
            lines = (re.search(rb"BiDi listening on (ws://\S+)", line) for line in child.stderr)
            address = next(filter(None, lines))[1].decode()
            Thread(target=child.stderr.read, daemon=True).start()  # a full pipe would stop it
            options = {"suppress_origin": True, "http_no_proxy": ["127.0.0.1"]}
            with closing(create_connection(f"{address}/session", SLOW / 1000, **options)) as socket:
                yield Tab(socket)
        finally:
            child.terminate()
