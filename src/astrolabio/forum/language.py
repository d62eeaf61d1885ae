"""The language in which a command speaks when it is not told one."""

import locale
import os


def system_language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    # Whoever has their system in another language of Spain reads Spanish too.
    return "es" if name.lower().startswith(("es", "spanish", "ca", "gl", "eu")) else "en"
