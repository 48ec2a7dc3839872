from collections.abc import Sequence

from pacman.editor.maze.commands import Resize
from pacman.editor.maze.draft import PACMAN, Draft
from pacman.locale.translation import _
from pacman.ui.draw.layout import Point
from pacman.ui.input.press import Press
from pacman.ui.widgets.panel import Item, Panel, button

WIDTH_STEPS = Resize(columns=-1), Resize(columns=1)
HEIGHT_STEPS = Resize(rows=-1), Resize(rows=1)


class CropDialog(Panel):
    """Asks before a smaller size cuts tiles off. The size can be changed further, before Crop."""

    dims = False  # the page shows what would be cut off

    def __init__(self, draft: Draft, first: Resize) -> None:
        self._draft, self.area = draft, draft.area
        super().__init__(_("CROP THE MAZE?"), self._items)
        self.selected = 0 if first.columns else 1
        self._step(first)

    def on_key(self, press: Press) -> Item | None:
        if (way := press.direction) and way.dx:  # a held key goes on changing the size
            press = press._replace(repeated=False)
        return self._unless_a_step(super().on_key(press))

    def click(self, at: Point) -> Item | None:
        return self._unless_a_step(super().click(at))

    def _items(self) -> Sequence[Item]:
        area, old = self.area, self._draft.area
        whole = Resize(area.width - old.width, area.height - old.height)
        return [
            Item(_("WIDTH"), None, str(area.width), "none", WIDTH_STEPS),
            Item(_("HEIGHT"), None, str(area.height), "none", HEIGHT_STEPS),
            Item(_("CROP"), whole, centred=True),
            button(_("CANCEL")),
        ]

    def _unless_a_step(self, item: Item | None) -> Item | None:
        if item and item.closes == "none" and isinstance(item.action, Resize):
            self._step(item.action)
            return None
        return item

    def _step(self, step: Resize) -> None:
        area, old = self.area, self._draft.area
        columns, rows = area.width - old.width, area.height - old.height
        resized = self._draft.resized(columns + step.columns, rows + step.rows)
        if resized is not self._draft:  # which is what a size beyond the limits returns
            self.area = resized.area
        lost = self._draft.outside(self.area)
        text = _("Tiles that will be cut off: {count}.").format(count=len(lost))
        note = _("Pac-Man is one of them.") if PACMAN in lost else _("Undo brings them back.")
        self.text = f"{text}\n{note}"
