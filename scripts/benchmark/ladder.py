"""How often each opponent on the ladder beats the one below, in simulated matches."""

from functools import cache
from itertools import count, islice, pairwise
from pathlib import Path
from random import Random

from scripts.benchmark.measuring import row, table
from wordgame.game.answers import Answer
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import CONUNDRUM, LONGEST
from wordgame.game.rivals import match_rules
from wordgame.game.rivals.computer import LADDER, computer
from wordgame.game.rivals.match_rules import LETTERS_ROUNDS, Declared
from wordgame.game.rivals.race import Result
from wordgame.game.rules import RuleOptions
from wordgame.words.index import WordIndex
from wordgame.words.indexing.loading import load_index
from wordgame.words.sources import ENGLISH_LIST

MATCHES = 2000
DEALS = 150


@cache
def racks(index: WordIndex, vowels: int) -> list[Deal]:
    rng, picks = Random(vowels), "V" * vowels + "C" * (LONGEST.size - vowels)
    tiles = "".join(letter * number for letter, number in index.language.bag.items())
    drawn = (match_rules.letters(picks, tiles, rng) for _ in range(DEALS))
    return [solve_puzzle(index, RuleOptions(LONGEST).puzzle(letters)) for letters in drawn]


@cache
def conundrums(index: WordIndex) -> list[Deal]:
    series = Dealer(index, RuleOptions(CONUNDRUM).rules()).series(Random(0))
    return [deal for deal, _ in islice(series, DEALS)]


def share_won(index: WordIndex, one: str, other: str, matches: int) -> float:
    rng, level_of = Random(0), cache(index.level_of)

    def declared(deal: Deal, *, is_a_race: bool) -> Declared:
        finds = [computer(deal, name, level_of, rng).finds for name in (one, other)]
        words: list[Answer | None] = [deal.by_key[each[-1].key] if each else None for each in finds]
        if is_a_race and all(finds):
            words[max((0, 1), key=lambda side: (finds[side][0].seconds, rng.random()))] = None
        return Declared(*words)

    def match() -> Result:
        rounds: list[Declared] = []
        for number in count(rng.randrange(2)):
            if result := match_rules.result(rounds):
                break
            is_conundrum = len(rounds) >= LETTERS_ROUNDS
            vowels = LADDER[(one, other)[number % 2]].vowels
            deal = rng.choice(conundrums(index) if is_conundrum else racks(index, vowels))
            rounds.append(declared(deal, is_a_race=is_conundrum))
        return result

    return sum(match() is Result.WON for _ in range(matches)) / matches


def run(folder: Path) -> None:
    index = load_index(ENGLISH_LIST, folder)
    table("Opponent", "Style", "Beats the one below")
    for weaker, name in pairwise([None, *LADDER]):
        share = f"{share_won(index, name, weaker, MATCHES):.0%}" if weaker else ""
        row(LADDER[name].title, LADDER[name].style, share)
