"""The turn's sequence: taking a seat's move, and closing the phase once nobody is waited for (R1)."""

from astrolabio.engine import Log, Prompt, Refusal
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.events import Stage
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules import ending, names, setup
from astrolabio.games.imperios.rules.diplomacy import alliances, offers
from astrolabio.games.imperios.rules.orders import editing, legality
from astrolabio.games.imperios.rules.phases.final import close_turn
from astrolabio.games.imperios.rules.phases.opening import open_turn
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import DESIGN, State


def prompt(state: State) -> Prompt:
    must: list[int] = []
    may: list[int] = []
    for seat, empire in enumerate(state.empires):
        if not empire.out:
            (may if empire.ready else must).append(seat)
    return Prompt("design" if state.turn == DESIGN else "orders", state.turn, tuple(must), tuple(may))


def apply(scene: Scene, seat: int, move: moves.AnyMove) -> None:
    state = scene.state
    if isinstance(move, moves.Founding):
        if state.turn != DESIGN:
            raise Refusal(Why.RACE_IS_SET)
        setup.choose_race(state, scene.content, seat, move, scene.log)
    elif isinstance(move, moves.Naming):
        names.rename(state, seat, move)
    elif state.turn == DESIGN:
        raise Refusal(Why.RACE_FIRST)
    else:
        _govern(scene, seat, move)
    if state.empires[seat].ready and not prompt(state).must:
        close_phase(scene)


def _govern(scene: Scene, seat: int, move: moves.AnyMove) -> None:
    state, empire = scene.state, scene.state.empires[seat]
    if isinstance(move, moves.Order):
        editing.add(state, scene.content, seat, move)
    elif isinstance(move, moves.Ready):
        if empire.ready:
            raise Refusal(Why.ALREADY_READY)
        empire.ready = True
    elif isinstance(move, moves.Resume):
        if not empire.ready:
            raise Refusal(Why.NOT_READY)
        empire.ready = False
    elif isinstance(move, moves.ListEdit):
        editing.edit(state, scene.content, seat, move)
    elif isinstance(move, moves.Diplomacy):
        _negotiate(state, scene.content, seat, move, scene.log)
    elif isinstance(move, moves.SetGrowth):
        legality.check_own(state, seat, move.planet)
        state.planets[move.planet].converts = move.converts
    elif isinstance(move, moves.DeclareAbsence):
        ending.declare_absence(state, seat, move.turns, scene.log)


def close_phase(scene: Scene) -> None:
    if scene.state.turn == DESIGN:
        setup.deal_missing_races(scene)
    else:
        close_turn(scene)
    if scene.state.outcome is None:
        open_turn(scene)


def _negotiate(state: State, content: Catalog, seat: int, move: moves.Diplomacy, log: Log) -> None:
    match move:
        case moves.OfferAlliance():
            offers.offer_alliance(state, seat, move, log)
        case moves.OfferTrade():
            offers.offer_trade(state, content, seat, move, log)
        case moves.ShowAdvances():
            offers.show_advances(state, seat, move, log)
        case moves.Accept():
            offers.accept(state, content, offers.find(state, move.sender, seat, move.number), log)
        case moves.Decline():
            offers.close(state, offers.find(state, move.sender, seat, move.number), Stage.DECLINED, log)
        case moves.Withdraw():
            offers.close(state, offers.find(state, seat, move.receiver, move.number), Stage.WITHDRAWN, log)
        case moves.SetUpkeep():
            alliances.set_upkeep(state, seat, move)
