"""Editing rule sets without touching YAML."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt

from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.core.files import BadFile, unused_path
from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import label, tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES, UNIVERSE
from cosmos_gui.twinkle import wording as twinkle_words
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import centred, columns, rows, stack
from cosmos_gui.ui.kit.tile import Action, Tile
from cosmos_gui.ui.memory import recent
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.rules import glossary
from cosmos_gui.ui.rules.rules_draft import Key, RulesDraft, Setting
from cosmos_gui.universe import wording as universe_words

_PAGE = 14
_NAMES_FROM = {"of": "objects", "white": "objects", "picture": "pictures"}


class HouseRules(Page):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        self._sets = rulebook.house_sets()
        self._open(rulebook.standard(UNIVERSE.name), None)

    def _open(self, rules: RuleSet, path: Path | None) -> None:
        self._draft = RulesDraft(rules, path)
        self._name = rules.name if path else ""
        self._turn_to(next(iter(self._draft.chapters().values()))[0])

    def _turn_to(self, key: Key) -> None:
        self._key = key
        self.refresh()

    @property
    def unsaved(self) -> bool:
        return self._draft.rules != self._draft.saved

    def leaving(self, action: Action) -> None:
        def drop() -> None:
            self._draft.saved = self._draft.rules
            action()

        if self.unsaved:
            save = (tr("Save"), lambda: self._save() and action())
            self.ask(tr("These changes are not saved."), save, (tr("Drop them"), drop))
        else:
            action()

    def _enter(self, key: Key, value: str | list[str]) -> None:
        self._draft.enter(key, value)
        self.refresh()

    def _rename(self, name: str) -> None:
        self._name = name

    def _save(self) -> bool:
        draft, name = self._draft, self._name.strip() or tr("Our rules")
        draft.enter(("name",), name)
        if draft.problem:
            self.refresh()
            return False
        wanted = rulebook.path_for(draft.rules)
        path = (
            draft.path
            if draft.path and name == draft.saved.name
            else unused_path(wanted.parent, wanted.stem, wanted.suffix)
        )
        try:
            rulebook.save(draft.rules, path)
        except OSError as error:
            self.ask(tr("It could not be saved: {problem}", problem=error.strerror or error))
            return False
        draft.path, draft.saved, self._name, self._sets = path, draft.rules, name, rulebook.house_sets()
        self.refresh()
        self.explain(tr("Saved. Pick '{name}' under Rules when you start a game.", name=name))
        return True

    def _choices(self) -> list[tuple[str, Action]]:
        found: dict[Path | str, RuleSet | BadFile] = {game: rulebook.standard(game) for game in GAMES}
        entries: list[tuple[str, Action]] = []
        for path, rules in (*found.items(), *self._sets.items()):
            if isinstance(rules, BadFile):
                entries.append(
                    (
                        tr("{name} (has a mistake)", name=Path(path).name),
                        partial(self.ask, f"{Path(path).name}: {rules}"),
                    )
                )
            else:
                opening = partial(self._open, rules, path if isinstance(path, Path) else None)
                entries.append((_title(rules), partial(self.leaving, opening)))
        return [*entries, (tr("Show the folder"), partial(recent.show_folder, "rules"))]

    def compose(self, head: QRectF, body: QRectF) -> None:
        draft = self._draft
        self.heading(head, tr("House rules"))
        _, sets, name, save = columns(inset(head, 0, 2), 0, 340, 300, 130)
        self.menu("set", sets, _title(draft.saved), self._choices())
        self.field("name", name, tr("A name for your rules"), self._name, self._rename, live=True, most=60)
        self.button("save", save, tr("Save"), self._save, "primary")
        left, right = columns(centred(body, 1400, 760), 330, 0, gap=14)
        self._contents(left)
        self._form(right)

    def _contents(self, box: QRectF) -> None:
        chapters = self._draft.chapters()
        chapter = next(name for name, keys in chapters.items() if self._key in keys)
        keys = chapters[chapter]
        tabs, listing, *pager = rows(box, 40, 0, *[36] * (len(keys) > _PAGE))
        self.choices(
            "chapter",
            tabs,
            {name: label(name) for name in chapters},
            chapter,
            lambda name: self._turn_to(chapters[name][0]),
        )
        page = keys.index(self._key) // _PAGE * _PAGE
        for key, cell in zip(keys[page : page + _PAGE], stack(listing, min(len(keys), _PAGE), 48, 3)):
            title, source = self._called(key), tr(self._draft.at(key).source)
            self.tile(
                ".".join(key),
                cell,
                partial(_paint_entry, title, source, key == self._key),
                title,
                press=partial(self._turn_to, key),
            )
        if pager:
            self.button(
                "page",
                pager[0],
                tr("More"),
                partial(self._turn_to, keys[page + _PAGE if page + _PAGE < len(keys) else 0]),
            )

    def _called(self, key: Key) -> str:
        return tr(getattr(self._draft.at(key), "name", "")) or label(key[-1])

    def _summary(self) -> str:
        rules, key, rule = self._draft.rules, self._key, self._draft.at(self._key)
        writers = {"objects": universe_words.about_kind, "objectives": universe_words.about_objective}
        if key[0] in writers:
            return writers[key[0]](rules, rule)  # type: ignore[operator]
        if key[0] == "missions":
            return twinkle_words.about_mission(rule)
        meaning = f"{twinkle_words.scoring(rules, key[0])}. " if key[0] in rules.categories else ""  # type: ignore[arg-type, attr-defined]
        return meaning + tr("Source: {source}.", source=tr(rule.source))

    def _form(self, box: QRectF) -> None:
        draft = self._draft
        self.card("form", box)
        top, summary, fields, problem = rows(inset(box, 22, 14), 40, 44, 0, 44)
        title, copy = columns(top, 0, 200)
        self.text("entry", title, self._called(self._key), 24, bold=True)
        if len(self._key) > 1:
            self.button(
                "copy",
                copy,
                tr("Add one like this"),
                lambda: self._turn_to(draft.copy(self._key)),
                icon="plus",
            )
        self.text("summary", summary, self._summary(), 16, "muted")
        settings = [s._replace(name=glossary.title(s.key[-1]) or s.name) for s in draft.settings(self._key)]
        across = 1 if len(settings) < 8 else 2
        for setting, cell in zip(settings, grid(fields, across, max(-(-len(settings) // across), 7), 14)):
            words, control = columns(cell, 150, 0)
            about, painting = glossary.meaning(setting.key[-1]), partial(_paint_name, setting.name)
            tile = self.tile(f"label:{setting.key}", words, painting, setting.name, about, look=())
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if about else Qt.FocusPolicy.NoFocus)
            self._control(control, setting)
        self.text("problem", problem, draft.problem, 16, "bad", CENTRE, bold=True)

    def _control(self, box: QRectF, setting: Setting) -> None:
        key, name, value, choices = setting
        part = "value:" + ".".join(key)
        if isinstance(value, str) and key[-1] in _NAMES_FROM:
            choices = tuple(self._draft.at((_NAMES_FROM[key[-1]],)))
        if key[0] == "dice" and isinstance(value, list):
            kinds = self._draft.at(("objects",))
            for face, cell in enumerate(grid(box, len(value), 1, 4)):
                entries = [
                    (tr(kind.name), partial(self._enter, key, [*value[:face], each, *value[face + 1 :]]))
                    for each, kind in kinds.items()
                    if (kind.form == "planet") == (key[1] == "green")
                ]
                self.menu(f"{part}:{face + 1}", cell, f"{face + 1}: {tr(kinds[value[face]].name)}", entries)
        elif key[-1] == "of" and isinstance(value, list):
            names = {each: tr(kind.name) for each, kind in self._draft.at(("objects",)).items()}
            entries = [
                (
                    ("✓ " if each in value else "") + text,
                    partial(self._enter, key, [n for n in names if (n in value) != (n == each)]),
                )
                for each, text in names.items()
            ]
            self.menu(part, box, ", ".join(names[each] for each in value), entries)
        elif choices:
            self.menu(
                part,
                box,
                label(str(value)),
                [(label(choice), partial(self._enter, key, choice)) for choice in choices],
            )
        else:
            text = value if isinstance(value, str) else ", ".join(value)
            self.field(part, box, name, text, partial(self._enter, key), most=400)


def _title(rules: RuleSet) -> str:
    return f"{tr(GAMES[rules.game].title)}: {rules.name}"


def _paint_name(name: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    mark, words = columns(box, 22, 0, gap=4)
    if tile.accessibleDescription():
        paint_icon(easel, "help", mark.center(), 16, easel.theme.muted)
    easel.text(words, name, 15, wrap=True)


def _paint_entry(title: str, source: str, chosen: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit, chosen)
    name, note = columns(inset(box, 12, 2), 0, 76)
    easel.text(name, title, 15, bold=chosen)
    easel.text(note, source, 13, easel.theme.muted, RIGHT)
