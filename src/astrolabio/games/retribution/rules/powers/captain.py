"""Capitán: votes double, starts with a card, and is half as likely as anybody else to be an Alien."""

from astrolabio.engine import Draw
from astrolabio.games.retribution.terms import WHOLE_VOTE, Power


def full_vote(power: Power | None) -> int:
    return 2 * WHOLE_VOTE if power is Power.CAPTAIN else WHOLE_VOTE


def draw_aliens(draw: Draw, others: list[int], captains: list[int], count: int) -> list[int]:
    """Like a raffle with `count` prizes, in which a Captain has one ticket and everybody else two."""
    tickets = 2 * len(others) + len(captains)
    drawn = [seat for seat in captains if draw.die(tickets) <= count][:count]
    rest = draw.sample(others, count - len(drawn))
    return draw.shuffled(drawn + rest) if drawn else rest
