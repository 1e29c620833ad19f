"""The drawings, gathered from their files into SVG symbols."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

DRAWINGS = Path(__file__).parent / "drawings"
_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)


@cache
def _files() -> dict[str, Path]:
    """Sorted by plain names, because paths are slow enough to delay a tablet's first turn."""
    return {
        f"{group.name}-{name.removesuffix('.svg')}": group / name
        for group in sorted(filter(Path.is_dir, DRAWINGS.iterdir()))
        for name in sorted(os.listdir(group))  # noqa: PTH208
        if name.endswith(".svg")
    }


@cache
def _symbols() -> dict[str, str]:
    return {name: _symbol(name, path) for name, path in _files().items()}


def _symbol(name: str, path: Path) -> str:
    attributes, shapes = read_drawing(path)
    return f'<symbol id="{name}"{attributes}>{shapes}</symbol>'


def read_drawing(path: Path) -> tuple[str, str]:
    """The attributes of a file's root element, and what it holds, without comments or spacing."""
    text = re.sub(r"<!--.*?-->", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    root = _ROOT.search(" ".join(text.split()).replace("> <", "><"))
    if root is None:
        raise ValueError(f"{path} is not an SVG drawing")
    return re.sub(r' xmlns="[^"]*"', "", root[1]), root[2]


def drawing_names() -> tuple[str, ...]:
    """The symbol id of every built-in drawing, such as ``good-jade``, group by group."""
    return tuple(_files())


def symbols(names: Iterable[str]) -> str:
    """The named drawings as ``<symbol>`` elements, for a picture that must stand alone."""
    return "".join(_symbols()[name] for name in dict.fromkeys(names))


def sprite() -> str:
    """Every drawing in one SVG document, for ``<use href="sprite.svg#good-jade">``."""
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols(drawing_names())}</svg>'


def use(name: str, x: float, y: float, size: float) -> str:
    """An element that draws a symbol of the same document, centred on a point."""
    return (
        f'<use href="#{name}" x="{x - size / 2:.0f}" y="{y - size / 2:.0f}"'
        f' width="{size:.0f}" height="{size:.0f}"/>'
    )
