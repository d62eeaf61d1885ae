"""Salvage's part of the table's page."""

from markupsafe import Markup

from astrolabio.widgets import Page, Screen
from salvage import Send, View


class SalvageScreen(Screen[Send, View]):
    accent = "#f0a868"

    def board(self, page: Page[Send, View]) -> Markup:
        return self.render("board.html", page.voice, page=page, view=page.view)

    def wanted(self, page: Page[Send, View]) -> str:
        return page.voice.say("screen.wanted")
