"""Paper seats at the laptop, where all of them are in view at once: a row each, under the roll."""

from collections.abc import Callable

from msgspec.structs import replace

from cosmos_gui.core.words import listed, tr, tr_count
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.commands import Command, TakeBackCommand
from cosmos_gui.present.screen import Action, Confirmation, ScreenPart
from cosmos_gui.present.universe.cards import Card, cards
from cosmos_gui.present.universe.paper import ledger, seat
from cosmos_gui.present.universe.paper.seat import PaperRound
from cosmos_gui.universe.engine.game import Universe

SeatSnapshots = Callable[[int], Snapshot[Universe]]


class AllDrawnCommand(Command, frozen=True, tag="all_drawn"):
    """The window sends a `DrawnCommand` for each."""

    seats: tuple[int, ...]


class OpenLedgerCommand(Command, frozen=True, tag="open_ledger"):
    seat: int


class OpenPhotoCommand(Command, frozen=True, tag="open_photo"):
    pass


class PaperRow(ScreenPart, frozen=True):
    seat: int
    name: str
    score: str
    last: str  # Last round's card, so that a slip is seen.
    ledger: Action | None
    line: str
    round: PaperRound | None  # Until it has drawn. The card is then not shown, as others are still choosing.
    change: Action | None


class PaperTable(ScreenPart, frozen=True):
    rolled: tuple[Card, ...]
    rows: tuple[PaperRow, ...]
    news: str
    line: str
    action: Action | None


def on_paper(laptop: Snapshot[Universe]) -> list[int]:
    return [number for number, player in enumerate(laptop.players) if player.paper]


def have_the_screen(laptop: Snapshot[Universe], at_laptop: list[int]) -> bool:
    """Whether paper seats are drawing, and nobody needs the laptop to draw on."""
    pencils = set(on_paper(laptop))
    alone = len(pencils) == len(laptop.players) or (bool(at_laptop) and set(at_laptop) <= pencils)
    return laptop.state.phase == "draw" and alone


def menu(laptop: Snapshot[Universe]) -> tuple[Action, ...]:
    state, found = laptop.state, list[Action]()
    if state.tapping:
        found.append(Action("slip", tr("Correct a paper player's card"), OpenLedgerCommand(state.tapping[0])))
    found += _no_taps(laptop)
    if on_paper(laptop):
        found.append(Action("photo", tr("Add a photo of a paper sheet"), OpenPhotoCommand()))
    return tuple(found)


def _no_taps(laptop: Snapshot[Universe]) -> list[Action]:
    state = laptop.state
    seats = tuple(number for number in state.tapping if state.phase == "draw" and number in state.waiting)
    text = tr_count(
        "Has this round been drawn? From now on {names} will tap no cards, and add up at the end.",
        "Has this round been drawn? From now on {names} will tap no cards, and add up at the end.",
        len(seats),
        names=listed(laptop.players[number].name for number in seats),
    )
    ask = Confirmation(text, tr("No taps"))
    return [Action("no taps", tr("No taps: one form at the end"), AllDrawnCommand(seats), ask=ask)] * bool(
        seats
    )


def row(laptop: Snapshot[Universe], own: Snapshot[Universe], on_phone: bool = False) -> PaperRow:
    state, number = laptop.state, own.seat
    assert number is not None
    name, tapping = laptop.players[number].name, number in state.tapping
    score = str(state.score(number).total) if tapping and number in laptop.scores else ""
    last = ledger.in_round(state, number, state.round - 1) if tapping and state.round else ""
    about = tr("See and correct {name}'s cards.", name=name)
    opening = Action("name", name, OpenLedgerCommand(number), about=about) if last else None
    if number not in state.waiting:
        change = Action("change", tr("Change"), TakeBackCommand()) if own.take_back == "free" else None
        return PaperRow(number, name, score, last, opening, tr("Drawn."), None, change)
    if on_phone and not tapping:  # What it has ticked is its secret.
        return PaperRow(number, name, score, last, opening, tr("Drawing, with a phone at hand."), None, None)
    round = seat.round_of(own, own.turn)
    if not round.tapping:  # Beside a sheet, "Done" would be taken for the drawing's own.
        round = replace(round, finish=replace(round.finish, text=tr("Drawn"), primary=False))
    line = tr("Tap the card you drew.") if tapping else tr("Draw on paper.")
    return PaperRow(number, name, score, last, opening, line, round, None)


def table(laptop: Snapshot[Universe], of: SeatSnapshots, on_phones: tuple[int, ...]) -> PaperTable:
    state, seats = laptop.state, on_paper(laptop)
    due = [number for number in seats if number in state.waiting]
    on_form = tuple(number for number in due if number not in (*state.tapping, *on_phones))
    action: Action | None
    if on_form:
        action = Action("drawn", tr("Everyone has drawn"), AllDrawnCommand(on_form), primary=True)
    elif state.round and state.tapping:
        action = Action("slip", tr("Correct a slip"), OpenLedgerCommand(state.tapping[0]))
    else:
        action = next(iter(_no_taps(laptop)), None)
    others = listed(laptop.players[number].name for number in state.waiting)
    return PaperTable(
        cards(state, None),
        tuple(row(laptop, of(number), number in on_phones) for number in seats),
        _news(laptop),
        seat.line(state, not set(due) - set(state.tapping))
        if due
        else tr("Still drawing: {names}…", names=others),
        action,
    )


def _news(laptop: Snapshot[Universe]) -> str:
    """The dice are thrown as soon as the last card is tapped, so last round's objectives are told now."""
    state = laptop.state
    news = []
    for name, done in state.achieved.items():
        objective = state.rules.objectives[name].title
        if done.round == state.round - 1:
            names = listed(laptop.players[number].name for number in done.seats)
            news.append(
                tr_count(
                    "{names} took {objective}.",
                    "{names} took {objective}.",
                    len(done.seats),
                    names=names,
                    objective=objective,
                )
            )
        if later := [
            laptop.players[number].name for number, at in done.later.items() if at == state.round - 1
        ]:
            text = tr_count(
                "{names} took the smaller prize for {objective}.",
                "{names} took the smaller prize for {objective}.",
                len(later),
                names=listed(later),
                objective=objective,
            )
            news.append(text)
    return " ".join(news)
