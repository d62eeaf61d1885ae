"""The rules that an earlier release got wrong, each with the steps that now play otherwise."""

from astrolabio.engine import Erratum, Replayed
from astrolabio.games.imperium.events import IntriguesReshuffled, Trashed
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.terms import MOST_REPEATS


def _an_intrigue_was_left_out_of_a_reshuffle(step: Replayed[State]) -> bool:
    return any(isinstance(event, IntriguesReshuffled) and event.resolving for event in step.events)


def _a_chain_was_stopped(step: Replayed[State]) -> bool:
    trashed = step.before.turn.trashed + sum(isinstance(event, Trashed) for event in step.events)
    return trashed >= MOST_REPEATS or bool(step.refusal and step.refusal.code == Why.TOO_MANY_INTRIGUES)


ERRATA = (
    Erratum("resolving_intrigue", 2, _an_intrigue_was_left_out_of_a_reshuffle),
    Erratum("endless_chain", 2, _a_chain_was_stopped),
)
