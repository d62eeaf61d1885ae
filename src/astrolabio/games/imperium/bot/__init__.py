"""The heuristic bot: it puts a price on everything, and takes the move that is worth most."""

from astrolabio.games.imperium.bot.decisions import choose

__all__ = ["choose"]
