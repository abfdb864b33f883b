"""Step 2, for CSV and its kin: text to rows."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from statistics import mode

from wordgame.words.reading.cells import is_word, opens_a_gloss
from wordgame.words.reading.columns import MOST_COLUMNS, TITLE_ROWS, Row, is_header, read_table
from wordgame.words.reading.entries import Entries
from wordgame.words.reading.samples import FEW, most, share
from wordgame.words.sources import Source

_DELIMITERS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ",", "colon": ":"}
_HEAD_SIZE = 30_000
# Anki and Excel state the delimiter, and Anki says which columns are its own.
_STATED = re.compile(r"(?im)^(?:#separator:|sep=)(tab|semicolon|pipe|comma|colon|[\t;|,:])$")
_ANKI_COLUMN = re.compile(r"(?m)^#(?:guid|notetype|deck|tags) column:(\d\d?)$")
_COMMENT = re.compile(r"[ \t]*(?:#(?![,;|\t])|//|```|sep=)")


def read(text: str, source: Source) -> Entries | None:
    """The entries, or None if the text is no table."""
    text = text.replace("\n#columns:", "\n", 1)  # Anki's header
    head = text[:_HEAD_SIZE]
    fits = {each: _fit(head, each, source) for each in _DELIMITERS.values()}
    delimiter = max(fits, key=fits.__getitem__)
    if stated := _STATED.search(head):
        delimiter = _DELIMITERS.get(stated[1].lower(), stated[1])
    elif not fits[delimiter]:
        return None
    unused = {int(place) - 1 for place in _ANKI_COLUMN.findall(head)}

    def rows() -> Iterator[Row]:
        for row in _rows(text, delimiter):
            yield ["" if n in unused else cell for n, cell in enumerate(row)] if unused else row

    return read_table(rows, text.count("\n"), source, [], delimiter)


def _fit(head: str, delimiter: str, source: Source) -> tuple[float, ...]:
    """How well a delimiter parts the text, to compare with the others. Empty if it does not."""
    rows = [row[:MOST_COLUMNS] for row in _rows(head, delimiter) if any(map(str.strip, row))]
    parted, is_tab = [row for row in rows if row[1:]], delimiter == "\t"
    has_header = any(row[1:] and is_header(row, source.column) for row in rows[:TITLE_ROWS])
    is_declared = is_tab or (source.extension == ".csv" and delimiter in ",;")
    is_common = source.column or 2 * len(parted) >= len(rows)
    has_words = is_common and share(parted, lambda row: any(map(is_word, row))) > FEW
    is_in_gloss = not is_tab and most(parted, lambda row: opens_a_gloss(row[0]))
    has_pairs = any(source.column or list(filter(str.strip, row))[1:] for row in parted)
    if not (has_header or (has_pairs and (is_declared or has_words) and not is_in_gloss)):
        return ()
    width = mode(map(len, parted))
    evenness = share(rows, lambda row: len(row) == width)
    # Of equals, the true delimiter is the first to follow the word, which holds none.
    return has_header, len(parted) / len(rows), evenness, is_tab, -sum(len(r[0]) for r in rows)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """A line that is not strict CSV, as in `go (went, gone),aller`, is parted outside brackets."""
    # Backslashes are escapes only if each stands before something that needs one.
    escape = "\\" if "\\" in text and not re.search(rf'\\[^{delimiter}"\n\\]', text) else None
    stream, padded = StringIO(text), f'{delimiter} "' in text
    reader = csv.reader(
        stream, delimiter=delimiter, escapechar=escape, skipinitialspace=padded, strict=True
    )
    bare_cell = re.compile(rf"((?:\([^()\t]*\)|[^{delimiter}])*+)[{delimiter}]")
    while line := stream.readline():
        if _COMMENT.match(line):
            continue
        end = stream.tell()
        stream.seek(end - len(line))
        try:
            row = next(reader)
        except csv.Error:
            row = []
        has_bare_brackets = "(" in line and '"' not in line and not escape and delimiter != "\t"
        has_run_on = stream.tell() > end and any(_holds_rows(cell, delimiter) for cell in row)
        if not row or has_bare_brackets or has_run_on:
            stream.seek(end)
            row = bare_cell.findall(line.removesuffix("\n") + delimiter)
        yield row


def _holds_rows(cell: str, delimiter: str) -> bool:
    """Whether a stray quote has run on into the rows below."""
    is_tabbed = delimiter == "\t" and len(re.findall(r"\n[^\t\n]*\t", cell)) > 1
    return is_tabbed or ("\n" in cell and {cell[0], cell[-1]} <= {"\n", delimiter})
