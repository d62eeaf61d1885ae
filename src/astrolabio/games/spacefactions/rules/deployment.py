"""The opening: motherships placed in secret, and the roll for who starts."""

from math import ceil

from astrolabio.engine import Draw, Refusal
from astrolabio.games.spacefactions.content.board import Board
from astrolabio.games.spacefactions.events import Deployed, RolledToStart, Started
from astrolabio.games.spacefactions.moves import AnyMove, Deploy, Ready, TakeBack
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import scoring
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Faction, Status, Turn
from astrolabio.games.spacefactions.terms import NOWHERE, SMALL, Hull


def berths(board: Board, faction: Faction) -> list[Hull]:
    """Where the faction's next mothership can go."""
    if not _undeployed(faction):
        return []
    hulls = faction.motherships
    return board.partners(faction.side, hulls[0]) if hulls else board.first_berths[faction.side]


def choices(board: Board, faction: Faction) -> list[AnyMove]:
    moves: list[AnyMove] = [Deploy(hull) for hull in berths(board, faction)]
    if not faction.ready and not _undeployed(faction):
        moves.append(Ready())
    return [*moves, TakeBack()] if faction.motherships else moves


def apply(scene: Scene, move: AnyMove) -> None:
    faction = scene.faction
    if isinstance(move, TakeBack):
        _take_back(faction)
    elif faction.ready:
        raise Refusal(Why.ALREADY_DEPLOYED)
    elif isinstance(move, Deploy):
        deploy(scene.board, faction, move)
    elif isinstance(move, Ready) and not _undeployed(faction):
        faction.ready = True
        begin_if_all_ready(scene)
    else:
        raise Refusal(Why.DEPLOY_FIRST)


def deploy(board: Board, faction: Faction, move: Deploy) -> None:
    left = _undeployed(faction)
    hull = tuple(sorted(move.cells))
    if not left:
        raise Refusal(Why.ALREADY_DEPLOYED)
    if faction.motherships and len(hull) != SMALL:
        raise Refusal(Why.SECOND_MUST_BE_SMALL)
    if hull not in berths(board, faction):
        raise Refusal(Why.BAD_BERTH)
    # Two small motherships share the fleet, and the first takes the odd ship.
    aboard = ceil(len(left) / 2) if len(hull) == SMALL and not faction.motherships else len(left)
    numbers = move.ships or left[:aboard]
    if len(numbers) != aboard or len(set(numbers) & set(left)) != aboard:
        raise Refusal(Why.BAD_NUMBERS, left=left)
    faction.motherships.append(hull)
    for number, cell in zip(numbers, move.cells, strict=False):
        ship = faction.ships[number - 1]
        ship.status, ship.cell = Status.DOCKED, cell


def deploy_at_random(board: Board, faction: Faction, luck: Draw) -> None:
    while hulls := berths(board, faction):
        deploy(board, faction, Deploy(luck.pick(hulls)))


def withdraw(faction: Faction) -> None:
    """Lifts the mothership that was placed last."""
    for ship in faction.docked_in(faction.motherships.pop()):
        ship.status, ship.cell = Status.UNDEPLOYED, NOWHERE


def _take_back(faction: Faction) -> None:
    if faction.ready:
        faction.ready = False
    elif faction.motherships:
        withdraw(faction)
    else:
        raise Refusal(Why.NOTHING_TO_TAKE_BACK)


def _undeployed(faction: Faction) -> list[int]:
    return [ship.number for ship in faction.ships if ship.status is Status.UNDEPLOYED]


def begin_if_all_ready(scene: Scene) -> None:
    state = scene.state
    if not all(faction.ready for faction in state.factions):
        return
    contenders = state.playing()
    for seat in contenders:
        scene.log.announce(Deployed(seat, tuple(state.factions[seat].motherships)))
        scoring.give_head_start(scene, seat)
    while len(contenders) > 1:
        totals = {}
        for seat in contenders:
            draw = scene.dice.draw("start", seat)
            roll = draw.die(), draw.die()
            totals[seat] = sum(roll)
            scene.log.announce(RolledToStart(seat, roll, sum(roll)))
        contenders = [seat for seat in contenders if totals[seat] == max(totals.values())]
    state.first_seat = contenders[0]
    state.round = 1
    state.turn = Turn(1, state.first_seat)
    state.overdue = False
    scene.log.announce(Started(state.first_seat))
    scoring.favour_second_player(scene)
