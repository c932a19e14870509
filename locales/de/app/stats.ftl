stats_title = Statistik
stats_empty = Beende ein Spiel, dann erscheinen hier deine Zeiten.
stats_without_help = Ohne Hilfe
stats_with_help = Mit Hilfe
stats_solved = Gelöst
stats_best = Bestzeit
stats_about_help = Als Hilfe zählen ein Tipp, das Zusehen beim Löser, eine Prüfung, eine aufgedeckte Zelle und Ziffern aus einem Link oder einer Datei. Ein Spiel zählt nicht, wenn die meisten Ziffern daher stammen oder du das Rätsel schon gelöst hattest.
stats_no_level = Ohne Stufe

stats_trend = Verlauf
stats_plot_label = { $games ->
    [one] { $level }: die Zeit von 1 Spiel
   *[other] { $level }: die Zeiten von { $games } Spielen
}
stats_plot_legend = Ein Punkt ist ein Spiel ohne Hilfe, ein Ring eines mit Hilfe. Die Linie ist der Median der letzten fünf Punkte.
stats_plot_change = Er ging von { $first } auf { $last }.
stats_plot_game = { $had_help ->
    [true] { $date }: { $time }, mit Hilfe
   *[false] { $date }: { $time }
}
stats_no_date = Ohne Datum

stats_techniques = Gemeisterte Techniken
stats_techniques_about = Die Techniken auf dem Weg des Lösers durch Rätsel, die du ohne Hilfe gelöst hast, und die in Übungen gemeisterten.
stats_techniques_busy = Deine Spiele werden ausgewertet …
stats_mastered_in_both = { $puzzles } Rätsel, dazu Übungen
stats_mastered_in_puzzles = { $puzzles } Rätsel
stats_mastered_in_drills = Übungen
stats_next_technique = Als Nächstes lernen: { $link }
