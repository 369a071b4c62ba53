hint_slips_behind = Tilki { $at } gerisine sızar. Kazlar geri gidemez.
hint_keeps_room = Alanı korur: { $other } oynanırsa kazlar tilkiyi { $room } noktaya sıkıştırabilir.
hint_pins = { $guard } noktasındaki kazı bağlar: o giderse tilki { $goose } noktasındakini yiyebilir.
hint_leaves_arm = Tilkinin en kolay kıstırıldığı yer olan haçın kolundan çıkışa yönelir.
hint_stalks = Tilki oradan { $next } noktasına geçip şurayı tehdit edebilir: { $at }.
hint_backs_up = Tilkinin tehdit edebileceği şu noktayı korur: { $at }.
hint_waits = Bu bir bekleme hamlesi: ileri atılan her adım bir kaz kaybettirir.
tactic_attack = Tilki { $to } noktasından { $at } noktasını tehdit eder; her savunma ona bir atlama bırakır.
tactic_double_attack = Tilki { $to } noktasından { $at } ve { $last } noktalarını birden tehdit eder ve mutlaka bir kaz yer.
tactic_forced_step = Tilki { $to } noktasında bekler. Kazlar oynamak zorunda, her hamle de ona bir atlama verir.
tactic_combination = Tilki { $to } üzerinden, her savunmaya karşı { $moves } hamlede bir kaz yer.
fault_ignores_attack = Tilki { $at } noktasını tehdit ediyordu; { $played } o kazı ona bırakıyor. { $better } güvenliydi.
fault_steps_into_jump = { $played }, kazı arkası boşken tilkinin yanına koyuyor; tilki onu yiyebilir. { $better } güvenliydi.
fault_unguards = { $played }, { $at } noktasının arkasını boşaltıyor; tilki o kazı yiyebilir. { $better } güvenliydi.
fault_allows_chain = { $played } sonrası tilki tek hamlede şunları yiyebilir: { $at }. { $better } buna izin vermez.
fault_allows = { $played } bir kaz kaybettirir. { $how }
fault_misses_jump = Tilki { $better } ile şunu yiyebilirdi: { $at }.
fault_misses = { $better } bir kaz kazandırırdı. { $how }

fault_allows_win =
    { $side ->
        [fox] { $played } sonrası kazlar tilkiyi ne yaparsa yapsın { $moves } hamlede kıstırır. { $better } daha uzun dayanır.
       *[geese] { $played } sonrası tilki her savunmaya karşı { $moves } hamlede kazanır. { $better } daha uzun dayanır.
    }

fault_misses_win =
    { $side ->
        [fox] { $better } her savunmaya karşı { $moves } hamlede kazanırdı.
       *[geese] { $better } tilkiyi ne yaparsa yapsın { $moves } hamlede kıstırırdı.
    }

fault_shut_in = { $played } sonrası kazlar tilkiyi { $room } noktaya sıkıştırabilir. { $better } daha çok alan bırakır.
fault_leaves_room = { $played } tilkiye { $room } nokta bırakıyor. { $better } yalnızca { $instead } nokta bırakırdı.
fault_allows_breakthrough = { $played } sonrası tilki { $moves } hamlede { $rank } numaralı sıraya sızar; kazlar geri gidemez. { $better } onu durdurur.
fault_misses_breakthrough = { $better }, { $moves } hamlede { $rank } numaralı sıraya, geri gidemeyen kazların arkasına sızar. { $played } sonrası kazlar bunu önler.
fault_stays_in_arm = { $played } tilkiyi en kolay kıstırıldığı yerde, haçın bir kolunda bırakıyor. { $better } merkeze daha yakın.

fault_estimate = Bilgisayara göre { $better }, { $played } hamlesinden daha iyi.
