"""What a page may ask of its host: async functions of `(tables, caller, ...)` that give JSON.

Each checks its own permissions, and refuses with a `Refusal`.
"""

from paleolithic.calls import journey, looking, playing, seats, tables
from paleolithic.calls.routes import ROUTES, File, Route, problem_of

__all__ = [
    "ROUTES",
    "File",
    "Route",
    "journey",
    "looking",
    "playing",
    "problem_of",
    "seats",
    "tables",
]
