"""Writing an edition as TOML, laid out like the built-in one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import tomli_w


def edition_toml(data: Mapping[str, Any]) -> str:
    """An edition's content, sound or not, as a file's text. Nulls are left out: TOML has none."""
    plain: dict[str, Any] = {}
    sections = []
    for key, value in data.items():
        if isinstance(value, Mapping) and key in ("limits", "supply"):
            sections.append(f"[{key}]\n{_lines(value)}")
        elif _is_list_of_tables(value):
            sections += [f"[[{_key(key)}]]\n{_lines(item)}" for item in value]
        else:
            plain[key] = value
    return "\n".join([_lines(plain), *sections])


def _is_list_of_tables(value: Any) -> bool:
    return bool(value) and isinstance(value, list) and all(isinstance(v, Mapping) for v in value)


def _lines(table: Mapping[str, Any]) -> str:
    lines = []
    for key, value in table.items():
        if _is_list_of_tables(value):
            lines += [f"{_key(key)} = [", *(f"  {_inline(item)}," for item in value), "]"]
        elif value is not None:
            lines.append(f"{_key(key)} = {_inline(value)}")
    return "".join(f"{line}\n" for line in lines)


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = [
            f"{_key(key)} = {_inline(item)}" for key, item in value.items() if item is not None
        ]
        return "{ " + ", ".join(pairs) + " }" if pairs else "{}"
    if isinstance(value, list):
        return "[" + ", ".join(_inline(item) for item in value if item is not None) + "]"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")
