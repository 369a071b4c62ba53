series_repeats =
    { $repeat ->
        [daily] 🔁 Varje dag kl. { $time } ({ $zone })
       *[weekly] 🔁 Varje vecka kl. { $time } ({ $zone })
    }
series_over = Den upprepas inte längre.
series_ask_to_cancel = { $name } (turnering { $id }) upprepas. Ställa in bara den här, eller även alla senare? Deltagarna får besked. Det går inte att ångra.
button_cancel_this_one = Bara den här
button_cancel_all = Alla
series_goes_on = Kortet för nästa kommer strax.
series_stopped =
    { $name } (turnering { $id }) upprepas inte mer. { $why ->
        [too_few] Den fick för få spelare tre gånger i rad. `/foxgeese tournament create` skapar den på nytt.
        [not_allowed] Du får inte längre hålla turneringar på servern. Någon som får det kan skapa den på nytt.
       *[no_channel] Jag kan inte längre skriva i dess kanal. `/foxgeese tournament create` skapar den på nytt.
    }
refusal_repeat_needs_start = En turnering som upprepas behöver en starttid. Lägg till exempelvis `starts:friday 7pm`.
refusal_repeat_needs_zone = En turnering som upprepas behöver en tidszon. { $add_zone }

tournament_invitation = { $name } (turnering { $id }) startar { $time }. Tryck på **Gå med** för att spela.
server_announce_role = `announce-role`, rollen som pingas före en turnering: { $role }
server_no_announce_role = `announce-role`, rollen som pingas före en turnering: **av**
server_announce_works = Jag kan pinga { $role } strax före en turnering.
server_announce_silent = Min ping till { $role } skulle inte nå någon i den här kanalen. Låt alla nämna rollen under Serverinställningar, Roller, eller låt mig nämna alla roller här.
server_announce_deleted = Rollen i `announce-role` har tagits bort, så ingen pingas. Välj en annan eller rensa inställningen.
refusal_announce_everyone = Jag pingar aldrig `@everyone`, så inget ändrades. Välj en roll för dem som vill höra om turneringar.
