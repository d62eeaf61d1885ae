"""A suggested move, as an instruction."""

from msgspec.structs import asdict

from astrolabio.games.spacefactions.content.grid import OFFSETS
from astrolabio.games.spacefactions.moves import AnyMove, Deploy, Flank, Slide
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Page


def instruction(move: AnyMove, page: Page[AnyMove, View]) -> str:
    facts = asdict(move)
    match move:
        case Deploy(cells=cells):
            facts.update(start=cells[0], end=cells[-1])
        case Flank(path=path):
            facts.update(end=path[-1])
        # By cells, since north is up only for the side that sits at the bottom.
        case Slide(cell=int(cell)):
            facts.update(start=cell, end=cell + OFFSETS[move.direction])
    return page.voice.say(f"screen.suggest.{move.__struct_config__.tag}", **facts)
