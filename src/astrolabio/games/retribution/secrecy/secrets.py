"""What a seat must not learn, and how to change each thing behind its back, for the secrecy tests."""

from collections.abc import Callable
from itertools import permutations

from msgspec.structs import replace

from astrolabio.engine import Draw, Event, Secret
from astrolabio.games.retribution.events import (
    BombFound,
    Bounced,
    Dawned,
    Died,
    GiftReturned,
    IncidentDeclined,
    IncidentEnded,
    IncidentReferred,
    InfectionEnded,
    MarketClosed,
    MissionEnded,
    MissionReferred,
    NobodyFell,
    PowerFailed,
    RaidEnded,
    RocksPassed,
    RoleSeen,
    SideSeen,
    Slept,
    Twisted,
    VoteClosed,
    VoyageEnded,
    Walked,
    WormholePassed,
)
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.state import Doom, Forecast, GeneOrder, Player, State, Strike
from astrolabio.games.retribution.terms import QUARTER_VOTE, Cause, Gene, Item, Power, Room

Alter = Callable[[State, int, Draw], bool]


def _unnoticed(alter: Callable[[State, list[Player], Draw], object], knowers: Power | None = None) -> Alter:
    """Gives `alter` the other living players in random order, unless the seat has the power that knows."""

    def altering(state: State, seat: int, draw: Draw) -> bool:
        others = [state.players[other] for other in draw.shuffled(state.board.living) if other != seat]
        knows = knowers is not None and state.players[seat].power is knowers
        return not knows and len(others) > 1 and bool(alter(state, others, draw))

    return altering


def _strangers(state: State, seat: int, draw: Draw) -> list[Player]:
    """The living about whom the seat knows nothing for certain."""
    me = state.players[seat]
    known = {seat, *state.board.exposed, *(found.subject for found in me.findings)}
    known.update(other for lead in me.leads for other in lead.seats)
    return [state.players[other] for other in draw.shuffled(state.board.living) if other not in known]


def _swap(one: Player, other: Player, *fields: str) -> None:
    for field in fields:
        first, second = getattr(one, field), getattr(other, field)
        setattr(one, field, second)
        setattr(other, field, first)


def _roles(state: State, seat: int, draw: Draw) -> bool:
    pair = [
        player
        for player in _strangers(state, seat, draw)
        if player.role == player.dealt and not player.hunter
    ]
    pair = [player for player in pair if player.power is not Power.TRAITOR][:2]
    if len(pair) < 2:
        return False
    _swap(
        pair[0], pair[1], "role", "dealt", "power", "free_uses", "cost", "uses", "vote", "full_vote", "mentor"
    )
    for player in pair:
        player.orders = replace(player.orders, target=None, personnel=(), audit=False, request="")
        player.aims = (None, *player.aims[1:])
    return True


def _alignments(state: State, seat: int, draw: Draw) -> bool:
    team, strangers = state.team, _strangers(state, seat, draw)
    aliens = [player for player in strangers if player.alien]
    humans = [player for player in strangers if not player.alien and player.power is not Power.TRAITOR]
    if seat in team.members or not aliens or not humans:
        return False
    _swap(aliens[0], humans[0], "strain", "genes")
    aliens[0].heir = None
    team.members = tuple(sorted({*team.members, humans[0].seat} - {aliens[0].seat}))
    team.kill, team.gene_orders, team.role_list = None, (), None
    return True


def _team_orders(state: State, seat: int, draw: Draw) -> bool:
    team = state.team
    aliens = [player for player in map(state.players.__getitem__, state.living_team()) if player.alien]
    if seat in team.members or not state.board.night or not aliens:
        return False
    victim = draw.pick([other for other in state.board.living if other not in team.members])
    team.kill = None if team.kill else Strike(aliens[0].seat, victim)
    wreckers = [GeneOrder(player.seat, Gene.DESTROYER) for player in aliens if Gene.DESTROYER in player.genes]
    team.gene_orders = () if team.gene_orders else tuple(wreckers)
    return True


def _team_progress(state: State, seat: int, _: Draw) -> bool:
    team = state.team
    if seat in team.members or team.role_list or team.kill or team.gene_orders:
        return False
    team.free_kill, team.list_unlocked = not team.free_kill, not team.list_unlocked
    traitors = {other for other in state.board.living if state.players[other].power is Power.TRAITOR}
    team.members = tuple(sorted({*team.members, *traitors} - {seat}))
    return True


def _movement(state: State, others: list[Player], draw: Draw) -> bool:
    if state.board.night:
        others[0].orders = replace(others[0].orders, room=draw.pick(rooms.open_rooms(state.board.locked)))
    return state.board.night


def _night_target(state: State, others: list[Player], _: Draw) -> bool:
    actors = [
        player
        for player in others
        if player.power in (Power.SIDE_RADIOLOGIST, Power.PROTECTOR, Power.STOWAWAY)
    ]
    if not state.board.night or not actors:
        return False
    target = next(player.seat for player in others if player is not actors[0])
    actors[0].orders = replace(actors[0].orders, target=target)
    return True


def _readiness(state: State, others: list[Player], _: Draw) -> bool:
    waiting = set(state.waiting) ^ {others[0].seat}
    if not state.board.night or not waiting & {player.seat for player in others[1:]}:
        return False
    state.waiting = tuple(sorted(waiting))
    return True


