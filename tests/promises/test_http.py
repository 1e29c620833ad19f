"""The routes, links and cookies as released. Add to these pins; never change or remove one."""

import re

import pytest

from tests.serving import bearer, create_table, wait_for

# Each route's status when it succeeds.
ROUTES = {
    "GET /health": 200,
    "POST /api/tables": 201,
    "GET /api/tables/{id}": 200,
    "POST /api/tables/{id}/steps": 200,
    "GET /api/tables/{id}/record": 200,
    "GET /api/tables/{id}/invitation": 200,
    "POST /api/invitations/{code}": 200,
    "POST /api/tables/{id}/start": 200,
    "POST /api/tables/{id}/end": 200,
    "DELETE /api/tables/{id}": 204,
}
STANDING = {"revision", "status", "position"}
RECORD = {"format", "version", "rules", "seats", "steps", "edition"}
POSITION = {"over", "chance", "seat", "legal", "odds", "supply", "market", "legend", "players"}
PLAYER = {"culture", "cavemen", "animal", "huts", "goods", "artifacts", "villages", "score"}
PROBLEM = {"status", "title", "code", "detail"}
RULES = {"full": True, "legend": "elder", "finish_round": True}
STAY = {"step": "stay", "revision": 0}


def answered(answer, status, keys):
    assert answer.status_code == status, answer.text
    assert keys <= answer.json().keys()
    return answer.json()


def refused(answer):
    """The status of an error in the documented form."""
    assert answer.headers["content-type"].startswith("application/problem+json")
    return answered(answer, answer.json()["status"], PROBLEM)["status"]


def table_of(client, *seats, rules=None):
    made = create_table(client, seats, rules)
    return f"/api/tables/{made['id']}", bearer(made["key"])


def test_the_server_describes_every_route(client):
    paths = client.get("/openapi.json").json()["paths"]
    described = {
        (f"{method.upper()} {path}", status)
        for path, methods in paths.items()
        for method, operation in methods.items()
        for status in operation["responses"]
    }
    assert {(route, str(status)) for route, status in ROUTES.items()} <= described


def test_a_program_takes_a_table_through_every_route(client):
    assert client.get("/health").status_code == 200
    seats = [{"name": "小玉", "culture": "beinan", "player": "local"}, *[{"player": "remote"}] * 2]
    made = client.post("/api/tables", json={"rules": RULES, "seats": seats})
    made = answered(made, 201, {"id", "key"})
    table, key = f"/api/tables/{made['id']}", bearer(made["key"])
    waiting = answered(client.get(table), 200, STANDING)
    assert (waiting["status"], waiting["position"]) == ("waiting", None)
    assert refused(client.get(f"{table}/record")) == 409

    code = answered(client.get(f"{table}/invitation", headers=key), 200, {"code", "links"})["code"]
    guest = {"name": "Ben", "culture": "dahu", "seat": 2}
    guest = answered(client.post(f"/api/invitations/{code}", json=guest), 200, {"key"})
    assert (guest["id"], guest["seat"]) == (made["id"], 2)
    assert client.get(f"{table}/invitation", headers=bearer(guest["key"])).json()["code"] == code

    now = answered(client.post(f"{table}/start", headers=key), 200, STANDING)
    assert now["status"] == "playing" and now["revision"] > waiting["revision"]
    assert {*POSITION, "winners"} <= now["position"].keys()
    assert now["position"]["players"][0].keys() >= PLAYER
    while (seat := now["position"]["seat"]) == 0:
        step = {"step": now["position"]["legal"][0], "revision": now["revision"]}
        now = answered(client.post(f"{table}/steps", json=step, headers=key), 200, STANDING)
    assert seat == 1
    step = {"step": "stay", "revision": now["revision"]}
    answered(client.post(f"{table}/steps", json=step, headers=bearer(guest["key"])), 200, STANDING)

    record = answered(client.get(f"{table}/record"), 200, RECORD)
    assert RULES.items() <= record["rules"].items()
    seated = [(seat["name"], seat["culture"]) for seat in record["seats"]]
    assert seated == [("小玉", "beinan"), ("Ben", "dahu")]
    assert answered(client.post(f"{table}/end", headers=key), 200, STANDING)["status"] == "ended"
    assert refused(client.post(f"/api/invitations/{code}", json={})) == 404
    assert client.delete(table, headers=key).status_code == 204
    assert refused(client.get(table)) == 404


