"""The contract that all Documents keep, and the server's bounds."""

import pytest

from paleolithic.device.store import DeviceDocuments
from paleolithic.server.storage import Database
from paleolithic.server.storage.documents import DOCUMENT_BYTES, MOST_DOCUMENTS, SqlDocuments
from paleolithic.tables.documents import MemoryDocuments
from paleolithic.tables.keys import new_id
from paleolithic.tables.refusals import Invalid, TooMany
from tests.support import awaited

ONE, TWO = {"version": 1}, {"version": 2, "name": "堃'; --\0", "deep": [{"half": 0.5}, None, True]}
on_a_server = pytest.mark.parametrize("documents", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(params=["memory", "sqlite", "postgresql", "device"])
def documents(request, tmp_path):
    if request.param == "device":
        yield DeviceDocuments(request.getfixturevalue("device_host").empty_shelf())
    elif request.param == "memory":
        yield MemoryDocuments()
    else:
        sqlite = request.param == "sqlite"
        url = f"sqlite:///{tmp_path}/games" if sqlite else request.getfixturevalue("postgresql_url")
        database = Database(url)
        database.prepare()
        yield SqlDocuments(database)
        database.close()


@awaited
async def test_documents_are_put_replaced_and_removed_for_their_owner_alone(documents):
    owner = new_id()
    other = f"{owner} 2"
    assert await documents.of(owner) == {}
    await documents.put(other, "a", ONE)
    await documents.put_all(owner, {"a": ONE, "a/b": ONE, "玉 %": TWO})
    await documents.put(owner, "a", TWO)
    await documents.put_all(owner, {})
    await documents.remove(owner)
    (await documents.of(owner))["a"]["deep"].clear()
    assert await documents.of(owner) == {"a": TWO, "a/b": ONE, "玉 %": TWO}
    await documents.remove(owner, "a", "玉 %", "never there")
    assert [await documents.of(each) for each in (owner, other)] == [{"a/b": ONE}, {"a": ONE}]


@on_a_server
@awaited
async def test_a_server_refuses_what_is_past_its_bounds_and_keeps_none_of_it(documents):
    largest = {"x": "x" * (DOCUMENT_BYTES - len('{"x":""}'))}
    full = {str(number): ONE for number in range(MOST_DOCUMENTS - 1)} | {"large": largest}
    await documents.put_all("full", full)
    with pytest.raises(TooMany, match=str(MOST_DOCUMENTS)):
        await documents.put_all("full", {"0": TWO, "one more": ONE})
    for bad in (largest | {"y": 1}, {"x": float("nan")}, {"x": "\ud800"}):
        with pytest.raises(Invalid):
            await documents.put_all("full", {"0": TWO, "1": bad})
    assert await documents.of("full") == full
    await documents.put("full", "0", TWO)
    await documents.put("f_ll", "0", ONE)
    assert await documents.under("f_") == [("f_ll", "0", ONE)]
