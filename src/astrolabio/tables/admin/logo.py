"""The club's logo. Only its pixels are kept, so nothing else in the file ever reaches a browser."""

from hashlib import sha256
from io import BytesIO

from django.db import transaction

from astrolabio.engine import Refusal
from astrolabio.tables.admin import site_settings
from astrolabio.tables.models import Logo
from astrolabio.tables.refusals import Why

MOST_BYTES = 1_000_000
LONGEST_SIDE = 4_096
SMALL, LARGE = SIZES = (192, 512)

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def squares_of(file: bytes) -> dict[int, bytes]:
    """A PNG for each of the `SIZES`."""
    # Slow to import, and seldom needed.
    from PIL import Image, ImageOps

    if len(file) > MOST_BYTES:
        raise Refusal(Why.LOGO_TOO_LARGE, pixels=LONGEST_SIDE)
    try:
        with Image.open(BytesIO(file), formats=_FORMATS) as opened:
            if max(opened.size) > LONGEST_SIDE:
                raise Refusal(Why.LOGO_TOO_LARGE, pixels=LONGEST_SIDE)
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise Refusal(Why.LOGO_TOO_LARGE, pixels=LONGEST_SIDE) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refusal(Why.NOT_A_LOGO) from error
    squares = {}
    for size in SIZES:
        scale = size / max(image.size)
        fitted = image.resize((max(1, round(image.width * scale)), max(1, round(image.height * scale))))
        square = Image.new("RGBA", (size, size))
        square.paste(fitted, ((size - fitted.width) // 2, (size - fitted.height) // 2))
        square.save(png := BytesIO(), "PNG")
        squares[size] = png.getvalue()
    return squares


@transaction.atomic
def set_logo(squares: dict[int, bytes]) -> None:
    """With none, the site goes back to its own."""
    Logo.objects.all().delete()
    Logo.objects.bulk_create(Logo(size=size, png=png) for size, png in squares.items())
    site_settings.store(logo_digest=sha256(squares[LARGE]).hexdigest()[:16] if squares else "")


def png_of(size: int) -> bytes | None:
    logo = Logo.objects.filter(size=size).first() if size in SIZES else None
    return None if logo is None else bytes(logo.png)
