"""Pages and live updates. Thin: parse, call `tables`, render."""

from pathlib import Path

WEB_FOLDER = Path(__file__).parent
