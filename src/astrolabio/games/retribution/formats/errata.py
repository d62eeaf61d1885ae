"""The rules that version 1 got wrong, and how to recognise a step that now plays otherwise."""

from astrolabio.engine.records.errata import Erratum, Replayed
from astrolabio.games.retribution.events import Bounced, DoorSwitched, Survived, VotesStand, VoteStood
from astrolabio.games.retribution.moves import Slip
from astrolabio.games.retribution.rules.aboard import bridge
from astrolabio.games.retribution.rules.voting import decide
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import Door, Power, Room


def _votes_stand(step: Replayed[State]) -> bool:
    return any(isinstance(event, VotesStand) for event in step.events)


def _night_zero_guard(step: Replayed[State]) -> bool:
    before = step.before
    saved = [event.seat for event in step.events if isinstance(event, Survived)]
    return any(
        seat in before.hidden.guarded and before.players[seat].shielded_until < before.board.turn
        for seat in saved
    )


def _bounce_to_lounge(step: Replayed[State]) -> bool:
    bounced = [event.seat for event in step.events if isinstance(event, Bounced)]
    return isinstance(step.move, Slip) and any(
        step.before.players[seat].room is not Room.LOUNGE for seat in bounced
    )


def _fallen_officer(step: Replayed[State]) -> bool:
    """The Bridge decided something that its living officers alone would not have."""
    if not any(isinstance(event, VoteStood) for event in step.events):
        return False
    after = step.after
    living = after.by_personnel(after.occupants(Room.BRIDGE))
    living.sort(key=lambda seat: after.players[seat].power is not Power.CAPTAIN)
    votes = [step.before.players[seat].orders for seat in living]
    switched = next((event.room for event in step.events if isinstance(event, DoorSwitched)), None)
    if switched is not bridge.ROOM_BEHIND.get(decide([vote.door for vote in votes]) or Door.NEITHER):
        return True
    anybody_steered = any(player.orders.course for player in step.before.players)
    return anybody_steered and after.board.destination != decide([vote.course for vote in votes])


ERRATA = (
    Erratum("votes_stand", 2, _votes_stand),
    Erratum("night_zero_guard", 2, _night_zero_guard),
    Erratum("bounce_to_lounge", 2, _bounce_to_lounge),
    Erratum("fallen_officer", 2, _fallen_officer),
)
