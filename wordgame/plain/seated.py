"""Playing from a seat in lines of text: guesses, the clock, and the commands of every round."""

from collections.abc import Callable

from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.round import Refused
from wordgame.plain.lines import Console
from wordgame.play.lobby import Lobby
from wordgame.play.room import Seat
from wordgame.text import minutes, quoted

_TICK_SECONDS = 0.25

Command = Callable[[str], None]
"""Is given the rest of its line."""


class Seated:
    help: str

    def __init__(self, lobby: Lobby, seat: Seat, console: Console, how_to_resume: str) -> None:
        self.profile, self.seat, self.round = lobby.profile, seat, seat.round
        self.console, self.say = console, console.say
        self.has_left = self.has_typed = False
        self._how_to_resume = how_to_resume
        self._confirm: Callable[[], None] | None = None

    def introduce(self) -> None:
        raise NotImplementedError

    def accepted(self, answer: Answer, *, promoted: bool) -> str:
        raise NotImplementedError

    def ends_with_the_input(self) -> bool:
        """Whether the round ends when the input does, or is kept for later."""
        raise NotImplementedError

    def commands(self) -> dict[str, Command]:
        return {
            "/letters": lambda _: self.say_letters(),
            "/shuffle": lambda _: self._arrange(self.seat.shuffle),
            "/sort": lambda _: self._arrange(self.seat.sort),
            "/pause": lambda _: self._pause(),
            "/end": lambda _: self.seat.end(),
            "/quit": lambda _: self.leave(),
            "/help": lambda _: self.introduce(),
        }

    def play(self) -> bool:
        """True if the round was played to its end."""
        seat = self.seat
        seat.resume()
        if not seat.is_over:
            self.introduce()
        while not seat.is_over and not self.has_left:
            is_idle = not (self.round.deal.rules.has_a_clock or self.profile.has_unsaved)
            try:
                line = self.console.read(None if is_idle else _TICK_SECONDS)
            except TimeoutError:
                seat.room.tick()
                self.profile.catch_up()
                continue
            seat.room.tick()
            if seat.is_over:
                break
            if line is not None:
                self._take(line.strip())
            elif self.ends_with_the_input():
                seat.end()
            else:
                self.leave()
        if seat.interruption:
            self.say(f"{seat.interruption}.")
        return not self.has_left

    def _take(self, line: str) -> None:
        confirm, self._confirm = self._confirm, None
        name, _, rest = line.lower().partition(" ")
        self.has_typed |= bool(line)
        if command := self.commands().get(name):
            command(rest.strip())
        elif line.startswith("/"):
            self.say(f"There is no command {quoted(line)}. {self.help}")
        elif line:
            self.guess(line)
        elif confirm:
            confirm()

    def ask(self, question: str, action: Callable[[], None]) -> None:
        self._confirm = action
        self.say(f"{question} An empty line confirms; anything else cancels.")

    def guess(self, line: str) -> None:
        before = self.round.standing.rank
        verdict = self.seat.guess(line)
        if isinstance(verdict, Refused):
            self.say(wording.refusal(verdict, self.round.deal))
        elif verdict:
            said = self.accepted(verdict, promoted=self.round.standing.rank != before)
            self.say(said if self.seat.is_saved else f"{said} It is {wording.NOT_SAVED}.")

    def say_letters(self) -> None:
        deal = self.round.deal
        self.say(f"{self.round.board.spoken(deal.language.keep)} {wording.instruction(deal)}")

    def clock(self) -> str:
        """The time left, as the end of a line. It is empty if there is no limit."""
        if (left := self.seat.room.seconds_left) is None:
            return ""
        return (
            f" {minutes(left)} left{'!' if wording.is_late(left, self.round.deal.rules) else '.'}"
        )

    def _arrange(self, how: Callable[[], None]) -> None:
        how()
        self.say_letters()

    def _pause(self) -> None:
        self.seat.pause()
        self.say("Paused. Press Enter to go on.")
        if (line := self.console.read(None)) is None:
            self.leave()
        else:
            self.seat.resume()
            self.say_letters()
            self._take(line.strip())

    def leave(self) -> None:
        self.seat.pause()
        self.has_left = True
        if self._how_to_resume:
            self.say(f"Left for later: {self._how_to_resume}")
