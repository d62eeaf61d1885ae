"""What each word of the vocabulary does."""

from collections.abc import Callable

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Clause
from astrolabio.games.imperium.moves import Pile
from astrolabio.games.imperium.rules import cards, goods, influence, intrigues, troops
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.table import Ask, Phase


def carry_out(play: Play, clause: Clause) -> None:
    """Gives all that the effect gives. What needs an answer becomes a step of the turn."""
    if clause.counted:
        goods.collect(play, clause.effect, clause.source)
    for deed in clause.deeds:
        _DEEDS[deed](play, clause)


def _draw(play: Play, clause: Clause) -> None:
    if len(play.hand.deck) >= clause.effect.draw:
        cards.draw_in_turn(play, clause.effect.draw)
    else:
        # It takes a reshuffle, so what happens to the discards first may matter.
        play.ask(Ask.DRAW, clause.key)


def _influence(play: Play, clause: Clause) -> None:
    if faction := clause.effect.influence:
        influence.shift(play, play.house, faction, +1)


def _trash_self(play: Play, clause: Clause) -> None:
    if clause.source in play.house.in_play:
        cards.trash(play, clause.source, Pile.IN_PLAY)


def _passage(play: Play, clause: Clause) -> None:
    play.turn.passage = True


def _mentat(play: Play, clause: Clause) -> None:
    """In a turn, only from its space. Won in a conflict, from anywhere, and for the next round."""
    board = play.state.board
    if play.state.phase is Phase.TURNS:
        if board.mentat is not None:
            return
        play.house.agents += 1
    elif board.mentat_won:
        return
    else:
        board.mentat_won = True
    board.mentat = play.turn.seat
    play.announce(events.MentatTaken(play.turn.seat))


def _swordmaster(play: Play, clause: Clause) -> None:
    if not play.house.swordmaster:
        play.house.swordmaster = True
        play.house.agents += 1
        play.announce(events.SwordmasterHired(play.turn.seat))


def _council(play: Play, clause: Clause) -> None:
    play.house.council += clause.effect.council
    play.announce(events.Seated(play.turn.seat, clause.effect.council))


def _ring(play: Play, clause: Clause) -> None:
    if play.house.leader:
        play.queue(play.house.leader, "ring")


_DEEDS: dict[str, Callable[[Play, Clause], None]] = {
    "draw": _draw,
    "intrigues": lambda play, clause: intrigues.draw(play, clause.effect.intrigues, clause.source),
    "influence": _influence,
    "any_influence": lambda play, clause: play.ask(Ask.FACTION, clause.key, clause.effect.any_influence),
    "trash": lambda play, clause: play.ask(Ask.TRASH, clause.key, clause.effect.trash),
    "trash_self": _trash_self,
    "take": lambda play, clause: play.ask(Ask.TAKE, clause.key),
    "acquire": lambda play, clause: play.ask(Ask.ACQUIRE, clause.key),
    "retreat": lambda play, clause: play.ask(Ask.RETREAT, clause.key),
    "raid": lambda play, clause: troops.raid(play, clause.effect.raid),
    "steal": lambda play, clause: intrigues.steal(play, clause.effect.steal),
    "passage": _passage,
    "mentat": _mentat,
    "swordmaster": _swordmaster,
    "council": _council,
    "ring": _ring,
    "either": lambda play, clause: play.ask(Ask.OPTION, clause.key),
}
