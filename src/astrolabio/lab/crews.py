"""The crew of workers that plays batches of matches: this process, local ones, or a Dask cluster."""

import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from astrolabio.bots.pool import prepare_process
from astrolabio.lab.job import Brief
from astrolabio.lab.playing import Batch, play_batch

PATIENCE_SECONDS = 15


class NoCluster(Exception):
    pass


class Crew(NamedTuple):
    submit: Callable[[Brief, range], Future[Batch]]
    # How many batches to hand out at once: two for each worker, so that none waits for its next.
    capacity: Callable[[], int]


@contextmanager
def local_crew(workers: int) -> Iterator[Crew]:
    if workers == 1:
        yield Crew(_play_here, lambda: 1)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), prepare_process) as pool:
        try:
            yield Crew(lambda brief, numbers: pool.submit(play_batch, brief, numbers), lambda: 2 * workers)
        finally:
            # After Ctrl-C, nobody wants to wait for the batches that are under way.
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()


@contextmanager
def cluster_crew(address: str) -> Iterator[Crew]:
    """If a worker dies, Dask gives its batches to another."""
    try:
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port
    except ImportError as error:
        raise NoCluster("--cluster needs Dask: pip install 'astrolabio[cluster]'") from error
    try:
        get_address_host_port(address)
    except (ValueError, NotImplementedError) as error:
        raise NoCluster(f"“{address}” is not a scheduler's address, such as 127.0.0.1:8786") from error
    try:
        client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NoCluster(f"no Dask scheduler answers at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError as error:
            raise NoCluster(f"the Dask scheduler at {address} has no workers") from error
        pool = client.get_executor(pure=False)
        yield Crew(partial(pool.submit, play_batch), lambda: 2 * max(1, sum(client.nthreads().values())))


def _play_here(brief: Brief, numbers: range) -> Future[Batch]:
    done: Future[Batch] = Future()
    done.set_result(play_batch(brief, numbers))
    return done
