"""Files with a few values changed."""

import copy

from tests.support import edition_data

GONE = "(taken out)"


def changed(changes, data=None):
    """A copy of `data`, or of the frozen edition, with a new value at each place."""
    data = edition_data() if data is None else copy.deepcopy(data)
    for (*way, key), value in changes.items():
        table = data
        for step in way:
            table = table[step]
        if value == GONE:
            del table[key]
        elif isinstance(table, list) and key == len(table):
            table.append(value)
        else:
            table[key] = value
    return data


def places(value, place=()):
    """The place of every value inside this one."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*place, key)
            yield from places(item, (*place, key))
