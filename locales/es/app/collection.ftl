collection_title = Colecciones
collection_none_yet = Una colección es una lista de sudokus que guardas, vas resolviendo y puedes imprimir. Abre un archivo de sudokus o crea algunos.
collection_open_file = Abrir un archivo de sudokus
collection_generate = Crear una colección
collection_make = Crear y guardar
collection_stay = Se guardan cuando estén todos creados, así que no salgas de esta página hasta entonces.
collection_too_many = Una colección admite como máximo { NUMBER($most) } sudokus.
collection_progress = Resueltos: { NUMBER($solved) } de { NUMBER($count) }
collection_missing = Esta colección no está en este dispositivo. Quizá se eliminó o es de un dispositivo que no está vinculado a este.

collection_name = Nombre
collection_default_name = Mis sudokus
collection_keep = Guardar como colección
collection_keep_about = Guarda estos sudokus para saber cuáles llevas resueltos, ordenarlos, imprimirlos y tenerlos en tus otros dispositivos.
collection_too_long_to_keep = Esta lista es demasiado larga para guardarla entera: una colección admite { NUMBER($most) } sudokus.
collection_keep_first = Guardar los primeros
collection_not_stored = El almacenamiento de este navegador está lleno o bloqueado, así que la colección no se guardó aquí.
collection_not_synced = «{ $name }» no es igual en todos tus dispositivos. { $cause }
collection_not_restored = No se restauró «{ $name }» ni ninguna de las siguientes. { $cause }
collection_count = { $count ->
    [one] 1 colección
   *[other] { $count } colecciones
}
collection_restore = { $count ->
    [one] Restaurar 1 colección
   *[other] Restaurar { $count } colecciones
}
collection_restored = { $count ->
    [one] La colección ya está en este dispositivo.
   *[other] Las { $count } colecciones ya están en este dispositivo.
}
collection_see_all = Ver colecciones

collection_play = Jugar el siguiente
collection_shown_are_solved = Todos los sudokus mostrados están resueltos. Cambia los filtros para ver el resto.
collection_more = Más
collection_more_title = Esta colección
collection_delete = Eliminar esta colección
collection_deleted = Se eliminó «{ $name }».
collection_rename = Renombrar
collection_renamed = Ahora se llama «{ $name }».
collection_save = { $count ->
    [one] Guardar en un archivo el sudoku mostrado
   *[other] Guardar en un archivo los { NUMBER($count) } sudokus mostrados
}
collection_writing = Escribiendo el archivo
collection_saved = { $count ->
    [one] Se guardó 1 sudoku.
   *[other] Se guardaron { NUMBER($count) } sudokus.
}
collection_keep_shown = Copiarlos a una colección nueva
collection_standing = Llevas { NUMBER($solved) } de { NUMBER($count) } en «{ $name }»

collection_show = Mostrar
collection_show_all = Todos
collection_show_unsolved = Sin resolver
collection_show_solved = Resueltos
collection_show_copies = Duplicados
collection_order = Orden
collection_order_place = El de la lista
collection_order_easiest = Más fáciles primero
collection_order_hardest = Más difíciles primero
collection_order_lowest = Menor índice primero
collection_order_highest = Mayor índice primero
collection_order_fewest = Menos números primero
collection_order_most = Más números primero
collection_shown = { $count ->
    [0] No se muestra ningún sudoku.
    [one] 1 sudoku
   *[other] { NUMBER($count) } sudokus
}
collection_finding_levels = Calculando niveles: { $percent } %
collection_finding_ratings = Calculando índices: { $percent } %
collection_copies = { $count ->
    [one] 1 sudoku repite otro, quizá disfrazado.
   *[other] { NUMBER($count) } sudokus repiten otros, quizá disfrazados.
}
collection_remove_copies = Quitar duplicados

collection_titled = { NUMBER($number) }. { $title }
collection_unreadable = Requiere un Nonet más reciente
collection_copy_of = Duplicado del { NUMBER($number) }
collection_remove = Quitar el sudoku { NUMBER($number) }
collection_not_undone = La colección se eliminó mientras tanto, así que no se recuperó nada.
collection_removed = { $count ->
    [one] Se quitó el sudoku.
   *[other] Se quitaron { NUMBER($count) } sudokus.
}
