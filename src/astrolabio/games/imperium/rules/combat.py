"""Who wins a conflict, and what each side takes."""

from collections.abc import Mapping
from itertools import groupby

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.pieces import MOST_SEATS, RANKS, Trigger
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import Award


def rewards_in_play(seats: int) -> int:
    return 3 if seats == MOST_SEATS else 2


def rank(strengths: Mapping[int, int], seats: int) -> dict[int, int]:
    """The reward of each seat that takes one, the first being 0. Those who tie take the next one down."""
    rewards = {}
    place = 0
    strongest_first = sorted((seat for seat in strengths if strengths[seat]), key=lambda s: -strengths[s])
    for _, group in groupby(strongest_first, key=strengths.__getitem__):
        tied = list(group)
        reward = place + (len(tied) > 1)
        if reward < rewards_in_play(seats):
            rewards.update(dict.fromkeys(tied, reward))
        place += len(tied)
    return rewards


def fight(play: Play) -> None:
    """Ranks the sides, sends their troops back to the supply, and lines up what each has to collect."""
    state = play.state
    sides = sorted((house for house in state.houses if house.fighters), key=lambda house: -house.strength)
    rewards = rank({house.seat: house.strength for house in sides}, len(state.hands))
    for house in sides:
        reward = None if house.automaton else rewards.get(house.seat)
        play.announce(events.Fought(house.seat, house.fighters, house.swords, house.strength, reward))
    winner = next((seat for seat, reward in rewards.items() if reward == 0), None)
    play.announce(events.ConflictClosed(state.board.conflicts[-1], winner))
    order = state.clockwise(state.first)
    fought = [house for house in sides if not house.automaton]
    fought.sort(key=lambda house: (-house.strength, order.index(house.seat)))
    state.awards = [Award(house.seat, rewards.get(house.seat)) for house in fought]
    for house in state.houses:
        house.supply += house.fighters
        house.fighters = house.swords = 0


def hand_over(play: Play, award: Award) -> None:
    conflict = play.catalog.conflicts[play.state.board.conflicts[-1]]
    if award.reward is not None:
        play.queue(conflict.id, RANKS[award.reward])
    if award.reward == 0 and conflict.place:
        play.state.board.control[conflict.place] = award.seat
        play.announce(events.ControlTaken(award.seat, conflict.place))
    play.trigger(Trigger.VICTORY if award.reward == 0 else Trigger.DEFEAT)
