"""The day's choices: the incident, the mission and the Bridge."""

from astrolabio.games.retribution.moves import (
    OrderKind,
    Pledge,
    Search,
    TakeStance,
    VoteCourse,
    VoteDoor,
    VotePlan,
)
from astrolabio.games.retribution.rules import bridge, missions, stances
from astrolabio.games.retribution.rules.rooms import is_away
from astrolabio.games.retribution.screen.controls import Control, Desk, Offer, capital
from astrolabio.games.retribution.terms import Door, IncidentKind, Room

_MOST_PLEDGES_LISTED = 30


def incident_controls(desk: Desk) -> list[Control]:
    board, me, incident = desk.board, desk.me, desk.board.incident
    if incident is None or is_away(board, me):
        return []
    found = []
    if declarable := stances.open_stances(board, me):
        offers = [
            desk.offer(
                capital(desk.name("stance", stance)), TakeStance(stance), board.declared(me.seat) is stance
            )
            for stance in declarable
        ]
        found.append(desk.buttons("declare", offers, expected=True))
    found += _secret_stance(desk)
    if incident.kind is IncidentKind.DANGER:
        rooms = [room for room in Room if room not in incident.rooms]
        offers = [
            desk.offer(desk.name("room", room), Search(room), me.orders.search is room) for room in rooms
        ]
        found.append(desk.order("search", offers, OrderKind.SEARCH))
    if incident.kind in stances.TAKES_PIECES:
        most = max(1, me.orders.pledge or 0, min(me.pieces, _MOST_PLEDGES_LISTED))
        offers = [
            desk.offer(desk.say("screen.pieces", pieces=pieces), Pledge(pieces), me.orders.pledge == pieces)
            for pieces in range(1, most + 1)
        ]
        found.append(desk.order("pledge", offers, OrderKind.PLEDGE, expected=me.seat in incident.patients))
    return found


def _secret_stance(desk: Desk) -> list[Control]:
    possible = stances.secret_stances(desk.board, desk.me)
    if not possible:
        return []
    taken = desk.me.orders.stance or possible[0]
    offers = [
        desk.offer(capital(desk.name("stance", one)), TakeStance(one), one is taken) for one in possible
    ]
    return [desk.buttons("stance", offers)]


def mission_controls(desk: Desk) -> list[Control]:
    board, me = desk.board, desk.me
    if board.mission is None or not is_away(board, me):
        return []
    offers = []
    for plan in missions.plans(board):
        chance = missions.chance(desk.content.missions, board.mission, plan.plan, len(desk.view.companions))
        what = desk.name("plan", plan.plan) if plan.corpse is None else desk.name("seat", plan.corpse)
        label = desk.say("screen.order.plan.chance", plan=capital(what), chance=max(0, min(100, chance)))
        voters = [p.seat for p in desk.view.council if p.plan and VotePlan(p.plan, p.corpse) == plan]
        offers.append(_with_voters(desk, label, plan, voters))
    plan_vote = (
        [desk.buttons("plan", offers, desk.say("screen.order.plan.hint"), expected=True)] if offers else []
    )
    return [*plan_vote, *_secret_stance(desk)]


def bridge_controls(desk: Desk) -> list[Control]:
    board, council = desk.board, desk.view.council
    if desk.me.room is not Room.BRIDGE:
        return []
    doors = []
    for door in Door:
        room = bridge.ROOM_BEHIND.get(door)
        verb = "neither" if room is None else "unlock" if room in board.locked else "lock"
        voters = [proposal.seat for proposal in council if proposal.door is door]
        doors.append(
            _with_voters(desk, desk.say(f"screen.order.door.{verb}", room=room), VoteDoor(door), voters)
        )
    courses = []
    for place in board.offers:
        voters = [proposal.seat for proposal in council if proposal.course is place]
        courses.append(
            _with_voters(desk, capital(desk.name("destination", place)), VoteCourse(place), voters)
        )
    return [desk.buttons("door", doors, expected=True), desk.buttons("course", courses, expected=True)]


def _with_voters(desk: Desk, label: str, move: VoteDoor | VoteCourse | VotePlan, voters: list[int]) -> Offer:
    return Offer(label, move, desk.me.seat in voters, desk.why_not(move), tuple(voters))
