"""What stands on the board at some moment, and the arrows that tell how it got there."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from astrolabio.engine import Event
from astrolabio.games.spacefactions import events
from astrolabio.games.spacefactions.terms import Cell, Hull
from astrolabio.games.spacefactions.view import View


@dataclass(frozen=True)
class Token:
    seat: int
    number: int
    cell: Cell
    card: str | None = None
    spent: bool = False


@dataclass(frozen=True)
class Arrow:
    seat: int
    path: tuple[Cell, ...]
    # "flight", "launch", "jump" (whose last leg is a leap), "flank" or "boarding".
    kind: str
    # Each a cell of the path, and the ship attacked from it.
    strikes: tuple[tuple[Cell, Cell], ...] = ()


@dataclass
class Traces:
    arrows: list[Arrow] = field(default_factory=list)
    wrecks: list[Token] = field(default_factory=list)
    hulks: list[tuple[int, Hull]] = field(default_factory=list)

    @classmethod
    def of(cls, happened: Iterable[Event]) -> Self:
        traces = cls()
        for event in happened:
            if arrow := _arrow(event):
                traces.arrows.append(arrow)
            elif isinstance(event, events.ShipLost):
                traces.wrecks.append(_token(event.piece))
            elif isinstance(event, events.MothershipLost):
                traces.hulks.append((event.seat, event.cells))
        return traces


@dataclass
class Layout:
    # Each seat's side, and the seats that are still in the game.
    sides: list[int]
    playing: set[int]
    hulls: list[tuple[int, Hull]]
    tokens: dict[tuple[int, int], Token]

    @classmethod
    def of(cls, view: View) -> Self:
        factions = list(enumerate(view.factions))
        return cls(
            sides=[faction.side for faction in view.factions],
            playing={seat for seat, faction in factions if not faction.out},
            hulls=[(seat, hull) for seat, faction in factions for hull in faction.motherships],
            tokens={
                (seat, ship.number): Token(seat, ship.number, ship.cell, ship.card, ship.shield_spent)
                for seat, faction in factions
                for ship in faction.ships
                if ship.cell is not None
            },
        )

    def by_seat(self) -> list[Self]:
        """Each with only one seat's ships."""
        return [
            replace(self, tokens={key: token for key, token in self.tokens.items() if token.seat == seat})
            for seat in sorted({token.seat for token in self.tokens.values()})
        ]

    def hull_owner(self, cell: Cell) -> int | None:
        return next((seat for seat, hull in self.hulls if cell in hull), None)

    def empty_slots(self, hull: Hull) -> list[Cell]:
        taken = {token.cell for token in self.tokens.values()}
        return [cell for cell in hull if cell not in taken]

    def in_flight(self, seat: int) -> list[Token]:
        own = (token for (owner, _), token in sorted(self.tokens.items()) if owner == seat)
        return [token for token in own if self.hull_owner(token.cell) != seat]

    def rewind(self, happened: Iterable[Event]) -> None:
        """Undoes these events, the latest first. Cards are left out of the past."""
        self.tokens = {key: Token(*key, token.cell) for key, token in self.tokens.items()}
        for event in happened:
            match event:
                case events.Launched(slot=None) | events.Relocated(before=None):
                    del self.tokens[event.seat, event.ship]
                case events.Launched(slot=int(cell)) | events.Relocated(before=int(cell)):
                    self._put(Token(event.seat, event.ship, cell))
                case events.Flew() | events.Jumped() | events.Flanked() | events.Boarded():
                    self._put(Token(event.seat, event.ship, event.path[0]))
                case events.Slid(seat=seat, before=before, after=after):
                    self.hulls[self.hulls.index((seat, after))] = seat, before
                    for token in [token for token in self.tokens.values() if token.cell in after]:
                        self._put(replace(token, cell=token.cell + before[0] - after[0]))
                case events.ShipLost():
                    self._put(_token(event.piece))
                case events.MothershipLost():
                    self.hulls.append((event.seat, event.cells))
                    self._put(*map(_token, event.docked))
                case events.Resigned():
                    self.playing.add(event.seat)
                    self.hulls += [(event.seat, hull) for hull in event.motherships]
                    self._put(*map(_token, event.ships))
                case events.FactionOut():
                    self.playing.add(event.seat)

    def _put(self, *tokens: Token) -> None:
        self.tokens.update({(token.seat, token.number): token for token in tokens})


def _token(piece: events.Piece) -> Token:
    return Token(piece.seat, piece.ship, piece.cell)


def _arrow(event: Event) -> Arrow | None:
    match event:
        case events.Launched(slot=slot, to=to):
            return Arrow(event.seat, (to,) if slot is None else (slot, to), "launch")
        case events.Flew():
            return Arrow(event.seat, event.path, "flight")
        case events.Slid():
            return Arrow(event.seat, (event.before[1], event.after[1]), "flight")
        case events.Jumped():
            return Arrow(event.seat, event.path, "jump")
        case events.Flanked(path=path):
            hits = zip(event.contacts, event.targets, strict=True)
            return Arrow(event.seat, path, "flank", tuple((path[step], piece.cell) for step, piece in hits))
        case events.Boarded():
            return Arrow(event.seat, event.path, "boarding")
    return None
