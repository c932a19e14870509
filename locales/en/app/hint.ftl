## The hint's panel. $cell is a cell's short name, such as r3c5.

# The panel's name for a screen reader.
hint_panel = Hint
hint_close = Close
hint_searching = Looking for a step
hint_undecided = No step was found within the time allowed.
hint_learn_technique = Learn this technique
hint_other_ways = Other ways from here

## The question that comes before the first hint of a player who has written notes, and its answers.

hint_notes_question = Are your notes complete? That is, does each cell with notes list every digit that could go there?
hint_notes_complete = Yes, complete
hint_notes_incomplete = No, only some
# Takes back "Yes, complete", when a hint says that a candidate is missing.
hint_notes_partial = Notes are partial
# Takes back "No, only some".
hint_notes_now_complete = My notes are complete now

## Headings.

hint_heading_overview = Where this leads
hint_heading_look = Where to look
hint_heading_technique = What to look for
hint_heading_mistake = A mistake
# For a hint of several steps. $title is hint_heading_technique, or a technique's name.
hint_heading_in_run = { $title } ({ $step } of { $steps })

## The button that leads on.

hint_show_technique = Which technique?
hint_show_reason = Show why
# Shows where the mistakes are.
hint_show_mistakes = Show where
hint_next_step = Next step
hint_apply = Apply
# Before the last step: makes those that are still to be shown, too.
hint_apply_all = Apply all
# Erases the wrong digits.
hint_erase = Erase
# Puts back the candidates that were wrongly ruled out.
hint_restore = Restore

## When there is no step.

hint_solved = The puzzle is solved. There is nothing left to find.
hint_no_solution = This puzzle has no solution, whatever is played.
hint_choice = This puzzle has several solutions, so here you must choose. { $digit } in { $cell } is one way on.

## Mistakes, before it is said where they are.

hint_wrong_digit_count = { $count ->
    [1] One digit on the board is wrong.
   *[other] { $count } digits on the board are wrong.
}
hint_lost_candidate_count = { $count ->
    [1] One cell has lost the candidate that it needs.
   *[other] { $count } cells have lost the candidate that they need.
}

## Where the mistakes are. $list has one to four items, each the first message here.

hint_digit_in_cell = { $digit } in { $cell }
hint_wrong_digits = { $count ->
    [1] The { $list } is wrong: no solution has it.
   *[other] These are wrong: { $list }.
}
hint_wrong_digits_on_board = { $count ->
    [1] The slashed digit is wrong: no solution has it.
   *[other] The { $count } slashed digits are wrong.
}
hint_wrong_digits_and_more = These are wrong: { $list }, and more.
hint_lost_candidates = { $count ->
    [1] The candidate { $list } should not have been ruled out.
   *[other] These should not have been ruled out: { $list }.
}
hint_lost_candidates_and_more = These should not have been ruled out: { $list }, and more.
# Returns the board to before the first mistake.
hint_go_back = Go back to before it
hint_went_back = This is the board just before the first mistake.
