"""Picking fights: what the conflict is likely to pay for a given strength."""

from math import exp

from astrolabio.games.imperium.bot.worth import Worth
from astrolabio.games.imperium.content.types import Trigger
from astrolabio.games.imperium.content.vocabulary import Tally
from astrolabio.games.imperium.rules.combat import rewards_in_play
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import RANKS, TROOP_STRENGTH


class Fight:
    def __init__(self, worth: Worth) -> None:
        view, house, catalog = worth.view, worth.house, worth.catalog
        self.worth = worth
        conflict = catalog.conflicts[view.board.conflicts[-1]]
        self.rewards = [worth.slot(conflict.id, rank) for rank in RANKS[: rewards_in_play(len(view.hands))]]
        self.rewards[0] += worth.standing(Trigger.VICTORY) + bool(conflict.place) * 0.7 * worth.horizon
        if conflict.place:
            held = view.board.control.get(conflict.place) == house.seat
            self.rewards[0] += -worth.towards(Tally.PLACES, -1) if held else worth.towards(Tally.PLACES, 1)
        self.rewards += [0.0] * (len(RANKS) - len(self.rewards))
        self.threats = [threat for rival in worth.rivals if (threat := self._threat(rival))]
        # Swords that it can still count on: in the cards that it will reveal, and in its intrigues.
        in_hand = sum(catalog.cards[card].swords for card in worth.hand.cards)
        self.swords = house.swords + (0.0 if house.revealed else 0.7 * in_hand)
        self.hidden_swords = sum(
            effect.swords for card in worth.hand.intrigues for effect in catalog.intrigues[card].effects[:1]
        )

    def _threat(self, rival: House) -> tuple[float, float] | None:
        """The strength that a rival will probably reach, and how unsure that is."""
        agents = 0 if rival.revealed else rival.agents
        if not (rival.fighters or agents):
            return None
        hands = self.worth.view.hands
        tricks = 0 if rival.automaton else min(hands[rival.seat].intrigue_count, 3)
        to_reveal = not (rival.revealed or rival.automaton)
        coming = min(agents * 1.1, rival.garrison * 0.5 + agents * 0.5)
        strength = TROOP_STRENGTH * (rival.fighters + coming) + rival.swords + 1.2 * to_reveal + 0.4 * tricks
        return strength, 0.3 + 0.9 * agents + 0.5 * to_reveal + 0.3 * tricks

    def payoff(self, strength: float) -> float:
        # The chances of coming first, second and third, as each rival is taken into account.
        first, second, third = 1.0, 0.0, 0.0
        for theirs, doubt in self.threats:
            ahead = 1 / (1 + exp(min(30.0, (theirs + 0.3 - strength) / doubt)))
            behind = 1 - ahead
            first, second, third = (
                first * ahead,
                second * ahead + first * behind,
                third * ahead + second * behind,
            )
        return first * self.rewards[0] + second * self.rewards[1] + third * self.rewards[2]

    def with_troops(self, fighters: int) -> float:
        """The payoff, less what those troops would be worth at home."""
        strength = TROOP_STRENGTH * fighters + self.swords + 0.8 * self.hidden_swords
        return self.payoff(strength) - fighters * self.worth.troop if fighters else 0.0

    def sending(self, troops: int) -> float:
        fighters = self.worth.house.fighters
        return (
            self.with_troops(fighters + troops) - self.with_troops(fighters) + self.worth.garrisoning(-troops)
        )

    def adding(self, swords: int, lost: int = 0) -> float:
        """What more swords, at the price of some troops, would add to the payoff."""
        fighters = self.worth.house.fighters
        if not fighters:
            return 0.0
        now = TROOP_STRENGTH * fighters + self.swords
        then = self.payoff(now + swords - TROOP_STRENGTH * lost) if fighters > lost else 0.0
        return then - self.payoff(now)
