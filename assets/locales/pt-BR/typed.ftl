typed_up = cima, acima, norte, sobe, suba, subir, subo, subindo
typed_down = baixo, abaixo, sul, desce, desça, descer, desço, descendo
typed_left = esquerda, esquerdo, esq, oeste
typed_right = direita, direito, dir, leste
typed_up_left = noroeste, diagonal superior esquerda, superior esquerda
typed_up_right = nordeste, diagonal superior direita, superior direita
typed_down_left = sudoeste, diagonal inferior esquerda, inferior esquerda
typed_down_right = sudeste, diagonal inferior direita, inferior direita
typed_forward = frente, adiante, avança, avance, avançar, avanço, avançando
typed_backward = trás, atrás, recua, recue, recuar, recuo, volta, volte, voltar, de volta
typed_from = de, do, da, desde, a partir de, saindo de, sai de
typed_to = para, pra, pro, até
typed_then = depois, então, em seguida, aí

# The long phrases keep the "de" of "pula o ganso de d3" from naming where the move starts.
typed_capture = salta, salte, saltar, salto, saltando, pula, pule, pular, pulo, pulando, captura, capturar, capturo, capturando, come, coma, comer, como, comendo, pega, pegue, pegar, pego, toma, tome, tomar, sobre, por cima, por cima de, por cima do, por cima da, por cima do ganso de, sobre o ganso de, salta o ganso de, salte o ganso de, saltar o ganso de, pula o ganso de, pule o ganso de, pular o ganso de, captura o ganso de, capture o ganso de, capturar o ganso de, come o ganso de, coma o ganso de, comer o ganso de, pega o ganso de, pegue o ganso de, pegar o ganso de

# "para" is not here, since it mostly means "to".
typed_stop = parar, pare, paro, parando

typed_fox = raposa
typed_goose = ganso, gansos
typed_undo = desfazer, desfaz, desfaça, desfaço, voltar lance, voltar o lance, volta o lance, volte o lance, voltar jogada, voltar a jogada, volta a jogada, volte a jogada
typed_filler = p, a, ao, o, os, as, e, em, no, na, com, por, um, uma, meu, minha, ponto, casa, passo, lado, peça, lance, jogada, mover, mova, movo, mexe, mexa, mexer, anda, ande, andar, ando, vai, vá, vou, ir, joga, jogue, jogar, jogo, leva, leve, levar
typed_letters = a, b, c, d, e, f, g
