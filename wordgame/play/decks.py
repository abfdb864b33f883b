"""Which cards a sitting of practice holds: those that are due, or a study deck's."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordgame.errors import WordgameError
from wordgame.play.corrections import anagrams_in, follow_corrections
from wordgame.play.lobby import Lobby
from wordgame.store import cards
from wordgame.store.cards import NEW_A_DAY, Card
from wordgame.text import counted, quoted
from wordgame.words.glossary import own_glosses
from wordgame.words.index import WordIndex
from wordgame.words.marks import Level, admitted
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import sorted_letters
from wordgame.words.solving.patterns import compile_pattern
from wordgame.words.solving.probability import likeliest_first
from wordgame.words.sources import Source


class Study(NamedTuple):
    """Sets of `length` letters, in order of probability: `top` of them, from place `start`.

    Only sets that make a word of the level and the pattern are counted.
    """

    length: int
    top: int
    level: Level | None = None
    new_a_day: int = NEW_A_DAY
    start: int = 1
    pattern: str | None = None
    blanks: bool = False


def due_cards(lobby: Lobby, only: Source | None = None) -> list[Card]:
    """Deck after deck, beginning with the word list in use. A list may have to be indexed."""
    profile = lobby.profile
    if only:
        indexes = {only: lobby.lexicons.index(only)}
    else:
        # A bundled list's missed words need no index, and so no wait for one.
        needy = (card for card in profile.cards_due() if card.is_study or not card.is_bundled)
        named = lobby.source if lobby.source.path else None
        indexes = _indexes_to_hand(lobby, [named, *(card.source for card in needy)])
    for source, index in indexes.items():
        follow_corrections(profile, source, index)
    by_id = {index.language.list_id: (source, index) for source, index in indexes.items()}

    @cache
    def ranks(list_id: str, length: int) -> dict[str, str]:
        source, index = by_id[list_id]
        return _ranks(index, length, profile.readable_words(list_id, source.path), blanks=False)

    def ranked(card: Card) -> Card:
        if not (card.is_study and card.list_id in by_id):
            return card
        return card._replace(rank=ranks(card.list_id, len(card.letters)).get(card.letters, ""))

    due = [ranked(card) for card in profile.cards_due() if not only or card.list_id in by_id]
    return sorted(due, key=lambda card: card.list_name != lobby.source.name)


def _indexes_to_hand(lobby: Lobby, sources: Iterable[Source | None]) -> dict[Source, WordIndex]:
    """A list that has gone, or can no longer be read, is left out: its cards stand as they are."""
    indexes = {}
    for source in dict.fromkeys(filter(None, sources)):
        with suppress(WordgameError, OSError):
            if not source.path or Path(source.path).is_file():
                indexes[source] = lobby.lexicons.index(source)
    return indexes


def study_cards(lobby: Lobby, source: Source, study: Study) -> tuple[list[Card], int]:
    """The due reviews and today's new cards, the likeliest first; and how many more are new."""
    index, now = lobby.lexicons.index(source), lobby.profile.clock.now()
    language, deck = index.language, cards.study_deck(study.length)
    player_words = lobby.player_words(source)
    sets = likeliest_sets(index, study, player_words)
    follow_corrections(lobby.profile, source, index)
    begun: dict[str, Card]
    begun = lobby.profile.database.read(lambda db: cards.begun(db, deck, language.list_id), {})
    begun_today = sum(card.first_seen == now.date() for card in begun.values())
    due = [each for each in sets if each in begun and (begun[each].due or 0) <= now.timestamp()]
    new = [letters for letters in sets if letters not in begun]
    for_today = new[: max(0, study.new_a_day - begun_today)]
    ranks = _ranks(index, study.length, player_words, blanks=study.blanks)

    def card(letters: str) -> Card:
        asked, anagrams = tuple(map(index.spelling, sets[letters])), anagrams_in(index, letters)
        fresh = Card(
            deck, language.list_id, source.name, letters, (), {}, language.keep, language.code
        )
        return begun.get(letters, fresh)._replace(
            asked=asked,
            anagrams=anagrams,
            source=source,
            glosses=own_glosses(index, anagrams.values()),
            rank=ranks[letters],
        )

    return list(map(card, due + for_today)), len(new) - len(for_today)


def likeliest_sets(
    index: WordIndex, study: Study, player_words: PlayerWords
) -> dict[str, list[int]]:
    """The ids of each set's words, by its sorted letters. An empty deck is an error."""
    sets = _sets(index, study.length, study.level, player_words)
    wanted = f"word of {study.length} letters"
    if study.pattern is not None:
        fits = compile_pattern(index.fold(study.pattern)).match
        sets = {letters: ids for letters, ids in sets.items() if any(map(fits, index.keys(ids)))}
        wanted += f" like {quoted(study.pattern)}"
    if not sets:
        raise WordgameError(f"The word list has no {wanted} to study.")
    if study.start > len(sets):
        raise WordgameError(
            f"The deck cannot start at {study.start:,}: "
            f"a {wanted} can be made from only {counted(len(sets), 'set')} of letters."
        )
    ranked = likeliest_first(sets, index.language.bag, blanks=study.blanks)
    return {letters: sets[letters] for letters in ranked[study.start - 1 :][: study.top]}


def _sets(
    index: WordIndex, length: int, level: Level | None, player_words: PlayerWords
) -> dict[str, list[int]]:
    """A list that the player brings is studied whole, offensive words and all."""
    is_wanted = admitted(level or "expert", plurals=True, offensive=not index.is_bundled)
    ids = index.sifted(index.trie.of_length(length), is_wanted, player_words.blocked_ids(index))
    sets: dict[str, list[int]] = {}
    for word_id, key in zip(ids, index.keys(ids), strict=True):
        sets.setdefault(sorted_letters(key), []).append(word_id)
    return sets


def _ranks(
    index: WordIndex, length: int, player_words: PlayerWords, *, blanks: bool
) -> dict[str, str]:
    """Each set's place among all of its length, whatever level or pattern a deck has."""
    sets = _sets(index, length, None, player_words)
    among = f"of {len(sets):,}" + (", counting blanks" if blanks else "")
    ranked = likeliest_first(sets, index.language.bag, blanks=blanks)
    return {letters: f"Probability rank {n:,} {among}" for n, letters in enumerate(ranked, 1)}
