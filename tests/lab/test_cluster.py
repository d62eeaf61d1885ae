import json
import socket
from contextlib import ExitStack
from subprocess import DEVNULL

import pytest
from distributed import Client

from astrolabio.lab import crews
from astrolabio.lab.simulation import Job, Run
from tests.lab.helpers import simulate, start, wait_until

ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler's address, and its two workers' processes, which nothing restarts."""
    file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def run(role, *arguments):
            command = (f"distributed.cli.dask_{role}", "--scheduler-file", file, *ON_LOOPBACK, *arguments)
            process = stack.enter_context(start(*command, stderr=DEVNULL))
            stack.callback(process.kill)
            return process

        run("scheduler", "--port", 0)
        workers = [
            run("worker", "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path) for _ in range(2)
        ]
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)
            yield address, workers, client


def test_a_cluster_that_loses_a_worker_gives_the_same_results(vaults, cluster, tmp_path):
    address, workers, client = cluster
    job = Job(
        game="vaults", players=3, matches=600, bots=("random", "heuristic"), seed=1, save=tmp_path / "out"
    )
    far, near = Run(job), Run(job)
    killed_after = []

    def kill_one_at_work():
        if not killed_after and far.played > 50 and all(client.processing().values()):
            workers[0].kill()
            killed_after.append(far.played)

    far.play(cluster=address, on_progress=kill_one_at_work)
    assert killed_after[0] < 600
    assert len(client.nthreads()) == 1
    assert len(list(job.save.iterdir())) == 600
    near.play()
    assert far.findings == near.findings


def test_a_missing_scheduler_is_bad_input(vaults, monkeypatch):
    monkeypatch.setattr(crews, "PATIENCE_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = simulate("vaults", "--cluster", f"127.0.0.1:{deaf.getsockname()[1]}", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "no Dask scheduler answers" in result.stderr
