"""What a game is built from. The engine knows no particular game, no Django and no clock."""

from astrolabio.engine.content import Cause, ContentError, Flaw, content_files, read_content, refers_to
from astrolabio.engine.dice import Dice, Draw, SuppliedRoll
from astrolabio.engine.events import Entry, Event, Log, Onlooker, Told, Viewer
from astrolabio.engine.game import Bot, Game, Nothing, Preset, Secret, Sight
from astrolabio.engine.moves import Correction, Move
from astrolabio.engine.progress import THREAD, Channel, Outcome, PlayedAs, Prompt, ranks_by
from astrolabio.engine.records.errata import Erratum, Replayed
from astrolabio.engine.refusal import Refusal
from astrolabio.engine.words import LANGUAGES, Namer, Text, Voice

__all__ = [
    "LANGUAGES",
    "THREAD",
    "Bot",
    "Cause",
    "Channel",
    "ContentError",
    "Correction",
    "Dice",
    "Draw",
    "Entry",
    "Erratum",
    "Event",
    "Flaw",
    "Game",
    "Log",
    "Move",
    "Namer",
    "Nothing",
    "Onlooker",
    "Outcome",
    "PlayedAs",
    "Preset",
    "Prompt",
    "Refusal",
    "Replayed",
    "Secret",
    "Sight",
    "SuppliedRoll",
    "Text",
    "Told",
    "Viewer",
    "Voice",
    "content_files",
    "ranks_by",
    "read_content",
    "refers_to",
]
