"""Checks that a seat learns only what the rules allow: against redeals, and against twin states."""

from collections.abc import Iterator, Sequence
from typing import Any

from astrolabio.conformance.trial import Moment, Trial, require
from astrolabio.engine import Dice, Draw, Entry, Onlooker, Refusal, Secret
from astrolabio.engine.codec import canonical, clone
from astrolabio.engine.runner import Runner

_TWIN_STEPS = 25
_TWINS_PER_SECRET = 6


def a_redeal_looks_the_same(trial: Trial) -> None:
    for moment in trial.moments:
        real = moment.runner()
        for seat in {moment.draw("seat").between(0, trial.players - 1), real.prompt.must[0]}:
            dealt = moment.with_state(trial.game.redeal(real.state, seat, Dice(moment.step)))
            require(real.state == moment.state, f"{moment}: a redeal changed the real state")
            _require_alike(real, dealt.runner(), seat, f"{moment}, against its redeal")
            if seat in real.prompt.must:
                require(moment.hint(seat) == dealt.hint(seat), f"{moment}: a hint tells a redeal apart")
            moves = list(trial.doubtful_moves(moment))
            for move, one, other in zip(
                moves, _answers(moment, seat, moves), _answers(dealt, seat, moves), strict=True
            ):
                require(one == other, f"{moment}: the answer to {move} tells seat {seat} a redeal apart")


def a_redeal_keeps_no_secret(trial: Trial) -> None:
    game = trial.game
    for moment in trial.moments:
        seat = moment.draw("seat").between(0, trial.players - 1)
        other = game.redeal(moment.state, seat, Dice("first"))
        require(
            game.redeal(moment.state, seat, Dice("second")) == game.redeal(other, seat, Dice("second")),
            f"{moment}: a redeal for seat {seat} depends on the real secrets",
        )
    for secret in game.secrets:
        for real, twin, seat in twins(trial, secret):
            require(
                game.redeal(real.state, seat, Dice("same")) == game.redeal(twin.state, seat, Dice("same")),
                f"{real}: a redeal for seat {seat} keeps the secret '{secret.name}'",
            )


def twins_look_the_same_until_revealed(trial: Trial) -> None:
    for secret in trial.game.secrets:
        pairs = list(twins(trial, secret))
        require(pairs, f"the secret '{secret.name}' could never be altered, so it goes untested")
        for real, twin, seat in pairs:
            _play_side_by_side(real, twin, seat, secret)


def twins(trial: Trial, secret: Secret[Any]) -> Iterator[tuple[Moment, Moment, int]]:
    """Pairs of moments that differ in this secret alone, each with a seat that may not know it."""
    found = 0
    for moment in Dice(secret.name).draw("order").shuffled(trial.moments):
        luck = moment.draw(secret.name)
        for seat in luck.sample(range(trial.players), 4):
            state = clone(moment.state)
            if secret.alter(state, seat, luck) and state != moment.state:
                yield moment, moment.with_state(state), seat
                found += 1
                break
        if found == _TWINS_PER_SECRET:
            return


def _play_side_by_side(moment: Moment, twin: Moment, seat: int, secret: Secret[Any]) -> None:
    one, other = moment.runner(), twin.runner()
    luck = moment.draw("twins")
    where = f"{moment}, with another '{secret.name}'"
    for _ in range(_TWIN_STEPS):
        _require_alike(one, other, seat, where)
        if one.outcome is not None:
            return
        logs = _same_step(one, other, luck)
        if logs is None or any(isinstance(e.event, secret.revealed_by) for log in logs for e in log):
            return
        where = f"{moment}, with another '{secret.name}', after {[entry.event for entry in logs[0]]}"
        for viewer in (seat, Onlooker.SPECTATOR):
            told = [[entry.event for entry in log if entry.reaches(viewer)] for log in logs]
            require(told[0] == told[1], f"{where}: viewer {viewer} is told {told[0]} or else {told[1]}")


def _same_step(one: Runner, other: Runner, luck: Draw) -> tuple[Sequence[Entry], Sequence[Entry]] | None:
    actor = luck.pick(one.prompt.must)
    also_legal = {canonical(move) for move in other.choices(actor)}
    common = [move for move in one.choices(actor) if canonical(move) in also_legal]
    if not common:
        return None
    move = luck.pick(common)
    return one.play(actor, move), other.play(actor, move)


def _require_alike(one: Runner, other: Runner, seat: int, where: str) -> None:
    for viewer in (seat, Onlooker.SPECTATOR):
        # As text, because the order of a dictionary's keys shows on a page and through the API.
        alike = repr(one.view(viewer)) == repr(other.view(viewer))
        require(alike, f"{where}: the view of viewer {viewer} differs")
    require(one.prompt.seen_by(seat) == other.prompt.seen_by(seat), f"{where}: the prompt differs")
    require(one.outcome == other.outcome, f"{where}: the outcome differs")
    require(list(one.choices(seat)) == list(other.choices(seat)), f"{where}: seat {seat}'s choices differ")
    require(_channels(one, seat) == _channels(other, seat), f"{where}: seat {seat}'s channels differ")


def _channels(runner: Runner, seat: int) -> list[str]:
    return [channel.id for channel in runner.game.channels(runner.state, seat)]


def _answers(moment: Moment, seat: int, moves: Sequence[Any]) -> Iterator[object]:
    runner = moment.runner()
    for move in moves:
        try:
            runner.play(seat, move)
        except Refusal as refusal:
            yield refusal.code, refusal.facts
        else:
            yield None
            runner = moment.runner()
