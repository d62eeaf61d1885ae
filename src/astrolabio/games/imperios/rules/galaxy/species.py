"""Who pays and who dies where species are mixed (R15)."""

from astrolabio.games.imperios.state import People
from astrolabio.games.imperios.terms import Census


def census(people: People) -> Census:
    return tuple(sorted(people.items()))


def foreigners(people: People, own: int) -> int:
    return sum(people.values()) - people.get(own, 0)


def join(people: People, newcomers: People) -> None:
    for species, levels in newcomers.items():
        if levels:
            people[species] = people.get(species, 0) + levels


def take(people: People, levels: int, own: int | None, *first: int | None, spare_own: bool = False) -> People:
    """Removes up to that many levels, one at a time, and returns them.

    They come from the `first` species while those last; then from the most numerous, a foreign one on a tie.
    With `spare_own`, the owner's species goes only when no foreigner is left.
    """
    taken: People = {}
    while levels > 0 and people:
        levels -= 1
        species = _next_to_go(people, own, first, spare_own)
        taken[species] = taken.get(species, 0) + 1
        people[species] -= 1
        if not people[species]:
            del people[species]
    return taken


def _next_to_go(people: People, own: int | None, first: tuple[int | None, ...], spare_own: bool) -> int:
    for named in first:
        if named in people:
            return named
    return max(people, key=lambda s: (spare_own and s != own, people[s], s != own, s))
