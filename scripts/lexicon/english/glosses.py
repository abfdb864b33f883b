"""Choose the WordNet sense that a player expects, and word it so that it can be a clue."""

import re

from .scowl import PLAIN_WORD
from .wordnet import Sense

DISPARAGING = re.compile(
    r"\b(?:offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting)"
    r" (?:terms?|names?|slang|words?) (?:for|of|used)|\((?:ethnic slur|offensive)"
)
CLAUSE_BREAK = re.compile(r"; (?![^(]*\))")
SHORTEST_STANDALONE_CLAUSE = 3
# A later sense may stand in for the first if it is used nearly as much.
NEARLY_AS_COMMON = 0.8
PERSON_TOPIC = 18
ANIMAL_AND_FOOD_TOPICS = (5, 13)
AGENT_ENDINGS = ("er", "or", "ist", "man", "ant")
# Senses that WordNet often lists first, though they derive from a better-known one.
SIDE_SENSE = re.compile(
    r"^(?:the )?(?:\w+ ){0,3}(?:flesh|fur|wood) of |^(?:the )?quantity (?:contained|that a|a )"
    r"|^\d+ \w+ equal|^informal terms? for|^\((?:baseball|American football)\)|^street names"
    # Nobody should meet these first if the word has another sense.
    r"|\bsexual (?:desire|intercourse|impropriety)|\bsex appeal|mentally irregular"
)
# WordNet words one gloss for a whole set of synonyms: "informal terms for money".
TERMS_FOR = re.compile(
    r"^(?:informal or slang|informal|colloquial|slang) (?:terms?|names?) for (.+)"
)
MOST_SIDE_SENSE_USES = 3
NOT_A_BARE_VERB = re.compile(r"\W|(?:to|of|in|an?|the|as|used|for|from|with|by|on|\w+[^e]ing)\b")


def is_usable(sense: Sense, offensive: set[str]) -> bool:
    # A gloss that ends in "e.g." means nothing without its example.
    whole = bool(sense.gloss) and not sense.gloss.endswith("e.g.")
    return whole and not sense.offensive and is_clean(sense.gloss, offensive)


def is_clean(gloss: str, offensive: set[str]) -> bool:
    return offensive.isdisjoint(PLAIN_WORD.findall(gloss.lower())) and not DISPARAGING.search(gloss)


def gives_away(word: str, gloss: str) -> bool:
    stem = word.removesuffix("e") if len(word) > 4 else word
    ending = r"" if len(word) > 3 else r"s?\b"
    return bool(re.search(rf"\b{stem}{ending}", gloss.lower()))


def as_clue(word: str, gloss: str) -> str:
    """Drop the clauses that hold the word, if the gloss still opens with a whole definition."""
    first, *rest = CLAUSE_BREAK.split(gloss)
    kept = [clause for clause in rest if not gives_away(word, clause)]
    if not gives_away(word, first):
        return "; ".join([first, *kept])
    stands_alone = (
        kept
        and kept[0].startswith(("a ", "an ", "the "))
        and len(kept[0].split()) >= SHORTEST_STANDALONE_CLAUSE
    )
    return "; ".join(kept) if stands_alone else gloss


def best_gloss(word: str, senses: list[Sense]) -> str:
    senses = sorted(
        senses, key=lambda s: s.uses <= MOST_SIDE_SENSE_USES and bool(SIDE_SENSE.search(s.gloss))
    )
    first = senses[0]
    if first.topic == PERSON_TOPIC and first.uses <= 1 and not word.endswith(AGENT_ENDINGS):
        # WordNet often lists the metaphor first: a shrew as a scold.
        first = next((s for s in senses if s.topic in ANIMAL_AND_FOOD_TOPICS), first)
    rivals = [s for s in senses if s.uses > 1 and s.uses >= first.uses * NEARLY_AS_COMMON]
    clues = [as_clue(word, sense.gloss) for sense in (first, *rivals)]
    return next((clue for clue in clues if not gives_away(word, clue)), clues[0])


def in_house_style(gloss: str, pos: str) -> str:
    """The written definitions begin a verb's with "to", and put a label last."""
    if match := TERMS_FOR.match(gloss):
        return f"{match[1]} (informal)"
    is_bare_verb = pos == "verb" and not NOT_A_BARE_VERB.match(gloss)
    return f"to {gloss}" if is_bare_verb else gloss
