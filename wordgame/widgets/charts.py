"""The charts of Progress, as lines of text."""

from collections.abc import Mapping, Sequence
from datetime import date

from textual.content import Content

from wordgame.chart import AXIS_WIDTH, chart, pitch
from wordgame.game.trend import Played
from wordgame.widgets.lines import aside, spread, strong

_RANK_WIDTH = 10


def trend_chart(rounds: Sequence[Played], today: date, width: int, height: int) -> list[Content]:
    """A bar for each of the latest rounds, with a full one in gold."""
    if height < 2:
        return []
    if not rounds:
        return [aside("  Finish a round to start its chart."), *[Content()] * (height - 1)]
    shown = rounds[-max(1, (width - AXIS_WIDTH) // 2) :]
    has_dates, step = height > 3, pitch(len(shown), width)
    lines = []
    for line in chart(
        [played.share for played in shown], width, height - 1 if has_dates else height
    ):
        bars = (
            (line[AXIS_WIDTH + n * step :][:step], "$accent" if played.share >= 1 else "$success")
            for n, played in enumerate(shown)
        )
        lines.append(Content.assemble(aside(line[:AXIS_WIDTH]), *bars))
    if has_dates:
        first, last = (
            aside("today" if each.day == today else f"{each.day.day} {each.day:%b}")
            for each in (shown[0], shown[-1])
        )
        reach = max(len(shown) * step - 1, first.cell_length + last.cell_length + 2)
        ends = spread(first, last, reach) if first.plain != last.plain else first
        lines.append(" " * AXIS_WIDTH + ends)
    return lines


def rank_chart(counts: Mapping[str, int], width: int) -> list[Content]:
    most = max(1, *counts.values())
    room = width - _RANK_WIDTH - len(f" {most:,}")
    bars = [
        Content.assemble(
            aside(rank.ljust(_RANK_WIDTH)),
            ("■" * -(-count * room // most), f"$heat-{level}"),
            f" {count:,}" if count else aside("0"),
        )
        for level, (rank, count) in enumerate(counts.items(), 1)
    ]
    return [strong("Ranks reached"), *reversed(bars)]
