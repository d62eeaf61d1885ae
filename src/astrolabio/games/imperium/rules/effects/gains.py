"""What each word of the vocabulary does."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Clause
from astrolabio.games.imperium.content.vocabulary import Effect
from astrolabio.games.imperium.rules import influence, intrigues, troops
from astrolabio.games.imperium.rules.effects import cards, goods
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.terms import MOST_REPEATS, Ask, Phase, Pile


def carry_out(scene: Scene, clause: Clause) -> None:
    """Gives all that the effect gives. What needs an answer is left pending."""
    effect, house = clause.effect, scene.house
    goods.collect(scene, effect, clause.source)
    if effect.draw:
        _draw(scene, clause)
    if effect.intrigues:
        intrigues.draw(scene, effect.intrigues, clause.source)
    if effect.influence:
        influence.shift(scene, house, effect.influence, +1)
    if effect.any_influence:
        scene.ask(Ask.FACTION, clause.key, effect.any_influence)
    if effect.trash:
        scene.ask(Ask.TRASH, clause.key, effect.trash)
    if effect.trash_self and clause.source in house.in_play and scene.turn.trashed < MOST_REPEATS:
        cards.trash(scene, clause.source, Pile.IN_PLAY)
    if effect.take:
        scene.ask(Ask.TAKE, clause.key)
    if effect.acquire:
        scene.ask(Ask.ACQUIRE, clause.key)
    if effect.retreat:
        scene.ask(Ask.RETREAT, clause.key)
    if effect.raid:
        troops.raid(scene, effect.raid)
    if effect.steal:
        intrigues.steal(scene, effect.steal)
    _grant_privileges(scene, effect)
    if effect.ring and house.leader:
        scene.queue(house.leader, "ring")
    if effect.either:
        scene.ask(Ask.OPTION, clause.key)


def _draw(scene: Scene, clause: Clause) -> None:
    if len(scene.hand.deck) >= clause.effect.draw:
        cards.draw_in_turn(scene, clause.effect.draw)
    else:
        # It takes a reshuffle, so what happens to the discards first may matter.
        scene.ask(Ask.DRAW, clause.key)


def _grant_privileges(scene: Scene, effect: Effect) -> None:
    house = scene.house
    if effect.passage:
        scene.turn.passage = True
    if effect.mentat:
        _take_mentat(scene)
    if effect.swordmaster and not house.swordmaster:
        house.swordmaster = True
        house.agents += 1
        scene.log.announce(events.SwordmasterHired(house.seat))
    if effect.council:
        house.council += effect.council
        scene.log.announce(events.Seated(house.seat, effect.council))


def _take_mentat(scene: Scene) -> None:
    """In a turn, only from its space. Won in a conflict, from anywhere, and for the next round."""
    board = scene.state.board
    if scene.state.phase is Phase.TURNS:
        if board.mentat is not None:
            return
        scene.house.agents += 1
    elif board.mentat_won:
        return
    else:
        board.mentat_won = True
    board.mentat = scene.turn.seat
    scene.log.announce(events.MentatTaken(scene.turn.seat))
