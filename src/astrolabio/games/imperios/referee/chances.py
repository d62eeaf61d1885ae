"""The chances of a FUDGE roll, as `astrolabio odds` prints them."""

from fractions import Fraction

from astrolabio.engine import Voice
from astrolabio.forum.document import Document, Table
from astrolabio.games.imperios.rules import fudge
from astrolabio.widgets.templating import signed


def as_data(modifier: int, difficulty: int) -> dict[str, object]:
    chances = fudge.odds(modifier, difficulty)._asdict().items()
    exact = {name: {"exact": _exact(chance), "chance": float(chance)} for name, chance in chances}
    return {"modifier": modifier, "difficulty": difficulty, **exact}


def as_document(modifier: int, difficulty: int, voice: Voice) -> Document:
    chances = fudge.odds(modifier, difficulty)._asdict().items()
    totals = [[voice.say(f"referee.odds.{name}"), *_shares(chance, voice)] for name, chance in chances]
    throws = [
        [
            signed(dice),
            signed(dice + modifier),
            voice.name("result", fudge.judge(dice, modifier, difficulty)),
            *_shares(Fraction(ways, fudge.THROWS), voice),
        ]
        for dice, ways in reversed(fudge.WAYS.items())
    ]
    header = [
        voice.say(f"referee.odds.{column}") for column in ("dice", "total", "result", "exact", "percent")
    ]
    title = voice.say("referee.odds.title", modifier=modifier, difficulty=difficulty)
    return Document(title, [Table(header[2:], totals), Table(header, throws)])


def _exact(chance: Fraction) -> str:
    return f"{chance * fudge.THROWS}/{fudge.THROWS}"


def _shares(chance: Fraction, voice: Voice) -> list[str]:
    percent = f"{float(chance):.2%}"
    return [
        _exact(chance),
        percent.replace(".", ",").replace("%", " %") if voice.language == "es" else percent,
    ]