def _inventory(_: State, others: list[Player], __: Draw) -> bool:
    player = others[0]
    player.pieces += 3
    player.items = () if player.items else (Item.SHIELD, Item.TOOL)
    player.aims = (player.aims[0], None, None)
    return True


def _cards(_: State, others: list[Player], __: Draw) -> bool:
    _swap(max(others, key=lambda player: player.cards), min(others, key=lambda player: player.cards), "cards")
    return True


def _vote_value(_: State, others: list[Player], __: Draw) -> bool:
    player = others[0]
    player.vote = player.full_vote if player.vote < player.full_vote else player.vote - QUARTER_VOTE
    for other in others:
        if other.power is Power.BY_HAND:
            other.orders = replace(other.orders, request="?")
    return True


def _protection(state: State, others: list[Player], _: Draw) -> bool:
    others[0].shielded_until = state.board.turn + 1
    return True


def _standing_orders(_: State, others: list[Player], __: Draw) -> bool:
    for player in others[1:]:
        player.successor = others[0].seat if player.cards else None
        if player.power is Power.SOLDIER:
            player.aims = (others[0].seat, *player.aims[1:])
    return True


def _personnel(state: State, _: list[Player], __: Draw) -> bool:
    state.hidden.personnel = state.hidden.personnel[::-1]
    return True


def _whereabouts(state: State, seat: int, draw: Draw) -> bool:
    """Only among the rooms where nothing is decided."""
    idle = [room for room in (Room.LOUNGE, Room.STORES, Room.SICKBAY) if room is not state.players[seat].room]
    for origin, room in draw.shuffled(permutations(idle, 2)):
        if state.occupants(origin) and rooms.has_place(room, len(state.occupants(room))):
            state.players[state.occupants(origin)[0]].room = room
            return True
    return False


def _day_orders(state: State, others: list[Player], _: Draw) -> bool:
    for player in () if state.board.night else others:
        choices = stances.secret_stances(state.board, player)
        stance = choices[-1] if choices else None
        player.orders = replace(player.orders, stance=stance, pledge=player.pieces, answer="?")
    return not state.board.night


def _doomed(state: State, seat: int, _: Draw) -> bool:
    """Not even the victim knows."""
    pending = state.board.reckoning_due or state.board.day == 0
    if pending:
        state.hidden.doomed = () if state.hidden.doomed else (Doom(seat, Cause.MURDER),)
    return pending


def _blocked(state: State, seat: int, _: Draw) -> bool:
    """Not even the target knows, before trying."""
    if state.board.night or state.players[seat].knows_blocked:
        return False
    state.hidden.blocked = () if seat in state.hidden.blocked else (seat,)
    return True


def _bomb(state: State, _: int, draw: Draw) -> bool:
    if state.board.night:
        state.hidden.bombs += (draw.pick(tuple(Room)),)
    return state.board.night


def _next_incident(state: State, seat: int, _: Draw) -> bool:
    if state.hidden.calendar:
        return False
    today = state.board.incident
    state.hidden.calendar = (Forecast(state.board.day + 1, today.kind if today else None),)
    return True


def _secret(name: str, alter: Alter, *revealed_by: type[Event]) -> Secret[State]:
    """The end of the game reveals everything."""
    return Secret(name, alter, (*revealed_by, VoyageEnded))


# Any of these tells how an incident or a mission ended.
_CLOSINGS = (
    IncidentEnded, IncidentDeclined, IncidentReferred, Slept, MarketClosed, InfectionEnded, WormholePassed,
    RocksPassed, BombFound, RaidEnded, MissionEnded, MissionReferred,
)  # fmt: skip

SECRETS = (
    _secret("roles", _roles, RoleSeen, Dawned, VoteClosed),
    _secret("alignments", _alignments, SideSeen, Dawned, VoteClosed),
    _secret("the team's orders", _team_orders, Dawned),
    _secret("the free kill, the list and whether the Traitor has joined", _team_progress, Dawned, VoteClosed),
    _secret("movement orders", _unnoticed(_movement), Dawned),
    _secret("night targets", _unnoticed(_night_target), Dawned),
    _secret("who is ready at night", _unnoticed(_readiness), Dawned),
    _secret("inventories", _unnoticed(_inventory), GiftReturned, Dawned, Died, *_CLOSINGS),
    _secret("access cards", _unnoticed(_cards), Dawned, Died, Walked, Bounced),
    _secret("vote values, and requests to the máster", _unnoticed(_vote_value), Dawned, VoteClosed),
    _secret("protection", _unnoticed(_protection), Dawned, Died),
    _secret("standing orders", _unnoticed(_standing_orders), Died),
    _secret("the personnel list", _unnoticed(_personnel, Power.PERSONNEL_CHIEF), Dawned, VoteClosed),
    _secret("who is in the other rooms", _whereabouts, Walked, Bounced, Twisted, *_CLOSINGS),
    _secret("stances, pledges and answers", _unnoticed(_day_orders), *_CLOSINGS),
    _secret("the victims of Night 0", _doomed, Died, NobodyFell),
    _secret("being blocked", _blocked, PowerFailed),
    _secret("a hidden bomb", _bomb, Dawned),
    _secret("the next incident", _next_incident, Dawned, *_CLOSINGS),
)
