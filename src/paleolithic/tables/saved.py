"""The list of saved games, read without replaying any."""

from __future__ import annotations

import json
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, select, union

from paleolithic.tables import rows
from paleolithic.tables.keys import Caller
from paleolithic.tables.schema import seats, tables


def summaries(connection: Connection, caller: Caller, limit: int, offset: int) -> list[Any]:
    """The latest first: every table for the host, and for a guest those they made or sit at.

    The host finds the tables of a group through that group, so they are left out.
    """
    query = select(tables).order_by(tables.c.updated.desc()).limit(limit).offset(offset)
    if caller.is_host:
        query = query.where(tables.c.group_id.concat("").is_(None))  # Walk by date, not by group.
    elif caller.key:
        own = union(
            select(tables.c.id).where(tables.c.key_hash == caller.key),
            select(tables.c.id).where(tables.c.device_hash == caller.key),
            select(seats.c.table_id).where(seats.c.holder_hash == caller.key),
        )
        query = query.where(tables.c.id.in_(own))
    else:
        return []
    found = connection.execute(query).all()
    seated = defaultdict(list)
    theirs = select(seats).where(seats.c.table_id.in_([row.id for row in found]))
    for seat in connection.execute(theirs.order_by(seats.c.number)):
        seated[seat.table_id].append(seat)
    return [
        {
            "id": row.id,
            "status": row.status,
            "updated": row.updated,
            "steps": row.length or 0,
            "rules": json.loads(row.rules),
            "edition_name": rows.load_edition(connection, row.edition).name,
            "host": caller.is_host or caller.key in (row.key_hash, row.device_hash),
            "seats": _seats(seated[row.id], json.loads(row.scores)),
        }
        for row in found
    ]


def _seats(seated: list[Any], scores: list[int]) -> list[dict[str, Any]]:
    return [
        {"name": seat.name, "culture": seat.culture, "player": seat.player, "score": score}
        for seat, score in zip(seated, scores or [0] * len(seated), strict=True)
    ]
