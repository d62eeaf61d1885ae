"""The manual's examples run."""

import re
import shlex
from pathlib import Path

import pytest

from astrolabio.engine import Dice, Log
from astrolabio.engine.codec import clone
from astrolabio.forum.reading.orders import context_of
from astrolabio.games.imperios.moves import Commerce, OfferAlliance
from astrolabio.games.imperios.referee.position.layout import layout
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.terms import Pact
from tests.forum.typists import assert_the_rules_examples_are_twins
from tests.games.imperios.referee.helpers import GAME, POSITION_TEXT, position, run, transcript_of

DOCS = Path(__file__).parents[4] / "docs"
REFERENCE = (DOCS / "games" / "imperios-referee.md").read_text(encoding="utf-8")
GUIDE = (DOCS / "es" / "arbitrar-con-archivos.md").read_text(encoding="utf-8")
TWINS = re.findall(
    r"^\| `([^`]+)` \| `([^`]+)` \|", REFERENCE.partition("## Orders")[2].partition("## Pos")[0], re.M
)


def blocks(text):
    return re.findall(r"^```\w*\n(.*?)^```", text, re.S | re.M)


def galaxy_of_the_examples():
    text = POSITION_TEXT.replace("at = [3, 3]", "at = [4, 5]")
    names = {"Kra'an": "Vorlak", "Ñandúes": "Zhurn", "Cuna Menor": "Rigel", "Cuna": "Vega", "Zeta-9": "Sirio"}
    for ours, theirs in {**names, "Páramo": "Mira", "Lanzas de luz": "Lanzas"}.items():
        text = text.replace(ours, theirs)
    state = clone(position(text).state)
    state.empires[0].last_orders = (Commerce(0),)
    return Position(state)


@pytest.mark.parametrize(("spanish", "english"), TWINS)
def test_each_phrase_and_its_english_twin_order_the_same(spanish, english):
    def meaning(line):
        transcript = transcript_of(f"Imperio: Vorlak\n{line}", galaxy_of_the_examples())
        assert (transcript.problems, transcript.chatter) == ([], [])
        # New names are translated too.
        return [
            (re.sub("name='[^']+'", "", repr(s.intent)), s.dice and sum(s.dice))
            for s in transcript.statements
        ]

    assert meaning(spanish) == meaning(english) != []


def test_the_reference_has_its_phrases_a_sound_position_and_every_key():
    assert len(TWINS) > 40
    assert position(next(block for block in blocks(REFERENCE) if "[[planets]]" in block)).state.turn == 3
    top = layout(GAME.content).keys
    inner = [key for each in top if hasattr(each.shape, "item") for key in each.shape.item.keys]
    assert [key.name for key in (*top, *inner) if not re.search(rf"`\[*{key.name}\]*`", REFERENCE)] == []


def test_the_guide_goes_from_a_new_galaxy_to_the_first_turns_news(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, found, orders, resolve = blocks(GUIDE)
    (tmp_path / "ordenes-01.txt").write_text(orders, encoding="utf-8")
    for command in (found, resolve):
        result = run(*shlex.split(command)[1:])
        assert result.exit_code == 0, result.stderr
    for name in re.findall(r"`((?:informes/)?turno-\d\d[\w.-]*)`", GUIDE):
        assert (tmp_path / name).is_file()
    assert "[b]Clasificación[/b]" in (tmp_path / "informes/turno-01-noticias.txt").read_text(encoding="utf-8")


def test_the_rules_show_players_sentences_that_are_understood():
    state = galaxy_of_the_examples().state
    GAME.apply(state, 2, OfferAlliance(0, Pact.MILITAR), Dice(0), Log())
    assert_the_rules_examples_are_twins(
        context_of(GAME, state, 0, "es", ("Ana", "Bruno", "Eva"), brought_dice=True)
    )
