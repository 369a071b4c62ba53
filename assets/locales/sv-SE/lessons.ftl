course_task =
    { $exercise ->
        [backing-up-1] Räven kan ta d4, för d3 bakom är tom. Flytta dit en gås.
        [backing-up-2] Räven hotar c5 uppifrån. Vilken gås når punkten där den skulle landa?
        [backing-up-3] Räven kommer att hota två gånger. Fyll varje gång punkten där den skulle landa.
        [loose-goose-1] En gås är lös om ingen annan kan komma bakom den. Gå intill en som inte kan fly, och ta den.
        [loose-goose-2] Ingen står bakom gässen på rad 3. Hota en uppifrån, och ta den.
        [wall-1] Räven vill till d4 och hota c4 och e4 på en gång. Stäng luckan, eller säkra en av de två.
        [wall-2] Från luckan på d4 skulle räven ta gåsen på d3. Stäng luckan utan att ge den ett hopp.
        [wall-3] Räven går längs muren och letar efter en väg in. Håll den ute i två drag.
        [double-attack-1] Bara en gås kan flytta per drag. Gå dit där du hotar två på en gång, och hoppa sedan.
        [double-attack-2] Ett dubbelhot fungerar även uppåt och nedåt. Gå in mellan två gäss, och hoppa sedan.
        [double-attack-3] Den här gången är luckan två steg bort. Gå in i den, och hoppa sedan.
        [closing-the-net-1] Räven kan bara gå till d7. En gås där skulle bli tagen, så fyll först punkten bortom.
        [closing-the-net-2] Räven kan bara gå till a4. Ta punkten bortom ifrån den, och fånga den sedan.
        [closing-the-net-3] Räven kan springa uppåt längs kanten. Skär av den längst bort, och ta dess punkter en i taget.
        [out-of-the-arms-1] Brädet har fyra armar, och alla är återvändsgränder. Gå dit där gässen inte kan stänga in dig.
        [out-of-the-arms-2] Du är i den övre armen, och gässen ska just stänga den. Ta dig ut.
        [out-of-the-arms-3] Den nedre armen är också en återvändsgränd. Lämna den innan gässen stänger den.
        [corners-1] Armarna möts i fyra hörn: c3, e3, c5 och e5. Fyll det under räven, utan att ge den ett hopp.
        [corners-2] Rävens enda väg ut är hörnet c5. Fyll det med en täckt gås, och fånga sedan räven.
        [corners-3] Räven vill lämna den vänstra armen via c5. Hinn före, och fånga den sedan.
        [escaping-the-net-1] Gässen ska just stänga b3 bakom dig. Gå dit där du kan ta gåsen som gör det.
        [escaping-the-net-2] Nätet är nästan stängt, och ett steg räddar dig inte. Hitta en annan väg ut.
        [escaping-the-net-3] Du kan ta en gås. Men se efter var du skulle landa, och håll dig fri.
        [waiting-move-1] Du måste flytta, men varje steg framåt kostar en gås. Hitta ett steg åt sidan som inte ger räven ett hopp.
        [waiting-move-2] Inget steg framåt är säkert nu heller. Vänta, och behåll alla gäss.
        [forced-step-1] Hota en gås som bara kan fly. Följ den sedan till en punkt där du hotar två.
        [forced-step-2] Tvinga en gås framåt, bort från grannarna. Ta sedan punkten som den lämnade.
        [sacrifice-1] Räven kan hoppa till c5 eller e7. Stoppa bara hoppet ut ur armen, och låt d5 stå. Fånga den sedan.
        [sacrifice-2] Stoppa hoppet mot mitten, och tillåt det längs kanten. Fånga sedan räven.
        [behind-the-line-1] Du är bakom flocken och kan hoppa nerifrån. Hota två gäss på en gång.
       *[behind-the-line-2] Gå runt linjens ände. Jaga bort gåsen på c3, och ta dess plats.
    }

