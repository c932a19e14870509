### The explanations of the techniques that work through any rule. For $effect, see step.ftl.
###
### $target names the cells that lose digits, in the singular: "r1c2", "each of r1c2 and r1c3", or
### cage_bounded_lit. $source is a cell, or reason_ringed_cell. $digits, $gone and $left are joined by
### "or". $is_known says whether $source has just one digit left.

## Any rule. $rule is area_rule or lit_house_of_rule, and the rule's statement comes before these.

# $noun is one of the rule_kind words.
area_rule = the { $noun } at { $cell }
area_rule_on_edge = the { $noun } between { $cell } and { $other }
area_rule_of_grid = the { $noun }
reason_ringed_cell = the ringed cell
reason_green_cell = the cell marked in green
reason_so = That means { $effect }.
reason_alone = No way to fill { $rule } has { $gone } there, so { $effect }.
reason_from_cell = { CAPITAL($source) } is { $digits }, so { $effect }.
reason_from_cell_leaves = { CAPITAL($source) } is { $digits }, so { $target } can only be { $left }.
reason_last_cell = With the digits in place, only one digit completes { $rule }, so { $effect }.
reason_last_of_sum = { $rest ->
    [0] The other digits make { $side }, so { $effect }.
   *[other] The total is { $side }, and the digits in place make { $rest }, so { $effect }.
}
reason_from_digits = Try every way to fill { $rule } round the digits in place, and { $effect }.
reason_from_candidates = Try every way to fill { $rule } from its candidates, and { $effect }.
reason_must_hold = Every way to fill { $rule } has { $digit } in { $cells }.
reason_places = It can only go in { $cells }.
# $rules are joined by "and".
reason_neighbours = With { $gone } in { $target }, the cells tied to it by { $rules } must differ, but would have too few digits left between them, so { $effect }.
reason_each_place = Go through those places with { $rules }: whichever it is, { $effect }.
reason_together = { CAPITAL($rules) } must be filled together, with no repeat between cells that see each other. Try every way, and { $effect }.
reason_rules_counted = the { $count } highlighted rules

## A link of a chain or net through a rule, after its premises.

link_rule_gives = By { $rule }, { $claim }.
link_rule_fails = But then { $rule } cannot be filled.
link_move_rules_out = { $cells }, { $house } away, cannot be { $digit }
# $rules are forcing_rule, joined by "and". It names one rule, or counts those of a kind.
forcing_through_rules = The reasoning passes through { $rules }.
forcing_rule = { $count ->
    [one] { $rule }
   *[other] { $count } of the { $noun } marks
}
forcing_broken_rule = What follows from that leaves no way to fill { $rule }.
trial_broken_rule = That breaks a rule: one { $noun } can no longer be kept.
lit_these_cells_have_rule = These cells must keep the { $noun }.
lesson_look_at_rule = Look at { $rule }.
area_keeps_rule = { $cells } must keep the { $noun }

## The deductions that the solvers of each rule know. reason_so follows each.

reason_thermo_bulb = { $count ->
    [one] This thermometer has one more cell above its bulb, so the bulb is at most { $most }.
   *[other] This thermometer has { $count } more cells above its bulb, so the bulb is at most { $most }.
}
reason_thermo_cells_above = { $count ->
    [one] On this thermometer { $target } is next to the tip, so it is at most { $most }.
   *[other] On this thermometer { $target } is { $count } steps from the tip, so it is at most { $most }.
}
reason_thermo_cells_below = { $count ->
    [one] On this thermometer { $target } is next to the bulb, so it is at least { $least }.
   *[other] On this thermometer { $target } is { $count } steps from the bulb, so it is at least { $least }.
}
reason_thermo_above = On this thermometer { $source } is { $is_known ->
    [true] { $low }
   *[false] at least { $low }
}, and { $target } is { $count ->
    [one] one cell
   *[other] { $count } cells
} further from the bulb, so it is at least { $least }.
reason_thermo_below = On this thermometer { $source } is { $is_known ->
    [true] { $high }
   *[false] at most { $high }
}, and { $target } is { $count ->
    [one] one cell
   *[other] { $count } cells
} nearer the bulb, so it is at most { $most }.

reason_whisper_middle = Neighbours on a whisper line differ by at least { $gap }, and no digit is that far from { $digits }.
reason_whisper_high = A whisper line goes low and high by turns, in jumps of at least { $gap }. { CAPITAL($source) } is { $is_known ->
    [true] the low digit { $low }
   *[false] one of the low digits, and no less than { $low }
}, so { $target } is at least { $least }.
reason_whisper_low = A whisper line goes low and high by turns, in jumps of at least { $gap }. { CAPITAL($source) } is { $is_known ->
    [true] the high digit { $high }
   *[false] one of the high digits, and no more than { $high }
}, so { $target } is at most { $most }.
reason_whisper_crowded = On a whisper line, few digits are { $gap } or more away from { $digits }. This cell’s neighbours see each other, and cannot each have one of their own.

reason_white_dot_parity = A white dot joins an odd digit and an even one. { CAPITAL($source) } is { $odd ->
    [true] odd, so { $target } is even
   *[false] even, so { $target } is odd
}.
reason_black_dot_alone = A black dot joins a digit and its double, and no digit is half or double of { $digits }.
reason_v_alone = The two digits on a V add to 5, so they are 1 and 4, or 2 and 3.
reason_x_alone = The two digits on an X differ and add to 10, which leaves { $digits } no partner.
reason_xv_partner = The two digits on this { $total ->
    [5] V
   *[other] X
} add to { $total }. { CAPITAL($source) } is { $digits }, so { $target } can only be { $left }.
reason_non_consecutive = { $count ->
    [one] { CAPITAL($source) } is { $digits }, and the non-consecutive rule keeps { $gone } from standing beside that.
   *[other] { CAPITAL($source) } is { $digits }. Whichever it is, { $gone } beside it would repeat it or break the non-consecutive rule.
}

