"""All that a sheet says, but for the rules and ranks, which are the modes' and the boards'."""

from collections.abc import Sequence

from wordgame.game import phrases, wording
from wordgame.game.deal import Deal
from wordgame.game.dealing.difficulty import HARDEST
from wordgame.game.measures import WORDS
from wordgame.game.ranks import Step
from wordgame.text import minutes
from wordgame.translation import gettext, gettext_noop, ngettext
from wordgame.words.folding import lower
from wordgame.words.languages import ENGLISH

PUZZLES = gettext_noop("Word puzzles")
NAME, DATE = gettext_noop("Name"), gettext_noop("Date")
DIFFICULTY = gettext_noop("Difficulty")
OR = gettext_noop("or")
THEME_MARK = gettext_noop("Theme words are bold and underlined.")
ANY_CODE = gettext_noop("CODE")
_NO_BREAK = "\u00a0"


def rules(deal: Deal, theme_keys: Sequence[str], *, with_clock: bool) -> list[str]:
    terms, language = deal.rules, wording.language_name(deal.language)
    has_shorter_words = terms.min_length < terms.size
    not_tiles = {
        c
        for answer in deal.goal
        for c in lower(answer.word, deal.language.keep)
        if c not in answer.key
    }
    where_they_apply = {
        _about_plurals(deal): True,
        gettext("The words are in {language}.", language=language): language,
        gettext("Accents are ignored."): not_tiles - {"ß"},
        gettext("Write SS for ß."): "ß" in not_tiles,
        gettext("One word, at least, uses every letter."): has_shorter_words
        and deal.board.is_full(deal.prize.key)
        and not theme_keys,
        deal.mode.points_help(): True,
        gettext("Allow {time} on the clock.", time=minutes(terms.seconds)): terms.seconds
        and with_clock,
    }
    return [
        deal.mode.task(terms),
        *deal.board.printed_rules(),
        *(rule for rule, applies in where_they_apply.items() if rule and applies),
        *([_themes_to_find(theme_keys)] if theme_keys and not deal.mode.has_one_answer else []),
    ]


def _about_plurals(deal: Deal) -> str:
    has_verbs_in_s = deal.language.code == ENGLISH.code
    if not deal.rules.plurals:
        if has_verbs_in_s:
            return gettext("Leave out plurals and verbs in -s.")
        return gettext("Leave out plurals.")
    if deal.measure is not WORDS or not deal.language.is_bundled:
        return ""
    if has_verbs_in_s:
        return gettext("The targets leave out most plurals and verbs in -s.")
    return gettext("The targets leave out most plurals.")


def _themes_to_find(keys: Sequence[str]) -> str:
    lengths = phrases.all_of([str(length) for length in sorted(map(len, keys), reverse=True)])
    return ngettext(
        "Find the theme word, of {lengths} letters.",
        "Find {count} theme words, of {lengths} letters.",
        len(keys),
        lengths=lengths,
    )


def clue_line(clue: str, length: int) -> str:
    return ngettext(
        "Clue ({count} letter): {clue}", "Clue ({count} letters): {clue}", length, clue=clue
    )


def first_letter_clue(letter: str) -> str:
    return gettext("begins with {letter}", letter=letter)


def targets_heading(deal: Deal) -> str:
    return gettext(deal.measure.targets_heading)


def targets_line(deal: Deal, steps: Sequence[Step]) -> str:
    each = (f"{gettext(step.rank)} {step.needs}".replace(" ", _NO_BREAK) for step in steps)
    return phrases.labelled(targets_heading(deal), ", ".join(each)) + "." if steps else ""


def difficulty(grade: int) -> str:
    said = gettext("Difficulty {grade} of {hardest}", grade=grade, hardest=HARDEST)
    return said.replace(" ", _NO_BREAK)


def puzzle_number(number: int) -> str:
    return gettext("No. {number}", number=str(number))


def card_heading(number: str, name: str) -> str:
    return phrases.labelled(number, name) if number and name else number or name


def page_number(number: int, total: int) -> str:
    return gettext("Page {number} of {total}", number=number, total=total)


def solution_heading(number: int) -> str:
    if not number:
        return gettext("Previous solution")
    return gettext("Solution to No. {number}", number=str(number))


def answers_heading(title: str) -> str:
    return phrases.labelled(gettext("Answers"), title) if title else gettext("Answers")


def footer_words(deal: Deal, is_alone: bool) -> list[str]:
    """The footer's words before its command, and after it."""
    if deal.language.is_bundled and is_alone:
        said = gettext("Play it on a computer: {command}")
    elif deal.language.is_bundled:
        said = gettext("Play a code on a computer: {command}")
    elif is_alone:
        said = gettext(
            "Play it on a computer: {command}, with the setter's word list and its options"
        )
    else:
        said = gettext(
            "Play a code on a computer: {command}, with the setter's word list and its options"
        )
    return said.split("{command}")
