series_repeats =
    { $repeat ->
        [daily] 🔁 Chaque jour à { $time } ({ $zone })
       *[weekly] 🔁 Chaque semaine à { $time } ({ $zone })
    }
series_over = Il ne se répète plus.
series_ask_to_cancel = Le tournoi { $id }, { $name }, se répète. Annuler seulement celui-ci, ou aussi tous les suivants ? Je préviens les personnes inscrites. C’est définitif.
button_cancel_this_one = Celui-ci
button_cancel_all = Tous
series_goes_on = La fiche du prochain arrive.
series_stopped =
    Le tournoi { $id }, { $name }, ne se répétera plus. { $why ->
        [too_few] Trois fois de suite, il y a eu trop peu de monde. `/foxgeese tournament create` permet de le relancer.
        [not_allowed] Tu ne peux plus organiser de tournois sur son serveur. Qui en a le droit peut le relancer.
       *[no_channel] Je ne peux plus publier dans son salon. `/foxgeese tournament create` permet de le relancer.
    }
refusal_repeat_needs_start = Un tournoi qui se répète a besoin d’une heure de début. Ajoute par exemple `starts:friday 7pm`.
refusal_repeat_needs_zone = Un tournoi qui se répète a besoin d’un fuseau horaire. { $add_zone }

tournament_invitation = Le tournoi { $id }, { $name }, commence { $time }. Touche **Rejoindre** pour jouer.
server_announce_role = `announce-role`, le rôle mentionné avant un tournoi : { $role }
server_no_announce_role = `announce-role`, le rôle mentionné avant un tournoi : **aucun**
server_announce_works = Je peux mentionner { $role } peu avant un tournoi.
server_announce_silent = Dans ce salon, mentionner { $role } ne préviendrait personne. Dans Paramètres du serveur, Rôles, permets à tout le monde de mentionner ce rôle, ou laisse-moi mentionner tous les rôles ici.
server_announce_deleted = Le rôle `announce-role` a été supprimé : je ne mentionne personne. Choisis-en un autre, ou efface ce réglage.
refusal_announce_everyone = Je ne mentionne jamais `@everyone` : rien n’a changé. Choisis un rôle pour qui veut suivre les tournois.
