"""A round in lines of text."""

from collections import Counter

from wordgame.errors import WordgameError
from wordgame.game import wording
from wordgame.game.answers import Answer, by_length
from wordgame.game.terms import Hint
from wordgame.plain.lines import Console, list_words, spelled
from wordgame.plain.results import Results
from wordgame.plain.seated import Command, Seated
from wordgame.play.lobby import Lobby
from wordgame.play.nudges import Nudges
from wordgame.play.own_seat import OwnSeat
from wordgame.text import as_a_sentence, counted, quoted


def play(lobby: Lobby, seat: OwnSeat, console: Console) -> None:
    """One round, and then any that the player goes on to."""
    while PlainRound(lobby, seat, console).play() and not seat.record.is_discarded:
        results, race = Results(lobby, seat, console), seat.race
        if console.is_heard:
            results.say_briefly()
            following = _after_results(lobby, seat, results, console)
        else:
            results.say_everything()
            if not (race and race.computer):
                return
            console.say("\nType /again for another round against the computer, or /quit.")
            wants_more = (console.command("/again", "/quit") or "").lower() == "/again"
            following = lobby.again(seat) if wants_more else None
        if following is None:
            return
        seat = following


def _after_results(
    lobby: Lobby, seat: OwnSeat, results: Results, console: Console
) -> OwnSeat | None:
    """Say whatever is asked for, until the player quits or takes another seat."""
    daily = lobby.next_daily(seat.record)
    onward = f"/next for the day's {daily.mode.name}" if daily else "/again for new letters"
    offer = f"Ask for {' '.join(results.commands)}. Or {onward}, or /quit."
    console.say(offer)
    while (line := console.read(None)) is not None:
        name, _, rest = line.strip().lower().partition(" ")
        if name == "/quit":
            break
        if name in ("/next", "/again"):
            return lobby.daily(daily) if daily and name == "/next" else lobby.again(seat)
        if command := results.commands.get(name):
            command(rest.strip())
        else:
            console.say(offer)
    return None


class PlainRound(Seated):
    help = (
        "Type a word a line. A question mark gives a hint, and /letters says the letters again. "
        "Also: /clue [LENGTH] /letter /shuffle /sort /found /pause. /end ends the round, /quit "
        "leaves it for later, and /discard throws it away."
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
        said = f"{', '.join([headline, *remarks]).rstrip('!')}."
        return said if self.seat.is_over else f"{said}{new_rank} {self._standing()}"

    def guess(self, line: str) -> None:
        was_complete = self.round.standing.is_complete
        super().guess(line)
        if self.round.standing.is_complete and not (was_complete or self.seat.is_over):
            self.ask("See the results?", self.seat.end)

    def _standing(self) -> str:
        count = as_a_sentence(wording.standing(self.round))
        progress = f"{count}. {wording.target(self.round).rstrip('!')}."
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
            for length, words in by_length(
                self.round.standing.missing, longest_first=False
            ).items():
                self.say(f"  {counted(length, 'letter')}: {self._hinted(words)}.")

    def _hinted(self, words: list[Answer]) -> str:
        """As in "5 start with K, 1 starts with W"."""
        round_ = self.round
        hidden = [word for word in words if not round_.is_revealed(word)]
        starts = Counter(word.key[: round_.letters_shown(word)] for word in hidden)
        said = [word.word for word in words if word not in hidden]
        for start, count in starts.items():
            verb = "starts" if count == 1 else "start"
            said.append(
                f"{count} {verb} with {spelled(start, round_.deal)}" if start else f"{count} left"
            )
        return ", ".join(said)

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
            start = spelled(word.key[: self.round.letters_shown(word)], self.round.deal)
            if self.round.is_revealed(word):
                self.say(f"{start}: {word.word}. It counts as missed.")
            else:
                self.say(f"{counted(len(word.key), 'letter')}, starting with {start}.")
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
