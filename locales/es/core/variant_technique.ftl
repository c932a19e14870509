technique_last_in_cage = Última casilla de la jaula
technique_last_in_cage_summary = Una jaula tiene una sola casilla vacía, y en ella va lo que falta para su total.
technique_last_in_cage_why = Los números de una jaula suman el total de su esquina. Si se conocen todos menos uno, el último es el total menos los demás. Una jaula de una sola casilla da su número directamente.
technique_last_in_cage_how = Cada vez que escribas un número en una jaula, cuenta sus casillas vacías. Si queda una, resta los números del total.

technique_unique_combination = Combinación única
technique_unique_combination_summary = Solo un conjunto de números distintos da el total de una jaula, así que sus casillas no admiten otros.
technique_unique_combination_why = Una jaula nunca repite números, así que los totales muy bajos y muy altos se logran de una sola forma. Dos casillas que suman 3 son 1 y 2, y tres que suman 24 son 7, 8 y 9. Aún no sabes el orden, pero los demás números quedan descartados.
technique_unique_combination_how = En un 9×9, apréndete los totales 3, 4, 16 y 17 para dos casillas; 6, 7, 23 y 24 para tres; y 10, 11, 29 y 30 para cuatro. Si una jaula ya tiene números, réstalos y vuelve a mirar.

technique_single_innie = Casilla sobrante
technique_single_innie_summary = Las jaulas llenan una o dos unidades salvo una casilla, que lleva lo que falta para el total de las unidades.
technique_single_innie_why = Todas las filas, columnas y cajas tienen los mismos números, así que suman lo mismo: 45 en un 9×9. Es la regla del 45. Si unas jaulas enteras llenan una unidad salvo una casilla (en inglés, «innie»), esa casilla vale 45 menos sus totales. Dos unidades juntas suman 90.
technique_single_innie_how = Busca una unidad cuyo borde casi coincida con las jaulas, como una caja de esquina o una fila del borde. Suma las jaulas que quedan enteras dentro y los demás números ya colocados en la unidad, y resta el resultado de 45.

technique_single_outie = Casilla saliente
technique_single_outie_summary = Las jaulas cubren una o dos unidades y una casilla más, que lleva el exceso sobre el total de las unidades.
technique_single_outie_why = En un 9×9, una unidad suma 45, y dos suman 90. Si unas jaulas las cubren exactamente, salvo por una casilla que sobresale (en inglés, «outie»), el exceso de sus totales sobre esa suma es el número de esa casilla.
technique_single_outie_how = Suma todas las jaulas que entran en una unidad, si solo una de sus casillas vacías queda fuera. Resta 45 y los números ya colocados fuera.

technique_cage_min_max = Mínimo y máximo de jaula
technique_cage_min_max_summary = Las demás casillas de una jaula suman al menos, o como máximo, cierta cantidad, y eso limita la restante.
technique_cage_min_max_why = Si tres casillas suman 8, dos cualesquiera llevan al menos 1 y 2, así que la tercera vale como máximo 5. Del mismo modo, un total alto impone un mínimo a cada casilla. Los límites se estrechan a medida que las demás pierden sus candidatos más bajos o más altos.
technique_cage_min_max_how = Elige una jaula con un total bajo o alto para su tamaño. Da a todas sus casillas menos una sus candidatos más bajos, sin repetir, y mira qué queda para la última. Luego haz lo mismo con los más altos.

technique_cage_combination = Combinaciones de jaula
technique_cage_combination_summary = Un candidato se descarta si ninguna forma de sumar el total de su jaula lo usa.
technique_cage_combination_why = Una jaula lleva uno de los pocos conjuntos de números que dan su total. Un conjunto no sirve si uno de sus números no cabe en la jaula, o si no se pueden repartir entre las casillas. Un candidato que no aparece en ningún reparto de ningún conjunto no puede ser correcto.
technique_cage_combination_how = Selecciona una jaula y lee sus combinaciones. Tacha las que necesiten un número que no cabe en ella. En una jaula de dos casillas, comprueba que cada candidato conserve su pareja en la otra.

