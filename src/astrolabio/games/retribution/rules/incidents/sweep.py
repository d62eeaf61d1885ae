"""A sweep, as ¡Peligro!: something is hidden in a room, and takes searchers and pieces."""

from msgspec.structs import replace

from astrolabio.games.retribution.content.trials import Sweep
from astrolabio.games.retribution.events import Searched
from astrolabio.games.retribution.moves import Search
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.incidents.result import Result
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident, Player
from astrolabio.games.retribution.terms import Room, TrialKind


def hide(scene: Scene) -> None:
    """For a sweep that no player's Bomba has brought."""
    scene.state.hidden.bombs += (scene.dice.draw("bomb").pick(tuple(Room)),)


def search(scene: Scene, player: Player, move: Search) -> None:
    stances.incident_for(scene.board, player, TrialKind.SWEEP)
    scene.order(player, search=move.room)


def rule_out_rooms(scene: Scene, incident: Incident, terms: Sweep) -> Incident:
    clear = [room for room in Room if room is not scene.state.hidden.bombs[0]]
    drawn = scene.dice.draw("ruled out").sample(clear, terms.ruled_out)
    return replace(incident, rooms=tuple(room for room in Room if room in drawn))


def resolve(scene: Scene, incident: Incident, terms: Sweep) -> Result:
    """It concerns the occupants of that room."""
    hidden = scene.state.hidden
    room, hidden.bombs = hidden.bombs[0], hidden.bombs[1:]
    aboard = rooms.aboard(scene)
    for player in aboard:
        if player.orders.search:
            scene.log.seal(Searched(player.seat, player.orders.search))
    found = sum(player.orders.search is room for player in aboard) >= terms.searchers
    paid = stances.collect_pledges(scene) >= incident.figure(terms.pieces, xeno=terms.pieces_for_xeno)
    return Result(found and paid, [player for player in aboard if player.room is room], room=room)
