# "yukarı al" means "move it up", so the phrase keeps "al" (take) from making it a capture.
typed_up = yukarı, yukarıya, yukarıdaki, üst, üste, üstteki, kuzey, kuzeye, yukarı al, yukarıya al
typed_down = aşağı, aşağıya, aşağıdaki, alt, alta, alttaki, güney, güneye, aşağı al, aşağıya al
typed_left = sol, sola, soldaki, batı, batıya, sola al
typed_right = sağ, sağa, sağdaki, doğu, doğuya, sağa al
typed_up_left = kuzeybatı, kuzeybatıya, sol üst çapraz, sol üst çapraza
typed_up_right = kuzeydoğu, kuzeydoğuya, sağ üst çapraz, sağ üst çapraza
typed_down_left = güneybatı, güneybatıya, sol alt çapraz, sol alt çapraza
typed_down_right = güneydoğu, güneydoğuya, sağ alt çapraz, sağ alt çapraza

# Not "öne" alone, which without its dots is the English "one".
typed_forward = ileri, ileriye, öne doğru, ilerle, ilerlet, ilerlesin, ileri al, ileriye al, öne al
typed_backward = geri, geriye, arkaya
typed_from = başlangıç, …dan, …den, …tan, …ten, …noktasından, …karesinden
typed_to = …a, …e, …ya, …ye, …noktasına, …karesine
typed_then = sonra, ardından, sonra da, daha sonra
typed_capture = atla, atlasın, atlar, atlıyor, atlat, atlayıp, atlayarak, zıpla, al, alsın, alır, yer, yesin, yiyor, yiyip, üstünden, üzerinden, kazı ye, kazı al, kazın üstünden, kazın üzerinden
typed_stop = dur, dursun, bitir, yeter
typed_fox = tilki, tilkiyi, tilkim, tilkimi, tilkiyle
typed_goose = kaz, kazı, kazın, kazım, kazımı, kazla, kazlar, kazları
typed_undo = geri al, gerial, geri alma, geri alsana, geri alayım, geri alalım, geri almak, geri alıyorum

# The ending after a point (c3'ten c4'e) is a word of its own. "ye" is both such an ending (d2'ye)
# and "eat", so it is a capture only in a phrase.
typed_filler = da, de, ta, te, ı, u, yı, yu, ın, un, nın, nun, daki, deki, taki, teki, ki, le, la, yle, yla, ile, ve, bir, adım, doğru, nokta, noktaya, noktası, noktasında, noktasındaki, kare, karesindeki, taş, taşı, hamle, hamlesi, git, gitsin, gider, gidiyor, gel, gelsin, getir, götür, oyna, oynat, sür, koy, çek, kaydır, çık, çıksın, çıkar, geç, lütfen

typed_letters = a, b, c, d, e, f, g
