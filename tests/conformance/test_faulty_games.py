"""Each check must be able to fail: here each meets a game with the fault that it looks for."""

import importlib
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from astrolabio.conformance import (
    CHECKS,
    NonConformance,
    Trial,
    declarations,
    drawing,
    play,
    secrecy,
    wording,
)
from astrolabio.engine import ContentError, Game, Preset, Refusal, Text
from astrolabio.engine.codec import clone
from astrolabio.widgets import Screen
from astrolabio.widgets.steady import steady
from tests.toy.game import Content, Dealt, Guess, Vaults, Why


class Faulty(Vaults):
    @classmethod
    def folder(cls):
        return Vaults.folder()


class ShowsEveryDigit(Faulty):
    def view(self, state, viewer):
        return replace(super().view(state, viewer), digits=tuple(state.digits))


class AnnouncesTheDigitOfWhoeverMoves(Faulty):
    def apply(self, state, seat, move, dice, log):
        super().apply(state, seat, move, dice, log)
        log.announce(Dealt(state.digits[seat]))


class TellsTheDigitInARefusal(Faulty):
    def apply(self, state, seat, move, dice, log):
        if isinstance(move, Guess) and move.target in self.living(state) and not 1 <= move.digit <= 6:
            raise Refusal(Why.NO_SUCH_DIGIT, most=state.digits[move.target])
        super().apply(state, seat, move, dice, log)


class RedealsNothing(Faulty):
    def redeal(self, state, seat, dice):
        return clone(state)


class WritesBeforeRefusing(Faulty):
    def apply(self, state, seat, move, dice, log):
        try:
            super().apply(state, seat, move, dice, log)
        except Refusal:
            state.rounds += 1
            raise


class ListsAnIllegalGuess(Faulty):
    def choices(self, state, seat):
        legal = super().choices(state, seat)
        return [*legal, Guess(seat, 1)] if self.sloppy else legal

    sloppy = False


class IgnoresDeadlines(Faulty):
    def expire(self, state, dice, log):
        pass


class SharesAListWithItsView(Faulty):
    def view(self, state, viewer):
        return replace(super().view(state, viewer), out=state.guesses)


class AlternatesTwoPhases(Faulty):
    def prompt(self, state):
        return replace(super().prompt(state), number=state.round % 2)


class Unworded(Faulty):
    @classmethod
    def folder(cls):
        return Path(__file__).parent


class DropsAFactInSpanish(Faulty):
    def voice(self, *args):
        voice = super().voice(*args)
        voice.phrases = {**voice.phrases, "event.dealt": Text(es="Tienes cifra.", en="You have {digit}.")}
        return voice


class RemembersPastMatches(Faulty):
    matches = 0

    def setup(self, seats, options, dice, log):
        type(self).matches += 1
        log.announce(Dealt(self.matches))
        return super().setup(seats, options, dice, log)


class BrokenScreen(Screen):
    def board(self, page):
        return page.view.digits[page.seat]


class DrawsOnlyForSeats(Faulty):
    screen = f"{__name__}:BrokenScreen"


class ForgetfulScreen(Screen):
    def board(self, page):
        return steady(page, "view", caller=lambda: f"<p>{page.view} {page.choices} {page.events}</p>")


class NamesTooFewFacts(Faulty):
    screen = f"{__name__}:ForgetfulScreen"


class HasAPresetForTooMany(Faulty):
    presets = (*Vaults.presets, Preset("crowd", 7))


def trial_of(rules):
    return Trial(rules(Content()), players=6)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_sound_toy_conforms(check):
    check(trial_of(Vaults))


@pytest.mark.parametrize(
    ("rules", "check"),
    [
        (ShowsEveryDigit, secrecy.a_redeal_looks_the_same),
        (ShowsEveryDigit, secrecy.twins_look_the_same_until_revealed),
        (AnnouncesTheDigitOfWhoeverMoves, secrecy.twins_look_the_same_until_revealed),
        (TellsTheDigitInARefusal, secrecy.a_redeal_looks_the_same),
        (RedealsNothing, secrecy.a_redeal_keeps_no_secret),
        (HasAPresetForTooMany, declarations.every_preset_can_be_opened),
        (WritesBeforeRefusing, play.a_refusal_changes_nothing),
        (IgnoresDeadlines, play.a_game_that_nobody_plays_ends),
        (AlternatesTwoPhases, play.phases_never_come_back),
        (SharesAListWithItsView, play.views_and_hints_change_nothing),
        (SharesAListWithItsView, play.data_survives_encoding),
        (RemembersPastMatches, play.a_record_replays_to_the_same_state),
        (Unworded, wording.every_event_is_worded),
        (Unworded, wording.every_refusal_is_worded),
        (Unworded, wording.phases_and_endings_are_worded),
        (DrawsOnlyForSeats, drawing.the_screen_draws_for_everybody),
        (NamesTooFewFacts, drawing.the_same_facts_draw_the_same),
        (Unworded, drawing.corrections_have_their_forms),
        (DropsAFactInSpanish, wording.both_languages_use_the_same_facts),
    ],
    ids=lambda value: value.__name__,
)
def test_a_faulty_game_fails_its_check(rules, check):
    with pytest.raises(NonConformance):
        check(trial_of(rules))


def test_a_listed_move_that_is_refused_fails():
    trial = trial_of(ListsAnIllegalGuess)
    assert trial.moments
    trial.game.sloppy = True
    with pytest.raises(NonConformance, match="listed and refused"):
        play.every_listed_choice_is_accepted(trial)


ADD_ON = """
from astrolabio.engine import Event
from tests.toy.game import Vaults

class Disaster(Event, frozen=True): ...
class Comet(Disaster, frozen=True): ...
class Rare(Vaults):
    folder = Vaults.folder
"""


def test_an_event_that_is_never_played_must_still_be_declared(tmp_path, monkeypatch):
    (tmp_path / "rare_game.py").write_text(ADD_ON)
    monkeypatch.syspath_prepend(tmp_path)
    add_on = importlib.import_module("rare_game")
    with pytest.raises(NonConformance, match=r"rare_game\.Comet is missing from Rare\.event_type"):
        declarations.every_event_is_declared(trial_of(add_on.Rare))
    add_on.Rare.event_type |= add_on.Comet
    declarations.every_event_is_declared(trial_of(add_on.Rare))
    del sys.modules["rare_game"]


@pytest.mark.parametrize(("missing", "error"), [("presets", ContentError), ("secrets", NonConformance)])
def test_a_game_that_leaves_out_a_declaration_is_told_what_to_write(missing, error):
    declared = {name: value for name, value in vars(Vaults).items() if name != missing}
    with pytest.raises(error, match=f"Bare .*`{missing} = \\("):
        trial_of(type("Bare", (Game,), declared))


def test_a_value_that_encoding_changes_is_named_by_its_field():
    class ShowsAListAsATuple(Faulty):
        def view(self, state, viewer):
            return replace(super().view(state, viewer), out=list(state.out))

    with pytest.raises(NonConformance, match=r"View\.out from \[\] to \(\)"):
        play.data_survives_encoding(trial_of(ShowsAListAsATuple))
