"""What the lab counts in Imperios Alienígenas."""

from collections.abc import Iterator, Mapping, Sequence

from astrolabio.engine.study import Study, title_of
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import (
    Accept,
    AnyMove,
    ChooseRace,
    OfferAlliance,
    OfferTrade,
    Order,
    Research,
    SetOrders,
    Spy,
)
from astrolabio.games.imperios.state import State


class ImperiosStudy(Study[State, AnyMove, Catalog]):
    unit = "turns"

    def traits(self, state: State, seat: int, moves: Sequence[AnyMove]) -> Mapping[str, str]:
        races = [
            self.game.content.race[move.race].name.in_("en") for move in moves if isinstance(move, ChooseRace)
        ]
        traits = {"Race": races[-1] if races else "Designed"}
        if (faction := state.empires[seat].faction) is not None:
            traits["Faction"] = str(faction)
        return traits

    def uses(self, move: AnyMove) -> Iterator[tuple[str, str]]:
        if isinstance(move, SetOrders):
            for order in move.orders:
                yield from self.uses(order)
        elif isinstance(move, Order):
            yield "Actions", title_of(move)
        elif isinstance(move, OfferAlliance | OfferTrade | Accept):
            yield "Diplomacy", title_of(move)
        if isinstance(move, Research):
            yield "Fields of research", move.field.capitalize()
        elif isinstance(move, Spy):
            yield from (("Spy missions", mission.capitalize()) for mission in move.missions)
