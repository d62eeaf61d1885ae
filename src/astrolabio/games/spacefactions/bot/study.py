"""What the lab counts in SpaceFactions Battles."""

from collections.abc import Iterator, Mapping, Sequence

from astrolabio.engine.study import Study, title_of
from astrolabio.games.spacefactions.content.types import Content
from astrolabio.games.spacefactions.moves import AnyMove, Deploy, EndTurn, GiveCard, Ready
from astrolabio.games.spacefactions.state import State
from astrolabio.games.spacefactions.terms import LARGE


class BattleStudy(Study[State, AnyMove, Content]):
    unit = "rounds"

    def length(self, state: State) -> int:
        return state.round

    def traits(self, state: State, seat: int, moves: Sequence[AnyMove]) -> Mapping[str, str]:
        large = any(isinstance(move, Deploy) and len(move.cells) == LARGE for move in moves)
        return {
            "Motherships": "One large" if large else "Two small",
            "Place in the turn order": str((seat - state.first_seat) % len(state.factions) + 1),
        }

    def uses(self, move: AnyMove) -> Iterator[tuple[str, str]]:
        if isinstance(move, GiveCard):
            names = {card.id: card.name.in_("en") for card in self.game.content.cards}
            yield "Cards given", names[move.card]
        elif not isinstance(move, Deploy | Ready | EndTurn):
            yield "Moves", title_of(move)
