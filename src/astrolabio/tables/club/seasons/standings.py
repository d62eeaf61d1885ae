"""A season's points and tie-breaks, worked out from its fixtures alone. People go by their seeds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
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
    # The settled fixtures at which they sat, with their seat.
    seats: list[tuple[Fixture, int]] = field(default_factory=list)

    @property
    def in_the_running(self) -> bool:
        return not self.entrant.dropped and not self.out_in

    @cached_property
    def meetings(self) -> list[tuple[int, int]]:
        """Each rival's seed, once for each game, with how it went."""
        return [
            (fixture.seeds[rival], _against(fixture, seat, rival))
            for fixture, seat in self.seats
            for rival in _rivals(fixture, seat)
        ]


def standings(season: Season, entrants: Sequence[Entrant], fixtures: Sequence[Fixture]) -> list[Standing]:
    """Best first. No two are level, since the last tie-break is the seed."""
    rows = {entrant.seed: Standing(entrant) for entrant in entrants}
    for fixture in (fixture for fixture in fixtures if fixture.settled):
        through = going_through(fixture) if season.kind == Season.Kind.KNOCKOUT else fixture.seeds
        for seat, seed in enumerate(fixture.seeds):
            row = rows[seed]
            if fixture.bye:
                row.byes += 1
                row.points += bye_points(season)
            else:
                row.seats.append((fixture, seat))
                row.played += 1
                row.wins += _wins(fixture, seat)
                row.points += points_at(fixture, seat)
                row.out_in = 0 if seed in through else fixture.round

    def level(row: Standing) -> tuple[bool, bool, int, Fraction, int]:
        return (
            not row.in_the_running,
            row.entrant.dropped and not row.out_in,
            -row.out_in,
            -row.points,
            -row.wins,
        )

    ordered = []
    for _, group in groupby(sorted(rows.values(), key=level), level):
        tied = {row.entrant.seed: row for row in group}
        for row in tied.values():
            row.among_tied = sum(how for rival, how in row.meetings if rival in tied)
            faced = Counter(rows[rival].points.as_integer_ratio() for rival, _ in row.meetings)
            total = sum(Fraction(top * times, bottom) for (top, bottom), times in faced.items())
            row.rivals_points = Fraction(total, len(row.meetings) or 1)
        ordered += sorted(tied.values(), key=lambda r: (-r.among_tied, -r.rivals_points, r.entrant.seed))
    return ordered


def bye_points(season: Season) -> Fraction:
    """A win in a league of duels. At larger tables a win is rare, so it is what a middle place gives."""
    return Fraction(1) if season.table_size == 2 else Fraction(1, 2)


def points_at(fixture: Fixture, seat: int) -> Fraction:
    """The share of their rivals whom they beat, with half for each tie: 1, ½ or 0 in a duel."""
    rivals = _rivals(fixture, seat)
    if fixture.ranks[seat] == FORFEIT or not rivals:
        return Fraction()
    return Fraction(sum(1 + _against(fixture, seat, rival) for rival in rivals), 2 * len(rivals))


def going_through(fixture: Fixture) -> list[int]:
    """Those who came first at a knock-out's table. If all of them tied, only the best seed."""
    if fixture.bye:
        return list(fixture.seeds)
    best = min((rank for rank in fixture.ranks if rank != FORFEIT), default=None)
    first = [seed for seed, rank in zip(fixture.seeds, fixture.ranks, strict=True) if rank == best]
    return [min(first)] if len(first) == len(fixture.seeds) else first


def _rivals(fixture: Fixture, seat: int) -> list[int]:
    """The other seats, but for those of its own team."""
    own = fixture.teams[seat]
    return [other for other, team in enumerate(fixture.teams) if other != seat and not (own and team == own)]


def _against(fixture: Fixture, seat: int, rival: int) -> int:
    """1 if the seat ended ahead, -1 if behind, and 0 if they were level."""
    own, theirs = (fixture.ranks[one] or len(fixture.ranks) + 1 for one in (seat, rival))
    return int(own < theirs) - int(own > theirs)


def _wins(fixture: Fixture, seat: int) -> bool:
    """Nobody ended ahead, and somebody ended behind."""
    outcomes = {_against(fixture, seat, rival) for rival in _rivals(fixture, seat)}
    return 1 in outcomes and -1 not in outcomes
