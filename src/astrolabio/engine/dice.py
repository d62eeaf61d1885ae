"""Dice that depend on what is rolled for, so that reordering or taking back moves buys no new roll."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b, sha256
from typing import TypeVar

from msgspec import Struct

from astrolabio.engine.refusal import Refusal, Why

T = TypeVar("T")
Seed = int | str

_BLOCK_BITS = 512
# Bits that stay in the pool beyond each draw, which keeps the modulo bias below 2⁻⁶⁴.
_SPARE_BITS = 64


class SuppliedRoll(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Dice rolled elsewhere, to use for one `Dice.draw`: the `nth` with this key, counting from 0."""

    phase: str
    purpose: str
    values: tuple[int, ...]
    seat: int | None = None
    subject: str = ""
    nth: int = 0


class Draw:
    """An endless run of random values for one purpose.

    They are taken from a pool, which is a random number below `_span`. A die of six sides takes the remainder
    of dividing it by 6, and leaves the quotient. When the pool runs low, another hash is added to it.
    """

    def __init__(self, secret: bytes, key: str, supplied: Sequence[int] = ()) -> None:
        self._secret = secret
        self._key = key
        self._supplied = list(reversed(supplied))
        self._blocks = 0
        self._pool = 0
        self._span = 1

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        if high < low:
            raise ValueError(f"there is no number from {low} to {high}")
        if self._supplied:
            value = self._supplied.pop()
            if not low <= value <= high:
                raise Refusal(Why.IMPOSSIBLE_DIE, value=value, low=low, high=high)
            return value
        count = high - low + 1
        while self._span < count << _SPARE_BITS:
            self._refill()
        self._pool, offset = divmod(self._pool, count)
        self._span //= count
        return low + offset

    def die(self, sides: int = 6) -> int:
        return self.between(1, sides)

    def fudge(self) -> tuple[int, int, int, int]:
        """Four FUDGE dice, each −1, 0 or +1."""
        return self.between(-1, 1), self.between(-1, 1), self.between(-1, 1), self.between(-1, 1)

    def chance(self, percent: int) -> bool:
        return self.die(100) <= percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        ticket = self.between(1, sum(weights))
        for item, weight in zip(items, weights, strict=True):
            ticket -= weight
            if ticket <= 0:
                return item
        raise ValueError("weights cannot be negative")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.between(0, last)
            deck[last], deck[other] = deck[other], deck[last]
        return deck

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """Up to `count` different items, in random order."""
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(min(count, len(left)))]

    def _refill(self) -> None:
        block = blake2b(f"{self._key}|{self._blocks}".encode(), key=self._secret).digest()
        self._blocks += 1
        self._pool = self._pool << _BLOCK_BITS | int.from_bytes(block)
        self._span <<= _BLOCK_BITS


class Dice:
    """All the randomness of one match. `counts` says how often each key was drawn in this phase."""

    def __init__(
        self,
        seed: Seed,
        *,
        epoch: int = 0,
        phase: str = "setup",
        counts: dict[str, int] | None = None,
        supplied: Iterable[SuppliedRoll] = (),
    ) -> None:
        self._secret = blake2b(str(seed).encode(), digest_size=32).digest()
        self.epoch = epoch
        self.phase = phase
        self.counts = dict(counts or {})
        self._supplied: dict[tuple[str, str, int], SuppliedRoll] = {}
        self.supply(supplied)

    def supply(self, rolls: Iterable[SuppliedRoll]) -> None:
        for roll in rolls:
            self._supplied[roll.phase, _name(roll.purpose, roll.seat, roll.subject), roll.nth] = roll

    @property
    def supplied(self) -> list[SuppliedRoll]:
        """Those for this phase."""
        return [roll for roll in self._supplied.values() if roll.phase == self.phase]

    def draw(self, purpose: str, seat: int | None = None, subject: int | str = "") -> Draw:
        """Values that no roll with another purpose, seat or subject can disturb."""
        name = _name(purpose, seat, subject)
        nth = self.counts.get(name, 0)
        self.counts[name] = nth + 1
        roll = self._supplied.get((self.phase, name, nth))
        return Draw(self._secret, f"{self.epoch}|{self.phase}|{name}|{nth}", roll.values if roll else ())

    def enter(self, phase: str) -> None:
        if phase != self.phase:
            self.phase = phase
            self.counts = {}


def _name(purpose: str, seat: int | None, subject: int | str) -> str:
    return f"{'' if seat is None else seat}|{purpose}|{subject}"


def seed_hash(seed: Seed) -> str:
    """What a table publishes before play. SHA-256, so that `sha256sum` can check it afterwards."""
    return sha256(str(seed).encode()).hexdigest()
