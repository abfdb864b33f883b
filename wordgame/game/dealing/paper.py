"""Making a puzzle ready for paper, whether it is newly set or read from a record."""

from dataclasses import replace
from itertools import combinations

from wordgame.game.dealing.desk import Desk, SetPuzzle
from wordgame.game.dealing.records import Record
from wordgame.words.folding import lower
from wordgame.words.index import WordIndex
from wordgame.words.marks import OFFENSIVE

_LAYOUTS_TRIED = 10
_RUN_LENGTHS = range(3, 8)


def from_record(desk: Desk, record: Record) -> SetPuzzle:
    """The puzzle with the goal words that it was dealt with, less any that are now blocked."""
    keep = desk.index.language.keep

    def is_wanted(word: str) -> bool:
        is_blocked = desk.player_words.blocks(lower(word, keep), keep)
        return record.puzzle.admits(desk.index.fold(word)) and not is_blocked

    themes = [theme for theme in record.themes if is_wanted(theme.word)]
    goal = [lower(word, keep) for word in record.goal if is_wanted(word)]
    deal = desk.solved(record.puzzle, themes, goal)
    themes = [t for t in themes if deal.by_key.get(desk.index.fold(t.word)) in deal.goal]
    return desk.finished(deal, themes, has_own_goal=bool(goal))


def for_paper(desk: Desk, puzzle: SetPuzzle, *, is_laid_out: bool) -> SetPuzzle:
    """The puzzle scrambled, with nothing rude in its letters, and no rare goal if it is easy."""
    puzzle = _without_rare_goals(desk, puzzle) if puzzle.deal.rules.level == "easy" else puzzle
    deal = puzzle.deal if is_laid_out else puzzle.deal.laid_out(desk.index, desk.rng)
    for _ in range(_LAYOUTS_TRIED):
        if not _spells_offence(deal.board.letters, desk.index):
            break
        deal = replace(deal, board=deal.board.shuffled(desk.rng, deal.by_key))
    return puzzle._replace(deal=deal)


def _without_rare_goals(desk: Desk, puzzle: SetPuzzle) -> SetPuzzle:
    deal, themes = puzzle.deal, desk.keys(puzzle.themes)
    rare = [a for a in deal.goal if desk.index.level_of(a.key) == "expert" and a.key not in themes]
    if not rare or len(rare) == len(deal.goal):
        return puzzle
    desk.note_words("Too rare for an easy sheet, and not asked for", [a.word for a in rare])
    goal = [answer.word for answer in deal.goal if answer not in rare]
    deal = desk.solved(deal.puzzle, puzzle.themes, goal)
    return desk.finished(deal, puzzle.themes, has_own_goal=True)


def _spells_offence(letters: str, index: WordIndex) -> bool:
    spans = combinations(range(len(letters) + 1), 2)
    runs = [letters[start:end] for start, end in spans if end - start in _RUN_LENGTHS]
    found = map(index.find, filter(str.isalpha, runs))
    return any(word_id is not None and index.marks[word_id] & OFFENSIVE for word_id in found)
