"""What a forum gets of a game of Imperium, one round at a time."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from astrolabio.forum.document import Block, Bullets, Document, Paragraph, Table, labelled, section
from astrolabio.games.imperium.events import RoundOpened
from astrolabio.games.imperium.game import catalog_of
from astrolabio.games.imperium.rules.ending import decision, standing
from astrolabio.games.imperium.terms import RANKS, Faction
from astrolabio.games.imperium.text.card_text import effects_text
from astrolabio.games.imperium.text.picture import draw
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.exports import Episode, Exports

Rows = list[list[str | int]]


class ImperiumExports(Exports[View]):
    def episodes(self, page: Page[Any, View]) -> dict[str, Episode]:
        rounds = [Episode("setup", page.voice.say("export.setup"))]
        for told in page.events:
            if isinstance(told.event, RoundOpened):
                number = told.event.number
                rounds.append(Episode(f"round-{number}", page.voice.say("export.round", number=number)))
            rounds[-1].events.append(told.event)
        return {episode.key: episode for episode in rounds}

    def usual_episode(self, keys: Sequence[str], page: Page[Any, View]) -> str:
        return keys[-1]

    def standings(self, page: Page[Any, View]) -> Document:
        voice, view = page.voice, page.view
        houses = sorted(view.houses, key=lambda house: (not house.resigned, standing(house)), reverse=True)
        rows: Rows = [
            [voice.name("house", house.seat), _piece(page, house.leader), *standing(house)]
            for house in houses
        ]
        header = _header(page, "player", "leader", "points", "spice", "solari", "water", "garrison")
        if page.outcome is None:
            closing = [voice.say("export.goal", round=view.round, goal=view.goal)]
        else:
            closing = [voice.say(f"ending.{page.outcome.reason}"), *self.winners(page)]
        if view.outcome is not None:
            closing.append(page.narrate(decision(view.houses)))
        return Document(voice.say("export.standings"), [Table(header, rows), *map(Paragraph, closing)])

    def picture(self, page: Page[Any, View]) -> Markup:
        return draw(page, self.board(page).title)

    def board(self, page: Page[Any, View]) -> Document:
        voice = page.voice
        blocks = [
            *_conflict(page),
            *section(voice.say("export.influence"), _influence(page)),
            *section(voice.say("export.spaces"), _spaces(page)),
            *section(voice.say("export.market"), _market(page)),
        ]
        return Document(voice.say("export.board.title", number=page.view.round), blocks)

    def report(self, page: Page[Any, View], episode: Episode) -> Document:
        told, hand, say = super().report(page, episode), page.view.hands[page.seat or 0], page.voice.say
        piles = {"hand": hand.cards, "intrigues": hand.intrigues, "deck": hand.deck}
        lines = [
            labelled(say(f"export.{pile}"), say("export.cards", cards=cards)) for pile, cards in piles.items()
        ]
        return Document(told.title, [*told.blocks, *section(say("export.own_cards"), Bullets(lines))])


def _header(page: Page[Any, View], *columns: str) -> list[str]:
    return [page.voice.say(f"export.{column}") for column in columns]


def _piece(page: Page[Any, View], piece: str | None) -> str:
    return "" if piece is None else page.voice.name("piece", piece)


def _house(page: Page[Any, View], seat: int | None) -> str:
    return "" if seat is None else page.voice.name("house", seat)


def _conflict(page: Page[Any, View]) -> list[Block]:
    voice, view = page.voice, page.view
    if not view.board.conflicts:
        return []
    conflict = catalog_of(page.game).conflicts[view.board.conflicts[-1]]
    lines = [
        labelled(voice.say(f"export.{rank}"), effects_text(getattr(conflict, rank), voice)) for rank in RANKS
    ]
    if conflict.place is not None:
        lines.append(labelled(voice.say("export.at_stake"), _piece(page, conflict.place)))
    forces: Rows = [
        [_house(page, house.seat), house.strength, house.fighters, house.garrison, house.agents]
        for house in view.houses
    ]
    return [
        *section(voice.say("export.conflict", conflict=conflict.id), Bullets(lines)),
        Table(_header(page, "player", "strength", "fighters", "garrison", "agents"), forces),
    ]


def _influence(page: Page[Any, View]) -> Table:
    houses, alliances = page.view.houses, page.view.board.alliances
    rows: Rows = [
        [
            _piece(page, faction),
            *(house.influence[faction] for house in houses),
            _house(page, alliances.get(faction)),
        ]
        for faction in Faction
    ]
    return Table(["", *(_house(page, house.seat) for house in houses), *_header(page, "alliance")], rows)


def _spaces(page: Page[Any, View]) -> Table:
    board = page.view.board
    rows: Rows = [
        [
            _piece(page, space),
            _house(page, board.agents.get(space)),
            board.piles.get(space) or "",
            _house(page, board.control.get(space)),
        ]
        for space in catalog_of(page.game).spaces
    ]
    return Table(_header(page, "space", "agent", "pile", "control"), rows)


def _market(page: Page[Any, View]) -> Table:
    prices = catalog_of(page.game).prices
    rows: Rows = [[_piece(page, card), prices[card]] for card in page.view.board.row]
    return Table(_header(page, "card", "cost"), rows)
