"""SpaceFactions Battles, wired to the engine."""

from collections.abc import Iterable, Mapping, Sequence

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
from astrolabio.games.spacefactions.bot.heuristic import choose
from astrolabio.games.spacefactions.bot.reasons import reason_for
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.checks import flaws
from astrolabio.games.spacefactions.content.types import Content
from astrolabio.games.spacefactions.corrections import AnyCorrection
from astrolabio.games.spacefactions.events import AnyEvent
from astrolabio.games.spacefactions.formats.errata import ERRATA
from astrolabio.games.spacefactions.formats.upgrade import upgrade
from astrolabio.games.spacefactions.moves import AnyMove
from astrolabio.games.spacefactions.options import PRESETS, Options
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import corrections, deployment, resignation, turn
from astrolabio.games.spacefactions.rules.choices import choices
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.rules.setup import check_options, setup
from astrolabio.games.spacefactions.secrecy.redeal import redeal
from astrolabio.games.spacefactions.secrecy.secrets import secrets_of
from astrolabio.games.spacefactions.secrecy.views import view
from astrolabio.games.spacefactions.state import State
from astrolabio.games.spacefactions.text import wording
from astrolabio.games.spacefactions.view import View


class SpaceFactions(Game[State, AnyMove, View, Options, Content]):
    id = "spacefactions"
    name = "SpaceFactions Battles"
    min_players = 2
    max_players = 8
    data_format = 2
    rules_version = 2
    errata = ERRATA

    state_type = State
    view_type = View
    options_type = Options
    content_type = Content
    move_type = AnyMove
    event_type = AnyEvent
    correction_type = AnyCorrection
    refusals = Why

    presets = PRESETS
    screen = "astrolabio.games.spacefactions.screen:BattleScreen"
    foresight = "astrolabio.games.spacefactions.bot.foresight:BattleForesight"
    study = "astrolabio.games.spacefactions.bot.study:BattleStudy"
    recap = "astrolabio.games.spacefactions.screen.recap:BattleRecap"
    orders = "astrolabio.games.spacefactions.text.orders:BattleOrders"
    exports = "astrolabio.games.spacefactions.text.exports:BattleExports"

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.catalog = Catalog(content)
        self.secrets = secrets_of(self.catalog)

    check_content = staticmethod(flaws)

    def check_options(self, seats: int, options: Options) -> None:
        check_options(self.catalog.count, seats, options)

    def setup(self, seats: int, options: Options, dice: Dice, log: Log) -> State:
        return setup(self.catalog, seats, options)

    def prompt(self, state: State) -> Prompt:
        return turn.prompt(state)

    def choices(self, state: State, seat: int) -> Sequence[AnyMove]:
        if state.round:
            return choices(Scene(self.catalog, state))
        return deployment.choices(self.catalog.board, state.factions[seat])

    def apply(self, state: State, seat: int, move: AnyMove, dice: Dice, log: Log) -> None:
        scene = Scene(self.catalog, state, seat).with_dice(dice, log)
        if state.round:
            turn.apply(scene, move)
        else:
            deployment.apply(scene, move)

    def expire(self, state: State, dice: Dice, log: Log) -> None:
        turn.expire(Scene(self.catalog, state).with_dice(dice, log))

    def view(self, state: State, viewer: Viewer) -> View:
        return view(self.catalog, state, viewer)

    def redeal(self, state: State, seat: int, dice: Dice) -> State:
        return redeal(self.catalog, self.view(state, seat), dice)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def round_of(self, state: State) -> int:
        return state.round

    def played_as(self, state: State, seat: int, moves: Iterable[AnyMove], voice: Voice) -> PlayedAs:
        return PlayedAs(side=voice.name("screen.words.side", state.factions[seat].side))

    def is_out(self, state: State, seat: int) -> bool:
        return state.factions[seat].out

    def leave(self, state: State, seat: int, dice: Dice, log: Log) -> None:
        resignation.resign(Scene(self.catalog, state, seat).with_dice(dice, log))

    def correct(self, state: State, correction: AnyCorrection, dice: Dice, log: Log) -> None:
        corrections.correct(Scene(self.catalog, state).with_dice(dice, log), correction)

    def heuristic(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        return choose(self.catalog, sight)

    def reason_for(self, sight: Sight[State, AnyMove, View], move: AnyMove) -> Cause:
        return reason_for(self.catalog, sight, move)

    upgrade = staticmethod(upgrade)

    def namers(self, view: View, voice: Voice) -> Mapping[str, Namer]:
        return wording.namers(self.catalog, voice)

    def narrate(self, event: Event, voice: Voice) -> str:
        return voice.say(event.phrase, **wording.facts(event))
