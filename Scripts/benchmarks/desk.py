"""The marking desk in headless Chromium, which is driven over the DevTools protocol on a pipe."""

import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any, Optional

from harness import PATTERNS, Lab

# Resolves once the frame that follows `change` has been painted.
SHOWN = """new Promise((done) => {
  const start = performance.now(), before = %s;
  %s;
  const look = () => document.body?.dataset.shown === before
    ? setTimeout(look) : requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  look();
})"""


class Browser:
    def __init__(self, profile: Path) -> None:
        self.process = subprocess.Popen(
            ["sh", "-c", 'b=chromium; $b --version >/dev/null 2>&1 || b=google-chrome; '
             'exec $b "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", "--headless", "--no-sandbox",
             "--remote-debugging-pipe", "--disable-gpu", "--disable-background-networking", "--window-size=1400,900",
             "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread = b""
        self.session: Optional[str] = None
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]

    def call(self, method: str, **parameters: Any) -> dict:
        session = {"sessionId": self.session} if self.session else {}
        self.process.stdin.write(json.dumps({"id": 1, "method": method, "params": parameters} | session).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                chunk = self.process.stdout.read(1 << 16)
                assert chunk, "Chromium has ended"
                self.unread += chunk
            message, _, self.unread = self.unread.partition(b"\0")
            if "id" in (reply := json.loads(message)):
                return reply["result"]

    def evaluate(self, expression: str) -> Any:
        return self.call("Runtime.evaluate", expression=expression, awaitPromise=True)["result"]["value"]

    def press(self, key: str) -> float:
        """Milliseconds until another student is on the screen."""
        event = f"document.body.dispatchEvent(new KeyboardEvent('keydown', {{ key: '{key}', bubbles: true }}))"
        return self.evaluate(SHOWN % ("document.body.dataset.shown", event))

    def close(self) -> None:
        self.process.stdin.close()
        self.process.wait()


def rows(lab: Lab, run: Path, size: int) -> list[list[str]]:
    browser = Browser(lab.folder({}))
    # Chromium is still busy with its own start.
    time.sleep(3)
    start = time.perf_counter()
    server = subprocess.Popen([PATTERNS, "mark", run], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        browser.call("Page.navigate", url=server.stdout.readline().strip())
        browser.evaluate(SHOWN % ("undefined", ""))
        opening = time.perf_counter() - start
        assert browser.evaluate("document.getElementById('list').length") == size
        moves = []
        for _ in range(40):
            time.sleep(0.3)
            moves.append(browser.press("j"))
    finally:
        browser.close()
        server.terminate()
        server.wait()
    return [
        ["`mark`, from the command to the first student on the screen", f"{opening:.2f} s"],
        ["from a key to the next student, median and worst of 40", f"{statistics.median(moves):.0f} ms, {max(moves):.0f} ms"],
    ]
