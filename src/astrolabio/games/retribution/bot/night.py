"""The night orders that either side gives."""

from astrolabio.games.retribution.bot import worth
from astrolabio.games.retribution.bot.evidence import STRONG
from astrolabio.games.retribution.bot.goods import unscanned
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import AnyMove, Go, Reorder, Target
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.aboard.rooms import open_rooms
from astrolabio.games.retribution.rules.goods import crafting
from astrolabio.games.retribution.rules.powers import shared
from astrolabio.games.retribution.terms import DEEP_SPACE, Item, Power, Room


def choose_room(mind: Mind) -> AnyMove | None:
    """A room that turns out full costs nothing, so nobody heads for the Sala de descanso."""
    me, board = mind.me, mind.board
    if me.orders.room:
        return None
    can_repair = Item.TOOL in me.items or me.pieces >= crafting.price(mind.catalog, me, Item.TOOL)
    deadly = worth.is_deadly(mind, board.destination)
    weights = {
        Room.BRIDGE: 12 if me.cards else 0.5,
        Room.STORES: 4,
        Room.SICKBAY: 6 if me.vote < me.full_vote else 0.7,
        Room.WEAPONS: 2.5 if board.day >= 2 else 0,
        Room.HANGAR: 0 if board.destination == DEEP_SPACE or deadly else 4 if mind.xeno else 2.5,
        Room.ENGINES: 40 if can_repair and not mind.xeno and board.engines < ship.ENGINES else 0,
    }
    wanted = [room for room in open_rooms(board.locked) if weights.get(room)]
    return Go(max(wanted, key=lambda room: mind.hunch(room) ** (1 / weights[room])))


def use_power(mind: Mind) -> AnyMove | None:
    me = mind.me
    if me.orders.target is not None or not shared.picks_a_target(mind.board, me) or not me.can_use_power:
        return None
    target = _xeno_target(mind) if mind.xeno else _crew_target(mind)
    return None if target is None else Target(target)


def _crew_target(mind: Mind) -> int | None:
    match mind.me.power:
        case Power.SIDE_RADIOLOGIST:
            return unscanned(mind, Item.SIDE_SCANNER)
        case Power.ROLE_RADIOLOGIST:
            looking = mind.power_is_free or mind.in_play(Power.TRAITOR)
            return unscanned(mind, Item.ROLE_SCANNER) if looking else None
        case Power.STOWAWAY:
            return (
                mind.prime_suspect() if mind.board.day and (mind.power_is_free or mind.has_a_case()) else None
            )
        case Power.PROTECTOR:
            return mind.pillar() if mind.board.day else None
        case _:
            return mind.pillar()


def _xeno_target(mind: Mind) -> int | None:
    """The team keeps its vote for killing, and uses only what is free."""
    if not mind.power_is_free or mind.me.power in (Power.PROTECTOR, Power.SIDE_RADIOLOGIST):
        return None
    if mind.me.power is Power.ROLE_RADIOLOGIST:
        return unscanned(mind, Item.ROLE_SCANNER)
    return None if mind.me.power is Power.STOWAWAY and not mind.board.day else mind.pillar()


def rewrite_personnel(mind: Mind) -> AnyMove | None:
    """The top of the list dies in a tie, so that is where enemies go."""
    personnel = mind.view.personnel
    if not personnel or mind.me.orders.personnel:
        return None
    order = sorted(personnel, key=lambda seat: (seat in mind.friends, mind.suspicion[seat] < STRONG))
    return None if tuple(order) == personnel else Reorder(tuple(order))
