technique_last_in_cage = Letzte Zelle im Käfig
technique_last_in_cage_summary = In einem Käfig ist nur eine Zelle leer. Sie bekommt, was zur Summe fehlt.
technique_last_in_cage_why = Die Ziffern eines Käfigs ergeben die Zahl in seiner Ecke. Sind alle bis auf eine bekannt, ist die letzte die Summe minus die anderen. Ein Käfig aus einer Zelle nennt einfach seine Ziffer.
technique_last_in_cage_how = Zähle die leeren Zellen eines Käfigs, sooft du eine Ziffer hineinschreibst. Ist nur eine übrig, ziehe die Ziffern von der Summe ab.

technique_unique_combination = Eindeutige Kombination
technique_unique_combination_summary = Nur eine Kombination verschiedener Ziffern ergibt die Summe eines Käfigs, also enthält er keine anderen Ziffern.
technique_unique_combination_why = Ein Käfig wiederholt keine Ziffer, daher lassen sich sehr kleine und sehr große Summen nur auf eine Weise bilden. Zwei Zellen mit der Summe 3 sind 1 und 2, drei mit der Summe 24 sind 7, 8 und 9. Die Reihenfolge kennst du noch nicht, aber jede andere Ziffer ist ausgeschlossen.
technique_unique_combination_how = Merke dir für das 9×9-Gitter die Summen 3, 4, 16 und 17 bei zwei Zellen, 6, 7, 23 und 24 bei dreien und 10, 11, 29 und 30 bei vieren. Stehen in einem Käfig schon Ziffern, ziehe sie ab und prüfe erneut.

technique_single_innie = Einzelner Innie
technique_single_innie_summary = Käfige füllen ein oder zwei Häuser bis auf eine Zelle. Sie bekommt, was zur Summe der Häuser fehlt.
technique_single_innie_why = Alle Zeilen, Spalten und Blöcke enthalten dieselben Ziffern und haben daher dieselbe Summe: 45 im 9×9-Gitter. Das ist die 45er-Regel. Füllen ganze Käfige ein Haus bis auf eine Zelle, ist ihre Ziffer 45 minus die Käfigsummen. Zwei Häuser ergeben zusammen 90.
technique_single_innie_how = Suche ein Haus, dessen Grenze fast den Käfigen folgt, etwa einen Eckblock oder eine Zeile am Rand. Addiere die Käfige, die ganz darin liegen, und die Ziffern, die außerhalb davon im Haus stehen, und ziehe das von 45 ab.

technique_single_outie = Einzelner Outie
technique_single_outie_summary = Käfige bedecken ein oder zwei Häuser und eine weitere Zelle. Sie bekommt, was über die Summe der Häuser hinausgeht.
technique_single_outie_why = Ein Haus im 9×9-Gitter ergibt 45, zwei ergeben 90. Decken einige Käfige sie genau ab, bis auf eine Zelle, die herausragt, dann ist der Überschuss ihrer Summen die Ziffer dieser Zelle.
technique_single_outie_how = Addiere alle Käfige, die in ein Haus reichen, wenn nur eine ihrer leeren Zellen außerhalb liegt. Ziehe 45 ab und auch die Ziffern, die außerhalb schon stehen.

technique_cage_min_max = Minimum und Maximum im Käfig
technique_cage_min_max_summary = Die anderen Zellen eines Käfigs haben zusammen einen Mindest- oder Höchstwert, und das begrenzt diese Zelle.
technique_cage_min_max_why = Ergeben drei Zellen 8, brauchen je zwei davon mindestens 1 und 2, also ist die dritte höchstens 5. Ebenso setzt eine große Summe jeder Zelle eine Untergrenze. Die Grenzen werden enger, wenn die anderen Zellen ihre kleinsten oder größten Kandidaten verlieren.
technique_cage_min_max_how = Wähle einen Käfig, dessen Summe für seine Größe niedrig oder hoch ist. Gib allen Zellen bis auf eine ihre kleinsten Kandidaten, keine Ziffer doppelt, und schau, was für die letzte bleibt. Mach dann dasselbe mit den größten.

