"""A bar chart in text of shares from 0 to 1."""

from collections.abc import Sequence

_EIGHTHS = " ▁▂▃▄▅▆▇█"
AXIS_WIDTH = 6
_WIDEST_BAR = 3


def pitch(bars: int, width: int) -> int:
    """The columns from one bar to the next."""
    return min(_WIDEST_BAR, max(1, width - AXIS_WIDTH) // max(1, bars))


def chart(shares: Sequence[float], width: int, height: int) -> list[str]:
    """As many of the latest shares as fit. The scale is fixed, so that charts compare."""
    room = max(1, width - AXIS_WIDTH)
    shown = shares[-room:]
    step = pitch(len(shown), width)
    lines = []
    for row in reversed(range(height)):
        label = "100%" if row == height - 1 else "0%" if row == 0 else ""
        # The lowest row always has a sliver, so that a round with no words still shows.
        eighths = [max(round(8 * (share * height - row)), row == 0) for share in shown]
        bars = [(_EIGHTHS[min(8, n)] * max(1, step - 1)).ljust(step) for n in eighths]
        lines.append(f"{label:>4} {'┤' if label else '│'}{''.join(bars)}".rstrip())
    return lines
