"""What a viewer is told and offered, and what their commands mean. The window and the page only lay it out.

>>> from cosmos_gui.core.game import Player
>>> from cosmos_gui.host.game.host import Host
>>> from cosmos_gui.host.game.requests import LAPTOP, PlayRequest, Seat
>>> from cosmos_gui.host.scheduler import Loop
>>> from cosmos_gui.present.games import act, begin, present
>>> from cosmos_gui.present.screen import Prefs
>>> from cosmos_gui.table import games, record, rulebook
>>> from cosmos_gui.table.table import Table
>>> from cosmos_gui.universe.engine.moves import Pass
>>> players, prefs = [Player("Red"), Player("Blue")], Prefs()
>>> host = Host(Table.new(games.UNIVERSE, rulebook.standard("universe"), players, record.Setup()), Loop())
>>> present(host.view(LAPTOP), None, prefs).line
'Red draws next. Everyone else, look away!'
>>> host.handle(Seat(0), PlayRequest(host.view(Seat(0)).prompt, "first", Pass(0)))
Accepted()
>>> snapshot = host.view(Seat(0))
>>> turn = begin(snapshot, prefs)
>>> screen = present(snapshot, turn, prefs)
>>> screen.kind, screen.line
('waiting', 'Still drawing: Blue…')
>>> back = screen.action("take_back")
>>> back.text
'Take my move back'
>>> turn, request = act(snapshot, turn, back.command, prefs, request_id="second")
>>> host.handle(Seat(0), request), host.view(LAPTOP).state.waiting
(Accepted(), (0, 1))
"""
