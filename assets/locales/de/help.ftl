help_title = 🦊 Fuchs und Gänse

help_intro = Ein altes Brettspiel für zwei. Der **Fuchs** gewinnt, indem er Gänse überspringt. Die **Gänse** gewinnen, indem sie ihn einsperren.

help_play_title = Spielen

help_play =
    `/foxgeese challenge` fordert jemanden heraus
    `/foxgeese open` fordert alle heraus
    `/foxgeese play` gegen den Computer
    `/foxgeese hotseat` zu zweit an einem Handy
    `/foxgeese tournament list` findet ein Turnier zum Mitmachen

help_during_title = Während der Partie

help_during =
    `/foxgeese games` zeigt deine Partien, `resume` holt ein Brett hierher
    `/foxgeese move` nimmt einen Zug als Text, etwa `c3-c4`
    `/foxgeese undo`, `draw` und `resign` gibt es auch am Brett

help_learn_title = Besser werden

help_learn =
    `/foxgeese hint` zeigt den besten Zug
    `/foxgeese review` und `replay` blicken auf eine beendete Runde zurück
    `/foxgeese analyse` lässt dich Züge für beide Seiten ausprobieren
    `/foxgeese puzzle` hat jeden Tag ein neues Rätsel

help_more_title = Außerdem
help_more = `/foxgeese leaderboard`, `stats`, `rules`, `settings` und `privacy`

rules_aim =
    Ein Fuchs spielt gegen { $geese } Gänse. Die Figuren stehen auf Punkten, und die Seiten ziehen abwechselnd entlang der Linien.

    🪿 **Die Gänse gewinnen**, wenn sie den Fuchs einsperren, sodass er weder gehen noch springen kann.
    🦊 **Der Fuchs gewinnt**, wenn er { $needed } Gänse schlägt oder die Gänse nicht mehr ziehen können.

rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] Eine Runde endet remis, also unentschieden, wenn { $moves } Züge lang ({ $each } pro Seite) keine Gans geschlagen wird oder dieselbe Stellung dreimal vorkommt.
               *[no] Eine Runde endet remis, also unentschieden, wenn { $moves } Züge lang ({ $each } pro Seite) keine Gans geschlagen wird.
            }
       *[no]
            { $repetition ->
                [yes] Eine Runde endet remis, also unentschieden, wenn { $moves } Züge lang ({ $each } pro Seite) keine Gans geschlagen wird oder vorrückt, oder wenn dieselbe Stellung dreimal vorkommt.
               *[no] Eine Runde endet remis, also unentschieden, wenn { $moves } Züge lang ({ $each } pro Seite) keine Gans geschlagen wird oder vorrückt.
            }
    }

rules_advice =
    {""}**Gänse:** Rückt als Mauer vor. Eine Gans, hinter der ein Punkt frei ist, kann geschlagen werden.
    {""}**Fuchs:** Bleib nah an der Schar und warte, bis eine Gans den Anschluss verliert.

rules_forced_win =
    { $rule_set ->
        [seventeen] Bei perfektem Spiel gewinnen die Gänse in höchstens 13 eigenen Zügen, der Fuchs hat es also schwerer. Fang auf Stufe Leicht an und schau auf Schwer, wie lange du durchhältst.
       *[classic] Bei perfektem Spiel gewinnen die Gänse, der Fuchs hat es also schwerer. Fang auf Stufe Leicht an; auf Schwer ist schon ein Remis ein Kunststück.
    }

rules_title = Spielregeln: { rule_set_name }
rules_moving_title = So wird gezogen
rules_draws_title = Remis
rules_advice_title = Taktik
rules_history_title = Geschichte
rules_history = In Fuchsspielen steht ein Jäger vielen schwächeren Figuren gegenüber. Die Grettis saga aus dem 14. Jahrhundert erwähnt eines namens Halatafl. Eduard IV. von England kaufte zwei Füchse und 26 Hunde für zwei Figurensätze, und Königin Victoria spielte es gern.

rules_our_reading =
    { $rule_set ->
        [classic] Das Spiel hat viele Varianten. Bei uns zählen für die 60 Züge beide Seiten.
        [thirteen] Das Spiel hat viele Varianten, und diese ist die häufigste. Bei uns gewinnt der Fuchs, wenn weniger als vier Gänse übrig sind, denn zum Einsperren braucht es mindestens vier. Die Remisregeln haben wir ergänzt, damit jede Partie endet.
        [fifteen] Das Spiel hat viele Varianten. Bei uns hat das Brett die traditionellen Diagonalen, und der Fuchs gewinnt, wenn weniger als vier Gänse übrig sind, denn zum Einsperren braucht es mindestens vier. Die Remisregeln haben wir ergänzt, damit jede Partie endet.
       *[seventeen] Das Spiel hat viele Varianten. Die Remisregel haben wir ergänzt, damit jede Partie endet.
    }

rules_first_move =
    { $dice ->
        [yes] Beide würfeln, der höhere Wurf beginnt. Aussetzen ist nicht erlaubt.
       *[no] Die Gänse beginnen. Aussetzen ist nicht erlaubt.
    }

rules_goose =
    { $rule_set ->
        [classic] Eine Gans geht einen Punkt vorwärts (nach oben) oder seitwärts, nie zurück. Gänse springen nie.
        [thirteen] Eine Gans geht entlang einer Linie einen Punkt weit, in jede Richtung. Gänse springen nie.
        [fifteen] Eine Gans geht entlang einer Linie einen Punkt weit, in jede Richtung. Gänse springen nie.
       *[seventeen] Eine Gans geht einen Punkt vorwärts (nach oben), schräg vorwärts oder seitwärts, nie zurück. Gänse springen nie.
    }

rules_fox = Der Fuchs geht entlang einer beliebigen Linie einen Punkt weit. Oder er springt über eine Gans auf den freien Punkt direkt dahinter und schlägt sie damit.
rules_one_jump = Pro Zug darf er einmal springen, muss es aber nie.
rules_may_chain = Er darf in einem Zug mehrmals springen und nach jedem Sprung aufhören. Springen muss er nie.
rules_must_chain = Wenn er springen kann, muss er es, und zwar so lange, wie es geht.
