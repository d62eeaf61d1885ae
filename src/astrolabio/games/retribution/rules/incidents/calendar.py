"""Which incident each day brings, and its opening."""

from astrolabio.engine.codec import tag_of
from astrolabio.games.retribution.content.cards import IncidentCard
from astrolabio.games.retribution.content.trials import Auction, Outbreak, Sweep
from astrolabio.games.retribution.events import IncidentBegan
from astrolabio.games.retribution.rules.incidents import auction, outbreak, sweep
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Forecast, Incident
from astrolabio.games.retribution.terms import TrialKind

# A variant may have no more incidents to foretell.
_FARTHEST_FORECAST = 365


def _due(scene: Scene, day: int) -> Forecast:
    """That day's incident, drawn now unless it has been foretold."""
    hidden, cards = scene.state.hidden, scene.content.incidents
    for forecast in hidden.calendar:
        if forecast.day == day:
            return forecast
    rates = [rate for rate in scene.content.voyage.incident_rates if rate.from_day <= day]
    chance = max(rates, key=lambda rate: rate.from_day).chance if rates else 0
    weights = [card.weight_on(day) for card in cards]
    draw = scene.dice.draw("incident", subject=day)
    happens = draw.chance(chance) and any(weights)
    forecast = Forecast(day, draw.weighted(cards, weights).id if happens else None)
    hidden.calendar += (forecast,)
    return forecast


def foretell(scene: Scene, count: int) -> tuple[Forecast, ...]:
    """The days from tomorrow up to that many incidents."""
    days: list[Forecast] = []
    while count and len(days) < _FARTHEST_FORECAST:
        days.append(_due(scene, scene.board.day + 1 + len(days)))
        count -= days[-1].kind is not None
    return tuple(days)


def posted(card: IncidentCard, seats: int) -> Incident:
    """What the card asks of the players, before anything is drawn for it."""
    return Incident(
        card.id,
        TrialKind(tag_of(card.trial)),
        open_stances=tuple(choice.id for choice in card.choices if not choice.secret),
        secret_stances=tuple(choice.id for choice in card.choices if choice.secret),
        resting=tuple(choice.id for choice in card.choices if choice.rests),
        post=card.post,
        takes_pieces=card.takes_pieces,
        declared=(None,) * seats,
    )


def an_incident_may_begin(scene: Scene) -> None:
    board, hidden = scene.board, scene.state.hidden
    kind = scene.catalog.bomb if hidden.bombs else _due(scene, board.day).kind
    hidden.calendar = tuple(forecast for forecast in hidden.calendar if forecast.day > board.day)
    if kind is None:
        return
    card = scene.catalog.incidents[kind]
    incident = posted(card, board.seats)
    match card.trial:
        case Auction():
            incident = auction.lay_out(scene, incident, card.trial)
        case Outbreak():
            incident = outbreak.spread(scene, incident)
        case Sweep() if not hidden.bombs:
            sweep.hide(scene)
    board.incident = incident
    scene.log.announce(IncidentBegan(kind, board.day, incident.lots, incident.rooms, incident.patients))
