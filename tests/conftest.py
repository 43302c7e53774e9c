import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # No test keeps this computer awake.

_ALWAYS = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=40, derandomize=True, **_ALWAYS)
settings.register_profile("thorough", max_examples=2000, **_ALWAYS)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own games, rules or settings."""
    folder = tmp_path / "cosmos home"
    monkeypatch.setenv("COSMOS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def qapp_cls():
    """A run has one application, made for whichever folder's test asks first."""
    from cosmos_gui.ui.app.application import Application

    return Application


@pytest.fixture(scope="session")
def shared():
    """Reference games and drawings that are kept beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "records").is_dir():
        pytest.skip("the reference material in ../shared is absent")
    return folder


@pytest.fixture(autouse=True)
def in_english_afterwards():
    yield
    from cosmos_gui.core.words import set_process_language

    set_process_language("en")


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    from tests.languages import pseudo

    pseudo.write(folder := tmp_path_factory.mktemp("pseudo"))
    return folder


@pytest.fixture
def pseudo_language(pseudo_folder):
    from tests.languages import pseudo

    with pseudo.shipped(pseudo_folder):
        yield pseudo.CODE