technique_common_peer = Vecina común
technique_common_peer_summary = Una casilla que ve todos los lugares de un número en una unidad no puede llevar ese número.
technique_common_peer_why = La unidad necesita el número en uno de sus lugares. Sea cual sea el correcto, una casilla que los ve todos ve también ese. Con diagonales, ventanas, regiones o jaulas, una casilla puede ver cada lugar por una vía distinta, así que no hace falta que estén alineados.
technique_common_peer_how = Busca un número con dos o tres lugares en una unidad, sobre todo en una diagonal o en una región larga y torcida. Sigue la fila, la columna y las demás unidades de cada lugar, y mira las casillas donde se cruzan.

technique_cage_must_hold = Número obligado en una jaula
technique_cage_must_hold_summary = Todas las combinaciones de una jaula incluyen un número, así que se descarta en las casillas que ven todos sus lugares en ella.
technique_cage_must_hold_why = Tres casillas que suman 8 son 1, 2 y 5, o 1, 3 y 4, así que en ambos casos llevan un 1. Para ese número, la jaula actúa como una pequeña unidad. Si sus lugares en la jaula están en una fila, el resto de esa fila no puede tenerlo. También se conoce como inclusión obligatoria.
technique_cage_must_hold_how = Cuando a una jaula le queden pocas combinaciones, busca un número común a todas. Localiza sus lugares en la jaula y recorre la fila, columna o caja que los contiene.

technique_cage_splitting = División de jaula
technique_cage_splitting_summary = Una jaula cruza el borde de unas unidades, y el total de estas la divide en dos jaulas menores.
technique_cage_splitting_why = Si solo una jaula cruza el borde, la regla del 45 da la suma de sus casillas de dentro, y su propio total da el resto. Cada parte es entonces una jaula pequeña, con muchas menos combinaciones que la entera, y las dos partes no comparten ningún número.
technique_cage_splitting_how = Busca una jaula grande que sea la única que se sale de una fila, una caja o un grupo de ellas. Calcula ambas partes y anota las combinaciones de cada una.

technique_innies = Casillas sobrantes
technique_innies_summary = Las casillas que las jaulas enteras dejan sin cubrir en unas unidades tienen una suma conocida.
technique_innies_why = En un 9×9, cada unidad suma 45. Resta las jaulas que quedan enteras dentro, y las casillas que sobran suman el resto. Funcionan como una jaula, salvo que dos de ellas pueden llevar el mismo número si no se ven.
technique_innies_how = Prueba las filas y columnas desde cada borde hacia dentro, de una en una, de dos en dos y de tres en tres, y luego las cajas, solas y en grupos. Detente donde sobren cuatro casillas o menos. Una suma muy baja o muy alta es la que más dice.

technique_outies = Casillas salientes
technique_outies_summary = Si unas jaulas sobresalen de unas unidades, se conoce la suma de las casillas que quedan fuera.
technique_outies_why = Suma todas las jaulas que entran en unas unidades. En un 9×9, a cada unidad le corresponden 45, así que las casillas que sobresalen suman el exceso. Dos de ellas pueden llevar el mismo número si no se ven.
technique_outies_how = Siempre que busques casillas sobrantes, cuenta también las del otro lado del borde, y usa el lado que tenga menos.

technique_law_of_leftovers = Ley de los restos
technique_law_of_leftovers_summary = Si unas líneas y otras tantas regiones casi coinciden, las casillas que quedan a cada lado tienen los mismos números.
technique_law_of_leftovers_why = Tres filas tienen cada número tres veces, y tres regiones también. Quita las casillas comunes, y lo que queda de las filas tiene justo los mismos números que lo que queda de las regiones. Un número que no cabe en un lado se descarta también en el otro.
technique_law_of_leftovers_how = Traza una recta entre dos filas o columnas y mira qué regiones corta. Las casillas que asoman por un lado tienen los mismos números que las que asoman por el otro. Funciona mejor cuando son solo dos o tres.

technique_hidden_window = Ventana oculta
technique_hidden_window_summary = Las ventanas implican otros cinco conjuntos de casillas que tienen cada número una vez.
technique_hidden_window_why = Las filas 2 a 4 tienen cada número tres veces, y sus dos ventanas se llevan dos de cada uno. Así que las nueve casillas de esas filas en las columnas 1, 5 y 9 tienen cada número una vez. Lo mismo vale para las filas 6 a 8, para las dos bandas de columnas y para las nueve casillas donde se cruzan las filas y columnas 1, 5 y 9.
technique_hidden_window_how = Trata cada ventana oculta como una caja más. Cuando coloques un número fuera de las ventanas, descártalo en el resto de su ventana oculta y busca allí números con un solo lugar.

