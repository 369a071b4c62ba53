settings_colour = `colour`, färgen på dina pjäser: **{ colour_name }**
settings_usual_colour = `colour`, färgen på dina pjäser: **orange räv, vita gäss**
settings_rules = `rules`, varianten i partier som du startar: **{ rule_set_name }**
settings_server_rules = `rules`, varianten i partier som du startar: **serverns standard**
settings_language = `language`, språket i privata svar och dina solopartier: **{ $name }**
settings_client_language = `language`, språket i privata svar och dina solopartier: **samma som i din Discord-app**

settings_one_tap =
    { $on ->
        [yes] `one-tap`, flytta gäss med ett tryck: **på**
       *[no] `one-tap`, flytta gäss med ett tryck: **av**
    }

settings_danger =
    { $on ->
        [yes] `danger`, varningsmärken mot datorn: **på**
       *[no] `danger`, varningsmärken mot datorn: **av**
    }

settings_danger_by_level = `danger`, varningsmärken mot datorn: **på nivå 1 till 3**

settings_text_board =
    { $on ->
        [yes] `text-board`, brädet som text för skärmläsare: **på**
       *[no] `text-board`, brädet som text för skärmläsare: **av**
    }

settings_notify =
    { $notify ->
        [ping] `notify`, när ett parti väntar på dig: **ping i kanalen**
        [dm] `notify`, när ett parti väntar på dig: **DM med länk**
       *[off] `notify`, när ett parti väntar på dig: **av**
    }

settings_challenges =
    { $on ->
        [yes] `challenges`, utmaningar från andra: **tillåts**
       *[no] `challenges`, utmaningar från andra: **nekas**
    }

settings_title =
    { $changed ->
        [yes] Inställningarna är sparade
       *[no] Dina inställningar
    }

settings_footer = Dina inställningar följer med dig till alla servrar.
settings_change = Ändra en inställning
privacy_title = Dina data

privacy_stored =
    Boten sparar bara det som behövs för dina partier:
    - ditt Discord-id, och ditt namn på varje server och i varje chatt där du har spelat eller blivit utmanad
    - dina inställningar
    - dina partier: drag, tider, resultat och kanalen där de finns
    - dina poäng, din rating, dina lektioner, dina resultat i kluringar och platser på månadens prispall, och om boten har gett dig en mästarroll
    - turneringar som du har skapat, gått med i eller tagits bort från
    - i ett år dina avstängningar med skäl, och det du har gjort som moderator

    Den kan inte läsa dina meddelanden och lämnar inte ut något. Dina data sparas tills du raderar dem.

privacy_json = Allt som boten sparar om dig, som JSON.
privacy_zip = Allt som boten sparar om dig, som JSON i ett ZIP-arkiv.
privacy_more_follows = Dina data ryms inte i en fil. Nästa kommer strax.
privacy_export = Det här är allt jag sparar om dig. Tider anges i millisekunder sedan 1970, UTC.

privacy_confirm =
    Radera alla dina data, på alla servrar? Det går inte att ångra.
    Du ger upp dina öppna partier och lämnar dina turneringar. Dina inställningar och poäng, din rating, dina lektioner, dina resultat i kluringar och dina solopartier raderas. Motståndarna behåller sina resultat, mot en anonym spelare.

privacy_deleted =
    Dina data har raderats. De försvinner från mina egna säkerhetskopior inom { $days } dagar. Så länge sparar jag ditt id i kodad form, så att ingen säkerhetskopia kan återställa dina data.
    Meddelanden som redan finns i kanaler ligger kvar, precis som andra meddelanden.
    Begränsningar gäller fortfarande, till exempel om du har tagits bort från en turnering: jag sparar ditt id i kodad form tills de upphör.
