"""The outlines of ships and cards. Paths span −10 to 10."""

from astrolabio.games.spacefactions.content.types import Card, Defence

# Nose up. Each echoes its seat's mark (circle, triangle, square…), so owners never differ by colour alone.
SHIPS = (
    "M-1.6-7.7V-4.8h3.2v-2.9A7.9 7.9 0 0 1 5.2 6V9H2.4V7.5H-2.4V9H-5.2V6A7.9 7.9 0 0 1-1.6-7.7Z",
    "M0-9.8 4.6-3 9 8.4 3.4 6.2 0 8-3.4 6.2-9 8.4-4.6-3Z",
    "M-2.6-8.6h5.2l1.6 3H6v-2.2h2.4V8.2H5V6H-5v2.2h-3.4v-16H-6v2.2h1.8Z",
    "M0-9.8 9.2.6 3.2 6 2 9.2h-4L-3.2 6-9.2.6Z",
    "M0-9.8 3.3-4 9.5-2.6 5.3 2.2 6.6 8.8 0 5.8-6.6 8.8-5.3 2.2-9.5-2.6-3.3-4Z",
    "M0-9.8 3.6-6v2.6H7V-6h2.3v9.4H3.6V9h-7.2V3.4h-5.7V-6H-7v2.6h3.4V-6Z",
    "M-9-8.5-3.2-4.8 0-7.2 3.2-4.8 9-8.5 5.2 3 0 9.5-5.2 3Z",
    "M-8-8.5h5L0-5.8 3-8.5h5L5 0 8 8.5H-8L-5 0Z",
)

_DEFENCES = {
    Defence.SHIELD: "M0-8 7-5.5V0C7 4 4 7 0 8.5-4 7-7 4-7 0v-5.5ZM0-8V8.5",
    Defence.MINE: "M-5 0a5 5 0 1 0 10 0A5 5 0 1 0-5 0M0-5v-3.5M0 5v3.5M5 0h3.5M-5 0h-3.5"
    "M3.6 3.6 6 6M-3.6 3.6-6 6M3.6-3.6 6-6M-3.6-3.6-6-6",
    Defence.ANCHOR: "M-2-6.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M0-4.5V8M-4-2h8M-7.5 2C-6 10 6 10 7.5 2",
}


def emblem(card: Card) -> str:
    """Strokes, chosen by what the card does, so that a pack's cards have one too."""
    if card.defence is not None:
        return _DEFENCES[card.defence]
    if card.pierces:
        return "M0-9 5 4H-5ZM-2.5-2.5 3.5 0M0 4v4.5M-3 8.5h6"
    if card.boarders > 1:
        return "M-7 7 7-7M7 7-7-7M-8 2l6 6M8 2 2 8M3-7h4v4M-3-7h-4v4"
    if card.decoy:
        return "M-7 8V-1a7 7 0 0 1 14 0V8L3.5 5 0 8-3.5 5ZM-2.5-2v1.5M2.5-2v1.5"
    if card.bounty:
        return "M-6 0a6 6 0 1 0 12 0A6 6 0 1 0-6 0M0-9v6M0 3v6M-9 0h6M3 0h6"
    if card.presence > 1:
        return "M-5 9V-8H7L4-4 7 0H-5"
    if card.extra_steps:
        return "M-7 0 0-7 7 0M-7 7 0 0 7 7"
    return "M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2Z"
