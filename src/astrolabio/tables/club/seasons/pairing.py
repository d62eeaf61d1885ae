"""Who meets whom in a round, and in which seats. People go by their seeds, and nothing here is random."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations, permutations
from math import ceil
from typing import NamedTuple


class Meeting(NamedTuple):
    """One table of a round, by seat, or those who sit the round out."""

    seeds: Sequence[int]
    bye: bool = False


def table_sizes(people: int, sizes: Collection[int]) -> list[int]:
    """As few left out as can be, at as few tables as can be, none more than one seat larger than another."""
    for seated in range(people, min(sizes) - 1, -1):
        for tables in range(ceil(seated / max(sizes)), seated // min(sizes) + 1):
            split = [seated // tables + (index < seated % tables) for index in range(tables)]
            if all(size in sizes for size in split):
                return split
    return []


def league_length(people: int, size: int) -> int:
    """Enough rounds for everybody to meet everybody and, at larger tables, to try a few seats."""
    if size == 2:
        return people - 1 + people % 2
    return max(ceil((people - 1) / (size - 1)), min(size, people, 4))


def round_robin(entered: int, active: Collection[int], number: int) -> list[Meeting]:
    """Round `number`, from 1, of a league of duels. Those who drop out leave their opponents a bye.

    It is the circle method: one place stays still and the others turn round it. With an odd number, the
    still place is empty. Once all have met, they meet again in the other seats.
    """
    turning = entered - 1 + entered % 2
    lap, turn = divmod(number - 1, turning)
    pairs = [(turn, turning) if turn % 2 else (turning, turn)]
    for step in range(1, turning // 2 + 1):
        one, other = (turn + step) % turning, (turn - step) % turning
        pairs.append((one, other) if step % 2 == 0 else (other, one))
    present = [
        [place + 1 for place in pair[:: -1 if lap % 2 else 1] if place + 1 in active] for pair in pairs
    ]
    byes = [seeds[0] for seeds in present if len(seeds) == 1]
    return _with_byes([seeds for seeds in present if len(seeds) == 2], byes)


def mixed_round(active: Sequence[int], sizes: Collection[int], past: Sequence[Meeting]) -> list[Meeting]:
    """A round of a league of larger tables, at which people meet those whom they have met least."""
    split = table_sizes(len(active), sizes)
    byes, playing = _sit_out(active, len(active) - sum(split), past)
    met = Counter(pair for meeting in past if not meeting.bye for pair in permutations(meeting.seeds, 2))
    tables: list[list[int]] = []
    for size in split:
        tables.append([])
        for _ in range(size):
            tables[-1].append(min(playing, key=lambda seed: sum(met[seed, other] for other in tables[-1])))
            playing.remove(tables[-1][-1])
    _swap_strangers_in(tables, met)
    return _with_byes([_seated(table, past) for table in tables], byes)


def knockout_round(left: Sequence[int], sizes: Collection[int], past: Sequence[Meeting]) -> list[Meeting]:
    """The best seeds are kept apart. In duels, byes bring the field down to a power of two at once."""
    split = table_sizes(len(left), sizes)
    if max(sizes) == 2 and split:
        split = [2] * (len(left) - 2 ** ((len(left) - 1).bit_length() - 1))
    byes, playing = _sit_out(left, len(left) - sum(split), past)
    tables: list[list[int]] = [[] for _ in split]
    for lap in range(max(split, default=0)):
        with_room = [table for table, size in zip(tables, split, strict=True) if len(table) < size]
        for table in with_room[:: -1 if lap % 2 else 1]:
            table.append(playing.pop(0))
    return _with_byes([_seated(table, past) for table in tables], byes)


def _with_byes(tables: Sequence[Sequence[int]], byes: Sequence[int]) -> list[Meeting]:
    return [Meeting(table) for table in tables] + ([Meeting(sorted(byes), bye=True)] if byes else [])


def _sit_out(seeds: Sequence[int], count: int, past: Sequence[Meeting]) -> tuple[list[int], list[int]]:
    """Those with the fewest byes so far, the best seeds first; and the rest, in order."""
    rested = Counter(seed for meeting in past if meeting.bye for seed in meeting.seeds)
    order = sorted(seeds, key=lambda seed: (rested[seed], seed))
    return order[:count], sorted(order[count:])


def _swap_strangers_in(tables: list[list[int]], met: Counter[tuple[int, int]]) -> None:
    """Swaps people between tables for as long as that makes for fewer repeated meetings."""

    def repeats(seed: int, table: list[int], instead_of: int) -> int:
        return sum(met.get((seed, other), 0) ** 2 for other in table if other != instead_of)

    improved = True
    while improved:
        improved = False
        for one, other in combinations(tables, 2):
            for i, j in ((i, j) for i in range(len(one)) for j in range(len(other))):
                a, b = one[i], other[j]
                if repeats(b, one, a) + repeats(a, other, b) < repeats(a, one, a) + repeats(b, other, b):
                    one[i], other[j], improved = b, a, True


def _seated(table: Sequence[int], past: Sequence[Meeting]) -> list[int]:
    """In an order that gives people the seats that they have had least."""
    had = Counter((seed, seat) for one in past if not one.bye for seat, seed in enumerate(one.seeds))

    def repeats(order: Sequence[int]) -> int:
        return sum(had[seed, seat] ** 2 for seat, seed in enumerate(order))

    ring = sorted(table)
    best = min((ring[turn:] + ring[:turn] for turn in range(len(ring))), key=repeats)
    while True:
        swaps = [best.copy() for _ in combinations(best, 2)]
        for order, (i, j) in zip(swaps, combinations(range(len(best)), 2), strict=True):
            order[i], order[j] = order[j], order[i]
        if repeats(better := min(swaps, key=repeats)) >= repeats(best):
            return best
        best = better
