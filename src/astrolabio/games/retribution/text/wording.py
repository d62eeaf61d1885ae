"""The wording that takes more than an event's own fields: lists, fractions and the content's figures."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from msgspec.structs import asdict

from astrolabio.engine import Event, Namer, Text, Voice
from astrolabio.engine.codec import tag_of
from astrolabio.games.retribution import events
from astrolabio.games.retribution.content.cards import IncidentCard
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.corrections import Part
from astrolabio.games.retribution.events import IncidentBegan, Tally, Twisted
from astrolabio.games.retribution.state import Board, Incident
from astrolabio.games.retribution.terms import (
    SABOTAGE,
    WHOLE_VOTE,
    WORK,
    Destination,
    IncidentKind,
    Plan,
    Side,
    Stance,
    TrialKind,
)
from astrolabio.games.retribution.text import terms
from astrolabio.games.retribution.text.terms import sentences

_GLYPHS = {"1/4": "¼", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "3/4": "¾"}


def vote_value(twelfths: int) -> str:
    whole, rest = divmod(abs(twelfths), WHOLE_VOTE)
    if not rest:
        return str(whole)
    part = str(Fraction(rest, WHOLE_VOTE))
    return f"{whole or ''}{_GLYPHS.get(part) or f' {part}'}".strip()


def namers(catalog: Catalog, board: Board | None, voice: Voice) -> Mapping[str, Namer]:
    def tally(count: Tally) -> str:
        return voice.say("line.tally", heads=len(count.voters), **asdict(count))

    def line(kind: str) -> Namer:
        return lambda struct: voice.say(f"line.{kind}", **asdict(struct))

    def named(cards: Mapping[str, Any]) -> Namer:
        """A refused move may name something that does not exist."""
        return lambda id_: cards[id_].name.in_(voice.language) if id_ in cards else id_

    def destination(id_: Destination) -> str:
        if id_ not in catalog.missions:
            return voice.say("destination.deep_space") if id_ in catalog.destinations else id_
        planet, name = catalog.missions[id_].planet.in_(voice.language), voice.name("mission", id_)
        return f"{planet} ({name})" if planet.strip() else name

    def stance(id_: Stance | Text) -> str:
        today = [catalog.incidents[board.incident.kind]] if board and board.incident else []
        if id_ in (WORK, SABOTAGE):
            return voice.say(f"stance.{id_}")
        return row(id_, (one for card in (*today, *catalog.incidents.values()) for one in card.choices))

    def plan(id_: Plan | Text) -> str:
        today = [catalog.missions[board.mission]] if board and board.mission else []
        return row(id_, (one for card in (*today, *catalog.missions.values()) for one in card.plans))

    def row(id_: str | Text, rows: Iterable[Any]) -> str:
        """Two cards may have a row of one id. Today's comes first, and `facts_of` names an event's own."""
        name = id_ if isinstance(id_, Text) else next((one.name for one in rows if one.id == id_), Text(id_))
        return name.in_(voice.language)

    def matter(key: str) -> str:
        topic, phase, day, *seat = key.split("-")
        phrase = f"matter.power.{phase}" if seat else f"matter.{topic}"
        return voice.say(phrase, day=day, seat=int(seat[0]) if seat else None)

    role = named(catalog.roles)

    def any_incident(kind: IncidentKind | None) -> str:
        return voice.name("incident", kind) if kind else voice.say("line.no_incident")

    def part(chosen: Part) -> str:
        facts = [
            chosen.role and role(chosen.role),
            chosen.nature and voice.say(f"field.nature.{chosen.nature}"),
            chosen.card and voice.say("field.card"),
        ]
        return f"{voice.name('seat', chosen.seat)} ({'; '.join(fact for fact in facts if fact) or '—'})"

    lines = {kind: line(kind) for kind in ("real_vote", "forecast", "guess")}
    return {
        "any_incident": any_incident,
        "role": role,
        "incident": named(catalog.incidents),
        "mission": named(catalog.missions),
        "destination": destination,
        "stance": stance,
        "plan": plan,
        "matter": matter,
        "vote": vote_value,
        "tally": tally,
        "part": part,
        **lines,
    }


def incident_terms(voice: Voice, card: IncidentCard, incident: Incident | IncidentBegan) -> str:
    """Its full terms today."""
    rules, today = terms.incident_rules(voice, card), f"terms_today.{tag_of(card.trial)}"
    return f"{rules} {voice.say(today, **asdict(incident))}" if voice.knows(today) else rules


def incident_text(voice: Voice, card: IncidentCard, day: int) -> str:
    other = card.other_text.in_(voice.language).strip()
    return sentences([other if other and day % 2 else card.text.in_(voice.language)])


def twist_made(voice: Voice, card: IncidentCard, incident: Incident | Twisted, side: Side) -> str:
    rule, today = terms.twist(voice, card, side), f"twist_today.{tag_of(card.trial)}.{side}"
    return f"{rule} {voice.say(today, **asdict(incident))}" if voice.knows(today) else rule


def facts_of(event: Event, catalog: Catalog) -> dict[str, Any]:
    """Its fields, with a choice or a plan as its own card names it."""
    facts = asdict(event)
    match event:
        case events.Acted(_, stance, str(kind)) | events.Declared(_, stance, str(kind)):
            facts["stance"] = choice.name if (choice := catalog.incidents[kind].choice(stance)) else stance
        case events.PlanChosen(_, id_, str(mission)):
            facts["plan"] = plan.name if (plan := catalog.missions[mission].plan(id_)) else id_
    return facts


def narrate(event: Event, catalog: Catalog, voice: Voice) -> str:
    if isinstance(event, events.Declared) and (declaration := _declaration(event, catalog, voice)):
        return sentences([f"{voice.name('seat', event.seat)} {declaration}"])
    sentence = voice.say(event.phrase, **facts_of(event, catalog))
    more = list(_more_of(event, catalog, voice))
    return sentences([sentence, *more]) if more else sentence


def _declaration(event: events.Declared, catalog: Catalog, voice: Voice) -> str:
    cards = [catalog.incidents[event.kind]] if event.kind else catalog.incidents.values()
    choice = next(filter(None, (card.choice(event.stance) for card in cards)), None)
    return choice.declaration.in_(voice.language).strip() if choice else ""


def _more_of(event: Event, catalog: Catalog, voice: Voice) -> Iterator[str]:
    """What its card adds to an event's phrase."""
    match event:
        case IncidentBegan(kind, day):
            yield incident_text(voice, catalog.incidents[kind], day)
            yield incident_terms(voice, catalog.incidents[kind], event)
        case Twisted(kind, side):
            yield twist_made(voice, catalog.incidents[kind], event, side)
        case events.IncidentEnded(kind):
            yield from _ending(event, catalog.incidents[kind], voice)
        case events.MissionBegan(mission):
            yield catalog.missions[mission].text.in_(voice.language)
            yield voice.say("terms.mission.who_goes")
        case events.MissionEnded(mission, success):
            card = catalog.missions[mission]
            yield (card.success_text if success else card.failure_text).in_(voice.language)


def _ending(event: events.IncidentEnded, card: IncidentCard, voice: Voice) -> Iterator[str]:
    text = (card.success_text if event.success else card.failure_text).in_(voice.language)
    is_certain = tag_of(card.trial) == TrialKind.SURE
    yield (
        text
        if text.strip() or is_certain
        else voice.say(f"result.{'success' if event.success else 'failure'}")
    )
    if event.roll is not None:
        yield voice.say("result.roll", **asdict(event))
    elif event.points is not None:
        yield voice.say("result.points" if event.needed is None else "result.contest", **asdict(event))
    elif event.room:
        yield voice.say("result.room", room=event.room)
