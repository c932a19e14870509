technique_last_in_cage = Dernière case d’une cage
technique_last_in_cage_summary = Une cage n’a plus qu’une case vide, qui prend ce qui manque à son total.
technique_last_in_cage_why = La somme des chiffres d’une cage est le nombre inscrit dans son coin. Quand ils sont tous connus sauf un, le dernier vaut le total moins les autres. Une cage d’une seule case donne tout simplement son chiffre.
technique_last_in_cage_how = Chaque fois que vous écrivez un chiffre dans une cage, comptez ses cases vides. S’il n’en reste qu’une, retranchez les chiffres du total.

technique_unique_combination = Combinaison unique
technique_unique_combination_summary = Une seule combinaison de chiffres différents fait le total d’une cage : ses cases n’en contiennent pas d’autres.
technique_unique_combination_why = Un chiffre ne se répète jamais dans une cage, si bien que les totaux très bas ou très hauts ne s’obtiennent que d’une façon. Deux cases qui font 3 valent 1 et 2, et trois cases qui font 24 valent 7, 8 et 9. Vous ne connaissez pas encore leur ordre, mais tous les autres chiffres sont exclus.
technique_unique_combination_how = Dans une grille 9×9, retenez les totaux 3, 4, 16 et 17 pour deux cases ; 6, 7, 23 et 24 pour trois ; 10, 11, 29 et 30 pour quatre. Quand une cage a déjà des chiffres, retranchez-les et regardez de nouveau.

technique_single_innie = Case restante
technique_single_innie_summary = Des cages remplissent une ou deux zones à une case près, et celle-ci complète le total des zones.
technique_single_innie_why = Lignes, colonnes et blocs contiennent tous les mêmes chiffres, et ont donc le même total : 45 dans une grille 9×9. C’est la règle des 45. Si des cages entières remplissent une zone à une case près, cette case (innie, en anglais) vaut 45 moins leurs totaux. Deux zones totalisent 90.
technique_single_innie_how = Cherchez une zone dont le bord suit presque celui des cages, comme un bloc d’angle ou une ligne au bord de la grille. Additionnez les cages qui y sont tout entières, et les chiffres placés hors de ces cages, puis retranchez le tout de 45.

technique_single_outie = Case débordante
technique_single_outie_summary = Des cages couvrent une ou deux zones et débordent d’une case, qui vaut leur excédent sur le total des zones.
technique_single_outie_why = Une zone d’une grille 9×9 totalise 45, et deux zones 90. Si des cages les couvrent exactement, à part une case qui déborde (outie, en anglais), l’excédent de leurs totaux est le chiffre de cette case.
technique_single_outie_how = Additionnez toutes les cages qui entrent dans une zone, quand une seule de leurs cases vides est en dehors. Retranchez 45, ainsi que les chiffres déjà placés en dehors.

technique_cage_min_max = Minimum et maximum de cage
technique_cage_min_max_summary = Les autres cases d’une cage font au moins, ou au plus, un certain total, ce qui limite celle-ci.
technique_cage_min_max_why = Si trois cases font 8, deux d’entre elles valent au moins 1 et 2, donc la troisième vaut au plus 5. De même, un total élevé impose un plancher à chaque case. Les limites se resserrent à mesure que les autres cases perdent leurs plus petits ou leurs plus grands candidats.
technique_cage_min_max_how = Choisissez une cage dont le total est bas ou haut pour sa taille. Donnez à toutes ses cases sauf une leurs plus petits candidats, sans répétition, et voyez ce qui reste pour la dernière. Faites ensuite de même avec les plus grands.

technique_cage_combination = Combinaisons d’une cage
technique_cage_combination_summary = Un candidat est éliminé si aucune façon de faire le total de sa cage ne l’utilise.
technique_cage_combination_why = Une cage contient l’une des quelques combinaisons qui font son total. Une combinaison ne convient pas si l’un de ses chiffres n’a pas de place dans la cage, ou si ses chiffres ne peuvent pas se répartir entre les cases. Un candidat qui ne figure dans aucune répartition d’aucune combinaison ne peut pas être juste.
technique_cage_combination_how = Sélectionnez une cage et lisez ses combinaisons. Barrez celles qui demandent un chiffre que la cage ne peut pas prendre. Dans une cage de deux cases, vérifiez que chaque candidat a encore son partenaire dans l’autre case.

