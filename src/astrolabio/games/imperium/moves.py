"""What a seat can do."""

from astrolabio.engine import Move
from astrolabio.games.imperium.terms import Ask, Faction, Pile, Unless


class ChooseLeader(Move, frozen=True):
    leader: str


class Defend(Move, frozen=True):
    """Whether to put a troop into a conflict over a place that one controls."""

    troop: bool


class SendAgent(Move, frozen=True):
    card: str
    space: str
    # Which of the space's deals, where it has several.
    deal: int = 0


class Reveal(Move, frozen=True):
    pass


class Buy(Move, frozen=True):
    card: str


class PlayIntrigue(Move, frozen=True):
    card: str


class Resolve(Move, frozen=True):
    """Answers a pending effect of `view.turn.steps`, with the fields that its question needs.

    `effect` and `ask` name the one that it answers. Only without them does `step`, its place in that list,
    count: places shift as effects are resolved.
    """

    step: int | None = None
    option: int | None = None
    card: str | None = None
    pile: Pile | None = None
    faction: Faction | None = None
    troops: int | None = None
    heir: int | None = None
    effect: str = ""
    ask: Ask | None = None


class EndTurn(Move, frozen=True):
    """Sends troops to the conflict, and gives up what is optional. In combat, it passes."""

    troops: int = 0


class PassCombat(Move, frozen=True):
    """Says in secret, beforehand, that the seat need not be asked in this round's combat."""

    aside = True
    on: bool
    unless: Unless | None = None


class PreferFaction(Move, frozen=True):
    """Says in secret, beforehand, where any influence of one's choice from this round's combat goes."""

    aside = True
    faction: Faction | None = None


class TakeBack(Move, frozen=True):
    aside = True


TurnMove = ChooseLeader | Defend | SendAgent | Reveal | Buy | PlayIntrigue | Resolve | EndTurn
AnyMove = TurnMove | PassCombat | PreferFaction | TakeBack
