"""What each seat is called. No two seats of a table have names that look alike."""

from collections.abc import Sequence
from itertools import count

from astrolabio.engine import Refusal, Voice
from astrolabio.forum.reading.lookalikes import look_alike, looks
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.refusals import Why

# Stars whose names are the same in both languages.
_BOT_NAMES = (
    *("Vega", "Rigel", "Altair", "Deneb", "Antares", "Mizar", "Algol", "Capella", "Electra", "Bellatrix"),
    *("Alcor", "Mirfak", "Nunki", "Sadir", "Hamal", "Alnitak", "Kochab", "Menkar", "Saiph", "Mintaka"),
)


def seat_names(seats: Sequence[Seat], voice: Voice) -> list[str]:
    """A seat whose name another had first is numbered, as in "Antares 2"."""
    namesakes = _namesakes(seats)
    return [
        _numbered(_own_name(seat), namesakes[seat.number])
        if seat.number in namesakes
        else voice.say("seat.gone" if seat.abandoned else "seat.empty")
        for seat in seats
    ]


def settle_names(table: Table, newcomer: Person | None = None) -> None:
    """Fixes the names in a game, so that whoever comes later yields. The `newcomer` has a new name."""
    if not table.playing:
        return
    if newcomer is not None:
        table.seats.filter(person=newcomer).update(namesake=None)
    seats = list(table.seats.select_related("person"))
    namesakes = _namesakes(seats)
    for seat in seats:
        seat.namesake = namesakes.get(seat.number)
    Seat.objects.bulk_update(seats, ["namesake"])


def require_unlike_neighbours(table: Table, person: Person, name: str) -> None:
    """Refuses a name that looks like that of anybody else who sits at the table or waits for a seat."""
    for places in (table.seats, table.reserves):
        for other in places.exclude(person=person).values_list("person__name", flat=True):
            if other and look_alike(name, other):
                raise Refusal(Why.NAME_AT_TABLE, name=other)


def bot_name(seat: int) -> str:
    return _BOT_NAMES[seat % len(_BOT_NAMES)]


def _namesakes(seats: Sequence[Seat]) -> dict[int, int]:
    """By seat, its number among those of the same name. Settled seats come first, then people, then bots."""
    taken: set[str] = set()
    namesakes = {}
    for seat in sorted(seats, key=lambda seat: (seat.namesake is None, seat.person_id is None)):
        if name := _own_name(seat):
            free = (n for n in count(seat.namesake or 1) if taken.isdisjoint(looks(_numbered(name, n))))
            namesakes[seat.number] = next(free)
            taken |= looks(_numbered(name, namesakes[seat.number]))
    return namesakes


def _numbered(name: str, namesake: int) -> str:
    return name if namesake == 1 else f"{name} {namesake}"


def _own_name(seat: Seat) -> str:
    if seat.person is not None:
        return seat.person.name
    return "" if seat.abandoned else bot_name(seat.number) if seat.bot else seat.label
