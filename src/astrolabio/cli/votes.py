"""`astrolabio votes`."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from astrolabio.cli.output import JsonFlag, print_json, reject, tell
from astrolabio.engine import Refusal, Voice
from astrolabio.engine.words import phrasebook
from astrolabio.forum.files import FORUM_WORDS, read_bytes, read_text
from astrolabio.forum.language import system_language
from astrolabio.forum.markup.writers import Format, write
from astrolabio.forum.reading.signups import read_signups
from astrolabio.forum.refusals import Why
from astrolabio.forum.threads.count import Players, count_votes, words_of
from astrolabio.forum.threads.joining import check_number_of_pages, joined
from astrolabio.forum.threads.page import MOST_PAGE_BYTES, ForumPost
from astrolabio.forum.threads.reader import read_file
from astrolabio.forum.threads.tally import label, tally, warnings, why_uncounted


class Language(StrEnum):
    ES = "es"
    EN = "en"


def votes(
    threads: Annotated[
        list[Path],
        typer.Argument(metavar="THREAD...", help='Saved pages, or text with "From: NAME" above each post.'),
    ],
    players: Annotated[Path, typer.Option(help="A file with one player on each line.")],
    first: Annotated[
        int, typer.Option(min=1, help="The day's first post, counting from 1 in these pages.")
    ] = 1,
    last: Annotated[int | None, typer.Option(min=1, help="The day's last post.")] = None,
    markup: Annotated[Format, typer.Option("--format", help="How the count is written.")] = Format.PLAIN,
    language: Annotated[Language | None, typer.Option(help="By default, the system's.")] = None,
    as_json: JsonFlag = False,
) -> None:
    voice = Voice(phrasebook(FORUM_WORDS), str(language or system_language()))
    try:
        roster, thread = _read(threads, players, voice)
    except Refusal as refusal:
        reject(voice.explain(refusal))
    if not first <= (last or len(thread)) <= len(thread):
        reject(voice.say("tally.outside", posts=len(thread)))
    posts = thread[first - 1 : last]
    count, names = count_votes(posts, roster), roster.names
    for warning in warnings(posts, voice):
        tell(warning)
    if as_json:
        print_json(
            {
                "posts": [{"author": post.author, "text": words_of(post, roster)} for post in posts],
                "votes": {names[voter]: names[target] for voter, target in count.votes.items()},
                "doubts": [
                    {"author": posts[one.place].author, "line": one.reading.line} for one in count.uncounted
                ],
            }
        )
        return
    for one in count.uncounted:
        tell(f"{label(posts[one.place], voice)}: {why_uncounted(one.reading, names, voice)}")
    typer.echo(write(tally(count, names, voice), markup), nl=False)


def _read(threads: Sequence[Path], list_file: Path, voice: Voice) -> tuple[Players, list[ForumPost]]:
    check_number_of_pages(len(threads))
    listed = read_text(list_file)
    names = Players.of(read_signups(listed).players).every_name
    posts = joined([read_file(read_bytes(path, MOST_PAGE_BYTES), str(path), names) for path in threads])
    signups = read_signups(listed, {post.author for post in posts})
    if not signups.players:
        raise Refusal(Why.NO_PLAYERS, file=str(list_file))
    if left_out := [*signups.skipped, *(reserve.name for reserve in signups.reserves)]:
        tell(voice.say("tally.skipped", lines="; ".join(left_out)))
    return Players.of(signups.players), posts
