"""A bot's part in the day's incident, on the Bridge and on a mission."""

from astrolabio.games.retribution.bot.evidence import STRONG
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import (
    AnyMove,
    Audit,
    Bid,
    Pledge,
    Search,
    Slip,
    TakeStance,
    Twist,
    VoteCourse,
    VoteDoor,
    VotePlan,
)
from astrolabio.games.retribution.rules import missions
from astrolabio.games.retribution.rules.aboard import bridge, ship
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.checks import passes
from astrolabio.games.retribution.rules.goods.inventory import PRICES, has_room
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers import lucky, slippery
from astrolabio.games.retribution.state import Incident
from astrolabio.games.retribution.terms import (
    Destination,
    Door,
    Gene,
    IncidentKind,
    Item,
    Plan,
    Power,
    Room,
    Stance,
)

_HARMFUL = (Stance.ROCK, Stance.MISS, Stance.HELP_RAIDERS, Stance.SABOTAGE)
_BEST_FOR_THE_CREW = (
    Destination.JUNKYARD,
    Destination.ASTRONOMER,
    Destination.RESISTANCE,
    Destination.AID,
    Destination.VATS,
    Destination.DEEP_SPACE,
    Destination.MERCENARIES,
)


def face_the_incident(mind: Mind) -> AnyMove | None:
    me, board, incident = mind.me, mind.board, mind.board.incident
    if mind.xeno and me.orders.stance is None:
        for stance in stances.secret_stances(board, me):
            if stance in _HARMFUL:
                return TakeStance(stance)
    if incident is None or is_away(board, me):
        return None
    match incident.kind:
        case IncidentKind.HYPERSLEEP:
            return _sleep(mind, incident)
        case IncidentKind.WORMHOLE:
            return _vote_on_entering(mind, incident)
        case IncidentKind.MARKET:
            return _bid(mind, incident)
        case IncidentKind.INFECTION | IncidentKind.DANGER:
            return _chip_in(mind, incident)
        case _:
            return None


def _sleep(mind: Mind, incident: Incident) -> AnyMove | None:
    me, declared = mind.me, incident.declared[mind.me.seat]
    if declared is Stance.SLEEP:
        return TakeStance(Stance.WAKE) if mind.has_a_case() else None
    if declared or mind.board.votes[me.seat] is not None or mind.has_a_case():
        return None
    drowsy = me.vote < me.full_vote or (not mind.xeno and mind.hunch("sleep") < 0.4)
    return TakeStance(Stance.SLEEP) if drowsy else None


def _vote_on_entering(mind: Mind, incident: Incident) -> AnyMove | None:
    """It speaks up only while the vote is going the other way."""
    board, terms = mind.board, mind.content.incidents.wormhole
    if incident.declared[mind.me.seat]:
        return None
    rockers = incident.figure(terms.rockers, terms.rockers_for_crew, terms.rockers_for_xeno)
    if mind.xeno:
        enter = sum(friend in board.living for friend in mind.friends) >= rockers
    else:
        caught = sum(mind.suspicion[death.seat] >= STRONG for death in board.deaths)
        enter = max(1, len(board.genes) + len(mind.in_play(Power.TRAITOR)) - caught) < rockers
    entering = incident.declared.count(Stance.ENTER) > incident.declared.count(Stance.STAY_OUT)
    return None if enter == entering else TakeStance(Stance.ENTER if enter else Stance.STAY_OUT)


def _bid(mind: Mind, incident: Incident) -> AnyMove | None:
    me = mind.me
    if me.orders.bids or not me.pieces or not has_room(me):
        return None
    wanted = (Item.BLASTER, Item.MEDKIT) if mind.xeno else (Item.SIDE_SCANNER,)
    best = max(incident.lots, key=lambda item: (item in wanted) / 2 + mind.hunch(item))
    offer = min(me.pieces, PRICES[best] - 1 if best in wanted else 2)
    return Bid(tuple(offer * (lot == incident.lots.index(best)) for lot in range(len(incident.lots))))


