"""`wordgame words`: the lexicon, and the player's own say over it."""

import click

from wordgame.cli import options
from wordgame.cli.output import note, open_index, write
from wordgame.cli.own_words import player_words, word_files
from wordgame.errors import InputError
from wordgame.store.word_files import Change
from wordgame.words.definitions import first_definitions, is_bundled_spelling
from wordgame.words.marks import Level
from wordgame.words.player_words import spellings_of
from wordgame.words.solving.probability import by_probability
from wordgame.words.solving.solver import Query, Solver, listing
from wordgame.words.sources import Source


@click.group(
    epilog="""\b
Examples:
  wordgame words list --level easy
  wordgame words list --pattern 'q[^u]*' --max 5
  wordgame words list --min 7 --max 7 --sort probability
  wordgame words allow yeeted
  wordgame words block moist
  wordgame words allow --language fr kiffer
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
@click.option(
    "--sort",
    type=click.Choice(["alpha", "probability"], case_sensitive=False),
    default="alpha",
    help="By probability: each length in turn, the likeliest to be drawn first.",
)
@options.blanks
@options.word_list
def list_words(
    pattern: str | None,
    min_length: int,
    max_length: int | None,
    level: Level | None,
    no_plurals: bool,
    offensive: bool,
    define: bool,
    sort: str,
    blanks: bool,
    source: Source,
) -> None:
    """Print every word, one a line."""
    if blanks and sort != "probability":
        raise InputError(
            "--blanks changes the order of probability, so give --sort probability too."
        )
    query = Query(
        min_length=min_length,
        max_length=max_length,
        pattern=pattern,
        level=level,
        plurals=not no_plurals,
        offensive=offensive,
    )
    index = open_index(source)
    solver = Solver(index, query, player_words(index, source))
    lines = solver.every_word()
    if sort == "probability":
        lines = by_probability(lines, index.language, blanks=blanks)
    if define:
        first = first_definitions(index.language.code)

        def bundled_definition(word: str) -> str:
            return first(word) if is_bundled_spelling(word, index) else ""

        lines = [f"{word}\t{index.gloss(word) or bundled_definition(word)}" for word in lines]
    write(listing(lines))


@words.command()
@options.pattern
@click.option("--full", is_flag=True, help="Only those that used every letter.")
@click.option("--rare", is_flag=True, help="Only rare ones.")
@click.option("--define", is_flag=True, help="Add a tab and the first definition.")
@options.word_list
def found(pattern: str | None, full: bool, rare: bool, define: bool, source: Source) -> None:
    """Print every word that you have found, in any language or list unless you name one."""
    from wordgame.cli.found_words import found_lines  # the other commands need no database

    write(listing(found_lines(pattern, full=full, rare=rare, define=define, source=source)))


def _add_change(change: Change, summary: str, done: str) -> None:
    @words.command(change, help=summary)
    @click.argument("typed", metavar="WORD...", nargs=-1, required=True)
    @options.word_list
    def command(typed: tuple[str, ...], source: Source) -> None:
        list_id = open_index(source).language.list_id if source.path else source.language
        changed = word_files().change(list_id, source.path, change, typed)
        note(f"{done} in {source.name}, from the next round: {', '.join(changed)}")
        for kind, listed in word_files().load(list_id, source.path)._asdict().items():
            alike = {other for word in changed for other in spellings_of(word, listed, keep="")}
            if others := sorted(alike.difference(changed)):
                note(f"Still {kind}, as it is spelled differently: {', '.join(others)}")


_add_change("allow", "Accept these words, as bonus words.", "Allowed")
_add_change("block", "Never ask for these words, and refuse them.", "Blocked")
_add_change("forget", "Undo allow or block for these words.", "Left to the word list")
