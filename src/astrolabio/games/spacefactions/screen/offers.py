"""The attacks on offer, with their costs and arrows. They come from the view, so no hidden card shows."""

from dataclasses import dataclass
from functools import cached_property

from astrolabio.games.spacefactions.content.grid import Cells
from astrolabio.games.spacefactions.content.types import Defence
from astrolabio.games.spacefactions.moves import Attack, BoardSlot, Flank, Jump
from astrolabio.games.spacefactions.rules import cards
from astrolabio.games.spacefactions.rules.attacks.boarding import (
    boarding_path,
    would_sink,
)
from astrolabio.games.spacefactions.rules.attacks.sobrevuelo import run_up
from astrolabio.games.spacefactions.rules.choices import attack_cost
from astrolabio.games.spacefactions.rules.losses import is_shared
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.screen.layout import Arrow
from astrolabio.games.spacefactions.state import Ship
from astrolabio.games.spacefactions.terms import Cell


@dataclass(eq=False)
class Offer:
    scene: Scene
    ship: Ship
    move: Attack
    kind: str
    targets: tuple[Cell, ...]
    cost: int

    @classmethod
    def of(cls, scene: Scene, move: Attack, reached: list[Cells]) -> "Offer":
        """`reached` is the ship's approach."""
        targets: tuple[Cell, ...]
        match move:
            case Jump():
                kind, targets = "jump", (move.over,)
            case Flank():
                kind, targets = "zigzag" if len(move.targets) > 2 else "flank", move.targets
            case BoardSlot():
                kind, targets = "boarding", (move.slot,)
        return cls(scene, scene.ship(move.ship), move, kind, targets, attack_cost(scene, move, reached))

    @property
    def key(self) -> str:
        """Names it in a link."""
        landing = (self.move.to,) if isinstance(self.move, Jump) else ()
        return "-".join(map(str, (self.kind, self.ship.number, *sorted(self.targets), *landing)))

    @property
    def group(self) -> tuple[int, frozenset[Cell]]:
        """One ship's jumps over one enemy differ only in their landing, and share a line of the list."""
        return self.ship.number, frozenset(self.targets)

    @cached_property
    def arrow(self) -> Arrow:
        scene, ship, move = self.scene, self.ship, self.move
        match move:
            case Jump():
                return Arrow(scene.seat, (*run_up(scene, ship, move), move.to), "jump")
            case Flank():
                contacts = (move.path[step - 1] for step in move.contacts)
                strikes = tuple(zip(contacts, move.targets, strict=True))
                return Arrow(scene.seat, (ship.cell, *move.path), "flank", strikes)
            case BoardSlot():
                return Arrow(scene.seat, boarding_path(scene, ship, move.slot), "boarding")

    @property
    def help(self) -> str:
        """The phrase that says what it will do."""
        if self.kind != "boarding":
            return "jump" if self.kind == "jump" else "flank"
        _, hull = self.scene.state.mothership_at(self.targets[0])
        if not would_sink(self.scene, self.ship, hull):
            return "holds"
        return "shares" if is_shared(self.scene, hull) else "sinks"

    @cached_property
    def known_defences(self) -> dict[Cell, str]:
        """The cards that would act against it, where they are face up or all others are ruled out."""
        catalog = self.scene.catalog
        if self.kind == "boarding" or cards.card_of(catalog, self.ship).pierces:
            return {}
        effective = (Defence.MINE,) if self.kind == "jump" else tuple(Defence)
        known = {}
        for cell in self.targets:
            _, ship = self.scene.enemy(cell)
            possible = (
                [ship.card] if ship.card else [card for card in catalog.cards if card not in ship.ruled_out]
            )
            if (
                len(possible) == 1
                and not ship.shield_spent
                and catalog.cards[possible[0]].defence in effective
            ):
                known[cell] = possible[0]
        return known

    @property
    def doomed(self) -> bool:
        return bool(self.known_defences)
