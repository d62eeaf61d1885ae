"""Wording what people did to a table: discreetly in the thread, and in full at the end."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec
from msgspec.structs import asdict

from astrolabio.engine import Voice
from astrolabio.engine.codec import tag_of
from astrolabio.engine.formats.stored import upgraded
from astrolabio.tables.models import Person, Table
from astrolabio.tables.play.names import bot_name
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store import happenings
from astrolabio.tables.store.games import game_of
from astrolabio.web.pages.play.entered_moves import describe_entered_moves, spelled_out
from astrolabio.web.pages.play.screen_page import voices_of
from astrolabio.web.pages.rendering import phase_title


@dataclass(frozen=True)
class Intervention:
    at: datetime
    phase: str
    text: str


def announcement(stored: str, table: Table, voice: Voice) -> str:
    happening = _read(stored)
    return voice.say(f"happening.{tag_of(happening)}", **_facts(happening, table, voice))


def interventions(visit: Visit) -> list[Intervention]:
    """None before the end, unless for the máster."""
    if not visit.sees_all:
        return []
    table, voice_at = visit.table, voices_of(visit.looking(visit.reader))
    steps = {step: _read(step.happening) for step in table.steps.exclude(happening="").order_by("number")}
    entered = {step.number: one for step, one in steps.items() if isinstance(one, happenings.MoveEntered)}
    moves = describe_entered_moves(visit, entered, voice_at)
    listed, phases_written_in = [], set()
    for step, happening in steps.items():
        if isinstance(happening, happenings.WrotePrivately):
            if step.phase in phases_written_in:
                continue
            phases_written_in.add(step.phase)
        voice, key = voice_at(step.number), f"happening.{tag_of(happening)}"
        facts = _facts(happening, table, voice) | {"move": moves.get(step.number)}
        if isinstance(happening, happenings.CorrectionMade):
            facts["correction"] = _described(happening.correction, happening.data_format, table, voice)
        text = voice.say(f"{key}.full" if voice.knows(f"{key}.full") else key, **facts)
        listed.append(Intervention(step.at, phase_title(step.phase, voice), text))
    return listed


def _facts(happening: happenings.Happening, table: Table, voice: Voice) -> dict[str, Any]:
    facts = asdict(happening)
    match happening:
        case happenings.WoundBack(phase=phase):
            facts["phase"] = phase_title(phase, voice)
        case happenings.SeatTaken(seat, before, after):
            for side, person in (("before", before), ("after", after)):
                facts[side] = bot_name(seat) if person is None else _name(person, table, voice)
        case happenings.HostCorrected(correction, data_format):
            facts["correction"] = _described(correction, data_format, table, voice)
    if "person" in facts:
        facts["person"] = _name(facts["person"], table, voice)
    return facts


def _described(stored: Any, data_format: int | None, table: Table, voice: Voice) -> str:
    game = game_of(table)
    correction = upgraded(game, "correction", stored, data_format or table.opening_format)
    try:
        return game.describe_correction(correction, voice)
    except LookupError:
        # It names something that a rewind has since taken out of the game.
        return spelled_out(correction, voice)


def _name(person_id: int, table: Table, voice: Voice) -> str:
    """A guest goes by the account that they logged in to, if it took over their place here."""
    person = Person.objects.filter(pk=person_id).select_related("merged_into").first()
    if person is None:
        return voice.say("seat.gone")
    if person.merged_into is None or person.stints.filter(table=table).exists():
        return person.name
    return person.merged_into.name


def _read(stored: str) -> happenings.Happening:
    happening: happenings.Happening = msgspec.json.decode(stored, type=happenings.Happening)
    return happening
