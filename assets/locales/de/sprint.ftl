rules_sprint_aim =
    Ein Sprint ist eine kurze Partie: Er beginnt spät, mit nur noch neun oder zehn Gänsen. In einem Match wird jede Startstellung zweimal gespielt, mit getauschten Seiten.

    🪿 **Die Gänse gewinnen**, wenn sie den Fuchs einsperren, sodass er weder gehen noch springen kann.
    🦊 **Der Fuchs gewinnt**, wenn nur noch acht Gänse übrig sind oder die Gänse nicht mehr ziehen können.

stats_sprint_ladder_title = ⚡ Im Sprint besiegte Stufen: { $beaten } von { $levels }
refusal_pair_not_over = Die nächste Runde hat dieselbe Startstellung und läuft noch. Frag wieder, wenn sie vorbei ist.
