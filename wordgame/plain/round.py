"""A round in lines of text."""

from wordgame.errors import WordgameError
from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.hints import hints, masked
from wordgame.game.terms import Hint
from wordgame.plain.lines import Console, list_words
from wordgame.plain.results import say_results
from wordgame.plain.seated import Command, Seated
from wordgame.play.lobby import Lobby
from wordgame.play.nudges import Nudges
from wordgame.play.own_seat import OwnSeat
from wordgame.text import counted, quoted


def play(lobby: Lobby, seat: OwnSeat, console: Console) -> None:
    """One round, and then any that follow: more against the computer, or the rest of the day's."""
    while PlainRound(lobby, seat, console).play() and not seat.record.is_discarded:
        say_results(lobby, seat, console)
        race, daily = seat.race, lobby.next_daily(seat.record)
        if daily and console.is_terminal:
            console.say(f"\nType /next for the day's {daily.mode.name}, or /quit.")
        elif race and race.computer:
            console.say("\nType /again for another round against the computer, or /quit.")
        else:
            return
        if (console.command("/again", "/next", "/quit") or "/quit").lower() == "/quit":
            return
        seat = lobby.daily(daily) if daily and console.is_terminal else lobby.again(seat)


class PlainRound(Seated):
    help = (
        "Type a word a line. ? gives a hint. Commands: /clue [LENGTH] /letter /shuffle /sort "
        "/found /pause /help; /end ends the round, /quit leaves it for later, and /discard throws "
        "it away."
    )

    def __init__(self, lobby: Lobby, seat: OwnSeat, console: Console) -> None:
        super().__init__(lobby, seat, console, "wordgame resume --plain")
        self._own_seat, self._nudges = seat, Nudges(seat)

    def commands(self) -> dict[str, Command]:
        return super().commands() | {
            "?": lambda _: self._hint(),
            "/clue": self._clue,
            "/letter": lambda _: self._letter(),
            "/found": lambda _: self._found(),
            "/discard": lambda _: self.ask(wording.DISCARD_QUESTION, self._discard),
        }

    def ends_with_the_input(self) -> bool:
        """A script's round does, unless that would spend a daily for nothing. Ctrl+D never does."""
        is_untouched_daily = self._own_seat.record.day and not self.has_typed
        return not (self.console.is_terminal or is_untouched_daily)

    def introduce(self) -> None:
        deal = self.round.deal
        self.say(f"{wording.title(deal, self._own_seat.record.day)}: {deal.rules.describe()}.")
        self.say_letters()
        self.say(f"{deal.measure.aim(deal.goal, self.round.standing.count)} {self.help}")
        if self.round.found:
            self._found()
        elif rivals := self._rivals():
            self.say(rivals.strip())

    def accepted(self, answer: Answer, *, promoted: bool) -> str:
        headline, remarks = wording.acceptance(answer, self.round)
        new_rank = f" New rank: {self.round.standing.rank}!" if promoted else ""
        return f"{', '.join([headline, *remarks]).rstrip('!')}.{new_rank} {self._standing()}"

    def guess(self, line: str) -> None:
        was_complete = self.round.standing.is_complete
        super().guess(line)
        if self.round.standing.is_complete and not (was_complete or self.seat.is_over):
            self.ask("See the results?", self.seat.end)

    def _standing(self) -> str:
        count = wording.standing(self.round)
        progress = f"{count[0].upper()}{count[1:]}. {wording.target(self.round).rstrip('!')}."
        return f"Score {self.round.score}. {progress}{self._rivals()}{self.clock()}"

    def _rivals(self) -> str:
        if not (race := self.seat.race):
            return ""
        brief = race.deal.measure.brief
        return "".join(f" {race.name_of(e)}: {brief(e.standing.count)}." for e in race.theirs)

    def _hint(self) -> None:
        if self.round.deal.mode.hint_steps:
            if self.seat.next_hint_reveals:
                self.ask(wording.REVEAL_QUESTION, self._next_hint)
            else:
                self._next_hint()
        elif self._nudges.has_a_clue_to_give:
            self._clue("")
        else:
            self._letter()

    def _next_hint(self) -> None:
        self.seat.hint()
        step = self.round.hint
        if self.round.standing.is_complete:
            self.say(wording.target(self.round))
        elif not self.seat.is_over:
            self.say(f"Hint {step} of {Hint.WORDS}, {wording.HINT_TITLES[step]}:")
            for length, blanks in hints(self.round).items():
                shown = [b.text + (f" x{b.words}" if "_" in b.text else "") for b in blanks]
                self.say(f"  {counted(length, 'letter')}: {', '.join(shown)}")

    def _clue(self, length: str) -> None:
        fitting = [answer for answer in self.round.hidden if str(len(answer.key)) == length]
        if fitting:
            word = min(fitting, key=lambda answer: answer.key in self.round.clued)
            self._nudges.ask_about(word.key)
        elif length:
            self.say(f"No word that is left has the length {quoted(length)}.")
            return
        else:
            self._nudges.ask()
        if picked := self._nudges.picked:
            clue = self._nudges.clue or f"{self._nudges.why_no_clue()} Try /letter."
            self.say(f"Clue, {counted(len(picked.key), 'letter')}: {clue}")
        else:
            self.say(self._nudges.why_no_clue())

    def _letter(self) -> None:
        if self._nudges.next_letter_spells_out:
            self.ask(wording.SPELL_OUT_QUESTION, self._uncover)
        else:
            self._uncover()

    def _uncover(self) -> None:
        if word := self._nudges.uncover():
            self.say(f"{counted(len(word.key), 'letter')}: {masked(self.round, word, '_')}")
        else:
            self.say(self._nudges.why_no_clue())

    def _found(self) -> None:
        list_words(self.say, "Found", self.round.deal, self.round.found.values())
        self.say(f"{self.round.standing.rank}. {self._standing()}")

    def _discard(self) -> None:
        try:
            self._own_seat.discard()
        except WordgameError as error:
            self.seat.resume()
            self.say(str(error))
        else:
            self.has_left = True
            self.say("Discarded.")
