rules_sprint_aim =
    Um sprint é uma partida curta: começa já avançada, com nove ou dez gansos. Num duelo, cada início é jogado duas vezes, com troca de lados.

    🪿 **Os gansos vencem** ao encurralar a raposa, de modo que ela não possa andar nem saltar.
    🦊 **A raposa vence** ao deixar só oito gansos, ou quando eles ficam sem lance.

stats_sprint_ladder_title = ⚡ Níveis vencidos no sprint: { $beaten } de { $levels }
refusal_pair_not_over = A rodada seguinte tem o mesmo início e ainda está em andamento. Peça de novo quando ela terminar.
