"""The guided first game: a night and a day by doing them, and then the workbench."""

from collections.abc import Iterator
from dataclasses import replace

from astrolabio.games.retribution.moves import DamageHull, SabotageEngine, Shoot, Target, Vote
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.screen.controls import Controls, GamePage
from astrolabio.games.retribution.terms import Cause, Room, Side
from astrolabio.widgets.guide import Lesson

_THREAD = Lesson("thread", "#composer-thread")
_OPEN_ORDERS = Lesson("open_orders", "#tab-orders", task=True)


def lessons(page: GamePage, controls: Controls | None, tab: str) -> Iterator[Lesson]:
    board, me = page.view.board, page.view.me
    if me and me.seat not in board.living:
        yield Lesson("dead", "#badge", last=True)
    if controls is None:
        return
    guide = _Guide(controls, tab)
    yield from guide.introductions()
    yield from guide.by_night() if board.night else guide.by_day()


class _Guide:
    def __init__(self, controls: Controls, tab: str) -> None:
        self.page, self.board, self.me, self.tab = controls.page, controls.board, controls.me, tab

    def introductions(self) -> Iterator[Lesson]:
        board, me, team = self.board, self.me, self.page.view.team
        if team and me.alien:
            yield Lesson("alien", "#badge", {"friends": [seat for seat in team.members if seat != me.seat]})
        else:
            side = "crew" if me.side is Side.CREW else "traitor"
            yield Lesson(side, "#badge", {"seats": board.seats, "aliens": len(board.genes)})
        yield Lesson("ship", ".gauges", {"left": board.distance - board.parsecs})
        opening = Lesson("open_role", "#tab-role", {"role": me.role}, task=True)
        yield from self._under("role", opening, Lesson("card", "#role-card", {"vote": me.vote}))

    def by_night(self) -> Iterator[Lesson]:
        board, me = self.board, self.me
        if board.verdicts and self._has_read(_THREAD):
            items = "items" if me.side is Side.CREW else "items_xeno"
            opening = Lesson("open_items", "#tab-items", {"pieces": me.pieces}, task=True)
            yield from self._under("items", opening, Lesson(items, "#workbench"))
            yield Lesson("farewell", "#tab-crew, #tab-notebook", last=True)
        if me.orders.room is None:
            yield Lesson("room", "#room-stores", {"places": rooms.CAPACITY[Room.STORES]}, task=True)
        if self._can(Target) and not me.next_cost:
            yield from self._order(Lesson("power", f"#order-{me.power}", {"role": me.role}, task=True))
        if me.alien:
            yield from self._order(Lesson("kill", "#order-kill"))
        if self._can(DamageHull, SabotageEngine, Shoot):
            yield from self._order(Lesson("gene", "#order-gene", task=True))
        if self.page.must_act:
            yield Lesson("sleep", "#ready", task=True)

    def by_day(self) -> Iterator[Lesson]:
        board, me = self.board, self.me
        yield replace(_THREAD, spot="#talk > .tabs") if "channel" in self.page.picks else _THREAD
        if board.day == 1 and (
            victims := [death.seat for death in board.deaths if death.cause is Cause.MURDER]
        ):
            yield Lesson("reckoning", "#bulletin", {"dead": victims[0]})
        for duty in self._duties():
            yield from self._under("today", Lesson("open_today", "#tab-today", task=True), duty)
        if self.page.bots and all(said.speaker != me.seat for said in board.statements):
            yield from self._order(Lesson("claim", "#claim", task=True))
        if self._can(Vote):
            yield from self._order(Lesson("vote", "#ballot", task=True))
        if self.page.must_act:
            yield Lesson("dusk", "#ready", task=True)

    def _duties(self) -> Iterator[Lesson]:
        if self.me.room is Room.BRIDGE:
            yield Lesson("bridge", "#bridge")
        if rooms.is_away(self.board, self.me):
            yield Lesson("mission", "#mission")
        elif self.board.incident:
            yield Lesson("incident", "#incident", {"kind": self.board.incident.kind})

    def _under(self, tab: str, opening: Lesson, lesson: Lesson) -> Iterator[Lesson]:
        """A lesson about something in a tab waits for the player to open it."""
        if self.tab == tab:
            yield lesson
        elif not self._has_read(lesson):
            yield opening

    def _order(self, lesson: Lesson) -> Iterator[Lesson]:
        return self._under("orders", _OPEN_ORDERS, lesson)

    def _can(self, *kinds: type) -> bool:
        return any(isinstance(move, kinds) for move in self.page.choices)

    def _has_read(self, lesson: Lesson) -> bool:
        return lesson.note in self.page.notes
