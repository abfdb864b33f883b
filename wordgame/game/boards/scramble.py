"""A rack whose tiles move into place as a word is typed."""

from collections.abc import Sequence

from wordgame.game.boards.board import Board
from wordgame.translation import gettext_noop


class Scramble(Board):
    rule = gettext_noop("Use each letter once.")

    def seating(self, in_use: Sequence[int]) -> list[int]:
        return list(dict.fromkeys([*in_use, *range(len(self.letters))]))
