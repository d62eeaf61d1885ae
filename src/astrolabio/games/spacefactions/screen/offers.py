"""The attacks on offer, with their costs and arrows. They come from the view, so no hidden card shows."""

from dataclasses import dataclass
from functools import cached_property

from astrolabio.games.spacefactions.content import Defence
from astrolabio.games.spacefactions.grid import Cell, Cells
from astrolabio.games.spacefactions.moves import Attack, BoardSlot, Flank, Jump
from astrolabio.games.spacefactions.rules import cards
from astrolabio.games.spacefactions.rules.boarding import boarders_needed, boarding_path, mothership_at
from astrolabio.games.spacefactions.rules.choices import attack_cost
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.sobrevuelo import run_up
from astrolabio.games.spacefactions.screen.scene import Arrow
from astrolabio.games.spacefactions.state import Ship


@dataclass(eq=False)
class Offer:
    field: Field
    ship: Ship
    move: Attack
    kind: str
    targets: tuple[Cell, ...]
    cost: int

    @classmethod
    def of(cls, field: Field, move: Attack, reached: list[Cells]) -> "Offer":
        """`reached` is the ship's approach."""
        targets: tuple[Cell, ...]
        match move:
            case Jump():
                kind, targets = "jump", (move.over,)
            case Flank():
                kind, targets = "zigzag" if len(move.targets) > 2 else "flank", move.targets
            case BoardSlot():
                kind, targets = "boarding", (move.slot,)
        return cls(field, field.ship(move.ship), move, kind, targets, attack_cost(field, move, reached))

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
        field, ship, move = self.field, self.ship, self.move
        match move:
            case Jump():
                return Arrow(field.seat, (*run_up(field, ship, move), move.to), "jump")
            case Flank():
                contacts = (move.path[step - 1] for step in move.contacts)
                strikes = tuple(zip(contacts, move.targets, strict=True))
                return Arrow(field.seat, (ship.cell, *move.path), "flank", strikes)
            case BoardSlot():
                return Arrow(field.seat, boarding_path(field, ship, move.slot), "boarding")

    def sinks(self) -> bool:
        """Whether this boarding brings the mothership down."""
        _, hull = mothership_at(self.field.state, self.targets[0])
        return cards.card_of(self.field.box, self.ship).boarders >= boarders_needed(self.field.state, hull)

    def known_defences(self) -> list[Ship]:
        """The targets whose face-up card would act against it."""
        box = self.field.box
        if self.kind == "boarding" or cards.card_of(box, self.ship).pierces:
            return []
        acting = (Defence.MINE,) if self.kind == "jump" else tuple(Defence)
        ships = (self.field.enemy(cell)[1] for cell in self.targets)
        return [ship for ship in ships if cards.defence_of(box, ship) in acting]
