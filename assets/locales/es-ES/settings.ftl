settings_colour = `colour`, el color de tus piezas: **{ colour_name }**
settings_usual_colour = `colour`, el color de tus piezas: **zorro naranja, gansos blancos**
settings_rules = `rules`, las reglas de las partidas que inicias: **{ rule_set_name }**
settings_server_rules = `rules`, las reglas de las partidas que inicias: **las del servidor**
settings_language = `language`, el idioma de las respuestas privadas y tus partidas individuales: **{ $name }**
settings_client_language = `language`, el idioma de las respuestas privadas y tus partidas individuales: **el de tu app de Discord**

settings_one_tap =
    { $on ->
        [yes] `one-tap`, mover tus gansos con un toque: **sí**
       *[no] `one-tap`, mover tus gansos con un toque: **no**
    }

settings_danger =
    { $on ->
        [yes] `danger`, marcas de peligro contra la máquina: **sí**
       *[no] `danger`, marcas de peligro contra la máquina: **no**
    }

settings_danger_by_level = `danger`, marcas de peligro contra la máquina: **en los niveles 1 a 3**

settings_text_board =
    { $on ->
        [yes] `text-board`, tablero en texto para lectores de pantalla: **sí**
       *[no] `text-board`, tablero en texto para lectores de pantalla: **no**
    }

settings_notify =
    { $notify ->
        [ping] `notify`, aviso cuando te espera una partida: **una mención en el canal**
        [dm] `notify`, aviso cuando te espera una partida: **un MD con enlace**
       *[off] `notify`, aviso cuando te espera una partida: **nunca**
    }

settings_challenges =
    { $on ->
        [yes] `challenges`, desafíos de otras personas: **se admiten**
       *[no] `challenges`, desafíos de otras personas: **se rechazan**
    }

settings_title =
    { $changed ->
        [yes] Ajustes guardados
       *[no] Tus ajustes
    }

settings_footer = Tus ajustes valen en todos los servidores.
settings_change = Cambiar un ajuste
privacy_title = Tus datos

privacy_stored =
    Este bot solo guarda lo necesario para llevar tus partidas:
    - tu ID de Discord, y tu nombre en cada servidor o chat donde jugaste o te desafiaron
    - tus ajustes
    - tus partidas: sus jugadas, tiempos y resultados, y el canal en que están
    - tus marcadores, puntuaciones, lecciones, resultados de acertijos y puestos en podios mensuales, y si te dio un rol de premio
    - los torneos que creaste, a los que te uniste o de los que te expulsaron
    - durante un año, tus vetos con sus motivos y lo que hiciste al moderar

    No puede leer tus mensajes y no comparte nada. Los datos se conservan hasta que los borres.

privacy_json = Todo lo que este bot guarda sobre ti, en JSON.
privacy_zip = Todo lo que este bot guarda sobre ti, en JSON dentro de un ZIP.
privacy_more_follows = Tus datos no caben en un solo archivo. El siguiente llega en un momento.
privacy_export = Esto es todo lo que guardo sobre ti. Las fechas van en milisegundos desde 1970, UTC.

privacy_confirm =
    ¿Borrar todos tus datos, en todos los servidores? No se puede deshacer.
    Si confirmas, te rindes en tus partidas abiertas y sales de tus torneos. Se borran tus ajustes, marcadores, puntuaciones, lecciones, resultados de acertijos y partidas individuales. Tus rivales conservan sus resultados, contra una persona anónima.

privacy_deleted =
    Tus datos se borraron. Desaparecen de mis propias copias de seguridad en un máximo de { $days } días. Mientras tanto guardo tu ID codificado, para que ninguna copia pueda recuperar tus datos.
    Los mensajes que ya están en los canales se quedan allí, como cualquier otro.
    Los límites siguen vigentes, como la expulsión de un torneo: guardo tu ID codificado hasta que termine cada uno.
