"""The options that set a round's rules, for playing it and for dealing it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from wordgame.cli import options
from wordgame.cli.options import Command
from wordgame.errors import InputError
from wordgame.game.modes import Mode
from wordgame.game.rules import RuleOptions, choices
from wordgame.words.marks import Level


def rule_options(mode: Mode) -> Callable[[Command], Command]:
    """Hands the command `asked`, `letters`, `centre`, `seed` and `source`."""
    sizes = mode.dealt_sizes
    shortest = str(mode.min_length)
    chosen: list[Callable[[Command], Command]] = [
        click.option("--letters", metavar="LETTERS", help="Use these letters, not a deal.")
    ]
    if len(sizes) > 1:
        text = f"How many letters: {choices(sizes)}.  [default: {mode.size}]"
        chosen.append(click.option("--size", type=int, metavar="N", help=text))
    if mode.most_jokers:
        chosen.append(click.option("--joker", is_flag=True, help="Make one tile a joker."))
        shortest += f", or {mode.usual_min_length(mode.size, jokers=1)} with a joker"
    if mode.takes_a_centre:
        chosen.append(options.centre("The centre of --letters.  [default: the middle one]"))
    if len(mode.min_lengths(mode.size)) > 1:
        chosen.append(options.min_length(None, f"The shortest word.  [default: {shortest}]"))

    def decorate(command: Command) -> Command:
        @options.together(
            *chosen,
            click.option(
                "--time",
                "seconds",
                type=int,
                metavar="SECONDS",
                help=f"The clock; 0 is untimed.  [default: {mode.seconds}]",
            ),
            options.level("Which words are goal words.  [default: standard]"),
            options.no_plurals,
            click.option("--seed", type=int, metavar="N", help="The same seed, the same deal."),
            options.word_list,
        )
        @wraps(command)
        def with_options(
            seconds: int | None,
            level: Level | None,
            no_plurals: bool,
            min_length: int | None = None,
            size: int | None = None,
            joker: bool = False,
            centre: str | None = None,
            **rest: Any,
        ) -> Any:
            if centre is not None and rest["letters"] is None and not rest.get("words"):
                raise InputError("--centre picks one of --letters, so give those too.")
            asked = RuleOptions(mode, size, joker, min_length, seconds, level, not no_plurals)
            return command(asked=asked, centre=centre, **rest)

        return with_options

    return decorate


def setter_options(mode: Mode, most_puzzles: int) -> Callable[[Command], Command]:
    return options.together(
        click.option(
            "--count",
            type=click.IntRange(1, most_puzzles),
            metavar="N",
            help="How many.  [default: 1, or one for each --word]",
        ),
        click.option(
            "--word",
            "words",
            multiple=True,
            metavar="WORD",
            help="Make a puzzle with this among its goal words. Repeat it for more puzzles.",
        ),
        rule_options(mode),
    )
