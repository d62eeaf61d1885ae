"""Heritable abilities: one a night for each holder, and passed on at death."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events.deeds import GenesGained
from astrolabio.games.retribution.moves import NameHeir
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import GeneOrder, Team
from astrolabio.games.retribution.terms import Gene


def check(scene: Scene, sheet: Sheet, gene: Gene) -> None:
    if gene not in sheet.genes:
        raise Refusal(Why.NOT_YOUR_POWER)
    checks.by_night(scene.board)


def order_of(team: Team, seat: int) -> GeneOrder | None:
    return next((order for order in team.gene_orders if order.seat == seat), None)


def cancel(team: Team, seat: int) -> None:
    team.gene_orders = tuple(order for order in team.gene_orders if order.seat != seat)


def place(team: Team, order: GeneOrder) -> None:
    cancel(team, order.seat)
    team.gene_orders += (order,)


def ordered(scene: Scene, gene: Gene) -> tuple[Sheet, GeneOrder] | None:
    for order in scene.state.team.gene_orders:
        if order.gene is gene and order.seat in scene.board.living:
            return scene.sheets[order.seat], order
    return None


def name_heir(scene: Scene, sheet: Sheet, move: NameHeir) -> None:
    if not sheet.alien:
        raise Refusal(Why.ALIENS_ONLY)
    checks.another(scene.board, sheet, move.target)
    if not scene.sheets[move.target].alien:
        raise Refusal(Why.NOT_AN_HEIR)
    sheet.heir = move.target


def transfer(scene: Scene, dead: Sheet) -> None:
    aliens = [sheet.seat for sheet in scene.living() if sheet.alien]
    if dead.genes and aliens:
        seat = dead.heir if dead.heir in aliens else scene.dice.draw("heir", dead.seat).pick(aliens)
        scene.sheets[seat].genes += dead.genes
        scene.tell_team(GenesGained(seat, dead.genes))
    dead.genes = ()
