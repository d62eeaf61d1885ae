"""The race-design page."""

from astrolabio.engine import Refusal
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.rules.setup import check_race
from astrolabio.games.imperios.terms import Attribute, Levels
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page


class Design:
    def __init__(self, page: Page[AnyMove, View]) -> None:
        content: Catalog = page.game.content.as_played(page.view.balanced)
        limits, ledger = content.race_limits, page.view.ledger
        self.chosen = ledger.attributes if ledger and page.view.empires[ledger.seat].ready else None
        self.races, self.limits = content.races, limits
        self.draft = (self.chosen or Levels()).by_attribute()
        for attribute in Attribute:
            if (level := page.picks.number(f"attributes.{attribute}")) is not None and level in limits.levels:
                self.draft[attribute] = level
        self.points_left = limits.budget - limits.cost(Levels.of(self.draft))
        self.why_not = ""
        try:
            check_race(content, Levels.of(self.draft))
        except Refusal as refusal:
            self.why_not = page.voice.explain(refusal)
