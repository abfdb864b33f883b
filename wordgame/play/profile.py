"""One player's rounds, cards, settings and own words."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from wordgame.errors import WordgameError
from wordgame.play.clock import Clock
from wordgame.play.saved_rounds import SavedRounds
from wordgame.store import cards, settings, sittings
from wordgame.store.cards import Card
from wordgame.store.database import Database
from wordgame.store.word_files import WordFiles
from wordgame.text import counted
from wordgame.words.player_words import PlayerWords


class Profile:
    def __init__(self, folder: Path, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self.database = Database(folder, _repair)
        self.rounds = SavedRounds(self.database, self.clock)
        self.words = WordFiles(folder, self.played_lists)
        self.settings = settings.load(self.database)

    @property
    def today(self) -> date:
        return self.clock.now().date()

    def remember(self, **changes: Any) -> None:
        old, self.settings = self.settings, self.settings._replace(**changes)
        for name, value in changes.items():
            if value != getattr(old, name):
                settings.save(self.database, name, value)

    def set_name(self, name: str) -> None:
        """Earlier names are kept, so that the player's old challenges are still known as theirs."""
        earlier = dict.fromkeys(filter(None, [*self.settings.earlier_names, self.settings.name]))
        self.remember(name=name, earlier_names=list(earlier), was_asked_for_a_name=True)

    @property
    def wants_a_name(self) -> bool:
        return not (self.settings.name or self.settings.was_asked_for_a_name)

    def played_lists(self) -> dict[str, str]:
        return self.database.read(settings.played_lists, {})

    def readable_words(self, list_id: str, path: str = "") -> PlayerWords:
        """For screens that can do without. Starting a round says why they cannot be read."""
        with suppress(WordgameError):
            return self.words.load(list_id, path)
        return PlayerWords()

    def is_blocked(self, card: Card, words: PlayerWords | None = None) -> bool:
        words = words or self.readable_words(card.list_id, card.path)
        return all(words.blocks(word, card.keep) for word in card.asked)

    def cards_due(self) -> list[Card]:
        words_of = cache(self.readable_words)

        def is_blocked(card: Card) -> bool:
            return self.is_blocked(card, words_of(card.list_id, card.path))

        return self.database.read(lambda db: cards.due(db, self.clock.now(), is_blocked), [])

    def practice_facts(self) -> list[tuple[str, str]]:
        sittings, cards, solved = self.practice_totals()
        said = f"{solved:,} of {counted(cards, 'card')}, in {counted(sittings, 'sitting')}"
        return [("Practice", said)] if cards else []

    def practice_totals(self) -> tuple[int, int, int]:
        """How many sittings there have been, their cards, and how many of those were solved."""
        return self.database.read(sittings.totals, (0, 0, 0))

    def watch(self, tell: Callable[[str], None], on_failed_save: Callable[[], object]) -> None:
        """A front end hears of trouble with saving, and should `catch_up` after a failure."""
        self.database.tell_with(tell)
        self.database.on_failed_save = on_failed_save

    def catch_up(self) -> None:
        self.database.catch_up()

    @property
    def has_unsaved(self) -> bool:
        return self.database.is_unsaved()

    def keep_copy_in_background(self) -> None:
        self.database.keep_copy_in_background()


def _repair(path: Path) -> str:
    from wordgame.store.repair import repair  # it is seldom needed, and slow to import

    return repair(path)
