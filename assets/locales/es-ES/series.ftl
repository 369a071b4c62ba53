series_repeats =
    { $repeat ->
        [daily] 🔁 Cada día, hora: { $time } ({ $zone })
       *[weekly] 🔁 Cada semana, hora: { $time } ({ $zone })
    }
series_over = Ya no se repite.
series_ask_to_cancel = { $name } (torneo { $id }) se repite. ¿Cancelar solo este, o también todos los siguientes? Se avisa a sus participantes. No se puede deshacer.
button_cancel_this_one = Solo este
button_cancel_all = Todos
series_goes_on = Enseguida publico la tarjeta del siguiente.
series_stopped =
    { $name } (torneo { $id }) ya no se repetirá. { $why ->
        [too_few] Faltaron participantes tres veces seguidas. `/foxgeese tournament create` lo crea de nuevo.
        [not_allowed] Ya no puedes organizar torneos en su servidor. Quien sí pueda podrá crearlo de nuevo.
       *[no_channel] Ya no puedo publicar en su canal. `/foxgeese tournament create` lo crea de nuevo.
    }
refusal_repeat_needs_start = Un torneo que se repite necesita una hora de inicio. Añade una, como `starts:friday 7pm`.
refusal_repeat_needs_zone = Un torneo que se repite necesita una zona horaria. { $add_zone }

tournament_invitation = { $name } (torneo { $id }) empieza { $time }. Toca **Unirse** para jugar.
server_announce_role = `announce-role`, el rol mencionado antes de un torneo: { $role }
server_no_announce_role = `announce-role`, el rol mencionado antes de un torneo: **ninguno**
server_announce_works = Puedo mencionar a { $role } poco antes de un torneo.
server_announce_silent = Mi mención a { $role } no avisaría a nadie en este canal. En Ajustes del servidor, Roles, permite que cualquiera mencione ese rol, o déjame mencionar todos los roles aquí.
server_announce_deleted = El rol de `announce-role` se eliminó, así que no menciono a nadie. Elige otro o quítalo.
refusal_announce_everyone = Nunca menciono a `@everyone`, así que no cambió nada. Elige un rol para quienes quieran saber de los torneos.
