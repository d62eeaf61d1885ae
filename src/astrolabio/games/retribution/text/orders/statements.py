"""What somebody says about a player: "Eva es Alien", "soy el Médico", "anoche miré a Bruno: humano"."""

from collections.abc import Iterator, Sequence

from astrolabio.games.retribution.moves import Claim
from astrolabio.games.retribution.rules.talk import ABOUT_THE_LIVING
from astrolabio.games.retribution.state import Board
from astrolabio.games.retribution.terms import Assertion, Side
from astrolabio.games.retribution.text.orders.clauses import sentences
from astrolabio.games.retribution.text.orders.tokens import Token
from astrolabio.games.retribution.text.orders.vocabulary import Kind

_NOT_ASSERTED = ("if", "only_if", "otherwise", "on_death", "said", "or", "retract", "quote", "unsure")
_MOST_UNKNOWN_WORDS = 2


def statements_in(tokens: Sequence[Token], seat: int, board: Board) -> list[Claim]:
    """Only what is plain. A question, a condition, hearsay or a near miss says nothing."""
    found: list[Claim] = []
    # Whom the writer has just said that they looked at, or has just named.
    subjects: list[int] = []
    for sentence in sentences(tokens):
        opens_like_a_question = sentence[0].text.lower() in ("is", "are", "was")
        if opens_like_a_question or any(token.is_("asking", "question") for token in sentence):
            subjects = []
            continue
        if any(token.is_("retract") for token in sentence):
            found.clear()
        for thought in _thoughts(sentence):
            if any(token.is_(*_NOT_ASSERTED) for token in thought):
                subjects = []
                break
            named = [token for token in thought if token.values(Kind.SEAT)]
            said = list(_said(thought, seat, board, subjects))
            found += said
            if named:
                is_left_open = not said and all(_is_plain(token) for token in named)
                looked = any(token.is_("saw", "vote") for token in thought) or len(thought) == len(named)
                subjects = [token.values(Kind.SEAT)[0] for token in named] if is_left_open and looked else []
    return list(dict.fromkeys(found))


def _is_plain(name: Token) -> bool:
    return not name.slip and len(name.values(Kind.SEAT)) == 1


def _thoughts(sentence: Sequence[Token]) -> Iterator[list[Token]]:
    """The "and" of "Eva y Bruno son Aliens" parts nothing."""
    thought: list[Token] = []
    for token, after in zip(sentence, [*sentence[1:], None], strict=True):
        joins_names = bool(thought and thought[-1].values(Kind.SEAT) and after and after.values(Kind.SEAT))
        is_a_reason = token.is_("because") and not (thought and thought[-1].is_("saw", "no", "afterthought"))
        if (
            (token.is_("comma", "and") and not (joins_names and token.is_("and")))
            or token.is_("but")
            or is_a_reason
        ):
            is_a_complement = is_a_reason and token.text.lower() in ("que", "q") and thought
            # "Dudo que Eva sea Alien" asserts nothing.
            if not is_a_complement:
                yield thought
                thought = []
                continue
        thought.append(token)
    yield thought


def _has(thought: Sequence[Token], *words: str) -> bool:
    return any(token.is_(*words) for token in thought)


def _is_understood(thought: Sequence[Token]) -> bool:
    """A few unknown words may trail it, but none may stand where it could change who is what."""
    names = [token for token in thought if token.values(Kind.SEAT) and not token.slip]
    unknown = [token for token in thought if not token.meanings or token.slip]
    known = [
        token for token in thought if (token.is_thing or token.is_("suspect", "trust")) and not token.slip
    ]
    return (
        bool(known)
        and all(map(_is_plain, names))
        and (len(names) < 2 or _has(thought, "and"))
        and len(unknown) <= _MOST_UNKNOWN_WORDS
        and all(token.start > known[-1].start for token in unknown)
        and not any(token.is_("vote", "kill") and not token.is_thing for token in thought)
    )


def _sides(thought: Sequence[Token]) -> set[Side]:
    """The "bueno" that opens a sentence is no alignment."""
    words = [token for token in thought if not token.slip and not (token is thought[0] and token.is_glue)]
    return {side for token in words for side in token.values(Kind.SIDE)}


def _said(thought: Sequence[Token], speaker: int, board: Board, earlier: Sequence[int]) -> Iterator[Claim]:
    if not _is_understood(thought):
        return
    plain = [token for token in thought if not token.slip]
    subjects = [seat for token in plain for seat in token.values(Kind.SEAT)]
    roles = {role for token in plain for role in token.values(Kind.ROLE) if role in board.roles}
    denied, hedged = _has(thought, "no"), _has(thought, "maybe", "afterthought", "seems")
    # With no name, it goes on about the last one only if it has no subject of its own: "…, y es humano".
    opening = next(token for token in thought if not token.is_("because", "filler") or token.is_thing)
    goes_on = not opening.is_("article") and len(plain) == len(thought) and all(t.meanings for t in thought)
    is_linked = _has(thought, "is", "shows", "colon", "saw") if subjects else goes_on or _has(thought, "i_am")
    for subject in [speaker] if _has(thought, "i_am") and not subjects else subjects or earlier:
        if is_linked and len(roles) == 1 and not (denied or hedged):
            yield Claim(Assertion.ROLE, subject, *roles)
        assertion = _of_alignment(thought, denied, hedged, is_linked)
        if (
            assertion
            and subject != speaker
            and (subject in board.living or assertion not in ABOUT_THE_LIVING)
        ):
            yield Claim(assertion, subject)


def _of_alignment(thought: Sequence[Token], denied: bool, hedged: bool, is_linked: bool) -> Assertion | None:
    if _has(thought, "suspect"):
        return None if denied else Assertion.SUSPECT
    if _has(thought, "trust"):
        return Assertion.SUSPECT if denied else Assertion.TRUST
    sides = _sides(thought)
    if len(sides) != 1 or not is_linked or (hedged and denied):
        return None
    if (Side.XENO in sides) != denied:
        return Assertion.SUSPECT if hedged else Assertion.ALIEN
    return Assertion.TRUST if hedged else Assertion.HUMAN
