import re
from pathlib import Path

import pytest
from msgspec import inspect
from msgspec.structs import replace

from astrolabio import Match
from astrolabio.conformance import CHECKS, Trial
from astrolabio.conformance.secrecy.twins import twins_look_the_same_until_revealed
from astrolabio.engine import Text
from astrolabio.engine.content import word_cause
from astrolabio.games.imperium.content.types import Card, Content, Deck, Intrigue, Timing, Trigger
from astrolabio.games.imperium.content.vocabulary import Cost, Effect
from astrolabio.games.imperium.game import Imperium
from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Resolve, Reveal
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.terms import Icon
from astrolabio.variants.labels import Labels
from astrolabio.widgets.screen import screen_of
from tests.games.imperium.helpers import CATALOG, FILLER, GAME, Position, fight

EXAMPLE = Path(__file__).parents[4] / "examples" / "variants" / "imperium"


def card(name, cost=3, deck=Deck.RESERVE, **fields):
    return Card(name, Text(es=name.title()), deck, copies=2, cost=cost, **fields)


def intrigue(name, *effects, timing=Timing.PLOT, copies=1):
    return Intrigue(name, Text(es=name.title()), timing, effects, copies)


def leader(on, *effects):
    return replace(CATALOG.leaders["brask"], id="usurper", on=on, standing=effects)


def with_more(**sections):
    return replace(
        GAME.content, **{name: (*getattr(GAME.content, name), *more) for name, more in sections.items()}
    )


def flaws(content):
    found = list(Imperium.check_content(content))
    for language in ("es", "en"):
        assert all(word_cause(cause, GAME.voice(language)) for _, cause in found)
    return [(place, cause.code) for place, cause in found]


DRAWS_AN_INTRIGUE = Effect(intrigues=1, solari=1)
ECHOES = (intrigue("echo", DRAWS_AN_INTRIGUE), intrigue("answer", DRAWS_AN_INTRIGUE))


@pytest.mark.parametrize(
    ("content", "place", "code"),
    [
        (replace(GAME.content, intrigues=ECHOES), "intrigues.echo.effects", "loop.intrigues"),
        (
            with_more(
                intrigues=[
                    intrigue("flood", Effect(either=(Effect(water=1), Effect(intrigues=3))), copies=20)
                ]
            ),
            "intrigues.flood.effects",
            "loop.intrigues",
        ),
        (with_more(cards=[card("hen", bought=(Effect(take="hen"),))]), "cards.hen.bought", "loop.gains"),
        (
            with_more(
                cards=[card("hen", 5, bought=(Effect(acquire=3),)), card("egg", bought=(Effect(take="hen"),))]
            ),
            "cards.(hen|egg).bought",
            "loop.gains",
        ),
        (
            with_more(
                cards=[card("phoenix", reveal=(Effect(trash_self=True), Effect(take="phoenix", draw=1)))]
            ),
            "cards.phoenix.reveal",
            "loop.reveals",
        ),
        (
            with_more(cards=[card("rebate", bought=(Effect(pay=Cost(trash=True), persuasion=3),))]),
            "cards.rebate.bought",
            "loop.refunds",
        ),
        (
            with_more(leaders=[leader(Trigger.BUY, Effect(persuasion=2, trash=1))]),
            "leaders.usurper.standing",
            "loop.refunds",
        ),
        (
            with_more(leaders=[leader(Trigger.TRASH, Effect(take="foldspace", trash=1))]),
            "leaders.usurper.standing",
            "loop.leader_gains",
        ),
    ],
)
def test_effects_that_feed_themselves_are_refused_where_they_are(content, place, code):
    ((found, cause),) = flaws(content)
    assert re.fullmatch(place, found)
    assert cause == code


@pytest.mark.parametrize(
    "content",
    [
        with_more(cards=[card("patron", 5, Deck.IMPERIUM, bought=(Effect(acquire=4),))]),
        with_more(cards=[card("gift", bought=(Effect(take="spice_must_flow"),))]),
        with_more(cards=[card("rebate", bought=(Effect(persuasion=2, trash=1),))]),
        with_more(leaders=[leader(Trigger.BUY, Effect(persuasion=2))]),
        with_more(intrigues=ECHOES),
        replace(GAME.content, intrigues=ECHOES[:1]),
        replace(GAME.content, intrigues=()),
    ],
)
def test_a_chain_that_runs_out_is_allowed(content):
    assert flaws(content) == []


def test_two_intrigues_that_draw_each_other_stop_at_thirty_in_a_round():
    position = Position(game=Imperium(with_more(intrigues=ECHOES))).deal(0, FILLER, intrigues=["echo"])
    position.state.intrigue_deck = ["answer"]
    for _ in range(30):
        position.play(*position.choices(PlayIntrigue))
    assert (position.house().solari, position.choices(PlayIntrigue)) == (30, [])
    position.refuses(PlayIntrigue("echo"), Why.TOO_MANY_INTRIGUES)


