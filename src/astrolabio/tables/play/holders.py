"""Who held each seat at a given step, so that nobody is given the deeds of whoever they replaced."""

from astrolabio.engine import Voice
from astrolabio.tables.models import Replacement
from astrolabio.tables.play.names import bot_name, seat_names
from astrolabio.tables.play.visit import Visit


def names_at(visit: Visit, step: int, voice: Voice) -> list[str]:
    names = seat_names(visit.seats, voice)
    # Latest first, so that the first replacement after the step has the last word.
    for replacement in reversed(visit.replacements):
        if replacement.step > step:
            names[replacement.seat] = former_name(replacement, voice)
    return names


def former_name(replacement: Replacement, voice: Voice) -> str:
    if replacement.former_was_bot:
        return bot_name(replacement.seat)
    return replacement.former.name if replacement.former else voice.say("seat.gone")
