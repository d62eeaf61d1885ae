"""What a forum gets of a galaxy. The referee of files writes the same documents."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from astrolabio.forum.document import Block, Document, Heading, Paragraph, Table, section
from astrolabio.games.imperios import events
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.text.exports import chart, report
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.exports import Episode, Exports
from astrolabio.widgets.templating import signed


class ImperiosExports(Exports[View]):
    def __init__(self, factions: Sequence[str | int] = ()) -> None:
        """`factions` are their names, where they have any."""
        self.factions = factions

    def episodes(self, page: Page[Any, View]) -> dict[str, Episode]:
        episodes = super().episodes(page)
        if opening := episodes.pop("setup", None):
            design = f"design-{DESIGN}"
            later = episodes.pop(design, Episode(design, "")).events
            return {
                design: Episode(design, self.phase_title(design, page), opening.events + later),
                **episodes,
            }
        return episodes

    def standings(self, page: Page[Any, View]) -> Document:
        voice, view = page.voice, page.view
        totals = [empire.importance[-1] if empire.importance else 0 for empire in view.empires]
        in_factions = any(empire.faction is not None for empire in view.empires)
        rows: list[list[str | int]] = []
        for seat in sorted(range(len(totals)), key=lambda seat: (view.empires[seat].out, -totals[seat])):
            empire, history = view.empires[seat], view.empires[seat].importance
            change = signed(history[-1] - history[-2]) if len(history) > 1 else ""
            rank = 1 + sum(total > totals[seat] for total in totals)
            side = [self._faction(empire.faction)] if in_factions else []
            rows.append(
                [rank, empire.name, *side, totals[seat], voice.say("export.out") if empire.out else change]
            )
        columns = ["rank", "empire", *["faction"] * in_factions, "importance", "change"]
        by_faction: dict[str, int] = {}
        for empire, total in zip(view.empires, totals, strict=True):
            if empire.faction is not None:
                name = self._faction(empire.faction)
                by_faction[name] = by_faction.get(name, 0) + total
        sides = Table(
            report.header(voice, "faction", "importance"), sorted(by_faction.items(), key=lambda f: -f[1])
        )
        blocks = [
            Table(report.header(voice, *columns), rows),
            *section(voice.say("export.by_faction"), sides),
        ]
        return Document(voice.say("export.standings"), [*blocks, Paragraph(self._progress(page))])

    def board(self, page: Page[Any, View]) -> Document:
        return Document(chart.title(page), [*chart.as_text(page), *report.planets(page)])

    def picture(self, page: Page[Any, View]) -> Markup:
        return chart.as_picture(page)

    def report(self, page: Page[Any, View], episode: Episode) -> Document:
        voice, view = page.voice, page.view
        name = view.empires[page.seat or 0].name
        opening = next((i for i, e in enumerate(episode.events) if isinstance(e, events.TurnOpened)), None)
        told: list[Block] = (
            [] if opening == 0 or not episode.events else [self.story(page, episode.events[:opening])]
        )
        if opening is not None:
            told += [Heading(page.narrate(episode.events[opening]).rstrip("."))]
            told += [self.story(page, episode.events[opening + 1 :])]
        blocks = [
            *told,
            *report.ledger(page),
            *report.planets(page),
            Heading(chart.title(page)),
            *chart.as_text(page),
        ]
        return Document(voice.say("export.report.title", name=name, episode=episode.title), blocks)

    def _faction(self, faction: int | None) -> str:
        return "" if faction is None else str(self.factions[faction] if self.factions else faction + 1)

    def _progress(self, page: Page[Any, View]) -> str:
        if page.outcome is not None:
            ended = page.narrate(events.GameEnded(page.outcome.winners))
            return f"{page.voice.say(f'ending.{page.outcome.reason}')} {ended}"
        key = "export.turn" if page.view.turn_limit is None else "export.turn_of"
        return page.voice.say(key, turn=page.view.turn, limit=page.view.turn_limit)