reason_palindrome = A palindrome reads the same from both ends, so { $target } matches { $source }, which is { $digits }.
reason_clone = Clones hold the same digits in the same places, so { $target } matches { $source }, which is { $digits }.

reason_extreme_own = { $is_high ->
    [true] A maximum is higher than the cells beside it, and no digit is lower than { $digits }.
   *[false] A minimum is lower than the cells beside it, and no digit is higher than { $digits }.
}
reason_extreme_beside = { $is_high ->
    [true] A cell beside a maximum is lower than it, and no digit is higher than { $digits }.
   *[false] A cell beside a minimum is higher than it, and no digit is lower than { $digits }.
}
reason_extreme_crowded = { $is_high ->
    [true] The cells beside this maximum are all lower, and those that see each other differ. Below { $digits } they have too few digits.
   *[false] The cells beside this minimum are all higher, and those that see each other differ. Above { $digits } they have too few digits.
}
reason_extreme_higher = Because of this { $noun }, { $target } is higher than { $source }, which is { $is_known ->
    [true] { $digit }
   *[false] at least { $digit }
}.
reason_extreme_lower = Because of this { $noun }, { $target } is lower than { $source }, which is { $is_known ->
    [true] { $digit }
   *[false] at most { $digit }
}.

# $side is what the arrow, the diagonal or a piece of the line comes to, and $rest what its other cells do.
reason_arrow_circle_at_least = { $count ->
    [one] The one cell on this arrow is
   *[other] The { $count } cells on this arrow add to
} at least { $side }, so its { $is_pill ->
    [true] pill
   *[false] circle
} is at least { $side }.
reason_arrow_circle_at_most = { $count ->
    [one] The one cell on this arrow is
   *[other] The { $count } cells on this arrow add to
} at most { $side }, so its { $is_pill ->
    [true] pill
   *[false] circle
} is at most { $side }.
reason_arrow_shaft_at_most = This arrow’s { $is_pill ->
    [true] pill
   *[false] circle
} is at most { $side }{ $rest ->
    [0] { "" }
   *[other] , and the rest of the arrow takes at least { $rest }
}, so { $target } is at most { $limit }.
reason_arrow_shaft_at_least = This arrow’s { $is_pill ->
    [true] pill
   *[false] circle
} is at least { $side }{ $rest ->
    [0] { "" }
   *[other] , and the rest of the arrow gives at most { $rest }
}, so { $target } is at least { $limit }.
reason_little_killer_at_most = This little killer’s diagonal adds to { $side }, and its other cells take at least { $rest }, so { $target } is at most { $limit }.
reason_little_killer_at_least = This little killer’s diagonal adds to { $side }, and its other cells give at most { $rest }, so { $target } is at least { $limit }.
reason_region_sum_at_most = The pieces of a region sum line have one total, and { $count ->
    [one] the piece that is just { $cells } is
   *[other] the piece of { $cells } adds to
} at most { $side }. { $rest ->
    [0] So
   *[other] The rest of the piece with { $target } takes at least { $rest }, so
} { $target } is at most { $limit }.
reason_region_sum_at_least = The pieces of a region sum line have one total, and { $count ->
    [one] the piece that is just { $cells } is
   *[other] the piece of { $cells } adds to
} at least { $side }. { $rest ->
    [0] So
   *[other] The rest of the piece with { $target } gives at most { $rest }, so
} { $target } is at least { $limit }.

reason_renban_must_hold = This renban line is a run of { $count } digits, and every run that fits it has { $digit }.
reason_renban_reach = This renban line is a run of { $count } digits, and { $source } is { $digit }, so the others are within { $reach } of that.
reason_renban_runs = This renban line is a run of { $count } digits. Go through the runs that its cells can still hold, and where each digit can go.
reason_between_extremes = A digit on a between line is above one of its circles and below the other, which { $digits } can never be.
reason_between_no_room = The digits on this between line must fit between its circles, and { $digits } in a circle leaves too few on either side.
reason_between_ends = The digits on this between line lie between those in its circles. Go through the pairs of circles that leave the line enough digits.
# In these three, $digits are joined by "and".
reason_quadruple_full = This quadruple lists { $digits }, which fill all four of its cells.
reason_quadruple_must_hold = This quadruple lists { $digits }, so one of its cells is { $digit }.
reason_quadruple_room = This quadruple’s cells must hold { $digits }. Go through the places that are left for each.

# One of the first three, and then one of the last two. $sets are sums, such as "2+8 or 3+7".
reason_sandwich_empty = A sandwich clue of 0 puts the 1 and the { $highest } side by side.
reason_sandwich_sets = In this sandwich of { $total }, the digits between the 1 and the { $highest } can only be { $sets }.
reason_sandwich_length = A sandwich of { $total } has at least { $fewest } and at most { $most } cells between its 1 and its { $highest }.
reason_sandwich_room = Slide it along its line to see where the 1, the { $highest } and the filling have room.
reason_sandwich_places = Go through the places that are left for the 1 and the { $highest }, and the fillings that fit between them.
reason_x_sum_first = An X-sum of { $total } can only start with { $starts }: no other digit X gives X different digits with that total.
reason_x_sum_rest = Go through the digits that can make up the rest, and those that are left for the cells beyond.
