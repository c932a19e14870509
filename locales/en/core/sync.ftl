## Why saving a game to the server failed.

sync_moves_not_kept = The server did not keep the moves.
