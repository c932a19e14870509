## The tables of times

stats_title = Statistics
stats_empty = Finish a game, and your times appear here.
stats_without_help = Without help
stats_with_help = With help
# The head of the column with the number of games.
stats_solved = Solved
stats_best = Best
stats_about_help = Help is a hint, watching the solver, a check, a revealed cell, or digits from a link or a file. A game does not count if most of its digits came that way, or if you had solved its puzzle before.
stats_no_level = No level

## The plot of times

stats_trend = Trend
stats_plot_label = { $games ->
    [one] { $level }: the times of 1 game
   *[other] { $level }: the times of { $games } games
}
stats_plot_legend = A dot is a game without help, and a ring one with help. The line is the median of the last five dots.
# "It" is the median. $first and $last are times, such as "7:05".
stats_plot_change = It went from { $first } to { $last }.
stats_plot_game = { $had_help ->
    [true] { $date }: { $time }, with help
   *[false] { $date }: { $time }
}
stats_no_date = No date

## The techniques mastered

stats_techniques = Techniques mastered
stats_techniques_about = Those on the solver's path through a puzzle that you finished without help, and those mastered in drills.
stats_techniques_busy = Going through your games…
# These three follow a technique's name, and say where it was mastered.
stats_mastered_in_both = { $puzzles ->
    [one] 1 puzzle, and drills
   *[other] { $puzzles } puzzles, and drills
}
stats_mastered_in_puzzles = { $puzzles ->
    [one] 1 puzzle
   *[other] { $puzzles } puzzles
}
stats_mastered_in_drills = drills
# $link is a technique's name.
stats_next_technique = Next to learn: { $link }
