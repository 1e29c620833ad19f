"""The pages that lead to a table: joining by code, and the lobby."""

from __future__ import annotations

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from paleolithic.tables.lessons import lesson_id_of
from paleolithic.tables.refusals import NotFound, TooMany
from paleolithic.web import pupils
from paleolithic.web.access import CallerDep, TablesDep
from paleolithic.web.home import cultures_json
from paleolithic.web.rendering import render
from paleolithic.web.table_page import table_page

router = APIRouter(include_in_schema=False)


@router.get("/t/{table_id}")
async def table_or_lobby(request: Request, table_id: str, tables: TablesDep) -> Response:
    table = await tables.get(table_id)
    if lesson_id_of(table):
        return await pupils.lesson_table_page(request, table)
    if table.status != "waiting":
        return table_page(request, table)
    data = {"id": table.id, "cultures": cultures_json(table.edition)}
    return render(request, "lobby.html", data=data)


@router.get("/join")
async def ask_for_code(request: Request, caller: CallerDep, code: str = "") -> Response:
    if not code.strip():
        return render(request, "code.html", code="", error="")
    return await invitation(request, code, caller)


@router.get("/j/{code}")
async def invitation(request: Request, code: str, caller: CallerDep) -> Response:
    try:
        table = await pupils.find_table_or_class(request, code)
    except (NotFound, TooMany) as refusal:
        status = 404 if isinstance(refusal, NotFound) else 429
        return render(request, "code.html", status, code=code, error=str(refusal))
    if isinstance(table, pupils.Door):
        return await pupils.choose_number_page(request, table, code)
    if table.seats_of(caller) or table.status in ("over", "ended"):
        return RedirectResponse(f"/t/{table.id}", 303)
    data = {"id": table.id, "code": table.code, "cultures": cultures_json(table.edition)}
    return render(request, "join.html", data=data)
