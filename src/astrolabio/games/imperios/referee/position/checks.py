"""What no galaxy can hold, although each value would do by itself."""

from collections import Counter
from collections.abc import Iterator, Sequence

from astrolabio.engine import Refusal
from astrolabio.forum.text import fold
from astrolabio.games.imperios.rules.diplomacy import offers
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Offer
from astrolabio.games.imperios.text.orders.faults import Fault, Problem


def _impossible(why: str, *path: str, **facts: object) -> Problem:
    """Worded by the phrase `refusal.impossible.<why>`."""
    return Problem(Refusal(f"{Fault.IMPOSSIBLE}.{why}", **facts), path=path)


def repeated_names(section: str, names: Sequence[str]) -> Iterator[Problem]:
    seen = set()
    for name in filter(None, names):
        if fold(name) in seen:
            yield _impossible("same_name", section, name)
        seen.add(fold(name))


def impossibilities(state: State, knows: Sequence[Sequence[int] | None]) -> Iterator[Problem]:
    yield from _in_planets(state)
    for seat in range(len(state.empires)):
        yield from _in_empire(state, seat, knows[seat])
    pairs = Counter(alliance.between for alliance in state.alliances)
    for place, alliance in enumerate(state.alliances, 1):
        if not _two_living(state, *alliance.between):
            yield _impossible("two_empires", "alliances", str(place), "between")
        elif pairs[alliance.between] > 1:
            yield _impossible("two_alliances", "alliances", str(place), "between")
    for place, offer in enumerate(state.offers, 1):
        if why := _wrong_with(offer, state):
            yield _impossible(why, "offers", str(place))
    if state.outcome is None and not state.living():
        yield _impossible("nobody_left", "empires")
    if state.outcome is None and state.turn_limit is not None and state.turn > state.turn_limit:
        yield _impossible("past_limit", "turn_limit", turn=state.turn)


def _in_planets(state: State) -> Iterator[Problem]:
    cells: dict[tuple[int, int], str] = {}
    homes: dict[int, str] = {}
    for planet in state.planets:
        where = ("planets", planet.name)
        if (other := cells.setdefault((planet.x, planet.y), planet.name)) != planet.name:
            yield _impossible("same_cell", *where, "at", other=other)
        if (
            planet.home_of is not None
            and (other := homes.setdefault(planet.home_of, planet.name)) != planet.name
        ):
            yield _impossible("two_homes", *where, "home_of", other=other)
        if planet.levels > planet.size:
            yield _impossible("crowded", *where, "population", levels=planet.levels, size=planet.size)
        if planet.owner is not None and not planet.population:
            yield _impossible("deserted", *where, "population")
        if planet.owner is not None and state.empires[planet.owner].out:
            yield _impossible("owner_out", *where, "owner")


def _in_empire(state: State, seat: int, knows: Sequence[int] | None) -> Iterator[Problem]:
    empire = state.empires[seat]
    where = ("empires", empire.name)
    for key in ("contacts", "stops_paying", "truces"):
        if seat in getattr(empire, key):
            yield _impossible("itself", *where, key)
    if len({advance.id for advance in empire.advances}) < len(empire.advances):
        yield _impossible("same_advance", *where, "advances")
    for index, report in empire.reports.items():
        if knows is not None and report.survey is not None and index not in knows:
            yield _impossible("surveyed", *where, "knows", planet=state.planets[index].name)


def _two_living(state: State, one: int, other: int) -> bool:
    return one != other and not state.empires[one].out and not state.empires[other].out


def _wrong_with(offer: Offer, state: State) -> str | None:
    if state.outcome is not None:
        return None
    if not _two_living(state, offer.sender, offer.receiver):
        return "two_empires"
    sender = state.empires[offer.sender]
    alike = [each for each in state.offers if (each.sender, each.receiver) == (offer.sender, offer.receiver)]
    numbered = offer.number <= offers.count_made(sender, offer.receiver)
    if not numbered or sum(each.number == offer.number for each in alike) > 1:
        return "offer_number"
    named = {advance.id for advance in offer.advances}
    sides = (offer.gives, offer.asks)
    if any(
        not set(goods.advances) <= named or bool(goods.population) == (goods.landing is None)
        for goods in sides
    ):
        return "offer_terms"
    promised = sum(each.gives.money for each in state.offers if each.sender == offer.sender)
    if promised > sender.money or any(state.planets[i].owner != offer.sender for i in offer.gives.planets):
        return "offer_uncovered"
    return None
