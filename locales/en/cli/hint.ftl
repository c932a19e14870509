## Hints and checks in `nonet play`. The command "hint" is not translated.
## $cell is a cell's short name, such as r3c5.

hint_again_for_reason = Type hint again for the reason.
hint_again_to_apply = Type hint again to have it done.
hint_choice = This puzzle has several solutions. One has { $digit } in { $cell }.
hint_changes_nothing = There is nothing to change.

## Mistakes.

hint_mistake = There is a mistake on the board.
hint_wrong_digit = The { $digit } in { $cell } is wrong.
hint_ruled_out = { $digit } should not have been ruled out in { $cell }.
hint_no_mistakes = No mistakes so far.

## Why there is no hint.

hint_solved = The puzzle is solved.
hint_no_solution = This puzzle has no solution.
hint_undecided = No hint could be found in time.