def _chip_in(mind: Mind, incident: Incident) -> AnyMove | None:
    me, board = mind.me, mind.board
    bomb = incident.kind is IncidentKind.DANGER
    if bomb and not mind.xeno and me.orders.search is None:
        # Going by the list of the living, the crew falls into search parties without a word.
        rooms = [room for room in Room if room not in incident.rooms]
        party = board.living.index(me.seat) // mind.content.incidents.danger.searchers
        return Search(rooms[(party + board.day) % len(rooms)])
    if me.orders.pledge is not None or not me.pieces:
        return None
    willing = (
        not mind.xeno
        if bomb
        else me.seat in incident.patients or (not mind.xeno and mind.hunch("cure") < 0.3)
    )
    return Pledge(min(me.pieces, 2)) if willing else None


def use_day_power(mind: Mind) -> AnyMove | None:
    me, board, incident = mind.me, mind.board, mind.board.incident
    if mind.can_use(Power.ACCOUNTANT):
        return (
            Audit()
            if board.day > 1 and mind.power_is_free and not me.orders.audit and not mind.xeno
            else None
        )
    if me.power is Power.LUCKY and incident and passes(lucky.check, board, me):
        mild = incident.kind in (IncidentKind.HYPERSLEEP, IncidentKind.MARKET)
        return None if mild else Twist(me.side)
    if me.power is Power.SLIPPERY and not mind.xeno and passes(slippery.check, board, me):
        under_fire = incident is not None and incident.kind in (IncidentKind.ASTEROIDS, IncidentKind.RAIDERS)
        room = Room.WEAPONS if under_fire else Room.ENGINES if Item.TOOL in me.items else None
        return Slip(room) if room and room is not me.room and room not in board.locked else None
    return None


def steer(mind: Mind) -> AnyMove | None:
    me, board = mind.me, mind.board
    if me.room is not Room.BRIDGE:
        return None
    if me.orders.door is None:
        return VoteDoor(_door(mind))
    if me.orders.course is not None:
        return None
    if not mind.xeno and Destination.AID in board.offers and 2 * board.hull < board.full_hull:
        return VoteCourse(Destination.AID)
    return VoteCourse((max if mind.xeno else min)(board.offers, key=_BEST_FOR_THE_CREW.index))


def _door(mind: Mind) -> Door:
    """An open engine room lets the crew repair by day, and the Tecnófobo break by night."""
    board = mind.board
    engines_shut, weapons_shut = Room.ENGINES in board.locked, Room.WEAPONS in board.locked
    if mind.xeno:
        idle_saboteur = any(comrade.genes == (Gene.TECHNOPHOBE,) for comrade in mind.view.comrades)
        want_engines_shut, want_weapons_shut = not idle_saboteur, True
    else:
        want_engines_shut, want_weapons_shut = board.engines >= 3, False
    if weapons_shut != want_weapons_shut:
        return Door.WEAPONS
    can_switch = Door.ENGINES in bridge.doors(board, mind.content)
    return Door.ENGINES if can_switch and engines_shut != want_engines_shut else Door.NEITHER


def go_on_the_mission(mind: Mind) -> AnyMove | None:
    me, board = mind.me, mind.board
    if me.orders.plan or not is_away(board, me):
        return None
    plans = missions.plans(board)
    if board.mission is Destination.VATS:
        lynched = [verdict.lynched for verdict in board.verdicts]
        return max(plans, key=lambda plan: plan.corpse in lynched, default=None)
    worn = board.engines == ship.ENGINES or 2 * board.hull < board.full_hull
    for plan in (Plan.DEEP, Plan.SHORTCUT, Plan.HULL if worn else Plan.ENGINE, Plan.NAMES, Plan.HULL):
        if VotePlan(plan) in plans:
            return VotePlan(plan)
    return None
