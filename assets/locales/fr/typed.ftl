typed_up = haut, nord, monte, monter
typed_down = bas, sud, descend, descends, descendre
typed_left = gauche, ouest
typed_right = droite, est
typed_up_left = nord-ouest, nordouest, diagonale haut gauche, diagonale en haut à gauche
typed_up_right = nord-est, nordest, diagonale haut droite, diagonale en haut à droite
typed_down_left = sud-ouest, sudouest, diagonale bas gauche, diagonale en bas à gauche
typed_down_right = sud-est, sudest, diagonale bas droite, diagonale en bas à droite
typed_forward = avant, devant, tout droit, avance
typed_backward = arrière, recule, reculer, retour
typed_from = de, depuis, à partir de, en partant de, part de, avance de, monte de, descend de
typed_to = vers, jusqu’à, jusqu’en
typed_then = puis, ensuite, après
typed_capture = prend, prends, prendre, prise, prenant, saute, sauter, saut, sauts, sautant, mange, manger, capturer, par-dessus, pardessus, au-dessus de, prend l’oie de, prends l’oie de, saute l’oie de, mange l’oie de, par-dessus l’oie de
typed_stop = arrête, arrêter, arrêt, stoppe, stopper, fin, fini
typed_fox = renard
typed_goose = oie, oies
typed_undo = annule, annuler, annulation, reprend, reprends, reprendre, défaire, retour en arrière, retour arrière, revenir en arrière

# A verb of direction only fills where the destination or the piece follows it: "c3 monte en c4".
typed_filler = à, au, en, sur, et, avec, le, la, les, l’, mon, ma, je, j’, m’, s’, se, me, un, une, d’un, d’une, point, case, cran, pion, coup, va, vais, aller, joue, jouer, déplace, déplacer, bouge, bouger, mets, met, mettre, avancer, j’avance, avance en, avance à, avance vers, avance sur, avance l’oie, avance mon oie, monte en, monte vers, monte sur, descend en, descend vers, descend sur

typed_letters = a, b, c, d, e, f, g
