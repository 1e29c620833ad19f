"""What moves on the table, and that no tap made meanwhile plays a step."""

from itertools import pairwise

from playwright.sync_api import expect

from paleolithic.rules import Build
from tests.browser.tables import EVERYTHING, game_until, opening, steps_of

MOVING = {"reduced_motion": "no-preference"}
WATCH = """() => {
    window.seen = new Set();
    const things = [".flyer .piece", ".flyer > svg", ".flyer .prize", ".cup", ".row.lit"];
    new MutationObserver(() => {
        for (const thing of things) {
            if (document.querySelector(thing)) seen.add(thing);
        }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def seen(table):
    return set(table.page.evaluate("[...seen]"))


def drawn(table):
    """Every mat and site, as a screen reader hears it, and the supply and the market."""
    things = table.page.locator(".mat-body, .sign, .supply, .legend, #market .card")
    return things.evaluate_all("all => all.map((thing) => thing.getAttribute('aria-label'))")


def test_a_die_waits_for_its_tap_and_a_reload_finds_the_same_table(sit):
    game = opening()
    table = sit(game, "local,normal", speed="fast", settings={"tapToRoll": True}, **MOVING)
    table.wait_until("deciding")
    table.page.evaluate(WATCH)
    table.select("move animal 3 2")
    table.tap("confirm")
    for site in (2, 3):
        die = table.page.locator(f'[data-site="{site}"] [data-tap="roll"]')
        die.wait_for()
        assert table.doing == "rolling"
        die.tap(force=True)
    table.wait_until("deciding")
    assert seen(table) == {".flyer .piece", ".flyer > svg", ".cup", ".row.lit"}

    live, steps = drawn(table), table.steps
    table.tap("again")
    table.wait_until("watching")
    table.wait_until("deciding")
    assert (drawn(table), table.steps) == (live, steps)
    table.page.reload()
    table.wait_until("deciding")
    assert (drawn(table), table.steps) == (live, steps)


def test_while_a_die_tumbles_the_bar_does_not_go_back_to_an_old_line(sit):
    table = sit(opening(), speed="fast", **MOVING)
    table.page.evaluate("""() => {
        const prompt = document.querySelector("#prompt");
        window.lines = [];
        new MutationObserver(() => lines.push(prompt.textContent))
            .observe(prompt, { childList: true });
    }""")
    table.play("move animal 3 2")
    lines = table.page.evaluate("lines")
    after_a_tap = [line for before, line in pairwise(lines) if before.startswith("Tap the die")]
    assert after_a_tap == ["The die is rolling…"] * 2


def test_a_purchase_with_a_legend_is_played_out_to_the_true_position(sit):
    def at_the_legend(position):
        return steps_of(position, Build) and position.legend.site in position.player.walkers

    game = game_until(at_the_legend, EVERYTHING)
    table = sit(game, speed="fast", **MOVING)
    table.page.evaluate(WATCH)
    table.play(steps_of(game.position, Build)[0])
    while table.root.get_attribute("data-phase") != "action":
        table.wait_until("deciding")
        table.play(table.game().legal_steps()[0])
    table.wait_until("deciding")
    assert seen(table) >= {".flyer .prize", ".cup"}
    expect(table.page.locator(".on-its-way, .flyer, .cup")).to_have_count(0)
    live = drawn(table)
    table.page.reload()
    table.wait_until("deciding")
    assert drawn(table) == live


def test_tapping_on_and_on_plays_one_step_and_reduced_motion_moves_nothing(sit):
    game = opening()
    table = sit(game, speed="fast")
    table.wait_until("deciding")
    table.page.evaluate(WATCH)
    table.select("stay")
    box = table.thing("confirm").bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    taps_in_the_next_turn = 0
    while taps_in_the_next_turn < 5:
        table.page.touchscreen.tap(*spot)
        taps_in_the_next_turn += table.doing == "deciding" and table.steps > len(game.steps)
    assert len(table.game().steps) == len(game.steps) + 2
    assert seen(table) == {".cup", ".row.lit"}
    assert table.page.evaluate("document.getAnimations().length") == 0


def test_waiting_can_be_skipped_and_sounds_muted(sit):
    table = sit(opening(), "local,normal", speed="fast", settings={"tapToRoll": True})
    page = table.page
    page.evaluate("""() => {
        const start = OscillatorNode.prototype.start;
        window.notes = 0;
        OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
    }""")
    table.wait_until("deciding")
    while not page.evaluate("notes"):
        table.tap("piece animal 3")
    table.tap("mute")
    heard = page.evaluate("notes")
    table.select("stay")
    table.tap("confirm")
    table.wait_until("rolling")
    table.tap("speed")
    expect(table.thing("speed")).to_have_text("Slow")
    table.tap("skip")
    table.wait_until("deciding")
    assert table.steps == len(table.game().steps)
    assert page.evaluate("notes") == heard
