"""The game's phrases and our cards, as a variant tells them."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from astrolabio.engine import LANGUAGES, Text
from astrolabio.engine.words import Phrasebook
from astrolabio.games.retribution.content.names import Names, Story
from astrolabio.games.retribution.content.types import Content, Role
from astrolabio.games.retribution.renaming.renamer import renamer

# The workshop's labels say what is being renamed.
_NEVER_RENAMED = ("content.", "flaw.")
_ON_THE_PLAN = "screen.room."
# The phrases that each part of a story replaces, by how their keys begin.
_MOMENTS = {
    "departure": "event.embarked",
    "nightfall": "event.night_fell.",
    "first_dawn": "event.dawned.first",
    "quiet_dawn": "event.dawned.quiet.",
    "grim_dawn": "event.dawned.grim.",
    "lynching": "event.died.lynching.",
    "murder": "event.died.murder.",
    "shot": "event.died.shot.",
    "leaving": "event.died.left.",
}


def is_retold(content: Content) -> bool:
    return (content.names, content.story) != (Names(), Story())


def _renamed(text: Text, names: Names) -> Text:
    return Text(*(renamer(names, language)(getattr(text, language)) for language in LANGUAGES))


class Retold(Mapping[str, Text]):
    """A phrasebook in which the game's `own` phrases are rewritten, each when it is first said."""

    def __init__(self, phrases: Phrasebook, own: Phrasebook, content: Content, said: dict[str, Text]) -> None:
        self._phrases, self._own, self._content, self._said = phrases, own, content, said

    def __getitem__(self, key: str) -> Text:
        if key not in self._own or key.startswith(_NEVER_RENAMED):
            return self._phrases[key]
        if key not in self._said:
            self._said[key] = self._retold(key)
        return self._said[key]

    def __contains__(self, key: object) -> bool:
        return key in self._phrases

    def __iter__(self) -> Iterator[str]:
        return iter(self._phrases)

    def __len__(self) -> int:
        return len(self._phrases)

    def _retold(self, key: str) -> Text:
        names = self._content.names
        for moment, hers in asdict(self._content.story).items():
            if key.startswith(_MOMENTS[moment]) and hers.in_("es").strip():
                facts = _renamed(self._own[f"facts.{moment}"], names)
                return Text(*(f"{facts.in_(one)} {_literal(hers.in_(one))}" for one in LANGUAGES))
        # Our short name for a room on the plan is not one that she has renamed.
        if key.startswith(_ON_THE_PLAN) and getattr(names, room := key.removeprefix(_ON_THE_PLAN)).in_("es"):
            key = f"room.{room}"
        return _renamed(self._own[key], names)


def _literal(text: str) -> str:
    return text.strip().replace("{", "{{").replace("}", "}}")


def lacks_its_text(role: Role) -> bool:
    return role.power is not None and not role.text.in_("es").strip()


def with_our_texts(content: Content, ours: Content) -> Content:
    """A role that she has given a power and no text says what our card with that power says."""
    texts = {role.power: role.text for role in ours.roles}
    roles = (
        replace(role, text=texts.get(role.power, role.text)) if lacks_its_text(role) else role
        for role in content.roles
    )
    return replace(content, roles=tuple(roles))


def with_her_names(content: Content, ours: Content) -> Content:
    """The texts that are still ours are renamed. Those that she wrote stay as she wrote them."""
    # On our cards, "Protector" is the role.
    names, unchanged = replace(content.names, shield=Text()), set(_texts_in(ours))

    def rewritten(value: Any) -> Any:
        if isinstance(value, Text):
            return _renamed(value, names) if value in unchanged else value
        if isinstance(value, Struct):
            return replace(value, **{field: rewritten(inner) for field, inner in asdict(value).items()})
        return tuple(map(rewritten, value)) if isinstance(value, tuple) else value

    renamed: Content = rewritten(content)
    return renamed


def _texts_in(value: Any) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Struct | tuple):
        for inner in value if isinstance(value, tuple) else asdict(value).values():
            yield from _texts_in(inner)