technique_cage_combination = Käfigkombinationen
technique_cage_combination_summary = Ein Kandidat entfällt, wenn sich die Summe seines Käfigs mit ihm nicht bilden lässt.
technique_cage_combination_why = Ein Käfig enthält eine von wenigen Kombinationen, die seine Summe ergeben. Eine Kombination scheidet aus, wenn eine ihrer Ziffern im Käfig keinen Platz hat oder sich ihre Ziffern nicht auf die Zellen verteilen lassen. Ein Kandidat, der in keiner Verteilung irgendeiner Kombination vorkommt, kann nicht stimmen.
technique_cage_combination_how = Wähle einen Käfig und lies seine Kombinationen. Streiche jede, die eine Ziffer braucht, die nicht in den Käfig passt. Prüfe bei einem Käfig aus zwei Zellen, ob jeder Kandidat in der anderen Zelle noch seinen Partner hat.

technique_common_peer = Gemeinsame Sicht
technique_common_peer_summary = Eine Zelle, die alle Plätze einer Ziffer in einem Haus sieht, kann diese Ziffer nicht enthalten.
technique_common_peer_why = Das Haus braucht die Ziffer auf einem ihrer Plätze. Welcher auch stimmt: Eine Zelle, die alle sieht, sieht auch diesen. Mit Diagonalen, Fenstern, Regionen oder Käfigen kann eine Zelle jeden Platz auf einem anderen Weg sehen, die Plätze müssen also nicht auf einer Linie liegen.
technique_common_peer_how = Finde eine Ziffer mit zwei oder drei Plätzen in einem Haus, vor allem auf einer Diagonale oder in einer langen, gewundenen Region. Folge der Zeile, der Spalte und den anderen Häusern jedes Platzes und sieh dir die Zellen an, in denen sie sich treffen.

technique_cage_must_hold = Pflichtziffer im Käfig
technique_cage_must_hold_summary = Jede Kombination eines Käfigs enthält diese Ziffer, also entfällt sie in den Zellen, die alle ihre Plätze darin sehen.
technique_cage_must_hold_why = Drei Zellen mit der Summe 8 sind 1, 2 und 5 oder 1, 3 und 4, enthalten also so oder so eine 1. Für diese Ziffer wirkt der Käfig dann wie ein kleines Haus. Liegen ihre Plätze im Käfig in einer Zeile, kann sie im Rest der Zeile nicht stehen. Auf Englisch heißt das auch „mandatory inclusion“.
technique_cage_must_hold_how = Hat ein Käfig nur noch wenige Kombinationen, suche eine Ziffer, die in allen vorkommt. Finde ihre Plätze im Käfig und sieh dir die Zeile, die Spalte oder den Block an, in dem sie liegen.

technique_cage_splitting = Käfigteilung
technique_cage_splitting_summary = Ein Käfig kreuzt die Grenze einiger Häuser, und deren Summe teilt ihn in zwei kleinere Käfige.
technique_cage_splitting_why = Kreuzt nur ein Käfig die Grenze, liefert die 45er-Regel die Summe seiner inneren Zellen und seine eigene Summe den Rest. Jeder Teil ist dann ein kleiner Käfig mit weit weniger Kombinationen als der ganze, und die beiden Teile haben keine Ziffer gemeinsam.
technique_cage_splitting_how = Suche einen großen Käfig, der als einziger aus einer Zeile, einem Block oder einer Gruppe davon herausragt. Berechne beide Teile und liste ihre Kombinationen auf.

technique_innies = Innies
technique_innies_summary = Zieht man von einigen Häusern die ganzen Käfige darin ab, haben die übrigen Zellen eine bekannte Summe.
technique_innies_why = Jedes Haus im 9×9-Gitter ergibt 45. Ziehe die Käfige ab, die ganz darin liegen, dann ergeben die übrigen Zellen den Rest. Sie wirken wie ein Käfig, nur dürfen zwei davon dieselbe Ziffer enthalten, wenn sie sich nicht sehen.
technique_innies_how = Probiere die Zeilen und Spalten von jedem Rand nach innen, einzeln, zu zweit und zu dritt, dann die Blöcke, einzeln und in Gruppen. Halte an, wo höchstens vier Zellen übrig bleiben. Eine sehr kleine oder sehr große Summe verrät am meisten.

