"""How long `astrolabio votes` takes over many pages of a thread, and how much memory."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.forum.threads.pages import THEMES, Theme

POSTS_IN_A_PAGE = 25
MOST_SECONDS, MOST_MEGABYTES = 5, 200
NAMES = [f"Jugador {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
USUAL_THEMES = (
    "prosilver 3.3",
    "Foroactivo ModernBB",
    "XenForo 2",
    "vBulletin 4",
    "SMF 2",
    "Discourse's app",
)
SENTENCE = "No me fío de <b>quien calla</b> tanto, y menos después de lo que pasó anoche en el hangar.<br>"
# What real pages have around their posts: menus, buttons and icons.
FURNITURE = (
    '<div class="menu"><ul><li><a href="/x" title="Ir"><i class="icon"></i>Enlace</a></li></ul></div>' * 800
)


def write_pages(theme: Theme, pages: int, folder: Path) -> tuple[list[Path], dict[str, str]]:
    """And the votes that stand at the end. A third of the posts quote another, and a third vote."""
    dice, votes, paths = random.Random(1), {}, []
    for page in range(pages):
        posts = []
        for _ in range(POSTS_IN_A_PAGE):
            author, target = dice.sample(NAMES, 2)
            body = theme.quote.format(SENTENCE * 3 + f"Voto: {author}") if dice.random() < 1 / 3 else ""
            body += SENTENCE * dice.randint(1, 10)
            if dice.random() < 1 / 3:
                body += f"<b>Voto a {target}</b> porque miente."
                votes[author] = target
            posts.append((author, body))
        paths.append(folder / f"{page}.html")
        paths[-1].write_text(theme.page(posts, 10_000 + page * POSTS_IN_A_PAGE) + FURNITURE, encoding="utf-8")
    return paths, votes


def measure(name: str, pages: int) -> bool:
    """The whole command, with Python's start. True if it is right and within the limits."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        paths, votes = write_pages(THEMES[name], pages, folder)
        (folder / "players.txt").write_text("\n".join(NAMES), encoding="utf-8")
        command = [sys.executable, "-m", "astrolabio", "votes", *paths, "--players", folder / "players.txt"]
        start = time.perf_counter()
        with (folder / "count.json").open("wb") as output:
            _, _, usage = os.wait4(subprocess.Popen([*command, "--json"], stdout=output).pid, 0)
        wall, count = time.perf_counter() - start, json.loads((folder / "count.json").read_bytes())
        size = paths[0].stat().st_size
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1_000
    is_right = count["votes"] == votes and len(count["posts"]) == pages * POSTS_IN_A_PAGE
    print(
        f"{name:20} {pages:3} pages of {size // 1_000} kB: {seconds:4.1f} s of CPU, {wall:4.1f} s in all, "
        f"{megabytes:3.0f} MB{'' if is_right else ', WRONG COUNT'}"
    )
    return is_right and (pages > 100 or (seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    runs = [*((name, 100) for name in USUAL_THEMES), *((USUAL_THEMES[0], pages) for pages in (1, 50, 200))]
    sys.exit(not all([measure(*run) for run in runs]))  # noqa: C419


if __name__ == "__main__":
    main()
