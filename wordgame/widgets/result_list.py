"""One list of a finished round's words."""

from collections.abc import Container

from wordgame.game.results import Section
from wordgame.game.round import Round
from wordgame.widgets.word_list import Cell, Group, Line, WordList, beside_headings, text_lines


class ResultList(WordList):
    def __init__(self, round_: Round, section: Section, number: int) -> None:
        super().__init__()
        self.section, self._round, self._number = section, round_, number
        self.changed: Container[str] = ()
        """The words that the player has blocked, or the refused guesses that they have allowed."""

    def lines(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for heading, words in self.section.parts:
            if heading:
                lines += ([Line(())] if lines else []) + text_lines(heading, width, "bold")
            lengths: dict[int, list[Cell]] = {}
            for word in words:
                lengths.setdefault(len(word), []).append(self._cell(word))
            lines += beside_headings(
                [Group(f"{n:>2}", cells) for n, cells in lengths.items()], width
            )
        return lines

    def _cell(self, key: str) -> Cell:
        round_, action = self._round, f"point_at({self._number}, {key!r})"
        if self.section.holds_refused:
            return Cell(key, "bold $success" if key in self.changed else "", action, key)
        answer = round_.deal.by_key[key]
        others = round_.deal.glossary.other_spellings(answer.word)
        text, style = "/".join([round_.deal.shown(answer), *others]), ""
        jokers = round_.deal.joker_places(answer)
        if self.section.marks_found and key in round_.found:
            text, style, jokers = f"✓{text}", "$success", frozenset(place + 1 for place in jokers)
        return Cell(text, "strike $muted" if key in self.changed else style, action, key, jokers)