technique_outies = Outies
technique_outies_summary = Die Zellen, mit denen Käfige aus einigen Häusern herausragen, haben eine bekannte Summe.
technique_outies_why = Addiere alle Käfige, die in einige Häuser reichen. Auf jedes Haus entfallen im 9×9-Gitter 45, also ergeben die herausragenden Zellen den Überschuss. Zwei davon dürfen dieselbe Ziffer enthalten, wenn sie sich nicht sehen.
technique_outies_how = Zähle überall, wo du Innies suchst, auch die Zellen jenseits der Grenze, und nimm die Seite, die weniger hat.

technique_law_of_leftovers = Law of Leftovers
technique_law_of_leftovers_summary = Decken sich einige Linien fast mit ebenso vielen Regionen, enthalten die Restzellen beider Seiten dieselben Ziffern.
technique_law_of_leftovers_why = Drei Zeilen enthalten jede Ziffer dreimal, drei Regionen ebenso. Lässt du die gemeinsamen Zellen weg, enthält der Rest der Zeilen genau dieselben Ziffern wie der Rest der Regionen. Eine Ziffer, die auf einer Seite nicht stehen kann, entfällt auch auf der anderen.
technique_law_of_leftovers_how = Lege ein Lineal zwischen zwei Zeilen oder Spalten und schau, welche Regionen es schneidet. Die Zellen, die in die eine Richtung überstehen, entsprechen denen, die in die andere überstehen. Am besten klappt das, wenn es nur zwei oder drei sind.

technique_hidden_window = Verstecktes Fenster
technique_hidden_window_summary = Aus den Fenstern folgen fünf weitere Zellgruppen, die jede Ziffer einmal enthalten.
technique_hidden_window_why = Die Zeilen 2 bis 4 enthalten jede Ziffer dreimal, und die beiden Fenster darin brauchen sie zweimal. Also enthalten die neun Zellen dieser Zeilen in den Spalten 1, 5 und 9 jede Ziffer einmal. Dasselbe gilt für die Zeilen 6 bis 8, für die beiden Spaltenstreifen und für die neun Zellen, in denen sich die Zeilen und Spalten 1, 5 und 9 kreuzen.
technique_hidden_window_how = Behandle jedes versteckte Fenster wie einen weiteren Block. Setzt du eine Ziffer außerhalb der Fenster, schließe sie im Rest ihres versteckten Fensters aus und suche dort Ziffern mit nur einem Platz.

technique_cage_house_overlap = Schnitt von Käfig und Haus
technique_cage_house_overlap_summary = Ein Haus hat für eine Ziffer nur in einem Käfig Platz, also muss dieser sie enthalten.
technique_cage_house_overlap_why = Das Haus braucht die Ziffer und kann sie nur vom Käfig bekommen. Jede Kombination des Käfigs ohne diese Ziffer ist also falsch, und Kandidaten, die nur in solchen Kombinationen vorkamen, entfallen.
technique_cage_house_overlap_how = Suche eine Ziffer, deren Plätze in einer Zeile, einer Spalte oder einem Block alle in einem Käfig liegen. Streiche die Kombinationen des Käfigs, denen sie fehlt, und prüfe seine Zellen anhand der übrigen Kombinationen.

technique_conflicting_combinations = Unverträgliche Kombinationen
technique_conflicting_combinations_summary = Eine Kombination entfällt, wenn sie einer Zelle oder einem Käfig mit Sicht auf ihren ganzen Käfig nichts übrig ließe.
technique_conflicting_combinations_why = Zwei Zellen mit der Summe 5 sind 1 und 4 oder 2 und 3. Ein anderer Käfig in ihrer Zeile kann nicht zugleich 1 und 2 enthalten, denn das schlösse beide Möglichkeiten aus. Ebenso verbietet eine Zelle mit nur zwei Kandidaten dem Käfig, beide zu enthalten.
technique_conflicting_combinations_how = Nimm zwei Käfige mit wenigen Kombinationen in einer Zeile, einer Spalte oder einem Block. Nimm jede Kombination des einen der Reihe nach an und prüfe, ob dem anderen noch eine bleibt.

