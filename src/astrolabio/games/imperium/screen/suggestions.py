"""A suggested move, as an instruction."""

from msgspec.structs import asdict

from astrolabio.games.imperium import moves
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.screen.questions import questions
from astrolabio.games.imperium.terms import Phase
from astrolabio.games.imperium.text import card_text
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Page


def instruction(move: AnyMove, page: Page[AnyMove, View], catalog: Catalog) -> str:
    key, facts = move.__struct_config__.tag, asdict(move)
    match move:
        case moves.SendAgent() if len(deals := catalog.spaces[move.space].deals) > 1:
            key, facts["goods"] = "strike_deal", card_text.counts(deals[move.deal].pay)
        case moves.Resolve(ask=None):
            key = "resolve_something"
        case moves.Resolve():
            (question,) = questions(page.view, [move], catalog, page.voice)
            facts = {
                "source": question.source,
                "question": question.text,
                "answer": question.answers[0].label,
            }
        case moves.EndTurn() if move.troops:
            key = "deploy"
        case moves.EndTurn() if page.view.phase is Phase.COMBAT:
            key = "pass"
        case moves.Defend(troop=False):
            key = "do_not_defend"
        case moves.PassCombat(on=False):
            key = "stay_in_combat"
        case moves.PassCombat() if move.unless:
            key = f"pass_unless_{move.unless}"
        case moves.PreferFaction(faction=None):
            key = "prefer_no_faction"
    return page.voice.say(f"screen.suggest.{key}", **facts)
