"""The inks that a move may name in a word. The start screen needs them, so this imports nothing."""

NAMED_INKS = {
    "gold": "#ffd76e",
    "rose": "#ff9ab8",
    "sky": "#8fc7ff",
    "mint": "#86ecb8",
    "violet": "#c3a9ff",
    "silver": "#e6ebff",
}
