"""A stored type cannot change by accident: each must match the schema that is kept for its format.

To change one, raise the game's `data_format`, teach its `upgrade` to convert the older data, and run

    astrolabio schema GAME > src/astrolabio/games/GAME/formats/NUMBER.json

A format that has not been released yet can simply be written again. The released ones are listed in
`schemas.sha256`, and never change.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from msgspec import to_builtins

import astrolabio.games
from astrolabio.engine import Game
from astrolabio.engine.formats.schema import STORED_KINDS, current_schema, differences, kept_schema, schema_of
from astrolabio.engine.formats.stored import upgraded
from astrolabio.engine.registry import game_class, load_game
from tests.released import site_schema
from tests.released.site_schema import SITE_TYPES

HERE = Path(__file__).parent
GAMES = ["imperios", "imperium", "retribution", "spacefactions"]
# Programs send these or read them, and records hold them.
PUBLIC_KINDS = ("event", "move", "correction", "options")


def changes(old, new, kinds, but=None):
    return [f"{how}: {place}" for kind in kinds for place, how in differences(old, new, kind) if how != but]


def earlier_schemas(rules):
    return [kept_schema(rules, number) for number in range(1, rules.data_format)]


@pytest.mark.parametrize("game", GAMES)
def test_a_games_stored_types_are_those_of_its_format(game):
    rules = game_class(game)
    kept = kept_schema(rules, rules.data_format)
    assert kept is not None, __doc__
    assert changes(kept, current_schema(rules), STORED_KINDS) == [], __doc__


@pytest.mark.parametrize(
    "line", (HERE / "schemas.sha256").read_text().splitlines(), ids=lambda line: line[66:]
)
def test_the_schema_of_a_released_format_never_changes(line):
    digest, name = line.split()
    text = (Path(astrolabio.games.__file__).parent / name).read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest() == digest, __doc__


@pytest.mark.parametrize("game", GAMES)
def test_a_game_whose_older_data_no_longer_fits_has_an_upgrade(game):
    rules = game_class(game)
    for earlier in earlier_schemas(rules):
        misfits = changes(earlier, current_schema(rules), STORED_KINDS, but="gained")
        assert not misfits or rules.upgrade is not Game.upgrade, misfits


@pytest.mark.parametrize("game", GAMES)
def test_events_moves_corrections_and_options_lose_nothing(game):
    rules = game_class(game)
    for earlier in earlier_schemas(rules):
        found = changes(earlier, current_schema(rules), PUBLIC_KINDS, but="gained")
        # A new table may get a better default, since the upgrade writes the old one into old tables.
        assert [change for change in found if not change.startswith("changed: options.")] == []


def test_what_the_site_stores_of_its_own_only_ever_grows():
    """It has no upgrade: anything but a gain needs a migration of the rows, and a new `RECORD_FORMAT`."""
    *earlier, latest = (json.loads(file.read_text()) for file in sorted(HERE.glob("site_formats/*.json")))
    today = schema_of(SITE_TYPES)
    assert changes(latest, today, SITE_TYPES) == [], site_schema.__doc__
    for schema in earlier:
        assert changes(schema, today, SITE_TYPES, but="gained") == []


# For each option that release 1 lacked, the value by which it played.
PLAYED_BY_IN_RELEASE_1 = {
    "imperios": {"advance_lifespan": None, "balanced": False},
    "imperium": {"rival": True, "reveal_at_once": False, "standing_orders": False},
    "retribution": {"engines_wait": True},
    "spacefactions": {
        "forced_launch": True,
        "centre_scores": False,
        "last_faction_scores": False,
        "head_start": False,
    },
}


@pytest.mark.parametrize("game", GAMES)
def test_a_table_of_release_1_keeps_its_rules_whatever_the_options_gained_since(game):
    rules = load_game(game)
    found = differences(kept_schema(type(rules), 1), current_schema(type(rules)), "options")
    gained = {place.removeprefix("options.") for place, how in found if how == "gained"}
    options = to_builtins(upgraded(rules, "options", {}, 1))
    assert {name: options[name] for name in gained if name in options} == PLAYED_BY_IN_RELEASE_1[game]
