"""What a variant calls things, and how it tells the game's moments. What is left blank stays as ours."""

from astrolabio.engine import Text
from astrolabio.games.retribution.content.figures import Figures


class Names(Figures, frozen=True):
    """A Spanish name has its article, which tells its gender: "la Cripta". A plural may follow a slash."""

    ship: Text = Text()
    ship_name: Text = Text()
    goal: Text = Text()
    hull: Text = Text()
    engine: Text = Text()
    parsec: Text = Text()
    planet: Text = Text()
    deep_space: Text = Text()
    crew: Text = Text()
    team: Text = Text()
    alien: Text = Text()
    human: Text = Text()
    bridge: Text = Text()
    lounge: Text = Text()
    stores: Text = Text()
    sickbay: Text = Text()
    weapons: Text = Text()
    hangar: Text = Text()
    engines: Text = Text()
    piece: Text = Text()
    card: Text = Text()
    role_scanner: Text = Text()
    shield: Text = Text()
    medkit: Text = Text()
    tool: Text = Text()
    blaster: Text = Text()
    side_scanner: Text = Text()
    bomb: Text = Text()


class Story(Figures, frozen=True):
    """Each follows the bare facts, in place of our narration."""

    departure: Text = Text()
    nightfall: Text = Text()
    first_dawn: Text = Text()
    quiet_dawn: Text = Text()
    grim_dawn: Text = Text()
    lynching: Text = Text()
    murder: Text = Text()
    shot: Text = Text()
    leaving: Text = Text()
