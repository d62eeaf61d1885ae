"""What the page recalls of the latest events."""

from collections.abc import Sequence
from typing import NamedTuple

from astrolabio.engine import Event, Told
from astrolabio.engine.codec import tag_of
from astrolabio.games.imperium import events
from astrolabio.games.imperium.state import House

A_ROUND_OF_EVENTS = 240
_RECENT = 50
# The page shows these by itself.
_ROUTINE = events.CardsSeen | events.Reshuffled | events.RowRefilled | events.Passed
_HEADLINES = {
    "agent_sent",
    "rival_moved",
    "revealed",
    "intrigue_played",
    "fought",
    "conflict_closed",
    "round_opened",
}
_AFTER_THE_REWARDS = events.SpiceProduced | events.RoundOpened | events.IntriguePlayed | events.Scored


def recent(told: Sequence[Told]) -> list[list[Event]]:
    """In paragraphs, each of which but the first opens with a headline."""
    paragraphs: list[list[Event]] = []
    for event in [each.event for each in told if not isinstance(each.event, _ROUTINE)][-_RECENT:]:
        if is_headline(event) or not paragraphs:
            paragraphs.append([])
        paragraphs[-1].append(event)
    return paragraphs


def is_headline(event: Event) -> bool:
    return tag_of(event) in _HEADLINES


class Combat(NamedTuple):
    closed: events.ConflictClosed
    # Strongest first.
    sides: list[events.Fought]
    # What they have collected since.
    rewards: list[Event]


def last_combat(told: Sequence[Told]) -> Combat | None:
    combat, sides, collecting = None, [], False
    for event in (each.event for each in told):
        if isinstance(event, events.Fought):
            sides.append(event)
        elif isinstance(event, events.ConflictClosed):
            combat, sides, collecting = Combat(event, sides, []), [], True
        elif isinstance(event, _AFTER_THE_REWARDS):
            collecting = False
        elif combat and collecting and not isinstance(event, _ROUTINE):
            combat.rewards.append(event)
    return combat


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
