import json
import os
import subprocess
import sys
import time
from pathlib import Path

from typer.testing import CliRunner

from astrolabio.cli import build_app

ROOT = Path(__file__).parents[2]


def simulate(*arguments):
    return CliRunner().invoke(build_app(), ["simulate", *map(str, arguments)])


def summary(*arguments):
    return json.loads(simulate(*arguments, "--json").stdout)


def start(*arguments, **settings):
    """A Python module in a process of its own, where the toy game is installed."""
    paths = os.pathsep.join(map(str, (ROOT, ROOT / "tests" / "toy" / "installed")))
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | {"PYTHONPATH": paths}, text=True, **settings)


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
