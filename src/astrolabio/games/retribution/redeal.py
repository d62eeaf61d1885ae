"""Imagining a whole state from one seat's view. It never sees the real one, so it can keep no secret."""

from copy import copy

from msgspec.structs import replace

from astrolabio.engine import Draw
from astrolabio.games.retribution.rules import rooms
from astrolabio.games.retribution.rules.setup import ACCESS_CARDS, new_sheet
from astrolabio.games.retribution.sheet import Finding, Orders, Sheet
from astrolabio.games.retribution.state import Hidden, State, Team
from astrolabio.games.retribution.terms import Cause, Gene, IncidentKind, Role, Room, Stance
from astrolabio.games.retribution.view import View

_TRIES = 30


def imagine(view: View, me: Sheet, draw: Draw, aliens: tuple[int, ...] = ()) -> State:
    """Any `aliens` given are taken for Aliens, on top of those that the seat knows."""
    board = copy(view.board)
    supposing = replace(me, findings=(*me.findings, *(Finding(0, seat, alien=True) for seat in aliens)))
    roles = _roles(view, supposing, draw)
    strains = _strains(view, supposing, roles, draw)
    sheets = [new_sheet(seat, role, strains.get(seat)) for seat, role in enumerate(roles)]
    for sheet in sheets:
        if sheet.seat in board.living:
            sheet.pieces = draw.between(0, board.day)
        else:
            sheet.items = ()
    team = copy(view.team) if view.team else Team(tuple(sorted(strains)), free_kill=board.day == 0)
    _pass_on_genes(view, me, sheets, team, draw)
    _place(view, me, sheets, draw)
    others = [seat for seat in board.living if seat != me.seat]
    for seat in draw.sample(others * ACCESS_CARDS, ACCESS_CARDS - me.cards):
        sheets[seat].cards += 1
    for proposal in view.council:
        sheets[proposal.seat].orders = Orders(
            door=proposal.door, course=proposal.course, plan=proposal.plan, corpse=proposal.corpse
        )
    sheets[me.seat] = copy(me)
    waiting = view.waiting
    if board.night:
        waiting = tuple(seat for seat in board.living if seat != me.seat or seat in waiting)
    state = State(board, sheets, team, _hidden(view, me, sheets, draw), waiting)
    state.regroup(*Room)
    return state


def _roles(view: View, me: Sheet, draw: Draw) -> list[Role]:
    """An Aprendiz who is known to have inherited shares a role with the dead mentor."""
    board = view.board
    known = {found.subject: found.role for found in me.findings if found.role}
    known |= {comrade.seat: comrade.role for comrade in view.comrades} | {me.seat: me.role}
    spare = [role for role in board.roles if role not in known.values() and role is not me.dealt]
    spare = draw.shuffled(spare) + [Role.APPRENTICE] * board.seats
    # Only the Traitor cannot be an Alien, so he must not land on a known one.
    aliens = {found.subject for found in me.findings if found.alien} | set(board.exposed)
    unknown = [seat for seat in range(board.seats) if seat not in known]
    roles = known | dict(zip(unknown, spare, strict=False))
    misplaced = [seat for seat in unknown if roles[seat] is Role.TRAITOR and seat in aliens]
    if misplaced and (humans := [seat for seat in unknown if seat not in aliens]):
        other = draw.pick(humans)
        roles[misplaced[0]], roles[other] = roles[other], Role.TRAITOR
    return [roles[seat] for seat in range(board.seats)]


def _strains(view: View, me: Sheet, roles: list[Role], draw: Draw) -> dict[int, Gene]:
    if view.comrades:
        return {comrade.seat: comrade.strain for comrade in view.comrades if comrade.strain}
    board = view.board
    sides = {death.seat: False for death in board.deaths if death.cause is Cause.MURDER}
    sides |= dict.fromkeys(board.exposed, True)
    sides |= {found.subject: found.alien for found in me.findings if found.alien is not None}
    sides |= {seat: False for seat, role in enumerate(roles) if role is Role.TRAITOR} | {me.seat: me.alien}
    certain = [seat for seat, alien in sides.items() if alien][: len(board.genes)]
    possible = [seat for seat in range(board.seats) if seat not in sides]
    for _ in range(_TRIES):
        aliens = certain + draw.sample(possible, len(board.genes) - len(certain))
        groups = [board.living, *(lead.seats for lead in me.leads if lead.certain)]
        if all(any(seat in group for seat in aliens) for group in groups):
            break
    genes = draw.shuffled(gene for gene in board.genes if gene is not me.strain)
    return dict(zip([seat for seat in aliens if seat != me.seat], genes, strict=False)) | (
        {me.seat: me.strain} if me.strain else {}
    )


def _pass_on_genes(view: View, me: Sheet, sheets: list[Sheet], team: Team, draw: Draw) -> None:
    living = view.board.living
    if view.comrades:
        for comrade in view.comrades:
            sheets[comrade.seat].genes = comrade.genes
            sheets[comrade.seat].hunter &= not comrade.genes
        return
    heirs = [sheets[seat] for seat in team.members if seat in living]
    for dead in (sheets[seat] for seat in team.members if seat not in living):
        if heirs:
            draw.pick(heirs).genes += dead.genes
        dead.genes = ()
    if not heirs:
        # The game goes on without Aliens, so the Traitor must have joined them.
        traitors = [s.seat for s in sheets if s.role is Role.TRAITOR and s.seat != me.seat]
        team.members = tuple(sorted((*team.members, *traitors)))


def _place(view: View, me: Sheet, sheets: list[Sheet], draw: Draw) -> None:
    board = view.board
    if not board.day:
        return
    elsewhere = {room: 0 for room in Room if room is not me.room}
    for seat in board.living:
        if seat in view.companions:
            sheets[seat].room = me.room
            continue
        free = [room for room, count in elsewhere.items() if rooms.has_place(room, count)]
        # By night, a room that was open all day may have been locked with people inside.
        likely = [room for room in free if room not in board.locked]
        if board.declared(seat) in (Stance.SLEEP, Stance.ENTER, Stance.STAY_OUT) and board.mission:
            likely = [room for room in likely if room is not Room.HANGAR]
        sheets[seat].room = room = draw.pick(likely or free)
        elsewhere[room] += 1


def _hidden(view: View, me: Sheet, sheets: list[Sheet], draw: Draw) -> Hidden:
    board, incident = view.board, view.board.incident
    bombs: tuple[Room, ...] = ()
    if incident and incident.kind is IncidentKind.DANGER:
        bombs = (draw.pick([room for room in Room if room not in incident.rooms]),)
    return Hidden(
        personnel=view.personnel or tuple(draw.shuffled(board.living)),
        blocked=(me.seat,) if me.knows_blocked else (),
        remains=view.remains,
        bombs=bombs,
        bridge_open=any(sheet.room is Room.BRIDGE for sheet in sheets),
        calendar=tuple(forecast for forecast in me.forecasts if forecast.day > board.day),
    )