def test_a_long_way_round_the_reserve_stops_at_thirty_cards_trashed_in_a_turn():
    rebate = card("rebate", 1, bought=(Effect(trash=1),))
    content = with_more(cards=[rebate], leaders=[leader(Trigger.TRASH, Effect(persuasion=1, spice=1))])
    position = Position(game=Imperium(content)).deal(0, FILLER).give(0, leader="usurper").play(Reveal())
    for _ in range(30):
        position.play(Buy("rebate")).answer(card="rebate")
    position.play(Buy("rebate"))
    assert (position.house().spice, position.choices(Resolve)) == (30, [])


def test_the_bot_plays_a_combat_intrigue_for_what_it_gives_besides_swords():
    spoils = intrigue("spoils", Effect(points=1), timing=Timing.COMBAT)
    position = Position(game=Imperium(with_more(intrigues=[spoils]))).give(0, fighters=1)
    position.deal(0, intrigues=["spoils"]).reveal_all()
    assert position.match.hint(0) == PlayIntrigue("spoils")


def test_a_house_that_has_trashed_its_whole_deck_still_gets_a_hint():
    position = fight(0, 0, 0).deal(0, deck=(), intrigues=["armed_peace"]).give(0, persuasion=9).play(Reveal())
    assert isinstance(position.match.hint(0), Buy | EndTurn)


def test_every_field_and_value_of_the_content_has_a_label():
    labels, seen = Labels(Content, {}, GAME.voice("es")), set()

    def unlabelled(kind, field):
        if isinstance(kind, inspect.StructType) and kind.cls not in seen and kind.cls is not Text:
            seen.add(kind.cls)
            for each in kind.fields:
                if each.name != "id" and not labels.about(kind.cls, each.name, ""):
                    yield f"{kind.cls.__name__}.{each.name}"
                yield from unlabelled(each.type, each.name)
        elif isinstance(kind, inspect.EnumType):
            name = kind.cls.__name__
            phrases = {value: (f"content.{name}.{value}", f"{name.lower()}.{value}") for value in kind.cls}
            yield from (value for value, keys in phrases.items() if not any(map(labels.voice.knows, keys)))
        for inner in (
            *getattr(kind, "types", ()),
            getattr(kind, "type", None),
            getattr(kind, "item_type", None),
        ):
            yield from unlabelled(inner, field) if inner else ()

    assert list(unlabelled(inspect.type_info(Content), "")) == []
    assert Effect in seen


@pytest.mark.parametrize("section", Content.__struct_fields__)
def test_every_kind_of_piece_is_drawn_with_her_text_as_text(section):
    first, *others = getattr(GAME.content, section)
    entry = replace(first, name=Text(es="<b>Ñu</b>"))
    game = Imperium(replace(GAME.content, **{section: (entry, *others)}))
    drawn = screen_of(game).draw_entry(section, entry, game, game.voice("en"))
    assert "&lt;b&gt;Ñu" in drawn
    assert "<b>Ñu" not in drawn


def test_a_card_is_drawn_while_an_effect_is_still_empty():
    draft = card("draft", reveal=(Effect(), Effect(water=2)))
    game = Imperium(with_more(cards=[draft]))
    assert "Gain 2 water." in screen_of(game).draw_entry("cards", draft, game, game.voice("en"))


def test_in_the_long_truce_points_are_built_and_never_fought_for():
    match = Match.new("imperium", 4, 1, pack=EXAMPLE)
    while match.outcome is None:
        match.play(seat := match.waiting_for[0], match.hint(seat))
    earned = [piece for house in match.state.houses for piece in house.earned]
    assert "triumphal_arch" in earned
    assert not set(earned) & set(match.game.catalog.conflicts)


def test_the_barest_variant_conforms():
    """One space, no intrigue, no reserve, and a starting deck that trashes itself."""
    ash = card("ash", None, Deck.STARTING, reveal=(Effect(trash_self=True),), persuasion=1)
    cards = (replace(ash, copies=5), replace(card("dust", 1, Deck.IMPERIUM, icons=tuple(Icon)), copies=5))
    prize = (Effect(intrigues=2, acquire=3, draw=9, steal=1),)
    content = replace(
        GAME.content,
        spaces=(CATALOG.spaces["hidden_well"],),
        cards=cards,
        intrigues=(),
        conflicts=tuple(replace(each, place=None, first=prize, second=()) for each in GAME.content.conflicts),
        leaders=GAME.content.leaders[:3] + GAME.content.leaders[-1:],
    )
    assert flaws(content) == []
    trial = Trial(Imperium(content), 2, 1)
    # With no intrigue, and no deck left after the draw, some secrets have no twin to be tried against.
    for check in set(CHECKS) - {twins_look_the_same_until_revealed}:
        check(trial)
