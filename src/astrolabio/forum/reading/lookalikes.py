"""Names that a reader could take for one another, by Unicode's list of confusable characters."""

import unicodedata
from functools import lru_cache

import regex

from astrolabio.forum.markup.tags import without_tags
from astrolabio.forum.text import visible

# Emoji and some scripts are drawn with joiners and selectors, which show nothing by themselves.
_NEEDED_JOINER = regex.compile(
    r"((?<=\p{Extended_Pictographic}|\p{Emoji_Modifier})(?:\ufe0f\u200d?|\u200d)"
    r"|(?<=[\p{Arabic}\p{ccc=Virama}])[\u200c\u200d])"
)
_SIGNS = regex.compile(r"[^\p{L}\p{N}\p{M}]+|(?<=[ij])\u0307|\u02bc")
_FOREIGN_LETTER = regex.compile(r"[\p{L}--[\x00-\u017f]]", regex.V1)


def as_it_shows(name: str) -> str:
    """The name without whatever is invisible in it."""
    parts = _NEEDED_JOINER.split(name)
    return " ".join("".join(part if place % 2 else visible(part) for place, part in enumerate(parts)).split())


def in_latin_letters(text: str) -> str:
    """With a plain letter for each one that passes for it, such as Cyrillic "а". The length stays."""
    return text if text.isascii() else _FOREIGN_LETTER.sub(lambda letter: _latin_twin(letter[0]), text)


@lru_cache(maxsize=4_096)
def looks(name: str) -> frozenset[str]:
    """Two names that share one of these look alike. Peña and Pena do not: an accent can be seen.

    Signs and tags do not tell names apart, since a vote for Ana may be written `**Ana**` or `Ana!`.
    """
    shown = unicodedata.normalize("NFKD", visible(without_tags(name)).replace("´", "'"))
    letters = _SIGNS.sub("", shown) or shown
    return frozenset(
        {
            f"in any case: {letters.casefold()}",
            f"in any case: {in_latin_letters(letters).casefold()}",
            f"by shape: {''.join(map(_shape, letters))}",
        }
    )


def look_alike(one: str, other: str) -> bool:
    return not looks(one).isdisjoint(looks(other))


@lru_cache(maxsize=4_096)
def _latin_twin(letter: str) -> str:
    twins = (unicodedata.normalize("NFKC", letter), _shape(letter))
    twin = next((twin for twin in twins if len(twin) == 1 and twin.isascii() and twin.isalpha()), letter)
    # Unicode gives "I" and "l" one shape.
    return "I" if twin == "l" and letter.isupper() else twin


@lru_cache(maxsize=4_096)
def _shape(letter: str) -> str:
    """The character that stands for all those that can be confused with this one."""
    # Imported here because it loads its whole list, which most commands never need.
    from confusable_homoglyphs.confusables import confusables_data

    # The list goes both ways: the character that stands for the others is the one that lists them all.
    twins = [letter, *(twin["c"] for twin in confusables_data.get(letter, ()))]
    return max(twins, key=lambda twin: (len(confusables_data.get(twin, ())), twin.isascii(), twin))
