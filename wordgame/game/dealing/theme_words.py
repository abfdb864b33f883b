"""A setter's own word, which a puzzle is to have among its goal words."""

from wordgame.errors import InputError
from wordgame.game.rules import RuleOptions, Rules
from wordgame.text import counted
from wordgame.words.index import WordIndex
from wordgame.words.marks import OFFENSIVE, S_FORM
from wordgame.words.player_words import PlayerWords


def rules_for(key: str, asked: RuleOptions) -> Rules:
    """Where no size was asked for, the mode fits it to the word."""
    return asked._replace(size=asked.size or asked.mode.size_for(key)).rules()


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
    if player_words.blocks(word, index.language.keep):
        raise refusal(word, "you have blocked it")


def refusal(word: str, why: str) -> InputError:
    return InputError(f"'{word}' cannot be a goal word: {why}.")
