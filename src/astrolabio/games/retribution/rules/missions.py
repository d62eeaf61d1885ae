"""The six missions: the away team votes on a plan, and each of them secretly works or sabotages."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.content.types import Missions
from astrolabio.games.retribution.events.deeds import Foretold, MissionRolled, NamesHeard, PlanChosen, Unpaid
from astrolabio.games.retribution.events.goods import ItemsLost, Source
from astrolabio.games.retribution.events.public import Harm, MissionBegan, MissionEnded, MissionSkipped
from astrolabio.games.retribution.moves import VotePlan
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import ship, stances
from astrolabio.games.retribution.rules.aliens import role_list
from astrolabio.games.retribution.rules.council import decide
from astrolabio.games.retribution.rules.incidents import calendar
from astrolabio.games.retribution.rules.inventory import (
    gain_item,
    gain_pieces,
    has_room,
    remove_item,
    take_pieces,
)
from astrolabio.games.retribution.rules.knowledge import learn, role_of, side_of
from astrolabio.games.retribution.rules.powers import change_vote
from astrolabio.games.retribution.rules.rooms import is_away
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Lead, Sheet
from astrolabio.games.retribution.state import Doom
from astrolabio.games.retribution.terms import Cause, Destination, Item, Plan, Room, Stance

PLANS = {
    Destination.JUNKYARD: (Plan.SHALLOW, Plan.DEEP, Plan.DEEPEST),
    Destination.ASTRONOMER: (Plan.SHORTCUT, Plan.FORECAST),
    Destination.AID: (Plan.ENGINE, Plan.HULL),
    Destination.VATS: (Plan.BRAIN,),
    Destination.RESISTANCE: (Plan.SCANNER, Plan.NAMES),
    Destination.MERCENARIES: (Plan.HULL, Plan.BLASTERS),
}
DEPTH = {Plan.SHALLOW: 1, Plan.DEEP: 2, Plan.DEEPEST: 3}


def base_chance(terms: Missions, mission: Destination) -> int:
    return {
        Destination.JUNKYARD: terms.junkyard.base,
        Destination.ASTRONOMER: terms.astronomer.base,
        Destination.AID: terms.aid.base,
        Destination.VATS: terms.vats.base,
        Destination.RESISTANCE: terms.resistance.base,
        Destination.MERCENARIES: terms.mercenaries.base,
    }[mission]


def chance(terms: Missions, mission: Destination, plan: Plan, workers: int, saboteurs: int = 0) -> int:
    effort = workers * terms.per_worker - saboteurs * terms.per_saboteur
    return base_chance(terms, mission) + effort - (DEPTH.get(plan, 1) - 1) * terms.junkyard.depth_penalty


def plans(board: Board) -> list[VotePlan]:
    """What today's team can vote for. Without votes, it goes for the first."""
    if board.mission is Destination.VATS:
        return [VotePlan(Plan.BRAIN, death.seat) for death in reversed(board.deaths)]
    return [VotePlan(plan) for plan in PLANS[board.mission]] if board.mission else []


def vote_plan(scene: Scene, sheet: Sheet, move: VotePlan) -> None:
    if not is_away(scene.board, sheet):
        raise Refusal(Why.NOT_AWAY)
    if move not in plans(scene.board):
        raise Refusal(Why.NOT_ON_OFFER)
    scene.order(sheet, plan=move.plan, corpse=move.corpse)


def a_mission_may_begin(scene: Scene) -> None:
    if scene.board.mission:
        scene.log.announce(MissionBegan(scene.board.mission))


def the_mission_ends(scene: Scene) -> None:
    mission, seats = scene.board.mission, scene.state.occupants(Room.HANGAR)
    if mission is None:
        return
    if not seats:
        scene.log.announce(MissionSkipped(mission))
        return
    team = [scene.sheets[seat] for seat in scene.state.by_personnel(seats)]
    votes = [VotePlan(sheet.orders.plan, sheet.orders.corpse) for sheet in team if sheet.orders.plan]
    chosen = decide(votes) or next(iter(plans(scene.board)), VotePlan(Plan.BRAIN))
    scene.log.tell(seats, PlanChosen(seats, chosen.plan))
    if mission is Destination.AID and not _pay_fee(scene, team):
        scene.log.announce(MissionEnded(mission, success=False))
    elif _roll(scene, mission, chosen.plan, team):
        scene.log.announce(MissionEnded(mission, success=True))
        _reward(scene, mission, chosen, team)
    else:
        scene.log.announce(MissionEnded(mission, success=False))
        _punish(scene, mission, team)


