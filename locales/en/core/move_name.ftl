## The solver's moves that are no technique. Both are nouns.

move_name_guess = Guess
# Taking a failed guess back.
move_name_backtrack = Backtrack
