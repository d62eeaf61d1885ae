"""What a post asks of a bot, read with the same words as the desk's orders."""

from dataclasses import dataclass
from functools import cached_property

from astrolabio.bots.talk import Heard
from astrolabio.games.retribution.moves import Claim
from astrolabio.games.retribution.terms import Item
from astrolabio.games.retribution.text.orders.clauses import Clause, Mood, clauses_of
from astrolabio.games.retribution.text.orders.statements import statements_in
from astrolabio.games.retribution.text.orders.tokens import OrderContext, Token, Tokenizer
from astrolabio.games.retribution.text.orders.vocabulary import Kind

TEAM_CHANNEL = "xeno"


@dataclass(frozen=True)
class Request:
    """For an item, or else for pieces: that many, or any."""

    item: Item | None = None
    pieces: int | None = None


@dataclass
class KillPlan:
    victims: list[int]
    spared: list[int]
    killer: int | None = None
    # "Mátala tú"
    by_the_listener: bool = False
    spares_everybody: bool = False


class Hearing:
    def __init__(self, heard: Heard, context: OrderContext) -> None:
        self.heard, self.view, self.board = heard, context.view, context.view.board
        tokenize = Tokenizer(context)
        self.lines = [tokenize(line) for line in heard.words.splitlines()]
        self.tokens = [token for line in self.lines for token in line]

    def has(self, *words: str) -> bool:
        return any(token.is_(*words) for token in self.tokens)

    @cached_property
    def named(self) -> list[int]:
        return _seats(self.tokens)

    @cached_property
    def claims(self) -> list[Claim]:
        found = (claim for line in self.lines for claim in statements_in(line, self.heard.seat, self.board))
        return list(dict.fromkeys(found))

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for line in self.lines for clause in clauses_of(line)]

    @cached_property
    def request(self) -> Request | None:
        """As in "¿me das 2 piezas?" and "te doy 3 piezas por tu botiquín"."""
        for clause in self.clauses:
            asking = next((token for token in clause.tokens if token.is_("request")), None)
            if asking is None or clause.has("no"):
                continue
            numbers: list[int] = []
            for token in clause.tokens[clause.tokens.index(asking) + 1 :]:
                numbers += token.values(Kind.NUMBER) or [1] * token.is_("one_piece")
                items = token.values(Kind.ITEM)
                if items and not token.slip:
                    held = self.view.me.items if self.view.me else ()
                    return Request(item=next((item for item in items if item in held), items[0]))
                if token.is_("pieces"):
                    return Request(pieces=numbers[0] if numbers else None)
        return None

    @cached_property
    def kill_plan(self) -> KillPlan | None:
        """Among comrades a question is a proposal too: "¿y si matamos a Eva?"."""
        if self.heard.channel != TEAM_CHANNEL or not self.board.night or self.view.team is None:
            return None
        plan, team = KillPlan([], []), self.view.team.members
        for clause in self.clauses:
            seats = [seat for seat in _seats(clause.tokens) if seat in self.board.living]
            prey = [seat for seat in seats if seat not in team]
            is_only_names = bool(prey) and all(token.values(Kind.SEAT) for token in clause.substance)
            if clause.has("past") or not (
                is_only_names or clause.has("kill", "doer", "choose", "change", "you")
            ):
                continue
            if clause.mood is Mood.DENIED or clause.has("no", "nobody", "instead_of"):
                plan.spared += prey
                plan.spares_everybody |= clause.has("kill") and not seats and clause.mood is Mood.DENIED
                continue
            plan.victims = list(
                dict.fromkeys(prey if clause.has("change") and prey else [*plan.victims, *prey])
            )
            plan.by_the_listener |= clause.has("you")
            if clause.has("doer") and not clause.holds(Kind.ROOM):
                comrades = [seat for seat in seats if seat in team]
                plan.killer = (
                    comrades[0] if comrades else self.heard.seat if clause.has("me", "subject") else None
                )
        says_something = plan.victims or plan.spared or plan.killer is not None or plan.by_the_listener
        return plan if says_something or self.has("kill") else None


def _seats(tokens: list[Token]) -> list[int]:
    """Those named beyond doubt."""
    named = (token.values(Kind.SEAT) for token in tokens if not token.slip)
    return list(dict.fromkeys(seats[0] for seats in named if len(seats) == 1))
