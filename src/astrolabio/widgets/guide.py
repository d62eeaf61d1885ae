"""The guided first game: short lessons that a screen gives beside the board, one at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from astrolabio.engine import Voice

# A seat's notebook has a note under this key while its guide is on.
GUIDE_NOTE = "guide"


@dataclass(frozen=True)
class Lesson:
    """Worded by the phrases `guide.<id>.title` and `guide.<id>`, which takes the `facts`."""

    id: str
    # A CSS selector for what the lesson is about, which is outlined and scrolled into sight.
    spot: str = ""
    facts: Mapping[str, object] = field(default_factory=dict)
    # Whether it asks for something to be done on the board. The screen stops giving it once that is done.
    task: bool = False
    # Whether reading it ends the guide.
    last: bool = False

    @property
    def note(self) -> str:
        """The key of the note that records that this lesson has been read."""
        return f"{GUIDE_NOTE}:{self.id}"

    def title(self, voice: Voice) -> str:
        return voice.say(f"guide.{self.id}.title")

    def text(self, voice: Voice) -> str:
        return voice.say(f"guide.{self.id}", **self.facts)


def next_lesson(lessons: Iterable[Lesson], notes: Mapping[str, str]) -> Lesson | None:
    return next((lesson for lesson in lessons if lesson.note not in notes), None)
