"""Imperios Alienígenas, wired to the engine."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from astrolabio.engine import (
    THREAD,
    Cause,
    Channel,
    Dice,
    Event,
    Game,
    Log,
    Namer,
    Outcome,
    PlayedAs,
    Sight,
    Viewer,
    Voice,
)
from astrolabio.games.imperios.bot import heuristic, reasons
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.checks import flaws
from astrolabio.games.imperios.corrections import AnyCorrection, ExtendLimit
from astrolabio.games.imperios.events import AnyEvent
from astrolabio.games.imperios.formats.errata import ERRATA
from astrolabio.games.imperios.formats.upgrade import from_format_1
from astrolabio.games.imperios.moves import AnyMove, DeclareAbsence
from astrolabio.games.imperios.options import PRESETS, Options
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules import corrections, resignation, setup, turn
from astrolabio.games.imperios.rules.choices import choices
from astrolabio.games.imperios.rules.diplomacy.relations import faction_mates
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.secrecy.redeal import redeal
from astrolabio.games.imperios.secrecy.secrets import SECRETS
from astrolabio.games.imperios.secrecy.views import view
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.text import wording
from astrolabio.games.imperios.view import View

LIMIT_AMONG_BOTS = 30


class Imperios(Game[State, AnyMove, View, Options, Catalog]):
    id = "imperios"
    name = "Imperios Alienígenas"
    min_players = 2
    max_players = 12
    rules_version = 2
    errata = ERRATA
    data_format = 2

    state_type, view_type, options_type, content_type = State, View, Options, Catalog
    move_type, event_type, correction_type = AnyMove, AnyEvent, AnyCorrection
    refusals = Why
    presets = PRESETS
    secrets = SECRETS
    screen = "astrolabio.games.imperios.screen:ImperiosScreen"
    foresight = "astrolabio.games.imperios.bot.foresight:ImperiosForesight"
    study = "astrolabio.games.imperios.bot.study:ImperiosStudy"
    recap = "astrolabio.games.imperios.text.recap:ImperiosRecap"
    commands = "astrolabio.games.imperios.referee.commands:app"
    exports = "astrolabio.games.imperios.text.exports.documents:ImperiosExports"
    orders = "astrolabio.games.imperios.text.orders.desk:ImperiosOrders"
    tools = "astrolabio.games.imperios.referee.tools:RefereeTools"

    check_content = staticmethod(flaws)

    def check_options(self, seats: int, options: Options) -> None:
        setup.check_options(seats, options, self.content)

    def among_bots(self, options: Options) -> Options:
        return replace(options, turn_limit=options.turn_limit or LIMIT_AMONG_BOTS)

    def setup(self, seats: int, options: Options, dice: Dice, log: Log) -> State:
        return setup.new_galaxy(seats, options, self.content, dice, log)

    prompt = staticmethod(turn.prompt)

    def choices(self, state: State, seat: int) -> Sequence[AnyMove]:
        return choices(state, self.content, seat)

    def apply(self, state: State, seat: int, move: AnyMove, dice: Dice, log: Log) -> None:
        turn.apply(Scene(state, self.content, dice, log), seat, move)

    def expire(self, state: State, dice: Dice, log: Log) -> None:
        turn.close_phase(Scene(state, self.content, dice, log))

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state, viewer)

    def redeal(self, state: State, seat: int, dice: Dice) -> State:
        return redeal(view(state, seat), self.content, dice)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def excuse(self, state: State, seat: int) -> AnyMove | None:
        excused = state.turn == DESIGN or state.empires[seat].absent_until >= state.turn
        return None if excused else DeclareAbsence(1)

    def replace_player(self, state: State, seat: int) -> None:
        state.empires[seat].missed = 0

    def played_as(self, state: State, seat: int, moves: Iterable[AnyMove], voice: Voice) -> PlayedAs:
        faction = state.empires[seat].faction
        return PlayedAs(
            "" if faction is None else str(faction), race=wording.race_of(moves, self.content, voice)
        )

    def is_out(self, state: State, seat: int) -> bool:
        return state.empires[seat].out

    def heuristic(self, sight: Sight[State, AnyMove, View]) -> AnyMove:
        return heuristic.choose(sight.view, self.content, sight.luck)

    def reason_for(self, sight: Sight[State, AnyMove, View], move: AnyMove) -> Cause | None:
        return reasons.reason_for(sight.view, self.content, move)

    def reaction(self, sight: Sight[State, AnyMove, View]) -> AnyMove | None:
        return heuristic.react(sight.view, self.content)

    def channels(self, state: State, seat: int) -> Sequence[Channel]:
        if state.empires[seat].out:
            return ()
        channels = [Channel(THREAD)]
        if mates := faction_mates(state, seat):
            channels.append(Channel(f"faction:{state.empires[seat].faction}", tuple(sorted([seat, *mates]))))
        for other in state.empires[seat].contacts:
            if not state.empires[other].out:
                pair = (min(seat, other), max(seat, other))
                channels.append(Channel(f"private:{pair[0]}-{pair[1]}", pair))
        return channels

    def channel_title(self, channel: str, seat: int, voice: Voice) -> str:
        kind, _, subject = channel.partition(":")
        if kind == "private":
            others = [int(party) for party in subject.split("-") if int(party) != seat]
            return voice.say("channel.private", others=others)
        return super().channel_title(channel, seat, voice)

    def host_corrections(self, state: State) -> Sequence[ExtendLimit]:
        return () if state.turn_limit is None else (ExtendLimit(),)

    def correct(self, state: State, correction: AnyCorrection, dice: Dice, log: Log) -> None:
        corrections.correct(Scene(state, self.content, dice, log), correction)

    def leave(self, state: State, seat: int, dice: Dice, log: Log) -> None:
        resignation.resign(Scene(state, self.content, dice, log), seat)

    def upgrade(self, data_format: int, kind: str, data: Any) -> Any:
        return from_format_1(kind, data)

    def namers(self, view: View, voice: Voice) -> Mapping[str, Namer]:
        return wording.namers(view, self.content, voice)

    def narrate(self, event: Event, voice: Voice) -> str:
        return wording.narrate(event, voice)
