rules_sprint_aim =
    Un sprint es una partida corta: empieza ya avanzada, con nueve o diez gansos. En un duelo, cada inicio se juega dos veces, cambiando de bando.

    🪿 **Los gansos ganan** si acorralan al zorro y no lo dejan dar un paso ni saltar.
    🦊 **El zorro gana** si deja solo ocho gansos, o si los gansos se quedan sin jugadas.

stats_sprint_ladder_title = ⚡ Niveles vencidos en sprint: { $beaten } de { $levels }
refusal_pair_not_over = La ronda siguiente tiene el mismo inicio y sigue en curso. Vuelve a pedirlo cuando termine.
