"""Filling in the templates, which escape every value."""

from textwrap import wrap
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordgame.game import wording
from wordgame.game.answers import Answer, by_length
from wordgame.game.deal import Deal
from wordgame.game.measures import WORDS
from wordgame.game.ranks import Step
from wordgame.sheets.drawing import Drawing, drawing
from wordgame.text import counted, minutes, printable
from wordgame.words.languages import ENGLISH

MOST_TITLE = 100

_TEMPLATES = Environment(
    loader=PackageLoader("wordgame.sheets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals.update(by_length=by_length, counted=counted, wrap=wrap)


class Printed(NamedTuple):
    """A puzzle, as the templates see it."""

    deal: Deal
    code: str | None

    @property
    def name(self) -> str:
        return wording.title(self.deal, None)

    @property
    def drawing(self) -> Drawing:
        return drawing(self.deal)

    @property
    def letters(self) -> str:
        return self.deal.board.written(self.deal.language.keep).replace("*", "?")

    @property
    def targets(self) -> list[Step]:
        return self.deal.standing().ladder

    @property
    def rules(self) -> str:
        deal, rules = self.deal, self.deal.rules
        plurals = "plurals and verbs in -s" if deal.language.code == ENGLISH.code else "plurals"
        counts_words = deal.measure is WORDS and any(answer.points_only for answer in deal.answers)
        has_shorter_words = rules.min_length < rules.size
        where_they_apply = {
            f"Leave out {plurals}.": not rules.plurals,
            f"The targets leave out most {plurals}.": rules.plurals and counts_words,
            f"The words are {wording.in_language(deal)}.": wording.in_language(deal),
            "Accents are ignored.": any(answer.word != answer.key for answer in deal.goal),
            "One word, at least, uses every letter.": has_shorter_words
            and deal.board.is_full(deal.prize.key),
            deal.mode.points_help: deal.mode.points_help,
            f"Allow {minutes(rules.seconds)} on the clock.": rules.seconds,
        }
        sentences = [deal.mode.task(rules), *deal.board.printed_rules(deal.language.keep)]
        return " ".join([*sentences, *filter(where_they_apply.get, where_they_apply)])

    def answers(self, bonus: bool) -> list[tuple[str, list[Answer]]]:
        extras = [answer for answer in self.deal.bonus if bonus and not answer.points_only]
        parts = [("", self.deal.goal), (f"{self.deal.mode.extras} words", extras)]
        return [(heading, answers) for heading, answers in parts if answers]


def as_html(puzzles: list[Printed], title: str, *, bonus: bool) -> str:
    template = _TEMPLATES.get_template("sheet.html")
    return template.render(puzzles=puzzles, title=_one_line(title), bonus=bonus)


def as_svg(puzzle: Printed, title: str) -> str:
    return _TEMPLATES.get_template("puzzle.svg").render(puzzle=puzzle, title=_one_line(title))


def _one_line(title: str) -> str:
    return printable(" ".join(title.split()))
