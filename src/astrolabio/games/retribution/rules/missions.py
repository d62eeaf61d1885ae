"""The six missions: the away team votes on a plan, and each of them secretly works or sabotages."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.types import Missions
from astrolabio.games.retribution.events import (
    Foretold,
    Harm,
    ItemsLost,
    MissionBegan,
    MissionEnded,
    MissionRolled,
    MissionSkipped,
    NamesHeard,
    PlanChosen,
    Source,
    Unpaid,
)
from astrolabio.games.retribution.moves import VotePlan
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.aliens import role_list
from astrolabio.games.retribution.rules.goods.inventory import (
    gain_item,
    gain_pieces,
    has_room,
    remove_item,
    take_pieces,
)
from astrolabio.games.retribution.rules.incidents import calendar, stances
from astrolabio.games.retribution.rules.knowledge import learn, role_of, side_of
from astrolabio.games.retribution.rules.powers.using import change_vote
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.voting import decide
from astrolabio.games.retribution.state import Board, Doom, Lead, Player
from astrolabio.games.retribution.terms import Cause, Destination, Item, Plan, Room, Stance

PLANS = {
    Destination.JUNKYARD: (Plan.SHALLOW, Plan.DEEP, Plan.DEEPEST),
    Destination.ASTRONOMER: (Plan.SHORTCUT, Plan.FORECAST),
    Destination.AID: (Plan.ENGINE, Plan.HULL),
    Destination.VATS: (Plan.BRAIN,),
    Destination.RESISTANCE: (Plan.SCANNER, Plan.NAMES),
    Destination.MERCENARIES: (Plan.HULL, Plan.BLASTERS),
}
# The plans whose prize takes a free hand.
ITEM_PLANS = (Plan.SCANNER, Plan.BLASTERS)
DEPTH = {Plan.SHALLOW: 1, Plan.DEEP: 2, Plan.DEEPEST: 3}


def base_chance(terms: Missions, mission: Destination) -> int:
    return int(getattr(terms, mission).base)


def chance(terms: Missions, mission: Destination, plan: Plan, workers: int, saboteurs: int = 0) -> int:
    effort = workers * terms.per_worker - saboteurs * terms.per_saboteur
    return base_chance(terms, mission) + effort - (DEPTH.get(plan, 1) - 1) * terms.junkyard.depth_penalty


def plans(board: Board) -> list[VotePlan]:
    """What today's team can vote for. Without votes, it goes for the first."""
    if board.mission is Destination.VATS:
        return [VotePlan(Plan.BRAIN, death.seat) for death in reversed(board.deaths)]
    return [VotePlan(plan) for plan in PLANS[board.mission]] if board.mission else []


def vote_plan(scene: Scene, player: Player, move: VotePlan) -> None:
    if not is_away(scene.board, player):
        raise Refusal(Why.NOT_AWAY)
    if move not in plans(scene.board):
        raise Refusal(Why.NOT_ON_OFFER)
    scene.order(player, plan=move.plan, corpse=move.corpse)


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
    team = [scene.players[seat] for seat in scene.state.by_personnel(seats)]
    votes = [VotePlan(player.orders.plan, player.orders.corpse) for player in team if player.orders.plan]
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


def _pay_fee(scene: Scene, team: list[Player]) -> bool:
    """Piece by piece, from whoever has most."""
    fee = scene.content.missions.aid.fee
    if sum(player.pieces for player in team) < fee:
        scene.log.tell([player.seat for player in team], Unpaid(fee))
        return False
    shares = {player.seat: 0 for player in team}
    for _ in range(fee):
        shares[max(team, key=lambda player: player.pieces - shares[player.seat]).seat] += 1
    for player in team:
        take_pieces(scene, player, shares[player.seat], Source.MISSION)
    return True


def _roll(scene: Scene, mission: Destination, plan: Plan, team: list[Player]) -> bool:
    terms = scene.content.missions
    workers = sum(stances.carry_out(scene, player) is Stance.WORK for player in team)
    saboteurs = len(team) - workers
    needed = chance(terms, mission, plan, workers, saboteurs)
    roll = scene.dice.draw("mission").die(100)
    scene.log.seal(
        MissionRolled(roll, base_chance(terms, mission), workers, saboteurs, DEPTH.get(plan, 1), needed)
    )
    return roll <= needed


def _reward(scene: Scene, mission: Destination, chosen: VotePlan, team: list[Player]) -> None:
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
            for player in team:
                _reward_each(scene, chosen, player)


def _reward_each(scene: Scene, chosen: VotePlan, player: Player) -> None:
    if chosen.plan in DEPTH:
        gain_pieces(
            scene, player, DEPTH[chosen.plan] * scene.content.missions.junkyard.pieces, Source.MISSION
        )
    elif chosen.plan is Plan.BLASTERS:
        gain_item(scene, player, Item.BLASTER, Source.MISSION)
    elif chosen.corpse is not None:
        learn(scene, player, role_of(scene, chosen.corpse))
        learn(scene, player, side_of(scene, chosen.corpse))


def _hear_forecast(scene: Scene, team: list[Player]) -> None:
    forecasts = calendar.foretell(scene, scene.content.missions.astronomer.foretold)
    for player in team:
        player.forecasts = forecasts
    scene.log.tell([player.seat for player in team], Foretold(tuple(day for day in forecasts if day.kind)))


def _hear_names(scene: Scene, team: list[Player]) -> None:
    """They are of the living, unless no Alien lives."""
    draw = scene.dice.draw("names")
    aliens = [player.seat for player in scene.players if player.alien]
    alien = draw.pick([seat for seat in aliens if seat in scene.board.living] or aliens)
    others = [seat for seat in scene.board.living if seat != alien]
    names = tuple(sorted([alien, *draw.sample(others, scene.content.missions.resistance.names - 1)]))
    for player in team:
        player.leads += (Lead(names, certain=True),)
    scene.log.tell([player.seat for player in team], NamesHeard(names))


def _punish(scene: Scene, mission: Destination, team: list[Player]) -> None:
    terms = scene.content.missions
    seats = tuple(sorted(player.seat for player in team))
    for player in team:
        player.leads += (Lead(seats, certain=False),)
        if mission is Destination.VATS:
            change_vote(scene, player, -terms.vats.vote_lost)
        elif mission is Destination.RESISTANCE and player.items:
            scene.log.tell(player.seat, ItemsLost(player.seat, player.items))
            for item in player.items:
                remove_item(player, item)
    if mission in (Destination.VATS, Destination.RESISTANCE) and any(player.alien for player in team):
        role_list.unlocks_by_a_mission(scene)
    if mission is Destination.MERCENARIES:
        ship.damage(scene, terms.mercenaries.damage, Harm.INCIDENT)
        scene.hit.append(Doom(scene.dice.draw("casualty").pick(seats), Cause.INCIDENT))
