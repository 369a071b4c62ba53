course_task =
    { $exercise ->
        [backing-up-1] A raposa pode capturar d4, pois d3, logo atrás, está vazio. Leve um ganso para lá.
        [backing-up-2] A raposa ataca c5 por cima. Qual ganso alcança o ponto onde ela cairia?
        [backing-up-3] A raposa vai atacar duas vezes. A cada vez, ocupe o ponto onde ela cairia.
        [loose-goose-1] Um ganso está solto se nenhum chega atrás dele. Encoste em um que não possa fugir, e capture-o.
        [loose-goose-2] Não há ninguém atrás dos gansos da fileira 3. Ataque um por cima, e capture-o.
        [wall-1] A raposa quer ir a d4 e atacar c4 e e4 de uma vez. Feche a brecha, ou proteja um dos dois.
        [wall-2] Da brecha em d4, a raposa capturaria o ganso em d3. Feche a brecha sem lhe dar um salto.
        [wall-3] A raposa anda ao longo da muralha, procurando uma entrada. Segure-a por dois lances.
        [double-attack-1] Só um ganso anda por vez. Vá para onde você ataca dois de uma vez, e depois salte.
        [double-attack-2] O ataque duplo também vale na vertical. Entre no meio de dois gansos, e depois salte.
        [double-attack-3] Desta vez a brecha está a dois passos. Entre nela, e depois salte.
        [closing-the-net-1] A raposa só pode ir a d7. Um ganso ali seria capturado, então ocupe antes o ponto seguinte.
        [closing-the-net-2] A raposa só pode ir a a4. Tire dela o ponto seguinte, e depois encurrale-a.
        [closing-the-net-3] A raposa pode subir pela borda. Corte o caminho no fim, e tire os pontos dela um a um.
        [out-of-the-arms-1] O tabuleiro tem quatro braços, todos sem saída. Vá para onde os gansos não possam cercar você.
        [out-of-the-arms-2] Você está no braço de cima, e os gansos vão fechá-lo. Saia daí.
        [out-of-the-arms-3] O braço de baixo também não tem saída. Deixe-o antes que os gansos o fechem.
        [corners-1] Os braços se unem em quatro cantos: c3, e3, c5 e e5. Ocupe o que fica abaixo da raposa, sem lhe dar um salto.
        [corners-2] A raposa só sai pelo canto c5. Ocupe-o com um ganso que tenha cobertura, e depois encurrale-a.
        [corners-3] A raposa quer sair do braço esquerdo por c5. Chegue antes, e depois encurrale-a.
        [escaping-the-net-1] Os gansos vão fechar b3 atrás de você. Vá para onde possa capturar o ganso que fizer isso.
        [escaping-the-net-2] A rede está quase fechada, e um passo não salva você. Ache outra saída.
        [escaping-the-net-3] Você pode capturar um ganso. Mas veja onde cairia, e continue livre.
        [waiting-move-1] Você tem de jogar, mas todo passo à frente perde um ganso. Ache um passo para o lado que não dê um salto.
        [waiting-move-2] De novo, nenhum passo à frente é seguro. Espere, e fique com todos os gansos.
        [forced-step-1] Ataque um ganso que só possa fugir. Depois siga-o até um ponto de onde você ataque dois.
        [forced-step-2] Force um ganso a avançar, longe dos vizinhos. Depois ocupe o ponto que ele deixou.
        [sacrifice-1] A raposa pode saltar para c5 ou e7. Impeça só que ela saia do braço, sem mover d5. Depois encurrale-a.
        [sacrifice-2] Impeça o salto para o meio, e permita o da borda. Depois encurrale a raposa.
        [behind-the-line-1] Você está atrás do bando, e pode saltar por baixo. Ataque dois gansos de uma vez.
       *[behind-the-line-2] Contorne a ponta da linha. Expulse o ganso de c3, e tome o lugar dele.
    }

