"""How well the computer plays, at each strength and in each mode."""

from pathlib import Path
from random import Random
from statistics import mean, median

from scripts.benchmark.measuring import row, table
from wordgame.game.deal import Deal
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.measures import LETTERS, SOLVING
from wordgame.game.modes import MODES
from wordgame.game.rivals.computer import computer
from wordgame.game.rivals.race import Entry, judged
from wordgame.game.rules import RuleOptions
from wordgame.words.indexing.loading import load_index
from wordgame.words.sources import ENGLISH_LIST

DEALS = 200
STRENGTHS = "easy", "standard", "expert"


def typical(played: list[tuple[Deal, Entry]]) -> str:
    measure, complete = played[0][0].measure, mean(e.standing.is_complete for _, e in played)
    if measure is SOLVING:
        return f"solves {complete:.0%}"
    if measure is LETTERS:
        letters = median(entry.standing.count.progress for _, entry in played)
        return f"{letters:.0f} letters; par in {complete:.0%}"
    return f"{median(1 - len(e.standing.missing) / len(deal.goal) for deal, e in played):.0%}"


def run(folder: Path) -> None:
    index = load_index(ENGLISH_LIST, folder)
    table("Mode", *STRENGTHS)
    for mode in MODES.values():
        dealer, rng = Dealer(index, RuleOptions(mode).rules()), Random(1)
        deals = [dealer.deal(rng) for _ in range(DEALS)]
        played = (
            [(deal, judged(deal, computer(deal, name, index.level_of, rng))) for deal in deals]
            for name in STRENGTHS
        )
        row(mode.title, *map(typical, played))
