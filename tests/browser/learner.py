"""Follows the tutorial as a child does: by tapping wherever the hand points."""

from tests.browser.driver import prefer

_READY = """beat => {
    const root = document.querySelector("#table");
    const now = Number(root?.dataset.beat ?? -1);
    if (now < beat || root.matches("[data-held], [data-busy]")) return false;
    return !document.querySelector(".drifting") && { now };
}"""
# The middle of what the hand points at, or of the guide's own button.
_SPOT = """() => {
    const target = document.querySelector("#next:not([hidden])") ?? document.querySelector(".ring");
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_FAULTS = """async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { beats } = JSON.parse(document.querySelector("#page-data").textContent);
    const { tap, look } = beats[document.querySelector("#table").dataset.beat];
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length);
    const guide = shown("#guide").getBoundingClientRect();
    const faults = [];
    if (guide.top < 0 || guide.left < 0 || guide.bottom > innerHeight || guide.right > innerWidth)
        faults.push("the guide is off the screen");
    const wanted = [...(tap === "next" ? [] : [`[data-tap="${tap}"]`]), ...look];
    for (const selector of wanted) {
        const box = shown(selector)?.getBoundingClientRect();
        if (!box) faults.push(`${selector} is not on the table`);
        else if (box.left < guide.right && box.right > guide.left
            && box.top < guide.bottom && box.bottom > guide.top)
            faults.push(`the guide covers ${selector}`);
    }
    const first = wanted.length && shown(wanted[0]);
    if (first) {
        const { x, y, width, height } = first.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!first.contains(onTop) && !first.closest(".site")?.contains(onTop))
            faults.push(`${wanted[0]} is out of sight`);
        if (first.getAttribute("aria-disabled") === "true") faults.push(`${wanted[0]} is off`);
    }
    if (/[{}]|「」|“”/.test(shown("#sentence").textContent)) faults.push("a word is missing");
    return faults;
}"""


class Learner:
    def __init__(self, page, speed="instant"):
        prefer(page, speed=speed)
        self.page = page
        self.sentence = page.locator("#sentence")

    def wait(self, beat=0):
        """Wait until the guide has come at least this far and wants a tap. Gives the beat."""
        return self.page.wait_for_function(_READY, arg=beat).json_value()["now"]

    def faults(self):
        """What is wrong with the way that this beat is shown, once Zhuyin has had time to land."""
        for _try in range(30):
            if not (faults := self.page.evaluate(_FAULTS)):
                break
        return faults

    def tap(self):
        self.page.touchscreen.tap(*self.page.evaluate(_SPOT))

    def beats(self):
        """Each beat that wants a tap, up to the end. The caller answers it."""
        beat = self.wait()
        last = int(self.page.locator("#progress").get_attribute("max"))
        while beat < last:
            yield beat
            beat = self.wait(beat + 1)
