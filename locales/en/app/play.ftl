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
# Beside the level of a daily puzzle.
play_daily = Daily
play_needs_update = Some moves were made with a newer version of Nonet. Reload to see them.
play_full_but_wrong = The grid is full, but something is wrong. A hint can show where.
play_all_given = Every cell of this grid is a clue, so there is nothing to solve.
play_full_with_wrong_total = The grid is full, but a cage has the wrong total. A hint can show where.
# $cell is such as “row 1, column 2”.
play_full_with_wrong_cage = The grid is full, but the cage at { $cell } adds to { $sum }, not { $total }.
play_look_into_it = Look into it in the workbench

## The card beside the board

# Its name, for a screen reader.
play_about = About this game
play_welcome = Welcome to Nonet
play_rules = Every row, column and box needs each digit from 1 to { $last }.
play_first_steps = Choose a cell, then a digit. If you are stuck, Hint explains the next step.
play_new_every_day = New puzzles every day
play_todays_puzzles = Today's puzzles
play_daily_today = Today's puzzle
play_daily_of = Puzzle of { $date }
play_other_levels = Other levels
# $days is the streak so far.
play_daily_extends = { $days ->
    [0] Solve it to start a streak.
   *[other] Solve it to add to your { $days }-day streak.
}
play_daily_done = Today counts already. You have a { $days }-day streak.
# A $time is such as “7:05”.
play_challenge = Can you beat { $time }?
play_challenge_about = That time came with the link to this puzzle.

## The offer to finish. There are three cells or more.

play_ending = Only singles are left, in { $count } cells.
play_ending_decline = I will finish it myself
play_ending_accept = Finish for me
play_ending_spoken = Only singles are left. Press Y to fill them in.

## A note that cannot be right. $cell is such as “row 1, column 2”.

play_impossible_note = { $digit } cannot go there: { $cell } has it.
# There are two or more.
play_impossible_notes = { $digit } cannot go in { $count } of these cells: they see one already.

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
# The middle one of the player's times at this level.
play_usual = Usual
play_streak_days = { $days ->
    [0] None
    [one] 1 day
   *[other] { $days } days
}
play_solved_before = You had solved this one before, so the time does not count.
play_new_best = A new best!
# $time is the friend's, and $margin the difference.
play_challenge_won = You beat { $time } by { $margin }!
play_challenge_tied = You equalled { $time }.
play_challenge_lost = You missed { $time } by { $margin }.
play_share_result = Share result
play_share_result_about = The link opens the same puzzle, and challenges a friend to beat your time.
# The first line of the text, and the one before the link. $size is such as “9×9”.
play_result_heading = Nonet, { $size }
# $kind is such as “Killer”.
play_result_heading_of_kind = Nonet, { $kind }, { $size }
play_daily_heading_of_kind = { $heading }, { $kind }
play_result_dare = Can you beat it?
play_complete = The grid is complete
play_not_own_solve = Most of it came from a link, a file or a picture, so it does not count as your solve.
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
play_right_combination_struck = No digit is wrong, but the cage at { $cell } has its right combination struck out.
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
