"""Inviting guests, and their joining."""

from __future__ import annotations

from ipaddress import ip_address
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from paleolithic.locale import _
from paleolithic.tables import Caller, seating
from paleolithic.tables.keys import hashed, new_key
from paleolithic.tables.refusals import Forbidden
from paleolithic.web.access import CallerDep, TablesDep, device_key, find_invitation, get_services
from paleolithic.web.api.bodies import PROBLEMS, Body, Id, Name
from paleolithic.web.views import seats_at, you_at

router = APIRouter(prefix="/api", responses=PROBLEMS)


class JoinBody(Body):
    name: Name | None = None
    culture: Id | None = None
    seat: int | None = None


class Joined(BaseModel):
    id: str
    seat: int
    key: str | None = Field(description="Plays the seat. A browser has its cookie instead.")


class Link(BaseModel):
    url: str
    base: str
    interface: str
    qr: str = Field(description="A QR code of `url`, as a data URI.")


class Invitation(BaseModel):
    code: str | None
    links: list[Link]
    can_share: bool


@router.get("/tables/{id}/invitation")
async def read_invitation(
    request: Request, id: str, tables: TablesDep, caller: CallerDep
) -> Invitation:
    """The code and the links that let guests join. Needs the table's key, or a seat's."""
    table = await tables.get(id)
    table.require_member(caller)
    links = await links_to(request, caller, f"/j/{table.code}") if table.code else []
    return Invitation(code=table.code, links=links, can_share=caller.is_host)


@router.get("/invitations/{code}", include_in_schema=False)
async def look_at_table(
    request: Request, code: str, tables: TablesDep, caller: CallerDep
) -> dict[str, Any]:
    table = await find_invitation(request, code)
    return {
        "id": table.id,
        "status": table.status,
        "seats": seats_at(tables.audience, table),
        "cultures": table.free_cultures,
        "you": you_at(table, caller),
    }


@router.post("/invitations/{code}")
async def join_table(request: Request, code: str, body: JoinBody, tables: TablesDep) -> Joined:
    """Take an open remote seat."""
    found = await find_invitation(request, code)
    if found.in_lesson:
        raise Forbidden(
            "in-lesson", _("This table is part of a lesson. Join with the lesson's code.")
        )
    device = device_key(request)
    key = device or new_key()
    holder = hashed(key)
    table = await tables.change(
        found.id, lambda now: seating.join(now, holder, body.name or "", body.culture, body.seat)
    )
    held = [number for number, seat in enumerate(table.seats) if seat.holder == holder]
    seat = held[0] if body.seat is None else body.seat
    return Joined(id=table.id, seat=seat, key=None if device else key)


async def links_to(request: Request, caller: Caller, path: str) -> list[Link]:
    """The ways in which another device can reach a page, the likeliest first."""
    import segno

    services = get_services(request)
    bases: dict[str, str] = {}
    if services.options.public_url:
        bases[services.options.public_url] = ""
    elif not _is_loopback(request.url.hostname or ""):
        bases[f"{request.url.scheme}://{request.url.netloc}"] = ""
    if caller.is_host or not bases:
        for address in await services.sharing.addresses():
            bases[services.sharing.url(address)] = address.interface
    links = []
    for base, interface in bases.items():
        # LINE would open the link in its own browser, which keeps cookies apart.
        url = f"{base}{path}?openExternalBrowser=1"
        qr = segno.make_qr(url, error="m").svg_data_uri(scale=8, light="#fff")
        links.append(Link(url=url, base=base, interface=interface, qr=qr))
    return links


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    except ValueError:
        return name == "localhost"
