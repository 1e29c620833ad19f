"""The table page: what presenting a decision costs, and how soon the screen answers a tap.

uv run python -m benchmarks.table
"""

from __future__ import annotations

import statistics
import tempfile
import time
from contextlib import closing

from playwright.sync_api import Page, sync_playwright

from paleolithic.files import record_text
from paleolithic.presenter import frame, state
from paleolithic.rules import Craft, Move, apply
from tests.browser.chromium import FLAGS, find_chromium
from tests.browser.driver import TableDriver
from tests.browser.tables import EVERYTHING, late_game, steps_of
from tests.serving import Server
from tests.support import frozen_edition, random_game

GAMES = 20
ROUNDS = 12
# From the finger's lifting to the end of the next frame.
STOPWATCH = """() => {
    window.delays = [];
    addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => delays.push(performance.now() - timeStamp);
        port2.postMessage("");
    }), { capture: true });
}"""


def presenting() -> None:
    games = [random_game(frozen_edition(), EVERYTHING, 4, seed) for seed in range(GAMES)]
    moments = [(moment, game.seats) for game in games for moment in game.moments()]
    decisions = sum(not moment.before.chance for moment, _seats in moments)
    began = time.process_time()
    for moment, _seats in moments:
        apply(moment.before, moment.step)
    applied = time.process_time()
    for moment, seats in moments:
        frame(moment, seats)
        if not moment.after.chance:
            state(moment.after)
    presented = time.process_time()
    print("Microseconds a decision, with its rolls and draws")
    print(f"  the rules alone   {(applied - began) / decisions * 1e6:5.0f}")
    print(f"  frames and state  {(presented - applied) / decisions * 1e6:5.0f}")


def report(name: str, page: Page, taps: int) -> None:
    page.wait_for_function("(taps) => delays.length >= taps", arg=taps)
    delays = page.evaluate("delays")
    slow = statistics.quantiles(delays, n=20)[-1]
    print(f"  {name:16}  median {statistics.median(delays):4.0f}  95th percentile {slow:4.0f}")


def tapping(page: Page, others: dict[str, str]) -> None:
    """`others` are addresses of the same game on other hosts, by name."""
    game = late_game()
    move, craft = steps_of(game.position, Move)[0], steps_of(game.position, Craft)[0]
    taps = [f"piece {move.piece} {move.origin}", f"site {move.target}", "cancel"]
    taps += [f"card {craft.card}", "cancel", "stay", "cancel"]
    print("Milliseconds from a tap to the next frame, four players late in a full game")

    page.goto("about:blank")
    page.set_content("<button onclick='this.textContent += 1'>0</button>")
    page.evaluate(STOPWATCH)
    for _tap in taps * ROUNDS:
        page.tap("button")
    report("a bare button", page, len(taps) * ROUNDS)

    with tempfile.TemporaryDirectory() as home, closing(Server(home).start()) as server:
        table_id = server.http.post("/api/records", content=record_text(game)).json()["id"]
        page.goto(server.host_link)
        tables = {}
        for name, url in {"the server": f"{server.url}/t/{table_id}", **others}.items():
            tables[name] = TableDriver.open(page.context.new_page(), url, speed="normal")
            tables[name].wait_until("deciding")
            tables[name].page.evaluate(STOPWATCH)
        page.goto("about:blank")
        for _round in range(ROUNDS):  # By turns, so that whatever else runs slows all alike.
            for table in tables.values():
                table.tap(*taps)
        for name, table in tables.items():
            report(name, table.page, len(taps) * ROUNDS)


def main() -> None:
    presenting()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        context = browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
        tapping(context.new_page(), {})


if __name__ == "__main__":
    main()
