"""The guided first game: what a newcomer should be told as the game stands."""

from collections.abc import Iterator

from astrolabio.games.imperium import moves
from astrolabio.games.imperium.rules.troops import deployable
from astrolabio.games.imperium.screen.controls import Controls
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import Phase
from astrolabio.widgets.guide import Lesson

_HALL, _EXCHANGE = "fencing_hall", "exchange"


def lessons(controls: Controls) -> Iterator[Lesson]:
    view, house = controls.view, controls.house
    if house is None or house.resigned or controls.page.outcome:
        return
    yield Lesson("goal", f"#house-{house.seat}", {"goal": view.goal})
    if not controls.page.must_act:
        return
    if controls.choices(moves.ChooseLeader):
        yield Lesson("leader", "#leaders .touch", task=True)
    if controls.choices(moves.Resolve):
        yield Lesson("effect", ".question")
    if view.phase is Phase.COMBAT:
        yield Lesson("combat", ".actions")
    if controls.placing and not (controls.card or controls.space or controls.picked):
        yield from _before_choosing(controls, house)
    if controls.choices(moves.EndTurn) and (most := deployable(house, view.turn, controls.catalog)):
        yield Lesson("troops", ".deploy", {"most": most}, task=True)
    if view.round == 1:
        yield from _first_round_tasks(controls, house)


def _before_choosing(controls: Controls, house: House) -> Iterator[Lesson]:
    view, hand = controls.view, controls.view.hands[house.seat]
    if hand.cards:
        yield Lesson("cards", "#hand .held")
    if house.in_play or view.round > 1:
        yield Lesson("influence", ".track")
        yield Lesson("conflict", "#conflict", {"conflict": view.board.conflicts[-1]})
    if hand.intrigues:
        intrigue = controls.catalog.intrigues[hand.intrigues[0]]
        yield Lesson("intrigue", "#hand .scheme", {"card": intrigue.id, "timing": intrigue.timing})
    if view.round == 1:
        return
    if not house.in_play:
        yield Lesson("new_round", f"#own-deck, #house-{house.seat}", {"cards": len(house.cards)})
    # A pack may have left these spaces out.
    if not house.swordmaster and {_HALL, _EXCHANGE} <= controls.catalog.spaces.keys():
        yield Lesson("economy", f"#space-{_HALL}, #space-{_EXCHANGE}", {"hall": _HALL, "exchange": _EXCHANGE})
    if house.in_play or view.round > 2:
        yield Lesson("farewell", "#open-rules", last=True)


def _first_round_tasks(controls: Controls, house: House) -> Iterator[Lesson]:
    if controls.picked:
        yield Lesson("confirm", "#confirm", task=True)
    elif controls.choices(moves.Buy):
        yield Lesson("buy", ".market .lit", {"persuasion": house.persuasion}, task=True)
    elif controls.placing and not controls.placements:
        yield Lesson(
            "reveal", "#reveal", {"persuasion": controls.preview(moves.Reveal()).house.persuasion}, task=True
        )
    elif not controls.placing:
        return
    elif not (controls.card or controls.space):
        yield Lesson("second_agent" if house.in_play else "pick_card", ".held.open", task=True)
    elif not controls.ways(controls.card, controls.space):
        yield Lesson("dead_end", ":is(.held, .space)[aria-current]", task=True)
    elif not controls.space:
        yield Lesson("pick_space", ".space.lit", {"card": controls.card}, task=True)
