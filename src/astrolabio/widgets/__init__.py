"""What screens are made of: the page that they get, and the pieces that they share."""

from astrolabio.widgets.charts import Series, line_chart
from astrolabio.widgets.fields import read_fields
from astrolabio.widgets.guide import Lesson
from astrolabio.widgets.motions import Motion
from astrolabio.widgets.page import KEPT, Page, Picks
from astrolabio.widgets.screen import Screen, screen_of

__all__ = [
    "KEPT",
    "Lesson",
    "Motion",
    "Page",
    "Picks",
    "Screen",
    "Series",
    "line_chart",
    "read_fields",
    "screen_of",
]
