"""The answer to "What is the best I could have done?", at each stage of the search."""

from typing import NamedTuple

from cosmos_gui.core.words import points, tr, tr_count
from cosmos_gui.twinkle.editor import best
from cosmos_gui.twinkle.editor.chart import Chart, Node
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.editor.search import Finding


def button() -> tuple[str, str]:
    about = tr("What is the best I could have done? The highest-scoring arrangement of these same dice.")
    return tr("Best possible"), about


class BestAnswer(NamedTuple):
    words: str
    chart: Chart | None = None  # Another arrangement than the player's own.


def answer(pad: ScorePad, seat: int, finding: Finding | None) -> BestAnswer:
    chart = pad.chart(seat)
    count, now = len(chart.nodes), best.total(pad.rules, pad.missions, pad.skies, seat)
    if finding is None:
        return BestAnswer(
            tr_count("Trying this die…", "Trying every arrangement of these {count} dice…", count)
        )
    if finding.best is None:
        return BestAnswer(tr("These dice fit no legal sky: too many of them show the same values."))
    legal = not any(n.on is None or chart.objection(n.on, n.value, {n.id}) for n in chart.nodes)
    said = {"count": count, "best": points(finding.best.points), "now": now}
    if legal and finding.best.points == now:
        words = {
            "so_far": tr("Yours is the best so far, at {best}. Still searching…", **said),
            "exact": tr("No arrangement of these dice beats yours, at {best}.", **said),
            "unproven": tr("Yours is the best so far, at {best}. Not every arrangement was tried.", **said),
        }
        return BestAnswer(words[finding.standing])
    words = {
        "so_far": tr("The best so far is {best}, against your {now}. Still searching…", **said),
        "exact": tr_count(
            "The best for this die is {best}, against your {now}.",
            "The best for these {count} dice is {best}, against your {now}.",
            count,
            **said,
        ),
        "unproven": tr(
            "The best so far is {best}, against your {now}. Not every arrangement was tried.", **said
        ),
    }
    nodes = tuple(Node(star.id, star.die, star.value, star.on) for star in finding.best.sky)
    return BestAnswer(words[finding.standing], Chart(nodes, chart.branches))
