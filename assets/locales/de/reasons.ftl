hint_slips_behind =
    { $geese ->
        [one] So schlüpft der Fuchs hinter die Gans auf { $at }, und Gänse können nicht zurück.
       *[other] So schlüpft der Fuchs hinter die Gänse auf { $at }, und Gänse können nicht zurück.
    }

hint_keeps_room =
    { $room ->
        [one] Das wahrt den Freiraum: Nach { $other } könnten die Gänse den Fuchs auf { $room } Punkt einengen.
       *[other] Das wahrt den Freiraum: Nach { $other } könnten die Gänse den Fuchs auf { $room } Punkte einengen.
    }

hint_pins = Das bindet die Gans auf { $guard }: Zieht sie weg, kann der Fuchs { $goose } schlagen.
hint_leaves_arm = Das führt aus dem Arm des Kreuzes, wo ein Fuchs am leichtesten einzusperren ist.
hint_stalks = Von dort kann der Fuchs weiter nach { $next } und { $at } angreifen.
hint_backs_up = Das deckt { $at }; sonst könnte der Fuchs dort angreifen.
hint_waits = Ein Wartezug: Jeder Schritt nach vorn würde eine Gans kosten.
tactic_attack = Von { $to } greift der Fuchs { $at } an, und jede Abwehr lässt ihm einen Sprung.
tactic_double_attack = Von { $to } greift der Fuchs { $at } und { $last } zugleich an und erbeutet in jedem Fall eine Gans.
tactic_forced_step = Der Fuchs wartet auf { $to } ab. Die Gänse müssen ziehen, und jeder Zug gibt ihm einen Sprung.

tactic_combination =
    { $moves ->
        [one] Über { $to } erbeutet der Fuchs in { $moves } Zug eine Gans, gegen jede Abwehr.
       *[other] Über { $to } erbeutet der Fuchs in { $moves } Zügen eine Gans, gegen jede Abwehr.
    }

fault_ignores_attack = Der Fuchs griff { $at } an, und nach { $played } kann er diese Gans schlagen. { $better } war sicher.
fault_steps_into_jump = { $played } stellt eine Gans neben den Fuchs, mit freiem Punkt dahinter: Er kann sie schlagen. { $better } war sicher.
fault_unguards = { $played } räumt den Punkt hinter { $at }, also kann der Fuchs diese Gans schlagen. { $better } war sicher.
fault_allows_chain = Nach { $played } kann der Fuchs { $at } in einem Zug schlagen. { $better } lässt das nicht zu.
fault_allows = { $played } kostet eine Gans. { $how }
fault_misses_jump = Der Fuchs hätte { $at } mit { $better } schlagen können.
fault_misses = { $better } hätte eine Gans erbeutet. { $how }

fault_allows_win =
    { $side ->
        [fox]
            { $moves ->
                [one] Nach { $played } sperren die Gänse den Fuchs in { $moves } Zug ein, was er auch tut. { $better } hält länger.
               *[other] Nach { $played } sperren die Gänse den Fuchs in { $moves } Zügen ein, was er auch tut. { $better } hält länger.
            }
       *[geese]
            { $moves ->
                [one] Nach { $played } gewinnt der Fuchs in { $moves } Zug, was die Gänse auch tun. { $better } hält länger.
               *[other] Nach { $played } gewinnt der Fuchs in { $moves } Zügen, was die Gänse auch tun. { $better } hält länger.
            }
    }

fault_misses_win =
    { $side ->
        [fox]
            { $moves ->
                [one] { $better } hätte in { $moves } Zug gewonnen, gegen jede Abwehr.
               *[other] { $better } hätte in { $moves } Zügen gewonnen, gegen jede Abwehr.
            }
       *[geese]
            { $moves ->
                [one] { $better } hätte den Fuchs in { $moves } Zug eingesperrt, gegen jede Abwehr.
               *[other] { $better } hätte den Fuchs in { $moves } Zügen eingesperrt, gegen jede Abwehr.
            }
    }

fault_shut_in =
    { $room ->
        [one] Nach { $played } können die Gänse den Fuchs auf { $room } Punkt einengen. { $better } wahrt mehr Freiraum.
       *[other] Nach { $played } können die Gänse den Fuchs auf { $room } Punkte einengen. { $better } wahrt mehr Freiraum.
    }

fault_leaves_room =
    { $room ->
        [one] { $played } lässt dem Fuchs { $room } Punkt Auslauf. { $better } ließe ihm nur { $instead }.
       *[other] { $played } lässt dem Fuchs { $room } Punkte Auslauf. { $better } ließe ihm nur { $instead }.
    }

fault_allows_breakthrough =
    { $moves ->
        [one] Nach { $played } bricht der Fuchs in { $moves } Zug zur Reihe { $rank } durch, und Gänse können nicht zurück. { $better } hält ihn auf.
       *[other] Nach { $played } bricht der Fuchs in { $moves } Zügen zur Reihe { $rank } durch, und Gänse können nicht zurück. { $better } hält ihn auf.
    }

fault_misses_breakthrough =
    { $moves ->
        [one] { $better } bricht in { $moves } Zug zur Reihe { $rank } durch, hinter Gänse, die nicht zurückkönnen. Nach { $played } können sie das verhindern.
       *[other] { $better } bricht in { $moves } Zügen zur Reihe { $rank } durch, hinter Gänse, die nicht zurückkönnen. Nach { $played } können sie das verhindern.
    }

fault_stays_in_arm = { $played } lässt den Fuchs in einem Arm des Kreuzes, wo er am leichtesten einzusperren ist. { $better } ist näher an der Mitte.

fault_estimate = Der Computer bewertet { $better } besser als { $played }.
