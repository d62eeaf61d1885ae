"""A position: the game's state, and the little that only its file holds."""

from dataclasses import dataclass, field

from astrolabio.games.imperios.state import State


@dataclass(frozen=True)
class Position:
    state: State
    # What the file calls each faction, which the state knows by its place here.
    factions: tuple[str | int, ...] = ()
    # The empires that know every planet only because a position of format 1 does not say what they know.
    omniscient: tuple[int, ...] = field(default=(), compare=False)
