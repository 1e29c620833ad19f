"""The table page, and the explanations that it asks for when one of its players must decide."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypedDict

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse

from paleolithic.tables import Table
from paleolithic.web import presenter
from paleolithic.web.access import TablesDep
from paleolithic.web.rendering import render

router = APIRouter(include_in_schema=False)

Pace = Literal["slow", "normal", "fast"]


class EndLink(TypedDict):
    """A link on the score sheet. The first of them becomes its main button."""

    label: str
    href: str


def table_data(
    table: Table, pace: Pace = "normal", end_links: Sequence[EndLink] = ()
) -> presenter.Json:
    """What the page's script starts from. `pace` holds until a player chooses another speed."""
    setting = presenter.setting(table.game())
    return {"id": table.id, "setting": setting, "pace": pace, "endLinks": end_links}


def table_page(
    request: Request, table: Table, pace: Pace = "normal", end_links: Sequence[EndLink] = ()
) -> HTMLResponse:
    """The page of a table whose game has started."""
    return render(request, "table.html", data=table_data(table, pace, end_links))


@router.get("/t/{table_id}/choices")
async def choices(table_id: str, tables: TablesDep) -> JSONResponse:
    table = await tables.get(table_id)
    offered = presenter.choices(table.started().position, table.players())
    answer = {"line": table.line, "steps": table.length, **offered}
    return JSONResponse(answer, headers={"Cache-Control": "no-store"})
