## `nonet watch`. Options and the keys b, e and q are not translated.

watch_needs_terminal = --step needs a terminal. Use --pace instead.
watch_keys = Space or Enter: next    b: back    e: to the end    q: quit
watch_moves_to_come = { $moves ->
    [one] { $moves } move to come.
   *[other] { $moves } moves to come.
}
watch_left_out = { $count ->
    [one] One digit of the position is wrong, and is left out.
   *[other] { $count } digits of the position are wrong, and are left out.
}
# $name is the name of a technique, or "Guess" or "Backtrack".
watch_move = Move { $number } of { $moves }: { $name }

## How it ended.

watch_solved = { $moves ->
    [one] { $guesses ->
        [0] Solved in { $moves } move, by logic alone.
        [one] Solved in { $moves } move, with { $guesses } guess.
       *[other] Solved in { $moves } move, with { $guesses } guesses.
    }
   *[other] { $guesses ->
        [0] Solved in { $moves } moves, by logic alone.
        [one] Solved in { $moves } moves, with { $guesses } guess.
       *[other] Solved in { $moves } moves, with { $guesses } guesses.
    }
}
watch_one_of_several = This is only one of the puzzle's solutions.
watch_no_solution = There is no solution.
watch_undecided = The search ended here without an answer.
