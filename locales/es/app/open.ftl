open_title = Abrir un sudoku
open_paste = Pega un sudoku o un enlace
open_choose_file = Elegir archivo o imagen
open_drop_file = o suéltalo en cualquier parte de la página
open_limits = Líneas, cuadrículas, listas, celdas de hoja de cálculo, candidatos, .sdk, .sdm, .ss, OpenSudoku, enlaces de otros sitios de sudoku y archivos de partidas de Nonet, hasta { $megabytes } MB y { NUMBER($puzzles) } sudokus. Los killers, termómetros, flechas, puntos, líneas y casi todas las demás reglas se abren desde enlaces largos de f-puzzles y SudokuPad. Una foto o una captura puede ocupar más. Se lee en este dispositivo y nunca se envía.
open_drop_here = Suéltalo para abrirlo

open_text_too_large = El texto ocupa { NUMBER($megabytes) } MB, y Nonet abre como máximo { $limit } MB a la vez.
open_file_too_large = { $name } ocupa { NUMBER($megabytes) } MB, y Nonet abre como máximo { $limit } MB a la vez.
open_files_too_large = Los { $files } archivos ocupan { NUMBER($megabytes) } MB, y Nonet abre como máximo { $limit } MB a la vez.

open_puzzles = { $count ->
    [one] 1 sudoku
   *[other] { NUMBER($count) } sudokus
}
open_games = { $count ->
    [one] 1 partida guardada
   *[other] { NUMBER($count) } partidas guardadas
}
open_found = Hay { $contents }.
open_found_in_paste = { $contents } en el texto pegado
open_found_in_file = { $contents } en { $name }
open_found_in_files = { $contents } en { $files } archivos
open_nothing = No se pudo leer nada
open_nothing_in_paste = No se pudo leer nada del texto pegado
open_nothing_in_file = No se pudo leer nada de { $name }
open_nothing_in_files = No se pudo leer nada de los { $files } archivos

open_rest_read = El resto sí se leyó.
open_faults_label = Entradas que no se pudieron leer
open_faults = No se pudieron leer { NUMBER($number) } entradas.
open_more_faults = Y { NUMBER($number) } más.

open_game_number = Partida { NUMBER($number) }
open_puzzle_number = Sudoku { NUMBER($number) }
open_file_and_line = { $file }, línea { NUMBER($line) }
open_line = Línea { NUMBER($line) }
open_more = Más
open_pager = Páginas de la lista
open_previous_page = Página anterior
open_next_page = Página siguiente
open_page_of = Página{ $field }de { NUMBER($pages) }

open_setter = De { $name }
open_play = Jugar
open_play_on = Continuar
open_start_afresh = Empezar de cero
open_analyse = Analizar o editar
open_clues = { $count ->
    [0] { $size } · sin números
    [one] { $size } · 1 número
   *[other] { $size } · { $count } números
}
open_ruled_out = { $count ->
    [one] 1 candidato descartado
   *[other] { $count } candidatos descartados
}
open_played_for = Tiempo de juego: { $time }
open_digits_entered = { $count ->
    [one] 1 número escrito
   *[other] { $count } números escritos
}
open_cells_marked = { $count ->
    [one] 1 casilla con marcas
   *[other] { $count } casillas con marcas
}
open_one_solution = Solución única
open_one_solution_with_level = Solución única · { $level }
open_no_solution = Sin solución
open_several_solutions = Varias soluciones
open_undecided = Demasiado difícil para comprobarlo rápido

open_restore = Restaurar esta partida
open_restored = La partida se restauró.
open_merged = Las jugadas del archivo se unieron a las de tu copia.
open_already_here = Ya tenías esta partida, con todas las jugadas del archivo.
open_restore_all = Restaurar todas
open_restore_everything = Restaurar partidas y colecciones
open_restoring = Restaurando…
open_see_games = Ver mis partidas
open_restore_summary = { CAPITAL($counts) }.
open_count_added = { $count ->
    [one] 1 partida restaurada
   *[other] { NUMBER($count) } partidas restauradas
}
open_count_merged = { $count ->
    [one] 1 partida actualizada
   *[other] { NUMBER($count) } partidas actualizadas
}
open_count_already_here = { $count ->
    [one] 1 partida que ya estaba
   *[other] { NUMBER($count) } partidas que ya estaban
}
open_count_left_out = { $count ->
    [one] 1 partida omitida por estar eliminada
   *[other] { NUMBER($count) } partidas omitidas por estar eliminadas
}
