rules_sprint_aim =
    Un sprint est une partie courte : il commence tard, avec neuf ou dix oies. Dans un match, chaque départ se joue deux fois, en changeant de camp.

    🪿 **Les oies gagnent** en bloquant le renard, qui ne peut alors ni faire un pas ni sauter.
    🦊 **Le renard gagne** en ne laissant que huit oies, ou quand les oies ne peuvent plus jouer.

stats_sprint_ladder_title = ⚡ Niveaux battus en sprint : { $beaten } sur { $levels }
refusal_pair_not_over = La manche suivante a le même départ, et elle est encore en cours. Redemande quand elle sera terminée.
