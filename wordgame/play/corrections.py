"""Keeping a deck in step with a word list that its player edits."""

from collections.abc import Container
from functools import partial

from wordgame.play.profile import Profile
from wordgame.store import editions
from wordgame.store.cards import Card
from wordgame.words.glossary import own_glosses
from wordgame.words.index import WordIndex
from wordgame.words.rack import sorted_letters
from wordgame.words.solving.respelling import respelled
from wordgame.words.sources import Source


def follow_corrections(profile: Profile, source: Source, index: WordIndex) -> None:
    """Each card takes the list's present spelling, anagrams and glosses, and keeps its schedule."""
    if not index.is_bundled:
        list_id = index.language.list_id
        editions.bring_up_to_date(profile.database, source, list_id, partial(_corrected, index))


def anagrams_in(index: WordIndex, letters: str) -> dict[str, str]:
    """The spellings of the words that have exactly these letters, by key."""
    return {index.key(i): index.spelling(i) for i in index.trie.anagrams(letters)}


def _corrected(index: WordIndex, card: Card, deck: Container[str] | None) -> Card | None:
    key = index.fold(card.asked[0])
    anagrams = anagrams_in(index, key)
    # A word that had a card of its own was there before the edit, so it is no correction.
    if not anagrams and deck is not None and (near := respelled(key, index, deck)):
        key, anagrams = near, anagrams_in(index, near)
    if not anagrams:
        return None
    if key not in anagrams:  # as RECIEVE became RECEIVE: an anagram that is new is the likeliest
        key = min(anagrams, key=lambda other: other in card.anagrams)
    return card._replace(
        letters=sorted_letters(key),
        asked=tuple(anagrams.values()) if card.is_study else (anagrams[key],),
        anagrams=anagrams,
        keep=index.language.keep,
        language=index.language.code,
        glosses=own_glosses(index, anagrams.values()),
    )
