## Where to look: the first stage of a hint. $houses is a list, such as "row 2 and row 5".

lesson_look_for_digit = Look at where { $digit } can go in { $houses }.
lesson_look_at_candidates = Look at the candidates in { $houses }.
lesson_look_at_cage = Look at { $cage }.
lesson_look_at_hidden_window = Look at the hidden window that starts at { $cell }.
lesson_look_at_totals = Add up the cages in { $houses }.
lesson_look_for_placement = Look at { $houses }: a digit can be placed there.

## The second stage: a technique's name and its summary, from technique.ftl.

lesson_technique = { $name }: { LOWER($summary) }

## The cells of a pattern, one at a time. $digits is a list, which may have only one item.

lesson_placed = { $cell } already holds { $digits }.
# Here $digits are joined by "or".
lesson_ruled_out = { $cell } cannot be { $digits }, as was shown earlier.
lesson_in_pattern = { $cell } is in the pattern with { $digits }.
lesson_pivot = { $cell } is the pivot, with { $digits }.
lesson_extra = { $cell } has { $digits } beyond the pattern.
lesson_in_group = { $cell } is in group { $number } with { $digits }.
# $name is a sets_name.
lesson_in_set = { $cell } is in the { $name }, with { $digits }.

## The overview of a run: $count steps that only rule out candidates, and what they lead to.

lesson_overview = { $count ->
    [1] One elimination, then a digit in { $house }.
    [2] Two eliminations, then a digit in { $house }.
    [3] Three eliminations, then a digit in { $house }.
   *[other] { $count } eliminations, then a digit in { $house }.
}
lesson_overview_without_digit = { $count ->
    [1] One elimination. The next digit is too far off for one hint.
   *[other] { $count } eliminations. The next digit is too far off for one hint.
}
