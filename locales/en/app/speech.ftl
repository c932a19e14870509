## What a screen reader is told during play.
## $cells is one cell, such as “row 1, column 2”, or a number of cells. $digits is such as “1 4 7”.

speech_paused = Paused.
speech_resumed = Resumed.
# Undo or Redo has nothing left to act on.
speech_nothing_more = There is nothing more.
speech_which_digit = Which digit?
speech_none_picked = No candidate picked.
speech_picked = Candidate { $digit } picked.
speech_mode = { $mode } mode.
speech_selected = Selected { $cells }.
speech_undone = Undone: { $cells }.
speech_redone = Redone: { $cells }.
speech_cells = { $count ->
    [0] no cells
    [one] 1 cell
   *[other] { $count } cells
}

## An edit that has just been made

speech_digit = { CAPITAL($cells) }: { $digit }.
speech_erased = { CAPITAL($cells) }: erased.
speech_struck = { $on ->
    [true] { CAPITAL($cells) }: { $digits } struck out.
   *[false] { CAPITAL($cells) }: { $digits } restored.
}
speech_note = { $on ->
    [true] { CAPITAL($cells) }: note { $digits } on.
   *[false] { CAPITAL($cells) }: note { $digits } off.
}
speech_colour = { $on ->
    [true] { CAPITAL($cells) }: { $colour } on.
   *[false] { CAPITAL($cells) }: { $colour } off.
}
speech_coloured_digit = { CAPITAL($cells) }: { $digit } { $colour }.
speech_uncoloured_digit = { CAPITAL($cells) }: { $digit } uncoloured.
speech_changed = { CAPITAL($cells) }: changed.
speech_clashes = It clashes with { $cell }.
speech_is_wrong = It is wrong.

## A row, column or box, read out. $house is such as “row 3”.

speech_house = { CAPITAL($house) }: { $values }. Missing { $digits }.
speech_full_house = { CAPITAL($house) }: { $values }. Missing nothing.

## Where a digit can go. $places is a list of cells, and $count is ten or more.
## $house is “box” or “region”.

speech_no_place = { $digit } can go nowhere.
speech_places = { $digit } can go in { $places }.
speech_places_elsewhere = { $digit } can go in { $count } cells, none in this { $house }.
speech_places_in_box = { $digit } can go in { $count } cells. In this { $house }: { $places }.
