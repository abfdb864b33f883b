"""Finding the entries in a word list, whatever shape its file has.

The shape is chosen from most of the lines, and the lines that do not fit it are counted.
"""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any

from wordgame.errors import WordgameError
from wordgame.words.folding import fold

MAX_ENTRIES = 6_000_000

_SAMPLE_SIZE = 1000
_TITLE_ROWS = 10
_MOST_HEADINGS = 4
_DELIMITERS = "\t;|,"
_QUOTES = "\"'‘’“”«»`"
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\u2060\u200e\u200f\x1a]")
_LINE = re.compile(r"(?!\s)(?:(?:#|//)[^\r\n]*|([^\r\n]+))")
_COMMENT = re.compile(r"\s(?:#|//).*")
_NUMBERING = re.compile(r"(?:\(?\d+(?:[.):]\s*|\s+(?:[-–]\s+)?)|[-*•–]\s+)(?=[^\W\d]|[\"'‘“])")
_ESCAPE = re.compile(r"\\u([0-9a-cA-C][0-9a-fA-F]{3})")
_TOKEN = re.compile(r"[^\s,;|]+")
_FIRST_WORD = re.compile(r"(\S+?)[:,;=]?(?:\s+(\S+)|$)")
_NUMBER = re.compile(r"[-+(]?\d[\d.,' eE%)+-]*")
_HEADING = re.compile(
    r"(?:head|key)?words?(?: ?list)?|terms?|entry|entries|lemma|spelling|vocabulary"
    r"|mots?|wort|wörter|palabras?|слово",
    re.IGNORECASE,
)


@dataclass
class Entries:
    """What stands where words should, not yet judged."""

    texts: list[str]
    misfits: int = 0
    remarks: list[str] = field(default_factory=list)


def read_entries(text: str) -> Entries:
    # Counting is instant, where reading as far as the limit takes seconds.
    blank_lines = 2 * (text.count("\n\n") + text.count("\n\r\n"))
    _require_few_enough(0 if "{" in text else text.count("\n") - blank_lines)
    text = _INVISIBLE.sub("", text)
    entries = _from_json(text) or _from_lines(text)
    entries.texts = [_unquoted(entry) if not entry.isalpha() else entry for entry in entries.texts]
    return entries


def within_limit(entries: Iterable[str]) -> list[str]:
    taken = list(islice(entries, MAX_ENTRIES + 1))
    _require_few_enough(len(taken))
    return taken