technique_innie_outie_difference = Innie-Outie-Differenz
technique_innie_outie_difference_summary = Bleiben Zellen übrig und ragen andere heraus, ist die Differenz zwischen beiden bekannt.
technique_innie_outie_difference_why = Zähle einige Käfige, die eine Grenze kreuzen, als lägen sie innen. Ihre äußeren Zellen sind dann zu viel, und die nicht gezählten inneren fehlen. Der Abstand zwischen den Käfigsummen und der Summe der Häuser ist die Differenz dieser beiden Gruppen.
technique_innie_outie_difference_how = Suche ein Haus, in dem eine Zelle übrig bleibt und aus dem eine oder zwei herausragen. Ist die Differenz groß, muss eine Seite hoch und die andere niedrig sein. Komm darauf zurück, sooft eine Seite einen Kandidaten verliert.

technique_killer_pair = Killer-Paar
technique_killer_pair_summary = Zwei Käfige in einem Haus brauchen je eine derselben zwei Ziffern und verbrauchen so beide.
technique_killer_pair_why = Zwei Zellen mit der Summe 5 enthalten eine 1 oder eine 2, zwei mit der Summe 6 ebenso. Liegen beide Käfige in einem Haus, bekommt einer die 1 und der andere die 2, also kann keine der beiden Ziffern sonst im Haus stehen. Eine Zelle mit genau diesen zwei Kandidaten kann einen Käfig ersetzen.
technique_killer_pair_how = Notiere für jeden Käfig mit wenigen Kombinationen ein Ziffernpaar, von dem jede Kombination eine Ziffer enthält. Suche im selben Haus einen weiteren Käfig oder eine Zelle mit demselben Paar.

technique_last_of_rule = Letzte Zelle einer Regel
technique_last_of_rule_summary = Bei einem Punkt, einer Linie oder einer anderen Regel ist nur eine Zelle leer, und nur eine Ziffer passt.
technique_last_of_rule_why = Viele Regeln legen eine Ziffer fest, sobald die übrigen bekannt sind. Der Partner einer 3 an einem X ist die 7, ein Klon kopiert seinen Zwilling, und die letzte Zelle eines Pfeils bekommt, was zum Kreis fehlt.
technique_last_of_rule_how = Sieh dir nach jeder eingetragenen Ziffer die Zeichen an, die ihre Zelle berühren. Hat eines nur noch eine leere Zelle, überlege, welche Ziffern es erfüllen.

technique_rule_limits = Grenzen einer Regel
technique_rule_limits_summary = Eine Regel schließt in ihren Zellen manche Ziffern aus, allein oder mit den dort schon gesetzten.
technique_rule_limits_why = Eine Regel schließt Ziffern aus, bevor du irgendeinen Kandidaten kennst. Ein Thermometer aus vier Zellen beginnt höchstens mit 6, eine Flüsterlinie hat keine 5 und ein schwarzer Punkt keine 5, 7 oder 9. Jede Ziffer, die du dort setzt, zieht die Grenzen enger.
technique_rule_limits_how = Beginne mit den längsten Linien und den extremsten Zahlen, denn sie lassen am wenigsten zu. Überlege für jede ihrer Zellen, wie klein und wie groß sie sein kann.

technique_rule_min_max = Grenzen einer Summe
technique_rule_min_max_summary = Die anderen Zellen eines Pfeils oder einer anderen Summe haben zusammen einen Mindest- oder Höchstwert, und das begrenzt diese Zelle.
technique_rule_min_max_why = Ist der Rest einer Summe so klein, wie seine Kandidaten erlauben, ist diese Zelle so groß wie möglich, und umgekehrt. Zellen, die sich sehen, müssen verschieden sein, drei davon ergeben also mindestens 6.
technique_rule_min_max_how = Addiere die kleinsten Kandidaten auf einem Pfeil, einer Diagonale oder einem Abschnitt einer Regionssummenlinie und vergleiche das mit der größtmöglichen Summe. Vergleiche dann die größten mit der kleinstmöglichen.

technique_rule_candidates = Kandidaten einer Regel
technique_rule_candidates_summary = Ein Kandidat entfällt, wenn die anderen Zellen seiner Regel nichts haben, was zu ihm passt.
technique_rule_candidates_why = Jede Ziffer braucht in den anderen Zellen ihrer Regel Ziffern, mit denen die Regel erfüllt ist. Ist eine Seite eines weißen Punkts 2 oder 7, ist die andere 1, 3, 6 oder 8, und jeder andere Kandidat dort hat keinen Partner.
technique_rule_candidates_how = Verliert eine Zelle an einem Zeichen einen Kandidaten, geh die Kandidaten der anderen Zellen dieses Zeichens durch und prüfe, ob jeder noch einen Partner hat.

