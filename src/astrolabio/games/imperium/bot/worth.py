"""What goods, influence and effects are worth to one seat right now. A point is worth 10."""

from collections.abc import Iterable

from astrolabio.games.imperium.bot.aims import Aims
from astrolabio.games.imperium.content.catalog import Catalog, Clause
from astrolabio.games.imperium.content.types import Trigger
from astrolabio.games.imperium.content.vocabulary import Cost, Goods, Tally
from astrolabio.games.imperium.rules.effects.conditions import can_pay, holds, times
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import (
    ALLIANCE,
    FACTIONS,
    FRIENDSHIP,
    ROUNDS,
    TOP_INFLUENCE,
    Faction,
    Phase,
)
from astrolabio.games.imperium.view import View

POINT = 10.0
_POINTS_PER_ROUND = 1.6


def rounds_to_come(goal: int, played: int, houses: Iterable[House]) -> float:
    """The rounds to expect after this one."""
    to_go = goal - max(house.points for house in houses)
    return max(0.0, min(ROUNDS - played, to_go / _POINTS_PER_ROUND - 0.7))


class Worth:
    def __init__(self, view: View, seat: int, catalog: Catalog) -> None:
        self.view, self.catalog = view, catalog
        self.house = house = view.houses[seat]
        self.hand = view.hands[seat]
        self.rivals = [rival for rival in view.houses if rival is not house]
        self.horizon = horizon = rounds_to_come(view.goal, view.round, view.houses)
        lasting = min(1.0, 0.35 + 0.16 * horizon)
        saving = not house.swordmaster and horizon > 2.5
        self.solari = lasting * (1.2 if saving else 0.75) * (1 if house.solari < 10 else 0.5)
        self.spice = lasting * (1.5 if house.spice < 7 else 0.9)
        self.water = lasting * (2.0 if house.water < 3 else 1.2)
        self.troop = lasting * (1.5 if house.garrison < 5 else 0.9)
        self.persuasion = 0.55 + 0.09 * horizon
        self.sword = 0.8 if house.fighters else 0.3
        self.draw = 1.5 * self.persuasion + 0.3
        self.intrigue = 3.2
        self._aims = Aims(view, seat, catalog, horizon)
        self.trash = (0.55 * horizon if len(house.cards) > 8 else 0.0) + self.towards(Tally.TRASHED, 1)
        self.climb = {faction: self._rung(faction, house.influence[faction] + 1) for faction in FACTIONS}

    def towards(self, count: Tally, change: int, faction: Faction | None = None) -> float:
        """What that change does for its endgame intrigues, which press harder as the end nears."""
        return POINT * self._aims.points(count, change, faction) / (1 + 0.3 * self.horizon)

    def garrisoning(self, troops: int) -> float:
        """What more troops in the garrison do for those intrigues. It matters only in the last round."""
        return self.towards(Tally.GARRISON, troops) if self.horizon < 1.5 else 0.0

    def _rung(self, faction: Faction, level: int) -> float:
        """What it is worth to stand at this level and not one below."""
        if level > TOP_INFLUENCE:
            return 0.0
        time = min(1.0, 0.45 + 0.25 * self.horizon)
        if level <= FRIENDSHIP:
            return POINT * (0.42 * time if level < FRIENDSHIP else 1 - 0.38 * time)
        ahead = max(rival.influence[faction] for rival in self.rivals)
        if self.view.board.alliances.get(faction) == self.house.seat:
            return POINT * (0.35 if ahead >= level - 2 else 0.05)
        steps_to_alliance = max(ALLIANCE, ahead + 1) - level
        bonus = 2.5 * time if level == ALLIANCE and faction not in self.house.bonuses else 0.0
        if ahead == TOP_INFLUENCE:
            return bonus
        return bonus + POINT * (0.8 if steps_to_alliance <= 0 else 0.45 * time / steps_to_alliance)

    def fall(self, faction: Faction) -> float:
        level = self.house.influence[faction]
        allied = self.view.board.alliances.get(faction) == self.house.seat
        return POINT if allied else self._rung(faction, level)

    def goods(self, goods: Goods) -> float:
        return goods.solari * self.solari + goods.spice * self.spice + goods.water * self.water

    def cost(self, cost: Cost) -> float:
        """With a guess for whatever the player would pick."""
        total = self.goods(cost) + cost.troops * self.troop + cost.fighters * 2 * self.sword
        if cost.influence:
            total += min((self.fall(f) for f in FACTIONS if self.house.influence[f]), default=POINT)
        return total + cost.discard * self.persuasion + cost.trash * (1.0 - self.trash)

    def slot(self, source: str, slot: str) -> float:
        return sum(self.clause(clause) for clause in self.catalog.slots[source, slot])

    def with_a_trader(self, source: str, slot: str) -> float:
        """What those effects would give besides, with one more agent on a Trade space."""
        value = 0.0
        for clause in self.catalog.slots[source, slot]:
            when, per = clause.effect.when, clause.effect.per
            if per and per.of is Tally.TRADERS:
                value += self.gain(clause)
            elif when and when.of is Tally.TRADERS:
                value += self._offer(clause) - self.clause(clause)
        return value

    def standing(self, trigger: Trigger, icon: str | None = None) -> float:
        leader = self.catalog.leaders.get(self.house.leader or "")
        return self.slot(leader.id, "standing") if leader and leader.acts_on(trigger, icon) else 0.0

    def clause(self, clause: Clause) -> float:
        effect, house, board = clause.effect, self.house, self.view.board
        if effect.when and not holds(effect.when, house, board, self.catalog, clause.source):
            return 0.0
        if effect.per:
            return self.gain(clause) * times(effect.per, house, board, self.catalog, clause.source)
        return self._offer(clause)

    def _offer(self, clause: Clause) -> float:
        if (price := clause.effect.pay) is None:
            return self.gain(clause)
        return max(0.0, self.gain(clause) - self.cost(price)) if can_pay(self.house, price) else 0.0

    def gain(self, clause: Clause) -> float:
        effect = clause.effect
        value = (
            effect.solari * self.solari
            + effect.spice * self.spice
            + effect.water * self.water
            + min(effect.troops, self.house.supply) * self.troop
            + effect.persuasion * self.persuasion
            + effect.swords * self.sword
            + effect.points * POINT
        )
        if effect.troops:
            value += self.garrisoning(min(effect.troops, self.house.supply))
        return value + self._deeds(clause)

    def _deeds(self, clause: Clause) -> float:
        """The gains that are more than an amount."""
        effect, view = clause.effect, self.view
        value = (
            effect.draw * self.draw
            + effect.intrigues * self.intrigue
            + effect.trash * self.trash
            + effect.acquire * self.persuasion * 0.8
            + effect.raid * self.troop
            + effect.council * self.persuasion * (self.horizon + 1) * 1.5
            + effect.swordmaster * (self.horizon + 0.7) * 4.2
            + bool(effect.take) * min(self.horizon, 1.0) * 2.0
            + bool(effect.retreat) * 0.3
            + effect.passage * 0.5
        )
        if effect.take and view.board.reserve[effect.take]:
            value += POINT * sum(each.points for each in self.catalog.cards[effect.take].bought)
        if effect.influence:
            value += self.climb[effect.influence]
        if effect.any_influence:
            value += effect.any_influence * max(self.climb.values())
        if effect.mentat and (view.board.mentat is None or view.phase is not Phase.TURNS):
            value += 4.0
        if effect.steal:
            rich = [
                hand for hand in view.hands if hand is not self.hand and hand.intrigue_count >= effect.steal
            ]
            value += len(rich) * self.intrigue
        if effect.ring and self.house.leader:
            value += self.slot(self.house.leader, "ring")
        if effect.either:
            value += max(self.gain(option) for option in clause.options)
        return value
