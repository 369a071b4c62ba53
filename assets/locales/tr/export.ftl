export_games = Biten her raunt için bir satır var; toplam { $rows } satır. Gizli oyunlar dahil değil.
export_hidden_channels = Göremediğin kanallardaki oyunlar da dahil değil.
export_leaderboard = Tüm zamanların sıralamalarındaki her oyuncu için bir satır var; toplam { $rows } satır.
export_tournament = İşte { $id } numaralı { $name } turnuvasının puan durumu.
export_description = Hesap tablosu için CSV biçiminde bir tablo.

export_decimal_mark = { "," }

refusal_export_too_large = Bu, tek bir dışa aktarma için çok fazla: sınır { $limit } satır ve 10 MB. Oyunları `tournament` seçeneğiyle turnuva turnuva aktar.
refusal_which_tournament_to_export = Birden çok turnuva uyuyor. `tournament` seçeneğinden birini seç.
refusal_server_export_under_way = Bu sunucu için bir dışa aktarma sürüyor. Birazdan yeniden dene.
