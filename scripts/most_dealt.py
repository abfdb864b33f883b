"""Count the words that players meet, to show which definitions are worth writing.

    python -m scripts.most_dealt goal|bonus [--language es] [--deals 300] [--seed 1]

A line is a count, a word and its first definition, the most dealt first. For each mode, the share
of appearances that have a definition goes to standard error.
"""

import argparse
import sys
from collections import Counter
from itertools import islice
from random import Random

from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import MODES, Mode
from wordgame.game.rules import RuleOptions
from wordgame.paths import cache_folder
from wordgame.words.definitions import meanings
from wordgame.words.index import WordIndex
from wordgame.words.indexing.loading import load_index
from wordgame.words.languages import BUNDLED_LANGUAGES
from wordgame.words.sources import bundled_source


def appearances(index: WordIndex, mode: Mode, kind: str, deals: int, seed: int) -> Counter[str]:
    series = Dealer(index, RuleOptions(mode).rules()).series(Random(seed))
    return Counter(
        answer.word for deal, _ in islice(series, deals) for answer in getattr(deal, kind)
    )


def main(kind: str, language: str, deals: int, seed: int) -> None:
    index, counts = load_index(bundled_source(language), cache_folder()), Counter[str]()
    for mode in MODES.values():
        if dealt := appearances(index, mode, kind, deals, seed):
            defined = sum(count for word, count in dealt.items() if meanings(word, language))
            print(f"{mode.title}: {defined / dealt.total():.1%} are defined", file=sys.stderr)
            counts += dealt
    for word, count in counts.most_common():
        first = [meaning.describe(word) for meaning in meanings(word, language)[:1]]
        print(count, word, *first, sep="\t")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("kind", choices=["goal", "bonus"])
    parser.add_argument("--language", choices=BUNDLED_LANGUAGES, default="en")
    parser.add_argument("--deals", type=int, default=300, help="in each mode")
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
