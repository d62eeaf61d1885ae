"""The guided first game: what a newcomer should be told as the table stands."""

from collections.abc import Iterator

from astrolabio.games.imperium import moves
from astrolabio.games.imperium.rules.troops import deployable
from astrolabio.games.imperium.screen.situation import Situation
from astrolabio.games.imperium.table import House, Phase
from astrolabio.widgets.guide import Lesson

_HALL, _EXCHANGE = "fencing_hall", "exchange"


def lessons(now: Situation) -> Iterator[Lesson]:
    view, house = now.view, now.house
    if house is None or house.resigned or now.page.outcome:
        return
    yield Lesson("goal", f"#house-{house.seat}", {"goal": view.goal})
    if not now.page.must_act:
        return
    if now.choices(moves.ChooseLeader):
        yield Lesson("leader", "#leaders .touch", task=True)
    if now.choices(moves.Resolve):
        yield Lesson("effect", ".question")
    if view.phase is Phase.COMBAT:
        yield Lesson("combat", ".actions")
    if now.placing and not (now.card or now.space):
        yield from _before_choosing(now, house)
    if now.choices(moves.EndTurn) and (most := deployable(house, view.turn, now.catalog)):
        yield Lesson("troops", ".deploy", {"most": most}, task=True)
    if view.round == 1:
        yield from _first_round_tasks(now, house)


def _before_choosing(now: Situation, house: House) -> Iterator[Lesson]:
    view, hand = now.view, now.view.hands[house.seat]
    if hand.cards:
        yield Lesson("cards", "#hand .held")
    if house.in_play or view.round > 1:
        yield Lesson("influence", ".track")
        yield Lesson("conflict", "#conflict", {"conflict": view.board.conflicts[-1]})
    if hand.intrigues:
        intrigue = now.catalog.intrigues[hand.intrigues[0]]
        yield Lesson("intrigue", "#hand .scheme", {"card": intrigue.id, "timing": intrigue.timing})
    if view.round == 1:
        return
    if not house.in_play:
        yield Lesson("new_round", "#own-deck", {"cards": len(house.cards)})
    # A pack may have left these spaces out.
    if not house.swordmaster and {_HALL, _EXCHANGE} <= now.catalog.spaces.keys():
        yield Lesson("economy", f"#space-{_HALL}, #space-{_EXCHANGE}", {"hall": _HALL, "exchange": _EXCHANGE})
    if house.in_play or view.round > 2:
        yield Lesson("farewell", "#open-rules", last=True)


def _first_round_tasks(now: Situation, house: House) -> Iterator[Lesson]:
    if now.choices(moves.Buy):
        yield Lesson("buy", ".market .buy", {"persuasion": house.persuasion}, task=True)
    elif now.placing and not now.placements:
        yield Lesson("reveal", "#reveal", {"persuasion": now.if_revealed()[0]}, task=True)
    elif not now.placing:
        return
    elif not (now.card or now.space):
        yield Lesson("second_agent" if house.in_play else "pick_card", ".held.open", task=True)
    elif not now.ways(now.card, now.space):
        yield Lesson("dead_end", ":is(.held, .space)[aria-current]", task=True)
    elif not now.space:
        yield Lesson("pick_space", ".space.lit", {"card": now.card}, task=True)
