"""Moves as a forum's players type them. The forms are in `orders.toml`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from msgspec.structs import asdict, replace

from astrolabio.engine import Refusal
from astrolabio.engine.codec import members, tag_of
from astrolabio.forum.forms.grammar import Said
from astrolabio.forum.forms.reader import OrdersByForm
from astrolabio.forum.forms.slots import Name, Number, Slot, spellings
from astrolabio.forum.reading.orders import Context
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.game import catalog_of
from astrolabio.games.imperium.moves import (
    AnyMove,
    Defend,
    EndTurn,
    PassCombat,
    PlayIntrigue,
    PreferFaction,
    Resolve,
    SendAgent,
)
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.terms import Ask, Pile, Unless
from astrolabio.games.imperium.text.card_text import counts
from astrolabio.games.imperium.view import View

AtTable = Context[AnyMove, View]

_KINDS = {str(kind.__struct_config__.tag): kind for kind in members(AnyMove)}
_WITHOUT_BLANKS: dict[str, AnyMove] = {
    "defend": Defend(True),
    "do_not_defend": Defend(False),
    "end_turn": EndTurn(),
    "pass_combat": PassCombat(True),
    "pass_unless_intrigue": PassCombat(True, Unless.INTRIGUE),
    "pass_unless_better_reward": PassCombat(True, Unless.BETTER_REWARD),
    "prefer_no_faction": PreferFaction(),
    "stay_in_combat": PassCombat(False),
}


class ImperiumOrders(OrdersByForm[AnyMove, View]):
    grammar = Path(__file__).with_suffix(".toml")

    def slots(self, context: AtTable) -> Mapping[str, Slot]:
        voice, seats = context.voice, len(context.names)
        others = [*context.other_names, *[()] * seats]

        def worded(key: str) -> list[str]:
            return spellings(voice.phrases[key], voice.language)

        houses = {
            seat: [name, *others[seat], *(f"{word} {seat + 1}" for word in worded("order.seat"))]
            for seat, name in enumerate(context.names)
        }
        return {
            **dict.fromkeys(("option", "troops", "paid", "deal"), Number()),
            "pile": Name({pile: worded(f"order.pile.{pile}") for pile in Pile}),
            "heir": Name({**houses, seats: worded("game.rival")}),
            **_pieces(catalog_of(context.game), voice.language),
            "effect": Number(),
        }

    def spelt_out(self, said: Said, context: AtTable) -> Sequence[Said]:
        if said.form != "send_agent":
            return [said]
        catalog, values = catalog_of(context.game), said.values
        card, space = values["card"], values["space"]
        deals = _deals_like(said, catalog) or range(len(catalog.spaces[space].deals))
        meant = [_sending(SendAgent(card, space, deal), catalog) for deal in deals]
        return meant if len(meant) > 1 or _deals_like(said, catalog) else [said]

    def said(self, move: AnyMove, context: AtTable) -> Said:
        for form, its_move in _WITHOUT_BLANKS.items():
            if move == its_move:
                return Said.of(form)
        match move:
            case SendAgent():
                return _sending(move, catalog_of(context.game))
            case PlayIntrigue(card):
                return Said.of("play_intrigue", intrigue=card)
            case EndTurn(troops):
                return Said.of("deploy", troops=troops)
            case Resolve():
                return _shortest_answer(move, context)
        return Said.of(tag_of(move), **asdict(move))

    def move(self, said: Said, context: AtTable) -> AnyMove:
        values = said.values
        match said.form:
            case form if form in _WITHOUT_BLANKS:
                return _WITHOUT_BLANKS[form]
            case "send_agent":
                deals = _deals_like(said, catalog_of(context.game))
                return SendAgent(values["card"], values["space"], deals[0] if deals else -1)
            case "play_intrigue":
                return PlayIntrigue(values["intrigue"])
            case "deploy":
                return EndTurn(values["troops"])
            case form if form in _KINDS:
                move: AnyMove = _KINDS[form](**values)
                return move
        meant = _answers_like(said, context)
        if not meant:
            raise Refusal(Why.NOT_AN_ANSWER)
        if not _are_alike(meant):
            raise Refusal(Why.WHICH_ANSWER, answers=[self.clean_form(each, context) for each in meant])
        return meant[0]


@lru_cache(maxsize=8)
def _pieces(catalog: Catalog, language: str) -> dict[str, Slot]:
    def named(ids: Iterable[str]) -> Name:
        return Name({id_: [*spellings(catalog.names[id_], language), id_] for id_ in ids})

    return {
        "leader": named(catalog.leaders),
        "card": named(catalog.cards),
        "intrigue": named(catalog.intrigues),
        "space": named(catalog.spaces),
        "faction": Name(
            {id_: [*spellings(track.called, language), id_] for id_, track in catalog.tracks.items()}
        ),
        "source": named(catalog.names),
    }


def _prices(space: str, catalog: Catalog) -> list[int]:
    return [sum(counts(deal.pay).values()) for deal in catalog.spaces[space].deals]


def _sending(move: SendAgent, catalog: Catalog) -> Said:
    """A space's deals are told apart by their price, or else by their number."""
    prices = _prices(move.space, catalog)
    by_price = len(set(prices)) == len(prices)
    which = {} if len(prices) == 1 else {"paid": prices[move.deal]} if by_price else {"deal": move.deal + 1}
    return Said.of("send_agent", card=move.card, space=move.space, **which)


def _deals_like(said: Said, catalog: Catalog) -> list[int]:
    values = said.values
    return [
        deal
        for deal, price in enumerate(_prices(values["space"], catalog))
        if values.get("paid", price) == price and values.get("deal", deal + 1) == deal + 1
    ]


def _answer(move: Resolve, context: AtTable) -> Said:
    """With all that can be said of it."""
    steps = context.view.turn.steps
    named = (index for index, step in enumerate(steps) if (step.effect, step.ask) == (move.effect, move.ask))
    index = next(named, 0) if move.step is None else move.step
    ask, effect = steps[index].ask, steps[index].effect
    clause = catalog_of(context.game).clauses.get(effect)
    form = str(ask)
    if ask is Ask.PAY:
        form = "trash" if move.pile else "discard" if move.card else "pay_influence" if move.faction else form
    given = {name: getattr(move, name) for name in ("card", "pile", "faction", "troops", "heir")}
    option = None if move.option is None else move.option + 1
    return Said.of(form, **given, option=option, source=clause.source if clause else effect, effect=index + 1)


def _answers_like(said: Said, context: AtTable) -> list[Resolve]:
    answers = ((move, _answer(move, context)) for move in context.choices if isinstance(move, Resolve))
    return [move for move, full in answers if full.form == said.form and set(said.blanks) <= set(full.blanks)]


def _are_alike(answers: Sequence[Resolve]) -> bool:
    """Two copies of a card ask the same question twice."""
    return len({replace(answer, step=None) for answer in answers}) == 1


def _shortest_answer(move: Resolve, context: AtTable) -> Said:
    full = _answer(move, context)
    for unsaid in ({"source": None, "effect": None}, {"effect": None}):
        said = Said.of(full.form, **(full.values | unsaid))
        meant = _answers_like(said, context)
        if meant and _are_alike(meant) and _answer(meant[0], context) == full:
            return said
    return full
