"""SpaceFactions Battles, wired to the engine."""

from collections.abc import Mapping, Sequence

from astrolabio.engine import Dice, Event, Game, Log, Namer, Outcome, Prompt, Sight, Viewer, Voice
from astrolabio.games.spacefactions import bot, naming
from astrolabio.games.spacefactions.content import Box, Content, flaws
from astrolabio.games.spacefactions.corrections import AnyCorrection
from astrolabio.games.spacefactions.events import AnyEvent
from astrolabio.games.spacefactions.formats.upgrade import upgrade
from astrolabio.games.spacefactions.moves import AnyMove
from astrolabio.games.spacefactions.options import PRESETS, Options
from astrolabio.games.spacefactions.redeal import redeal
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import correcting, deployment, resigning, turn
from astrolabio.games.spacefactions.rules.choices import choices
from astrolabio.games.spacefactions.rules.field import field_in_turn
from astrolabio.games.spacefactions.secrets import SECRETS
from astrolabio.games.spacefactions.state import State
from astrolabio.games.spacefactions.view import View, view


class SpaceFactions(Game[State, AnyMove, View, Options, Content]):
    id = "spacefactions"
    name = "SpaceFactions Battles"
    min_players = 2
    max_players = 8
    data_format = 2

    state_type = State
    view_type = View
    options_type = Options
    content_type = Content
    move_type = AnyMove
    event_type = AnyEvent
    correction_type = AnyCorrection
    refusals = Why

    presets = PRESETS
    secrets = SECRETS
    screen = "astrolabio.games.spacefactions.screen:BattleScreen"
    foresight = "astrolabio.games.spacefactions.bot.foresight:BattleForesight"
    study = "astrolabio.games.spacefactions.study:BattleStudy"
    exports = "astrolabio.games.spacefactions.exports:BattleExports"

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.box = Box(content)

    check_content = staticmethod(flaws)

    def setup(self, seats: int, options: Options, dice: Dice, log: Log) -> State:
        return deployment.setup(self.box.count, seats, options)

    def prompt(self, state: State) -> Prompt:
        return turn.prompt(state)

    def choices(self, state: State, seat: int) -> Sequence[AnyMove]:
        if state.round:
            return choices(field_in_turn(self.box, state))
        return deployment.choices(self.box.board, state.factions[seat])

    def apply(self, state: State, seat: int, move: AnyMove, dice: Dice, log: Log) -> None:
        if state.round:
            turn.apply(field_in_turn(self.box, state), move, dice, log)
        else:
            deployment.apply(self.box.board, state, seat, move, dice, log)

    def expire(self, state: State, dice: Dice, log: Log) -> None:
        turn.expire(state, log)

    def view(self, state: State, viewer: Viewer) -> View:
        return view(self.box, state, viewer)

    def redeal(self, state: State, seat: int, dice: Dice) -> State:
        return redeal(self.box, self.view(state, seat), dice)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def is_out(self, state: State, seat: int) -> bool:
        return state.factions[seat].out

    def leave(self, state: State, seat: int, dice: Dice, log: Log) -> None:
        resigning.resign(self.box, state, seat, dice, log)

    def correct(self, state: State, correction: AnyCorrection, dice: Dice, log: Log) -> None:
        correcting.correct(self.box, state, correction, log)

    def heuristic(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        return bot.choose(self.box, sight)

    upgrade = staticmethod(upgrade)

    def namers(self, view: View, voice: Voice) -> Mapping[str, Namer]:
        return naming.namers(self.box, voice)

    def narrate(self, event: Event, voice: Voice) -> str:
        return voice.say(event.phrase, **naming.facts(event))
