"""What a card's effects are worth to the crew. The unit is about a piece, and the figures are rough."""

from collections.abc import Iterable

from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.content import effects
from astrolabio.games.retribution.content.cards import Choice, IncidentCard, MissionCard, PlanCard
from astrolabio.games.retribution.content.effects import Effect
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.incidents import points
from astrolabio.games.retribution.terms import Destination

_TEAM = 3
_FLAT: dict[type, float] = {
    effects.HalvePieces: -3, effects.LoseItems: -1, effects.Shelter: 4, effects.Casualty: -20,
    effects.Foretell: 2, effects.Suspects: 16, effects.Autopsy: 4,
}  # fmt: skip


def of_effects(mind: Mind, listed: Iterable[Effect]) -> float:
    return sum(_of_effect(mind, effect) * effect.chance / 100 for effect in listed)


def _of_effect(mind: Mind, effect: Effect) -> float:
    board = mind.board
    match effect:
        case effects.Hull(hull):
            return hull * (7.5 if 2 * board.hull < board.full_hull else 1.5)
        case effects.Travel(parsecs):
            return 1.5 * parsecs
        case effects.Engines(engines):
            return 6 * min(engines, ship.ENGINES - board.engines)
        case effects.Pieces(pieces):
            return _TEAM * pieces
        case effects.VoteValue(twelfths):
            return twelfths / 4
        case effects.Prize(item):
            return mind.catalog.prices[item]
        case effects.Gate(_, locked):
            return -2 if locked else 2
    return _FLAT.get(type(effect), 0)


def of_plan(mind: Mind, card: MissionCard, plan: PlanCard) -> float:
    """For a full team, of whom one sabotages."""
    chance = max(0, min(100, card.chance(plan, _TEAM - 1, 1))) / 100
    return (
        chance * of_effects(mind, plan.effects) + (1 - chance) * of_effects(mind, card.failure) - card.fee / 2
    )


def of_destination(mind: Mind, destination: Destination) -> float:
    card = mind.catalog.missions.get(destination)
    return 0 if card is None or card.by_hand else max(of_plan(mind, card, plan) for plan in card.plans)


def is_deadly(mind: Mind, destination: Destination) -> bool:
    card = mind.catalog.missions.get(destination)
    return card is not None and any(isinstance(effect, effects.Casualty) for effect in card.failure)


def at_stake(mind: Mind, card: IncidentCard) -> float:
    """How much better a success is than a failure."""
    return of_effects(mind, card.success) - of_effects(mind, card.failure)


def of_choice(mind: Mind, card: IncidentCard, choice: Choice) -> float:
    """The best choice in points is taken to decide a fifth of what is at stake."""
    hits = choice.rolls * choice.accuracy / 100 if choice.rolls else 1
    most = max(1, *(abs(one.points) for one in card.choices))
    return (
        points.worth(choice, mind.me) * hits / most * at_stake(mind, card) / 5
        + of_effects(mind, choice.effects) / _TEAM
    )
