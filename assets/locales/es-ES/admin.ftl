admin_ended = La partida { $game } terminó, sin resultado para la ronda en curso. Las rondas anteriores siguen valiendo.
admin_voided = Los resultados de la partida { $game } quedan anulados. Se revirtieron sus marcadores y sus cambios de puntuación. Los cambios de puntuación de rondas posteriores se mantienen.
admin_confirm_reset = ¿Reiniciar la clasificación de este servidor? Se vacían todas las clasificaciones y las puntuaciones empiezan de nuevo. Se conservan las partidas y las estadísticas de cada persona. No se puede deshacer.
admin_was_reset = Se reinició la clasificación.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission }: concedido
       *[no] ❌ { admin_permission }: falta
    }

admin_check_passed = El bot tiene todo lo que necesita en este canal.
admin_check_failed = Aquí se puede jugar con los botones, pero para lo demás se necesita lo que falta.
admin_check_title = Permisos en este canal

admin_permission =
    { $permission ->
        [view] **Ver canal**, para actualizar los tableros entre un toque y otro
        [send] **Enviar mensajes**, para recordar a cada quien su turno
        [threads] **Enviar mensajes en hilos**, para recordar a cada quien su turno
        [embed] **Insertar enlaces**, para actualizar los tableros entre un toque y otro
        [create] **Crear hilos públicos**, para abrir un hilo por partida
        [history] **Leer el historial de mensajes**, para ver si un mensaje llegó
        [roles] **Gestionar roles**, para dar su rol a quien gane el título
       *[attach] **Adjuntar archivos**, para mostrar el tablero como imagen
    }

admin_lacking =
    Puedes seguir jugando, pero en este canal me falta:
    { $list }
    La administración del servidor puede concederlo; `/foxgeese-admin check` muestra cómo está todo.

admin_without_bot = Puedes jugar con los botones, pero este servidor añadió mis comandos sin el ámbito `bot`, así que no soy miembro: no hay plazos ni recordatorios. La administración puede arreglarlo con este enlace.
admin_cannot_attach = No puedo enviar el archivo: aquí me falta el permiso Adjuntar archivos. Prueba en otro canal.
