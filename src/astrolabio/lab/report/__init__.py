"""A run's findings, for people to read."""

from astrolabio.lab.report.page import html

__all__ = ["html"]
