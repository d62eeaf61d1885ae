"""The content, indexed for looking things up."""

from collections.abc import Callable, Iterable
from typing import Any

from astrolabio.games.retribution.content.trials import Sweep
from astrolabio.games.retribution.content.types import Content, Role
from astrolabio.games.retribution.terms import DEEP_SPACE, Destination, Item, Power, RoleId


class Catalog:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.roles = {role.id: role for role in content.roles}
        self.ranks = {rank.id: rank.name for rank in content.voyage.ranks}
        self.incidents = {card.id: card for card in content.incidents}
        self.missions = {card.id: card for card in content.missions}
        self.destinations: tuple[Destination, ...] = (*self.missions, DEEP_SPACE)
        self.prices: dict[Item, int] = {item: getattr(content.prices, item) for item in Item}
        # The incident that a Bomba brings.
        self.bomb = next((card.id for card in content.incidents if isinstance(card.trial, Sweep)), None)

    def power_of(self, role: RoleId | None) -> Power | None:
        return self.roles[role].power if role else None

    def with_power(self, power: Power, roles: Iterable[RoleId]) -> list[RoleId]:
        return [role for role in roles if self.roles[role].power is power]

    def fixed_cards(self, seats: int) -> list[RoleId]:
        """The role cards that every table of this size has."""
        traitor_is_in = seats >= self.content.voyage.traitor_from
        return self._cards(lambda role: traitor_is_in if role.power is Power.TRAITOR else role.always)

    def optional_cards(self) -> list[RoleId]:
        """The role cards that a host can pick, or that are drawn for the seats left over."""
        return self._cards(lambda role: role.power is not Power.TRAITOR and not role.always)

    def can_deal(self, seats: int) -> bool:
        return 0 <= seats - len(self.fixed_cards(seats)) <= len(self.optional_cards())

    def _cards(self, wanted: Callable[[Role], bool]) -> list[RoleId]:
        return [role.id for role in self.content.roles if wanted(role) for _ in range(role.copies)]


def catalog_of(game: Any) -> Catalog:
    """For screens and exports, to which the game is any game."""
    catalog: Catalog = game.catalog
    return catalog
