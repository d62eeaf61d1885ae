"""A real `astrolabio serve` on loopback, and a small client of its API."""

import http.client
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Self

SOURCE = Path(__file__).parents[1] / "src"
# Everything here comes from one address, faster than any club.
ROOMY = "streams_per_address=10000,guests_per_hour=10000,tables_per_host=100000,tables_per_hour=100000"
ROOMY += ",writes_per_minute=1000000,requests_per_minute=1000000,posts_per_minute=100000"


class Server:
    module = "astrolabio"
    python = sys.executable

    def __init__(self, data: Path, **settings: str) -> None:
        data.mkdir(parents=True, exist_ok=True)
        self.data = data
        self.log = data / "server.log"
        self.port = 0
        own = {name: value for name, value in os.environ.items() if not name.startswith("ASTROLABIO_")}
        self.environment = own | {"PYTHONPATH": str(SOURCE), "DATABASE_URL": "", "ASTROLABIO_LIMITS": ROOMY}
        self.environment |= settings

    def command(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        line = [self.python, "-m", "astrolabio", *map(str, arguments), "--data", str(self.data)]
        return subprocess.run(line, env=self.environment, capture_output=True, text=True, timeout=300)

    def add_user(self, name: str) -> "Client":
        added = self.command("user", "add", name)
        assert added.returncode == 0, added.stderr
        return Client(self, added.stdout.strip())

    def start(self) -> None:
        line = [self.python, "-m", self.module, "serve", "--port", str(self.port)]
        line += ["--data", str(self.data)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                line, env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        assert self.process.stdout is not None
        found = re.search(r"(http://\S+:(\d+))/", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[1], int(found[2])

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        assert self.process.stdout is not None
        self.process.stdout.close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class Client:
    """One connection, so one thread at a time."""

    def __init__(self, server: Server, token: str) -> None:
        self.server = server
        self.token = token
        self._connection: http.client.HTTPConnection | None = None

    def fetch(self, method: str, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        reused = self._connection is not None
        self._connection = self._connection or http.client.HTTPConnection("127.0.0.1", self.server.port, 300)
        try:
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
            return response.status, response.read()
        except (OSError, http.client.HTTPException):
            self._connection.close()
            self._connection = None
            # The server closes a connection that has been idle.
            if reused:
                return self.fetch(method, path, body, **headers)
            raise

    def call(self, method: str, path: str, data: object = None) -> tuple[int, Any]:
        body = None if data is None else json.dumps(data).encode()
        status, answer = self.fetch(method, f"/api/v1{path}", body, Authorization=f"Bearer {self.token}")
        return status, json.loads(answer) if answer else None

    def get(self, path: str) -> Any:
        return self._expect(*self.call("GET", path))

    def post(self, path: str, data: object = None) -> Any:
        return self._expect(*self.call("POST", path, data))

    @staticmethod
    def _expect(status: int, answer: Any) -> Any:
        assert status < 300, (status, answer)
        return answer
