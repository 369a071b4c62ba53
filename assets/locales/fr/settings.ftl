settings_colour = `colour`, la couleur de tes pions : **{ colour_name }**
settings_usual_colour = `colour`, la couleur de tes pions : **renard orange, oies blanches**
settings_rules = `rules`, la variante des parties que tu lances : **{ rule_set_name }**
settings_server_rules = `rules`, la variante des parties que tu lances : **celle du serveur**
settings_language = `language`, la langue des réponses privées et de tes parties solo : **{ $name }**
settings_client_language = `language`, la langue des réponses privées et de tes parties solo : **celle de ton appli Discord**

settings_one_tap =
    { $on ->
        [yes] `one-tap`, jouer tes oies en un appui : **oui**
       *[no] `one-tap`, jouer tes oies en un appui : **non**
    }

settings_danger =
    { $on ->
        [yes] `danger`, marquer les oies menacées contre l’ordi : **oui**
       *[no] `danger`, marquer les oies menacées contre l’ordi : **non**
    }

settings_danger_by_level = `danger`, marquer les oies menacées contre l’ordi : **aux niveaux 1 à 3**

settings_text_board =
    { $on ->
        [yes] `text-board`, le plateau en texte pour lecteurs d’écran : **oui**
       *[no] `text-board`, le plateau en texte pour lecteurs d’écran : **non**
    }

settings_notify =
    { $notify ->
        [ping] `notify`, te prévenir quand une partie t’attend : **mention dans le salon**
        [dm] `notify`, te prévenir quand une partie t’attend : **MP avec un lien**
       *[off] `notify`, te prévenir quand une partie t’attend : **non**
    }

settings_challenges =
    { $on ->
        [yes] `challenges`, les défis des autres : **autorisés**
       *[no] `challenges`, les défis des autres : **refusés**
    }

settings_title =
    { $changed ->
        [yes] Paramètres enregistrés
       *[no] Tes paramètres
    }

settings_footer = Tes paramètres te suivent sur tous les serveurs.
settings_change = Modifier un paramètre
privacy_title = Tes données

privacy_stored =
    Ce bot ne conserve que ce qu’il lui faut pour gérer tes parties :
    - ton identifiant Discord, et ton nom dans chaque serveur ou conversation où tu as joué ou reçu un défi
    - tes paramètres
    - tes parties : leurs coups, horaires et résultats, et leur salon
    - tes scores, cotes, leçons, résultats aux énigmes et places aux podiums mensuels, et s’il t’a donné un rôle d’honneur
    - les tournois que tu as créés ou rejoints, et ceux dont on a retiré ton nom
    - pendant un an, tes suspensions avec leurs motifs, et tes actions de modération

    Il ne peut pas lire tes messages et ne partage rien. Tes données sont conservées jusqu’à ce que tu les supprimes.

privacy_json = Tout ce que ce bot conserve sur toi, en JSON.
privacy_zip = Tout ce que ce bot conserve sur toi, en JSON dans une archive ZIP.
privacy_more_follows = Tes données ne tiennent pas dans un seul fichier. Le suivant arrive dans un instant.
privacy_export = Voici tout ce que je conserve sur toi. Les dates sont en millisecondes depuis 1970, UTC.

privacy_confirm =
    Supprimer toutes tes données, sur tous les serveurs ? C’est irréversible.
    Tu abandonnes tes parties en cours et tu quittes tes tournois. Tes paramètres, scores, cotes, leçons, résultats aux énigmes et parties solo sont effacés. Tes adversaires gardent leurs résultats, contre une personne anonyme.

privacy_deleted =
    Tes données ont été supprimées. Elles disparaissent de mes propres sauvegardes sous { $days } jours. D’ici là, je garde ton identifiant sous forme codée, pour qu’aucune sauvegarde ne rétablisse tes données.
    Les messages déjà publiés dans les salons y restent, comme tous les autres.
    Les limites restent en vigueur, comme l’exclusion d’un tournoi. Je garde ton identifiant sous forme codée jusqu’à la fin de chacune.
