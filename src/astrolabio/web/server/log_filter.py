"""Keeping secrets out of the log."""

import logging
import re

_SECRET_IN_A_PATH = re.compile(r"/(join|seat|reset|confirm|stop|welcome|first-admin)/[^/\s]+")


class WithoutTokens(logging.Filter):
    """Django logs the path of a request that fails, and some paths are keys."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _SECRET_IN_A_PATH.sub(r"/\1/…", record.getMessage()), None
        return True