technique_rule_must_hold = Pflichtziffer einer Regel
technique_rule_must_hold_summary = Jede Belegung einer Regel hat eine Ziffer in bestimmten Zellen, also entfällt sie in den Zellen, die diese alle sehen.
technique_rule_must_hold_why = Eine Renban-Linie aus fünf Zellen enthält immer eine 5 und ein Quadrupel immer die genannten Ziffern. Vielleicht weißt du nicht, welche Zelle die Ziffer bekommt, aber eine Zelle, die alle ihre Plätze sieht, kann sie nicht auch haben.
technique_rule_must_hold_how = Liste die wenigen Belegungen einer Linie oder eines Punkts auf und suche eine Ziffer, die in allen vorkommt. Suche dann Zellen, die alle ihre Plätze sehen.

technique_crowded_neighbours = Bedrängte Nachbarn
technique_crowded_neighbours_summary = Eine Ziffer ließe den mit ihr verbundenen Zellen zu wenige verschiedene Ziffern.
technique_crowded_neighbours_why = Auf einer Flüsterlinie ist nur die 1 weit genug von der 6 entfernt. Hat die Zelle auf der Linie zwei Nachbarn, die sich sehen, können nicht beide 1 sein, also ist sie keine 6. Dasselbe gilt für eine Zelle zwischen zwei Punkten und für ein Minimum oder Maximum.
technique_crowded_neighbours_how = Finde eine Zelle, die durch Regeln mit zwei oder mehr Zellen eines Hauses verbunden ist. Zähle für jeden ihrer Kandidaten die Ziffern, die diesen Zellen blieben.

technique_rule_and_house = Regel und Haus
technique_rule_and_house_summary = Wo eine Ziffer in einem Haus auch steht, eine Regel verbietet jedes Mal denselben Kandidaten.
technique_rule_and_house_why = Jede Ziffer muss in einem Haus irgendwo stehen. Steht die 5 einer Zeile in einer von zwei Nachbarzellen, kann nach der Nicht-konsekutiv-Regel keine davon 4 oder 6 sein: Jede ist entweder die 5 oder liegt daneben.
technique_rule_and_house_how = Suche eine Ziffer mit wenigen Plätzen in einem Haus, auf oder neben einer Regel. Wende die Regel von jedem Platz aus einmal an und merke dir, was alle ausschließen.

technique_two_rules = Zwei Regeln zugleich
technique_two_rules_summary = Die Zellen zweier Regeln überschneiden oder sehen sich, und manche Kandidaten passen zu jeder allein, aber nicht zu beiden.
technique_two_rules_why = Zwei Pfeile aus einem Kreis brauchen im selben Block verschiedene Ziffern für dieselbe Summe, was die kleinsten Summen ausschließt. Ebenso können sich zwei beliebige Regeln gegenseitig einschränken, wenn sie sich kreuzen oder in einem Haus liegen.
technique_two_rules_how = Finde zwei Zeichen, die sich treffen oder im selben Haus liegen und zusammen wenige leere Zellen haben. Liste die Belegungen des engeren auf und prüfe jede am anderen.

technique_rule_chain = Kette über Regeln
technique_rule_chain_summary = Ein Kandidat löst eine Kette einzelner Schritte über Punkte, Linien oder Summen aus, die im Widerspruch endet.
technique_rule_chain_why = Eine Regel verknüpft Kandidaten genau wie ein Haus: Ist eine Seite eines schwarzen Punkts 3, ist die andere 6. Ketten können also über Regeln führen. Führt die Annahme eines Kandidaten Glied für Glied in eine Sackgasse, ist er falsch.
technique_rule_chain_how = Beginne bei einer Regel, deren Zellen zwei oder drei Kandidaten haben. Nimm einen an, verfolge ihn durch die Regel und weiter durch die Häuser und prüfe, ob er sich am Ende selbst widerspricht.
