"""The wording that takes more than an event's own fields: lists, fractions and the content's figures."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import asdict

from astrolabio.engine import Event, Namer, Voice
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.events.public import IncidentBegan, Tally, Twisted
from astrolabio.games.retribution.sheet import Forecast, RealVote
from astrolabio.games.retribution.terms import WHOLE_VOTE, IncidentKind, Item, Room, Side

_GLYPHS = {"1/4": "¼", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "3/4": "¾"}


def vote_value(twelfths: int) -> str:
    whole, rest = divmod(abs(twelfths), WHOLE_VOTE)
    if not rest:
        return str(whole)
    part = str(Fraction(rest, WHOLE_VOTE))
    return f"{whole or ''}{_GLYPHS.get(part) or f' {part}'}".strip()


def namers(voice: Voice) -> Mapping[str, Namer]:
    def tally(line: Tally) -> str:
        return voice.say("line.tally", target=line.target, heads=len(line.voters), voters=line.voters)

    def real_vote(vote: RealVote) -> str:
        return voice.say("line.real_vote", **asdict(vote))

    def forecast(day: Forecast) -> str:
        return voice.say("line.forecast", **asdict(day))

    def any_incident(kind: IncidentKind | None) -> str:
        return voice.name("incident", kind) if kind else voice.say("line.no_incident")

    return {
        "any_incident": any_incident,
        "vote": vote_value,
        "tally": tally,
        "real_vote": real_vote,
        "forecast": forecast,
    }


def incident_terms(
    voice: Voice,
    content: Content,
    kind: IncidentKind,
    side: Side | None = None,
    lots: tuple[Item, ...] = (),
    rooms: tuple[Room, ...] = (),
    patients: tuple[int, ...] = (),
) -> str:
    """An incident's full terms, or with a `side`, the rule that the Afortunado changes for it."""
    figures = asdict(getattr(content.incidents, kind))
    key = f"twist.{kind}.{side}" if side else f"terms.{kind}"
    return voice.say(key, **figures, on_sale=lots, rooms=rooms, patients=patients)


def narrate(event: Event, content: Content, voice: Voice) -> str:
    sentence = voice.say(event.phrase, **asdict(event))
    if isinstance(event, IncidentBegan):
        terms = incident_terms(voice, content, event.kind, None, event.lots, event.rooms, event.patients)
    elif isinstance(event, Twisted):
        terms = incident_terms(voice, content, event.kind, event.side, (), event.rooms, event.patients)
    else:
        return sentence
    return f"{sentence} {terms}"
