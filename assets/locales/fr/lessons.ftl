course_task =
    { $exercise ->
        [backing-up-1] Le renard peut prendre d4, car d3 est libre derrière. Mets-y une oie.
        [backing-up-2] Le renard attaque c5 par le haut. Quelle oie peut atteindre le point où il atterrirait ?
        [backing-up-3] Le renard va attaquer deux fois. À chaque fois, occupe le point où il atterrirait.
        [loose-goose-1] Une oie est isolée si aucune ne peut venir derrière. Va près d’une oie qui ne peut fuir, puis prends-la.
        [loose-goose-2] Il n’y a personne derrière les oies de la rangée 3. Attaques-en une par le haut, puis prends-la.
        [wall-1] Le renard veut aller en d4 pour attaquer c4 et e4 à la fois. Ferme la brèche, ou protège l’une des deux.
        [wall-2] Depuis la brèche en d4, le renard prendrait l’oie en d3. Ferme-la sans lui offrir de saut.
        [wall-3] Le renard longe ton mur et cherche une entrée. Tiens-le dehors pendant deux coups.
        [double-attack-1] Une seule oie bouge par tour. Va là où tu en attaques deux à la fois, puis saute.
        [double-attack-2] L’attaque double marche aussi à la verticale. Glisse-toi entre deux oies, puis saute.
        [double-attack-3] Cette fois, la brèche est à deux pas. Entres-y, puis saute.
        [closing-the-net-1] Le renard ne peut aller qu’en d7. Une oie s’y ferait prendre : occupe d’abord le point suivant.
        [closing-the-net-2] Le renard ne peut aller qu’en a4. Prive-le du point suivant, puis bloque-le.
        [closing-the-net-3] Le renard peut remonter le bord. Coupe-lui la route au bout, puis retire-lui ses points un à un.
        [out-of-the-arms-1] Le plateau a quatre bras, et chacun est une impasse. Va là où les oies ne peuvent pas t’enfermer.
        [out-of-the-arms-2] Tu es dans le bras du haut, et les oies vont le fermer. Sors de là.
        [out-of-the-arms-3] Le bras du bas est aussi une impasse. Quitte-le avant que les oies ne le ferment.
        [corners-1] Les bras se rejoignent en quatre coins : c3, e3, c5 et e5. Occupe celui sous le renard, sans offrir de saut.
        [corners-2] Le renard ne peut sortir que par le coin c5. Mets-y une oie soutenue, puis bloque-le.
        [corners-3] Le renard veut quitter le bras gauche par c5. Arrive avant lui, puis bloque-le.
        [escaping-the-net-1] Les oies vont fermer b3 derrière toi. Va là où tu pourras prendre celle qui le fera.
        [escaping-the-net-2] Le filet est presque fermé, et un pas ne te sauvera pas. Trouve une autre sortie.
        [escaping-the-net-3] Tu pourrais prendre une oie. Mais regarde où tu atterrirais, et reste libre.
        [waiting-move-1] Tu dois jouer, mais tout pas en avant perd une oie. Trouve un pas de côté qui n’offre aucun saut.
        [waiting-move-2] Là encore, aucun pas en avant n’est sûr. Attends, et garde toutes tes oies.
        [forced-step-1] Attaque une oie qui ne peut que fuir. Puis suis-la jusqu’à un point d’où tu en attaques deux.
        [forced-step-2] Force une oie à avancer, loin de ses voisines. Puis prends le point qu’elle a quitté.
        [sacrifice-1] Le renard peut sauter en c5 ou en e7. Empêche-le juste de quitter le bras, sans bouger d5. Puis bloque-le.
        [sacrifice-2] Empêche le saut vers le centre, et permets celui le long du bord. Puis bloque le renard.
        [behind-the-line-1] Tu es derrière les oies, et tu peux sauter depuis le bas. Attaques-en deux à la fois.
       *[behind-the-line-2] Contourne le bout de la ligne. Chasse l’oie en c3, et prends sa place.
    }

