## Pages that cannot be shown

pages_unknown_title = No such page
pages_unknown_cause = Nothing is at this address.
pages_unloaded_title = This page is not here yet
pages_no_puzzle_title = No puzzle could be made
# The title while the first puzzle is being made.
pages_making_title = Sudoku
pages_bad_link_title = This link cannot be opened
pages_no_game_title = No such game
pages_no_game_cause = It is not among your games. It may have been deleted, or be on a device that is not linked to this one.
# $cause is a clause that says what is wrong. $has_stop is true if it ends with its own punctuation.
pages_link_without_puzzle = { $has_stop ->
    [true] The link holds no puzzle: { $cause }
   *[false] The link holds no puzzle: { $cause }.
}

## A link to a position: a puzzle with somebody's digits and notes

pages_position_known = You have opened this position before. Here is your game from it.
pages_position_start_again = Start again
pages_position_separate = This position is a separate game. Your own game of the puzzle is kept.
pages_position_open_own = Open mine
pages_position_bad_title = This position cannot be opened
pages_position_puzzle_whole = The puzzle itself came through whole.
pages_position_play_puzzle = Play the puzzle

## Labels that several pages share

pages_try_again = Try again
# An unfinished game: its play time, and how many of its empty cells are filled.
pages_game_progress = { $time } · { $filled } of { $to_fill } filled
pages_size = Size
pages_level = Level
pages_plot_in_words = The plot in words
pages_reading = Reading
