"""Reading people's text in a low-priority process, so that no table waits for it.

That process imports this file and the job's own, which therefore leave Django alone.
"""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from astrolabio.bots.pool import Pool, ProcessLost
from astrolabio.engine import Refusal
from astrolabio.tables.refusals import Why

P = ParamSpec("P")
T = TypeVar("T")

pool = Pool(4, seconds=60)


def apart(job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """The job's `Refusal` is raised here."""
    try:
        answer: T | Refusal = pool.submit(partial(_or_refusal, partial(job, *arguments, **named))).result()
    except ProcessLost as error:
        raise Refusal(Why.JOB_LOST) from error
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _or_refusal(job: Callable[[], T]) -> T | Refusal:
    try:
        return job()
    except Refusal as refusal:
        return refusal
