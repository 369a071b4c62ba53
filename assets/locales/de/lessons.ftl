course_task =
    { $exercise ->
        [backing-up-1] Der Fuchs kann d4 schlagen, weil d3 dahinter frei ist. Zieh eine Gans dorthin.
        [backing-up-2] Der Fuchs greift c5 von oben an. Welche Gans erreicht den Punkt, auf dem er landen würde?
        [backing-up-3] Der Fuchs greift zweimal an. Besetze jedes Mal den Punkt, auf dem er landen würde.
        [loose-goose-1] Eine Gans ist lose, wenn keine hinter sie kommt. Tritt neben eine, die nicht fliehen kann, und schlag sie.
        [loose-goose-2] Hinter den Gänsen in Reihe 3 steht niemand. Greif eine von oben an und schlag sie.
        [wall-1] Der Fuchs will nach d4 und c4 und e4 zugleich angreifen. Schließ die Lücke oder sichere eine der beiden.
        [wall-2] Aus der Lücke auf d4 würde der Fuchs die Gans auf d3 erbeuten. Schließ sie, ohne ihm einen Sprung zu geben.
        [wall-3] Der Fuchs läuft an deiner Mauer entlang und sucht einen Eingang. Halte ihn zwei Züge lang draußen.
        [double-attack-1] Pro Zug kann nur eine Gans ziehen. Geh dorthin, wo du zwei zugleich angreifst, und spring dann.
        [double-attack-2] Ein Doppelangriff geht auch nach oben und unten. Tritt zwischen zwei Gänse und spring dann.
        [double-attack-3] Diesmal ist die Lücke zwei Schritte entfernt. Geh hinein und spring dann.
        [closing-the-net-1] Der Fuchs kann nur nach d7. Eine Gans dort würde er schlagen, also besetze erst den Punkt dahinter.
        [closing-the-net-2] Der Fuchs kann nur nach a4. Nimm ihm den Punkt dahinter und sperr ihn dann ein.
        [closing-the-net-3] Der Fuchs kann am Rand hochlaufen. Schneide ihm oben den Weg ab und nimm ihm Punkt für Punkt.
        [out-of-the-arms-1] Das Brett hat vier Arme, und jeder ist eine Sackgasse. Geh dorthin, wo die Gänse dich nicht einsperren können.
        [out-of-the-arms-2] Du stehst im oberen Arm, und die Gänse schließen ihn gleich. Geh hinaus.
        [out-of-the-arms-3] Auch der untere Arm ist eine Sackgasse. Verlass ihn, bevor die Gänse ihn schließen.
        [corners-1] Die Arme treffen sich an vier Ecken: c3, e3, c5 und e5. Besetze die unter dem Fuchs, ohne ihm einen Sprung zu geben.
        [corners-2] Der Fuchs kommt nur über die Ecke c5 hinaus. Besetze sie mit einer gedeckten Gans und sperr ihn dann ein.
        [corners-3] Der Fuchs will den linken Arm über c5 verlassen. Sei zuerst dort und sperr ihn dann ein.
        [escaping-the-net-1] Gleich schließen die Gänse b3 hinter dir. Geh dorthin, wo du die Gans dann schlagen könntest.
        [escaping-the-net-2] Das Netz ist fast zu, und ein Schritt rettet dich nicht. Finde einen anderen Ausweg.
        [escaping-the-net-3] Du könntest eine Gans schlagen. Aber schau, wo du landen würdest, und bleib frei.
        [waiting-move-1] Du musst ziehen, aber jeder Schritt nach vorn kostet eine Gans. Geh zur Seite, ohne einen Sprung zu erlauben.
        [waiting-move-2] Wieder ist kein Schritt nach vorn sicher. Warte ab und behalte alle Gänse.
        [forced-step-1] Greif eine Gans an, die nur fliehen kann. Folge ihr dann auf einen Punkt, von dem du zwei angreifst.
        [forced-step-2] Zwing eine Gans nach vorn, weg von den anderen. Nimm dann den Punkt, den sie verlassen hat.
        [sacrifice-1] Der Fuchs kann nach c5 oder e7 springen. Stopp nur den Sprung aus dem Arm, lass d5 stehen und sperr ihn ein.
        [sacrifice-2] Verhindere den Sprung zur Mitte und erlaube den am Rand. Sperr den Fuchs dann ein.
        [behind-the-line-1] Du stehst hinter der Schar und kannst von unten springen. Greif zwei Gänse zugleich an.
       *[behind-the-line-2] Geh um das Ende der Linie herum. Vertreib die Gans von c3 und nimm ihren Platz ein.
    }

