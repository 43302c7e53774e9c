"""Painting one's own sheet or sky. It goes beside a `Screen`, since the game goes on meanwhile.

A front end keeps one `Studio` for each seat. `Screen.studio` has the actions that open it.

    studio = following(studio, snapshot)  # After every new snapshot.
    shown = studio_screen(snapshot, studio, screen)  # None while it is closed.
    studio, request = act(snapshot, studio, command, request_id)
"""
