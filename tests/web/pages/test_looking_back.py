"""What a table shows of its past: interventions, replays, its own rules, and the proof of its dice."""

import json
import re
from hashlib import sha256

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from msgspec.structs import replace
from typer.testing import CliRunner

from astrolabio import Match
from astrolabio.cli import build_app
from astrolabio.engine import Text
from astrolabio.engine.codec import plain
from astrolabio.engine.game import Sight
from astrolabio.engine.records.verify import verify_json
from astrolabio.tables.console import ending, phases
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.people import tokens
from astrolabio.tables.play import moves
from astrolabio.tables.play.visit import MASTER_CHANNEL
from astrolabio.tables.store import games
from astrolabio.web.pages.play.entered_moves import spelled_out
from astrolabio.web.pages.rendering import site_voice
from tests.tables.helpers import fresh, guests, key, run_bots, say, state, vault_table, visit
from tests.toy.game import Guess
from tests.web.helpers import client_of, text_of


@pytest.fixture
def master(trio):
    return guests("Mar")[0]


def mastered(game, players, master):
    table = open_table(master, game, len(players), role=Role.MASTER)
    for person in players:
        gathering.sit(table.pk, person)
    return fresh(table)


def test_a_masters_private_message_stays_with_its_readers_when_the_game_ends(trio, master):
    table = vault_table(trio, master, role=Role.MASTER)
    say(table, master, "berenjena", MASTER_CHANNEL, to=[0])
    ending.end_game(table.pk, master)
    query = f"?channel={MASTER_CHANNEL}&view_as=master"
    addresses = [
        f"/tables/{table.pk}/{route}{query}" for route in ("", "thread.html", "record.json", "forum/")
    ]
    addresses += [f"/api/v1/tables/{table.pk}/{route}{query}" for route in ("record", "messages", "events")]

    def seen_by(person):
        token = {"Authorization": f"Bearer {tokens.issue(person, '')}"} if person else {}
        return "".join(client_of(person).get(address, headers=token).text for address in addresses)

    assert ["berenjena" in seen_by(person) for person in (trio[0], master, trio[1], None)] == [
        True,
        True,
        False,
        False,
    ]
    assert "ha escrito en privado" in seen_by(None)
    record = client_of(None).get(f"/tables/{table.pk}/record.json")
    assert record.json()["moves"][0]["note"] == {"type": "wrote_privately"}
    assert verify_json(record.content).verdict == "ok"


def test_the_hash_posted_at_the_start_is_checked_against_the_records_seed(trio, master, tmp_path):
    table = mastered("spacefactions", trio[:2], master)
    (post,) = re.findall(r'class="happening">(.*?)<', client_of(None).get(f"/tables/{table.pk}/").text)
    assert sha256(table.seed.encode()).hexdigest() in post
    ending.end_game(table.pk, master)
    record = client_of(None).get(f"/tables/{table.pk}/record.json").content
    (file := tmp_path / "record.json").write_bytes(record)
    codes = [
        CliRunner().invoke(build_app(), ["verify", str(file), "--seed-hash", given]).exit_code
        for given in (post, table.seed_hash.upper(), "0" * 64, "abc")
    ]
    assert codes == [0, 0, 1, 2]
    assert (
        verify_json(json.dumps(json.loads(record) | {"seed_hash": "0" * 64}).encode()).verdict == "mismatch"
    )
    form = {"record": SimpleUploadedFile("record.json", record), "seed_hash": "0" * 64}
    assert "Su semilla no da la huella" in text_of(client_of(None).post("/verify/", form))


@pytest.mark.parametrize("game", ["imperios", "imperium", "spacefactions", "retribution"])
def test_entered_moves_are_worded_by_the_games_own_screen(site_db, game):
    master, *players = guests("Mar", *"ABCDEFGH"[: 8 if game == "retribution" else 2])
    table = mastered(game, players, master)
    for number in range(10):
        seat = table.seats.filter(must_act=True).first().number
        sight = Sight(games.game_of(table), state(table), seat, 1, number)
        moves.submit(table.pk, master, sight.game.heuristic(sight), key(), seat=seat)
    page = client_of(master).get(f"/tables/{table.pk}/console/").text
    lines = re.findall(r"El máster anota por \w: (.*?)</li>", page)
    assert len(lines) == 10
    assert [line for line in lines if re.search(r"[{_]|^[a-z ]+( \(.*)?$", line)] == []


def test_a_move_that_its_game_does_not_word_is_spelled_out():
    assert spelled_out(Guess(1, 4), site_voice()) == "guess (target: 1; digit: 4)"


@pytest.mark.parametrize(("game", "first"), [("imperios", "orders-1"), ("spacefactions", "turn-1")])
def test_a_replay_starts_when_there_is_a_board_to_see(trio, master, game, first):
    table = mastered(game, trio[:2], master)
    phases.close_phase(table.pk, master, table.prompt_id)
    run_bots(table)
    ending.end_game(table.pk, master)
    assert set(re.findall(r"replay=([\w-]+)", client_of(trio[0]).get(f"/tables/{table.pk}/").text)) == {first}


@pytest.mark.parametrize("stored_by_release_1", [False, True])
def test_my_games_and_replays_count_rounds_where_the_table_does(trio, master, stored_by_release_1):
    table = mastered("spacefactions", trio[:2], master)
    for _ in range(4):
        phases.close_phase(table.pk, master, fresh(table).prompt_id)
        run_bots(table)
    if stored_by_release_1:
        table.snapshots.update(round=None)
    assert (fresh(table).phase_id, visit(table).view.round) == ("turn-4", 2)
    assert re.findall(r"(?:Ronda|Turno) \d", text_of(client_of(trio[0]).get("/mine/"))) == ["Ronda 2"]
    assert "Ronda 2 · Turno 3" in text_of(client_of(trio[0]).get(f"/tables/{table.pk}/?replay=turn-1"))


def test_a_tables_rules_show_the_content_that_it_started_with(trio, master, monkeypatch):
    today = games.offered_game("imperios")
    first, *others = today.content.races
    renamed = replace(today.content, races=(replace(first, name=Text("Los de casa")), *others))
    with monkeypatch.context() as back_then:
        back_then.setattr(games, "offered_game", lambda name: type(today)(renamed))
        table = mastered("imperios", trio[:2], master)
    client = client_of(trio[0])
    links = set(re.findall(r'href="([^"#]*/rules/[^"#]*)', client.get(f"/tables/{table.pk}/").text))
    assert links
    assert all(link.startswith(f"/tables/{table.pk}/rules/") for link in links)
    pages = [client.get(f"{base}/rules/races/").text for base in (f"/tables/{table.pk}", "/games/imperios")]
    assert ["Los de casa" in page for page in pages] == [True, False]


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({"moves": 1}, "Ese archivo no es un registro de Astrolabio."),
        (
            {"moves": [{"type": "resignation", "seat": 9}]},
            "No coincide: el registro se ha alterado. El paso 1 no se puede jugar.",
        ),
    ],
)
def test_the_verdict_on_a_record_is_all_in_the_readers_language(site_db, change, verdict):
    record = json.dumps(plain(Match.new("spacefactions", 2, seed=1).record()) | change).encode()
    page = client_of(None).post("/verify/", {"record": SimpleUploadedFile("record.json", record)})
    assert f"{verdict} Sube el registro" in text_of(page)
