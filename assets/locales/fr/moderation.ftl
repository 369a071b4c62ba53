bar_done = { $player } n’a plus accès ici aux parties entre membres, aux tournois ni aux classements jusqu’au { $time }.
bar_told =
    { $was_told ->
        [yes] Je le lui ai dit par MP.
       *[no] Je n’ai pas pu lui envoyer de MP : je le lui dirai à sa prochaine tentative de jouer.
    }
bar_lifted = { $player } n’est plus sous le coup d’une suspension.

bar_notice = La modération a suspendu ton accès aux parties entre membres, aux tournois et aux classements sur { $server } jusqu’au { $time }.
bar_notice_lifted = Ta suspension sur { $server } est levée.
bar_reason = Le motif donné :
bar_still_open = Tu peux toujours jouer contre l’ordi et résoudre des énigmes.

refusal_barred = La modération a suspendu ici ton accès aux parties entre membres, aux tournois et aux classements jusqu’au { $time }.
refusal_opponent_barred = Cette personne ne peut pas jouer ici contre d’autres pour le moment. Défie quelqu’un d’autre.
refusal_not_moderator = Il faut pour cela « Modérer les membres », « Gérer les messages » ou « Gérer le serveur ». Demande à quelqu’un qui a l’une de ces permissions.
refusal_moderating_own_game = Tu joues dans cette partie. Demande à quelqu’un d’autre de la modération, ou à l’admin.
refusal_barring_own_opponent = Une suspension arrêterait ta propre partie contre cette personne. Demande à quelqu’un d’autre de la modération, ou à l’admin.
refusal_moderating_own_tournament = Cela concerne un tournoi auquel tu participes. Demande à quelqu’un d’autre de la modération, ou à l’admin.
refusal_moderating_oneself = Tu ne peux pas te l’appliquer à toi-même. Demande à une autre personne qui a « Gérer le serveur ».
refusal_moderating_manager = Cela concerne une personne qui a « Gérer le serveur » : il faut donc la même permission. Demande à quelqu’un qui l’a.
refusal_managers_unknown = Discord ne m’a pas dit qui gère ce serveur. Réessaie, ou demande à quelqu’un qui a « Gérer le serveur ».
refusal_channels_unknown = Discord ne m’a pas dit quels salons tu peux voir. Réessaie dans une minute.
refusal_barring_bot = Un bot ne peut pas jouer : inutile de le suspendre. Choisis une personne.
refusal_not_barred = Cette personne n’est pas suspendue. `/foxgeese-admin unbar` sans nom donne la liste des suspensions.

server_how_to_add_moderators = Pour que la modération utilise `end`, `void`, `bar` et `unbar`, ouvre `/foxgeese-admin` à son rôle dans Paramètres du serveur, Intégrations. Il lui faut « Modérer les membres » ou « Gérer les messages ».

button_log = Journal
log_title = Journal de modération
log_empty = Depuis un an, il n’y a eu ici ni arrêt, ni invalidation, ni suspension, ni réinitialisation.
bars_title = Suspensions en cours
bars_empty = Il n’y a aucune suspension en cours ici.

log_end = { $moderator } a arrêté la partie { $game }
log_void = { $moderator } a invalidé la partie { $game }
log_bar = { $moderator } a suspendu { $player } jusqu’au { $time }
log_unbar = { $moderator } a réintégré { $player }
log_reset = { $moderator } a réinitialisé le classement
