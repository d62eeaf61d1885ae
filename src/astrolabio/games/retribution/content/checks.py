"""What makes well-formed content unplayable."""

from collections.abc import Iterator, Sequence

from astrolabio.engine import LANGUAGES, Cause, Text
from astrolabio.engine.content import Flaw
from astrolabio.games.retribution.content.cards import Choice, IncidentCard, MissionCard, PlanCard
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.effects import Effect, Gate
from astrolabio.games.retribution.content.trials import Veto
from astrolabio.games.retribution.content.types import Content, Role, Voyage
from astrolabio.games.retribution.terms import DEEP_SPACE, FULL_TABLE, SMALLEST_TABLE, Power, Room

# Each Captain starts with one of the three access cards, and the smallest table needs room for its Aliens.
_MOST_HOLDERS = {Power.CAPTAIN: 3, Power.TRAITOR: 2}
_NEVER_PAID = (
    None, Power.CAPTAIN, Power.SOLDIER, Power.TINKERER, Power.MEDIC, Power.MECHANIC, Power.EARLY_BIRD,
)  # fmt: skip


def flaws(content: Content) -> Iterator[Flaw]:
    catalog = Catalog(content)
    yield from _roles(catalog)
    yield from _voyage(content.voyage)
    for incident in content.incidents:
        yield from _incident(incident, f"incidents.{incident.id}")
    if catalog.bomb is None:
        yield "incidents", Cause("no_bomb")
    for number, mission in enumerate(content.missions):
        yield from _mission(mission, f"missions.{mission.id}")
        if any(_alike(mission.name, earlier.name) for earlier in content.missions[:number]):
            yield f"missions.{mission.id}.name", Cause("mission_twice")


def _roles(catalog: Catalog) -> Iterator[Flaw]:
    roles = catalog.content.roles
    for number, role in enumerate(roles):
        yield from _name(role, role.id)
        if any(_alike(role.name, earlier.name) for earlier in roles[:number]):
            yield f"{role.id}.name", Cause("role_twice")
        if role.power in _NEVER_PAID and (role.cost or role.free_uses):
            yield f"{role.id}.{'cost' if role.cost else 'free_uses'}", Cause("never_paid")
    for power, most in _MOST_HOLDERS.items():
        if sum(role.copies for role in roles if role.power is power) > most:
            yield "roles", Cause(f"too_many.{power}", most=most)
    if not any(map(catalog.can_deal, range(SMALLEST_TABLE, FULL_TABLE + 1))):
        yield "roles", Cause("cannot_deal", least=SMALLEST_TABLE, most=FULL_TABLE)


def _voyage(voyage: Voyage) -> Iterator[Flaw]:
    if all(size.from_players > SMALLEST_TABLE for size in voyage.sizes):
        yield "voyage.sizes", Cause("no_smallest_size", players=SMALLEST_TABLE)
    for row, size in enumerate(voyage.sizes):
        if size.aliens and 2 * size.aliens >= size.from_players:
            yield f"voyage.sizes.{row}.aliens", Cause("too_many.aliens", players=size.from_players)


def _incident(card: IncidentCard, place: str) -> Iterator[Flaw]:
    yield from _name(card, place)
    yield from _rows(card.choices, f"{place}.choices")
    yield from _effects(card.success, f"{place}.success")
    yield from _effects(card.failure, f"{place}.failure")
    for row, choice in enumerate(card.choices):
        if choice.rests and choice.secret:
            yield f"{place}.choices.{row}.rests", Cause("secret_rest")
    if card.put_to_vote and not any(choice.points > 0 for choice in card.choices if not choice.secret):
        yield f"{place}.put_to_vote", Cause("no_vote_for")
    if isinstance(card.trial, Veto) and not card.choices:
        yield f"{place}.choices", Cause("nothing_to_veto")


def _mission(card: MissionCard, place: str) -> Iterator[Flaw]:
    yield from _name(card, place)
    yield from _rows(card.plans, f"{place}.plans")
    yield from _effects(card.failure, f"{place}.failure")
    if card.id == DEEP_SPACE:
        yield place, Cause("deep_space")
    if not card.plans and not card.by_hand:
        yield f"{place}.plans", Cause("no_plans")


def _name(card: Role | IncidentCard | MissionCard | Choice | PlanCard, place: str) -> Iterator[Flaw]:
    if not card.name.in_("es").strip():
        yield f"{place}.name", Cause("no_name")


def _alike(one: Text, other: Text) -> bool:
    return any(one.in_(code).casefold().split() == other.in_(code).casefold().split() for code in LANGUAGES)


def _rows(rows: Sequence[Choice | PlanCard], place: str) -> Iterator[Flaw]:
    """A player who types a choice or a plan must be able to tell it from the others."""
    for number, row in enumerate(rows):
        yield from _name(row, f"{place}.{number}")
        yield from _effects(row.effects, f"{place}.{number}.effects")
        if any(earlier.id == row.id or _alike(earlier.name, row.name) for earlier in rows[:number]):
            yield f"{place}.{number}.name", Cause("row_twice")


def _effects(effects: Sequence[Effect], place: str) -> Iterator[Flaw]:
    for row, effect in enumerate(effects):
        if isinstance(effect, Gate) and effect.room is Room.LOUNGE:
            yield f"{place}.{row}.room", Cause("lounge_stays_open")
