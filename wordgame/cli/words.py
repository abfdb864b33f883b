"""`wordgame words`: the lexicon, and the player's own say over it."""

import click

from wordgame.cli import options
from wordgame.cli.output import note, open_index, write
from wordgame.paths import data_folder
from wordgame.store import word_files
from wordgame.words.definitions import first_definitions, is_bundled_spelling
from wordgame.words.marks import Level
from wordgame.words.player_words import spellings_of
from wordgame.words.solving.solver import Query, Solver, listing
from wordgame.words.sources import Source


@click.group(
    epilog="""\b
Examples:
  wordgame words list --level easy
  wordgame words list --pattern 'q[^u]*' --max 5
  wordgame words allow yeeted
  wordgame words block moist
"""
)
def words() -> None:
    """List the lexicon, or allow and block words."""


@words.command("list")
@options.pattern
@options.min_length(1, "The shortest word.")
@options.max_length
@options.level()
@options.no_plurals
@options.offensive
@click.option("--define", is_flag=True, help="Add a tab and the first definition.")
@options.word_list
def list_words(
    pattern: str | None,
    min_length: int,
    max_length: int | None,
    level: Level | None,
    no_plurals: bool,
    offensive: bool,
    define: bool,
    source: Source,
) -> None:
    """Print every word, one a line."""
    query = Query(
        min_length=min_length,
        max_length=max_length,
        pattern=pattern,
        level=level,
        plurals=not no_plurals,
        offensive=offensive,
    )
    solver = Solver(open_index(source), query, word_files.load(data_folder()))
    lines = solver.every_word()
    if define:
        index = solver.index
        first = first_definitions(index.language.code)

        def bundled_definition(word: str) -> str:
            return first.get(index.fold(word), "") if is_bundled_spelling(word, index) else ""

        lines = [f"{word}\t{index.gloss(word) or bundled_definition(word)}" for word in lines]
    write(listing(lines))


def _add_change(change: word_files.Change, summary: str, done: str) -> None:
    @words.command(change, help=summary)
    @click.argument("typed", metavar="WORD...", nargs=-1, required=True)
    def command(typed: tuple[str, ...]) -> None:
        changed = word_files.change(data_folder(), change, typed)
        note(f"{done}, from the next round: {', '.join(changed)}")
        for kind, listed in word_files.load(data_folder())._asdict().items():
            alike = {other for word in changed for other in spellings_of(word, listed, keep="")}
            if others := sorted(alike.difference(changed)):
                note(f"Still {kind}, as it is spelled differently: {', '.join(others)}")


_add_change("allow", "Accept these words, as bonus words.", "Allowed")
_add_change("block", "Never ask for these words, and refuse them.", "Blocked")
_add_change("forget", "Undo allow or block for these words.", "Left to the word list")
