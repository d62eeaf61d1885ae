"""The rule that answers each kind of move."""

from collections.abc import Callable
from typing import Any

from astrolabio.engine import Move
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.rules import missions, talk, voting, withdrawing
from astrolabio.games.retribution.rules.aboard import bridge, rooms
from astrolabio.games.retribution.rules.aliens import (
    assassin,
    destroyer,
    genes,
    murder,
    role_list,
    technophobe,
)
from astrolabio.games.retribution.rules.by_hand import answers
from astrolabio.games.retribution.rules.dying import standing_orders
from astrolabio.games.retribution.rules.goods import crafting, giving, items
from astrolabio.games.retribution.rules.incidents import auction, stances, sweep
from astrolabio.games.retribution.rules.phases import clock
from astrolabio.games.retribution.rules.powers import (
    accountant,
    collector,
    dismantler,
    lucky,
    personnel_chief,
    shared,
    slippery,
    traitor,
)
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player

RULES: dict[type[Move], Callable[[Scene, Player, Any], None]] = {
    moves.Ready: clock.say_ready,
    moves.NotReady: clock.take_back_ready,
    moves.Withdraw: withdrawing.withdraw,
    moves.Claim: talk.claim,
    moves.Craft: crafting.craft,
    moves.Discard: crafting.discard,
    moves.Use: items.use,
    moves.GiveItem: giving.give_item,
    moves.GivePieces: giving.give_pieces,
    moves.GiveCard: giving.give_card,
    moves.Dismantle: dismantler.dismantle,
    moves.Examine: shared.examine,
    moves.Collect: collector.collect,
    moves.Reorder: personnel_chief.reorder,
    moves.Adopt: traitor.adopt,
    moves.Aim: standing_orders.aim,
    moves.NameSuccessor: standing_orders.name_successor,
    moves.NameHeir: genes.name_heir,
    moves.Go: rooms.order_move,
    moves.Target: shared.order_target,
    moves.Hunt: traitor.order_hunt,
    moves.Kill: murder.order_kill,
    moves.Shoot: assassin.order_shot,
    moves.DamageHull: destroyer.order_damage,
    moves.SabotageEngine: technophobe.order_sabotage,
    moves.ListRoles: role_list.order_list,
    moves.Vote: voting.vote,
    moves.Slip: slippery.slip,
    moves.Twist: lucky.twist,
    moves.Audit: accountant.ask,
    moves.VoteDoor: bridge.vote_door,
    moves.VoteCourse: bridge.vote_course,
    moves.TakeStance: stances.take,
    moves.Pledge: stances.pledge,
    moves.Search: sweep.search,
    moves.Bid: auction.bid,
    moves.VotePlan: missions.vote_plan,
    moves.Answer: answers.answer,
    moves.Request: answers.request,
}
