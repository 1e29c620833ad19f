"""Writing to the terminal: results to standard output, all else to standard error."""

from __future__ import annotations

import io
import sys
from typing import NoReturn

import typer


def prepare_streams() -> None:
    """Make printing safe: a pipe or file gets UTF-8, and no character ever raises."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def say(message: str) -> None:
    """Tell the user something that is not a result."""
    print(message, file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    """Stop with one message and no traceback."""
    say(message)
    raise typer.Exit(1)
