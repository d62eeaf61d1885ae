"""What a game is written against. Knows no game, no Django and no clock."""

from astrolabio.engine.content import ContentError, content_files, read_content, replaced_files
from astrolabio.engine.dice import Dice, Draw, SuppliedRoll
from astrolabio.engine.events import Entry, Event, Log, Onlooker, Told, Viewer
from astrolabio.engine.game import Game, Nothing, Preset, Secret
from astrolabio.engine.moves import Correction, Move
from astrolabio.engine.progress import THREAD, Channel, Outcome, Prompt
from astrolabio.engine.refusal import Refusal
from astrolabio.engine.sight import Bot, Sight
from astrolabio.engine.words import LANGUAGES, Namer, Text, Voice

__all__ = [
    "LANGUAGES",
    "THREAD",
    "Bot",
    "Channel",
    "ContentError",
    "Correction",
    "Dice",
    "Draw",
    "Entry",
    "Event",
    "Game",
    "Log",
    "Move",
    "Namer",
    "Nothing",
    "Onlooker",
    "Outcome",
    "Preset",
    "Prompt",
    "Refusal",
    "Secret",
    "Sight",
    "SuppliedRoll",
    "Text",
    "Told",
    "Viewer",
    "Voice",
    "content_files",
    "read_content",
    "replaced_files",
]
