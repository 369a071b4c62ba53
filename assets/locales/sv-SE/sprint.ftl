rules_sprint_aim =
    En sprint är ett kort parti: den börjar sent, med nio eller tio gäss kvar. I en match spelas varje startposition två gånger, med ombytta sidor.

    🪿 **Gässen vinner** genom att fånga räven, så att den varken kan gå eller hoppa.
    🦊 **Räven vinner** när bara åtta gäss är kvar, eller när gässen inte har något drag.

stats_sprint_ladder_title = ⚡ Klarade nivåer i sprint: { $beaten } av { $levels }
refusal_pair_not_over = Nästa rond har samma startposition och pågår fortfarande. Fråga igen när den är slut.
