### Giving the workbench's grid its rules. $cell, $first, $last and $copy are cells, such as "r3c1".

## The tools

setting_tools = Tools for rules
setting_tool = Rule to draw
# $rule is one of core's rule_kind words.
setting_tool_rule = { CAPITAL($rule) }
setting_tool_region = Jigsaw region
setting_tool_switches = Rules for the whole grid
setting_tool_candidates = Given candidates
setting_tool_credits = Title, setter and text
setting_group_areas = Areas
setting_group_lines = Lines
setting_group_marks = Marks
setting_group_outside = Clues outside the grid
setting_group_grid = The whole puzzle
setting_done = Done
setting_take_back = Take back
# $prompt is one of the prompts below, or empty.
setting_chosen = { $tool }. { $prompt }
setting_closed = The tools are put away. Digits are givens again.

## How each layout is drawn. Each must fit two lines of a phone.

setting_how_to_area = Drag over its cells, or tap them and choose Done.
setting_how_to_area_with_total = Drag over its cells or tap them, and then type its total. Tap one that is drawn to change it.
setting_how_to_region = Drag over or tap the { $count } cells of each region in turn. Those not yet drawn make room.
setting_how_to_cell = Tap a cell to mark it, and again to lift the mark.
setting_how_to_edge = Drag across an edge, or tap the two cells beside it.
setting_how_to_corner = Drag across a corner, or tap a cell until the corner is right. Then type its digits.
setting_how_to_line = Drag along the line, or tap its cells in order.
setting_how_to_ray = Drag from the bulb, or tap its cells in order. Start on one that is drawn for a branch.
setting_how_to_arrow = Drag from the circle, or tap its cells in order. Start in a drawn circle for another shaft.
setting_how_to_outside = Drag inwards from the cell by the clue, or tap it until the way is right. Then type the number.
setting_how_to_twins = Drag over an area, or tap its cells and choose Done. Then tap where its copy begins.
setting_how_to_limit = Select cells, and type the digits that they may hold. Erase allows every digit again.

## The rule in hand. $rule is one of the names below.

setting_drawn = { $rule }.
setting_ready = { $rule }. Choose Done to add it.
setting_may_have_total = Type its total, if it has one.
setting_may_have_pill = For a pill, type how many cells it has.
setting_region_drawn = The region is drawn. Go on to the next.
# $rule is one of core's rule_kind words.
setting_marked = { $is_marked ->
    [true] { $count ->
        [one] { CAPITAL($rule) }: 1 cell is marked.
       *[other] { CAPITAL($rule) }: { $count } cells are marked.
    }
   *[false] { $count ->
        [one] { CAPITAL($rule) }: the mark is lifted.
       *[other] { CAPITAL($rule) }: the marks are lifted.
    }
}
setting_needs_cell = Go on from { $cell } to the next cell.
setting_needs_region = The region has { $count } of its { $side } cells.
setting_needs_letter = Choose X or V.
setting_needs_number = { $rule }. Type its number.
setting_needs_numeral = { $rule }… That number needs another digit.
setting_needs_digits = { $rule }. Type up to four digits.
setting_needs_area_end = { $count ->
    [one] The area has 1 cell. Tap more, or choose Done to place its copy.
   *[other] The area has { $count } cells. Tap more, or choose Done to place its copy.
}
setting_needs_copy = Tap the cell where the copy of { $cell } goes.
setting_no_room = The copy would stick out of the grid there. Tap another cell.
# $cause is a clause from core's rules.ftl.
setting_refused = { CAPITAL($cause) }.
setting_left_out = The last change was left out. { $prompt }
setting_takes_no_number = This rule takes no number. To type givens, put Rules away.
setting_cells_first = Draw the rule first. To type givens, put Rules away.
setting_no_rule_here = There is no rule to erase here.
setting_candidates = The cell { $cell } may hold only { $digits }.
setting_candidates_in_given = The cell { $cell } holds a given. Select an empty one.

## The name of one rule. $rule is one of core's rule_kind words.

setting_name_regions = The jigsaw’s regions
setting_name_area = { $count ->
    [one] { CAPITAL($rule) } of 1 cell at { $first }
   *[other] { CAPITAL($rule) } of { $count } cells at { $first }
}
setting_name_cell = { CAPITAL($rule) } at { $first }
setting_name_between = { CAPITAL($rule) } between { $first } and { $last }
setting_name_twins = { CAPITAL($rule) } at { $first } and { $copy }
setting_name_line = { CAPITAL($rule) } from { $first } to { $last }
# $place is one of the above, and $entry is a number, some digits, or setting_name_pill.
setting_name_with_entry = { $place }: { $entry }
setting_name_pill = a pill of { $count } cells
setting_falling_diagonal = Diagonal from the top left
setting_rising_diagonal = Diagonal from the bottom left
setting_negative_ratio = Every black dot is shown
setting_negative_xv = Every X and V is shown

## The list of rules. $rule is one of the names above.

setting_list = { $count ->
    [one] 1 rule
   *[other] { $count } rules
}
setting_list_name = The puzzle’s rules
setting_change = Change
setting_change_named = Change: { $rule }
setting_remove = Remove
setting_remove_named = Remove: { $rule }
setting_removed = Removed: { $rule }.

## The credits

setting_title = Title
setting_setter = Setter
setting_text = The rules in your own words
setting_classic_has_no_credits = A classic puzzle has no title or setter. Give it a rule first.
# $cause is a clause from core's rules.ftl.
setting_text_refused = The puzzle does not have this text yet: { $cause }.
