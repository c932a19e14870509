open_title = Ouvrir une grille
open_paste = Collez une grille ou un lien
open_choose_file = Choisir un fichier ou une image
open_drop_file = ou en déposer un n’importe où sur la page
open_limits = Lignes, grilles, listes, cellules de tableur, grilles de candidats, .sdk, .sdm, .ss, OpenSudoku, liens d’autres sites de sudoku et sauvegardes Nonet, jusqu’à { $megabytes } Mo et { NUMBER($puzzles) } grilles. Killers, thermomètres, flèches, points, lignes et la plupart des autres règles s’ouvrent depuis les liens longs de f-puzzles et de SudokuPad. Une photo ou une capture d’écran peut être plus lourde. Elle est lue sur cet appareil, et n’est jamais envoyée.
open_drop_here = Déposez pour ouvrir

open_text_too_large = Le texte fait { NUMBER($megabytes) } Mo, et Nonet ouvre au plus { $limit } Mo à la fois.
open_file_too_large = { $name } fait { NUMBER($megabytes) } Mo, et Nonet ouvre au plus { $limit } Mo à la fois.
open_files_too_large = Les { $files } fichiers font { NUMBER($megabytes) } Mo, et Nonet ouvre au plus { $limit } Mo à la fois.

open_puzzles = { $count ->
    [one] { NUMBER($count) } grille
   *[other] { NUMBER($count) } grilles
}
open_games = { $count ->
    [one] { NUMBER($count) } partie enregistrée
   *[other] { NUMBER($count) } parties enregistrées
}
open_found = Nonet a trouvé { $contents }.
open_found_in_paste = { $contents } dans le texte collé
open_found_in_file = { $contents } dans { $name }
open_found_in_files = { $contents } dans { $files } fichiers
open_nothing = Rien n’a pu être lu
open_nothing_in_paste = Rien n’a pu être lu dans le texte collé
open_nothing_in_file = Rien n’a pu être lu dans { $name }
open_nothing_in_files = Rien n’a pu être lu dans les { $files } fichiers

open_rest_read = Le reste a été lu.
open_faults_label = Éléments illisibles
open_faults = { NUMBER($number) } éléments n’ont pas pu être lus.
open_more_faults = Et { NUMBER($number) } de plus.

open_game_number = Partie { NUMBER($number) }
open_puzzle_number = Grille { NUMBER($number) }
open_file_and_line = { $file }, ligne { NUMBER($line) }
open_line = Ligne { NUMBER($line) }
open_more = Plus
open_pager = Pages de la liste
open_previous_page = Page précédente
open_next_page = Page suivante
open_page_of = Page{ $field }sur { NUMBER($pages) }

open_setter = Par { $name }
open_play = Jouer
open_play_on = Continuer
open_start_afresh = Repartir de zéro
open_analyse = Analyser ou modifier
open_clues = { $count ->
    [0] { $size } · aucun chiffre donné
    [one] { $size } · { $count } chiffre donné
   *[other] { $size } · { $count } chiffres donnés
}
open_ruled_out = { $count ->
    [one] { $count } candidat éliminé
   *[other] { $count } candidats éliminés
}
open_played_for = Temps de jeu : { $time }
open_digits_entered = { $count ->
    [one] { $count } chiffre saisi
   *[other] { $count } chiffres saisis
}
open_cells_marked = { $count ->
    [one] { $count } case annotée
   *[other] { $count } cases annotées
}
open_one_solution = Solution unique
open_one_solution_with_level = Solution unique · { $level }
open_no_solution = Aucune solution
open_several_solutions = Plusieurs solutions
open_undecided = Trop dure pour une vérification rapide

open_restore = Restaurer cette partie
open_restored = La partie est restaurée.
open_merged = Les coups du fichier ont rejoint ceux de votre copie.
open_already_here = Vous aviez déjà cette partie, avec tous les coups du fichier.
open_restore_all = Restaurer toutes les parties
open_restore_everything = Restaurer parties et collections
open_restoring = Restauration…
open_see_games = Voir mes parties
open_restore_summary = { CAPITAL($counts) }.
open_count_added = { $count ->
    [one] { $count } partie restaurée
   *[other] { $count } parties restaurées
}
open_count_merged = { $count ->
    [one] { $count } partie mise à jour
   *[other] { $count } parties mises à jour
}
open_count_already_here = { $count ->
    [one] { $count } partie déjà présente
   *[other] { $count } parties déjà présentes
}
open_count_left_out = { $count ->
    [one] { $count } partie ignorée car supprimée
   *[other] { $count } parties ignorées car supprimées
}
