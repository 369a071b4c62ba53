course_task =
    { $exercise ->
        [backing-up-1] El zorro puede comer d4, porque detrás d3 está vacío. Lleva un ganso allí.
        [backing-up-2] El zorro ataca c5 desde arriba. ¿Qué ganso llega al punto donde caería?
        [backing-up-3] El zorro atacará dos veces. Ocupa cada vez el punto donde caería.
        [loose-goose-1] Un ganso está suelto si nadie puede ponerse detrás. Ve junto a uno que no pueda huir, y cómelo.
        [loose-goose-2] No hay nadie detrás de los gansos de la fila 3. Ataca uno desde arriba, y cómelo.
        [wall-1] El zorro quiere ir a d4 y atacar c4 y e4 a la vez. Cierra el hueco, o pon a salvo uno de los dos.
        [wall-2] Desde el hueco de d4, el zorro comería el ganso de d3. Cierra el hueco sin darle un salto.
        [wall-3] El zorro recorre tu muro buscando una entrada. Mantenlo fuera durante dos jugadas.
        [double-attack-1] Solo se mueve un ganso por turno. Ve adonde ataques dos a la vez, y luego salta.
        [double-attack-2] El ataque doble también sirve en vertical. Métete entre dos gansos, y luego salta.
        [double-attack-3] Esta vez el hueco está a dos pasos. Entra en él, y luego salta.
        [closing-the-net-1] El zorro solo puede ir a d7. Allí se comería un ganso, así que ocupa antes el punto siguiente.
        [closing-the-net-2] El zorro solo puede ir a a4. Quítale el punto siguiente, y luego acorrálalo.
        [closing-the-net-3] El zorro puede subir por el borde. Córtale el paso al final, y quítale los puntos uno a uno.
        [out-of-the-arms-1] El tablero tiene cuatro brazos, todos sin salida. Ve adonde los gansos no puedan encerrarte.
        [out-of-the-arms-2] Estás en el brazo de arriba, y los gansos van a cerrarlo. Sal de ahí.
        [out-of-the-arms-3] El brazo de abajo tampoco tiene salida. Déjalo antes de que los gansos lo cierren.
        [corners-1] Los brazos se unen en cuatro esquinas: c3, e3, c5 y e5. Ocupa la que está bajo el zorro, sin darle un salto.
        [corners-2] El zorro solo puede salir por la esquina c5. Ocúpala con un ganso respaldado, y luego acorrálalo.
        [corners-3] El zorro quiere salir del brazo izquierdo por c5. Llega antes, y luego acorrálalo.
        [escaping-the-net-1] Los gansos van a cerrar b3 detrás de ti. Ve adonde puedas comer al ganso que lo haga.
        [escaping-the-net-2] La red está casi cerrada, y un paso no te salva. Busca otra salida.
        [escaping-the-net-3] Podrías comer un ganso. Pero mira dónde caerías, y sigue libre.
        [waiting-move-1] Debes mover, pero todo paso adelante pierde un ganso. Busca un paso lateral que no dé un salto al zorro.
        [waiting-move-2] De nuevo, ningún paso adelante es seguro. Espera, y conserva todos los gansos.
        [forced-step-1] Ataca un ganso que solo pueda huir. Luego síguelo hasta un punto desde el que ataques dos.
        [forced-step-2] Obliga a un ganso a avanzar, lejos de sus vecinos. Luego ocupa el punto que deja.
        [sacrifice-1] El zorro puede saltar a c5 o a e7. Impide solo que salga del brazo, sin mover d5. Luego acorrálalo.
        [sacrifice-2] Impide el salto hacia el centro, y permite el del borde. Luego acorrala al zorro.
        [behind-the-line-1] Estás detrás de los gansos, y puedes saltarlos desde abajo. Ataca dos a la vez.
       *[behind-the-line-2] Rodea el extremo de la línea. Echa al ganso de c3, y ocupa su lugar.
    }

