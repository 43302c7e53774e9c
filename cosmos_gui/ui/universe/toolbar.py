"""The tools beside a sheet."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.theme import INKS
from cosmos_gui.core.words import label, tr
from cosmos_gui.ui.kit.layout import stack
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Page
from cosmos_gui.ui.universe.canvas import Canvas


def build(panel: Page, box: QRectF, canvas: Canvas) -> None:
    hand, refereed = canvas.hand, canvas.hand.refereed
    cells = iter(stack(box, 12, 46, 5))

    def use(tool: str) -> None:
        if tool in ("sketch", "drag"):
            panel.shell.settings.tool = tool
        hand.use(tool)

    def shade() -> None:
        hand.shading = not hand.shading
        hand.say("")

    tools = {
        "sketch": ("pen", tr("Sketch: draw freehand, in as many strokes as you like")),
        "drag": ("drag", tr("Drag: place the key's picture, or move, turn and resize your sketch")),
        "doodle": ("doodle", tr("Doodle: shade inside your own objects, just for looks")),
        "erase": ("eraser", tr("Erase strokes of the drawing in hand")),
    }
    for tool, (icon, name) in tools.items():
        if refereed or tool in ("sketch", "erase"):
            panel.button(
                f"tool:{tool}", next(cells), name, partial(use, tool), icon=icon, on=hand.tool == tool
            )
    inks = [(tr("The object's own colour"), partial(hand.dip, ""))]
    inks += [(label(ink), partial(hand.dip, ink)) for ink in INKS]
    swatches = {label(ink): panel.shell.settings.theme.ink(colour) for ink, colour in INKS.items()}
    panel.button(
        "ink",
        next(cells),
        tr("Ink colour"),
        partial(panel.pop_up, "ink", inks, swatches),
        "quiet",
        icon="ink",
    )
    drawn = not hand.draft.empty
    panel.button(
        "clear",
        next(cells),
        tr("Start this drawing again"),
        lambda: hand.keep(hand.draft.cleared()),
        "quiet",
        icon="clear",
        enabled=drawn,
    )
    if refereed:
        name = tr("Make it fit: resize or nudge the drawing into a legal place")
        panel.button(
            "mend",
            next(cells),
            name,
            hand.mend,
            "plain" if hand.fault else "quiet",
            icon="wand",
            enabled=drawn and not hand.ready,
        )
        name = tr("Where does it fit? Shades the places that still have room")
        panel.button("room", next(cells), name, shade, "quiet", icon="room", on=hand.shading)
        key = partial(panel.shell.visit, routes.Help("key"))
        panel.button("key", next(cells), tr("The object key, at true scale"), key, "quiet", icon="key")
    panel.button("closer", next(cells), tr("Zoom in"), partial(canvas.zoom, 1.6), "quiet", icon="plus")
    panel.button("further", next(cells), tr("Zoom out"), partial(canvas.zoom, 1 / 1.6), "quiet", icon="minus")
    panel.button(
        "whole",
        next(cells),
        tr("Show the whole sheet"),
        partial(canvas.look_at, canvas.camera.whole),
        "quiet",
        icon="whole",
    )
