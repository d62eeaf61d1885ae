"""A run's findings, for people to read."""

from astrolabio.lab.report.page import html
from astrolabio.lab.report.terminal import print_findings

__all__ = ["html", "print_findings"]
