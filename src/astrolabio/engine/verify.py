"""Checking a record against the installed rules."""

import json
from enum import StrEnum

import msgspec
from msgspec import Struct

from astrolabio.engine.codec import typed
from astrolabio.engine.game import AnyGame
from astrolabio.engine.journal import Journal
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
        # Notepad and PowerShell add a BOM or write UTF-16.
        text = data.decode(json.detect_encoding(data))
        written_as = msgspec.json.decode(text, type=_Versioned).format
        if written_as > RECORD_FORMAT:
            return Verification(Verdict.OTHER_RULES, f"format {written_as} is from a later Astrolabio")
        return verify(msgspec.json.decode(text, type=Record))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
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
        journal = replay(rules, record)
    except Exception as error:
        # Altered content or positions can break the rules in any way at all.
        cause = str(error) if isinstance(error, Refusal | msgspec.ValidationError) else repr(error)
        return Verification(Verdict.MISMATCH, ": ".join([*getattr(error, "__notes__", ()), cause]))
    if journal.digest_of(record) != record.digest:
        return Verification(Verdict.MISMATCH, "the moves are legal, but they do not give the record's digest")
    outcome = journal.referee.outcome
    ending = "the game is not over" if outcome is None else f"it ends by {outcome.reason}"
    return Verification(Verdict.OK, f"{len(record.moves)} moves replay to the same digest, and {ending}")


def replay(rules: type[AnyGame], record: Record) -> Journal:
    journal = Journal.opening_of(rules(typed(record.content, rules.content_type)), record)
    for number, step in enumerate(record.moves, 1):
        try:
            journal.take(step)
        except Refusal as refusal:
            refusal.add_note(f"move {number} is refused")
            raise
    return journal
