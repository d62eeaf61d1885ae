"""What the lab counts in Imperium."""

from collections.abc import Iterator, Mapping, Sequence

from astrolabio.engine.study import Study
from astrolabio.games.imperium.content.types import Content
from astrolabio.games.imperium.game import catalog_of
from astrolabio.games.imperium.moves import AnyMove, Buy, PlayIntrigue, SendAgent
from astrolabio.games.imperium.state import State


class ImperiumStudy(Study[State, AnyMove, Content]):
    unit = "rounds"

    def _name(self, piece: str) -> str:
        return catalog_of(self.game).names[piece].in_("en")

    def length(self, state: State) -> int:
        return len(state.board.conflicts)

    def traits(self, state: State, seat: int, moves: Sequence[AnyMove]) -> Mapping[str, str]:
        leader = state.houses[seat].leader
        return {"Leader": self._name(leader)} if leader else {}

    def uses(self, move: AnyMove) -> Iterator[tuple[str, str]]:
        match move:
            case SendAgent():
                yield "Spaces", self._name(move.space)
                yield "Cards sent as agents", self._name(move.card)
            case Buy():
                yield "Cards bought", self._name(move.card)
            case PlayIntrigue():
                yield "Intrigues played", self._name(move.card)
