"""The máster's own account of a turn, which holds every secret."""

from astrolabio.engine import Voice
from astrolabio.forum.document import Block, Bullets, Document, Line, labelled, section
from astrolabio.games.imperios.events import ActionResolved, Negotiated, RaceChosen
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.referee.turn import Reading, Resolution
from astrolabio.games.imperios.referee.wording import Spokesman, voice_for
from astrolabio.games.imperios.text.wording import sentence


def clean_orders(reading: Reading, spokesman: Spokesman) -> dict[str, list[str]]:
    empires = reading.position.state.empires
    return {
        empires[seat].name: [line.clean for line in spokesman.understood(reading, seat) if line.clean]
        for seat in reading.transcript.present
    }


def understanding(reading: Reading, spokesman: Spokesman) -> Document:
    voice = spokesman.voice
    blocks: list[Block] = []
    if reading.transcript.initiative is not None:
        blocks.append(Bullets([voice.say("referee.initiative", order=reading.transcript.initiative)]))
    for name, lines in clean_orders(reading, spokesman).items():
        blocks += section(name, Bullets(lines or [voice.say("phrase.ready")]))
    return Document(voice.say("referee.understood"), blocks)


def results(game: Imperios, resolution: Resolution, language: str) -> Document:
    """What each empire did, in the order of its list."""
    voice = voice_for(game, language, resolution.closed)
    blocks: list[Block] = []
    for seat in resolution.seats:
        own = [entry.event for entry in resolution.entries if entry.audience and seat in entry.audience]
        actions = sorted((event for event in own if isinstance(event, ActionResolved)), key=lambda e: e.index)
        deals = [event for event in own if isinstance(event, Negotiated | RaceChosen)]
        told = [_with_its_dice(action, resolution, voice) for action in actions]
        told += [sentence(event, voice) for event in deals]
        blocks += section(resolution.closed.empires[seat].name, Bullets(told or [voice.say("name.idle")]))
    return Document(voice.say("referee.minutes", turn=resolution.turn), blocks)


def _with_its_dice(action: ActionResolved, resolution: Resolution, voice: Voice) -> Line:
    if action.roll is None:
        return sentence(action, voice)
    whose = "brought" if (action.empire, action.index) in resolution.brought else "rolled"
    return labelled(voice.say(f"referee.dice.{whose}"), sentence(action, voice))
