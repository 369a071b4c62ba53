course_task =
    { $exercise ->
        [backing-up-1] Arkasındaki d3 boş olduğu için tilki d4 kazını yiyebilir. Oraya bir kaz getir.
        [backing-up-2] Tilki c5 kazını yukarıdan tehdit ediyor. İneceği noktaya hangi kaz yetişir?
        [backing-up-3] Tilki iki kez saldıracak. Her seferinde ineceği noktayı doldur.
        [loose-goose-1] Arkasına kimse geçemeyen kaz başıboştur. Kaçamayan birinin yanına git, sonra onu ye.
        [loose-goose-2] Üçüncü sıradaki kazların arkasında kimse yok. Birini yukarıdan tehdit et, sonra ye.
        [wall-1] Tilki d4 noktasına girip c4 ve e4 kazlarını birden tehdit edecek. Boşluğu kapat ya da birini koru.
        [wall-2] Tilki d4 boşluğuna girerse d3 kazını yer. Ona atlama vermeden boşluğu kapat.
        [wall-3] Tilki duvar boyunca yürüyüp giriş arıyor. Onu iki hamle dışarıda tut.
        [double-attack-1] Bir hamlede yalnız bir kaz oynar. İkisini birden tehdit edeceğin yere git, sonra atla.
        [double-attack-2] Çifte saldırı dikeyde de işler. İki kazın arasına gir, sonra atla.
        [double-attack-3] Bu kez boşluk iki adım ötede. İçine gir, sonra atla.
        [closing-the-net-1] Tilki yalnız d7 noktasına gidebilir. Oraya gelen kazı yer, o yüzden önce ötesindeki noktayı doldur.
        [closing-the-net-2] Tilki yalnız a4 noktasına gidebilir. Ötesindeki noktayı al, sonra onu kıstır.
        [closing-the-net-3] Tilki kenardan yukarı kaçabilir. Yolunu uçtan kes ve noktalarını tek tek al.
        [out-of-the-arms-1] Tahtanın dört kolu var, hepsi de çıkmaz. Kazların seni kapatamayacağı yere git.
        [out-of-the-arms-2] Üst koldasın ve kazlar onu kapatmak üzere. Dışarı çık.
        [out-of-the-arms-3] Alt kol da bir çıkmaz. Kazlar kapatmadan oradan ayrıl.
        [corners-1] Kollar dört köşede birleşir: c3, e3, c5 ve e5. Atlama vermeden tilkinin altındakini doldur.
        [corners-2] Tilkinin tek çıkışı c5 köşesi. Oraya korunan bir kaz koy, sonra tilkiyi kıstır.
        [corners-3] Tilki sol koldan c5 üzerinden çıkmak istiyor. Önce sen ulaş, sonra onu kıstır.
        [escaping-the-net-1] Kazlar arkandan b3 noktasını kapatmak üzere. Bunu yapan kazı yiyebileceğin yere git.
        [escaping-the-net-2] Ağ kapanmak üzere ve bir adım seni kurtarmaz. Başka bir çıkış bul.
        [escaping-the-net-3] Bir kaz yiyebilirsin. Ama nereye ineceğine bak ve serbest kal.
        [waiting-move-1] Oynamak zorundasın ama ileri her adım bir kaz kaybettirir. Atlama vermeyen bir yan adım bul.
        [waiting-move-2] Yine ileri hiçbir adım güvenli değil. Bekle ve bütün kazları koru.
        [forced-step-1] Tek çaresi kaçmak olan kazı tehdit et. Sonra onu, iki kazı tehdit edeceğin noktaya kadar izle.
        [forced-step-2] Bir kazı ileri, komşularından uzağa zorla. Sonra boşalttığı noktayı al.
        [sacrifice-1] Tilki c5 ya da e7 noktasına atlayabilir. d5 yerinde kalsın, yalnız koldan çıkışı önle. Sonra kıstır.
        [sacrifice-2] Ortaya doğru atlamayı önle, kenardakine izin ver. Sonra tilkiyi kıstır.
        [behind-the-line-1] Sürünün gerisindesin ve aşağıdan atlayabilirsin. İki kazı birden tehdit et.
       *[behind-the-line-2] Hattın ucundan dolan. c3 kazını kov ve yerini al.
    }

