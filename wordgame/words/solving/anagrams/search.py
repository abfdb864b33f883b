"""The search for sets of groups that use up a phrase's letters exactly.

A choice of groups is a mask: an integer with a bit for each group. Letters are packed in an
integer too, with a byte for each letter's count, so that taking a word is one subtraction.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_, getitem
from sys import getsizeof

from wordgame.words.marks import LEVELS
from wordgame.words.solving.anagrams.groups import Anagram, Group, spelled_out

STEP = ()
"""Yielded for each group tried, so that a caller can pause a search that is finding nothing."""

_LONGEST_REMEMBERED = 10
"""A remainder of up to this many letters comes up again and again, and has few solutions."""
_MEMORY_BYTES = 32 << 20
_BYTES_AN_ENTRY = 300
_BYTES_A_SET = 80

_GroupSet = tuple[int, ...]
"""Groups, by their bit numbers."""


class Search:
    """One phrase's groups, indexed by their letters, lengths and rarities.

    Later groups are tried first.
    """

    def __init__(self, letters: str, groups: list[Group]) -> None:
        alphabet = sorted(set(letters))
        self._byte_of = {letter: 1 << 8 * place for place, letter in enumerate(alphabet)}
        self._phrase = self._packed(letters)
        self._groups = groups
        self._letters = [self._packed(group.letters) for group in groups]
        self._made_of = defaultdict(list)
        for number, packed in enumerate(self._letters):
            self._made_of[packed].append(number)

        counts = b"".join(map(self._counts, self._letters))
        self._count_at_most = [
            _masks_at_most(counts[place :: len(alphabet)], letters.count(letter))
            for place, letter in enumerate(alphabet)
        ]
        self._holding = [masks[-1] ^ masks[0] for masks in self._count_at_most]
        lengths = bytes(len(group.letters) for group in groups)
        self._longest_first = [(-length, number) for number, length in enumerate(lengths)]
        self._length_at_most = _masks_at_most(lengths, len(letters))
        self._shortest = min(lengths, default=1)
        self._rarity_at_most = _masks_at_most(bytes(g.rarity for g in groups), len(LEVELS) - 1)

        self._solved: dict[tuple[int, int, int, int], list[_GroupSet]] = {}
        self._solved_bytes = 0

    def anagrams(self, words: int, rarity: int) -> Iterator[Anagram]:
        """The sets of so many words whose rarest has this rarity, with `STEP`s among them."""
        for numbers in self._sets(self._phrase, words, rarity, self._rarity_at_most[rarity]):
            if numbers:
                ordered = sorted(numbers, key=self._longest_first.__getitem__)
                yield from spelled_out([self._groups[number] for number in ordered])
            else:
                yield STEP

    def _sets(self, left: int, words: int, rarity: int, usable: int) -> Iterable[_GroupSet]:
        """The ways to make `left` from so many usable groups, one of at least this rarity."""
        if words == 1:
            return [
                (number,)
                for number in self._made_of.get(left, ())
                if usable >> number & 1 and self._groups[number].rarity >= rarity
            ]
        counts = self._counts(left)
        usable = reduce(and_, map(getitem, self._count_at_most, counts), usable)
        if not self._could_fill(sum(counts), words, rarity, usable):
            return []
        state = left, words, rarity, usable
        if sum(counts) > _LONGEST_REMEMBERED:
            return self._branches(*state)
        if (sets := self._solved.get(state)) is None:
            sets = list(filter(None, self._branches(*state)))
            self._make_room(getsizeof(usable) + _BYTES_AN_ENTRY + _BYTES_A_SET * len(sets))
            self._solved[state] = sets
        return sets

    def _could_fill(self, length: int, words: int, rarity: int, usable: int) -> bool:
        too_short_to_be_longest = self._length_at_most[max(length - 1, 0) // words]
        too_familiar = self._rarity_at_most[rarity - 1] if rarity else 0
        return (
            length >= words * self._shortest
            and usable & too_short_to_be_longest != usable
            and usable & too_familiar != usable
        )

    def _branches(self, left: int, words: int, rarity: int, usable: int) -> Iterator[_GroupSet]:
        """Some word must hold the scarcest letter, so only the groups that hold it are tried."""
        counts = self._counts(left)
        usable &= self._length_at_most[sum(counts) - (words - 1) * self._shortest]
        choices = self._holding_scarcest(counts, usable)
        while choices:
            yield STEP
            number = choices.bit_length() - 1
            rarity_owed = rarity if self._groups[number].rarity < rarity else 0
            for rest in self._sets(left - self._letters[number], words - 1, rarity_owed, usable):
                yield (number, *rest) if rest else STEP
            # Every set with this group has now been given, so later branches go without it.
            choices ^= 1 << number
            usable ^= 1 << number

    def _holding_scarcest(self, counts: bytes, usable: int) -> int:
        """The usable groups that hold the letter with the fewest of them for each of its tiles."""
        letters_left = [
            (usable & holding, count)
            for holding, count in zip(self._holding, counts, strict=True)
            if count
        ]
        choices, _ = min(letters_left, key=lambda letter: letter[0].bit_count() / letter[1])
        return choices

    def _make_room(self, size: int) -> None:
        self._solved_bytes += size
        if self._solved_bytes > _MEMORY_BYTES:
            self._solved.clear()
            self._solved_bytes = size

    def _packed(self, letters: str) -> int:
        return sum(map(self._byte_of.__getitem__, letters))

    def _counts(self, packed: int) -> bytes:
        return packed.to_bytes(len(self._byte_of), "little")


def _masks_at_most(values: bytes, highest: int) -> list[int]:
    """For each limit up to `highest`, the mask of the groups whose value is within that limit."""
    tables = ((b"1" * (limit + 1)).ljust(256, b"0") for limit in range(highest + 1))
    return [int(b"0" + values[::-1].translate(table), 2) for table in tables]
