"""Puzzles to order, for `deal` and `sheet`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from wordgame.errors import InputError, WordgameError
from wordgame.game.dealing.dealer import TRIES_FOR_A_SERIES, TRIES_FOR_ONE, Dealer
from wordgame.game.dealing.desk import Desk, SetPuzzle
from wordgame.game.dealing.given import given_puzzles
from wordgame.game.dealing.theme_words import Theme
from wordgame.game.dealing.themed import ThemedPuzzles
from wordgame.game.rules import RuleOptions, Rules
from wordgame.text import counted
from wordgame.words.rack import parse_centre

_USE_WORDS = "To set puzzles on its words, give it as --words FILE, and not as --dict."


@dataclass(frozen=True)
class Order:
    asked: RuleOptions
    count: int | None = None
    themes: Sequence[Theme] = ()
    letters: Sequence[str] = ()
    centre: str | None = None


def set_puzzles(desk: Desk, order: Order) -> Iterator[SetPuzzle]:
    """At least one puzzle, or an error. Notes say how they fall short of the order."""
    if order.letters:
        puzzles: Iterable[SetPuzzle] = _given(desk, order)
    else:
        puzzles = _themed(desk, order) if order.themes else _dealt(desk, order)
    total = 0
    for puzzle in puzzles:
        total += 1
        yield puzzle
    if not total:
        raise WordgameError("No puzzle is left to set: all were skipped, or are to be avoided.")
    if order.count and total < order.count:
        desk.note(
            f"Ran out of different puzzles: dealt {total:,} of the {order.count:,} asked for."
        )


def _given(desk: Desk, order: Order) -> list[SetPuzzle]:
    if order.count not in (None, len(order.letters)):
        raise InputError("Each --letters makes one puzzle, so leave out --count.")
    keep = desk.index.language.keep
    puzzles = [order.asked.puzzle(letters, order.centre, keep) for letters in order.letters]
    return given_puzzles(desk, puzzles, order.themes, centre_is_fixed=order.centre is not None)


def _themed(desk: Desk, order: Order) -> Iterator[SetPuzzle]:
    if order.count and order.count < sum(not theme.is_from_a_list for theme in order.themes):
        raise InputError("Each --word makes a puzzle, so raise --count, or leave it out.")
    centre = parse_centre(order.centre, desk.index.language.keep) if order.centre else ""
    themed = ThemedPuzzles(desk, order.asked, centre)
    # The whole turn is dealt first, so that a word which stops the run leaves no output.
    first_turn = list(islice(themed.first_turn(order.themes), order.count))
    desk.note_unlisted([theme for puzzle in first_turn for theme in puzzle.themes])
    yield from islice(chain(first_turn, themed.later_turns()), order.count or len(first_turn))
    themed.note_remarks()


def _dealt(desk: Desk, order: Order) -> Iterator[SetPuzzle]:
    rules, count = order.asked.rules(), order.count or 1
    dealer = Dealer(desk.index, rules, desk.player_words, desk.reserved)
    tries = TRIES_FOR_ONE if count == 1 else TRIES_FOR_A_SERIES
    deals = dealer.deals_of(dealer.racks(desk.rng), desk.rng, tries, lambda t: t in desk.used)
    if (first := next(deals, None)) is None:
        raise _nothing_to_build_on(desk, rules)
    all_fair = True
    for total, (deal, is_fair) in enumerate(islice(chain([first], deals), count)):
        if all_fair and not is_fair:
            desk.note(_why_unfair(desk, total))
        all_fair = is_fair
        yield desk.finished(deal)


def _nothing_to_build_on(desk: Desk, rules: Rules) -> WordgameError:
    word = rules.mode.built_on(rules)
    if desk.used:
        return WordgameError(f"Cannot deal: the word list has no {word} that is not to be avoided.")
    advice = "" if desk.index.is_bundled else f" It is too small for fair puzzles. {_USE_WORDS}"
    return WordgameError(f"Cannot deal: the word list has no {word} to build on.{advice}")


def _why_unfair(desk: Desk, fair_so_far: int) -> str:
    if fair_so_far or desk.used or desk.index.is_bundled:
        return (
            f"Ran out of different fair puzzles after {fair_so_far:,}. The nearest to fair follow."
        )
    size = counted(len(desk.index), "word")
    return f"A list of {size} is too small to make fair puzzles. {_USE_WORDS}"
