"""What waits for the máster, with the players' replies, for her console and her desk."""

from collections.abc import Iterator

from astrolabio.engine import Voice
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.state import Matter, Reply
from astrolabio.games.retribution.terms import Topic
from astrolabio.games.retribution.text import terms
from astrolabio.games.retribution.view import Truth
from astrolabio.widgets.screen import Awaited


def awaited(catalog: Catalog, truth: Truth, voice: Voice) -> Iterator[Awaited]:
    for matter in (*truth.hidden.docket, *truth.open_matters):
        phase = voice.say("phase.night" if matter.night else "phase.day", number=matter.day)
        seat = matter.seats[0] if matter.seats else None
        title = voice.say(
            f"screen.matter.{matter.topic}", subject=matter.subject, day=matter.day, seat=seat, phase=phase
        )
        is_open = matter in truth.open_matters
        yield Awaited(
            voice.say("screen.matter.open", title=title) if is_open else title,
            terms.sentences(_about(catalog, matter, voice)),
            list(_replies(catalog, matter, voice)),
            given={"matter": matter.key} | ({"result": ""} if matter.topic is Topic.POWER else {}),
            not_yet=_obstacle(matter, truth, voice) if is_open and matter.topic is Topic.POWER else "",
        )


def _obstacle(power: Matter, truth: Truth, voice: Voice) -> str:
    if power.night:
        return voice.say("refusal.wait_for_dawn")
    [seat] = power.seats
    return voice.say("refusal.cannot_pay", seat=seat) if seat in truth.hidden.blocked else ""


def _about(catalog: Catalog, matter: Matter, voice: Voice) -> Iterator[str]:
    if matter.topic is Topic.POWER:
        yield catalog.roles[matter.subject].text.in_(voice.language)
    elif matter.topic is Topic.MISSION:
        mission = catalog.missions[matter.subject]
        yield mission.text.in_(voice.language)
        yield from terms.mission_effects(voice, mission)
        yield voice.say("screen.matter.plan", plan=plan.name) if (plan := mission.plan(matter.plan)) else ""
    else:
        card = catalog.incidents[matter.subject]
        yield card.text.in_(voice.language)
        yield from terms.incident_effects(voice, card)
        if matter.twist:
            yield voice.say("screen.matter.twist", side=matter.twist)


def _replies(catalog: Catalog, matter: Matter, voice: Voice) -> Iterator[str]:
    said = {reply.seat: _said(catalog, matter, reply, voice) for reply in matter.replies}
    yield from (f"{voice.name('seat', seat)}: {words}" for seat, words in said.items() if words)
    if silent := [reply.seat for reply in matter.replies if not reply.text]:
        yield voice.say("screen.matter.silent", seats=silent)


def _said(catalog: Catalog, matter: Matter, reply: Reply, voice: Voice) -> str:
    said = [voice.say("screen.matter.said", text=reply.text)] if reply.text else []
    for stance in filter(None, (reply.declared, reply.stance)):
        choice = catalog.incidents[matter.subject].choice(stance) if matter.topic is Topic.INCIDENT else None
        said.append(voice.name("stance", choice.name if choice else stance))
    if reply.pieces:
        said.append(voice.say("screen.matter.pieces", pieces=reply.pieces))
    return " · ".join(said)
