"""A small game in three releases: what the first one stored and recorded is read by the later ones."""

import json
from enum import StrEnum

import msgspec
import pytest
from msgspec import Struct

from astrolabio import Match, Refusal
from astrolabio.engine import Erratum, Event, Game, Move, Outcome, Preset, Prompt, ranks_by
from astrolabio.engine.formats.schema import as_json, current_schema, differences, schema_of
from astrolabio.engine.formats.stored import UnreadableData, read_stored
from astrolabio.engine.records.record import Record
from astrolabio.engine.records.verify import Verdict, verify

WORDS = """
erratum.no_doubles = { es = "El 3 ya no vale doble.", en = "A 3 no longer counts double." }
erratum.no_zeros = { es = "El 0 se rechaza.", en = "A 0 is refused." }
refusal.zero = { es = "Nada de ceros.", en = "No zeros." }
"""


class Add(Move, frozen=True):
    amount: int


class Purse(Struct):
    money: int = 0


class State(Struct):
    purses: list[Purse]


class Added(Event, frozen=True):
    total: int


class Options(Struct, frozen=True):
    pass


class First(Game):
    id, name, min_players, max_players = "adding", "Adding", 1, 1
    state_type, view_type, move_type, event_type, options_type = State, State, Add, Added, Options
    refusals = StrEnum("Why", "zero")
    presets = (Preset("usual", 1),)

    def setup(self, seats, options, dice, log):
        return State([Purse()])

    def prompt(self, state):
        return Prompt("turn", 1, must=(0,))

    def apply(self, state, seat, move, dice, log):
        state.purses[0].money += self.worth(move.amount)
        self.report(state.purses[0].money, log)

    def worth(self, amount):
        return 6 if amount == 3 else amount

    def report(self, total, log):
        log.announce(Added(total))

    def view(self, state, viewer):
        return state

    def outcome(self, state):
        return None

    choices = expire = redeal = heuristic = None


class AddedWithWhy(Event, frozen=True, tag="added"):
    total: int
    why: str = ""


class Cheered(Event, frozen=True):
    pass


class Grown(First):
    """An event has gained a field, and there is a new kind of event."""

    data_format = 2
    event_type = AddedWithWhy | Cheered

    def report(self, total, log):
        log.announce(AddedWithWhy(total, "a move"))
        log.announce(Cheered())


class Mended(Grown):
    rules_version = 2
    errata = (
        Erratum("no_doubles", 2, lambda replayed: replayed.move == Add(3)),
        Erratum("no_zeros", 2, lambda replayed: replayed.refusal is not None),
    )

    def worth(self, amount):
        if amount == 0:
            raise Refusal("zero")
        return amount


@pytest.fixture(autouse=True, scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adding")
    (folder / "words").mkdir()
    (folder / "words" / "adding.toml").write_text(WORDS)
    (folder / "formats").mkdir()
    for rules in (First, Grown):
        (folder / "formats" / f"{rules.data_format}.json").write_text(as_json(current_schema(rules)))
    First.folder = classmethod(lambda cls: folder)


def game(rules):
    return rules(rules.load_content(None))


def record_of(rules, *amounts, **changes):
    match = Match.new(game(rules), seed=1)
    for amount in amounts:
        match.play(0, Add(amount))
    return msgspec.convert(json.loads(msgspec.json.encode(match.record())) | changes, Record)


def test_a_record_says_its_formats():
    record = record_of(Mended)
    assert (record.format, record.data_format, record.rules) == (2, 2, 2)


def test_a_record_verifies_after_an_event_has_gained_a_field_and_a_new_event_has_come():
    assert verify(game(Grown), record_of(First, 1, 3, 2)).verdict is Verdict.OK


def test_a_field_is_in_the_digest_of_a_record_whose_format_has_it():
    class Reworded(Grown):
        def report(self, total, log):
            log.announce(AddedWithWhy(total, "something else"))
            log.announce(Cheered())

    assert verify(game(Reworded), record_of(Grown, 1)).verdict is Verdict.MISMATCH


def test_an_old_record_that_meets_no_erratum_verifies():
    assert verify(game(Mended), record_of(First, 1, 2)).verdict is Verdict.OK


@pytest.mark.parametrize(
    ("amounts", "step", "erratum", "sentence"),
    [((1, 3, 0), 2, "no_doubles", "A 3 no longer"), ((1, 2, 0, 3), 3, "no_zeros", "A 0 is refused")],
)
def test_an_old_record_stops_at_the_first_corrected_rule_and_names_it(amounts, step, erratum, sentence):
    result = verify(game(Mended), record_of(First, *amounts))
    assert (result.verdict, result.step, result.erratum) == (Verdict.MISMATCH, step, erratum)
    assert f"Step {step} " in result.detail
    assert sentence in result.detail


def test_a_game_that_began_before_an_erratum_and_reached_the_rule_after_it_verifies():
    class BegunEarlier(Mended):
        rules_version = 1

    assert verify(game(Mended), record_of(BegunEarlier, 3)).verdict is Verdict.OK


def test_an_erratum_excuses_no_record_that_was_played_under_it():
    result = verify(game(Mended), record_of(Mended, 3, digest="0"))
    assert (result.verdict, result.erratum) == (Verdict.MISMATCH, None)


@pytest.mark.parametrize("data_format", [1, 2])
def test_a_stored_field_that_is_not_known_is_an_error_that_names_it(data_format):
    with pytest.raises(UnreadableData, match=r"state of adding.*unknown field `cash` - at `\$.purses\[1\]`"):
        read_stored(game(Grown), "state", '{"purses":[{"money":1},{"cash":7}]}', data_format)


def test_stored_data_need_not_be_spelt_as_we_write_it():
    assert read_stored(game(First), "state", '{"purses": [{}]}', 1) == State([Purse(0)])


def test_data_of_a_later_format_is_refused():
    with pytest.raises(UnreadableData, match="later release"):
        read_stored(game(First), "state", '{"purses":[]}', 2)


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ([("money", int, 0)], set()),
        ([("cash", int, 0)], {("state[].money", "lost"), ("state[].cash", "gained")}),
        ([("money", int, 5)], {("state[].money (its default)", "changed")}),
        (
            [("money", int)],
            {("state[].money (its default)", "changed"), ("state[].money (now required)", "changed")},
        ),
        (
            [("money", float, 0)],
            {("state[].money as integer", "lost"), ("state[].money as number", "gained")},
        ),
        ([("money", int | None, 0)], {("state[].money as null", "gained")}),
    ],
)
def test_schemas_differ_in_what_is_stored_and_not_in_the_names_of_classes(fields, found):
    changed = schema_of({"state": list[msgspec.defstruct("Renamed", fields)]})
    assert set(differences(schema_of({"state": list[Purse]}), changed, "state")) == found


def test_ranks_count_the_seats_that_did_better():
    assert ranks_by([7, 9, 7, 2]) == (2, 1, 2, 4)
    assert [Outcome((0, 2), "points").rank_of(seat) for seat in range(4)] == [1, 3, 1, 3]
