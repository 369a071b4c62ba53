admin_ended = Partie { $game } ist beendet, die laufende Runde bleibt ohne Ergebnis. Die früheren Runden zählen weiter.
admin_voided = Die Ergebnisse von Partie { $game } sind annulliert. Die Punkte und Wertungsänderungen aus dieser Partie wurden zurückgenommen. Die Wertungsänderungen späterer Runden bleiben bestehen.
admin_confirm_reset = Bestenlisten dieses Servers zurücksetzen? Alle Listen werden geleert, und alle Wertungen beginnen von vorn. Partien und persönliche Statistiken bleiben erhalten. Das lässt sich nicht rückgängig machen.
admin_was_reset = Die Bestenlisten wurden zurückgesetzt.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission }: erteilt
       *[no] ❌ { admin_permission }: fehlt
    }

admin_check_passed = Der Bot hat in diesem Kanal alles, was er braucht.
admin_check_failed = Per Button lässt sich hier trotzdem spielen, aber für den Rest sind die fehlenden Berechtigungen nötig.
admin_check_title = Berechtigungen hier

admin_permission =
    { $permission ->
        [view] **Kanal anzeigen**, um Bretter zwischen Klicks zu aktualisieren
        [send] **Nachrichten senden**, um an den nächsten Zug zu erinnern
        [threads] **Nachrichten in Threads senden**, um an den nächsten Zug zu erinnern
        [embed] **Links einbetten**, um Bretter zwischen Klicks zu aktualisieren
        [create] **Öffentliche Threads erstellen**, um jeder Partie einen Thread zu geben
        [history] **Nachrichtenverlauf anzeigen**, um zu sehen, ob ein Beitrag ankam
        [roles] **Rollen verwalten**, um die Champion-Rolle zu vergeben
       *[attach] **Dateien anhängen**, um das Brett als Bild zu zeigen
    }

admin_lacking =
    Du kannst weiterspielen, aber in diesem Kanal fehlt mir:
    { $list }
    Die Serverleitung kann das erlauben; `/foxgeese-admin check` zeigt den Stand.

admin_without_bot = Du kannst per Button spielen, aber dieser Server hat meine Befehle ohne den Scope `bot` hinzugefügt. Ich bin also kein Mitglied, und es gibt weder Fristen noch Erinnerungen. Die Serverleitung kann das mit diesem Link beheben.
admin_cannot_attach = Ich kann die Datei nicht senden, weil mir hier „Dateien anhängen“ fehlt. Versuch es in einem anderen Kanal.
