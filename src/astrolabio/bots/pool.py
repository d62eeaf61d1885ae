"""How a process that thinks for bots behaves."""

import multiprocessing
import os
import signal
import threading

_NICENESS = 10


def prepare_process() -> None:
    """It gives way to people's requests, leaves Ctrl-C to the server, and never outlives it."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
