"""The rules screen: opening, trying, saving and deleting a rule set, with no YAML."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QFile, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from cosmos_gui.art.easel import RIGHT, inset
from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import game_title, listed, tr
from cosmos_gui.storage.files import BadFile, cause
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES, TWINKLE, UNIVERSE
from cosmos_gui.table.house_file import Clash, HouseFile, Side
from cosmos_gui.ui.memory import recent
from cosmos_gui.ui.play import rule_choice
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.rules import trial_page
from cosmos_gui.ui.rules.chapters import Chapters
from cosmos_gui.ui.rules.controls import words_field
from cosmos_gui.ui.rules.draft import RulesDraft
from cosmos_gui.ui.rules.trial import Trial, TrialDeal
from cosmos_gui.ui.rules.twinkle.art import TwinkleArt
from cosmos_gui.ui.rules.twinkle.book import TwinkleBook
from cosmos_gui.ui.rules.universe.art import UniverseArt
from cosmos_gui.ui.rules.universe.book import UniverseBook
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import ENTER, Action
from cosmos_gui.ui.widgets.work import LatestJob

_BENCHES: dict[str, Callable[[Panel, Any], Chapters[Any]]] = {
    UNIVERSE.name: lambda panel, rules: Chapters(panel, RulesDraft(UniverseBook(), rules), UniverseArt()),
    TWINKLE.name: lambda panel, rules: Chapters(panel, RulesDraft(TwinkleBook(), rules), TwinkleArt()),
}


class HouseRulesPage(Page):
    def __init__(self, shell: Frame, game: str = "") -> None:
        super().__init__(shell)
        self._job = LatestJob(self)
        self._open_game(game if game in _BENCHES else next(iter(_BENCHES)))

    @property
    def draft(self) -> RulesDraft[Any]:
        return self._bench.draft

    def _open_game(self, game: str) -> None:
        used = rule_choice.in_use(self.shell.settings, game)
        self._open(used.rules, None)
        if used.path:
            self._open(used.rules, used.path)
        if used.mistake:
            self.ask(used.mistake)

    def _open(self, rules: RuleSet, path: Path | None) -> None:
        try:
            file = HouseFile.open(path, rules.game) if path else None
        except BadFile as error:
            self.ask(f"{path and path.name}: {error}")
            return
        self._job.cancel()
        self._file, self._bench = file, _BENCHES[rules.game](self, file.rules if file else rules)
        self._trial: Trial | None = None
        self._trying, self.question = False, None
        self.refresh()

    @property
    def unsaved(self) -> bool:
        self.setFocus()  # A field gives up its text as the focus leaves.
        return self.draft.unsaved

    def leaving(self, action: Action) -> None:
        def drop() -> None:
            self.draft.saved = self.draft.rules
            action()

        if self.unsaved:
            save = (tr("Save"), partial(self._save, then=action))
            self.ask(tr("These changes are not saved."), save, (tr("Drop them"), drop))
        else:
            action()

    def closing(self) -> None:
        self._job.cancel()

    def undo(self) -> None:
        self._trying = False
        self.draft.undo()
        self.refresh()

    def redo(self) -> None:
        self._trying = False
        self.draft.redo()
        self.refresh()

    def event(self, event: QEvent) -> bool:
        # Here the key that saves a game saves the rules.
        if event.type() == QEvent.Type.ShortcutOverride and _saves(event):
            event.accept()
            return True
        return super().event(event)

    def key(self, event: QKeyEvent) -> bool:
        if _saves(event):
            self._save()
            return True
        if event.key() == Qt.Key.Key_Escape and (self._trying or self._bench.drawing):
            self._turn_to(self.draft.entry)
            return True
        # Enter ends a line of typing. Only after the set's own name does it go on to save.
        if event.key() in ENTER and not (self._bench.drawing or self.parts["name"].hasFocus()):
            self.setFocus()
            return True
        return False

    def _turn_to(self, entry: tuple[str, ...]) -> None:
        self._trying = False
        self._bench.turn_to(entry)

    def _is_sound(self) -> bool:
        """If not, it turns to what must be put right first."""
        self.setFocus()
        blocking = [note for note in self.draft.notes() if note.blocks]
        if blocking:
            self._turn_to(blocking[0].entry)
            self.explain(tr("Put this right first. {problem}", problem=blocking[0].text))
        return not blocking

    def _save(self, prefer: Side | None = None, as_copy: bool = False, then: Action | None = None) -> None:
        if not self._is_sound():
            return
        if not (self._file or self.draft.unsaved):
            self.explain(tr("Nothing is changed yet, so there is nothing to save."))
            return
        rules, copy = self.draft.rules, (tr("Save a copy"), partial(self._save, None, True, then))
        try:
            if self._file and not as_copy:
                file = self._file.save(rules, prefer)
            else:
                rules = replace(rules, name=rule_choice.unused_name(rules))
                file = HouseFile.create(rules, self._file)
        except Clash as clash:
            text = tr("Somebody else changed the same in this file: {places}.", places=self._named(clash))
            mine, theirs = partial(self._save, "mine", then=then), partial(self._save, "theirs", then=then)
            self.ask(text, copy, (tr("Use mine"), mine), (tr("Use theirs"), theirs))
        except BadFile as error:
            self.ask(tr("The file has changed, and cannot take your changes: {why}", why=error), copy)
        except OSError as error:
            self.ask(tr("It could not be saved: {why}.", why=cause(error)), *[copy] * bool(self._file))
        else:
            self._saved(file, joined=file.rules != rules, then=then)

    def _named(self, clash: Clash) -> str:
        return listed(dict.fromkeys(self.draft.called(place) for place in clash.places[:3]))

    def _saved(self, file: HouseFile, joined: bool, then: Action | None) -> None:
        self._file, self.draft.saved = file, file.rules
        self.draft.adopt(file.rules)
        rule_choice.use(self.shell.settings, file.rules, file.path)
        self.refresh()
        self.explain(tr("Saved. New games will use “{name}”.", name=file.rules.name))
        if joined:
            text = tr("Saved. The file had been changed outside Cosmos, and those changes are kept too.")
            self.ask(text, *([(tr("Go on"), then)] if then else []))
        elif then:
            then()

    def _delete(self, file: HouseFile) -> None:
        if file.path.exists() and not QFile(str(file.path)).moveToTrash():
            self.ask(tr("{file} could not be moved to the trash, so it is still there.", file=file.path.name))
            return
        rule_choice.forget(self.shell.settings, file.rules, file.path)
        self._open(rulebook.base_of(file.rules), None)
        self.explain(tr("“{name}” is in the trash.", name=file.rules.name))

    def _try(self) -> None:
        if self._is_sound():
            if self._trial is None or self._trial.rules != self.draft.rules:
                self._trial = self.draft.book.trial(self.draft.rules)
                self._played(self._trial, [])
            self._trying = True
            self.refresh()

    def _played(self, trial: Trial, rounds: list[TrialDeal]) -> None:
        trial.played += rounds
        if trial.rules != self.draft.rules:
            self._trial = None
        elif not trial.done:
            self._job.run(partial(trial.play_some, len(trial.played)), partial(self._played, trial))
        if self._trying:
            self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, "")
        _, title, sets = columns(inset(head, 0, 2), 106, 170, 0)
        self.text("title", title, tr("House rules"), 24, bold=True)
        self._sets(sets)
        tabs, body = rows(centred(body, 1480, 800), 40, 0)
        self._tabs(tabs)
        if self._trying and self._trial:
            trial_page.lay_out(self, body, self._trial)
        else:
            self._bench.lay_out(body)

    def _sets(self, box: QRectF) -> None:
        draft, game = self.draft, self.draft.rules.game
        _, games, sets, name, more, save = columns(box, 0, 380, 180, 210, 44, 110)
        titles = {each: game_title(GAMES[each].title) for each in _BENCHES}
        self.choices("game", games, titles, game, lambda each: self.leaving(partial(self._open_game, each)))
        opening = partial(
            rule_choice.offer, self, "set", game, lambda *found: self.leaving(partial(self._open, *found))
        )
        about = tr("Open an edition to start a set of your own from it, or one of your sets to change it.")
        self.button("set", sets, draft.saved.title, opening, "menu", about=about)
        blank = "" if self._file else draft.saved.name
        words_field(self, draft, ("name",), name, tr("A name for your rules"), blank)
        entries: list[tuple[str, Action]] = [(tr("Show the folder"), partial(recent.show_folder, "rules"))]
        if file := self._file:
            text = tr("Move “{name}” to the trash? Games that use it keep their rules.", name=file.rules.name)
            entries[:0] = [
                (tr("Save a copy"), partial(self._save, as_copy=True)),
                (
                    tr("Delete these rules…"),
                    partial(self.ask, text, (tr("Delete"), partial(self._delete, file))),
                ),
            ]
        self.menu("more", more, tr("More"), entries, icon="more")
        self.button("save", save, tr("Save"), self._save, "plain" if self._bench.drawing else "primary")

    def _tabs(self, box: QRectF) -> None:
        chapters = {chapter.name: chapter for chapter in self._bench.chapters}
        tabs, edition, undo, redo, trying = columns(box, 140 * len(chapters), 0, 44, 44, 296, gap=6)
        self.choices(
            "chapter",
            tabs,
            {name: chapter.title for name, chapter in chapters.items()},
            "" if self._trying else self._bench.chapter.name,
            lambda name: self._turn_to(chapters[name].entries[0]),
        )
        if self._file or self.draft.unsaved:
            based = tr("Based on {name}", name=rulebook.base_of(self.draft.rules).title)
            self.text("edition", edition, based, 14, "muted", RIGHT)
        self.button(
            "undo",
            undo,
            tr("Undo"),
            self.undo,
            "quiet",
            icon="undo",
            repeats=True,
            enabled=self.draft.can_undo,
        )
        self.button(
            "redo",
            redo,
            tr("Redo"),
            self.redo,
            "quiet",
            icon="redo",
            repeats=True,
            enabled=self.draft.can_redo,
        )
        about = tr("Bots play some games by these rules, and you are told what came out.")
        self.button(
            "try", trying, tr("Try these rules"), self._try, icon="play", about=about, on=self._trying
        )


def _saves(event: QEvent) -> bool:
    return isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Save)
