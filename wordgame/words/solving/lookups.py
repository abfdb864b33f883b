"""A word's definitions and hooks, as the library hands them out."""

from dataclasses import dataclass

from wordgame.words.glossary import glossary_of
from wordgame.words.index import WordIndex
from wordgame.words.player_words import NO_PLAYER_WORDS
from wordgame.words.rack import parse_word
from wordgame.words.solving.relatives import relatives


@dataclass(frozen=True, slots=True)
class Definition:
    """One meaning of a word."""

    headword: str
    """The word itself, or the word that it is a form of: "knife" for "knives"."""
    part_of_speech: str
    """Empty where the meaning is your own list's."""
    text: str


@dataclass(frozen=True, slots=True)
class Hooks:
    """The letters that make another word when put before or after a word."""

    front: tuple[str, ...]
    back: tuple[str, ...]


def definitions_of(index: WordIndex, typed: str) -> list[Definition]:
    word = asked = parse_word(typed, index.language.keep)
    if (word_id := index.find(word)) is not None:
        word = index.spelling(word_id)
    glossary = glossary_of(index, word)
    return [
        Definition(meaning.base, meaning.part_of_speech, meaning.gloss)
        for spelling in glossary.spellings(word, asked, index.fold(asked))
        for meaning in glossary.meanings(spelling)
    ]


def hooks_of(index: WordIndex, typed: str) -> Hooks:
    key = index.fold(parse_word(typed, index.language.keep))
    found = relatives(index, key, NO_PLAYER_WORDS)
    return Hooks(tuple(found.front_hooks), tuple(found.back_hooks))
