import pytest

from tests.web.fingers import button
from tests.web.served_table import ServedTable


@pytest.fixture
def sit(qapp, phone):
    """Serves a table, and returns the page of its first player."""
    tables = []

    def seated(table, **options):
        tables.append(served := ServedTable(table))
        page = phone(served, table.players[0].name, **{"device_scale_factor": 1} | options)
        served.begin()
        page.served = served
        button(page, "Menu").wait_for()
        return page

    yield seated
    for served in tables:
        served.close()
