"""Making the words around a name agree with the one that takes its place."""

import re
from functools import cache

from astrolabio.games.retribution.renaming.nouns import Noun, grammar

# Stands for code, such as a phrase's field, while a text is rewritten.
HIDDEN = "\0"
# As far back as a name's articles and prepositions can begin.
_REACH = 60
# Markdown's emphasis may stand between any two words.
_GAP = r"\** \**"


@cache
def _forms(language: str, table: str) -> dict[str, list[str]]:
    rows = [row.split() for row in grammar()[language][table]]
    return {word: row for row in rows for word in row}


def like(model: str, word: str) -> str:
    """With a capital, if the model has one."""
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


def spanish_before(before: str, noun: Noun, plural: bool, had_article: bool) -> str:
    """The text up to the name. `had_article` is false where ours is a proper name."""
    forms = _forms("es", "before")
    start, tail = before[:-_REACH], before[-_REACH:]
    tail = re.sub(r"\b([Aa]|[Dd]e)l ", r"\1 el ", tail)
    # A figure, which a phrase leaves as a field, may stand before the name: "los {left} pársecs".
    found = re.search(rf"(?i)((?:\b(?:{'|'.join(forms)}) )*)((?:{HIDDEN} )?\**)$", tail)
    assert found is not None
    words = found[1].split() if had_article else [*found[1].split(), "el"]
    agreed = []
    for place, word in enumerate(words, 1):
        row = forms[word.lower()]
        if row[0] == "el" and not noun.has_article:
            continue
        is_euphonic = (
            noun.takes_el and not plural and place == len(words) and row[0] in ("el", "un", "algún", "ningún")
        )
        agreed.append(like(word, row[2 * plural + (noun.feminine and not is_euphonic)]) + " ")
    tail = tail[: found.start()] + "".join(agreed) + found[2]
    return start + re.sub(r"\b([Aa]|[Dd]e) el ", r"\1l ", tail)


def spanish_after(after: str, noun: Noun, plural: bool) -> str:
    forms = _forms("es", "after")
    return re.sub(
        rf"^({_GAP})({'|'.join(forms)})\b",
        lambda found: found[1] + forms[found[2]][2 * plural + noun.feminine],
        after,
    )


def english_before(before: str, noun: Noun, word: str, had_article: bool) -> str:
    if not noun.has_article:
        return re.sub(r"\b[Tt]he (\**)$", r"\1", before)
    if not had_article:
        return f"{before}the "
    ending = "n" if word[0].lower() in "aeiou" else ""
    return re.sub(r"\b([Aa])n?( \**)$", rf"\1{ending}\2", before)


def verbs(language: str, before: str, after: str, plural: bool) -> tuple[str, str]:
    """Where a single thing has become a plural, or the other way round, and is the subject."""
    rules, forms = grammar()[language], _forms(language, "verbs")
    verb = rf"((?:(?:{rules['before_a_verb']}){_GAP})*)({'|'.join(forms)})\b"
    articles = r"(?:(?:tod\w+|el|las?|los|the) )*\**$"

    def agreed(found: re.Match[str]) -> str:
        return found[1] + found[2] + forms[found[3]][plural]

    if re.search(rf"(?i)\b(?:{rules['prepositions']}) {articles}", before[-_REACH:]):
        return before, after
    if re.match(_GAP + verb, after):
        sentence, stop, rest = after.partition(". ")
        return before, re.sub(
            rf"(^{_GAP}|(?:,| (?:{rules['conjunctions']})) ){verb}", agreed, sentence
        ) + stop + rest
    if language == "es":
        before = re.sub(rf"((?:: |\bque |\bsi |\bcómo |\badónde )){verb}(?= {articles})", agreed, before)
    return before, after
