analysis_title =
    { $number ->
        [0] 🔬 Analiz: başlangıç
       *[other] 🔬 Analiz: hamle { $number }/{ $moves }
    }

analysis_about = İki tarafı da sen oynuyorsun. Ok, bilgisayarın seçimini gösterir; En iyi düğmesi onu oynar. Bilgisayara karşı devam etmek için Diğer düğmesine dokun.

analysis_left_record =
    { $number ->
        [0] Baştan beri oyunun hamleleri yerine seninkiler var. Diğer düğmesiyle oyuna dönebilirsin.
       *[other] Oyunun { $number }. hamlesinden sonrası senin hamlelerin. Diğer düğmesiyle oyuna dönebilirsin.
    }

analysis_why = Neden { $best }? { $reason }
analysis_whole_line = En iyi hamlelerle devamı: { $line }.
analysis_position = Bu konumu kopyalamak için: `{ $position }`
analysis_verdict = Durum: { $standing }

analysis_best =
    En iyi: { $best }.
    Sonra { $line }.

analysis_best_in_short = En iyi: { $best }, sonra { $line }.
analysis_best_alone = En iyi: { $best }.
analysis_best_ends = En iyi: { $best }; oyunu bitirir.

analysis_move =
    { $side ->
        [fox] tilki { $played }
       *[geese] kaz { $played }
    }

analysis_stop = { $at } noktasında dur
analysis_outdated = Dokunuş geç geldi, hamle oynanmadı.
analysis_over = Eski hamleler için Önceki’ye dokun.
analysis_more = Devam etmek için seviye ve taraf seç.
analysis_more_when_over = Devam etmek için önceki bir hamleye dön.
analysis_go_to_start = Başlangıç
analysis_go_to_move = Hamle { $number }: { $played }
analysis_would_assist = Bu konum, bilgisayara karşı oynadığın { $game } numaralı oyundakine yakın. Devam edersen o raunt yardımlı sayılır ve sıralamaya girmez.
analysis_agreed = Onaylandı.
