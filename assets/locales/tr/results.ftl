result_title_void = Geçersiz
result_title_taken_back = Geri alındı

result_title_won =
    { $side ->
        [fox] 🦊 Tilki kazandı
       *[geese] 🪿 Kazlar kazandı
    }

result_title_none = Sonuçsuz
result_title_draw = Berabere
result_voided = Bir sunucu yöneticisi bu sonucu geçersiz kıldı; hiçbir yerde sayılmıyor.
result_taken_back = Son hamle geri alındı; raunt sonraki tahtada sürüyor.
result_trapped = { $winner } kazandı: tilki kıstırıldı.
result_geese_taken = { $winner } kazandı: tilki { $geese } kaz yedi.
result_geese_stuck = { $winner } kazandı: kazların hamlesi kalmadı.

result_move_limit =
    { $retreat ->
        [yes] Berabere: { $moves } hamle boyunca (taraf başına { $each }) tilki kaz yemedi.
       *[no] Berabere: { $moves } hamle boyunca (taraf başına { $each }) tilki kaz yemedi, kazlar da ilerlemedi.
    }

result_repetition = Berabere: aynı konum üç kez oluştu.
result_resigned = { $winner } kazandı: { $loser } pes etti.
result_timed_out = { $winner } kazandı: { $loser } süresini aştı.
result_draw_agreed = Berabere: iki taraf anlaştı.
result_never_started = İptal edildi: oyunculardan biri daha ilk hamlesini yapmadan süre doldu.
result_unplayable = Süre, tahtaya erişilemezken doldu; bu yüzden kaybeden yok.
result_ended_by_admin = Bu oyunu bir sunucu yöneticisi bitirdi.
result_opponent_left = Sonuçsuz bitti: { $player } bir hafta boyunca hamle yapmadı.
result_abandoned = Oyun yarıda bırakıldı.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · reyting { $rating } ({ $gain })

result_solo_record =
    { $level ->
        [beginner] { $player }, acemi seviyede: { $tally }
        [easy] { $player }, kolay seviyede: { $tally }
        [casual] { $player }, amatör seviyede: { $tally }
        [medium] { $player }, orta seviyede: { $tally }
        [tricky] { $player }, kurnaz seviyede: { $tally }
        [tough] { $player }, çetin seviyede: { $tally }
       *[hard] { $player }, zor seviyede: { $tally }
    }

result_hotseat_record = Tek cihazda şimdiye dek: kazlar { $geese }, tilki { $fox } kez kazandı; { $draws } beraberlik
result_over_limit = Derecesiz: aranızdaki günlük { $limit } dereceli raunt hakkı doldu.
result_too_short = Derecesiz ve sıralama dışı: raunt { $moves } hamleden kısa sürdü.
result_provisional = Yanında ? olan reyting henüz geçici.

result_lasted =
    { $finish ->
        [won] Tilki { $moves } hamlede kazandı.
       *[other] Tilki { $moves } hamle dayandı.
    }

result_first_best = Yeni kişisel rekor!
result_best_beaten = Yeni kişisel rekor! Önceki: { $best }.
result_best_stands = Bu raunttan önceki kişisel rekor: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] Dayanma sıralamasına yalnızca klasik rauntlar girer.
        [start] Dayanma sıralamasına yalnızca normal dizilişle başlayan rauntlar girer.
        [assisted] Yardımlı rauntlar dayanma sıralamasına girmez.
       *[no_result] Dayanma sıralamasına yalnızca sonuçlanan rauntlar girer.
    }

result_survival_agreed = Dayanma sıralamasında anlaşmalı beraberliğin yalnızca uzunluğu sayılır.

match_level =
    { $void ->
        [0] Maç: { $wins } – { $wins } berabere
       *[other] Maç: { $wins } – { $wins } berabere ({ $void } raunt geçersiz)
    }

match_led =
    { $void ->
        [0] Maç: { $leader } lehine { $wins } – { $losses }
       *[other] Maç: { $leader } lehine { $wins } – { $losses } ({ $void } raunt geçersiz)
    }

match_goes_on = Taraflar değişti; maç sonraki tahtada sürüyor.
match_void = Maçın tamamı geçersiz.
match_won = 🏆 Maçı { $winner } kazandı.
match_drawn = Maç berabere bitti.
