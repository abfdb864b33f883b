"""`wordgame define`."""

import click

from wordgame.cli import options
from wordgame.cli.output import open_index
from wordgame.cli.own_words import player_words
from wordgame.words import definitions
from wordgame.words.rack import parse_word
from wordgame.words.solving.relatives import relatives
from wordgame.words.sources import Source


@click.command(epilog="\b\nExample:\n  wordgame define knives")
@click.argument("typed", metavar="WORD")
@options.word_list
def define(typed: str, source: Source) -> None:
    """Show what a word means, its anagrams, and the letters that can go before or after it."""
    index = open_index(source)
    own_words = player_words(index, source)
    asked = parse_word(typed, index.language.keep)
    key = index.fold(asked)
    word_id = index.find(key)
    word = key if word_id is None else index.spelling(word_id)
    if asked not in (key, word):
        click.echo(f"{asked} takes the same tiles as {word}.")
    if gloss := index.gloss(key):
        click.echo(f"{word}: {gloss}")
    elif definitions.is_bundled_spelling(word, index) and (
        meanings := definitions.meanings(key, index.language.code)
    ):
        for meaning in meanings:
            click.echo(f"{word} {meaning.describe(key)}")
    else:
        known = word_id is not None or key in own_words.additions(index)
        standing = "an accepted word" if known else "not in the word list"
        click.echo(f"{word}: no definition; it is {standing}.")
    for label, text in relatives(index, key, own_words).labelled().items():
        click.echo(f"{label}: {text}")
