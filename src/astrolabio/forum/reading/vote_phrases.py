"""How players vote in Spanish and English, and the words that turn a vote into chatter.

Accents are optional, since many people leave them out. But "votó a" and "voté a" never match: they
tell of the past.
"""

import re


def _any(*phrases: str) -> str:
    """Whole words. A space in a phrase stands for any blank, with stray signs of emphasis around it."""
    return rf"(?<![^\W_])(?:{'|'.join(phrases).replace(' ', r'[ *_]{1,6}')})(?![^\W_])"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_WITHDRAWALS = _any(
    "un-?vot(?:e|o|ing)|des-?vot(?:o|ar|e)",
    "(?:retiro|retirado|quito|anulo|cancelo|saco|elimino|levanto|borro|suspendo)(?: (?:el|mi))? voto",
    "(?:withdraw|retract|cancel+|rescind|pull|drop+|remov|revok)(?:e|ing)?(?: (?:my|the))? vote",
    "tak(?:e|ing) (?:back my vote|my vote (?:back|off))",
    "(?P<about_to>voy a (?:retirar|quitar) (?:el|mi) voto)",
    "voto (?:retirado|anulado)|vote (?:withdrawn|removed|retracted)",
)
_MINE = "(?:(?:mi|my|nuevo|new|final) ){0,2}"
_CHANGE = "(?:cambio|muevo|paso|traslado|chang(?:e|ing)|switch(?:ing)?|mov(?:e|ing))(?: (?:de|el|mi|my|of))?"
_TO_LYNCH = (
    "(?:(?:a|por|para|to) )?"
    "(?:(?:linchar|expulsar|echar|eliminar|ejecutar|colgar) al?|lynch|hang|eliminate|execute|eject)"
)
_TO = f"(?:{_TO_LYNCH}|a|al|por|para|pa|x|contra|en contra de|hacia|for|against|to|on)"
_DAY = "(?:del )?d(?:[ií]a|ay)(?: [0-9]+)?"
_WHICH = f"(?: (?:final|definitivo|provisional|de hoy|{_DAY}|actual|es|va|is|goes|change)){{0,2}}"
_LABELS = _any(
    f"(?:{_CHANGE} )?{_MINE}(?:vot[oeó]|boto|votar|voting){_WHICH}(?: {_TO})?", "lynch|linchar|lincho"
)
_COMMANDS = _any(f"(?:vot[oe]|votar|lynch)(?: {_TO})?")
_INTENTIONS = _any(
    "votaci[oó]n(?=:)",
    "(?:voy a|quiero|toca) votar(?:le)?(?: (?:a|por))?",
    "(?:i['’]?ll|i will|(?:i['’]?m |i am )?(?:going to|gonna)) vote(?: for)?",
)
_STATEMENTS = _any(
    f"{_CHANGE} vot[oe] (?:{_TO}|(?P<moved>de|from))",
    f"(?:doy|pongo|dejo|mantengo|confirmo) (?:mi|el) voto (?:{_TO}|en)",
    f"(?:cast(?:ing)?|put(?:ting)?|plac(?:e|ing)) my vote {_TO}",
    f"(?:mi|my) vot[oe](?: (?:de hoy|final|hoy|today))? (?:es|va|se va|is|goes)(?: {_TO})?",
    f"(?:vuelvo a votar|revoto|[vb]oto)(?: (?:tambi[eé]n|hoy|ahora|ya|otra vez|de nuevo))?(?: {_TO})?",
    f"(?:i (?:(?:also|still|now|hereby) )?vote|(?:i['’]?m|i am) (?:(?:also|still|now) )?voting)(?: {_TO})?",
)

