"""Wires Retribution's parts to the engine."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from astrolabio.engine import (
    Cause,
    Channel,
    Dice,
    Event,
    Game,
    Log,
    Outcome,
    PlayedAs,
    Preset,
    Prompt,
    Sight,
    Text,
    Viewer,
    Voice,
)
from astrolabio.engine.content import Flaw
from astrolabio.engine.words import phrasebook
from astrolabio.games.retribution.bot import heuristic, reasons
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.checks import flaws
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.corrections import AnyCorrection
from astrolabio.games.retribution.events import AnyEvent
from astrolabio.games.retribution.formats.errata import ERRATA
from astrolabio.games.retribution.formats.upgrade import from_format_1, pack_from_format_1
from astrolabio.games.retribution.moves import AnyMove
from astrolabio.games.retribution.options import Options
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.renaming import nouns
from astrolabio.games.retribution.renaming.retelling import (
    Retold,
    is_retold,
    lacks_its_text,
    with_her_names,
    with_our_texts,
)
from astrolabio.games.retribution.rules import corrections, resignation, setup, talk
from astrolabio.games.retribution.rules.choices import list_choices
from astrolabio.games.retribution.rules.dispatch import RULES
from astrolabio.games.retribution.rules.phases import clock
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.secrecy.redeal import imagine
from astrolabio.games.retribution.secrecy.secrets import SECRETS
from astrolabio.games.retribution.secrecy.views import look
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import FULL_TABLE, SMALLEST_TABLE
from astrolabio.games.retribution.text import wording
from astrolabio.games.retribution.view import View

_MINUTE = 60
_HOUR = 60 * _MINUTE


class Retribution(Game[State, AnyMove, View, Options, Content]):
    id = "retribution"
    name = "Retribution"
    min_players = SMALLEST_TABLE
    max_players = FULL_TABLE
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
    secrets = SECRETS
    screen = "astrolabio.games.retribution.screen:RetributionScreen"
    foresight = "astrolabio.games.retribution.bot.foresight:RetributionForesight"
    study = "astrolabio.games.retribution.bot.study:RetributionStudy"
    exports = "astrolabio.games.retribution.text.exports:RetributionExports"
    orders = "astrolabio.games.retribution.text.orders:RetributionOrders"
    talk = "astrolabio.games.retribution.bot.talk:RetributionTalk"
    recap = "astrolabio.games.retribution.screen.recap:RetributionRecap"
    presets = (
        Preset("first_voyage", 10, turn_seconds=15 * _MINUTE),
        Preset("forum", FULL_TABLE, turn_seconds=48 * _HOUR),
        Preset("by_the_book", FULL_TABLE, {"engines_wait": False}, turn_seconds=48 * _HOUR),
        Preset("evening", 12, {"night_thread": True}, turn_seconds=10 * _MINUTE),
    )

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._is_retold = is_retold(content)
        self._retold: dict[str, Text] = {}
        if any(map(lacks_its_text, content.roles)):
            content = with_our_texts(content, _our_content())
        self.catalog = Catalog(with_her_names(content, _our_content()) if self._is_retold else content)

    @classmethod
    def check_content(cls, content: Content) -> Iterable[Flaw]:
        return *flaws(content), *nouns.flaws(content.names)

    def upgrade(self, data_format: int, kind: str, data: Any) -> Any:
        return from_format_1(kind, data)

    @classmethod
    def upgrade_pack(cls, file: str, data: dict[str, Any], sections: Mapping[str, Any]) -> dict[str, Any]:
        return pack_from_format_1(file, data, sections)

    def check_options(self, seats: int, options: Options) -> None:
        setup.certain_roles(self.catalog, seats, options)

    def setup(self, seats: int, options: Options, dice: Dice, log: Log) -> State:
        return setup.deal(self.catalog, seats, options, dice, log)

    def prompt(self, state: State) -> Prompt:
        return clock.prompt(state)

    def choices(self, state: State, seat: int) -> Sequence[AnyMove]:
        return list_choices(state, self.catalog, seat)

    def apply(self, state: State, seat: int, move: AnyMove, dice: Dice, log: Log) -> None:
        RULES[type(move)](Scene(state, self.catalog, dice, log), state.players[seat], move)

    def expire(self, state: State, dice: Dice, log: Log) -> None:
        clock.pass_mark(Scene(state, self.catalog, dice, log))

    def view(self, state: State, viewer: Viewer) -> View:
        return look(self.catalog, state, viewer)

    def redeal(self, state: State, seat: int, dice: Dice) -> State:
        return imagine(
            self.catalog, look(self.catalog, state, seat), state.players[seat], dice.draw("redeal")
        )

    def outcome(self, state: State) -> Outcome | None:
        return state.board.outcome

    def played_as(self, state: State, seat: int, moves: Iterable[AnyMove], voice: Voice) -> PlayedAs:
        player = state.players[seat]
        role = self.catalog.roles[player.dealt].name.in_(voice.language)
        return PlayedAs(player.side.value, side=voice.name("side", player.side), role=role)

    def is_out(self, state: State, seat: int) -> bool:
        return seat not in state.board.living

    def channels(self, state: State, seat: int) -> Sequence[Channel]:
        return talk.channels(state, seat)

    def channel_title(self, channel: str, seat: int, voice: Voice) -> str:
        kind, _, pair = channel.partition(":")
        if kind != "aside":
            return super().channel_title(channel, seat, voice)
        first, second = map(int, pair.split("-"))
        return voice.say("channel.aside", other=second if seat == first else first)

    def replace_player(self, state: State, seat: int) -> None:
        """A newcomer does not inherit a strike."""
        state.board.warned = tuple(other for other in state.board.warned if other != seat)

    def leave(self, state: State, seat: int, dice: Dice, log: Log) -> None:
        resignation.leave(Scene(state, self.catalog, dice, log), seat)

    def correct(self, state: State, correction: AnyCorrection, dice: Dice, log: Log) -> None:
        corrections.correct(Scene(state, self.catalog, dice, log), correction)

    def heuristic(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        return heuristic.decide(Mind(sight.view, self.catalog))

    def reason_for(self, sight: Sight[State, AnyMove, View], move: AnyMove) -> Cause:
        return reasons.reason_for(Mind(sight.view, self.catalog), move)

    def reaction(self, sight: Sight[State, AnyMove, View]) -> AnyMove | None:
        return heuristic.react(Mind(sight.view, self.catalog))

    def voice(
        self, language: str, view: View | None = None, names: Sequence[str] = (), shared: Sequence[Path] = ()
    ) -> Voice:
        voice = super().voice(language, view, names, shared)
        if self._is_retold:
            voice.phrases = Retold(
                voice.phrases, phrasebook(self.folder() / "words"), self.content, self._retold
            )
        voice.namers.update(wording.namers(self.catalog, view.board if view else None, voice))
        return voice

    def narrate(self, event: Event, voice: Voice) -> str:
        return wording.narrate(event, self.catalog, voice)


@cache
def _our_content() -> Content:
    return Retribution.load_content(None)
