"""The heuristic bot: it puts a price on everything, and takes the move that is worth most."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from astrolabio.engine import Sight
from astrolabio.games.imperium import moves
from astrolabio.games.imperium.bot import deck
from astrolabio.games.imperium.bot.fights import Fight
from astrolabio.games.imperium.bot.worth import Worth
from astrolabio.games.imperium.content.catalog import Catalog, Clause
from astrolabio.games.imperium.content.types import Deal, Space, Timing, Trigger
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.rules.effects.conditions import can_pay, holds, times
from astrolabio.games.imperium.rules.market import stock
from astrolabio.games.imperium.rules.troops import FROM_GARRISON
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.terms import FACTION_OF_ICON, Ask, Icon, Pile, Unless
from astrolabio.games.imperium.view import View

# What cannot be declined goes before anything else.
_OWED = 1000.0
_PLAY_IF_IT_PAYS = moves.PassCombat(True, Unless.BETTER_REWARD)


def choose(sight: Sight[State, AnyMove, View], catalog: Catalog) -> AnyMove:
    move = _best(sight, catalog)
    if isinstance(move, moves.Buy | moves.EndTurn):
        return _standing_order(sight, catalog) or move
    return move


def _standing_order(sight: Sight[State, AnyMove, View], catalog: Catalog) -> AnyMove | None:
    """Left in its reveal, whatever it holds. Not for an absent player, who may be back for the combat."""
    view, hand = sight.view, sight.view.hands[sight.seat]
    if not view.turn.revealing or view.turn.overdue:
        return None
    if not hand.passing and _PLAY_IF_IT_PAYS in sight.choices:
        return _PLAY_IF_IT_PAYS
    if not hand.preferred and any(isinstance(move, moves.PreferFaction) for move in sight.choices):
        climb = Worth(view, sight.seat, catalog).climb
        return moves.PreferFaction(max(climb, key=climb.__getitem__))
    return None


def _best(sight: Sight[State, AnyMove, View], catalog: Catalog) -> AnyMove:
    choices = [move for move in sight.choices if not move.aside] or sight.choices
    if len(choices) == 1 or isinstance(choices[0], moves.Defend) or choices[0].aside:
        return choices[0]
    if isinstance(choices[0], moves.ChooseLeader):
        return sight.luck.pick(choices)
    return Thinker(Worth(sight.view, sight.seat, catalog)).best(choices)


class Thinker:
    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self.catalog, self.house, self.view = worth.catalog, worth.house, worth.view

    @cached_property
    def fight(self) -> Fight:
        return Fight(self.worth)

    def best(self, choices: Sequence[AnyMove]) -> AnyMove:
        """Effects and intrigues first, while they pay; then an agent or a purchase; then the turn's end."""
        extras: dict[AnyMove, float] = {}
        for move in choices:
            if isinstance(move, moves.Resolve):
                extras[move] = self._answer(move)
            elif isinstance(move, moves.PlayIntrigue):
                extras[move] = self._intrigue(move.card)
        if extras and extras[best := max(extras, key=extras.__getitem__)] > 0:
            return best
        if placements := [move for move in choices if isinstance(move, moves.SendAgent)]:
            return self._placement(placements)
        if affordable := [move.card for move in choices if isinstance(move, moves.Buy)]:
            card, value = deck.best_purchase(self.worth, affordable)
            if value > 0:
                return moves.Buy(card)
        endings = [move for move in choices if isinstance(move, moves.EndTurn)]
        if len(endings) > 1:
            return max(endings, key=lambda move: self.fight.sending(move.troops))
        return endings[0] if endings else moves.Reveal()

    def _placement(self, placements: Sequence[moves.SendAgent]) -> AnyMove:
        cards = {card: self._sending(card) for card in {move.card for move in placements}}
        deals = {deal: self._going(*deal) for deal in {(move.space, move.deal) for move in placements}}
        trading = self._trading(cards)

        def value(move: moves.SendAgent) -> float:
            at_trade = self.catalog.spaces[move.space].icon is Icon.TRADE
            return cards[move.card] + deals[move.space, move.deal] + at_trade * trading[move.card]

        best = max(placements, key=value)
        return best if value(best) > self._persuasion_at_stake(best.card) else moves.Reveal()

    def _trading(self, cards: Iterable[str]) -> dict[str, float]:
        """By the card sent, what one more agent on a Trade space adds to it and to the rest of the hand."""
        worth = self.worth
        kept = sum(worth.with_a_trader(card, "reveal") for card in worth.hand.cards)
        return {c: kept - worth.with_a_trader(c, "reveal") + worth.with_a_trader(c, "agent") for c in cards}

    def _sending(self, name: str) -> float:
        """What the card gives as an agent, less what it would have given revealed."""
        worth, card = self.worth, self.catalog.cards[name]
        shown = card.persuasion * worth.persuasion + card.swords * worth.sword + worth.slot(name, "reveal")
        # A second agent is better served by the card with more icons.
        spare = 0.12 * len(card.icons) * (self.house.agents > 1)
        return worth.slot(name, "agent") - shown - spare

    def _persuasion_at_stake(self, name: str) -> float:
        """The purchase that this card would put out of reach, beyond its persuasion's usual worth."""
        cards, prices, board = self.catalog.cards, self.catalog.prices, self.view.board
        budget = self.house.persuasion + self.house.council
        budget += sum(cards[card].persuasion for card in self.worth.hand.cards)
        lost = [
            self.worth.slot(card, "bought")
            for card in stock(board)
            if budget - cards[name].persuasion < prices.get(card, 0) <= budget
        ]
        return 0.6 * max(lost, default=0.0)

    def _going(self, name: str, number: int) -> float:
        worth, board, space = self.worth, self.view.board, self.catalog.spaces[name]
        deal = space.deals[number]
        value = worth.slot(name, f"deal{number}") - worth.goods(deal.pay)
        value += board.piles.get(name, 0) * worth.spice + worth.standing(Trigger.AGENT, space.icon)
        if faction := FACTION_OF_ICON.get(space.icon):
            value += worth.climb[faction]
        if space.toll and board.control.get(name) == self.house.seat:
            value += worth.goods(space.toll)
        return value + self.fighting_from(space, deal)

    def fighting_from(self, space: Space, deal: Deal) -> float:
        """What the troops that could go to the conflict from there would add."""
        if not space.combat:
            return 0.0
        fresh = min(self.house.supply, sum(effect.troops for effect in deal.effects))
        most = min(self.house.garrison, self.view.turn.recruited + FROM_GARRISON) + fresh
        return 0.8 * max(self.fight.sending(troops) for troops in range(most + 1))

    def _intrigue(self, name: str) -> float:
        worth, intrigue, turn = self.worth, self.catalog.intrigues[name], self.view.turn
        clauses = self.catalog.slots[name, "effects"]
        price = worth.cost(intrigue.pay) if intrigue.pay else 0.0
        if intrigue.timing is Timing.COMBAT:
            lost = intrigue.pay.fighters if intrigue.pay else 0
            swords = sum(self._swords(clause) for clause in clauses)
            # Two cards may do together what neither does alone.
            together = 0.5 * self.fight.adding(max(swords, self.fight.hidden_swords), lost)
            besides = sum(worth.clause(c) for c in clauses if not (self._swords(c) or c.effect.pay))
            besides -= worth.goods(intrigue.pay) if intrigue.pay else 0.0
            return max(self.fight.adding(swords, lost), together) + besides - min(2.0, 0.2 + worth.horizon)
        if turn.space or (turn.revealing and any(c.effect.passage or c.effect.mentat for c in clauses)):
            return 0.0
        # One whose condition is not met yet is worth keeping.
        unmet = any(not holds(c.effect.when, self.house, self.view.board, self.catalog) for c in clauses)
        patience = min(worth.horizon, 3.0 if unmet else 1.0)
        return worth.slot(name, "effects") + worth.standing(Trigger.INTRIGUE) - price - patience

    def _swords(self, clause: Clause) -> int:
        effect, house, board = clause.effect, self.house, self.view.board
        if not holds(effect.when, house, board, self.catalog) or (
            effect.pay and not can_pay(house, effect.pay)
        ):
            return 0
        count = times(effect.per, house, board, self.catalog) if effect.per else 1
        return effect.swords * count + max((option.swords for option in effect.either), default=0)

    def _answer(self, move: moves.Resolve) -> float:
        worth = self.worth
        if move.heir is not None:
            return _OWED - self.view.houses[move.heir].points
        clause = self.catalog.clauses[move.effect]
        match move.ask:
            case Ask.PAY:
                return self._paying(clause, move)
            case Ask.OPTION if move.option is not None:
                return _OWED + self._getting(clause.options[move.option])
            case Ask.FACTION if move.faction:
                return _OWED + worth.climb[move.faction]
            case Ask.TRASH:
                return self._parting(move)
            case Ask.ACQUIRE if move.card:
                return deck.buying(worth, move.card, deck.usual_draw(worth))
            case Ask.RETREAT if move.troops:
                return self.fight.sending(-move.troops)
        return _OWED

    def _getting(self, clause: Clause, lost: int = 0) -> float:
        """Swords are worth what they do in this very fight."""
        value = self.worth.gain(clause)
        if swords := clause.effect.swords:
            value += self.fight.adding(swords, lost) - swords * self.worth.sword
        return value

    def _paying(self, clause: Clause, move: moves.Resolve) -> float:
        worth, cost = self.worth, clause.effect.pay
        if cost is None:
            return 0.0
        value = self._getting(clause, cost.fighters) - worth.goods(cost) - cost.troops * worth.troop
        if move.faction:
            # Climbing back up the same track gains nothing.
            elsewhere = max(climb for faction, climb in worth.climb.items() if faction is not move.faction)
            value -= worth.fall(move.faction) + clause.effect.any_influence * (
                max(worth.climb.values()) - elsewhere
            )
        return value + self._parting(move)

    def _parting(self, move: moves.Resolve) -> float:
        """What it gains, or loses, by trashing or discarding the card that the answer names."""
        if move.card is None:
            return 0.0
        worth, card = self.worth, self.catalog.cards[move.card]
        value = deck.trashing(worth, move.card) + worth.standing(Trigger.TRASH) if move.pile else 0.0
        if move.pile in (None, Pile.HAND):
            value -= card.persuasion * worth.persuasion + card.swords * worth.sword
            value -= worth.slot(move.card, "reveal") + 0.25 * len(card.icons) * bool(self.house.agents)
        return value
