"""The shapes in which games are stored, and reading back those of earlier releases."""
