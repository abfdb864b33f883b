"""Keeping the rounds of a table in the player's own history."""

import sqlite3
from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple, cast

from wordgame.errors import WordgameError
from wordgame.game.answers import Kind
from wordgame.game.deal import Deal
from wordgame.game.round import Act, Move
from wordgame.game.rules import Puzzle
from wordgame.live.place import Place, RoundSeen
from wordgame.play.lexicons import NotIndexedError
from wordgame.play.lobby import Lobby
from wordgame.play.referee import shared_deal
from wordgame.store.damage import DamageError, decoding
from wordgame.store.records import Origin, deal_of
from wordgame.words.languages import BUNDLED_LANGUAGES
from wordgame.words.sources import Source, bundled_source

_HOSTS_LIST = "the host's word list"
_KEEP_OTHERS_EVERY = 5
"""Seconds."""


class Solved(NamedTuple):
    deal: Deal
    source: Source


class _Kept(NamedTuple):
    finds: int = 0
    elapsed: float = 0
    is_over: bool = False


class Keeper:
    """The player's own word is on disk before it is shown as accepted.

    A pooled round is kept with everyone's words, so it counts towards no best and no challenge.
    """

    def __init__(
        self, lobby: Lobby, place: Place, solve: Callable[[RoundSeen], Solved | None]
    ) -> None:
        self._lobby, self._place, self._solve = lobby, place, solve
        self._round: RoundSeen | None = None
        self._kept = _Kept()
        self._waiting: dict[RoundSeen, float] = {}
        """Rounds whose answers are not known yet, with the time on their clocks."""
        place.listeners.insert(0, self._follow)

    def close(self) -> int:
        """End the round in hand. The result is how many rounds could not be kept."""
        self._leave_the_round()
        for seen, elapsed in list(self._waiting.items()):
            self._keep(seen, elapsed, is_over=True)
        return len(self._waiting)

    def _follow(self) -> None:
        place = self._place
        seen = None if place.round and place.round.is_withheld else place.round
        if seen is not self._round:
            self._leave_the_round()
            self._round, self._kept = seen, _Kept()
        if not seen:
            return
        kept, is_over = self._kept, seen.results is not None
        unkept = seen.finds[kept.finds :]
        is_due = unkept and place.elapsed - kept.elapsed >= _KEEP_OTHERS_EVERY
        if is_due or is_over != kept.is_over or any(find.by == place.you.id for find in unkept):
            self._kept = _Kept(len(seen.finds), place.elapsed, is_over)
            self._keep(seen, place.elapsed, is_over=is_over)

    def _leave_the_round(self) -> None:
        if (seen := self._round) and not seen.results:
            self._keep(seen, max((find.seconds for find in seen.finds), default=0), is_over=True)
        self._round = None

    def _keep(self, seen: RoundSeen, elapsed: float, *, is_over: bool) -> None:
        if not (self._place.me or seen.dealt.is_pooled or seen.finds):
            return  # the host only watched others race
        if (solved := self._solve(seen)) is None:
            self._waiting[seen] = elapsed
            return
        self._waiting.pop(seen, None)
        deal, you = solved.deal, self._place.you
        # The name is the same each time, so a guest who joins again adds to the one round.
        known_by = f"{you.table} {you.id} {seen.dealt.round} {deal.code}"
        name = f"together-{sha256(known_by.encode()).hexdigest()[:24]}"
        record = self._lobby.new_record(deal, solved.source, Origin.TOGETHER, name)
        for find in seen.finds:
            answer = deal.by_key.get(deal.fold(find.word))
            if answer and answer.kind is not Kind.PLURAL_OFF:
                act = Act.FIND if find.by == you.id else Act.SHARE
                record.round.apply(Move(act, answer.key, find.seconds))
        record.elapsed, record.finished = elapsed, is_over
        self._lobby.profile.rounds.save(record)


def solve_as_guest(lobby: Lobby, seen: RoundSeen) -> Solved | None:
    """From the guest's own lexicon or, for the host's own list, from what is sent at the end."""
    if seen.list_id not in BUNDLED_LANGUAGES:
        return _as_sent(seen)
    source = bundled_source(seen.list_id)
    found = frozenset(find.word for find in seen.finds if find.word.isalpha())
    try:
        puzzle = Puzzle(seen.board, seen.puzzle.rules)
        return Solved(shared_deal(lobby.lexicons.index(source), puzzle, found), source)
    except (NotIndexedError, WordgameError):
        return None


def _as_sent(seen: RoundSeen) -> Solved | None:
    """The answers are checked as a stored round's are, so that no host can damage the history."""
    if not (seen.results and seen.results.own_list):
        return None
    language, answers, glosses = seen.results.own_list
    row = {
        "code": seen.dealt.code,
        "letters": seen.board.letters,
        "measure": seen.puzzle.rules.mode.measure.name,
        "language": language,
        "answers": answers,
        "glosses": glosses,
    }
    try:
        with decoding():
            deal = deal_of(cast(sqlite3.Row, row))
            is_sound = _is_sound(deal)
    except DamageError:
        return None
    return Solved(deal, Source(_HOSTS_LIST)) if is_sound else None


def _is_sound(deal: Deal) -> bool:
    language = deal.language
    figures = [*language.values.values(), *language.bag.values(), *(a.points for a in deal.answers)]
    return (
        (language.code == "" or (language.code.isascii() and language.code.isalpha()))
        and (language.keep == "" or language.keep.isalpha())
        and all(type(figure) is int and 0 <= figure < 10**6 for figure in figures)
        and all(text.encode(errors="ignore").decode() == text for text in deal.glosses.values())
        and all(a.word.isprintable() and deal.puzzle.admits(a.key) for a in deal.answers)
    )
