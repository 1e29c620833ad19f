"""Retouching gives what a redraw would, and keeps what has not changed."""

import pytest

from tests.browser.driver import scripted

RETOUCH = scripted("""async (hands) => {
    const { retouch } = await import("SCRIPTS/shared/redraw.js");
    const { drawing, el } = await import("SCRIPTS/shared/dom.js");
    const card = ([tap, picture, colour, words, hidden]) =>
        el("button", { "data-tap": tap, "--colour": colour, hidden }, drawing(picture), words);
    const box = document.body.appendChild(el("div"));
    let earlier = [];
    return hands.map((hand) => {
        retouch(box, hand, () => hand.map(card));
        const now = [...box.querySelectorAll("button, svg")];
        const kept = now.filter((each) => earlier.includes(each)).map((each) => each.localName);
        earlier = now;
        return [box.isEqualNode(el("div", {}, hand.map(card))), kept];
    }).at(-1);
}""")
JADE = ["card 1", "good-jade", "red", "2", False]


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        ([JADE], [["card 1", "good-jade", "red", "3", True]], ["button", "svg"]),
        ([["card 1", "good-jade", "red", "2", True]], [JADE], ["button", "svg"]),
        ([JADE], [["card 1", "good-food", "red", None, False]], ["button"]),
        ([JADE], [["card 2", *JADE[1:]]], []),
        ([JADE], [[None, *JADE[1:]]], ["button", "svg"]),
        ([JADE], [["card 1", "good-jade", "blue", "2", False]], []),
        ([JADE], [JADE, JADE], ["button", "svg"]),
        ([JADE, JADE], [], []),
    ],
)
def test_a_retouch_is_right_and_keeps_what_it_can(server, device, before, after, kept):
    page = device()
    page.goto(server.host_link)
    assert page.evaluate(RETOUCH, [before, after]) == [True, kept]
