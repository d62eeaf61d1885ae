"""Who acts first (R3)."""

from collections.abc import Sequence

from astrolabio.engine import SuppliedRoll
from astrolabio.games.imperios.events import InitiativeRolled
from astrolabio.games.imperios.rules.fudge import BEST, faces_for
from astrolabio.games.imperios.rules.turn import Turn

# One draw for the whole turn: each empire's throw in order of seats, and then again those that tie.
INITIATIVE = "initiative"


def roll_initiative(turn: Turn) -> list[int]:
    draw, tied = turn.dice.draw(INITIATIVE), turn.living
    rolls: list[tuple[int, ...]] = [()] * len(turn.state.empires)
    while tied:
        for seat in tied:
            one, two, three, four = draw.fudge()
            rolls[seat] += (one + two + three + four,)
        tied = [seat for seat in tied if rolls.count(rolls[seat]) > 1]
    seats = sorted(turn.living, key=rolls.__getitem__, reverse=True)
    turn.log.announce(InitiativeRolled(turn.state.turn, tuple(seats), tuple([rolls[seat] for seat in seats])))
    return seats


def dice_that_rank(seats: Sequence[int], phase: str) -> SuppliedRoll:
    """Throws that put the living empires in this order."""
    # There are only nine sums, so the empires tie in pairs and a second throw parts them.
    ranks = [seats.index(seat) for seat in sorted(seats)]
    sums = [BEST - rank // 2 for rank in ranks] + [-(rank % 2) for rank in ranks if rank ^ 1 < len(ranks)]
    faces = [face for total in sums for face in faces_for(total)]
    return SuppliedRoll(phase=phase, purpose=INITIATIVE, values=tuple(faces))
