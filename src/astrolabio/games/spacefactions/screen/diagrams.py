"""The rules pages' diagrams: small positions on which the real rules play a real move."""

from dataclasses import dataclass

from astrolabio.engine import Dice, Log, Onlooker
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.grid import cell_at, each
from astrolabio.games.spacefactions.moves import AnyMove, BoardSlot, Deploy, Flank, Jump
from astrolabio.games.spacefactions.options import Options
from astrolabio.games.spacefactions.rules import deployment, launching, movement, turn
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.rules.setup import setup
from astrolabio.games.spacefactions.screen.layout import Layout, Traces
from astrolabio.games.spacefactions.screen.spots import Spot
from astrolabio.games.spacefactions.secrecy.views import view
from astrolabio.games.spacefactions.state import State, Status
from astrolabio.games.spacefactions.terms import Cell


def _cells(names: str) -> tuple[Cell, ...]:
    return tuple(map(cell_at, names.split()))


@dataclass(frozen=True)
class Example:
    """A fleet reads "J10:mina K10": its ships from number 1 on, with their cards. `own` attacks."""

    corners: str
    own: str
    rival: str
    moves: tuple[AnyMove, ...] = ()
    rival_hulls: tuple[str, ...] = ("I17 J17 K17 I18 J18 K18",)


_ZIGZAG = Flank(1, _cells("H10 I10 J10 K10 L10"), _cells("H9 J11 L9"), (1, 3, 5))
_ASHORE = "C8 C12"

EXAMPLES = {
    "board": Example("", "H6 L5", "J13 M15", rival_hulls=("G17 H17 I17", "K19 L19 M19")),
    "launch": Example("F1 N5", "", ""),
    "steps": Example("F7 N13", "J10 K10", "I9"),
    "jump": Example("G8 M12", "G9 G1", "H9 J10", (Jump(1, *_cells("H9 I9")), Jump(1, *_cells("J10 K11")))),
    "flank": Example(
        "G8 M12", "G10 G1", "I9 K12", (Flank(1, _cells("H10 I10 J10 K10 K11"), _cells("I9 K12"), (2, 5)),)
    ),
    "zigzag": Example("G8 M12", "G10 G1", "H9 J11 L9", (_ZIGZAG,)),
    "escudo": Example("G8 M12", "G10 G1", "H9 J11:escudo L9", (_ZIGZAG,)),
    "mina": Example("G8 M12", "G10 G1", "H9 J11:mina L9", (_ZIGZAG,)),
    "ancla": Example("G8 M12", "G10 G1", "H9 J11:ancla L9", (_ZIGZAG,)),
    "board-small": Example(
        "G15 M19", "G15 G1", _ASHORE, (BoardSlot(1, cell_at("I17")),), ("I17 J17 K17", "K19 L19 M19")
    ),
    "board-large": Example(
        "G15 M19", "G16 K15", _ASHORE, (BoardSlot(1, cell_at("I17")), BoardSlot(2, cell_at("J17")))
    ),
}


@dataclass(frozen=True)
class Frame:
    layout: Layout
    traces: Traces
    spots: list[Spot]


def frames(catalog: Catalog, name: str) -> list[Frame]:
    """The position and, if the example has moves, what they leave."""
    example = EXAMPLES[name]
    state = _position(catalog, example)
    before = Layout.of(view(catalog, state, Onlooker.MASTER))
    if not example.moves:
        return [Frame(before, Traces(), _lit(Scene(catalog, state, 0), name))]
    log = Log()
    for move in example.moves:
        turn.apply(Scene(catalog, state).with_dice(Dice(name), log), move)
    traces = Traces.of(entry.event for entry in log.entries)
    after = Layout.of(view(catalog, state, Onlooker.MASTER))
    return [
        Frame(before, Traces(traces.arrows), []),
        Frame(after, Traces([], traces.wrecks, traces.hulks), []),
    ]


def corners(name: str) -> tuple[Cell, ...]:
    return _cells(EXAMPLES[name].corners)


def _lit(scene: Scene, name: str) -> list[Spot]:
    ship = scene.ship(1)
    if name == "launch":
        return [Spot(cell, "launch", "", "+") for cell in each(launching.launch_cells(scene, ship))]
    reached = movement.flight(scene, ship, 3 if name == "steps" else 0)
    return [
        Spot(cell, "reach", "", str(cost)) for cost in range(1, len(reached)) for cell in each(reached[cost])
    ]


def _position(catalog: Catalog, example: Example) -> State:
    state = setup(catalog, 2, Options(truce_rounds=0))
    state.round = 1
    hulls = (("I1 J1 K1 I2 J2 K2",), example.rival_hulls)
    for faction, fleet, berths in zip(state.factions, (example.own, example.rival), hulls, strict=True):
        for berth in berths:
            deployment.deploy(catalog.board, faction, Deploy(_cells(berth)))
        for ship, text in zip(faction.ships, fleet.split(), strict=False):
            cell, _, card = text.partition(":")
            ship.status, ship.cell, ship.card = Status.FLYING, cell_at(cell), card or None
    return state
