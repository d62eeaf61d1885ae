"""The rules that an earlier release got wrong, each with the steps that now play otherwise."""

from astrolabio.engine import Erratum, Replayed
from astrolabio.games.imperium.events import IntriguesReshuffled
from astrolabio.games.imperium.state import State


def _an_intrigue_was_left_out_of_a_reshuffle(step: Replayed[State]) -> bool:
    return any(isinstance(event, IntriguesReshuffled) and event.resolving for event in step.events)


ERRATA = (Erratum("resolving_intrigue", 2, _an_intrigue_was_left_out_of_a_reshuffle),)
