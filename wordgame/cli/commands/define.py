"""`wordgame define`."""

import click

from wordgame.cli import options
from wordgame.cli.output import open_index
from wordgame.cli.own_words import player_words
from wordgame.words.glossary import glossary_of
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
    added = own_words.additions(index)
    word = added.get(key, asked) if word_id is None else index.spelling(word_id)
    glossary = glossary_of(index, word)
    spellings = glossary.spellings(word, asked, key)
    if asked not in (key, spellings[0].lower()):
        click.echo(f"{asked} takes the same tiles as {word}.")
    for spelling in spellings:
        meanings = glossary.meanings(spelling)
        for meaning in meanings:
            heading = spelling if meaning.part_of_speech else f"{spelling}:"
            click.echo(f"{heading} {meaning.describe(spelling)}")
        if not meanings:
            known = word_id is not None or key in added
            standing = "an accepted word" if known else "not in the word list"
            click.echo(f"{spelling}: no definition; it is {standing}.")
    for label, text in relatives(index, key, own_words).labelled().items():
        click.echo(f"{label}: {text}")
