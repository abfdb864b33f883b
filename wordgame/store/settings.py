"""What the game remembers from one run to the next."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordgame.game.modes import MODES, WHEEL, Mode
from wordgame.game.rules import RuleOptions
from wordgame.store.database import Database
from wordgame.words.marks import LEVELS, Level


class Settings(NamedTuple):
    theme: str = "dark"
    grid: bool = False
    """A ring of eight is drawn as the newspaper's 3x3 grid."""
    big_letters: bool = True
    motion: bool = True
    has_finished_a_round: bool = False
    cursor: str = ""
    cursor_day: str = ""
    """Where the player left the home screen, and on which day."""
    name: str = ""
    earlier_names: Sequence[str] = []
    was_asked_for_a_name: bool = False
    guest_secret: str = ""
    """Proves to a host that a guest who joins again is the one who had the seat."""
    rival: str = ""
    """The computer's player, in rounds begun from home."""
    mode: str = WHEEL.name
    sizes: Mapping[str, int] = {}
    joker: bool = False
    min_length: Mapping[str, int] = {}
    seconds: Mapping[str, int] = {}
    """Like the sizes, these two are kept for each mode in which the player has changed them."""
    language: str = "en"
    level: str = "standard"
    plurals: bool = True

    @property
    def last_mode(self) -> Mode:
        return MODES.get(self.mode, WHEEL)

    @property
    def known_level(self) -> Level:
        return next((level for level in LEVELS if level == self.level), "standard")

    def rule_options(self, mode: Mode, *, has_levels: bool) -> RuleOptions:
        """The remembered rules, as far as the mode and the word list can use them."""
        return RuleOptions(
            mode,
            next((size for size in mode.dealt_sizes if size == self.sizes.get(mode.name)), None),
            self.joker and bool(mode.most_jokers),
            self.min_length.get(mode.name),
            self.seconds.get(mode.name),
            self.known_level if has_levels else None,
            self.plurals or not has_levels,
        )


def load(database: Database) -> Settings:
    rows: list[sqlite3.Row] = database.read(
        lambda connection: connection.execute("SELECT name, value FROM settings").fetchall(), []
    )
    values = {}
    for name, stored in rows:
        with suppress(ValueError, TypeError, KeyError):
            value = json.loads(stored)
            figures = value.values() if isinstance(value, dict) else ()
            if type(value) is type(Settings._field_defaults[name]) and all(
                type(n) is int for n in figures
            ):
                values[name] = value
    return Settings(**values)


def save(database: Database, name: str, value: object) -> None:
    """Each is saved by itself, so that two games do not undo each other's choices."""
    row = name, json.dumps(value)
    database.write(
        f"setting {name}",
        lambda connection: connection.execute("REPLACE INTO settings VALUES (?, ?)", row),
        lambda: "your settings",
    )


def played_lists(connection: sqlite3.Connection) -> dict[str, str]:
    """The path, by its id, of each list that was played before version 3."""
    row = connection.execute("SELECT value FROM settings WHERE name = 'played_lists'").fetchone()
    with suppress(ValueError, TypeError, AttributeError):
        return {str(list_id): str(path) for list_id, path in json.loads(row[0]).items()}
    return {}
