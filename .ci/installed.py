#!/usr/bin/env python3
"""Install the project outside the checkout, from a wheel and from a git URL, and play on each.

Needs uv and git on PATH.
"""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STATIC = ROOT / "src/paleolithic/web/static"
PAGES = ["/", "/new", "/join", "/rules", "/about", "/museum", "/art", "/print", "/teach/plan"]
SEATS = [{"player": "local", "culture": "beinan"}, {"player": "normal", "culture": "dahu"}]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url, body=None, key=None):
    headers = {"Content-Type": "application/json"}
    if key:
        headers["Authorization"] = f"Bearer {key}"
    content = None if body is None else json.dumps(body).encode()
    with DIRECT.open(urllib.request.Request(url, content, headers), timeout=30) as answer:
        return answer.read().decode("utf-8", "replace")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            if result := condition():
                return result
        except OSError:
            pass
        time.sleep(0.05)
    raise TimeoutError("the installed server did not answer")


def play(base):
    """Play some turns against the computer, and give the table's page."""
    made = json.loads(fetch(f"{base}/api/tables", {"rules": {}, "seats": SEATS}))
    url = f"{base}/api/tables/{made['id']}"

    def our_turn():
        table = json.loads(fetch(url))
        return table if table["position"]["seat"] == 0 else None

    for _ in range(4):
        table = wait_for(our_turn)
        step = {"step": table["position"]["legal"][0], "revision": table["revision"]}
        fetch(f"{url}/steps", step, made["key"])
    return f"/t/{made['id']}"


def check_pages(base, pages):
    wanted = {f"/static/{path.relative_to(STATIC)}" for path in STATIC.rglob("*.*")}
    for page in pages:
        assert "史前歷險記" in fetch(f"{base}{page}?lang=zh-TW"), page
        html = fetch(f"{base}{page}?lang=en")
        assert "Paleolithic" in html, page
        wanted.update(re.findall(r'(?:src|href)="(/(?:static|art|wording)/[^"#?]+)', html))
    for path in sorted(wanted):
        assert fetch(base + path), path
    assert "artifact-rock-coffin" in fetch(f"{base}/art/sprite.svg")
    assert "石器" in fetch(f"{base}/wording/zh-TW.js")


def check(source, folder):
    folder.mkdir()
    subprocess.run(["uv", "venv", "-q", "venv"], cwd=folder, check=True)
    subprocess.run(["uv", "pip", "install", "-q", "-p", "venv", source], cwd=folder, check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [folder / "venv/bin/paleolithic", "serve", "--no-browser", "--port", str(port)]
    environment = {**os.environ, "PALEOLITHIC_HOME": str(folder / "home")}
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            base = f"http://127.0.0.1:{port}"
            wait_for(lambda: fetch(f"{base}/health") is not None)
            check_pages(base, [*PAGES, play(base)])
        finally:
            server.terminate()
    print(f"Plays when installed from {source}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        subprocess.run(["uv", "build", "-q", "--wheel", "-o", scratch], cwd=ROOT, check=True)
        check(str(next(scratch.glob("*.whl"))), scratch / "from-wheel")
        check(f"git+{ROOT.as_uri()}", scratch / "from-git")
