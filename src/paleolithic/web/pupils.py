"""What a pupil's device sees of a lesson: choosing a number, waiting, and the quiz."""

from __future__ import annotations

from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from paleolithic.locale import _, local
from paleolithic.museum.quiz import Question, question_bank
from paleolithic.tables import Caller, Table
from paleolithic.tables.keys import read_code
from paleolithic.tables.lessons import Classroom, Group, Lesson, lesson_id_of
from paleolithic.tables.lessons.rows import Answer
from paleolithic.tables.refusals import Conflict, Forbidden, Invalid, NoKey, NotFound
from paleolithic.web import lesson_results
from paleolithic.web.access import CallerDep, address_of, find_invitation, get_caller, get_services
from paleolithic.web.api.bodies import Body, Id
from paleolithic.web.home import cultures_json
from paleolithic.web.rendering import render
from paleolithic.web.table_page import EndLink, table_page
from paleolithic.web.teach import ClassroomDep, LessonDep

router = APIRouter(include_in_schema=False)


class Door(NamedTuple):
    """What a code lets in to: a class's code all its groups, and a table's code only one."""

    lesson: Lesson
    groups: tuple[Group, ...]


class JoinBody(Body):
    pupil: int


class AnswerBody(Body):
    number: int = Field(ge=0, lt=lesson_results.QUESTIONS)
    choice: Id


async def find_table_or_class(request: Request, code: str) -> Table | Door:
    """What a typed code opens. Wrong guesses are limited as for any table."""
    services = get_services(request)
    classroom = Classroom(services.tables)
    try:
        table = await find_invitation(request, code)
    except NotFound:
        lesson = await classroom.with_code(code)
        if lesson is None:
            raise
        services.limits.guesses_a_device.refund(get_caller(request).key)
        services.limits.guesses_an_address.refund(address_of(request))
        return Door(lesson, lesson.groups)
    if (lesson_id := lesson_id_of(table)) is None:
        return table
    lesson = await classroom.get(lesson_id)
    return Door(lesson, tuple(group for group in lesson.groups if group.table_id == table.id))


async def choose_number_page(request: Request, door: Door, code: str) -> Response:
    classroom = Classroom(get_services(request).tables)
    if place := await classroom.place_of(door.lesson, get_caller(request).key):
        return RedirectResponse(f"/t/{place[0]}", 303)
    data = {"code": read_code(code), "shared": door.lesson.shared_devices}
    return render(request, "lessons/choose.html", data=data)


async def lesson_table_page(request: Request, table: Table) -> Response:
    """A lesson's table: its waiting room, or its game at the lesson's pace."""
    lesson = await Classroom(get_services(request).tables).get(lesson_id_of(table) or "")
    caller = get_caller(request)
    mine = table.seats_of(caller)
    if table.history is None:
        group = next((each for each in lesson.groups if each.table_id == table.id), None)
        if group is None:
            raise Conflict("waiting", _("This game has not started."))
        data = {"id": table.id, "lesson": lesson.id, "cultures": cultures_json(table.edition)}
        return render(request, "lessons/waiting.html", group=group, seated=bool(mine), data=data)
    links = []
    if caller.is_host:
        links.append(EndLink(label=_("Back to the lesson"), href=f"/teach/{lesson.id}"))
    elif lesson.quiz and mine:
        links.append(EndLink(label=_("Take the quiz"), href=f"/quiz/{lesson.id}"))
    return table_page(request, table, lesson.pace, links)


@router.get("/api/classes/{code}")
async def read_class(request: Request, code: str, classroom: ClassroomDep) -> dict[str, Any]:
    """The numbers to choose from. It holds no table's id, as an id lets its holder watch."""
    door = await _door(request, code)
    held = await classroom.holders(door.lesson)
    return {
        "groups": [
            {
                "number": group.number,
                "pupils": group.pupils,
                "taken": [(group.table_id, seat) in held for seat in range(len(group.pupils))],
            }
            for group in door.groups
        ]
    }


