"""Driving WebKitGTK, the engine of Safari, through WebDriver on a screen that nobody sees."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

# Python starts several times slower here than in Chromium.
PATIENCE_SECONDS = 2 * int(os.environ.get("RB_PATIENCE_MS", 60_000)) / 1000
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_FIND = """
  const [selector, text] = arguments;
  return [...document.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length && each.textContent.includes(text));
"""


class DriverError(Exception):
    pass


def _until(attempt, awaited):
    """Tries again until `attempt` gives something, as the page may be loading or redrawing."""
    deadline, fault = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if found := attempt():
                return found
        except (DriverError, ConnectionRefusedError) as error:
            fault = error
        time.sleep(0.1)
    raise AssertionError(f"WebKit waited in vain for {awaited}") from fault


class WebKit:
    def __init__(self, port):
        self._port, self._session = port, ""
        _until(lambda: self._send("GET", "/status"), "its driver")
        self._session = f"/session/{self._send('POST', '/session', capabilities={})['sessionId']}"

    def _send(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(
                method, self._session + path, json.dumps(body) if method == "POST" else None
            )
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        if reply.status != 200:
            raise DriverError(value)
        return value

    def goto(self, address):
        self._send("POST", "/url", url=address)

    def run(self, script, *given):
        return self._send("POST", "/execute/sync", script=script, args=given)

    def find(self, selector, text=""):
        """Waits for an element that is on show and holds `text`."""
        return _until(lambda: self.run(_FIND, selector, text), f"{selector} {text!r}")

    def click(self, selector, text=""):
        def attempt():
            element = self.find(selector, text)
            self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
            self._send("POST", f"/element/{element[_ELEMENT]}/click")
            return True

        _until(attempt, f"a click on {selector} {text!r}")

    def type(self, selector, keys):
        """Types over what the field holds."""
        field = self.find(selector)
        self.run("arguments[0].focus(); arguments[0].select()", field)
        self._send("POST", f"/element/{field[_ELEMENT]}/value", text=keys)

    def close(self):
        self._send("DELETE", "")


@contextmanager
def launch(home):
    """`home` is an empty folder for all that the browser stores."""
    assert shutil.which("WebKitWebDriver"), "Run scripts/set_up_checks.py to install WebKit."
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    folders["TMPDIR"] = str(home)
    # A virtual screen has no graphics card.
    env = os.environ | folders | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    # The visit is over before optimising Pyodide's WebAssembly would pay.
    env["JSC_useOMGJIT"] = "0"
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, env=env, start_new_session=True) as driver:
        try:
            browser = WebKit(port)
            yield browser
            browser.close()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)
