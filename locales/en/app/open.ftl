## The form

open_title = Open a puzzle
open_paste = Paste a puzzle or a link
open_choose_file = Choose a file or a picture
# Follows the button open_choose_file.
open_drop_file = or drop one anywhere on the page
open_limits = Lines, grids, lists, spreadsheet cells, pencil marks, .sdk, .sdm, .ss, OpenSudoku, links from other Sudoku sites and Nonet's save files, up to { $megabytes } MB and { NUMBER($puzzles) } puzzles. Killers, thermometers, arrows, dots, lines and most other rules open from long f-puzzles and SudokuPad links. A photo or a screenshot may be larger. It is read on this device, and never sent.
open_drop_here = Drop it to open it

## Too much to open. $name is a file's name.

open_text_too_large = There are { NUMBER($megabytes) } MB in the text, and Nonet opens at most { $limit } MB at once.
open_file_too_large = There are { NUMBER($megabytes) } MB in { $name }, and Nonet opens at most { $limit } MB at once.
open_files_too_large = There are { NUMBER($megabytes) } MB in { $files } files, and Nonet opens at most { $limit } MB at once.

## What was found. $contents is open_puzzles or open_games, $name is a file's name, and $files is 2 or more.

open_puzzles = { $count ->
    [one] 1 puzzle
   *[other] { NUMBER($count) } puzzles
}
open_games = { $count ->
    [one] 1 saved game
   *[other] { NUMBER($count) } saved games
}
open_found = Found { $contents }.
open_found_in_paste = { $contents } in the pasted text
open_found_in_file = { $contents } in { $name }
open_found_in_files = { $contents } in { $files } files
open_nothing = Nothing could be read
open_nothing_in_paste = Nothing could be read from the pasted text
open_nothing_in_file = Nothing could be read from { $name }
open_nothing_in_files = Nothing could be read from { $files } files

## Entries that could not be read

open_rest_read = The rest was read.
open_faults_label = Entries that could not be read
# $number is 2 or more.
open_faults = { NUMBER($number) } entries could not be read.
open_more_faults = And { NUMBER($number) } more.

## The list of entries

open_game_number = Game { NUMBER($number) }
open_puzzle_number = Puzzle { NUMBER($number) }
open_file_and_line = { $file }, line { NUMBER($line) }
open_line = Line { NUMBER($line) }
open_more = More
open_pager = Pages of the list
open_previous_page = Previous page
open_next_page = Next page
# $field is the field with the page's number. The layout puts space around it.
open_page_of = Page{ $field }of { NUMBER($pages) }

## One entry

# $name is who set the puzzle.
open_setter = By { $name }
open_play = Play
open_play_on = Play on
open_start_afresh = Start afresh
open_analyse = Analyse or edit
# $size is such as "9×9".
open_clues = { $count ->
    [0] { $size } · no clues
    [one] { $size } · 1 clue
   *[other] { $size } · { $count } clues
}
open_ruled_out = { $count ->
    [one] 1 candidate ruled out
   *[other] { $count } candidates ruled out
}
open_played_for = Played for { $time }
open_digits_entered = { $count ->
    [one] 1 digit entered
   *[other] { $count } digits entered
}
open_cells_marked = { $count ->
    [one] 1 cell with marks
   *[other] { $count } cells with marks
}
open_one_solution = One solution
open_one_solution_with_level = One solution · { $level }
open_no_solution = No solution
open_several_solutions = Several solutions
open_undecided = Too hard for a quick check

## Restoring saved games

open_restore = Restore this game
open_restored = The game is restored.
open_merged = The file's moves have joined those of your copy.
open_already_here = You already had this game, with every move in the file.
open_restore_all = Restore all games
open_restore_everything = Restore games and collections
open_restoring = Restoring…
open_see_games = See my games
# $counts is a list of the four messages below: "2 games restored, 1 game already here".
open_restore_summary = { CAPITAL($counts) }.
open_count_added = { $count ->
    [one] 1 game restored
   *[other] { $count } games restored
}
open_count_merged = { $count ->
    [one] 1 game brought up to date
   *[other] { $count } games brought up to date
}
open_count_already_here = { $count ->
    [one] 1 game already here
   *[other] { $count } games already here
}
open_count_left_out = { $count ->
    [one] 1 game left out as deleted
   *[other] { $count } games left out as deleted
}
