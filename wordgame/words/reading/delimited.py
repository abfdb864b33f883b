"""Step 2, for CSV and its kin: text to rows."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from statistics import mode

from wordgame.words.reading.cells import is_word, read_cell
from wordgame.words.reading.columns import MOST_COLUMNS, TITLE_ROWS, Row, is_header, read_table
from wordgame.words.reading.entries import Entries
from wordgame.words.reading.samples import FEW, most, share

_DELIMITERS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ",", "colon": ":"}
_HEAD_SIZE = 30_000
# Anki and Excel state the delimiter, and Anki says which columns are its own.
_STATED = re.compile(r"(?im)^(?:#separator:|sep=)(tab|semicolon|pipe|comma|colon|[\t;|,:])$")
_ANKI_COLUMN = re.compile(r"(?m)^#(?:guid|notetype|deck|tags) column:(\d\d?)$")
_COMMENT = re.compile(r"[ \t]*(?:#(?![,;|\t])|//|```|sep=)")


def read(text: str, column: str, extension: str) -> Entries | None:
    """The entries, or None if the text is no table."""
    text = text.replace("\n#columns:", "\n", 1)  # Anki's header
    head = text[:_HEAD_SIZE]
    fits = {each: _fit(head, each, column, extension) for each in _DELIMITERS.values()}
    delimiter = max(fits, key=fits.__getitem__)
    if stated := _STATED.search(head):
        delimiter = _DELIMITERS.get(stated[1].lower(), stated[1])
    elif not fits[delimiter]:
        return None
    unused = {int(place) - 1 for place in _ANKI_COLUMN.findall(head)}

    def rows() -> Iterator[Row]:
        for row in _rows(text, delimiter):
            yield ["" if n in unused else cell for n, cell in enumerate(row)] if unused else row

    return read_table(rows, text.count("\n"), column, [], delimiter)


def _fit(head: str, delimiter: str, column: str, extension: str) -> tuple[float, ...]:
    """How well a delimiter parts the text, to compare with the others. Empty if it does not."""
    rows = [row[:MOST_COLUMNS] for row in _rows(head, delimiter) if any(map(str.strip, row))]
    parted = [row for row in rows if row[1:]]
    has_header = any(row[1:] and is_header(row, column) for row in rows[:TITLE_ROWS])
    is_expected = delimiter == "\t" or column or (extension == ".csv" and delimiter in ",;")
    is_common = is_expected or 2 * len(parted) >= len(rows)
    has_words = is_common and share(parted, lambda row: any(map(is_word, row))) > FEW
    # In "acre - a unit, of land", the comma is the gloss's own.
    openings = [re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", row[0]) for row in parted]
    is_in_gloss = delimiter != "\t" and most(openings, lambda cell: read_cell(cell)[1])
    if not has_header and (is_in_gloss or not has_words):
        return ()
    width = mode(map(len, parted))
    # Of equals, the true delimiter is the first to follow the word, which holds none.
    return has_header, share(rows, lambda row: len(row) == width), -sum(len(r[0]) for r in rows)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """A line whose quotes are not CSV's, as in many a TSV, is parted with its quotes left in."""
    stream, escape = StringIO(text), "\\" if re.search(rf'\\[{delimiter}"\n]', text) else None
    padded = f'{delimiter} "' in text
    reader = csv.reader(
        stream, delimiter=delimiter, escapechar=escape, skipinitialspace=padded, strict=True
    )
    while line := stream.readline():
        if _COMMENT.match(line):
            continue
        end = stream.tell()
        stream.seek(end - len(line))
        try:
            row = next(reader)
            if stream.tell() > end and any(_holds_rows(cell, delimiter) for cell in row):
                raise csv.Error("a stray quote has swallowed rows")
        except csv.Error:
            stream.seek(end)
            row = line.removesuffix("\n").split(delimiter)
        yield row


def _holds_rows(cell: str, delimiter: str) -> bool:
    is_cut_from_rows = "\n" in cell and {cell[0], cell[-1]} <= {"\n", delimiter}
    return is_cut_from_rows or (delimiter == "\t" and len(re.findall(r"\n[^\t\n]*\t", cell)) > 1)
