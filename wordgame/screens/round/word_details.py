"""What the results say of the word under the cursor."""

from collections.abc import Callable

from textual.content import Content
from textual.geometry import Size

from wordgame.game.results import near_miss
from wordgame.game.round import Round
from wordgame.text import counted
from wordgame.widgets.clicks import clickable
from wordgame.widgets.lines import accented, aside, spread, stacked, strong
from wordgame.widgets.result_list import ResultList
from wordgame.words.definitions import NO_DEFINITION

_ROOM_FOR_A_LINE, _ROOM_FOR_A_PANEL = 2, 6


def details(
    round_: Round, words: ResultList, related: Callable[[str], dict[str, str]], size: Size
) -> Content:
    """As much as fits, of: the first meaning, a near miss, anagrams and hooks, other meanings."""
    key, is_changed = words.cursor, words.cursor in words.changed
    if not key:
        return Content()
    if words.section.holds_refused:
        offer = _button("+", "allow", "refuse it again" if is_changed else "allow it from now on")
        return stacked(strong(key) + aside(" was refused"), offer)

    answer = round_.deal.by_key[key]
    senses = round_.deal.glossary.meanings(answer.word)
    near = Content.styled("" if key in round_.found else near_miss(round_, key), "$success")
    offer = _button(
        "-", "block", "ask me this word again" if is_changed else "never ask me this word"
    )
    kin = [aside(f"{label}: ") + text for label, text in related(key).items()]

    def height(*parts: Content) -> int:
        return sum(part.get_height({}, size.width) for part in parts if part)

    if size.height < _ROOM_FOR_A_PANEL:
        brief = _button("-", "block", "unblock" if is_changed else "block")
        meaning = Content(senses[0].gloss) if senses else aside(NO_DEFINITION)
        said = Content("  ").join(filter(None, [strong(answer.word), meaning, near]))
        if size.height <= _ROOM_FOR_A_LINE:
            return said + "  " + brief
        with_kin = Content("  ").join([said, *kin])
        return stacked(with_kin if height(with_kin, offer) <= size.height else said, offer)

    explained = [
        stacked(aside(sense.origin(answer.word)), Content(sense.gloss)) for sense in senses
    ]
    heading = spread(strong(answer.word), aside(counted(answer.points, "point")), size.width)
    parts = [stacked(heading, explained[0] if explained else aside(NO_DEFINITION))]
    while kin and height(*parts, near, *kin, offer) > size.height:
        kin.remove(max(kin, key=height))
    closing = list(filter(None, [near, stacked(*kin), offer]))

    def fits_with_gaps(*blocks: Content) -> bool:
        return height(*blocks) + len(blocks) - 1 <= size.height

    for further in explained[1:]:
        if fits_with_gaps(*parts, further, *closing):
            parts.append(further)
    return Content("\n\n" if fits_with_gaps(*parts, *closing) else "\n").join(parts + closing)


def _button(key: str, action: str, label: str) -> Content:
    return clickable(accented(key) + aside(f" {label}"), action)
