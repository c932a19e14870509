## Where to look: the first stage of a hint. $houses is a list, such as "row 2 and row 5".

lesson_look_for_digit = Look at where { $digit } can go in { $houses }.
lesson_look_at_candidates = Look at the candidates in { $houses }.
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
