"""A word's definition, made into a clue that does not give it away."""

import re

from wordgame.words.definitions import Meaning
from wordgame.words.folding import fold
from wordgame.words.languages import ENGLISH

_BLANK = "___"
_WORD = re.compile(r"[^\W\d_]+")
_SHARED_STEM = 4
_PARTICIPLE = re.compile("(en|wn|rn|ne|lain|unk|[rs]ung|begun|swum)$")
_BRITISH_SPELLINGS = {
    "ae": "e",
    "oe": "e",
    "our": "or",
    "is": "iz",
    "ys": "yz",
    "ll": "l",
    "re": "er",
}


def clue_from(meaning: Meaning, word: str, language: str) -> str | None:
    """The meaning with the word masked, or None if too little of it is left."""
    secrets = {fold(word), fold(meaning.base)}

    def hidden(match: re.Match[str]) -> str:
        return _BLANK if any(_betrays(fold(match[0]), s) for s in secrets) else match[0]

    gloss = _WORD.sub(hidden, meaning.gloss)
    if _BLANK in gloss and sum(len(token) > 3 for token in _WORD.findall(gloss)) < 2:
        return None
    if not meaning.part_of_speech:
        return gloss
    label = grammar(meaning, word, language)
    return gloss if _WORD.sub(hidden, label) != label else f"({label}) {gloss}"


def grammar(meaning: Meaning, word: str, language: str) -> str:
    """The meaning's part of speech, and which form of its base word `word` is."""
    key, part = fold(word), meaning.part_of_speech
    if language != ENGLISH.code:
        return part if word == meaning.base else f"{part} form"
    if _respelled(key) == _respelled(fold(meaning.base)):
        return part
    if key.endswith("ing"):
        return f"{part}, -ing form"
    if part == "noun":
        return "noun, plural"
    if part == "verb":
        if key in ("am", "are") or (key.endswith("s") and key != "was"):
            return "verb, present tense"
        return f"verb, past {'participle' if _PARTICIPLE.search(key) else 'tense'}"
    return f"{part}, {'superlative' if key.endswith('st') else 'comparative'}"


def _respelled(key: str) -> str:
    """It is the same for a word's British and American spellings."""
    for british, american in _BRITISH_SPELLINGS.items():
        key = key.replace(british, american)
    return key


def _betrays(token: str, secret: str) -> bool:
    """Whether a gloss's word holds the secret, or is built on the same stem."""
    if len(secret) < 3:
        return token == secret
    stem = secret[:-1] if secret[-1] in "ey" and len(secret) > 3 else secret
    return (
        secret in token
        or token.startswith(stem[:_SHARED_STEM])
        or (len(token) >= _SHARED_STEM and token in secret)
        or (len(token) >= 3 and secret.startswith(token))
    )
