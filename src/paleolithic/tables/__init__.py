"""A table's life: seats, keys, dice, bots' turns and storage. It knows no HTTP."""

from paleolithic.tables.database import CannotOpenError, Database
from paleolithic.tables.home import HostKey, data_folder
from paleolithic.tables.keys import Caller
from paleolithic.tables.refusals import Refusal
from paleolithic.tables.service import Tables
from paleolithic.tables.table import Table, TableSeat

__all__ = [
    "Caller",
    "CannotOpenError",
    "Database",
    "HostKey",
    "Refusal",
    "Table",
    "TableSeat",
    "Tables",
    "data_folder",
]
