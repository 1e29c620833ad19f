"""The teacher's pages, and what they ask for. All of it is for the host alone."""

from __future__ import annotations

import time
from collections import Counter
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from paleolithic.editions import built_in_edition
from paleolithic.locale import _
from paleolithic.museum import exhibits
from paleolithic.museum.atlas import atlas
from paleolithic.rules import Rules, leaders, scores
from paleolithic.tables import Table, seating
from paleolithic.tables.lessons import Classroom, Group, Lesson, seats
from paleolithic.tables.lessons.lesson import MOST_PUPILS, Command, read_numbers
from paleolithic.tables.refusals import NotFound
from paleolithic.web import lesson_results
from paleolithic.web.access import CallerDep, TablesDep, get_services, require_host
from paleolithic.web.api.bodies import Body, Id, Name
from paleolithic.web.api.invitations import Invitation, links_to
from paleolithic.web.home import cultures_json
from paleolithic.web.rendering import render
from paleolithic.web.saved_editions import find_edition, playable_editions
from paleolithic.web.table_page import Pace

router = APIRouter(include_in_schema=False, dependencies=[Depends(require_host)])

STUCK_SECONDS = 60
MOST_MINUTES = 180


async def _classroom(tables: TablesDep) -> Classroom:
    return Classroom(tables)


ClassroomDep = Annotated[Classroom, Depends(_classroom)]


async def _lesson(lesson_id: str, classroom: ClassroomDep) -> Lesson:
    return await classroom.get(lesson_id)


LessonDep = Annotated[Lesson, Depends(_lesson)]


class NewLesson(Body):
    pupils: int = Field(ge=0, le=1000)
    numbers: str = Field("", max_length=400)
    name: Name = ""
    edition: str = Field("", max_length=64)
    shared_devices: bool = False
    full: bool = False
    legend: Id | None = None
    minutes: int = Field(20, ge=1, le=MOST_MINUTES)
    pace: Pace = "fast"
    quiz: bool = True


@router.get("/teach")
async def form(request: Request, classroom: ClassroomDep) -> Response:
    return render(
        request,
        "lessons/form.html",
        lessons=await classroom.every(),
        day=_day,
        editions=await playable_editions(request),
        most_pupils=MOST_PUPILS,
        most_minutes=MOST_MINUTES,
    )


@router.get("/teach/{lesson_id}")
async def overview(request: Request, lesson: LessonDep, classroom: ClassroomDep) -> Response:
    tables = await classroom.tables_of(lesson)
    edition = next((table.edition for table in tables.values()), built_in_edition())
    data = {"id": lesson.id, "cultures": cultures_json(edition)}
    return render(request, "lessons/overview.html", lesson=lesson, data=data)


@router.get("/teach/{lesson_id}/codes")
async def codes(
    request: Request,
    lesson: LessonDep,
    classroom: ClassroomDep,
    caller: CallerDep,
    address: str = "",
) -> Response:
    """A QR code for each table, on the `address` that the teacher chose if it is still ours."""
    cards = []
    for group, table in (await classroom.tables_of(lesson)).items():
        code = table.code or lesson.code
        if links := await links_to(request, caller, f"/j/{code}"):
            link = next((each for each in links if each.base == address), links[0])
            cards.append({"group": group, "code": code, "link": link})
    return render(request, "lessons/codes.html", lesson=lesson, cards=cards)


@router.get("/teach/{lesson_id}/closing")
async def closing(request: Request, lesson: LessonDep, classroom: ClassroomDep) -> Response:
    tables = await classroom.tables_of(lesson)
    cards = [card for table in tables.values() for card in lesson_results.crafted_at(table)]
    made = Counter(lesson_results.in_museum(cards))
    answers = await classroom.answers([table.id for table in tables.values()])
    return render(
        request,
        "lessons/closing.html",
        lesson=lesson,
        atlas=atlas(),
        count=len(cards),
        made=made,
        own_finds=lesson_results.own_finds(cards),
        villages=[each for each in exhibits("village") if each.id in made],
        tallies=lesson_results.tallies(answers),
        choice_label=lesson_results.choice_label,
    )


@router.get("/teach/{lesson_id}/results.csv")
async def results(lesson: LessonDep, classroom: ClassroomDep) -> Response:
    tables = await classroom.tables_of(lesson)
    answers = await classroom.answers([table.id for table in tables.values()])
    headers = {
        "Content-Disposition": f'attachment; filename="paleolithic-lesson-{_day(lesson)}.csv"',
        "Cache-Control": "no-store",
    }
    return Response(lesson_results.results_csv(lesson, tables, answers), 200, headers, "text/csv")