technique_common_peer = Voisine commune
technique_common_peer_summary = Une case qui voit toutes les places d’un chiffre dans une zone ne peut pas contenir ce chiffre.
technique_common_peer_why = La zone doit avoir ce chiffre à l’une de ses places. Quelle que soit la bonne, une case qui les voit toutes voit celle-là. Avec des diagonales, des fenêtres, des régions ou des cages, une case peut voir chaque place par un chemin différent : les places n’ont donc pas à être alignées.
technique_common_peer_how = Trouvez un chiffre qui a deux ou trois places dans une zone, surtout sur une diagonale ou dans une région longue et coudée. Suivez la ligne, la colonne et les autres zones de chaque place, et regardez les cases où elles se rencontrent.

technique_cage_must_hold = Chiffre obligatoire d’une cage
technique_cage_must_hold_summary = Toutes les combinaisons d’une cage ont un même chiffre : il est exclu des cases qui voient toutes ses places dans la cage.
technique_cage_must_hold_why = Trois cases qui font 8 valent 1, 2 et 5, ou 1, 3 et 4 : dans les deux cas, elles contiennent un 1. La cage agit alors comme une petite zone pour ce chiffre. Si ses places dans la cage sont sur une même ligne, il est exclu du reste de cette ligne. On parle aussi d’inclusion obligatoire.
technique_cage_must_hold_how = Quand il ne reste que quelques combinaisons à une cage, cherchez un chiffre commun à toutes. Repérez ses places dans la cage, et parcourez la ligne, la colonne ou le bloc qui les contient.

technique_cage_splitting = Cage scindée
technique_cage_splitting_summary = Une seule cage franchit le bord de certaines zones, et leur total la scinde en deux cages plus petites.
technique_cage_splitting_why = Si une seule cage franchit le bord, la règle des 45 donne le total de ses cases intérieures, et le total de la cage donne le reste. Chaque partie est alors une petite cage, avec bien moins de combinaisons que le tout, et les deux parties n’ont aucun chiffre en commun.
technique_cage_splitting_how = Cherchez une grande cage qui soit la seule à sortir d’une ligne, d’un bloc ou d’un groupe de lignes ou de blocs. Calculez les deux parties, et dressez la liste des combinaisons de chacune.

technique_innies = Cases restantes
technique_innies_summary = Les cases que les cages entières ne couvrent pas dans certaines zones ont un total connu.
technique_innies_why = Chaque zone d’une grille 9×9 totalise 45. Retranchez les cages qui y sont tout entières : les cases restantes (innies, en anglais) font le complément. Elles agissent comme une cage, sauf que deux d’entre elles peuvent contenir le même chiffre si elles ne se voient pas.
technique_innies_how = Essayez les lignes et les colonnes en partant de chaque bord, par une, par deux et par trois, puis les blocs, seuls et en groupes. Arrêtez-vous quand il reste quatre cases ou moins. Un total très bas ou très haut est le plus instructif.

technique_outies = Cases débordantes
technique_outies_summary = Les cases par lesquelles des cages débordent de certaines zones ont un total connu.
technique_outies_why = Additionnez toutes les cages qui entrent dans certaines zones. Dans une grille 9×9, chaque zone compte pour 45 : les cases qui débordent (outies, en anglais) font donc l’excédent. Deux d’entre elles peuvent contenir le même chiffre si elles ne se voient pas.
technique_outies_how = Partout où vous cherchez des cases restantes, comptez aussi les cases de l’autre côté du bord, et prenez le côté qui en a le moins.

technique_law_of_leftovers = Loi des restes
technique_law_of_leftovers_summary = Quand des rangées et autant de régions coïncident presque, les cases qui restent de chaque côté ont les mêmes chiffres.
technique_law_of_leftovers_why = Trois lignes contiennent trois fois chaque chiffre, et trois régions aussi. Ôtez les cases communes : ce qui reste des lignes contient exactement les mêmes chiffres que ce qui reste des régions. Un chiffre exclu d’un côté l’est aussi de l’autre.
technique_law_of_leftovers_how = Tracez un trait entre deux lignes ou deux colonnes, et voyez quelles régions il coupe. Les cases qui dépassent dans un sens correspondent à celles qui dépassent dans l’autre. La méthode est surtout efficace quand il n’y en a que deux ou trois.

technique_hidden_window = Fenêtre cachée
technique_hidden_window_summary = Les fenêtres impliquent cinq autres groupes de cases qui contiennent une fois chaque chiffre.
technique_hidden_window_why = Les lignes 2 à 4 contiennent trois fois chaque chiffre, et leurs deux fenêtres en prennent deux exemplaires. Les neuf cases de ces lignes situées dans les colonnes 1, 5 et 9 contiennent donc une fois chaque chiffre. Il en va de même des lignes 6 à 8, des deux bandes de colonnes, et des neuf cases où se croisent les lignes et les colonnes 1, 5 et 9.
technique_hidden_window_how = Traitez chaque fenêtre cachée comme un bloc de plus. Quand vous placez un chiffre hors des fenêtres, éliminez-le du reste de sa fenêtre cachée, et cherchez-y les chiffres qui n’ont qu’une place.

