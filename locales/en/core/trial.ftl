## Solving by trial and error.

trial_guess = No technique applies, so try { $digit } in { $cell }, a cell with the fewest candidates.
# It follows one of the contradictions below.
trial_backtrack = So the guess was wrong: go back, and rule out { $digit } in { $cell }.

## Why a position has no solution.

# $first and $second are cells.
trial_clash = { $first } and { $second } both hold { $digit } in { $house }.
trial_empty_cell = No digit is left for { $cell }.
trial_no_place = There is no place left for { $digit } in { $house }.
trial_broken_cage = A cage can no longer make its total.