# The words that a name follows, by how sure it is that they cast a vote.
OPENING = _pattern(
    rf"(?P<withdrawal>{_WITHDRAWALS})"
    # "Voto:", "Vote ->", "/vote", "##vote" and "[vote]" can be nothing else.
    rf"|(?P<formal>{_LABELS}[ *_]{{0,6}}(?:[:：;…→⇒➡👉]|\.{{2,4}}|[-=]{{1,3}}>|=|[-–—](?= ))"
    rf"|(?<![\w/\[])(?:[/!]|#{{1,2}}){_COMMANDS}:?|\[(?:v|vot[oe])[\]=])"
    rf"|(?P<intention>{_INTENTIONS})"
    rf"|(?P<statement>{_STATEMENTS})"
    # "My vote for Ana" may begin a longer sentence, and "vote Ana" may be a plea to others.
    rf"|(?P<noun>{_any(f'(?:mi|my) vot[oe] {_TO}')})"
    rf"|(?P<bare>{_any(f'(?:re-?)?vot(?:e|ing)(?: {_TO})?')})"
)
# Every opening has one of these. Lines without any are skipped quickly.
HINT = _pattern(r"vot|boto|l[iy]nch|\[v[\]=]")
ENDS_IN_PREPOSITION = _pattern(rf"{_any('a|al|contra|for|against')}$")
# "Voto en blanco" may be meant to withdraw a vote, and "Voto igual que Bruno" to copy one.
NO_TARGET = _pattern(
    _any("nadie|en blanco|nulo|nobody|no one|(?:igual|lo mismo) que|lo que (?:diga|vote)|the same as")
)
ENDS_IN_PRONOUN = _pattern(rf"{_any('le|te|lo|la')} $")
WITHDRAWAL = _pattern(_WITHDRAWALS)
TO = _pattern(rf" ?{_any(_TO)}")
FROM = _pattern(rf"[\] *_:]{{0,6}}(?:{_any('a|al|de|por|contra|from|on|for|against')})?")

# Before the vote

# After one of these, what the sentence said before no longer bears on the vote.
TURN = _pattern(
    _any(
        "as[ií] que|conque|por (?:todo )?(?:eso|esto|ello|tanto|lo (?:tanto|anterior|dicho))",
        "pero|aun as[ií]|so|but|therefore|hence",
    )
)
AND = _pattern(_any("y|and|por lo que"))
FILLER = _pattern(
    _any(
        "yo|le|me|pues|bueno|vale|venga|ok|okay|entonces|ahora|hoy|ya|tambi[eé]n|mejor|s[ií]|nada|igualmente",
        "de momento|por (?:ahora|el momento|mi parte|descarte|supuesto)|al final|en fin|finalmente|total",
        "definitivamente|obviamente|evidentemente|sin duda",
        "de nuevo|otra vez|esta vez|dicho esto|edito?|pd|ps",
        "i['’]?m|i|am|day|well|then|now|for now|today|also|still",
        "fine|alright|anyway|yes|yeah|officially|just",
        r"\d+[ºª]?|xd+|(?:j[ae]){2,}j?|lol",
    )
)
# Right before it, these make it somebody else's vote, a noun, or a denial.
NOT_A_VOTE_AFTER = _pattern(
    _any(
        "no|nunca|ni|jam[aá]s|tampoco|el|un|tu|su|mi|ese|este",
        "aquel|del|al|de|cada|otro|primer|[uú]ltimo|ning[uú]n",
        "ni (?:loc[oa]|de (?:broma|co[ñn]a))|(?<!creo\\s)qu[eé]|qui[eé]n",
        "cu[aá]l|porque|sin|con|para|vuestro|nuestro|buen|mal",
        r"not|never|\w+n['’]t|dont|wont|cant|to|you|we|they",
        r"he|she|your|his|her|their|our|the|an?|that|this|why",
        r"should|would|could|might|can|must|will|please",
        r"let['’]?s|\w+['’](?:s|d|re)|is|are|was|were|of|for|who",
    )
    + r"(?: (?:le|lo|te|me))?[ *_]*$"
)
_CONDITIONS = _any(
    "si(?!,| (?:o|que) )|a menos que|salvo|a no ser que|siempre que|en caso de|como no|cuando|en cuanto",
    "de lo contrario|if|unless|when|otherwise|or else",
)
_VAGUE = _any(
    "quiz[aá]s?|tal vez|a lo mejor|puede que|igual(?! que)|probablemente|ma[ñn]ana|luego|m[aá]s tarde",
    "maybe|perhaps|probably|tomorrow|later",
)
CONDITION = _pattern(_CONDITIONS)
HEDGE = _pattern(f"{_CONDITIONS}|{_VAGUE}")
_REPORTING_WORDS = _any(
    "dij[eo]|dijiste|dijeron|dice[ns]?|dec[ií]a",
    "ha[ns]? (?:dicho|escrito|puesto)|escrib(?:i[oó]|iste|id|ir|[eií])",
    "pus[eo]|pusiste|pon(?:e|ed|er)?|ayer|ejemplo|cita|citando",
    "said|says|say|wrote|writes?|posted|typed?|yesterday|example|quote|quoting",
)
REPORTING_WORD = _pattern(_REPORTING_WORDS)
# "Eva dijo:" and "Ayer dije", but not "Como dije:".
REPORTED = _pattern(rf"(?<!como )(?<!como ya )(?<!as i )(?<!like i ){_REPORTING_WORDS}(?:(?: \w+)?:)?[ *_]*$")
# The line above a quotation that was pasted with no markup.
ATTRIBUTION = _pattern(rf"{_any('escribi[oó]|dijo|ha (?:dicho|escrito)|wrote|said')}[^\n]{{0,40}}:\W*$")

