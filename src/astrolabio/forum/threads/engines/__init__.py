"""One file for each forum engine. Where two read a page equally well, the earlier one here is taken."""

from astrolabio.forum.threads.engines.discourse import DISCOURSE
from astrolabio.forum.threads.engines.foroactivo import FOROACTIVO
from astrolabio.forum.threads.engines.phpbb import PHPBB
from astrolabio.forum.threads.engines.smf import SMF
from astrolabio.forum.threads.engines.vbulletin import VBULLETIN
from astrolabio.forum.threads.engines.xenforo import XENFORO

ENGINES = (XENFORO, VBULLETIN, SMF, DISCOURSE, FOROACTIVO, PHPBB)
