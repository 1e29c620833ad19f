"""What becomes a sticker, whose it is, and how the score sheet and the album show it."""

import tomllib
from functools import cache

import httpx
import pytest
from playwright.sync_api import expect

from paleolithic.editions import built_in_edition, built_in_toml
from paleolithic.files import edition_from_data, record_text
from paleolithic.museum import exhibits
from paleolithic.rules import Craft
from tests.browser.players import add_profile, call, stickers_in, tap, wait_for_stickers
from tests.browser.tables import SEATS, game_until, on_both_hosts, steps_of
from tests.server.lessons import Class, game_of, play_until_crafted
from tests.serving import wait_for


def about_to_craft(position):
    all_have_some = all(player.purchases for player in position.players)
    far_from_the_end = position.player.purchases < position.goal - 1
    return position.seat == 0 and all_have_some and far_from_the_end and steps_of(position, Craft)


@cache
def midgame():
    return game_until(about_to_craft, seats=SEATS[:3], edition=built_in_edition())


def made_by(game, seat):
    player = game.position.players[seat]
    return {*player.artifacts, *player.villages}


def stickers_on(part, which=""):
    return {
        each.get_attribute("data-sticker") for each in part.locator(f"{which}[data-sticker]").all()
    }


def arrive(table, *names):
    """Come to the table anew, with empty albums. The last profile is playing."""
    page, url = table.page, table.page.url
    page.goto(url.replace(f"t/{table.id}", "about"))
    page.wait_for_selector(".site-footer")
    call(page, "shared/settings.setSetting", "crafted", [])
    profiles = [add_profile(page, name) for name in names]
    page.goto(url)
    table.wait_until("deciding")
    return profiles


def ask(table, method, path, *body):
    call(table.page, "shared/transport.api", method, f"tables/{table.id}{path}", *body)


@on_both_hosts
def test_two_children_at_one_tablet_each_get_what_they_made_and_kept(sit):
    game = midgame()
    table = sit(game, "local,local,easy")
    page, craft = table.page, steps_of(game.position, Craft)[0]
    ben, _jade = arrive(table, "Ben", "小玉")
    hers = made_by(game, 0)
    table.play(craft)
    wait_for_stickers(page, {"小玉": hers | {craft.card}, "Ben": set()})
    table.tap("undo")
    wait_for_stickers(page, {"小玉": hers, "Ben": set()})

    ask(table, "POST", "/end")
    for name in ("claim 1", f"profile {ben['id']}"):
        tap(page, name)
    strip = page.locator(".new-stickers")
    expect(strip).to_contain_text("Ben's album")
    assert stickers_in(page) == {"小玉": hers, "Ben": made_by(game, 1)}
    assert [stickers_on(row) for row in strip.locator("li").all()] == [hers, made_by(game, 1)]

    first = table.id
    table.tap("rematch")
    page.wait_for_url(lambda url: first not in url)
    table.wait_until("deciding")
    assert call(page, "profiles/profiles.profileAt", table.id, 1)["name"] == "Ben"
    page.go_back()
    tap(page, "album")
    expect(page.locator('[data-tap="who"]')).to_have_text("Ben")
    expect(page.locator("#so-far")).to_contain_text(f"You have {len(made_by(game, 1))} sticker")
    assert stickers_on(page, ".stuck.new") == made_by(game, 1)


def test_on_a_sideways_phone_the_stickers_make_way_for_the_sums(sit):
    table = sit(midgame(), "local,easy,easy", size=(740, 360))
    ask(table, "POST", "/end")
    strip = table.page.locator(".new-stickers")
    expect(strip).to_be_visible()
    table.tap("sums")
    expect(table.page.locator(".scores tfoot")).to_be_in_viewport(ratio=0.99)
    table.tap("sums")
    expect(strip).to_be_visible()


def test_the_album_has_a_place_for_everything_and_shows_off_a_new_sticker_once(visit):
    page = visit("about")
    qilin = {each.id for each in exhibits("artifact") if each.culture == "qilin"}
    kept = {f"sticker/{id}": {} for id in (*qilin, "of-a-later-version")}
    ann = add_profile(page, "Ann")
    call(page, "profiles/profiles.keepAll", ann, kept | {"sticker/well": {"table": "t", "line": 0}})
    visit("album", page)
    everything = {each.id for each in (*exhibits("artifact"), *exhibits("village"))}
    words = f"You have {len(qilin) + 1} stickers. {len(everything - qilin) - 1} more to find!"
    expect(page.locator("#so-far")).to_have_text(words)
    assert (stickers_on(page), stickers_on(page, ".stuck")) == (everything, qilin | {"well"})
    assert [each.get_attribute("id") for each in page.locator(".leaf.full").all()] == ["qilin"]

    page.locator("#arrivals button").tap()
    current = "profiles/profiles.currentProfile"
    wait_for(lambda: call(page, current)["kept"]["sticker/well"].get("seen"))
    tap(page, "sticker well")
    expect(page.get_by_role("dialog", name="Well")).to_contain_text("Made here")
    for name in ("Close", "Ann", "A visitor"):
        page.get_by_role("button", name=name, exact=True).tap()
    expect(page.locator(".stuck")).to_have_count(0)


