"""Heritable abilities: one a night for each holder, and passed on at death."""

from collections.abc import Iterator

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import GenesGained
from astrolabio.games.retribution.moves import NameHeir
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import GeneOrder, Player, Team
from astrolabio.games.retribution.terms import Gene


def check(scene: Scene, player: Player, gene: Gene) -> None:
    if gene not in player.genes:
        raise Refusal(Why.NOT_YOUR_POWER)
    checks.by_night(scene.board)


def order_of(team: Team, seat: int) -> GeneOrder | None:
    return next((order for order in team.gene_orders if order.seat == seat), None)


def cancel(team: Team, seat: int) -> None:
    team.gene_orders = tuple(order for order in team.gene_orders if order.seat != seat)


def place(team: Team, order: GeneOrder) -> None:
    cancel(team, order.seat)
    team.gene_orders += (order,)


def ordered(scene: Scene, gene: Gene) -> Iterator[tuple[Player, GeneOrder]]:
    for order in scene.state.team.gene_orders:
        if order.gene is gene and order.seat in scene.board.living:
            yield scene.players[order.seat], order


def name_heir(scene: Scene, player: Player, move: NameHeir) -> None:
    if not player.alien:
        raise Refusal(Why.ALIENS_ONLY)
    checks.another(scene.board, player, move.target)
    if not scene.players[move.target].alien:
        raise Refusal(Why.NOT_AN_HEIR)
    player.heir = move.target


def transfer(scene: Scene, dead: Player) -> None:
    aliens = [player.seat for player in scene.living() if player.alien]
    if dead.genes and aliens:
        seat = dead.heir if dead.heir in aliens else scene.dice.draw("heir", dead.seat).pick(aliens)
        scene.players[seat].genes += dead.genes
        scene.tell_team(GenesGained(seat, dead.genes))
    dead.genes = ()
