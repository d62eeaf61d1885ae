"""Who acts first (R3)."""

from collections.abc import Sequence

from astrolabio.engine import SuppliedRoll
from astrolabio.games.imperios.events import InitiativeRolled
from astrolabio.games.imperios.rules.fudge import BEST, faces_for
from astrolabio.games.imperios.rules.scene import Scene

# One draw for the whole turn: each empire's throw in order of seats, and then again those that tie.
INITIATIVE = "initiative"


def roll_initiative(scene: Scene) -> list[int]:
    draw, tied = scene.dice.draw(INITIATIVE), scene.state.living()
    rolls: dict[int, tuple[int, ...]] = dict.fromkeys(tied, ())
    while tied:
        for seat in tied:
            rolls[seat] += (sum(draw.fudge()),)
        results = list(rolls.values())
        tied = [seat for seat in tied if results.count(rolls[seat]) > 1]
    seats = sorted(rolls, key=lambda seat: rolls[seat], reverse=True)
    scene.log.announce(InitiativeRolled(scene.state.turn, tuple(seats), tuple(rolls[seat] for seat in seats)))
    return seats


def dice_that_rank(seats: Sequence[int], phase: str) -> SuppliedRoll:
    """Throws that put the living empires in this order."""
    # There are only nine sums, so the empires tie in pairs and a second throw parts them.
    ranks = [seats.index(seat) for seat in sorted(seats)]
    sums = [BEST - rank // 2 for rank in ranks] + [-(rank % 2) for rank in ranks if rank ^ 1 < len(ranks)]
    faces = [face for total in sums for face in faces_for(total)]
    return SuppliedRoll(phase=phase, purpose=INITIATIVE, values=tuple(faces))
