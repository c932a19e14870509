## What may have gone wrong as a puzzle was copied. $cell is in words: "row 1, column 2". $typed is the
## digit that is there now, and $digit the one that would make the puzzle proper.

slip_wrong = { CAPITAL($cell) } may be { $digit }, not { $typed }.
slip_left_out = { CAPITAL($cell) } may have a clue: { $digit }.
slip_extra = { CAPITAL($cell) } may be empty, not { $typed }.
slip_moved = { $way ->
    [left] The { $digit } in { $cell } may belong one cell to the left.
    [right] The { $digit } in { $cell } may belong one cell to the right.
    [up] The { $digit } in { $cell } may belong one cell up.
   *[down] The { $digit } in { $cell } may belong one cell down.
}
