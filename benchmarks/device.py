"""The device host: its downloads, its start beside stock Pyodide's, its taps and its memory.

uv run python -m benchmarks.device [downloads] [start] [taps] [memory] [evening]
"""

from __future__ import annotations

import gzip
import os
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import table
from benchmarks.parts import row, run_parts
from benchmarks.unwatched import Tab, unwatched
from paleolithic.device.building import write_site
from paleolithic.device.building.fetching import runtime
from tests.browser.chromium import FLAGS, find_chromium
from tests.browser.driver import prefer
from tests.device.sites import StaticHost
from tests.device.tablets import store_game
from tests.serving import Server
from tests.webkit import browsers
from tests.webkit.page import Page

SCRATCH = tempfile.TemporaryDirectory()
ROUNDS = 11
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
STOCK = """() => new Promise((done) => {
    const began = performance.now(), worker = new Worker("stock/worker.js", { type: "module" });
    worker.onmessage = () => { done(performance.now() - began); worker.terminate(); };
})"""
# The clock is read inside the page, so the driver's own delays don't count.
NOTE_TIMES = """{
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("click", () => { sessionStorage.tapped = now(); }, true);
    const times = {};
    let done;
    window.timed = new Promise((resolve) => { done = resolve; });
    new MutationObserver(() => {
        const doing = document.querySelector("#table")?.dataset.doing;
        if (doing) times.drawn ??= now() - sessionStorage.tapped;
        if (doing === "deciding") done({ ...times, turn: now() - sessionStorage.tapped });
    }).observe(document, { subtree: true, attributeFilter: ["data-doing"] });
}"""
PLAY_ON = """async (pause) => {
    const { dataset } = document.querySelector("#table");
    const free = (name) => `[data-tap="${name}"]:not([aria-disabled=true])`;
    const tap = (name) => [...document.querySelectorAll(free(name))].pop()?.click();
    while (dataset.doing !== "finished") {
        if (document.querySelector(".find[open]")) tap("next");
        else if (dataset.doing === "rolling") tap("roll");
        else if (dataset.doing === "deciding") {
            const hinted = document.querySelector("#bar").dataset.mood === "hint";
            if (!dataset.phase.endsWith("discard")) tap(hinted ? "confirm" : "hint");
            else tap(document.querySelector(free("confirm")) ? "confirm" : "suggest");
        }
        await new Promise((done) => setTimeout(done, pause ?? 40));
    }
}"""


REMATCH = "() => [...document.querySelectorAll('[data-tap=rematch]')].pop().click()"
BUTTONS_SHOWN = ".cover-play:not(.undecided)"
SCORE_SHEET_SECONDS = 10


@cache
def site_folder() -> Path:
    folder = Path(SCRATCH.name, "site")
    write_site(folder)
    shutil.copytree(runtime(print) / "node_modules/pyodide", folder / "stock")
    (folder / "stock/worker.js").write_text(STOCK_WORKER)
    return folder


@contextmanager
def served() -> Iterator[StaticHost]:
    site = StaticHost(site_folder()).start()
    site.headers = {"Cache-Control": "max-age=600"}  # As GitHub Pages does. Stock is cached by it.
    yield site
    site.stop()


@contextmanager
def chromium(**options: Any) -> Iterator[Any]:
    """With a profile on disk, as a real one has."""
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        size = {"width": 1024, "height": 768}
        yield playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=FLAGS, viewport=size, has_touch=True,
            locale="zh-TW", **options,
        ).new_page()  # fmt: skip


@contextmanager
def webkit(site: StaticHost) -> Iterator[Any]:
    with browsers.launch() as browser:
        browser.driver.set_script_timeout(110)
        page = Page(browser, SimpleNamespace(url="", scripts=site.scripts))
        page.set_viewport_size({"width": 1024, "height": 768})
        yield page


def wait_for(page: Any, selector: str) -> None:
    page.wait_for_function("(selector) => Boolean(document.querySelector(selector))", arg=selector)


def downloads(_games: int) -> None:
    def gzipped(names: list[str]) -> str:
        contents = ((site_folder() / name).read_bytes() for name in set(names))
        return f"{sum(len(gzip.compress(each, 6)) for each in contents) / 1000:,.0f} kB"

    with served() as site, chromium(service_workers="block") as page:
        page.goto(site.url, wait_until="networkidle")
        row("The home page", gzipped(site.served))
        page.tap("#play-now")
        wait_for(page, "[data-doing=deciding]")
        row("Until the first turn", gzipped(site.served))
    with served() as site, chromium() as page:
        page.goto(site.url)
        wait_for(page, "[data-offline=ready]")
        row("Everything", gzipped(site.served))


