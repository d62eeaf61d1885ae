"""The example files for a server agree with the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_compose_passes_on_every_documented_setting():
    documented = set(re.findall(r"^\| `([A-Z_]+)`", (ROOT / "docs" / "hosting.md").read_text(), re.MULTILINE))
    passed = set(re.findall(r"(\w+): \$\{\1:-", (ROOT / "compose.yaml").read_text()))
    # The image fixes the data folder, on its volume.
    assert documented - passed == {"ASTROLABIO_DATA"}


def test_no_server_of_the_nginx_example_logs_a_request():
    servers = (ROOT / "deploy" / "nginx.conf").read_text().split("\nserver {")[1:]
    assert [("access_log off;" in one, "error_log stderr emerg;" in one) for one in servers] == [
        (True, True)
    ] * 2


def test_both_guides_give_the_same_steps():
    def steps(page):
        blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
        # Their examples of an address, a login and a language differ.
        return [line for line in "".join(blocks).splitlines() if not re.search("club.example|LC_ALL", line)]

    assert len(steps("server.md")) > 40
    assert steps("server.md") == steps("es/servidor.md")