technique_cage_house_overlap = Cruce de jaula y unidad
technique_cage_house_overlap_summary = En una unidad, un número solo cabe en casillas de una misma jaula, así que esa jaula tiene que llevarlo.
technique_cage_house_overlap_why = La unidad necesita el número y solo puede recibirlo de la jaula. Así que toda combinación de la jaula que no lo incluya es falsa, y se descartan los candidatos que solo aparecían en esas combinaciones.
technique_cage_house_overlap_how = Busca un número cuyos lugares en una fila, columna o caja estén todos en una jaula. Tacha las combinaciones de la jaula que no lo incluyan y compara sus casillas con las que quedan.

technique_conflicting_combinations = Combinaciones en conflicto
technique_conflicting_combinations_summary = Una combinación se descarta si no deja nada para una casilla o jaula que ve toda su jaula.
technique_conflicting_combinations_why = Dos casillas que suman 5 son 1 y 4, o 2 y 3. Otra jaula de su fila no puede llevar a la vez el 1 y el 2, porque arruinaría ambas opciones. Una casilla con solo dos candidatos prohíbe esa pareja del mismo modo.
technique_conflicting_combinations_how = Elige dos jaulas de una fila, columna o caja, ambas con pocas combinaciones. Prueba una a una las de la primera y mira si a la otra le queda alguna.

technique_innie_outie_difference = Diferencia entre sobrantes y salientes
technique_innie_outie_difference_summary = Si hay casillas que sobran y otras que sobresalen, se conoce la diferencia entre unas y otras.
technique_innie_outie_difference_why = Cuenta algunas de las jaulas que cruzan un borde como si estuvieran dentro. Sus casillas de fuera están entonces de más, y faltan las de dentro que no contaste. La diferencia entre los totales de las jaulas y el de las unidades es la que hay entre esos dos grupos.
technique_innie_outie_difference_how = Busca una unidad en la que sobre una casilla y sobresalgan una o dos. Si la diferencia es grande, un lado tiene que ser alto y el otro bajo. Vuelve cada vez que alguno pierda un candidato.

technique_killer_pair = Par killer
technique_killer_pair_summary = Dos jaulas de una unidad necesitan, cada una, uno de los mismos dos números, así que agotan ambos.
technique_killer_pair_why = Dos casillas que suman 5 llevan un 1 o un 2, y dos que suman 6, también. Si ambas jaulas están en una unidad, una lleva el 1 y la otra el 2, así que ninguno puede ir en otro lugar de ella. Una casilla con solo esos dos candidatos puede hacer de jaula.
technique_killer_pair_how = En cada jaula con pocas combinaciones, anota dos números de los que todas incluyan al menos uno. Busca en la misma unidad otra jaula, o una casilla, con esa misma pareja.

technique_last_of_rule = Última casilla de una regla
technique_last_of_rule_summary = Un punto, una línea u otra regla tiene una sola casilla vacía, y solo un número la cumple.
technique_last_of_rule_why = Muchas reglas fijan un número en cuanto se conocen los demás. La pareja de un 3 en una X es el 7, un clon copia a su gemelo, y la última casilla de una flecha lleva lo que falta para el círculo.
technique_last_of_rule_how = Cada vez que escribas un número, mira las marcas que tocan su casilla. Si a alguna le queda una sola casilla vacía, pregúntate qué números la cumplirían.

technique_rule_limits = Límites de una regla
technique_rule_limits_summary = Una regla, con los números que ya tenga, excluye ciertos números de sus casillas.
technique_rule_limits_why = Una regla descarta números antes de que conozcas ningún candidato. Un termómetro de cuatro casillas no puede empezar por encima de 6, una línea de susurros no lleva el 5, y un punto negro no toca el 5, el 7 ni el 9. Cada número que colocas en la regla estrecha sus límites.
technique_rule_limits_how = Empieza por las líneas más largas y las claves más extremas, que son las que menos permiten. En cada una de sus casillas, pregúntate cuál es el valor más bajo y el más alto posible.

