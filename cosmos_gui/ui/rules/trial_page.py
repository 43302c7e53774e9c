"""What came of trying a rule set."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF

from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, inset
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import decimal, label, tr, tr_count
from cosmos_gui.table import rulebook
from cosmos_gui.ui.rules.trial import Bar, Trial
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel


def lay_out(panel: Panel, box: QRectF, trial: Trial) -> None:
    left, right = columns(box, 0, box.width() * 0.42, gap=12)
    panel.card("findings", left)
    panel.card("chart card", right)
    title, progress, words, caveat = rows(inset(left, 24, 14), 38, 6, 0, 22, gap=10)
    played = len(trial.played)
    if trial.done:
        text = tr_count("What came of 1 game", "What came of {count} games", played)
    else:
        text = tr("Playing: {played} of {games} games…", played=played, games=trial.games)
    panel.text("progress", title, text, 22, bold=True)
    panel.picture("progress bar", progress, partial(_paint_progress, played / trial.games))
    sentences = trial.sentences()
    for number, (sentence, cell) in enumerate(zip(sentences, stack(words, len(sentences), 48, 0))):
        panel.picture(f"finding:{number}", cell, partial(_paint_finding, sentence), sentence, sentence)
    about = tr_count(
        "1 bot of medium strength played. People will do things that they do not.",
        "{count} bots of medium strength played. People will do things that they do not.",
        trial.players,
    )
    panel.text("caveat", caveat, about, 14, "muted")
    title, chart, key = rows(inset(right, 24, 14), 38, 0, 22, gap=10)
    panel.text("chart title", title, tr("Where a player's points came from"), 18, bold=True)
    bars = trial.bars()
    panel.picture(
        "chart",
        chart,
        partial(_paint_bars, bars),
        ", ".join(f"{label(b.category)} {decimal(b.points, '.1f')}" for b in bars),
    )
    if any(bar.usual is not None for bar in bars):
        name = rulebook.base_of(trial.rules).title
        panel.text(
            "chart key", key, tr("A mark shows the same deals under {name}.", name=name), 14, "muted", CENTRE
        )


def _paint_progress(share: float, easel: Easel, box: QRectF) -> None:
    easel.box(box, easel.theme.raised, radius=3)
    easel.box(QRectF(box.x(), box.y(), box.width() * share, box.height()), easel.theme.accent, radius=3)


def _paint_finding(sentence: str, easel: Easel, box: QRectF) -> None:
    mark, words = columns(box, 24, 0)
    paint_star(easel, mark.center(), 6, easel.theme.accent)
    easel.text(words, sentence, 17, wrap=True)


def _paint_bars(bars: list[Bar], easel: Easel, box: QRectF) -> None:
    theme, most = easel.theme, max((max(bar.points, bar.usual or 0) for bar in bars), default=0) or 1
    for bar, row in zip(bars, stack(box, len(bars), 46, 2)):
        name, track, figure = columns(row, 120, 0, 44)
        track = inset(track, 0, track.height() * 0.24)
        easel.text(name, label(bar.category), 15, align=RIGHT)
        easel.box(track, faded(theme.line, 0.25), radius=5)
        easel.box(
            QRectF(track.x(), track.y(), track.width() * bar.points / most, track.height()),
            theme.accent,
            radius=5,
        )
        easel.text(figure, decimal(bar.points, ".1f"), 15, align=RIGHT, bold=True)
        if bar.usual:
            x = track.x() + track.width() * bar.usual / most
            easel.style(None, theme.text, 2.5)
            easel.drawLine(QLineF(QPointF(x, track.top() - 4), QPointF(x, track.bottom() + 4)))
