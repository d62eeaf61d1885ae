"""From a state to a position file that reads back as the same state."""

from collections import Counter
from typing import Any

import msgspec

from astrolabio.forum.text import fold
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import Order
from astrolabio.games.imperios.referee.position import syntax
from astrolabio.games.imperios.referee.position.layout import FORMAT, ORDER, layout
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.referee.position.shapes import Scope
from astrolabio.games.imperios.state import State

# How much of a name fits beside a cell.
_BEFORE_A_CELL = 20


def write_position(position: Position, content: Catalog) -> str:
    state = position.state
    data: dict[str, Any] = {"format": FORMAT, **msgspec.to_builtins(state)}
    data = {key: value for key, value in data.items() if value != []}
    for written, planet, label in zip(data["planets"], state.planets, planet_labels(state), strict=True):
        if label != planet.name:
            written["name"], written["called"] = label, planet.name
        written["at"] = [written.pop("x"), written.pop("y")]
        if planet.population.keys() == {planet.owner}:
            written["population"] = planet.levels
        if planet.first_owner == (planet.owner if planet.home_of is None else planet.home_of):
            written.pop("first_owner", None)
    for written, empire in zip(data["empires"], state.empires, strict=True):
        # Nobody is ready when orders open. The flag is only left over where the game has ended.
        written.pop("ready", None)
        written.pop("removed", None)
        # It follows from the open offers, and is worked out again when the file is read.
        written.pop("held_back", None)
        written["money"], written["contacts"] = empire.money, empire.contacts
        written["knows"] = sorted(index for index, report in empire.reports.items() if report.survey)
        if empire.faction is not None:
            written["faction"] = (
                position.factions[empire.faction] if position.factions else empire.faction + 1
            )
    return syntax.dump(layout(content).write(data, _scope(state)))


def named_order(order: Order, state: State) -> dict[str, Any]:
    """The order as `last_orders` holds it."""
    return ORDER.write(msgspec.to_builtins(order), _scope(state))


def species_names(state: State) -> dict[int, str]:
    return _scope(state).names["species"]


def planet_labels(state: State) -> list[str]:
    """Empires may give two planets one name, unawares. A file tells those apart by their cells."""
    uses = Counter(fold(planet.name) for planet in state.planets)
    return [
        p.name if uses[fold(p.name)] == 1 else f"{p.name[:_BEFORE_A_CELL]} ({p.x},{p.y})"
        for p in state.planets
    ]


def _scope(state: State) -> Scope:
    return Scope([empire.name for empire in state.empires], planet_labels(state))
