"""What the screens of a table share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from textual.content import Content
from textual.geometry import Size

from wordgame.live.place import Place
from wordgame.live.updates import Person, Row
from wordgame.play.lobby import Lobby
from wordgame.widgets.lines import accented, aside, spread, stacked, strong

if TYPE_CHECKING:
    from wordgame.live.parties import Host

_ON_DARK = "#ffd75f", "#87afff", "#87d7af", "#ff87af", "#d7afff", "#ffaf5f", "#5fd7ff", "#d7d7af"
_ON_LIGHT = "#d78700", "#005fd7", "#00875f", "#d7005f", "#875fd7", "#af5f00", "#0087af", "#5f5f5f"


class Sitting(Protocol):
    """The player's time at a table, as its screens see it."""

    lobby: Lobby
    place: Place
    host: "Host | None"

    def colour(self, player: int) -> str: ...
    def open_menu(self, *, at_end: bool = False) -> None: ...
    def show_setup(self) -> None: ...
    async def leave(self) -> None: ...


def player_colour(player: int, *, is_dark: bool) -> str:
    """The same as on the page."""
    colours = _ON_DARK if is_dark else _ON_LIGHT
    return colours[(player - 1) % len(colours)]


def named(sitting: Sitting, player: int) -> Content:
    place = sitting.place
    name = (accented if player == place.you.id else strong)(place.name_of(player))
    return Content.assemble(("● ", sitting.colour(player)), name)


def who_is_here(sitting: Sitting, width: int) -> Content:
    """The latest to join come first, as there may not be room for all."""

    def entry(person: Person) -> Content:
        state = " (away)" if not person.is_here else " ✓" if person.is_ready else ""
        return named(sitting, person.id) + aside(state)

    lines: list[Content] = []
    for each in map(entry, sorted(sitting.place.roster.people, key=lambda person: -person.id)):
        has_room = lines and lines[-1].cell_length + 2 + each.cell_length <= width
        lines.append(Content.assemble(lines.pop(), "  ", each) if has_room else each)
    return stacked(*lines) if lines else aside("Nobody is here yet.")


def score_lines(sitting: Sitting, rows: Sequence[Row], size: Size) -> Content:
    """As many as fit from the top, and always the player's own."""
    shown, you = list(rows[: size.height]), sitting.place.you.id
    shown[-1:] = [row for row in rows[size.height :] if row.player == you] or shown[-1:]
    return stacked(*(score_line(sitting, row, size.width) for row in shown))


def score_line(sitting: Sitting, row: Row, width: int) -> Content:
    left = aside(f"{row.place} " if row.place else "") + named(sitting, row.player)
    return spread(left + aside(row.note and f"  {row.note}"), Content(row.figure), width)


def connection_trouble(place: Place) -> Content:
    trouble = (
        "NOT SAVED  " if place.has_unsaved else "" if place.is_connected else "HOST UNREACHABLE  "
    )
    return Content.styled(trouble, "bold $error")
