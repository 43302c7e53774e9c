"""What a turn tells its player."""

from cosmos_gui.core.words import points, tr
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import Role
from cosmos_gui.universe.drawing.verdict import Verdict


def _name(draft: Draft) -> str:
    return tr(draft.kind.name).lower()


def role_name(draft: Draft, role: Role) -> str:
    body = {"comet": tr("Head"), "planet": tr("Planet")}.get(draft.kind.form, tr(draft.kind.name))
    return {
        "body": body,
        "ring": tr("Ring"),
        "trail": tr("Trail"),
        "belt": tr("Belt"),
        "aside": tr("Set aside"),
    }[role]


def fitting(seen: Verdict, unlike: bool) -> str:
    name, worth = _name(seen.draft), points(seen.worth)
    if unlike:
        return tr("An unusual {name}! It counts all the same: {points}.", name=name, points=worth)
    if seen.draft.offers_ring:
        return tr("Now draw its ring, or press Done to take the dotted one.")
    if seen.refitted == "larger" and seen.draft.kind.form == "belt":
        return tr("A little short. Draw on, or press Done for the longer one: {points}.", points=worth)
    if seen.refitted == "larger":
        return tr("A little small. Draw on, or press Done for the larger one: {points}.", points=worth)
    if seen.refitted == "smaller":
        return tr("A little large. Press Done for the smaller one: {points}.", points=worth)
    if seen.refitted:
        return tr("Nearly there. Press Done to take it as shown: {points}.", points=worth)
    if any(drawn.role == "aside" and not drawn.told for drawn in seen.draft.lines):
        return tr("It fits, for {points}. Press Done, or tap a stroke that was misread.", points=worth)
    return tr("It fits, for {points}. Press Done.", points=worth)


def next_step(draft: Draft, dragging: bool) -> str:
    form = draft.kind.form
    if draft.empty:
        return _first_step(draft, dragging)
    if not draft.outline:
        return (
            tr("Now draw the planet, on its ring.") if form == "planet" else tr("Now draw the comet's head.")
        )
    if not draft.path and form == "comet":
        return tr("Now draw the trail, from the head to the lit strip opposite.")
    if not draft.path and form == "planet":
        return tr("Finish the planet, then draw its ring around a star.")
    return tr("Keep drawing, then press Done.")


def _first_step(draft: Draft, dragging: bool) -> str:
    form, name, quadrant = draft.kind.form, _name(draft), draft.offer.quadrant
    if form == "planet" and not draft.sheet.systems:
        return tr("A planet needs a star to orbit, and you have none yet.")
    if dragging:
        return tr("Press where the {name} should go.", name=name)
    if form == "planet":
        return tr("Draw the {name} near a star, then its ring.", name=name)
    if form == "comet":
        return tr("Draw the comet's head in a lit strip, then its trail.")
    if form == "belt":
        return tr("Draw a row of rocks, or one long line, in quadrant {number}.", number=quadrant)
    if quadrant is None:
        return tr("{name}: draw your first star, in any quadrant.", name=draft.view.players[draft.seat].name)
    return tr("Draw the {name} in quadrant {number}.", name=name, number=quadrant)
