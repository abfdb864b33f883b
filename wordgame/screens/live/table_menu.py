"""The menu at a table. The clock does not stop for it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget

from wordgame.screens.common.base import BACK, ENTER, key
from wordgame.screens.common.menu_screen import MenuScreen
from wordgame.screens.live.base import Sitting
from wordgame.widgets.lines import aside
from wordgame.widgets.menu import Item, Row, Setting
from wordgame.widgets.top_bar import TopBar


class TableMenuScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "choose", "Choose", "Enter"),
        key("up", "move(-1)"),
        key("down", "move(1)"),
        BACK,
    ]

    def __init__(self, sitting: Sitting, *, at_end: bool) -> None:
        self._sitting, self._place = sitting, sitting.place
        super().__init__(sitting.lobby)
        self.menu.highlighted = 1 if at_end else 0

    def parts(self) -> Iterable[Widget]:
        host = self._sitting.host
        yield TopBar("Table", *(map(aside, [host.server.link, host.server.reach]) if host else ()))
        yield Container(Vertical(self.menu, id="panel"), id="middle")

    def rows(self) -> Sequence[Row]:
        host, me = self._sitting.host, self._place.me
        rows: list[Row] = [Item("Go back", "app.back")]
        if host and host.table.is_playing:
            rows.append(Item("End the round", "end", "for everyone"))
        if me and self._place.is_playing:
            label = "Play on" if me.is_ready else "I'm done"
            rows.append(Item(label, "vote", "it ends when everyone is done"))
        if not host:
            return [*rows, Item("Leave", "leave", "join again for the same seat")]
        doors = {False: "May join", True: "Locked out"}
        rows.append(Setting("Newcomers", doors, host.table.is_locked, self._lock))
        rows.append(Item("Close", "leave", "the table, for everyone"))
        return rows + [Item("Remove", f"remove({g.id})", g.name) for g in host.table.guests]

    def _lock(self, is_locked: bool) -> None:
        if host := self._sitting.host:
            host.table.is_locked = is_locked

    def action_end(self) -> None:
        if host := self._sitting.host:
            self.attempt(host.table.end_round)

    def action_vote(self) -> None:
        self.app.pop_screen()
        self._place.vote_to_end()

    def action_remove(self, player: int) -> None:
        if host := self._sitting.host:
            for guest in [guest for guest in host.table.guests if guest.id == player]:
                host.table.remove(guest)
        self.menu.reload()
        self.menu.highlighted = 0  # or a second Enter would remove the next guest

    async def action_leave(self) -> None:
        await self._sitting.leave()
