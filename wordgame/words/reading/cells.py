"""Step 3: a cell to its entries and its gloss, whatever the format that it came from."""

import html
import re

from wordgame.words.folding import fold
from wordgame.words.reading.samples import most

NUMBER = re.compile(r"[-+(]?\d[\d.,' eE%)+-]*|(?i:n/a)")
PART_OF_SPEECH = re.compile(r"(?i:[nvmf]|n[mf]|noun|verb|adj(ective)?|adv(erb)?|prep|pron|conj)\.?")
BULLET = re.compile(
    r"^(?:\(?\d+[.):] *|\d+ [-–] |\(?[a-z]\) |(?:[-*•–] +)?\[[ x]\]|[-*•–] )\s*(?=\D)"
)
# English "to" stands before a verb as an article does before a noun.
_ARTICLES = {
    "ca it": "el il lo la i gli le els les l' un uno una un'",
    "da nb nn no sv": "en ei et ett at att å",
    "de": "der die das ein eine sich",
    "en": "a an the to",
    "es": "el la los las un una",
    "fr": "le la les l' un une des se s'",
    "nl": "de het een",
    "pt": "o a os as um uma",
}
_ARTICLES_OF = {
    code: set(row.split()) for codes, row in _ARTICLES.items() for code in codes.split()
}
_ARTICLES_OF["any"] = set(" ".join(_ARTICLES.values()).split()) - {"a", "an"}  # they open glosses

_STYLE = re.compile(r"</?(?:[biua]|em|strong|span|font|su[bp])(?: [^<>]*)?>|\*\*|\x1b\[[\d;]*m")
_GAP = re.compile(
    r"</?(?:br|div|p|li|[ou]l|h[r1-6]|img)(?: [^<>]*)?/?>|\[sound:[^\[\]]*\]"
    r"|[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_QUOTED = re.compile(r"[\"'‘“«`]([^\"“”«»`]*)[\"'’”»`]")
# A bracket opens a gloss unless more entries follow it, as in "rain (n), pain (n)".
_GLOSS_SIGN = re.compile(
    r"(?<=.)(?: --?(?: |$)| –|– |[—→]|[-=]>|=|: "
    r"|(?=[(\[{](?![^()\[\]{}]*[)\]}](?:\w| ?[,;|/]))| [<\"]| /\S| (?:[nvmf]|ad[jv])\.))"
)
# What goes with a word and is not one: "(to) swim", "Hund, -e", a club list's "QI#", "amigo/a".
_ASIDE = re.compile(
    r"\([^()]*\)(?!\w)|(?<=\w)[,/] ?-\w*|(?<=[A-Z]{2})[#$+*]$"
    r"|(?<=\w{3})/(?:[aeo]s?|[lnst]e|in|euse|ère|t?rice|i?ve)\b"
)
_NOTHING_TO_PART = re.compile(r"\w[\w-]*|\w{3,}'\w*")
_BETWEEN_ENTRIES = re.compile(r"[,،;|]| / |/(?=[^\W\d]{2})")


def read_cell(cell: str, language: str = "") -> tuple[list[str], str]:
    """The entries, which may yet be phrases or names, and their gloss, which a tab may set off."""
    listed, _, stated_gloss = cell.partition("\t")
    if _NOTHING_TO_PART.fullmatch(listed):
        return [listed], plain_text(stated_gloss)
    text = unquoted(BULLET.sub("", plain_text(re.sub(r"\s(?:#|//).*", "", listed))))
    head, gloss = _head_and_gloss(text)
    parts = list(filter(None, map(unquoted, _BETWEEN_ENTRIES.split(_ASIDE.sub("", head)))))
    articles = _ARTICLES_OF.get(language, set())
    if parts[1:]:  # as in "el/la estudiante" and "Hund, der"
        parts = [part for part in parts if part not in articles or len(parts) > 2] or parts
    if most(parts[1:], lambda part: " " in part) and " " not in parts[0]:  # "lantern, a lamp"
        parts, gloss = parts[:1], f"{', '.join(parts[1:])} {gloss}".strip()
    entries = [_without_article(part, articles) for part in parts]
    if text and not (entries and fold(entries[0]).isalpha()):
        entries = [head]
    return entries, plain_text(stated_gloss) or gloss


def is_word(cell: str) -> bool:
    """Whether the cell would give a word, in some language."""
    return any(fold(entry).isalpha() for entry in read_cell(cell, "any")[0][:1])


def opens_a_gloss(text: str) -> bool:
    """Whether a sign after this text is part of a gloss, as the comma is in "ox - a big, slow"."""
    return bool(read_cell(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", text))[1])


def plain_text(cell: str) -> str:
    """The cell on one line, with no markup and nothing that could drive a terminal."""
    if not cell.isprintable() or any(sign in cell for sign in ("<", "&", "**", "[sound:")):
        cell = re.sub(r"&#?\w{1,9};", lambda entity: html.unescape(entity[0]), _STYLE.sub("", cell))
        cell = _GAP.sub(" ", cell)
    return " ".join(cell.split())


def unquoted(text: str) -> str:
    text = text.strip().rstrip(",;")
    return match[1].strip() if (match := _QUOTED.fullmatch(text)) else text


def _head_and_gloss(text: str) -> tuple[str, str]:
    head, *rest = _GLOSS_SIGN.split(text, maxsplit=1)
    # As in "OX a horned animal" and "OXEN OX, a horned animal", but not "ICE CREAM" or "I am".
    first = re.match(r"(\w{2,}|\w(?= \S+ \S))[#$+*]? (?![A-Z]{2,}(?: |$))", head)
    if first and first[1].isupper() and not head.isupper():
        return first[1], text[first.end() :]
    gloss = re.sub(r"^[(\[]([^()\[\]]*)[)\]]$", r"\1", unquoted("".join(rest)))
    return head, "" if len(gloss) < 2 or PART_OF_SPEECH.fullmatch(gloss) else gloss


def _without_article(entry: str, articles: set[str]) -> str:
    first, _, rest = re.sub("['’] ?", "' ", entry, count=1).partition(" ")
    return rest if rest and first.lower() in articles else entry
