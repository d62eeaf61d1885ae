"""How one game moves its players' ratings. No database here: `ratings.py` keeps the rows."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
# Everybody starts at a mu of 25, which people see as 1000.
_SCALE = 40

# A person's id, or the alias of a deleted account.
Player = int | str


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0


NEWCOMER = Skill()


class Showing(NamedTuple):
    """One person's time in one seat. Each seat has exactly one that `began`."""

    # None for a seat whose player deleted their account before the end.
    player: Player | None
    seat: int
    rank: int
    team: str = ""
    began: bool = True
    stayed: bool = True
    resigned: bool = False


def points(mu: float) -> int:
    """The rating that people see."""
    return round(mu * _SCALE)


def rate(showings: Sequence[Showing], skills: Mapping[Player, Skill]) -> dict[Player, Skill]:
    """The new skill of each player whom the game moves.

    Where a seat changed hands, what it loses falls on whoever began in it and what it gains goes to
    whoever finished in it. So leaving dodges no loss, and standing in risks nothing.
    """
    starters = {one.seat: one for one in showings if one.began}
    as_played = _after(starters, skills)
    moved = {}
    for one in showings:
        if one.player is None or not (one.began or one.stayed):
            continue
        if one.resigned:
            after = _after(starters | {one.seat: one}, skills, last=one.seat)
        else:
            after = as_played if one.began else _after(starters | {one.seat: one}, skills)
        gains = after[one.seat].mu > skills.get(one.player, NEWCOMER).mu
        if (one.began and one.stayed) or (one.stayed if gains else one.began):
            moved[one.player] = after[one.seat]
    return moved


def _after(
    lineup: Mapping[int, Showing], skills: Mapping[Player, Skill], last: int | None = None
) -> dict[int, Skill]:
    """Each seat's skill after the game. The team of the seat `last` is taken to have come last."""
    before = {seat: skills.get(one.player or "", NEWCOMER) for seat, one in lineup.items()}
    by_team: dict[object, list[int]] = {}
    for seat, one in lineup.items():
        by_team.setdefault(one.team or seat, []).append(seat)
    teams = list(by_team.values())
    if len(teams) < 2:
        return before
    size = max(map(len, teams))
    rated = _MODEL.rate(
        [[_MODEL.rating(*one[:2]) for one in _padded([before[s] for s in team], size)] for team in teams],
        ranks=[len(lineup) + 1 if last in team else min(lineup[s].rank for s in team) for team in teams],
    )
    return {
        seat: Skill(rating.mu, rating.sigma, before[seat].games + 1)
        for team, ratings in zip(teams, rated, strict=True)
        for seat, rating in zip(team, ratings, strict=False)
    }


def _padded(team: list[Skill], size: int) -> list[Skill]:
    """Fills a small team up with its own average player.

    The model adds up a team's skills, and would expect sixteen to beat four every time. A game's rules
    make its sides a match for each other, whatever their sizes.
    """
    if len(team) == size:
        return team
    average = Skill(fmean(one.mu for one in team), sqrt(fmean(one.sigma**2 for one in team)))
    return team + [average] * (size - len(team))
