"""What a seat must not learn, and the events at which the rules may show it."""

from astrolabio.engine import Draw, Secret
from astrolabio.games.imperium import events
from astrolabio.games.imperium.state import Hand, State
from astrolabio.games.imperium.terms import FACTIONS, Unless


def _a_rival(state: State, seat: int, luck: Draw) -> Hand:
    return state.hands[luck.pick([other for other in range(len(state.hands)) if other != seat])]


def _swap(one: list[str], other: list[str], luck: Draw) -> bool:
    if not one or not other:
        return False
    here, there = luck.between(0, len(one) - 1), luck.between(0, len(other) - 1)
    one[here], other[there] = other[there], one[here]
    return True


def _another_hand(state: State, seat: int, luck: Draw) -> bool:
    rival = _a_rival(state, seat, luck)
    return not rival.shown_cards and _swap(rival.cards, rival.deck, luck)


def _other_intrigues(state: State, seat: int, luck: Draw) -> bool:
    rival = _a_rival(state, seat, luck)
    # From the bottom of the deck, so that the next intrigues to be drawn stay the same.
    if rival.stolen or rival.shown_intrigues or not rival.intrigues or not state.intrigue_deck:
        return False
    rival.intrigues[0], state.intrigue_deck[0] = state.intrigue_deck[0], rival.intrigues[0]
    return True


def _another_own_deck(state: State, seat: int, luck: Draw) -> bool:
    return _swap(state.hands[seat].deck, state.hands[seat].deck, luck)


def _another_imperium_deck(state: State, seat: int, luck: Draw) -> bool:
    state.imperium_deck.reverse()
    return True


def _another_intrigue_deck(state: State, seat: int, luck: Draw) -> bool:
    state.intrigue_deck.reverse()
    return True


def _other_conflicts(state: State, seat: int, luck: Draw) -> bool:
    # The bottom two are of the same level.
    state.conflict_deck[:2] = state.conflict_deck[1::-1]
    return True


def _another_mind_about_passing(state: State, seat: int, luck: Draw) -> bool:
    rival = _a_rival(state, seat, luck)
    rival.passing = not rival.passing
    rival.unless = luck.pick([None, *Unless]) if rival.passing and state.standing_orders else None
    return True


def _another_preferred_faction(state: State, seat: int, luck: Draw) -> bool:
    rival = _a_rival(state, seat, luck)
    rival.preferred = luck.pick([faction for faction in (None, *FACTIONS) if faction is not rival.preferred])
    return True


SECRETS = (
    Secret("a rival's hand", _another_hand, (events.Revealed,)),
    Secret(
        "a rival's intrigues",
        _other_intrigues,
        (events.IntriguePlayed, events.Robbed, events.Scored, events.Withdrew),
    ),
    Secret("the order of one's own deck", _another_own_deck, (events.CardsSeen,)),
    Secret("the Imperium deck", _another_imperium_deck, (events.RowRefilled,)),
    Secret("the intrigue deck", _another_intrigue_deck, (events.IntriguesSeen,)),
    Secret("the conflicts to come", _other_conflicts, (events.RoundOpened,)),
    Secret("pass this combat", _another_mind_about_passing, (events.Passed, events.IntriguePlayed)),
    Secret("a preferred faction", _another_preferred_faction, (events.InfluenceChanged,)),
)
