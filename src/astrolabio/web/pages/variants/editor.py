"""The editor: a section's list of entries, and the form of one part. Its script saves as people type."""

import secrets
from typing import Any

import msgspec
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect

from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.forum.text import first_words
from astrolabio.tables.models import Variant
from astrolabio.tables.refusals import Why
from astrolabio.tables.variants import shelf
from astrolabio.tables.variants.drafts import draft_of, edit
from astrolabio.variants.draft import Draft
from astrolabio.variants.labels import Labels
from astrolabio.variants.problems import Unfit
from astrolabio.variants.shapes import Part, data_of, entries_in, type_of, value_at
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.rendering import page, site_voice
from astrolabio.web.pages.variants.access import for_its_owner, labels_of, part_url
from astrolabio.web.pages.variants.changes import overview, picture
from astrolabio.web.pages.variants.content_form import ROOT, ContentForm
from astrolabio.widgets import Picks
from astrolabio.widgets.fields import read_value

_NAME_LENGTH = 60
_FIELDS_LENGTH = 500


@for_its_owner
def section(request: HttpRequest, variant: Variant, name: str) -> HttpResponse:
    draft = draft_of(variant)
    if name not in draft.sections:
        raise Http404
    has_entries = draft.sections[name].entry is not None
    part = Part(name, request.GET.get("entry", "") if has_entries else "")
    if request.method == "POST":
        return _act(request, variant, draft, part)
    if part.entry and value_at(draft.shown(), part) is None:
        return redirect(part_url(variant, Part(name)))
    original = shelf.parent_game(variant)
    labels = labels_of(original, draft.shown())
    context: dict[str, Any] = {
        "variant": variant,
        "draft": draft,
        "part": part,
        "labels": labels,
        "part_url": part_url,
        "writer": secrets.token_urlsafe(9),
        "answer": _answer(draft, part, labels),
        "can_add": has_entries and any(draft.free_ids(name, "")),
    }
    if has_entries and not part.entry:
        context |= {
            "removed": _removed(draft, original, name),
            "marks": _marks(draft, original, name),
            "entries": entries_in(labels.data, name),
        }
        return page(request, "variants/entries.html", game=original, **context)
    return page(
        request,
        "variants/part.html",
        game=original,
        field=ContentForm(labels, variant.language).of(part, value_at(labels.data, part)),
        inherited=value_at(data_of(original.content), part) is not None,
        **context,
    )


def _answer(draft: Draft, part: Part, labels: Labels) -> dict[str, Any]:
    """What the page shows beside the form, when it opens and after each change."""
    is_list = draft.sections[part.section].entry is not None and not part.entry
    problems = [
        {
            "path": one.path[2 if part.entry else 1 :] if one.part(labels.content_type) == part else None,
            "cause": labels.cause(one),
            "text": labels.problem(one),
        }
        for one in draft.problems()
        if one.part(labels.content_type) in (part, Part(part.section))
    ]
    return {
        "title": labels.part(part),
        "problems": problems,
        "picture": None if is_list else picture(draft.rules, draft.content, part),
        "overview": overview(draft.rules, draft.content, part),
    }


def _marks(draft: Draft, original: AnyGame, section: str) -> dict[str, str]:
    """What to say of each entry in the list, if anything."""
    before = entries_in(data_of(original.content), section)
    faulty = {one.part(draft.rules.content_type) for one in draft.problems()} | draft.unfinished.keys()
    marks = {}
    for id_, entry in entries_in(draft.shown(), section).items():
        how = "added" if id_ not in before else "changed" if entry != before[id_] else ""
        marks[id_] = "faulty" if Part(section, id_) in faulty else how
    return marks


def _removed(draft: Draft, original: AnyGame, section: str) -> dict[str, Any]:
    entries = entries_in(data_of(original.content), section)
    entries |= {part.entry: entry for part, entry in draft.removed.items() if part.section == section}
    present = entries_in(draft.shown(), section)
    return {id_: entry for id_, entry in entries.items() if id_ not in present}


def _act(request: HttpRequest, variant: Variant, draft: Draft, part: Part) -> HttpResponse:
    form, original = form_of(request), shelf.parent_game(variant)
    is_list = draft.sections[part.section].entry is not None and not part.entry
    actions = {"add": _add} if is_list else {"save": _save, "reset": _reset}
    if part.entry:
        actions |= {"remove": _remove, "restore": _restore, "duplicate": _duplicate}
    action = actions.get(form.get("do", "save"))
    if action is None:
        raise Http404
    try:
        draft, following = edit(variant, lambda draft: action(draft, part, form, original))
    except Unfit as unfit:
        messages.error(request, labels_of(original).problem(unfit.problems[0]))
        following = part
    if "X-Script" in request.headers:
        return JsonResponse(_answer(draft, part, labels_of(original, draft.shown())))
    return redirect(part_url(variant, following))


def _save(draft: Draft, part: Part, form: Picks, original: AnyGame) -> Part:
    writer = first_words(form.get("writer"), 20)
    if "overwrite" not in form and draft.writers.get(part, "") not in (writer, form.get("seen")):
        raise Refusal(Why.CHANGED_ELSEWHERE)
    value = read_value(type_of(draft.rules.content_type, part), form, ROOT)
    draft.put_typed(part, value, data_of(original.content))
    draft.writers[part] = writer
    return part


def _add(draft: Draft, part: Part, form: Picks, original: AnyGame) -> Part:
    try:
        fields = msgspec.json.decode(form.get("fields")[:_FIELDS_LENGTH] or "{}", type=dict[str, Any])
    except msgspec.DecodeError as error:
        raise Http404 from error
    # A tap on a picture may suggest a name.
    name = first_words(form.get("name") or str(fields.get("name", "")), _NAME_LENGTH)
    return _add_once(draft, part, form, name or site_voice().say("site.editor.unnamed"), fields)


def _add_once(draft: Draft, part: Part, form: Picks, name: str, fields: dict[str, Any]) -> Part:
    """A form that is sent twice adds one entry."""
    key = first_words(form.get("key"), 20)
    if made := next((one for one, writer in draft.writers.items() if key and writer == key), None):
        return made
    if added := draft.add(part.section, name, fields):
        draft.writers[added] = key
    return added or part


def _duplicate(draft: Draft, part: Part, form: Picks, original: AnyGame) -> Part:
    entry = value_at(draft.shown(), part)
    if entry is None:
        return part
    name = site_voice().say("site.variants.copy_of", name=labels_of(original).entry(entry))
    return _add_once(draft, part, form, name[:_NAME_LENGTH], entry)


def _remove(draft: Draft, part: Part, form: Picks, original: AnyGame) -> Part:
    draft.remove(part)
    return Part(part.section)


def _restore(draft: Draft, part: Part, form: Picks, original: AnyGame) -> Part:
    if entry := _removed(draft, original, part.section).get(part.entry):
        draft.put(part, entry)
    return Part(part.section)


def _reset(draft: Draft, part: Part, form: Picks, original: AnyGame) -> Part:
    if (value := value_at(data_of(original.content), part)) is not None:
        draft.put(part, value)
        draft.writers[part] = secrets.token_urlsafe(9)
    return part
