"""A setter's own word, which a puzzle is to have among its goal words."""

from collections.abc import Iterable
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.game.rules import RuleOptions, Rules
from wordgame.text import counted
from wordgame.words.folding import lower
from wordgame.words.index import WordIndex
from wordgame.words.marks import OFFENSIVE, S_FORM
from wordgame.words.player_words import PlayerWords


class Theme(NamedTuple):
    word: str
    """With its capitals."""
    definition: str = ""
    is_from_a_list: bool = False
    """A list's word sets its puzzle's size, and is skipped if it cannot be used."""


def spellings(themes: Iterable[Theme], index: WordIndex) -> list[str]:
    """The words as a deal holds them, in lower case."""
    return [lower(theme.word, index.language.keep) for theme in themes]


def rules_for(theme: Theme, asked: RuleOptions, index: WordIndex) -> Rules:
    """Where no size was asked for, the mode fits it to the word."""
    if asked.size is not None:
        return asked.rules()
    size = asked.mode.size_for(index.fold(theme.word), may_shrink=theme.is_from_a_list)
    # A smaller puzzle could not have the shortest word that was asked for.
    size = max(size, min(asked.min_length or 0, asked.mode.dealt_sizes[-1]))
    return asked.rules_of(size, 1 if asked.joker else 0)


def require_usable(word: str, index: WordIndex, rules: Rules, player_words: PlayerWords) -> None:
    key, word_id, board = index.fold(word), index.find(word), rules.mode.board
    marks, tiles = 0 if word_id is None else index.marks[word_id], len(board.tiles_for(key))
    if tiles > rules.size:
        raise refusal(
            word, f"it has {counted(tiles, board.tile_noun)}, and the puzzle {rules.size}"
        )
    if len(key) < rules.min_length:
        see = " (see --min)" if len(key) in rules.mode.min_lengths(rules.size) else ""
        raise refusal(word, f"words must have {rules.min_length} letters or more{see}")
    if marks & OFFENSIVE:
        raise refusal(word, "it is marked as offensive")
    if marks & S_FORM and not rules.plurals:
        raise refusal(word, "it is a plural, and those are off")
    if player_words.blocks(lower(word, index.language.keep), index.language.keep):
        raise refusal(word, "you have blocked it")


def refusal(word: str, why: str) -> InputError:
    return InputError(f"'{word}' cannot be a goal word: {why}.")
