"""How long the worst posts at the size limit take to be read or refused, and how large their HTML gets."""

import argparse
import random
import sys
import time
from collections.abc import Iterator

from astrolabio.engine import Refusal
from astrolabio.forum.markup.parser import MOST_SIGNS
from astrolabio.forum.posts import read_post
from astrolabio.forum.reading.votes import vote_in
from astrolabio.forum.text import fold, tidy

LENGTH = 10_000
MOST_MILLISECONDS = 50
NAMES = ("Ana", "Bruno", "Ana María", "O'Hara", "[LX]Rui", "||Sol||", *(f"Jugador {n}" for n in range(14)))
PIECES = (
    *("a", " ", "\n", "\n\n", "*", "**", "_", "~~", "||", "`", "```\n", "\\", "[", "]", "(", ")", '"', "<"),
    *("> ", ">>>>>>>>", "- ", "1. ", "- - - - ", "  ", "---\n", "#1 ", "@", "@Ana ", "@Jugador 1", "||Sol||"),
    *("[b]", "[/b]", "[i]", "[u]", "[s]", "[/s]", "[spoiler]", "[/spoiler]", "[quote]", "[/quote]"),
    *("[quote=", '[quote="', "[list]", "[*]", "[/list]", "[code]", "[/code]", "[url=http://a.b]", "[a]("),
    *("Voto: ", "voto a ", "No voto a Ana. ", "Voto a favor de algo. ", "voto ", "unvote ", "mi ", "y "),
    *("http://", "www.a", ": ", ".", "&", "\u0301\u0316", "\u043e", "\ufdfa", "😈", "-", "'"),
)
KNOWN = (
    "a" + "`" * 9_999,
    "[spoiler]" * 8 + "a\n" * 4_900 + "[/spoiler]" * 8,
    "[spoiler]" * 8 + "a\n" * 980 + "[/spoiler]" * 8,
    "[quote]" * 480 + "a" + "[/quote]" * 480,
    "a" + "\u0301\u0316" * 4_999,
    "- [b][i][u][s][spoiler]a\n" + "- a\n" * 325 + "[/b][/i][/u][/s][/spoiler]",
)


def posts(count: int) -> Iterator[str]:
    """Each pattern fills the post, and then is repeated only as far as the limit on markup allows."""
    yield from KNOWN
    dice = random.Random(1)
    patterns = [*PIECES, *("".join(dice.choices(PIECES, k=dice.randint(2, 6))) for _ in range(count))]
    for pattern in patterns:
        yield (pattern * LENGTH)[:LENGTH]
        times = MOST_SIGNS
        while times and not _is_accepted(pattern * times):
            times = times * 4 // 5
        yield (pattern * times + "palabra " * LENGTH)[:LENGTH]


def _is_accepted(text: str) -> bool:
    try:
        return len(text) <= LENGTH and bool(read_post(text, NAMES))
    except Refusal:
        return False


def read(typed: str, attempt: int) -> int:
    """All that sending does with a post. Returns the size of its HTML, which is 0 if it is refused."""
    text = tidy(typed)
    try:
        # An address that differs each time keeps the cache out of it.
        post = read_post(text, NAMES, f"?post={{0}}#post-{{0}}{attempt}")
    except Refusal:
        return 0
    vote_in(post.own_words, NAMES)
    fold(text)
    return len(post.html.encode())


def measure(text: str) -> tuple[float, int]:
    """The lesser of two times, in milliseconds of CPU."""
    times, size = [], 0
    for attempt in range(2):
        start = time.process_time()
        size = read(text, attempt)
        times.append(1_000 * (time.process_time() - start))
    return min(times), size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patterns", type=int, default=300, help="how many random ones to try")
    results = [(*measure(text), text) for text in posts(parser.parse_args().patterns)]
    print(f"{len(results)} posts, of which {sum(not size for _, size, _ in results)} were refused")
    for milliseconds, _, text in sorted(results, reverse=True)[:5]:
        print(f"{milliseconds:6.1f} ms  {text[:60]!r}")
    _, size, text = max(results, key=lambda result: result[1])
    print(f"largest HTML: {size:,} bytes, for {text[:60]!r}")
    prose, _ = measure(("No me fío de **Bruno**, que ayer calló. " * 300)[: LENGTH - 12] + "\nVoto: Bruno")
    print(f"prose with some bold and a vote: {prose:.1f} ms")
    sys.exit(max(results)[0] >= MOST_MILLISECONDS)


if __name__ == "__main__":
    main()
