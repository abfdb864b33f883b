"""Deciding which of a list's entries are words, and accounting for the rest."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import filterfalse, islice
from typing import NamedTuple, Self

from wordgame.errors import WordgameError
from wordgame.text import counted, line_batches, quoted, shortened
from wordgame.words.folding import alphabetical, fold, lower
from wordgame.words.rack import MAX_RACK
from wordgame.words.reading.cells import is_word, read_cell
from wordgame.words.reading.samples import most, share
from wordgame.words.sources import Source
from wordgame.words.trie.building import letter_frequencies
from wordgame.words.trie.search import MAX_LETTERS

MAX_ENTRIES = 6_000_000
MAX_GLOSS = 1000
ALL_TAKEN = "Words that share a line or a cell were all taken."

_BATCH = 5000
_STRAY_SHARE = 0.1
"""Entries in another case or script are strays while they are rarer than this."""
_ODDITY_SHARE = 0.01
"""The same for words that are in the list's own script, but cannot be played."""
_ASK_LANGUAGE = "give the list's language with --language CODE."

Reason = tuple[str, str]
MISFIT = ("line of another shape", "lines of another shape")
_NAME = ("name (--keep-names keeps it)", "names (--keep-names keeps them)")
_PHRASE = ("phrase", "phrases")
_SIGNED = ("with vowel signs", "with vowel signs")
_OTHER = ("with other characters", "with other characters")
_TOO_LONG = (f"of over {MAX_RACK} letters", f"of over {MAX_RACK} letters")
_FOREIGN = ("in another alphabet", "in other alphabets")
_REPEAT = ("repeat", "repeats")
_MERGED = ("merged with a word of the same tiles", "merged with words of the same tiles")


@dataclass
class Entries:
    """The cells that stand where words should, and what is learned in reading them."""

    cells: Iterable[str]
    remarks: list[str] = field(default_factory=list)
    counts: dict[str, float] = field(default_factory=dict)
    """Where the list says how common its entries are, a figure that is higher for the commoner."""
    left_out: Counter[Reason] = field(default_factory=Counter)
    glosses: list[tuple[str, str]] = field(default_factory=list)

    @classmethod
    def of(cls, texts: Iterable[str]) -> Self:
        return cls(map(str.strip, texts))


class Words(NamedTuple):
    """Each text has a line for each word, in alphabetical order. `glosses` is empty if none."""

    keys: str
    spellings: bytes
    glosses: bytes = b""
    account: str = ""


def choose_words(entries: Entries, source: Source) -> Words:
    batches, left_out = list(_batches(entries, source.language)), entries.left_out
    is_no_name = _case_rule(batches, source)
    spellings = _one_spelling_each(batches, is_no_name, entries, source)
    keys = "".join(fold(batch, source.keep) for batch in line_batches(spellings.decode()))
    if left_out[_SIGNED] > _STRAY_SHARE * keys.count("\n"):
        raise WordgameError("its script has vowel signs, and those cannot be played as tiles.")
    words = _within_the_alphabet(Words(keys, spellings))
    left_out[_FOREIGN] = keys.count("\n") - (taken := words.keys.count("\n"))
    reasons = ", ".join(counted(count, *why) for why, count in left_out.most_common() if count)
    remarks = "".join(f" {remark}" for remark in entries.remarks)
    if not taken:
        raise WordgameError(f"it holds no words{reasons and f' (left out: {reasons})'}.{remarks}")
    lost = f"{left_out.total():,}: {reasons}" if reasons else "none"
    account = f"took {counted(taken, 'word')} and left out {lost}.{remarks}"

    # A gloss goes by the spelling, so that "Polish" lends none to "polish", nor côte to cote.
    senses: dict[str, dict[str, None]] = defaultdict(dict)
    for entry, gloss in entries.glosses:
        if is_no_name(entry):
            senses[lower(entry, source.keep)][gloss] = None
    glossed = words.spellings.decode().split() if senses else []
    glosses = (shortened("; ".join(senses.get(word, ())), MAX_GLOSS) + "\n" for word in glossed)
    return words._replace(glosses="".join(glosses).encode(), account=account)


