"""What the lab counts in Imperios Alienígenas."""

from collections.abc import Iterator, Mapping, Sequence

from astrolabio.engine import Draw
from astrolabio.engine.study import Design, Study, title_of
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import (
    Accept,
    AnyMove,
    ChooseRace,
    DesignRace,
    OfferAlliance,
    OfferTrade,
    Order,
    Research,
    SetOrders,
    Spy,
)
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Levels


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

    def ready_designs(self) -> Mapping[str, AnyMove]:
        return {race.name.in_("en"): ChooseRace(race.id) for race in self.game.content.races}

    def random_design(self, luck: Draw) -> Design[AnyMove] | None:
        """From the lowest levels, it raises its favourite attributes for as long as it can pay."""
        limits = self.game.content.race_limits
        levels = dict.fromkeys(Attribute, limits.lowest)
        liking = {attribute: luck.die(6) ** 2 for attribute in Attribute}

        def can_raise(attribute: Attribute) -> bool:
            race = Levels.of(levels | {attribute: levels[attribute] + 1})
            return limits.fault_in(race) in (None, Why.RACE_POINTS) and limits.cost(race) <= limits.budget

        while fields := [attribute for attribute in Attribute if can_raise(attribute)]:
            levels[luck.weighted(fields, [liking[field] for field in fields])] += 1
        if limits.fault_in(race := Levels.of(levels)):
            return None
        return Design(DesignRace(race), {self.voice.name("attribute", a): levels[a] for a in Attribute})
