"""What modes share in which only the best word counts."""

from collections.abc import Iterator
from random import Random

from wordgame.game import phrases
from wordgame.game.answers import Answer, Kind, Word
from wordgame.game.boards.board import Board
from wordgame.game.modes.mode import Lists, Mode
from wordgame.game.modes.stock import Stock
from wordgame.translation import gettext


class OneWord(Mode):
    extras = "Other"

    def racks_holding(self, key: str, stock: Stock, rng: Random) -> Iterator[str]:
        """A familiar full word's letters would not do, as that word would outrank this one."""
        return self.padded(key, stock, rng)

    def lacks(self, board: Board, best: str) -> str:
        return ""

    def is_points_only(self, word: Word) -> bool:
        return False

    def outranks(self, key: str, other: str) -> bool:
        return len(key) > len(other)

    def scoring(self, found: list[Answer]) -> list[Answer]:
        return [max(found, key=lambda answer: answer.points)] if found else []

    def cost_of_a_letter(self, browsing: float, seeking: float) -> float:
        return seeking

    def earned(self, answer: Answer) -> str:
        return phrases.points(answer.points)

    def remarks(self, answer: Answer, found: list[Answer]) -> list[str]:
        return []

    def extras_heading(self) -> str:
        return gettext("Other words")

    def beside_the_goal(self, found: list[Answer]) -> Lists:
        best = self.scoring(found)
        others = [answer for answer in found if answer not in best and answer.kind is not Kind.GOAL]
        return {"Your longest": best, "Other words": others}

    def beyond_the_goal(self, goal: list[Answer], bonus: list[Answer]) -> list[Answer]:
        return [answer for answer in bonus if answer.points > goal[0].points]

    def leading_list(
        self, goal: list[Answer], beyond: list[Answer], missing: list[Answer]
    ) -> tuple[str, Lists]:
        return "Best", {"Familiar": goal, "Longer, and rare": beyond}
