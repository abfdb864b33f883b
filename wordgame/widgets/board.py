"""The letters: a wheel, a 3x3 grid or a rack of tiles."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip

from wordgame.game.tiles_in_use import is_joker
from wordgame.text import capitals
from wordgame.widgets import layouts
from wordgame.widgets.canvas import Canvas
from wordgame.widgets.inked import Inked, inks

Shape = Literal["wheel", "grid", "rack"]


class Board(Inked):
    """Every state has a mark besides its colour: `<K>` the centre, `*` a joker, `[K]` in use."""

    COMPONENT_CLASSES: ClassVar[set[str]] = inks("tile", "used", "centre", "joker", "disc", "rim")

    @dataclass
    class Clicked(Message):
        place: int

    def __init__(self, values: Mapping[str, int] | None = None) -> None:
        super().__init__()
        self._values = values
        self._letters = ""
        self._shape: Shape = "rack"
        self._celebrating = False
        self.in_use: dict[int, str] = {}
        """The letter that each tile of the guess stands for, by the tile's place."""
        self._drawn: tuple[Size, Canvas] | None = None

    def show(self, letters: str, shape: Shape, *, celebrating: bool = False) -> None:
        if (letters, shape, celebrating) != (self._letters, self._shape, self._celebrating):
            self._letters, self._shape, self._celebrating = letters, shape, celebrating
            self._drawn = None
            self.refresh()

    def light(self, in_use: dict[int, str]) -> None:
        changed = {place for place, _ in in_use.items() ^ self.in_use.items()}
        self.in_use = in_use
        if changed:
            self._drawn = None
            layout = self._layout()
            self.refresh(*(layout.cells(place) for place in changed if place < len(self._letters)))

    def tile_at(self, x: int, y: int) -> int | None:
        layout = self._layout()
        return next((n for n in range(len(self._letters)) if layout.cells(n).contains(x, y)), None)

    def on_click(self, event: events.Click) -> None:
        if (place := self.tile_at(event.x, event.y)) is not None:
            self.post_message(self.Clicked(place))

    def render_line(self, y: int) -> Strip:
        if self._drawn is None or self._drawn[0] != self.size:
            self._drawn = self.size, self._draw()
        return self._drawn[1].strip(y, self.ink)

    def _layout(self) -> layouts.Layout:
        if self._shape == "rack":
            return layouts.rack(self.size, len(self._letters))
        return layouts.wheel(self.size) if self._shape == "wheel" else layouts.grid(self.size)

    def _draw(self) -> Canvas:
        layout = self._layout()
        canvas = Canvas(layout.backdrop)
        for place, letter in enumerate(self._letters):
            face, ink = self._face(place, letter)
            centre = layout.centres[place] - (0, layout.lift if place in self.in_use else 0)
            area = layout.pixels(centre)
            canvas.fill(area, ink)
            canvas.write(centre.x - len(face) // 2, centre.y, face, ink)
            if self._values is not None and layout.on_rack:
                value = str(self._values.get(letter, 0))
                if is_joker(letter) and place in self.in_use:
                    value = letter + value
                margin = area.width > 3
                canvas.write(area.right - len(value) - margin, area.bottom // 2 - 1, value, ink)
        return canvas

    def _face(self, place: int, letter: str) -> tuple[str, str]:
        is_centre = self._shape != "rack" and place == len(self._letters) // 2
        if place in self.in_use:
            face = f"[{capitals(self.in_use[place])}]"
            return f"<{face}>" if is_centre else face, "used"
        if is_centre:
            return f"<{capitals(letter)}>", "centre"
        if self._celebrating:
            return f" {capitals(letter)} ", "centre"
        return f" {capitals(letter)} ", "joker" if is_joker(letter) else "tile"
