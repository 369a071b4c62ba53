help_title = 🦊 Lis i gęsi

help_intro = Stara gra planszowa dla dwóch osób. **Lis** wygrywa, przeskakując gęsi. **Gęsi** wygrywają, osaczając lisa.

help_play_title = Graj

help_play =
    `/foxgeese challenge` – rzuć komuś wyzwanie
    `/foxgeese open` – wyzwanie dla każdego
    `/foxgeese play` – gra z komputerem
    `/foxgeese hotseat` – dwie osoby, jeden telefon
    `/foxgeese tournament list` – znajdź turniej dla siebie

help_during_title = W trakcie gry

help_during =
    `/foxgeese games` pokazuje twoje gry, a `resume` przywołuje tu planszę
    `/foxgeese move` pozwala wpisać ruch, np. `c3-c4`
    `/foxgeese undo`, `draw` i `resign` są też pod planszą

help_learn_title = Graj lepiej

help_learn =
    `/foxgeese hint` podpowiada najlepszy ruch
    `/foxgeese review` i `replay` to omówienie i powtórka zakończonej rundy
    `/foxgeese analyse` pozwala testować ruchy obu stron
    `/foxgeese puzzle` to codziennie nowe zadanie

help_more_title = Poza tym
help_more = `/foxgeese leaderboard`, `stats`, `rules`, `settings` i `privacy`

rules_aim =
    Jeden lis gra przeciwko { $geese } gęsiom. Pionki stoją na polach, czyli punktach planszy, a strony na zmianę przesuwają je wzdłuż linii.

    🪿 **Gęsi wygrywają**, gdy osaczą lisa tak, że nie może zrobić ani kroku, ani skoku.
    🦊 **Lis wygrywa**, gdy zbije { $needed } gęsi albo gdy gęsi nie mają ruchu.

rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] Runda kończy się remisem po { $moves } ruchach (po { $each } na stronę) bez bicia albo gdy ta sama pozycja wystąpi trzy razy.
               *[no] Runda kończy się remisem po { $moves } ruchach (po { $each } na stronę) bez bicia.
            }
       *[no]
            { $repetition ->
                [yes] Runda kończy się remisem po { $moves } ruchach (po { $each } na stronę) bez bicia i bez kroku gęsi naprzód albo gdy ta sama pozycja wystąpi trzy razy.
               *[no] Runda kończy się remisem po { $moves } ruchach (po { $each } na stronę) bez bicia i bez kroku gęsi naprzód.
            }
    }

rules_advice =
    {""}**Gęsi:** idźcie murem. Gęś, za którą jest puste pole, można zbić.
    {""}**Lis:** trzymaj się blisko stada i czekaj, aż któraś gęś się odłączy.

rules_forced_win =
    { $rule_set ->
        [seventeen] Przy bezbłędnej grze gęsi wygrywają w najwyżej 13 swoich ruchach, więc lisem gra się trudniej. Zacznij od poziomu łatwego, a na trudnym sprawdź, jak długo przetrwasz.
       *[classic] Przy bezbłędnej grze gęsi wygrywają, więc lisem gra się trudniej. Zacznij od poziomu łatwego; na trudnym nawet remis to wyczyn.
    }

rules_title = Jak grać: wariant { rule_set_name }
rules_moving_title = Ruchy
rules_draws_title = Remisy
rules_advice_title = Rady
rules_history_title = Historia
rules_history = W grach w lisa jeden łowca staje przeciw wielu słabszym pionkom. O jednej z nich, zwanej halatafl, wspomina XIV-wieczna „Saga o Grettirze”. Król Anglii Edward IV kupił dwa lisy i 26 psów gończych na dwa komplety, a królowa Wiktoria bardzo tę grę lubiła.

rules_our_reading =
    { $rule_set ->
        [classic] Gra ma wiele wersji. U nas do 60 ruchów wliczają się ruchy obu stron.
        [thirteen] Gra ma wiele wersji, a ta jest najczęstsza. U nas lis wygrywa, gdy zostaną mniej niż cztery gęsi, bo do osaczenia go potrzeba co najmniej czterech. Dodano też remisy, by każda gra miała koniec.
        [fifteen] Gra ma wiele wersji. U nas plansza ma tradycyjne linie ukośne, a lis wygrywa, gdy zostaną mniej niż cztery gęsi, bo do osaczenia go potrzeba co najmniej czterech. Dodano też remisy, by każda gra miała koniec.
       *[seventeen] Gra ma wiele wersji. W naszej dodano remis, by każda gra miała koniec.
    }

rules_first_move =
    { $dice ->
        [yes] Obie strony rzucają kostką i zaczyna ta, która wyrzuci więcej. Nie wolno pasować.
       *[no] Zaczynają gęsi. Nie wolno pasować.
    }

rules_goose =
    { $rule_set ->
        [classic] Gęś robi krok o jedno pole naprzód (w górę planszy) lub w bok, nigdy w tył. Gęsi nie skaczą.
        [thirteen] Gęś robi krok o jedno pole wzdłuż dowolnej linii, w dowolną stronę. Gęsi nie skaczą.
        [fifteen] Gęś robi krok o jedno pole wzdłuż dowolnej linii, w dowolną stronę. Gęsi nie skaczą.
       *[seventeen] Gęś robi krok o jedno pole naprzód (w górę planszy), naprzód na ukos lub w bok, nigdy w tył. Gęsi nie skaczą.
    }

rules_fox = Lis robi krok o jedno pole wzdłuż dowolnej linii. Może też przeskoczyć gęś na puste pole tuż za nią i w ten sposób ją zbić.
rules_one_jump = W jednym ruchu skacze tylko raz i nigdy nie musi skakać.
rules_may_chain = W jednym ruchu może skakać wiele razy i zatrzymać się po dowolnym skoku. Nigdy nie musi skakać.
rules_must_chain = Jeśli może skoczyć, to musi, i skacze dalej, dopóki się da.
