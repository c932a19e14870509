### The explanations of the techniques that need a rule. For $effect, see step.ftl.
###
### $cage is area_cage. $sets lists combinations, joined by "or": "1+9 or 2+8".

## Areas. All but the first are clauses.

area_cage = the { $total } cage at { $cell }
area_cage_adds = the cage at { $cell } adds to { $total }
area_adds = { $count ->
    [one] { $cells } is { $total }
   *[other] { $cells } add to { $total }
}
# In these two, $cells and $against are sums, such as "r1c2+r1c3".
area_equals = { $cells } equals { $against }
area_exceeds = { $cells } is { $amount } more than { $against }
area_same_digits = { $count ->
    [one] { $cells } holds the same digit as { $against }
   *[other] { $cells } hold the same digits as { $against }
}
# $clause is area_adds, area_equals or area_exceeds.
area_by_houses = the cages of { $houses } show that { $clause }
area_hidden_window = the hidden window that starts at { $cell } holds each digit once

## The last cell of a cage.

cage_one_cell = { CAPITAL($cage) } has only one cell, so { $effect }.
cage_last_cell = { CAPITAL($cage) } has { $so_far } so far and one empty cell, so { $effect }.

## What a cage still needs. One of these opens the next three groups.

cage_has_cells = { $count ->
    [one] { CAPITAL($cage) } has 1 cell.
   *[other] { CAPITAL($cage) } has { $count } cells.
}
cage_needs = { $count ->
    [one] { CAPITAL($cage) } needs { $left } more from its empty cell.
   *[other] { CAPITAL($cage) } needs { $left } more from its { $count } empty cells.
}

## A unique combination.

cage_unique = With no digit twice, only { $sets } makes that, so { $effect }.

## Minimum and maximum. $cells is one of the first two, and $others counts the cage's other empty cells.

cage_bounded = { $count ->
    [one] { $cells }
   *[other] each of { $cells }
}
cage_bounded_lit = { $count ->
    [one] the cell with crossed-out candidates
   *[other] each cell with crossed-out candidates
}
cage_at_most = { $others ->
    [one] The other cell is at least { $rest }, so { $cells } can be at most { $bound }.
   *[other] The other { $others } cells add to at least { $rest }, so { $cells } can be at most { $bound }.
}
cage_at_least = { $others ->
    [one] The other cell is at most { $rest }, so { $cells } must be at least { $bound }.
   *[other] The other { $others } cells add to at most { $rest }, so { $cells } must be at least { $bound }.
}

## Cage combinations: the first two together, or the last when there are too many to list.

cage_fitting = Its candidates allow only { $sets }.
cage_placements = Share those digits out in every way that fits, and { $effect }.
cage_every_way = Try every way to make { $left } from its candidates, and { $effect }.

## A digit that a cage must hold, and common peers. $cells are joined by "or". The last follows each.

cage_must_hold = { CAPITAL($cage) } needs { $sets }, so it must hold { $digit }, in { $cells }.
cage_must_hold_unlisted = Every combination left for { $cage } has { $digit }, which can only go in { $cells }.
variant_places_in_house = In { $house }, { $digit } can only go in { $cells }.
variant_sees_all_places = A cell that sees all those places cannot be { $digit }, so { $effect }.

## Cage and house overlap: the first, and then one of the others. $digits are joined by "and".

cage_overlap = In { $house }, { $digits } can only go inside { $cage }.
cage_overlap_leaves = That leaves the cage only { $sets }, so { $effect }.
cage_overlap_unlisted = Only the combinations that allow for that are left, so { $effect }.

## Conflicting combinations, likewise. $other is a cell or a cage, and $needs its digits or $sets.

cage_conflict_neighbour = { CAPITAL($other) } needs { $needs }, and sees all of { $cage }.
cage_some_combination = one of its combinations
cage_conflict = With { $sets } in that cage, nothing would be left for { $other }, so { $effect }.
cage_conflict_unlisted = Many combinations of that cage would leave nothing for { $other }. Without them, { $effect }.

## A killer pair. $either is "1 or 2", and $both is "1 and 2".

cage_killer_pair = In { $house }, { $cage } needs { $either }, and so does { $other }. Between them they use up { $both }, so { $effect }.

## Innies and outies: what the houses add to, what is known of that, and then what follows.

total_of_houses = { $count ->
    [one] { CAPITAL($houses) } adds to { $whole }.
   *[other] { CAPITAL($houses) } add to { $whole }.
}
total_of_digits = The digits placed there make { $known }.
# $which says whether the cages lie inside the houses, cover them, or are some of each.
total_of_cages = { $cages ->
    [one] { $which ->
        [inside] The cage inside makes { $known }.
        [covering] The cage that covers the rest makes { $known }.
       *[counted] The one cage to count makes { $known }.
    }
   *[other] { $which ->
        [inside] The { $cages } cages inside make { $known }.
        [covering] The { $cages } covering cages make { $known }.
       *[counted] The { $cages } cages to count make { $known }.
    }
}
# Digits that the cages miss are added, and their own digits outside the houses are taken off.
total_with_digits = The ringed digits bring that to { $known }.
total_single_innie = One cell is left over, so { $effect }.
total_single_outie = One empty cell of theirs sticks out, so { $effect }.
# $clause, $inside and $outside are area clauses.
total_innies = What is left over makes up the rest: { $clause }, so { $effect }.
total_outies = What sticks out is the excess: { $clause }, so { $effect }.
total_difference = Setting what is left over against what sticks out, { $clause }, so { $effect }.
total_splits = That splits { $cage }: { $inside }, and { $outside }. So { $effect }.

## The law of leftovers: the first, and then one of the others.

leftovers_match = { $count ->
    [one] { CAPITAL($lines) } holds the same digits as the region that fills most of it. Leave out the cells that they share, and { $clause }.
   *[other] { CAPITAL($lines) } hold the same digits as the { $count } regions that fill most of them. Leave out the cells that they share, and { $clause }.
}
leftovers_removes = There is no room for { $digits } in { $cells }, so { $effect }.
leftovers_places = One side has { $digit }, in { $cell }, and the other has one place for it, so { $effect }.

## Hidden windows: one of the first two, and then one of the others.

hidden_window_of_lines = Outside the windows, { $lines } have room for each digit just once: they make a hidden window.
hidden_window_last = The rows and columns that miss every window cross in cells that hold each digit once: a hidden window.
hidden_window_holds = It has its { $digit } in { $cell }, so { $effect }.
hidden_window_one_place = It has only one place for { $digit }, so { $effect }.
hidden_window_places = Its { $digit } can only go in { $cells }.
