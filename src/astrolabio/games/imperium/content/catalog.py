"""The content, indexed for play."""

from dataclasses import dataclass

from astrolabio.games.imperium.content.types import Content, Deck, Trigger, slots_of
from astrolabio.games.imperium.content.vocabulary import Effect, Effects
from astrolabio.games.imperium.terms import Icon


@dataclass(frozen=True)
class Clause:
    """One effect of one piece. A state refers to it by `key`, such as "court_censor.agent.0"."""

    key: str
    source: str
    effect: Effect
    # One for each option of its `either`.
    options: tuple["Clause", ...]


class Catalog:
    def __init__(self, content: Content) -> None:
        self.tracks = {track.id: track for track in content.tracks}
        self.spaces = {space.id: space for space in content.spaces}
        self.regions = {icon: [space for space in content.spaces if space.icon is icon] for icon in Icon}
        self.places = tuple(space.id for space in content.spaces if space.toll)
        self.cards = {card.id: card for card in content.cards}
        self.intrigues = {intrigue.id: intrigue for intrigue in content.intrigues}
        self.conflicts = {conflict.id: conflict for conflict in content.conflicts}
        self.leaders = {leader.id: leader for leader in content.leaders}
        self.names = {str(piece.id): piece.name for piece in content.pieces()}
        self.prices = {card.id: card.cost for card in content.cards if card.cost is not None}
        self.clauses: dict[str, Clause] = {}
        # By piece and list of effects, such as ("court_censor", "agent").
        self.slots = {
            (str(piece.id), slot): self._index(str(piece.id), f"{piece.id}.{slot}", effects)
            for piece in content.pieces()
            for slot, effects in slots_of(piece).items()
        }
        # The conflicts and leaders through which a combat can give influence of the player's choice.
        after_combat = [one for one in content.leaders if one.on in (Trigger.VICTORY, Trigger.DEFEAT)]
        rewards = {one.id: one.first + one.second + one.third for one in content.conflicts}
        rewards |= {one.id: one.standing for one in after_combat}
        self.leave_a_faction_to_pick = {
            piece for piece, effects in rewards.items() if any(effect.any_influence for effect in effects)
        }

    def deck(self, deck: Deck) -> list[str]:
        return [card.id for card in self.cards.values() if card.deck is deck for _ in range(card.copies)]

    def intrigue_deck(self) -> list[str]:
        return [card.id for card in self.intrigues.values() for _ in range(card.copies)]

    def _index(self, source: str, prefix: str, effects: Effects) -> tuple[Clause, ...]:
        clauses = []
        for number, effect in enumerate(effects):
            key = f"{prefix}.{number}"
            options = self._index(source, key, effect.either)
            self.clauses[key] = Clause(key, source, effect, options)
            clauses.append(self.clauses[key])
        return tuple(clauses)
