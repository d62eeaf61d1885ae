"""Imagining a whole state from one seat's view. The real state is never read, so no secret can leak."""

from collections import Counter
from copy import copy

from astrolabio.engine import Draw
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.types import Role
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.casting import ACCESS_CARDS
from astrolabio.games.retribution.rules.setup import new_player
from astrolabio.games.retribution.rules.tuples import without
from astrolabio.games.retribution.state import Hidden, Orders, Player, State, Team
from astrolabio.games.retribution.terms import Cause, Gene, Power, Room, TrialKind
from astrolabio.games.retribution.view import View

_TRIES = 30


def imagine(catalog: Catalog, view: View, me: Player, draw: Draw) -> State:
    board = copy(view.board)
    roles = _roles(catalog, view, me, draw)
    strains = _strains(view, me, roles, draw)
    players = [new_player(seat, role, strains.get(seat)) for seat, role in enumerate(roles)]
    for player in players:
        if player.seat in board.living:
            player.pieces = draw.between(0, board.day)
        else:
            player.items = ()
    team = copy(view.team) if view.team else Team(tuple(sorted(strains)), free_kill=board.day == 0)
    _pass_on_genes(view, me, players, team, draw)
    _place(view, me, players, draw)
    others = [seat for seat in board.living if seat != me.seat]
    for seat in draw.sample(others * ACCESS_CARDS, ACCESS_CARDS - me.cards):
        players[seat].cards += 1
    for proposal in view.council:
        players[proposal.seat].orders = Orders(
            door=proposal.door, course=proposal.course, plan=proposal.plan, corpse=proposal.corpse
        )
    players[me.seat] = Player(**{name: getattr(me, name) for name in Player.__struct_fields__})
    waiting = view.waiting
    if board.night:
        waiting = tuple(seat for seat in board.living if seat != me.seat or seat in waiting)
    return State(board, players, team, _hidden(view, me, players, draw), waiting)


def _roles(catalog: Catalog, view: View, me: Player, draw: Draw) -> list[Role]:
    """An Aprendiz who is known to have inherited shares a role with the dead mentor."""
    board = view.board
    known = {found.subject: found.role for found in me.findings if found.role}
    known |= {comrade.seat: comrade.role for comrade in view.comrades} | {me.seat: me.role}
    taken = Counter(known.values()) + Counter({me.dealt} - {me.role})
    spare = [*draw.shuffled((Counter(board.roles) - taken).elements()), me.dealt]
    unknown = [seat for seat in range(board.seats) if seat not in known]
    dealt = known | dict(zip(unknown, spare, strict=False))
    roles = [catalog.roles[dealt[seat]] for seat in range(board.seats)]
    # A Traitor cannot be an Alien, so he must not land on a known one.
    aliens = {found.subject for found in me.findings if found.alien} | set(board.exposed)
    for seat in unknown:
        if seat in aliens and roles[seat].power is Power.TRAITOR:
            humans = [s for s in unknown if s not in aliens and roles[s].power is not Power.TRAITOR]
            other = draw.pick(humans) if humans else seat
            roles[seat], roles[other] = roles[other], roles[seat]
    return roles


def _strains(view: View, me: Player, roles: list[Role], draw: Draw) -> dict[int, Gene]:
    if view.comrades:
        return {comrade.seat: comrade.strain for comrade in view.comrades if comrade.strain}
    board = view.board
    sides = {death.seat: False for death in board.deaths if death.cause is Cause.MURDER}
    sides |= dict.fromkeys(board.exposed, True)
    sides |= {found.subject: found.alien for found in me.findings if found.alien is not None}
    sides |= {seat: False for seat, role in enumerate(roles) if role.power is Power.TRAITOR} | {
        me.seat: me.alien
    }
    certain = [seat for seat, alien in sides.items() if alien][: len(board.genes)]
    possible = [seat for seat in range(board.seats) if seat not in sides]
    for _ in range(_TRIES):
        aliens = certain + draw.sample(possible, len(board.genes) - len(certain))
        groups = [board.living, *(lead.seats for lead in me.leads if lead.certain)]
        if all(any(seat in group for seat in aliens) for group in groups):
            break
    genes = draw.shuffled(without(board.genes, me.strain) if me.strain else board.genes)
    return dict(zip([seat for seat in aliens if seat != me.seat], genes, strict=False)) | (
        {me.seat: me.strain} if me.strain else {}
    )


def _pass_on_genes(view: View, me: Player, players: list[Player], team: Team, draw: Draw) -> None:
    living = view.board.living
    if view.comrades:
        for comrade in view.comrades:
            players[comrade.seat].genes = comrade.genes
            players[comrade.seat].hunter &= not comrade.genes
        return
    heirs = [players[seat] for seat in team.members if seat in living]
    for dead in (players[seat] for seat in team.members if seat not in living):
        if heirs:
            draw.pick(heirs).genes += dead.genes
        dead.genes = ()
    if not heirs:
        # The game goes on without Aliens, so the Traitor must have joined them.
        traitors = [s.seat for s in players if s.power is Power.TRAITOR and s.seat != me.seat]
        team.members = tuple(sorted((*team.members, *traitors)))


def _place(view: View, me: Player, players: list[Player], draw: Draw) -> None:
    board = view.board
    if not board.day:
        return
    elsewhere = {room: 0 for room in Room if room is not me.room}
    for seat in board.living:
        if seat in view.companions:
            players[seat].room = me.room
            continue
        free = [room for room, count in elsewhere.items() if rooms.has_place(room, count)]
        # By night, a room that was open all day may have been locked with people inside.
        likely = [room for room in free if room not in board.locked]
        if board.declared(seat) and board.mission:
            likely = [room for room in likely if room is not Room.HANGAR]
        players[seat].room = room = draw.pick(likely or free)
        elsewhere[room] += 1


def _hidden(view: View, me: Player, players: list[Player], draw: Draw) -> Hidden:
    board, incident = view.board, view.board.incident
    bombs: tuple[Room, ...] = ()
    if incident and incident.trial is TrialKind.SWEEP:
        bombs = (draw.pick([room for room in Room if room not in incident.rooms]),)
    return Hidden(
        personnel=view.personnel or tuple(draw.shuffled(board.living)),
        blocked=(me.seat,) if me.knows_blocked else (),
        remains=view.remains,
        bombs=bombs,
        bridge_open=any(player.room is Room.BRIDGE for player in players),
        calendar=tuple(forecast for forecast in me.forecasts if forecast.day > board.day),
    )
