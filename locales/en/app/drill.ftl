## The page

drill_title = Drill
drill_mixed = Mixed drill
drill_mastered = Mastered
# $run right answers in a row, of the $needed that master the technique.
drill_run = { $run } of { $needed } in a row
drill_task = Task
drill_searching = Searching
drill_heading_find = Find: { $technique }
drill_heading_right = Right
# Over the answer, after "Show me". There may be others.
drill_heading_shown = One answer
drill_learn = How it works
drill_check = Check
drill_cross_out = Cross out
drill_place = Place
drill_hint = Hint
drill_show = Show me
drill_skip = Skip

## The task

drill_task_place = Place the digit.
drill_task_remove = Find one, and cross out all that it removes.
drill_task_easier_too = Easier techniques work here too.
# For a screen reader. $task is one or more whole sentences.
drill_task_spoken = Find: { $technique }. { $task }

## What a screen reader says after a digit is pressed

drill_placed = { $digit } placed
drill_unplaced = { $digit } no longer placed
drill_crossed_out = { $digit } crossed out
drill_uncrossed = { $digit } no longer crossed out

## After Check. $cell is such as "r1c2".

drill_no_marks = Choose a cell and then a digit, to mark it.
drill_right = Right.
drill_incomplete = { $count ->
    [0] Right so far. It rules out no more candidates.
    [one] Right so far. It rules out 1 more candidate.
   *[other] Right so far. It rules out { $count } more candidates.
}
drill_unproved = Not yet: { $digit } in { $cell } is a fair mark, but “{ $technique }” does not give it.
drill_wrong_placement = Not yet: { $digit } in { $cell } is wrong.
drill_wrong_removal = Not yet: { $digit } in { $cell } cannot be ruled out.
