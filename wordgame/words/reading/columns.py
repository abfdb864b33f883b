"""A table's header, and which of its columns hold the words, their glosses and their counts."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise, zip_longest
from statistics import mode

from wordgame.errors import WordgameError
from wordgame.text import counted, quoted
from wordgame.words.alphabets import ALPHABETS
from wordgame.words.reading.cells import NUMBER, PART_OF_SPEECH, is_word, plain_text, unquoted
from wordgame.words.reading.entries import ALL_TAKEN, MISFIT, Entries
from wordgame.words.reading.samples import FEW, SAMPLE, are_in_order, are_varied, most, share
from wordgame.words.sources import Source

TITLE_ROWS = 10
MOST_COLUMNS = 100
HEADING = re.compile(
    r"(?i:(?:head|key)?words?(?: ?list)?|terms?|entry|entries|lemma|spelling|vocab(?:ulary)?"
    r"|answers?|mots?|wort|wörter|palabras?|woord(?:en)?|слово)"
)
_GLOSS_LABEL = re.compile(
    r"(?:\w+[ _])?(?:meaning|d[eé]finition|description|gloss|translation|synonym|clue|hint)s?"
    r"|back|traduction|traducción|significado|bedeutung|übersetzung|vertaling|betekenis"
)
_ASIDE_LABEL = re.compile(
    r"count|freq(?:uency)?|rank|score|id|pos|part.of.speech|category|level|pronunciation"
    r"|(?:example|note|form|tag)s?"
)
_LANGUAGES = "|".join(alphabet.name for alphabet in ALPHABETS.values())
_LABEL = re.compile(f"{_GLOSS_LABEL.pattern}|{_ASIDE_LABEL.pattern}|{_LANGUAGES}", re.IGNORECASE)

Row = list[str]
Rows = Callable[[], Iterable[Row]]
"""A table gives its rows afresh at each call, so that they are never all held at once."""


def is_header(row: Row, column: str) -> bool:
    """Whether a row is a header beyond doubt: it has the column asked for, or two known labels."""
    names = [name.lower() for name in _tidied(row)]
    is_asked = column in names and column not in ("", "all") and not column.isdigit()
    has_both = any(map(HEADING.fullmatch, names)) and any(map(_LABEL.fullmatch, names))
    return is_asked or (has_both and _is_labelled(names))


def _is_labelled(row: Row) -> bool:
    """A long row of words may hold "word" or "back" by chance."""
    labels = [*filter(HEADING.fullmatch, row), *filter(_LABEL.fullmatch, row[1:])]
    return bool(HEADING.fullmatch(row[0])) or 3 * len(labels) >= len(row)


def read_table(table: Rows, size: int, source: Source, header: Row, delimiter: str) -> Entries:
    def rows(start: int = 0, stop: int | None = None, step: int = 1) -> Iterator[Row]:
        filled = (row for row in table() if any(map(str.isalnum, "".join(row))))
        return islice(filled, start, stop, step)

    column, entries = source.column, Entries([])
    sample = [*rows(stop=TITLE_ROWS), *rows(TITLE_ROWS, step=1 + size // SAMPLE)]
    start = 0 if header else _rows_above_the_words(list(map(_tidied, sample)), column)
    header, body = sample[start - 1] if start else header, list(map(_tidied, sample[start:]))
    entries.left_out[MISFIT] = max(0, start - 1)
    if start and not is_header(header, column):
        entries.remarks.append(f"{quoted(', '.join(header))} was taken as a heading.")
    if not body or column == "all" or not (column or header[1:] or _are_columns(body)):
        entries.cells = (cell.strip().removesuffix(".") for row in rows(start) for cell in row)
        entries.remarks += [ALL_TAKEN] if body else []
        return entries

    columns = _Columns(body, _tidied(header))
    word = columns.named(column) if column else columns.of_words(source.alphabet.name.lower())
    gloss, (count, sign) = columns.of_glosses(word), columns.of_counts()
    width = max(len(header), mode(map(len, body)))
    can_shift = header and any(n < word for n in columns.text)  # by a delimiter left unquoted

    def cell(row: Row) -> str:
        listed = "".join(row[word : word + 1]).replace("\t", " ").strip()
        if not listed or (can_shift and any(map(str.strip, row[width:]))):
            entries.left_out[MISFIT] += 1
            return ""
        if count is not None and count < len(row):
            entries.counts.setdefault(listed.lower(), sign * _number(row[count]))
        meaning = [] if gloss is None else row[gloss : gloss + 1 if gloss + 1 < width else None]
        return f"{listed}\t{delimiter.join(meaning)}" if meaning else listed

    entries.cells = (cell(row) for row in rows(start) if row != header)  # joined files repeat it
    if columns.text[1:] and not column:
        entries.remarks.append(f"The words are from column {word + 1}; --column chooses another.")
    return entries


def _tidied(row: Row) -> Row:
    return [unquoted(plain_text(cell)) for cell in row[:MOST_COLUMNS]]


def _rows_above_the_words(rows: list[Row], column: str) -> int:
    """The header may be sure, or have one label, or have text where the rows below have figures."""
    if not rows[1:] and any(row[3:] for row in rows):
        return 0
    head = list(enumerate(rows[:TITLE_ROWS], 1))
    count = next((place for place, row in head if is_header(row, column)), 0)
    columns = _Columns(rows, [])
    for place, row in head if rows[1:] and not count else ():
        figures = [row[n] for n in columns.numeric if n < len(row) and row[n]]
        # Some exports have a language's name in every row.
        repeats = any(cells.count(x) > 1 for x, cells in zip(row, columns.cells, strict=False))
        has_gloss = any(" " in cell and cell.islower() for cell in row)
        is_title = place == len(row) == 1 and row[0].istitle() and all(r[1:] for r in rows[1:])
        if any(map(NUMBER.fullmatch, figures)):
            break
        if figures or is_title or (row[1:] and _is_labelled(row) and not repeats and not has_gloss):
            count = place
        elif not columns.numeric and all(row[:2]):
            break
    return count


def _are_columns(rows: list[Row]) -> bool:
    """Words that run along the rows make them ragged, wide or in order, or make only one row."""
    cells, width = [cell for row in rows for cell in row if cell], mode(map(len, rows))
    even = share(rows, lambda row: len(row) == width)
    is_ragged = even < (0.9 if width > 2 else 0.6) and any(all(r[:3]) for r in rows if r[2:])
    runs_on = is_ragged or len(cells) > 4 * len(rows) or (width > 2 and are_in_order(cells))
    if not rows[1:]:
        return not most(cells, is_word)
    return not (runs_on and share(cells, is_word) >= 0.8 and are_varied(cells))


class _Columns:
    """The filled cells of a sample of rows, by column. A column is known by its place, from 0."""

    def __init__(self, rows: list[Row], header: Row) -> None:
        places = list(zip_longest(header, *rows, fillvalue=""))
        self.names = [name.lower() for name, *_ in places]
        self.cells = [list(filter(None, cells)) for _, *cells in places]
        self.filled = [n for n, cells in enumerate(self.cells) if 2 * len(cells) >= len(rows)]
        self.numeric = [n for n in self.filled if share(self.cells[n], NUMBER.fullmatch) >= 0.5]
        self.varied = [n for n, cells in enumerate(self.cells) if are_varied(cells)]
        self.glosses = [n for n, name in enumerate(self.names) if _GLOSS_LABEL.fullmatch(name)]
        texts = [n for n, cells in enumerate(self.cells) if most(cells, _holds_a_word)]
        self.text = [n for n in texts if not _ASIDE_LABEL.fullmatch(self.names[n])]

    def named(self, column: str) -> int:
        for names in [str(n + 1) for n in range(len(self.names))], self.names:
            if column in names:
                return names.index(column)
        headed = f", headed {', '.join(map(quoted, self.names[:10]))}" if any(self.names) else ""
        width = counted(len(self.names), "column")
        raise WordgameError(f"it has no column {quoted(column)}: it has {width}{headed}.")

    def of_words(self, language: str) -> int:
        """The column so headed, or else the first of text. One of translations may follow it."""
        for n, name in enumerate(self.names):
            is_headed = HEADING.fullmatch(name) or (language and name == language)
            if is_headed and any(map(is_word, self.cells[n])):
                return n
        text = [n for n in self.text if n in self.filled and n not in self.glosses]
        text = text or self.text or [0]
        first, *others = [n for n in text if n in self.varied] or text
        rivals = [n for n in others if most(self.cells[n], is_word)]
        if rivals[1:] or (rivals and share(self.cells[first], is_word) <= FEW):
            doubts = (f"{n + 1} ({quoted(self.cells[n][0])})" for n in [first, *rivals[:3]])
            raise WordgameError(
                f"its words may be in column {' or '.join(doubts)}. Choose with --column and a "
                "number or a heading, or take every column with --column all."
            )
        return first

    def of_glosses(self, word: int) -> int | None:
        """The column so headed, or else the first of text that holds more than labels."""
        text = [n for n in self.text if not most(self.cells[n], PART_OF_SPEECH.fullmatch)]
        text = [n for n in text if n in self.varied or (n > word and " " in self.cells[n][0])]
        return next((n for n in self.glosses + text if n != word), None)

    def of_counts(self) -> tuple[int | None, int]:
        """A column of figures, and its sign. One that only rises is a rank, and a last resort."""
        for n in self.numeric:
            if any(a >= b for a, b in pairwise(map(_number, self.cells[n]))):
                return n, 1
        return next(iter(self.numeric), None), -1


def _holds_a_word(cell: str) -> bool:
    return any(map(is_word, cell.split()))


def _number(cell: str) -> float:
    with suppress(ValueError):
        return float(re.sub(r"[,' ](?=\d{3}\b)|[%()]", "", cell).replace(",", "."))
    return 0
