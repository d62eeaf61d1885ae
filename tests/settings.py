import os
import tempfile
from pathlib import Path

os.environ.setdefault("ASTROLABIO_SECRET_KEY", "only for tests")

from astrolabio.web.server.settings import *  # noqa: F403
from astrolabio.web.server.settings import DATABASES

_folder = tempfile.TemporaryDirectory(prefix="astrolabio-tests-")
DATA_DIR = Path(_folder.name)
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file rather than memory, so that threads meet the same locks as on a real site.
    DATABASES["default"]["NAME"] = DATA_DIR / "unused.sqlite3"
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True
