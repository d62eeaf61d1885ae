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
    for _ in range(min(levels, sum(people.values()))):
        species = next((named for named in first if named in people), None)
        if species is None:
            species = max(people, key=lambda s: (spare_own and s != own, people[s], s != own, s))
        taken[species] = taken.get(species, 0) + 1
        people[species] -= 1
        if not people[species]:
            del people[species]
    return taken