technique_cage_house_overlap = Intersection cage-zone
technique_cage_house_overlap_summary = Une zone n’a de place pour un chiffre que dans une cage, qui doit donc le contenir.
technique_cage_house_overlap_why = La zone doit avoir ce chiffre, et ne peut le tenir que de la cage. Toute combinaison de la cage où il manque est donc fausse, et on peut éliminer les candidats qui ne servaient qu’à ces combinaisons.
technique_cage_house_overlap_how = Cherchez un chiffre dont les places dans une ligne, une colonne ou un bloc tombent toutes dans une même cage. Barrez les combinaisons de la cage où il manque, et comparez ses cases à celles qui restent.

technique_conflicting_combinations = Combinaisons incompatibles
technique_conflicting_combinations_summary = Une combinaison est éliminée si elle ne laisse rien à une case ou à une cage qui voit toute sa cage.
technique_conflicting_combinations_why = Deux cases qui font 5 valent 1 et 4, ou 2 et 3. Une autre cage de leur ligne ne peut pas contenir à la fois 1 et 2, car cela ruinerait les deux possibilités. Une case qui n’a que deux candidats interdit cette paire de la même façon.
technique_conflicting_combinations_how = Prenez deux cages d’une même ligne, d’une même colonne ou d’un même bloc, qui ont chacune peu de combinaisons. Supposez tour à tour chaque combinaison de l’une, et voyez s’il en reste à l’autre.

technique_innie_outie_difference = Différence reste-débord
technique_innie_outie_difference_summary = Quand des cases restent et que d’autres débordent, la différence entre les deux groupes est connue.
technique_innie_outie_difference_why = Comptez certaines des cages qui franchissent un bord comme si elles étaient à l’intérieur. Leurs cases extérieures sont alors en trop, et il manque les cases intérieures non comptées. L’écart entre les totaux des cages et celui des zones est la différence entre ces deux groupes.
technique_innie_outie_difference_how = Cherchez une zone où une case reste et où une ou deux débordent. Si la différence est grande, un côté doit être haut et l’autre bas. Revenez-y chaque fois qu’un côté perd un candidat.

technique_killer_pair = Paire killer
technique_killer_pair_summary = Deux cages d’une zone demandent chacune l’un des deux mêmes chiffres : elles se réservent les deux.
technique_killer_pair_why = Deux cases qui font 5 contiennent un 1 ou un 2, et deux cases qui font 6 aussi. Si les deux cages sont dans une même zone, l’une prend le 1 et l’autre le 2 : aucun de ces chiffres ne peut aller ailleurs dans la zone. Une case qui n’a que ces deux candidats peut tenir lieu de cage.
technique_killer_pair_how = Pour chaque cage qui a peu de combinaisons, notez deux chiffres tels que chaque combinaison contienne l’un d’eux. Cherchez dans la même zone une autre cage, ou une case, qui a la même paire.

technique_last_of_rule = Dernière case d’une règle
technique_last_of_rule_summary = Un point, une ligne ou une autre règle n’a plus qu’une case vide, et un seul chiffre y convient.
technique_last_of_rule_why = Beaucoup de règles fixent un chiffre dès que les autres sont connus. Le partenaire d’un 3 sur un X est 7, un clone copie son jumeau, et la dernière case d’une flèche prend ce qui reste du cercle.
technique_last_of_rule_how = Chaque fois que vous écrivez un chiffre, regardez les marques qui touchent sa case. Si l’une n’a plus qu’une case vide, demandez-vous quels chiffres la respecteraient.

technique_rule_limits = Limites d’une règle
technique_rule_limits_summary = Une règle, avec les chiffres qui y sont déjà, exclut certains chiffres de ses cases.
technique_rule_limits_why = Une règle exclut des chiffres avant même que vous connaissiez un seul candidat. Un thermomètre de quatre cases ne peut pas commencer au-dessus de 6, une ligne de murmures n’a pas de 5, et un point noir n’a ni 5, ni 7, ni 9. Tout chiffre placé sur la règle en resserre les limites.
technique_rule_limits_how = Commencez par les lignes les plus longues et les nombres les plus extrêmes, qui laissent le moins de choix. Pour chacune de leurs cases, demandez-vous jusqu’où elle peut descendre et monter.

