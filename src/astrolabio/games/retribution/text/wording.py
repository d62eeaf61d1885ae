"""The wording that takes more than an event's own fields: lists, fractions and the content's figures."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import asdict

from astrolabio.engine import Event, Namer, Voice
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.corrections import Part
from astrolabio.games.retribution.events import IncidentBegan, Tally, Twisted
from astrolabio.games.retribution.state import Incident
from astrolabio.games.retribution.terms import WHOLE_VOTE, Destination, IncidentKind, RoleId, Side

_GLYPHS = {"1/4": "¼", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "3/4": "¾"}


def vote_value(twelfths: int) -> str:
    whole, rest = divmod(abs(twelfths), WHOLE_VOTE)
    if not rest:
        return str(whole)
    part = str(Fraction(rest, WHOLE_VOTE))
    return f"{whole or ''}{_GLYPHS.get(part) or f' {part}'}".strip()


def namers(catalog: Catalog, voice: Voice) -> Mapping[str, Namer]:
    def tally(count: Tally) -> str:
        return voice.say("line.tally", heads=len(count.voters), **asdict(count))

    def line(kind: str) -> Namer:
        return lambda struct: voice.say(f"line.{kind}", **asdict(struct))

    def role(id_: RoleId) -> str:
        """A refused move may name a role that does not exist."""
        return catalog.roles[id_].name.in_(voice.language) if id_ in catalog.roles else id_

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
        "vote": vote_value,
        "tally": tally,
        "part": part,
        **lines,
    }


def _figures(content: Content, kind: IncidentKind) -> dict[str, object]:
    return asdict(getattr(content.incidents, kind))


def incident_rules(voice: Voice, content: Content, kind: IncidentKind) -> str:
    """Its terms on any day, before lots or rooms are drawn."""
    ahead = f"terms_ahead.{kind}"
    keys = [ahead, f"terms.{kind}"] if voice.knows(ahead) else [f"terms.{kind}"]
    return " ".join(voice.say(key, **_figures(content, kind)) for key in keys)


def incident_terms(voice: Voice, content: Content, incident: Incident | IncidentBegan) -> str:
    """Its full terms today."""
    rules = voice.say(f"terms.{incident.kind}", **_figures(content, incident.kind))
    today = f"terms_today.{incident.kind}"
    return f"{voice.say(today, **asdict(incident))} {rules}" if voice.knows(today) else rules


def twist_ahead(voice: Voice, content: Content, kind: IncidentKind, side: Side) -> str:
    """The rule that the Afortunado would change."""
    return voice.say(f"twist.{kind}.{side}", **_figures(content, kind))


def twist_made(voice: Voice, content: Content, incident: Incident | Twisted, side: Side) -> str:
    rule, today = twist_ahead(voice, content, incident.kind, side), f"twist_today.{incident.kind}.{side}"
    return f"{rule} {voice.say(today, **asdict(incident))}" if voice.knows(today) else rule


def mission_stakes(voice: Voice, content: Content, mission: Destination) -> str:
    return voice.say(f"stakes.{mission}", **asdict(getattr(content.missions, mission)))


def narrate(event: Event, content: Content, voice: Voice) -> str:
    sentence = voice.say(event.phrase, **asdict(event))
    if isinstance(event, IncidentBegan):
        return f"{sentence} {incident_terms(voice, content, event)}"
    if isinstance(event, Twisted):
        return f"{sentence} {twist_made(voice, content, event, event.side)}"
    return sentence
