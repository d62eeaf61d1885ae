"""Why the heuristic chose a move: the largest part of what it found the move to be worth."""

from collections.abc import Sequence

from astrolabio.engine import Cause, Sight
from astrolabio.games.imperium import moves
from astrolabio.games.imperium.bot.heuristic import Thinker
from astrolabio.games.imperium.bot.worth import Worth
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.terms import ALLIANCE, FACTION_OF_ICON, FRIENDSHIP, Ask, Faction, Phase
from astrolabio.games.imperium.view import View


def reason_for(sight: Sight[State, AnyMove, View], move: AnyMove, catalog: Catalog) -> Cause | None:
    worth = Worth(sight.view, sight.seat, catalog)
    match move:
        case moves.ChooseLeader():
            return Cause("leader")
        case moves.Defend(troop=True):
            return Cause("defend")
        case moves.SendAgent():
            return _for_placing(move, worth)
        case moves.Reveal():
            return Cause("keep_cards" if _offers(sight.choices, moves.SendAgent) else "nowhere_to_go")
        case moves.Buy(card):
            points = sum(effect.points for effect in catalog.cards[card].bought if not effect.when)
            return Cause("buy_points", n=points) if points else Cause("buy")
        case moves.PlayIntrigue():
            return Cause("combat_intrigue" if sight.view.phase is Phase.COMBAT else "plot")
        case moves.Resolve(ask=Ask.FACTION, faction=Faction() as faction):
            return _for_climbing(faction, worth)
        case moves.Resolve(ask=Ask() as ask):
            return Cause(f"answer.{ask}")
        case moves.EndTurn():
            return _for_ending(move, sight)
        case moves.PassCombat(on=True) | moves.PreferFaction(faction=Faction()):
            return Cause("standing_order")
    return None


def _for_placing(move: moves.SendAgent, worth: Worth) -> Cause:
    space, board = worth.catalog.spaces[move.space], worth.view.board
    deal, pile = space.deals[move.deal], board.piles.get(space.id, 0)
    hires = any(effect.swordmaster or (effect.mentat and board.mentat is None) for effect in deal.effects)
    gains = worth.slot(space.id, f"deal{move.deal}") - worth.goods(deal.pay)
    parts = [
        (gains, Cause("another_agent" if hires else "gains", space=space.id)),
        (pile * worth.spice, Cause("pile", space=space.id, n=pile)),
        (worth.slot(move.card, "agent"), Cause("card", card=move.card)),
        (Thinker(worth).fighting_from(space, deal), Cause("fight", space=space.id)),
    ]
    if faction := FACTION_OF_ICON.get(space.icon):
        parts.append((worth.climb[faction], _for_climbing(faction, worth)))
    return max(parts, key=lambda part: part[0])[1]


def _for_climbing(faction: Faction, worth: Worth) -> Cause:
    level = worth.house.influence[faction] + 1
    leads = level >= ALLIANCE and all(level > rival.influence[faction] for rival in worth.rivals)
    if level == FRIENDSHIP:
        return Cause("climb.point", faction=faction)
    if worth.view.board.alliances.get(faction) == worth.house.seat:
        return Cause("climb.keep", faction=faction)
    return Cause("climb.alliance" if leads else "climb.step", faction=faction)


def _for_ending(move: moves.EndTurn, sight: Sight[State, AnyMove, View]) -> Cause:
    if move.troops:
        return Cause("deploy", n=move.troops)
    if sight.view.phase is Phase.COMBAT:
        return Cause("pass")
    if moves.EndTurn(1) in sight.choices:
        return Cause("keep_troops")
    if _offers(sight.choices, moves.Buy):
        return Cause("buy_nothing")
    optional = _offers(sight.choices, moves.Resolve) or _offers(sight.choices, moves.PlayIntrigue)
    return Cause("decline" if optional else "done")


def _offers(choices: Sequence[AnyMove], kind: type) -> bool:
    return any(isinstance(move, kind) for move in choices)
