"""Step 2, for text with no delimiter: its lines are cells, or are parted at dashes or spaces."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from statistics import mode

from wordgame.errors import WordgameError
from wordgame.text import line_batches, quoted
from wordgame.words.reading.cells import BULLET, NUMBER, is_word, opens_a_gloss, unquoted
from wordgame.words.reading.columns import HEADING, Row, read_table
from wordgame.words.reading.entries import ALL_TAKEN, Entries
from wordgame.words.reading.samples import FEW, SAMPLE, are_in_order, are_varied, most
from wordgame.words.sources import Source

_DASH = re.compile(r" --? |[-=]>|[–—=→]")
_MANY_LINES = 20
_ENOUGH_TO_REPEAT = 100
"""Glosses of so many words in all would repeat "a" and "of"."""


def read(text: str, source: Source) -> Entries:
    def table(parts: Callable[[str], Row], delimiter: str) -> Entries:
        return read_table(lambda: map(parts, _lines(text)), text.count("\n"), source, [], delimiter)

    def unnumbered(line: str) -> Row:
        return [word for word in line.split() if not NUMBER.fullmatch(word)]

    batches = map(str.strip, line_batches(text, len(text) // SAMPLE))
    lines = [batch.partition("\n")[0].strip() for batch in batches if batch]
    if most(lines, BULLET.match):  # the other lines are headings
        text = "\n".join(BULLET.sub("", x) if BULLET.match(x) else f"{x}:" for x in _lines(text))
        lines = [BULLET.sub("", line) for line in lines if BULLET.match(line)]
    if most(lines, lambda line: _DASH.search(line) and not opens_a_gloss(_DASH.split(line)[0])):
        return table(_DASH.split, " - ")
    if most(lines, lambda line: any(map(NUMBER.fullmatch, line.split()))):
        # A word and figures, and perhaps a label. In "ice cream 900", the first word is no entry.
        usual, width = (mode(len(part(x)) for x in lines) for part in (unnumbered, str.split))
        if usual == 1 or (usual == 2 and not are_varied([str(unnumbered(x)[1:]) for x in lines])):
            return table(lambda x: [x] * width if len(unnumbered(x)) > usual else x.split(), " ")
    if source.column not in ("", "1"):
        return table(str.split, " ")
    if most(lines, lambda line: line.endswith(".") and not opens_a_gloss(line)):
        text, lines = re.sub(r"(?m)\. *$", "", text), [line.removesuffix(".") for line in lines]
    phrases = [line.split() for line in lines if " " in line and not is_word(line)]
    if not source.column and _run_across(phrases, lines):
        return Entries(text.split(), [ALL_TAKEN])
    if source.column or _are_glossed(phrases, lines):
        cells = (line if is_word(line) else line.replace(" ", "\t", 1) for line in _lines(text))
        return _unheaded(cells, source, ["Each line's first word was taken."] if phrases else [])
    return _unheaded(_lines(text), source, [])


def _lines(text: str) -> Iterator[str]:
    lines = chain.from_iterable(batch.split("\n") for batch in line_batches(text))
    return filter(None, map(str.strip, lines))


def _run_across(phrases: list[Row], lines: list[str]) -> bool:
    """One long line, which a title may go with, or lines whose words are in order or all differ."""
    words = [word for row in phrases for word in row]
    sizes = sorted(map(len, lines))
    is_one_row = 0 < len(lines) <= 3 and 2 * sum(sizes[-2:-1]) < sizes[-1]
    never_repeat = len(set(words)) >= max(_ENOUGH_TO_REPEAT, 0.9 * len(words))
    is_wide = len(words) > 2 * len(lines) and are_in_order(words[:SAMPLE])
    runs_on = is_one_row or is_wide or (never_repeat and len(words) > 4 * len(lines))
    return runs_on and len(words) > len(lines) and most(words[:SAMPLE], is_word)


def _are_glossed(phrases: list[Row], lines: list[str]) -> bool:
    """Many long phrases would share their first words, and a few would hardly be in order."""
    firsts = [row[0] for row in phrases]
    are_long = most(phrases, lambda row: row[3:]) and len(phrases) > max(2, FEW * len(lines))
    is_sure = len(firsts) >= _MANY_LINES or (are_in_order(firsts) and 2 * len(firsts) > len(lines))
    if are_long and is_sure and len(set(firsts)) > 0.9 * len(firsts):
        return True
    if (are_long or len(phrases) >= (1 - FEW) * len(lines)) and are_varied(firsts):
        raise WordgameError(
            f"its lines, such as {quoted(' '.join(phrases[-1]))}, may be phrases, words with "
            "meanings, or rows of words. For the first word of each, give --column 1; for every "
            "word, --column all."
        )
    return False


def _unheaded(cells: Iterator[str], source: Source, remarks: list[str]) -> Entries:
    """A first word such as "word" is a heading in a CSV file, or if its case or order is apart."""
    head = list(islice(cells, SAMPLE))
    first, *rest = [unquoted(cell) for cell in head if is_word(cell)] or [""]
    if rest[1:] and HEADING.fullmatch(first):
        is_other_case = most(rest, lambda word: word[:2].islower() != first.islower())
        is_out_of_order = are_in_order(rest) and first.lower() > rest[0].lower()
        if is_other_case or is_out_of_order or source.extension == ".csv":
            head.remove(next(filter(is_word, head)))
        else:
            remarks.append(f"{quoted(first)}, at the top, was taken as a word.")
    return Entries(chain(head, cells), remarks)
