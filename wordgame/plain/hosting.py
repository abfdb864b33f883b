"""Hosting in lines of text: a guest's commands, and the host's own."""

import asyncio

from wordgame.errors import InputError
from wordgame.game.modes import MODES
from wordgame.game.rivals.computer import PLAYERS
from wordgame.live.parties import Host
from wordgame.live.table.plan import FORMAT_NAMES
from wordgame.plain.at_table import AtTable, Command
from wordgame.plain.lines import Console
from wordgame.text import quoted


class _Hosting(AtTable):
    def __init__(self, host: Host, console: Console) -> None:
        super().__init__(host.place, console)
        self._host, self._table = host, host.table

    def commands(self) -> dict[str, Command]:
        table = self._table
        return {
            "/start": lambda _: self._host.start(),
            "/end": lambda _: table.end_round(),
            "/hint": lambda _: table.hint(),
            "/mode": self._choose_mode,
            "/format": self._choose_format,
            "/rival": self._choose_rival,
            "/lan": lambda _: self._switch_lan(),
            "/link": lambda _: self.say_link(),
            "/lock": lambda _: self._lock(is_locked=True),
            "/unlock": lambda _: self._lock(is_locked=False),
            "/remove": lambda name: table.remove(table.guest_named(name)),
        } | super().commands()

    def say_link(self) -> None:
        server = self._host.server
        self.say(server.link)
        self.say(
            f"{server.reach}." + ("" if server.is_on_lan else " /lan lets the local network in.")
        )

    async def _switch_lan(self) -> None:
        await self._host.server.switch_lan()
        self.say_link()

    def _lock(self, *, is_locked: bool) -> None:
        self._table.is_locked = is_locked
        self.say("Locked: nobody new can join." if is_locked else "Unlocked.")

    def _choose_mode(self, typed: str) -> None:
        is_daily = typed.lower().startswith("daily")
        name = typed.lower().removeprefix("daily").strip() or ("wheel" if is_daily else "")
        mode = MODES[_one_of(name, list(MODES))]
        self._table.change_plan(self._table.plan.with_mode(mode, is_daily=is_daily))

    def _choose_format(self, typed: str) -> None:
        self._table.change_plan(self._table.plan.with_format(_one_of(typed, list(FORMAT_NAMES))))

    def _choose_rival(self, typed: str) -> None:
        name = _one_of(typed, ["none", *PLAYERS])
        self._table.change_plan(self._table.plan._replace(strength=name if name in PLAYERS else ""))


def _one_of(typed: str, names: list[str]) -> str:
    if typed.lower() not in names:
        raise InputError(f"Choose from {', '.join(names)}, not {quoted(typed)}.")
    return typed.lower()


def host_plainly(host: Host, console: Console) -> None:
    async def serve() -> None:
        hosting = _Hosting(host, console)
        async with host.opened():
            hosting.say_link()
            await hosting.play()
        hosting.narrator.catch_up()

    asyncio.run(serve())
