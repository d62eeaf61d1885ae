"""Which incident each day brings, its opening and its end."""

from astrolabio.games.retribution.events import IncidentBegan
from astrolabio.games.retribution.rules.incidents import (
    asteroids,
    danger,
    hypersleep,
    infection,
    market,
    raiders,
    wormhole,
)
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Forecast, Incident
from astrolabio.games.retribution.terms import IncidentKind

_OPENINGS = {IncidentKind.MARKET: market.lay_out, IncidentKind.INFECTION: infection.spread}
_ENDINGS = {
    IncidentKind.HYPERSLEEP: hypersleep.resolve,
    IncidentKind.MARKET: market.resolve,
    IncidentKind.INFECTION: infection.resolve,
    IncidentKind.WORMHOLE: wormhole.resolve,
    IncidentKind.ASTEROIDS: asteroids.resolve,
    IncidentKind.DANGER: danger.resolve,
    IncidentKind.RAIDERS: raiders.resolve,
}


def _due(scene: Scene, day: int) -> Forecast:
    """That day's incident, drawn now unless it has been foretold."""
    hidden = scene.state.hidden
    for forecast in hidden.calendar:
        if forecast.day == day:
            return forecast
    begun = [stage for stage in scene.content.incidents.stages if stage.from_day <= day]
    stage = max(begun, key=lambda stage: stage.from_day)
    draw = scene.dice.draw("incident", subject=day)
    kinds = [kind for kind in IncidentKind if kind in stage.weights]
    happens = draw.chance(stage.chance)
    forecast = Forecast(day, draw.weighted(kinds, [stage.weights[k] for k in kinds]) if happens else None)
    hidden.calendar += (forecast,)
    return forecast


def foretell(scene: Scene, count: int) -> tuple[Forecast, ...]:
    """The days from tomorrow up to that many incidents."""
    days: list[Forecast] = []
    while sum(forecast.kind is not None for forecast in days) < count:
        days.append(_due(scene, scene.board.day + 1 + len(days)))
    return tuple(days)


def an_incident_may_begin(scene: Scene) -> None:
    board, hidden = scene.board, scene.state.hidden
    kind = IncidentKind.DANGER if hidden.bombs else _due(scene, board.day).kind
    hidden.calendar = tuple(forecast for forecast in hidden.calendar if forecast.day > board.day)
    if kind is not None:
        incident = Incident(kind, declared=(None,) * board.seats)
        board.incident = incident = _OPENINGS[kind](scene, incident) if kind in _OPENINGS else incident
        scene.log.announce(IncidentBegan(kind, board.day, incident.lots, incident.rooms, incident.patients))


def the_incident_ends(scene: Scene) -> None:
    if incident := scene.board.incident:
        _ENDINGS[incident.kind](scene, incident)
