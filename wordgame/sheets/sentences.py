"""All that a sheet says, but for the rules and ranks, which are the modes' and the boards'."""

from collections.abc import Sequence

from wordgame.game import wording
from wordgame.game.deal import Deal
from wordgame.game.dealing.difficulty import HARDEST
from wordgame.game.measures import WORDS
from wordgame.game.ranks import Step
from wordgame.text import counted, listed, minutes
from wordgame.words.languages import ENGLISH

LANGUAGE = "en"
PUZZLES = "Word puzzles"
NAME, DATE = "Name", "Date"
DIFFICULTY = "Difficulty"
OR = "or"
THEME_MARK = "Theme words are bold and underlined."
PLAY = "Play it on a computer:"
PLAY_ANY = "Play a code on a computer:"
ANY_CODE = "CODE"
WITH_OWN_LIST = ", with the setter's word list and its options"
_NO_BREAK = "\u00a0"


def rules(deal: Deal, theme_keys: Sequence[str], *, with_clock: bool) -> list[str]:
    terms = deal.rules
    plurals = "plurals and verbs in -s" if deal.language.code == ENGLISH.code else "plurals"
    has_uncounted = deal.measure is WORDS and terms.plurals and deal.language.is_bundled
    has_shorter_words = terms.min_length < terms.size
    where_they_apply = {
        f"Leave out {plurals}.": not terms.plurals,
        f"The targets leave out most {plurals}.": has_uncounted,
        f"The words are {wording.in_language(deal)}.": wording.in_language(deal),
        "Accents are ignored.": any(answer.word != answer.key for answer in deal.goal),
        "One word, at least, uses every letter.": has_shorter_words
        and deal.board.is_full(deal.prize.key)
        and not theme_keys,
        deal.mode.points_help: deal.mode.points_help,
        f"Allow {minutes(terms.seconds)} on the clock.": terms.seconds and with_clock,
    }
    return [
        deal.mode.task(terms),
        *deal.board.printed_rules(),
        *filter(where_they_apply.get, where_they_apply),
        *([_themes_to_find(theme_keys)] if theme_keys and not deal.mode.has_one_answer else []),
    ]


def _themes_to_find(keys: Sequence[str]) -> str:
    if len(keys) == 1:
        return f"Find the theme word, of {counted(len(keys[0]), 'letter')}."
    lengths = sorted(map(len, keys), reverse=True)
    return f"Find {len(keys)} theme words, of {listed(list(map(str, lengths)))} letters."


def clue_line(clue: str, length: int) -> str:
    return f"Clue ({counted(length, 'letter')}): {clue}"


def first_letter_clue(letter: str) -> str:
    return f"begins with {letter}"


def targets_heading(deal: Deal) -> str:
    return f"Targets, in {deal.measure.unit}s"


def targets_line(deal: Deal, steps: Sequence[Step]) -> str:
    each = (f"{step.rank} {step.needs}".replace(" ", _NO_BREAK) for step in steps)
    return f"{targets_heading(deal)}: {', '.join(each)}." if steps else ""


def difficulty(grade: int) -> str:
    return f"{DIFFICULTY} {grade} of {HARDEST}".replace(" ", _NO_BREAK)


def puzzle_number(number: int) -> str:
    return f"No. {number}"


def page_number(number: int, total: int) -> str:
    return f"Page {number} of {total}"


def solution_heading(number: int) -> str:
    return f"Solution to {puzzle_number(number)}" if number else "Previous solution"


def answers_heading(title: str) -> str:
    return f"Answers: {title}" if title else "Answers"


def extras_heading(deal: Deal) -> str:
    return f"{deal.mode.extras} words"


def word_count(count: int) -> str:
    return counted(count, "word")


def letter_count(count: int) -> str:
    return counted(count, "letter")
