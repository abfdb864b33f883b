"""What a mode states. Everything but its names has the usual behaviour as its default."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from wordgame.game.answers import Answer, Kind, Word
from wordgame.game.boards.board import Board
from wordgame.game.measures import SECONDS_A_WORD, WORDS, Measure
from wordgame.game.modes.stock import Stock
from wordgame.game.terms import Hint, Terms
from wordgame.translation import gettext, ngettext
from wordgame.words.index import WordIndex
from wordgame.words.languages import Language
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import JOKER

_FREE_LETTERS = 4
_POINTS_A_LETTER = 2

# How a fair deal's number of goal words changes with the rules.
_GROWTH_A_SHORTER_MINIMUM, _FALL_A_LONGER_MINIMUM = 1.25, 0.45
_LEVEL_SCALE = {"easy": 0.6, "standard": 1, "expert": 2}
_MOST_IN_ING = 0.2
"""Past this share of words in -ing, a puzzle is one trick repeated."""

Lists = dict[str, list[Answer]]
"""Words under headings."""


def tile_points_help() -> str:
    return gettext(
        "A word scores its tiles, plus {bonus} for each letter past the fourth, doubled "
        "if it uses every letter. A shorter form in -s scores its tiles only.",
        bonus=_POINTS_A_LETTER,
    )


class Packing(NamedTuple):
    keys: Sequence[str]
    racks: Iterator[str]
    """Letters to try, each of which holds all of the words."""


class Mode:
    name: str
    """Also the mode's command."""
    code: str
    """The letter that begins its puzzle codes."""
    title: str
    summary: str
    """A few words, for its card and its command."""
    help: str
    examples: tuple[str, ...] = ()
    """Options to show in its command's help."""
    scoring_help = (
        f"{tile_points_help()} Ranks and races count words, bonus words too, but not those forms. "
        "The target is every familiar word or, against a clock, "
        f"one for every {SECONDS_A_WORD} seconds."
    )
    extras = "Bonus"
    """What the words that are not goal words are called."""

    board: type[Board] = Board
    measure: Measure = WORDS
    size = 9
    min_length = 4
    seconds = 0
    most_jokers = 0
    growth_a_tile = 1.7
    """Each further tile multiplies a fair deal's number of goal words by this."""
    difficulty_steps: Sequence[float] = (5.75, 5.95, 6.15, 6.4)
    """The mean efforts of goal words at which difficulties 2 to 5 begin.

    Where a puzzle has many words, they part the mode's usual deals into fifths.
    """
    has_one_answer = False
    """A sheet can then list its puzzles, a line each."""
    hint_steps: Sequence[Hint] = tuple(Hint)[1:]
    """Where there are none, the hint key gives a word's clue, and then its letters."""

    @property
    def dealt_sizes(self) -> Sequence[int]:
        return [self.size]

    @property
    def given_sizes(self) -> Sequence[int]:
        return self.dealt_sizes

    @property
    def takes_a_centre(self) -> bool:
        return self.board(JOKER * self.size).centre_cell is not None

    def min_lengths(self, size: int) -> range:
        return range(1, size + 1)

    def usual_min_length(self, size: int, jokers: int) -> int:
        return min(size, self.min_length + (1 if jokers else 0))

    def tile_values(self, language: Language) -> Mapping[str, int] | None:
        """The values to show on the tiles, if any."""
        return None

    # Dealing

    def stock(self, index: WordIndex, terms: Terms, player_words: PlayerWords) -> Stock:
        return Stock(index, terms, player_words)

    def racks(self, stock: Stock, rng: Random) -> Iterator[str]:
        """Letters to try, at random. Each of these is a goal word, so it holds a full word."""
        return stock.words(rng, stock.terms.size)

    def built_on(self, terms: Terms) -> str:
        """What a word list must have for `racks` to give any."""
        return f"{terms.size}-letter word"

    def size_for(self, key: str, *, may_shrink: bool) -> int:
        """The smallest size that holds a setter's word. `may_shrink` allows less than the usual."""
        sizes = [size for size in self.dealt_sizes if may_shrink or size >= self.size]
        return next((size for size in sizes if size >= len(self.board.tiles_for(key))), sizes[-1])

    def packed(self, keys: Sequence[str], stock: Stock, rng: Random) -> Packing:
        """The first of a setter's words, with any of the others that can share its puzzle."""
        return Packing(keys[:1], self.racks_holding(keys[0], stock, rng))

    def racks_holding(self, key: str, stock: Stock, rng: Random) -> Iterator[str]:
        """Racks of familiar full words that hold `key`, or else its tiles and more from the bag."""
        if len(self.board.tiles_for(key)) == stock.terms.size:
            return self.padded(key, stock, rng)
        holding = (rack for rack in self.racks(stock, rng) if not self.board(rack).shortfall(key))
        first = next(holding, None)
        return chain([first], holding) if first else self.padded(key, stock, rng)

    def padded(self, key: str, stock: Stock, rng: Random) -> Iterator[str]:
        """The word's tiles, made up to the size from the bag."""
        size = stock.terms.size
        if len(own := self.board.tiles_for(key)) == size:
            yield own
            return
        while True:
            rack = self.board.tiles_for(key + "".join(rng.sample(stock.tiles, len(stock.tiles))))
            if len(rack) < size:
                return
            yield rack[:size]

    def fair_words(self, jokers: int) -> tuple[int, int]:
        """The fewest and the most goal words in a deal under the usual rules."""
        return 20, 60

    def fair_band(self, terms: Terms) -> range:
        longer = terms.min_length - self.usual_min_length(self.size, terms.jokers)
        scale = self.growth_a_tile ** (terms.size - self.size) * _LEVEL_SCALE[terms.level]
        if longer > 0:
            scale *= _FALL_A_LONGER_MINIMUM**longer
        elif longer < 0:
            scale *= _GROWTH_A_SHORTER_MINIMUM
        fewest, most = self.fair_words(terms.jokers)
        return range(max(1, round(fewest * scale)), max(2, round(most * scale)) + 1)

    def unfairness(self, board: Board, familiar: list[str], stock: Stock) -> float:
        """How far a board with these words of the level is from a fair one, which gives 0."""
        band = self.fair_band(stock.terms)
        padding = sum(key.endswith("ing") for key in familiar) / len(familiar) / _MOST_IN_ING
        return max(band[0] / len(familiar), len(familiar) / band[-1], padding, 1) - 1

    def lacks(self, board: Board, best: str) -> str:
        """What to tell a setter is missing, as in "full word". Empty if `best` will do."""
        return "" if board.is_full(best) else "full word"

    def opening(self, board: Board, answers: Container[str], stock: Stock, rng: Random) -> Board:
        """The board as a player first sees it."""
        return board.shuffled(rng, answers)

    # Words

    def is_points_only(self, word: Word) -> bool:
        return word.is_s_form and not word.is_full

    def points(self, word: Word) -> int:
        if self.is_points_only(word):
            return word.tile_points
        length_bonus = _POINTS_A_LETTER * max(0, len(word.key) - _FREE_LETTERS)
        return (word.tile_points + length_bonus) * (2 if word.is_full else 1)

    def goals(self, words: list[Word]) -> list[Word]:
        """Given letters may lack a familiar word, or a full one: then rarer words step up."""
        chosen = [w for w in words if w.is_familiar and not w.is_s_form] or plainest(words)
        if any(word.is_full for word in chosen):
            return chosen
        return chosen + plainest([word for word in words if word.is_full])

    def outranks(self, key: str, other: str) -> bool:
        """Whether a familiar word keeps another from being a goal word."""
        return False

    # A round

    def scoring(self, found: list[Answer]) -> list[Answer]:
        """The found words whose points make the score."""
        return found

    def is_over(self, hidden: list[Answer]) -> bool:
        """Whether the round ends by itself, with these goal words left to find."""
        return False

    def cost_of_a_letter(self, browsing: float, seeking: float) -> float:
        """How much harder the computer finds a word a letter longer, by how it plays this mode."""
        return browsing

    # Wording

    def instruction(self, board: Board, keep: str) -> str:
        return board.instruction(keep)

    def task(self, terms: Terms) -> str:
        """The first of a sheet's rules."""
        return ngettext(
            "Make as many words as you can, of {count} letter or more.",
            "Make as many words as you can, of {count} letters or more.",
            terms.min_length,
        )

    def points_help(self) -> str:
        """How words score, for a sheet whose targets are in points."""
        return ""

    def extras_heading(self) -> str:
        return gettext("Bonus words")

    def lengths_allowed(self, terms: Terms) -> str:
        return gettext("words of {shortest}+ letters", shortest=terms.min_length)

    def too_short(self, terms: Terms) -> str:
        return gettext("too short ({shortest} letters or more)", shortest=terms.min_length)

    def earned(self, answer: Answer) -> str:
        return f"+{answer.points}"

    def remarks(self, answer: Answer, found: list[Answer]) -> list[str]:
        """What to say of an accepted word. A round's first of each kind is explained."""
        if answer.kind is Kind.GOAL:
            return []
        alike = (
            a for a in found if a.kind is not Kind.GOAL and a.points_only == answer.points_only
        )
        is_first = next(alike, answer) == answer
        if answer.points_only:
            explained = gettext("a plural scores less, and is not asked for")
            return [explained if is_first else gettext("plural")]
        explained = gettext("a bonus: it counts, but is not asked for")
        return [explained if is_first else gettext("bonus")]

    def beside_the_goal(self, found: list[Answer]) -> Lists:
        """The found words to list below the goal words, in a round."""
        extra = [answer for answer in found if answer.kind is not Kind.GOAL]
        return {
            self.extras: [answer for answer in extra if not answer.points_only],
            "Plurals": [answer for answer in extra if answer.points_only],
        }

    def beyond_the_goal(self, goal: list[Answer], bonus: list[Answer]) -> list[Answer]:
        """The rare words that would have done better than any goal word."""
        return []

    def leading_list(
        self, goal: list[Answer], beyond: list[Answer], missing: list[Answer]
    ) -> tuple[str, Lists]:
        """The title and the words of the list with which the results open."""
        return "Missed", {"": missing}


def plainest(words: list[Word]) -> list[Word]:
    return [word for word in words if not word.is_s_form] or words
