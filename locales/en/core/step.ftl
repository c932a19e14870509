### What the explanations of all techniques share.
###
### In every explanation, a cell is written r1c2 and a house "row 1". $cells and $digits are lists,
### which may have only one item. $effect is what the step does: one or more of the clauses below.

## The clauses that make up $effect.

step_places = { $cell } is { $digit }
# $cells are joined by "and", and $digits by "or".
step_removes = { $cells } cannot be { $digits }
# These four stand in for an effect that is too long to list. $count is more than 1.
step_places_marked = the { $count } marked digits can be placed
step_removes_from_marked = the { $count } marked cells cannot be { $digit }
step_removes_marked = the { $count } marked candidates can go
step_removes_crossed_out = the { $count } crossed-out candidates can go

## Sentences that state a clause.

# $clause is an effect or a claim, such as "r1c2 is 5".
step_statement = { CAPITAL($clause) }.
step_conclusion = So { $effect }.
step_either_way = Either way, { $effect }.

## The last sentence of a step which has shown that one of some cells holds $digit.
## $cells are the $count cells that lose the digit: a list, or step_marked_cells for more than four.

step_marked_cells = the { $count } marked cells
step_sees_it = { $count ->
    [one] { CAPITAL($cells) } shares a row, column or box with it, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } share a row, column or box with it, so they cannot be { $digit }.
}
step_sees_both = { $count ->
    [one] { CAPITAL($cells) } shares a row, column or box with both, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } share a row, column or box with both, so they cannot be { $digit }.
}
step_sees_all_three = { $count ->
    [one] { CAPITAL($cells) } shares a row, column or box with all three, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } share a row, column or box with all three, so they cannot be { $digit }.
}
step_sees_each = { $count ->
    [one] { CAPITAL($cells) } shares a row, column or box with each, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } share a row, column or box with each, so they cannot be { $digit }.
}
step_sees_both_colours = { $count ->
    [one] { CAPITAL($cells) } shares a row, column or box with a cell of each colour, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } share a row, column or box with a cell of each colour, so they cannot be { $digit }.
}
step_sees_those_colours = { $count ->
    [one] { CAPITAL($cells) } shares a row, column or box with a cell of each of those colours, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } share a row, column or box with a cell of each of those colours, so they cannot be { $digit }.
}
# $start is a cell, and $end is a list of cells joined by "and".
step_sees_ends = { $count ->
    [one] { CAPITAL($cells) } shares a row, column or box with { $start } and with { $end }, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } share a row, column or box with { $start } and with { $end }, so they cannot be { $digit }.
}

## The same in a puzzle with rules, where cells also see each other through a region, a diagonal, a
## window or a cage.

step_sees_by_rules = { $count ->
    [one] { $seen ->
        [it] { CAPITAL($cells) } sees it, so it cannot be { $digit }.
        [both] { CAPITAL($cells) } sees both, so it cannot be { $digit }.
        [colours] { CAPITAL($cells) } sees a cell of each colour, so it cannot be { $digit }.
        [those] { CAPITAL($cells) } sees a cell of each of those colours, so it cannot be { $digit }.
       *[each] { CAPITAL($cells) } sees each of them, so it cannot be { $digit }.
    }
   *[other] { $seen ->
        [it] { CAPITAL($cells) } see it, so they cannot be { $digit }.
        [both] { CAPITAL($cells) } see both, so they cannot be { $digit }.
        [colours] { CAPITAL($cells) } see a cell of each colour, so they cannot be { $digit }.
        [those] { CAPITAL($cells) } see a cell of each of those colours, so they cannot be { $digit }.
       *[each] { CAPITAL($cells) } see each of them, so they cannot be { $digit }.
    }
}
step_sees_ends_by_rules = { $count ->
    [one] { CAPITAL($cells) } sees { $start } and { $end }, so it cannot be { $digit }.
   *[other] { CAPITAL($cells) } see { $start } and { $end }, so they cannot be { $digit }.
}
