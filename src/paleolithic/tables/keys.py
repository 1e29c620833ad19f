"""Keys, codes, and who is asking."""

from __future__ import annotations

import hashlib
import secrets
import unicodedata
from typing import NamedTuple

CODE_DIGITS = 6


class Caller(NamedTuple):
    """Whoever made a request: the hash of their key, and whether they hold the host key."""

    key: str | None = None
    is_host: bool = False


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    """What is stored in place of a key. Keys are random, so a slow hash would add nothing."""
    return hashlib.sha256(key.encode()).hexdigest()


def new_id() -> str:
    return secrets.token_hex(16)


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def read_code(typed: str) -> str | None:
    """A code as a child types it: perhaps in full-width digits, with spaces or a dash."""
    code = "".join(unicodedata.normalize("NFKC", typed[:100]).replace("-", " ").split())
    return code if len(code) == CODE_DIGITS and code.isascii() and code.isdigit() else None
