"""What the results say of the word under the cursor: its meaning, and the rest on request."""

from collections.abc import Mapping

from textual.content import Content
from textual.geometry import Size

from wordgame.game.results import near_miss
from wordgame.game.round import Round
from wordgame.text import counted
from wordgame.widgets.clicks import clickable
from wordgame.widgets.lines import accented, aside, spread, stacked, strong
from wordgame.widgets.result_list import ResultList
from wordgame.words.definitions import NO_DEFINITION

_ROOM_FOR_A_PANEL = 6


def details(
    round_: Round, words: ResultList, more: Mapping[str, str] | None, size: Size
) -> Content:
    """`more` holds labelled facts about the word, once the player has asked for them."""
    key, is_changed = words.cursor, words.cursor in words.changed
    if not key:
        return Content()
    if words.section.holds_refused:
        offer = _button("+", "allow", "refuse it again" if is_changed else "allow it from now on")
        return stacked(strong(key) + aside(" was refused"), offer)

    answer = round_.deal.by_key[key]
    glossary = round_.deal.glossary
    senses = glossary.meanings(answer.word)
    others = glossary.other_meanings(answer.word)
    heading = spread(strong(answer.word), aside(counted(answer.points, "point")), size.width)
    explained = [stacked(aside(s.origin(answer.word)), Content(s.gloss)) for s in senses]
    if more is not None:
        block = _button("-", "block", f"{'' if is_changed else 'never '}ask me this word")
        facts = [aside(f"{label}: ") + text for label, text in more.items()]
        if size.height < _ROOM_FOR_A_PANEL:
            return Content("  ").join([strong(answer.word), block, *facts])
        return _fitted([heading, stacked(block, *facts), *explained[1:]], size)

    near = Content.styled("" if key in round_.found else near_miss(round_, key), "$success")
    offer = _button("?", "more", "more")
    if size.height < _ROOM_FOR_A_PANEL:
        meaning = Content(senses[0].gloss) if senses else aside(NO_DEFINITION)
        also = [strong(other) + f"  {sense.gloss}" for other, sense in others]
        return Content("  ").join(filter(None, [strong(answer.word), meaning, *also, near, offer]))
    meaning = stacked(heading, explained[0] if explained else aside(NO_DEFINITION))
    also = [
        stacked(strong(other) + aside(f"  {sense.origin(other)}"), Content(sense.gloss))
        for other, sense in others
    ]
    return _fitted([meaning, *also, near, offer], size)


def _fitted(blocks: list[Content], size: Size) -> Content:
    """With a blank line between the blocks, if there is room for that."""
    blocks = list(filter(None, blocks))
    height = sum(block.get_height({}, size.width) + 1 for block in blocks) - 1
    return Content("\n\n" if height <= size.height else "\n").join(blocks)


def _button(key: str, action: str, label: str) -> Content:
    return clickable(accented(key) + aside(f" {label}"), action)
