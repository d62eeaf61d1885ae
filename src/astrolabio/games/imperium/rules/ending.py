"""The end: endgame intrigues, the count, and its ties."""

from collections.abc import Iterable

from astrolabio.engine import Outcome, ranks_by
from astrolabio.games.imperium import events
from astrolabio.games.imperium.rules import intrigues
from astrolabio.games.imperium.rules.effects.pending import settle
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import Phase

# Points, and then what breaks a tie, in order.
COUNTS = ("points", "spice", "solari", "water", "garrison")


def standing(house: House) -> tuple[int, ...]:
    return tuple(getattr(house, count) for count in COUNTS)


def podium(houses: Iterable[House]) -> list[House]:
    """The houses that can win, best first."""
    return sorted(
        (house for house in houses if not (house.automaton or house.resigned)), key=standing, reverse=True
    )


def decision(houses: Iterable[House]) -> events.Decided:
    best, *others = podium(houses)
    if not others:
        return events.Decided((best.seat,), best.points, "alone")
    for count, ahead, behind in zip(COUNTS, standing(best), standing(others[0]), strict=True):
        if ahead > behind:
            return events.Decided((best.seat,), best.points, count, others[0].seat, ahead, behind)
    tied = (house.seat for house in others if standing(house) == standing(best))
    return events.Decided((best.seat, *tied), best.points, "shared")


def finish(scene: Scene, reason: str) -> None:
    state = scene.state
    state.phase = Phase.OVER
    for seat in state.clockwise(state.first):
        scene.give_turn(seat)
        # Endgame intrigues play themselves: they cost nothing and ask nothing, so nobody would keep one.
        for card in sorted(scene.hand.intrigues):
            if card in intrigues.playable(state, scene.catalog):
                intrigues.play(scene, card)
                settle(scene)
    scene.give_turn(state.first)
    for house in podium(state.houses):
        scene.log.announce(events.Scored(house.seat, *standing(house)))
    scene.log.announce(decision(state.houses))
    ranks = ranks_by(
        [() if house.resigned else standing(house) for house in state.houses[: len(state.hands)]]
    )
    state.outcome = Outcome(tuple(seat for seat, rank in enumerate(ranks) if rank == 1), reason, ranks)