# After the name

REASON = _pattern(
    _any(
        "porque|por|pq|xq|x|q|que|ya que|puesto que|pues|para",
        "a ver|hasta|aunque|pero|y|con|sin|como|de momento",
        "de nuevo|de una vez|otra vez|tambi[eé]n|hoy|ahora|ya",
        "mismo|entonces|claro|obviamente|lo siento|gracias",
        "because|since|as|for|cause|cuz|coz|bc|to|until|though",
        "although|but|and|again|too|now|today|then|instead",
        "de cabeza|(?:en )?est[ea] (?:turno|ronda|vez)|en (?:vez|lugar) de|rather than|over",
        "obviously|obv|sorry|please|thanks|anyway|xd+|(?:j[ae]){2,}j?|(?:ha){2,}|lol",
    )
)
# A second name after one of these leaves it unclear which is meant.
OR = _pattern(
    _any(
        "y|e|o|u|and|or|mejor|m[aá]s bien|digo|perd[oó]n",
        "quiero decir|rather|i mean|actually|make (?:that|it)",
        "bueno|edito?|quer[ií]a decir|i meant|en realidad|corrijo|rectifico|podr[ií]a ser",
        "(?:lo|la) (?:doy|pongo|paso|cambio|muevo)|cambio|voy|(?:switch|mov|chang|go)(?:e|ing)?(?: it)?",
    )
    + rf"(?:[ ,]{{1,3}}{_any('quiz[aá]s?|tal vez|maybe|tambi[eé]n|mejor')})?"
    + rf"(?:[ ,]{{1,3}}{_any(_TO, 'en|with')})?[,:]?"
)
IN_EXCHANGE = _pattern(_any("por|for"))
HEDGE_AHEAD = _pattern(rf"(?:(?:pero|but|s[oó]lo|only) ){{0,2}}(?:{_CONDITIONS}|{_VAGUE})")
SECOND_THOUGHTS = _pattern(
    r"(?:^|[^\w\s]|\n)\s{0,3}(?:(?:que |bueno |pero |o |or |but )?(?:no|not|nope|nah) ?(?:$|[^\w\s]|\n)|"
    + _any(
        "(?:(?:es|era) )?(?:una |de )?(?:broma|co[ñn]a)",
        "ni (?:loc[oa]|de (?:broma|co[ñn]a)|hablar|en broma)|mejor no",
        "(?:pero|but) not? (?:ahora|todav[ií]a|a[uú]n|hoy|now|yet|today)|(?:pero )?(?:todav[ií]a|a[uú]n) no$",
        "no (?:mejor|espera)|olv[ií]da(?:d?lo|d? eso)|me (?:retracto|lo pienso)|lo retiro",
        "jk|j/k|(?:just |only )?(?:kidding|joking)|no way|no wait|not really|never ?mind|nvm|scratch that",
    )
    + ")"
)
