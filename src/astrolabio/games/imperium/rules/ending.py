"""The end: endgame intrigues, the count, and its ties."""

from collections.abc import Iterable

from astrolabio.engine import Outcome, ranks_by
from astrolabio.games.imperium import events
from astrolabio.games.imperium.rules import intrigues
from astrolabio.games.imperium.rules.effects.pending import settle
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import Phase


def standing(house: House) -> tuple[int, int, int, int, int]:
    """Points, and then what breaks a tie, in order."""
    return house.points, house.spice, house.solari, house.water, house.garrison


def podium(houses: Iterable[House]) -> list[House]:
    """The houses that can win, best first."""
    return sorted(
        (house for house in houses if not (house.automaton or house.resigned)), key=standing, reverse=True
    )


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
    ranks = ranks_by(
        [() if house.resigned else standing(house) for house in state.houses[: len(state.hands)]]
    )
    state.outcome = Outcome(tuple(seat for seat, rank in enumerate(ranks) if rank == 1), reason, ranks)
