from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from astrolabio.forum.markup.writers import Format, in_every_format
from astrolabio.forum.threads.page import MOST_PAGE_BYTES
from astrolabio.forum.threads.reader import Clipping
from astrolabio.tables.desk.apart import apart
from astrolabio.tables.limits import spend
from astrolabio.web.pages.desk.counter.counting import count_sheet, page_for_the_browser
from astrolabio.web.pages.people.registration import address_of
from astrolabio.web.pages.rendering import page

_LONGEST_NAME = 100


@require_safe
def counter(request: HttpRequest) -> HttpResponse:
    return page(request, "forum/counter.html", formats=list(Format))


@require_POST
def read(request: HttpRequest) -> HttpResponse:
    spend("pages_per_hour", address_of(request))
    form, files = request.POST, request.FILES.getlist("file")
    file = files[0].read(MOST_PAGE_BYTES + 1) if files else None
    clipping = Clipping(
        form.get("name", "")[:_LONGEST_NAME], form.get("text", ""), form.get("html", ""), file
    )
    read_page = apart(page_for_the_browser, clipping, form.get("players", ""))
    return HttpResponse(read_page, content_type="application/json")


@require_POST
def count(request: HttpRequest) -> HttpResponse:
    spend("pages_per_hour", address_of(request))
    result = apart(count_sheet, request.POST.get("sheet", "").encode(), get_language())
    if result is None:
        raise BadRequest
    texts = in_every_format(result.document) if result.document else {}
    return page(request, "forum/count.html", result=result, texts=texts)
