"""A count of votes in words: the post for the thread, and what its máster should look at."""

from collections.abc import Iterator, Sequence

from astrolabio.engine import Voice
from astrolabio.forum.document import Block, Bullets, Document, Paragraph, labelled
from astrolabio.forum.reading.votes import Chatter, Doubt
from astrolabio.forum.refusals import Why
from astrolabio.forum.threads.count import Count
from astrolabio.forum.threads.joining import missing_numbers
from astrolabio.forum.threads.page import ForumPost

# The site's own sentences for these speak to the post's author.
_FOR_A_MASTER = {
    Why.VOTE_UNCLEAR: "unclear",
    Why.VOTE_FOR_NOBODY: "for_nobody",
    Why.VOTE_NEAR_MISS: "near_miss",
}


def tally(count: Count, names: Sequence[str], voice: Voice) -> Document:
    """Each target with its total and its voters, and then those who have not voted."""
    targets = [
        labelled(f"{names[target]} ({len(voters)})", ", ".join(names[voter] for voter in voters))
        for target, voters in count.voters_by_target.items()
    ]
    blocks: list[Block] = [Bullets(targets) if targets else Paragraph(voice.say("tally.no_votes"))]
    if silent := [name for seat, name in enumerate(names) if seat not in count.votes]:
        blocks.append(
            Paragraph(labelled(voice.say("tally.not_voting", number=len(silent)), ", ".join(silent)))
        )
    blocks.append(Paragraph(voice.say("tally.majority", players=len(names), majority=len(names) // 2 + 1)))
    return Document(voice.say("tally.title"), blocks)


def why_uncounted(reading: Doubt | Chatter, names: Sequence[str], voice: Voice) -> str:
    if isinstance(reading, Chatter):
        return voice.say("tally.chatter", line=reading.line)
    if reading.why not in _FOR_A_MASTER:
        return voice.explain(reading.refusal(names))
    candidates = ", ".join(names[seat] for seat in reading.candidates)
    return voice.say(f"tally.{_FOR_A_MASTER[reading.why]}", line=reading.line, candidates=candidates)


def label(post: ForumPost, voice: Voice) -> str:
    """By which she can find it on the forum."""
    place = (
        f"#{post.number}"
        if post.number is not None
        else post.time.replace("T", " ").replace("+00:00", " UTC")
    )
    author = post.author or voice.say("tally.nobody")
    return f"{author} ({place})" if place else author


def warnings(posts: Sequence[ForumPost], voice: Voice) -> Iterator[str]:
    if edited := [label(post, voice) for post in posts if post.edited]:
        yield voice.say("tally.edited", posts=", ".join(edited))
    if missing := gaps_in(posts):
        yield voice.say("tally.missing", posts=missing)
    if any(post.lost_markup for post in posts):
        yield voice.say("tally.lost_markup")


def gaps_in(posts: Sequence[ForumPost]) -> str:
    gaps = missing_numbers(posts)
    return ", ".join(f"#{first}" if first == last else f"#{first}–{last}" for first, last in gaps)
