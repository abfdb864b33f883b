"""Which cards a sitting of practice holds: those that are due, or a study deck's."""

from typing import NamedTuple

from wordgame.errors import WordgameError
from wordgame.play.lobby import Lobby
from wordgame.store import cards
from wordgame.store.cards import NEW_A_DAY, Card, Schedule
from wordgame.words.folding import alphabetical
from wordgame.words.index import WordIndex
from wordgame.words.marks import Level, admitted
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import sorted_letters
from wordgame.words.sources import Source
from wordgame.words.tiles import ways_to_draw


class Study(NamedTuple):
    """The `top` likeliest sets of `length` letters that make a word of the level."""

    length: int
    top: int
    level: Level | None = None
    new_a_day: int = NEW_A_DAY


def due_cards(lobby: Lobby, only: Source | None = None) -> list[Card]:
    """Deck after deck, beginning with the word list in use."""
    due = lobby.profile.cards_due()
    if only:
        list_id = lobby.lexicons.index(only).language.list_id
        due = [card for card in due if card.list_id == list_id]
    return sorted(due, key=lambda card: card.list_name != lobby.source.name)


def study_cards(lobby: Lobby, source: Source, study: Study) -> tuple[list[Card], int]:
    """The due reviews and today's new cards, the likeliest first; and how many more are new."""
    index, now = lobby.lexicons.index(source), lobby.profile.clock.now()
    language, deck = index.language, cards.study_deck(study.length)
    sets = likeliest_sets(index, study, lobby.player_words(source))
    if not sets:
        raise WordgameError(f"The word list has no word of {study.length} letters to study.")
    begun: dict[str, Schedule]
    begun = lobby.profile.database.read(lambda db: cards.begun(db, deck, language.list_id), {})
    begun_today = sum(schedule.first_seen == now.date() for schedule in begun.values())
    due = [
        letters for letters in sets if letters in begun and begun[letters].due <= now.timestamp()
    ]
    new = [letters for letters in sets if letters not in begun]
    for_today = new[: max(0, study.new_a_day - begun_today)]

    def card(letters: str) -> Card:
        return Card(
            deck,
            language.list_id,
            source.name,
            letters,
            tuple(map(index.spelling, sets[letters])),
            {index.key(i): index.spelling(i) for i in index.trie.anagrams(letters)},
            language.keep,
            language.code,
            begun[letters].memory if letters in begun else None,
        )

    return list(map(card, due + for_today)), len(new) - len(for_today)


def likeliest_sets(
    index: WordIndex, study: Study, player_words: PlayerWords
) -> dict[str, list[int]]:
    """Each set's words, by its sorted letters. Sets that are equally likely go alphabetically."""
    is_wanted = admitted(study.level or "expert", plurals=True, offensive=False)
    ids = index.sifted(
        index.trie.of_length(study.length), is_wanted, player_words.blocked_ids(index)
    )
    sets: dict[str, list[int]] = {}
    for word_id, key in zip(ids, index.keys(ids), strict=True):
        sets.setdefault(sorted_letters(key), []).append(word_id)
    bag = index.language.bag
    ranked = sorted(sets, key=lambda letters: (-ways_to_draw(letters, bag), alphabetical(letters)))
    return {letters: sets[letters] for letters in ranked[: study.top]}
