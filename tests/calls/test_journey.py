"""A challenge's calls, as a server answers them."""

import pytest

from tests.serving import bearer, create_table, wait_for


def begin(client, challenge, **more):
    answer = client.post("/api/challenges", json={"challenge": challenge, **more})
    assert answer.is_success, answer.text
    return f"/api/tables/{answer.json()['id']}", bearer(answer.json()["key"])


def seats(client, path):
    return [(each["name"], each["player"]) for each in client.get(f"{path}/view").json()["seats"]]


def follow_hints(client, path, key):
    def hers_or_finished():
        table = client.get(path).json()
        return table if table["status"] != "playing" or table["position"]["seat"] == 0 else None

    while wait_for(hers_or_finished)["status"] == "playing":
        hint = client.get(f"{path}/hint", headers=key).json()
        step = {"step": hint["step"], "revision": hint["revision"]}
        assert client.post(f"{path}/steps", json=step, headers=key).is_success


def test_an_errand_is_played_to_its_own_end_and_its_record_opens(client):
    path, key = begin(client, "jade-earring", name="<b>An")
    assert seats(client, path) == [("<b>An", "local"), ("Misty", "companion")]
    opening = {"outcomes": ["open"] * 3, "stars": [False] * 3, "stuck": False, "turnsLeft": 6}
    assert client.get(f"{path}/aims").json() == opening
    follow_hints(client, path, key)
    verdict = client.get(f"{path}/aims").json()
    assert client.get(path).json()["status"] == "ended"
    assert "open" not in verdict["outcomes"] and verdict["turnsLeft"] is None

    opened = client.post("/api/records", content=client.get(f"{path}/record").content).json()
    copy = f"/api/tables/{opened['id']}"
    assert (seats(client, copy), client.get(f"{copy}/aims").json()) == (
        seats(client, path),
        verdict,
    )
    assert client.get(f"/t/{opened['id']}/replay").is_success


def test_a_gentler_try_lowers_each_rival_by_a_level(client):
    usual, gentler = (
        [player for _name, player in seats(client, begin(client, "the-great-gathering", **how)[0])]
        for how in ({}, {"gentler": True})
    )
    assert usual == ["local", "expert", "hard", "normal"]
    assert gentler == ["local", "hard", "normal", "easy"]


def test_a_try_is_a_saved_game_by_its_challenges_name(host_client):
    begin(host_client, "millet-field")
    [saved] = host_client.get("/api/me/tables").json()["tables"]
    assert saved["edition_name"]["en"] == "The great millet field"


@pytest.mark.parametrize("challenge", ["nowhere", "../story", "first-game", "helping-huts"])
def test_only_errands_and_matches_make_tables(client, challenge):
    answer = client.post("/api/challenges", json={"challenge": challenge})
    assert (answer.status_code, answer.json()["code"]) == (404, "no-such-challenge")


def test_only_puzzles_have_pages_of_their_own(client):
    assert client.get("/journey/helping-huts").is_success
    assert client.get("/journey/jade-earring").status_code == 404


def test_an_ordinary_game_has_no_aims_and_no_companion(client):
    made = create_table(client)
    assert client.get(f"/api/tables/{made['id']}/aims").status_code == 404
    seated = [{"player": "local"}, {"player": "companion"}]
    assert client.post("/api/tables", json={"seats": seated}).status_code == 422


def test_where_only_the_host_starts_games_a_guest_starts_no_challenge(make_app):
    answer = make_app(require_key=True).client().post("/api/challenges", json={"challenge": "x"})
    assert answer.status_code in (401, 403)
