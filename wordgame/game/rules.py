"""The rules of a round, and a puzzle: a board under rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.game.boards.board import Board
from wordgame.game.modes import Mode
from wordgame.game.terms import Terms
from wordgame.text import counted, minutes
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH
from wordgame.words.marks import Level
from wordgame.words.rack import JOKER, centred, parse_centre, parse_rack, require_centre

MAX_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Rules(Terms):
    mode: Mode

    def __post_init__(self) -> None:
        _require_size(self.mode, self.size, self.mode.given_sizes)
        if self.jokers > self.mode.most_jokers:
            most = f"at most {self.mode.most_jokers}" if self.mode.most_jokers else "no"
            raise InputError(f"A {self.mode.name} round has {most} jokers.")
        if self.min_length not in (lengths := self.mode.min_lengths(self.size)):
            allowed = f"from {choices(lengths)}" if len(lengths) > 1 else choices(lengths)
            raise InputError(
                f"With {self.size} letters, the shortest word must be {allowed}, "
                f"not {self.min_length}."
            )
        if not 0 <= self.seconds <= MAX_SECONDS:
            raise InputError(f"The time must be from 0 (no clock) to {MAX_SECONDS} seconds.")

    @property
    def title(self) -> str:
        return self.mode.title + (" with joker" if self.jokers else "")

    @property
    def has_a_clock(self) -> bool:
        """Time matters, so the letters are hidden while the clock is stopped."""
        return self.seconds > 0 or self.mode.measure.counts_time

    def describe(self, *, clock: bool = True) -> str:
        parts = [self.mode.lengths_allowed(self)]
        if self.seconds and clock:
            parts.append(f"{minutes(self.seconds)} on the clock")
        if not self.plurals:
            parts.append("no plurals")
        return ", ".join(parts)

    def unusual(self) -> dict[str, str]:
        """The rules that bear on the score and are not the mode's own: as options, and in words."""
        mode, found = self.mode, {}
        if self.size != mode.size:
            found[f"--size {self.size}"] = f"{self.size} letters"
        if self.min_length != mode.usual_min_length(self.size, self.jokers):
            found[f"--min {self.min_length}"] = f"words of {self.min_length}+"
        if self.seconds != mode.seconds:
            found[f"--time {self.seconds}"] = minutes(self.seconds) if self.seconds else "untimed"
        if not self.plurals:
            found["--no-plurals"] = "no plurals"
        return found

    def category(self, list_id: str) -> str:
        """Rounds of one category compete for a personal best. It is stored, and is in JSON."""
        option = "--language" if list_id in BUNDLED_LANGUAGES else "--dict"
        words = [] if list_id == ENGLISH.list_id else [option, list_id]
        return " ".join([self.mode.name + "+joker" * self.jokers, *self.unusual(), *words])


class Puzzle(NamedTuple):
    board: Board
    rules: Rules

    def admits(self, key: str) -> bool:
        return len(key) >= self.rules.min_length and self.board.makes(key)


class RuleOptions(NamedTuple):
    """What a player asked for. None leaves the choice to the mode."""

    mode: Mode
    size: int | None = None
    joker: bool = False
    min_length: int | None = None
    seconds: int | None = None
    level: Level | None = None
    plurals: bool = True

    def rules(self) -> Rules:
        """The rules for letters that are yet to be dealt."""
        size = self.mode.size if self.size is None else self.size
        _require_size(self.mode, size, self.mode.dealt_sizes)
        return self.rules_of(size, 1 if self.joker else 0)

    def puzzle(self, typed: str, typed_centre: str | None = None, keep: str = "") -> Puzzle:
        """Letters that the player gives decide the size and the jokers."""
        letters = parse_rack(typed, keep)
        if self.size not in (None, len(letters)):
            given = counted(len(letters), "letter")
            raise InputError(f"The size is {self.size}, but the rack has {given}.")
        if self.joker and JOKER not in letters:
            raise InputError(f"To play given letters with a joker, put a {JOKER} among them.")
        rules = self.rules_of(len(letters), letters.count(JOKER))
        if typed_centre is not None:
            centre = parse_centre(typed_centre, keep)
            require_centre(letters, centre, keep)
            letters = centred(letters, centre)
        return Puzzle(self.mode.board.given(letters, keep), rules)

    def rules_of(self, size: int, jokers: int) -> Rules:
        usual = self.mode.usual_min_length(size, jokers)
        return Rules(
            self.mode,
            size=size,
            jokers=jokers,
            min_length=usual if self.min_length is None else self.min_length,
            seconds=self.mode.seconds if self.seconds is None else self.seconds,
            level=self.level or "standard",
            plurals=self.plurals,
        )


def choices(numbers: Sequence[int]) -> str:
    """As in "9", "16 or 25" and "5 to 10"."""
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 2 else " or ".join(map(str, numbers))


def _require_size(mode: Mode, size: int, sizes: Sequence[int]) -> None:
    if size not in sizes:
        raise InputError(f"A {mode.name} round takes {choices(sizes)} letters, not {size}.")
