"""The opening: motherships placed in secret, and the roll for who starts."""

from astrolabio.engine import Dice, Draw, Log, Refusal
from astrolabio.games.spacefactions.board import SMALL, Board, sides_for
from astrolabio.games.spacefactions.content import Count
from astrolabio.games.spacefactions.events import Deployed, RolledToStart, Started
from astrolabio.games.spacefactions.grid import NOWHERE, Hull
from astrolabio.games.spacefactions.moves import AnyMove, Deploy, Ready, TakeBack
from astrolabio.games.spacefactions.options import Options
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.state import Faction, Limits, State, Status, Turn


def setup(count: Count, seats: int, options: Options) -> State:
    usual_truce = count.truce_rounds if seats >= count.truce_factions else 0
    limits = Limits(
        last_round=options.last_round or count.last_round,
        quiet_rounds=options.quiet_rounds or count.quiet_rounds,
        truce_rounds=usual_truce if options.truce_rounds is None else options.truce_rounds,
    )
    return State([Faction(side) for side in sides_for(seats)], limits, Turn(0, 0))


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


def apply(board: Board, state: State, seat: int, move: AnyMove, dice: Dice, log: Log) -> None:
    faction = state.factions[seat]
    if isinstance(move, TakeBack):
        _take_back(faction)
    elif faction.ready:
        raise Refusal(Why.ALREADY_DEPLOYED)
    elif isinstance(move, Deploy):
        deploy(board, faction, move)
    elif isinstance(move, Ready) and not _undeployed(faction):
        faction.ready = True
        begin_if_all_ready(state, dice, log)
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
    numbers = move.ships or left[: len(hull)]
    if len(numbers) != len(hull) or len(set(numbers) & set(left)) != len(hull):
        raise Refusal(Why.BAD_NUMBERS, left=left)
    faction.motherships.append(hull)
    for number, cell in zip(numbers, move.cells, strict=True):
        ship = faction.ships[number - 1]
        ship.status, ship.cell = Status.DOCKED, cell


def deploy_at_random(board: Board, faction: Faction, luck: Draw) -> None:
    while hulls := berths(board, faction):
        deploy(board, faction, Deploy(luck.pick(hulls)))


def withdraw(faction: Faction) -> None:
    """Lifts the mothership that was placed last."""
    hull = faction.motherships.pop()
    for ship in faction.ships:
        if ship.cell in hull:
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


def begin_if_all_ready(state: State, dice: Dice, log: Log) -> None:
    if not all(faction.ready for faction in state.factions):
        return
    contenders = state.playing()
    for seat in contenders:
        log.announce(Deployed(seat, tuple(state.factions[seat].motherships)))
    while len(contenders) > 1:
        totals = {}
        for seat in contenders:
            draw = dice.draw("start", seat)
            roll = draw.die(), draw.die()
            totals[seat] = sum(roll)
            log.announce(RolledToStart(seat, roll, sum(roll)))
        contenders = [seat for seat in contenders if totals[seat] == max(totals.values())]
    state.first_seat = contenders[0]
    state.round = 1
    state.turn = Turn(1, state.first_seat)
    state.overdue = False
    log.announce(Started(state.first_seat))
