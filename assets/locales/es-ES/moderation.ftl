bar_done = { $player } queda fuera de las partidas con personas, los torneos y las clasificaciones de aquí hasta el { $time }.
bar_told =
    { $was_told ->
        [yes] Se lo avisé por MD.
       *[no] No pude enviarle un MD, así que se lo diré cuando intente jugar.
    }
bar_lifted = { $player } ya no tiene veto.

bar_notice = La moderación te vetó de las partidas con personas, los torneos y las clasificaciones de { $server } hasta el { $time }.
bar_notice_lifted = Se levantó tu veto en { $server }.
bar_reason = El motivo indicado:
bar_still_open = Aún puedes jugar contra la máquina y resolver acertijos.

refusal_barred = La moderación te vetó de las partidas con personas, los torneos y las clasificaciones de aquí hasta el { $time }.
refusal_opponent_barred = Por ahora esa persona no puede jugar aquí contra otras. Desafía a alguien más.
refusal_not_moderator = Para eso hace falta Moderar miembros, Gestionar mensajes o Gestionar servidor. Pídeselo a alguien que tenga uno de esos permisos.
refusal_moderating_own_game = Tú juegas en esa partida. Pídeselo a otra persona de la moderación o a alguien con Gestionar servidor.
refusal_barring_own_opponent = El veto terminaría tu propia partida con esa persona. Pídeselo a otra persona de la moderación o a alguien con Gestionar servidor.
refusal_moderating_own_tournament = Eso afecta a un torneo en el que participas. Pídeselo a otra persona de la moderación o a alguien con Gestionar servidor.
refusal_moderating_oneself = No puedes aplicártelo a ti. Pídeselo a otra persona con Gestionar servidor.
refusal_moderating_manager = Eso afecta a alguien con Gestionar servidor, así que hace falta ese mismo permiso. Pídeselo a alguien que lo tenga.
refusal_managers_unknown = Discord no me dijo quién gestiona este servidor. Vuelve a intentarlo o pídeselo a alguien con Gestionar servidor.
refusal_channels_unknown = Discord no me dijo qué canales puedes ver. Vuelve a intentarlo en un minuto.
refusal_barring_bot = Un bot no puede jugar, así que no necesita veto. Elige a una persona.
refusal_not_barred = Esa persona no tiene veto. `/foxgeese-admin unbar` sin indicar a nadie muestra quién lo tiene.

server_how_to_add_moderators = Para que la moderación use `end`, `void`, `bar` y `unbar`, permite `/foxgeese-admin` a su rol en Ajustes del servidor, Integraciones. Necesita Moderar miembros o Gestionar mensajes.

button_log = Registro
log_title = Registro de moderación
log_empty = En el último año nadie terminó, anuló, vetó ni reinició nada aquí.
bars_title = Quién tiene veto
bars_empty = Aquí nadie tiene veto.

log_end = { $moderator } terminó la partida { $game }
log_void = { $moderator } anuló la partida { $game }
log_bar = { $moderator } vetó a { $player } hasta el { $time }
log_unbar = { $moderator } levantó el veto a { $player }
log_reset = { $moderator } reinició la clasificación
