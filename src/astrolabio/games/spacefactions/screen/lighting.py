"""The cells that are lit during a turn, and why the others are not."""

from collections.abc import Iterator
from dataclasses import replace

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content.grid import BIT, OFFSETS, each
from astrolabio.games.spacefactions.moves import Fly, Jump
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import movement, points
from astrolabio.games.spacefactions.screen.controls import Controls
from astrolabio.games.spacefactions.screen.offers import Offer
from astrolabio.games.spacefactions.screen.spots import Spot
from astrolabio.games.spacefactions.state import Ship, Status
from astrolabio.games.spacefactions.terms import Cell, Hull
from astrolabio.games.spacefactions.text import wording


class Lighting:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.page = controls.page
        self.scene = controls.scene
        self.say = controls.page.voice.say

    def spots(self) -> list[Spot]:
        if self.controls.awaiting_card:
            return []
        controls, spots = self.controls, [*self._own_pieces(), *self._enemies()]
        if controls.offer is not None:
            spots += self._landings(controls.offer)
        elif controls.hull is not None:
            spots += self._slide_arrows(controls.hull)
        elif controls.ship is not None and not controls.targets:
            spots += self._launch_cells(controls.ship) if controls.launching else self._reach(controls.ship)
        return list({spot.cell: spot for spot in spots}.values())

    def why_not_here(self, foreign: bool) -> str:
        """For a tap on a cell that is not lit."""
        if self.controls.awaiting_card:
            return self._why(Why.CARD_FIRST, ship=self.controls.awaiting_card)
        if self.controls.targets:
            return self.say("screen.why.confirm_first")
        if self.controls.hull is not None:
            return self._why(Why.MOTHERSHIP_BLOCKED)
        if self.controls.ship is None:
            return self.say("screen.why.pick_first")
        if self.controls.launching:
            return self._why(Why.BAD_LAUNCH_CELL)
        if foreign:
            inside = self.scene.foreign & BIT[self.controls.ship.cell]
            return self._why(Why.NOT_THE_WAY_OUT if inside else Why.FOREIGN_ZONE)
        return self.say("screen.why.too_far", left=self.controls.left)

    def _own_pieces(self) -> Iterator[Spot]:
        controls, link = self.controls, self.page.fresh_link
        for hull in self.scene.faction.motherships:
            for cell in hull:
                label = self.say("screen.spot.mothership", cell=cell)
                if hull in controls.hulls:
                    yield Spot(cell, "plain", label, href=link(hull=hull[1]))
                else:
                    yield self._refused(cell, label, self._why_no_slide(hull))
        busy = controls.exhausted or controls.targets or (controls.ship and not controls.must_launch)
        for ship in self.scene.faction.ships:
            label = self.say("screen.spot.own", ship=ship.number, cell=ship.cell) if ship.cell >= 0 else ""
            if ship is controls.ship and label:
                yield Spot(ship.cell, "picked", label, href=link())
            elif ship in controls.movers or (
                ship.status is Status.DOCKED and ship.number in controls.launchable
            ):
                kind = "plain" if busy else "pickable in-flight" if ship in controls.movers else "pickable"
                yield Spot(ship.cell, kind, label, href=link(ship=ship.number))
            elif ship.status in (Status.FLYING, Status.BOARDING):
                yield self._refused(ship.cell, label, self._why_still(ship))

    def _enemies(self) -> Iterator[Spot]:
        in_range = {cell for offer in self.controls.own_offers for cell in offer.targets}
        by_others = {cell for offer in self.controls.all_offers for cell in offer.targets}
        for cell in each(self.scene.enemies | self.scene.slots):
            label = self._enemy_label(cell)
            if cell in in_range:
                yield self._reticle(cell, label)
            elif cell in by_others:
                yield Spot(cell, "plain", label, href=self.page.fresh_link(target=cell))
            else:
                yield self._out_of_range(cell, label)

    def _out_of_range(self, cell: Cell, label: str) -> Spot:
        spot = self._refused(cell, label, self._why_no_attack())
        card = self.scene.enemy(cell)[1].card if self.scene.enemies & BIT[cell] else None
        if card is None:
            return spot
        does = wording.card_in_words(self.scene.catalog.cards[card], self.page.voice)
        return replace(spot, why_not=f"{does} {spot.why_not}")

    def _reticle(self, cell: Cell, label: str) -> Spot:
        """It shows the price of the very attack that a tap on it arms."""
        controls = self.controls
        joins = any(cell in offer.targets for offer in controls.offers)
        ship = controls.ship.number if controls.ship and not controls.launching else None
        href = self.page.fresh_link(ship=ship, target=sorted(controls.targets ^ {cell}) if joins else cell)
        if controls.targets:
            aimed = cell in (controls.offer.targets if controls.offer else controls.targets)
            return Spot(cell, "aimed" if aimed else "target", label, href=href)
        offer = controls.armed_by({cell})
        if offer is None:
            return Spot(cell, "target", self.say("screen.spot.doomed", target=label), "!", href=href)
        label = self.say("screen.spot.priced", target=label, cost=offer.cost)
        return Spot(cell, "target", label, str(offer.cost), href=href)

    def _enemy_label(self, cell: Cell) -> str:
        if self.scene.slots & BIT[cell]:
            return self.say("screen.spot.slot", seat=self.scene.state.mothership_at(cell)[0], cell=cell)
        seat, ship = self.scene.enemy(cell)
        return self.say("screen.spot.enemy", seat=seat, ship=ship.number, cell=cell)

    def _reach(self, ship: Ship) -> Iterator[Spot]:
        reached = movement.flight(self.scene, ship, self.controls.left + points.free_steps(self.scene, ship))
        for steps, wave in enumerate(reached[1:], 1):
            cost = points.cost(self.scene, ship, steps)
            then = self.page.fresh_link(ship=ship.number) if steps < len(reached) - 1 else None
            for cell in each(wave):
                label = self.say("screen.spot.fly", cell=cell, cost=cost)
                yield Spot(cell, "reach", label, str(cost), move=Fly(ship.number, cell), then=then)

    def _launch_cells(self, ship: Ship) -> Iterator[Spot]:
        for move in self.controls.launches:
            if move.ship == ship.number:
                label = self.say("screen.spot.launch", ship=ship.number, cell=move.to)
                yield Spot(move.to, "launch", label, "+", move=move)

    def _slide_arrows(self, hull: Hull) -> Iterator[Spot]:
        for move in self.controls.slides:
            if move.cell in hull:
                offset = OFFSETS[move.direction]
                ahead = [cell + offset for cell in hull if cell + offset not in hull]
                cell = ahead[len(ahead) // 2]
                label = self.say("screen.spot.slide", cell=cell, cost=self.scene.fleet.slide_cost)
                then = self.page.fresh_link(hull=hull[1] + offset)
                yield Spot(cell, "slide", label, move=move, then=then, origin=cell - offset)

    def _landings(self, chosen: Offer) -> Iterator[Spot]:
        for offer in self.controls.offers:
            if isinstance(offer.move, Jump) and offer.group == chosen.group:
                label = self.say("screen.spot.land", cell=offer.move.to, cost=offer.cost)
                kind = "landing" if offer is chosen else "reach"
                yield Spot(offer.move.to, kind, label, str(offer.cost), href=self.page.link(attack=offer.key))

    def _why_still(self, ship: Ship) -> str:
        return self._why(
            Why.BOARDER_STAYS if ship.status is Status.BOARDING else Why.HALTED, ship=ship.number
        )

    def _why_no_slide(self, hull: Hull) -> str:
        if movement.is_boarded(self.scene, hull):
            return self._why(Why.MOTHERSHIP_BOARDED)
        if self.controls.left < self.scene.fleet.slide_cost:
            return self._why(Why.TOO_FAR, cost=self.scene.fleet.slide_cost, left=self.controls.left)
        return self._why(Why.MOTHERSHIP_BLOCKED)

    def _why_no_attack(self) -> str:
        if self.scene.truce:
            return self._why(Why.TRUCE, round=self.scene.state.limits.truce_rounds + 1)
        return self.say("screen.why.out_of_reach", left=self.controls.left)

    def _refused(self, cell: Cell, label: str, why_not: str) -> Spot:
        """A compulsory launch comes before any other reason."""
        return Spot(
            cell, "plain", label, why_not=self._why(Why.MUST_LAUNCH) if self.controls.must_launch else why_not
        )

    def _why(self, code: Why, **facts: object) -> str:
        return self.page.voice.explain(Refusal(code, **facts))
