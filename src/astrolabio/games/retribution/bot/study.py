"""What the lab counts in Retribution."""

from collections.abc import Iterator, Mapping, Sequence

from astrolabio.engine.study import Study, title_of
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import AnyMove, Craft, Ready, Use
from astrolabio.games.retribution.state import State


class RetributionStudy(Study[State, AnyMove, Content]):
    unit = "days"

    def traits(self, state: State, seat: int, moves: Sequence[AnyMove]) -> Mapping[str, str]:
        """A side wins whole, so a role is counted apart on each."""
        player = state.players[seat]
        side = player.side.capitalize()
        return {"Side": side, f"Role ({side})": catalog_of(self.game).roles[player.dealt].name.in_("en")}

    def uses(self, move: AnyMove) -> Iterator[tuple[str, str]]:
        if isinstance(move, Craft | Use):
            yield (
                "Items crafted" if isinstance(move, Craft) else "Items used",
                self.voice.name("item", move.item),
            )
        elif not isinstance(move, Ready):
            yield "Moves", title_of(move)
