import pytest
from django.db import connection
from django.test import Client

from astrolabio.engine.registry import game_ids, load_game
from astrolabio.tables.models import Table
from astrolabio.tables.people import accounts, departures, tokens
from tests.tables.helpers import run_bots

GUESS = {"type": "guess", "target": 1, "digit": 1}


class Caller:
    def __init__(self, name):
        self.person = accounts.register(name, None)
        token = tokens.issue(self.person, "")
        headers = {"Authorization": f"Bearer {token}", "Accept-Language": "en"}
        self.client = Client(enforce_csrf_checks=True, raise_request_exception=False, headers=headers)

    def get(self, path):
        return self.client.get(f"/api/v1{path}")

    def post(self, path, data=""):
        return self.client.post(f"/api/v1{path}", data, "application/json")

    def open(self, **wanted):
        return "/tables/" + self.post("/tables", {"game": "vaults", "players": 2} | wanted).json()["id"]


@pytest.fixture
def ana(site_db):
    return Caller("Ana")


@pytest.fixture
def bea(site_db):
    return Caller("Bea")


@pytest.fixture
def table(ana, bea):
    path = ana.open()
    assert bea.post(f"{path}/join").json() == {"seat": 1}
    return path


@pytest.mark.parametrize("game", game_ids())
def test_every_game_is_played_through_the_contracts_routes(ana, game):
    seats = load_game(game).min_players
    opened = ana.post("/tables", {"game": game, "players": seats, "bots": seats - 1})
    path, sent = f"/tables/{opened.json()['id']}", []
    for key in "abcde":
        run_bots(Table.objects.get())
        seen = ana.get(path).json()
        if seen["my_turn"]:
            assert (opened.status_code, seen["seat"], seen["outcome"]) == (201, 0, None)
            sent.append({"move": ana.get(f"{path}/hint").json()["move"], "key": key})
            assert ana.post(f"{path}/moves", sent[-1] | {"prompt": seen["prompt"]}).status_code == 200
    assert ana.get(f"{path}/moves").json() == {"moves": sent}
    assert sent


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"move": GUESS | {"digit": 9}, "key": "k"}, 409, "no_such_digit"),
        ({"move": GUESS, "key": "k", "prompt": "round-0"}, 409, "stale"),
        ({"move": {"type": "fly"}, "key": "k"}, 422, "not_a_move"),
        ({"move": GUESS, "key": "\0"}, 422, "bad_key"),
        ({"move": GUESS}, 422, "malformed"),
        ("{", 422, "malformed"),
    ],
)
def test_a_move_that_is_not_taken_says_why(ana, table, body, status, code):
    answer = ana.post(f"{table}/moves", body)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert ana.get(f"{table}/moves").json() == {"moves": []}


def test_a_repeat_gets_the_first_answer(ana, table):
    answers = [ana.post(f"{table}/moves", {"move": GUESS, "key": "k"}) for _ in range(2)]
    assert [(answer.status_code, answer.json()) for answer in answers] == [(200, {"key": "k"})] * 2
    assert [event["text"] for event in ana.get(f"{table}/events?skip=1").json()["events"]] == [
        "You try 1 on Bea."
    ]


def test_hints_can_be_switched_off(ana):
    assert ana.get(f"{ana.open(bots=1, hints=False)}/hint").status_code == 403


def test_a_private_table_needs_its_invitation(ana, bea):
    opened = ana.post("/tables", {"game": "vaults", "private": True}).json()
    path = f"/tables/{opened['id']}"
    assert [bea.get(path).status_code, bea.post(f"{path}/join").status_code] == [404, 404]
    assert bea.post(f"{path}/join", {"invitation": opened["invitation"], "seat": 2}).json() == {"seat": 2}


def test_chat_reaches_its_readers_alone(ana, bea, table):
    ana.post(f"{table}/messages", {"text": "hola", "key": "1"})
    ana.post(f"{table}/messages", {"text": "secreto", "key": "2", "channel": "side:0"})
    assert [channel["id"] for channel in bea.get(f"{table}/channels").json()] == ["thread", "side:1"]
    assert [(m["author"], m["text"]) for m in bea.get(f"{table}/messages").json()["messages"][1:]] == [
        ("Ana", "hola")
    ]
    assert [caller.get(f"{table}/messages?channel=side:0").status_code for caller in (ana, bea)] == [200, 404]


def test_a_revoked_token_or_a_banned_holder_gets_nothing(ana, bea):
    tokens.revoke(ana.person, ana.person.tokens.get().pk)
    departures.set_banned(bea.person, True)
    assert [caller.get("/games").status_code for caller in (ana, bea)] == [401, 401]


def test_the_openapi_page_loads_nothing_from_elsewhere(site_db):
    page = Client().get("/api/v1/docs").text
    assert "/static/ninja/" in page
    assert "https://" not in page


@pytest.mark.skipif(connection.vendor != "sqlite", reason="fills a SQLite file")
@pytest.mark.django_db(transaction=True)
def test_a_full_disk_gives_a_clear_error_and_no_half_move(vaults):
    ana = Caller("Ana")
    path = ana.open(bots=1)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
        answers = []
        while not answers or answers[-1].status_code == 200:
            answers.append(ana.post(f"{path}/moves", {"move": GUESS, "key": f"{len(answers):0100}"}))
        cursor.execute("PRAGMA max_page_count = 1000000")
    assert (answers[-1].status_code, answers[-1].json()["code"]) == (503, "database")
    table = Table.objects.get()
    assert table.step_count == table.steps.count() == table.seats.first().own_moves == len(answers) - 1
    assert table.paused_at is None