course_why =
    { $exercise ->
        [backing-up-1] Isso é dar cobertura. Um salto precisa de um ponto vazio, então com d3 ocupado, d4 fica seguro.
        [backing-up-2] Gansos não recuam, então a ajuda vem do lado ou de baixo. Deixe alguns atrás da primeira fileira.
        [backing-up-3] Um só ganso salvou b4 e depois a4, seguindo a raposa. Após cada lance dela, procure primeiro um salto.
        [loose-goose-1] O ganso em d4 estava preso entre os vizinhos, e nenhum outro chegava a tempo em d3.
        [loose-goose-2] Gansos não recuam, então nenhum podia ocupar c2. Os últimos costumam ser os soltos.
        [wall-1] Agora nenhum passo ataca dois gansos. Uma brecha convida a raposa, então avance lado a lado.
        [wall-2] Você a fechou pelo lado, então d3 ainda cobre o ganso que encara a raposa.
        [wall-3] O ponto abaixo da raposa ficou ocupado. Sempre que ela parar diante de uma brecha, feche-a.
        [double-attack-1] De d5 você atacou c5 e e5, e um lance não salvava os dois.
        [double-attack-2] De c4 você podia capturar c5 ou c3. Procure uma brecha entre dois gansos sem cobertura.
        [double-attack-3] Só c3 podia tapar a brecha em c4, e ali você o capturaria. Busque brechas que os gansos não possam fechar.
        [closing-the-net-1] A raposa teve de ir a d7, e você fechou c7 atrás dela. Primeiro o ponto distante, depois o de perto.
        [closing-the-net-2] A raposa tem de jogar, mesmo rumo à armadilha. Deixe-lhe um passo, e ocupe o ponto de onde ela sai.
        [closing-the-net-3] Cada lance deixou à raposa menos espaço e nenhum salto. É assim que os gansos vencem.
        [out-of-the-arms-1] No meio há espaço para correr. Em c6, dentro do braço, um lance encurralaria você.
        [out-of-the-arms-2] Deixe o braço enquanto a saída está aberta. De c7 você nunca voltaria a c5.
        [out-of-the-arms-3] De c3 você pode seguir para b3. Em d2 haveria só uma saída, e os gansos a fechariam.
        [corners-1] De c5 a raposa capturaria o ganso em c4. Um canto toca dois braços, então ocupe-o antes dela.
        [corners-2] Com o canto fechado, a raposa teve de ir para o fundo. O ganso em c4 ficou para cobrir c5.
        [corners-3] Aqui a raposa vinha pelo lado, e d5 ficou para cobrir c5. Feche o canto primeiro, e depois aperte.
        [escaping-the-net-1] Se c3 for agora a b3, você o captura. De b4 não daria, pois nenhum salto sai do tabuleiro.
        [escaping-the-net-2] Um salto captura um ganso e tira você da rede. No aperto, procure um ganso sem ninguém atrás.
        [escaping-the-net-3] O ganso em c2 era isca: de c1 você nunca sairia. Antes de saltar, confira o caminho de volta.
        [waiting-move-1] Esse é um lance de espera. Seus gansos seguem cobertos, e agora é a raposa que tem de jogar.
        [waiting-move-2] Um passo à frente não tem volta, mas um para o lado tem. Na dúvida, olhe primeiro para os lados.
        [forced-step-1] O ganso em e5 só podia fugir para f5. Isso liberou e5 para o seu ataque duplo.
        [forced-step-2] O ganso em c5 só podia fugir para c6. De c5 você então atacou b5 e c6.
        [sacrifice-1] A raposa teve de saltar, pois não tinha outro lance. Um ganso é um preço baixo pela vitória.
        [sacrifice-2] Você escolheu qual ganso perder. O salto para g5 deixou a raposa no braço, onde deu para cercá-la.
        [behind-the-line-1] De d3 você atacou c3 e d4. Gansos não recuam, então os que já passaram não podem perseguir você.
       *[behind-the-line-2] Não havia ninguém em c5, então você capturou c4 por baixo. Gansos se guardam pela frente: vá por trás.
    }
