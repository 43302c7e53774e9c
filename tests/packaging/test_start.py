import subprocess
import sys
from pathlib import Path

import pytest

import environment
import system

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(system, "provide_qt_libraries", lambda: None)
    return tmp_path


@pytest.fixture
def commands(project, monkeypatch):
    """The modules that were run, with neither venv nor pip really running."""
    seen = []

    def run(*command, cwd=None):
        seen.append(command[2])
        for name in ("bin/python", "Scripts/python.exe"):
            (project / ".venv" / name).parent.mkdir(parents=True, exist_ok=True)
            (project / ".venv" / name).touch()
        return 0

    monkeypatch.setattr(environment, "run", run)
    monkeypatch.setattr(environment, "_has_pip", Path.exists)
    return seen


def test_set_up_is_repeated_only_when_something_changes(project, commands):
    environment.prepare(project / ".venv")
    environment.prepare(project / ".venv")
    assert commands == ["venv", "pip"]
    environment.prepare(project / ".venv", "test")
    (project / "pyproject.toml").write_text("two")
    environment.prepare(project / ".venv")
    assert commands == ["venv", "pip", "pip", "pip"]


def test_a_failed_install_is_tried_again(project, commands, monkeypatch):
    run = environment.run
    with monkeypatch.context() as offline, pytest.raises(SystemExit, match="pip could not"):
        offline.setattr(environment, "run", lambda *words, cwd=None: run(*words) or "pip" in words)
        environment.prepare(project / ".venv")
    environment.prepare(project / ".venv")
    assert commands == ["venv", "pip", "pip"]


def test_a_python_without_ensurepip_names_its_package(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    monkeypatch.setattr(system, "install", lambda packages: False)
    with pytest.raises(SystemExit, match=rf"apt-get install -y python3\.{sys.version_info.minor}-venv"):
        environment.prepare(project / ".venv")


def test_an_old_python_is_told_what_it_needs():
    start = environment.ROOT / "packaging" / "start.py"
    code = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path(sys.argv[1])"
    result = subprocess.run([sys.executable, "-c", code, start], capture_output=True, text=True)
    assert result.returncode == 1
    assert "needs Python 3.11" in result.stderr


@on_linux
def test_a_library_that_cannot_be_installed_gets_the_line_to_run(monkeypatch, capsys):
    monkeypatch.setattr(system, "QT_LIBRARIES", {"libc.so.6": "libc6", "libabsent.so.1": "libabsent1"})
    monkeypatch.setattr(system, "install", lambda packages: False)
    system.provide_qt_libraries()
    assert "sudo apt-get install -y libabsent1\n" in capsys.readouterr().err


@on_linux
@pytest.mark.parametrize("present", [True, False])
def test_a_browser_is_installed_only_where_there_is_none(monkeypatch, present):
    installed = []
    monkeypatch.setattr(system, "browser", lambda: present or "chromium" in installed)
    monkeypatch.setattr(system, "install", lambda packages: installed.extend(packages) or True)
    system.provide_test_tools(Path(sys.executable))
    assert ("chromium" in installed) != present
