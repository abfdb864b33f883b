"""`wordgame deal`: puzzles for setters."""

from textwrap import fill

import click

from wordgame.cli import options
from wordgame.cli.output import json_line, write
from wordgame.cli.setter_options import Setup, setter_options
from wordgame.game.answers import by_length
from wordgame.game.dealing.desk import SetPuzzle
from wordgame.game.dealing.difficulty import HARDEST
from wordgame.game.dealing.records import fields_of
from wordgame.game.dealing.setter import Order, set_puzzles
from wordgame.game.modes import MODES, Mode

_MOST_PUZZLES = 100_000


def _deal_command(mode: Mode) -> click.Command:
    @click.command(mode.name, help=f"Deal {mode.name} puzzles, with their solutions and codes.")
    @setter_options(mode, _MOST_PUZZLES)
    @options.as_json
    def command(order: Order, setup: Setup, as_json: bool) -> None:
        desk, uncoded = setup.desk(with_blocks=False), []
        for puzzle in set_puzzles(desk, order):
            write(json_line(**fields_of(puzzle)) if as_json else _as_text(puzzle))
            uncoded += [] if puzzle.code else [puzzle]
        desk.note_uncoded(uncoded)

    return command


@click.group(
    commands=[_deal_command(mode) for mode in MODES.values()],
    epilog="""\b
Examples:
  wordgame deal wheel --count 7 --no-plurals --json
  wordgame deal hive --word holly
  wordgame deal wheel --count 52 --avoid last-year.jsonl --json
""",
)
def deal() -> None:
    """Print fair puzzles with their solutions, for setters."""


def _as_text(puzzle: SetPuzzle) -> bytes:
    deal = puzzle.deal
    lines = [
        f"{deal.board.written(deal.language.keep)}  ({deal.rules.describe()})",
        f"Code: {puzzle.code or 'none'}",
        f"Difficulty: {puzzle.difficulty} of {HARDEST}",
    ]
    if puzzle.themes:
        lines.append(f"Theme: {', '.join(theme.word for theme in puzzle.themes)}")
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
