"""The day's choices: the incident, the mission and the Bridge."""

from collections.abc import Iterable

from astrolabio.games.retribution.moves import (
    OrderKind,
    Pledge,
    Search,
    TakeStance,
    VoteCourse,
    VoteDoor,
    VotePlan,
)
from astrolabio.games.retribution.rules import missions
from astrolabio.games.retribution.rules.aboard import bridge
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.screen.controls import Control, Controls, Offer, capital
from astrolabio.games.retribution.terms import Door, Room, Stance, TrialKind

_MOST_PLEDGES_LISTED = 30


def incident_controls(controls: Controls) -> list[Control]:
    board, me, incident = controls.board, controls.me, stances.facing(controls.board, controls.me)
    if incident is None:
        return []
    found = []
    if declarable := stances.open_stances(board, me):
        offers = _stances(controls, declarable, board.declared(me.seat))
        found.append(controls.buttons("declare", offers, expected=True))
    found += _secret_stance(controls)
    if incident.trial is TrialKind.SWEEP:
        offers = controls.rooms(
            [room for room in Room if room not in incident.rooms], Search, me.orders.search
        )
        found.append(controls.order("search", offers, OrderKind.SEARCH))
    if incident.takes_pieces:
        most = max(1, me.orders.pledge or 0, min(me.pieces, _MOST_PLEDGES_LISTED))
        offers = [
            controls.offer(
                controls.say("screen.pieces", pieces=pieces), Pledge(pieces), me.orders.pledge == pieces
            )
            for pieces in range(1, most + 1)
        ]
        found.append(
            controls.order("pledge", offers, OrderKind.PLEDGE, expected=me.seat in incident.patients)
        )
    return found


def _secret_stance(controls: Controls) -> list[Control]:
    possible = stances.secret_stances(controls.board, controls.me)
    if not possible:
        return []
    return [
        controls.buttons("stance", _stances(controls, possible, controls.me.orders.stance or possible[0]))
    ]


def _stances(controls: Controls, possible: Iterable[Stance], taken: Stance | None) -> list[Offer]:
    return [
        controls.offer(capital(controls.name("stance", one)), TakeStance(one), one == taken)
        for one in possible
    ]


def mission_controls(controls: Controls) -> list[Control]:
    board, me = controls.board, controls.me
    if board.mission is None or not is_away(board, me):
        return []
    card, offers = controls.catalog.missions[board.mission], []
    chances = {plan.id: card.chance(plan, len(controls.view.companions)) for plan in card.plans}
    for plan in missions.plans(controls.catalog, board):
        label = capital(controls.name("plan", plan.plan))
        if plan.corpse is not None:
            corpse = controls.name("seat", plan.corpse)
            label = f"{label}: {corpse}" if card.plans[1:] else corpse
        if not card.by_hand:
            label = controls.say(
                "screen.order.plan.chance", plan=label, chance=max(0, min(100, chances[plan.plan]))
            )
        voters = [p.seat for p in controls.view.council if p.plan and VotePlan(p.plan, p.corpse) == plan]
        offers.append(_with_voters(controls, label, plan, voters))
    hint = "" if card.by_hand else controls.say("screen.order.plan.hint")
    plan_vote = [controls.buttons("plan", offers, hint, expected=True)] if offers else []
    return [*plan_vote, *_secret_stance(controls)]


def bridge_controls(controls: Controls) -> list[Control]:
    board, council = controls.board, controls.view.council
    if controls.me.room is not Room.BRIDGE:
        return []
    doors = []
    for door in Door:
        room = bridge.ROOM_BEHIND.get(door)
        verb = "neither" if room is None else "unlock" if room in board.locked else "lock"
        voters = [proposal.seat for proposal in council if proposal.door is door]
        doors.append(
            _with_voters(
                controls, controls.say(f"screen.order.door.{verb}", room=room), VoteDoor(door), voters
            )
        )
    courses = []
    for place in board.offers:
        voters = [proposal.seat for proposal in council if proposal.course == place]
        courses.append(
            _with_voters(controls, capital(controls.name("destination", place)), VoteCourse(place), voters)
        )
    return [
        controls.buttons("door", doors, expected=True),
        controls.buttons("course", courses, expected=True),
    ]


def _with_voters(
    controls: Controls, label: str, move: VoteDoor | VoteCourse | VotePlan, voters: list[int]
) -> Offer:
    return Offer(label, move, controls.me.seat in voters, controls.why_not(move), tuple(voters))
