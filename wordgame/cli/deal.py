"""`wordgame deal`: puzzles for setters."""

from random import Random
from textwrap import fill

import click

from wordgame.cli import options
from wordgame.cli.output import json_line, note, open_index, write
from wordgame.cli.rule_options import setter_options
from wordgame.game.answers import by_length
from wordgame.game.deal import Deal
from wordgame.game.dealing.setter import Setter
from wordgame.game.modes import MODES, Mode
from wordgame.game.rules import RuleOptions
from wordgame.play.dailies import reserved
from wordgame.words.player_words import NO_PLAYER_WORDS
from wordgame.words.sources import Source

_MOST_PUZZLES = 100_000


def _deal_command(mode: Mode) -> click.Command:
    @click.command(mode.name, help=f"Deal {mode.name} puzzles, with their solutions and codes.")
    @setter_options(mode, _MOST_PUZZLES)
    @options.as_json
    def command(
        count: int | None,
        words: tuple[str, ...],
        asked: RuleOptions,
        letters: str | None,
        centre: str | None,
        seed: int | None,
        source: Source,
        as_json: bool,
    ) -> None:
        index = open_index(source)
        setter = Setter(index, asked, NO_PLAYER_WORDS, Random(seed), note, reserved(index))
        show = _as_json if as_json else _as_text
        for dealt in setter.puzzles(count, words, letters, centre):
            write(show(dealt, setter.code(dealt) if words else dealt.code))

    return command


@click.group(
    commands=[_deal_command(mode) for mode in MODES.values()],
    epilog="""\b
Examples:
  wordgame deal wheel --count 7 --no-plurals --json
  wordgame deal hive --word holly
""",
)
def deal() -> None:
    """Print fair puzzles with their solutions, for setters."""


def _as_json(deal: Deal, code: str | None) -> bytes:
    return json_line(
        code=code,
        mode=deal.mode.name,
        letters=deal.board.letters,
        centre=deal.board.centre or None,
        min_length=deal.rules.min_length,
        goal=[answer.word for answer in deal.goal],
        bonus=[answer.word for answer in deal.bonus],
        points=deal.score(deal.goal),
    )


def _as_text(deal: Deal, code: str | None) -> bytes:
    lines = [
        f"{deal.board.written(deal.language.keep)}  ({deal.rules.describe()})",
        f"Code: {code or 'none'}",
    ]
    if ladder := deal.standing().ladder:
        steps = ", ".join(f"{step.rank} {step.needs}" for step in ladder)
        lines.append(f"Ranks, in {deal.measure.unit}s: {steps}")
    for title, answers in ("Goal", deal.goal), (deal.mode.extras, deal.bonus):
        lines.append(f"{title} words ({len(answers)}):")
        for length, group in by_length(answers, longest_first=True).items():
            words = " ".join(map(deal.shown, group))
            lines.append(
                fill(words, 79, initial_indent=f"{length:>4}  ", subsequent_indent=" " * 6)
            )
    return ("\n".join(lines) + "\n\n").encode()