course_why =
    { $exercise ->
        [backing-up-1] Eso es respaldar. Un salto necesita un punto vacío donde caer, así que con d3 ocupado, d4 está a salvo.
        [backing-up-2] Los gansos no retroceden, así que la ayuda llega de un lado o de abajo. Deja algunos tras tu primera fila.
        [backing-up-3] Un solo ganso salvó b4 y luego a4, siguiendo al zorro. Tras cada jugada suya, mira primero si puede saltar.
        [loose-goose-1] El ganso de d4 estaba encajado entre sus vecinos, y ningún otro llegaba a tiempo a d3.
        [loose-goose-2] Los gansos no retroceden, así que ninguno podía ocupar c2. Los de más atrás suelen estar sueltos.
        [wall-1] Ahora ningún paso ataca dos gansos. Un hueco entre dos invita al zorro, así que avanza lado a lado.
        [wall-2] Lo cerraste desde un lado, así que d3 sigue respaldando al ganso que está frente al zorro.
        [wall-3] El punto bajo el zorro siguió ocupado. Cuando se ponga frente a un hueco, ciérralo.
        [double-attack-1] Desde d5 atacaste c5 y e5, y una jugada no podía salvar a los dos.
        [double-attack-2] Desde c4 podías comer c5 o c3. Busca un hueco entre dos gansos sin respaldo.
        [double-attack-3] Solo c3 podía tapar el hueco de c4, y allí lo habrías comido. Busca huecos que los gansos no puedan cerrar.
        [closing-the-net-1] El zorro tuvo que ir a d7, y cerraste c7 tras él. Ocupa primero el punto lejano y después el cercano.
        [closing-the-net-2] El zorro debe mover, aunque sea hacia la trampa. Déjale un paso, y ocupa el punto que abandona.
        [closing-the-net-3] Cada jugada dejó al zorro menos espacio y ningún salto. Así ganan los gansos una partida.
        [out-of-the-arms-1] En el centro tienes espacio para correr. En c6, dentro del brazo, una jugada te habría acorralado.
        [out-of-the-arms-2] Sal de un brazo mientras la salida siga abierta. Desde c7 nunca habrías vuelto a c5.
        [out-of-the-arms-3] Desde c3 puedes seguir a b3. En d2 solo tendrías una salida, y los gansos la habrían cerrado.
        [corners-1] Desde c5, el zorro habría comido el ganso de c4. Una esquina toca dos brazos: tómala antes que él.
        [corners-2] Con la esquina cerrada, el zorro tuvo que ir al fondo. El ganso de c4 se quedó para respaldar c5.
        [corners-3] Aquí el zorro venía de un lado, y d5 se quedó para respaldar c5. Cierra la esquina y después acércate.
        [escaping-the-net-1] Si c3 va ahora a b3, te lo comes. Desde b4 no podrías, porque ningún salto sale del tablero.
        [escaping-the-net-2] Un salto come un ganso y te saca de la red. Cuando te rodeen, busca un ganso sin nadie detrás.
        [escaping-the-net-3] El ganso de c2 era un cebo: de c1 nunca habrías salido. Antes de saltar, mira el camino de vuelta.
        [waiting-move-1] Es una jugada de espera. Tus gansos siguen respaldados, y ahora debe mover el zorro.
        [waiting-move-2] Un paso adelante no tiene vuelta, pero uno lateral sí. Ante la duda, mira primero a los lados.
        [forced-step-1] El ganso de e5 solo podía huir a f5. Eso dejó e5 libre para tu ataque doble.
        [forced-step-2] El ganso de c5 solo podía huir a c6. Desde c5 atacaste entonces b5 y c6.
        [sacrifice-1] El zorro tuvo que saltar, pues no tenía otra jugada. Un ganso es poco precio por ganar la partida.
        [sacrifice-2] Elegiste qué ganso perder. El salto a g5 dejó al zorro en el brazo, donde pudiste encerrarlo.
        [behind-the-line-1] Desde d3 atacaste c3 y d4. Los gansos no retroceden, así que los que ya pasaron no pueden perseguirte.
       *[behind-the-line-2] No había nadie en c5, así que comiste c4 desde abajo. Los gansos se protegen de frente: ponte detrás.
    }
