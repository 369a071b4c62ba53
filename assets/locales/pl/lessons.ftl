course_task =
    { $exercise ->
        [backing-up-1] Lis może zbić d4, bo pole d3 za nią jest puste. Postaw tam gęś.
        [backing-up-2] Lis atakuje c5 z góry. Która gęś dojdzie na pole, na którym by wylądował?
        [backing-up-3] Lis zaatakuje dwa razy. Za każdym razem zajmij pole, na którym by wylądował.
        [loose-goose-1] Gęś jest samotna, gdy żadna nie może za nią stanąć. Podejdź do takiej, która nie ucieknie, i zbij ją.
        [loose-goose-2] Za gęsiami w rzędzie 3 nikt nie stoi. Zaatakuj jedną z góry i zbij ją.
        [wall-1] Lis chce wejść na d4 i zaatakować naraz c4 i e4. Zamknij lukę albo zabezpiecz jedną z nich.
        [wall-2] Z luki na d4 lis zdobyłby gęś na d3. Zamknij lukę, nie dając mu skoku.
        [wall-3] Lis idzie wzdłuż muru i szuka wejścia. Nie wpuść go przez dwa ruchy.
        [double-attack-1] W jednym ruchu idzie tylko jedna gęś. Stań tam, skąd atakujesz dwie naraz, a potem skocz.
        [double-attack-2] Podwójny atak działa też w pionie. Wejdź między dwie gęsi, a potem skocz.
        [double-attack-3] Tym razem do luki są dwa kroki. Wejdź w nią, a potem skocz.
        [closing-the-net-1] Lis może pójść tylko na d7. Gęś zostałaby tam zbita, więc najpierw zajmij następne pole.
        [closing-the-net-2] Lis może pójść tylko na a4. Zabierz mu następne pole, a potem go osacz.
        [closing-the-net-3] Lis może uciekać brzegiem w górę. Odetnij go na końcu i zabieraj mu pole po polu.
        [out-of-the-arms-1] Plansza ma cztery ramiona, a każde to ślepy zaułek. Idź tam, gdzie gęsi cię nie zamkną.
        [out-of-the-arms-2] Jesteś w górnym ramieniu, a gęsi zaraz je zamkną. Wyjdź stamtąd.
        [out-of-the-arms-3] Dolne ramię to też ślepy zaułek. Opuść je, zanim gęsi je zamkną.
        [corners-1] Ramiona łączą się w czterech narożnikach: c3, e3, c5 i e5. Zajmij ten pod lisem, nie dając mu skoku.
        [corners-2] Lis może wyjść tylko przez narożnik c5. Postaw tam osłoniętą gęś, a potem go osacz.
        [corners-3] Lis chce opuścić lewe ramię przez c5. Uprzedź go, a potem osacz.
        [escaping-the-net-1] Gęsi zaraz zamkną za tobą b3. Stań tam, skąd zbijesz gęś, która to zrobi.
        [escaping-the-net-2] Sieć jest prawie zamknięta i krok cię nie uratuje. Znajdź inne wyjście.
        [escaping-the-net-3] Możesz zbić gęś. Ale spójrz, gdzie wylądujesz, i nie daj się złapać.
        [waiting-move-1] Musisz się ruszyć, ale każdy krok naprzód kosztuje gęś. Znajdź krok w bok, który nie da lisowi skoku.
        [waiting-move-2] Znów żaden krok naprzód nie jest bezpieczny. Zaczekaj i zachowaj wszystkie gęsi.
        [forced-step-1] Zaatakuj gęś, która może tylko uciekać. Potem idź za nią na pole, z którego atakujesz dwie.
        [forced-step-2] Zmuś gęś do kroku naprzód, z dala od sąsiadek. Potem zajmij pole, które opuściła.
        [sacrifice-1] Lis może skoczyć na c5 albo e7. Zatrzymaj tylko skok z ramienia, nie ruszając d5. Potem go osacz.
        [sacrifice-2] Zatrzymaj skok ku środkowi, a pozwól na ten wzdłuż brzegu. Potem osacz lisa.
        [behind-the-line-1] Jesteś za stadem i możesz skakać od dołu. Zaatakuj dwie gęsi naraz.
       *[behind-the-line-2] Obejdź koniec linii. Przegoń gęś z c3 i zajmij jej miejsce.
    }

