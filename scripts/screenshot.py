"""Take the README's picture from a real game in a real browser.

uv run python -m scripts.screenshot
"""

from __future__ import annotations

import tempfile
from random import Random

from playwright.sync_api import sync_playwright

from paleolithic import Craft, Game, Rules, Seat, load_edition, make_bot
from paleolithic.files import record_text
from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.driver import TableDriver
from tests.serving import Server
from tests.support import ROOT

PICTURE = ROOT / "docs/table.png"
SEATS = [
    Seat("小玉", "beinan"),
    Seat("阿山", "dahu"),
    Seat("媽媽", "yuanshan"),
    Seat("阿公", "qilin"),
]


def game_in_full_swing() -> Game:
    """Bots play until everyone owns something and the player to move can craft."""
    game, rng, bot = (
        Game(load_edition(), SEATS, Rules(True, "elder")),
        Random(3),
        make_bot("normal"),
    )
    game.play_chance(rng)
    while min(player.purchases for player in game.position.players) < 3 or not any(
        isinstance(step, Craft) for step in game.legal_steps()
    ):
        game.play(bot.choose(game, rng))
        game.play_chance(rng)
    return game


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = Server(home).start()
        try:
            table = server.http.post("/api/records", content=record_text(game_in_full_swing()))
            browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
            size = {"width": 1366, "height": 768}
            page = browser.new_page(viewport=size, locale="zh-TW", reduced_motion="reduce")
            page.goto(server.host_link)
            TableDriver.open(page, f"{server.url}/t/{table.json()['id']}")
            page.wait_for_load_state("networkidle")
            page.screenshot(path=PICTURE)
        finally:
            server.close()
    print(PICTURE)


if __name__ == "__main__":
    main()
