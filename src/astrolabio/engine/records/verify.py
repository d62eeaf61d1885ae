"""Checking a record: its steps are played again, and must give the same digest."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct

from astrolabio.engine.codec import clone
from astrolabio.engine.dice import seed_hash
from astrolabio.engine.formats.stored import UnreadableData, up_to_date, upgraded
from astrolabio.engine.game import AnyGame
from astrolabio.engine.records.errata import Erratum, Replayed
from astrolabio.engine.records.journal import Journal
from astrolabio.engine.records.record import RECORD_FORMAT, Corrected, Expired, Played, Record, Resigned
from astrolabio.engine.refusal import Refusal
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.engine.words import plain_voice


class NotARecord(ValueError):
    pass


class NotAHash(ValueError):
    pass


class Verdict(StrEnum):
    OK = "ok"
    MISMATCH = "mismatch"
    # It cannot be checked here: its game is not installed, or it is from a later release.
    OTHER_RULES = "other rules"


class Verification(Struct, frozen=True):
    verdict: Verdict
    detail: str
    # Where the check stopped, counting the record's steps from 1, and the erratum that stopped it.
    step: int | None = None
    erratum: str | None = None
    # What went wrong, in a programmer's English, where `detail` has no sentence for it.
    cause: str = ""


class _Versioned(Struct):
    format: int


def read_hash(typed: str) -> str:
    """The SHA-256 hash in some text, which may be the whole post that it was copied from. Empty for none."""
    found = set(re.findall(r"\b[0-9a-f]{64}\b", typed[:1_000].lower()))
    if typed.strip() and len(found) != 1:
        raise NotAHash("a seed's hash is 64 characters, from 0 to 9 and from a to f")
    return "".join(found)


def verify_json(data: bytes, language: str = "en", published_hash: str = "") -> Verification:
    """`published_hash` is the seed's hash as somebody copied it before play."""
    voice = plain_voice(language)
    try:
        # Notepad and PowerShell add a BOM or write UTF-16.
        text = data.decode(json.detect_encoding(data))
        if msgspec.json.decode(text, type=_Versioned).format > RECORD_FORMAT:
            return Verification(Verdict.OTHER_RULES, voice.say("verify.later_release"))
        record = msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise NotARecord(str(error)) from error
    if record.game not in game_ids():
        return Verification(Verdict.OTHER_RULES, voice.say("verify.not_installed", game=record.game))
    return verify(load_game(record.game), record, language, published_hash)


def verify(game: AnyGame, record: Record, language: str = "en", published_hash: str = "") -> Verification:
    voice = game.voice(language)
    if {published_hash, record.seed_hash} - {"", seed_hash(record.seed)}:
        return Verification(Verdict.MISMATCH, voice.say("verify.other_seed"))
    if record.rules > game.rules_version or record.data_format > game.data_format:
        return Verification(Verdict.OTHER_RULES, voice.say("verify.later_release"))
    journal = None
    try:
        journal = _opening(game, record)
        for step in record.moves:
            journal.take(up_to_date(journal.game, step, record.data_format))
        if journal.digest_of(record) == record.digest:
            ending = "verify.ok.running" if journal.runner.outcome is None else "verify.ok.over"
            sentences = [ending, *(["verify.same_seed"] if published_hash else [])]
            return Verification(
                Verdict.OK, " ".join(voice.say(s, steps=len(record.moves)) for s in sentences)
            )
        failure = Verification(Verdict.MISMATCH, voice.say("verify.other_digest"))
    except Exception as error:
        # Altered content or positions can break the rules in any way at all.
        cause = str(error) if isinstance(error, Refusal | UnreadableData) else repr(error)
        if journal is None:
            return Verification(Verdict.MISMATCH, voice.say("verify.no_opening"), cause=cause)
        number = journal.step_count + 1
        failure = Verification(
            Verdict.MISMATCH, voice.say("verify.refused", step=number), number, cause=cause
        )
    if found := _first_erratum(game, record):
        number, erratum = found
        detail = voice.say("verify.erratum", step=number, rule=voice.say(f"erratum.{erratum.id}"))
        return Verification(Verdict.MISMATCH, detail, number, erratum.id)
    return failure


def replay(game: AnyGame, record: Record) -> Journal:
    """Under that game's rules, with the record's own content."""
    journal = _opening(game, record)
    for step in record.moves:
        journal.take(up_to_date(journal.game, step, record.data_format))
    return journal


def _opening(game: AnyGame, record: Record) -> Journal:
    content = upgraded(game, "content", record.content, record.data_format)
    return Journal.opening_of(type(game)(content), record)


def _first_erratum(game: AnyGame, record: Record) -> tuple[int, Erratum[Any]] | None:
    """The first step that the record's own rules played otherwise, and why.

    It is looked for only in a record that has failed. A game that began before an erratum may well have
    reached that rule after it, and then it verifies.
    """
    errata = [erratum for erratum in game.errata if erratum.since > record.rules]
    # The record has failed already, and whatever breaks the rules outright is no erratum.
    with suppress(Exception):
        for number, replayed in _replayed_steps(game, record) if errata else ():
            for erratum in errata:
                if erratum.changes(replayed):
                    return number, erratum
    return None


def _replayed_steps(game: AnyGame, record: Record) -> Iterator[tuple[int, Replayed[Any]]]:
    """Each step that the rules take part in, with its number, as far as the first that they refuse."""
    journal = _opening(game, record)
    for number, stored in enumerate(record.moves, 1):
        step = up_to_date(journal.game, stored, record.data_format)
        before, entries, refusal = clone(journal.runner.state), [], None
        try:
            entries = journal.take(step)
        except Refusal as error:
            refusal = error
        if isinstance(step, Played | Expired | Resigned | Corrected):
            after, events = journal.runner.state, tuple(entry.event for entry in entries)
            yield number, Replayed(journal.game.content, before, step, after, events, refusal)
        if refusal:
            return
