# A direction cannot stand before the goose's point, so "sube a c4" and "avanza de c3" are listed as phrases
# under typed_filler and typed_from. The longer phrases keep "sube a la izquierda" a diagonal.
typed_up = arriba, norte, sube a la, sube, subo, subir

typed_down = abajo, sur, baja a la, baja, bajo, bajar
typed_left = izquierda, izq, izda, izqda, oeste
typed_right = derecha, der, dcha, este
typed_up_left = noroeste, sube a izquierda, avanza a izquierda
typed_up_right = noreste, nordeste, sube a derecha, avanza a derecha
typed_down_left = suroeste, sudoeste, baja a izquierda
typed_down_right = sureste, sudeste, baja a derecha
typed_forward = adelante, delante, frente, de frente, recto, avanza a la, avanza, avanzo, avanzar
typed_backward = atrás, retrocede, retrocedo, retroceder
typed_from = de, desde, sube de, baja de, avanza de
typed_to = a, hacia, hasta
typed_then = luego, después, entonces

# The phrases that end in "de" name the goose that is jumped, so their "de" is not "from".
typed_capture = come, como, comer, cómete, comerse, captura, capturo, capturar, toma, tomo, tomar, salta, salto, saltar, saltando, brinca, brinco, brincar, sobre, por, encima, encima de, encima del, encima del ganso de, sobre el ganso de, come el ganso de, come al ganso de, como el ganso de, como al ganso de, comer el ganso de, comer al ganso de, captura el ganso de, captura al ganso de, capturar el ganso de, capturar al ganso de, salta el ganso de, salta al ganso de, saltar el ganso de, saltar al ganso de

typed_stop = parar, paro, alto, basta, detener, detente, fin, terminar
typed_fox = zorro, zorra
typed_goose = ganso, gansos, gansa, oca, ocas
typed_undo = deshacer, deshaz, deshago, deshacer jugada, deshacer la jugada, deshacer mi jugada, deshaz la jugada, deshaz mi jugada, deshacer movimiento, deshacer la última jugada, anular, anular jugada, volver atrás, marcha atrás
typed_filler = al, para, en, con, y, el, la, mi, me, se, un, una, uno, paso, punto, casilla, pieza, ficha, diagonal, jugada, movimiento, mover, mueve, muevo, ir, va, ve, voy, pasa, juega, juego, jugar, por favor, sube a, baja a, avanza a
typed_letters = a, b, c, d, e, f, g
