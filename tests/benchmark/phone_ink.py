"""The laptop's own ink while five phones draw. This process is the window: it prints the invitation first."""

import time
from functools import partial

from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import UNIVERSE
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.ui.app.application import Application
from cosmos_gui.ui.app.robot import Robot
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.play.phones import Phones
from cosmos_gui.web.server.phone_server import PhoneServer
from tests.benchmark.windows import RELEASE, ink, report, send, wait

RIVALS = ("Blue", "Green", "Gold", "Rose", "Violet")
SECONDS = 8

if __name__ == "__main__":
    Application(["cosmos"])
    robot = Robot(Window(Phones(partial(PhoneServer, address="127.0.0.1", port=0))))
    robot.window.show()
    players, party = map(Player, ("Red", *RIVALS)), robot.window.phones.party
    robot.window.play(Table.new(UNIVERSE, rulebook.standard(UNIVERSE.name), players, Setup(1)))
    party.open()
    for seat in range(1, len(RIVALS) + 1):
        party.offer(seat)
    print(party.address("127.0.0.1"), flush=True)
    robot.until(lambda: len(party.connected) == len(RIVALS), "the phones")
    robot.rest()
    if "canvas" not in robot.screen.parts:
        robot.press("lift")
    wait(2500)
    times, ends = [], time.monotonic() + SECONDS
    while time.monotonic() < ends:
        times += ink(canvas := robot.part("canvas"), 400)[10:]
        send(canvas, RELEASE, 70, 60)
        robot.press("undo")
        wait(150)
    report(times=times)