def start(_games: int) -> None:
    titles = ["Stock", "Play to turn", "Continue to table", "Continue to turn"]
    row("Browser", *titles, "Play over stock (least to most)", "The same in processor time")
    for name in ("Chromium", "WebKit"):
        with served() as site, chromium() if name == "Chromium" else webkit(site) as page:
            page.context.add_init_script(NOTE_TIMES)
            page.goto(site.url)
            wait_for(page, "[data-offline=ready]")
            rounds = [_one_start(page, site) for _round in range(ROUNDS + 1)][1:]
        *times, processor = map(statistics.median, zip(*rounds, strict=True))
        ratios = [each[1] / each[0] for each in rounds]
        ratio = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        row(name, *(f"{each / 1000:.2f} s" for each in times), ratio, f"{processor:.2f}")


def _one_start(page: Any, site: StaticHost) -> tuple[float, ...]:
    """Four times in milliseconds, and Play's processor time over stock's."""

    def from_home(action: Callable[[], Any]) -> tuple[Any, float]:
        page.goto(site.url)
        wait_for(page, "[data-offline=ready]")
        time.sleep(1)
        before = _processor_ticks()
        return action(), _processor_ticks() - before

    def tap(button: str) -> Any:
        page.locator(button).tap()
        # One long wait, as stock has. Asking over and over would slow the page.
        return page.wait_for_function("() => location.search && window.timed").json_value()

    stock, stock_ticks = from_home(lambda: page.evaluate(STOCK))
    played, play_ticks = from_home(lambda: tap("#play-now"))
    continued, _ticks = from_home(lambda: tap("#continue"))
    return stock, played["turn"], continued["drawn"], continued["turn"], play_ticks / stock_ticks


def _processor_ticks() -> int:
    """Of every process below this one: the browser, its driver and its screen."""
    children, ticks = defaultdict(list), {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields, process = path.read_text().rpartition(")")[2].split(), int(path.parent.name)
            children[int(fields[1])].append(process)
            ticks[process] = sum(map(int, fields[11:15]))
    below = [*children[os.getpid()]]
    for process in below:
        below += children[process]
    return sum(ticks[process] for process in below)


def taps(_games: int) -> None:
    with served() as site, chromium() as page:
        page.goto(site.url)
        wait_for(page, "[data-offline=ready]")
        table_id = store_game(page, site, table.late_game())
        table.tapping(page, {"the device": f"{site.url}?page=t/{table_id}"})


def memory(games: int) -> None:
    """One tab plays game after game by its hints, against the computer."""
    row("The tab", "Megabytes, after each game")
    with served() as site, unwatched() as tab:
        tab.goto(f"{site.url}stock/package.json")
        tab.evaluate(STOCK.replace("stock/", "").replace("worker.terminate();", ""))
        time.sleep(10)  # Its compiler goes on for a while.
        row("Stock Pyodide, with nothing to do", f"{tab.megabytes():.0f}")
    with served() as site, unwatched() as tab:
        row("The device", *_after_each(tab, site.url, "[data-offline=ready]", games))
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Server(home).start()) as server,
        unwatched() as tab,
    ):
        row("The server", *_after_each(tab, server.host_link, BUTTONS_SHOWN, min(games, 5)))


def _after_each(tab: Tab, home: str, ready: str, games: int) -> Iterator[str]:
    prefer(tab, speed="instant")
    tab.goto(home)
    wait_for(tab, ready)
    tab.tap("#play-now")
    for _game in range(games):
        wait_for(tab, "[data-doing=deciding]")
        tab.evaluate(PLAY_ON)
        yield f"{tab.megabytes():.0f}"
        tab.evaluate(REMATCH)


def evening(games: int) -> None:
    """The same with the usual animations and a tap each second, measured all the while."""
    row("Game", "Seconds", "Median megabytes", "Most")
    with served() as site, unwatched() as tab:
        tab.goto(site.url)
        wait_for(tab, "[data-offline=ready]")
        tab.tap("#play-now")
        for game in range(1, games + 1):
            sizes = list(_each_second_of_a_game(tab))
            row(str(game), str(len(sizes)), f"{statistics.median(sizes):.0f}", f"{max(sizes):.0f}")
            tab.evaluate(REMATCH)


def _each_second_of_a_game(tab: Tab) -> Iterator[float]:
    wait_for(tab, "[data-doing=deciding]")
    tab.evaluate(f"() => {{ ({PLAY_ON})(1000); }}")
    seconds_over = 0
    while seconds_over < SCORE_SHEET_SECONDS:
        yield tab.megabytes()
        time.sleep(1)
        seconds_over += tab.evaluate("() => Boolean(document.querySelector('.score-sheet'))")


if __name__ == "__main__":
    run_parts(__doc__, [downloads, start, taps, memory, evening], games=20)