def _require_few_enough(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise WordgameError(f"it holds more than the limit of {MAX_ENTRIES:,} entries.")


def _from_json(text: str) -> Entries | None:
    if not re.match(r"\s*[\[{]", text):
        return None
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return None  # the line reader copes with a trailing comma or single quotes
    if isinstance(found, dict):
        lists = [value for value in found.values() if isinstance(value, list)]
        named = [found[name] for name in found if _HEADING.fullmatch(name) and found[name] in lists]
        found = lists[0] if len(lists) == 1 and (named or len(found) == 1) else list(found)
    texts = within_limit(filter(None, map(_json_word, found)))
    return Entries(texts, misfits=len(found) - len(texts))


def _json_word(item: Any) -> str:
    if isinstance(item, dict):
        item = [item[name] for name in item if _HEADING.fullmatch(name)] or list(item.values())
    if isinstance(item, list):
        item = next((value for value in item if isinstance(value, str)), "")
    return item.strip() if isinstance(item, str) else ""


def _from_lines(text: str) -> Entries:
    lines = within_limit(match[1].rstrip() for match in _LINE.finditer(text) if match[1])
    if "#" in text or "//" in text:
        lines = [_COMMENT.sub("", line).rstrip() for line in lines]
    if len(lines) > 1 and lines[0].isdigit() and any("/" in line for line in _sample(lines)):
        stems = [line.partition("/")[0].partition("\t")[0] for line in lines[1:]]
        return Entries(stems, remarks=["Hunspell affixes are not expanded: only stems are taken."])
    if _most(_sample(lines), _NUMBERING.match):
        lines = [line[m.end() :] if (m := _NUMBERING.match(line)) else line for line in lines]

    rows = _word_rows(lines)
    if rows:
        return Entries(within_limit(_split_rows(rows)), misfits=len(lines) - len(rows))
    sample = _sample(lines)
    for delimiter in _DELIMITERS:
        if _most(sample, re.compile(re.escape(delimiter)).search):
            table = _from_table(lines, delimiter)
            if table and not _most(_sample(table.texts), lambda entry: " " in entry):
                return table
    if _most(sample, lambda line: len(line.split(maxsplit=1)) > 1):
        return _from_glossed(lines)
    return _from_single_words(lines)


def _word_rows(lines: list[str]) -> list[str]:
    """The lines to take every word from, if the list runs across the page and not down it."""
    if not lines or len(lines) > _SAMPLE_SIZE * 100:
        return []
    longest = max(lines, key=len)
    if _is_header(longest):
        return []
    others = len(lines) - 1
    if len(list(islice(_TOKEN.finditer(longest), 10))) > 1 + 4 * others and others <= 2:
        # One row, with at most a title or two beside it.
        beside = [line for line in lines if line is not longest]
        if all(2 * len(line) < len(longest) and not _is_word(line) for line in beside):
            return [longest]
    rows = [_TOKEN.findall(line[:1000]) for line in lines[:_SAMPLE_SIZE]]
    tokens = [fold(_unquoted(token)) for row in rows for token in row]
    wide = _most(rows, lambda row: len(row) > 2) and not any(map(_HEADING.fullmatch, rows[0]))
    if not wide or len(set(filter(_is_word, tokens))) < 0.9 * len(tokens):
        return []  # fields and glosses repeat themselves, or hold numbers
    in_order = sum(a <= b for a, b in pairwise(tokens)) >= 0.9 * (len(tokens) - 1)
    with_commas = _most(lines[:_SAMPLE_SIZE], lambda line: line.count(",") >= line.count(" ") > 0)
    return lines if in_order or with_commas else []


def _is_header(line: str) -> bool:
    cells = re.split(f"[{_DELIMITERS}]", line, maxsplit=_MOST_HEADINGS)
    return 1 < len(cells) <= _MOST_HEADINGS and bool(_HEADING.fullmatch(_unquoted(cells[0])))


def _split_rows(rows: list[str]) -> Iterable[str]:
    for row in rows:
        separated = re.search("[,;|\t]", row)
        for match in re.finditer(r"[^,;|\t\[\]]+" if separated else r"\S+", row):
            if entry := match[0].strip().removesuffix("."):
                yield entry


def _from_table(lines: list[str], delimiter: str) -> Entries | None:
    def cells(line: str) -> list[str]:
        # A line at a time, so that one stray quote cannot swallow the rest of the file.
        if '"' in line:
            return next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
        return line.split(delimiter)

    lines = [line for line in lines if line.strip(delimiter + ' "')]
    rows = [[_unquoted(cell) for cell in cells(line)] for line in _sample(lines)]
    if not rows:
        return Entries([])
    width = Counter(map(len, rows)).most_common(1)[0][0]
    columns = [[row[n] for row in rows if n < len(row)] for n in range(min(width, 100))]
    numeric = [n for n, column in enumerate(columns) if _most(column, _NUMBER.fullmatch)]
    wordy = [n for n, column in enumerate(columns) if _most(column, _is_word)]
    filled = sum(_most(column, bool) for column in columns)
    # Not a column that repeats a few labels, such as parts of speech.
    varied = [n for n in wordy if 2 * len(set(columns[n])) > len(columns[n])]
    chosen, first_row = (varied or wordy or [0])[0], 0
    for place, line in enumerate(lines[:_TITLE_ROWS]):
        row = [_unquoted(cell) for cell in cells(line)]
        labels = [bool(row[n]) and not _NUMBER.fullmatch(row[n]) for n in numeric if n < len(row)]
        named = [n for n in wordy if n < len(row) and _HEADING.fullmatch(row[n])]
        is_title = sum(map(bool, row)) < max(filled - 1, min(filled, 2))
        if (labels and all(labels)) or (named and (is_title or not numeric)):
            chosen, first_row = (named or [chosen])[0], place + 1
        if not is_title:
            break
    glossed = _most(columns[0], lambda cell: " " in cell and not _NUMBER.fullmatch(cell))
    if glossed and not first_row and delimiter in ",;":
        return None  # the delimiter is only punctuation in a gloss
    texts = [row[chosen].strip() for row in map(cells, lines[first_row:]) if chosen < len(row)]
    remarks = [f"Words were read from column {chosen + 1}."] if len(wordy) > 1 else []
    return Entries(texts, len(lines) - len(texts) - bool(first_row), remarks)


def _from_glossed(lines: list[str]) -> Entries:
    def has_number(line: str) -> bool:
        words = line.split(maxsplit=2)
        return len(words) == 1 or bool(_NUMBER.fullmatch(words[1]))

    fitting = list(filter(has_number, lines)) if _most(_sample(lines), has_number) else lines
    texts = [match[1] for line in fitting if (match := _FIRST_WORD.match(line))]
    if fitting is lines:
        texts = _without_heading(texts)
    return Entries(texts, len(lines) - len(fitting), ["The first word of each line was taken."])


def _from_single_words(lines: list[str]) -> Entries:
    title_rows = next((n for n, line in enumerate(lines[:_TITLE_ROWS]) if _is_word(line)), 0)
    return Entries(lines[:title_rows] + _without_heading(lines[title_rows:]))


def _without_heading(texts: list[str]) -> list[str]:
    """A first entry such as "word" is a heading if its case or its place sets it apart."""
    if len(texts) < 3 or not _HEADING.fullmatch(first := _unquoted(texts[0])):
        return texts
    rest = [_unquoted(text) for text in texts[1 : _SAMPLE_SIZE + 1]]
    other_case = _most(
        rest, lambda t: (t.islower(), t.isupper()) != (first.islower(), first.isupper())
    )
    keys = list(map(fold, rest))
    in_order = len(keys) > 4 and sum(a <= b for a, b in pairwise(keys)) >= 0.9 * (len(keys) - 1)
    return texts[1:] if other_case or (in_order and fold(first) > keys[0]) else texts


def _unquoted(entry: str) -> str:
    entry = entry.strip().rstrip(",;")
    if len(entry) > 1 and entry[0] in _QUOTES and entry[-1] in _QUOTES:
        entry = entry[1:-1].strip()
    # As in JSON that a stray comma or comment has spoiled.
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), entry) if "\\" in entry else entry


def _is_word(entry: str) -> bool:
    return fold(_unquoted(entry)).isalpha()


def _sample(lines: list[str]) -> list[str]:
    return lines[:: 1 + len(lines) // _SAMPLE_SIZE]


def _most(items: Sequence[Any], test: Callable[[Any], object]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