course_why =
    { $exercise ->
        [backing-up-1] Arka çıkma budur. Atlamak için boş bir nokta gerekir, bu yüzden d3 doluyken d4 güvendedir.
        [backing-up-2] Kazlar geri gidemez, yardım yandan ya da aşağıdan gelir. Ön sıranın arkasında birkaç kaz tut.
        [backing-up-3] Tek bir kaz tilkiyi izleyerek önce b4, sonra a4 kazını kurtardı. Tilki her oynadığında önce atlama ara.
        [loose-goose-1] d4 kazı komşularının arasında sıkışmıştı ve d3 noktasına kimse yetişemedi.
        [loose-goose-2] Kazlar geri gidemez, bu yüzden c2 dolmadı. En arkadaki kazlar çoğu zaman başıboştur.
        [wall-1] Artık hiçbir adım iki kazı tehdit etmiyor. Boşluk tilkiyi çağırır, o yüzden yan yana ilerle.
        [wall-2] Boşluğu yandan kapattın, böylece d3 tilkinin karşısındaki kazı korumayı sürdürüyor.
        [wall-3] Tilkinin altındaki nokta hep dolu kaldı. Bir boşluğun önüne geldiğinde o boşluğu kapat.
        [double-attack-1] d5 noktasından c5 ve e5 kazlarını tehdit ettin. Tek hamle ikisini kurtaramaz.
        [double-attack-2] c4 noktasından c5 ya da c3 kazını yiyebilirdin. Korumasız iki kaz arasında boşluk ara.
        [double-attack-3] c4 boşluğunu yalnız c3 doldurabilirdi, onu da orada yerdin. Kazların kapatamayacağı boşluklara yönel.
        [closing-the-net-1] Tilki d7 noktasına gitmek zorundaydı, sen de arkasından c7 noktasını kapattın. Önce uzak nokta, sonra yakın.
        [closing-the-net-2] Tilki tuzağa doğru da olsa oynamak zorunda. Ona tek adım bırak ve boşalttığı noktayı doldur.
        [closing-the-net-3] Her hamle tilkiye daha az yer bıraktı, atlama da vermedi. Kazlar oyunu böyle kazanır.
        [out-of-the-arms-1] Ortada kaçacak yerin var. Kolun içindeki c6 noktasında tek hamle seni kıstırırdı.
        [out-of-the-arms-2] Çıkış açıkken koldan ayrıl. c7 noktasından c5 noktasına bir daha dönemezdin.
        [out-of-the-arms-3] c3 noktasından b3 noktasına kaçabilirsin. d2 noktasında tek çıkışın olurdu, kazlar da onu kapatırdı.
        [corners-1] Tilki c5 noktasından c4 kazını yerdi. Köşe iki kola değer, onu tilkiden önce al.
        [corners-2] Köşe kapanınca tilki daha içeri gitmek zorunda kaldı. c4 kazı c5 kazını korumak için yerinde durdu.
        [corners-3] Burada tilki yandan geliyordu, d5 de c5 kazını korumak için kaldı. Önce köşeyi kapat, sonra yaklaş.
        [escaping-the-net-1] Şimdi c3 kazı b3 noktasına gelirse onu yersin. b4 noktasından yiyemezdin, çünkü tahtanın dışına atlanmaz.
        [escaping-the-net-2] Atlamak hem kaz kazandırır hem seni ağdan çıkarır. Sıkışınca arkası boş bir kaz ara.
        [escaping-the-net-3] c2 kazı yemdi: c1 noktasından hiç çıkamazdın. Atlamadan önce dönüş yoluna bak.
        [waiting-move-1] Bu bir bekleme hamlesi. Kazların korunuyor, şimdi oynamak zorunda olan tilki.
        [waiting-move-2] İleri adımın dönüşü yok, yan adımın var. Kararsızsan önce yanlara bak.
        [forced-step-1] e5 kazı yalnız f5 noktasına kaçabilirdi. Böylece e5 çifte saldırın için boşaldı.
        [forced-step-2] c5 kazı yalnız c6 noktasına kaçabilirdi. Sen de c5 noktasından b5 ve c6 kazlarını tehdit ettin.
        [sacrifice-1] Başka hamlesi olmadığı için tilki atlamak zorundaydı. Oyunu kazanmak için bir kaz küçük bir bedel.
        [sacrifice-2] Hangi kazı vereceğini sen seçtin. g5 noktasına atlayan tilki kolda kaldı, sen de onu orada kapattın.
        [behind-the-line-1] d3 noktasından c3 ve d4 kazlarını tehdit ettin. Kazlar geri gidemez, seni geçenler peşine düşemez.
       *[behind-the-line-2] c5 boştu, sen de c4 kazını aşağıdan yedin. Kazlar önden gelene karşı dizilir, o yüzden arkalarına geç.
    }
