"""The board's deals as the bits of a number, so that listing placements takes a few ANDs."""

from collections.abc import Iterable, Set
from functools import lru_cache

from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.vocabulary import GOODS, Icon
from astrolabio.games.imperium.moves import SendAgent
from astrolabio.games.imperium.table import House


class DealIndex:
    def __init__(self, catalog: Catalog) -> None:
        spaces = catalog.spaces.values()
        deals = [(space, number) for space in spaces for number in range(len(space.deals))]
        self._deals = {1 << place: deal for place, deal in enumerate(deals)}
        self.guarded = [space for space in spaces if space.needs]
        self.of_space = {
            space.id: sum(bit for bit, deal in self._deals.items() if deal[0] is space) for space in spaces
        }
        # By card, each deal that it leads to and the move that takes it.
        self.by_icons = {card.id: self._reach(card.id, card.icons) for card in catalog.cards.values()}
        self.with_passage = {card: self._reach(card, Icon) for card in catalog.cards}
        self._solari, self._spice, self._water = map(self._too_dear, GOODS)

    def affordable(self, house: House) -> int:
        too_dear = self._solari.get(house.solari, 0) | self._spice.get(house.spice, 0)
        return ~(too_dear | self._water.get(house.water, 0))

    def of_spaces(self, spaces: Set[str]) -> int:
        return sum(map(self.of_space.__getitem__, spaces))

    def _reach(self, card: str, icons: Iterable[Icon]) -> list[tuple[int, SendAgent]]:
        return [
            (bit, SendAgent(card, space.id, number))
            for icon in icons
            for bit, (space, number) in self._deals.items()
            if space.icon is icon
        ]

    def _too_dear(self, good: str) -> dict[int, int]:
        """By amount held, the deals that ask for more."""
        prices = {bit: getattr(space.deals[number].pay, good) for bit, (space, number) in self._deals.items()}
        dearest = max(prices.values())
        return {held: sum(bit for bit in prices if prices[bit] > held) for held in range(dearest)}


deal_index = lru_cache(maxsize=16)(DealIndex)
