"""What a variant changes, with the game's pictures, for its own page and for its rules pages."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from markupsafe import Markup

from astrolabio.engine.game import AnyGame
from astrolabio.variants.differences import Difference, differences
from astrolabio.variants.shapes import Part, sections_of
from astrolabio.web.pages.rendering import game_voice
from astrolabio.web.pages.variants.access import labels_of
from astrolabio.widgets import screen_of

_MOST_PICTURES = 60

logger = logging.getLogger(__name__)


class SectionChanges(NamedTuple):
    name: str
    title: str
    overview: Markup | None
    differences: list[tuple[Difference, Markup | None]]


def changes(original: AnyGame, content: Any) -> list[SectionChanges]:
    rules, labels = type(original), labels_of(original)
    sections: dict[str, SectionChanges] = {}
    for number, one in enumerate(differences(original.content, content, labels.voice)):
        name = one.part.section
        if name not in sections:
            sections[name] = SectionChanges(
                name, labels.section(name), overview(rules, content, Part(name)), []
            )
        drawn = one.how != "removed" and number < _MOST_PICTURES
        sections[name].differences.append((one, picture(rules, content, one.part) if drawn else None))
    return list(sections.values())


def picture(rules: type[AnyGame], content: Any, part: Part) -> Markup | None:
    """The game's drawing of one part. None if it cannot be drawn as it stands."""

    def draw(game: AnyGame) -> Markup:
        whole = getattr(content, sections_of(rules.content_type)[part.section].field.name)
        entry = next(one for one in whole if one.id == part.entry) if part.entry else whole
        return screen_of(game).draw_entry(part.section, entry, game, game_voice(game))

    return _drawn(rules, content, draw)


def overview(rules: type[AnyGame], content: Any, part: Part) -> Markup | None:
    """The game's drawing of the whole section that a part is in."""

    def draw(game: AnyGame) -> Markup:
        return screen_of(game).draw_section(part.section, part.entry or None, game, game_voice(game))

    return _drawn(rules, content, draw)


def _drawn(rules: type[AnyGame], content: Any, draw: Callable[[AnyGame], Markup]) -> Markup | None:
    try:
        return draw(rules(content))
    except Exception:
        # A draft may have any flaw.
        logger.debug("Content of %s cannot be drawn", rules.id, exc_info=True)
        return None
