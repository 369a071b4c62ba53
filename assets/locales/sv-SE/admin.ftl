admin_ended = Parti { $game } är avslutat, utan resultat för den pågående ronden. Tidigare ronder gäller.
admin_voided = Resultaten i parti { $game } är strukna. Poängen och de ratingändringar som de gav har tagits tillbaka. Ratingändringar från senare ronder står kvar.
admin_confirm_reset = Nollställa serverns topplista? Alla listor töms och allas rating börjar om. Partierna och varje spelares egen statistik finns kvar. Det går inte att ångra.
admin_was_reset = Topplistan har nollställts.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission }: finns
       *[no] ❌ { admin_permission }: saknas
    }

admin_check_passed = Boten har allt den behöver i den här kanalen.
admin_check_failed = Det går att spela med knapparna här, men resten kräver det som saknas.
admin_check_title = Behörigheter här

admin_permission =
    { $permission ->
        [view] **Visa kanal**, för att uppdatera bräden mellan knapptryck
        [send] **Skicka meddelanden**, för att påminna om vems tur det är
        [threads] **Skicka meddelanden i trådar**, för att påminna om vems tur det är
        [embed] **Bädda in länkar**, för att uppdatera bräden mellan knapptryck
        [create] **Skapa offentliga trådar**, för att ge varje parti en tråd
        [history] **Läs meddelandehistorik**, för att se om ett inlägg kom fram
        [roles] **Hantera roller**, för att ge mästaren rollen
       *[attach] **Bifoga filer**, för att visa brädet som bild
    }

admin_lacking =
    Du kan spela vidare, men i den här kanalen saknar jag:
    { $list }
    En serveradmin kan ordna det; `/foxgeese-admin check` visar läget.

admin_without_bot = Du kan spela med knapparna, men servern lade till mina kommandon utan omfånget `bot`, så jag är inte medlem: här finns inga tidsgränser eller påminnelser. En serveradmin kan ordna det med den här länken.
admin_cannot_attach = Jag kan inte skicka filen, för jag saknar behörigheten Bifoga filer här. Försök i en annan kanal.
