series_repeats =
    { $repeat ->
        [daily] 🔁 Codziennie o { $time } ({ $zone })
       *[weekly] 🔁 Co tydzień o { $time } ({ $zone })
    }
series_over = Nie będzie już powtarzany.
series_ask_to_cancel = Turniej { $name } (nr { $id }) się powtarza. Odwołać tylko ten, czy też wszystkie kolejne? Grający dostaną powiadomienie. Tego nie da się cofnąć.
button_cancel_this_one = Tylko ten
button_cancel_all = Wszystkie
series_goes_on = Zaraz pojawi się karta następnego.
series_stopped =
    Turniej { $name } (nr { $id }) nie będzie już powtarzany. { $why ->
        [too_few] Trzy razy z rzędu zgłosiło się za mało osób. Utworzysz go ponownie przez `/foxgeese tournament create`.
        [not_allowed] Nie możesz już organizować turniejów na tym serwerze. Osoba z uprawnieniami może utworzyć go ponownie.
       *[no_channel] Nie mogę już publikować na jego kanale. Utworzysz go ponownie przez `/foxgeese tournament create`.
    }
refusal_repeat_needs_start = Powtarzany turniej wymaga terminu. Dodaj np. `starts:friday 7pm`.
refusal_repeat_needs_zone = Powtarzany turniej wymaga strefy czasowej. { $add_zone }

tournament_invitation = Turniej { $name } (nr { $id }) zaczyna się { $time }. Naciśnij **Dołącz**, by zagrać.
server_announce_role = `announce-role` – rola oznaczana przed turniejem: { $role }
server_no_announce_role = `announce-role` – rola oznaczana przed turniejem: **wyłączona**
server_announce_works = Mogę oznaczać rolę { $role } tuż przed turniejem.
server_announce_silent = Oznaczenie roli { $role } nikogo na tym kanale nie powiadomi. W „Ustawienia serwera” → „Role” pozwól każdemu wzmiankować tę rolę albo pozwól mi wzmiankować tu wszystkie role.
server_announce_deleted = Rola `announce-role` została usunięta, więc nikogo nie oznaczam. Wybierz inną albo wyczyść to ustawienie.
refusal_announce_everyone = Nigdy nie oznaczam `@everyone`, więc nic nie zmieniono. Wybierz rolę dla osób, które chcą wiedzieć o turniejach.
