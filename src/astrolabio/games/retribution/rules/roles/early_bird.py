"""Madrugador: moves before everybody else, whatever the personnel list says. Nothing blocks it."""

from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Role

CARD = Card(Role.EARLY_BIRD)


def goes_first(queue: list[Sheet]) -> list[Sheet]:
    return sorted(queue, key=lambda sheet: sheet.role is not CARD.role)
