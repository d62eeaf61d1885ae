"""Capitán: votes double, starts with a card, and is half as likely as anybody else to be an Alien."""

from astrolabio.engine import Draw
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.terms import WHOLE_VOTE, Role

CARD = Card(Role.CAPTAIN, vote=2 * WHOLE_VOTE)


def draw_aliens(draw: Draw, ordinary: list[int], captain: int, count: int) -> list[int]:
    """With `others` each at a chance of p, the Captain's is p/2, and together they add up to `count`."""
    others = [seat for seat in ordinary if seat != captain]
    if draw.die(2 * len(others) + 1) <= count:
        return draw.shuffled([captain, *draw.sample(others, count - 1)])
    return draw.sample(others, count)
