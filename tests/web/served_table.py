"""Any table, served in this process to a real browser."""

from cosmos_gui.core.game import Throw
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import LAPTOP, Skip
from cosmos_gui.host.game.score_pad import ScorePadHost
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.score_pad_table import ScorePadTable
from tests.web.serving import Served
from tests.web.tables import INSECURE_NAME, Network


class ServedTable(Served):
    """Phones join by `url`, under the names of the table's players, before `begin`."""

    def __init__(self, table):
        super().__init__()
        self.table, direct = table, self.party.address("127.0.0.1")
        port = int(direct.split(":")[2].split("/")[0])
        self.network = Network(port)
        self.url = direct.replace(f"127.0.0.1:{port}", f"{INSECURE_NAME}:{self.network.port}")
        self.do(self.party.gather, len(table.players))

    def begin(self):
        def open_table():
            saver, table = Autosave(self.table), self.table
            self.host = (
                ScorePadHost(table, self.loop, saver)
                if isinstance(table, ScorePadTable)
                else Host(table, self.loop, saver)
            )
            self.party.begin(HostedTable(self.host))

        self.do(open_table)

    def skip(self, *seats):
        for seat in seats:
            self.do(
                self.host.handle, LAPTOP, Skip(self.do(self.host.view, LAPTOP).prompt, f"skip {seat}", seat)
            )

    def close(self):
        super().close()
        self.network.close()


def played_on(table, until):
    """A bot plays for everybody, up to a state of which `until` is true."""
    while not until(table.state):
        if table.state.waiting:
            table.play(table.thinker(table.state.waiting[0], "medium")().choice)
        else:
            table.play(Throw(table.game.common_dice))
    return table
