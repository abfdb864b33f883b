"""What a mode counts. One measure gives the rank and wins a race, so the two never disagree."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from wordgame.game import phrases
from wordgame.game.answers import Answer, Kind, total_points
from wordgame.game.ranks import PERFECT, RANKS, UNRANKED, Count, Standing, on_ladder
from wordgame.game.terms import Terms
from wordgame.text import counted, minutes
from wordgame.translation import gettext, gettext_noop, ngettext

SECONDS_A_WORD = 5


class Haul(NamedTuple):
    """What a player has to show for a round."""

    found: list[Answer]
    hints: int = 0
    seconds: int = 0
    """When the first word was found."""


class Measure(ABC):
    name: str
    """Stored with each deal, so that a round keeps the rank that it was given."""
    unit: str
    """If it is not the word, `amount`, `out_of`, `to_go` and `targets_heading` say so too."""
    targets_heading = gettext_noop("Targets, in words")
    rank_help: Mapping[str, str]
    all_found = gettext_noop("Every familiar word found")
    share_name = "share of the words"
    counts_time = False

    @abstractmethod
    def standing(self, goal: list[Answer], haul: Haul, terms: Terms) -> Standing: ...

    def amount(self, count: int) -> str:
        return phrases.words(count)

    def out_of(self, progress: int, par: int) -> str:
        return ngettext(
            "{progress} of {count} word", "{progress} of {count} words", par, progress=progress
        )

    def to_go(self, count: int, rank: str) -> str:
        return ngettext("{count} word to {rank}", "{count} words to {rank}", count, rank=rank)

    def describe(self, count: Count, terms: Terms) -> str:
        from_goal = count.progress - count.bonus
        said = self.amount(from_goal) if terms.seconds else self.out_of(from_goal, count.par)
        if count.bonus:
            said = gettext("{amount} + {bonus} bonus", amount=said, bonus=count.bonus)
        return _with_target(said, count.par) if terms.seconds else said

    def share(self, count: Count, of_the_goal: float) -> float:
        """How much of a round was achieved, from 0 to 1."""
        return of_the_goal

    def brief(self, count: Count) -> str:
        return self.amount(count.progress)

    def versus(self, winner: Count, loser: Count) -> str:
        return f"{self.brief(winner)} to {loser.progress:,}"

    def aim(self, goal: list[Answer], count: Count) -> str:
        to_find = counted(len(goal), "familiar word")
        return f"{to_find} to find; the target is {counted(count.par, self.unit)}."

    def praise(self, count: Count) -> str:
        """What to say when nothing is missing."""
        return gettext(self.all_found)


def _with_target(amount: str, par: int) -> str:
    return gettext("{amount}, target {par}", amount=amount, par=par)


def _not_found(goal: list[Answer], haul: Haul) -> list[Answer]:
    keys = {answer.key for answer in haul.found}
    return [answer for answer in goal if answer.key not in keys]


def _words_in_time(goal: list[Answer], terms: Terms) -> int:
    """How many of the goal words the clock leaves time for."""
    if not terms.seconds:
        return len(goal)
    return max(1, min(len(goal), terms.seconds // SECONDS_A_WORD))


class Words(Measure):
    name, unit = "words", "word"
    _PERCENT_OF_PAR: Mapping[str, int] = dict(zip(RANKS, (10, 25, 40, 55, 75, 100), strict=False))
    rank_help: Mapping[str, str] = {
        rank: f"{percent}%" for rank, percent in _PERCENT_OF_PAR.items()
    }

    def standing(self, goal: list[Answer], haul: Haul, terms: Terms) -> Standing:
        par = _words_in_time(goal, terms)
        words = [answer for answer in haul.found if not answer.points_only]
        count = Count(len(words), par, sum(answer.kind is not Kind.GOAL for answer in words))
        steps = ((rank, -(-percent * par // 100)) for rank, percent in self._PERCENT_OF_PAR.items())
        return on_ladder(count, steps, _not_found(goal, haul))


class Points(Measure):
    name, unit = "points", "point"
    targets_heading = gettext_noop("Targets, in points")
    _PERCENT_OF_PAR: Mapping[str, int] = dict(zip(RANKS, (5, 15, 25, 40, 50, 70), strict=False))
    rank_help: Mapping[str, str] = {
        rank: f"{percent}%" for rank, percent in _PERCENT_OF_PAR.items()
    }

    def standing(self, goal: list[Answer], haul: Haul, terms: Terms) -> Standing:
        par = max(1, total_points(goal) * _words_in_time(goal, terms) // len(goal))
        bonus = total_points(answer for answer in haul.found if answer.kind is not Kind.GOAL)
        steps = ((rank, (n * par + 50) // 100) for rank, n in self._PERCENT_OF_PAR.items())
        return on_ladder(Count(total_points(haul.found), par, bonus), steps, _not_found(goal, haul))

    def amount(self, count: int) -> str:
        return phrases.points(count)

    def out_of(self, progress: int, par: int) -> str:
        return ngettext(
            "{progress} of {count} point", "{progress} of {count} points", par, progress=progress
        )

    def to_go(self, count: int, rank: str) -> str:
        return ngettext("{count} point to {rank}", "{count} points to {rank}", count, rank=rank)


class Letters(Measure):
    """The length of the longest word found."""

    name, unit = "letters", "letter"
    targets_heading = gettext_noop("Targets, in letters")
    share_name = "share of the best length"
    _SHORT: Mapping[str, int] = {"Starter": 4, "Steady": 3, "Good": 2, "Excellent": 1, PERFECT: 0}
    rank_help: Mapping[str, str] = {
        rank: f"{letters} short" for rank, letters in _SHORT.items() if letters
    }

    def standing(self, goal: list[Answer], haul: Haul, terms: Terms) -> Standing:
        count = Count(max((len(answer.key) for answer in haul.found), default=0), len(goal[0].key))
        steps = ((rank, max(terms.min_length, count.par - n)) for rank, n in self._SHORT.items())
        return on_ladder(count, steps, [] if count.progress >= count.par else goal)

    def amount(self, count: int) -> str:
        return phrases.letters(count)

    def out_of(self, progress: int, par: int) -> str:
        return ngettext(
            "{progress} of {count} letter", "{progress} of {count} letters", par, progress=progress
        )

    def to_go(self, count: int, rank: str) -> str:
        return ngettext("{count} letter to {rank}", "{count} letters to {rank}", count, rank=rank)

    def describe(self, count: Count, terms: Terms) -> str:
        if count.progress > count.par:
            return _with_target(self.brief(count), count.par)
        return self.out_of(count.progress, count.par)

    def share(self, count: Count, of_the_goal: float) -> float:
        return min(1, count.progress / count.par)

    def aim(self, goal: list[Answer], count: Count) -> str:
        return f"The longest familiar word has {counted(count.par, self.unit)}."

    def praise(self, count: Count) -> str:
        return (
            gettext("Longer than any familiar word!")
            if count.progress > count.par
            else gettext("No familiar word is longer")
        )


class Solving(Measure):
    """Whether one word was found; then fewer hints, and then less time."""

    name, unit = "solving", "word"
    all_found = gettext_noop("Solved")
    share_name = "solved, less for hints"
    counts_time = True
    _BY_HINTS = (PERFECT, "Excellent", "Good", "Steady", "Starter")
    rank_help: Mapping[str, str] = {
        rank: counted(hints, "hint") for hints, rank in enumerate(_BY_HINTS) if hints
    }

    def standing(self, goal: list[Answer], haul: Haul, terms: Terms) -> Standing:
        if not haul.found:
            return Standing(UNRANKED, Count(0, 1), [], goal)
        rank = self._BY_HINTS[min(haul.hints, len(self._BY_HINTS) - 1)]
        return Standing(rank, Count(1, 1, hints=haul.hints, seconds=haul.seconds), [], [])

    def describe(self, count: Count, terms: Terms) -> str:
        if not count.progress:
            return gettext("unsolved")
        return gettext("solved in {time}", time=minutes(count.seconds))

    def brief(self, count: Count) -> str:
        hints = f" with {counted(count.hints, 'hint')}" if count.hints else ""
        return minutes(count.seconds) + hints if count.progress else gettext("unsolved")

    def share(self, count: Count, of_the_goal: float) -> float:
        return count.progress / (1 + count.hints)

    def versus(self, winner: Count, loser: Count) -> str:
        return f"{self.brief(winner)} to {self.brief(loser)}"

    def aim(self, goal: list[Answer], count: Count) -> str:
        return "Fewer hints, and then less time, wins."


WORDS, POINTS, LETTERS, SOLVING = Words(), Points(), Letters(), Solving()
MEASURES = {measure.name: measure for measure in (WORDS, POINTS, LETTERS, SOLVING)}
