"""Checking a record on the site."""

from django.http import HttpRequest, HttpResponse

from astrolabio.lab.checking import LARGEST_RECORD, check_apart
from astrolabio.tables.limits import spend
from astrolabio.web.pages.people.registration import address_of
from astrolabio.web.pages.rendering import page, site_voice


def verify(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        spend("checks_per_hour", address_of(request))
    upload = request.FILES.get("record")
    typed_hash, result = request.POST.get("seed_hash", "")[:1_000], None
    if upload is not None:
        result = check_apart(upload.read(LARGEST_RECORD + 1), site_voice().language, typed_hash)
    return page(request, "site/verify.html", result=result, typed_hash=typed_hash)
