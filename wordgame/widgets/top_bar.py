"""A title on the left and figures on the right. In a narrow window the title gives way."""

from textual.content import Content
from textual.widget import Widget


class TopBar(Widget):
    def __init__(self, title: str, detail: str = "") -> None:
        super().__init__()
        self._title, self._detail = title.upper(), detail
        self._figures = Content()

    def show(self, figures: Content) -> None:
        if not figures.is_same(self._figures):
            self._figures = figures
            self.refresh()

    def render(self) -> Content:
        room = max(1, self.size.width - self._figures.cell_length - 1)
        left = Content.styled(self._title, "bold $accent")
        if left.cell_length + 2 + len(self._detail) <= room:
            left += f"  {self._detail}"
        return Content.assemble(left.truncate(room, ellipsis=True, pad=True), " ", self._figures)
