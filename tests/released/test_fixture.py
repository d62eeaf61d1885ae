"""The fixtures are as full as they should be, and the comparison notices what it should."""

import json
import lzma
import sqlite3
from contextlib import closing

import msgspec
import pytest

from astrolabio import Match
from tests.released.comparing import differences
from tests.released.releases import each, each_release


@each_release
def test_the_backup_holds_every_kind_of_move_correction_and_step(release, tmp_path):
    (backup := tmp_path / "backup").write_bytes(lzma.decompress((release.folder / "site.xz").read_bytes()))
    query = "SELECT game, data FROM tables_storedstep JOIN tables_table ON table_id = tables_table.id"
    with closing(sqlite3.connect(backup)) as database:
        stored = [(game, json.loads(data)) for game, data in database.execute(query)]
    for game, kinds in release.known["kinds"].items():
        steps = [step for owner, step in stored if owner == game]
        for one in ("move", "correction"):
            assert {step[one]["type"] for step in steps if one in step} == set(kinds[f"{one}s"]), game
        assert {step["type"] for step in steps} >= {"expiry", "resignation", "note"}, game
        assert {step["keep_dice"] for step in steps if step["type"] == "rewind"} == {True, False}, game


@each("game", lambda release: release.known["kinds"])
def test_every_kind_of_event_was_told_to_somebody_whose_story_is_compared(release, game):
    tables = [release.seen["tables"][name] for name, table in release.tables.items() if table["game"] == game]
    looks = [look for table in tables for look in table["viewers"].values()]
    told = {one["event"]["type"] for look in looks for one in look["events"]}
    assert told == set(release.known["kinds"][game]["events"])


@each_release
def test_every_kind_of_happening_happened(release):
    happened = {tag for table in release.seen["tables"].values() for tag in table["happenings"]}
    assert happened == set(release.known["happenings"])


@each("game", lambda release: release.known["kinds"])
def test_games_run_and_have_finished_at_the_smallest_and_the_largest_size(release, game):
    rules, tables = Match.new(game).game, [t for t in release.tables.values() if t["game"] == game]
    for size in (rules.min_players, rules.max_players):
        assert {table["status"] for table in tables if len(table["players"]) == size} >= {
            "playing",
            "finished",
        }


class Purse(msgspec.Struct, omit_defaults=True):
    money: int = 0
    debts: dict[str, int] = {}


class Sheet(msgspec.Struct):
    purses: list[Purse | None]


@pytest.mark.parametrize(
    ("then", "now", "found"),
    [
        ({"money": 3}, {"money": 3, "gained": 1}, []),
        ({}, {"money": 0}, []),
        ({"money": 3}, {"money": 0}, ["sheet.purses[0].money: was 3, is 0"]),
        ({"money": 3}, {"coins": 3}, ["sheet.purses[0].money: was 3, is gone"]),
        ({}, {"money": 3}, ["sheet.purses[0].money: was 0, is 3"]),
        ({"debts": {"a": 1}}, {"debts": {"a": 1, "b": 2}}, ["sheet.purses[0].debts.b: was not there, is 2"]),
    ],
)
def test_a_field_may_be_gained_and_neither_lost_nor_changed(then, now, found):
    (shape,), definitions = msgspec.json.schema_components([Sheet])
    assert list(differences({"purses": [then]}, {"purses": [now]}, "sheet", shape, definitions)) == found
