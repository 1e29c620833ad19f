"""The table explains itself."""

import re

from playwright.sync_api import expect

from paleolithic.locale import local
from paleolithic.rules import (
    GOODS,
    Build,
    Cause,
    Craft,
    Discard,
    Phase,
    Skill,
    Skip,
    apply,
    build_edition,
    leaders,
    why_not_buy,
    worth,
)
from tests.browser.checks import assert_accessible
from tests.browser.tables import EVERYTHING, game_until, late_game, opening, steps_of
from tests.support import edition_data


def pictures(locator):
    """The drawings inside an element, by name."""
    return locator.evaluate(
        "node => [...node.querySelectorAll('svg > use:first-child')]"
        ".map((use) => use.getAttribute('href').split('#')[1])"
    )


def test_a_destination_shows_die_faces_beside_goods_and_plays_nothing_yet(sit):
    table = sit(opening())
    before = table.steps
    table.tap("site 7")
    expect(table.prompt).to_contain_text("too far")
    table.tap("piece animal 3")
    reachable = table.page.locator(".site.reachable")
    assert reachable.evaluate_all("all => all.map((s) => s.dataset.site)") == ["0", "2", "4"]
    table.tap("site 2")
    expect(table.page.locator(".site.forecast")).to_have_count(2)
    assert [
        pictures(row) for row in table.page.locator('[data-site="2"] .outcomes .row').all()
    ] == [
        ["die-0", "die-1", "good-food"],
        ["die-2", "die-3", "die-3", "good-jade"],
        ["die-4", "good-jade", "good-jade", "good-food"],
    ]
    table.page.keyboard.press("Escape")
    expect(table.page.locator(".site.forecast")).to_have_count(0)
    expect(table.thing("confirm")).to_be_disabled()
    assert len(table.game().steps) == before


def test_cards_show_what_is_missing_their_worth_and_who_would_win(sit):
    game = late_game()
    position, edition = game.position, game.edition
    table = sit(game)
    for card in position.market:
        cost, face = edition.card(card).cost, table.thing(f"card {card}")
        missing = position.player.goods.lacks(cost)
        shown = pictures(face.locator(".goods"))
        assert [shown.count(f"hollow-{good}") for good in GOODS] == list(missing)
        assert len(shown) == sum(cost)
        expect(face.locator(".star")).to_have_text(str(worth(edition, position.player, card)))

    dear = next(card for card in position.artifacts if why_not_buy(position, position.seat, card))
    table.tap(f"card {dear}")
    expect(table.prompt).to_contain_text("You still need")
    expect(table.thing("confirm")).to_be_disabled()

    last = steps_of(position, Craft)[0]
    table.select(last)
    warning = table.page.locator(".warning")
    expect(warning).to_contain_text("This ends the game!")
    for seat in leaders(apply(position, last)[0]):
        expect(warning).to_contain_text(game.seats[seat].name)
    assert_accessible(table.page)


def test_a_player_with_no_hut_left_is_told_so(sit):
    def hutless(position):
        tile = position.villages[0]
        causes = [reason.cause for reason in why_not_buy(position, position.seat, tile)]
        return position.phase is Phase.ACTION and Cause.NO_HUT_LEFT in causes

    game = game_until(hutless, EVERYTHING)
    table = sit(game)
    table.tap(f"card {game.position.villages[0]}")
    expect(table.prompt).to_contain_text("You have no hut left.")


def test_a_short_supply_says_what_it_could_not_give(sit):
    data = edition_data()
    data["supply"] = dict.fromkeys(GOODS, 0)
    table = sit(opening(edition=build_edition(data)))
    table.tap("stay")
    shown = pictures(table.page.locator('[data-site="3"] .outcomes'))
    assert "hollow-stone" in shown
    assert "good-stone" not in shown
    table.tap("cancel")
    table.play("stay")
    table.tap("log")
    expect(table.page.locator("dialog .told").first).to_contain_text("The supply could not give")