technique_rule_min_max = Bornes d’une somme
technique_rule_min_max_summary = Les autres cases d’une flèche ou d’une autre somme font au moins, ou au plus, un certain total, ce qui limite celle-ci.
technique_rule_min_max_why = Si le reste d’une somme est aussi petit que ses candidats le permettent, cette case est aussi grande que possible, et inversement. Des cases qui se voient sont différentes : à trois, elles font donc au moins 6.
technique_rule_min_max_how = Additionnez les plus petits candidats le long d’une flèche, d’une diagonale ou d’un tronçon de ligne à sommes égales, et comparez au plus grand total possible. Comparez ensuite les plus grands au plus petit total.

technique_rule_candidates = Candidats sur une règle
technique_rule_candidates_summary = Un candidat est éliminé si rien ne s’accorde avec lui dans les autres cases de sa règle.
technique_rule_candidates_why = Chaque chiffre d’une règle a besoin, dans les autres cases, de chiffres qui la respectent. Si un côté d’un point blanc vaut 2 ou 7, l’autre vaut 1, 3, 6 ou 8, et tout autre candidat y reste sans partenaire.
technique_rule_candidates_how = Quand une case d’une marque perd un candidat, passez en revue les candidats des autres cases de cette marque, et vérifiez que chacun a encore un partenaire.

technique_rule_must_hold = Chiffre obligatoire d’une règle
technique_rule_must_hold_summary = Toutes les façons de respecter une règle mettent un même chiffre dans certaines cases : il est exclu de celles qui les voient toutes.
technique_rule_must_hold_why = Une ligne renban de cinq cases a toujours un 5, et un quadruple a toujours les chiffres qu’il indique. Vous ne savez peut-être pas quelle case prend le chiffre, mais une case qui voit toutes ses places ne peut pas l’avoir aussi.
technique_rule_must_hold_how = Dressez la liste des quelques façons de remplir une ligne ou les cases d’un point, et cherchez un chiffre présent dans toutes. Cherchez ensuite les cases qui voient toutes ses places.

technique_crowded_neighbours = Voisines à l’étroit
technique_crowded_neighbours_summary = Un chiffre laisserait aux cases qui lui sont liées trop peu de choix pour qu’elles soient différentes.
technique_crowded_neighbours_why = Sur une ligne de murmures, seul le 1 est assez loin du 6. Si une case a sur la ligne deux voisines qui se voient, elles ne peuvent pas valoir 1 toutes les deux : la case ne vaut donc pas 6. Il en va de même d’une case entre deux points, d’un minimum ou d’un maximum.
technique_crowded_neighbours_how = Trouvez une case que des règles lient à deux cases ou plus d’une même zone. Pour chacun de ses candidats, comptez les chiffres qui resteraient à ces cases.

technique_rule_and_house = Règle et zone
technique_rule_and_house_summary = Quelle que soit la place d’un chiffre dans une zone, une règle interdit le même candidat.
technique_rule_and_house_why = Une zone doit placer chaque chiffre quelque part. Si le 5 d’une ligne est dans l’une de deux cases côte à côte, la règle des non-consécutifs interdit 4 et 6 dans les deux : chacune est soit le 5, soit à côté de lui.
technique_rule_and_house_how = Cherchez un chiffre qui a peu de places dans une zone, sur une règle ou à côté. Appliquez la règle à partir de chaque place, et retenez ce que toutes éliminent.

technique_two_rules = Deux règles à la fois
technique_two_rules_summary = Deux règles ont des cases communes ou qui se voient, et des candidats conviennent à chacune, mais pas aux deux ensemble.
technique_two_rules_why = Deux flèches issues d’un même cercle, dans un même bloc, doivent faire le même total avec des chiffres différents, ce qui exclut les plus petits totaux. Deux règles qui se croisent, ou qui sont dans une même zone, peuvent toujours se limiter ainsi.
technique_two_rules_how = Trouvez deux marques qui se touchent ou partagent une zone, avec peu de cases vides à elles deux. Dressez la liste des façons de remplir la plus contrainte, et confrontez chacune à l’autre marque.

technique_rule_chain = Chaîne à travers des règles
technique_rule_chain_summary = Un candidat déclenche une chaîne d’étapes simples, à travers des points, des lignes ou des sommes, qui aboutit à une contradiction.
technique_rule_chain_why = Une règle lie des candidats tout comme une zone : si un côté d’un point noir vaut 3, l’autre vaut 6. Les chaînes peuvent donc passer par des règles. Si un candidat supposé vrai mène, de lien en lien, à une impasse, ce candidat est faux.
technique_rule_chain_how = Partez d’une règle dont les cases ont deux ou trois candidats. Supposez-en un vrai, suivez-le à travers la règle puis les zones, et voyez s’il finit par se contredire.
