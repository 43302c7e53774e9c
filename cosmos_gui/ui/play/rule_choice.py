"""The rule set that each game is started with: remembered, shown, and changed from one small control."""

import functools
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import rulebook, soundness
from cosmos_gui.ui.memory.settings import Setting, Settings
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Page
from cosmos_gui.ui.widgets.layout import columns
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.tile import Action

Choose = Callable[[Any, Path | None], object]


class InUse(NamedTuple):
    rules: Any  # Of the game's own type.
    path: Path | None = None
    # Why the remembered file cannot be used, so that the standard rules stand in.
    mistake: str = ""
    # What is wrong with a file that plays all the same.
    warning: str = ""

    @property
    def notice(self) -> str:
        return self.mistake or self.warning


def _setting(game: str) -> Setting[dict[str, object]]:
    return Setting(f"rules_{game}", {})


def _choice(settings: Settings, game: str) -> dict[str, object]:
    # The first release kept the file with the rest of New game's choices.
    return settings.get(_setting(game)) or {"file": settings.get(Settings.last_plan(game)).get("rules_file")}


def in_use(settings: Settings, game: str) -> InUse:
    """Cheap enough for every repaint, and always as the file now stands."""
    match _choice(settings, game):
        case {"file": str(name)} if name:
            try:
                status = Path(name).stat()
            except (OSError, ValueError):
                return _standing_in(game, Path(name), tr("the file is no longer there."))
            return _read(Path(name), game, (status.st_mtime_ns, status.st_size, status.st_ino))
        case {"edition": int(number)} if number > 0:
            return InUse(rulebook.edition(game, number))
    return InUse(rulebook.standard(game))


@functools.lru_cache(maxsize=8)
def _read(path: Path, game: str, version: object) -> InUse:
    try:
        rules = rulebook.load(path, game)
    except BadFile as error:
        return _standing_in(game, path, str(error))
    warnings = soundness.warnings(rules, path)
    return InUse(rules, path, warning=f"{path.name}, {warnings[0]}" if warnings else "")


def _standing_in(game: str, path: Path, why: str) -> InUse:
    text = tr("The standard rules stand in for {file}: {why}", file=path.name, why=why)
    return InUse(rulebook.standard(game), mistake=text)


def use(settings: Settings, rules: RuleSet, path: Path | None) -> None:
    """The newest edition is remembered as 0, so that it stays the newest."""
    edition = 0 if rules.edition == rulebook.standard(rules.game).edition else rules.edition
    choice: dict[str, object] = {"file": str(path)} if path else {"edition": edition}
    settings.set(_setting(rules.game), choice)


def forget(settings: Settings, rules: RuleSet, path: Path) -> None:
    if _choice(settings, rules.game).get("file") == str(path):
        use(settings, rules, None)


def _own(game: str) -> dict[Path, RuleSet | BadFile]:
    found = rulebook.house_sets().items()
    return {path: rules for path, rules in found if isinstance(rules, BadFile) or rules.game == game}


def unused_name(rules: RuleSet) -> str:
    """The set's own name, unless an edition or another set has it."""
    editions = [edition.name for edition in rulebook.editions(rules.game)]
    taken = {other.name for other in _own(rules.game).values() if isinstance(other, RuleSet)}
    stem = tr("Our rules") if rules.name in editions else rules.name
    names = (stem, *(f"{stem[:74]} {number}" for number in range(2, len(taken) + 3)))
    return next(name for name in names if name not in taken)


def offer(
    page: Page, key: str, game: str, choose: Choose, *more: tuple[str, Action], older: bool = True
) -> None:
    """Opens a menu of the standard rules, the player's own sets and the older editions, under a part."""
    editions, own = rulebook.editions(game) if older else [rulebook.standard(game)], _own(game)
    names = Counter(rules.name for rules in (*editions, *own.values()) if isinstance(rules, RuleSet))
    shipped: list[tuple[str, Action]] = [(rules.title, partial(choose, rules, None)) for rules in editions]
    entries = shipped[:1]
    for path, rules in own.items():
        if isinstance(rules, BadFile):
            text = tr("{file} (has a mistake)", file=path.name)
            entries.append((text, partial(page.ask, f"{path.name}, {rules}")))
        else:
            text = f"{rules.name} ({path.name})" if names[rules.name] > 1 else rules.name
            entries.append((text, partial(choose, rules, path)))
    page.pop_up(key, [*entries, *shipped[1:], *more])


def announce(page: BasePage, game: str) -> None:
    """Says what is wrong with the remembered file, if anything is."""
    if notice := in_use(page.shell.settings, game).notice:
        page.ask(notice)


def picker(
    page: Page,
    key: str,
    box: QRectF,
    game: str,
    changed: Callable[[Any], object] | None = None,
    shown: RuleSet | None = None,
) -> None:
    """`shown` is for a page that has rules of its own, as an open pad has. `changed` gets the new ones."""
    used = in_use(page.shell.settings, game)

    def choose(rules: RuleSet, path: Path | None) -> None:
        use(page.shell.settings, rules, path)
        if changed:
            changed(rules)
        page.refresh()
        announce(page, game)

    if used.notice and (shown is None or shown == used.rules):
        box, sign = columns(box, 0, 44, gap=4)
        page.button(f"{key}:notice", sign, used.notice, partial(page.ask, used.notice), icon="warning")
    editing = (tr("Change the rules…"), partial(page.shell.visit, routes.HouseRules(game)))
    text = tr("Rules: {name}", name=(shown or used.rules).title)
    about = used.notice or tr("The rules to play and score by. Your choice is remembered.")
    # Older editions are found in House rules. A table that uses one keeps them all at hand.
    older = (shown or used.rules).edition < rulebook.standard(game).edition
    menu = partial(offer, page, key, game, choose, editing, older=older)
    page.button(key, box, text, menu, "menu", about=about)
