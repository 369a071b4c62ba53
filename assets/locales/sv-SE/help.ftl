help_title = 🦊 Räv och gäss

help_intro = Ett gammalt brädspel för två. **Räven** vinner genom att hoppa över gäss. **Gässen** vinner genom att stänga in räven.

help_play_title = Spela

help_play =
    `/foxgeese challenge` utmanar en vän
    `/foxgeese open` utmanar vem som helst
    `/foxgeese play` startar ett parti mot datorn
    `/foxgeese hotseat` är för två på samma mobil
    `/foxgeese tournament list` visar turneringar att gå med i

help_during_title = Under ett parti

help_during =
    `/foxgeese games` visar dina partier, och `resume` hämtar hit ett bräde
    `/foxgeese move` låter dig skriva ett drag, som `c3-c4`
    `/foxgeese undo`, `draw` och `resign` finns också som knappar

help_learn_title = Bli bättre

help_learn =
    `/foxgeese hint` visar bästa draget
    `/foxgeese review` och `replay` ser tillbaka på en färdigspelad rond
    `/foxgeese analyse` låter dig prova drag för båda sidor
    `/foxgeese puzzle` har en ny kluring varje dag

help_more_title = Dessutom
help_more = `/foxgeese leaderboard`, `stats`, `rules`, `settings` och `privacy`

rules_aim =
    En räv spelar mot { $geese } gäss. Pjäserna står på punkter, och sidorna turas om att flytta längs linjerna.

    🪿 **Gässen vinner** genom att fånga räven, så att den varken kan gå eller hoppa.
    🦊 **Räven vinner** genom att ta { $needed } gäss, eller när gässen inte har något drag.

rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] En rond slutar remi, alltså oavgjort, efter { $moves } drag ({ $each } var) utan att någon gås tas, eller när samma position uppstår tre gånger.
               *[no] En rond slutar remi, alltså oavgjort, efter { $moves } drag ({ $each } var) utan att någon gås tas.
            }
       *[no]
            { $repetition ->
                [yes] En rond slutar remi, alltså oavgjort, efter { $moves } drag ({ $each } var) utan att någon gås tas eller går framåt, eller när samma position uppstår tre gånger.
               *[no] En rond slutar remi, alltså oavgjort, efter { $moves } drag ({ $each } var) utan att någon gås tas eller går framåt.
            }
    }

rules_advice =
    {""}**Gässen:** ryck fram som en mur. En gås med en tom punkt bakom sig kan tas.
    {""}**Räven:** håll dig nära flocken och vänta på en eftersläntrare.

rules_forced_win =
    { $rule_set ->
        [seventeen] Med perfekt spel vinner gässen, inom 13 egna drag, så räven är den svårare sidan. Börja på lätt nivå, och se sedan hur länge du klarar dig på svår.
       *[classic] Med perfekt spel vinner gässen, så räven är den svårare sidan. Börja på lätt nivå; på svår är redan remi en bragd.
    }

rules_title = Så spelar du: { board_rules }
rules_moving_title = Så flyttar du
rules_draws_title = Remi
rules_advice_title = Goda råd
rules_history_title = Historia
rules_history = I rävspel möter en jägare många svagare pjäser. Grettes saga från 1300-talet nämner ett som heter halatafl. Edvard IV av England köpte två rävar och 26 hundar till två spel, och drottning Viktoria var förtjust i spelet.

rules_our_reading =
    { $rule_set ->
        [classic] Spelet har många varianter. Här räknas båda sidors drag in i de 60.
        [thirteen] Spelet har många varianter, och den här är vanligast. Här vinner räven när gässen är färre än fyra, det minsta antal som kan fånga den. Remireglerna har vi lagt till, så att alla partier tar slut.
        [fifteen] Spelet har många varianter. Här har brädet de traditionella diagonalerna, och räven vinner när gässen är färre än fyra, det minsta antal som kan fånga den. Remireglerna har vi lagt till, så att alla partier tar slut.
       *[seventeen] Spelet har många varianter. Här har vi lagt till remiregeln, så att alla partier tar slut.
    }

rules_first_move =
    { $dice ->
        [yes] Båda slår en tärning, och den som slår högst börjar. Ingen får stå över.
       *[no] Gässen börjar. Ingen får stå över.
    }

rules_goose =
    { $rule_set ->
        [classic] En gås går en punkt framåt (uppåt på brädet) eller åt sidan, aldrig bakåt. Gäss hoppar aldrig.
        [thirteen] En gås går en punkt längs valfri linje, åt vilket håll som helst. Gäss hoppar aldrig.
        [fifteen] En gås går en punkt längs valfri linje, åt vilket håll som helst. Gäss hoppar aldrig.
       *[seventeen] En gås går en punkt framåt (uppåt på brädet), snett framåt eller åt sidan, aldrig bakåt. Gäss hoppar aldrig.
    }

rules_fox = Räven går en punkt längs valfri linje. Eller så hoppar den över en gås till den tomma punkten precis bakom, och tar då gåsen.
rules_one_jump = Ett hopp per drag, och den är aldrig tvungen att hoppa.
rules_may_chain = Den får hoppa flera gånger i samma drag och stanna efter vilket hopp som helst. Den är aldrig tvungen att hoppa.
rules_must_chain = Kan den hoppa så måste den, och den fortsätter hoppa så länge det går.