def _pay_fee(scene: Scene, team: list[Sheet]) -> bool:
    """Piece by piece, from whoever has most."""
    fee = scene.content.missions.aid.fee
    if sum(sheet.pieces for sheet in team) < fee:
        scene.log.tell([sheet.seat for sheet in team], Unpaid(fee))
        return False
    shares = {sheet.seat: 0 for sheet in team}
    for _ in range(fee):
        shares[max(team, key=lambda sheet: sheet.pieces - shares[sheet.seat]).seat] += 1
    for sheet in team:
        take_pieces(scene, sheet, shares[sheet.seat], Source.MISSION)
    return True


def _roll(scene: Scene, mission: Destination, plan: Plan, team: list[Sheet]) -> bool:
    terms = scene.content.missions
    workers = sum(stances.carry_out(scene, sheet) is Stance.WORK for sheet in team)
    saboteurs = len(team) - workers
    needed = chance(terms, mission, plan, workers, saboteurs)
    roll = scene.dice.draw("mission").die(100)
    scene.log.seal(
        MissionRolled(roll, base_chance(terms, mission), workers, saboteurs, DEPTH.get(plan, 1), needed)
    )
    return roll <= needed


def _reward(scene: Scene, mission: Destination, chosen: VotePlan, team: list[Sheet]) -> None:
    terms = scene.content.missions
    match chosen.plan:
        case Plan.SHORTCUT:
            ship.travel(scene, terms.astronomer.parsecs)
        case Plan.FORECAST:
            _hear_forecast(scene, team)
        case Plan.ENGINE:
            ship.repair_engine(scene)
        case Plan.HULL:
            ship.mend(scene, terms.aid.hull if mission is Destination.AID else terms.mercenaries.hull)
        case Plan.SCANNER:
            gain_item(scene, next(filter(has_room, team), team[0]), Item.SIDE_SCANNER, Source.MISSION)
        case Plan.NAMES:
            _hear_names(scene, team)
        case _:
            for sheet in team:
                _reward_each(scene, chosen, sheet)


def _reward_each(scene: Scene, chosen: VotePlan, sheet: Sheet) -> None:
    if chosen.plan in DEPTH:
        gain_pieces(scene, sheet, DEPTH[chosen.plan] * scene.content.missions.junkyard.pieces, Source.MISSION)
    elif chosen.plan is Plan.BLASTERS:
        gain_item(scene, sheet, Item.BLASTER, Source.MISSION)
    elif chosen.corpse is not None:
        learn(scene, sheet, role_of(scene, chosen.corpse))
        learn(scene, sheet, side_of(scene, chosen.corpse))


def _hear_forecast(scene: Scene, team: list[Sheet]) -> None:
    forecasts = calendar.foretell(scene, scene.content.missions.astronomer.foretold)
    for sheet in team:
        sheet.forecasts = forecasts
    scene.log.tell([sheet.seat for sheet in team], Foretold(tuple(day for day in forecasts if day.kind)))


def _hear_names(scene: Scene, team: list[Sheet]) -> None:
    """They are of the living, unless no Alien lives."""
    draw = scene.dice.draw("names")
    aliens = [sheet.seat for sheet in scene.sheets if sheet.alien]
    alien = draw.pick([seat for seat in aliens if seat in scene.board.living] or aliens)
    others = [seat for seat in scene.board.living if seat != alien]
    names = tuple(sorted([alien, *draw.sample(others, scene.content.missions.resistance.names - 1)]))
    for sheet in team:
        sheet.leads += (Lead(names, certain=True),)
    scene.log.tell([sheet.seat for sheet in team], NamesHeard(names))


def _punish(scene: Scene, mission: Destination, team: list[Sheet]) -> None:
    terms = scene.content.missions
    seats = tuple(sorted(sheet.seat for sheet in team))
    for sheet in team:
        sheet.leads += (Lead(seats, certain=False),)
        if mission is Destination.VATS:
            change_vote(scene, sheet, -terms.vats.vote_lost)
        elif mission is Destination.RESISTANCE and sheet.items:
            scene.log.tell(sheet.seat, ItemsLost(sheet.seat, sheet.items))
            for item in sheet.items:
                remove_item(sheet, item)
    if mission in (Destination.VATS, Destination.RESISTANCE) and any(sheet.alien for sheet in team):
        role_list.unlock(scene)
    if mission is Destination.MERCENARIES:
        ship.damage(scene, terms.mercenaries.damage, Harm.INCIDENT)
        scene.hit.append(Doom(scene.dice.draw("casualty").pick(seats), Cause.INCIDENT))
