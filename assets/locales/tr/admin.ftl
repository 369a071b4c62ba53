admin_ended = { $game } numaralı oyun bitirildi; süren raunt sonuçsuz kaldı. Önceki rauntlar geçerli.
admin_voided = { $game } numaralı oyunun sonuçları geçersiz sayıldı. Bu sonuçlardan gelen skorlar ve reyting değişimleri geri alındı. Sonraki rauntların reyting değişimleri aynen kalıyor.
admin_confirm_reset = Bu sunucunun sıralaması sıfırlansın mı? Tüm sıralamalar boşaltılır, tüm reytingler baştan başlar. Oyunlar ve oyuncuların kendi istatistikleri korunur. Bu işlem geri alınamaz.
admin_was_reset = Sıralama sıfırlandı.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission }: var
       *[no] ❌ { admin_permission }: eksik
    }

admin_check_passed = Botun bu kanalda gereken tüm izinleri var.
admin_check_failed = Burada düğmelerle yine oynanabilir, ama gerisi için eksik izinler gerekiyor.
admin_check_title = Buradaki izinler

admin_permission =
    { $permission ->
        [view] **Kanalı Görüntüle** (tıklamalar arasında tahtayı güncellemek için)
        [send] **Mesaj Gönder** (oyunculara sıralarını hatırlatmak için)
        [threads] **Alt Başlıklarda Mesaj Gönder** (oyunculara sıralarını hatırlatmak için)
        [embed] **Bağlantı Yerleştir** (tıklamalar arasında tahtayı güncellemek için)
        [create] **Herkese Açık Alt Başlıklar Oluştur** (her oyuna alt başlık açmak için)
        [history] **Mesaj Geçmişini Oku** (mesajın ulaşıp ulaşmadığını görmek için)
        [roles] **Rolleri Yönet** (şampiyona rolünü vermek için)
       *[attach] **Dosya Ekle** (tahtayı resim olarak göstermek için)
    }

admin_lacking =
    Oynamaya devam edebilirsin, ama bu kanalda şu izinlerim eksik:
    { $list }
    Bunları bir sunucu yöneticisi verebilir; `/foxgeese-admin check` son durumu gösterir.

admin_without_bot = Düğmelerle oynayabilirsin, ama bu sunucu komutlarımı `bot` kapsamı olmadan eklediği için üye değilim: süre sınırı da hatırlatma da yok. Bir sunucu yöneticisi bunu bu bağlantıyla düzeltebilir.
admin_cannot_attach = Burada Dosya Ekle iznim olmadığı için dosyayı gönderemiyorum. Başka bir kanalda dene.
