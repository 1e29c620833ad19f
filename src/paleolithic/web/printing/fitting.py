"""Making names of any length fit the room that they have on paper."""

from unicodedata import east_asian_width

_NARROW = 0.62
"""The width of a bold Latin letter, in ems, on the generous side."""


def ems(text: str) -> float:
    """About how wide a text is, in units of its font size."""
    return sum(1 if east_asian_width(letter) in "WF" else _NARROW for letter in text)


def size_class(text: str, room: float) -> str:
    """The class in print.css that shrinks `text` to the area of `room` ems at full size."""
    fullness = ems(text) / room
    steps = ((4.5, "fit-4"), (2.8, "fit-3"), (1.7, "fit-2"), (1, "fit-1"))
    return next((name for limit, name in steps if fullness > limit), "")


def fitted_lines(text: str, width: float, largest: float) -> tuple[list[str], float]:
    """One line or two and a font size that fit `width`, for SVG, which cannot wrap text."""
    if ems(text) * largest * 0.7 <= width:
        return [text], round(min(largest, width / max(ems(text), 1)), 1)
    middle = len(text) // 2
    spaces = [at for at, letter in enumerate(text) if letter == " " and abs(at - middle) < 8]
    cut = min(spaces, key=lambda at: abs(at - middle), default=middle)
    lines = [text[:cut].strip(), text[cut:].strip()]
    return lines, round(min(largest * 0.7, width / max(map(ems, lines))), 1)
