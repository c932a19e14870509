## Reading a puzzle from a photo or a screenshot

scan_title = Read a picture
scan_about = Show the whole of a 9×9 grid, from a paper or another app. Your own digits are read too, but not your pencil marks.
scan_take_photo = Take a photo
scan_choose = Choose a picture
scan_drop = or paste or drop one here
scan_private = The picture is read on this device. It is never sent or stored.
scan_limits = Any picture that this browser can show, up to { $megapixels } megapixels.
scan_reading = Reading the picture…
scan_only_first = Pictures are read one at a time. This is { $name }.
scan_unloaded = The picture reader could not be loaded. It needs a network the first time, and after that works offline.
scan_stopped = The picture reader stopped: { $cause }
scan_link_not_classic = Only a classic 9×9 grid can be a picture’s reading.

## Checking the reading

scan_check = Check the reading
scan_counts = { $clues ->
    [one] 1 clue
   *[other] { $clues } clues
}{ $entries ->
    [0] {""}
   *[other] , { $entries } of your digits
}
scan_report = About the reading
scan_doubts = { $count ->
    [one] 1 marked cell needs checking.
   *[other] { $count } marked cells need checking.
}
# $cell is such as "row 1, column 2".
scan_check_cell = { $others ->
    [0] Check { $cell }.
   *[other] Check { $cell }, and then { $others } more.
}
scan_cut_off = Part of the grid seems to be outside the picture. Take another, or move the corners.
scan_read_again = The grid is read afresh. Undo brings back your corrections.
scan_is_right = It’s right
scan_next_doubt = Show me
# A screen reader says this of a marked cell.
scan_is_doubtful = may be misread
scan_at_doubt = { $cell }, read as { $digit ->
    [0] empty
   *[other] { $digit }
}.
scan_no_doubt_left = No marked cell is left.
scan_one_solution = These clues have exactly one solution.
scan_no_solution = These clues have no solution. A digit is misread, or one of yours is taken for a clue.
scan_several_solutions = These clues have several solutions. A clue is missing or misread, or is taken for one of your digits.
scan_find_slip = Find the slip
scan_how_to_check = The small digit in each cell is what was read: a clue on black, a digit of yours on blue. In a marked cell, either the digit or its colour may be wrong. To correct one, choose the cell, and then a digit, Blank, Clue or Yours.
scan_picture_gone = The picture is not kept, but its reading is. To correct a cell, choose it, and then a digit, Blank, Clue or Yours.
scan_keys = Space switches between Clue and Yours. Enter accepts a marked cell, and goes to the next.
scan_choose_cell = Choose a cell first.
scan_kind = Kind of digit
scan_clue = Clue
scan_entry = Yours
scan_all_clues = Make all digits clues
scan_picture = Picture
scan_another = Another picture

## Marking the grid’s corners

scan_corners = Corners
scan_mark_corners = Mark the grid’s corners
scan_corners_title = The grid’s corners
scan_corners_about = Drag each ring onto a corner of the grid.
scan_your_picture = Your picture
# $across and $down are percentages of the picture.
scan_corner = Corner { $number }, { $across }% across and { $down }% down. The arrow keys move it.
scan_read_grid = Read this grid
