"""The worked variants in `examples/variants/` are uploaded, compared with their game and played."""

from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from astrolabio.engine.registry import game_ids
from astrolabio.tables.models import Experiment, Table
from astrolabio.tables.variants.lab_worker import LabWorker
from tests.web.helpers import client_of, text_of

EXAMPLES = Path(__file__).parents[4] / "examples" / "variants"


@pytest.mark.parametrize("name", [name for name in game_ids() if (EXAMPLES / name).is_dir()])
def test_a_worked_variant_is_uploaded_tried_and_played(ana, name):
    client = client_of(ana)
    files = [SimpleUploadedFile(file.name, file.read_bytes()) for file in (EXAMPLES / name).iterdir()]
    answer = client.post(f"/variants/new/?game={name}", {"pack": files})
    assert answer.status_code == 302, text_of(answer)
    variant = ana.variants.get()
    assert (EXAMPLES / name / "README.md").read_text(encoding="utf-8").startswith(f"# {variant.name}\n")

    client.post(f"{answer.url}lab/", {"count": 1})
    assert LabWorker().work()
    assert Experiment.objects.get().status == "done"
    assert "Qué cambia: " in text_of(client.get(f"{answer.url}lab/"))

    page = client.post(f"/games/{name}/play/?variant={variant.pk}", follow=True)
    assert (variant.name in text_of(page), Table.objects.get().playing) == (True, True)
