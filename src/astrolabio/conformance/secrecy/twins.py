"""Twins that differ in one secret are played side by side, and must look the same until it is revealed."""

import re
from typing import Any

from astrolabio.conformance.secrecy.comparing import (
    Differences,
    cannot_tell_apart,
    described,
    differences,
    seen_by,
    seen_by_all,
    told,
    unlike,
    unlike_events,
)
from astrolabio.conformance.trial import Moment, NonConformance, Trial, require, take
from astrolabio.engine import Draw, Event, Onlooker, Secret
from astrolabio.engine.records.record import Expired, Played
from astrolabio.engine.runner import Runner

_STEPS = 25
_CHOICES_TRIED = 10


def twins_look_the_same_until_revealed(trial: Trial) -> None:
    for secret in trial.game.secrets:
        pairs = trial.twins(secret)
        require(pairs, f"the secret '{secret.name}' could never be altered, so it goes untested")
        for real, twin, seat in pairs:
            if leak := _first_leak(real, twin, seat, secret):
                raise NonConformance(f"{real}: the secret '{secret.name}' gets out. {leak}")


def common_step(one: Runner, other: Runner, luck: Draw) -> Played | Expired:
    """Usually a move that is legal for both twins, and now and then the clock's next mark."""
    ticket = luck.die(20)
    actor = luck.pick(one.prompt.must + (one.prompt.may if ticket <= 4 else ()))
    also_legal = other.choices(actor)
    for move in luck.sample(one.choices(actor), _CHOICES_TRIED) if ticket > 1 else ():
        if move in also_legal:
            return Played(actor, move)
    return Expired()


def _first_leak(moment: Moment, twin: Moment, seat: int, secret: Secret[Any]) -> str:
    one, other = moment.runner(), twin.runner()
    luck, when = moment.draw("twins"), "At once"
    told_nothing = list(range(moment.players))
    for _ in range(_STEPS):
        if difference := unlike(*(seen_by(each, seat) | seen_by_all(each) for each in (one, other))):
            return f"{when}, {difference}"
        if one.outcome is not None:
            break
        step = common_step(one, other, luck)
        log, other_log = take(step, one), take(step, other)
        when = f"After {described(step)}"
        if any(isinstance(entry.event, secret.revealed_by) for entry in (*log, *other_log)):
            for each in told_nothing if log != other_log else ():
                events = told(log, each), told(other_log, each)
                if leak := _spelt_out(events, (moment, twin), (one, other), each, secret):
                    return f"{when}, {leak}"
            break
        for viewer in (seat, Onlooker.SPECTATOR):
            if (heard := told(log, viewer)) != (other_heard := told(other_log, viewer)):
                return f"{when}, viewer {viewer} {unlike_events(heard, other_heard)}"
        if log != other_log:
            told_nothing = [each for each in told_nothing if told(log, each) == told(other_log, each)]
    return ""


def _spelt_out(
    events: tuple[list[Event], list[Event]],
    start: tuple[Moment, Moment],
    now: tuple[Runner, Runner],
    seat: int,
    secret: Secret[Any],
) -> str:
    """Even a step that may reveal a secret must not tell its very value to a seat that still may not know it.

    An event of `revealed_by` can do so, as a peek at a card does, unless the value has moved to a new hiding
    place. Then the card was dealt to somebody, and this is the wrong seat.
    """
    pairs = [pair for pair in zip(*events, strict=False) if pair[0] != pair[1]]
    if not pairs or not cannot_tell_apart(*now, seat):
        return ""
    if not cannot_tell_apart(start[0].runner(), start[1].runner(), seat):
        return ""
    before, after = differences(start[0].state, start[1].state), differences(now[0].state, now[1].state)
    moved = {at: values for at, values in after.items() if _list_of(at) not in map(_list_of, before)}
    for event, other_event in pairs:
        hidden = moved if isinstance(event, secret.revealed_by) else after
        for said in differences(event, other_event).values():
            if _holds(before, said) and _holds(hidden, said):
                place = next(at for at, values in hidden.items() if values[0] == said[0])
                return (
                    f"seat {seat} {unlike_events([event], [other_event])}, while its view and its redeal "
                    f"still hide state{place}"
                )
    return ""


def _holds(found: Differences, pair: tuple[Any, Any]) -> bool:
    """Whether each side has its value of the pair. A flag is never counted: any two would match by chance."""
    if any(value is None or isinstance(value, bool) for value in pair):
        return False
    return all(any(values[side] == pair[side] for values in found.values()) for side in (0, 1))


def _list_of(place: str) -> str:
    return re.sub(r"\[\d+\]$", "", place)
