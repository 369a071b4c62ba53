settings_colour = `colour` – Farbe deiner Figuren: **{ colour_name }**
settings_usual_colour = `colour` – Farbe deiner Figuren: **oranger Fuchs, weiße Gänse**
settings_rules = `rules` – Regeln, wenn du eine Partie startest: **{ rule_set_name }**
settings_server_rules = `rules` – Regeln, wenn du eine Partie startest: **Standard des Servers**
settings_language = `language` – Sprache privater Antworten und deiner Solo-Partien: **{ $name }**
settings_client_language = `language` – Sprache privater Antworten und deiner Solo-Partien: **die deiner Discord-App**

settings_one_tap =
    { $on ->
        [yes] `one-tap` – Gänse mit einmal Tippen ziehen: **an**
       *[no] `one-tap` – Gänse mit einmal Tippen ziehen: **aus**
    }

settings_danger =
    { $on ->
        [yes] `danger` – bedrohte Gänse gegen den Computer markieren: **an**
       *[no] `danger` – bedrohte Gänse gegen den Computer markieren: **aus**
    }

settings_danger_by_level = `danger` – bedrohte Gänse gegen den Computer markieren: **auf Stufe 1 bis 3**

settings_text_board =
    { $on ->
        [yes] `text-board` – Brett als Text, für Screenreader: **an**
       *[no] `text-board` – Brett als Text, für Screenreader: **aus**
    }

settings_notify =
    { $notify ->
        [ping] `notify` – wenn eine Partie auf dich wartet: **Ping im Kanal**
        [dm] `notify` – wenn eine Partie auf dich wartet: **DM mit Link**
       *[off] `notify` – wenn eine Partie auf dich wartet: **aus**
    }

settings_challenges =
    { $on ->
        [yes] `challenges` – Herausforderungen von anderen: **erlaubt**
       *[no] `challenges` – Herausforderungen von anderen: **nicht erlaubt**
    }

settings_title =
    { $changed ->
        [yes] Einstellungen gespeichert
       *[no] Deine Einstellungen
    }

settings_footer = Deine Einstellungen gelten auf jedem Server.
settings_change = Einstellung ändern
privacy_title = Deine Daten

privacy_stored =
    Dieser Bot speichert nur, was er für deine Partien braucht:
    - deine Discord-ID und deinen Namen auf jedem Server und in jedem Chat, wo du gespielt hast oder herausgefordert wurdest
    - deine Einstellungen
    - deine Partien: Züge, Zeiten, Ergebnisse und den jeweiligen Kanal
    - deine Punkte, Wertungen, Lektionen, Rätselergebnisse und Plätze auf Monatspodesten, und ob er dir eine Champion-Rolle gegeben hat
    - die Turniere, die du erstellt hast, denen du beigetreten bist oder aus denen du entfernt wurdest
    - ein Jahr lang deine Sperren mit ihren Gründen und was du in der Moderation getan hast

    Er kann deine Nachrichten nicht lesen und gibt nichts weiter. Die Daten bleiben gespeichert, bis du sie löschst.

privacy_json = Alles, was dieser Bot über dich speichert, als JSON.
privacy_zip = Alles, was dieser Bot über dich speichert, als JSON in einem ZIP-Archiv.
privacy_more_follows = Deine Daten passen nicht in eine Datei. Die nächste folgt gleich.
privacy_export = Das ist alles, was ich über dich speichere. Zeiten stehen in Millisekunden seit 1970, UTC.

privacy_confirm =
    Alle deine Daten löschen, auf allen Servern? Das lässt sich nicht rückgängig machen.
    Deine offenen Partien werden aufgegeben, und du verlässt deine Turniere. Deine Einstellungen, Punkte, Wertungen, Lektionen, Rätselergebnisse und Solo-Partien werden gelöscht. Wer gegen dich gespielt hat, behält die Ergebnisse, dann gegen eine anonyme Person.

privacy_deleted =
    Deine Daten wurden gelöscht. Aus meinen eigenen Sicherungskopien verschwinden sie innerhalb von { $days } Tagen. So lange behalte ich deine ID in codierter Form, damit keine Sicherungskopie deine Daten zurückbringt.
    Nachrichten, die schon in Kanälen stehen, bleiben dort wie alle anderen auch.
    Beschränkungen gelten weiter, etwa der Ausschluss aus einem Turnier: Bis sie enden, behalte ich deine ID in codierter Form.