@pytest.mark.thorough
def test_anothers_finds_in_an_opened_record_are_not_hers_nor_are_a_stand_ins(sit):
    game = midgame()
    table = sit(game, "local,easy,easy")
    craft = steps_of(game.position, Craft)[0]
    arrive(table, "Ann")
    table.play(craft)
    wait_for_stickers(table.page, {"Ann": {craft.card}})
    table.wait_until("deciding")
    ask(table, "PUT", "/seats/0/stand-in", {"bot": "normal"})
    expect(table.page.locator(".new-stickers")).to_be_visible()
    assert stickers_on(table.page) == {craft.card}
    assert stickers_in(table.page) == {"Ann": {craft.card}}


@pytest.mark.thorough
def test_no_undo_takes_a_sticker_that_she_has_made_in_another_game_too(sit, table_server):
    game = midgame()
    table = sit(game, "local,local,local")
    page, craft = table.page, steps_of(game.position, Craft)[0]
    arrive(table, "小玉")
    table.play(craft)
    hers, first = {"小玉": made_by(game, 0) | {craft.card}}, page.url
    wait_for_stickers(page, hers)
    other = table_server.http.post("/api/records", content=record_text(table.game())).json()
    page.goto(f"{table_server.url}/t/{other['id']}")
    current = "profiles/profiles.currentProfile"
    wait_for(lambda: call(page, current)["kept"][f"sticker/{craft.card}"].get("again"))
    page.goto(first)
    table.wait_until("deciding")
    table.tap("undo")
    wait_for(lambda: craft.card not in made_by(table.game(), 0))
    ask(table, "POST", "/end")
    expect(page.locator(".new-stickers")).to_be_visible()
    assert stickers_in(page) == hers


@pytest.mark.thorough
def test_an_own_editions_card_is_a_sticker_if_the_museum_knows_its_name(sit):
    data = tomllib.loads(built_in_toml())
    for card in data["artifacts"]:
        card["id"] = f"own-{card['id']}"
    for tile in data["villages"]:
        tile["name"] = f"Our {tile['id']}"

    def reached(position):
        return position.seat == 0 and position.player.artifacts and position.player.villages

    game = game_until(reached, edition=edition_from_data(data))
    table = sit(game, "local,easy")
    arrive(table, "小玉")
    known = {id.removeprefix("own-") for id in game.position.player.artifacts}
    wait_for_stickers(table.page, {"小玉": known})


@pytest.mark.thorough
def test_a_sticker_whose_request_was_lost_is_stored_later(sit):
    game = midgame()
    table = sit(game, "local,local,local")
    page, craft = table.page, steps_of(game.position, Craft)[0]
    arrive(table, "小玉")
    wait_for_stickers(page, {"小玉": made_by(game, 0)})
    page.route("**/me/profiles/*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        table.play(craft)
    page.unroute("**/me/profiles/*")
    ask(table, "POST", "/end")
    wait_for_stickers(page, {"小玉": made_by(game, 0) | {craft.card}})


@pytest.mark.thorough
def test_a_pupil_at_a_shared_tablet_claims_her_finds_after_a_lesson(visit, table_server):
    page = visit("about")
    ann = add_profile(page, "Ann")
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    with httpx.Client(base_url=table_server.url, cookies=cookies, trust_env=False) as tablet:
        lesson = Class(table_server.http, lambda: tablet, pupils=4, shared_devices=True)
        lesson.join(1)
        lesson.command("play")
        play_until_crafted(tablet)
        game = game_of(tablet)
    table_server.http.post(f"{tablet.table}/end").raise_for_status()
    seat = next(seat for seat in range(4) if made_by(game, seat))
    visit(f"t/{tablet.table.rsplit('/', 1)[1]}", page)
    for name in (f"claim {seat}", f"profile {ann['id']}"):
        tap(page, name)
    wait_for_stickers(page, {"Ann": made_by(game, seat)})
