"""The end of the day's incident: the vote on it, the choices, its trial, and then the effects."""

from astrolabio.games.retribution.content.cards import Bulletin, Choice, IncidentCard
from astrolabio.games.retribution.content.trials import Auction, ByHand, Outbreak, Sure, Sweep
from astrolabio.games.retribution.events import IncidentDeclined, IncidentReferred, Source, WormholePassed
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.by_hand import docket
from astrolabio.games.retribution.rules.effects import Occasion, bring_about
from astrolabio.games.retribution.rules.incidents import auction, outbreak, points, result, stances, sweep
from astrolabio.games.retribution.rules.incidents.result import Result
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident, Player


def the_incident_ends(scene: Scene) -> None:
    incident = scene.board.incident
    if incident is None or incident.settled:
        return
    card = scene.catalog.incidents[incident.kind]
    declared = [
        (player, choice)
        for player in rooms.aboard(scene)
        if (choice := card.choice(incident.declared[player.seat]))
    ]
    if card.put_to_vote and sum(choice.points for _, choice in declared) <= 0:
        _decline(scene, card)
        return
    chosen, total = list(declared), 0 if card.put_to_vote else _total(scene, declared)
    for player in rooms.aboard(scene):
        if stances.secret_stances(scene.board, player) and (
            choice := card.choice(stances.carry_out(scene, player))
        ):
            chosen.append((player, choice))
            total += points.score(scene, choice, player)

    outcome = _trial(scene, incident, card, total)
    for player, choice in chosen:
        bring_about(scene, choice.effects, Occasion(Source.INCIDENT, [player]))
    if outcome:
        effects = card.success if outcome.success else card.failure
        bring_about(scene, effects, Occasion(Source.INCIDENT, outcome.concerned, outcome.times))


def _total(scene: Scene, chosen: list[tuple[Player, Choice]]) -> int:
    return sum(points.score(scene, choice, player) for player, choice in chosen)


def _decline(scene: Scene, card: IncidentCard) -> None:
    if isinstance(card.trial, Sweep):
        scene.state.hidden.bombs = scene.state.hidden.bombs[1:]
    is_a_crossing = card.bulletin is Bulletin.CROSSING
    scene.log.announce(
        WormholePassed(entered=False, steady=True) if is_a_crossing else IncidentDeclined(card.id)
    )


def _trial(scene: Scene, incident: Incident, card: IncidentCard, total: int) -> Result | None:
    """Announces how it came out. None if that is for the máster to say."""
    match trial := card.trial:
        case ByHand():
            docket.file(scene, docket.of_the_incident(scene.state, incident))
            stances.collect_pledges(scene)
            scene.log.announce(IncidentReferred(card.id))
            return None
        case Sure():
            outcome = Result(True, rooms.aboard(scene))
        case Auction():
            outcome = auction.resolve(scene, incident, trial)
            if not (card.success_text if outcome.success else card.failure_text).in_("es"):
                return outcome
        case Outbreak():
            outcome = outbreak.resolve(scene, incident, trial)
        case Sweep():
            outcome = sweep.resolve(scene, incident, trial)
        case _:
            outcome = points.resolve(scene, incident, trial, total)
    result.announce(scene, card, outcome)
    return outcome
