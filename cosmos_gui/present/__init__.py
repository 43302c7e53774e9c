"""What a viewer is told and offered, and what their commands mean. The window and the page only lay it out.

>>> from cosmos_gui.core.game import Player
>>> from cosmos_gui.host.game.host import Host
>>> from cosmos_gui.host.game.requests import LAPTOP, Seat
>>> from cosmos_gui.host.scheduler import Loop
>>> from cosmos_gui.present.commands import PassCommand
>>> from cosmos_gui.present.games import act, begin, present
>>> from cosmos_gui.present.screen import Prefs
>>> from cosmos_gui.table import games, record, rulebook
>>> from cosmos_gui.table.table import Table
>>> players, prefs = [Player("Red"), Player("Blue")], Prefs()
>>> host = Host(Table.new(games.UNIVERSE, rulebook.standard("universe"), players, record.Setup()), Loop())
>>> present(host.view(LAPTOP), None, prefs).line
'Red draws next. Everyone else, look away!'
>>> snapshot = host.view(Seat(0))
>>> turn, request = act(snapshot, begin(snapshot, prefs), PassCommand(), prefs, request_id="first")
>>> host.handle(Seat(0), request)
Accepted()
>>> screen = present(host.view(Seat(0)), None, prefs)
>>> screen.kind, screen.line
('waiting', 'Still drawing: Blue…')
>>> [action.text for action in screen.actions]
['Take my move back', 'See the others']
"""
