## `nonet play`. Commands, such as help, save, new and quit, are not translated.
## $cell is a cell's short name, such as r3c5.

play_welcome = Type a row, a column and a digit, such as 3 5 7, or help.
play_restarted = The board is cleared. Undo brings it back.

## A command that changes nothing.

play_given_stays = The { $digit } in { $cell } is a given, and stays.
play_digit_already_there = That digit is there already.
play_cell_already_empty = That cell is empty.
play_note_under_digit = Erase that cell's digit first.
play_notes_already_complete = The notes are complete.
play_board_already_clear = The board is clear.
play_nothing_to_undo = There is nothing to undo.
play_nothing_to_redo = There is nothing to redo.

## Warnings after a move. $clash is a clause, such as "row 1 has 5 twice: at … and at …".

play_clash = Careful: { $clash }.
play_full_with_clash = The board is full, but { $clash }.
play_excluded_digit = Careful: the puzzle rules out { $digit } in { $cell }.
play_broken_total = Careful: the cage at { $cell } cannot add to { $total }.

## The command cage. $count is the number of its cells, and $sets is such as "126, 135, 234".

play_cage_combinations = { $count ->
    [one] { $total } in 1 cell: { $sets }
   *[other] { $total } in { $count } cells: { $sets }
}
play_cage_no_combination = { $count ->
    [one] { $total } in 1 cell: the digit there is another.
   *[other] { $total } in { $count } cells: no combination fits the digits there.
}
play_cage_without_total = That cage has no total. Its digits only differ.
play_no_cage = No cage holds { $cell }.

## The finish.

# $time is minutes and seconds, such as 4:07.
play_solved = { $hints ->
    [one] Solved in { $time }, with { $hints } hint. Well done!
   *[other] Solved in { $time }, with { $hints } hints. Well done!
}
play_finished_imported = Finished. Most of the digits came with the position.
play_after_finish = Type new for another puzzle, or quit.

## Saving.

play_saved = Saved in { $file }.
play_unsaved = This game is not saved. Type save, or repeat that to leave it.
play_not_a_save_file = { $file } is not a save file that can be added to. Choose another name.
# $error is the operating system's own words.
play_unwritable = { $file } cannot be written: { $error }.
