language_name = Türkçe
name_anonymous = Anonim

name_hotseat =
    { $seat ->
        [first] Oyuncu 1
       *[second] Oyuncu 2
    }

name_computer =
    { $level ->
        [beginner] Acemi bilgisayar
        [easy] Kolay bilgisayar
        [casual] Amatör bilgisayar
        [medium] Orta bilgisayar
        [tricky] Kurnaz bilgisayar
        [tough] Çetin bilgisayar
       *[hard] Zor bilgisayar
    }

name_host = Ev sahibi { $name }
name_guest = Konuk { $name }
name_human = İnsan { $name }
game_name = Oyun { $game }
tally = { $wins } galibiyet, { $losses } yenilgi, { $draws } beraberlik

rule_set_summary =
    { $rule_set ->
        [sprint] oyun sonundan başlayan kısa oyun
        [classic] 13 kaz, çapraz yok
        [thirteen] her yöne giden 13 kaz; zincirleme atlama
        [fifteen] her yöne giden 15 kaz; zincirleme atlama
       *[seventeen] 17 kaz; tilki atlamak zorunda
    }

rule_set_name =
    { $rule_set ->
        [sprint] sprint
        [classic] klasik
        [thirteen] on üçlü
        [fifteen] on beşli
       *[seventeen] on yedili
    }

level_name =
    { $level ->
        [beginner] acemi (1)
        [easy] kolay (2)
        [casual] amatör (3)
        [medium] orta (4)
        [tricky] kurnaz (5)
        [tough] çetin (6)
       *[hard] zor (7)
    }

colour_name =
    { $colour ->
        [orange] turuncu
        [white] beyaz
        [red] kırmızı
        [yellow] sarı
        [green] yeşil
        [blue] mavi
        [purple] mor
        [pink] pembe
       *[black] siyah
    }
