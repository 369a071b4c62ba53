review_mistake_heading =
    { $decides ->
        [yes] Błąd { $rank } z { $count }: ruch { $number }, punkt zwrotny
       *[no] Błąd { $rank } z { $count }: ruch { $number }
    }

review_move_heading = Błąd w ruchu { $number }
review_loss_heading = Strata { $rank } z { $count }: { $at }, w ruchu { $number }
review_offered = Ruch { $number }, { $played }, oddał gęś, a komputer nie widzi lepszego ruchu, który ją ratuje.
review_unavoidable = Od ruchu { $number } nic nie ratowało wszystkich gęsi.
review_line = Patrz: { $line }.
review_same_mistake = To ten sam błąd co w ruchu { $number }.

review_no_mistake =
    { $side ->
        [fox] Komputer nie widzi błędu lisa.
       *[geese] Komputer nie widzi błędu gęsi.
    }

alt_line = Animacja tych ruchów, która kończy się tak: { $position }
retry_title = 🔁 Ruch { $number } od nowa
retry_task = Znajdziesz coś lepszego niż { $played }?
retry_better = ✅ { $tried } jest lepsze niż { $played }.
retry_no_better = { $tried } nie jest lepsze niż { $played }.
retry_worse = ❌ { $tried } jest gorsze niż { $played }.
retry_same = { $played } to znów ten sam ruch.
button_show = Pokaż
button_play_on = Graj dalej
button_mistakes = Błędy
button_lost_geese = Stracone gęsi
