## The variants. A name is a label, and a summary states the rule in one short sentence.

variant_classic = Classic
variant_diagonal = Diagonal
variant_diagonal_summary = A marked diagonal holds each digit once.
variant_jigsaw = Jigsaw
variant_jigsaw_summary = Each outlined region holds each digit once.
variant_killer = Killer
variant_killer_summary = A cage adds to its total, with no digit twice.
rule_letter_values = A counts as 10, B as 11, and so on.
variant_windoku = Windoku
variant_windoku_summary = Each shaded window holds each digit once.
variant_anti_king = Anti-king
variant_anti_king_summary = Cells that touch at a corner hold different digits.
variant_anti_knight = Anti-knight
variant_anti_knight_summary = Cells a knight’s move apart hold different digits.
variant_arrow = Arrow
variant_arrow_summary = The digits along an arrow add to the digit in its circle.
variant_between = Between
variant_between_summary = The digits on a between line lie strictly between those in its two circles.
variant_clone = Clone
variant_clone_summary = Two cloned areas hold the same digits in the same places.
variant_disjoint = Disjoint groups
variant_disjoint_summary = Cells at the same place in their boxes hold different digits.
variant_extra_region = Extra region
variant_extra_region_summary = A shaded extra region has no digit twice.
variant_kropki = Kropki
variant_kropki_summary = A white dot joins consecutive digits, and a black dot joins a digit and its double.
variant_little_killer = Little killer
variant_little_killer_summary = A clue with an arrow is the total of the diagonal that it points along.
variant_min_max = Minimum and maximum
variant_min_max_summary = A minimum is lower than the cells beside it, and a maximum is higher.
variant_non_consecutive = Non-consecutive
variant_non_consecutive_summary = Cells side by side do not hold consecutive digits, unless a dot joins them.
variant_odd_even = Odd and even
variant_odd_even_summary = A grey circle holds an odd digit, and a grey square an even one.
variant_palindrome = Palindrome
variant_palindrome_summary = A palindrome line reads the same from both ends.
variant_quadruple = Quadruple
variant_quadruple_summary = The digits in a circle on a corner are among the four cells round it.
variant_region_sum = Region sum
variant_region_sum_summary = Box borders cut a region sum line into pieces with the same total.
variant_renban = Renban
variant_renban_summary = A renban line holds consecutive digits in any order, with none twice.
variant_sandwich = Sandwich
variant_sandwich_summary = A sandwich clue is the total of the digits between the 1 and the highest digit in its row or column.
variant_thermo = Thermo
variant_thermo_summary = The digits on a thermometer rise from its bulb.
variant_whisper = Whisper
variant_whisper_summary = Neighbours on a whisper line are far apart: by at least 5 in a 9×9 grid.
variant_x_sum = X-sum
variant_x_sum_summary = An X-sum is the total of the first X digits from its side, where X is the first of them.
variant_xv = XV
variant_xv_summary = An X joins digits that add to 10, and a V digits that add to 5.

## What one sort of mark asks, where that is more exact than its variant's summary.

rule_cage_without_total = A cage with no total has no digit twice.
rule_pill = The digits along an arrow add to the number in its pill, read rightwards or downwards.
rule_white_dot = { $number ->
    [1] A white dot joins consecutive digits.
   *[other] A white dot marked { $number } joins digits that differ by { $number }.
}
rule_black_dot = { $number ->
    [2] A black dot joins a digit and its double.
   *[other] A black dot marked { $number } joins two digits of which one is { $number } times the other.
}
rule_negative_ratio = Where no dot joins two cells side by side, neither is double the other.
rule_negative_xv = Where no X or V joins two cells side by side, they add to neither 10 nor 5.
rule_whisper = Neighbours on a whisper line differ by at least { $number }.
rule_marked_whisper = Neighbours on a whisper line marked { $number } differ by at least { $number }.
rule_sandwich = A sandwich clue is the total of the digits between the 1 and the { $highest } in its row or column.
rule_odd = A grey circle holds an odd digit.
rule_even = A grey square holds an even digit.
rule_minimum = A cell with chevrons that point in is lower than each unmarked cell beside it.
rule_maximum = A cell with chevrons that point out is higher than each unmarked cell beside it.

