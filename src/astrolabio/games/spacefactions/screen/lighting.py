"""What is lit during a turn, and what says why not."""

from collections.abc import Iterator

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.grid import BIT, Cell, Hull, each
from astrolabio.games.spacefactions.moves import Fly, Jump
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import movement, points
from astrolabio.games.spacefactions.rules.boarding import mothership_at
from astrolabio.games.spacefactions.screen.acting import Acting
from astrolabio.games.spacefactions.screen.offers import Offer
from astrolabio.games.spacefactions.screen.spots import Spot
from astrolabio.games.spacefactions.state import Ship, Status


class Lighting:
    def __init__(self, turn: Acting) -> None:
        self.turn = turn
        self.page = turn.page
        self.field = turn.field
        self.say = turn.page.voice.say

    def spots(self) -> list[Spot]:
        if self.turn.awaiting_card:
            return []
        spots = [*self._own_pieces(), *self._enemies()]
        if self.turn.offer is not None:
            spots += self._landings(self.turn.offer)
        elif self.turn.hull is not None:
            spots += self._slide_arrows(self.field.faction.motherships[self.turn.hull])
        elif self.turn.ship is not None:
            spots += (
                self._launch_cells(self.turn.ship) if self.turn.launching else self._reach(self.turn.ship)
            )
        return list({spot.cell: spot for spot in spots}.values())

    def why_not_here(self, foreign: bool) -> str:
        """For a tap on a cell that is not lit."""
        if self.turn.awaiting_card:
            return self._why(Why.CARD_FIRST, ship=self.turn.awaiting_card)
        if self.turn.offer is not None:
            return self.say("screen.why.confirm_first")
        if self.turn.hull is not None:
            return self._why(Why.MOTHERSHIP_BLOCKED)
        if self.turn.ship is None:
            return self.say("screen.why.pick_first")
        if self.turn.launching:
            return self._why(Why.BAD_LAUNCH_CELL)
        if foreign:
            inside = self.field.foreign & BIT[self.turn.ship.cell]
            return self._why(Why.NOT_THE_WAY_OUT if inside else Why.FOREIGN_ZONE)
        return self.say("screen.why.too_far", left=self.turn.left)

    def _own_pieces(self) -> Iterator[Spot]:
        link = self.page.fresh_link
        for index, hull in enumerate(self.field.faction.motherships):
            for cell in hull:
                label = self.say("screen.spot.mothership", cell=cell)
                if any(move.mothership == index for move in self.turn.slides):
                    yield Spot(cell, "plain", label, href=link(hull=index))
                else:
                    yield Spot(cell, "plain", label, why_not=self._why_no_slide(hull))
        for ship in self.field.faction.ships:
            label = self.say("screen.spot.own", ship=ship.number, cell=ship.cell) if ship.cell >= 0 else ""
            if ship is self.turn.ship and label:
                yield Spot(ship.cell, "picked", label, href=link())
            elif ship in self.turn.movers or (
                ship.status is Status.DOCKED and ship.number in self.turn.launchable
            ):
                busy = (
                    self.turn.exhausted or self.turn.offer or (self.turn.ship and not self.turn.must_launch)
                )
                kind = "plain" if busy else "pickable in-flight" if ship in self.turn.movers else "pickable"
                yield Spot(ship.cell, kind, label, href=link(ship=ship.number))
            elif ship.status in (Status.FLYING, Status.BOARDING):
                yield Spot(ship.cell, "plain", label, why_not=self._why_still(ship))

    def _enemies(self) -> Iterator[Spot]:
        costs: dict[Cell, int] = {}
        for offer in self.turn.own_offers:
            for cell in offer.targets:
                costs[cell] = min(offer.cost, costs.get(cell, offer.cost))
        by_others = {cell for offer in self.turn.all_offers for cell in offer.targets}
        joinable = {cell for offer in self.turn.offers for cell in offer.targets}
        for cell in each(self.field.enemies | self.field.slots):
            label = self._enemy_label(cell)
            if cell in costs:
                targets = sorted(self.turn.targets ^ {cell}) if cell in joinable else [cell]
                ship = self.turn.ship.number if self.turn.ship and not self.turn.launching else None
                href = self.page.fresh_link(ship=ship, target=targets)
                kind = "aimed" if self.turn.offer and cell in self.turn.offer.targets else "target"
                yield Spot(cell, kind, label, "" if self.turn.offer else str(costs[cell]), href=href)
            elif cell in by_others:
                yield Spot(cell, "plain", label, href=self.page.fresh_link(target=cell))
            else:
                yield Spot(cell, "plain", label, why_not=self._why_no_attack())

    def _enemy_label(self, cell: Cell) -> str:
        if self.field.slots & BIT[cell]:
            return self.say("screen.spot.slot", seat=mothership_at(self.field.state, cell)[0], cell=cell)
        seat, ship = self.field.enemy(cell)
        return self.say("screen.spot.enemy", seat=seat, ship=ship.number, cell=cell)

    def _reach(self, ship: Ship) -> Iterator[Spot]:
        reached = movement.flight(self.field, ship, self.turn.left + points.free_steps(self.field, ship))
        for steps, wave in enumerate(reached[1:], 1):
            cost = points.cost(self.field, ship, steps)
            then = self.page.fresh_link(ship=ship.number) if steps < len(reached) - 1 else None
            for cell in each(wave):
                label = self.say("screen.spot.fly", cell=cell, cost=cost)
                yield Spot(cell, "reach", label, str(cost), move=Fly(ship.number, cell), then=then)

    def _launch_cells(self, ship: Ship) -> Iterator[Spot]:
        for move in self.turn.launches:
            if move.ship == ship.number:
                label = self.say("screen.spot.launch", ship=ship.number, cell=move.to)
                yield Spot(move.to, "launch", label, "+", move=move)

    def _slide_arrows(self, hull: Hull) -> Iterator[Spot]:
        for move in self.turn.slides:
            if move.mothership == self.turn.hull:
                offset = movement.OFFSETS[move.direction]
                ahead = [cell + offset for cell in hull if cell + offset not in hull]
                cell = ahead[len(ahead) // 2]
                label = self.say("screen.spot.slide", cell=cell, cost=movement.SLIDE_COST)
                then = self.page.fresh_link(hull=self.turn.hull)
                yield Spot(cell, "slide", label, move=move, then=then, origin=cell - offset)

    def _landings(self, chosen: Offer) -> Iterator[Spot]:
        for offer in self.turn.offers:
            if isinstance(offer.move, Jump) and offer.group == chosen.group:
                label = self.say("screen.spot.land", cell=offer.move.to, cost=offer.cost)
                kind = "landing" if offer is chosen else "reach"
                yield Spot(offer.move.to, kind, label, str(offer.cost), href=self.page.link(attack=offer.key))

    def _why_still(self, ship: Ship) -> str:
        if self.turn.must_launch:
            return self._why(Why.MUST_LAUNCH)
        return self._why(
            Why.BOARDER_STAYS if ship.status is Status.BOARDING else Why.HALTED, ship=ship.number
        )

    def _why_no_slide(self, hull: Hull) -> str:
        if self.turn.must_launch:
            return self._why(Why.MUST_LAUNCH)
        if movement.is_boarded(self.field, hull):
            return self._why(Why.MOTHERSHIP_BOARDED)
        if self.turn.left < movement.SLIDE_COST:
            return self._why(Why.TOO_FAR, cost=movement.SLIDE_COST, left=self.turn.left)
        return self._why(Why.MOTHERSHIP_BLOCKED)

    def _why_no_attack(self) -> str:
        if self.turn.must_launch:
            return self._why(Why.MUST_LAUNCH)
        if self.field.truce:
            return self._why(Why.TRUCE, round=self.field.state.limits.truce_rounds + 1)
        return self.say("screen.why.out_of_reach", left=self.turn.left)

    def _why(self, code: Why, **facts: object) -> str:
        return self.page.voice.explain(Refusal(code, **facts))
