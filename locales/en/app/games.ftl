## The lists

games_title = My games
# Beside “Statistics”.
games_tab = Games
games_in_progress = In progress
games_in_progress_empty = A game is saved here from its first move.
games_finished = Finished
games_finished_empty = None yet.
games_show_more = Show more
games_open_file = Open a file

## One game. $name is games_name, and $when is a date and a time.

# Stands for the level of a puzzle that has none.
games_no_level = Sudoku
# Such as "Easy 9×9".
games_name = { $level } { $size }
games_review = Review
games_review_label = Review { $name }, { $when }
games_delete_label = Delete { $name }, { $when }
games_deleted = { $count ->
    [1] Game deleted.
   *[other] { $count } games deleted.
}
games_undo_delete = Undo

## Saving all games

games_save_all = Save all games
games_saved = { $files ->
    [one] { $games ->
        [0] Saved no games in 1 file.
        [one] Saved 1 game in 1 file.
       *[other] Saved { $games } games in 1 file.
    }
   *[other] { $games ->
        [0] Saved no games in { $files } files.
        [one] Saved 1 game in { $files } files.
       *[other] Saved { $games } games in { $files } files.
    }
}