@router.post("/api/lessons", status_code=201)
async def create_lesson(
    request: Request, body: NewLesson, classroom: ClassroomDep
) -> dict[str, str]:
    lesson = await classroom.create(
        await find_edition(request, body.edition),
        Rules(full=body.full, legend=body.legend),
        read_numbers(body.numbers, body.pupils),
        name="".join(filter(str.isprintable, " ".join(body.name.split()))),
        shared_devices=body.shared_devices,
        minutes=body.minutes,
        pace=body.pace,
        quiz=body.quiz,
    )
    return {"id": lesson.id, "code": lesson.code}


@router.get("/api/lessons/{lesson_id}")
async def read_lesson(
    request: Request, lesson: LessonDep, classroom: ClassroomDep
) -> dict[str, Any]:
    tables = await classroom.tables_of(lesson)
    answers = await classroom.answers([table.id for table in tables.values()])
    answered = Counter((answer.table_id, answer.seat) for answer in answers)
    services = get_services(request)
    return {
        "stage": lesson.stage,
        "reachable": services.sharing.on or bool(services.options.public_url),
        "seconds": lesson.seconds_left(time.time()),
        "running": lesson.running_since is not None,
        "shared_devices": lesson.shared_devices,
        "questions": lesson_results.QUESTIONS if lesson.quiz else 0,
        "tables": [
            _table_json(group, table, classroom.tables.audience.connected(table), answered)
            for group, table in tables.items()
        ],
    }


@router.get("/api/lessons/{lesson_id}/invitation")
async def read_invitation(request: Request, lesson: LessonDep, caller: CallerDep) -> Invitation:
    links = await links_to(request, caller, f"/j/{lesson.code}")
    return Invitation(code=lesson.code, links=links, can_share=True)


@router.post("/api/lessons/{lesson_id}/{command}", status_code=204)
async def give_command(
    lesson: LessonDep, command: Command | Literal["free-all"], classroom: ClassroomDep
) -> None:
    if command == "free-all":
        await classroom.free_all(lesson)
    else:
        await classroom.command(lesson.id, command)


@router.post("/api/lessons/{lesson_id}/pupils/{pupil}/{action}", status_code=204)
async def help_pupil(
    lesson: LessonDep, pupil: int, action: Literal["computer", "person", "free"], tables: TablesDep
) -> None:
    group = next((each for each in lesson.groups if pupil in each.pupils), None)
    if group is None:
        raise NotFound("no-such-seat", _("There is no such seat."))
    number = group.pupils.index(pupil)

    def freed(table: Table) -> Table:
        holder = seating.seat_at(table, number).holder
        return seats.free(table, holder) if holder else table

    handed = partial(seats.hand_over, number=number, to_computer=action == "computer")
    await tables.change(group.table_id, freed if action == "free" else handed)


@router.delete("/api/lessons/{lesson_id}", status_code=204)
async def delete_lesson(lesson: LessonDep, classroom: ClassroomDep) -> None:
    await classroom.delete(lesson)


def _day(lesson: Lesson) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(lesson.created))


def _table_json(
    group: Group, table: Table, connected: list[bool], answered: Counter[tuple[str, int]]
) -> dict[str, Any]:
    position, limits = table.position, table.edition.limits
    moving = position is not None and table.status == "playing"
    idle = time.time() - table.updated if moving and not table.paused else 0
    players = position.players if position else ()
    return {
        "id": table.id,
        "number": group.number,
        "status": table.status,
        "paused": table.paused,
        "stuck_minutes": int(idle // 60) if idle >= STUCK_SECONDS else 0,
        "goal": limits.full_goal if table.rules.full else limits.goal,
        "most_cards": max((len(each.artifacts + each.villages) for each in players), default=0),
        "seats": [
            {
                "pupil": pupil,
                "culture": seat.culture,
                "joined": not seat.open,
                "connected": connected[number],
                "computer": seat.bot is not None,
                "turn": moving and position is not None and position.seat == number,
                "score": scores(position)[number].total if position else None,
                "won": table.finished and position is not None and number in leaders(position),
                "answered": answered[table.id, number],
            }
            for number, (pupil, seat) in enumerate(zip(group.pupils, table.seats, strict=False))
        ],
    }
