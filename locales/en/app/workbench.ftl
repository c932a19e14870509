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
workbench_verdict_count = { $is_exact ->
    [true] { $count } solutions
   *[false] { $count }+ solutions
}
workbench_verdict_level = Proper: { $level }
# One of the verdicts above, as a screen reader says it.
workbench_verdict_spoken = { $verdict }.
workbench_clues = { $count ->
    [0] no clues
    [one] 1 clue
   *[other] { $count } clues
}

## The report

workbench_how_to_type = Type the puzzle in row by row, or paste it. A digit or a blank moves on. Rules has tools to draw cages, thermometers and every other rule.
workbench_how_to_use_keys = On a keyboard, Space, 0 or a full stop is a blank, Enter starts the next row, and Backspace goes back.
workbench_how_to_draw_by_keys = On a keyboard, K goes to the list of rules. Space taps a cell, and Shift with an arrow drags. Home, End, Page Up and Page Down step diagonally. Enter is Done, and Escape goes back to givens.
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
# In these, $level is an id in English, such as "hard", and a label in other languages.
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
workbench_mark_undecided = some candidates undecided

## Rules. setting.ftl has the tools that draw them.

workbench_rules = Rules
# $cause is a clause from core's rules.ftl.
workbench_rule_refused = That cannot be done: { $cause }.

## The report on a grid with rules.

# $kind is a label such as "Killer", and $clues is workbench_clues.
workbench_kind_and_clues = { $kind }, { $clues }
# $summary is workbench_kind_and_clues.
workbench_pasted_variant = Pasted a grid with rules: { $summary }.
workbench_rules_conflict = The rules leave no solution by themselves. Check the cells and the number of each.
workbench_conflict_with_rules = { $givens ->
    [one] This given cannot stand with the rules.
   *[other] These { $givens } givens cannot stand together with the rules: the smallest such set found.
}
workbench_no_solution_under_rules = None. No digit is repeated, but the rules and the givens cannot all be kept.
workbench_rated_only_classic = The SE rating is only for classic puzzles.
workbench_no_clues_to_spare = Yes: it has no givens.
workbench_givens_are_needed = Yes: every given is needed.
workbench_no_pattern = There are no givens or cages to make a pattern.
workbench_symmetry_scope = This is the pattern of givens and cages. The other rules are not counted.
workbench_redundant_rules = { $count ->
    [0] No rule can go.
    [one] 1 rule is redundant, and any mark that it has is drawn faintly.
   *[other] { $count } rules are redundant, and their marks are drawn faintly. Any one can go.
}
workbench_redundant_rules_list = Redundant rules
workbench_undecided_rules = { $is_searching ->
    [true] { $count ->
        [one] 1 rule is undecided. Working it out…
       *[other] { $count } rules are undecided. Working it out…
    }
   *[false] { $count ->
        [one] Whether 1 rule can go is undecided.
       *[other] Whether { $count } rules can go is undecided.
    }
}

## The candidates that some solution uses

workbench_show_candidates = Show the candidates that some solution uses
workbench_show_solution = Show the solution
workbench_undecided_candidates = { $is_searching ->
    [true] { $count ->
        [one] 1 cell has candidates that are undecided. Working it out…
       *[other] { $count } cells have candidates that are undecided. Working it out…
    }
   *[false] { $count ->
        [one] 1 cell has candidates that are undecided: they may be in no solution.
       *[other] { $count } cells have candidates that are undecided: they may be in no solution.
    }
}

## Make it unique

workbench_make_unique = Make it unique
workbench_making_unique = Looking for fewer clues
workbench_given_at = { $digit } at { $cell }
# $givens is a list of workbench_given_at.
workbench_unique_givens = { $count ->
    [one] 1 more clue makes it unique: { $givens }.
   *[other] { $claim ->
        [fewest] { $count } more clues make it unique, and no fewer can: { $givens }.
        [searching] { $count } more clues make it unique, the fewest found so far: { $givens }.
       *[found] { $count } more clues make it unique, the fewest found: { $givens }.
    }
}
workbench_add_givens = { $count ->
    [one] Add this clue
   *[other] Add these { $count } clues
}
workbench_leave_givens = Leave it
workbench_givens_added = { $count ->
    [one] Added 1 clue.
   *[other] Added { $count } clues.
}

## A puzzle from a pattern

pattern_open = Make a puzzle from a pattern of cells
pattern_title = Draw a pattern
pattern_cells = Cells with a clue
pattern_about = Tap or drag across the cells that are to have clues.
pattern_advice = Patterns of under 23 clues seldom have a puzzle. Add clues, spread them out, or ask for any level.
pattern_symmetry = Symmetry
pattern_find = Find a puzzle
pattern_found = This puzzle has one solution, and its { $count } clues where you drew them.
