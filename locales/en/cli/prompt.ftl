## Typing a puzzle row by row. The command "back" is not translated.

prompt_introduction =
    Type the puzzle a row at a time, with . or 0 for an empty cell, or paste a whole line or a link.
    For a size other than 9, type it first. "back" takes a row back.
prompt_row = Row { $number }:
prompt_ended = The input ended before the last row.
# $side is the side of the grid, such as 9.
prompt_bad_row = A row has { $side } cells, each a digit from 1 to { $side } or a dot. Try again.
# $clash is a clause, such as "column 1 has 5 twice: at … and at …".
prompt_clash = With that row, { $clash }. Try again, or type "back".
