"""A host with no window, no threads and no clock."""

import itertools

from cosmos_gui.core.game import Refusal, Throw
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import LAPTOP, PlayRequest, Seat
from cosmos_gui.host.game.score_pad import ScorePadHost
from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.autosave import open_game
from cosmos_gui.table.table import Table

_IDS = itertools.count()


class ByHand(Scheduler):
    """No pause ends and no work is done until a test says so."""

    def __init__(self):
        self.due, self.pauses = [], []

    def post(self, action):
        action()

    def later(self, seconds, action):
        self.pauses.append(seconds)
        self.due.append(action)

    def run(self, job, deliver):
        self.due.append(lambda: deliver(job()))

    def step(self):
        self.due.pop(0)()

    def settle(self):
        while self.due:
            self.step()


def viewer(seat):
    return LAPTOP if seat is None else Seat(seat)


class Hosted:
    """A table and its host. A seat is a number, and None is the laptop."""

    def __init__(self, table, saver=None):
        self.table, self.scheduler = table, ByHand()
        self.host = (Host if isinstance(table, Table) else ScorePadHost)(table, self.scheduler, saver)

    def restarted(self):
        """As after a kill."""
        saver = open_game(self.host.saver.file).saver
        return Hosted(saver.table, saver)

    def view(self, seat=None):
        return self.host.view(viewer(seat))

    def request(self, seat, kind, *arguments, **named):
        return kind(self.view(seat).prompt, f"r{next(_IDS)}", *arguments, **named)

    def send(self, seat, request):
        """The reason for a refusal, or None."""
        answer = self.host.handle(viewer(seat), request)
        return answer.reason if isinstance(answer, Refusal) else None

    def ask(self, seat, kind, *arguments, **named):
        return self.send(seat, self.request(seat, kind, *arguments, **named))

    def play(self, seat, *choices):
        for choice in choices:
            refusal = self.host.handle(viewer(seat), self.request(seat, PlayRequest, choice))
            assert not isinstance(refusal, Refusal), refusal
        return self

    def roll(self):
        return self.play(None, Throw(self.table.game.common_dice))

    def play_out(self, level="easy"):
        """People move as a bot would."""
        while self.scheduler.settle() or not self.table.state.over:
            if waiting := [s for s in self.table.state.waiting if not self.table.players[s].bot]:
                self.play(waiting[0], self.table.thinker(waiting[0], level)().choice)
            else:
                self.roll()
        return self
