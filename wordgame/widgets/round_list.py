"""A round's one list: by length, with the hints in their places among the words found."""

from itertools import groupby

from wordgame.game.answers import Answer, by_length
from wordgame.game.hints import masked
from wordgame.game.round import Round
from wordgame.game.terms import Hint
from wordgame.text import counted
from wordgame.widgets.word_list import (
    Cell,
    Group,
    Line,
    WordList,
    beside_headings,
    text_lines,
    under_headings,
)

_DOT = "·"
_WIDE = 72
_AIRY_HEIGHT = 20
_HEIGHT_FOR_SLOTS = 24
"""In a tall list, each word that is left has a slot."""
_SCREENFULS_OF_DOTS = 1.25
_GRID_PITCH = 3
_TIPS = (
    "Type a word, then Enter.",
    "Space moves the letters round.",
    "Up brings back your last guess.",
    "Stuck? Press ? for a hint.",
    "Ctrl+R ends the round.",
)


class RoundList(WordList):
    def __init__(self, round_: Round, *, gives_tips: bool) -> None:
        super().__init__()
        self._round, self._gives_tips = round_, gives_tips
        self.shows_hints = bool(round_.hints_used)
        self.latest = ""
        self._scoring: set[Answer] = set()

    def lines(self, width: int) -> list[Line]:
        round_ = self._round
        self._scoring = set(round_.scoring)
        hinted = {a.key for a in round_.standing.missing} if self.shows_hints else set()
        # This goes by all the goal words, so that the form of the list stays as it fills.
        needed = sum(len(answer.key) + 2 for answer in round_.deal.goal)
        is_crowded = needed > _SCREENFULS_OF_DOTS * width * self.size.height
        wants_grid = is_crowded and round_.hint is Hint.FIRST_LETTER and hinted
        grid = self._grid(width) if wants_grid else []
        has_grid = 0 < len(grid) <= self.size.height + 1  # half a grid cannot be read

        groups = [
            self._group(answers, hinted, is_crowded, has_grid)
            for answers in by_length(round_.deal.goal, longest_first=False).values()
        ]
        arranged = beside_headings if width >= _WIDE else under_headings
        lines = arranged(
            groups + self._full_words() + self._other_groups(),
            width,
            airy=self.size.height >= _AIRY_HEIGHT,
        )
        if has_grid:
            lines = grid + lines
        if self._gives_tips and not round_.hints_used and len(round_.found) < len(_TIPS):
            lines += [Line(()), *text_lines(_TIPS[len(round_.found)], width, "italic $muted")]
        return lines

    def _group(
        self, answers: list[Answer], hinted: set[str], is_crowded: bool, has_grid: bool
    ) -> Group:
        round_, cells = self._round, []

        def look(answer: Answer) -> str:
            """Hidden words that look alike are counted in one cell, where words are many."""
            stands_alone = answer.key in (self.cursor, *round_.uncovered) or not is_crowded
            return (
                answer.key
                if stands_alone or answer.key in round_.found
                else masked(round_, answer, _DOT)
            )

        shown = [a for a in answers if a.key in round_.found or a.key in hinted]
        for text, run in groupby(shown, look):
            first, *alike = run
            if first.key in round_.found:
                cells.append(self._found_cell(first))
            elif not (has_grid and _DOT in text):
                cells.append(self._hint_cell(first, 1 + len(alike)))
        if self.size.height >= _HEIGHT_FOR_SLOTS and not is_crowded:
            unhinted = (a for a in answers if a.key not in round_.found and a.key not in hinted)
            cells += [Cell(_DOT * len(answer.key), "$line") for answer in unhinted]
        is_all_full = all(round_.board.is_full(answer.key) for answer in answers)
        star = " ★" if is_all_full and not self._full_words() else ""
        return self._counted(counted(len(answers[0].key), "letter") + star, answers, cells)

    def _full_words(self) -> list[Group]:
        """Where words that use every letter share their length with others, they have a count."""
        goal, is_full = self._round.deal.goal, self._round.board.is_full
        full = [answer for answer in goal if is_full(answer.key)]
        lengths = {len(answer.key) for answer in full}
        is_mixed = (
            sum(len(answer.key) in lengths for answer in goal) > len(full) or len(lengths) > 1
        )
        return [self._counted("★ Use every letter", full, [])] if is_mixed else []

    def _counted(self, label: str, answers: list[Answer], cells: list[Cell]) -> Group:
        found = sum(answer.key in self._round.found for answer in answers)
        return Group(label, cells, f"{found}/{len(answers)}", found == len(answers))

    def _other_groups(self) -> list[Group]:
        round_ = self._round
        found = [answer for answer in round_.deal.answers if answer.key in round_.found]
        found.sort(key=lambda answer: -len(answer.key))
        lists = round_.deal.mode.beside_the_goal(found)
        return [Group(name, list(map(self._found_cell, a))) for name, a in lists.items() if a]

    def _found_cell(self, answer: Answer) -> Cell:
        round_ = self._round
        style = "bold $success" if round_.board.is_full(answer.key) else ""
        if answer not in self._scoring:
            style = "$muted"
        elif answer.key == self.latest:
            style = "bold $accent"
        jokers = round_.deal.joker_places(answer)
        return Cell(round_.deal.shown(answer), style, key=answer.key, jokers=jokers)

    def _hint_cell(self, answer: Answer, alike: int) -> Cell:
        text = masked(self._round, answer, _DOT) + (f"×{alike}" if alike > 1 else "")
        if self._round.is_revealed(answer):
            jokers = self._round.deal.joker_places(answer)
            return Cell(text, "italic $error", key=answer.key, jokers=jokers)
        return Cell(text, "$muted", f"clue({answer.key!r})", answer.key)

    def _grid(self, width: int) -> list[Line]:
        """How many words are left, by first letter and by length."""
        round_ = self._round
        letters = list(dict.fromkeys(answer.key[0] for answer in round_.deal.goal))
        hidden = by_length(round_.hidden, longest_first=False)
        across = max(1, width // _GRID_PITCH - 1)
        lines = []
        for start in range(0, len(letters), across):
            columns = list(enumerate(letters[start : start + across], 1))
            lines.append(
                Line(
                    [
                        (_GRID_PITCH * n, Cell(f" {round_.deal.capitals(c)}", "bold"))
                        for n, c in columns
                    ]
                )
            )
            for length in by_length(round_.deal.goal, longest_first=False):
                cells = [(0, Cell(f"{length:>2}", "bold"))]
                for n, letter in columns:
                    words = [a for a in hidden.get(length, []) if a.key[0] == letter]
                    count = (
                        Cell(f"{len(words):>2}", "", f"clue({words[0].key!r})")
                        if words
                        else Cell(" -", "$line")
                    )
                    cells.append((_GRID_PITCH * n, count))
                lines.append(Line(cells))
        return [*lines, Line(())]
