"""What the talk around orders does to them, in any game and in either language."""

import re

from astrolabio.forum.text import fold

# Of a longer line, only the two ends are looked at.
_REACH = 200

_ATTRIBUTION = re.compile(
    r"\b(?:escribio|escribiste|escribi|escrito|dijo|dijiste|dije|dice|dicho|wrote|writes|said|says)\b[^:]{0,60}:\W*$"
    r"|\b(?:escribio|wrote)\W*$"
    r"|^\W*(?:mensaje reenviado|forwarded message|escrito por)\b"
)
_QUOTATION = re.compile(
    r"\W*(?:cita(?:ndo)?(?: de| a)?|quot(?:e|ing)(?: from)?)\b[^.!?]{0,60}$"
    r"|\W*(?:iniciado por|originally posted by|originalmente escrito por|mensaje original|original message)\b"
)
_HEADER = re.compile(
    r"\W*(?:de|from|remitente|sender|autora?|author|asunto|subject|re|fwd?|rv|jugadora?|player) ?:"
    r"|\W*(?:mensaje|mp|privado|correo|message|pm|mail|enviado|sent)(?: privado)? (?:de|por|from|by)\b"
)
_HELLO = re.compile(r"\W*(?:hola|buenas|buenos dias|hi|hello|hey|dear|estimad[oa]|querid[oa])\b")
_SECOND_THOUGHTS = re.compile(
    r"(?<!no )(?<!not )(?<!n't )\b(?:olvida(?:lo|te)?|ignora(?:lo)?|cancel[ao](?:lo)?"
    r"|anul[ao](?:lo)?|borra(?:lo)?"
    r"|rectifico|corrijo|correccion|me he equivocado|me equivoque|pensandolo (?:mejor|bien)|mejor no"
    r"|cambio de (?:planes|idea|opinion|ordenes)|en (?:vez|lugar) de (?:eso|lo anterior)|en su lugar"
    r"|forget|ignore|disregard|cancel|scratch that|never mind|instead|correction|on second thoughts?"
    r"|change of plans?)\b"
    r"|^\W*(?:no\W+)?(?:mejor|cambio|edito|edit|actually|rather)(?: esto| asi)? ?[:,]"
)
_CONDITION = re.compile(
    r"\W*(?:(?:pero|y|but|and) )?(?:(?:solo|only) )?"
    r"(?:si|en caso de|salvo que|a menos que|a no ser que|siempre que|if|unless|in case|provided)\b(?!,)"
)
_DENIAL = re.compile(r"\b(?:no (?:voy a|vamos a|quiero|hare|pienso|hagas)|i won't|i will not|do not|don't)\b")
_LATER = re.compile(r"\b(?:(?:proximo|siguiente) turno|turno (?:que viene|siguiente|proximo)|next turn)\b")


def _plain(text: str) -> str:
    ends = text if len(text) <= 2 * _REACH else f"{text[:_REACH]} {text[-_REACH:]}"
    return fold(ends).replace("’", "'")


def is_attribution(text: str) -> bool:
    """It says that somebody's words follow: "Eva escribió:", or "-----Original Message-----"."""
    return bool(_ATTRIBUTION.search(_plain(text))) or opens_a_quotation(text)


def opens_a_quotation(text: str) -> bool:
    """What is left of one that has lost its markup: "Cita de: Eva"."""
    return bool(_QUOTATION.match(_plain(text)))


def opens_a_message(text: str) -> bool:
    """A hello, or a header such as "De: Eva"."""
    return bool(_HEADER.match(_plain(text)) or _HELLO.match(_plain(text)))


def is_header(text: str) -> bool:
    return bool(_HEADER.match(_plain(text)))


def has_second_thoughts(text: str) -> bool:
    """It takes back something above it: "Olvida eso, mejor:"."""
    return bool(_SECOND_THOUGHTS.search(_plain(text)))


def is_condition(text: str) -> bool:
    return bool(_CONDITION.match(_plain(text)))


def hedges_what_is_above(text: str) -> bool:
    """A condition that is the end of a sentence, or cannot be the start of one: "Solo si me atacan"."""
    return is_condition(text) and (text[0].islower() or not re.match(r"\W*(?:si|if|en|in)\b", _plain(text)))


def hedges_what_follows(text: str) -> bool:
    """The lines under it are not plain orders: "Si me atacan:", "No haré esto:", "El próximo turno:"."""
    last_sentence = re.split(r"[.!?]\s", _plain(text))[-1]
    hedges = _CONDITION.match(last_sentence) or _DENIAL.search(last_sentence) or _LATER.search(last_sentence)
    # "Si no te importa, aquí van mis órdenes:" is only good manners.
    introduces_orders = re.search(r"\b(?:mis ordenes|mi turno|my orders|my turn)\b", last_sentence)
    return bool(hedges) and text.endswith(":") and not introduces_orders