## The rules, and the houses that they add, as they stand inside a sentence.

rule_kind_region = region
rule_kind_diagonal = diagonal
rule_kind_window = window
rule_kind_cage = cage
rule_kind_extra_region = extra region
rule_kind_disjoint_group = disjoint group
rule_kind_knight_move = knight’s move
rule_kind_king_move = king’s move
rule_kind_thermometer = thermometer
rule_kind_renban_line = renban line
rule_kind_arrow = arrow
rule_kind_white_dot = white dot
rule_kind_black_dot = black dot
rule_kind_negative_ratio = rule that all black dots are given
rule_kind_non_consecutive_rule = non-consecutive rule
rule_kind_x_or_v = X or V
rule_kind_negative_xv = rule that every X and V is given
rule_kind_whisper_line = whisper line
rule_kind_palindrome = palindrome
rule_kind_between_line = between line
rule_kind_region_sum_line = region sum line
rule_kind_sandwich_clue = sandwich clue
rule_kind_little_killer = little killer
rule_kind_x_sum = X-sum
rule_kind_odd_circle = odd circle
rule_kind_even_square = even square
rule_kind_quadruple = quadruple
rule_kind_minimum = minimum
rule_kind_maximum = maximum
rule_kind_clone = clone
rule_house_region = region { $number }
# $numbers is a list of $count numbers, such as "2 and 5".
rule_house_regions = { $count ->
    [one] region { $numbers }
   *[other] regions { $numbers }
}
# From the top left to the bottom right.
rule_house_falling = the falling diagonal
# From the bottom left to the top right.
rule_house_rising = the rising diagonal
rule_house_window = window { $number }
rule_house_cage = the cage
rule_house_extra_region = the extra region
rule_house_disjoint = disjoint group { $number }
rule_house_knight = a knight’s move
rule_house_king = a king’s move
rule_house_thermo = the thermometer
rule_house_renban = the renban line

## What is wrong with a puzzle's rules. Each is a clause that follows a colon or "because".
## $rule is one of the rule_kind words, $cell is as in grid_cell, and $side is the number of digits.

rule_off_grid = one { $rule } has a cell at { $cell }, which is outside the { $size } grid
rule_repeated_cell = one { $rule } lists the cell at { $cell } twice
rule_no_cells = one { $rule } has no cells
rule_region_size = { $count ->
    [one] the region at { $cell } has 1 cell, but each region must have { $side }
   *[other] the region at { $cell } has { $count } cells, but each region must have { $side }
}
rule_regions_overlap = two regions overlap at { $cell }
rule_in_no_region = the cell at { $cell } is in no region
rule_cage_size = the cage at { $cell } has { $count } cells, but there are only { $side } different digits
rule_cage_total = { $count ->
    [one] the cage at { $cell } has the impossible total { $total }: one cell holds from { $least } to { $most }
   *[other] the cage at { $cell } has the impossible total { $total }: { $count } different digits add to at least { $least } and at most { $most }
}
# $variant is an id in English, such as "windoku", and a label in other languages.
rule_not_at_size = Nonet does not play { $variant } at { $size }
rule_too_many = it has more than { $most } cages, regions and other rules
rule_too_many_cells = its rules have more than { $most } cells in all
rule_long_line = the { $rule } from { $cell } has more than { $most } cells
rule_long_text = its title or its setter’s name has more than { $name } characters, or its rules more than { $text }
rule_too_large = the { $rule } at { $cell } has { $count } cells, but there are only { $side } different digits
rule_misplaced = the { $rule } at { $cell } { $layout ->
    [cell] must be in one cell
    [edge] must join two cells side by side
    [corner] must stand on the corner between four cells
    [side] must cover a whole row or column
    [slant] must cover a diagonal from one edge of the grid to another
    [twins] must have as many cells as its copy
    [ray] must lead to another cell, from one cell or a straight pill
   *[line] must lead to another cell, with no cell twice
}
rule_number = the { $rule } at { $cell } needs a number from { $least } to { $most }
rule_no_x_or_v = the mark at { $cell } is neither an X nor a V
rule_quadruple_digits = the quadruple at { $cell } needs one to four digits, each from 1 to { $side }
rule_two_clues = the { $rule } at { $cell } has two different totals
