"""From the bytes of a player's file to its words."""

import re

from wordgame.errors import WordgameError
from wordgame.words.reading import delimited, hunspell, json_rows, lines
from wordgame.words.reading.decoding import decode
from wordgame.words.reading.entries import Entries, Words, choose_words
from wordgame.words.sources import Source

_INVISIBLE = dict.fromkeys("\ufeff\u200b\u00ad\u2060\u200e\u200f\x1a", "") | {"\u00a0": " "}
_COMMENT_LINE = re.compile(r"(?m)^[ \t]*(?:#|//|```).*")
_LABELLED_RECORD = re.compile(r"(?im)^ *word *[:=] *([^,\n]*)(?:\n *(?:meaning|definition):(.*))?")


def read_words(content: bytes, source: Source) -> Words:
    return choose_words(read_entries(content, source), source)


def read_entries(content: bytes, source: Source) -> Entries:
    """The cells that stand where words should, in the file's order."""
    source = source._replace(column=source.column.lower())
    if source.affix_file:
        return hunspell.read_with_affixes(content, source.affix_file, source.column)
    text, remark = decode(content, source.language)
    for mark, replacement in _INVISIBLE.items():
        text = text.replace(mark, replacement) if mark in text else text  # `in` is far quicker
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    try:
        entries = _by_format(text, source)
    except RecursionError as error:
        raise WordgameError("it is malformed JSON: it is nested too deeply.") from error
    entries.remarks += [remark] if remark else []
    return entries


def _by_format(text: str, source: Source) -> Entries:
    is_dic = source.extension == ".dic"
    if hunspell.COUNT.match(text) and (is_dic or 10 * text.count("/") > text.count("\n")):
        return hunspell.read(text, "", source.column)
    bare = _COMMENT_LINE.sub("", text) if any(mark in text for mark in "#/`") else text
    if json_rows.START.match(bare):
        return json_rows.read(bare, source)
    if not source.column and len(_LABELLED_RECORD.findall(bare, endpos=10_000)) > 2:
        return Entries(map("\t".join, _LABELLED_RECORD.findall(bare)))
    return delimited.read(text, source) or lines.read(bare, source)
