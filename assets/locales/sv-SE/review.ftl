review_mistake_heading =
    { $decides ->
        [yes] Miss { $rank } av { $count }: drag { $number }, vändpunkten
       *[no] Miss { $rank } av { $count }: drag { $number }
    }

review_move_heading = Miss i drag { $number }
review_loss_heading = Förlust { $rank } av { $count }: { $at }, i drag { $number }
review_offered = Drag { $number }, { $played }, gav bort den, och datorn hittar inget bättre drag som behåller den.
review_unavoidable = Från drag { $number } kunde inget drag rädda alla gäss.
review_line = Se här: { $line }.
review_same_mistake = Det är samma miss som i drag { $number }.

review_no_mistake =
    { $side ->
        [fox] Datorn hittar ingen miss av räven.
       *[geese] Datorn hittar ingen miss av gässen.
    }

alt_line = En animation av de dragen, som slutar så här: { $position }
retry_title = 🔁 Spela om drag { $number }
retry_task = Hittar du något bättre än { $played }?
retry_better = ✅ { $tried } är bättre än { $played }.
retry_no_better = { $tried } är inte bättre än { $played }.
retry_worse = ❌ { $tried } är sämre än { $played }.
retry_same = { $played } är samma drag igen.
button_show = Visa
button_play_on = Spela vidare
button_mistakes = Missar
button_lost_geese = Förlorade gäss
