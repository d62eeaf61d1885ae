"""Salvage: each round a wreck drifts by, and the strongest crew that nobody matched takes it."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine import (
    Dice,
    Draw,
    Event,
    Game,
    Log,
    Move,
    Nothing,
    Onlooker,
    Outcome,
    Preset,
    Prompt,
    Refusal,
    Secret,
    Sight,
    Viewer,
    ranks_by,
)

CREWS = WRECKS = (1, 2, 3, 4, 5, 6)


class Send(Move, frozen=True):
    crew: int


class Arrived(Event, frozen=True):
    seat: int
    crew: int


class Salvaged(Event, frozen=True):
    seat: int
    worth: int


class Why(StrEnum):
    NO_SUCH_CREW = auto()


class Captain(Struct, frozen=True):
    seat: int
    loot: int = 0
    crews: tuple[int, ...] = CREWS
    sent: int | None = None


class State(Struct):
    captains: list[Captain]
    # Only the first is face up.
    wrecks: list[int]


class View(Struct, frozen=True):
    wreck: int | None
    captains: tuple[Captain, ...]


def reorder_wrecks(state: State, seat: int, draw: Draw) -> bool:
    state.wrecks[1:] = draw.shuffled(sorted(state.wrecks[1:]))
    return len(state.wrecks) > 2


def change_crews(state: State, seat: int, draw: Draw) -> bool:
    rivals = [captain for captain in state.captains if captain.sent and captain.seat != seat]
    for rival in rivals:
        state.captains[rival.seat] = replace(rival, sent=draw.pick(rival.crews))
    return bool(rivals)


class Salvage(Game[State, Send, View, Nothing, Nothing]):
    id, name = "salvage", "Salvage"
    min_players, max_players = 2, 5
    state_type, view_type, move_type, event_type, refusals = State, View, Send, Arrived | Salvaged, Why
    presets = (Preset("usual", players=3),)
    secrets = (Secret("wrecks", reorder_wrecks, (Arrived,)), Secret("crews", change_crews, (Arrived,)))
    screen = "salvage.screen:SalvageScreen"

    def setup(self, seats: int, options: Nothing, dice: Dice, log: Log) -> State:
        return State([Captain(seat) for seat in range(seats)], dice.draw("wrecks").shuffled(WRECKS))

    def prompt(self, state: State) -> Prompt:
        waiting = tuple(captain.seat for captain in state.captains if captain.sent is None)
        return Prompt("round", len(WRECKS) - len(state.wrecks) + 1, must=waiting)

    def choices(self, state: State, seat: int) -> list[Send]:
        return [Send(crew) for crew in state.captains[seat].crews]

    def apply(self, state: State, seat: int, move: Send, dice: Dice, log: Log) -> None:
        captain = state.captains[seat]
        if move.crew not in captain.crews:
            raise Refusal(Why.NO_SUCH_CREW, left=captain.crews)
        state.captains[seat] = replace(captain, sent=move.crew)
        if not self.prompt(state).must:
            self.expire(state, dice, log)

    def expire(self, state: State, dice: Dice, log: Log) -> None:
        """Closes the round. Whoever has not chosen sends their weakest crew."""
        crews = [captain.sent or captain.crews[0] for captain in state.captains]
        for seat, (captain, crew) in enumerate(zip(state.captains, crews, strict=True)):
            state.captains[seat] = Captain(seat, captain.loot, tuple(c for c in captain.crews if c != crew))
            log.announce(Arrived(seat, crew))
        worth = state.wrecks.pop(0)
        if unmatched := [crew for crew in crews if crews.count(crew) == 1]:
            taker = state.captains[crews.index(max(unmatched))]
            state.captains[taker.seat] = replace(taker, loot=taker.loot + worth)
            log.announce(Salvaged(taker.seat, worth))

    def view(self, state: State, viewer: Viewer) -> View:
        captains = [
            c if viewer in (c.seat, Onlooker.MASTER) else replace(c, sent=None) for c in state.captains
        ]
        return View(state.wrecks[0] if state.wrecks else None, tuple(captains))

    def redeal(self, state: State, seat: int, dice: Dice) -> State:
        dealt = State(list(state.captains), list(state.wrecks))
        for secret in self.secrets:
            secret.alter(dealt, seat, dice.draw(secret.name))
        return dealt

    def outcome(self, state: State) -> Outcome | None:
        ranks = ranks_by([captain.loot for captain in state.captains])
        richest = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
        return None if state.wrecks else Outcome(richest, "loot", ranks)

    def heuristic(self, sight: Sight[State, Send, View]) -> Send:
        """A crew about as strong as the wreck is rich."""
        aim = (sight.view.wreck or 0) + sight.luck.between(-1, 1)
        return min(sight.choices, key=lambda move: abs(move.crew - aim))
