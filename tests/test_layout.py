"""The package's folders and names show its design."""

import ast
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "cosmos_gui"
MOST_FILES = 16
# Each game's engine has its own.
IN_EACH_GAME = {"Deal", "Pass", "Play", "Roll", "Rules", "Solo", "Turn"}


def test_a_class_name_has_one_meaning():
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.relative_to(PACKAGE))
    repeated = {name: paths for name, paths in homes.items() if len(paths) > 1}
    for name in IN_EACH_GAME:
        assert sorted(path.parts[0] for path in repeated.pop(name)) == ["twinkle", "universe"]
    assert repeated == {}


def test_a_folder_can_be_taken_in_at_a_glance():
    files = [*PACKAGE.rglob("*.py"), *(ROOT / "assets" / "page").rglob("*.*s")]
    sizes = Counter(path.parent.relative_to(ROOT) for path in files if path.stem != "__init__")
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}


def test_the_tests_mirror_the_package():
    for top in (ROOT / "tests").iterdir():
        if (PACKAGE / top.name).is_dir():
            folders = {path.parent.relative_to(ROOT / "tests") for path in top.rglob("test_*.py")}
            assert {folder for folder in folders if not (PACKAGE / folder).is_dir()} <= {Path("web/page")}
