"""From a line's tokens to what it orders; and whether a line that cannot be read was meant as an order."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from astrolabio.engine import Refusal
from astrolabio.forum.pasted import Line
from astrolabio.games.imperios.moves import SetOrders
from astrolabio.games.imperios.orders import Order
from astrolabio.games.imperios.referee.faults import Fault
from astrolabio.games.imperios.referee.names import Gazetteer
from astrolabio.games.imperios.referee.orders import actions, dealings, household
from astrolabio.games.imperios.referee.orders.clause import IDLE, Clause
from astrolabio.games.imperios.referee.orders.dice import is_labelled
from astrolabio.games.imperios.referee.orders.lexicon import ACTIONS, Word, spellings
from astrolabio.games.imperios.referee.orders.statements import Intent, Statement
from astrolabio.games.imperios.referee.orders.tokens import Token
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.terms import Attribute, Mission, Pact

_GRAMMARS: dict[Word, Callable[[Clause, Token], Intent]] = {
    **actions.GRAMMARS,
    **dealings.GRAMMARS,
    **household.GRAMMARS,
}
VERBS = (*(verb for verb in _GRAMMARS if verb is not Word.SEND), Word.ATTACK)
# A line that starts with one of these is an order. The other verbs also open plain sentences.
_TELLING_VERBS = (*ACTIONS, Word.ATTACK, Word.ALLIANCE, Word.ABSENT, Word.RENAME, Word.GROWTH, Word.RESIGN)
_PLACES = (Word.AT, Word.FROM)


def statements_in(line: Line, tokens: Sequence[Token], names: Gazetteer, seat: int) -> list[Statement]:
    """Raises `Refusal` unless every word of the line is understood."""
    clause = Clause(line.text, tokens, names, seat)
    # The 2 of "Acción 2: …" or of "2 Comercio en…".
    opening = [token for token in clause.tokens if not token.means(*IDLE)][:2]
    if len(opening) == 2 and opening[0].means(Word.NUMBER) and opening[1].means(*VERBS):
        clause.drop(opening[0] if opening[0].text.isdigit() else None)
    times = actions.repetitions(clause)
    intent = _intent(clause)
    dice = actions.own_dice(clause) if isinstance(intent, Order) else None
    clause.finish()
    if times > 1 and (dice is not None or not isinstance(intent, Order)):
        raise Refusal(Fault.DICE_TWICE if dice else Fault.SAID_TWICE)
    if not isinstance(intent, SetOrders):
        return [Statement(line, seat, intent, dice)] * times
    if not intent.orders:
        raise Refusal(Fault.NOTHING_TO_REPEAT)
    return [Statement(line, seat, order) for order in intent.orders]


def _intent(clause: Clause) -> Intent:
    if clause.names.state.turn == DESIGN and _is_about_a_race(clause.tokens, clause.names):
        clause.take_all(Word.RACE)
        return household.race(clause)
    verbs = clause.left(*VERBS) or clause.left(Word.SEND)
    # In "trade alliance" the first word is the alliance's type.
    if len(verbs) > 1 and verbs[0].means(*Pact) and verbs[1].means(Word.ALLIANCE):
        del verbs[0]
    verb = next(iter(verbs), None)
    clause.drop(verb)
    if verb is None:
        strange = [token.text.split()[0] for token in clause.left(Word.UNKNOWN)]
        raise Refusal(
            Fault.NO_VERB, candidates=spellings(*VERBS).candidates(strange[0])[:2] if strange else []
        )
    if verb.means(Word.ATTACK):
        raise Refusal(Fault.WHICH_ATTACK)
    meaning = next(meaning for meaning in _GRAMMARS if verb.means(meaning))
    return _GRAMMARS[meaning](clause, verb)


def _is_about_a_race(tokens: Sequence[Token], names: Gazetteer) -> bool:
    if any(token.means(Word.RENAME) for token in tokens):
        return False
    levels = any(token.means(*Attribute) for token in tokens) and any(token.numbers for token in tokens)
    return levels or any(token.means(Word.NAME) and names.races.find(token.text) for token in tokens)


def looks_like_an_order(line: Line, tokens: Sequence[Token], names: Gazetteer, seat: int | None) -> bool:
    """In doubt it does: an error costs the máster a minute, and a skipped order costs a player the turn."""
    words = [token for token in tokens if not token.means(*IDLE)]
    if not words:
        return False
    if line.numbered or any(token.means(Word.DICE) and is_labelled(token.text) for token in words):
        return True
    if words[0].means(*_TELLING_VERBS) or (names.state.turn == DESIGN and _is_about_a_race(tokens, names)):
        return True
    planets = [
        t for t in words if t.means(Word.CELL) or (t.means(Word.NAME) and names.is_planet(t.text, seat))
    ]
    others = [t for t in words if t.means(Word.NAME) and names.empires.find(t.text) not in ([], [seat])]
    verbs = any(token.means(*VERBS, *Mission) for token in words)
    if verbs and (planets or line.bulleted or (others and seat is not None)):
        return True
    # A signature may start with a dash too, and say "of" some planet.
    if line.bulleted and any(other in planets and not one.means(Word.OF) for one, other in pairwise(tokens)):
        return True
    if words[0].means(*VERBS) and (len(words) == 1 or any(t.means(*VERBS, Word.MONEY) for t in words[1:])):
        return True
    if words[0].means(Word.REPEAT) and any(token.means(Word.ORDERS, Word.TURN) for token in tokens):
        return True
    if tokens[0].means(Word.RACE) and tokens[1:2] and tokens[1].text == ":":
        return True
    return not any(token.means(Word.GREETING) for token in tokens) and _has_the_shape(tokens, words, planets)


def _has_the_shape(tokens: Sequence[Token], words: Sequence[Token], planets: Sequence[Token]) -> bool:
    """Something done on a planet or from it, with a verb that is misspelt or is none of ours."""
    if any(one.means(*_PLACES, Word.SEND) and other in planets for one, other in pairwise(tokens)):
        return True
    if planets and any(token.means(Word.SEND) for token in tokens):
        return True
    if not words[0].means(Word.UNKNOWN):
        return False
    if words[1:2] and words[1] in planets and words[0].text.lower().endswith(("ar", "er", "ir")):
        return True
    has_a_place = planets or any(token.means(*_PLACES) for token in tokens[1:4])
    return bool(has_a_place) and spellings(*ACTIONS).has_near(words[0].text)
