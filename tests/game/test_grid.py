from itertools import islice, permutations, product
from random import Random

import pytest

from tests.helpers import index_of, json_lines
from wordgame import Lexicon
from wordgame.game import codes, wording
from wordgame.game.boards.grid import Grid
from wordgame.game.deal import solve_puzzle
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import GRID
from wordgame.game.round import Round
from wordgame.game.rules import RuleOptions
from wordgame.words import bundled

WIND = "windeglotarwsehp"


def walked(letters, longest):
    """The cells of every string that a walk spells. It shares no code with the game."""
    side, spelled = round(len(letters) ** 0.5), {}

    def walk(path):
        text = "".join(letters[row * side + column] for row, column in path)
        spelled.setdefault(text, set()).update(row * side + column for row, column in path)
        for down, across in product((-1, 0, 1), repeat=2) if len(path) < longest else ():
            step = path[-1][0] + down, path[-1][1] + across
            if step not in path and all(0 <= n < side for n in step):
                walk([*path, step])

    for start in product(range(side), repeat=2):
        walk([start])
    return spelled


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_a_brute_force_walk(seed):
    rng = Random(seed)
    letters = "".join(rng.choices("abcdñ", k=(2 + seed % 4) ** 2))
    words = {"".join(rng.choices("abcdñ", k=rng.randint(2, 5))) for _ in range(600)}
    spelled = walked(letters, 5)
    found = Lexicon.from_words(words, keep_letters="ñ").solve(letters, grid=True)
    assert {solution.word for solution in found} == words & spelled.keys()
    for word in islice(sorted(words & spelled.keys()), 20):
        assert Grid(letters).spent([word]) == set(range(len(letters))) - spelled[word]


def test_two_hundred_dealt_grids_are_fair(lexicon):
    dealer, rng = Dealer(lexicon, RuleOptions(GRID).rules()), Random(0)
    familiar = set(bundled.words("standard.txt"))
    for deal in (dealer.deal(rng) for _ in range(200)):
        goal = [answer.key for answer in deal.goal]
        assert 20 <= len(goal) <= 60 and max(map(len, goal)) >= 8 and min(map(len, goal)) >= 4
        assert not deal.board.spent(goal) and {answer.word for answer in deal.goal} <= familiar


def test_a_grid_full_of_one_letter_rules_a_long_word_out_at_once():
    words = ["a" * 30 + "b", "ba" + "a" * 20 + "b", "a" * 12]
    solved = Lexicon.from_words(words).solve("a" * 120 + "b", grid=True)
    assert [solution.word for solution in solved] == ["a" * 12, "a" * 30 + "b"]


def test_a_turned_grid_has_the_same_code_and_other_orders_do_not():
    def code(letters):
        return codes.encode(RuleOptions(GRID).puzzle(letters), "en")

    assert Grid(WIND).turned().letters == "steweagihrlnpwod"
    assert code(WIND) == code("steweagihrlnpwod") != code("iwndeglotarwsehp")
    assert len({code(WIND[:13] + "".join(end)) for end in permutations("ehp")}) == 6


def test_a_refusal_says_where_the_path_stops():
    round_ = Round(solve_puzzle(index_of(["wind", "wine"]), RuleOptions(GRID).puzzle(WIND)))
    assert wording.refusal(round_.judge("wine"), round_.deal) == (
        "WINE: no free E touches the end of WIN"
    )
    assert Grid(WIND).cells_for("wine") == [0, 1, 2, None]


def test_clicks_extend_a_path_cut_it_back_or_begin_again():
    grid = Grid(WIND)
    assert [grid.after_click(cell, [0, 1, 2]) for cell in (7, 1, 15)] == [[0, 1, 2, 7], [0], [15]]
    assert (grid.cells_for("e"), grid.cells_for("e", preferred=[13])) == ([4], [13])


def test_solve_takes_a_grid_row_by_row(run):
    found = run("solve", "wind/eglo/tarw/sehp", "--grid", "--min", 4).stdout.split()
    assert {"wind", "wing", "gate", "world"} & set(found) == {"wind", "wing", "gate"} | (
        {"world"} & walked(WIND, 5).keys()
    )
    assert "wine" not in found and "wine" in run("solve", WIND).stdout.split()
    many = run("solve", "--grid", "--min", 4, stdin=f"{WIND}\n" * 70).stdout.split()
    assert many == found * 70
    for arguments, cause in (
        (["abcde"], "square"),
        (["abc*"], "jokers"),
        (["abcd", "--reuse"], "once"),
    ):
        assert cause in run("solve", *arguments, "--grid", status=2).stderr


def test_a_theme_word_can_be_traced(run):
    for deal in json_lines(run("deal", "grid", "--word", "holly", "--count", 3, "--json")):
        assert "holly" in deal["goal"] and "holly" in walked(deal["letters"], 5)


def test_plain_mode_says_a_grid_row_by_row(run):
    out = run("grid", "--letters", WIND, "--plain", stdin="wind\n/shuffle\n").stdout
    assert "Row 1: W I N D.\nRow 2: E G L O." in out and "Row 1: S T E W." in out
