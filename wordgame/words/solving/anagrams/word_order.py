"""Which words to try first, so that the letters left over are likely to make words too.

The order changes how soon a search finds its sets, and never which sets it finds.
"""

from math import exp, log

from wordgame.words.solving.anagrams.groups import Group

_SAMPLE_SIZE = 1500
_ROUNDS = 10
_LARGEST_CORRECTION = 2.0
_DAMPING = 0.5
"""Letters share words, so correcting each of them in full would overshoot."""


def letter_weights(letters: str, groups: list[Group]) -> dict[str, float]:
    """How hard each letter is to use up. The phrase's average letter weighs 0.

    This is iterative proportional fitting. The weights are adjusted until words drawn in
    proportion to exp(their total weight) have the same mix of letters as the phrase.
    """
    sample = [group.letters for group in groups[:: len(groups) // _SAMPLE_SIZE + 1]]
    weights = dict.fromkeys(letters, 0.0)
    for _ in range(_ROUNDS):
        for letter, share in _drawn_shares(sample, weights).items():
            error = log(letters.count(letter) / len(letters) / share)
            weights[letter] += _DAMPING * max(-_LARGEST_CORRECTION, min(error, _LARGEST_CORRECTION))
    average = _total(letters, weights) / len(letters)
    return {letter: weight - average for letter, weight in weights.items()}


def most_promising_last(
    groups: list[Group], weights: dict[str, float], length_bonus: float
) -> list[Group]:
    """A promising word spends hard letters. `length_bonus` is what any letter adds to that."""
    worth = {letter: weight + length_bonus for letter, weight in weights.items()}
    return sorted(groups, key=lambda group: _total(group.letters, worth))


def _drawn_shares(words: list[str], weights: dict[str, float]) -> dict[str, float]:
    amounts = dict.fromkeys(weights, 1e-9)  # never 0, which has no logarithm
    totals = [_total(word, weights) for word in words]
    heaviest = max(totals, default=0)
    for word, total in zip(words, totals, strict=True):
        chance = exp(total - heaviest)  # at most 1, so it cannot overflow
        for letter in word:
            amounts[letter] += chance
    whole = sum(amounts.values())
    return {letter: amount / whole for letter, amount in amounts.items()}


def _total(letters: str, weights: dict[str, float]) -> float:
    return sum(map(weights.__getitem__, letters))
