board_no_deadlines = Bot nie został tu dodany, więc nie ma limitu czasu ani przypomnień.
board_void = unieważniona

board_rated =
    { $rated ->
        [yes] rankingowa
       *[no] nierankingowa
    }

board_set_position = własna pozycja
board_hotseat = wspólny ekran
board_level = poziom { $number }
board_rules = wariant { rule_set_name }
board_round = runda { $round }/{ $rounds }
board_line_up = 🦊 { $fox } (lis) vs 🪿 { $geese } (gęsi)

board_last_step =
    { $side ->
        [fox] Ostatni ruch: lis { $played }.
       *[geese] Ostatni ruch: gęś { $played }.
    }

board_last_jump = Ostatni ruch: lis { $played }, zbił gęś na { $at }.

board_last_chain =
    { $geese ->
        [one] Ostatni ruch: lis { $played }, zbił { $geese } gęś.
        [few] Ostatni ruch: lis { $played }, zbił { $geese } gęsi.
       *[other] Ostatni ruch: lis { $played }, zbił { $geese } gęsi.
    }

board_assisted = To runda z pomocą, więc nie liczy się do tablicy wyników.
board_from_position = To gra od własnej pozycji, więc nie liczy się do rankingu ani tablicy wyników.
board_private = 🔒 Jeśli ta prywatna plansza zniknie, przywróci ją `/foxgeese resume`.
board_hint_used = W tej rundzie użyto podpowiedzi.
board_deadline = ⏳ Czas mija { $time }.

board_clocks =
    { $side ->
        [fox] 🪿 Gęsi mają { $other }.
       *[geese] 🦊 Lis ma { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Ruch lisa
       *[geese] 🪿 Ruch gęsi
    }

board_last_round = Poprzednia runda: { $result }

board_dice =
    { $starter ->
        [fox] 🎲 Lis wyrzucił { $fox }, a gęsi { $geese }, więc zaczyna lis.
       *[geese] 🎲 Lis wyrzucił { $fox }, a gęsi { $geese }, więc zaczynają gęsi.
    }

board_taken_enough = Lis zbił już dość gęsi i wygra, gdy skończy ten ruch.

board_aims =
    { $geese ->
        [one] Lis wygra, gdy przeskoczy { $geese } gęś; gęsi wygrają, gdy go osaczą.
        [few] Lis wygra, gdy przeskoczy { $geese } gęsi; gęsi wygrają, gdy go osaczą.
       *[other] Lis wygra, gdy przeskoczy { $geese } gęsi; gęsi wygrają, gdy go osaczą.
    }

board_needs =
    { $geese ->
        [one] Cel lisa: zbić { $geese } gęś.
        [few] Cel lisa: zbić { $geese } gęsi.
       *[other] Cel lisa: zbić { $geese } gęsi.
    }

board_needs_more =
    { $geese ->
        [one] Cel lisa: zbić jeszcze { $geese } gęś.
        [few] Cel lisa: zbić jeszcze { $geese } gęsi.
       *[other] Cel lisa: zbić jeszcze { $geese } gęsi.
    }

board_draw_near =
    { $retreat ->
        [yes]
            { $moves ->
                [one] ⚖️ Do remisu: { $moves } ruch bez bicia.
                [few] ⚖️ Do remisu: { $moves } ruchy bez bicia.
               *[other] ⚖️ Do remisu: { $moves } ruchów bez bicia.
            }
       *[no]
            { $moves ->
                [one] ⚖️ Do remisu: { $moves } ruch bez bicia i bez kroku gęsi naprzód.
                [few] ⚖️ Do remisu: { $moves } ruchy bez bicia i bez kroku gęsi naprzód.
               *[other] ⚖️ Do remisu: { $moves } ruchów bez bicia i bez kroku gęsi naprzód.
            }
    }

prompt_thinking = Komputer myśli…
prompt_weighing_draw = Komputer rozważa remis…
prompt_turn = { $player }, twój ruch.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, wybierz gęś przyciskiem poniżej.
       *[no] Wybierz gęś przyciskiem poniżej.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, wybierz ruch jednej z gęsi.
       *[no] Wybierz ruch jednej z gęsi.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, wybierz ruch. +{ $more } pokazuje resztę.
       *[no] Wybierz ruch. +{ $more } pokazuje resztę.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, przesuń strzałką gęś z { $at }.
       *[no] Przesuń strzałką gęś z { $at }.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, skok { $chain } wykonany. Skacz dalej lub naciśnij „Stop”.
       *[no] Skok { $chain } wykonany. Skacz dalej lub naciśnij „Stop”.
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, skok { $chain } wykonany. Musisz skakać dalej.
       *[no] Skok { $chain } wykonany. Musisz skakać dalej.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, musisz zbić gęś. Naciśnij „Skok”.
       *[no] Musisz zbić gęś. Naciśnij „Skok”.
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, wybierz strzałkę. „Skok” bije gęś.
       *[no] Wybierz strzałkę. „Skok” bije gęś.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, przesuń lisa strzałką.
       *[no] Przesuń lisa strzałką.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } odrzuca remis: za wcześnie.
        [undo] { $asked } odmawia cofnięcia: za wcześnie.
       *[rematch] { $asked } odrzuca rewanż: za wcześnie.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } odrzuca remis.
        [undo] { $asked } odmawia cofnięcia.
       *[rematch] { $asked } odrzuca rewanż.
    }

offer_draw = 🤝 { $asker } proponuje remis.
offer_costs_survival = Graj dalej: na tablicy przetrwania remis według zasad stoi wyżej niż uzgodniony.
offer_undo = ↩️ { $asker } chce cofnąć swój ostatni ruch.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } chce cofnąć dwa ruchy: { $played } i bicie { $reply }.
       *[no] ↩️ { $asker } chce cofnąć dwa ruchy: { $played } i odpowiedź { $reply }.
    }
offer_rematch = 🔁 { $asker } proponuje rewanż z zamianą stron.
