## The board

board_name = Sudoku, { $side } by { $side }
board_zoom_out = Zoom out
board_zoom_in = Zoom in

## What a screen reader says of a cell: its place, and then a list of the facts below.
## $digits is such as “1 4 7”.

board_cell = Row { $row }, column { $column }: { $facts }
board_given = { $digit }, given
board_empty = empty
board_candidates = candidates { $digits }
board_corner_notes = corner notes { $digits }
board_centre_notes = centre notes { $digits }
board_clash = clash
board_wrong = wrong
board_coloured_digit = { $digit } { $colour }
board_is_evidence = { $digit } is evidence
board_is_pivot = { $digit } is the pivot
board_is_extra = { $digit } is an extra
board_would_be_true = { $digit } would be true
board_would_be_false = { $digit } would be false
board_goes_here = { $digit } goes here
board_is_ruled_out = { $digit } is ruled out

## The colours that a player paints with

board_grey = grey
board_red = red
board_orange = orange
board_yellow = yellow
board_green = green
board_teal = teal
board_blue = blue
board_purple = purple
board_pink = pink

## A cell's part in the puzzle's rules, among its facts. $count is the number of cells in the cage.

board_cage = { $count ->
    [one] cage of { $total } in 1 cell
   *[other] cage of { $total } in { $count } cells
}
board_broken_cage = { $count ->
    [one] cage of { $total } in 1 cell, wrong total
   *[other] cage of { $total } in { $count } cells, wrong total
}
board_cage_without_total = { $count ->
    [one] cage of 1 cell
   *[other] cage of { $count } cells
}
# $house is such as “region 3” or “the rising diagonal”.
board_in_house = in { $house }
# $part is such as “white dot with the cell above”.
board_broken_part = { $part }, broken

## A cell's part in a hint

board_in_hint_cage = in the hint's cage
board_in_counted_cage = in a counted cage
board_innie = innie
board_outie = outie
board_leftover = leftover
board_other_leftover = leftover of the other side
board_in_hidden_window = in the hidden window
board_on_hint_rule = under the hint's rule
board_in_hint_area = in the hint's area
