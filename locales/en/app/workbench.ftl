## The page and its controls

workbench_title = Workbench
workbench_report = Report
# The key that leaves a cell empty.
workbench_blank = Blank
workbench_undo = Undo
workbench_redo = Redo
workbench_paste = Paste
workbench_clear = Clear

## What is announced after an edit

workbench_erased = Erased.
workbench_nothing_to_erase = There is nothing to erase here.
workbench_past_end = That was the last cell. Choose a cell to change it.
workbench_undone = Undone.
workbench_redone = Redone.
workbench_cleared = The grid is cleared. Undo brings it back.
# $size is such as "4×4", and $value is a number that is too large for it.
workbench_no_such_digit = A { $size } grid has no { $value }.
# $cell is a cell in words: "row 1, column 2".
workbench_entered_digit = { CAPITAL($cell) }: { $digit }.
workbench_entered_blank = { CAPITAL($cell) }: blank.

## Pasting

workbench_paste_title = Paste a puzzle
workbench_paste_label = A line, a grid or a link
workbench_paste_submit = Put it on the board
workbench_pasted = { $clues ->
    [0] Pasted a grid with no clues.
    [one] Pasted a grid with 1 clue.
   *[other] Pasted a grid with { $clues } clues.
}
workbench_pasted_without_moves = Its moves and notes are left out.

## The verdict above the board

workbench_verdict_empty = Empty grid
workbench_verdict_checking = Checking…
workbench_verdict_no_solution = No solution
workbench_verdict_proper = Proper puzzle
workbench_verdict_several = Several solutions
workbench_verdict_undecided = Undecided
# One of the verdicts above, as a screen reader says it.
workbench_verdict_spoken = { $verdict }.
workbench_clues = { $count ->
    [0] no clues
    [one] 1 clue
   *[other] { $count } clues
}

## The report

workbench_how_to_type = Type the puzzle in row by row, or paste it. A digit or a blank moves on. Rules adds cages, regions, diagonals and windows.
workbench_how_to_use_keys = On a keyboard, Space, 0 or a full stop is a blank, Enter starts the next row, and Backspace goes back.
workbench_how_to_edit = To edit a generated puzzle, start a game and choose “Analyse or edit” in its menu.
workbench_play = Play
workbench_watch = Watch the solver
workbench_analysing = Analysing
workbench_cancelled = The analysis was cancelled.
workbench_analyse_again = Analyse again
workbench_only_proper = Only for a proper puzzle.
workbench_unknown_searching = Working it out…
workbench_unknown_limit = Undecided: the search reached its limit.
workbench_unknown_stopped = Undecided: the search was stopped.

## Solutions. $is_exact is false if the search stopped early, so that there may be more.

workbench_solutions = Solutions
workbench_clash_legend = Givens that clash.
workbench_add_clue = Add { $digit } at { $cell }
workbench_removed_candidates = { $count ->
    [one] It starts with 1 candidate removed.
   *[other] It starts with { $count } candidates removed.
}
workbench_restore_candidates = Put them back
# $house is such as "row 3". $first and $second are cells, such as "r3c1".
workbench_clash = { CAPITAL($house) } has { $digit } twice: at { $first } and { $second }.
workbench_one_solution = Exactly one, so the puzzle is proper.
workbench_no_solution = None. No two givens clash, but they cannot all be right.
# $count is 2 or more.
workbench_several_solutions = { $is_exact ->
    [true] { $count } solutions, so the puzzle is not proper.
   *[false] At least { $count } solutions, so the puzzle is not proper.
}
workbench_conflict = { $givens ->
    [0] The candidates removed from the start leave no solution by themselves.
    [one] This given cannot stand with the candidates removed from the start.
   *[other] These { $givens } givens cannot stand together: the smallest such set found.
}
# $count is 4 or more.
workbench_differing = { $is_exact ->
    [true] { $count } cells differ between the solutions.
   *[false] At least { $count } cells differ between the solutions.
}
workbench_suggestion = { $solutions ->
    [1] The suggested clue makes the puzzle proper.
   *[other] The suggested clue leaves { $solutions } solutions.
}
workbench_suggestion_uncounted = The suggested clue leaves fewer solutions.

## Likely slips in a grid that is not proper

workbench_slips = Likely slips
workbench_slips_advice = { $count ->
    [one] One change would make it proper. Check this cell in the original:
   *[other] Any one of these changes would make it proper. Check these cells in the original, from the top:
}
workbench_slip_try = Try
# $cell is a cell in words: "row 1, column 2".
workbench_slip_tried = { CAPITAL($cell) } is changed. If the original differs, choose Undo.
workbench_show_conflict = Show all the givens in conflict
workbench_show_differing = Show where the solutions differ

## Whether every clue is needed

