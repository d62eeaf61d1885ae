"""Uploading, listing and downloading variants."""

from typing import Literal

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from ninja import Field, Router, Schema

from astrolabio.engine import Refusal
from astrolabio.engine.registry import load_game
from astrolabio.tables.models import Variant
from astrolabio.tables.variants import checks, shelf
from astrolabio.variants.archives import pack_files
from astrolabio.variants.packing import write_pack
from astrolabio.variants.packs import read_readme
from astrolabio.variants.problems import Unfit
from astrolabio.web.api.access import PROBLEMS, Problem, answer, caller
from astrolabio.web.pages.errors import MALFORMED, api_error, status_of
from astrolabio.web.pages.rendering import site_voice
from astrolabio.web.pages.variants.access import labels_of

router = Router(tags=["variants"])


class NewVariant(Schema):
    game: str = Field(examples=["imperios"])
    name: str
    files: dict[str, str] = Field({}, description="A pack: each file's name and its text.")
    description: str | None = Field(None, description="By default, that of the pack's README.md.")
    language: Literal["es", "en"] | None = Field(None, description="By default, the request's.")
    access: Variant.Access = Variant.Access.PRIVATE


class Made(Schema):
    id: str


class Summary(Made):
    game: str
    name: str
    description: str
    language: str
    access: str


class Whole(Summary):
    files: dict[str, str]


class PackProblem(Schema):
    file: str | None
    line: int | None
    place: str
    message: str


class BadVariant(Problem):
    problems: list[PackProblem] = Field([])


@router.post("/variants", response={201: Made, **PROBLEMS, MALFORMED: BadVariant})
def upload(request: HttpRequest, wanted: NewVariant) -> HttpResponse:
    """Bots play trial games of it first, which takes a few seconds."""
    try:
        game = load_game(wanted.game)
        files = pack_files((name, text.encode(errors="surrogatepass")) for name, text in wanted.files.items())
        description = read_readme(files)[1] if wanted.description is None else wanted.description
        cover = shelf.Cover(wanted.name, wanted.language or get_language(), description, wanted.access)
        variant = checks.upload(caller(request), game.id, cover, files, get_language())
    except Refusal as refusal:
        return api_error(
            refusal.code, site_voice().explain(refusal), status_of(refusal, MALFORMED), refusal.facts
        )
    except Unfit as unfit:
        labels = labels_of(game)
        problems = [
            {
                "file": one.file or None,
                "line": one.line,
                "place": ".".join(one.path),
                "message": labels.cause(one),
            }
            for one in unfit.problems
        ]
        message = "\n".join(map(labels.problem, unfit.problems))
        return answer(
            {"code": "bad_variant", "message": message, "facts": {}, "problems": problems}, MALFORMED
        )
    return answer({"id": variant.pk}, 201)


@router.get("/variants", response={200: list[Summary], **PROBLEMS})
def variants(request: HttpRequest, which: Literal["mine", "listed"] = "mine") -> HttpResponse:
    return answer(list(map(_summary, shelf.owned_by(caller(request)) if which == "mine" else shelf.listed())))


@router.get("/variants/{slug:variant_id}", response={200: Whole, **PROBLEMS})
def variant(request: HttpRequest, variant_id: str) -> HttpResponse:
    """With the pack that tables are opened with."""
    found = _found(request, variant_id)
    own, content = load_game(found.game).content, shelf.edition(found).game.content
    return answer({**_summary(found), "files": write_pack(own, content, found.name, found.description)})


@router.delete("/variants/{slug:variant_id}", response={204: None, **PROBLEMS})
def delete(request: HttpRequest, variant_id: str) -> HttpResponse:
    """For its owner. Its tables go on."""
    if _found(request, variant_id).owner != caller(request):
        raise Http404
    shelf.delete(Variant.objects.filter(pk=variant_id))
    return HttpResponse(status=204)


def _found(request: HttpRequest, variant_id: str) -> Variant:
    try:
        return shelf.find(variant_id, caller(request))
    except Refusal as refusal:
        raise Http404 from refusal


def _summary(variant: Variant) -> dict[str, str]:
    return {field: getattr(variant, field) for field in Summary.model_fields}
