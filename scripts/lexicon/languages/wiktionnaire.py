"""French glosses. The extract gives no parts of speech, so each is told from its opening."""

import gzip
import re
from collections.abc import Mapping
from itertools import takewhile

from ..correction_files import Line
from ..sources import WIKTIONNAIRE
from .definitions import ASIDE, LONGEST_GLOSS
from .vocabulary import Vocabulary

LABEL = re.compile(r"^(\([^()]*\)|[ ,]|ou\b)+")
LATER_SENTENCES = re.compile(r"(?<=[^\W\d]{2}|.[»)])\. .*| [—→].*")
CROSS_REFERENCE = re.compile(
    r"(Ancienne |Autre |Mauvaise )?(variante|orthographe|graphie)|Pluriel d|Féminin |Masculin "
    r"|Participe |\w+ personne du |Voir |Définition manquante|Ellipse d|Abréviation d",
    re.IGNORECASE,
)
# Heraldry, wine, breeds and remote tongues borrow many an everyday word, and often come first.
SPECIALIST = re.compile("armoiries|héraldique|robe d.un vin|^Race |Papouasie|Nigeria")
# The extract drops Wiktionary's templates, which can cut a gloss short: "Fromage de".
TRUNCATED = re.compile(r"\b(de|du|des|au|aux|à|le|la|les|une?|et|ou|en|se|sur|dans)\W*$")
# A gloss is complete before a stop or an afterthought. At any other comma it may not be.
PHRASE_END = re.compile(
    r" ?; |, (en parlant|en particulier|notamment|particulièrement|principalement|spécialement"
    r"|surtout|par exemple|par opposition|c.est-à-dire)\b"
)
SYNONYM = re.compile(r"^Synonyme d(e |’|')")
OPENINGS = {
    "adjective": re.compile(
        r"(Qui|Que|Dont|Où|Relatif|Relative|Se dit|Qualifie|Propre|Sans|Très|Peu|Non|Digne"
        r"|En rapport|(À|De|Sur|Dans|Pour|En|Avec) (qui|quoi|lequel)|De couleur|D.une couleur"
        r"|De la couleur)\b|Qu[’']"
    ),
    "adverb": re.compile(r"(D.une|De) (manière|façon)|Avec\b"),
    "verb": re.compile(r"(Se|Ne pas) |S[’']"),
    "noun": re.compile(
        r"(Celui|Celle|Ce|Ceux|Une?|Le|La|Les|Chacune?|Toute?|Petite?|Grande?)\b|L’"
        r"|(Personne|Être|Pouvoir|Devoir|Fait|Partie|Qualité|Nom)\b"
    ),
}
# A part of speech with less than this share of a word's uses is not worth a line.
LEAST_SHARE = 0.15


class Wiktionnaire:
    def __init__(self, vocabulary: Vocabulary, counts: Mapping[str, Mapping[str, float]]) -> None:
        self._vocabulary = vocabulary
        self._counts = counts
        text = gzip.decompress(WIKTIONNAIRE.read("data/glosses.txt.gz")).decode()
        self._entries = dict(line.split("\t", 1) for line in text.split("\n") if line)

    def senses(self, headword: str) -> list[Line]:
        glosses = list(filter(is_general, map(first_sentence, self._entry(headword))))
        possible = self._parts_of_speech(headword)
        return [
            (pos, gloss)
            for pos in self._usual(headword, possible)
            # After a sense that is too long come only rarer ones, which would mislead.
            for gloss in takewhile(
                bool, (whole_phrase(raw) for raw in glosses if self._fits(raw, pos, possible))
            )
        ]

    def _entry(self, headword: str) -> list[str]:
        return self._entries.get(headword, "").split(" | ")

    def _parts_of_speech(self, word: str) -> list[str]:
        """Those of a headword, the most used first."""
        own = self._vocabulary.parts_of_speech(word)
        return sorted(own, key=lambda pos: (-self._counts[word][pos], pos))

    def _usual(self, headword: str, possible: list[str]) -> list[str]:
        uses = self._counts[headword]
        return [pos for pos in possible if uses[pos] >= LEAST_SHARE * uses[possible[0]]]

    def _fits(self, gloss: str, pos: str, possible: list[str]) -> bool:
        apparent = self._apparent_pos(gloss)
        if possible == ["noun"]:
            return apparent != "verb" and not OPENINGS["adjective"].match(gloss)
        if len(possible) == 1 or apparent == pos:
            return True
        # The glosses of nouns and verbs are easily known; those of the rest open in any way.
        return apparent not in possible and pos not in ("noun", "verb")

    def _apparent_pos(self, gloss: str) -> str | None:
        for pos, opening in OPENINGS.items():
            if opening.match(gloss):
                return pos
        first = re.split(r"\W", gloss.lower(), maxsplit=1)[0]
        if own := self._parts_of_speech(first):
            # "Jeune chat" glosses a noun, but "Jeune, frais" an adjective.
            qualifies_a_noun = own[0] == "adjective" and "noun" in own and "," not in gloss[:20]
            return "noun" if qualifies_a_noun else own[0]
        # What is left is a plural or a participle.
        if readings := self._vocabulary.readings(first):
            return "noun" if readings[0].pos == "noun" else "adjective"
        return None


def first_sentence(gloss: str) -> str:
    return SYNONYM.sub("", LATER_SENTENCES.sub("", LABEL.sub("", gloss)))


def whole_phrase(gloss: str) -> str:
    """As much of the gloss as fits and is complete, which may be nothing."""
    text = ASIDE.sub("", gloss).strip(" .")
    ends = [*(match.start() for match in PHRASE_END.finditer(text)), len(text)]
    return text[: max((end for end in ends if end <= LONGEST_GLOSS), default=0)]


def is_general(gloss: str) -> bool:
    return not (CROSS_REFERENCE.match(gloss) or SPECIALIST.search(gloss) or TRUNCATED.search(gloss))
