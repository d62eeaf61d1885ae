"""Why the heuristic chose a move, from the same weights with which it chose it."""

from astrolabio.engine import Cause, Sight
from astrolabio.games.spacefactions import moves
from astrolabio.games.spacefactions.bot import positioning
from astrolabio.games.spacefactions.bot.outlook import Outlook
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.rules import launching
from astrolabio.games.spacefactions.rules.attacks.boarding import would_sink
from astrolabio.games.spacefactions.rules.losses import is_shared, prize
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.state import State, Status
from astrolabio.games.spacefactions.view import View


def reason_for(catalog: Catalog, sight: Sight[State, moves.AnyMove, View], move: moves.AnyMove) -> Cause:
    scene = Scene(catalog, known_state(sight.view), sight.seat)
    match move:
        case moves.Launch():
            return _launch(scene, move)
        case moves.Fly():
            return _flight(Outlook(scene, sight.view), move)
        case moves.Slide():
            shelters = positioning.shelter(Outlook(scene, sight.view), move) > 0
            return Cause("shelter" if shelters else "must_spend")
        case moves.Jump():
            return Cause("jump", cell=move.over)
        case moves.Flank():
            return Cause("flank", targets=len(move.targets))
        case moves.BoardSlot():
            return _boarding(scene, move)
        case moves.GiveCard():
            return Cause("give_card", card=move.card)
        case moves.EndTurn() if not scene.turn.acted:
            return Cause("nothing_to_do")
    return Cause(str(move.__struct_config__.tag))


def _launch(scene: Scene, move: moves.Launch) -> Cause:
    if launching.must_launch(scene):
        return Cause("must_launch")
    return Cause("reserve" if scene.ship(move.ship).status is Status.LOST else "launch")


def _flight(outlook: Outlook, move: moves.Fly) -> Cause:
    gains = positioning.gains(outlook, outlook.scene.ship(move.ship), move.to)
    aim = max(gains, key=gains.__getitem__)
    return Cause(aim, ship=move.ship) if gains[aim] > 0 else Cause("must_spend")


def _boarding(scene: Scene, move: moves.BoardSlot) -> Cause:
    owner, hull = scene.state.mothership_at(move.slot)
    if not would_sink(scene, scene.ship(move.ship), hull):
        return Cause("first_boarder")
    points = prize(scene.catalog.count, scene.state.factions[owner], hull, is_shared(scene, hull))
    return Cause("sinks", points=points)
