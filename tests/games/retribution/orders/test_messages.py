from pathlib import Path

import pytest

from astrolabio.forum.reading.orders import Doubt
from tests.games.retribution.orders.scenes import ORDERS, scene, understood


def cases():
    name = ""
    for line in Path(__file__).with_name("messages.txt").read_text(encoding="utf-8").splitlines():
        message, arrow, expected = line.rpartition(" =>")
        if arrow and not line.startswith("#"):
            yield name, message.replace("\\n", "\n"), expected.strip()
        elif line.startswith("["):
            name = line.strip("[]")


@pytest.mark.parametrize(("name", "message", "expected"), list(cases()))
def test_a_message_comes_to_what_its_writer_meant(name, message, expected):
    for language in ("es", "en"):
        context = scene(name, language)
        found = understood(message, context)
        if expected == "~":
            assert [one for one in found if not one.startswith("?")] == []
        else:
            assert "; ".join(found) == expected
        for reading in ORDERS.understand(message, context):
            assert not isinstance(reading, Doubt) or context.voice.explain(reading.why)
