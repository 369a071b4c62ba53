which_game_move = Bu hamleyi hangi oyunda oynamak istiyorsun?
which_game_undo = Hangi oyunda hamleni geri almak istiyorsun?
which_game_draw = Hangi oyunda beraberlik istiyorsun?
which_game_resign = Hangi oyunda pes etmek istiyorsun?
which_game_hint = Hangi oyun için ipucu istiyorsun?
which_game_look = Hangi oyunu görmek istiyorsun?
which_game_other = Başka bir oyun için komutu yeniden çalıştır ve oyunu `game` seçeneğinden seç.
