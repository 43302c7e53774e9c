"""Play on phones: the invitation on one side, and who has come on the other."""

from functools import partial

from PySide6.QtCore import QRectF, QTimer

from cosmos_gui.art.easel import CENTRE, TOP, inset
from cosmos_gui.core.words import tr
from cosmos_gui.host.party import advice
from cosmos_gui.ui.phones import roster
from cosmos_gui.ui.phones.invitation import InvitationCard
from cosmos_gui.ui.phones.roster import Action, Control, RosterLine
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack

_MOST_LINES = 10
_NETWORK_SECONDS = 3


class PhonesPage(Page):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        self._phones, self._party = shell.phones, shell.phones.party
        self._invitation = InvitationCard(self, self._party)
        self._problem, self._advising = "", False
        self._patience = QTimer(self, singleShot=True, interval=round(advice.PATIENCE_SECONDS * 1000))
        self._patience.timeout.connect(lambda: self._advise(not self._party.connected))
        # The laptop may join another network while the code is up.
        self._watch = QTimer(self, interval=_NETWORK_SECONDS * 1000)
        self._watch.timeout.connect(self.refresh)
        self._arrived = self._party.connected
        self._phones.listeners.append(self._changed)
        self._phones.on_show = True
        if self._party.server or not advice.firewall_warning():
            self._open()

    def closing(self) -> None:
        self._phones.listeners.remove(self._changed)
        self._phones.on_show = False

    def _open(self) -> None:
        try:
            self._party.open()
        except OSError as error:
            self._problem = tr("Cosmos cannot listen: {problem}.", problem=error.strerror or error)
        else:
            self._patience.start()
            self._watch.start()
        self.refresh()

    def _changed(self) -> None:
        if self._party.connected - self._arrived:
            self._advising = False
        self._arrived = self._party.connected
        self.refresh()

    def _advise(self, on: bool) -> None:
        self._advising = on
        self.refresh()

    def _go_on(self) -> None:
        self.leave()
        if self._phones.start:
            self._phones.start()

    def _stop(self) -> None:
        def stop() -> None:
            self._party.dismiss()
            self.leave()

        if self._party.guests:
            self.ask(tr("Every phone will leave, and the laptop will play their seats."), (tr("Stop"), stop))
        else:
            stop()

    def compose(self, head: QRectF, body: QRectF) -> None:
        rest, server = self.heading(head, tr("Play on phones")), self._party.server
        if server is None:
            self._before_listening(centred(body, 680, 300))
            return
        _, trouble, stop = columns(rest, 0, 190, 150)
        self.button(
            "trouble",
            trouble,
            tr("Cannot get in?"),
            lambda: self._advise(not self._advising),
            on=self._advising,
        )
        about = tr("Stop listening. The laptop plays every seat.")
        self.button("stop", stop, tr("Stop phones"), self._stop, about=about)
        top, bottom = rows(centred(body, 1160, 610), 0, 56, gap=16)
        code, side = columns(top, 520, 0, gap=20)
        self.card("code card", code)
        self.card("side card", side)
        self._invitation.build(code, server)
        (self._checklist if self._advising else self._seats)(inset(side, 22, 14))
        words = (
            tr("Start")
            if self._phones.start
            else tr("Back to the game")
            if self._party.hosted
            else tr("Done")
        )
        self.button("go on", centred(bottom, 300, 56), words, self._go_on, "primary")

    def _before_listening(self, box: QRectF) -> None:
        self.card("warning card", box)
        title, words, press = rows(inset(box, 36, 24), 44, 0, 56)
        self.text("first", title, tr("Before the phones come"), 24, align=CENTRE, bold=True)
        ink = "bad" if self._problem else "text"
        self.text("why", words, self._problem or advice.firewall_warning(), 19, ink, CENTRE)
        again = tr("Try again") if self._problem else tr("Show the code")
        self.button("listen", centred(press, 280, 56), again, self._open, "primary")

    def _checklist(self, box: QRectF) -> None:
        title, rest = rows(box, 40, 0)
        self.text("checklist", title, tr("If a phone cannot get in"), 20, bold=True)
        checks = advice.checklist()
        for number, (check, line) in enumerate(zip(checks, stack(inset(rest, 0, 8), len(checks), 84)), 1):
            figure, words = columns(line, 26, 0)
            self.text(f"check number:{number}", figure, str(number), 18, "accent", TOP, bold=True)
            self.text(f"check:{number}", words, check, 18, align=TOP)

    def _seats(self, box: QRectF) -> None:
        title, rest = rows(box, 40, 0)
        lineup = self._phones.lineup
        lines = roster.before_a_game(self._party, lineup) if lineup else roster.during_a_game(self._party)
        self.text("seats", title, tr("Around the table, clockwise"), 20, bold=True)
        places = stack(rest, min(len(lines), _MOST_LINES), 64, 10) if lines else []
        for number, (line, place) in enumerate(zip(lines, places)):
            self._line(number, line, place)
        if lineup and len(lines) < min(lineup.most, 6) and self._party.guests:
            place = centred(rows(rest, 0, 60)[1], 300, 44)
            self.button(
                "add",
                place,
                tr("Add a seat on this laptop"),
                partial(self._press, self._add_seat),
                icon="plus",
            )
        elif len(lines) < 6 and not self._party.seating.guests:
            hint = tr("Names appear here as people join.")
            self.text("nobody yet", rows(rest, 0, 60)[1], hint, 17, "muted", CENTRE)

    def _add_seat(self) -> None:
        if lineup := self._phones.lineup:
            lineup.add(tr("Laptop"))

    def _line(self, number: int, line: RosterLine, box: QRectF) -> None:
        widths = [44 if control.icon else 70 if len(control.text) < 5 else 160 for control in line.controls]
        figure, words, *cells = columns(box, 26, 0, *widths, gap=6)
        name, state = rows(words, words.height() * 0.58, 0, gap=0)
        if line.seat is not None:
            self.text(f"number:{number}", figure, str(line.seat + 1), 18, "muted", CENTRE, bold=True)
        self.text(f"name:{number}", name, line.name, 24, bold=True)
        self.text(f"state:{number}", state, line.state, 15, line.ink)
        for control, cell in zip(line.controls, cells):
            self._control(f"{control.key}:{number}", centred(cell, cell.width(), 44), control)

    def _press(self, action: Action | None) -> None:
        if action:
            action()
        self.refresh()

    def _control(self, key: str, box: QRectF, control: Control) -> None:
        if control.entries:
            self.menu(key, box, control.text, control.entries, about=control.about)
        else:
            self.button(
                key,
                box,
                control.text,
                partial(self._press, control.press),
                "quiet" if control.icon else "plain",
                icon=control.icon,
                about=control.about,
                enabled=control.press is not None,
            )
