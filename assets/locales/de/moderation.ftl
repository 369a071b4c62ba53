bar_done = { $player } ist hier bis { $time } für Partien gegen andere, Turniere und Bestenlisten gesperrt.
bar_told =
    { $was_told ->
        [yes] Ich habe es dem Mitglied per Direktnachricht mitgeteilt.
       *[no] Ich konnte keine Direktnachricht senden. Das Mitglied erfährt es, sobald es spielen will.
    }
bar_lifted = { $player } ist nicht mehr gesperrt.

bar_notice = Die Moderation hat dich auf { $server } bis { $time } für Partien gegen andere, Turniere und Bestenlisten gesperrt.
bar_notice_lifted = Deine Sperre auf { $server } wurde aufgehoben.
bar_reason = Die Begründung:
bar_still_open = Du kannst weiter gegen den Computer spielen und Rätsel lösen.

refusal_barred = Die Moderation hat dich hier bis { $time } für Partien gegen andere, Turniere und Bestenlisten gesperrt.
refusal_opponent_barred = Dieses Mitglied kann hier vorerst nicht gegen andere spielen. Fordere jemand anderen heraus.
refusal_not_moderator = Dafür ist „Mitglieder moderieren“, „Nachrichten verwalten“ oder „Server verwalten“ nötig. Frag ein Mitglied, das eine dieser Berechtigungen hat.
refusal_moderating_own_game = Du spielst in dieser Partie mit. Frag jemand anderen aus der Moderation oder die Serverleitung.
refusal_barring_own_opponent = Eine Sperre würde deine eigene Partie gegen dieses Mitglied beenden. Frag jemand anderen aus der Moderation oder die Serverleitung.
refusal_moderating_own_tournament = Das betrifft ein Turnier, an dem du teilnimmst. Frag jemand anderen aus der Moderation oder die Serverleitung.
refusal_moderating_oneself = Bei dir selbst geht das nicht. Frag ein anderes Mitglied mit „Server verwalten“.
refusal_moderating_manager = Das betrifft ein Mitglied mit „Server verwalten“ und erfordert deshalb dieselbe Berechtigung. Frag ein Mitglied, das sie hat.
refusal_managers_unknown = Discord hat mir nicht gesagt, wer zur Serverleitung gehört. Versuch es noch einmal oder frag ein Mitglied mit „Server verwalten“.
refusal_channels_unknown = Discord hat mir nicht gesagt, welche Kanäle du sehen kannst. Versuch es in einer Minute noch einmal.
refusal_barring_bot = Ein Bot kann nicht spielen und braucht keine Sperre. Wähle eine Person.
refusal_not_barred = Dieses Mitglied ist nicht gesperrt. `/foxgeese-admin unbar` ohne Person zeigt alle Sperren.

server_how_to_add_moderators = Damit die Moderation `end`, `void`, `bar` und `unbar` nutzen kann, gib `/foxgeese-admin` unter „Servereinstellungen“ > „Integrationen“ für ihre Rolle frei. Sie braucht „Mitglieder moderieren“ oder „Nachrichten verwalten“.

button_log = Logbuch
log_title = Logbuch der Moderation
log_empty = Im letzten Jahr wurde hier nichts beendet, annulliert oder zurückgesetzt und niemand gesperrt.
bars_title = Wer gesperrt ist
bars_empty = Hier ist niemand gesperrt.

log_end = { $moderator } hat Partie { $game } beendet
log_void = { $moderator } hat Partie { $game } annulliert
log_bar = { $moderator } hat { $player } bis { $time } gesperrt
log_unbar = { $moderator } hat { $player } entsperrt
log_reset = { $moderator } hat die Bestenlisten zurückgesetzt
