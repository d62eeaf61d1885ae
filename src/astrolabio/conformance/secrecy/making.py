"""Twins that part at the step that makes a secret: a sealed move, or a deal.

One step is played twice from the same state, with another move or with one die changed. If a seat cannot tell
the results apart, what differs between them is a secret, and that seat must have been told the same in both.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import Any

import msgspec
from msgspec.structs import astuple

from astrolabio.conformance.secrecy.comparing import (
    Differences,
    cannot_tell_apart,
    described,
    differences,
    secret_at,
    told,
    unlike_events,
)
from astrolabio.conformance.trial import Moment, NonConformance, Trial, take
from astrolabio.engine import Dice, Draw, Entry, Onlooker, Refusal
from astrolabio.engine.records.record import Expired, Played
from astrolabio.engine.runner import Runner

# How many other dice and moves to try: these figures, divided by the size of the state in bytes.
_WORK_ON_SETUP = 150_000
_WORK_ON_A_STEP = 4_000
_FEWEST_TRIES = 2
_REDEALS = 8

# One value of a step's dice: the draw that it came from, and how many came from that draw before it.
Die = tuple[str, int]


class _LoadedDice(Dice):
    """The usual dice, but for one value. They also list the values that could have been different."""

    def __init__(self, seed: int, changed: Die | None, luck: Draw) -> None:
        super().__init__(seed)
        self.changed, self.luck = changed, luck
        self.rolled: dict[str, list[Die]] = {}

    def draw(self, purpose: str, seat: int | None = None, subject: int | str = "") -> Draw:
        draw, name = super().draw(purpose, seat, subject), f"{purpose}|{seat}|{subject}"
        fair, rolled = draw.between, self.rolled.setdefault(name, [])

        def between(low: int, high: int) -> int:
            value = fair(low, high)
            if low < high:
                rolled.append((name, len(rolled)))
                if rolled[-1] == self.changed:
                    return low + (value - low + self.luck.between(1, high - low)) % (high - low + 1)
            return value

        draw.between = between  # type: ignore[method-assign]
        return draw


@dataclass(frozen=True)
class _Way:
    """One way in which a step can go. With no `moment` and no `step`, it is the game's setup."""

    trial: Trial
    moment: Moment | None = None
    step: Played | Expired | None = None
    changed: Die | None = None
    attempt: int = 0
    seed: int | None = None

    def play(self) -> tuple[Runner, list[Entry], _LoadedDice]:
        trial = self.trial
        dice = _LoadedDice(
            trial.seed if self.seed is None else self.seed, self.changed, Dice(self.attempt).draw("loaded")
        )
        if self.moment is None or self.step is None:
            return *Runner.open(trial.game, trial.players, trial.options, dice), dice
        runner = self.moment.runner(dice)
        return runner, take(self.step, runner), dice

    def __str__(self) -> str:
        step = described(self.step) if self.step else "setup"
        return f"{step} with another die for '{self.changed[0].partition('|')[0]}'" if self.changed else step


def a_secret_is_kept_as_it_is_made(trial: Trial) -> None:
    _compare_with_other_ways(_Way(trial), _WORK_ON_SETUP)
    for moment in trial.moments_of_every_kind:
        _compare_with_other_ways(_Way(trial, moment, trial.steps[moment.step]), _WORK_ON_A_STEP)


def _compare_with_other_ways(way: _Way, work: int) -> None:
    one, log, dice = way.play()
    tries = max(_FEWEST_TRIES, work // len(msgspec.json.encode(one.state)))
    public = one.view(Onlooker.SPECTATOR)
    for other_way in (*islice(_other_moves(way), tries), *islice(_other_dice(way, dice), tries)):
        other, other_log, _ = other_way.play()
        if other_log == log or other.state == one.state or other.view(Onlooker.SPECTATOR) != public:
            continue
        for seat in range(one.players):
            events, other_events = told(log, seat), told(other_log, seat)
            chose_it = isinstance(way.step, Played) and way.step != other_way.step and way.step.seat == seat
            if chose_it or events == other_events or not cannot_tell_apart(one, other, seat):
                continue
            if made := _made(differences(one.state, other.state), way, other_way, seat):
                after = Moment(one.game, one.players, one.state, 0)
                raise NonConformance(
                    f"{way.moment or one.game.id}: {secret_at(made, after, seat)}, gets out as it is made. "
                    f"After {way} or else {other_way}, seat {seat} {unlike_events(events, other_events)}. "
                    "If that seat may know this, `view` or `redeal` must keep it"
                )


def _other_moves(way: _Way) -> Iterator[_Way]:
    """Those most like the real move come first, since a move often has a public part and a secret one."""
    if way.moment is None or not isinstance(way.step, Played):
        return
    seat, real, luck = way.step.seat, way.step.move, way.moment.draw("other moves")

    def unlikeness(move: Any) -> tuple[bool, ...]:
        if type(move) is not type(real):
            return (True,) * (len(astuple(real)) + 1)
        return tuple(mine != its for mine, its in zip(astuple(real), astuple(move), strict=True))

    groups: dict[tuple[bool, ...], list[Any]] = {}
    for move in luck.sample(way.moment.game.choices(way.moment.state, seat), 100):
        if move != real:
            groups.setdefault(unlikeness(move), []).append(move)
    for move in _in_turns([groups[key] for key in sorted(groups, key=sum)]):
        yield replace(way, step=Played(seat, move))


def _other_dice(way: _Way, dice: _LoadedDice) -> Iterator[_Way]:
    luck = Dice(way.moment.step if way.moment else way.trial.seed).draw("other dice")
    each_die = _in_turns([luck.shuffled(rolled) for rolled in luck.shuffled(dice.rolled.values())])
    # Each die is changed more than once, to other values, since a game may tell only whether it was high.
    for attempt, die in enumerate(each_die * 3):
        yield replace(way, changed=die, attempt=attempt)


def _in_turns(groups: list[list[Any]]) -> list[Any]:
    return [item for turn in zip_longest(*groups) for item in turn if item is not None]


def _made(found: Differences, way: _Way, other_way: _Way, seat: int) -> list[str]:
    """The places whose values come from the changed move or die alone, whatever else was hidden or rolled.

    Paying 3 or 4 from a hidden purse leaves different purses, but the payment can be public: it does not say
    what is left. A sealed bid of 3 or 4 is the secret itself.
    """
    if way.moment is None or way.step is None or other_way.step is None:
        return list(found)
    # With dice, a match may be chance: a card that was discarded openly, and then shuffled into a deck.
    chosen = () if way.play()[2].rolled else differences(way.step, other_way.step).values()
    if copied := [place for place, pair in found.items() if pair in chosen]:
        return copied
    for number in range(_REDEALS):
        dealt = way.moment.with_state(way.moment.game.redeal(way.moment.state, seat, Dice(number)))
        seed = None if other_way.changed else number
        ways = [replace(each, moment=dealt, seed=seed) for each in (way, other_way)]
        try:
            again = differences(*(each.play()[0].state for each in ways))
        except Refusal:
            return []
        if not (found := {place: pair for place, pair in found.items() if again.get(place) == pair}):
            break
    return list(found)
