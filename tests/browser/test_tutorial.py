"""A child gets through every lesson by following the hand, and cannot get lost."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.driver import TableDriver, prefer
from tests.browser.learner import Learner

_SAVED_GAMES = "async () => (await (await fetch('/api/me/tables')).json()).tables"


def begin(page, url, speed="instant"):
    learner = Learner(page, speed)
    page.goto(url)
    learner.wait()
    return learner


def follow(learner):
    for beat in learner.beats():
        assert not learner.faults(), beat
        learner.tap()


def test_a_child_with_a_phone_and_zhuyin_goes_from_the_menu_to_a_real_game(device, table_server):
    page = device((390, 844), "zh-TW")
    prefer(page, zhuyin=True)
    learner = Learner(page)
    page.goto(f"{table_server.guest_url}/learn")
    assert_no_sideways_scroll(page)
    page.locator(".primary").tap()
    expect(learner.sentence.locator("zhuyin-sound").first).to_be_visible()
    follow(learner)
    expect(page.locator(".verdict")).to_contain_text("小長老是史前大長老")
    assert page.evaluate(_SAVED_GAMES) == []
    page.get_by_role("button", name="真的玩一局").tap()
    page.wait_for_url("**/t/*")
    TableDriver(page).wait_until("deciding")


def test_the_short_lessons_fit_each_screen_and_are_ticked_off(device, table_server):
    page = device()
    sizes = {"achievements": (768, 1024), "full": (1366, 768), "legends": (1024, 768)}
    learner = Learner(page)
    page.goto(f"{table_server.url}/learn")
    for count, (lesson, (width, height)) in enumerate(sizes.items()):
        expect(page.locator(".done:visible")).to_have_count(count)
        page.set_viewport_size({"width": width, "height": height})
        page.locator(f'[data-lesson="{lesson}"]').tap()
        follow(learner)
        page.get_by_role("link", name="More lessons").tap()
        expect(page.locator(f'[data-lesson="{lesson}"] .done')).to_be_visible()
    assert_accessible(page)


def test_wrong_taps_a_reload_and_leaving_lose_nothing(device, table_server):
    page = device()
    learner = begin(page, f"{table_server.url}/learn/basics#3")
    for wrong in ("site 0", "stay", "card well", "piece caveman 5", "mat 1"):
        page.locator(f'[data-tap="{wrong}"]').dispatch_event("click")
        expect(page.locator("#nudge")).to_contain_text("where the hand points")
    assert learner.wait() == 3
    assert not learner.faults()
    expect(page.locator("dialog")).to_have_count(0)
    learner.tap()
    assert learner.wait(4) == 4
    page.reload()
    assert learner.wait() == 4
    expect(page.locator('[data-tap="site 6"]')).to_have_attribute("aria-pressed", "true")
    learner.tap()
    learner.wait(5)
    page.get_by_role("button", name="Back", exact=True).tap()
    expect(page.locator('[data-tap="piece animal 5"]')).to_be_visible()
    page.get_by_role("link", name="Exit").tap()
    page.get_by_role("link", name="Carry on").tap()
    assert learner.wait() == 4


def test_a_pupil_learns_by_keyboard_with_motion_and_returns_to_the_table(device, table_server):
    table = table_server.create()["id"]
    page = device(reduced_motion="no-preference")
    learner = begin(page, f"{table_server.url}/learn/full?next=/t/{table}#2", speed="fast")
    for beat in learner.beats():
        expect(page.locator("#announcer p").last).to_have_text(learner.sentence.text_content())
        if beat == 4:
            assert_accessible(page)
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Back to my table")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"/t/{table}$"))


def test_a_double_tap_skips_no_sentence_and_the_guide_reads_aloud(device, table_server):
    page = device()
    page.add_init_script("""
        window.spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }];
        speechSynthesis.speak = ({ text }) => spoken.push(text);
    """)
    learner = begin(page, f"{table_server.url}/learn/basics", speed="normal")
    page.get_by_role("button", name="Voice").tap()
    page.locator("#next").evaluate("next => { next.click(); next.click(); }")
    assert learner.wait(1) == 1
    page.locator("#guide").get_by_role("button", name="Read aloud").tap()
    first, second = (
        "I am Little Bear: let’s make treasures together!",
        "These three pieces are yours.",
    )
    assert page.evaluate("spoken") == [first, second, second]
