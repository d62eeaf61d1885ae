"""What decides whether an incident goes well. The rule of each is in `rules/incidents/`.

A figure "for_crew" or "for_xeno" is what the Afortunado changes, when he favours that side.
"""

from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Text
from astrolabio.engine.codec import snake_case
from astrolabio.games.retribution.content.figures import Count, Figures, Percent, Positive, Signed
from astrolabio.games.retribution.terms import MOST_LOTS, Item, Room


class _Trial(Figures, frozen=True, tag=snake_case):
    pass


class Sure(_Trial, frozen=True):
    """It always goes well."""


class _Scored(_Trial, frozen=True, kw_only=True):
    """It adds up the points of the players' choices, and these."""

    per_piece: Count = 0
    manned: Room | None = None
    manned_points: Count = 1


class Contest(_Scored, frozen=True):
    """The points must reach a mark."""

    needed: Signed = 5
    per_head: Count = 0
    for_crew: Signed = -2
    for_xeno: Signed = 2
    # A failure's figures count once for each point that was lacking, up to this many times.
    most_times: Count = 1


class Roll(_Scored, frozen=True):
    """A d100, against the chance and the points together."""

    chance: Percent = 50
    for_crew: Signed = 20
    for_xeno: Signed = -20


class Headcount(_Scored, frozen=True):
    """A success's figures count once for every so many points. For the Aliens, not at all."""

    every: Positive = 3
    every_for_crew: Positive = 2


class Veto(_Trial, frozen=True):
    """It fails if the choices take away that many points."""

    limit: Positive = 2
    limit_for_crew: Positive = 3
    limit_for_xeno: Positive = 1


class Auction(_Trial, frozen=True):
    lots: Annotated[int, Meta(ge=1, le=MOST_LOTS)] = 3
    wares: Annotated[tuple[Item, ...], Meta(min_length=1, max_length=100)] = (Item.SHIELD, Item.MEDKIT)
    alien_bonus: Count = 2


class Outbreak(_Trial, frozen=True):
    """A room falls ill, and so many pieces cure a patient."""

    cure: Positive = 2
    cure_for_crew: Positive = 1


class Sweep(_Trial, frozen=True):
    """Something is hidden in a room, and takes searchers and pieces."""

    searchers: Positive = 3
    pieces: Count = 5
    pieces_for_xeno: Count = 8
    ruled_out: Annotated[int, Meta(ge=1, le=6)] = 2


class ByHand(_Trial, frozen=True):
    """The players answer in their own words, and the máster says what comes of it."""

    takes_pieces: bool = False
    rule_for_crew: Text = Text()
    rule_for_xeno: Text = Text()


Trial = Sure | Contest | Roll | Headcount | Veto | Auction | Outbreak | Sweep | ByHand
Scored = Contest | Roll | Headcount
