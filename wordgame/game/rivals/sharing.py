"""The texts to share. They give no word away."""

from collections.abc import Sequence
from datetime import date

from wordgame.game import wording
from wordgame.game.answers import by_length
from wordgame.game.measures import POINTS
from wordgame.game.rivals import verdicts
from wordgame.game.rivals.race import Race
from wordgame.game.round import Round
from wordgame.text import counted, minutes

COMMAND = "wordgame play"
_FOUND, _MISSED = "🟩", "⬜"
_MOST_SQUARES = 5


def heading(race: Race | None) -> str:
    has_friend = race and any(entry.rival.is_friend for entry in race.theirs)
    return "Your reply, to send back" if has_friend else "To challenge a friend"


def round_text(
    round_: Round, day: date | None, race: Race | None, challenge: str, *, is_second_try: bool
) -> str:
    deal = round_.deal
    facts = [] if deal.measure is POINTS else [counted(round_.score, "point")]
    facts.append(wording.standing(round_))
    if deal.rules.seconds:
        facts.append(f"{minutes(deal.rules.seconds)} on the clock")
    facts += wording.help_taken(round_, is_second_try=is_second_try)
    lines = [f"{wording.title(deal, day)}: {_rank(round_)}", ", ".join(facts)]
    for entry in race.theirs if race else ():
        if race and entry.rival.is_friend:
            margin = verdicts.margin(race, race.yours, entry)
            lines.append(f"{margin} against {entry.rival.name or 'you'}")
    return "\n".join([*lines, *_picture(round_), f"{COMMAND} {challenge}"])


def day_text(day: date, rounds: Sequence[tuple[Round, bool]], challenge: str) -> str:
    """A line for each of the day's rounds, which come with whether they were a second try."""
    lines = [f"Wordgame daily {day}"]
    for round_, is_second_try in rounds:
        goal, missing = round_.deal.goal, round_.standing.missing
        squares = _squares(_MOST_SQUARES * (len(goal) - len(missing)), _MOST_SQUARES * len(goal))
        facts = [f"{wording.title(round_.deal, None)}: {_rank(round_)}", wording.standing(round_)]
        if round_.hints_used or is_second_try:
            facts += wording.help_taken(round_, is_second_try=is_second_try)
        lines.append(f"{squares} {', '.join(facts)}")
    return "\n".join([*lines, f"{COMMAND} {challenge}"])


def _rank(round_: Round) -> str:
    return round_.standing.rank + (" ★" if round_.full_words else "")


def _picture(round_: Round) -> list[str]:
    """A row of squares for each length, or for the standing where all goal words are one length."""
    lengths = by_length(round_.deal.goal, longest_first=False)
    if len(lengths) == 1:
        count = round_.standing.count
        return [_squares(min(count.progress, count.par), count.par, 2 * _MOST_SQUARES)]
    return [
        f"{length} {_squares(sum(answer.key in round_.found for answer in group), len(group))}"
        for length, group in lengths.items()
    ]


def _squares(found: int, total: int, most: int = _MOST_SQUARES) -> str:
    """A row is full only if all were found, and empty only if none was."""
    width = min(total, most)
    filled = round(found * width / total)
    if 0 < found < total:
        filled = min(max(1, filled), width - 1)
    return _FOUND * filled + _MISSED * (width - filled)
