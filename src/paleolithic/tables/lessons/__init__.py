"""A class's tables, run as one by its teacher."""

from paleolithic.tables.lessons.classroom import Classroom
from paleolithic.tables.lessons.lesson import Group, Lesson, lesson_id_of

__all__ = ["Classroom", "Group", "Lesson", "lesson_id_of"]
