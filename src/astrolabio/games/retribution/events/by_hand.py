"""What players write for the máster to resolve, and what she answers."""

from astrolabio.engine import Event
from astrolabio.games.retribution.events.news import News
from astrolabio.games.retribution.terms import Destination, IncidentKind, RoleId


class Answered(Event, frozen=True):
    seat: int
    text: str


class Requested(Event, frozen=True):
    seat: int
    role: RoleId
    text: str


class IncidentReferred(News, frozen=True):
    kind: IncidentKind


class MissionReferred(News, frozen=True):
    mission: Destination


class Proclaimed(News, frozen=True):
    text: str


class Confided(Event, frozen=True):
    seat: int
    text: str