technique_rule_min_max = Límites de una suma
technique_rule_min_max_summary = Las demás casillas de una flecha u otra suma aportan al menos, o como máximo, cierta cantidad, y eso limita la restante.
technique_rule_min_max_why = Si el resto de una suma es tan bajo como permiten sus candidatos, esta casilla alcanza su valor más alto, y al revés. Las casillas que se ven tienen que ser distintas, así que tres de ellas suman al menos 6.
technique_rule_min_max_how = Suma los candidatos más bajos de una flecha, una diagonal o un tramo de una línea de sumas iguales, y compara con el total más alto. Luego prueba los más altos contra el total más bajo.

technique_rule_candidates = Candidatos de una regla
technique_rule_candidates_summary = Un candidato se descarta si las demás casillas de su regla no tienen nada que encaje con él.
technique_rule_candidates_why = Cada número de una regla necesita, en las demás casillas, números que la cumplan. Si un lado de un punto blanco es 2 o 7, el otro es 1, 3, 6 u 8, y cualquier otro candidato se queda sin pareja.
technique_rule_candidates_how = Cuando una casilla de una marca pierda un candidato, repasa los candidatos de las demás casillas de esa marca y mira si cada uno conserva su pareja.

technique_rule_must_hold = Número obligado en una regla
technique_rule_must_hold_summary = Una regla exige un número en alguna de ciertas casillas, así que se descarta en toda casilla que las vea todas.
technique_rule_must_hold_why = Una línea renban de cinco casillas siempre lleva un 5, y un cuádruple siempre lleva los números que indica. Quizá no sepas en qué casilla va el número, pero una casilla que vea todos sus lugares no puede llevarlo también.
technique_rule_must_hold_how = Anota las pocas formas de completar una línea o un punto, y busca un número que esté en todas. Luego busca casillas que vean todos sus lugares.

technique_crowded_neighbours = Vecinas sin margen
technique_crowded_neighbours_summary = Un número dejaría a las casillas ligadas a la suya sin suficientes números distintos.
technique_crowded_neighbours_why = En una línea de susurros, solo el 1 está lo bastante lejos del 6. Si la casilla tiene en la línea dos vecinas que se ven, no pueden ser ambas 1, así que no es 6. Lo mismo vale para una casilla entre dos puntos, y para un mínimo o un máximo.
technique_crowded_neighbours_how = Busca una casilla que las reglas liguen a dos o más casillas de una unidad. Para cada uno de sus candidatos, cuenta los números que les quedarían a esas casillas.

technique_rule_and_house = Regla y unidad
technique_rule_and_house_summary = Vaya donde vaya un número en una unidad, una regla prohíbe el mismo candidato.
technique_rule_and_house_why = Una unidad tiene que poner cada número en algún lugar. Si el 5 de una fila está en una de dos casillas contiguas, con la regla de no consecutivos ninguna puede ser 4 ni 6: cada una, o es el 5, o está a su lado.
technique_rule_and_house_how = Busca un número con pocos lugares en una unidad, sobre una regla o junto a ella. Aplica la regla una vez desde cada lugar y quédate con lo que todos descartan.

technique_two_rules = Dos reglas a la vez
technique_two_rules_summary = Dos reglas tienen casillas comunes o que se ven, y algunos candidatos cumplen cada una por separado, pero no ambas.
technique_two_rules_why = Dos flechas que comparten círculo y están en una misma caja necesitan números distintos para el mismo total, lo que descarta los totales más bajos. Dos reglas cualesquiera que se crucen, o que estén en una unidad, pueden limitarse así.
technique_two_rules_how = Busca dos marcas que se toquen o compartan unidad, con pocas casillas vacías entre las dos. Anota las formas de completar la más restringida y contrasta cada una con la otra.

technique_rule_chain = Cadena a través de reglas
technique_rule_chain_summary = Un candidato desata una cadena de pasos simples, por puntos, líneas o sumas, que acaba en una contradicción.
technique_rule_chain_why = Una regla enlaza candidatos igual que una unidad: si un lado de un punto negro es 3, el otro es 6. Por eso las cadenas pueden pasar por reglas. Si suponer un candidato lleva, enlace a enlace, a un callejón sin salida, el candidato es falso.
technique_rule_chain_how = Empieza en una regla cuyas casillas tengan dos o tres candidatos. Supón uno, síguelo por la regla y luego por las unidades, y mira si acaba contradiciéndose.
