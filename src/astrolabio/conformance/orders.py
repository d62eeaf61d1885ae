"""Typed moves, in a game that has them."""

from itertools import cycle
from typing import Any

from astrolabio.conformance.trial import Moment, NonConformance, Trial, require
from astrolabio.engine import Dice, Refusal
from astrolabio.engine.words import LANGUAGES
from astrolabio.forum.reading.orders import Context, Order, Orders, context_of, orders_of

_OF_EACH_KIND = 4
_NAMES = ("Ana", "Ana María", "O'Hara", "Íñigo")


def clean_forms_read_back(trial: Trial) -> None:
    orders = orders_of(trial.game)
    if orders is None:
        return
    names = [*_NAMES, *(f"Piloto {seat + 1}" for seat in range(len(_NAMES), trial.players))][: trial.players]
    by_kind: dict[type, list[tuple[Moment, int, Any]]] = {}
    for moment in trial.moments_of_every_kind:
        runner = moment.runner()
        seat = moment.draw("typist").pick(runner.prompt.must + runner.prompt.may)
        for move in runner.choices(seat):
            by_kind.setdefault(type(move), []).append((moment, seat, move))
    luck = Dice(trial.seed).draw("typed")
    for found in by_kind.values():
        for (moment, seat, move), language in zip(luck.sample(found, _OF_EACH_KIND), cycle(LANGUAGES)):
            _check_reads_back(
                orders, move, context_of(trial.game, moment.state, seat, language, names), moment
            )


def _check_reads_back(
    orders: Orders[Any, Any], move: Any, context: Context[Any, Any], moment: Moment
) -> None:
    clean = orders.clean_form(move, context)
    where = f"{moment}: “{clean}”, the clean form of {move},"
    require(len(clean.splitlines()) == 1, f"{where} is not one line")
    readings = list(orders.understand(clean, context))
    typed = [reading.clean for reading in readings if isinstance(reading, Order)]
    require(len(typed) == len(readings) == 1, f"{where} is understood as {readings}")
    for text in {clean, *typed}:
        try:
            read = list(orders.moves(text, context))
        except Refusal as refusal:
            raise NonConformance(f"{where} is refused: {refusal}") from refusal
        require(read == [move], f"{where} reads back as {read}")
