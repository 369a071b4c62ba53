# Words also stand as typed without Turkish letters, and with İ, whose lower case is not a plain i.
# "yukarı al" means "move it up", so the phrase keeps "al" (take) from making it a capture.
typed_up = yukarı, yukari, yukarıya, yukariya, yukarıdaki, yukaridaki, üst, ust, üste, uste, üstteki, ustteki, kuzey, kuzeye, yukarı al, yukari al, yukarıya al, yukariya al
typed_down = aşağı, aşaği, asagi, asagı, aşağıya, aşağiya, asagiya, aşağıdaki, asagidaki, alt, alta, alttaki, güney, guney, güneye, guneye
typed_left = sol, sola, soldaki, batı, bati, batıya, batiya, sola al
typed_right = sağ, sag, sağa, saga, sağdaki, sagdaki, doğu, dogu, doğuya, doguya, sağa al, saga al
typed_up_left = kuzeybatı, kuzeybati, kuzeybatıya, kuzeybatiya, sol üst çapraz, sol ust capraz, sol üst çapraza, sol ust capraza
typed_up_right = kuzeydoğu, kuzeydogu, kuzeydoğuya, kuzeydoguya, sağ üst çapraz, sag ust capraz, sağ üst çapraza, sag ust capraza
typed_down_left = güneybatı, guneybati, güneybatıya, guneybatiya, sol alt çapraz, sol alt capraz, sol alt çapraza, sol alt capraza
typed_down_right = güneydoğu, guneydogu, güneydoğuya, guneydoguya, sağ alt çapraz, sag alt capraz, sağ alt çapraza, sag alt capraza

typed_forward = ileri, İleri, ileriye, İleriye, öne, ilerle, İlerle, ilerlet, İlerlet, ilerlesin, ileri al, ileriye al, öne al
typed_backward = geri, geriye, arkaya
typed_from = başlangıç, başlangiç, baslangic
typed_then = sonra, ardından, ardindan, sonra da, daha sonra
typed_capture = atla, atlasın, atlasin, atlar, atlıyor, atliyor, atlat, atlayıp, atlayip, atlayarak, zıpla, zipla, al, alsın, alsin, alır, alir, yer, yesin, yiyor, yiyip, üstünden, ustunden, üzerinden, uzerinden, kazı ye, kazi ye, kazı al, kazi al, kazın üstünden, kazin ustunden, kazın üzerinden, kazin uzerinden
typed_stop = dur, dursun, bitir, yeter
typed_fox = tilki, TİLKİ, tilkiyi, tilkim, tilkimi, tilkiyle
typed_goose = kaz, kazı, kazi, kazın, kazin, kazım, kazim, kazımı, kazimi, kazla, kazlar, kazları, kazlari
typed_undo = geri al, GERİ AL, gerial, geri alma, geri alsana, geri alayım, geri alayim, geri alalım, geri alalim, geri almak, geri alıyorum, geri aliyorum

# The ending after a point (c3'ten c4'e) is a word of its own. "ye" is both such an ending (d2'ye)
# and "eat", so it is a capture only in a phrase.
typed_filler = a, e, ya, ye, da, de, ta, te, dan, den, tan, ten, ı, i, u, ü, yı, yi, yu, yü, ın, in, un, ün, nın, nin, nun, nün, daki, deki, taki, teki, ki, le, la, yle, yla, ile, ve, bir, adım, adim, doğru, dogru, nokta, noktaya, noktası, noktasi, noktasına, noktasina, noktasında, noktasinda, noktasından, noktasindan, noktasındaki, noktasindaki, kare, karesine, karesinden, karesindeki, taş, tas, taşı, tasi, hamle, hamlesi, git, gitsin, gider, gidiyor, gel, gelsin, getir, götür, gotur, oyna, oynat, sür, sur, koy, çek, cek, kaydır, kaydir, çık, cik, çıksın, ciksin, çıkar, cikar, geç, gec, lütfen, lutfen

typed_letters = a, b, c, d, e, f, g
