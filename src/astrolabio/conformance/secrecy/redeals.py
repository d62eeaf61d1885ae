"""A state and its redeal must look the same to that seat, and the redeal must keep no secret."""

from collections.abc import Sequence
from typing import Any

from astrolabio.conformance.secrecy.comparing import (
    altered,
    differences,
    secret_at,
    secret_called,
    seen_by,
    seen_by_all,
    unlike,
)
from astrolabio.conformance.trial import Moment, NonConformance, Trial, require
from astrolabio.engine import Dice, Refusal


def a_redeal_looks_the_same(trial: Trial) -> None:
    for moment in trial.moments:
        real, moves = moment.runner(), list(trial.doubtful_moves(moment))
        for seat in {moment.draw("seat").between(0, trial.players - 1), real.prompt.must[0]}:
            dealt = moment.with_state(trial.game.redeal(real.state, seat, Dice(moment.step)))
            require(real.state == moment.state, f"{moment}: a redeal changed the real state")
            known = _all_that_is_found_out(moment, seat, moves)
            if difference := unlike(known, _all_that_is_found_out(dealt, seat, moves)):
                names = [
                    secret.name
                    for secret in trial.game.secrets
                    if any(
                        unlike(known, _all_that_is_found_out(twin, seat, moves))
                        for twin in altered(moment, secret, seat)
                    )
                ]
                raise NonConformance(
                    f"{moment}: against a redeal, {difference}. Either that gives away "
                    f"{secret_called(names)}, or `redeal` changes something that seat {seat} knows"
                )


def a_redeal_keeps_no_secret(trial: Trial) -> None:
    game = trial.game
    for secret in game.secrets:
        for real, twin, seat in trial.twins(secret):
            _require_same_redeal(real, twin.state, seat, secret_called([secret.name]))
    for moment in trial.moments:
        seat = moment.draw("seat").between(0, trial.players - 1)
        _require_same_redeal(moment, game.redeal(moment.state, seat, Dice("first")), seat)


def _require_same_redeal(moment: Moment, other_state: Any, seat: int, secret: str = "") -> None:
    one, other = (moment.game.redeal(state, seat, Dice("same")) for state in (moment.state, other_state))
    if one != other:
        places = list(differences(one, other))
        kept = f"{secret}, in state{places[0]}" if secret and places else secret_at(places, moment, seat)
        raise NonConformance(f"{moment}: a redeal for seat {seat} keeps {kept}")


def _all_that_is_found_out(moment: Moment, seat: int, moves: Sequence[Any]) -> dict[str, object]:
    """What the seat sees, the hint that it would get, and the answer to each move that it might try."""
    runner = moment.runner()
    found = seen_by(runner, seat) | seen_by_all(runner)
    found[f"seat {seat}'s hint"] = moment.hint(seat) if seat in runner.prompt.must else None
    for move in moves if runner.can_act(seat) else ():
        try:
            runner.play(seat, move)
        except Refusal as refusal:
            answer = f"{refusal.code} {refusal.facts}"
        else:
            answer, runner = "accepted", moment.runner()
        found[f"the answer to seat {seat}'s {move}"] = answer
    return found
