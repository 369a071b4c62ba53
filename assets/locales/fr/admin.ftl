admin_ended = La partie { $game } est arrêtée, sans résultat pour la manche en cours. Les manches précédentes restent valables.
admin_voided = Les résultats de la partie { $game } sont invalidés. Les scores et les variations de cote qui en découlaient ont été retirés. Les variations de cote des manches jouées depuis ne changent pas.
admin_confirm_reset = Réinitialiser le classement de ce serveur ? Tous les classements sont vidés et toutes les cotes repartent du début. Les parties et les stats personnelles sont conservées. C’est irréversible.
admin_was_reset = Le classement a été réinitialisé.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission } : accordée
       *[no] ❌ { admin_permission } : manquante
    }

admin_check_passed = Le bot a tout ce qu’il lui faut dans ce salon.
admin_check_failed = On peut toujours jouer ici avec les boutons, mais le reste demande les permissions manquantes.
admin_check_title = Permissions dans ce salon

admin_permission =
    { $permission ->
        [view] **Voir le salon**, pour actualiser les plateaux entre deux clics
        [send] **Envoyer des messages**, pour rappeler à qui c’est de jouer
        [threads] **Envoyer des messages dans les fils**, pour rappeler à qui c’est de jouer
        [embed] **Intégrer des liens**, pour actualiser les plateaux entre deux clics
        [create] **Créer des fils publics**, pour donner un fil à chaque partie
        [history] **Voir les anciens messages**, pour savoir si un message est arrivé
        [roles] **Gérer les rôles**, pour attribuer le rôle d’honneur
       *[attach] **Joindre des fichiers**, pour afficher le plateau en image
    }

admin_lacking =
    Tu peux continuer à jouer, mais dans ce salon il me manque :
    { $list }
    L’admin du serveur peut y remédier ; `/foxgeese-admin check` fait le point.

admin_without_bot = Tu peux jouer avec les boutons, mais ce serveur a ajouté mes commandes sans le scope `bot`, donc je n’en suis pas membre : il n’y a ni délais ni rappels. L’admin du serveur peut y remédier avec ce lien.
admin_cannot_attach = Je ne peux pas envoyer le fichier : il me manque ici la permission « Joindre des fichiers ». Essaie dans un autre salon.
