### The explanations of techniques that rest on there being one solution. For $effect, see step.ftl.

## What must not happen. $digits are two digits, joined by "or".

uniqueness_deadly = If { $cells } were all { $digits }, the two digits could swap, giving two solutions.
uniqueness_deadly_loop = If the { $count } cells of the loop were all { $digits }, the two digits could swap, giving two solutions.
# $entries is a list of one or two of uniqueness_entry.
uniqueness_avoidable = { $cells } are not givens. With { $entries }, they would form a rectangle in which the two digits could swap, giving two solutions.
uniqueness_entry = { $digit } in { $cell }

## The way out.

uniqueness_one_way_out = Only one of the cells has another candidate, so { $effect }.
# Both lists are joined by "or".
uniqueness_extra_needed = So { $cells } must be { $digits }.
# It follows the last. $partners is a list of cells.
uniqueness_subset = That cell and { $partners } then use up { $digits } in { $houses }, so { $effect }.
# $locked and $removed are digits. $cells and $digits are joined by "or".
uniqueness_locked_digit = In { $houses }, { $locked } fits only those cells, so { $removed } in { $cells } would make them all { $digits }. So { $effect }.

## BUG+1.

uniqueness_bug_plus_one = Without the { $digit } in { $cell }, every empty cell would have two candidates, and every missing digit two places in each row, column and box. The candidates left over from a solution would then make a second. So that { $digit } is needed, and { $effect }.
