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


@click.command(
    epilog="""\b
Examples:
  wordgame practice --length 7 --top 500
  wordgame practice --length 7 --from 501 --top 500 --blanks --sorted --dict club.txt
  wordgame practice --length 4 --pattern '*[jqxz]*'
"""
)
@click.option("--length", type=click.IntRange(2, 15), metavar="N", help="Study words this long.")
@click.option(
    "--top",
    type=click.IntRange(1),
    metavar="N",
    help=f"How many sets of letters.  [default: {_USUAL_TOP}]",
)
@click.option(
    "--from",
    "start",
    type=click.IntRange(1),
    metavar="N",
    help="Start at the Nth likeliest set.  [default: 1]",
)
@options.pattern
@options.blanks
@click.option(
    "--new",
    type=click.IntRange(0, _MOST_NEW),
    metavar="N",
    help=f"New ones a day.  [default: {NEW_A_DAY}]",
)
@options.level("Study only the words of this level.")
@click.option("--sorted", "keeps_sorted", is_flag=True, help="Keep the letters in A to Z order.")
@options.word_list
@options.plain
def practice(
    length: int | None,
    top: int | None,
    start: int | None,
    pattern: str | None,
    blanks: bool,
    new: int | None,
    level: Level | None,
    keeps_sorted: bool,
    source: Source,
    plain: bool,
) -> None:
    """Practise missed words as anagram cards, or study likely ones.

    Each language or list has a deck of the goal words that you missed. With --length, the deck is
    the sets of letters most likely to be drawn from the bag, and a card asks for every anagram.
    The built-in words are no tournament list: bring your club's with --dict.
    """
    if not length and (blanks or options.was_given("top", "start", "pattern", "new", "level")):
        raise InputError(
            "--top, --from, --pattern, --blanks, --new and --level make a study deck, "
            "so give its --length too."
        )
    is_named = options.was_given("language", "path")
    with playing(source if is_named or length else None) as lobby:
        if length:
            new_a_day = NEW_A_DAY if new is None else new
            study = Study(length, top or _USUAL_TOP, level, new_a_day, start or 1, pattern, blanks)
            cards, held_back = study_cards(lobby, source, study)
        else:
            cards, held_back = due_cards(lobby, source if is_named else None), None
        sitting = Practice(lobby, cards, held_back, keeps_sorted=keeps_sorted)
        if plain:
            practise(sitting, plain_console(lobby))
        else:
            run_full_screen(lobby, lambda app: app.action_practice(sitting))
