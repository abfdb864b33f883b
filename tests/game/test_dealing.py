from itertools import islice, product
from random import Random

import pytest

from tests.helpers import SMALL_LIST, index_of
from wordgame.errors import WordgameError
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import HIVE, TILES, WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.words import bundled
from wordgame.words.marks import LEVELS
from wordgame.words.player_words import PlayerWords


@pytest.mark.parametrize(
    ("asked", "fewest", "most"),
    [
        (RuleOptions(WHEEL), 20, 60),
        (RuleOptions(TILES), 20, 60),
        (RuleOptions(TILES, joker=True), 30, 120),
    ],
    ids=["wheel", "tiles", "joker"],
)
def test_a_thousand_deals_are_fair_varied_and_inoffensive(lexicon, asked, fewest, most):
    offensive, s_forms = set(bundled.words("offensive.txt")), set(bundled.words("s-forms.txt"))
    dealer, rng, racks = Dealer(lexicon, asked.rules()), Random(0), set()
    for _ in range(1000):
        deal = dealer.deal(rng)
        racks.add("".join(sorted(deal.board.letters)))
        assert fewest <= len(deal.goal) <= most
        assert any(deal.board.is_full(answer.key) for answer in deal.goal)
        assert not any(answer.word in s_forms for answer in deal.goal)
        assert offensive.isdisjoint(answer.word for answer in deal.goal + deal.bonus)
        assert deal.board.letters.count("*") == asked.joker
        assert deal.board.letters not in deal.by_key
    assert len(racks) > 500


@pytest.mark.parametrize(
    ("asked", "fewest", "most"),
    [
        (RuleOptions(WHEEL, level="easy"), 12, 36),
        (RuleOptions(WHEEL, level="expert"), 40, 120),
        (RuleOptions(WHEEL, min_length=3), 25, 75),
        (RuleOptions(WHEEL, min_length=6), 4, 12),
        (RuleOptions(WHEEL, min_length=9), 1, 2),
        (RuleOptions(TILES, 5), 7, 21),
        (RuleOptions(TILES, 8, min_length=2, level="easy"), 26, 76),
        (RuleOptions(TILES, 10), 98, 295),
        (RuleOptions(TILES, 5, joker=True), 10, 42),
        (RuleOptions(TILES, 8, joker=True, level="expert"), 102, 408),
        (RuleOptions(HIVE, level="easy"), 12, 36),
    ],
)
def test_the_band_scales_with_the_rules_and_deals_fill_it(lexicon, asked, fewest, most):
    band = asked.mode.fair_band(asked.rules())
    assert (band[0], band[-1]) == (fewest, most)
    dealer, rng = Dealer(lexicon, asked.rules()), Random(0)
    assert all(fewest <= len(dealer.deal(rng).goal) <= most for _ in range(10))


@pytest.mark.parametrize("level", LEVELS)
def test_every_setting_deals_a_full_word(lexicon, level):
    for size, joker in product((5, 8, 10), (False, True)):
        for shortest in None, 2, size:
            rules = RuleOptions(TILES, size, joker, shortest, level=level).rules()
            assert len(Dealer(lexicon, rules).deal(Random(0)).prize.key) == size


def test_tiles_come_as_often_as_the_bag_would_yield_them():
    """From the bag, T R A I N can be drawn in 17,496 ways, and Q U I C K in 72."""
    dealer, rng = Dealer(index_of(["train", "quick"]), RuleOptions(TILES, 5).rules()), Random(0)
    assert [dealer.deal(rng).prize.word for _ in range(200)].count("quick") <= 4


def test_letters_to_avoid_are_dealt_only_when_there_are_no_others():
    dealer, rng = Dealer(index_of(["train", "quick"]), RuleOptions(TILES, 5).rules()), Random(0)
    assert {dealer.deal(rng, lambda rack: rack == "ainrt").prize.word for _ in range(20)} == {
        "quick"
    }
    assert dealer.deal(rng, lambda rack: True).prize.word in ("train", "quick")


def test_a_series_holds_every_rack_once():
    series = Dealer(index_of(["train", "quick"]), RuleOptions(TILES, 5, True).rules()).series(
        Random(0)
    )
    racks = [sorted(dealt.deal.board.letters) for dealt in series]
    assert sorted(racks) == sorted(sorted(w.replace(c, "*")) for w in ("train", "quick") for c in w)


def test_a_seed_repeats_its_deal(lexicon):
    first, again, other = (
        Dealer(lexicon, RuleOptions(TILES).rules()).deal(Random(n)) for n in (7, 7, 8)
    )
    assert first == again != other


def test_a_small_list_gives_its_nearest_deal():
    deal = Dealer(index_of(SMALL_LIST), RuleOptions(WHEEL).rules()).deal(Random(0))
    assert "knowledge" in deal.by_key and len(deal.goal) == 5


def test_no_deal_is_built_on_a_blocked_word():
    player_words = PlayerWords(blocked=frozenset(["knowledge"]))
    with pytest.raises(WordgameError, match="no 9-letter word"):
        Dealer(index_of(SMALL_LIST), RuleOptions(WHEEL).rules(), player_words).deal(Random(0))


def test_a_shuffle_moves_the_letters_but_not_the_centre(lexicon):
    rng = Random(0)
    deal = Dealer(lexicon, RuleOptions(WHEEL).rules()).deal(rng)
    for _ in range(50):
        mixed = deal.board.shuffled(rng, deal.by_key)
        assert mixed != deal.board and mixed.letters[4] == deal.board.letters[4]
        assert sorted(mixed.letters) == sorted(deal.board.letters)


def test_a_wheel_is_not_padded_with_words_in_ing(lexicon):
    series = Dealer(lexicon, RuleOptions(WHEEL).rules()).series(Random(1))
    for deal, _ in islice(series, 200):
        assert 4 * sum(answer.key.endswith("ing") for answer in deal.goal) < len(deal.goal)
