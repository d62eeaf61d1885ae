"""The moves on offer to a seat.

An order already given is listed only as its `Withdraw`, although a new one would replace it. Amounts,
lists and set phrases are samples, and what a player writes for the máster is not listed.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from astrolabio.games.retribution import moves
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.moves import AnyMove, OrderKind
from astrolabio.games.retribution.rules import missions, talk
from astrolabio.games.retribution.rules.aboard import bridge, rooms
from astrolabio.games.retribution.rules.aliens import genes, murder, technophobe
from astrolabio.games.retribution.rules.checks import passes
from astrolabio.games.retribution.rules.goods import crafting, giving, items
from astrolabio.games.retribution.rules.goods.inventory import has_room
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers import collector, lucky, shared, slippery, soldier, traitor
from astrolabio.games.retribution.rules.tuples import without
from astrolabio.games.retribution.state import NO_AIMS, Board, Guess, Incident, Player, State
from astrolabio.games.retribution.terms import (
    Assertion,
    Gene,
    Item,
    Power,
    Room,
    Side,
    TrialKind,
)

_MOST_PLEDGED = 8


def list_choices(state: State, catalog: Catalog, seat: int) -> list[AnyMove]:
    board, player = state.board, state.players[seat]
    found: list[AnyMove] = [moves.Ready() if seat in state.waiting else moves.NotReady()]
    if board.night:
        found += _night_orders(state, player)
        found += _team_orders(state, player)
    else:
        found += _day_orders(board, catalog, player)
        found += _day_powers(board, player)
    found += _order(OrderKind.ANSWER, player.orders.answer, ())
    found += _order(OrderKind.REQUEST, player.orders.request, ())
    found += _goods(state, catalog, player)
    found += _instant_powers(state, player)
    found += _standing_orders(state, player)
    if board.thread_open and talk.claims_left(board, seat):
        found += map(partial(moves.Claim, Assertion.SUSPECT), without(board.living, seat))
        found.append(moves.Claim(Assertion.ROLE, seat, player.role))
    return found


def _foes(state: State, seat: int) -> list[int]:
    own_side = state.team.members if seat in state.team.members else (seat,)
    return [other for other in state.board.living if other not in own_side]


def _order(kind: OrderKind, given: object, offers: Iterable[AnyMove]) -> Iterable[AnyMove]:
    return [moves.Withdraw(kind)] if given else offers


def _night_orders(state: State, player: Player) -> Iterator[AnyMove]:
    board, orders = state.board, player.orders
    yield from _order(OrderKind.ROOM, orders.room, map(moves.Go, rooms.open_rooms(board.locked)))
    if orders.target is not None:
        yield moves.Withdraw(OrderKind.TARGET)
    elif shared.picks_a_target(board, player) and player.can_use_power:
        yield from map(moves.Target, without(board.living, player.seat))
    if player.power is Power.PERSONNEL_CHIEF:
        yield from _order(
            OrderKind.PERSONNEL, orders.personnel, [moves.Reorder(state.hidden.personnel[::-1])]
        )
    if orders.hunt:
        yield moves.Withdraw(OrderKind.HUNT)
    elif player.hunter and player.vote >= player.next_cost:
        roles = dict.fromkeys(board.roles)
        yield from (moves.Hunt(target, role) for target in _foes(state, player.seat) for role in roles)


def _team_orders(state: State, player: Player) -> Iterator[AnyMove]:
    team, seat = state.team, player.seat
    if player.alien:
        targets = _foes(state, seat)
        can_kill = player.vote >= murder.price(team) and not murder.is_shooting(team, seat)
        yield from _order(OrderKind.KILL, team.kill, map(moves.Kill, targets) if can_kill else ())
        sample = moves.ListRoles(tuple(map(Guess, targets, state.board.roles)))
        yield from _order(OrderKind.ROLE_LIST, team.role_list, [sample] if team.list_unlocked else ())
    if player.genes:
        yield from _order(OrderKind.GENE, genes.order_of(team, seat), _abilities(state, player))


def _abilities(state: State, player: Player) -> Iterator[AnyMove]:
    killing = state.team.kill is not None and state.team.kill.killer == player.seat
    if Gene.ASSASSIN in player.genes and Item.BLASTER in player.items and not killing:
        yield from map(moves.Shoot, _foes(state, player.seat))
    if Gene.DESTROYER in player.genes:
        yield moves.DamageHull()
    if Gene.TECHNOPHOBE in player.genes and passes(technophobe.check, state.board):
        yield from map(moves.SabotageEngine, (False, True))


def _day_orders(board: Board, catalog: Catalog, player: Player) -> Iterator[AnyMove]:
    orders = player.orders
    if not board.rests(player.seat):
        yield from _order(OrderKind.VOTE, board.votes[player.seat] is not None, map(moves.Vote, board.living))
    if player.room is Room.BRIDGE:
        yield from () if orders.door else map(moves.VoteDoor, bridge.doors(board, catalog.content))
        yield from () if orders.course else map(moves.VoteCourse, board.offers)
        yield from _order(OrderKind.BRIDGE, orders.door or orders.course, ())
    if rooms.is_away(board, player):
        yield from _order(OrderKind.PLAN, orders.plan, missions.plans(catalog, board))
    elif incident := stances.facing(board, player):
        yield from _incident_orders(board, incident, player)
    yield from _order(
        OrderKind.STANCE, orders.stance, map(moves.TakeStance, stances.secret_stances(board, player))
    )


def _incident_orders(board: Board, incident: Incident, player: Player) -> Iterator[AnyMove]:
    orders, declarations = player.orders, map(moves.TakeStance, stances.open_stances(board, player))
    yield from _order(OrderKind.DECLARATION, incident.declared[player.seat], declarations)
    if incident.takes_pieces:
        amounts = range(1, min(player.pieces, _MOST_PLEDGED) + 1)
        yield from _order(OrderKind.PLEDGE, orders.pledge is not None, map(moves.Pledge, amounts))
    if incident.trial is TrialKind.SWEEP:
        yield from _order(OrderKind.SEARCH, orders.search, map(moves.Search, Room))
    if orders.bids:
        yield moves.Withdraw(OrderKind.BIDS)
    elif player.pieces:
        lots = range(len(incident.lots))
        for pieces in sorted({1, player.pieces}):
            yield from (moves.Bid(tuple(pieces * (lot == wanted) for lot in lots)) for wanted in lots)


def _day_powers(board: Board, player: Player) -> Iterable[AnyMove]:
    match player.power:
        case Power.ACCOUNTANT:
            return _order(
                OrderKind.AUDIT, player.orders.audit, [moves.Audit()] if player.can_use_power else ()
            )
        case Power.SLIPPERY if passes(slippery.check, board, player):
            return [moves.Slip(room) for room in rooms.open_rooms(board.locked) if room is not player.room]
        case Power.LUCKY if passes(lucky.check, board, player):
            return map(moves.Twist, Side)
    return ()


def _goods(state: State, catalog: Catalog, player: Player) -> Iterator[AnyMove]:
    if not (player.items or player.pieces or player.cards):
        return
    if player.pieces and has_room(player):
        for item, price in crafting.prices(catalog, player).items():
            if price <= player.pieces and passes(crafting.check, catalog, state.board, player, item):
                yield moves.Craft(item)
    reach = giving.within_reach(state, player)
    for item in dict.fromkeys(player.items):
        if passes(items.check, state.board, player, item):
            yield from _uses(state.board, player, item)
        for seat in reach:
            yield moves.GiveItem(seat, item)
        yield moves.Discard(item)
    if player.pieces:
        for seat in reach:
            yield moves.GivePieces(seat, player.pieces)
    if player.cards:
        yield from map(moves.GiveCard, reach)


def _uses(board: Board, player: Player, item: Item) -> list[AnyMove]:
    if item in items.SCANNERS:
        return [moves.Use(item, seat) for seat in without(board.living, player.seat)]
    if item is Item.MEDKIT:
        return [moves.Use(item, seat) for seat in board.living]
    return [moves.Use(item, room=room) for room in Room] if item is Item.BOMB else [moves.Use(item)]


def _instant_powers(state: State, player: Player) -> Iterator[AnyMove]:
    if traitor.can_adopt(state, player):
        yield from map(moves.Adopt, dict.fromkeys(state.board.genes))
    if not player.can_use_power:
        return
    yield from map(moves.Examine, shared.unexamined(state.board, player))
    match player.power:
        case Power.DISMANTLER:
            yield from map(moves.Dismantle, dict.fromkeys(player.items))
        case Power.PERSONNEL_CHIEF:
            yield moves.Reorder(state.hidden.personnel[::-1], now=True)
        case Power.COLLECTOR if has_room(player):
            for remains in collector.within_reach(state):
                yield from (moves.Collect(remains.seat, item) for item in dict.fromkeys(remains.items))


def _standing_orders(state: State, player: Player) -> Iterator[AnyMove]:
    for gun in soldier.guns(player):
        if player.aims[gun] is None:
            yield from [moves.Aim(gun, target) for target in _foes(state, player.seat)]
    if player.aims != NO_AIMS:
        yield moves.Withdraw(OrderKind.AIMS)
    if player.cards:
        successors = map(moves.NameSuccessor, without(state.board.living, player.seat))
        yield from _order(OrderKind.SUCCESSOR, player.successor is not None, successors)
    if player.alien:
        heirs = [seat for seat in state.living_team() if seat != player.seat and state.players[seat].alien]
        yield from _order(OrderKind.HEIR, player.heir is not None, map(moves.NameHeir, heirs))
