"""What a player is told while they draw."""

from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.present.screen import Tone
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import Role
from cosmos_gui.universe.drawing.turn import Note, Turn
from cosmos_gui.universe.drawing.verdict import Verdict


def line(turn: Turn, hints: bool = True) -> str:
    """The one line that says what to do next."""
    draft = turn.draft
    misfit = turn.full or (turn.fault and turn.fault.reason in ("too_small", "too_large"))
    if turn.note and not (misfit and turn.note == "no_place_near"):
        return _note(turn.note)
    if turn.advice:
        return turn.advice
    if turn.tool == "doodle" and not turn.fault:
        return tr("Decorate anywhere on your sheet. It takes no room, and never changes a score.")
    if not turn.picked:
        return tr("{name}: pick one of the four cards.", name=turn.view.players[turn.seat].name)
    if turn.full:
        return no_room(draft, turn.has_room)
    if turn.fault:
        return turn.fault.message
    if turn.seen and turn.seen.placed and turn.kept.empty:  # Still under the pointer.
        return tr_count("It fits here, for 1 point.", "It fits here, for {count} points.", turn.seen.worth)
    if turn.seen and turn.seen.placed:
        return _fitting(turn.seen, bool(hints and turn.unlike))
    if turn.wants_sheet:
        return tr("When it is finished, press Place it.")
    if turn.drawing_big and not turn.big_strokes:
        return draw_big(draft)
    if turn.tool == "drag" and draft.empty:
        return where(draft)
    return _next_stroke(draft)


def tone(turn: Turn) -> Tone:
    return "bad" if turn.fault or turn.full else "good" if turn.ready else ""


def tag(turn: Turn, hints: bool = True, named: bool = False) -> str:
    """The few words beside the drawing."""
    if turn.fault:
        return tr("No room") if turn.full else turn.fault.message
    if not (turn.seen and turn.seen.placed):
        return ""
    worth = f"{turn.draft.kind.title} " * named + f"{turn.seen.worth:+}"
    return (
        tr("{worth} · not much like the key, but it counts", worth=worth) if hints and turn.unlike else worth
    )


def role_name(draft: Draft, role: Role) -> str:
    # Translators: What a stroke was read as: a comet's head, a planet, its ring, and so on.
    body = {"comet": tr("Head"), "planet": tr("Planet")}.get(draft.kind.form, draft.kind.title)
    return {
        "body": body,
        # Translators: The line of a planet's orbit.
        "ring": tr("Ring"),
        "trail": tr("Trail"),
        "belt": tr("Belt"),
        # Translators: Said of a stroke that is no part of the object.
        "aside": tr("Set aside"),
    }[role]


def no_room(draft: Draft, other_cards: bool) -> str:
    if draft.kind.form == "planet" and not draft.sheet.systems:
        return tr("A planet needs a star to orbit, and you have none yet.")
    if other_cards:
        return tr("There is no room for the {thing}. Pick another card.", thing=draft.kind.one)
    return tr("None of the cards has room. Press Pass.")


def draw_big(draft: Draft) -> str:
    if draft.kind.form == "planet":
        return tr("Draw the {thing} big. It is given a ring.", thing=draft.kind.one)
    if draft.kind.form == "comet":
        return tr("Draw the {thing}'s head big. It is given a trail.", thing=draft.kind.one)
    return tr("Draw the {thing} big. Then you say where it goes.", thing=draft.kind.one)


def where(draft: Draft) -> str:
    name, quadrant = draft.kind.one, draft.offer.quadrant
    if draft.kind.form == "planet":
        return tr("Tap beside a star: the farther out, the wider the orbit.")
    if draft.kind.form == "comet":
        return tr("Tap where the {thing} should cross quadrant {number}.", thing=name, number=quadrant)
    if quadrant is None:
        return tr("Tap where the {thing} should go, in any quadrant.", thing=name)
    return tr("Tap where the {thing} should go, in quadrant {number}.", thing=name, number=quadrant)


def _note(note: Note) -> str:
    return {
        "not_offered": tr("That card is not on offer."),
        "no_card": tr("Pick a card first: it says what you may draw."),
        "too_much_ink": tr("That is more ink than one drawing can hold. Undo a few strokes."),
        "no_place_near": tr("There is no legal place close by. Move it, or draw it again."),
    }[note]


def _fitting(seen: Verdict, unlike: bool) -> str:
    draft, worth = seen.draft, seen.worth
    if unlike:
        return tr_count(
            "An unusual {thing}! It counts all the same: 1 point.",
            "An unusual {thing}! It counts all the same: {count} points.",
            worth,
            thing=draft.kind.one,
        )
    if draft.offers_ring:
        return tr("Now draw its ring, or press Done to take the dotted one.")
    if seen.refitted:
        return _refitted(seen)
    if draft.kind.form == "comet" and draft.dragged:
        return tr_count(
            "It fits, for 1 point. Press Done, or aim its trail at the far side.",
            "It fits, for {count} points. Press Done, or aim its trail at the far side.",
            worth,
        )
    if any(drawn.role == "aside" and not drawn.told for drawn in draft.lines):
        return tr_count(
            "It fits, for 1 point. Press Done, or tap a stroke that was misread.",
            "It fits, for {count} points. Press Done, or tap a stroke that was misread.",
            worth,
        )
    return tr_count("It fits, for 1 point. Press Done.", "It fits, for {count} points. Press Done.", worth)


def _refitted(seen: Verdict) -> str:
    if seen.refitted == "larger" and seen.draft.kind.form == "belt":
        return tr_count(
            "A little short. Draw on, or press Done for the longer one: 1 point.",
            "A little short. Draw on, or press Done for the longer one: {count} points.",
            seen.worth,
        )
    if seen.refitted == "larger":
        return tr_count(
            "A little small. Draw on, or press Done for the larger one: 1 point.",
            "A little small. Draw on, or press Done for the larger one: {count} points.",
            seen.worth,
        )
    if seen.refitted == "smaller":
        return tr_count(
            "A little large. Press Done for the smaller one: 1 point.",
            "A little large. Press Done for the smaller one: {count} points.",
            seen.worth,
        )
    return tr_count(
        "Nearly there. Press Done to take it as shown: 1 point.",
        "Nearly there. Press Done to take it as shown: {count} points.",
        seen.worth,
    )


def _next_stroke(draft: Draft) -> str:
    form = draft.kind.form
    if draft.empty:
        return _first_stroke(draft)
    if not draft.outline:
        return (
            tr("Now draw the planet, on its ring.") if form == "planet" else tr("Now draw the comet's head.")
        )
    if not draft.path and form == "comet":
        return tr("Now draw the trail, from the head to the lit strip opposite.")
    if not draft.path and form == "planet":
        return tr("Finish the planet, then draw its ring around a star.")
    return tr("Keep drawing, then press Done.")


def _first_stroke(draft: Draft) -> str:
    form, name, quadrant = draft.kind.form, draft.kind.one, draft.offer.quadrant
    if form == "planet":
        return tr("Draw the {thing} near a star, then its ring.", thing=name)
    if form == "comet":
        return tr("Draw the comet's head in a lit strip, then its trail.")
    if form == "belt":
        return tr("Draw a row of rocks, or one long line, in quadrant {number}.", number=quadrant)
    if quadrant is None:
        return tr("{name}: draw your first star, in any quadrant.", name=draft.view.players[draft.seat].name)
    return tr("Draw the {thing} in quadrant {number}.", thing=name, number=quadrant)
