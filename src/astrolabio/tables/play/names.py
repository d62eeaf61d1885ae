"""What each seat is called."""

from collections.abc import Sequence
from itertools import count

from astrolabio.engine import Voice
from astrolabio.forum.text import fold
from astrolabio.tables.models import Seat

# Stars whose names are the same in both languages.
_BOT_NAMES = (
    *("Vega", "Rigel", "Altair", "Deneb", "Antares", "Mizar", "Algol", "Capella", "Electra", "Bellatrix"),
    *("Alcor", "Mirfak", "Nunki", "Sadir", "Hamal", "Alnitak", "Kochab", "Menkar", "Saiph", "Mintaka"),
)


def seat_names(seats: Sequence[Seat], voice: Voice) -> list[str]:
    """All different, whatever their case or accents, so that a vote or a mention is never ambiguous."""
    taken: set[str] = set()
    names = {}
    for seat in sorted(seats, key=lambda seat: seat.person is None):
        wanted = _name(seat, voice)
        variants = (wanted if attempt == 1 else f"{wanted} {attempt}" for attempt in count(1))
        name = wanted if seat.empty else next(name for name in variants if fold(name) not in taken)
        taken.add(fold(name))
        names[seat.number] = name
    return [names[seat.number] for seat in seats]


def bot_name(seat: int) -> str:
    return _BOT_NAMES[seat % len(_BOT_NAMES)]


def _name(seat: Seat, voice: Voice) -> str:
    if seat.person is not None:
        return seat.person.name
    if seat.abandoned:
        return voice.say("seat.gone")
    return bot_name(seat.number) if seat.bot else seat.label or voice.say("seat.empty")
