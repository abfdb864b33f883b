"""Append days to a language's daily schedules and to its daily-goals.tsv, whose lines never change.

    python -m scripts.extend_daily en 2030-12-31

A schedule's line is a date, the letters as they are laid out, and their full word. Words in
corrections/CODE/daily-skip.txt are never chosen. Read the new lines before committing.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from random import Random

from wordgame.game.boards.board import Board
from wordgame.game.daily import FIRST_DAY, cycle_days, daily_modes, daily_rules
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.modes import CONUNDRUM, HIVE, WHEEL, Mode
from wordgame.game.rules import Puzzle
from wordgame.paths import cache_folder
from wordgame.play.dailies import goals_file, schedule_file
from wordgame.words.index import WordIndex
from wordgame.words.indexing.loading import load_index
from wordgame.words.marks import EASY, admitted
from wordgame.words.player_words import NO_PLAYER_WORDS
from wordgame.words.sources import bundled_source

ROOT = Path(__file__).parents[1]
DATA = ROOT / "data"
# Endings that make a dull full word.
MERE_FORMS = {
    "en": ("ing", "ed", "ly", "est", "ier", "ness"),
    "fr": ("ment", "ant"),
    "es": ("mente", "ado", "ido"),
    "nl": ("end", "erd", "eld"),
    "de": ("end", "iert"),
}
SCRAMBLES = 20

# From Monday to Sunday: the puzzle's size, and the fewest and most goal words.
WEEK = {
    WHEEL: [(9, 20, 60)] * 7,
    HIVE: [
        (7, 18, 24),
        (7, 21, 28),
        (7, 25, 32),
        (7, 28, 36),
        (7, 32, 41),
        (7, 38, 50),
        (7, 44, 60),
    ],
    CONUNDRUM: [(size, 1, 1) for size in (8, 8, 9, 9, 9, 10, 10)],
}


@cache
def skipped(index: WordIndex) -> frozenset[str]:
    path = ROOT / "corrections" / index.language.code / "daily-skip.txt"
    lines = path.read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in index.fold(line.partition("#")[0]).split())


def full_words(index: WordIndex, mode: Mode, size: int, rng: Random) -> list[str]:
    """The best first: everyday words before less familiar ones, and headwords before forms."""
    is_goal = admitted("standard", plurals=False, offensive=False)
    ids = [i for n in range(size, size + 4) for i in index.trie.of_length(n)]
    ids = index.sifted(ids, is_goal, ())
    rng.shuffle(ids)
    dull = MERE_FORMS[index.language.code]
    ids.sort(key=lambda i: (index.key(i).endswith(dull), not index.marks[i] & EASY))
    words = [word for word in index.keys(ids) if len(mode.board.tiles_for(word)) == size]
    barred = {Board(mode.board.tiles_for(word)).tiles for word in words if word in skipped(index)}
    words = [word for word in words if Board(mode.board.tiles_for(word)).tiles not in barred]
    return [word for word in words if mode is not HIVE or "s" not in word]


def fresh_deals(
    index: WordIndex, mode: Mode, kind: tuple[int, int, int], used: set[str], rng: Random
) -> Iterator[tuple[Deal, str]]:
    """Puzzles of this kind on letters that no daily has, each with its full word."""
    size, fewest, most = kind
    rules = daily_rules(mode, size)
    stock = mode.stock(index, rules, NO_PLAYER_WORDS)
    for word in full_words(index, mode, size, rng):
        board = mode.board(mode.board.tiles_for(word))
        if board.tiles in used or word in used:
            continue
        familiar, variants = stock.paid_for_by(board), board.variants()
        for variant in rng.sample(variants, len(variants)):
            keys = list(filter(variant.joins, familiar))
            is_padded = 5 * sum(key.endswith("ing") for key in keys) > len(keys) > 1
            is_ambiguous = mode is CONUNDRUM and mode.unfairness(variant, keys, stock)
            if fewest <= len(keys) <= most and not (is_padded or is_ambiguous):
                used |= {board.tiles, word}
                deal = solve_puzzle(index, Puzzle(variant, rules))
                layouts = (deal.laid_out(index, rng) for _ in range(SCRAMBLES))
                shuffled = replace(
                    deal, board=variant.shuffled(rng, skipped(index) | deal.by_key.keys())
                )
                harmless = (
                    each
                    for each in layouts
                    if not any(bad in each.board.letters for bad in skipped(index))
                )
                yield next(harmless, shuffled), deal.by_key[word].word
                break


def extend(language: str, last_day: date) -> None:
    index = load_index(bundled_source(language), cache_folder())
    files = {mode: DATA / schedule_file(mode, language) for mode in daily_modes(language)}
    lines = {m: f.read_text("utf-8").splitlines() if f.exists() else [] for m, f in files.items()}
    taken = [line.split("\t") for each in lines.values() for line in each]
    used = {Board(letters).tiles for _, letters, _ in taken} | {index.fold(w) for _, _, w in taken}
    new_lines, new_goals = dict.fromkeys(files, ""), ""
    for mode, old in lines.items():
        first_day = FIRST_DAY + timedelta(len(old))
        rng = Random(first_day.toordinal())
        sources = {kind: fresh_deals(index, mode, kind, used, rng) for kind in WEEK[mode]}
        for day in (first_day + timedelta(n) for n in range((last_day - first_day).days + 1)):
            if old and day <= date.today():  # it was played by the rule for dates past the end
                _, letters, word = old[(day - FIRST_DAY).days % cycle_days(language)].split("\t")
            elif chosen := next(sources[WEEK[mode][day.weekday()]], None):
                deal, word = chosen
                letters = deal.board.letters
                new_goals += f"{deal.code}\t{' '.join(answer.word for answer in deal.goal)}\n"
            else:
                sys.exit(f"There is no fair {mode.name} left for {day}.")
            new_lines[mode] += f"{day}\t{letters}\t{word}\n"
    texts = {files[m]: new_lines[m] for m in files} | {DATA / goals_file(language): new_goals}
    for path, text in texts.items():
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(text)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    extend(sys.argv[1], date.fromisoformat(sys.argv[2]))
