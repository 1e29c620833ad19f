"""`paleolithic edition`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from paleolithic.cli.output import fail, say
from paleolithic.editions import built_in_toml
from paleolithic.files import FileError, examine_edition, is_sound, limits
from paleolithic.files.disk import read_bytes
from paleolithic.locale import _

EXAMPLES = """Examples:

\b
  paleolithic edition export > my-box.toml
  paleolithic edition check my-box.toml
"""

app = typer.Typer(
    help="Export and check editions: the map, cards and numbers.",
    epilog=EXAMPLES,
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command(epilog=EXAMPLES)
def export() -> None:
    """Print the built-in edition as TOML, to start your own from."""
    sys.stdout.write(built_in_toml())


@app.command(epilog=EXAMPLES)
def check(file: Annotated[Path, typer.Argument(help="An edition, in TOML.")]) -> None:
    """List every fault of an edition. Exits with 0 if it is sound, warnings or not."""
    try:
        data, faults = examine_edition(read_bytes(file, limits.EDITION_BYTES), str(file))
    except FileError as error:
        fail(str(error))
    for fault in faults:
        say(fault.told(str(file)))
    if not is_sound(faults):
        raise typer.Exit(1)
    print(
        _(
            "{file} is sound. Cultures: {cultures}, sites: {sites}, artifacts: {artifacts}, "
            "tiles: {tiles}, legends: {legends}.",
            file=file,
            cultures=len(data["cultures"]),
            sites=len(data["sites"]),
            artifacts=len(data["artifacts"]),
            tiles=len(data["villages"]),
            legends=len(data["legends"]),
        )
    )
