"""Several pages of a thread as one run of posts, in which what they share counts once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from astrolabio.engine import Refusal
from astrolabio.forum.refusals import Why
from astrolabio.forum.threads.page import MOST_PAGES, ForumPost, Page

_FEWEST_IN_A_PAGE = 3
# Looking for an overlap can take time with the square of its length.
_LONGEST_OVERLAP = 2_000


def check_number_of_pages(pages: int) -> None:
    if pages > MOST_PAGES:
        raise Refusal(Why.TOO_MANY_PAGES, most=MOST_PAGES)


def joined(pages: Sequence[Page]) -> list[ForumPost]:
    """In the forum's order where the pages tell it, and otherwise in the order given."""
    check_number_of_pages(len(pages))
    runs = [page.posts for page in pages if page.posts]
    is_ordered = all(post.order is not None for run in runs for post in run)
    if is_ordered:
        # By their ends, since some forums repeat the first post on every page.
        runs.sort(key=lambda run: _order(run[-1]))
    posts: list[ForumPost] = []
    places: dict[str, int] = {}
    for run in _each_once(runs):
        fresh = run[_overlap(posts, run) :]
        known = {post.key: places[post.key] for post in fresh if post.key in places}
        for post in fresh:
            place = places.get(post.id) if post.id else known.get(post.key)
            if place is None or len({posts[place].author, post.author} - {""}) > 1:
                if post.key:
                    places[post.key] = len(posts)
                posts.append(post)
            else:
                posts[place] = _newer(posts[place], post)
    # A moderator's merge can leave a page out of order, and then the page is right.
    if is_ordered and all(_order(one) <= _order(other) for run in runs for one, other in pairwise(run)):
        posts.sort(key=_order)
    return posts


def missing_numbers(posts: Sequence[ForumPost]) -> list[tuple[int, int]]:
    """The first and last of each run of posts that the numbering skips: a page may have been left out."""
    numbers = pairwise(post.number for post in posts)
    return [
        (one + 1, other - 1)
        for one, other in numbers
        if one is not None and other is not None and other > one + 1
    ]


def _order(post: ForumPost) -> int:
    return post.order or 0


def _each_once(runs: Sequence[tuple[ForumPost, ...]]) -> Iterator[tuple[ForumPost, ...]]:
    """A page that was given twice. A post or two with the same words may really have been written again."""
    seen = set()
    for run in runs:
        if len(run) < _FEWEST_IN_A_PAGE or run not in seen:
            seen.add(run)
            yield run


def _overlap(posts: Sequence[ForumPost], run: Sequence[ForumPost]) -> int:
    """How many posts with neither id nor time begin the run just as they end what came before."""
    if run[0].key:
        return 0
    for length in range(min(len(posts), len(run), _LONGEST_OVERLAP), 0, -1):
        if all(posts[place - length] == run[place] for place in range(length)):
            return length
    return 0


def _newer(first: ForumPost, second: ForumPost) -> ForumPost:
    """Of two copies of one post. If they differ it was edited, unless a selection cut one short."""
    shorter, longer = sorted((first, second), key=lambda post: len(post.text))
    author = first if first.author else second
    if first.edited != second.edited:
        kept = first if first.edited else second
    elif shorter.text in longer.text:
        kept = longer
    else:
        kept = replace(second, edited=True)
    return replace(kept, author=author.author, author_is_sure=author.author_is_sure)
