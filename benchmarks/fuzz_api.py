"""Runs schemathesis against the API of a throw-away site on loopback. It stops by itself.

pip install schemathesis && python -m benchmarks.fuzz_api [--examples 200]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.server import Server

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
LONGEST_SECONDS = 1_800


def fuzz(server: Server, examples: int) -> int:
    """Ids are random and would never be guessed, so it is given a running table."""
    client = server.add_user("Fuzzer")
    table = client.post("/tables", {"game": "imperios", "players": 2})["id"]
    server.add_user("Rival").post(f"/tables/{table}/join", {})
    (server.data / "schemathesis.toml").write_text(f'[parameters]\ntable_id = "{table}"\n')
    command = ["schemathesis", "run", f"{server.url}/api/v1/openapi.json", "--checks", CHECKS, "--seed", "1"]
    command += ["--header", f"Authorization: Bearer {client.token}", "--max-examples", str(examples)]
    return subprocess.run(command, cwd=server.data, timeout=LONGEST_SECONDS).returncode


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=200, help="for each route")
    chosen = parser.parse_args()
    database = os.environ.get("DATABASE_URL", "")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), DATABASE_URL=database) as running:
        sys.exit(fuzz(running, chosen.examples))
