server_title =
    { $changed ->
        [yes] Paramètres du serveur enregistrés
       *[no] Paramètres du serveur
    }

server_footer = Pour en modifier ou en effacer un, ajoute une option à /foxgeese-admin settings.
server_rules = `rules`, la variante des parties, sauf autre choix : **{ rule_set_name }** ({ $summary })
server_channel = `channel`, le salon de jeu : { $channel }
server_no_channel = `channel`, le salon de jeu : **celui où chaque partie commence**

server_threads =
    { $on ->
        [yes] `threads`, un fil par partie entre membres : **oui**
       *[no] `threads`, un fil par partie entre membres : **non**
    }

server_puzzle_hour = `puzzle-hour`, l’heure de l’énigme du jour : **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour`, l’heure de l’énigme du jour : **pas de publication**
server_champion_role = `champion-role`, le rôle d’honneur du mois : { $role }
server_no_champion_role = `champion-role`, le rôle d’honneur du mois : **aucun**

server_organisers =
    { $organisers ->
        [everyone] `organisers`, qui peut créer des tournois : **tout le monde**
       *[managers] `organisers`, qui peut créer des tournois : **les membres ayant « Gérer les événements » ou « Gérer le serveur »**
    }

server_language = `language`, la langue des nouveaux messages publics : **{ $name }**
server_own_language = `language`, la langue des nouveaux messages publics : **{ $name }**, celle du serveur dans Discord
server_home_works = Je peux écrire dans { $channel } : les nouvelles parties et le podium de chaque mois y seront publiés.
server_home_lacks = Les parties restent où elles commencent, car dans { $channel } il me manque :
server_home_gone = Les parties restent où elles commencent, car le salon de jeu a été supprimé. Choisis-en un autre avec `channel`.
server_home_hidden = Tout le monde ne voit pas { $channel }. Si l’une des personnes qui jouent ne le voit pas, la partie reste où elle a commencé.
server_threads_work = Je peux créer des fils dans { $channel }.
server_threads_lack = Les parties n’ont pas de fil, car dans { $channel } il me manque :
server_no_threads_here = Une partie lancée ici n’aura pas de fil, car seul un salon textuel peut en avoir.
server_untried = Discord ne m’a pas dit ce que je peux faire dans { $channel }. Lance `/foxgeese-admin check` dans un instant.
server_how_to_grant = Le bouton ci-dessous accorde ce qui manque. Si c’est le salon qui le refuse, autorise-le pour mon rôle dans Modifier le salon, Permissions.
server_how_to_bar = Pour interdire mes commandes dans un salon, passe par Discord : Paramètres du serveur, Intégrations.
