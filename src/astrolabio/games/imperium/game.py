"""Imperium, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from astrolabio.engine import (
    Cause,
    Dice,
    Event,
    Game,
    Log,
    Namer,
    Outcome,
    PlayedAs,
    Prompt,
    Sight,
    Viewer,
    Voice,
)
from astrolabio.engine.game import AnyGame
from astrolabio.games.imperium.bot import heuristic, reasons
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.checks import flaws
from astrolabio.games.imperium.content.types import Content
from astrolabio.games.imperium.corrections import AnyCorrection
from astrolabio.games.imperium.events import AnyEvent
from astrolabio.games.imperium.formats.errata import ERRATA
from astrolabio.games.imperium.formats.upgrade import upgrade
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.options import PRESETS, Options
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import choices, corrections, resignation, turns
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.rules.setup import set_up
from astrolabio.games.imperium.secrecy.redeal import redeal
from astrolabio.games.imperium.secrecy.secrets import SECRETS
from astrolabio.games.imperium.secrecy.views import view_of
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.terms import MOST_SEATS
from astrolabio.games.imperium.text import wording
from astrolabio.games.imperium.view import View


class Imperium(Game[State, AnyMove, View, Options, Content]):
    id = "imperium"
    name = "Imperium"
    min_players = 2
    max_players = MOST_SEATS
    rules_version = 2
    errata = ERRATA
    data_format = 2
    state_type, view_type, options_type, content_type = State, View, Options, Content
    move_type = AnyMove
    event_type = AnyEvent
    correction_type = AnyCorrection
    refusals = Why
    presets = PRESETS
    secrets = SECRETS
    screen = "astrolabio.games.imperium.screen:ImperiumScreen"
    foresight = "astrolabio.games.imperium.bot.foresight:ImperiumForesight"
    recap = "astrolabio.games.imperium.screen.recap:ImperiumRecap"
    study = "astrolabio.games.imperium.bot.study:ImperiumStudy"
    orders = "astrolabio.games.imperium.text.orders:ImperiumOrders"
    exports = "astrolabio.games.imperium.text.exports:ImperiumExports"

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.catalog = Catalog(content)

    check_content = staticmethod(flaws)

    def setup(self, seats: int, options: Options, dice: Dice, log: Log) -> State:
        return set_up(seats, options, self.catalog, dice, log)

    def prompt(self, state: State) -> Prompt:
        return choices.prompt(state, self.catalog)

    def choices(self, state: State, seat: int) -> Sequence[AnyMove]:
        return choices.choices(state, seat, self.catalog)

    def apply(self, state: State, seat: int, move: AnyMove, dice: Dice, log: Log) -> None:
        turns.apply(Scene(state, self.catalog, dice, log), seat, move)

    def expire(self, state: State, dice: Dice, log: Log) -> None:
        turns.expire(Scene(state, self.catalog, dice, log))

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def redeal(self, state: State, seat: int, dice: Dice) -> State:
        return redeal(state, seat, self.catalog, dice)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def heuristic(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        return heuristic.choose(sight, self.catalog)

    def reason_for(self, sight: Sight[State, AnyMove, View], move: AnyMove) -> Cause | None:
        return reasons.reason_for(sight, move, self.catalog)

    def round_of(self, state: State) -> int:
        return len(state.board.conflicts)

    def played_as(self, state: State, seat: int, moves: Iterable[AnyMove], voice: Voice) -> PlayedAs:
        leader = state.houses[seat].leader
        return PlayedAs(leader=self.catalog.names[leader].in_(voice.language) if leader else "")

    def is_out(self, state: State, seat: int) -> bool:
        return state.houses[seat].resigned

    def leave(self, state: State, seat: int, dice: Dice, log: Log) -> None:
        resignation.resign(Scene(state, self.catalog, dice, log), seat)

    def correct(self, state: State, correction: AnyCorrection, dice: Dice, log: Log) -> None:
        corrections.correct(Scene(state, self.catalog, dice, log), correction)

    upgrade = staticmethod(upgrade)

    def namers(self, view: View, voice: Voice) -> Mapping[str, Namer]:
        return wording.namers(view, self.catalog, voice)

    def narrate(self, event: Event, voice: Voice) -> str:
        return wording.narrate(event, voice)


def catalog_of(game: AnyGame) -> Catalog:
    return cast(Imperium, game).catalog
