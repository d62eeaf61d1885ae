"""Vaults, a toy game: each seat hides a digit, and a right guess at another's puts that seat out."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import (
    THREAD,
    Channel,
    Correction,
    Event,
    Game,
    Move,
    Onlooker,
    Outcome,
    Preset,
    Prompt,
    Refusal,
    Secret,
)
from astrolabio.engine.codec import clone


class Content(Struct, frozen=True):
    digits: int = 6


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=50)] = 6
    stand_ins: bool = False


class Guess(Move, frozen=True):
    target: int
    digit: int


class Withdraw(Move, frozen=True):
    aside = True


class AddRound(Correction, frozen=True):
    pass


class SetDigit(Correction, frozen=True):
    seat: int
    digit: Annotated[int, Meta(ge=1, le=6)]


class Dealt(Event, frozen=True):
    digit: int


class Guessed(Event, frozen=True):
    target: int
    digit: int


class RoundClosed(Event, frozen=True):
    in_thread = True
    number: int
    omen: int


class Cracked(Event, frozen=True):
    seat: int


class Why(StrEnum):
    NO_SUCH_VAULT = auto()
    NO_SUCH_DIGIT = auto()
    NOTHING_TO_WITHDRAW = auto()


class State(Struct):
    digits: list[int]
    guesses: list[Guess | None]
    out: list[int]
    rounds: int
    stand_ins: bool
    round: int = 1
    overdue: bool = False


class View(Struct, frozen=True):
    round: int
    out: tuple[int, ...]
    digits: tuple[int | None, ...]
    guess: Guess | None


def another_digit(state, seat, draw):
    other = (seat + 1) % len(state.digits)
    state.digits[other] = state.digits[other] % 6 + 1
    return True


class Vaults(Game):
    id = "vaults"
    name = "Vaults"
    min_players = 2
    max_players = 6
    state_type, view_type, options_type, content_type = State, View, Options, Content
    move_type = Guess | Withdraw
    event_type = Dealt | Guessed | RoundClosed | Cracked
    correction_type = AddRound | SetDigit
    refusals = Why
    orders = "tests.toy.orders:VaultOrders"
    presets = (Preset("usual", 3), Preset("short", 2, {"rounds": 1}))
    secrets = (Secret("digit", another_digit, (RoundClosed,)),)

    def setup(self, seats, options, dice, log):
        digits = [dice.draw("digit", seat).die(self.content.digits) for seat in range(seats)]
        for seat, digit in enumerate(digits):
            log.tell(seat, Dealt(digit))
        return State(digits, [None] * seats, [], options.rounds, options.stand_ins)

    def living(self, state):
        return [seat for seat in range(len(state.digits)) if seat not in state.out]

    def prompt(self, state):
        living = tuple(self.living(state))
        must = tuple(seat for seat in living if state.guesses[seat] is None)
        return Prompt(
            "round", state.round, must, living, secret=True, stand_ins=must if state.overdue else ()
        )

    def choices(self, state, seat):
        digits = range(1, self.content.digits + 1)
        guesses = [Guess(other, digit) for other in self.living(state) if other != seat for digit in digits]
        return [*guesses, Withdraw()] if state.guesses[seat] else guesses

    def apply(self, state, seat, move, dice, log):
        if isinstance(move, Withdraw):
            if state.guesses[seat] is None:
                raise Refusal(Why.NOTHING_TO_WITHDRAW)
            state.guesses[seat] = None
            return
        if move.target == seat or move.target not in self.living(state):
            raise Refusal(Why.NO_SUCH_VAULT)
        if not 1 <= move.digit <= self.content.digits:
            raise Refusal(Why.NO_SUCH_DIGIT, most=self.content.digits)
        state.guesses[seat] = move
        log.tell(seat, Guessed(move.target, move.digit))
        if not self.prompt(state).must:
            self.close_round(state, dice, log)

    def expire(self, state, dice, log):
        if state.stand_ins and not state.overdue:
            state.overdue = True
        else:
            self.close_round(state, dice, log)

    def close_round(self, state, dice, log):
        log.announce(RoundClosed(state.round, dice.draw("omen").die(100)))
        for seat in sorted({g.target for g in state.guesses if g and state.digits[g.target] == g.digit}):
            self.leave(state, seat, dice, log)
        state.guesses = [None] * len(state.digits)
        state.round += 1
        state.overdue = False

    def leave(self, state, seat, dice, log):
        state.out.append(seat)
        log.announce(Cracked(seat))

    def correct(self, state, correction, dice, log):
        if isinstance(correction, AddRound):
            state.rounds += 1
        else:
            state.digits[correction.seat] = correction.digit

    def host_corrections(self, state):
        return [AddRound()]

    def view(self, state, viewer):
        digits = tuple(
            d if viewer in (seat, Onlooker.MASTER) else None for seat, d in enumerate(state.digits)
        )
        guess = state.guesses[viewer] if isinstance(viewer, int) else None
        return View(state.round, tuple(state.out), digits, guess)

    def redeal(self, state, seat, dice):
        dealt = clone(state)
        for other in range(len(state.digits)):
            if other != seat:
                dealt.digits[other] = dice.draw("digit", other).die(self.content.digits)
                dealt.guesses[other] = None
        return dealt

    def outcome(self, state):
        living = tuple(self.living(state))
        if len(living) < 2:
            return Outcome(living, "last_vault")
        return Outcome(living, "time") if state.round > state.rounds else None

    def heuristic(self, sight):
        return sight.luck.pick([move for move in sight.choices if not move.aside])

    def is_out(self, state, seat):
        return seat in state.out

    def channels(self, state, seat):
        if seat in state.out:
            return [Channel("cracked", tuple(state.out))]
        side = tuple(other for other in self.living(state) if other % 2 == seat % 2)
        return [Channel(THREAD), Channel(f"side:{seat % 2}", side)]
