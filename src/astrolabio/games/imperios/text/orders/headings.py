"""The lines that say whose orders follow, for which turn, and who has the initiative."""

from collections.abc import Sequence
from typing import NamedTuple

from astrolabio.engine import Refusal
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.grammar.clause import Clause
from astrolabio.games.imperios.text.orders.grammar.dice import is_labelled
from astrolabio.games.imperios.text.orders.grammar.lines import VERBS
from astrolabio.games.imperios.text.orders.grammar.tokens import Token
from astrolabio.games.imperios.text.orders.lexicon import Word
from astrolabio.games.imperios.text.orders.names import Gazetteer

_TITLES = (Word.EMPIRE, Word.RACE, Word.PLAYER, Word.ORDERS, Word.TURN)
_TRIMMINGS = (*_TITLES, Word.OF, Word.FROM, Word.TO, Word.FILLER, Word.PAUSE)


class Heading(NamedTuple):
    seat: int | None
    turn: int | None
    # What follows it on the same line.
    rest: Sequence[Token] = ()


def read_heading(text: str, tokens: Sequence[Token], names: Gazetteer) -> Heading | None:
    """Raises `Refusal` for a heading that names no empire of the position."""
    words = [token for token in tokens if not token.means(Word.DICE) or is_labelled(token.text)]
    seat = turn = None
    for index, token in enumerate(words):
        if seat is None and token.means(Word.NAME) and names.empires.find(token.text):
            if _is_addressed(text, words[:index]):
                return None
            seat = names.empire(token.text)
        elif token.means(Word.NUMBER) and index and words[index - 1].means(Word.TURN):
            turn = token.number
        elif not token.means(*_TRIMMINGS):
            return _heading_with_more(text, words, index, Heading(seat, turn), names)
    return None if seat is None and turn is None else Heading(seat, turn)


def _is_addressed(text: str, before: Sequence[Token]) -> bool:
    """ "Para Zhurn:" and "Con Zhurn:" head what somebody else does about Zhurn."""
    is_aimed = any(token.means(Word.TO) or token.text.lower() in ("con", "with") for token in before)
    return text.startswith("@") or (is_aimed and not any(token.means(*_TITLES) for token in before))


def _heading_with_more(
    text: str, words: Sequence[Token], index: int, heading: Heading, names: Gazetteer
) -> Heading | None:
    titles, rest = words[:index], words[index:]
    declared = bool(titles) and titles[0].means(Word.EMPIRE)
    if heading.seat is not None:
        # "Zhurn, me rindo" is said to Zhurn.
        is_labelled_so = any(token.means(*_TITLES) or token.text in ":|" for token in titles)
        if (
            is_labelled_so
            and titles[-1].means(Word.PAUSE, Word.FILLER)
            and any(t.means(*VERBS) for t in rest)
        ):
            return heading._replace(rest=rest)
        # "Imperio: Trikk-tar (Ana)"
        if declared and titles[-1].means(Word.PAUSE, Word.PLAYER):
            return heading
    if not titles or not titles[0].means(Word.EMPIRE, Word.ORDERS) or any(t.means(*VERBS) for t in rest):
        return None
    first = next(token for token in words if token.means(Word.NAME) or token is rest[0])
    typed = text[first.start :].strip(" .:*=-")
    if (declared and any(token.text == ":" for token in titles)) or names.empires.has_near(typed):
        raise Refusal(
            Fault.UNKNOWN_NAME, kind="empire", name=typed, candidates=names.empires.candidates(typed)
        )
    return None


def read_initiative(text: str, tokens: Sequence[Token], names: Gazetteer) -> tuple[int, ...]:
    """Every empire in the game, the first to act first. Ranks and rolls beside them are passed over."""
    clause = Clause(text, tokens, names, 0)
    order = tuple(names.empire(token.text) for token in clause.take_all(Word.NAME, Word.UNKNOWN))
    living = names.state.living()
    if sorted(order) != living:
        raise Refusal(Fault.BAD_INITIATIVE, empires=living)
    return order
