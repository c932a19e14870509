## Hints and checks in `nonet play`. The command "hint" is not translated.

hint_again_for_reason = Type hint again for the reason.
hint_again_to_apply = Type hint again to have it done.
hint_changes_nothing = There is nothing to change.

## Mistakes.

hint_mistake = There is a mistake on the board.
hint_no_mistakes = No mistakes so far.

## Why there is no hint.

hint_undecided = No hint could be found in time.
