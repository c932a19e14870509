### The steps up to medium, for a reader who sees the board. On it, the evidence has rings, the digit
### to place is green, and a candidate that goes, or has gone, is crossed out.

## A house that is lit, as it stands inside a sentence.

lit_row = the highlighted row
lit_column = the highlighted column
lit_box = the highlighted box
# $noun is one of the rule_kind words, such as "region".
lit_house_of_rule = the highlighted { $noun }
lit_box_by_place = { $down ->
    [first] { $across ->
        [first] the top left box
        [last] the top right box
       *[middle] the top middle box
    }
    [last] { $across ->
        [first] the bottom left box
        [last] the bottom right box
       *[middle] the bottom middle box
    }
   *[middle] { $across ->
        [first] the middle left box
        [last] the middle right box
       *[middle] the centre box
    }
}

lit_full_house = { CAPITAL($house) } has one empty cell, and only { $digit } is missing, so it goes there.

## Hidden single: pattern_hidden_single, then one of the first four, and then the last.

lit_hidden_single = { $count ->
    [one] The ringed { $digit } rules out every empty cell there but one.
   *[other] The ringed { $digit }s rule out every empty cell there but one.
}
lit_hidden_single_with_earlier = { $count ->
    [one] Earlier steps ruled it out where it is crossed out, and the ringed { $digit } rules out every other empty cell there but one.
   *[other] Earlier steps ruled it out where it is crossed out, and the ringed { $digit }s rule out every other empty cell there but one.
}
lit_hidden_single_only_earlier = Earlier steps ruled it out where it is crossed out, which leaves one cell.
lit_hidden_single_last_cell = It has only one empty cell.
lit_goes_there = So the { $digit } goes there, marked in green.

## Naked single. $earlier is a list of digits, joined by "or".

lit_naked_single = The cell marked in green cannot hold any ringed digit: its row, column or box already has each of them. That leaves only { $digit }.
lit_naked_single_with_earlier = The cell marked in green cannot hold any ringed digit: its row, column or box already has each of them. Earlier steps showed that it is not { $earlier }. That leaves only { $digit }.
# The same two in a puzzle with rules.
lit_naked_single_by_rules = The cell marked in green sees every ringed digit, so it can hold none of them. That leaves only { $digit }.
lit_naked_single_by_rules_with_earlier = The cell marked in green sees every ringed digit, so it can hold none of them. Earlier steps showed that it is not { $earlier }. That leaves only { $digit }.
lit_naked_single_only_earlier = Earlier steps ruled every digit but { $digit } out of the cell marked in green.

## Pointing and claiming. $count candidates go.

lit_intersection = { $count ->
    [one] In { $base }, { $digit } can only go where it is ringed. Whichever it is, that is also the { $digit } of { $cover }, so the crossed-out { $digit } is ruled out.
   *[other] In { $base }, { $digit } can only go where it is ringed. Whichever it is, that is also the { $digit } of { $cover }, so the crossed-out { $digit }s are ruled out.
}

## The evidence, one cell at a time. That cell is lit.

# Stands for $cell at the start of a sentence in lesson.ftl.
lit_this_cell = This cell
lit_this_cage = This cage adds to { $total }.
lit_this_cell_is_left = This cell makes up the difference.
lit_places = So this cell is { $digit }.
lit_removes = { $count ->
    [one] So the crossed-out { $digit } is ruled out.
   *[other] So the crossed-out { $digit }s are ruled out.
}
lit_removes_several_digits = So the crossed-out candidates are ruled out.

## In the sentences of variants.ftl, these stand for $effect, $cage, $houses and $cells.

lit_effect_places = the cell marked in green is { $digit }
lit_effect_removes = { $count ->
    [one] the crossed-out candidate is ruled out
   *[other] the crossed-out candidates are ruled out
}
lit_cage = the highlighted { $total } cage
lit_houses = the { $count } highlighted houses
lit_ringed_places = the ringed places
