"""The widget that shows a board, and which of its cells a guess is using."""

from collections.abc import Mapping

from textual.color import Color
from textual.filter import Monochrome
from textual.geometry import Offset, Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from wordgame.game.boards.board import Board
from wordgame.game.boards.geometry import tiled
from wordgame.text import capitals
from wordgame.widgets.board.layouts import SMALLEST_FOR_CURVES, Layout, Tile, lay_out
from wordgame.widgets.board.masks import Mask
from wordgame.widgets.board.painting import RGB, Look, Sprite, paint_line

_NEWSPAPER_ROWS = (3, 3, 3)


class BoardView(Widget):
    """A tile in use moves, besides changing colour. With no colour, it is also drawn in reverse."""

    board: var[Board] = var(Board(""), init=False)
    keep = var("", init=False)
    """The alphabet's own letters, which decide its capitals."""
    in_use: var[tuple[tuple[int, str], ...]] = var((), init=False)
    """The cells of the guess in order, each with the letter that it stands for."""
    dimmed: var[frozenset[int]] = var(frozenset(), init=False)
    is_gold = var(False, init=False)
    big_letters = var(True, init=False)
    ring_as_rows = var(False, init=False)

    def __init__(
        self,
        board: Board,
        *,
        values: Mapping[str, int] | None = None,
        clickable: bool = True,
        marked: int | None = None,
    ) -> None:
        """`marked` is a cell to colour as a centre is."""
        super().__init__()
        self.set_reactive(BoardView.board, board)
        self._values, self._clickable, self._marked = values, clickable, marked
        self._canvas = Size(), (0, 0, 0)
        self._forget_drawings()

    def _forget_drawings(self) -> None:
        self._fitted: Layout | None = None
        self._sprites: dict[tuple[int, int, str | None], Sprite] = {}
        self._lines: dict[tuple[int, tuple[Sprite, ...]], Strip] = {}
        self._shown: list[Sprite] = []

    def _redraw(self) -> None:
        self._forget_drawings()
        self.refresh()

    watch_board = watch_keep = watch_dimmed = watch_is_gold = _redraw
    watch_big_letters = watch_ring_as_rows = _redraw

    def watch_in_use(self) -> None:
        if before := self._shown:
            self._shown = self._drawn()
            for old, new in zip(before, self._shown, strict=True):
                if old is not new:
                    top = min(old.rows.start, new.rows.start)
                    height = max(old.rows.stop, new.rows.stop) - top
                    self.refresh(Region(0, top, self.size.width, height))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._forget_drawings()

    def clicked_at(self, offset: Offset) -> str:
        cells = (n for n, sprite in enumerate(self._drawn()) if sprite.covers(*offset))
        return next((f"click_tile({cell})" for cell in cells if self._clickable), "")

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._canvas != (canvas := (self.size, self.background_colors[1].rgb)):
            self._canvas = canvas
            self._forget_drawings()
        self._shown = self._shown or self._drawn()
        # A board has no border or padding, and Textual's pass for those would double a key's cost.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        crossed = tuple(sprite for sprite in self._shown if y in sprite.rows)
        if (y, crossed) not in self._lines:
            size, background = self._canvas
            line = paint_line(y, size.width, crossed, background)
            if self.app.no_color:
                line = line.apply_filter(Monochrome(), Color(*background))
            self._lines[y, crossed] = line
        return self._lines[y, crossed]

    def _fit(self) -> Layout:
        board, size = self.board, Size(self.size.width, 2 * self.size.height)
        is_small = min(size) < SMALLEST_FOR_CURVES
        in_rows = is_small or (self.ring_as_rows and board.rows == _NEWSPAPER_ROWS)
        return lay_out(
            tiled(board.rows) if in_rows else board.figure(),
            size,
            # With fewer colours than these, a blended edge turns muddy.
            soft=self.app.console.color_system == "truecolor",
            values=self._values is not None,
        )

    def _drawn(self) -> list[Sprite]:
        """A sprite for each cell."""
        if not self.board.letters:
            return []
        layout = self._fitted = self._fitted or self._fit()
        in_use = dict(self.in_use)
        seating = self.board.seating(list(in_use))
        states = sorted((cell, place, in_use.get(cell)) for place, cell in enumerate(seating))
        for cell, place, letter in states:
            if (cell, place, letter) not in self._sprites:
                tile = layout.tiles[place]
                self._sprites[cell, place, letter] = Sprite(
                    tile.in_use if letter else tile.resting,
                    self._look(cell, letter, tile.is_shaded),
                    layout.font if self.big_letters else None,
                    self._halo(tile) if letter and cell == self.board.centre_cell else None,
                )
        return [self._sprites[state] for state in states]

    def _halo(self, tile: Tile) -> tuple[Mask, RGB]:
        """The centre keeps its gold while it is in use, and is ringed in the colour of use."""
        role = "reversed" if self.app.no_color else "used"
        return tile.resting.face, Color.parse(self.app.theme_variables[role]).rgb

    def _look(self, cell: int, used_as: str | None, is_shaded: bool) -> Look:
        tile, no_color = self.board.letters[cell], self.app.no_color
        is_joker = self.board.is_joker(cell)
        is_centre = cell in (self._marked, self.board.centre_cell)
        if used_as and cell == self.board.centre_cell:
            role, brackets = "centre", "[{}]"
        elif used_as:
            role, brackets = "reversed" if no_color else "used", "[{}]"
        elif cell in self.dimmed:
            role, brackets = "dimmed", "({})"
        elif is_centre or self.is_gold:
            role, brackets = "centre", "<{}>" if is_centre else "{}"
        else:
            role, brackets = "joker" if is_joker else "tile", "{}"
        colours = self.app.theme_variables
        face = Color.parse(colours[f"{role}-shade" if is_shaded else role])
        ink = "muted" if role == "dimmed" else "dark-ink" if face.brightness > 0.5 else "light-ink"
        letter = capitals(used_as or tile, self.keep)
        return Look(
            "?" if is_joker and not used_as else letter,
            brackets.format(letter) if no_color else letter,
            "" if self._values is None else str(self._values.get(tile, 0 if is_joker else "")),
            face.rgb,
            Color.parse(colours[f"{role}-lip"]).rgb,
            Color.parse(colours[ink]).rgb,
        )
