"""Puzzles of a setter's own letters."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.game.boards.board import Board
from wordgame.game.deal import Deal
from wordgame.game.dealing.dealer import has_rare_prize
from wordgame.game.dealing.desk import Desk, SetPuzzle
from wordgame.game.dealing.theme_words import Theme, refusal, require_usable
from wordgame.game.rules import Puzzle


class _Draft(NamedTuple):
    puzzle: Puzzle
    boards: list[Board]
    """The layouts that make all of its theme words so far."""
    themes: list[Theme]


def given_puzzles(
    desk: Desk, puzzles: Sequence[Puzzle], themes: Sequence[Theme], *, centre_is_fixed: bool
) -> list[SetPuzzle]:
    """Each theme word goes into every puzzle whose letters make it."""
    drafts = [
        _Draft(puzzle, [puzzle.board] if centre_is_fixed else puzzle.board.variants(), [])
        for puzzle in puzzles
    ]
    for theme in themes:
        with desk.skipping(theme):
            drafts = _placed(desk, drafts, theme)
    desk.note_unlisted([theme for draft in drafts for theme in draft.themes])
    return [_finished(desk, draft) for draft in drafts if not desk.is_used(draft.puzzle)]


def _placed(desk: Desk, drafts: list[_Draft], theme: Theme) -> list[_Draft]:
    placed, refusals = [], []
    for draft in drafts:
        try:
            placed.append(_with_theme(desk, draft, theme))
        except InputError as error:
            placed.append(draft)
            refusals.append(error)
    if len(refusals) == len(drafts):
        raise refusals[0]
    return placed


def _with_theme(desk: Desk, draft: _Draft, theme: Theme) -> _Draft:
    rules, key = draft.puzzle.rules, desk.index.fold(theme.word)
    require_usable(theme.word, desk.index, rules, desk.player_words)
    if not (boards := [board for board in draft.boards if board.makes(key)]):
        with_centre = " with their centre" if draft.puzzle.board.centre else ""
        raise refusal(theme.word, f"the letters do not make it{with_centre}")
    themes = [*draft.themes, theme]
    deal = desk.solved(Puzzle(boards[0], rules), themes)
    for each in themes:
        if deal.by_key[desk.index.fold(each.word)] not in deal.goal:
            raise refusal(each.word, f"'{deal.prize.word}' is longer")
    return _Draft(draft.puzzle, boards, themes)


def _finished(desk: Desk, draft: _Draft) -> SetPuzzle:
    rules = draft.puzzle.rules
    stock = rules.mode.stock(desk.index, rules, desk.player_words)

    def unfairness(deal: Deal) -> float:
        return rules.mode.unfairness(deal.board, [answer.key for answer in deal.goal], stock)

    boards = draft.boards if draft.themes else [draft.puzzle.board]
    deal = min((desk.solved(Puzzle(each, rules), draft.themes) for each in boards), key=unfairness)
    if has_rare_prize(deal, desk.index, desk.keys(draft.themes)):
        desk.note(f"The best word is a rare one, {deal.prize.word}. For your own, give --word.")
    return desk.finished(deal, draft.themes)
