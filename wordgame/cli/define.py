"""`wordgame define`."""

import click

from wordgame.cli.output import open_index
from wordgame.errors import InputError
from wordgame.text import quoted
from wordgame.words import definitions
from wordgame.words.folding import fold
from wordgame.words.loading import BUNDLED
from wordgame.words.rack import MAX_RACK


@click.command(epilog="\b\nExample:\n  wordgame define knives")
@click.argument("word")
def define(word: str) -> None:
    """Show what a word means."""
    key = fold(word.strip())
    if not key.isalpha() or len(key) > MAX_RACK:
        raise InputError(f"{quoted(word)} is not a word: it must be 1 to {MAX_RACK} letters.")
    meanings = definitions.meanings(key)
    for meaning in meanings:
        click.echo(f"{key} {meaning.describe(key)}")
    if not meanings:
        known = open_index(BUNDLED).find(key) is not None
        standing = "an accepted word" if known else "not in the word list"
        click.echo(f"{key}: no definition; it is {standing}.")
