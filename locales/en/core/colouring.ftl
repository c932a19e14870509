### The explanations of colouring. For $effect, see step.ftl.

## How the candidates are coloured.

colouring_links = Each link joins the only two places for { $digit } in a row, column or box, in opposite colours.
# The same in a puzzle with rules.
colouring_links_in_any_house = Each link joins the only two places for { $digit } in a house, in opposite colours.
colouring_one_is_true = So one colour is all { $digit }s.
colouring_medusa_links = Each link joins the only two choices for a cell or for a digit, in opposite colours. So one colour is all true.

## What follows. "One" is one of the two colours.

colouring_medusa_either_clashes = Either colour clashes with what is struck out, so { $effect }.
colouring_empties_cell = One would leave no digit for { $cell }, so it is false: { $effect }.
# $first and $second are cells.
colouring_twice_in_house = One would put { $digit } twice in { $house }, at { $first } and { $second }, so it is false: { $effect }.
# $other is a second digit.
colouring_twice_in_cell = One would put both { $digit } and { $other } in { $cell }, so it is false: { $effect }.

## Multi-colouring. $near is a cell of one colouring, and $far and $other are cells of a second.

colouring_clusters_touch = { $near } and { $far } cannot both be { $digit }, so the colour opposite one of them is all { $digit }s.
colouring_rules_out_cluster = So { $far } or { $other } is { $digit }. The colour of { $near } would rule out both, so it is false: { $effect }.
