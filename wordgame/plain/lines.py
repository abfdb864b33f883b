"""How the plain game listens and speaks."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from wordgame.game.answers import Answer, by_length
from wordgame.game.deal import Deal
from wordgame.play.news import Table
from wordgame.text import counted

Say = Callable[[str], None]


class Console(NamedTuple):
    read: Callable[[float | None], str | None]
    """Gives a line, or None at the end of the input. After that many seconds: TimeoutError."""
    say: Say
    is_terminal: bool = False
    """A person is typing, and not a script."""
    is_heard: bool = False
    """That person gets the output too, and may be listening to it."""

    def command(self, *commands: str) -> str | None:
        """Wait for one of these. Other lines, such as a late guess, are passed over."""
        while (line := self.read(None)) is not None:
            if line.strip().lower().partition(" ")[0] in commands:
                return line.strip()
        return None


def list_words(say: Say, title: str, deal: Deal, answers: Iterable[Answer]) -> None:
    groups = by_length(answers, longest_first=True)
    if groups:
        say(f"{title} ({sum(map(len, groups.values()))}), with their points:")
    for length, group in groups.items():
        words = ", ".join(f"{_spellings(a, deal)} {a.points}{_jokers(a, deal)}" for a in group)
        say(f"  {counted(length, 'letter')}: {words}")


def _spellings(answer: Answer, deal: Deal) -> str:
    return " or ".join([answer.word, *deal.glossary.other_spellings(answer.word)])


def _jokers(answer: Answer, deal: Deal) -> str:
    return f" (joker {' and '.join(deal.capitals(answer.jokers))})" if answer.jokers else ""


def spelled(letters: str, deal: Deal) -> str:
    """With spaces, so that they are read out one by one."""
    return " ".join(deal.capitals(letters))


def say_table(say: Say, table: Table) -> None:
    rows = [table.headings, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    say(table.title)
    for row in rows if table.rows else [("Nothing yet.",)]:
        say("  " + "  ".join(map(str.ljust, row, widths)).rstrip())