course_why =
    { $exercise ->
        [backing-up-1] Voilà le soutien. Un saut exige un point libre où atterrir : avec d3 occupé, d4 ne risque rien.
        [backing-up-2] Les oies ne reculent pas : l’aide vient du côté ou d’en bas. Gardes-en derrière ta première rangée.
        [backing-up-3] Une seule oie a sauvé b4 puis a4, en suivant le renard. Après chacun de ses coups, cherche d’abord son saut.
        [loose-goose-1] L’oie en d4 était coincée entre ses voisines, et aucune autre n’arrivait à temps en d3.
        [loose-goose-2] Les oies ne reculent pas, donc aucune ne pouvait occuper c2. Les dernières sont souvent isolées.
        [wall-1] Désormais, aucun pas n’attaque deux oies. Une brèche entre deux oies attire le renard : avance côte à côte.
        [wall-2] Tu l’as fermée par le côté, donc d3 soutient toujours l’oie qui fait face au renard.
        [wall-3] Le point sous le renard est resté occupé. Dès qu’il se place devant une brèche, ferme-la.
        [double-attack-1] Depuis d5, tu attaquais c5 et e5, et un coup ne pouvait pas sauver les deux.
        [double-attack-2] Depuis c4, tu pouvais prendre c5 ou c3. Cherche une brèche entre deux oies sans soutien.
        [double-attack-3] Seule c3 pouvait boucher c4, et tu l’y aurais prise. Vise les brèches que les oies ne peuvent pas fermer.
        [closing-the-net-1] Le renard a dû aller en d7, et tu as fermé c7 derrière lui. D’abord le point éloigné, ensuite le plus proche.
        [closing-the-net-2] Le renard doit jouer, même vers le piège. Laisse-lui un pas, puis occupe le point qu’il quitte.
        [closing-the-net-3] Chaque coup a laissé au renard moins de place, et aucun saut. C’est ainsi que les oies gagnent.
        [out-of-the-arms-1] Au centre, tu as de la place. En c6, dans le bras, un seul coup suffisait à te bloquer.
        [out-of-the-arms-2] Quitte un bras tant que sa sortie est ouverte. Depuis c7, tu n’aurais jamais regagné c5.
        [out-of-the-arms-3] Depuis c3, tu peux filer en b3. En d2, tu n’avais qu’une sortie, et les oies l’auraient fermée.
        [corners-1] Depuis c5, le renard aurait pris l’oie en c4. Un coin touche deux bras : prends-le avant lui.
        [corners-2] Le coin fermé, le renard a dû s’enfoncer. L’oie en c4 est restée pour soutenir c5.
        [corners-3] Ici, le renard venait du côté, donc d5 est restée pour soutenir c5. Ferme le coin, puis resserre.
        [escaping-the-net-1] Si c3 va maintenant en b3, tu la prends. Depuis b4, impossible : aucun saut ne sort du plateau.
        [escaping-the-net-2] Un saut prend une oie et te sort du filet. Quand la place manque, cherche une oie sans soutien.
        [escaping-the-net-3] L’oie en c2 était un appât : c1 n’avait pas d’issue. Avant un saut, vérifie le chemin du retour.
        [waiting-move-1] C’est un coup d’attente. Tes oies restent soutenues, et c’est au renard de devoir jouer.
        [waiting-move-2] Un pas en avant est définitif, un pas de côté non. Dans le doute, regarde d’abord sur les côtés.
        [forced-step-1] L’oie en e5 ne pouvait fuir qu’en f5. Cela a libéré e5 pour ton attaque double.
        [forced-step-2] L’oie en c5 ne pouvait fuir qu’en c6. Depuis c5, tu as alors attaqué b5 et c6.
        [sacrifice-1] Le renard a dû sauter, faute d’autre coup. Une oie, c’est peu payer pour gagner la partie.
        [sacrifice-2] Tu as choisi quelle oie perdre. Le saut en g5 a laissé le renard dans le bras, où tu as pu l’enfermer.
        [behind-the-line-1] Depuis d3, tu attaquais c3 et d4. Les oies ne reculent pas : celles qui sont passées ne te chassent plus.
       *[behind-the-line-2] Personne n’était en c5, donc tu as pris c4 par le bas. Les oies se gardent de face : passe derrière elles.
    }
