"""A season's points and tie-breaks, worked out from its fixtures alone. People go by their seeds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from astrolabio.tables.models import Entrant, Fixture, Season

FORFEIT = 0


@dataclass
class Standing:
    entrant: Entrant
    played: int = 0
    wins: int = 0
    byes: int = 0
    points: Fraction = Fraction()
    # The tie-breaks after wins: games ended ahead of those who are level on points and wins, less those
    # ended behind them; and then the mean of their rivals' points.
    among_tied: int = 0
    rivals_points: Fraction = Fraction()
    # In a knock-out, the round in which they went out. 0 while they are in it.
    out_in: int = 0
    # Each rival's seed, once for each game, with how it went: see `_meetings`.
    meetings: list[tuple[int, int]] = field(default_factory=list)

    @property
    def in_the_running(self) -> bool:
        return not self.entrant.dropped and not self.out_in


def standings(season: Season, entrants: Sequence[Entrant], fixtures: Sequence[Fixture]) -> list[Standing]:
    """Best first. No two are level, since the last tie-break is the seed."""
    rows = {entrant.seed: Standing(entrant) for entrant in entrants}
    knockout = season.kind == Season.Kind.KNOCKOUT
    # How often each seed has had each kind of game. Most repeat, and fractions are slow to add.
    games: Counter[tuple[int, int, tuple[int, ...]]] = Counter()
    for fixture in (fixture for fixture in fixtures if fixture.settled):
        through = going_through(fixture) if knockout else fixture.seeds
        for seat, seed in enumerate(fixture.seeds):
            row = rows[seed]
            if fixture.bye:
                row.byes += 1
                row.points += bye_points(season)
            else:
                meetings = _meetings(fixture, seat)
                games[seed, fixture.ranks[seat], tuple([how for _, how in meetings])] += 1
                row.meetings += meetings
                row.out_in = 0 if seed in through else fixture.round
    for (seed, rank, hows), times in games.items():
        rows[seed].played += times
        rows[seed].wins += times * (1 in hows and -1 not in hows)
        rows[seed].points += times * _points(rank, hows)

    def level(row: Standing) -> tuple[bool, bool, int, Fraction, int]:
        return (
            not row.in_the_running,
            row.entrant.dropped and not row.out_in,
            -row.out_in,
            -row.points,
            -row.wins,
        )

    ordered, ratios = [], {seed: row.points.as_integer_ratio() for seed, row in rows.items()}
    for _, group in groupby(sorted(rows.values(), key=level), level):
        tied = {row.entrant.seed: row for row in group}
        for row in tied.values():
            row.among_tied = sum(how for rival, how in row.meetings if rival in tied)
            faced = Counter(ratios[rival] for rival, _ in row.meetings)
            total = sum(Fraction(top * times, bottom) for (top, bottom), times in faced.items())
            row.rivals_points = Fraction(total, len(row.meetings) or 1)
        ordered += sorted(tied.values(), key=lambda r: (-r.among_tied, -r.rivals_points, r.entrant.seed))
    return ordered


def bye_points(season: Season) -> Fraction:
    """A win in a league of duels. At larger tables a win is rare, so it is what a middle place gives."""
    return Fraction(1) if season.table_size == 2 else Fraction(1, 2)


def points_at(fixture: Fixture, seat: int) -> Fraction:
    return _points(fixture.ranks[seat], tuple(how for _, how in _meetings(fixture, seat)))


def going_through(fixture: Fixture) -> list[int]:
    """Those who came first at a knock-out's table. If all of them tied, only the best seed."""
    if fixture.bye:
        return list(fixture.seeds)
    best = min((rank for rank in fixture.ranks if rank != FORFEIT), default=None)
    first = [seed for seed, rank in zip(fixture.seeds, fixture.ranks, strict=True) if rank == best]
    return [min(first)] if len(first) == len(fixture.seeds) else first


def _points(rank: int, hows: tuple[int, ...]) -> Fraction:
    """The share of their rivals whom they beat, with half for each tie: 1, ½ or 0 in a duel."""
    return Fraction(len(hows) + sum(hows), 2 * len(hows)) if hows and rank != FORFEIT else Fraction()


def _meetings(fixture: Fixture, seat: int) -> list[tuple[int, int]]:
    """The seeds of other teams, each with 1 if the seat ended ahead, -1 if behind, and 0 if level."""
    ranks = [rank or len(fixture.ranks) + 1 for rank in fixture.ranks]
    own, team = ranks[seat], fixture.teams[seat]
    return [
        (fixture.seeds[other], (own < rank) - (own > rank))
        for other, rank in enumerate(ranks)
        if other != seat and not (team and fixture.teams[other] == team)
    ]