course_why =
    { $exercise ->
        [backing-up-1] Det är uppbackning. Ett hopp kräver en tom punkt att landa på, så när d3 är fylld står d4 säkert.
        [backing-up-2] Gäss kan inte backa, så hjälpen kommer från sidan eller nerifrån. Håll några bakom främsta raden.
        [backing-up-3] En enda gås räddade b4 och sedan a4 genom att följa räven. Leta först efter ett hopp när den har flyttat.
        [loose-goose-1] Gåsen på d4 satt fast mellan sina grannar, och ingen annan hann till d3.
        [loose-goose-2] Gäss kan inte backa, så ingen kunde fylla c2. De bakersta gässen är ofta de lösa.
        [wall-1] Nu hotar inget steg två gäss. En lucka bjuder in räven, så gå fram sida vid sida.
        [wall-2] Du stängde den från sidan, så d3 täcker fortfarande gåsen framför räven.
        [wall-3] Punkten under räven förblev fylld. När den ställer sig framför en lucka, stäng luckan.
        [double-attack-1] Från d5 hotade du c5 och e5, och ett drag kunde inte rädda båda.
        [double-attack-2] Från c4 kunde du ta c5 eller c3. Leta efter en lucka mellan två otäckta gäss.
        [double-attack-3] Bara c3 kunde fylla luckan på c4, och där hade du tagit den. Sikta på luckor som gässen inte kan stänga.
        [closing-the-net-1] Räven måste gå till d7, och du stängde c7 bakom den. Fyll den bortre punkten först och den närmaste sist.
        [closing-the-net-2] Räven måste flytta, även in i en fälla. Lämna den ett steg, och fyll punkten som den lämnar.
        [closing-the-net-3] Varje drag gav räven mindre plats och inget hopp. Så vinner gässen ett parti.
        [out-of-the-arms-1] I mitten har du plats att springa. På c6, i armen, hade ett enda drag fångat dig.
        [out-of-the-arms-2] Lämna en arm medan utgången är öppen. Från c7 hade du aldrig kommit tillbaka till c5.
        [out-of-the-arms-3] Från c3 kan du fortsätta till b3. På d2 hade du bara haft en utgång, och den hade gässen stängt.
        [corners-1] Från c5 hade räven tagit gåsen på c4. Ett hörn gränsar till två armar, så ta det före räven.
        [corners-2] Med hörnet stängt måste räven gå längre in. Gåsen på c4 stod kvar och täckte c5.
        [corners-3] Här kom räven från sidan, så d5 stod kvar och täckte c5. Stäng hörnet först, och dra sedan åt.
        [escaping-the-net-1] Om c3 nu går till b3 tar du den. Från b4 hade det inte gått, för inget hopp lämnar brädet.
        [escaping-the-net-2] Ett hopp tar en gås och för dig ut ur nätet. När det blir trångt, leta efter en gås utan någon bakom sig.
        [escaping-the-net-3] Gåsen på c2 var ett bete: från c1 hade du aldrig kommit ut. Kolla vägen tillbaka före ett hopp.
        [waiting-move-1] Det är ett väntedrag. Dina gäss är fortsatt täckta, och nu måste räven flytta.
        [waiting-move-2] Ett steg framåt går aldrig att ta tillbaka, men ett åt sidan gör det. Titta åt sidan först om du tvekar.
        [forced-step-1] Gåsen på e5 kunde bara fly till f5. Då blev e5 fri för ditt dubbelhot.
        [forced-step-2] Gåsen på c5 kunde bara fly till c6. Från c5 hotade du sedan både b5 och c6.
        [sacrifice-1] Räven måste hoppa, för den hade inget annat drag. En gås är ett lågt pris för att vinna partiet.
        [sacrifice-2] Du valde vilken gås du förlorade. Hoppet till g5 höll räven kvar i armen, där du kunde stänga in den.
        [behind-the-line-1] Från d3 hotade du c3 och d4. Gäss kan inte backa, så de som har passerat dig kan inte jaga dig.
       *[behind-the-line-2] Ingen stod på c5, så du kunde ta c4 nerifrån. Gäss skyddar sig framåt, så ta dig bakom dem.
    }
