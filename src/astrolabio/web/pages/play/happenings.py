"""Wording what people did to a table: discreetly in the thread, and in full at the end."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec
from msgspec.structs import asdict

from astrolabio.engine import Voice
from astrolabio.engine.codec import tag_of
from astrolabio.engine.stored import upgraded
from astrolabio.tables.models import Person, Table
from astrolabio.tables.play.names import bot_name
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store import happenings
from astrolabio.tables.store.games import game_of
from astrolabio.web.pages.rendering import phase_title


@dataclass(frozen=True)
class Intervention:
    at: datetime
    phase: str
    text: str


def announcement(stored: str, table: Table, voice: Voice) -> str:
    happening = _read(stored)
    return voice.say(f"happening.{tag_of(happening)}", **_facts(happening, table, voice, in_full=False))


def interventions(visit: Visit, voice: Voice) -> list[Intervention]:
    """None before the end, unless for the máster."""
    if not visit.sees_all:
        return []
    steps = visit.table.steps.exclude(happening="").order_by("number")
    return [
        Intervention(
            step.at, phase_title(step.phase, voice), _in_full(_read(step.happening), visit.table, voice)
        )
        for step in steps
    ]


def _in_full(happening: happenings.Happening, table: Table, voice: Voice) -> str:
    key = f"happening.{tag_of(happening)}"
    if isinstance(happening, happenings.Narrated) and not happening.seats:
        key += ".public"
    elif voice.knows(f"{key}.full"):
        key += ".full"
    return voice.say(key, **_facts(happening, table, voice, in_full=True))


def _facts(happening: happenings.Happening, table: Table, voice: Voice, in_full: bool) -> dict[str, Any]:
    facts = asdict(happening)
    match happening:
        case happenings.WoundBack(phase=phase):
            facts["phase"] = phase_title(phase, voice)
        case happenings.MoveEntered(move=move, data_format=data_format):
            facts["move"] = _as_data(
                upgraded(game_of(table), "move", move, data_format or table.opening_format)
            )
        case happenings.SeatTaken(seat, before, after):
            for side, person in (("before", before), ("after", after)):
                facts[side] = bot_name(seat) if person is None else _name(person, voice)
        case happenings.HostCorrected(correction, data_format):
            facts["correction"] = _described(correction, data_format, table, voice)
        case happenings.CorrectionMade(correction, data_format) if in_full:
            facts["correction"] = _described(correction, data_format, table, voice)
    if "person" in facts:
        facts["person"] = _name(facts["person"], voice)
    return facts


def _described(stored: Any, data_format: int | None, table: Table, voice: Voice) -> str:
    game = game_of(table)
    correction = upgraded(game, "correction", stored, data_format or table.opening_format)
    try:
        return game.describe_correction(correction, voice)
    except LookupError:
        # It names something that a rewind has since taken out of the game.
        return _as_data(correction)


def _name(person_id: int, voice: Voice) -> str:
    person = Person.objects.filter(pk=person_id).first()
    return person.name if person else voice.say("seat.gone")


def _as_data(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _read(stored: str) -> happenings.Happening:
    happening: happenings.Happening = msgspec.json.decode(stored, type=happenings.Happening)
    return happening
