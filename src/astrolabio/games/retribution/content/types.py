"""The shape of the content files."""

from typing import Annotated, Literal

from msgspec import Meta

from astrolabio.engine import Text
from astrolabio.games.retribution.content.cards import IncidentCard, MissionCard
from astrolabio.games.retribution.content.figures import Count, Figures, Id, Percent, Positive, Twelfths
from astrolabio.games.retribution.content.names import Names, Story
from astrolabio.games.retribution.terms import FULL_TABLE, MOST_ALIENS, SMALLEST_TABLE, Item, Power

Seats = Annotated[int, Meta(ge=SMALLEST_TABLE, le=FULL_TABLE)]
Price = Annotated[int, Meta(ge=1, le=100)]


class Role(Figures, frozen=True):
    """A role card. What its power does is code, in `rules/powers/`."""

    id: Id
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
    from_players: Seats
    distance: Positive
    hull: Positive
    # Left out, there are two, and three from `Voyage.three_aliens_from`.
    aliens: Annotated[int, Meta(ge=1, le=MOST_ALIENS)] | None = None


class Rank(Figures, frozen=True):
    id: str
    name: Text


class IncidentRate(Figures, frozen=True):
    from_day: Positive = 1
    chance: Percent = 67


class Voyage(Figures, frozen=True, kw_only=True):
    sizes: Annotated[tuple[Size, ...], Meta(max_length=100)]
    traitor_from: Seats
    three_aliens_from: Seats
    engines_at_start: Annotated[int, Meta(ge=0, le=5)] = 2
    engines_from_day: Positive
    list_from_night: Count
    destinations_on_offer: Annotated[int, Meta(ge=1, le=6)]
    incident_rates: Annotated[tuple[IncidentRate, ...], Meta(max_length=100)] = (IncidentRate(),)
    ranks: Annotated[tuple[Rank, ...], Meta(min_length=1, max_length=1000)]
    # What is drawn around the rooms on the plan.
    outline: Literal["ship", "castle"] = "ship"


class Prices(Figures, frozen=True):
    """In pieces. These are the rulebook's."""

    role_scanner: Price = 3
    shield: Price = 4
    medkit: Price = 6
    tool: Price = 4
    blaster: Price = 5
    side_scanner: Price = 7
    bomb: Price = 20


class Content(Figures, frozen=True, kw_only=True):
    roles: Annotated[tuple[Role, ...], Meta(max_length=100)]
    incidents: Annotated[tuple[IncidentCard, ...], Meta(max_length=50)]
    missions: Annotated[tuple[MissionCard, ...], Meta(max_length=50)]
    voyage: Voyage
    prices: Prices = Prices()
    names: Names = Names()
    story: Story = Story()
