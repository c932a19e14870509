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

## The houses that rules add, as they stand inside a sentence.

rule_kind_region = region
rule_kind_diagonal = diagonal
rule_kind_window = window
rule_kind_cage = cage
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

## What is wrong with a puzzle's rules. Each is a clause that follows a colon or "because".
## $rule is one of the rule_kind words, $cell is as in grid_cell, and $side is the number of digits.

rule_off_grid = a { $rule } has a cell at { $cell }, which is outside the { $size } grid
rule_repeated_cell = a { $rule } lists the cell at { $cell } twice
rule_no_cells = a { $rule } has no cells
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
# $variant is an id, such as "windoku".
rule_not_at_size = Nonet does not play { $variant } at { $size }
rule_too_many = it has more than { $most } cages, regions and other rules
