## The page

tutorial_title = How to play
tutorial_progress = { $page } of { $pages }
tutorial_lesson = Lesson
tutorial_play_small = Another small one
tutorial_play_classic = Play a 9×9

## After a digit is pressed

tutorial_choose_cell = Choose an empty cell first.
tutorial_right = { $digit } is right.
tutorial_clash_in_row = That row already has a { $digit }. Try again.
tutorial_clash_in_column = That column already has a { $digit }. Try again.
tutorial_clash_in_box = That box already has a { $digit }. Try again.
tutorial_wrong_goal = First find the cell for the { $digit } of the bottom right box.
tutorial_dead_end = That breaks no rule yet, but it leads to a dead end. Start where there is only one gap.

## The lessons, in order: a heading and a text each

tutorial_rows_heading = Rows
tutorial_rows_text = This small Sudoku is solved. Every row has 1, 2, 3 and 4, once each. There is no arithmetic: they could as well be four colours.
tutorial_columns_heading = Columns
tutorial_columns_text = Every column has 1, 2, 3 and 4 too, once each.
tutorial_boxes_heading = Boxes
tutorial_boxes_text = And so has every box: the four squares inside the thick lines. Those are all the rules.
tutorial_fill_row_heading = Your turn
tutorial_fill_row_text = A puzzle gives you some digits, and you work out the rest. Which digit does the top row lack? Press it on the keypad.
tutorial_fill_column_heading = Now a column
tutorial_fill_column_text = Yes, it was 1. Which digit does the first column lack?
tutorial_fill_box_heading = And a box
tutorial_fill_box_text = Right. Each digit that you write helps with the next: this box now has only one gap.
tutorial_find_heading = Where can it go?
tutorial_find_text = This box needs a 1, but not in a row or column that already has one. Choose the only cell that is left, and press 1.
tutorial_finish_heading = Finish it
tutorial_finish_text = That is the main trick, and you never need to guess. Fill in the rest: choose a cell, and then its digit.
tutorial_solved_heading = Solved
tutorial_solved_text = The usual Sudoku is the same, with 1 to 9 in every row, column and box. If you get stuck, Hint shows where to look.
