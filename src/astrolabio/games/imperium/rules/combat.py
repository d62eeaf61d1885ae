"""Who wins a conflict, and what each side takes."""

from collections.abc import Mapping

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.types import Trigger
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Award
from astrolabio.games.imperium.terms import MOST_SEATS, RANKS


def rewards_in_play(seats: int) -> int:
    return 3 if seats == MOST_SEATS else 2


def rank(strengths: Mapping[int, int], seats: int) -> dict[int, int]:
    """The reward of each seat that takes one, the first being 0. Those who tie take the next one down."""
    ladder = sorted(strengths.values(), reverse=True)
    rewards = {}
    for seat, strength in strengths.items():
        reward = ladder.index(strength) + (ladder.count(strength) > 1)
        if strength and reward < rewards_in_play(seats):
            rewards[seat] = reward
    return rewards


def fight(scene: Scene) -> None:
    """Ranks the sides, sends their troops back to the supply, and lines up what each has to collect."""
    state = scene.state
    sides = [house for house in state.houses if house.fighters]
    strengths = {house.seat: house.strength for house in sides}
    rewards = rank(strengths, len(state.hands))
    for house in sorted(sides, key=lambda house: -strengths[house.seat]):
        reward = None if house.automaton else rewards.get(house.seat)
        scene.log.announce(
            events.Fought(house.seat, house.fighters, house.swords, strengths[house.seat], reward)
        )
    winner = next((seat for seat, reward in rewards.items() if reward == 0), None)
    scene.log.announce(events.ConflictClosed(state.board.conflicts[-1], winner))
    fought = [seat for seat in state.clockwise(state.first) if seat in strengths]
    fought.sort(key=lambda seat: -strengths[seat])
    state.awards = [Award(seat, rewards.get(seat)) for seat in fought]
    for house in state.houses:
        house.supply += house.fighters
        house.fighters = house.swords = 0


def hand_over(scene: Scene, award: Award) -> None:
    conflict = scene.catalog.conflicts[scene.state.board.conflicts[-1]]
    if award.reward is not None:
        scene.queue(conflict.id, RANKS[award.reward])
    if award.reward == 0 and conflict.place:
        scene.state.board.control[conflict.place] = award.seat
        scene.log.announce(events.ControlTaken(award.seat, conflict.place))
    scene.trigger(Trigger.VICTORY if award.reward == 0 else Trigger.DEFEAT)
