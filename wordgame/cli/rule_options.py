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


def rule_options(mode: Mode, *, for_a_setter: bool = False) -> Callable[[Command], Command]:
    """Hands the command `asked`, `letters`, `centre`, `seed` and `source`.

    A setter can repeat --letters, and so gets a tuple of them.
    """
    sizes = mode.dealt_sizes
    shortest = str(mode.min_length)
    text = "Use these letters, not a deal." + (" Repeat it for more." if for_a_setter else "")
    chosen: list[Callable[[Command], Command]] = [
        click.option("--letters", multiple=for_a_setter, metavar="LETTERS", help=text)
    ]
    if len(sizes) > 1:
        text = f"How many letters: {choices(sizes)}.  [default: {mode.size}]"
        chosen.append(click.option("--size", type=int, metavar="N", help=text))
    if mode.most_jokers:
        chosen.append(click.option("--joker", is_flag=True, help="Make one tile a joker."))
        shortest += f", or {mode.usual_min_length(mode.size, jokers=1)} with a joker"
    elif (smallest := mode.usual_min_length(sizes[0], jokers=0)) != mode.min_length:
        shortest += f", or {smallest} with few letters"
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
            has_letters = any(rest.get(name) for name in ("letters", "words", "words_file"))
            if centre is not None and not has_letters:
                raise InputError("--centre picks one of --letters, so give those too.")
            asked = RuleOptions(mode, size, joker, min_length, seconds, level, not no_plurals)
            return command(asked=asked, centre=centre, **rest)

        return with_options

    return decorate
