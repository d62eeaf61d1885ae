"""What makes well-formed content unplayable."""

from collections.abc import Iterator

from astrolabio.engine.content import Flaw
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.terms import FULL_TABLE, SMALLEST_TABLE, Power

# Each Captain starts with one of the three access cards, and the smallest table needs room for its Aliens.
_MOST_HOLDERS = {Power.CAPTAIN: 3, Power.TRAITOR: 2}
_NEVER_PAID = (
    None, Power.CAPTAIN, Power.SOLDIER, Power.TINKERER, Power.MEDIC, Power.MECHANIC, Power.EARLY_BIRD,
)  # fmt: skip


def flaws(content: Content) -> Iterator[Flaw]:
    for role in content.roles:
        if not role.name.in_("es").strip():
            yield role.id, "it needs a name"
        if role.power in _NEVER_PAID and (role.cost or role.free_uses):
            yield role.id, "it has no power that is paid for by use, so leave out `cost` and `free_uses`"
    for power, most in _MOST_HOLDERS.items():
        if sum(role.copies for role in content.roles if role.power is power) > most:
            yield "roles", f"at most {most} cards can have the power `{power}`"
    if not any(map(Catalog(content).can_deal, range(SMALLEST_TABLE, FULL_TABLE + 1))):
        yield "roles", "no table can be dealt: there are too few roles, or too many with `always`"