@router.post("/api/classes/{code}")
async def join_class(
    request: Request, code: str, body: JoinBody, classroom: ClassroomDep, caller: CallerDep
) -> dict[str, str]:
    door = await _door(request, code)
    group = next((each for each in door.groups if body.pupil in each.pupils), None)
    if group is None:
        raise NotFound("no-such-seat", _("There is no such seat."))
    await classroom.join(door.lesson, group, body.pupil, _device(caller))
    return {"id": group.table_id}


@router.post("/api/seated/{lesson_id}/leave")
async def leave_class(
    lesson: LessonDep, classroom: ClassroomDep, caller: CallerDep
) -> dict[str, str | None]:
    """Gives the code by which to choose again."""
    table_id, _seat = await _place(classroom, lesson, caller)
    await classroom.leave(table_id, _device(caller))
    return {"code": lesson.code}


@router.get("/quiz/{lesson_id}")
async def quiz_page(
    request: Request, lesson: LessonDep, classroom: ClassroomDep, caller: CallerDep
) -> Response:
    table, _seat = await _quiz_place(classroom, lesson, caller)
    return render(request, "lessons/quiz.html", data={"lesson": lesson.id, "table": table.id})


@router.get("/api/seated/{lesson_id}/quiz")
async def read_quiz(
    lesson: LessonDep, classroom: ClassroomDep, caller: CallerDep
) -> dict[str, Any]:
    return await _quiz_json(classroom, *await _quiz_place(classroom, lesson, caller))


@router.post("/api/seated/{lesson_id}/quiz")
async def answer_quiz(
    lesson: LessonDep, body: AnswerBody, classroom: ClassroomDep, caller: CallerDep
) -> dict[str, Any]:
    table, seat = await _quiz_place(classroom, lesson, caller)
    question = lesson_results.quiz_for(table)[body.number]
    if all(choice.id != body.choice for choice in question.choices):
        raise Invalid("no-choice", _("That is not one of the choices."))
    await classroom.record(Answer(table.id, seat, body.number, question.id, body.choice))
    return await _quiz_json(classroom, table, seat)


async def _door(request: Request, code: str) -> Door:
    found = await find_table_or_class(request, code)
    if isinstance(found, Table):
        raise NotFound("no-lesson", _("There is no such lesson. It may have been deleted."))
    return found


def _device(caller: Caller) -> str:
    if caller.key is None:
        raise NoKey(
            "no-cookie", _("Please allow cookies in this browser, and load the page again.")
        )
    return caller.key


async def _place(classroom: Classroom, lesson: Lesson, caller: Caller) -> tuple[str, int]:
    if place := await classroom.place_of(lesson, _device(caller)):
        return place
    raise Forbidden("not-seated", _("You have no seat in this lesson."))


async def _quiz_place(classroom: Classroom, lesson: Lesson, caller: Caller) -> tuple[Table, int]:
    table_id, seat = await _place(classroom, lesson, caller)
    if not lesson.quiz:
        raise NotFound("no-quiz", _("This lesson has no quiz."))
    table = await classroom.tables.get(table_id)
    if not table.finished:
        raise Conflict("unfinished", _("Finish this game first."))
    return table, seat


async def _quiz_json(classroom: Classroom, table: Table, seat: int) -> dict[str, Any]:
    given = {each.number: each for each in await classroom.answers([table.id]) if each.seat == seat}
    questions = lesson_results.quiz_for(table)
    return {"questions": [_question_json(each, given.get(n)) for n, each in enumerate(questions)]}


def _question_json(question: Question, given: Answer | None) -> dict[str, Any]:
    """Nothing that tells the right choice is sent until the pupil has answered."""
    if given and given.question != question.id:  # A later version's bank picks others.
        question = question_bank()[given.question]
    return {
        "ask": local(question.ask),
        "drawing": question.drawing,
        "colour": question.colour,
        "choices": [
            {
                "id": each.id,
                "label": local(each.label),
                "drawing": each.drawing,
                "colour": each.colour,
            }
            for each in question.choices
        ],
        "result": given
        and {
            "chosen": given.choice,
            "right": question.answer,
            "explanation": local(question.explanation),
            "exhibit": question.about.key,
        },
    }
