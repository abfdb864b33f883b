"""What every front end says about a round."""

from datetime import date, timedelta

from wordgame.game import phrases
from wordgame.game.answers import Answer
from wordgame.game.deal import Deal
from wordgame.game.modes import WHEEL
from wordgame.game.ranks import PERFECT
from wordgame.game.round import Refusal, Refused, Round
from wordgame.game.rules import Rules
from wordgame.game.terms import Hint
from wordgame.text import counted, printable, shortened
from wordgame.translation import gettext, gettext_noop, ngettext, spoken
from wordgame.words.languages import Language, list_title

END_QUESTION = "End the round?"
REVEAL_QUESTION = "Show the words? They will count as missed."
SPELL_OUT_QUESTION = "Spell it out? It will count as missed."
DISCARD_QUESTION = "Discard this round for good?"
NOT_SAVED = "not saved yet"
SECOND_TRY = "second try"
TOGETHER = "played together"
HINT_TITLES = {
    Hint.BLANKS: "by length",
    Hint.FIRST_LETTER: "first letters",
    Hint.TWO_LETTERS: "first two letters",
    Hint.WORDS: "the words",
}

_REASONS = {
    Refusal.NOT_LETTERS: gettext_noop("a word has letters only"),
    Refusal.ALREADY_FOUND: gettext_noop("already found"),
    Refusal.REVEALED: gettext_noop("a hint showed it, so it is missed"),
    Refusal.PLURALS_OFF: gettext_noop("plurals are off"),
    Refusal.BLOCKED: gettext_noop("blocked by you"),
    Refusal.NOT_A_WORD: gettext_noop("not in the word list"),
}
# The names that `list_title` gives, for the catalogues.
LANGUAGE_NAMES = (
    gettext_noop("Dutch"),
    gettext_noop("English"),
    gettext_noop("French"),
    gettext_noop("German"),
    gettext_noop("Spanish"),
)
_WARNING_SECONDS = 20
_GUESS_WIDTH = 14


def instruction(deal: Deal) -> str:
    return deal.mode.instruction(deal.board, deal.language.keep)


def refusal(refused: Refused, deal: Deal) -> str:
    if refused.reason is Refusal.TOO_SHORT:
        reason = deal.mode.too_short(deal.rules)
    elif refused.reason is Refusal.NOT_ON_THE_BOARD:
        reason = deal.board.obstacle(deal.fold(refused.guess), deal.language.keep)
    else:
        reason = gettext(_REASONS[refused.reason])
    return refused_because(reason, refused.guess, deal)


def refused_because(reason: str, guess: str, deal: Deal) -> str:
    return phrases.labelled(printable(deal.capitals(shortened(guess, _GUESS_WIDTH))), reason)


def acceptance(answer: Answer, round_: Round) -> tuple[str, list[str]]:
    """The word with what it earned, and any remarks on it."""
    deal, scoring = round_.deal, round_.scoring
    word = deal.capitals(answer.word)
    if answer not in scoring:
        return word, [gettext("{word} still stands", word=deal.capitals(scoring[-1].word))]
    is_full = deal.board.is_full(answer.key) and answer in round_.full_words
    remarks = [gettext("every letter!")] if is_full else []
    remarks += deal.mode.remarks(answer, list(round_.found.values()))
    if answer.jokers:
        letters = phrases.all_of(list(deal.capitals(answer.jokers)))
        remarks.append(gettext("joker as {letters}", letters=letters))
    return f"{word} {deal.mode.earned(answer)}", remarks


def standing(round_: Round) -> str:
    return round_.deal.measure.describe(round_.standing.count, round_.deal.rules)


def target(round_: Round) -> str:
    standing, measure = round_.standing, round_.deal.measure
    if standing.is_complete:
        return measure.praise(standing.count)
    if step := standing.next_step:
        return measure.to_go(step.needs - standing.count.progress, gettext(step.rank))
    if not round_.hidden:
        return gettext("A hint showed the rest")
    if not standing.ladder:
        return measure.aim(round_.deal.goal, standing.count).rstrip(".")
    if len(round_.hidden) < len(standing.missing):
        return ngettext("{count} left to find", "{count} left to find", len(round_.hidden))
    left, rank = len(standing.missing), gettext(PERFECT)
    return ngettext("{count} more to {rank}", "{count} more to {rank}", left, rank=rank)


def is_late(seconds_left: float, rules: Rules) -> bool:
    return seconds_left <= min(_WARNING_SECONDS, rules.seconds / 3)


def help_taken(round_: Round, *, is_second_try: bool) -> list[str]:
    """A second try never boasts of no hints: its words may have been seen."""
    said = [SECOND_TRY] if is_second_try else []
    if round_.hints_used:
        said.append(counted(round_.hints_used, "hint"))
    if round_.hint is Hint.WORDS:
        said.append("words revealed")
    return said or ["no hints"]


def next_daily(wait: timedelta) -> str:
    hours, rest = divmod(-(-int(wait.total_seconds()) // 60), 60)
    return f"Next daily in {f'{hours}h ' if hours else ''}{rest}m"


def daily_title(rules: Rules) -> str:
    return "Daily" if rules.mode is WHEEL else f"Daily {rules.mode.name}"


def title(deal: Deal, day: date | None) -> str:
    name = f"{daily_title(deal.rules)} {day}" if day else deal.rules.title
    if language := language_name(deal.language):
        return gettext("{mode} in {language}", mode=name, language=language)
    return name


def in_language(language: Language) -> str:
    return f"in {name}" if (name := language_name(language)) else ""


def language_name(language: Language) -> str:
    """The language that is being spoken goes without saying."""
    is_named = language.is_bundled and language.code != spoken()
    return gettext(list_title(language.list_id)) if is_named else ""


def short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"
