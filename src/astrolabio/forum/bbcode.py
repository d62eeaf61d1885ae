"""The BBCode that people from a forum type out of habit, as the Markdown of a post."""

import re

_MARKS = {"b": "**", "i": "*", "u": "*", "s": "~~", "spoiler": "||", "color": "", "size": ""}
_DEEPEST = 8
_ARGUMENT = r"(?:[= ]([^\[\]\n]{0,200}))?"
# The innermost pair: none of these tags opens inside it.
_NAMES = "|".join([*_MARKS, "quote"])
_PAIR = re.compile(rf"\[({_NAMES}){_ARGUMENT}\]((?:(?!\[(?:{_NAMES})[]= ]).)*?)\[/\1\]", re.I | re.DOTALL)
_CODE_PAIR = re.compile(r"\[code\]\n?((?:(?!\[code\]).)*?)\n?\[/code\]", re.I | re.DOTALL)
_MARKDOWN_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.DOTALL)
# Stands for the opening bracket inside code, where no tag counts. A post holds no control characters.
_BRACKET = "\x02"


def as_markdown(text: str) -> str:
    if "[/" not in text:
        return text
    text = _CODE_PAIR.sub("\n```\n\\1\n```\n", text)
    text = _MARKDOWN_CODE.sub(lambda code: code[0].replace("[", _BRACKET), text)
    for _ in range(_DEEPEST):
        text = _PAIR.sub(_translated, text)
    return text.replace(_BRACKET, "[")


def _translated(pair: re.Match[str]) -> str:
    tag, argument, body = pair[1].lower(), pair[2], pair[3]
    if tag == "quote":
        author = [f"**{name}**:"] if (name := (argument or "").strip("\"' ")) else []
        return "\n" + "".join(f"> {line}\n" for line in [*author, *body.strip().split("\n")]) + "\n"
    # Markdown's marks neither span lines nor stand beside a space.
    return re.sub(r"\S(?:.*\S)?", lambda line: f"{_MARKS[tag]}{line[0]}{_MARKS[tag]}", body)
