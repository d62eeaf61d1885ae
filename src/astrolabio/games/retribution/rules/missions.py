"""A mission: the away team votes on a plan, and each of them secretly works or sabotages."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.cards import MissionCard, PlanCard
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.events import (
    MissionBegan,
    MissionEnded,
    MissionReferred,
    MissionRolled,
    MissionSkipped,
    PlanChosen,
    Source,
    Unpaid,
)
from astrolabio.games.retribution.moves import VotePlan
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.by_hand import docket
from astrolabio.games.retribution.rules.effects import Occasion, bring_about
from astrolabio.games.retribution.rules.goods.inventory import take_pieces
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.voting import decide
from astrolabio.games.retribution.state import Board, Lead, Player, State
from astrolabio.games.retribution.terms import WORK, Room


def plans(catalog: Catalog, board: Board) -> list[VotePlan]:
    """What today's team can vote for."""
    if board.mission is None or board.mission_settled:
        return []
    corpses = [death.seat for death in reversed(board.deaths)]
    return [
        VotePlan(plan.id, corpse)
        for plan in catalog.missions[board.mission].plans
        for corpse in (corpses if plan.needs_a_corpse else [None])
    ]


def vote_plan(scene: Scene, player: Player, move: VotePlan) -> None:
    if not is_away(scene.board, player):
        raise Refusal(Why.NOT_AWAY)
    if move not in plans(scene.catalog, scene.board):
        raise Refusal(Why.SETTLED if scene.board.mission_settled else Why.NOT_ON_OFFER)
    scene.order(player, plan=move.plan, corpse=move.corpse)


def chosen_plan(catalog: Catalog, state: State, card: MissionCard) -> VotePlan | None:
    """The most voted, or else the first on offer."""
    orders = (state.players[seat].orders for seat in state.by_personnel(state.occupants(Room.HANGAR)))
    votes = [VotePlan(one.plan, one.corpse) for one in orders if one.plan]
    on_offer = plans(catalog, state.board) or [VotePlan(plan.id) for plan in card.plans]
    return decide(votes) or next(iter(on_offer), None)


def a_mission_may_begin(scene: Scene) -> None:
    if scene.board.mission:
        scene.log.announce(MissionBegan(scene.board.mission))


def the_mission_ends(scene: Scene) -> None:
    board, seats = scene.board, scene.state.occupants(Room.HANGAR)
    if board.mission is None or board.mission_settled:
        return
    if not seats:
        scene.log.announce(MissionSkipped(board.mission))
        return
    card = scene.catalog.missions[board.mission]
    team = [scene.players[seat] for seat in scene.state.by_personnel(seats)]
    chosen = chosen_plan(scene.catalog, scene.state, card)
    plan, corpse = (card.plan(chosen.plan), chosen.corpse) if chosen else (None, None)
    if plan:
        scene.log.tell(seats, PlanChosen(seats, plan.id, card.id))
    if not _pay_fee(scene, card.fee, team):
        scene.log.announce(MissionEnded(card.id, success=False))
        return
    workers = sum(stances.carry_out(scene, player) == WORK for player in team)
    if plan and not card.by_hand:
        conclude(
            scene,
            card,
            plan,
            Occasion(Source.MISSION, team, corpse=corpse),
            _roll(scene, card, plan, workers, len(team)),
        )
    else:
        docket.file(scene, docket.of_the_mission(scene.state, card.id, chosen))
        scene.log.announce(MissionReferred(card.id))


def conclude(scene: Scene, card: MissionCard, plan: PlanCard | None, team: Occasion, success: bool) -> None:
    scene.log.announce(MissionEnded(card.id, success))
    if success:
        bring_about(scene, plan.effects if plan else (), team)
        return
    for player in team.concerned:
        player.leads += (Lead(tuple(team.seats), certain=False),)
    bring_about(scene, card.failure, team)


def _pay_fee(scene: Scene, fee: int, team: list[Player]) -> bool:
    """Piece by piece, from whoever has most."""
    if sum(player.pieces for player in team) < fee:
        scene.log.tell([player.seat for player in team], Unpaid(fee))
        return False
    shares = {player.seat: 0 for player in team}
    for _ in range(fee):
        shares[max(team, key=lambda player: player.pieces - shares[player.seat]).seat] += 1
    for player in team:
        take_pieces(scene, player, shares[player.seat], Source.MISSION)
    return True


def _roll(scene: Scene, card: MissionCard, plan: PlanCard, workers: int, members: int) -> bool:
    needed = card.chance(plan, workers, members - workers)
    roll = scene.dice.draw("mission").die(100)
    scene.log.seal(MissionRolled(roll, card.base, workers, members - workers, plan.level, needed))
    return roll <= needed
