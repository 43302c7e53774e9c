"""The tools, widths and colours that a painter is offered."""

from cosmos_gui.core.painting import PaintTool
from cosmos_gui.core.words import tr

# In millimetres. The second is each tool's usual one. A fill has no width.
WIDTHS: dict[PaintTool, tuple[float, ...]] = {
    "pen": (0.3, 0.7, 1.5, 3.5),
    "pencil": (0.5, 1.0, 2.0, 4.0),
    "glow": (4.0, 9.0, 16.0, 28.0),
    "stardust": (3.0, 7.0, 14.0, 26.0),
    "fill": (),
}


def tool_names() -> dict[PaintTool, str]:
    return {
        "pen": tr("Pen"),
        "pencil": tr("Pencil"),
        "glow": tr("Glow"),
        "stardust": tr("Stardust"),
        "fill": tr("Fill"),
    }


def palette() -> dict[str, str]:
    """The night sky's colours, with their names: eight lights, then eight depths."""
    return {
        "#fff6e0": tr("Starlight"),
        "#ffd76e": tr("Gold"),
        "#ffa15c": tr("Amber"),
        "#ff9ab8": tr("Rose"),
        "#c3a9ff": tr("Violet"),
        "#8fc7ff": tr("Sky"),
        "#7ff0ea": tr("Ice"),
        "#86ecb8": tr("Mint"),
        "#070a1c": tr("Midnight"),
        "#b9772e": tr("Bronze"),
        "#e8504f": tr("Ember"),
        "#d63f9d": tr("Magenta"),
        "#7445e0": tr("Indigo"),
        "#2f6bea": tr("Cobalt"),
        "#159bb0": tr("Teal"),
        "#27a56c": tr("Aurora"),
    }
