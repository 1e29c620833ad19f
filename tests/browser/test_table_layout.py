"""Every screen, every player."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from paleolithic.rules import Craft, Move, Rules, Seat, build_edition
from tests.browser.checks import SIZES, assert_accessible, assert_no_sideways_scroll
from tests.browser.driver import TableDriver
from tests.browser.tables import late_game, opening, steps_of
from tests.support import edition_data

# Boxes that must hold all of their content, and the parts of the table that must keep apart.
WHOLE = ".site-title, .sign .row, .rows, .card-name, .mat-title > *, .hand, .collection, .feats, "
WHOLE += ".supply, .tools button, .prompt, .bar, .side, .market, .map-frame, .ways > *, .scores th"
APART = ".site, .slot, .mat, .supply, .legend, .tools button"
FAULTS = """(whole) => {
    const shown = (node) => node.checkVisibility() && !node.closest(".visually-hidden, .recent");
    const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
    const name = (node) => `${node.className} ${node.textContent}`;
    const hasText = (node) => [...node.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
    const tight = (node) => node.scrollWidth > node.clientWidth + 1;
    const low = (node) => node.scrollHeight > node.clientHeight + 1;
    const spills = (node) => [...node.children].some(
        (child) => child.offsetTop + child.offsetHeight > node.offsetHeight);
    return [
        ...all(whole).filter(tight).map((node) => `too narrow: ${name(node)}`),
        ...all(".side, .market, .map-frame").filter(low).map((node) => `low: ${node.className}`),
        ...all(".sign, .card").filter(spills).map((node) => `spills: ${name(node)}`),
        ...all("body *").filter(hasText)
            .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 14)
            .map((node) => `small text: ${name(node)}`),
        ...all("button, a").filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
            .map((node) => `small target: ${name(node)}`),
    ];
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("""async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }""")


def assert_apart(page, selector):
    boxes = page.locator(selector).evaluate_all(
        "all => all.map((n) => ({ ...n.getBoundingClientRect().toJSON(), name: n.textContent }))"
    )
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) <= 0.5, (page.viewport_size, a["name"], b["name"])


def assert_fits(page):
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(FAULTS, WHOLE) == [], size
        assert_no_sideways_scroll(page)
        tablet = size[0] >= 768
        assert_apart(page, f"{APART}, .bar" if tablet else APART)
        if tablet:
            assert page.evaluate("document.documentElement.scrollHeight") <= size[1]


@pytest.mark.parametrize(("locale", "zhuyin"), [("en-US", 0), ("zh-TW", 0), ("zh-TW", 1)])
def test_four_players_late_in_a_full_game_fit_every_screen(sit, locale, zhuyin):
    game = late_game()
    table = sit(game, locale=locale, settings={"zhuyin": bool(zhuyin)})
    page = table.page
    table.wait_until("deciding")
    if zhuyin:
        for marked in ("#prompt", ".site-title", ".card-name", ".mat-title"):
            expect(page.locator(f"{marked} zhuyin-sound").first).to_be_attached()
    assert_fits(page)
    if locale == "zh-TW":
        assert_accessible(page)
    table.select(steps_of(game.position, Move)[0])
    assert_fits(page)
    table.tap("cancel")
    table.play(steps_of(game.position, Craft)[0])
    table.totals()
    assert_fits(page)
    if locale == "en-US":
        assert_accessible(page)


def wait_until_clear_of_the_bar(page, selector):
    clear = """selector => {
        const box = (each) => document.querySelector(each).getBoundingClientRect();
        const [thing, dock] = [box(selector), box("#dock")];
        return thing.top >= 0 && thing.bottom <= dock.top && dock.bottom <= innerHeight + 1;
    }"""
    page.wait_for_function(clear, arg=selector)


@pytest.mark.parametrize("size", [(390, 664), (844, 390)], ids=["under toolbars", "on its side"])
def test_a_phone_keeps_the_bar_and_the_hinted_site_in_view(sit, size):
    table = sit(opening(), size=size)
    wait_until_clear_of_the_bar(table.page, '[data-site="3"]')
    table.page.evaluate("scrollTo(0, 0)")
    hint = {"step": "move animal 3 4", "reason": "There is red pottery. " * 3, "card": None}
    table.page.route("**/hint", lambda route: route.fulfill(json=hint))
    table.tap("hint")
    expect(table.prompt).to_contain_text("red pottery")
    wait_until_clear_of_the_bar(table.page, '[data-site="4"]')
    assert_no_sideways_scroll(table.page)


def test_a_laptop_under_its_toolbars_shows_the_whole_table(sit):
    page = sit(late_game(), locale="zh-TW").page
    for size in [(1366, 630), (1366, 657), (1024, 690)]:
        resize(page, size)
        assert page.evaluate(FAULTS, WHOLE) == [], size
        assert page.evaluate("document.documentElement.scrollHeight") <= size[1]
        assert_no_sideways_scroll(page)


def test_the_dialogs_are_accessible(sit):
    table = sit(late_game(), size=SIZES[0])
    for opener in ("menu", "log", "mat 0", "legend"):
        table.tap(opener)
        expect(table.page.get_by_role("dialog")).to_be_visible()
        assert_accessible(table.page)
        assert_no_sideways_scroll(table.page)
        table.page.keyboard.press("Escape")


def test_the_first_load_is_at_most_400_kb(sit, device):
    url = sit(late_game()).page.url
    page = device(locale="zh-TW")
    requests, pushed = [], []
    page.on("requestfinished", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda m: pushed.append(m)))
    TableDriver.open(page, url)
    page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in requests]
    loaded = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 50_000 < loaded + sum(len(message.encode()) for message in pushed) <= 400_000
    assert not [request.url for request in requests if "zhuyin" in request.url]


def unusual_edition():
    """Sixteen sites with odd numbers, six rows, a wide market, a big die and long names."""
    data = edition_data()
    numbers = [*range(9), *range(100, 800, 100)]
    rows = [{"from": 3 * row, "stone": row, "food": 12} for row in range(6)]
    data["sites"] = [
        {
            "number": number,
            "name": f"A very long name for the place <b>{number}</b>",
            "at": [22 + index % 4, 120 + index // 4],
            "paths": [numbers[index - 1], numbers[(index + 1) % len(numbers)]],
            "harvest": rows,
        }
        for index, number in enumerate(numbers)
    ]
    data["die"] = list(range(20))
    data["limits"] |= {"artifact_slots": 9, "village_slots": 3, "goal": 20, "resources": 40}
    data["supply"] = dict.fromkeys(data["supply"], 500)
    data["cultures"][3]["set"] = {"stone": 9, "jade": 4}
    for number, card in enumerate(data["artifacts"]):
        card |= {"id": f"own-{number}", "name": "Supercalifragilistic " * 2, "cost": {"stone": 30}}
    return build_edition(data)


def test_an_unusual_edition_can_be_played_and_names_stay_text(sit):
    seats = (Seat("<img src=x> & 堃", "beinan"), Seat("W" * 20, "dahu"))
    table = sit(opening(Rules(), seats, unusual_edition()))
    page = table.page
    expect(page.locator(".site")).to_have_count(16)
    expect(page.locator("#market .card")).to_have_count(12)
    expect(table.prompt).to_contain_text("<img src=x> & 堃")
    expect(page.locator("#table img")).to_have_count(0)
    for size in SIZES:
        resize(page, size)
        assert_no_sideways_scroll(page)
        assert_apart(page, ".site")
        table.play_as("greedy")
