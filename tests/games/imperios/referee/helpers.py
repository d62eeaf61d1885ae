"""A galaxy with awkward names, and the ways in which tests talk to the referee."""

from pathlib import Path

from typer.testing import CliRunner

from astrolabio.cli import build_app
from astrolabio.engine.registry import load_game
from astrolabio.games.imperios.referee.position.reading import read_position
from astrolabio.games.imperios.referee.turn import read_turn, resolve
from astrolabio.games.imperios.referee.wording import Spokesman
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.transcript import read_transcript

GAME = load_game("imperios")
POSITION_FILE = Path(__file__).with_name("position.toml")
POSITION_TEXT = POSITION_FILE.read_text(encoding="utf-8")

KRAAN, NAMELESS, RHEAS = range(3)
CUNA, MENOR, PUERTA, BASTION, ZETA, PARAMO, AGENDA = range(7)


def position(text=POSITION_TEXT):
    return read_position(text, GAME.content)


START = position()


def transcript_of(text, start=START):
    return read_transcript(text, Gazetteer(start.state, GAME.content))


def said(line, empire="Kra'an", start=START):
    """The one statement that a line makes, legal or not."""
    transcript = transcript_of(f"Imperio: {empire}\n{line}", start)
    assert not transcript.problems, [str(problem.refusal) for problem in transcript.problems]
    assert not transcript.chatter
    (statement,) = transcript.statements
    return statement


def reading(text, start=START):
    return read_turn(GAME, start, text)


def complaints(text, start=START, language="es"):
    spokesman = Spokesman(GAME, language, start.state)
    return [spokesman.problem(problem) for problem in reading(text, start).problems]


def resolved(text, start=START, seed=1):
    return resolve(GAME, reading(text, start), seed)


def run(*arguments, **environment):
    return CliRunner().invoke(
        build_app(), [str(each) for each in arguments], env=environment, catch_exceptions=False
    )
