"""Choose each word's definitions, the one that a player expects first."""

import re
from collections.abc import Iterator

from .corrections import Line
from .inflections import Inflections
from .scowl import PLAIN_WORD
from .sources import BuildError
from .wordnet import Sense, Senses

MOST_LINES = 3
# Roughly how much of a lemma's use falls to each of its inflections.
SLOT_SHARES = {"s": 0.3, "ed": 0.4, "ing": 0.15, "er": 0.05, "est": 0.05}
DISPARAGING = re.compile(
    r"\b(?:offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting)"
    r" (?:terms?|names?|slang|words?) (?:for|of|used)|\((?:ethnic slur|offensive)|^\(?slur"
)

Weighted = tuple[float, Line]


class Definer:
    def __init__(
        self,
        words: set[str],
        offensive: set[str],
        senses: Senses,
        inflections: Inflections,
        written: dict[str, list[Line]],
    ) -> None:
        self.words = words
        self.offensive = offensive
        self.senses = senses
        self.inflections = inflections
        self.written = written
        self.glosses = {word: list(self._glosses(word)) for word in words}

    def define_all(self) -> dict[str, list[Line]]:
        ranked = {word: self._ranked_lines(word) for word in self.words}
        # A pointer is good only if its target survives the cut to three lines.
        targets = {
            (word, f"={pos}") for word, lines in ranked.items() for pos, _ in lines[:MOST_LINES]
        }
        definitions = {
            word: [
                (pos, text)
                for pos, text in lines[:MOST_LINES]
                if not pos.startswith("=") or (text, pos) in targets
            ]
            for word, lines in ranked.items()
        }
        self._check_written(definitions)
        return definitions

    def _check_written(self, definitions: dict[str, list[Line]]) -> None:
        faults = [
            f"{word} {pos} {text}"
            for word, lines in self.written.items()
            for pos, text in lines
            if (pos, text) not in definitions.get(word, []) or not self._is_clean(text)
        ]
        if faults:
            raise BuildError(
                "these definitions are of a word that is offensive or not accepted, hold an "
                "offensive word, point to no gloss, or come after a word's third:\n  "
                + "\n  ".join(faults)
            )

    def _is_clean(self, gloss: str) -> bool:
        words = PLAIN_WORD.findall(gloss.lower())
        return self.offensive.isdisjoint(words) and not DISPARAGING.search(gloss)

    def _glosses(self, word: str) -> Iterator[Weighted]:
        """The best sense of each part of speech, weighted by the use of that part of speech."""
        written = dict(reversed(self.written.get(word, [])))
        for pos, senses in self.senses.get(word, {}).items():
            usable = [s for s in senses if s.gloss and not s.offensive and self._is_clean(s.gloss)]
            weight = sum(sense.uses + 0.5 for sense in usable)
            if pos in written:
                yield weight, (pos, written.pop(pos))
            elif usable:
                yield weight, (pos, best_sense(word, usable).gloss)
        yield from ((1, line) for line in written.items() if not line[0].startswith("="))

    def _pointers(self, word: str) -> Iterator[Weighted]:
        for item in self.inflections.readings(word):
            for weight, (pos, _) in self.glosses.get(item.base, []):
                if pos == item.pos:
                    yield weight * SLOT_SHARES[item.slot], (f"={pos}", item.base)

    def _ranked_lines(self, word: str) -> list[Line]:
        weighted = [*self.glosses[word], *self._pointers(word)]
        weighted.sort(key=lambda entry: -entry[0])
        return list(dict.fromkeys([*self.written.get(word, []), *(line for _, line in weighted)]))


def best_sense(word: str, senses: list[Sense]) -> Sense:
    return senses[0]
