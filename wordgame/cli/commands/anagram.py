"""`wordgame anagram`."""

import shutil
import sys
from collections.abc import Iterable

import click

from wordgame.cli import options
from wordgame.cli.output import note, open_index
from wordgame.cli.own_words import player_words
from wordgame.text import counted
from wordgame.words.marks import Level
from wordgame.words.solving.anagrams.finder import AnagramQuery, anagram_batches
from wordgame.words.solving.anagrams.groups import Anagram
from wordgame.words.sources import Source

_SPARE_ROWS = 4
"""A screenful leaves room for the command, two notes and the next prompt."""


@click.command(
    epilog="""\b
Examples:
  wordgame anagram dormitory
  wordgame anagram 'Clint Eastwood' --with action --min 3
  wordgame anagram 'William Shakespeare' --max-words 3 --level expert > all.txt
"""
)
@click.argument("phrase", nargs=-1, required=True, metavar="PHRASE")
@click.option("--max-words", type=click.IntRange(1), metavar="N", help="The most words in a set.")
@options.min_length(1, "The shortest word.")
@click.option(
    "--with", "including", multiple=True, metavar="WORD", help="A word that every set must have."
)
@click.option(
    "--limit", type=click.IntRange(1), metavar="N", help="Stop after N sets, not a screenful."
)
@options.level("Only the words of this level.  [default: standard]")
@options.offensive
@options.word_list
def anagram(
    phrase: tuple[str, ...],
    max_words: int | None,
    min_length: int,
    including: tuple[str, ...],
    limit: int | None,
    level: Level | None,
    offensive: bool,
    source: Source,
) -> None:
    """List the sets of words that use exactly the letters of PHRASE.

    The fewest and most familiar words come first. A terminal shows one screenful, and a pipe or
    a file gets every set.
    """
    index, typed = open_index(source), " ".join(phrase)
    query = AnagramQuery(max_words, min_length, including, level, offensive)
    batches = anagram_batches(
        index, typed, query, player_words(index, source), on_stall=_note_stall
    )
    is_screenful = limit is None and sys.stdout.isatty()
    if is_screenful:
        limit = _screenful(typed)
    printed = _print(batches, limit)
    if not printed:
        has_more_words = index.is_bundled and level != "expert"
        note("No anagrams." + (" --level expert has more words." if has_more_words else ""))
    elif is_screenful and printed == limit:
        note(f"Stopped at {counted(printed, 'set')}. For more, use --limit N or a pipe.")


def _screenful(phrase: str) -> int:
    """How many sets fit the terminal. A set is about as long as its phrase, and may wrap."""
    columns, rows = shutil.get_terminal_size()
    rows_a_set = len(phrase) // columns + 1
    return max(1, (rows - _SPARE_ROWS) // rows_a_set)


def _print(batches: Iterable[list[Anagram]], limit: int | None) -> int:
    """Prints each batch as it arrives, and returns the number of lines."""
    printed = 0
    for batch in batches:
        wanted = batch if limit is None else batch[: limit - printed]
        sys.stdout.write("\n".join(map(" ".join, wanted)) + "\n")
        sys.stdout.flush()
        printed += len(wanted)
        if printed == limit:
            break
    return printed


def _note_stall() -> None:
    note("This is a long search, so the sets may come out of order. Ctrl+C stops.")