course_why =
    { $exercise ->
        [backing-up-1] Das ist Rückendeckung. Ein Sprung braucht einen freien Punkt; ist d3 besetzt, steht d4 sicher.
        [backing-up-2] Gänse können nicht zurück, also kommt Hilfe von der Seite oder von unten. Lass einige hinter der ersten Reihe.
        [backing-up-3] Eine Gans folgte dem Fuchs und rettete erst b4, dann a4. Prüfe nach jedem seiner Züge zuerst, ob er springen kann.
        [loose-goose-1] Die Gans auf d4 war von den anderen eingekeilt, und keine kam rechtzeitig nach d3.
        [loose-goose-2] Gänse können nicht zurück, also konnte keine c2 besetzen. Die hintersten Gänse sind oft die losen.
        [wall-1] Jetzt greift kein Schritt zwei Gänse an. Eine Lücke lädt den Fuchs ein, also rück Seite an Seite vor.
        [wall-2] Du hast sie von der Seite geschlossen. So deckt d3 weiter die Gans, die vor dem Fuchs steht.
        [wall-3] Der Punkt unter dem Fuchs blieb besetzt. Tritt er vor eine Lücke, dann schließ sie.
        [double-attack-1] Von d5 hast du c5 und e5 angegriffen, und ein Zug konnte nicht beide retten.
        [double-attack-2] Von c4 konntest du c5 oder c3 schlagen. Such eine Lücke zwischen zwei ungedeckten Gänsen.
        [double-attack-3] Nur c3 konnte die Lücke auf c4 füllen, und dort hättest du sie geschlagen. Such Lücken, die sich nicht schließen lassen.
        [closing-the-net-1] Der Fuchs musste nach d7, und du hast c7 hinter ihm geschlossen. Erst der ferne Punkt, dann der nahe.
        [closing-the-net-2] Der Fuchs muss ziehen, auch in die Falle. Lass ihm einen Schritt und besetze den Punkt, den er verlässt.
        [closing-the-net-3] Jeder Zug ließ dem Fuchs weniger Platz und keinen Sprung. So gewinnen die Gänse eine Partie.
        [out-of-the-arms-1] In der Mitte hast du Platz. Auf c6, im Arm, hätte dich ein einziger Zug eingesperrt.
        [out-of-the-arms-2] Verlass einen Arm, solange der Ausgang offen ist. Von c7 wärst du nie mehr nach c5 gekommen.
        [out-of-the-arms-3] Von c3 kommst du weiter nach b3. Auf d2 hättest du nur einen Ausgang, und den hätten die Gänse geschlossen.
        [corners-1] Von c5 hätte der Fuchs die Gans auf c4 erbeutet. Eine Ecke berührt zwei Arme, also nimm sie vor ihm.
        [corners-2] Die Ecke war zu, also musste der Fuchs tiefer hinein. Die Gans auf c4 blieb stehen und deckte c5.
        [corners-3] Hier kam der Fuchs von der Seite, also blieb d5 stehen und deckte c5. Erst die Ecke schließen, dann nachrücken.
        [escaping-the-net-1] Zieht c3 jetzt nach b3, schlägst du sie. Von b4 ginge das nicht, denn kein Sprung führt vom Brett.
        [escaping-the-net-2] Ein Sprung schlägt eine Gans und trägt dich aus dem Netz. Wird es eng, such eine Gans ohne Deckung.
        [escaping-the-net-3] Die Gans auf c2 war ein Köder: Von c1 wärst du nie entkommen. Prüfe vor jedem Sprung den Rückweg.
        [waiting-move-1] Das ist ein Wartezug. Deine Gänse bleiben gedeckt, und jetzt muss der Fuchs ziehen.
        [waiting-move-2] Ein Schritt nach vorn ist endgültig, einer zur Seite nicht. Schau im Zweifel zuerst zur Seite.
        [forced-step-1] Die Gans auf e5 konnte nur nach f5 fliehen. So wurde e5 für deinen Doppelangriff frei.
        [forced-step-2] Die Gans auf c5 konnte nur nach c6 fliehen. Von c5 hast du dann b5 und c6 angegriffen.
        [sacrifice-1] Der Fuchs musste springen, denn er hatte keinen anderen Zug. Eine Gans ist ein kleiner Preis für den Sieg.
        [sacrifice-2] Du hast gewählt, welche Gans du verlierst. Der Sprung nach g5 ließ den Fuchs im Arm, wo du ihn einsperren konntest.
        [behind-the-line-1] Von d3 hast du c3 und d4 angegriffen. Gänse können nicht zurück: Wer an dir vorbei ist, kann dich nicht jagen.
       *[behind-the-line-2] Auf c5 stand niemand, also konntest du c4 von unten schlagen. Gänse sichern nach vorn, also geh hinter sie.
    }
