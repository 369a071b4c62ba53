series_repeats =
    { $repeat ->
        [daily] 🔁 Jeden Tag um { $time } ({ $zone })
       *[weekly] 🔁 Jede Woche um { $time } ({ $zone })
    }
series_over = Es wird nicht mehr wiederholt.
series_ask_to_cancel = { $name } (Turnier { $id }) wird wiederholt. Nur dieses absagen oder auch alle späteren? Die Teilnehmenden werden benachrichtigt. Das lässt sich nicht rückgängig machen.
button_cancel_this_one = Nur dieses
button_cancel_all = Alle
series_goes_on = Die Turnierkarte des nächsten folgt gleich.
series_stopped =
    { $name } (Turnier { $id }) wird nicht mehr wiederholt. { $why ->
        [too_few] Dreimal in Folge kamen zu wenige. Mit `/foxgeese tournament create` richtest du es neu ein.
        [not_allowed] Du darfst auf dem Server keine Turniere mehr ausrichten. Wer es darf, kann es neu einrichten.
       *[no_channel] Ich kann in seinem Kanal nicht mehr posten. Mit `/foxgeese tournament create` richtest du es neu ein.
    }
refusal_repeat_needs_start = Ein Turnier, das sich wiederholt, braucht eine Startzeit. Ergänze zum Beispiel `starts:friday 7pm`.
refusal_repeat_needs_zone = Ein Turnier, das sich wiederholt, braucht eine Zeitzone. { $add_zone }

tournament_invitation = { $name } (Turnier { $id }) beginnt { $time }. Tippe auf **Mitmachen**, um dabei zu sein.
server_announce_role = `announce-role` – Ping vor einem Turnier: { $role }
server_no_announce_role = `announce-role` – Ping vor einem Turnier: **aus**
server_announce_works = Ich kann { $role } kurz vor Turnierbeginn pingen.
server_announce_silent = Mein Ping an { $role } würde in diesem Kanal niemanden benachrichtigen. Erlaube unter „Servereinstellungen“ > „Rollen“ allen, diese Rolle zu erwähnen, oder lass mich hier alle Rollen erwähnen.
server_announce_deleted = Die `announce-role` wurde gelöscht, daher wird niemand gepingt. Wähle eine andere oder setz sie zurück.
refusal_announce_everyone = Ich pinge nie `@everyone`, daher wurde nichts geändert. Wähle eine Rolle für alle, die von Turnieren erfahren wollen.
