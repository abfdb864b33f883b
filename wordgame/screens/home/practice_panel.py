"""The lines under a practice card's letters: its front, its back, and the sitting's summary."""

from textual.content import Content

from wordgame.play.attempt import Attempt
from wordgame.play.practice import Practice
from wordgame.play.review import Anagram, Fate, Review
from wordgame.widgets.clicks import clickable
from wordgame.widgets.lines import accented, aside, bad, centred, good, strong

_MARKS = {
    Fate.MISSED: ("✗", "$error"),
    Fate.FOUND: ("✓", "$success"),
    Fate.NOT_ASKED: ("·", "$muted"),
}
_NARROWEST_MEANING = 32
"""With less room than this beside its word, a meaning goes beneath it."""
_GAP = "   "
_BLANK = Content()
_HOOKS = "Each small letter makes another word."


def front(attempt: Attempt, width: int) -> list[Content]:
    """A place for each word to be found, which fills as words and hints come."""

    def place(word: str) -> Content:
        if word in attempt.found:
            return Content.styled(between.join(attempt.capitals(word)), "bold $success")
        given = attempt.beginning_of(word)
        letters = [*map(accented, given), *[aside("_")] * (len(word) - len(given))]
        return Content(between).join(letters)

    spaced_width = len(attempt.asked) * (2 * len(attempt.card.letters) + len(_GAP))
    between = " " if spaced_width <= 2 * width else ""
    places = list(map(place, attempt.asked))
    gap = _GAP + between * 2
    across = max(1, (width + len(gap)) // (places[0].cell_length + len(gap)))
    rows = [Content(gap).join(places[n : n + across]) for n in range(0, len(places), across)]
    clues = [Content(clue) for word, clue in attempt.clues.items() if word in attempt.missing]
    return _centred_blocks([[strong(attempt.task), *reversed(clues)], rows], width)


def back(review: Review, width: int) -> list[Content]:
    """Every anagram, between its hooks as in a club's word list, and with its meaning."""
    verdict = (good if review.solved else bad)(review.text)
    rank = review.attempt.card.rank
    standing = aside(f"{review.comeback} {rank}." if rank else review.comeback)
    table = _table(review.anagrams, review.attempt, width)
    lines = [*_centred_blocks([[verdict, standing]], width), _BLANK, *_as_a_block(table, width)]
    if any(each.front_hooks or each.back_hooks for each in review.anagrams):
        lines += [_BLANK, *_centred_blocks([[aside(_HOOKS)]], width)]
    return lines


def summary(practice: Practice, width: int) -> list[Content]:
    headline, *others = practice.summary
    goes = practice.first_goes
    marks = Content(" ").join(_mark(Fate.FOUND if go.solved else Fate.MISSED) for go in goes)
    lines = _centred_blocks([[strong(headline), marks, *map(aside, others)]], width)
    missed = [go for go in goes if not go.solved]
    to_learn = [
        each._replace(fate=Fate.MISSED, front_hooks=[], back_hooks=[])
        for go in missed
        for each in go.anagrams
        if each.word == go.word or each.fate is Fate.MISSED
    ]
    if to_learn:
        table = [accented("To learn"), *_table(to_learn, missed[0].attempt, width)]
        lines += [_BLANK, *_as_a_block(table, width)]
    return lines


def window(lines: list[Content], top: int, height: int) -> list[Content]:
    """The lines from `top`. The last of a window says if there are more."""
    hidden = len(lines) - top - height
    if hidden <= 0:
        return lines[top:]
    more = clickable(accented("↓") + aside(f" {hidden + 1} more lines"), "page(1)")
    return [*lines[top : top + height - 1], more]


def _mark(fate: Fate) -> Content:
    return Content.styled(*_MARKS[fate])


def _centred_blocks(blocks: list[list[Content]], width: int) -> list[Content]:
    """A blank line parts one block from the next."""
    lines: list[Content] = []
    for block in blocks:
        wrapped = [centred(line, width) for text in block if text for line in text.wrap(width)]
        lines += [_BLANK, *wrapped] if lines and wrapped else wrapped
    return lines


def _as_a_block(lines: list[Content], width: int) -> list[Content]:
    """The lines are centred together, and so stay flush with each other."""
    margin = max(0, width - max(line.cell_length for line in lines)) // 2
    return [line.pad_left(margin) for line in lines]


def _table(anagrams: list[Anagram], attempt: Attempt, width: int) -> list[Content]:
    before = min(width // 3, max(len(each.front_hooks) for each in anagrams))

    def heading(anagram: Anagram) -> Content:
        hooks = "".join(anagram.front_hooks).rjust(before), "".join(anagram.back_hooks)
        word = strong(attempt.capitals(anagram.word))
        parts = [Content.styled(hooks[0], "$accent"), word, Content.styled(hooks[1], "$accent")]
        return Content(" ").join(filter(None, [_mark(anagram.fate), *parts]))

    headings = list(map(heading, anagrams))
    indent = max(each.cell_length for each in headings) + 2
    lines = []
    for head, anagram in zip(headings, anagrams, strict=True):
        meaning = (aside if anagram.fate is Fate.NOT_ASKED else Content)(anagram.meaning)
        if not meaning:
            lines += head.wrap(width)
        elif width - indent < _NARROWEST_MEANING:
            lines += [*head.wrap(width), *(line.pad_left(2) for line in meaning.wrap(width - 2))]
        else:
            first, *rest = meaning.wrap(width - indent)
            lines += [head.truncate(indent, pad=True) + first, *(x.pad_left(indent) for x in rest)]
    return lines
