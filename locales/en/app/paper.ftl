## The guided path for a puzzle on paper: its clues, then the player's own digits, then a hint

paper_title = Stuck on a paper puzzle?

## The first step

paper_step_clues = 1. Printed clues
paper_next = Next
paper_type_clues = Type only the printed clues, row by row, with blanks between them. Rules adds cages, thermometers and the like. Your own digits come next, and then a hint.
paper_picture_or_type = Start from a picture, or type only the printed clues, row by row, with blanks between them. Rules adds cages, thermometers and the like. Your own digits come next, and then a hint.
paper_proper = These clues have exactly one solution. When all the printed ones are in, choose Next.
# The next two stand above the list of likely slips.
paper_no_solution = No solution. Check these on the paper:
paper_may_be_shifted = Compare the rows with the paper: one blank too many or too few shifts all that follows.
paper_several_slips = These clues have no solution, and no single change mends them. Compare them with the paper row by row, and leave out your own digits.
paper_several_solutions = Several solutions. Check these on the paper:
paper_clues_missing = These clues have several solutions, and no single change mends them. Type in the clues that are missing.
paper_rules_have_slip = This has no solution. Compare each rule, total and clue with the paper.
paper_rules_missing = This has several solutions. Add the rules or clues that are still missing.
paper_pasted_with_digits = Its digits are kept as your own, without any notes.
paper_pasted_without_notes = Its notes are left out.

## The second step

paper_step_digits = 2. Your digits
paper_digits = { $count ->
    [0] none yet
    [one] 1 digit
   *[other] { $count } digits
}
paper_type_digits = Now add the digits that you wrote yourself: choose a cell and type. Typing skips the clues.
paper_about_hint = Then get a hint. If one of your digits is wrong, the hint shows that first.
paper_get_hint = Get a hint
paper_edit_clues = Back to the clues
paper_cell_is_clue = That cell holds a printed clue.
paper_digits_cleared = Your digits are cleared. Undo brings them back.
