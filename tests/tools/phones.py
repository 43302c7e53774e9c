"""A phone with no network: the real view and proxy, on the test's own thread."""

import itertools

import msgspec

from cosmos_gui.web import views
from cosmos_gui.web.seat_proxy import SeatProxy
from cosmos_gui.web.server.feed import encode

_IDS = itertools.count()


class WiredPhone:
    def __init__(self, hosted, seat=0):
        self.proxy = SeatProxy(hosted.host, seat, lambda: None)
        hosted.host.listeners.append(self.proxy.refresh)
        self.view = views.open_view(self.proxy)

    @property
    def parts(self):
        return msgspec.json.decode(encode(self.view.parts()))

    def send(self, do, **fields):
        command = {"do": do, "prompt": self.proxy.snapshot().prompt} | fields
        self.last = msgspec.json.encode(command), f"event{next(_IDS)}"
        return self.deliver(*self.last)

    def deliver(self, event, event_id):
        return self.proxy.once(event_id, lambda: self.view.handle(event, event_id))
