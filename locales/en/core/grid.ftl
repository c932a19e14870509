## Houses and cells, as they stand inside a sentence.

grid_kind_row = row
grid_kind_column = column
grid_kind_box = box
grid_row = row { $number }
grid_column = column { $number }
grid_box = box { $number }
# In these three, $numbers is a list of $count numbers, such as "2 and 5".
grid_rows = { $count ->
    [one] row { $numbers }
   *[other] rows { $numbers }
}
grid_columns = { $count ->
    [one] column { $numbers }
   *[other] columns { $numbers }
}
grid_boxes = { $count ->
    [one] box { $numbers }
   *[other] boxes { $numbers }
}
grid_cell = row { $row }, column { $column }

## What is wrong with a grid. Each is a clause that follows a colon or "because".

# $first and $second are cells, as in grid_cell.
grid_clash = { $house } has { $digit } twice: at { $first } and at { $second }
# $house is “a knight’s move” or “a king’s move”.
grid_clash_by_move = the cells at { $first } and at { $second } are { $house } apart, and both hold { $digit }
grid_unknown_size = a grid's size must be 4, 6, 8, 9, 12, 16 or 25, not { $size }

## Why some text is not a puzzle. Each is a clause that follows a colon, and "it" is the text.
## $character comes in quotation marks.

grid_line_length = { $count ->
    [one] it has 1 cell, but a 9×9 puzzle has 81 (other sizes have 16, 36, 64, 144, 256 or 625)
   *[other] it has { $count } cells, but a 9×9 puzzle has 81 (other sizes have 16, 36, 64, 144, 256 or 625)
}
# $cell is as in grid_cell, and $size is such as 9×9.
grid_line_symbol = { $cell } holds { $character }, which is not a digit of a { $size } puzzle
grid_code_version = it does not start with the mark of a puzzle code that this version can read
grid_code_character = it holds { $character }, which no puzzle code has
grid_code_cut_short = its end is missing, so it may have been cut short when it was copied
grid_code_damaged = it is damaged: no puzzle has this code
