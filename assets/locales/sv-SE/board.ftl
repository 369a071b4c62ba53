board_no_deadlines = Boten är inte medlem här, så det finns ingen tidsgräns och ingen blir påmind.
board_void = struket

board_rated =
    { $rated ->
        [yes] rankat
       *[no] orankat
    }

board_set_position = vald position
board_hotseat = samma enhet
board_level = nivå { $number }

board_rules =
    { $rule_set ->
        [sprint] sprint
        [classic] klassisk variant
        [thirteen] variant tretton
        [fifteen] variant femton
       *[seventeen] variant sjutton
    }

board_round = rond { $round }/{ $rounds }
board_line_up = 🦊 { $fox } (räven) mot 🪿 { $geese } (gässen)

board_last_step =
    { $side ->
        [fox] Senaste drag: räv { $played }.
       *[geese] Senaste drag: gås { $played }.
    }

board_last_jump = Senaste drag: räv { $played }, som tog gåsen på { $at }.

board_last_chain =
    { $geese ->
        [one] Senaste drag: räv { $played }, som tog { $geese } gås.
       *[other] Senaste drag: räv { $played }, som tog { $geese } gäss.
    }

board_assisted = Ronden är spelad med hjälp och räknas inte på topplistan.
board_from_position = Partiet utgår från en vald position och påverkar varken rating eller topplista.
board_private = 🔒 Om det här privata brädet försvinner får du tillbaka det med `/foxgeese resume`.
board_hint_used = Ett tips har använts i den här ronden.
board_deadline = ⏳ Tiden går ut { $time }.

board_clocks =
    { $side ->
        [fox] 🪿 Gässen har { $other }.
       *[geese] 🦊 Räven har { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Rävens tur
       *[geese] 🪿 Gässens tur
    }

board_last_round = Förra ronden: { $result }

board_dice =
    { $starter ->
        [fox] 🎲 Räven slog { $fox } och gässen { $geese }, så räven börjar.
       *[geese] 🎲 Räven slog { $fox } och gässen { $geese }, så gässen börjar.
    }

board_taken_enough = Räven har tagit tillräckligt många gäss och vinner när draget är klart.

board_aims =
    { $geese ->
        [one] Räven vinner genom att hoppa över { $geese } gås, gässen genom att fånga räven.
       *[other] Räven vinner genom att hoppa över { $geese } gäss, gässen genom att fånga räven.
    }

board_needs =
    { $geese ->
        [one] Räven behöver { $geese } gås.
       *[other] Räven behöver { $geese } gäss.
    }

board_needs_more =
    { $geese ->
        [one] Räven behöver { $geese } gås till.
       *[other] Räven behöver { $geese } gäss till.
    }

board_draw_near =
    { $retreat ->
        [yes] ⚖️ Remi om { $moves } drag ifall ingen gås tas.
       *[no] ⚖️ Remi om { $moves } drag ifall ingen gås tas eller går framåt.
    }

prompt_thinking = Datorn tänker…
prompt_weighing_draw = Datorn funderar på remi…
prompt_turn = { $player }, det är ditt drag.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, välj en gås med knapparna nedan.
       *[no] Välj en gås med knapparna nedan.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, tryck på ett drag för en gås.
       *[no] Tryck på ett drag för en gås.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, tryck på ett drag. +{ $more } visar resten.
       *[no] Tryck på ett drag. +{ $more } visar resten.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, flytta gåsen på { $at } med en pil.
       *[no] Flytta gåsen på { $at } med en pil.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, du har hoppat { $chain }. Hoppa igen eller välj Stanna.
       *[no] Du har hoppat { $chain }. Hoppa igen eller välj Stanna.
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, du har hoppat { $chain } och måste hoppa igen.
       *[no] Du har hoppat { $chain } och måste hoppa igen.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, du måste ta en gås. Tryck på Hopp.
       *[no] Du måste ta en gås. Tryck på Hopp.
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, flytta med en pil. Hopp tar en gås.
       *[no] Flytta med en pil. Hopp tar en gås.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, flytta räven med en pilknapp.
       *[no] Flytta räven med en pilknapp.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } avböjde remi: det är för tidigt.
        [undo] { $asked } lät inte draget ångras: det är för tidigt.
       *[rematch] { $asked } avböjde revansch: det är för tidigt.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } avböjde remi.
        [undo] { $asked } lät inte draget ångras.
       *[rematch] { $asked } avböjde revansch.
    }

offer_draw = 🤝 { $asker } erbjuder remi.
offer_costs_survival = Spela vidare för överlevnadslistan: remi enligt reglerna går före avtalad remi.
offer_undo = ↩️ { $asker } vill ångra sitt senaste drag.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } vill ångra två drag: { $played } och slaget { $reply }.
       *[no] ↩️ { $asker } vill ångra två drag: { $played } och svaret { $reply }.
    }
offer_rematch = 🔁 { $asker } erbjuder revansch med sidbyte.
