"""What the lab counts in Retribution."""

from collections.abc import Iterator, Mapping, Sequence

from astrolabio.engine.study import Study, title_of
from astrolabio.engine.words import phrasebook
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import AnyMove, Craft, Ready, Use
from astrolabio.games.retribution.state import State


class RetributionStudy(Study[State, AnyMove, Content]):
    unit = "days"

    def traits(self, state: State, seat: int, moves: Sequence[AnyMove]) -> Mapping[str, str]:
        """A side wins whole, so a role is counted apart on each."""
        player = state.players[seat]
        side = player.side.capitalize()
        role = next(role for role in self.game.content.roles if role.id == player.dealt)
        return {"Side": side, f"Role ({side})": role.name.in_("en")}

    def uses(self, move: AnyMove) -> Iterator[tuple[str, str]]:
        if isinstance(move, Craft | Use):
            # By our name for it, so that a variant that renames it is compared with the game.
            item = phrasebook(self.game.folder() / "words")[f"item.{move.item}"].en
            yield "Items crafted" if isinstance(move, Craft) else "Items used", item
        elif not isinstance(move, Ready):
            yield "Moves", title_of(move)
