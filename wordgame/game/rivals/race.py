"""Who won. Everyone's words are judged on one deal, by one measure."""

from collections.abc import Sequence
from enum import StrEnum
from math import inf
from typing import NamedTuple

from wordgame.game.answers import Answer, Kind
from wordgame.game.deal import Deal
from wordgame.game.measures import Haul
from wordgame.game.ranks import Standing, height
from wordgame.game.rivals.rival import Rival, Tally
from wordgame.text import listed

YOU = "You"

_ACCEPTED = (Kind.GOAL, Kind.BONUS, Kind.OFFENSIVE)


class Result(StrEnum):
    """The values are printed by `--json`, so they must not change."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class Entry(NamedTuple):
    """One player's part in a race."""

    rival: Rival
    found: dict[str, Answer]
    standing: Standing
    score: int

    @property
    def merit(self) -> tuple[int, ...]:
        """The rank decides, then the measure, and then the score."""
        count = self.standing.count
        return height(self.standing.rank), count.progress, -count.hints, -count.seconds, self.score

    @property
    def uncounted(self) -> int:
        """How many of the player's words the deal does not accept."""
        return len({find.key for find in self.rival.finds}.difference(self.found))

    def against(self, other: "Entry") -> Result:
        if self.merit == other.merit:
            return Result.DRAWN
        return Result.WON if self.merit > other.merit else Result.LOST


def judged(deal: Deal, rival: Rival, until: float = inf) -> Entry:
    """The words that were found by `until`, and within the deal's time limit."""
    until = min(until, deal.rules.seconds or inf)
    finds = [
        (answer, seconds)
        for key, seconds in rival.finds
        if seconds <= until and (answer := deal.by_key.get(key)) and answer.kind in _ACCEPTED
    ]
    found = {answer.key: answer for answer, _ in finds}
    haul = Haul(list(found.values()), rival.hints, finds[0][1] if finds else 0)
    return Entry(rival, found, deal.standing(haul), deal.score(haul.found))


def placed(entries: Sequence[Entry]) -> list[tuple[int, Entry]]:
    """The best first, each with its place. Equal entries share one."""
    best_first = sorted(entries, key=lambda entry: entry.merit, reverse=True)
    merits = [entry.merit for entry in best_first]
    return [(merits.index(entry.merit) + 1, entry) for entry in best_first]


class Race(NamedTuple):
    """A race as one of its players sees it."""

    deal: Deal
    yours: Entry
    theirs: list[Entry]
    """The latest rival comes last."""

    @property
    def table(self) -> list[tuple[int, Entry]]:
        return placed([self.yours, *self.theirs])

    def name_of(self, entry: Entry) -> str:
        """Rivals who share a name are numbered."""
        if entry is self.yours:
            return YOU
        alike = [other for other in self.theirs if other.rival.title == entry.rival.title]
        number = next(n for n, other in enumerate(alike, 1) if other is entry)
        return entry.rival.title + (f" ({number})" if len(alike) > 1 else "")

    @property
    def computer(self) -> Entry | None:
        return next((entry for entry in reversed(self.theirs) if entry.rival.strength), None)

    def tally(self, entry: Entry) -> Tally:
        """The run of rounds against this rival, with this one in it."""
        before, result = entry.rival.earlier_rounds, self.yours.against(entry)
        return before._replace(
            **{result.value: getattr(before, result.value) + 1},
            points=before.points + self.yours.score,
            rival_points=before.rival_points + entry.score,
        )

    def finders(self, key: str) -> list[str]:
        return [self.name_of(entry) for entry in (self.yours, *self.theirs) if key in entry.found]

    def comparison(self) -> dict[str, list[Answer]]:
        """The words by who found them. An offensive one is shown only to a player who typed it."""
        groups: dict[tuple[str, ...], list[Answer]] = {}
        for answer in self.deal.answers:
            is_shown = answer.kind is not Kind.OFFENSIVE or answer.key in self.yours.found
            if is_shown and (names := self.finders(answer.key)):
                groups.setdefault(tuple(names), []).append(answer)
        order = sorted(groups, key=lambda names: (len(names), YOU not in names, names))
        return {self._heading(names): groups[names] for names in order}

    def _heading(self, names: Sequence[str]) -> str:
        is_duel = len(self.theirs) == 1
        if len(names) > len(self.theirs):
            return "Both" if is_duel else "Everyone"
        if len(names) > 1:
            return listed(names)
        return "Only you" if names[0] == YOU else "Only them" if is_duel else f"Only {names[0]}"
