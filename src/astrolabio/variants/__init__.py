"""Somebody's own version of a game's content: editing it, checking it, comparing it and packing it.

All of it follows from the content's types. It knows no particular game, and no Django.
"""

from pathlib import Path

VARIANT_WORDS = Path(__file__).with_name("words")
MOST_BYTES = 256 * 1024
