## The play screen

play_title = Sudoku
play_paused = Paused
play_resume = Resume
play_deleted = Deleted elsewhere
play_bring_back = Bring it back
play_another = Play another
# $cause is a whole sentence.
play_solved_without_result = Solved. { $cause }
play_making = Making a puzzle
play_time = Time
play_pause = Pause
play_needs_update = Some moves were made with a newer version of Nonet. Reload to see them.
play_full_but_wrong = The grid is full, but something is wrong. A hint can show where.
play_look_into_it = Look into it in the workbench

## Tools and keypad

play_keypad = Keypad
play_tools = Tools
play_undo = Undo
play_redo = Redo
play_erase = Erase
play_notes = Notes
play_candidates = Candidates
play_hint = Hint
play_mode = Mode
play_colour_key = { $number }, { $colour }
play_mode_digit = Digit
play_mode_corner = Corner
play_mode_centre = Centre
play_mode_colour = Colour

## The result

play_result = Result
play_daily_result = Daily result
play_another_level = Another level
play_next_puzzle = Next puzzle
play_review = Review
play_complete = The grid is complete
play_not_own_solve = Most of it came from a link or a file, so it does not count as your solve.
play_solve_yourself = Solve it yourself
# $counts is a list of the four below.
play_tally = { CAPITAL($counts) }.
play_hints = { $count ->
    [0] no hints
    [one] 1 hint
   *[other] { $count } hints
}
play_mistakes = { $count ->
    [0] no mistakes
    [one] 1 mistake
   *[other] { $count } mistakes
}
play_checks = { $count ->
    [one] 1 check
   *[other] { $count } checks
}
play_reveals = { $count ->
    [one] 1 revealed cell
   *[other] { $count } revealed cells
}

## Checking and revealing

play_no_mistakes = No mistakes so far.
play_select_to_reveal = Select an empty or wrong cell first.
# $cell is such as “row 1, column 2”.
play_one_wrong_digit = 1 wrong digit, at { $cell }.
# There are two or more.
play_wrong_digits = { $count } wrong digits are marked.
play_solution_pending = The solution is still being worked out.

## Other devices

play_deleted_elsewhere = This game was deleted on another device or tab.
play_is_back = This game is back.
play_begun_twice = This puzzle was also begun on another device or tab, as a separate game.
play_open_other = Open the other
play_conflict_erased = Two devices disagreed at { $cell }: { $lost } was erased.
play_conflict_replaced = Two devices disagreed at { $cell }: { $lost } was replaced by { $kept }.
