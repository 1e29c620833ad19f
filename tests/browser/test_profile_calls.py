"""The calls about profiles answer alike on a server, in Python, and on a device, with none."""

import pytest

from paleolithic import art
from paleolithic.museum import exhibits
from paleolithic.server.profiles import MOST_PROFILES
from paleolithic.server.storage.documents import DOCUMENT_BYTES, MOST_DOCUMENTS
from tests.browser.players import add_profile, call, profiles_in
from tests.browser.tables import on_both_hosts

CARD, ONE = {"name": "小玉", "culture": "beinan"}, {"version": 1}
HERS, ABSENT = (f"me/profiles/{digit * 32}" for digit in "ab")
MANY = {f"k{number}": ONE for number in range(MOST_DOCUMENTS)}
REFUSED = [
    ("GET", ABSENT, None, 404, "no-such-profile"),
    ("PATCH", ABSENT, {"kept": {"a": ONE}}, 404, "no-such-profile"),
    ("PUT", "me/profiles/x", {"card": CARD}, 422, "bad-request"),
    ("PUT", ABSENT, {"card": CARD | {"name": " \u202e\n"}}, 422, "bad-profile"),
    ("PUT", ABSENT, {"card": CARD | {"culture": "mars"}}, 422, "bad-profile"),
    ("PUT", ABSENT, {"card": CARD, "kept": {"a": {}}}, 422, "bad-document"),
    ("PATCH", HERS, {"kept": {"b": ONE, "a b": ONE}}, 422, "bad-request"),
    ("PATCH", HERS, {"kept": {"b": ONE | {"x": "x" * DOCUMENT_BYTES}}}, 422, "document-too-large"),
    ("PATCH", HERS, {"card": CARD | {"name": "Ann"}, "kept": MANY}, 429, "too-many-documents"),
]


@pytest.mark.every_time
@on_both_hosts
def test_profiles_are_kept_changed_bounded_and_deleted(visit):
    page = visit("about")

    def api(method, path, body=None):
        return call(page, "shared/transport.api", method, path, *filter(None, [body]))

    hers = {"id": "a" * 32, **CARD, "kept": {"a": ONE}}
    for _retry in range(2):
        made = api("PUT", HERS, {"card": CARD | {"name": " 小\u202e玉\t"}, "kept": {"a": ONE}})
        assert made == hers
    for method, path, body, status, code in REFUSED:
        answer = api(method, path, body)
        assert (answer["status"], answer["refused"], bool(answer["message"])) == (
            status,
            code,
            True,
        )
    assert profiles_in(page) == [hers]

    call(page, "profiles/profiles.keep", hers, "star/jade-earring/2", {"turns": 6})
    api("PATCH", HERS, {"card": CARD | {"name": "<b>Ann"}, "dropped": ["a"]})
    hers |= {"name": "<b>Ann", "kept": {"star/jade-earring/2": ONE | {"turns": 6}}}
    assert api("GET", HERS) == hers

    names = [str(number) for number in range(MOST_PROFILES - 1)]
    for name in names:
        api("PUT", f"me/profiles/{name:0>32}", {"card": CARD | {"name": name}})
    assert api("PUT", ABSENT, {"card": CARD})["refused"] == "too-many-profiles"
    assert api("DELETE", HERS) is api("DELETE", HERS) is None
    assert api("PUT", HERS, {"card": CARD})["kept"] == {}
    assert [each["name"] for each in profiles_in(page)] == [*names, CARD["name"]]
    assert not page.workers


def test_a_seat_is_a_profiles_until_she_is_deleted_and_the_animals_are_the_editions(visit):
    page, table = visit("about"), "c" * 32
    assert call(page, "profiles/profiles.currentProfile") is None
    ann, ben = add_profile(page, "Ann"), add_profile(page, "Ben", playing=False)
    assert call(page, "profiles/profiles.currentProfile") == ann
    call(page, "profiles/profiles.seatProfile", table, 1, ben)
    assert [call(page, "profiles/profiles.profileAt", table, n) for n in (0, 1)] == [None, ben]
    call(page, "profiles/profiles.deleteProfile", ben)
    assert call(page, "profiles/profiles.profileAt", table, 1) is None

    animals = [(each["culture"], each["colour"]) for each in call(page, "profiles/animals.animals")]
    assert animals == [(each.id, each.colour) for each in exhibits("culture")]
    assert {f"animal-{culture}" for culture, _colour in animals} <= set(art.drawing_names())
