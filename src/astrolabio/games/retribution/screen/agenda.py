"""Everything that a living seat can send in this phase, and what it has not sent yet."""

from functools import cached_property

from astrolabio.games.retribution.content.effects import Prize
from astrolabio.games.retribution.moves import Hunt, Request
from astrolabio.games.retribution.rules import voting
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.by_hand.answers import can_answer
from astrolabio.games.retribution.screen import day_orders, night_orders, powers
from astrolabio.games.retribution.screen.controls import Control, Controls


class Agenda:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        by_night = controls.board.night
        self.owes_vote = not by_night and controls.me.seat in voting.yet_to_vote(controls.board)
        self.night = night_orders.night_controls(controls) if by_night else []
        self.incident = day_orders.incident_controls(controls)
        self.mission = day_orders.mission_controls(controls)
        self.bridge = [] if by_night else day_orders.bridge_controls(controls)
        self.powers = powers.power_controls(controls)
        self.standing = powers.standing_orders(controls)
        self.can_answer = can_answer(controls.catalog, controls.board, controls.me)

    @cached_property
    def unsent(self) -> dict[str, list[str]]:
        """By tab, a few words for each thing."""
        me, incident = self.controls.me, self.controls.board.incident
        can_bid = (
            incident is not None
            and bool(incident.lots and me.pieces)
            and not is_away(self.controls.board, me)
        )
        keys = {
            "orders": ["vote"] * self.owes_vote
            + _pending(*self.night)
            + self._named_roles()
            + _pending(*self.powers, *self.standing),
            "today": ["bids"] * (can_bid and not me.orders.bids)
            + ["answer"] * (self.can_answer and not me.orders.answer)
            + _pending(*self.incident, *self.mission, *self.bridge),
        }
        return {tab: [self.controls.say(f"screen.order.{key}.short") for key in keys[tab]] for tab in keys}

    def _named_roles(self) -> list[str]:
        me, team = self.controls.me, self.controls.view.team
        if not self.controls.board.night:
            return []
        can_hunt = me.hunter and not me.orders.hunt and not self.hunt_why_not
        can_list = me.alien and team is not None and team.list_unlocked and not team.role_list
        return ["hunt"] * can_hunt + ["role_list"] * can_list

    @property
    def may_win_an_item(self) -> bool:
        mission = self.controls.board.mission
        plans = self.controls.catalog.missions[mission].plans if mission else ()
        return any(isinstance(effect, Prize) for plan in plans for effect in plan.effects)

    @property
    def request_why_not(self) -> str | None:
        return self.controls.why_not(Request("?"))

    @property
    def hunt_why_not(self) -> str | None:
        controls = self.controls
        return controls.why_not(Hunt(controls.foes[0], controls.board.roles[0])) if controls.foes else None


def _pending(*controls: Control) -> list[str]:
    return [control.id for control in controls if control.pending]
