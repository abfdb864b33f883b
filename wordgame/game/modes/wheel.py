"""The newspaper word wheel."""

from wordgame.game.boards.ring import Ring
from wordgame.game.modes.mode import Mode

_SMALL = 6
"""A wheel of so few letters needs shorter words, or it would have hardly any."""


class Wheel(Mode):
    name = "wheel"
    code = "w"
    title = "Word wheel"
    summary = "9 letters, one centre"
    help = "Make words of the letters, using each at most once, and always the centre."
    examples = ("--level easy --size 7", "--letters ndeokgelw --centre k --no-plurals")

    board = Ring
    dealt_sizes = range(5, 10)

    def usual_min_length(self, size: int, jokers: int) -> int:
        return self.min_length - 1 if size <= _SMALL else self.min_length
