"""The options that `deal` and `sheet` share, which say what puzzles to set."""

from collections.abc import Callable, Sequence
from functools import wraps
from random import Random
from typing import Any, NamedTuple
from unicodedata import normalize

import click

from wordgame.cli import options
from wordgame.cli.options import Command
from wordgame.cli.output import note, open_index
from wordgame.cli.own_words import player_words
from wordgame.cli.rule_options import rule_options
from wordgame.cli.setter_files import read_puzzles, read_themes
from wordgame.errors import InputError
from wordgame.game.dealing.desk import Desk
from wordgame.game.dealing.setter import Order
from wordgame.game.dealing.theme_words import Theme
from wordgame.game.modes import Mode
from wordgame.game.rules import RuleOptions
from wordgame.play.dailies import reserved
from wordgame.text import printable
from wordgame.words.folding import fold
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import parse_word
from wordgame.words.sources import Source

avoid_option = click.option(
    "--avoid",
    multiple=True,
    metavar="FILE",
    help="Leave out the puzzles in this file of codes or `deal --json` lines. It can be repeated.",
)


class Setup(NamedTuple):
    """What a desk is made from. Opening one may mean indexing a list, so it comes last."""

    source: Source
    seed: int | None
    used: frozenset[str]

    def desk(self, *, with_blocks: bool) -> Desk:
        index = open_index(self.source)
        blocked = player_words(index, self.source).blocked if with_blocks else frozenset()
        words = PlayerWords(blocked=blocked)
        return Desk(index, words, Random(self.seed), note, reserved(index), self.used)


def used_tiles(paths: Sequence[str]) -> frozenset[str]:
    used: set[str] = set()
    for path in paths:
        if not (records := read_puzzles(path)):
            note(f"{printable(path)} holds no puzzles to avoid.")
        used.update(record.puzzle.board.tiles for record in records)
    return frozenset(used)


def setter_options(mode: Mode, most_puzzles: int) -> Callable[[Command], Command]:
    """Hands the command an `order` and a `setup`."""

    def decorate(command: Command) -> Command:
        @options.together(
            click.option(
                "--count",
                type=click.IntRange(1, most_puzzles),
                metavar="N",
                help="How many.  [default: 1, or enough for the words or letters given]",
            ),
            click.option(
                "--word",
                "words",
                multiple=True,
                metavar="WORD",
                help="Make a puzzle with this among its goal words. Repeat it for more puzzles.",
            ),
            click.option(
                "--words",
                "words_file",
                metavar="FILE",
                help="Make puzzles for the words of this list, skipping any that cannot be used.",
            ),
            click.option(
                "--words-column",
                default="",
                metavar="N|NAME|all",
                help="Where a --words table has its words.",
            ),
            avoid_option,
            rule_options(mode, for_a_setter=True),
        )
        @wraps(command)
        def with_order(
            count: int | None,
            words: Sequence[str],
            words_file: str | None,
            words_column: str,
            avoid: Sequence[str],
            asked: RuleOptions,
            letters: Sequence[str],
            centre: str | None,
            seed: int | None,
            source: Source,
            **rest: Any,
        ) -> Any:
            themes = _themes(words, words_file, words_column, source)
            if (given := len(letters) or count or len(themes)) > most_puzzles:
                raise InputError(
                    f"The limit is {most_puzzles:,} puzzles, and {given:,} words or letters were "
                    "given. For the first few words of a list, give --count."
                )
            order = Order(asked, count, themes, letters, centre)
            return command(order=order, setup=Setup(source, seed, used_tiles(avoid)), **rest)

        return with_order

    return decorate


def _themes(words: Sequence[str], path: str | None, column: str, source: Source) -> list[Theme]:
    """Each word once: those that were typed, and then the file's."""
    if column and path is None:
        raise InputError("--words-column goes with --words FILE.")
    themes: dict[str, Theme] = {}
    for word in words:
        themes.setdefault(parse_word(word, source.keep), Theme(normalize("NFC", word.strip())))
    typed = {fold(word, source.keep) for word in themes}
    listed = [] if path is None else read_themes(path, column, source)
    return [*themes.values(), *(t for t in listed if fold(t.word, source.keep) not in typed)]