@pytest.mark.parametrize("player", ["local", "easy", "normal", "expert"])
def test_a_table_needs_only_its_players(client, player):
    made = client.post("/api/tables", json={"seats": [{"player": "local"}, {"player": player}]})
    table = f"/api/tables/{answered(made, 201, {'id', 'key'})['id']}"
    assert client.get(table).json()["status"] == "playing"


def test_a_guest_needs_only_the_code(client):
    table, key = table_of(client, "local", "remote")
    code = client.get(f"{table}/invitation", headers=key).json()["code"]
    assert answered(client.post(f"/api/invitations/{code}", json={}), 200, {"key"})["seat"] == 1


@pytest.mark.parametrize(("empty", "players"), [("remove", 2), ("easy", 3), ("expert", 3)])
def test_empty_seats_go_or_get_a_bot(client, empty, players):
    table, key = table_of(client, "local", "local", "remote")
    started = client.post(f"{table}/start", json={"empty_seats": empty}, headers=key)
    assert len(answered(started, 200, STANDING)["position"]["players"]) == players


def test_bots_play_a_game_until_it_is_over(client):
    table, _key = table_of(client, "easy", "normal")
    wait_for(lambda: client.get(table).json()["status"] == "over")
    assert client.get(table).json()["position"]["winners"]


def test_each_refusal_keeps_its_status(client):
    table, key = table_of(client, "local", "local")
    steps = f"{table}/steps"
    assert refused(client.get(table, headers={"Host": "other.example"})) == 400
    assert refused(client.post(steps, json=STAY)) == 401
    assert refused(client.post(steps, json=STAY, headers=bearer("wrong"))) == 403
    assert refused(client.get(table, headers={"Origin": "https://other.example"})) == 403
    assert refused(client.post(steps, json=STAY | {"step": "x" * 70_000}, headers=key)) == 413
    for body in ({}, STAY | {"step": "skip"}, STAY | {"step": "roll 1"}):
        assert refused(client.post(steps, json=body, headers=key)) == 422
    unknown_rule = {"rules": {"new": True}, "seats": [{"player": "local"}] * 2}
    assert refused(client.post("/api/tables", json=unknown_rule)) == 422
    assert client.post(steps, json=STAY, headers=key).status_code == 200
    assert refused(client.post(steps, json=STAY, headers=key)) == 409


def test_links_to_a_table_and_to_its_invitation_open(app, client):
    table, key = table_of(client, "local", "remote")
    code = client.get(f"{table}/invitation", headers=key).json()["code"]
    for link in (table.replace("/api/tables/", "/t/"), f"/j/{code}?openExternalBrowser=1"):
        page = app.client().get(link)
        assert page.status_code == 200 and page.headers["content-type"].startswith("text/html")
    assert app.client().get("/t/nothing").status_code == 404


def test_cookies_keep_their_names(host_client):
    host_client.get("/?lang=zh-TW")
    assert host_client.cookies["device"] and host_client.cookies["language"] == "zh-TW"
    assert any(re.fullmatch("host-[0-9a-f]{8}", name) for name in host_client.cookies)


def test_the_language_cookie_is_read(app):
    pages = [app.client(cookies={"language": name}).get("/").text for name in ("zh-TW", "en")]
    assert [re.search('<html[^>]* lang="(..)', page)[1] for page in pages] == ["zh", "en"]


def test_the_album_keeps_its_address(client):
    assert 'data-sticker="well"' in client.get("/album").text
