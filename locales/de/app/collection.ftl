collection_title = Sammlungen
collection_none_yet = Eine Sammlung ist eine Liste von Rätseln, die du aufbewahren, durcharbeiten und drucken kannst. Öffne eine Rätseldatei oder lass welche erzeugen.
collection_open_file = Rätseldatei öffnen
collection_generate = Sammlung erzeugen lassen
collection_make = Erzeugen und speichern
collection_stay = Gespeichert wird erst, wenn alle erzeugt sind. Bleib so lange auf dieser Seite.
collection_too_many = Eine Sammlung fasst höchstens { NUMBER($most) } Rätsel.
collection_progress = { NUMBER($solved) } von { NUMBER($count) } gelöst
collection_missing = Diese Sammlung ist nicht auf diesem Gerät. Vielleicht wurde sie gelöscht oder liegt auf einem Gerät, das nicht mit diesem gekoppelt ist.

collection_name = Name
collection_default_name = Meine Rätsel
collection_keep = Als Sammlung speichern
collection_keep_about = Speichere diese Rätsel, um zu sehen, welche du gelöst hast, sie zu sortieren, zu drucken und auf deinen anderen Geräten zu haben.
collection_too_long_to_keep = Diese Liste ist zu lang, um sie ganz zu speichern: Eine Sammlung fasst { NUMBER($most) } Rätsel.
collection_keep_first = Die ersten davon speichern
collection_not_stored = Der Speicher dieses Browsers ist voll oder gesperrt, daher wurde die Sammlung hier nicht gespeichert.
collection_not_synced = „{ $name }“ ist nicht auf allen deinen Geräten gleich. { $cause }
collection_not_restored = „{ $name }“ und alle folgenden wurden nicht wiederhergestellt. { $cause }
collection_count = { $count ->
    [one] 1 Sammlung
   *[other] { $count } Sammlungen
}
collection_restore = { $count ->
    [one] 1 Sammlung wiederherstellen
   *[other] { $count } Sammlungen wiederherstellen
}
collection_restored = { $count ->
    [one] Die Sammlung ist auf diesem Gerät.
   *[other] Alle { $count } Sammlungen sind auf diesem Gerät.
}
collection_see_all = Sammlungen ansehen

collection_play = Nächstes spielen
collection_shown_are_solved = Alle angezeigten Rätsel sind gelöst. Ändere die Filter, um die übrigen zu sehen.
collection_more = Mehr
collection_more_title = Diese Sammlung
collection_delete = Sammlung löschen
collection_deleted = „{ $name }“ ist gelöscht.
collection_rename = Umbenennen
collection_renamed = Sie heißt jetzt „{ $name }“.
collection_save = { $count ->
    [one] Das angezeigte Rätsel als Datei speichern
   *[other] Die { NUMBER($count) } angezeigten Rätsel als Datei speichern
}
collection_writing = Datei wird geschrieben
collection_saved = { NUMBER($count) } Rätsel gespeichert.
collection_keep_shown = In neue Sammlung kopieren
collection_standing = { NUMBER($solved) } von { NUMBER($count) } in „{ $name }“ gelöst

collection_show = Anzeigen
collection_show_all = Alle
collection_show_unsolved = Ungelöst
collection_show_solved = Gelöst
collection_show_copies = Duplikate
collection_order = Sortierung
collection_order_place = Wie in der Liste
collection_order_easiest = Leichteste zuerst
collection_order_hardest = Schwerste zuerst
collection_order_lowest = Wertung aufsteigend
collection_order_highest = Wertung absteigend
collection_order_fewest = Wenigste Vorgaben
collection_order_most = Meiste Vorgaben
collection_shown = { $count ->
    [0] Kein Rätsel wird angezeigt.
   *[other] { NUMBER($count) } Rätsel
}
collection_finding_levels = Stufen ermitteln: { $percent } %
collection_finding_ratings = Wertungen ermitteln: { $percent } %
collection_copies = { $count ->
    [one] 1 Rätsel wiederholt ein anderes, vielleicht umgestellt.
   *[other] { NUMBER($count) } Rätsel wiederholen andere, vielleicht umgestellt.
}
collection_remove_copies = Duplikate entfernen

collection_titled = { NUMBER($number) }. { $title }
collection_unreadable = Braucht ein neueres Nonet
collection_copy_of = Duplikat von { NUMBER($number) }
collection_remove = Rätsel { NUMBER($number) } entfernen
collection_not_undone = Die Sammlung wurde inzwischen gelöscht, daher ließ sich nichts zurückholen.
collection_removed = { $count ->
    [one] Rätsel entfernt.
   *[other] { NUMBER($count) } Rätsel entfernt.
}
