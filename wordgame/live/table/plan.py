"""What the host has chosen to play next, and the dealing of it."""

from dataclasses import replace
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.game.answers import Kind
from wordgame.game.daily import DAILY_MODES, Daily
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.modes import LONGEST, Mode
from wordgame.game.rules import Puzzle, RuleOptions, Rules
from wordgame.play import dailies
from wordgame.play.lobby import Lobby
from wordgame.play.referee import shared_deal
from wordgame.text import listed
from wordgame.words.sources import ENGLISH_LIST, Source

FORMAT_NAMES = TOGETHER, RACE, MATCH = "together", "race", "match"
_RACE_SECONDS = 180


class Plan(NamedTuple):
    asked: RuleOptions
    source: Source = ENGLISH_LIST
    format: str = TOGETHER
    strength: str = ""
    """The computer's player, if it takes a seat."""
    host_plays: bool = True
    is_daily: bool = False
    letters: str | None = None
    centre: str | None = None

    @property
    def options(self) -> RuleOptions:
        """A race has a clock, unless the host asks for none."""
        asked = self.asked
        needs_a_clock = self.format == RACE and asked.seconds is None and not asked.mode.seconds
        return asked._replace(seconds=_RACE_SECONDS) if needs_a_clock else asked

    @property
    def afterwards(self) -> "Plan":
        """A daily, or given letters, last for one round."""
        return self._replace(is_daily=False, letters=None, centre=None)

    def with_mode(self, mode: Mode, *, is_daily: bool = False) -> "Plan":
        """Only the level and the plurals carry over to another mode. A match has its own modes."""
        asked = RuleOptions(mode, level=self.asked.level, plurals=self.asked.plurals)
        format_ = TOGETHER if is_daily or self.format == MATCH else self.format
        return self.afterwards._replace(asked=asked, format=format_, is_daily=is_daily)

    def with_format(self, name: str) -> "Plan":
        plan = self.with_mode(LONGEST) if name == MATCH != self.format else self
        return plan._replace(format=name, is_daily=plan.is_daily and name == TOGETHER)

    def rules(self, lobby: Lobby) -> Rules:
        """InputError says why the plan cannot be played."""
        puzzle = self._set_puzzle(lobby)
        return puzzle.rules if puzzle else self.options.rules()

    def spoils_a_daily(self, lobby: Lobby) -> bool:
        """Given letters may be a daily's too."""
        puzzle = self._set_puzzle(lobby) if self.source == ENGLISH_LIST else None
        return bool(puzzle and dailies.current(puzzle, lobby.profile.today))

    def deal(self, lobby: Lobby) -> Deal:
        puzzle = self._set_puzzle(lobby)
        if puzzle is None:
            return _refusing_none(lobby.fair_deal(self.options.rules(), self.source, lobby.rng))
        if self.is_daily:
            allowed = lobby.player_words(self.source).allowed
            return shared_deal(lobby.lexicons.index(self.source), puzzle, allowed)
        return self.solved(lobby, puzzle)

    def solved(self, lobby: Lobby, puzzle: Puzzle) -> Deal:
        index, words = lobby.lexicons.index(self.source), lobby.player_words(self.source)
        return _refusing_none(solve_puzzle(index, puzzle, words))

    def _set_puzzle(self, lobby: Lobby) -> Puzzle | None:
        if self.is_daily:
            if self.asked.mode not in DAILY_MODES.values():
                raise InputError(f"The dailies are the {listed(list(DAILY_MODES))}.")
            if self.format != TOGETHER or self.source != ENGLISH_LIST:
                raise InputError(f"A daily is played in English, in the format {TOGETHER}.")
            return dailies.schedule().puzzle(Daily(lobby.profile.today, self.asked.mode))
        if self.letters is None:
            return None
        keep = lobby.lexicons.index(self.source).language.keep
        return self.options.puzzle(self.letters, self.centre, keep)


def _refusing_none(deal: Deal) -> Deal:
    """A word that the host has blocked counts for whoever types it, and is shown to nobody else."""
    answers = (
        answer._replace(kind=Kind.OFFENSIVE) if answer.kind is Kind.BLOCKED else answer
        for answer in deal.answers
    )
    return replace(deal, answers=tuple(answers))
