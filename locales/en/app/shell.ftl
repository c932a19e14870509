## The frame of every page

# The browser's tab. $title is the page's own, such as “Statistics”.
shell_tab_title = { $title } · Nonet
# The name of the header's buttons, for a screen reader.
shell_navigation = Main
shell_new_game = New game
shell_share = Share
shell_menu = Menu
# The name of the links to the app's main pages, for a screen reader.
shell_places = Places
shell_place_play = Play
shell_place_today = Today
shell_place_learn = Learn
shell_play = Play a puzzle
shell_open = Open a puzzle
shell_back_to_game = Back to the game

## Loading

shell_unloaded = This part of Nonet could not be loaded. Check your connection.
shell_new_version = A new version of Nonet is ready.
shell_reload = Reload

## Failures of the browser. $cause is its own message, or a clause such as the next.

shell_solver_unloaded = it could not be loaded
shell_solver_did_not_start = The solver could not start: { $cause }
shell_solver_stopped = The solver stopped: { $cause }.
shell_unknown_cause = unknown cause
shell_file_not_read = { $name } could not be read: { $cause }
shell_file_too_large = { $name } is too large. The limit is { $megabytes } MB.
shell_file_not_saved = { $name } could not be saved: { $cause }
