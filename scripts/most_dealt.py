"""Count the words that players meet, to show which definitions are worth writing.

    python -m scripts.most_dealt goal [DEALS [SEED]]    each goal word, the most dealt first
    python -m scripts.most_dealt bonus [DEALS [SEED]]   the same for bonus words

A line is a count, the word and its first definition. The share of all appearances that have a
definition goes to standard error. The deals are shared evenly among the modes.
"""

import sys
from collections import Counter
from itertools import islice
from random import Random

from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import MODES
from wordgame.game.rules import RuleOptions
from wordgame.paths import cache_folder
from wordgame.words.definitions import meanings
from wordgame.words.index import WordIndex
from wordgame.words.indexing.loading import load_index
from wordgame.words.sources import ENGLISH_LIST


def appearances(index: WordIndex, kind: str, deals: int, seed: int) -> Counter[str]:
    counts = Counter[str]()
    for mode in MODES.values():
        series = Dealer(index, RuleOptions(mode).rules()).series(Random(seed))
        for deal, _ in islice(series, deals // len(MODES)):
            counts.update(answer.word for answer in getattr(deal, kind))
    return counts


def main(kind: str, deals: int = 4000, seed: int = 1) -> None:
    index = load_index(ENGLISH_LIST, cache_folder())
    counts, defined = appearances(index, kind, deals, seed), 0
    for word, count in counts.most_common():
        first = [meaning.describe(word) for meaning in meanings(word, index.language.code)[:1]]
        defined += count * len(first)
        print(count, word, *first, sep="\t")
    print(f"{defined / counts.total():.1%} of {counts.total():,} are defined", file=sys.stderr)


if __name__ == "__main__":
    if sys.argv[1:2] not in (["goal"], ["bonus"]):
        sys.exit(__doc__)
    main(sys.argv[1], *map(int, sys.argv[2:]))
