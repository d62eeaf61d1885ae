"""The shape of the content files."""

from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Text
from astrolabio.games.retribution.terms import FULL_TABLE, MOST_LOTS, IncidentKind, Item, Power

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Twelfths = Annotated[int, Meta(ge=0, le=24)]


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Role(Figures, frozen=True):
    """A role card. What its power does is code, in `rules/powers/`."""

    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]
    name: Text
    text: Text = Text()
    power: Power | None = None
    free_uses: Count = 0
    # What each use after the free ones takes from the vote, for good.
    cost: Twelfths = 0
    item: Item | None = None
    # How many cards of it the deck has.
    copies: Annotated[int, Meta(ge=1, le=FULL_TABLE)] = 1
    # In play at every table, rather than picked or drawn.
    always: bool = False


class Size(Figures, frozen=True):
    from_players: Annotated[int, Meta(ge=8, le=19)]
    distance: Positive
    hull: Positive


class Rank(Figures, frozen=True):
    id: str
    name: Text


class Voyage(Figures, frozen=True):
    traitor_from: Annotated[int, Meta(ge=8, le=20)]
    three_aliens_from: Annotated[int, Meta(ge=8, le=20)]
    engines_from_day: Positive
    list_from_night: Count
    destinations_on_offer: Annotated[int, Meta(ge=1, le=6)]
    sizes: tuple[Size, ...]
    ranks: Annotated[tuple[Rank, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if all(size.from_players > 8 for size in self.sizes):
            raise ValueError("sizes needs an entry with from_players = 8")


class Stage(Figures, frozen=True):
    from_day: Positive
    chance: Annotated[int, Meta(ge=1, le=100)]
    weights: dict[IncidentKind, Count]

    def __post_init__(self) -> None:
        if IncidentKind.DANGER in self.weights:
            raise ValueError("danger comes only from a bomb, and cannot have a weight")
        if not any(self.weights.values()):
            raise ValueError("at least one weight must be above 0")


class Hypersleep(Figures, frozen=True):
    vote_back: Twelfths
    sleepers: Positive
    sleepers_for_crew: Positive


class Market(Figures, frozen=True):
    lots: Annotated[int, Meta(ge=1, le=MOST_LOTS)]
    wares: Annotated[tuple[Item, ...], Meta(min_length=1)]
    alien_bonus: Count


class Infection(Figures, frozen=True):
    cure: Positive
    cure_for_crew: Positive
    vote_lost: Twelfths


class Wormhole(Figures, frozen=True):
    gain: Count
    loss: Count
    damage: Count
    rockers: Positive
    rockers_for_crew: Positive
    rockers_for_xeno: Positive


class Asteroids(Figures, frozen=True):
    rocks: Count
    rocks_for_crew: Count
    rocks_for_xeno: Count
    shots: Count
    accuracy: Percent
    dodged: Count


class Danger(Figures, frozen=True):
    searchers: Positive
    pieces: Count
    pieces_for_xeno: Count
    ruled_out: Annotated[int, Meta(ge=1, le=6)]
    damage: Count


class Raiders(Figures, frozen=True):
    handicap: Count
    swing: Count
    unarmed: Count
    armed: Count
    gunner: Count
    most_damage: Count


class Incidents(Figures, frozen=True):
    stages: tuple[Stage, ...]
    hypersleep: Hypersleep
    market: Market
    infection: Infection
    wormhole: Wormhole
    asteroids: Asteroids
    danger: Danger
    raiders: Raiders

    def __post_init__(self) -> None:
        if all(stage.from_day > 1 for stage in self.stages):
            raise ValueError("stages needs an entry with from_day = 1")


class Junkyard(Figures, frozen=True):
    base: Percent
    pieces: Count
    depth_penalty: Percent


class Astronomer(Figures, frozen=True):
    base: Percent
    parsecs: Count
    foretold: Annotated[int, Meta(ge=1, le=10)]


class Aid(Figures, frozen=True):
    base: Percent
    fee: Count
    hull: Count


class Vats(Figures, frozen=True):
    base: Percent
    vote_lost: Twelfths


class Resistance(Figures, frozen=True):
    base: Percent
    names: Positive


class Mercenaries(Figures, frozen=True):
    base: Percent
    hull: Count
    damage: Count


class Missions(Figures, frozen=True):
    per_worker: Percent
    per_saboteur: Percent
    junkyard: Junkyard
    astronomer: Astronomer
    aid: Aid
    vats: Vats
    resistance: Resistance
    mercenaries: Mercenaries


class Content(Figures, frozen=True):
    voyage: Voyage
    incidents: Incidents
    missions: Missions
    roles: Annotated[tuple[Role, ...], Meta(max_length=100)]
