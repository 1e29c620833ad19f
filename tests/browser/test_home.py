"""Getting to a table: home and set-up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import LOCALES, assert_accessible, assert_no_sideways_scroll
from tests.support import PLAYTHROUGHS, read_json

AT_A_TABLE = re.compile(r"/t/[\w-]+$")
MARKUP = "<img src=x>小玉"


def record_of(server, page):
    expect(page).to_have_url(AT_A_TABLE)
    return server.http.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}/record").json()


def test_one_tap_starts_one_game_against_the_computer(server, device):
    page = device(locale="zh-TW")
    page.goto(server.host_link)
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant-TW")
    page.get_by_role("button", name="馬上玩").dblclick()
    assert [seat["name"] for seat in record_of(server, page)["seats"]] == ["小長老", "電腦"]
    assert len(server.http.get("/api/tables").json()["tables"]) == 1


def test_the_language_switch_is_remembered(server, device):
    page = device(locale="zh-TW")
    page.goto(server.url)
    page.get_by_role("link", name="English").tap()
    page.get_by_role("link", name="Choose players").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Who is playing?")


def test_set_up_makes_the_chosen_game_and_remembers_it(server, device):
    page = device()
    page.goto(server.url + "/new")
    page.get_by_label("Nickname for seat 1").fill(MARKUP)
    page.get_by_role("button", name="Add a player").tap()
    page.get_by_label("Who plays seat 3").select_option("normal")
    for seat, culture in [(1, "dahu"), (2, "qilin"), (0, "dahu")]:
        page.locator(".culture-picker").nth(seat).tap()
        page.locator(f"dialog[open] [data-culture={culture}]").tap()
    for option in ("Full rules", "Equal turns", "Witch’s Altar"):
        page.get_by_text(option, exact=True).tap()
    page.get_by_role("button", name="Start the game").tap()

    record = record_of(server, page)
    assert record["rules"] == {"full": True, "legend": "witch", "finish_round": True}
    assert record["seats"][0] == {"name": MARKUP, "culture": "dahu"}
    assert record["seats"][2]["culture"] == "qilin"
    page.goto(server.url + "/new")
    expect(page.get_by_label("Nickname for seat 1")).to_have_value(MARKUP)
    expect(page.locator("[name=legend][value=witch]")).to_be_checked()


def test_the_enter_that_picks_a_character_does_not_start_the_game(server, device):
    page = device(locale="zh-TW")
    page.goto(server.url + "/new")
    press = """(field, keyCode) => field.dispatchEvent(
        new KeyboardEvent("keydown", { key: "Enter", keyCode, bubbles: true, cancelable: true }))"""
    field = page.locator(".seat input").first
    assert (field.evaluate(press, 229), field.evaluate(press, 13)) == (False, True)


def test_saved_games_are_continued_or_deleted_and_only_by_the_host(server, device):
    oldest, *_, newest = [
        server.create([{"player": "local", "name": MARKUP}, "local"]) for _ in range(7)
    ]
    guest = device()
    with guest.expect_response("**/api/me/tables*") as listed:
        guest.goto(server.guest_url)
    assert listed.value.json()["tables"] == []

    page = device()
    page.goto(server.host_link)
    games = page.locator("[data-table]")
    expect(games).to_have_count(6)
    expect(games.first).to_contain_text(MARKUP)
    page.get_by_role("button", name="Show older games").tap()
    expect(games).to_have_count(7)
    page.locator(f'[data-table="{newest["id"]}"]').get_by_label("Delete").tap()
    page.get_by_role("dialog").get_by_role("button", name="Delete").tap()
    expect(games).to_have_count(6)
    assert server.http.get(f"/api/tables/{newest['id']}").status_code == 404
    page.locator(f'[data-table="{oldest["id"]}"]').get_by_text("Carry on").tap()
    expect(page).to_have_url(f"{server.url}/t/{oldest['id']}")


def test_a_record_file_opens_and_a_bad_one_says_why(server, device, tmp_path):
    page = device()
    page.goto(server.host_link)
    bad = tmp_path / "bad.json"
    bad.write_text(
        PLAYTHROUGHS[0].read_text(encoding="utf-8").replace('"stay"', '"dance"', 1),
        encoding="utf-16",
    )
    page.set_input_files("#record-file", bad)
    expect(page.get_by_role("alert")).to_contain_text("dance")
    page.set_input_files("#record-file", PLAYTHROUGHS[0])
    assert record_of(server, page)["steps"] == read_json(PLAYTHROUGHS[0])["steps"]


@pytest.mark.parametrize("locale", LOCALES)
def test_the_pages_fit_a_phone_and_are_accessible(server, device, locale):
    server.create(("local", "easy", "normal", "local"))
    page = device((390, 844), locale)
    page.goto(server.host_link)
    for path, ready in [("/", "[data-table]"), ("/new", ".seat"), ("/join", "#code")]:
        page.goto(server.url + path)
        page.wait_for_selector(ready)
        assert_no_sideways_scroll(page)
        assert_accessible(page)


def test_set_up_says_what_equal_turns_and_each_legend_do(server, device):
    page = device()
    page.goto(f"{server.url}/new")
    equal_turns = page.locator("label:has([name=finish_round])")
    expect(equal_turns).to_contain_text("The last round is played to its end")
    legends = page.locator("label:has([name=legend]:not([value=''])) small")
    expect(legends).to_contain_text(["take"] * 4, ignore_case=True)
