stats_title = Statistiques
stats_empty = Terminez une partie, et vos temps s’afficheront ici.
stats_without_help = Sans aide
stats_with_help = Avec aide
stats_solved = Résolues
stats_best = Record
stats_about_help = Comptent comme une aide : un indice, le recours au solveur, une vérification, une case révélée, ou des chiffres venus d’un lien ou d’un fichier. Une partie ne compte pas si la plupart de ses chiffres ont été obtenus ainsi, ou si vous aviez déjà résolu sa grille.
stats_no_level = Sans niveau

stats_trend = Évolution
stats_plot_label = { $games ->
    [one] { $level } : le temps de { $games } partie
   *[other] { $level } : les temps de { $games } parties
}
stats_plot_legend = Un point est une partie sans aide, et un anneau une partie avec aide. La courbe est la médiane des cinq derniers points.
stats_plot_change = Elle est passée de { $first } à { $last }.
stats_plot_game = { $had_help ->
    [true] { $date } : { $time }, avec aide
   *[false] { $date } : { $time }
}
stats_no_date = Sans date

stats_techniques = Techniques maîtrisées
stats_techniques_about = Celles que le solveur emploie dans une grille que vous avez finie sans aide, et celles maîtrisées en exercice.
stats_techniques_busy = Examen de vos parties…
stats_mastered_in_both = { $puzzles ->
    [one] { $puzzles } grille, et exercices
   *[other] { $puzzles } grilles, et exercices
}
stats_mastered_in_puzzles = { $puzzles ->
    [one] { $puzzles } grille
   *[other] { $puzzles } grilles
}
stats_mastered_in_drills = exercices
stats_next_technique = Prochaine à apprendre : { $link }