def _batches(entries: Entries, language: str) -> Iterator[str]:
    """The entries that can be spelled, a line each: separate strings take ten times the room."""
    cells, total, with_article, is_shared = filter(None, entries.cells), 0, "", False
    while batch := list(islice(cells, _BATCH)):
        words = list(filter(str.isalpha, batch)) if max(map(len, batch)) <= MAX_RACK else []
        for cell in filterfalse(str.isalpha, batch) if words else batch:
            found, gloss = read_cell(cell, language)
            is_shared |= len(found) > 1
            for entry in found:
                if len(entry) > MAX_RACK or not (entry.isalpha() or fold(entry).isalpha()):
                    entries.left_out[_fault_of(entry)] += 1
                    if not (language or with_article or entry.isalpha()) and is_word(entry):
                        with_article = entry
                    continue
                words.append(entry)
                if gloss and any(map(str.isalpha, gloss)):
                    entries.glosses.append((entry, shortened(gloss, MAX_GLOSS)))
        if (total := total + len(words)) + entries.left_out.total() > MAX_ENTRIES:
            raise WordgameError(f"it holds more than the limit of {MAX_ENTRIES:,} entries.")
        yield "\n".join(words)
    if is_shared and ALL_TAKEN not in entries.remarks:
        entries.remarks.append(ALL_TAKEN)
    if with_article:
        entries.remarks.append(f"If {quoted(with_article)} has an article, {_ASK_LANGUAGE}")


def _fault_of(entry: str) -> Reason:
    if " " in entry:
        return _PHRASE
    if len(entry) > MAX_RACK:
        return _TOO_LONG
    kinds = {unicodedata.category(char)[0] for char in fold(entry)}
    return _SIGNED if kinds == {"L", "M"} else _OTHER


def _one_spelling_each(
    batches: list[str], is_no_name: Callable[[str], bool], entries: Entries, source: Source
) -> bytes:
    """Of spellings with one key, the commonest, or else the plainest."""
    left_out = entries.left_out
    chosen: dict[bytes, bytes] = {}  # in UTF-8, which is half the size, and sorts alike
    for listed in map(str.split, batches):
        common = [entry for entry in listed if entry.islower() or is_no_name(entry)]
        left_out.update({_NAME: len(listed) - len(common), _REPEAT: len(common)})
        spelled = lower("\n".join([*common, ""]), source.keep)
        keys = alphabetical(fold(spelled, source.keep)).encode().splitlines()
        for key, spelling in zip(keys, spelled.encode().splitlines(keepends=True), strict=True):
            if chosen.setdefault(key, spelling) != spelling:
                alike = sorted((chosen[key] + spelling).decode().split())
                chosen[key] = max(alike, key=lambda w: entries.counts.get(w, 0)).encode() + b"\n"
                if not (left_out[_MERGED] or source.language):
                    entries.remarks.append(f"If {' and '.join(alike)} differ, {_ASK_LANGUAGE}")
                left_out[_MERGED] += 1
    chosen.pop(b"", None)
    left_out[_REPEAT] -= len(chosen) + left_out[_MERGED]
    spellings = BytesIO()  # `join` would take 80 bytes more for each word
    spellings.writelines(map(chosen.__getitem__, sorted(chosen)))
    return spellings.getvalue()


def _case_rule(batches: list[str], source: Source) -> Callable[[str], bool]:
    """Capitals mark a name, unless nearly the whole list is written that way."""

    def is_lower(entry: str) -> bool:
        return entry == entry.lower()

    def is_title(entry: str) -> bool:
        return is_lower(entry[1:])

    if source.keep_names:
        return bool
    sample = [entry for batch in batches for entry in batch.split()[:: len(batches)]]
    if share(sample, is_lower) >= _STRAY_SHARE:
        return is_title if source.alphabet.capitalises_nouns else is_lower
    in_title_case = most(sample, lambda entry: len(entry) > 1 and is_title(entry))
    return lambda entry: is_title(entry) == in_title_case or len(entry) == 1 or is_lower(entry)


def _within_the_alphabet(words: Words) -> Words:
    """Make the letters few enough, by dropping the few words whose letters are least at home."""

    def script(letter: str) -> str:
        return unicodedata.name(letter, "").partition(" ")[0]

    frequencies = letter_frequencies(words.keys)
    if len(frequencies) <= MAX_LETTERS:
        return words
    keys = words.keys.split()
    scripts = Counter(script(key[0]) for key in keys)
    by_use = sorted(frequencies, key=lambda c: (-scripts[script(c)], -frequencies[c], c))
    at_home = set(by_use[:MAX_LETTERS])
    lost = [key for key in keys if not at_home.issuperset(key)]
    native = sum(set(map(script, key)) == {script(by_use[0])} for key in lost)
    if len(lost) > max(1, _STRAY_SHARE * len(keys)) or native > _ODDITY_SHARE * len(keys):
        raise WordgameError(
            f"it uses {len(frequencies):,} different letters, and the limit is {MAX_LETTERS}. "
            "A script with a sign for each syllable or word cannot be played as tiles."
        )
    pairs = zip(keys, words.spellings.split(), strict=True)
    kept = [(key, word) for key, word in pairs if at_home.issuperset(key)]
    return Words("".join(f"{key}\n" for key, _ in kept), b"".join(word + b"\n" for _, word in kept))
