"""`wordgame practice`."""

import click

from wordgame.cli import options
from wordgame.cli.launch import plain_console, playing, run_full_screen
from wordgame.errors import InputError
from wordgame.plain.practice import practise
from wordgame.play.decks import Study, due_cards, study_cards
from wordgame.play.practice import Practice
from wordgame.store.cards import NEW_A_DAY
from wordgame.words.marks import Level
from wordgame.words.sources import Source

_USUAL_TOP = 100
_MOST_NEW = 1000


@click.command(epilog="\b\nExample:\n  wordgame practice --length 7 --top 500")
@click.option("--length", type=click.IntRange(2, 15), metavar="N", help="Study words this long.")
@click.option(
    "--top",
    type=click.IntRange(1),
    metavar="N",
    help=f"How many sets of letters.  [default: {_USUAL_TOP}]",
)
@click.option(
    "--new",
    type=click.IntRange(0, _MOST_NEW),
    metavar="N",
    help=f"New ones a day.  [default: {NEW_A_DAY}]",
)
@options.level("Study only the words of this level.")
@options.word_list
@options.plain
def practice(
    length: int | None,
    top: int | None,
    new: int | None,
    level: Level | None,
    source: Source,
    plain: bool,
) -> None:
    """Practise missed words as anagram cards, or study likely ones.

    Each language or list has a deck of the goal words that you missed. With --length, the deck is
    the sets of letters most likely to be drawn from the bag, and a card asks for every anagram.
    """
    if not length and options.was_given("top", "new", "level"):
        raise InputError("--top, --new and --level make a study deck, so give its --length too.")
    is_named = options.was_given("language", "path")
    with playing(source if is_named or length else None) as lobby:
        if length:
            study = Study(length, top or _USUAL_TOP, level, NEW_A_DAY if new is None else new)
            sitting = Practice(lobby, *study_cards(lobby, source, study))
        else:
            sitting = Practice(lobby, due_cards(lobby, source if is_named else None))
        if plain:
            practise(sitting, plain_console(lobby))
        else:
            run_full_screen(lobby, lambda app: app.action_practice(sitting))
