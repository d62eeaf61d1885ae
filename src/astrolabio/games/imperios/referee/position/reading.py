"""From a position file to a state, filling in what a file written by hand leaves out."""

from hashlib import blake2b
from itertools import combinations
from typing import Any

import msgspec

from astrolabio.engine import Log, Refusal
from astrolabio.engine.codec import plain, typed
from astrolabio.forum.reading.names import loosely
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.referee.position import syntax
from astrolabio.games.imperios.referee.position.checks import impossibilities, repeated_names
from astrolabio.games.imperios.referee.position.layout import FORMAT, MOST_PLANETS, layout
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.referee.position.shapes import Scope, name_in
from astrolabio.games.imperios.rules.diplomacy import offers
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between, meet, same_faction
from astrolabio.games.imperios.rules.galaxy import intelligence
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import NATIVES, Attribute
from astrolabio.games.imperios.text.orders.faults import Fault, Problem, Unusable

Plain = dict[str, Any]


def read_position(text: str, content: Catalog) -> Position:
    """Raises `Unusable` with every problem that it can find."""
    data = _read_keys(syntax.parse(text), content)
    factions = _number_factions(data["empires"])
    knows = [empire.pop("knows", None) for empire in data["empires"]]
    lists_contacts = ["contacts" in empire for empire in data["empires"]]
    _fill_in(data)
    try:
        state: State = typed(plain(data), State)
    except msgspec.ValidationError as error:
        raise Unusable([Problem(Refusal(Fault.BAD_ORDER_RECORD, cause=str(error)))]) from error
    if problems := list(impossibilities(state, knows)):
        raise Unusable(problems)
    _add_knowledge(state, knows, lists_contacts)
    offers.plan_transports_again(state, content, Log())
    return Position(state, factions, tuple(seat for seat in state.living() if knows[seat] is None))


def _read_keys(table: Plain, content: Catalog) -> Plain:
    root = layout(content)
    version = root.given(table, "format")
    if isinstance(version, int) and version > FORMAT:
        raise Unusable([Problem(Refusal(Fault.LATER_FORMAT, found=version, known=FORMAT))])
    empires, planets = (_names_in(root.given(table, key)) for key in ("empires", "planets"))
    if repeated := [*repeated_names("empires", empires), *repeated_names("planets", planets)]:
        raise Unusable(repeated)
    scope = Scope(empires, planets)
    data = root.read(table, scope, ())
    if scope.problems:
        raise Unusable(scope.problems)
    # A file that gives no format was written before there was a second one.
    if data.pop("format", 1) > 1 and (
        silent := [each["name"] for each in data["empires"] if "knows" not in each]
    ):
        raise Unusable([Problem(Refusal(Fault.MISSING_KNOWS), path=("empires", name)) for name in silent])
    return data


def _names_in(tables: object) -> list[str]:
    listed = tables if isinstance(tables, list) else [tables]
    return [name_in(table) if isinstance(table, dict) else "" for table in listed[:MOST_PLANETS]]


def _number_factions(empires: list[Plain]) -> tuple[str | int, ...]:
    labels: dict[str, str | int] = {}
    for empire in empires:
        if "faction" in empire:
            key = loosely(str(empire["faction"]))
            labels.setdefault(key, empire["faction"])
            empire["faction"] = list(labels).index(key)
    return tuple(labels.values())


def _fill_in(data: Plain) -> None:
    data.setdefault("turn", 1)
    for planet in data["planets"]:
        planet["x"], planet["y"] = planet.pop("at")
        planet["name"] = planet.pop("called", planet["name"])
        if isinstance(levels := planet.get("population"), int):
            planet["population"] = {planet.get("owner", NATIVES): levels} if levels else {}
        if planet.get("population"):
            planet.setdefault("first_owner", planet.get("home_of", planet.get("owner")))
        else:
            # Nobody's claim on an empty planet survives (R17).
            planet.pop("first_owner", None)
    for empire in data["empires"]:
        empire["attributes"] = {str(attribute): 0 for attribute in Attribute} | empire.get("attributes", {})
        for key in ("contacts", "stops_paying"):
            empire[key] = sorted(set(empire.get(key, ())))
    for alliance in data.get("alliances", ()):
        alliance["between"].sort()
    dossiers = [each for empire in data["empires"] for each in empire.get("dossiers", {}).values()]
    shown = [{"advances": each} for empire in data["empires"] for each in empire.get("shown", {}).values()]
    for holder in [*data["empires"], *dossiers, *shown, *data.get("offers", ())]:
        for advance in holder.get("advances", ()):
            # Advances of one name and effect are copies of each other.
            identity = f"{loosely(advance.get('name', ''))}{advance['fields']}{advance.get('title')}"
            advance.setdefault("id", blake2b(identity.encode(), digest_size=5).hexdigest())


def _add_knowledge(state: State, knows: list[list[int] | None], lists_contacts: list[bool]) -> None:
    unheard = Log()
    for seat, empire in enumerate(state.empires):
        known = knows[seat]
        for index in range(len(state.planets)) if known is None else known:
            report = empire.reports.get(index)
            if report is None or (report.survey is None and known is not None):
                intelligence.survey(state, seat, index)
        for index in state.planets_of(seat):
            empire.reports.pop(index, None)
    acquaintances = [
        set(empire.contacts) if listed else {report.owner for report in empire.reports.values()}
        for empire, listed in zip(state.empires, lists_contacts, strict=True)
    ]
    for empire in state.empires:
        empire.contacts = []
    for one, other in combinations(range(len(state.empires)), 2):
        bound = same_faction(state, one, other) or alliance_between(state, one, other)
        if bound or other in acquaintances[one] or one in acquaintances[other]:
            meet(state, one, other, unheard)
