"""What a mode draws its letters from: the level's words, and the bag."""

from collections.abc import Iterable, Iterator
from random import Random

from wordgame.game.boards.board import Board
from wordgame.game.terms import Terms
from wordgame.words.index import WordIndex
from wordgame.words.marks import admitted
from wordgame.words.player_words import PlayerWords


class Stock:
    def __init__(
        self, index: WordIndex, terms: Terms, player_words: PlayerWords, *, s_forms: bool = False
    ) -> None:
        self.index, self.terms = index, terms
        self._is_wanted = admitted(
            index.usable(terms.level),
            plurals=terms.plurals and s_forms,
            offensive=False,
            as_goals=True,
        )
        self._blocked = player_words.blocked_ids(index)
        self.bag = index.language.bag
        self.tiles = "".join(letter * count for letter, count in self.bag.items())

    def words(self, rng: Random, shortest: int, longest: int | None = None) -> Iterator[str]:
        """Every word of one length, or of a range of them, in a random order."""
        lengths = range(shortest, (longest or shortest) + 1)
        ids = [i for length in lengths for i in self._wanted(self.index.trie.of_length(length))]
        while ids:  # shuffled as it goes, as a deal seldom needs more than a few
            place = rng.randrange(len(ids))
            ids[place], ids[-1] = ids[-1], ids[place]
            yield self.index.key(ids.pop())

    def paid_for_by(self, board: Board, min_length: int | None = None) -> list[str]:
        """The level's words that the board's tiles pay for, however they are laid out."""
        found = board.candidates(self.index.trie, min_length or self.terms.min_length)
        return self.index.keys(self._wanted(found))

    def _wanted(self, word_ids: Iterable[int]) -> list[int]:
        return self.index.sifted(word_ids, self._is_wanted, self._blocked)
