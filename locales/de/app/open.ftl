open_title = Rätsel öffnen
open_paste = Rätsel oder Link einfügen
open_choose_file = Datei oder Bild wählen
open_drop_file = oder irgendwo auf die Seite ziehen
open_limits = Zeilen, Gitter, Listen, Tabellenzellen, Kandidatengitter, .sdk, .sdm, .ss, OpenSudoku, Links anderer Sudoku-Seiten und Sicherungsdateien von Nonet, bis { $megabytes } MB und { NUMBER($puzzles) } Rätsel. Killer, Thermometer, Pfeile, Punkte, Linien und die meisten anderen Regeln lassen sich aus langen Links von f-puzzles und SudokuPad öffnen. Ein Foto oder Screenshot darf größer sein. Es wird auf diesem Gerät gelesen und nie gesendet.
open_drop_here = Zum Öffnen loslassen

open_text_too_large = Der Text hat { NUMBER($megabytes) } MB, Nonet öffnet aber höchstens { $limit } MB auf einmal.
open_file_too_large = { $name } hat { NUMBER($megabytes) } MB, Nonet öffnet aber höchstens { $limit } MB auf einmal.
open_files_too_large = Die { $files } Dateien haben { NUMBER($megabytes) } MB, Nonet öffnet aber höchstens { $limit } MB auf einmal.

open_puzzles = { NUMBER($count) } Rätsel
open_games = { $count ->
    [one] 1 gespeichertes Spiel
   *[other] { NUMBER($count) } gespeicherte Spiele
}
open_found = { $contents } gefunden.
open_found_in_paste = { $contents } im eingefügten Text
open_found_in_file = { $contents } in { $name }
open_found_in_files = { $contents } in { $files } Dateien
open_nothing = Nichts war lesbar
open_nothing_in_paste = Im eingefügten Text war nichts lesbar
open_nothing_in_file = In { $name } war nichts lesbar
open_nothing_in_files = In { $files } Dateien war nichts lesbar

open_rest_read = Der Rest wurde gelesen.
open_faults_label = Nicht lesbare Einträge
open_faults = { NUMBER($number) } Einträge waren nicht lesbar.
open_more_faults = Und noch { NUMBER($number) }.

open_game_number = Spiel { NUMBER($number) }
open_puzzle_number = Rätsel { NUMBER($number) }
open_file_and_line = { $file }, Zeile { NUMBER($line) }
open_line = Zeile { NUMBER($line) }
open_more = Mehr
open_pager = Seiten der Liste
open_previous_page = Vorige Seite
open_next_page = Nächste Seite
open_page_of = Seite{ $field }von { NUMBER($pages) }

open_setter = Von { $name }
open_play = Spielen
open_play_on = Fortsetzen
open_start_afresh = Neu beginnen
open_analyse = Analysieren, ändern
open_clues = { $count ->
    [0] { $size } · keine Vorgaben
    [one] { $size } · 1 Vorgabe
   *[other] { $size } · { $count } Vorgaben
}
open_ruled_out = { $count ->
    [one] 1 Kandidat ausgeschlossen
   *[other] { $count } Kandidaten ausgeschlossen
}
open_played_for = Spielzeit { $time }
open_digits_entered = { $count ->
    [one] 1 Ziffer eingetragen
   *[other] { $count } Ziffern eingetragen
}
open_cells_marked = { $count ->
    [one] 1 Zelle mit Notizen
   *[other] { $count } Zellen mit Notizen
}
open_one_solution = Eine Lösung
open_one_solution_with_level = Eine Lösung · { $level }
open_no_solution = Keine Lösung
open_several_solutions = Mehrere Lösungen
open_undecided = Zu schwer für eine schnelle Prüfung

open_restore = Spiel wiederherstellen
open_restored = Das Spiel ist wiederhergestellt.
open_merged = Die Züge aus der Datei wurden mit denen deiner Kopie zusammengeführt.
open_already_here = Du hattest dieses Spiel schon, mit allen Zügen aus der Datei.
open_restore_all = Alle wiederherstellen
open_restore_everything = Spiele und Sammlungen wiederherstellen
open_restoring = Wird wiederhergestellt …
open_see_games = Meine Spiele ansehen
open_restore_summary = { CAPITAL($counts) }.
open_count_added = { $count ->
    [one] 1 Spiel wiederhergestellt
   *[other] { NUMBER($count) } Spiele wiederhergestellt
}
open_count_merged = { $count ->
    [one] 1 Spiel aktualisiert
   *[other] { NUMBER($count) } Spiele aktualisiert
}
open_count_already_here = { $count ->
    [one] 1 Spiel schon vorhanden
   *[other] { NUMBER($count) } Spiele schon vorhanden
}
open_count_left_out = { $count ->
    [one] 1 gelöschtes Spiel ausgelassen
   *[other] { NUMBER($count) } gelöschte Spiele ausgelassen
}
