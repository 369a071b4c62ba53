bar_done = { $player } är avstängd från partier mot andra, turneringar och topplistor här fram till { $time }.
bar_told =
    { $was_told ->
        [yes] Jag har meddelat spelaren i ett DM.
       *[no] Jag kunde inte skicka något DM, så jag säger till när spelaren försöker spela.
    }
bar_lifted = { $player } är inte längre avstängd.

bar_notice = En moderator har stängt av dig från partier mot andra, turneringar och topplistor på { $server } fram till { $time }.
bar_notice_lifted = Din avstängning på { $server } har hävts.
bar_reason = Angivet skäl:
bar_still_open = Du kan fortfarande spela mot datorn och lösa kluringar.

refusal_barred = En moderator har stängt av dig från partier mot andra, turneringar och topplistor här fram till { $time }.
refusal_opponent_barred = Den medlemmen kan inte spela mot andra här just nu. Utmana någon annan.
refusal_not_moderator = Det kräver Moderera medlemmar, Hantera meddelanden eller Hantera server. Fråga någon som har en av de behörigheterna.
refusal_moderating_own_game = Du spelar själv i det partiet. Fråga en annan moderator eller någon med Hantera server.
refusal_barring_own_opponent = En avstängning skulle avsluta ditt eget parti mot den medlemmen. Fråga en annan moderator eller någon med Hantera server.
refusal_moderating_own_tournament = Det gäller en turnering som du själv är med i. Fråga en annan moderator eller någon med Hantera server.
refusal_moderating_oneself = Det kan du inte göra med dig själv. Fråga någon annan med Hantera server.
refusal_moderating_manager = Det gäller en medlem med Hantera server och kräver därför samma behörighet. Fråga någon som har den.
refusal_managers_unknown = Discord meddelade inte vem som hanterar servern. Försök igen eller fråga någon med Hantera server.
refusal_channels_unknown = Discord meddelade inte vilka kanaler du kan se. Försök igen om en minut.
refusal_barring_bot = En bot kan inte spela och behöver inte stängas av. Välj en person.
refusal_not_barred = Den medlemmen är inte avstängd. `/foxgeese-admin unbar` utan spelare visar vilka som är det.

server_how_to_add_moderators = Vill du låta moderatorer använda `end`, `void`, `bar` och `unbar` öppnar du `/foxgeese-admin` för deras roll i Serverinställningar, Integrationer. De behöver Moderera medlemmar eller Hantera meddelanden.

button_log = Logg
log_title = Modereringslogg
log_empty = Det senaste året har inget avslutats, strukits eller nollställts här, och ingen har stängts av.
bars_title = Avstängda spelare
bars_empty = Ingen är avstängd här.

log_end = { $moderator } avslutade parti { $game }
log_void = { $moderator } strök parti { $game }
log_bar = { $moderator } stängde av { $player } till { $time }
log_unbar = { $moderator } hävde avstängningen för { $player }
log_reset = { $moderator } nollställde topplistan
