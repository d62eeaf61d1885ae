"""A player's own roll: a sum such as `+2`, or four faces such as `+ + - 0`."""

import re

from astrolabio.engine import Refusal
from astrolabio.games.imperios.rules.fudge import BEST, faces_for
from astrolabio.games.imperios.terms import Faces
from astrolabio.games.imperios.text.orders.faults import Fault

_LABEL = r"(?:dados?|tirada|dice|roll(?:s|ed)?|4df|saco|sacado|saqu[eé])(?![^\W\d])"
_LABELS = rf"(?:(?:he|tirada de|dice)\s+)?{_LABEL}(?:\s+(?:fudge|4df|de|of|un|a)\b)?"
_GAP = r"[\s,/|\[\]()]{0,5}"
_FACE = r"(?:[-+]1?|0)(?![1-9])"
_TOTAL = r"(?:[\s)\]]*(?:=|->|→)\s*[-+]?\s?[0-9]+)"
_LABELLED = re.compile(
    rf"""{_LABELS}[\s:=(\[±"“«']*(?P<value>[-+0-9](?:{_GAP}[-+0-9](?!>))*{_TOTAL}?)""", re.IGNORECASE
)
# Three or five faces are a roll too, and a wrong one.
_BARE = re.compile(rf"(?P<value>{_FACE}(?:{_GAP}{_FACE}(?!>)){{2,}}{_TOTAL}?)")
_SUM = re.compile(r"[-+]?\s?[0-9]{1,3}")
_VALUES = {"+": 1, "+1": 1, "1": 1, "0": 0, "-": -1, "-1": -1}


def find_dice(text: str, start: int) -> re.Match[str] | None:
    return _LABELLED.match(text, start) or _BARE.match(text, start)


def is_labelled(written: str) -> bool:
    return _LABELLED.match(written) is not None


def is_a_rule(written: str) -> bool:
    """A row of dashes, as people draw between two messages."""
    return set(written) - {" "} in ({"-"}, {"+"})


def read_dice(written: str) -> Faces:
    found = find_dice(written, 0)
    thrown, *stated = (part.strip(" )]") for part in re.split("=|->|→", found["value"] if found else written))
    faces = [_VALUES.get(face) for face in re.findall(r"[-+][1-9]|[-+0-9]", thrown)]
    if len(faces) == BEST and None not in faces:
        one, two, three, four = (face or 0 for face in faces)
        rolled = (one, two, three, four)
    elif _SUM.fullmatch(thrown) and abs(total := int(thrown.replace(" ", ""))) <= BEST and len(faces) <= 2:
        rolled = faces_for(total)
    else:
        raise Refusal(Fault.BAD_DICE, dice=written)
    if stated and not (_SUM.fullmatch(stated[0]) and int(stated[0].replace(" ", "")) == sum(rolled)):
        raise Refusal(Fault.DICE_DISAGREE, dice=written, total=sum(rolled))
    return rolled
