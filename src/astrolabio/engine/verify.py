"""Checking a record against the installed rules."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from astrolabio.engine.codec import typed
from astrolabio.engine.game import AnyGame
from astrolabio.engine.match import Match
from astrolabio.engine.record import RECORD_FORMAT, Record
from astrolabio.engine.refusal import Refusal
from astrolabio.engine.registry import game_class, game_ids


class NotARecord(ValueError):
    pass


class Verdict(StrEnum):
    OK = "ok"
    MISMATCH = "mismatch"
    OTHER_RULES = "other rules"


class Verification(Struct, frozen=True):
    verdict: Verdict
    detail: str


class _Versioned(Struct):
    format: int


def verify_json(data: bytes) -> Verification:
    try:
        written_as = msgspec.json.decode(data, type=_Versioned).format
        if written_as > RECORD_FORMAT:
            return Verification(Verdict.OTHER_RULES, f"format {written_as} is from a later Astrolabio")
        return verify(msgspec.json.decode(data, type=Record))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise NotARecord(str(error)) from error


def verify(record: Record) -> Verification:
    if record.game not in game_ids():
        return Verification(Verdict.OTHER_RULES, f"the game {record.game!r} is not installed")
    return verify_under(game_class(record.game), record)


def verify_under(rules: type[AnyGame], record: Record) -> Verification:
    if record.rules != rules.rules_version:
        detail = f"played under version {record.rules} of the rules; {rules.rules_version} is installed"
        return Verification(Verdict.OTHER_RULES, detail)
    try:
        match = replay(rules, record)
    except (Refusal, msgspec.ValidationError) as error:
        return Verification(Verdict.MISMATCH, ": ".join([*getattr(error, "__notes__", ()), str(error)]))
    if match.sealed(record).digest != record.digest:
        return Verification(Verdict.MISMATCH, "the moves are legal, but they do not give the record's digest")
    ending = "the game is not over" if match.outcome is None else f"it ends by {match.outcome.reason}"
    return Verification(Verdict.OK, f"{len(record.moves)} moves replay to the same digest, and {ending}")


def replay(rules: type[AnyGame], record: Record) -> Match:
    game = rules(typed(record.content, rules.content_type))
    match = Match.new(
        game, record.players, record.seed, record.options, position=record.position, dice=record.dice
    )
    for number, step in enumerate(record.moves, 1):
        try:
            match.replay(step)
        except Refusal as refusal:
            refusal.add_note(f"move {number} is refused")
            raise
    return match
