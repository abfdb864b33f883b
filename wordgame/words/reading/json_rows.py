"""Step 2, for JSON, JSON Lines, and a Python list that was meant for JSON: text to rows."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordgame.errors import WordgameError
from wordgame.words.reading.cells import is_word
from wordgame.words.reading.columns import HEADING, MOST_COLUMNS, Row, is_header, read_table
from wordgame.words.reading.entries import Entries
from wordgame.words.reading.samples import SAMPLE, are_varied, most, share
from wordgame.words.sources import Source

START = re.compile(r"""\s*(?:\[\s*(?:["'\[{]|\d+,)|\{\s*["'])""")
_LONGEST_LITERAL = 2_000_000
"""Python's parser takes about a hundred times a text's size in memory."""
_MOST_GROUPS = 50
"""An object with more keys than this has words for keys, not the names of groups."""


def read(text: str, source: Source) -> Entries:
    (found, remarks), column = _parsed(text), source.column
    has_two_columns = isinstance(found, dict) and not _named_groups(found)
    if has_two_columns and column == "2":
        items = [{"key": key, "value": cell} for key in found for cell in _cells(found[key])]
    else:
        items = _keyed(found) if has_two_columns and column == "1" else _items(found, column)
    sample = items[:: 1 + len(items) // SAMPLE]
    names = [*{name: None for x in sample if isinstance(x, dict) for name in x}][:MOST_COLUMNS]

    def row(item: Any) -> Row:
        if isinstance(item, dict):
            return [", ".join(filter(None, _cells(item.get(name)))) for name in names]
        return list(_cells(item))

    # Lists of words are groups, unless they are pairs of a word and its translation, or headed.
    rows, cells = list(map(row, sample)), list(_cells(sample))[: 10 * SAMPLE]
    is_table = most(rows, lambda row: len(row) == 2) or any(is_header(x, "") for x in rows[:1])
    are_groups = not is_table and share(cells, is_word) >= 0.8 and are_varied(cells)
    if not (names or column) and (are_groups or not any(row[1:] for row in rows)):
        entries = Entries.of(_cells(items))
    else:
        entries = read_table(lambda: map(row, items), len(items), source, [*map(str, names)], ", ")
    if has_two_columns and not column:
        entries.remarks = ["--column 1 takes its keys, and --column 2 its values."]
    entries.remarks += remarks
    return entries


def _parsed(text: str) -> tuple[Any, list[str]]:
    """The value, and any remark on how it was read. JSON Lines make a list."""
    decoder, start, values, end = json.JSONDecoder(), re.compile(r"[^\s,]"), [], 0
    try:
        while following := start.search(text, end):
            value, end = decoder.raw_decode(text, following.start())
            values.append(value)
        return values if values[1:] else values[0], []
    except ValueError as error:
        fault = f"malformed JSON ({error})"
    with suppress(ValueError, SyntaxError, TypeError, MemoryError):
        if len(text) <= _LONGEST_LITERAL:
            return ast.literal_eval(text.strip()), [f"It is {fault}, but was read as Python."]
    raise WordgameError(f"it is {fault}.")


def _items(found: Any, column: str = "") -> list[Any]:
    """The words, rows or records, out of whatever groups hold them."""
    if isinstance(found, list | tuple | set):
        records = [item for item in found if isinstance(item, dict)][:SAMPLE]
        are_groups = any(isinstance(g, list) for r in records[:1] for g in _named_groups(r))
        lone_keys = [str(*record) for record in records if len(record) == 1]
        if are_groups or (2 * len(lone_keys) > max(2, len(records)) and are_varied(lone_keys)):
            return [item for record in found for item in _items(record)]
        return list(found)
    if not isinstance(found, dict):
        return str(found).split("," if "," in str(found) else None)
    if named := _named_groups(found):
        return [item for group in named for item in _items(group)]
    keys = list(map(str, found))[:: 1 + len(found) // SAMPLE]
    values = found.values() if len(found) <= _MOST_GROUPS else ()
    are_rows = all(isinstance(value, str) and value.count(",") > 1 for value in values)
    groups = [_items(value) for value in values if are_rows or isinstance(value, list | dict)]
    items = [item for group in groups for item in group]
    words = [next(filter(is_word, _cells(x)), "") for x in items[:: 1 + len(items) // SAMPLE]]
    if len(items) <= len(groups) or not (most(words, bool) and are_varied(words)):
        return _keyed(found) if most(keys, is_word) else list(found.values())
    if not column and len(groups) > 2 and len(items) < 2 * len(groups) and all(map(is_word, keys)):
        raise WordgameError("its words may be its keys or their values. Give --column 1 or 2.")
    return items


def _keyed(found: dict[Any, Any]) -> list[Any]:
    """An object whose keys are words, as records."""
    fields = (value if isinstance(value, dict) else {"gloss": value} for value in found.values())
    return [{"headword": key} | rest for key, rest in zip(found, fields, strict=True)]


def _named_groups(found: dict[Any, Any]) -> list[Any]:
    """The values under such a name as "words". In a thesaurus, "word" is only one key of many."""
    groups = {name: value for name, value in found.items() if isinstance(value, list | dict)}
    named = [groups[name] for name in groups if name == "data" or HEADING.fullmatch(str(name))]
    if len(found) > _MOST_GROUPS or len(groups) > 3 or isinstance(found.get("word"), str):
        return []
    return named or ([found["words"]] if "words" in found and len(found) <= 5 else [])


def _cells(item: Any) -> Iterator[str]:
    if isinstance(item, list | tuple | dict):
        for part in item.values() if isinstance(item, dict) else item:
            yield from _cells(part)
    else:
        yield "" if item is None or isinstance(item, bool) else str(item)
