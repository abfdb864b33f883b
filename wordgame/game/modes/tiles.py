"""A rack of tiles from the bag, against the clock."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from math import log
from random import Random

from wordgame.game.measures import POINTS, SECONDS_A_WORD
from wordgame.game.modes.mode import TILE_POINTS_HELP, Mode
from wordgame.game.modes.stock import Stock
from wordgame.words.languages import Language
from wordgame.words.rack import JOKER, can_make
from wordgame.words.tiles import ways_to_draw

_RACKS_WEIGHED, _RACKS_CHOSEN = 150, 15
_UNDRAWABLE = 1e-9


class Tiles(Mode):
    name = "tiles"
    code = "t"
    title = "Tiles"
    summary = "7 tiles, three minutes"
    help = (
        "Make as many words as you can, using each tile at most once. "
        "A joker is any one letter, and scores nothing: just type the word."
    )
    examples = ("--size 8 --time 0", "--letters 'rcea*'")
    points_help = TILE_POINTS_HELP
    scoring_help = (
        f"{points_help} Ranks and races count points. The target is what the familiar words "
        f"score, or as many of them as there is time for, at one every {SECONDS_A_WORD} seconds."
    )

    measure = POINTS
    size = 7
    dealt_sizes = range(5, 11)
    given_sizes = range(3, 11)
    min_length = 3
    seconds = 180
    most_jokers = 2
    difficulty_steps = (4.5, 4.67, 4.83, 5.05)

    def tile_values(self, language: Language) -> Mapping[str, int]:
        return language.values

    def racks(self, stock: Stock, rng: Random) -> Iterator[str]:
        return likeliest_first(_racks_with_a_full_word(stock, rng), stock.bag, rng)

    def racks_holding(self, key: str, stock: Stock, rng: Random) -> Iterator[str]:
        size, jokers = stock.terms.size, stock.terms.jokers
        holding = (word for word in stock.words(rng, size) if can_make(key, word))
        first = next(holding, None)
        for rack in chain([first], holding) if first else self.padded(key, stock, rng):
            for place in rng.sample(range(size), size) if jokers else [0]:
                yield rack[:place] + JOKER * jokers + rack[place + jokers :]

    def fair_words(self, jokers: int) -> tuple[int, int]:
        return (30, 120) if jokers else super().fair_words(jokers)


def likeliest_first(racks: Iterator[str], bag: Mapping[str, int], rng: Random) -> Iterator[str]:
    """A weighted shuffle, a batch at a time: a rack leads as often as the bag would yield it."""
    while True:
        passed_over = []
        while batch := list(islice(racks, _RACKS_WEIGHED)):
            batch.sort(key=lambda r: -log(1 - rng.random()) / (ways_to_draw(r, bag) or _UNDRAWABLE))
            yield from batch[:_RACKS_CHOSEN]
            passed_over += batch[_RACKS_CHOSEN:]
        if not passed_over:
            return
        racks = iter(passed_over)


def _racks_with_a_full_word(stock: Stock, rng: Random) -> Iterator[str]:
    """Each pass through the words gives the jokers another place in each of them."""
    size, jokers = stock.terms.size, stock.terms.jokers
    for turn in rng.sample(range(size), size if jokers else 1):
        for word in stock.words(rng, size):
            start = (turn + ord(word[0])) % size
            yield (word[start:] + word[:start])[jokers:] + JOKER * jokers
