"""Everything that a living seat can send in this phase, and what it has not sent yet."""

from functools import cached_property

from astrolabio.games.retribution.moves import Hunt, Reorder, Vote
from astrolabio.games.retribution.rules import voting
from astrolabio.games.retribution.rules.roles import personnel_chief, traitor
from astrolabio.games.retribution.rules.rooms import is_away
from astrolabio.games.retribution.screen import day_orders, locker, night_orders, powers
from astrolabio.games.retribution.screen.controls import Control, Desk


class Agenda:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        by_night = desk.board.night
        self.night = night_orders.controls(desk) if by_night else []
        self.incident = day_orders.incident_controls(desk)
        self.mission = day_orders.mission_controls(desk)
        self.bridge = [] if by_night else day_orders.bridge_controls(desk)
        self.powers = powers.power_controls(desk)
        self.standing = powers.standing_orders(desk)

    @cached_property
    def owes_vote(self) -> bool:
        board = self.desk.board
        return not board.night and self.desk.me.seat in voting.yet_to_vote(board)

    @cached_property
    def unsent(self) -> dict[str, list[str]]:
        """By tab, a few words for each thing."""
        me, incident = self.desk.me, self.desk.board.incident
        can_bid = (
            incident is not None and bool(incident.lots and me.pieces) and not is_away(self.desk.board, me)
        )
        keys = {
            "orders": ["vote"] * self.owes_vote + _pending(*self.night, *self.standing),
            "today": ["bids"] * (can_bid and not me.orders.bids)
            + _pending(*self.incident, *self.mission, *self.bridge),
        }
        return {tab: [self.desk.say(f"screen.order.{key}.short") for key in keys[tab]] for tab in keys}

    @property
    def vote_why_not(self) -> str | None:
        return self.desk.why_not(Vote(self.desk.me.seat))

    @property
    def hunt_why_not(self) -> str | None:
        desk = self.desk
        return desk.why_not(Hunt(desk.foes[0], desk.board.roles[0])) if desk.foes else None

    @property
    def hunt_cost(self) -> str:
        return self.desk.cost(traitor.CARD.price)

    @property
    def reorder_why_not(self) -> str | None:
        return self.desk.why_not(Reorder(self.desk.view.personnel, now=True))

    @property
    def reorder_price(self) -> int:
        return personnel_chief.CARD.price

    @property
    def held(self) -> list[locker.Held]:
        return locker.held(self.desk)

    @property
    def recipes(self) -> list[locker.Recipe]:
        return locker.recipes(self.desk)

    @property
    def within_reach(self) -> list[int]:
        return locker.within_reach(self.desk)


def _pending(*controls: Control) -> list[str]:
    return [control.id for control in controls if control.pending]
