"""What the lab counts in Imperium."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from astrolabio.engine.study import Study
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.pieces import Content
from astrolabio.games.imperium.moves import AnyMove, Buy, PlayIntrigue, SendAgent
from astrolabio.games.imperium.state import State


class ImperiumStudy(Study[State, AnyMove, Content]):
    unit = "rounds"

    @cached_property
    def _names(self) -> dict[str, str]:
        return {piece: name.in_("en") for piece, name in Catalog(self.game.content).names.items()}

    def length(self, state: State) -> int:
        return len(state.board.conflicts)

    def traits(self, state: State, seat: int, moves: Sequence[AnyMove]) -> Mapping[str, str]:
        leader = state.houses[seat].leader
        return {"Leader": self._names[leader]} if leader else {}

    def uses(self, move: AnyMove) -> Iterator[tuple[str, str]]:
        match move:
            case SendAgent():
                yield "Spaces", self._names[move.space]
                yield "Cards sent as agents", self._names[move.card]
            case Buy():
                yield "Cards bought", self._names[move.card]
            case PlayIntrigue():
                yield "Intrigues played", self._names[move.card]
