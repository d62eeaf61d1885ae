"""The rule that answers each kind of move."""

from collections.abc import Callable
from typing import TypeVar, cast

from astrolabio.engine import Move
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.rules import (
    bridge,
    clock,
    crafting,
    giving,
    items,
    missions,
    rooms,
    stances,
    standing_orders,
    talk,
    voting,
    withdrawing,
)
from astrolabio.games.retribution.rules.aliens import (
    assassin,
    destroyer,
    genes,
    murder,
    role_list,
    technophobe,
)
from astrolabio.games.retribution.rules.incidents import danger, market
from astrolabio.games.retribution.rules.roles import (
    accountant,
    collector,
    deck,
    dismantler,
    lucky,
    personnel_chief,
    slippery,
    traitor,
)
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet

M = TypeVar("M", bound=Move)
Rule = Callable[[Scene, Sheet, M], None]


def _on(kind: type[M], rule: Rule[M]) -> tuple[type[Move], Rule[Move]]:
    """Has the type checker see that the rule takes that kind of move."""
    return kind, cast(Rule[Move], rule)


RULES = dict(
    (
        _on(moves.Ready, clock.say_ready),
        _on(moves.NotReady, clock.take_back_ready),
        _on(moves.Withdraw, withdrawing.withdraw),
        _on(moves.Claim, talk.claim),
        _on(moves.Craft, crafting.craft),
        _on(moves.Discard, crafting.discard),
        _on(moves.Use, items.use),
        _on(moves.GiveItem, giving.give_item),
        _on(moves.GivePieces, giving.give_pieces),
        _on(moves.GiveCard, giving.give_card),
        _on(moves.Dismantle, dismantler.dismantle),
        _on(moves.Examine, deck.examine),
        _on(moves.Collect, collector.collect),
        _on(moves.Reorder, personnel_chief.reorder),
        _on(moves.Adopt, traitor.adopt),
        _on(moves.Aim, standing_orders.aim),
        _on(moves.NameSuccessor, standing_orders.name_successor),
        _on(moves.NameHeir, genes.name_heir),
        _on(moves.Go, rooms.order_move),
        _on(moves.Target, deck.order_target),
        _on(moves.Hunt, traitor.order_hunt),
        _on(moves.Kill, murder.order_kill),
        _on(moves.Shoot, assassin.order_shot),
        _on(moves.DamageHull, destroyer.order_damage),
        _on(moves.SabotageEngine, technophobe.order_sabotage),
        _on(moves.ListRoles, role_list.order_list),
        _on(moves.Vote, voting.vote),
        _on(moves.Slip, slippery.slip),
        _on(moves.Twist, lucky.twist),
        _on(moves.Audit, accountant.ask),
        _on(moves.VoteDoor, bridge.vote_door),
        _on(moves.VoteCourse, bridge.vote_course),
        _on(moves.TakeStance, stances.take),
        _on(moves.Pledge, stances.pledge),
        _on(moves.Search, danger.search),
        _on(moves.Bid, market.bid),
        _on(moves.VotePlan, missions.vote_plan),
    )
)