def test_a_wish_is_pointed_out_on_the_map_and_kept_when_discarding(sit):
    game = game_until(lambda position: position.player.goods.resources >= 14)
    position, edition = game.position, game.edition
    held = position.player.goods
    wish = next(card for card in position.artifacts if not held.covers(edition.card(card).cost))
    cost = edition.card(wish).cost
    table = sit(game)
    table.tap(f"card {wish}", f"wish {wish}")
    table.page.reload()
    table.wait_until("deciding")

    lacking = set(held.lacks(cost).kinds())
    found_at = [
        str(site.number)
        for site in edition.sites.values()
        if any(lacking & set(row.goods.kinds()) for row in site.harvest)
    ]
    pinned = table.page.locator(".site.wished")
    assert pinned.evaluate_all("all => all.map((site) => site.dataset.site)") == found_at

    first = steps_of(position, Discard)[0].good
    table.tap(f"discard {first}")
    expect(table.thing("confirm")).to_be_disabled()
    table.tap(f"keep {first}", "suggest")
    assert_accessible(table.page)
    table.tap("confirm")
    table.wait_until("deciding", steps=len(game.steps) + held.resources - 12)
    kept = table.game().position.players[position.seat].goods
    assert kept.resources == 12
    assert kept.lacks(cost) == held.lacks(cost)


def test_a_hint_selects_a_step_and_undo_takes_it_back_with_the_same_rolls(sit):
    game = opening()
    table = sit(game, "local,normal")
    expect(table.thing("undo")).to_be_disabled()
    table.tap("hint")
    expect(table.page.locator("#bar")).to_have_attribute("data-mood", "hint")
    expect(table.prompt).to_have_text(re.compile(r"^(Move|Stay).*! \w+ .+"))
    table.tap("confirm")
    table.wait_until("deciding", steps=len(game.steps) + 2)
    played = table.game().steps

    table.tap("undo")
    expect(table.root).to_have_attribute("data-steps", str(len(game.steps)))
    expect(table.page.locator(".mat .load")).to_have_text(["0/12", "0/12"])
    table.play(played[len(game.steps)])
    table.wait_until("deciding")
    assert table.game().steps == played


def test_a_legend_is_used_or_skipped_and_a_hut_is_placed(sit):
    game = game_until(lambda position: len(steps_of(position, Skill)) > 3, EVERYTHING)
    table = sit(game)
    assert_accessible(table.page)
    for step in (Skip(), steps_of(game.position, Skill)[-1]):
        table.play(step)
        assert table.game().steps[len(game.steps)] == step
        table.tap("undo")
        expect(table.root).to_have_attribute("data-steps", str(len(game.steps)))

    game = game_until(lambda position: len({b.site for b in steps_of(position, Build)}) > 1)
    build = steps_of(game.position, Build)[-1]
    table = sit(game)
    huts = table.page.locator(f'[data-site="{build.site}"] [data-piece="{game.position.seat} hut"]')
    before = huts.count()
    table.play(build)
    expect(huts).to_have_count(before + 1)


def test_the_museum_is_one_tap_away_and_prompts_are_read_aloud(sit):
    game = opening()
    table = sit(game, settings={"autoSpeak": True})
    page = table.page
    table.wait_until("deciding")
    prompt = table.prompt.text_content()
    page.locator("#bar .speak").tap()
    assert page.evaluate("spoken") == [prompt, prompt]

    card, tile = game.position.artifacts[0], game.position.villages[0]
    edition = game.edition
    for thing, name in {
        f"artifact {card}": edition.artifacts[card].name,
        f"village {tile}": edition.villages[tile].name,
        "site 4": edition.sites[4].name,
        "culture qilin": edition.cultures["qilin"].name,
        "animal beinan": edition.cultures["beinan"].animal,
    }.items():
        table.tap(f"museum {thing}")
        expect(page.locator("dialog.exhibit h2")).to_have_text(local(name))
        page.keyboard.press("Escape")


def test_a_wish_pins_only_the_best_places_and_the_bar_says_so(sit):
    game = opening()
    wish = game.position.artifacts[0]
    best = {"stone": ["3"], "red": ["6"], "black": ["1", "5"], "jade": ["2"], "food": ["7"]}
    needed = game.edition.card(wish).cost.kinds()
    table = sit(game)
    table.tap(f"card {wish}", f"wish {wish}")
    expect(table.prompt).to_contain_text("Pins mark what your wish needs")
    pinned = table.page.locator(".site:has(.pin:visible)")
    assert pinned.evaluate_all("all => all.map((site) => site.dataset.site)") == sorted(
        site for good in needed for site in best[good]
    )


def test_the_big_button_tapped_too_soon_draws_the_eye_to_what_comes_first(sit):
    table = sit(opening())
    bar, asked = table.page.locator("#bar"), table.prompt.text_content()
    table.thing("confirm").tap(force=True)
    expect(bar).to_have_attribute("data-mood", "refusal")
    expect(table.prompt).to_have_text(asked)
    table.tap("piece animal 3")
    expect(bar).to_have_attribute("data-mood", "mine")
