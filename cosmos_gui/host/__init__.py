"""The one authority over a game in progress: requests in, snapshots out. No Qt."""
