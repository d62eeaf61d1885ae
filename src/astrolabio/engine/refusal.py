"""How the rules say no."""

from enum import StrEnum, auto


class Refusal(Exception):
    """Something was not allowed, and nothing changed. Worded by the phrase `refusal.<code>`."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self.sentence: str | None = None

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.facts.items())
        return self.sentence or f"{self.code}({details})"


class Why(StrEnum):
    """The refusals that every game shares."""

    BAD_OPTIONS = auto()
    BAD_POSITION = auto()
    CANNOT_LEAVE = auto()
    GAME_OVER = auto()
    IMPOSSIBLE_DIE = auto()
    NOT_A_CORRECTION = auto()
    NOT_A_MOVE = auto()
    NOT_YOUR_TURN = auto()
    NO_SUCH_BOT = auto()
    NO_SUCH_GAME = auto()
    NO_SUCH_LANGUAGE = auto()
    NO_SUCH_PRESET = auto()
    NO_SUCH_SEAT = auto()
    NO_SUCH_STEP = auto()
    PLAYER_COUNT = auto()
