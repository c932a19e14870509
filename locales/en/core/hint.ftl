### A hint that has no steps, as the terminal and the API give it. $cell is such as r3c5.

hint_wrong_digit = The { $digit } in { $cell } is wrong.
hint_ruled_out = { $digit } should not have been ruled out in { $cell }.
hint_choice = This puzzle has several solutions. One has { $digit } in { $cell }.
hint_solved = The puzzle is solved.
hint_no_solution = This puzzle has no solution.
hint_undecided = No hint could be found in time.
