"""A Chromium tab that no debugger watches.

Playwright turns on the network inspector in every page and worker. That keeps a copy of each
download in the tab's process, and holds up each new worker. This only sends the commands below.
"""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from tests.browser.chromium import FLAGS, find_chromium

PATIENCE = 300
_OWN_FLAGS = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--accept-lang=zh-TW"]
# Chromium reads commands from descriptor 3, and answers on 4.
_PIPED = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]


class Refused(Exception):
    pass


class Tab:
    """As much of Playwright's `Page` as a benchmark uses."""

    def __init__(self, commands: Any, answers: Any) -> None:
        self._commands, self._answers = commands, answers
        self._numbers, self._unread = count(1), b""
        target = self.send("Target.createTarget", url="about:blank", newWindow=True)
        self._session = self.send("Target.attachToTarget", **target, flatten=True)
        self.context = SimpleNamespace(add_init_script=self._add_init_script)
        self._tell("Page.enable")
        size = {"width": 1024, "height": 768, "deviceScaleFactor": 1, "mobile": False}
        self._tell("Emulation.setDeviceMetricsOverride", **size)

    def send(self, method: str, session: dict[str, str] | None = None, **params: object) -> Any:
        command = {"id": next(self._numbers), "method": method, "params": params, **(session or {})}
        self._commands.write(json.dumps(command).encode() + b"\0")
        while True:
            while b"\0" not in self._unread:
                if not (more := self._answers.read(65536)):
                    raise ConnectionError("Chromium has stopped")
                self._unread += more
            text, _end, self._unread = self._unread.partition(b"\0")
            if (answer := json.loads(text)).get("id") == command["id"]:
                if "error" in answer:
                    raise Refused(answer["error"])
                return answer["result"]

    def _tell(self, method: str, **params: object) -> Any:
        return self.send(method, self._session, **params)

    def _add_init_script(self, source: str) -> None:
        self._tell("Page.addScriptToEvaluateOnNewDocument", source=source)

    def goto(self, url: str) -> None:
        self.evaluate("() => { window.left = true; }")
        self._tell("Page.navigate", url=url)
        self.wait_for_function("() => !window.left && document.readyState === 'complete'")

    def evaluate(self, function: str, arg: object = None) -> Any:
        call = f"({function})({json.dumps(arg)})"
        outcome = self._tell(
            "Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True
        )
        if "exceptionDetails" in outcome:
            raise RuntimeError(outcome["result"].get("description"))
        return outcome["result"].get("value")

    def wait_for_function(self, function: str, arg: object = None) -> Any:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(Refused):  # The page was left meanwhile.
                if found := self.evaluate(function, arg):
                    return SimpleNamespace(json_value=lambda found=found: found)
            time.sleep(0.25)
        raise TimeoutError(function)

    def tap(self, selector: str) -> None:
        middle = """(selector) => {
            const box = document.querySelector(selector).getBoundingClientRect();
            return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        }"""
        spot = self.evaluate(middle, selector)
        for kind in ("mousePressed", "mouseReleased"):
            self._tell("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **spot)

    def megabytes(self) -> float:
        """The largest renderer's memory footprint, as Chromium's task manager counts it."""
        processes = self.send("SystemInfo.getProcessInfo")["processInfo"]
        return max(_private(each["id"]) for each in processes if each["type"] == "renderer")


def _private(process: int) -> float:
    """Resident, less what is mapped from files."""
    _size, resident, shared, *_rest = Path(f"/proc/{process}/statm").read_text().split()
    return (int(resident) - int(shared)) * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def unwatched() -> Iterator[Tab]:
    """With a profile on disk, as a real one has."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [*_PIPED, find_chromium(), *FLAGS, *_OWN_FLAGS, f"--user-data-dir={profile}"]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=nowhere) as browser:
            yield Tab(browser.stdin, browser.stdout)  # Chromium ends when its pipe is closed.
