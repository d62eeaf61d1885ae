"""What viewers are told: `public` news, and in private, `goods` that change hands and secret `deeds`."""

from astrolabio.games.retribution.events.deeds import Deeds
from astrolabio.games.retribution.events.goods import Goods
from astrolabio.games.retribution.events.public import Public

AnyEvent = Public | Goods | Deeds
