stats_title = Estadísticas
stats_empty = Termina una partida y tus tiempos aparecerán aquí.
stats_without_help = Sin ayuda
stats_with_help = Con ayuda
stats_solved = Resueltos
stats_best = Mejor
stats_about_help = Cuentan como ayuda una pista, ver cómo se resuelve, una comprobación, una casilla revelada y los números de un enlace o archivo. Una partida no cuenta si la mayoría de sus números llegaron así, o si ya habías resuelto su sudoku.
stats_no_level = Sin nivel

stats_trend = Tendencia
stats_plot_label = { $games ->
    [one] { $level }: el tiempo de 1 partida
   *[other] { $level }: los tiempos de { NUMBER($games) } partidas
}
stats_plot_legend = Un punto es una partida sin ayuda, y un anillo, una con ayuda. La línea es la mediana de los cinco últimos puntos.
stats_plot_change = Pasó de { $first } a { $last }.
stats_plot_game = { $had_help ->
    [true] { $date }: { $time }, con ayuda
   *[false] { $date }: { $time }
}
stats_no_date = Sin fecha

stats_techniques = Técnicas dominadas
stats_techniques_about = Las que usa el solucionador en un sudoku que terminaste sin ayuda, y las que dominaste en las prácticas.
stats_techniques_busy = Repasando tus partidas…
stats_mastered_in_both = { $puzzles ->
    [one] 1 sudoku y prácticas
   *[other] { $puzzles } sudokus y prácticas
}
stats_mastered_in_puzzles = { $puzzles ->
    [one] 1 sudoku
   *[other] { $puzzles } sudokus
}
stats_mastered_in_drills = prácticas
stats_next_technique = La próxima por aprender: { $link }
