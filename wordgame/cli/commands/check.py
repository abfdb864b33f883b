"""`wordgame check`: judging a play, as a club's word judge does."""

import click

from wordgame.cli import options
from wordgame.cli.output import open_index
from wordgame.cli.own_words import player_words
from wordgame.words.rack import parse_word
from wordgame.words.sources import Source


@click.command(epilog="\b\nExamples:\n  wordgame check qi zax\n  wordgame check --dict club.txt qi")
@click.argument("typed", metavar="WORD...", nargs=-1, required=True)
@click.option("--which", is_flag=True, help="Name the words that are not valid.")
@options.word_list
def check(typed: tuple[str, ...], which: bool, source: Source) -> None:
    """Judge a play: valid (exit status 0) only if every word is, and else not (1)."""
    words = dict.fromkeys(parse_word(word, source.keep) for word in typed)
    index = open_index(source)
    own_words = player_words(index, source)
    allowed, blocked = own_words.additions(index), own_words.blocked_ids(index)

    def is_valid(word: str) -> bool:
        word_id = index.find(word)
        return index.fold(word) in allowed if word_id is None else word_id not in blocked

    failed = [word for word in words if not is_valid(word)]
    if not failed:
        click.echo("The play is valid.")
        return
    click.echo("The play is not valid.")
    if which:
        click.echo(f"Not valid: {', '.join(failed)}")
    click.get_current_context().exit(1)
