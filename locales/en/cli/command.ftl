## What can be typed in `nonet play`. The commands themselves are not translated.

command_help =
    3 5 7            enter 7 in row 3, column 5 (or 357, or r3c5=7)
      erase 3 5        erase that cell's digit, or else its notes (or 3 5 0)
      note 3 5 1 2     switch the notes 1 and 2 there on or off
      fill             write every candidate as a note
      cage 3 5         list the combinations of that cell's cage
      undo, redo       take a move back, or make it again
      hint             a nudge; again for the reason; again to make the move
      check            point out wrong digits
      save [FILE]      save the game, with its history and time
      load FILE        open a saved game, or a puzzle in any format
      new [LEVEL]      start another puzzle
      restart          clear the board
      help, quit

## A command that was not understood. $side is the side of the grid, such as 9.

command_move_form = Type a row, a column and a digit, such as 3 5 7.
command_needs_file = Name the file to load.
command_needs_digits = Name the digits to note.
# $word is what was typed, in quotation marks.
command_unknown = There is no command { $word }. Type help for the list.
# $error is a clause that says that no level has the name that was typed.
command_unknown_level = Sorry, { $error }.
command_cell_out_of_range = Rows and columns go from 1 to { $side }.
command_digit_out_of_range = Digits go from 1 to { $side }.