workbench_redundant = { $is_exact ->
    [true] { $clues ->
        [one] No: 1 clue is redundant.
       *[other] No: { $clues } clues are redundant. Any one can go.
    }
   *[false] { $clues ->
        [one] No: at least 1 clue is redundant.
       *[other] No: at least { $clues } clues are redundant. Any one can go.
    }
}
workbench_minimised = { $clues ->
    [0] Removed no clues.
    [one] Removed 1 clue.
   *[other] Removed { $clues } clues.
}
workbench_now_minimal = The puzzle is now minimal.
workbench_left_for_symmetry = { $clues ->
    [one] With the symmetry kept, 1 redundant clue remains.
   *[other] With the symmetry kept, { $clues } redundant clues remain.
}
workbench_left_at_limit = { $clues ->
    [one] The search reached its limit, and at least 1 redundant clue remains.
   *[other] The search reached its limit, and at least { $clues } redundant clues remain.
}
workbench_left_unknown = The search reached its limit before it could tell whether more can go.
workbench_minimal = Minimal
workbench_is_minimal = Yes: every clue is needed.
workbench_keep_symmetry = Symmetry to keep
workbench_minimise = Minimise
workbench_minimising = Minimising

## Symmetry

workbench_symmetry = Symmetry
workbench_no_symmetry = The pattern of clues has none.

## Difficulty

workbench_difficulty = Difficulty
workbench_rating = Rating
workbench_not_rated = Only 9×9 puzzles are rated.
workbench_already_solved = Nothing is left to solve.
workbench_techniques = Techniques needed
# How often a technique is used.
workbench_technique_uses = ×{ $count }
workbench_path_incomplete = The search reached its limit here. The rest of the path is undecided.
workbench_plot_summary = { $steps ->
    [one] Difficulty along the path of 1 step. It first reaches its peak, { $level }, at step { $step }: { $technique }.
   *[other] Difficulty along the path of { $steps } steps. It first reaches its peak, { $level }, at step { $step }: { $technique }.
}
workbench_plot_start = Step 1
workbench_plot_step = Step { $step }: { $technique } ({ $level })
workbench_plot_steps = Steps { $first } to { $last }: { $technique } ({ $level })

## What a screen reader adds to a marked cell's description

workbench_mark_slip = a likely slip
workbench_mark_conflict = in the conflict
workbench_mark_differs = differs between solutions
workbench_mark_suggested = differs between solutions, suggested clue
workbench_mark_redundant = redundant

## The dialog that gives the grid its rules.

workbench_rules = Rules
workbench_cage_total = { $count ->
    [one] Total of the selected cell
   *[other] Total of the { $count } selected cells
}
workbench_own_cage_total = { $count ->
    [one] Total of this cage of 1 cell
   *[other] Total of this cage of { $count } cells
}
workbench_replaces_cages = { $count ->
    [one] The new cage takes the place of the one that it overlaps.
   *[other] The new cage takes the place of the { $count } that it overlaps.
}
workbench_change_total = Change the total
workbench_make_cage = Make a cage
workbench_remove_cage = { $count ->
    [one] Remove the cage
   *[other] Remove { $count } cages
}
workbench_how_to_cage = For a killer, drag over each cage’s cells on the grid, and then come here or press K.
workbench_how_to_region = For a jigsaw, select the { $count } cells of each region in turn. Those not yet drawn make room.
workbench_make_region = Make a region
workbench_restore_boxes = Go back to boxes
workbench_falling_diagonal = Diagonal from the top left
workbench_rising_diagonal = Diagonal from the bottom left
workbench_windows = Windoku’s windows
workbench_cage_made = Cage made.
workbench_cage_removed = Removed.
workbench_region_made = Region made.
workbench_boxes_restored = The boxes are back.
workbench_total_unreadable = A total is a whole number, such as 17. Leave it empty for a cage without one.
# $cause is a clause from core's rules.ftl.
workbench_rule_refused = That cannot be done: { $cause }.

## The report on a grid with rules.

# $kind is a label such as "Killer", and $clues is workbench_clues.
workbench_kind_and_clues = { $kind }, { $clues }
# $summary is workbench_kind_and_clues.
workbench_pasted_variant = Pasted a grid with rules: { $summary }.
workbench_rules_conflict = The rules leave no solution by themselves. Check each total, and the cells of each cage and region.
workbench_conflict_with_rules = { $givens ->
    [one] This given cannot stand with the rules.
   *[other] These { $givens } givens cannot stand together with the rules: the smallest such set found.
}
workbench_no_solution_under_rules = None. No digit is repeated, but the rules and the givens cannot all be kept.
workbench_rated_only_classic = The SE rating is only for classic puzzles.
workbench_no_clues_to_spare = Yes: it has no givens.
