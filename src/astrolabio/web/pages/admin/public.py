"""What everybody sees of the admin's choices: the legal pages, the logo and the installed app."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from astrolabio.tables.admin import logo, site_settings, texts
from astrolabio.web.pages.rendering import icon_url, page, url

_NIGHT = "#080c1a"


@require_safe
def legal_page(request: HttpRequest, kind: str) -> HttpResponse:
    return page(request, "admin/legal.html", kind=kind, text=texts.shown(kind, get_language()))


@require_safe
def logo_image(request: HttpRequest, size: int) -> HttpResponse:
    if (png := logo.png_of(size)) is None:
        return redirect(f"/static/site/icon-{logo.LARGE if size == logo.LARGE else logo.SMALL}.png")
    is_named = request.GET.get("v") == site_settings.current().logo_digest
    return HttpResponse(
        png, "image/png", headers={"Cache-Control": "max-age=31536000" if is_named else "no-cache"}
    )


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    site = site_settings.current()
    # A phone cuts the corners off a maskable icon, and only ours is drawn for that.
    purpose = {logo.SMALL: "any", logo.LARGE: "any" if site.logo_digest else "any maskable"}
    icons = [
        {
            "src": icon_url(site, size),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose[size],
        }
        for size in logo.SIZES
    ]
    app = {
        "name": site.title,
        "start_url": url("mine"),
        "scope": "/",
        "display": "standalone",
        "icons": icons,
    }
    colours = {"background_color": _NIGHT, "theme_color": _NIGHT}
    return JsonResponse(app | colours, content_type="application/manifest+json")
