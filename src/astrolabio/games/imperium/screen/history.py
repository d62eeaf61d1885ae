"""What the page recalls of the latest events."""

from collections.abc import Sequence

from astrolabio.engine import Event, Told
from astrolabio.games.imperium import events
from astrolabio.games.imperium.state import House

A_ROUND_OF_EVENTS = 240
_RECENT = 50
# The page shows these by itself.
_ROUTINE = events.CardsSeen | events.Reshuffled | events.RowRefilled | events.Passed


def recent(told: Sequence[Told]) -> list[Event]:
    return [each.event for each in told if not isinstance(each.event, _ROUTINE)][-_RECENT:]


def last_fight(told: Sequence[Told]) -> list[events.Fought]:
    """The sides of the last conflict that was decided, strongest first."""
    decided: list[events.Fought] = []
    sides: list[events.Fought] = []
    for each in told:
        if isinstance(each.event, events.Fought):
            sides.append(each.event)
        elif isinstance(each.event, events.ConflictClosed):
            decided, sides = sides, []
    return decided


def in_play(told: Sequence[Told], house: House) -> tuple[list[str], list[str]]:
    """Its cards in play: those that it has revealed, and those that went with its agents."""
    sent, revealed = list(house.in_play), []
    for each in reversed(told if house.revealed else ()):
        event = each.event
        if isinstance(event, events.RoundOpened | events.TakenBack):
            break
        if isinstance(event, events.Revealed) and event.seat == house.seat:
            for card in event.cards:
                if card in sent:
                    sent.remove(card)
                    revealed.append(card)
    return revealed, sent
