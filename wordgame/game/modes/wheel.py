"""The newspaper word wheel."""

from wordgame.game.boards.ring import Ring
from wordgame.game.modes.mode import Mode


class Wheel(Mode):
    name = "wheel"
    code = "w"
    title = "Word wheel"
    summary = "9 letters, one centre"
    help = "Make words of the nine letters, using each at most once, and always the centre."
    examples = ("--level easy", "--letters ndeokgelw --centre k --no-plurals")

    board = Ring
