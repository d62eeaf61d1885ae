"""Sums over matches. They are exact fractions, so the order in which batches arrive changes nothing."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct, field

from astrolabio.lab.intervals import Sample

K = TypeVar("K")

# A heading and a name under it: ("Seat", "0"), ("Leader", "Vael"), ("Cards bought", "Obelisk").
Key = tuple[str, str]
SEAT, BOT, ENDING = "Seat", "Bot", "Ending"
LENGTH: Key = ("Length", "Mean")


class Tally(Struct):
    """The sums of all the matches that were played under one set of options."""

    matches: int = 0
    decisions: int = 0
    crashed: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    # A shared win is split.
    wins: dict[Key, Fraction] = {}
    # A value for each match in which the key appears: the share of its seats that were among the winners.
    traits: dict[Key, Sample] = {}
    uses: dict[Key, Sample] = {}
    times_used: Counter[Key] = field(default_factory=Counter)

    @property
    def finished(self) -> int:
        return self.endings.total()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.matches + other.matches,
            self.decisions + other.decisions,
            self.crashed + other.crashed,
            self.endings + other.endings,
            self.lengths + other.lengths,
            {key: self.wins.get(key, Fraction()) + other.wins.get(key, 0) for key in self.wins | other.wins},
            merged(self.traits, other.traits),
            merged(self.uses, other.uses),
            self.times_used + other.times_used,
        )


class Findings(Struct, frozen=True):
    """A tally for each variant, and how the second differed from the first, seed by seed."""

    tallies: tuple[Tally, ...]
    changes: dict[Key, Sample] = {}

    @classmethod
    def none(cls, variants: int) -> "Findings":
        return cls((Tally(),) * variants)

    @classmethod
    def of_one_seed(cls, tallies: tuple[Tally, ...]) -> "Findings":
        if len(tallies) != 2 or not all(tally.finished for tally in tallies):
            return cls(tallies)
        before, after = ({key: sample.total for key, sample in tally.traits.items()} for tally in tallies)
        changes = {key: Sample.of(after[key] - before[key]) for key in before if key in after}
        changes[LENGTH] = Sample.of(max(tallies[1].lengths) - max(tallies[0].lengths))
        return cls(tallies, changes)

    def __add__(self, other: "Findings") -> "Findings":
        tallies = tuple(mine + theirs for mine, theirs in zip(self.tallies, other.tallies, strict=True))
        return Findings(tallies, merged(self.changes, other.changes))


def merged(some: Mapping[K, Sample], others: Mapping[K, Sample]) -> dict[K, Sample]:
    return {**some, **{key: some[key] + sample if key in some else sample for key, sample in others.items()}}
