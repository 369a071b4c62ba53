rules_sprint_aim =
    Sprint to krótka gra: zaczyna się późno, gdy zostało dziewięć lub dziesięć gęsi. W meczu każde ustawienie gra się dwa razy, ze zmianą stron.

    🪿 **Gęsi wygrywają**, gdy osaczą lisa tak, że nie może zrobić ani kroku, ani skoku.
    🦊 **Lis wygrywa**, gdy zostanie tylko osiem gęsi albo gdy gęsi nie mają ruchu.

stats_sprint_ladder_title = ⚡ Poziomy pokonane w sprincie: { $beaten } z { $levels }
refusal_pair_not_over = Następna runda ma to samo ustawienie i jeszcze trwa. Spróbuj ponownie, gdy się skończy.