course_why =
    { $exercise ->
        [backing-up-1] To jest asekuracja. Skok wymaga pustego pola, więc gdy d3 jest zajęte, d4 jest bezpieczna.
        [backing-up-2] Gęsi się nie cofają, więc pomoc przychodzi z boku lub z dołu. Trzymaj kilka za pierwszym rzędem.
        [backing-up-3] Jedna gęś uratowała b4, a potem a4, idąc za lisem. Po każdym jego ruchu najpierw szukaj skoku.
        [loose-goose-1] Gęś na d4 tkwiła między sąsiadkami, a żadna inna nie zdążyła na d3.
        [loose-goose-2] Gęsi się nie cofają, więc żadna nie mogła zająć c2. Ostatnie gęsi często są samotne.
        [wall-1] Teraz żaden krok nie atakuje dwóch gęsi. Luka zaprasza lisa, więc idź naprzód ramię w ramię.
        [wall-2] Luka jest zamknięta z boku, więc d3 nadal osłania gęś stojącą przed lisem.
        [wall-3] Pole pod lisem cały czas było zajęte. Gdy lis staje przed luką, zamknij ją.
        [double-attack-1] Z d5 atakujesz c5 i e5, a jeden ruch nie uratuje obu.
        [double-attack-2] Z c4 można było zbić c5 albo c3. Szukaj luki między dwiema gęsiami bez osłony.
        [double-attack-3] Tylko c3 mogła zamknąć lukę na c4, ale tam zostałaby zbita. Szukaj luk, których gęsi nie zamkną.
        [closing-the-net-1] Lis musiał pójść na d7, a gęś zamknęła za nim c7. Najpierw dalsze pole, potem bliższe.
        [closing-the-net-2] Lis musi się ruszyć, nawet w pułapkę. Zostaw mu jeden krok i zajmij pole, które opuści.
        [closing-the-net-3] Każdy ruch zostawiał lisowi mniej miejsca i żadnego skoku. Tak gęsi wygrywają grę.
        [out-of-the-arms-1] Na środku masz dokąd uciekać. Na c6, w ramieniu, osaczyłby cię jeden ruch.
        [out-of-the-arms-2] Opuszczaj ramię, póki wyjście jest otwarte. Z c7 nie byłoby już powrotu na c5.
        [out-of-the-arms-3] Z c3 możesz biec dalej na b3. Z d2 byłoby tylko jedno wyjście, a gęsi by je zamknęły.
        [corners-1] Z c5 lis zdobyłby gęś na c4. Narożnik styka się z dwoma ramionami, więc zajmij go przed lisem.
        [corners-2] Narożnik był zamknięty, więc lis musiał wejść głębiej. Gęś na c4 została, by osłaniać c5.
        [corners-3] Tu lis szedł z boku, więc d5 została, by osłaniać c5. Najpierw zamknij narożnik, potem podchodź.
        [escaping-the-net-1] Jeśli c3 pójdzie teraz na b3, zbijesz ją. Z b4 by się nie dało, bo nie skacze się poza planszę.
        [escaping-the-net-2] Skok zbija gęś i wynosi cię z sieci. Gdy robi się ciasno, szukaj gęsi bez osłony.
        [escaping-the-net-3] Gęś na c2 była przynętą: z c1 nie ma wyjścia. Przed skokiem sprawdź drogę powrotną.
        [waiting-move-1] To ruch wyczekujący. Gęsi nadal się osłaniają, a teraz to lis musi się ruszyć.
        [waiting-move-2] Kroku naprzód nie da się odwrócić, a krok w bok tak. W razie wątpliwości najpierw patrz na boki.
        [forced-step-1] Gęś z e5 mogła uciec tylko na f5. To zwolniło e5 dla twojego podwójnego ataku.
        [forced-step-2] Gęś z c5 mogła uciec tylko na c6. Z c5 atakujesz wtedy b5 i c6.
        [sacrifice-1] Lis musiał skoczyć, bo nie miał innego ruchu. Jedna gęś to niska cena za wygraną.
        [sacrifice-2] To ty wybierasz, którą gęś oddać. Skok na g5 zostawił lisa w ramieniu, gdzie dało się go zamknąć.
        [behind-the-line-1] Z d3 atakujesz c3 i d4. Gęsi się nie cofają, więc te, które cię minęły, już cię nie gonią.
       *[behind-the-line-2] Na c5 nikt nie stał, więc c4 dało się zbić od dołu. Gęsi bronią się od przodu, więc zachodź je od tyłu.
    }
