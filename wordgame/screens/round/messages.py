"""The styled text beside a round's board: its heading, its figures and its messages."""

from datetime import date

from textual.content import Content
from textual.geometry import Size

from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.deal import Deal
from wordgame.game.hints import masked
from wordgame.game.rivals.race import Entry, Race, Result
from wordgame.game.round import Round
from wordgame.game.terms import Hint
from wordgame.play.nudges import Nudges
from wordgame.play.room import Seat
from wordgame.text import counted, minutes
from wordgame.widgets.clicks import clickable
from wordgame.widgets.lines import accented, aside, good, spread, stacked, strong
from wordgame.words.definitions import Meaning
from wordgame.words.folding import alphabetical


def heading(deal: Deal, day: date | None) -> tuple[str, Content]:
    if day:
        details = [wording.short_date(day), wording.in_language(deal.language)]
        return wording.daily_title(deal.rules), aside(", ".join(filter(None, details)))
    details = [wording.in_language(deal.language), "with a joker" if deal.rules.jokers else ""]
    return deal.mode.title, aside(", ".join(filter(None, details)))


def letters_as_text(round_: Round) -> Content:
    return aside(round_.board.written(round_.deal.language.keep)).highlight_regex(
        r"\[.\]", style="bold $accent"
    )


def clock(seat: Seat) -> Content:
    """The time left or, where there is no limit but time counts, the time taken."""
    rules, left = seat.round.deal.rules, seat.room.seconds_left
    if seat.is_over or not rules.has_a_clock:
        return Content()
    if left is not None and wording.is_late(left, rules):
        return Content.assemble((f" {minutes(left)}! ", "bold reverse $error"), " ")
    return strong(minutes(int(seat.room.elapsed) if left is None else left)) + "   "


def figures(seat: Seat) -> Content:
    unsaved = Content.styled("" if seat.is_saved else "NOT SAVED  ", "bold $error")
    return Content.assemble(unsaved, clock(seat), aside("Score "), strong(str(seat.round.score)))


def rival_lines(seat: Seat, size: Size) -> Content:
    """The rivals nearest to the player in the race, as many as fit, the best first."""
    if not (race := seat.race):
        return Content()
    table = [entry for _, entry in race.table]
    you = next(place for place, entry in enumerate(table) if entry is race.yours)
    del table[you]
    start = max(0, min(you - (size.height + 1) // 2, len(table) - size.height))
    return stacked(*(_rival_line(race, e, size.width) for e in table[start : start + size.height]))


def _rival_line(race: Race, entry: Entry, width: int) -> Content:
    measure, name = race.deal.measure, race.name_of(entry)
    lead = race.yours.standing.count.progress - entry.standing.count.progress
    result = race.yours.against(entry)
    tie_break = " on score" if race.yours.standing.rank == entry.standing.rank else ""
    if measure.counts_time:
        gap = Content()
    elif result is Result.WON:
        gap = Content.styled(f"▲ {lead} ahead" if lead > 0 else f"▲ ahead{tie_break}", "$success")
    elif result is Result.LOST:
        gap = accented(f"▼ {-lead} behind" if lead < 0 else f"▼ behind{tie_break}")
    else:
        gap = aside("level")
    brief = strong(measure.brief(entry.standing.count))
    full = Content(f"{name}: ") + brief
    if full.cell_length + gap.cell_length < width:
        return spread(full, gap, width)
    return spread(Content(name), brief, width)


def accepted(answer: Answer, seat: Seat, *, promoted: bool) -> Content:
    """With no clock to hurry the player, the word's meaning comes too."""
    round_ = seat.round
    headline, remarks = wording.acceptance(answer, round_)
    unsaved = Content.styled("" if seat.is_saved else wording.NOT_SAVED, "bold $error")
    parts = [good(headline), unsaved, Content(" · ".join(remarks))]
    if promoted:
        parts.append(accented(f"▲ {round_.standing.rank}!"))
    if not round_.deal.rules.seconds:
        glossary = round_.deal.glossary
        parts += [aside(meaning.gloss) for meaning in glossary.meanings(answer.word)[:1]]
        for other, meaning in glossary.other_meanings(answer.word):
            parts += [strong(other), aside(meaning.gloss)]
    return Content("  ").join(filter(None, parts))


def meanings(round_: Round, size: Size) -> Content:
    """What the latest words mean, the very latest first."""
    glossary = round_.deal.glossary
    latest = [answer.word for answer in round_.found.values()][::-1][: size.height]
    explained: list[tuple[str, Meaning]] = []
    for word in latest:
        explained += [(word, sense) for sense in glossary.meanings(word)[:1]]
        explained += glossary.other_meanings(word)
    width = 2 + max(map(len, latest), default=0)
    lines = [strong(word.ljust(width)) + aside(sense.gloss) for word, sense in explained]
    return stacked(*lines[: size.height])


def hint_given(step: Hint) -> Content:
    keys = "? for more, ←→ to pick, Tab to hide" if step < Hint.WORDS else "Tab to hide"
    return Content(f"Hint {step} of {Hint.WORDS}: {wording.HINT_TITLES.get(step)}. ") + aside(keys)


def nudge(round_: Round, nudges: Nudges) -> Content:
    """What is known of the picked word, and the keys that tell more."""
    if not (word := nudges.picked):
        return Content()
    length = counted(len(word.key), "letter")
    shown = accented(
        f"{masked(round_, word, '·')} " if round_.letters_shown(word) else f"{length}: "
    )
    others = "; ← → pick another" if len(round_.hidden) > 1 else ""
    return shown + (nudges.clue or aside(f"^T gives its clue, ^L a letter{others}."))


def confirmation(question: str) -> Content:
    confirm = clickable(accented("Enter confirms."), "submit")
    return Content(" ").join(
        [accented(question), confirm, clickable(aside("Esc cancels."), "pause")]
    )


def alphabet(deal: Deal) -> Content:
    letters = sorted(deal.language.values, key=alphabetical)
    buttons = (clickable(accented(f"{deal.capitals(c)} "), f"type({c!r})") for c in letters)
    return Content.assemble(aside("The joker is: "), *buttons)
