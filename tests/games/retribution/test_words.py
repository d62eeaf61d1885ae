"""Every telling of every event, also those that a match seldom reaches."""

from itertools import product
from string import Formatter

import pytest
from msgspec import inspect

from astrolabio.engine import LANGUAGES
from astrolabio.engine.codec import members, tag_of
from tests.games.retribution.helpers import GAME, Voyage

VIEW = Voyage().match.view()


IDS = {"kind": ["raiders"], "mission": ["aid"], "destination": ["aid"], "stance": ["hide"], "plan": ["hull"]}


def samples(kind, name=""):
    match kind:
        case inspect.UnionType():
            return [value for option in kind.types for value in samples(option, name)]
        case inspect.NoneType():
            return [None]
        case inspect.BoolType():
            return [True, False]
        case inspect.IntType():
            return [1, 2, 0, 3, 4, -1]
        case inspect.StrType():
            return IDS.get(name, ["captain", "lucky"])
        case inspect.EnumType():
            return list(kind.cls)
        case inspect.VarTupleType():
            return [tuple(samples(kind.item_type)[:2]), ()]
        case inspect.StructType():
            return [
                kind.cls(*values)
                for values in product(*(samples(field.type, field.name) for field in kind.fields))
            ]
    raise AssertionError(kind)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", members(GAME.event_type), ids=tag_of)
def test_each_phrase_of_an_event_is_reached_and_reads(kind, language):
    voice = GAME.voice(language, VIEW)
    prefix = f"event.{tag_of(kind)}"
    unheard = {key for key in voice.phrases if key == prefix or key.startswith(f"{prefix}.")}
    fields = [samples(field.type, field.name) for field in inspect.type_info(kind).fields]
    for values in product(*fields):
        event = kind(*values)
        if event.phrase in unheard:
            assert "None" not in GAME.narrate(event, voice)
            unheard.remove(event.phrase)
        if not unheard:
            return
    pytest.fail(f"no event is worded by {unheard}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_phrase_in_the_second_person_needs_no_fact_that_its_event_lacks(language):
    phrases = GAME.voice(language, VIEW).phrases

    def facts(key):
        return {field for _, field, _, _ in Formatter().parse(phrases[key].in_(language)) if field}

    personal = [key for key in phrases if key.startswith(("yours.", "to_you."))]
    assert personal
    for key in personal:
        assert facts(key) <= facts(key.partition(".")[2]), key
