"""A finished round in lines of text.

A listener gets a summary, and any list on request. A script gets everything at once.
"""

from collections.abc import Callable

from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.rivals import sharing, verdicts
from wordgame.game.rivals.rival import clean_name
from wordgame.plain.lines import Console, list_words
from wordgame.play.lobby import Lobby
from wordgame.play.outcome import Outcome
from wordgame.play.own_seat import OwnSeat
from wordgame.play.profile import Profile
from wordgame.text import as_a_sentence, counted, listed, quoted

_MOST_SAID_UNASKED = 12


class Results:
    def __init__(self, lobby: Lobby, seat: OwnSeat, console: Console) -> None:
        self._profile, self._record, self._outcome = (
            lobby.profile,
            seat.record,
            Outcome(lobby, seat),
        )
        self._round, self._deal = seat.round, seat.round.deal
        self._console, self._say = console, console.say

    @property
    def commands(self) -> dict[str, Callable[[str], None]]:
        every: dict[str, Callable[[str], None]] = {
            "/missed": lambda _: self._missed(),
            "/found": lambda _: self._found(),
            "/bonus": self._bonus,
            "/versus": lambda _: self._versus(),
            "/define": self._define,
            "/share": lambda _: self._share(),
        }
        return {name: say for name, say in every.items() if name != "/versus" or self._outcome.race}

    def say_everything(self) -> None:
        self._summary()
        for part in self._missed, self._found, self._others:
            part()
        self._define(self._deal.prize.word)
        self._versus()
        self._share()

    def say_briefly(self) -> None:
        self._summary()
        prize, missing = self._deal.prize, self._round.standing.missing
        if len(missing) > _MOST_SAID_UNASKED:
            self._say(f"You missed {counted(len(missing), 'word')}.")
        elif missing:
            self._say(f"You missed {listed([answer.word for answer in missing])}.")
        meaning = self._deal.glossary.definition(prize.word)
        self._say(f"The best word was {prize.word}{': ' + meaning if meaning else '.'}")

    def _summary(self) -> None:
        round_, outcome, race = self._round, self._outcome, self._outcome.race
        best = " A personal best!" if outcome.is_personal_best else ""
        count = as_a_sentence(wording.standing(round_))
        again = f" This was a {wording.SECOND_TRY}." if self._record.is_second_try else ""
        self._say(f"\nScore {round_.score}. Rank: {round_.standing.rank}.{best} {count}.{again}")
        for line in outcome.race_lines:
            self._say(f"{line}.")
        for place, name, *figures in verdicts.table_rows(race) if race else []:
            self._say(f"  {place}. {name}: {', '.join(figures)}")
        for line in filter(None, [outcome.daily_line, outcome.coach_line]):
            self._say(f"{line}.")

    def _list(self, title: str, answers: list[Answer], *, found: bool) -> None:
        chosen = [answer for answer in answers if (answer.key in self._round.found) == found]
        list_words(self._say, title, self._deal, chosen)

    def _missed(self) -> None:
        absent = "missed" if self._round.standing.missing else "not needed"
        self._list(f"Goal words {absent}", self._deal.goal, found=False)
        self._list("Longer, rarer words", self._deal.beyond_the_goal, found=False)
        if all(answer.key in self._round.found for answer in self._deal.goal):
            self._say("You missed nothing.")

    def _found(self) -> None:
        self._list("Goal words found", self._deal.goal, found=True)
        self._list(f"{self._deal.mode.extras_heading()} found", self._deal.bonus, found=True)
        if not self._round.found:
            self._say("You found no word.")

    def _others(self) -> None:
        self._list(f"{self._deal.mode.extras_heading()} not found", self._deal.bonus, found=False)

    def _bonus(self, which: str) -> None:
        """A long list is hard to listen to, so its best words come first."""
        unfound = [answer for answer in self._deal.bonus if answer.key not in self._round.found]
        picked = self._outcome.worth_learning(unfound)
        if which == "all" or len(unfound) <= _MOST_SAID_UNASKED or not any(picked.values()):
            self._others()
            return
        for title, answers in picked.items():
            list_words(self._say, title, self._deal, answers)
        self._say(f"For all {len(unfound):,}, ask for /bonus all.")

    def _define(self, typed: str) -> None:
        answer = self._deal.by_key.get(self._deal.key_meant(typed)) if typed else self._deal.prize
        if answer is None:
            self._say(f"{quoted(typed)} is not a word of this round.")
            return
        if meaning := self._deal.glossary.definition(answer.word):
            self._say(f"{answer.word}: {meaning}")
        for label, text in self._outcome.related(answer.key, self._outcome.player_words()).items():
            self._say(f"{label}: {text}")

    def _versus(self) -> None:
        if race := self._outcome.race:
            self._say(f"\nAgainst {listed([race.name_of(entry) for entry in race.theirs])}:")
            for title, answers in race.comparison().items():
                list_words(self._say, title, self._deal, answers)

    def _share(self) -> None:
        ask_for_a_name(self._profile, self._console)
        self._say(f"Puzzle code: {self._record.code}")
        self._say(f"\n{sharing.heading(self._outcome.race)}:\n{self._outcome.share_text}")


def ask_for_a_name(profile: Profile, console: Console) -> None:
    if console.is_heard and profile.wants_a_name:
        console.say("What do your friends call you? Type a name, or just press Enter.")
        if (line := console.read(None)) is not None:
            profile.set_name(clean_name(line))
