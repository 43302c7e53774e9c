import pytest

from cosmos_gui.table import rulebook


@pytest.fixture
def rules(qapp):
    return rulebook.standard("universe")
