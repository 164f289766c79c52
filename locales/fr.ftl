### The French catalogue, translated from en.ftl. It says "tu".
### Model-translated, and not reviewed by a native speaker.
###
### Serpents et Échelles; game partie, square case, board plateau, die dé, roll lancer, turn tour, move coup, token pion,
### start départ, finish arrivée, host hôte, moderator modérateur (modo where space is short), lobby lobby, seat place,
### channel salon, thread fil, the daily défi (du jour), par par, race course, task tâche, proof preuve, review examen,
### reviewer arbitre, approve valider, reject refuser, skip joker (verb: passer), reroll relance, stop arrêt,
### spring ressort, freeze gel, teleport portail, jump saut, bump éjection, autoplay jeu auto, odds chances,
### standings classement, the server's table palmarès, log journal, record relevé, seal sceau, sheet feuille,
### preview aperçu, ping mentionner, call alerter.
### Pool pioche, draw tirer, on trust sur l’honneur, captain capitaine, move on avancer.
### Fork bifurcation, branch branche, way chemin, step pas, path tracé (but `path` in a board file).
### Item objet, gift cadeau, shield bouclier, boost turbo, push poussée, swap troc, reward récompense.
### Art illustration, picture image, grid grille, cell cellule, spot position (but `spot` in a board file).
### Four buttons share 24 characters, so the button of the journal says Log.
### A no-break space (U+00A0) stands before : ; ! ? % and inside guillemets, but never between backticks.

language-name = Français

## Commands

command-snl = Serpents et Échelles
command-snl-mod = Serpents et Échelles : modération
group-board = Les plateaux du serveur
group-event = Événements : marathons et courses par équipes
option-rules = Un jeu de règles
option-overshoot = Si un lancer dépasse l’arrivée
option-six = L’effet d’un 6
option-jumps = Si les échelles et les serpents s’enchaînent
option-dice = Un dé comme lucky, 2d6, none ou 19:19:19:3
option-throw = Un dé, ou deux au choix
option-enter = Le lancer requis pour partir
option-bump = Si tomber sur un joueur le renvoie au départ
option-sides = Les faces du dé normal ; 6 par défaut
option-clock = Temps par tour : 30s, 10m, 1d… ou none
option-board = Quel plateau
option-style = L’affichage du plateau
option-theme = Les couleurs des images
option-when = AAAA-MM-JJ HH:MM, ou un délai comme 7d ; sinon, maintenant
option-title = Nom de l’événement
option-starts = AAAA-MM-JJ HH:MM, ou un délai comme 2h ; sinon, début manuel
option-ends = AAAA-MM-JJ HH:MM, ou une durée comme 7d dès le début ; qui est en tête gagne alors
option-zone = Le fuseau des jours et des heures ; UTC par défaut
option-finishers = Le nombre d’arrivées qui y met fin ; 1 par défaut
option-event = Par défaut, celui du salon
option-team = Avec équipes : laquelle
option-reason = Le motif, inscrit au journal public
option-runner = Sans équipes : quel joueur
command-board = Voir le plateau, et à qui de jouer
option-board-text = En texte, sans grille, et rien que pour toi
command-daily = Jouer le défi du jour en privé, avec les mêmes dés que tous ici
command-forget = Retirer ton nom des parties finies et des statistiques du serveur
command-help = Comment jouer
command-history = Les parties passées, avec récit, vidéo et journal
command-join = Rejoindre la partie de ce salon
command-kick = Exclure un joueur de la partie (hôte ou modérateur)
option-kick-member = Qui exclure
command-leave = Quitter la partie
command-log = Lire les coups de la partie
option-log-page = La page à ouvrir
command-new = Ouvrir une partie dans ce salon
option-new-thread = L’ouvrir dans son propre fil
command-odds = Les chances exactes de chaque joueur à ce stade
command-pause = Mettre la partie et le chrono en pause (hôte, modo)
command-pings = Recevoir ou non une mention quand une partie t’attend
option-pings-on = Recevoir les mentions
command-resume = Reprendre une partie en pause (hôte ou modo)
command-roll = Lancer le dé
command-standings = Le classement de la partie ou de l’événement
command-start = Démarrer la partie (hôte ou modo)
command-stats = Parties, victoires et rivaux d’un membre du serveur
option-stats-member = De qui ; toi par défaut
command-stop = Arrêter la partie et libérer le salon (hôte ou modo)
command-submit = En course : envoyer la preuve de ta tâche
option-submit-picture = Une capture ou une photo
option-submit-link = Un lien https://
option-submit-note = Ce que les modérateurs doivent savoir
option-submit-task = La tâche visée, si la case en a plusieurs
option-submit-squares = Le nombre de cases gagnées, si la course le demande
option-submit-picture-2 = Une deuxième image
option-submit-picture-3 = Une troisième image
command-task = En course : lire ta tâche
option-task-square = La tâche d’une autre case, si elle est visible
command-top = Le palmarès du serveur
option-top-period = Ce mois-ci par défaut
command-verify = Vérifier les dés de la dernière partie finie ici, et obtenir son relevé
command-board-create = Saisir ou coller un plateau
command-board-delete = Supprimer un plateau ; ses parties restent
command-board-edit = Modifier un plateau, ou partir d’un plateau intégré
command-board-export = Exporter un plateau
option-board-export-format = Texte par défaut
command-board-generate = Créer un plateau de la taille et de la durée voulues
option-board-generate-size = Nombre de cases ; automatique par défaut
option-board-generate-turns = Tours moyens d’un joueur ; 33 sur Classic
option-board-generate-minutes = Ou la durée à quatre joueurs
option-board-generate-name = Son nom
option-board-generate-tasks = Un plateau où prendre les tâches
option-board-generate-seed = Un mot ; le même mot donne le même plateau
option-board-generate-fork = Bifurcation
command-board-import = Importer un plateau
option-board-import-file = Texte, CSV, JSON, .xlsx, .zip ou ton illustration
option-board-import-name = Le nom du plateau
command-board-list = Lister les plateaux d’ici
command-board-show = Voir un plateau et son analyse
option-board-show-players = Nombre de joueurs ; 4 par défaut
command-board-template = Une feuille à remplir
command-event-end = Finir l’événement maintenant (qui est en tête gagne), ou fixer sa fin
command-event-export = Obtenir les résultats et l’historique en CSV
option-event-grant-amount = Combien
option-event-grant-item = shield, boost, push ou swap ; ou boost 5
command-event-grant = Donner jokers, relances ou un objet
command-event-marathon = Créer un marathon ici : un lancer chacun par jour, ou par intervalle
option-event-marathon-cooldown = Délai entre deux lancers, comme 6h ; par défaut, un lancer par jour
option-event-marathon-players = Joueurs attendus, pour l’estimation ; 50 par défaut
command-event-member = Ajouter un membre, le changer d’équipe ou le retirer
option-event-member-member = Qui
option-event-member-remove = Le retirer de l’événement
command-event-move = Placer un pion sur une case, sans effet d’échelle ni de serpent
option-event-move-square = Vers où
command-event-panel = Voir ce qui attend, et tout gérer par boutons
command-event-pause = Suspendre lancers et preuves, sans décaler la fin
command-event-queue = Les preuves en attente d’examen
command-event-race = Créer une course ici : une tâche par case, et une preuve validée pour rejouer
option-event-race-board = Un plateau à tâches, via /snl-mod board import
option-event-race-review = Salon d’examen ; sinon, les preuves comptent sur l’honneur
option-event-race-teams = Par exemple Rouge, Bleu ; sinon, chacun court en solo
option-event-race-sign-up = Répartir en équipes les membres qui s’inscrivent ; oui par défaut
option-event-race-hidden = Cacher les tâches pas encore atteintes
option-event-race-rerolls = Relances par équipe ; 0 par défaut
option-event-race-self-review = Laisser les modos valider leur équipe
command-event-resume = Reprendre l’événement
command-event-review = Changer le salon d’examen d’une course, ou qui alerter
option-event-review-channel = À réserver aux modérateurs
option-event-review-role = Alerté à chaque preuve
command-event-sheet = Importer une feuille corrigée dans la course, après aperçu
option-event-sheet-file = La feuille entière
command-event-standings = Republier le classement en direct, en bas du salon de l’événement
command-event-start = Démarrer l’événement, ou fixer son début
command-event-task = Écrire ou modifier la tâche d’une case de la course
option-event-task-square = Quelle case
command-event-team = Ajouter, renommer, retirer une équipe, ou lui lier rôle ou salon
option-event-team-team = Une équipe, ou le nom d’une nouvelle
option-event-team-role = Qui a ce rôle fait partie de l’équipe
option-event-team-channel = Le salon de l’équipe
option-event-team-rename = Son nouveau nom
option-event-team-remove = La retirer de la course
command-event-undo = Annuler le dernier lancer, déplacement ou validation (global, joueur ou équipe)
command-settings = Voir ou changer les réglages et limites du serveur
option-settings-board = Le plateau par défaut
option-settings-rules = Les règles par défaut
option-settings-thread = Ouvrir chaque partie dans son propre fil
option-settings-moderator-role = Un rôle qui peut utiliser /snl-mod et tout arrêter
option-settings-add-channel = Autoriser les parties ici ; sans liste, elles le sont partout
option-settings-remove-channel = Retirer un salon de cette liste
option-settings-add-starter = Laisser ce rôle ouvrir des parties ; sans liste, tous
option-settings-remove-starter = Retirer un rôle de la liste
option-settings-daily = Publier ici le défi du jour
option-settings-reset = Effacer un réglage
option-settings-language = La langue des messages publics

choice-classic = classique
choice-plain = simple
choice-cascade = cascade
choice-quick = rapide
choice-party = fête
choice-tactics = tactique
choice-power-ups = bonus
choice-stay = rester
choice-bounce = rebondir
choice-win = gagner
choice-none = rien
choice-again = rejouer
choice-forfeit-third = 3e perdu
choice-restart-third = 3e au départ
choice-once = une fois
choice-ladder-then-snake = échelle puis serpent
choice-chain = en chaîne
choice-one = un seul
choice-pick = au choix
choice-any = tous
choice-six = six
choice-off = non
choice-start = au départ
choice-emoji = émojis
choice-picture = image
choice-text = texte
choice-light = clair
choice-dark = sombre
choice-xlsx = xlsx
choice-csv = csv
choice-json = json
choice-zip = zip : avec les images
choice-month = ce mois-ci
choice-all = depuis toujours
choice-moderator-role = rôle modérateur
choice-channels = salons
choice-starters = qui ouvre
choice-daily = défi
choice-auto = comme sur Discord

## Rules

preset-classic = arrivée pile, le 6 fait rejouer
preset-plain = arrivée pile, le 6 n’a rien de spécial
preset-cascade = comme simple, mais un serpent peut mordre en haut d’une échelle
preset-quick = pas besoin d’arriver pile, le 6 fait rejouer
preset-party = rebond à l’arrivée, trois 6 renvoient au départ, tout s’enchaîne
preset-tactics = lance deux dés et choisis-en un
preset-power-ups = comme rapide, avec boucliers, turbos, poussées et trocs
die-standard = un dé non pipé
die-lucky = pipé, beaucoup de 6
die-sluggish = pipé, surtout de petits nombres
die-extreme = pipé, surtout des 1 et des 6
die-even = pipé, seulement 2, 4 et 6
die-none = pas de dé, toujours une case
die-sum = la somme de { $count } dés à { $sides } faces
die-fair = un dé non pipé à { $sides } faces
rule-overshoot-stay = Il faut tomber pile sur l’arrivée.
rule-overshoot-bounce = Si tu dépasses l’arrivée, tu recules d’autant.
rule-overshoot-win = Atteindre ou dépasser l’arrivée fait gagner.
rule-overshoot-reach = Un lancer qui dépasse l’arrivée l’atteint.
rule-jumps-once = Seule la case où tu tombes agit.
rule-jumps-ladder-then-snake = Un serpent en haut d’une échelle mord aussi.
rule-jumps-chain = Échelles et serpents s’enchaînent : chaque case atteinte agit.
rule-six-none = Un { $face } est un lancer ordinaire.
rule-six-again = Un { $face } fait rejouer.
rule-six-forfeit-third = Un { $face } fait rejouer, mais le troisième de suite est perdu.
rule-six-restart-third = Un { $face } fait rejouer, mais le troisième de suite renvoie au départ.
rule-enter-six = Il faut un { $face } pour quitter le départ.
rule-sides = Le dé a { $sides } faces.
rule-sum = Un lancer est la somme de { $count } dés à { $sides } faces.
rule-no-die = Il n’y a pas de dé : chaque coup avance d’une case.
rule-throw-pick = Tu lances deux dés et choisis celui qui compte.
rule-forks = À une bifurcation, tu choisis ton chemin. Qui a le moins de pas à faire est en tête.
rule-bump-start = Finis ton coup sur la case d’un autre pion : il retourne au départ.
rule-gifts = Finis ton coup sur un cadeau pour gagner un objet. Tu peux en garder { $most }, et en jouer un avant chaque lancer.
rule-item-shield = Un **bouclier** pare tout seul le prochain serpent ou la prochaine poussée.
rule-item-boost = Un **turbo** te fait avancer de { $squares } cases.
rule-item-push = Une **poussée** fait reculer un rival de { $squares } cases.
rule-item-swap = Un **troc** échange ta place avec celle d’un rival.
rule-crooked = **LE DÉ EST PIPÉ.** Ses probabilités : { $chances }.
rules-name-classic = règles classiques
rules-name-plain = règles simples
rules-name-cascade = règles cascade
rules-name-quick = règles rapides
rules-name-party = règles de fête
rules-name-tactics = règles tactiques
rules-name-power-ups = règles avec bonus
rules-name-house = règles maison

## Common words

someone = Quelqu’un
untitled = Sans titre
over-a-trillion = plus de mille milliards
list-and = { $items } et { $last }
list-or = { $items } ou { $last }
more-lines = …et { $left } de plus.
more-items = et { $left } de plus
duration-days =
    { $amount ->
        [one] { $amount } jour
       *[other] { $amount } jours
    }
duration-hours =
    { $amount ->
        [one] { $amount } heure
       *[other] { $amount } heures
    }
duration-minutes =
    { $amount ->
        [one] { $amount } minute
       *[other] { $amount } minutes
    }
duration-seconds =
    { $amount ->
        [one] { $amount } seconde
       *[other] { $amount } secondes
    }
page-first = Début
page-back = Préc.
page-next = Suiv.
page-last = Fin
page-number = page { $page } sur { $pages }
button-cancel = Annuler
button-show-board = Voir le plateau
cancelled = Annulé : rien n’a changé.

## Trouble that any command can meet

stale = Ce bouton est périmé, il ne s’est donc rien passé. `/snl board` montre où en est la partie.
unknown-control = Le bot ne connaît pas cette commande ou ce bouton. `/snl help` liste ce qu’il sait faire.
thread-closed = Ce fil est verrouillé et fermé, il ne s’est donc rien passé. Un modérateur peut le rouvrir.
busy = Le bot est très occupé. Réessaie dans un instant.
too-slow = Le bot n’a pas pu ouvrir ce formulaire à temps. Réessaie.
not-moderator = C’est réservé aux modérateurs : les membres qui ont « Gérer le serveur » ou le rôle modérateur du serveur. Demande-leur.
bad-duration = « { $text } » ne convient pas. Indique une durée entre { $least } et { $most } avec son unité, comme `10m`, `12h` ou `2d`.
file-too-big = C’est trop lourd : la limite est de { $kilobytes } Ko. Envoie un fichier plus léger.
download-failed = Le bot n’a pas pu récupérer ce fichier sur Discord. Renvoie-le.
draft-gone = Cet aperçu a déjà servi, a plus d’une semaine ou a cédé la place à de plus récents. Refais la commande.
slow-down = Ça fait beaucoup d’un coup. Réessaie { $when }.
storage =
    { $trouble ->
        [full] Le disque du bot est plein, donc rien n’a changé. Réessaie plus tard.
        [locked] La base de données du bot est occupée, donc rien n’a changé. Réessaie dans un instant.
        [unavailable] Le bot n’a pas accès à sa base de données, donc rien n’a changé. Réessaie dans un instant.
       *[unsure] Le bot a perdu l’accès à sa base de données en enregistrant. `/snl board` montre si ça a compté.
    }
unreadable = Les données de cette partie sont abîmées. Un modérateur peut libérer le salon avec `/snl stop`.
set-aside = La partie de ce salon était illisible : elle a été mise de côté pour la personne qui héberge le bot. `/snl new` en ouvre une autre.
bug = Le bot a rencontré un problème. `/snl board` montre où en est la partie.
quote-reference = Si ça se répète, donne la référence `{ $reference }` à la personne qui gère ce bot.

## Small print under a message

reply-lost = Une réponse s’est perdue en route. L’action a bien compté, une seule fois.
opened-by = Ouverte par { $host }.
file-compressed = Pour respecter la limite d’envoi, ce fichier est compressé avec gzip. Décompresse-le d’abord, avec 7-Zip ou `gunzip`.
file-in-pieces = Pour respecter la limite d’envoi, ce fichier est compressé avec gzip et réparti sur { $messages } messages. Ouvre le morceau en .001 avec 7-Zip, ou assemble-les dans l’ordre avec `cat`.
file-not-allowed = Fichier absent : le bot n’a pas la permission « Joindre des fichiers » ici. Un modérateur peut l’accorder.
file-over-limit = Fichier absent : il dépasse la limite d’envoi du serveur.
picture-not-allowed = Pas d’image : le bot n’a pas la permission « Joindre des fichiers » ici. Un modérateur peut l’accorder.
picture-failed = Pas d’image : sa création a échoué.
picture-busy = Pas d’image : le bot est occupé. Redemande-la dans un instant.
part-left-out = Ce message est incomplet : le bot n’a pas la permission « Intégrer des liens » ici. Un modérateur peut l’accorder.
refused-files = Discord a refusé les images ou les fichiers de ce message : ils sont omis.
refused-links = Discord a refusé un lien de ce message : ses liens sont omis.
refused-words = Discord a refusé des mots de ce message : les noms, les titres et les notes sont omis. Un modérateur peut vérifier les règles d’AutoMod du serveur.
refused-text = Discord a refusé le texte de ce message. Ses boutons fonctionnent toujours. Un modérateur peut vérifier les règles d’AutoMod du serveur.
messages-waiting = Des messages attendent, car le bot ne peut pas écrire ici. Un modérateur peut lui accorder « Voir le salon » et « Envoyer des messages » (et « Se connecter » dans un salon vocal), ou le mentionner si ce fil est privé.
seen-by-one = Personne d’autre ne voit ceci ni ne peut te rejoindre : tu n’as pas « Utiliser des applications externes » ici. Un modérateur peut te l’accorder, ou ajouter le bot au serveur.

## A server

welcome-heading = Serpents et Échelles est là
welcome-members = Appuie sur **Jouer**, ou tape `/snl new` dans un salon. `/snl help` explique le reste.
welcome-moderators = Les modérateurs trouveront plateaux, événements et réglages sous `/snl-mod`.
button-play = Jouer
channel-blocked = Le bot ne peut pas écrire dans { $channel } : les messages pour ce salon attendent.
channel-blocked-to = { $moderator }, le bot ne peut pas écrire dans { $channel } : les messages pour ce salon attendent.
channel-blocked-fix = Accorde-lui « Voir le salon » et « Envoyer des messages » (et « Se connecter » dans un salon vocal) là-bas, ou mentionne-le si c’est un fil privé, et ils suivront. Si le salon a été supprimé, `/snl-mod event review` en désigne un autre.
settings-heading = Réglages du serveur
settings-board = Plateau par défaut : { $board }
settings-rules = Règles par défaut : { $rules }
settings-style = Style par défaut : { $style }, thème { $theme }
settings-clock = Temps par tour par défaut : { $length }
settings-no-clock = Temps par tour par défaut : illimité
settings-language = Langue des messages publics : { $language }
settings-no-language = Langue des messages publics : celle du serveur sur Discord
settings-in-thread = Les parties s’ouvrent dans : leur propre fil, là où le bot peut en créer
settings-in-channel = Les parties s’ouvrent dans : le salon
settings-channels = Parties autorisées dans : { $channels }
settings-every-channel = Parties autorisées dans : tous les salons
settings-channels-deleted = Parties autorisées dans : ⚠️ aucun salon, car le dernier de la liste a été supprimé. Utilise `add-channel`, ou `reset:channels` pour tous les salons.
settings-starters = Qui peut en ouvrir : { $roles } et les modérateurs
settings-everyone-starts = Qui peut en ouvrir : tout le monde
settings-starters-deleted = Qui peut en ouvrir : ⚠️ les modérateurs seuls, car le dernier rôle de la liste a été supprimé. Utilise `add-starter`, ou `reset:starters` pour tout le monde.
settings-daily = Défi du jour publié dans : { $channel }, à minuit UTC. `reset:daily` désactive cette publication.
settings-no-daily = Défi du jour publié dans : aucun salon
settings-pages-on = Pages web des parties : autorisées
settings-pages-off = Pages web des parties : désactivées
button-settings-pages-off = Désactiver les pages web
button-settings-pages-on = Autoriser les pages web
settings-moderators = Modérateurs : les membres qui ont « Gérer le serveur »
settings-moderators-and-role = Modérateurs : les membres qui ont « Gérer le serveur », et { $role }
settings-allow-role = **Encore une étape :** Discord cache `/snl-mod` à ce rôle tant que tu ne l’y autorises pas. Ouvre Paramètres du serveur → Intégrations → cette application → `/snl-mod`, et ajoute le rôle.
settings-how = Pour en changer un, utilise `/snl-mod settings` avec son option.
settings-last-channel = { $channel } est le dernier salon de la liste : il y reste donc pour l’instant. Sans lui, les parties sont autorisées dans tous les salons.
settings-last-starter = { $role } est le dernier rôle de la liste : il y reste donc pour l’instant. Sans lui, tout le monde peut ouvrir une partie.
button-settings-every-channel = Autoriser tous les salons
button-settings-every-starter = Permettre à tous d’ouvrir des parties

## Playing

play-former-player = Ancien joueur
play-bot = Bot { $number }
play-strong-bot = Bot expert { $number }
play-full-stop = { $sentence }.
play-picture =
    { $rolls ->
        [one] **{ $board }**, après { $rolls } lancer
       *[other] **{ $board }**, après { $rolls } lancers
    }
play-alt-board = Le plateau { $board }, { $size } cases.
play-alt-token = { $name } est case { $square }.
play-grid-window = Cases { $first } à { $last } sur { $size }
play-seal = Les dés sont scellés, et vérifiables à la fin : `{ $hash }`
play-standings = Classement
play-standings-empty = Personne n’a encore lancé.
play-place-on = { $name } case { $square }
play-place-steps = encore { $steps } pas
play-place-start = { $name } au départ
play-place-finished = { $name } a fini
play-place-left = { $name } a abandonné
play-place-kicked = { $name } hors jeu (exclusion)
play-place-missed = { $name } a manqué trois tours
play-place-out = { $name } est hors jeu
play-place-proofs =
    { $proofs ->
        [one] { $proofs } preuve validée
       *[other] { $proofs } preuves validées
    }
button-play-key = Légende
button-play-log = Log
button-play-verify = Vérifier
button-play-standings = Classement
button-play-as-text = En texte
button-play-refresh = Actualiser
button-play-last-game = Dernière partie

## Why a move or a command was refused

play-task-open = Tu as d’abord une tâche à faire. `/snl task` l’affiche, et `/snl submit` envoie la preuve.
play-no-task = Tu n’as pas de tâche pour l’instant. `/snl roll` te donne la suivante.
play-proof-waiting = Ta preuve est en attente d’examen. La décision te sera annoncée.
play-no-proof = Aucune preuve de sa part n’est en attente. `/snl-mod event queue` montre celles qui le sont.
play-no-rerolls = Tu n’as plus de relance. Fais la tâche, et envoie la preuve avec `/snl submit`.
play-no-skips = Tu n’as plus de joker. Fais la tâche, et envoie la preuve avec `/snl submit`.
play-not-skippable = Impossible de passer la tâche d’un arrêt ou de la dernière case. Envoie la preuve avec `/snl submit`.
play-not-rerollable = Aucune relance ne permet de quitter cette case, il faut donc faire sa tâche. Rien n’a été dépensé.
play-not-free-yet =
    { $what ->
        [skip] Pas encore : tu pourras passer cette tâche { $when } ({ $date }).
       *[reroll] Pas encore : tu pourras relancer pour changer de tâche { $when } ({ $date }).
    }
play-enough-waiting = Cette tâche a déjà son maximum de preuves en attente. Garde la tienne, et envoie-la s’il en faut d’autres ensuite.
play-nothing-to-undo = Rien à annuler : on ne recule que d’une étape. `/snl-mod event move` place un pion sur une autre case.
play-still-playing = Ce membre participe déjà à l’événement : il n’y a rien à faire.
play-off-board = Cette case ne convient pas. Indiques-en une jusqu’à { $square }.
play-no-game = Il n’y a pas de partie dans ce salon. `/snl new` en ouvre une, et `/snl daily` se joue en solo.
play-event-over = **{ $event }** a pris fin. `/snl standings` montre le résultat, et `/snl new` ouvre une partie.
play-event-elsewhere = Il n’y a pas de partie dans ce salon. Pour un événement, va dans { $channels }. Pour ta propre partie, utilise `/snl new`.
play-games-in-threads = Il n’y a pas de partie dans le salon lui-même. Pour celles des fils, va dans { $channels }. Pour ta propre partie, utilise `/snl new`.
play-played-elsewhere = Cette partie se joue dans { $channel } : ses boutons ne marchent que là-bas.
play-finished = Tu as déjà atteint l’arrivée. `/snl standings` montre où en sont les autres.
play-game-open = Ce salon a déjà une partie. `/snl board` l’affiche, et son hôte ou un modérateur peut l’arrêter avec `/snl stop`. Pour une deuxième, il faut un autre salon ou un fil.
play-over = Cette partie est finie. `/snl new` en ouvre une autre.
play-not-started = La partie n’a pas commencé. Son hôte la démarre avec `/snl start`.
play-already-started = La partie a déjà commencé. `/snl board` l’affiche.
play-paused = La partie est en pause. Son hôte ou un modérateur peut la reprendre avec `/snl resume` dans son salon.
play-pick-first = Tu as déjà lancé. Choisis ton coup sur le plateau.
play-not-your-pick = C’est à { $name } de choisir ce chemin.
play-not-paused = La partie n’est pas en pause. `/snl board` l’affiche.
play-nobody-seated = Personne n’a encore de place. Prends-en une avec `/snl join`.
play-not-seated = Tu n’as pas encore de place. Prends-en une avec `/snl join`.
play-not-playing = Tu n’es pas dans cette partie : il n’y a rien à quitter.
play-out = Tu ne joues plus dans cette partie. Tu peux la suivre avec `/snl board`.
play-already-seated = Tu as déjà une place. `/snl board` affiche la partie.
play-not-your-turn = C’est à { $name } de jouer. Lance quand le plateau t’appelle.
play-not-host = C’est réservé à l’hôte et aux modérateurs. Demande-leur.
play-not-host-named = C’est réservé à l’hôte, { $name }, et aux modérateurs. Demande-leur.
play-target-not-seated = Ce membre ne joue pas dans cette partie. `/snl board` montre qui joue.
play-not-yet = Pas encore : tu pourras lancer { $when } ({ $date }).

## Help

help-heading = Serpents et Échelles
help-aim = Fonce vers la dernière case. 🪜 Les échelles font monter, 🐍 les serpents font descendre.
help-new = `/snl new` ouvre une partie dans ce salon
help-join = `/snl join` te donne une place
help-roll = `/snl roll` lance le dé à ton tour
help-board = `/snl board` montre où sont les pions
help-that-is-all = C’est tout ce qu’il te faut, et les boutons font pareil.
help-alone = **En solo :** `/snl daily`, c’est chaque jour un nouveau plateau de deux minutes, avec les mêmes dés pour tout le monde.
help-during = **Pendant la partie :** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`
help-host = **Pour l’hôte :** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`
help-afterwards = **Ensuite :** `/snl verify` vérifie les dés. `/snl stats`, `/snl top` et `/snl history` tiennent les scores, et `/snl forget` t’en retire.
help-events = **Dans un événement :** `/snl standings`, et en course `/snl task` et `/snl submit`
help-moderators = **Pour les modérateurs :** `/snl-mod` gère plateaux, réglages et événements.
help-privacy = Confidentialité
help-terms = Conditions d’utilisation
help-support = Assistance

## The key to a board

key-kind-ladder = Échelles
key-kind-snake = Serpents
key-kind-teleport = Portails, à double sens
key-kind-spring = Ressorts, qui répètent ton lancer
key-kind-freeze = Gels, qui coûtent un tour ou le nombre indiqué
key-kind-stop = Arrêts, obligatoires au passage
key-kind-gift = Cadeaux, qui contiennent un objet
key-kind-fork = Bifurcations, où tu choisis ton chemin
key-kind-join = Branches, qui se rejoignent
key-jump = { $at } à { $to }
key-under-grid = { $kind } : { $squares }
key-spoken = { $kind } : { $squares }.
key-line = **{ $kind } :** { $squares }.
key-size = **{ $board }** a { $size } cases.
key-nearest = Voici les { $shown } cases spéciales les plus proches de la case { $square }.
key-grid = { $finish } est l’arrivée, et { $shared } plusieurs joueurs. Chaque rangée indique sa case de gauche et son sens.
key-trail = { $start } marque le début du dernier coup, et { $up } ou { $down } l’endroit où le pion a grimpé ou glissé.
key-items = Objets : { $shield } bouclier, { $boost } turbo, { $push } poussée, { $swap } troc.
key-rules = La partie suit les { $rules } :

## Tokens

token-red-circle = Rond rouge
token-blue-diamond = Losange bleu
token-green-heart = Cœur vert
token-star = Étoile
token-grapes = Raisin
token-orange-square = Carré orange
token-blossom = Fleur
token-top-hat = Haut-de-forme
token-whale = Baleine
token-moon = Lune
token-mushroom = Champignon
token-rocket = Fusée
token-none-yet = Choisis un pion : il sera le tien dans toutes les parties au tour par tour.
token-yours = Ton pion : **{ $token }**.
token-kept = Une partie en cours garde ses pions : dans celle-ci, tu restes { $token }.
token-for-now = Dans cette partie, tu as { $token } pour l’instant.
token-taken = Quelqu’un l’a pris avant toi : dans cette partie, tu as { $token }.
token-placeholder = Choisis un pion
token-any = N’importe quel pion libre
button-token = Pion

## A move

move-rolled = { $name } fait { $roll } : { $steps }.
move-boosted = { $name } met le turbo : { $steps }.
move-picked-way = { $name } fait { $roll } et choisit un chemin : { $steps }.
log-rolled-to-fork = { $name } fait { $roll } et arrive à une bifurcation.
log-rerolled-to-fork = { $name } relance, fait { $roll } et arrive à une bifurcation.
log-at-fork = { $name } arrive à une bifurcation.
move-advanced = { $name } avance : { $steps }.
move-rerolled = { $name } relance et fait { $roll } : { $steps }.
move-rolled-by-bot = Le bot fait { $roll } pour { $name } : { $steps }.
move-rolled-by-player = { $helper } fait { $roll } pour { $name } : { $steps }.
move-die-double = { $face } (double)
move-die-alike = { $face } (ou { $other })
move-die-picked = { $face } (pas { $other })
move-step-walk = de { $from } à { $to }
move-step-via = { $step } via { $square }
move-step-walk-on = continue jusqu’à { $to }
move-step-bounce = { $from } → { $last } et rebond en { $to }
move-step-bounce-spoken = de { $from } à { $last } et rebond jusqu’à { $to }
move-step-bounce-on = continue jusqu’à { $last } et rebond en { $to }
move-step-stay = ça dépasse { $last }, donc reste en { $to }
move-step-stay-brief = trop loin, reste en { $to }
move-step-wait = il faut un { $face } pour partir
move-step-forfeit = troisième { $face } de suite, reste en { $to }
move-step-restart = troisième { $face } de suite, retour de { $from } au départ
move-step-ladder = échelle jusqu’à { $to }
move-step-snake = serpent jusqu’à { $to }
move-step-teleport = portail vers { $to }
move-step-spring = ressort
move-step-freeze =
    { $turns ->
        [one] gel pour { $turns } tour
       *[other] gel pour { $turns } tours
    }
move-step-stop = arrêt
move-step-shield = le serpent mord le bouclier
move-step-more = et ainsi de suite
move-face-again = Un { $face } fait rejouer.
move-again = Rejoue.
move-bumps = { $name } retourne au départ.
move-sits-out =
    { $turns ->
        [one] Gel : { $name } passe { $turns } tour.
       *[other] Gel : { $name } passe { $turns } tours.
    }
move-many-sit-out = { $players } joueurs gelés passent leur tour.
move-note = « { $text } »

## Remarks after a move

cheer-climb-1 = Quelle ascension !
cheer-climb-2 = Au septième ciel !
cheer-climb-3 = Ça grimpe !
cheer-climb-4 = Un pas de géant !
cheer-climb-5 = Décollage !
cheer-climb-6 = Quel raccourci !
cheer-climb-7 = Ça plane !
cheer-fall-1 = Aïe !
cheer-fall-2 = Quelle chute !
cheer-fall-3 = Ça fait mal !
cheer-fall-4 = La dégringolade !
cheer-fall-5 = Patatras !
cheer-fall-6 = Dur, dur !
cheer-fall-7 = Oh non !
cheer-lead-taken-1 = Nouveau leader !
cheer-lead-taken-2 = Prend la tête !
cheer-lead-taken-3 = Passe devant !
cheer-lead-taken-4 = Première place !
cheer-lead-taken-5 = Mène la danse !
cheer-lead-taken-6 = Aux commandes !
cheer-lead-taken-7 = En tête !
cheer-lead-lost-1 = Avance perdue !
cheer-lead-lost-2 = N’est plus en tête !
cheer-lead-lost-3 = Adieu, la 1re place !
cheer-lead-lost-4 = Fin de règne !
cheer-lead-lost-5 = Perd sa couronne !
cheer-lead-lost-6 = Ne mène plus !
cheer-lead-lost-7 = L’avance s’envole !
cheer-by-snake-1 = Serpent esquivé !
cheer-by-snake-2 = À une écaille près !
cheer-by-snake-3 = Ouf, pas de morsure !
cheer-by-snake-4 = C’était moins une !
cheer-by-snake-5 = Au ras des crocs !
cheer-by-snake-6 = Le serpent jeûnera !
cheer-by-snake-7 = Sss… raté !
cheer-by-finish-1 = À une case près !
cheer-by-finish-2 = Plus qu’une !
cheer-by-finish-3 = Encore un pas !
cheer-by-finish-4 = À deux doigts !
cheer-by-finish-5 = Sur le seuil !
cheer-by-finish-6 = Reste une case !
cheer-by-finish-7 = Si près du but !

## What the next roll may meet

ahead-list = Devant : { $rolls }
ahead-nothing = Devant : rien de spécial
ahead-no-jump = Devant : ni saut ni arrêt
ahead-wins = **{ $faces }** { $icon } gagne
ahead-to = **{ $faces }** { $icon } vers { $to }
ahead-on = **{ $faces }** { $icon } en { $to }
ahead-enters = **{ $faces }** pour partir
ahead-restart = **{ $faces }** retour au départ
ahead-forfeit = **{ $faces }** est perdu
ahead-fork = **{ $faces }** { $icon } chemin au choix
ahead-spoken-nothing = Il n’y a que des cases ordinaires à portée de dé.
ahead-spoken-fork = Avec un { $face }, tu choisis un chemin à une bifurcation.
ahead-spoken-wins = Un { $face } fait gagner.
ahead-spoken-finishes = Un { $face } mène à l’arrivée.
ahead-spoken-ladder = Un { $face } mène à une échelle, puis case { $to }.
ahead-spoken-snake = Un { $face } mène à un serpent, puis case { $to }.
ahead-spoken-teleport = Un { $face } mène à un portail, puis case { $to }.
ahead-spoken-spring = Un { $face } mène à un ressort, puis case { $to }.
ahead-spoken-freeze = Un { $face } mène à un gel, case { $to }.
ahead-spoken-stop = Un { $face } mène à un arrêt, case { $to }.
ahead-spoken-gift = Un { $face } mène à un cadeau, case { $to }.
ahead-spoken-shield = Un { $face } mène à un serpent, case { $to }, et coûte le bouclier.
ahead-spoken-restart = Un { $face } renvoie au départ.
ahead-spoken-forfeit = Un { $face } est perdu.
ahead-spoken-enters = Seul un { $face } fait quitter le départ.

## Picking one of two dice

pick-prompt = Tu as fait { $first } et { $second }. Choisis un dé.
pick-bumps = Le { $face } éjecte { $name }.
pick-again = Le { $face } fait rejouer.
pick-rolled = Tu as fait **{ $face }**.
pick-way = Choisis ton chemin.
pick-way-bumps = Aller en { $to } éjecte { $name }.
pick-list = Choisis ton coup
pick-with-steps = { $pick } · { $steps } pas
pick-start-square = départ
pick-stay = { $face } : rester
pick-finish = { $face } : arrivée
pick-restart = { $face } : retour au départ
pick-walk = { $face } : vers { $to }
pick-bounce = { $face } : rebond en { $to }
pick-ladder = { $face } : échelle vers { $to }
pick-snake = { $face } : serpent vers { $to }
pick-teleport = { $face } : portail vers { $to }
pick-spring = { $face } : ressort vers { $to }
pick-freeze = { $face } : gel en { $to }
pick-stop = { $face } : arrêt en { $to }
pick-gift = { $face } : cadeau en { $to }
pick-shield = { $face } : bouclier perdu en { $to }

## Items

item-shield = un bouclier
item-boost = un turbo de { $squares }
item-push = une poussée de { $squares }
item-swap = un troc
item-skip = un joker
item-reroll = une relance
item-hand = avec { $items }
item-reward = Récompense : { $item }.
item-reward-first = Récompense, réservée au premier qui réussit : { $item }.
item-effect-shield = Il pare le prochain serpent ou la prochaine poussée.
item-effect-boost = Joue-le avant un lancer pour avancer d’autant de cases.
item-effect-push = Joue-la pour faire reculer un rival d’autant de cases.
item-effect-swap = Joue-le avant un lancer pour échanger ta place avec un rival.
item-gives = donne { $item }
item-gives-first = donne { $item } au premier
item-earned = Cela rapporte { $item }.
item-hand-was-full = Cela rapporterait { $item }, mais la main est pleine.
item-found = Le cadeau est { $item }.
item-not-found = Pas de place pour le cadeau.
item-pushed-1 = { $name } repousse { $rival } de { $from } à { $to } !
item-pushed-2 = { $name } joue des coudes : { $rival } recule de { $from } à { $to } !
item-pushed-3 = Croche-pied de { $name } ! { $rival } dégringole de { $from } à { $to }.
item-swapped-1 = On échange ! { $name } prend la { $from }, et { $rival } la { $to }.
item-swapped-2 = { $name } pique la { $from } et laisse { $rival } en { $to } !
item-blocked-1 = { $name } pousse, mais { $rival } avait un bouclier !
item-blocked-2 = Bing ! { $name } ne brise que le bouclier de { $rival }.
item-blocked-3 = { $name } rebondit sur le bouclier de { $rival } !
item-push-waits = { $name } a joué une poussée contre { $rival }. Elle agira quand { $rival } en aura fini sur sa case.
item-swap-waits = { $name } a joué un troc avec { $rival }. Il se fera quand { $rival } en aura fini sur sa case.
item-incoming = Un rival a joué { $item } contre toi. L’effet viendra quand tu en auras fini sur cette case.
item-swap-holds = Le lancer attend le troc.
item-returned = { $name } récupère { $item }, qui n’a jamais atteint { $rival }.
item-undone = { $name } est de nouveau en { $to }.
item-aim-push = Qui faire reculer de { $squares } ?
item-aim-swap = Avec qui échanger ta place ?
item-aim-list = Choisis un rival
item-target = { $name } en { $square }
item-target-shielded = { $target }, avec bouclier
button-item-boost = Turbo
button-item-push = Poussée
button-item-swap = Troc
button-item-back = Retour
button-item-call-off = Annuler le troc
item-refused-none = Tu n’as plus cet objet. `/snl board` affiche ce que tu as.
item-refused-not-yours = Cet objet est à quelqu’un d’autre. `/snl board` affiche les tiens.
item-refused-played = Tu as déjà joué un objet. Lance le dé avant d’en jouer un autre.
item-refused-forbidden = Cet événement interdit les objets contre les rivaux.
item-refused-task-first = Termine d’abord ta tâche. Tu pourras jouer cet objet avant ton prochain lancer.
item-refused-bad-target = Cela ne déplacerait pas ce pion. Appuie de nouveau sur l’objet, et choisis quelqu’un d’autre.
item-refused-no-target = Cela ne déplacerait personne pour l’instant, donc tu gardes l’objet.
item-refused-hand-full = Sa main compte déjà { $most } objets. Il lui faut d’abord en utiliser un.
item-refused-swap-waiting = Ton troc attend que ton rival en ait fini sur sa case, et ton lancer aussi. Tu peux l’annuler et garder l’objet.

## The log

log-heading = Journal : { $game }
log-empty = Il ne s’est encore rien passé.
log-more =
    { $lines ->
        [one] …encore { $lines } ligne dans `/snl log`
       *[other] …encore { $lines } lignes dans `/snl log`
    }
log-started = La partie a commencé.
log-autoplay-on = { $name } passe en jeu auto.
log-autoplay-off = { $name } quitte le jeu auto.
log-autoplay-forced = { $name } quitte le jeu auto, car la partie se joue toute seule depuis des centaines de coups sans finir.
log-joined-late = { $name } a rejoint la partie, au départ.
log-out-of-time = Temps écoulé pour { $name }.
log-left = { $name } a quitté la partie.
log-kicked = On a exclu { $name } de la partie.
log-kicked-by = { $actor } a exclu { $name } de la partie.
log-missed = { $name } a manqué trois tours de suite et est hors jeu.
log-missed-by = { $actor } a écarté { $name } après trois tours d’absence.
log-submitted = { $name } a envoyé une preuve.
log-reviewed =
    { $verdict ->
       *[approved] Preuve validée pour { $name }.
        [rejected] Preuve refusée pour { $name }.
    }
log-reviewed-by =
    { $verdict ->
       *[approved] Preuve validée pour { $name } par { $actor }.
        [rejected] Preuve refusée pour { $name } par { $actor }.
    }
log-counted =
    { $verdict ->
       *[approved] Preuve validée pour { $name }, ce qui fait { $done }.
        [rejected] Preuve refusée pour { $name }, ce qui fait { $done }.
    }
log-counted-by =
    { $verdict ->
       *[approved] Preuve validée pour { $name } par { $actor }, ce qui fait { $done }.
        [rejected] Preuve refusée pour { $name } par { $actor }, ce qui fait { $done }.
    }
log-skipped = { $name } a passé la tâche.
log-skipped-free = { $name } a passé la tâche, après le délai.
log-waived = { $name } n’a rien à faire sur cette case.
log-resumed = La partie a repris.
log-resumed-by = { $actor } a repris la partie.
log-finished = { $name } a atteint l’arrivée.
log-wins = { $name } gagne !
log-wins-early = { $name } gagne.
log-wins-by-default = { $name } gagne par forfait.
log-nobody-else = Plus personne d’autre ne joue.
log-ended-idle-by = { $actor } a arrêté la partie, car personne n’y jouait depuis 15 minutes.
log-ended-won = La partie est finie.
log-ended-default = Tous les autres sont partis.
log-ended-deserted = La partie a pris fin, faute de joueurs.
log-ended-stopped = La partie a été arrêtée.
log-ended-idle = La partie a été fermée, car personne ne jouait.
log-ended-gone = La partie a pris fin, car son salon ou son serveur a disparu.
log-ended-time = L’événement est terminé.

## What moderators did

deed-with-reason = { $sentence } : { $reason }
deed-unknown-moderator = Un modérateur
deed-paused = La partie a été mise en pause
deed-paused-by = { $actor } a mis la partie en pause
deed-stopped = { $moderator } a arrêté la partie
deed-ended = { $moderator } a mis fin à l’événement
deed-moved = { $moderator } a déplacé { $name } de { $from } à { $to }
deed-readmitted = { $moderator } a réintégré { $name }
deed-reopened = { $moderator } a annulé le refus de la preuve de { $name }
deed-revoked = { $moderator } a refusé une preuve de { $name }, qui revient de { $from } à { $to }
deed-restored = { $moderator } a annulé le refus d’une preuve de { $name }, qui récupère tout et se trouve en { $to }
deed-undid =
    { $what ->
        [roll] { $moderator } a annulé le dernier lancer de { $name }, qui revient de { $from } à { $to }
        [approval] { $moderator } a annulé la validation de la preuve de { $name }, case { $to }
        [skip] { $moderator } a annulé le joker de { $name }, case { $to }
        [move] { $moderator } a annulé le déplacement de { $name }, qui revient de { $from } à { $to }
       *[step] { $moderator } a annulé la dernière action de { $name }, désormais case { $to }
    }
deed-gave-skips =
    { $skips ->
        [one] { $moderator } a donné { $skips } joker à { $name }
       *[other] { $moderator } a donné { $skips } jokers à { $name }
    }
deed-gave-rerolls =
    { $rerolls ->
        [one] { $moderator } a donné { $rerolls } relance à { $name }
       *[other] { $moderator } a donné { $rerolls } relances à { $name }
    }
deed-gave-both =
    { $moderator } a donné { $skips ->
        [one] { $skips } joker
       *[other] { $skips } jokers
    } et { $rerolls ->
        [one] { $rerolls } relance
       *[other] { $rerolls } relances
    } à { $name }
deed-took-skips =
    { $skips ->
        [one] { $moderator } a repris { $skips } joker à { $name }
       *[other] { $moderator } a repris { $skips } jokers à { $name }
    }
deed-took-rerolls =
    { $rerolls ->
        [one] { $moderator } a repris { $rerolls } relance à { $name }
       *[other] { $moderator } a repris { $rerolls } relances à { $name }
    }
deed-took-both =
    { $moderator } a repris { $skips ->
        [one] { $skips } joker
       *[other] { $skips } jokers
    } et { $rerolls ->
        [one] { $rerolls } relance
       *[other] { $rerolls } relances
    } à { $name }
deed-added-player = { $moderator } a ajouté { $name }
deed-removed-player = { $moderator } a retiré { $name }
deed-joined-team =
    { $who ->
       *[known] { $member } a rejoint { $team }
        [unknown] Un membre a rejoint { $team }
    }
deed-left-team =
    { $who ->
       *[known] { $member } a quitté { $team }
        [unknown] Un membre a quitté { $team }
    }
deed-put-on-team =
    { $who ->
       *[known] { $moderator } a placé { $member } dans l’équipe { $team }
        [unknown] { $moderator } a placé un membre dans l’équipe { $team }
    }
deed-removed-from-team =
    { $who ->
       *[known] { $moderator } a retiré { $member } de l’équipe { $team }
        [unknown] { $moderator } a retiré un membre de l’équipe { $team }
    }
deed-removed-from-event =
    { $who ->
       *[known] { $moderator } a retiré { $member } de l’événement
        [unknown] { $moderator } a retiré un membre de l’événement
    }
deed-host-passed = { $name } est maintenant l’hôte
deed-rules-set = { $moderator } a choisi les { $rules }
deed-board-set = { $moderator } a choisi le plateau { $board }
deed-style-set = { $moderator } a choisi le style « { $style } »
deed-gave-item = { $moderator } a donné { $item } à { $name }
deed-took-item = { $moderator } a repris { $item } à { $name }
deed-recalled = { $moderator } a annulé { $item } de { $name } contre { $rival }, et a rendu l’objet
deed-team-set = { $moderator } a configuré l’équipe { $team }
deed-captains-set = { $moderator } a changé les capitaines de { $team }
deed-team-added = { $moderator } a ajouté l’équipe { $team }
deed-team-renamed = { $moderator } a renommé l’équipe { $former } en { $team }
deed-task-set = { $moderator } a modifié la tâche de la case { $square }
deed-stop-set = { $moderator } a fait de la case { $square } un arrêt
deed-stop-cleared = { $moderator } a retiré l’arrêt de la case { $square }
deed-sheet-imported = { $moderator } a importé une feuille corrigée
deed-review-moved = { $moderator } a changé le salon d’examen
deed-rescheduled =
    { $ends ->
        [at] { $moderator } a modifié le calendrier : fin le { $end }
        [after] { $moderator } a modifié le calendrier : fin { $length } après le début
       *[open] { $moderator } a modifié le calendrier
    }
deed-rescheduled-start =
    { $ends ->
        [at] { $moderator } a modifié le calendrier : début le { $start } et fin le { $end }
        [after] { $moderator } a modifié le calendrier : début le { $start } et fin { $length } plus tard
       *[open] { $moderator } a modifié le calendrier : début le { $start }
    }
deed-end-fixed = Fin le { $end }

## The result

result-lobby-idle = Le lobby a fermé, car personne n’a démarré la partie. `/snl new` en ouvre un autre.
result-lobby-closed = Le lobby est fermé. `/snl new` en ouvre un autre.
result-wins = { $name } gagne !
result-wins-by-default = { $name } gagne par forfait
result-length =
    { $rolls ->
        [one] { $game }, { $rolls } lancer.
       *[other] { $game }, { $rolls } lancers.
    }
result-more-players = Les { $players } joueurs sont dans Classement.
button-result-rematch = Revanche
button-result-replay = Vidéo
button-result-story = Récit
result-turning-point = **Le tournant :** { $name }, de { $from } à { $to }.
result-turning-roll = **Le tournant, lancer { $number } :**
result-swing = { $name } passe ainsi de { $before } à { $after }.
result-luck = Chance
result-luckiest = Le plus de chance
result-least-unlucky = Le moins de poisse
result-unluckiest = Le plus de poisse
result-least-lucky = Le moins de chance
result-luck-saved =
    { NUMBER($count, minimumFractionDigits: 1) ->
        [one] **{ $label } :** { $name } a gagné { $turns } tour.
       *[other] **{ $label } :** { $name } a gagné { $turns } tours.
    }
result-luck-lost =
    { NUMBER($count, minimumFractionDigits: 1) ->
        [one] **{ $label } :** { $name } a perdu { $turns } tour.
       *[other] **{ $label } :** { $name } a perdu { $turns } tours.
    }
result-luck-average = **{ $label } :** { $name } est dans la moyenne.
result-even-saved =
    { NUMBER($count, minimumFractionDigits: 1) ->
        [one] **Chance :** égale. Chacun a gagné { $turns } tour.
       *[other] **Chance :** égale. Chacun a gagné { $turns } tours.
    }
result-even-lost =
    { NUMBER($count, minimumFractionDigits: 1) ->
        [one] **Chance :** égale. Chacun a perdu { $turns } tour.
       *[other] **Chance :** égale. Chacun a perdu { $turns } tours.
    }
result-even-average = **Chance :** égale. Chacun est dans la moyenne.
result-picks = **Tours perdus sur les choix :** { $players }.
result-costliest = **Pire choix :** { $name } a pris le { $face }, case { $square }.
result-better-pick =
    { NUMBER($count, minimumFractionDigits: 1) ->
        [one] Le { $face } faisait gagner { $turns } tour.
       *[other] Le { $face } faisait gagner { $turns } tours.
    }
result-costliest-way = **Pire choix :** { $name } a avancé de { $from } à { $to }.
result-better-way =
    { NUMBER($count, minimumFractionDigits: 1) ->
        [one] Aller en { $to } faisait gagner { $turns } tour.
       *[other] Aller en { $to } faisait gagner { $turns } tours.
    }
result-no-chart = Avec les éjections, pas de chances exactes, donc pas de graphique. Les tours sont comptés comme en solo.
result-no-chart-items = Avec les objets, pas de chances exactes, donc pas de graphique. La chance ne tient compte que des dés.
result-chart-alt = Un graphique des chances de victoire de chaque joueur, lancer par lancer.
result-chart-alt-best-play = Un graphique des chances de victoire de chaque joueur en jeu optimal, lancer par lancer.
result-chart-peak = { $name } a culminé à { $chance }.
result-replay =
    { $rolls ->
        [one] **Vidéo : { $board }**, { $rolls } lancer
       *[other] **Vidéo : { $board }**, { $rolls } lancers
    }
result-replay-alt =
    { $rolls ->
        [one] Une animation de { $rolls } lancer sur le plateau { $board }. Le journal le décrit en texte.
       *[other] Une animation des { $rolls } lancers sur le plateau { $board }. Le journal les décrit en texte.
    }

## The lobby of a game in turns

lobby-heading = Serpents et Échelles : { $board }
lobby-aim = Le premier pion à atteindre la case { $square } gagne, selon les { $rules } :
lobby-clock = Tu as { $length } par tour, puis le bot lance pour toi. Trois tours manqués de suite, et tu es hors jeu.
lobby-cannot-post = Le bot ne peut pas écrire ici de lui-même : il ne lance pour toi qu’à la prochaine action d’un autre joueur.
lobby-host = { $name } (hôte)
lobby-rematch = **Revanche !** On attend { $players }.
lobby-invited = { $players } : voici l’alerte demandée pour cette partie.
lobby-how = Appuie sur **Entrer** pour jouer. L’hôte appuie sur **Démarrer**.
lobby-closes = Sinon, le lobby ferme { $when }.
lobby-change-rules = Changer les règles
lobby-change-board = Changer le plateau
lobby-change-style = Changer le style
lobby-choice-minutes = { $choice } · { $minutes } min à quatre
lobby-board-classic = { $size } cases, le plateau que tout le monde connaît
lobby-board-sprint = { $size } cases, pour une partie rapide
lobby-board-odyssey = { $size } cases, avec de longues montées et de longues chutes
lobby-board-carnival = { $size } cases, avec portails, ressorts et gels
lobby-board-crossroads = { $size } cases avec bifurcations : court et risqué, ou long et sûr
lobby-board-saved = { $size } cases, créé sur ce serveur
lobby-style-emoji = une petite grille qui change aussitôt
lobby-style-picture = un plateau dessiné avec vos avatars, un peu plus lent
lobby-style-text = uniquement des phrases, pour un lecteur d’écran
button-lobby-join = Entrer
button-lobby-start = Démarrer
button-lobby-add-bot = +Bot
button-lobby-leave = Sortir
button-lobby-play-bot = Affronter un bot
button-lobby-call-me = M’alerter pour la prochaine
button-lobby-add-strong-bot = +Bot expert
button-lobby-remove-bot = Retirer un bot
lobby-thread-name = { $board } avec { $host }
lobby-thread-opened = { $name } a ouvert une partie sur { $board } dans { $channel }. Rejoins-la là-bas.
lobby-channel-taken = Ce salon a déjà une partie. `/snl board` l’affiche, et son hôte ou un modérateur peut l’arrêter avec `/snl stop`. La tienne peut avoir son propre fil.
lobby-channel-abandoned = Ce salon a une partie, mais personne n’y joue depuis 15 minutes. Tu peux l’arrêter pour de bon et ouvrir la tienne.
lobby-channel-abandoned-or-thread = Ce salon a une partie, mais personne n’y joue depuis 15 minutes. Tu peux l’arrêter pour de bon et ouvrir la tienne, ou ouvrir la tienne dans un fil.
button-lobby-thread = Ouvrir un fil
button-lobby-end = L’arrêter
lobby-watching = Tu n’es pas dans cette partie, et il est trop tard pour y entrer. Je peux te mentionner quand la prochaine s’ouvrira dans ce salon.
lobby-may-join = Tu n’es pas dans cette partie. Tant que personne n’est à mi-chemin, tu peux encore y entrer, au départ.
lobby-call-on = Je te mentionnerai une fois, quand la prochaine partie s’ouvrira dans ce salon.
lobby-call-off = Tu ne recevras pas de mention pour la prochaine partie.
lobby-calls-full = Il y a plus de demandes que de places dans la prochaine partie. Ouvre la tienne avec `/snl new thread:true`.
lobby-not-alone = Quelqu’un est arrivé entre-temps. Appuie sur **Démarrer**, ou d’abord sur **+Bot**.
lobby-alone = Personne d’autre n’est encore là. Patiente, appuie sur **Affronter un bot**, ou joue en solo avec `/snl start`.
lobby-host-starts = Tu as ta place. Attends que l’hôte démarre la partie.
lobby-host-starts-named = Tu as ta place. Attends que l’hôte, { $name }, démarre la partie.
lobby-anyone-starts = Si rien ne bouge pendant cinq minutes, quiconque a une place peut la démarrer.
lobby-kicked = Après ton exclusion, tu ne peux pas revenir dans cette partie. Rejoins la prochaine.
lobby-crooked-sides = `sides` ne vaut que pour le dé standard. Enlève `dice` ou `sides`.
lobby-unknown-die = Ce n’est pas un dé. Tape un nom comme `lucky`, `none`, jusqu’à 6 dés dont la somme ne dépasse pas 40, comme `2d6`, ou jusqu’à 20 poids entiers, comme `19:19:19:3`.
lobby-in-thread = Ton lobby t’attend dans { $channel }. Joues-y, ou ferme-le là-bas avec `/snl stop`.
lobby-no-bot = Il n’y a pas de bot dans ce lobby. **+Bot** en ajoute un.
lobby-not-abandoned = Quelqu’un s’est remis à jouer, donc cette partie continue. `/snl board` l’affiche.
lobby-no-thread-here = Le bot ne peut pas ouvrir de fil ici. Enlève `thread`, ou va dans un salon textuel d’un serveur où il a « Créer des fils publics » et « Envoyer des messages dans les fils ».
lobby-thread-failed = Discord n’a pas ouvert le fil, donc pas de partie. Réessaie, ou utilise `thread:false`.
lobby-thread-underway = Ton fil est déjà en cours d’ouverture. Il apparaîtra dans ce salon dans un instant.
lobby-full = Les 12 places sont prises. Ouvre une deuxième partie avec `/snl new thread:true`.

## The board of a game in turns

turn-heading-spoken = **{ $board }** a { $size } cases et suit les { $rules }.
turn-crooked-spoken = Le dé est pipé.
turn-crooked = dé pipé
turn-place = { $name } en { $square }
turn-place-frozen =
    { $turns ->
        [one] { $name } en { $square }, gel pour { $turns } tour
       *[other] { $name } en { $square }, gel pour { $turns } tours
    }
turn-place-out = { $name } hors jeu
turn-spoken-start = { $name } est au départ
turn-spoken-start-frozen =
    { $turns ->
        [one] { $name } est au départ, avec { $turns } tour de gel
       *[other] { $name } est au départ, avec { $turns } tours de gel
    }
turn-spoken-place = { $name } est case { $square }
turn-spoken-place-frozen =
    { $turns ->
        [one] { $name } est case { $square }, avec { $turns } tour de gel
       *[other] { $name } est case { $square }, avec { $turns } tours de gel
    }
turn-spoken-finished = { $name } a fini
turn-note-autoplay = (jeu auto)
turn-note-away = (pas là)
turn-note-last-miss = (dernière chance)
turn-yours = **À toi,** { $name }.
turn-clock = Fin du chrono { $when }.
turn-last-miss = Manque ce tour, et tu es hors jeu.
turn-last-absence = Manque ce tour, et on pourra t’écarter.
turn-paused-roll = **En pause.** L’hôte peut reprendre ; { $name } lancera alors.
turn-paused-pick = **En pause.** L’hôte peut reprendre ; { $name } choisira un coup.
button-turn-roll = Lancer
button-turn-picture = Image
button-turn-odds = Chances
button-turn-resume = Reprendre
button-turn-autoplay = Jeu auto
button-turn-take-over = Jeu manuel
button-turn-roll-for = Lancer à sa place
button-turn-drop = Écarter { $name }
button-turn-pings-off = Couper les mentions
turn-board-moved = La partie continue plus bas.
turn-pings-on = Tu recevras une mention quand une partie t’attend.
turn-pings-off = Tu ne recevras plus de mention à ton tour. `/snl pings` les réactive.
turn-only = C’est réservé aux parties au tour par tour. `/snl standings` montre qui mène dans un événement.
turn-kick-yourself = C’est toi. `/snl leave` libère ta place.
turn-autoplay-on = Tu es déjà en jeu auto. **Jeu manuel** y met fin.
turn-drop-yourself = C’est toi. Pour rester, lance à ton tour ou appuie sur **Jeu auto**. Sinon, utilise `/snl leave`.
turn-autoplay-off = Tu es déjà en jeu manuel. Lance quand le plateau t’appelle.
turn-not-absent = { $name } est de retour : impossible de l’écarter.
turn-overdue = C’est à { $name } de jouer, mais rien ne bouge depuis deux minutes. Tu peux lancer à sa place.

## Odds

odds-heading = Chances de victoire à ce stade
odds-heading-estimated = Chances de victoire estimées à ce stade
odds-player =
    { $count ->
        [one] { $name } { $chance }, à environ { $turns } tour de l’arrivée
       *[other] { $name } { $chance }, à environ { $turns } tours de l’arrivée
    }
odds-exact = Calcul exact, d’après le plateau, les règles et le dé.
odds-close = Ce plateau est si lent que ce sont de bonnes approximations.
odds-simulated =
    { $games ->
        [one] Les éjections font interagir les joueurs : ces chiffres viennent donc de { $games } partie simulée.
       *[other] Les éjections font interagir les joueurs : ces chiffres viennent donc de { $games } parties simulées.
    }
odds-too-long = Impossible de donner les chances. Les éjections font interagir les joueurs, ce qui exclut un calcul exact, et la suite est trop longue à simuler.
odds-simulated-items =
    { $games ->
        [one] Les objets excluent un calcul exact : ces chiffres viennent donc de { $games } partie simulée, où chacun joue ses objets comme le ferait un bot.
       *[other] Les objets excluent un calcul exact : ces chiffres viennent donc de { $games } parties simulées, où chacun joue ses objets comme le ferait un bot.
    }
odds-too-long-items = Impossible de donner les chances. Les objets excluent un calcul exact, et la suite est trop longue à simuler.
odds-best-play = Elles supposent un jeu optimal : chacun choisit le coup qui lui laisse le moins de tours.
odds-before-throw = Elles datent d’avant ce lancer, et ne disent donc pas quel coup est le meilleur.

## Boards: common words

board-name-generated = Généré { $seed }
board-task-without-title = Case { $square }

## Boards: how one plays

analysis-turns =
    Il faut à un joueur { $average } { $amount ->
        [one] tour
       *[other] tours
    } en moyenne : { $least } au minimum, { $median } ou moins une fois sur deux, et { $most } ou moins dans 95 % des cas.
analysis-turns-alone =
    Il faut à un joueur seul { $average } { $amount ->
        [one] tour
       *[other] tours
    } en moyenne : { $least } au minimum, { $median } ou moins une fois sur deux, et { $most } ou moins dans 95 % des cas.
analysis-best-play = Ces chiffres supposent un jeu optimal : toujours le coup qui laisse le moins de tours.
analysis-worst-snake = Le serpent qui mord le plus : { $from }→{ $to }, { $times } fois par joueur.
analysis-best-ladder = L’échelle la plus gravie : { $from }→{ $to }, { $times } fois par joueur.
analysis-unreachable = Personne ne peut atteindre { $squares }.
analysis-fork = À la bifurcation en { $square }, le chemin le plus rapide passe { $branches }.
analysis-branch = par la case { $square } dans { $share } des cas
analysis-fork-even = À la bifurcation en { $square }, aucun chemin n’est plus rapide qu’un autre.
analysis-shortcut = Passer par { $next } saute { $squares }, car { $last } mène à { $next }. Pour deux branches distinctes, donne à { $last } un tracé vers la case où elles se rejoignent.
analysis-more-forks =
    { $forks ->
        [one] Il y a { $forks } autre bifurcation.
       *[other] Il y a { $forks } autres bifurcations.
    }
analysis-branch-never = Le chemin via { $squares } n’est jamais le plus rapide. Raccourcis cette branche ou mets un serpent sur l’autre.
analysis-unsettled = Ce plateau est si lent que seuls la moyenne et le minimum sont exacts.
analysis-drags = La partie traînerait. Raccourcis les serpents près de l’arrivée, ajoute des échelles ou réduis le plateau.
analysis-too-long-to-simulate =
    { $players ->
        [one] Les éjections excluent un calcul exact pour { $players } joueur, et ces parties sont trop longues à simuler.
       *[other] Les éjections excluent un calcul exact pour { $players } joueurs, et ces parties sont trop longues à simuler.
    }
analysis-table =
    Une partie à { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } dure { $rounds } { $amount ->
        [one] tour
       *[other] tours
    } de table : environ { $time }, à { $seconds } secondes par lancer.
analysis-table-estimated =
    Une partie à { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } dure à peu près { $rounds } { $amount ->
        [one] tour
       *[other] tours
    } de table : environ { $time }, à { $seconds } secondes par lancer.
analysis-table-over-a-year =
    { $players ->
        [one] Une partie à { $players } joueur dure plus d’un an, à { $seconds } secondes par lancer. Tours de table : { $rounds }.
       *[other] Une partie à { $players } joueurs dure plus d’un an, à { $seconds } secondes par lancer. Tours de table : { $rounds }.
    }
analysis-table-estimated-over-a-year =
    { $players ->
        [one] Une partie à { $players } joueur dure plus d’un an, à { $seconds } secondes par lancer. Tours de table estimés : { $rounds }.
       *[other] Une partie à { $players } joueurs dure plus d’un an, à { $seconds } secondes par lancer. Tours de table estimés : { $rounds }.
    }
analysis-seats = Chances de victoire par ordre de jeu : { $chances }.
analysis-estimated =
    { $games ->
        [one] Les éjections font interagir les joueurs : les chiffres à plusieurs sont donc estimés sur { $games } partie simulée. Les autres valent pour un joueur seul.
       *[other] Les éjections font interagir les joueurs : les chiffres à plusieurs sont donc estimés sur { $games } parties simulées. Les autres valent pour un joueur seul.
    }
analysis-estimated-items =
    { $games ->
        [one] Les objets excluent un calcul exact : les chiffres à plusieurs sont donc estimés sur { $games } partie simulée. Les autres valent pour un joueur seul, sans objets.
       *[other] Les objets excluent un calcul exact : les chiffres à plusieurs sont donc estimés sur { $games } parties simulées. Les autres valent pour un joueur seul, sans objets.
    }
analysis-too-long-with-items = Les objets excluent un calcul exact à plusieurs, et ces parties sont trop longues à simuler.
analysis-none-playable = Aucun des plateaux de { $size } cases essayés ne peut se finir avec ces règles et ce dé. Change les règles ou le dé.
analysis-none-playable-at-all = Aucun des plateaux essayés ne peut se finir avec ces règles et ce dé. Change les règles ou le dé.
analysis-nearest = Aucun plateau bien réparti de cette durée n’a été trouvé. Le plus proche prend { $nearest } tours : demande une durée voisine.
analysis-reach = Sur { $size } cases, les plateaux bien répartis durent d’environ { $shortest } à { $longest } tours, et le plus proche trouvé en prend { $nearest }. Demande une durée bien à l’intérieur de cette plage, ou change la taille ou la graine (seed).
analysis-reach-over-a-million = Sur { $size } cases, les plateaux bien répartis durent d’environ { $shortest } à plus d’un million de tours, et le plus proche trouvé en prend { $nearest }. Demande une durée bien à l’intérieur de cette plage, ou change la taille ou la graine (seed).
analysis-heading = { $size } cases, avec les { $rules } :
analysis-heading-with-tasks =
    { $tasks ->
        [one] { $size } cases, { $tasks } tâche, avec les { $rules } :
       *[other] { $size } cases, { $tasks } tâches, avec les { $rules } :
    }
analysis-task = Case { $square } : **{ $title }**
analysis-tasks-met =
    { $tasks ->
        [one] Une équipe rencontre environ { $tasks } tâche en chemin.
       *[other] Une équipe rencontre environ { $tasks } tâches en chemin.
    }
analysis-tasks-counted = Tâches avec une quantité : { $tasks }.
analysis-tasks-pictured = Tâches avec une image : { $tasks }.
analysis-pools = Les tâches sont tirées de ces pioches : { $pools }.
analysis-stops = Toute équipe qui passe par là s’arrête en { $squares }.
analysis-jumps =
    Il a { $ladders } { $ladders ->
        [one] échelle
       *[other] échelles
    } et { $snakes } { $snakes ->
        [one] serpent
       *[other] serpents
    }.
analysis-no-task = Il n’y a pas de tâche en { $squares }.
analysis-tasks-passed = Aucune équipe ne reste jamais en { $squares } : ces tâches ne seront jamais faites.

## Boards: designing and saving

board-not-saved = Pas encore enregistré.
board-squares-added =
    { $added ->
        [one] Pour ne perdre aucune tâche, { $added } case vide a été ajoutée pour les échelles et les serpents. Les tâches suivantes ont de nouveaux numéros.
       *[other] Pour ne perdre aucune tâche, { $added } cases vides ont été ajoutées pour les échelles et les serpents. Les tâches suivantes ont de nouveaux numéros.
    }
board-would-replace =
    { $amount ->
        [one] Enregistrer remplace { $boards }, qui te sera rendu en fichier.
       *[other] Enregistrer remplace { $boards }, qui te seront rendus en fichiers.
    }
board-newer-saved = **Une version plus récente de { $boards } a été enregistrée entre-temps.** Celle-ci n’a pas ses changements. `/snl-mod board export` te donne la version enregistrée.
board-loses-forks = Le plateau enregistré a des bifurcations, mais pas cette version.
board-loses-jumps = Le plateau enregistré a des échelles ou des serpents, mais pas cette version.
board-loses-pictures = Le plateau enregistré a des images pour ses tâches, mais pas cette version.
board-no-room = Ce serveur a atteint la limite de 100 plateaux. Fais de la place avec `/snl-mod board delete` avant d’enregistrer, ou donne à celui-ci le nom d’un plateau à remplacer.
board-faults =
    { $faults ->
        [one] Ce plateau a { $faults } erreur.
       *[other] Ce plateau a { $faults } erreurs.
    }
board-faults-in-file = Le fichier ci-dessous les liste toutes.
board-remarks-heading = Supposé ou ignoré
board-remarks-in-file = La suite est dans le fichier remarks.txt.
board-change-columns = Si une colonne n’a pas le bon usage, change-le ci-dessous.
board-edit-again = Rien n’est perdu : **Modifier** te rend ton texte.
board-import-again = Corrige le fichier, et réimporte-le.
board-playable-under = Tel quel, il est jouable avec les règles « { $rules } ».
button-board-edit = Modifier
button-board-add-jumps = Ajouter échelles et serpents
button-board-lay-anew = Les redistribuer
button-board-save = Enregistrer
button-board-replace = Enregistrer et remplacer
button-board-replace-newer = Remplacer la version récente
button-board-preview-under = Aperçu en règles « { $rules } »
board-form-title = Créer un plateau
board-form-text = Le plateau, une ligne par élément
board-form-text-hint = size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 Hé
board-form-example-name = Mon plateau
board-form-name = Nom
board-form-name-hint = Laisse vide pour garder le nom écrit dans le fichier.
board-saved = **{ $board }** est enregistré.
board-saved-default = C’est le plateau par défaut du serveur.
board-saved-use = Tout le monde ici peut le choisir avec `/snl new`, et `/snl-mod settings` peut en faire le plateau par défaut.
board-saved-race = Pour y organiser une course dans ce salon, choisis un type d’événement, ou appuie sur le bouton pour les règles habituelles. Pour un autre salon, utilise `/snl-mod event race` là-bas. Tu auras d’abord un aperçu.
board-saved-pictures = Quiconque y joue avec `/snl new` voit les images de ses tâches, sauf tant qu’une course les cache.
button-race-set-up = Organiser une course ici
race-field-review = Salon d’examen
race-field-review-hint = Un salon que seuls les modérateurs voient. Laisse vide pour des preuves sur l’honneur
race-field-dice = Dés
race-field-dice-hint = Par exemple 2d6, d4, none, ou des poids comme 19:19:19:3. Laisse vide pour un seul dé
race-field-earned = Maximum de cases gagnées par preuve
race-field-earned-hint = À la place des dés, chaque preuve dit de combien avancer, par exemple une case pour 100 pages
race-field-draws = Tâches tirées d’une pioche
race-field-draws-hint = Par exemple 1 sur 3 : une case en tire trois, et il faut en faire une
race-field-finish-points = Points à l’arrivée
race-field-finish-points-hint = Par position, par exemple 10, 5, 3. Le dernier nombre vaut aussi pour les suivantes
race-field-skip-cost = Coût d’un joker en points
race-field-skip-cost-hint = Sans nombre de jokers dans « Autres règles », ils sont illimités
race-field-common-task = Une même tâche pour toutes les cases
race-field-common-task-hint = Par exemple « Lire 15 minutes ». Laisse vide pour utiliser ta feuille de tâches
button-event-play = Coups et points
race-kind-question = **De quel type d’événement s’agit-il ?** Chacun a ses règles habituelles, que tu peux changer avant que rien ne soit public.
race-kind-list = Choisis un type d’événement
race-kind-tiles = Course de cases
race-kind-tiles-hint = Les équipes lancent le dé, et font la tâche de chaque case où elles tombent
race-kind-ladder = Échelle de tâches
race-kind-ladder-hint = Pas de dé : chaque tâche finie mène à la suivante
race-kind-shuffle = Tâches mélangées
race-kind-shuffle-hint = Pas de dé, et chaque équipe reçoit les tâches dans son propre ordre
race-kind-reading = Challenge de lecture
race-kind-reading-hint = Chacun joue en solo et sur l’honneur, et le plus de points l’emporte
race-kind-last = Comme la dernière fois
board-replaced = Il a remplacé { $boards }. Pour revenir en arrière, importe ce qui est joint.
board-list-heading = Plateaux
board-list-saved = **{ $board }**, { $size } cases
board-list-built-in = **{ $board }**, { $size } cases, intégré
board-list-default = (par défaut)
board-list-more = `/snl-mod board create`, `import` et `generate` en ajoutent.
board-exported = Voici **{ $board }**. `/snl-mod board import` sait le relire.
board-exported-with-pictures = Voici **{ $board }** avec ses images. `/snl-mod board import` sait le relire, sur n’importe quel serveur.
board-deleted = **{ $board }** est supprimé. Ses parties restent intactes. Pour le récupérer, importe ce fichier.
board-deleted-default = C’était le plateau par défaut, qui devient **{ $board }**. `/snl-mod settings` permet d’en changer.
board-sheet-number = Feuille { $number }
board-sheet-chosen = C’est la feuille « { $sheet } ». Choisis-en une autre.

## Boards: own art

art-on-grid = Les cases sont disposées sur l’illustration en { $rows } rangées de { $columns }. Si les numéros tombent à côté de leurs cases, appuie sur **Ajuster la grille**. La liste ci-dessous règle le coin de départ et ce qui est dessiné sur l’illustration.
art-on-spots = Chaque case se trouve à son `spot` sur l’illustration. La liste ci-dessous règle ce qui est dessiné par-dessus.
button-art-grid = Ajuster la grille
art-change = Modifier l’illustration
art-corner-bottom-left = Commencer en bas à gauche
art-corner-bottom-right = Commencer en bas à droite
art-corner-top-left = Commencer en haut à gauche
art-corner-top-right = Commencer en haut à droite
art-straight = Toutes les rangées vont dans le même sens
art-winding = Les rangées vont en zigzag
art-hide-jumps = Masquer serpents, échelles et symboles
art-show-jumps = Dessiner serpents, échelles et symboles
art-hide-numbers = Masquer les numéros
art-show-numbers = Dessiner les numéros
art-hide-tasks = Masquer les tâches
art-show-tasks = Dessiner les tâches
art-remove = Retirer l’illustration
art-rows = Rangées
art-columns = Colonnes
art-margins = Marges autour de la grille, en pourcentage
art-margins-hint = Haut, droite, bas et gauche, comme 10 5 5 5. Un seul nombre vaut pour les quatre.
art-squares = Cases
art-squares-hint = Laisse vide pour en avoir une par cellule.
art-bad-grid = Indique les rangées et les colonnes par des nombres entiers de 1 à { $most }. Appuie de nouveau sur **Ajuster la grille**.
art-grid-misfit = Cette grille a { $cells } cellules. Un plateau a de 2 à { $most } cases, chacune dans sa propre cellule. Appuie de nouveau sur **Ajuster la grille**, et change les rangées, les colonnes ou les cases.
art-bad-margins = Les marges « { $text } » ne conviennent pas. Appuie de nouveau sur **Ajuster la grille**, et donne un ou quatre pourcentages, comme 5 ou 10 5 5 5. Il doit rester un dixième de l’image.
button-board-editor = Ouvrir l’éditeur
board-editor-link = Ce lien n’est que pour toi. Il ne sert qu’une fois, et expire { $when }.

## The editor

editor-name = Nom du plateau
editor-undo = Annuler
editor-redo = Rétablir
page-close = Fermer
editor-remove = Retirer
editor-saved = Enregistré
editor-unsaved = Pas encore enregistré, mais conservé dans ce navigateur
editor-unkept = Non enregistré, et ce navigateur ne peut pas le conserver
editor-unsaved-found = Ce navigateur a des modifications non enregistrées de « { $board } », datant du { $date }.
editor-restore = Les restaurer
editor-discard = Les abandonner
editor-rules = Règles
editor-players = Joueurs
editor-open = Ouvrir un fichier
editor-uploading = Envoi en cours…
editor-tab-tasks = Tâches
editor-tab-art = Illustration
editor-tab-analysis = Analyse
editor-figures = Durée d’une partie
editor-turns = tours en moyenne, pour un joueur
editor-time =
    { $players ->
        [one] pour une partie à { $players } joueur
       *[other] pour une partie à { $players } joueurs
    }
editor-spread = 19 parties sur 20 : { $most } tours au plus
editor-without-items = Ces chiffres ne tiennent pas compte des objets. L’aperçu dans Discord estime une partie avec objets.
editor-faults = Erreurs et remarques
editor-board = Le plateau. Les flèches déplacent, Entrée applique l’outil, Suppr efface et les chiffres choisissent un outil.
page-square = Case { $square }
editor-landings = Case { $square } : un joueur y tombe { $times } fois par partie.
editor-show-landings = Barres là où l’on tombe
editor-freeze-turns = Tours perdus
page-zoom-in = Zoom avant
page-zoom-out = Zoom arrière
editor-tools = Outils
editor-tool-jump = Échelle, serpent
editor-tool-teleport = Portail
editor-tool-fork = Bifurcation
editor-tool-join = Fin de branche
editor-tool-spring = Ressort
editor-tool-freeze = Gel
editor-tool-stop = Arrêt
editor-tool-gift = Cadeau
editor-tool-task = Tâche
editor-tool-erase = Effacer
editor-tool-grid = Ajuster la grille
editor-tool-spots = Case par case
editor-hint-jump = Glisse vers le haut (échelle) ou le bas (serpent), ou touche les deux cases. Un bout cerclé se déplace.
editor-hint-teleport = Glisse d’une case à l’autre, ou touche les deux. Un portail fonctionne dans les deux sens.
editor-hint-fork = Glisse de la bifurcation à la première case de sa seconde branche. Puis marque la fin de l’autre branche.
editor-hint-join = Glisse de la dernière case d’une branche à la case où les chemins se rejoignent.
editor-hint-spring = Touche une case. Qui tombe sur un ressort avance encore du même lancer.
editor-hint-freeze = Touche une case, et règle sous le plateau le nombre de tours qu’elle fait perdre.
editor-hint-stop = Touche une case. Personne ne dépasse un arrêt sans s’y poser.
editor-hint-gift = Touche une case. Qui finit son coup sur un cadeau reçoit un objet.
editor-hint-task = Touche une case pour écrire sa tâche. Avec cet outil, le doigt fait aussi défiler le plateau.
editor-hint-erase = Touche une case pour retirer ce qui y commence ou y finit.
editor-hint-grid = Fais glisser les quatre coins sur ceux de la grille de l’illustration, et indique rangées et colonnes.
editor-hint-spots = Touche dans l’ordre le centre de chaque case de l’illustration. Fais glisser un point pour le déplacer.
editor-hint-linking = Choisis maintenant l’autre bout. Pour renoncer, touche de nouveau la première case ou appuie sur Échap.
editor-column-square = Case
editor-column-title = Titre
editor-column-text = Texte
editor-column-picture = Image
editor-column-count = Quantité
editor-column-points = Points
editor-column-reward = Récompense
editor-column-choose = Choisir
editor-column-pool = Pioche
editor-column-draw = Tirer
editor-column-note = Note
editor-column-use = Usage de la colonne { $number }
editor-cell = { $column }, ligne { $row }
editor-picture-upload = Envoyer une image pour la ligne { $row }
editor-row-remove = Retirer la ligne { $row }
editor-tasks-about = Colle des cellules d’un tableur, ou dépose un fichier sur la page. Les lignes qui ont la même case sont des tâches au choix, et « Choisir » indique combien il en faut. Une ligne avec une « Pioche » et sans case remplit cette pioche. Une ligne avec une case et une « Pioche » en tire autant de tâches que l’indique « Tirer ». Une récompense s’écrit par exemple “shield”, “boost 3” ou “skip”.
editor-art-add = Ajouter ton illustration
editor-art-replace = Remplacer l’image
editor-art-about = Ou dépose une image sur la page : PNG, JPEG, GIF ou WebP, jusqu’à 10 Mo et 17 millions de pixels.
editor-art-corner = Case 1
editor-art-top = Haut
editor-art-right = Droite
editor-art-bottom = Bas
editor-art-left = Gauche
editor-art-across = Depuis la gauche, en %
editor-art-down = Depuis le haut, en %
editor-art-place = Placer la case { $square }
editor-art-insert = Insérer une case après
editor-art-unplaced = Certaines cases n’ont pas encore de position sur l’illustration. Continue de les placer dans « Illustration », ou termine le plateau à la dernière que tu as placée.
editor-art-end = Terminer le plateau à la case { $square }
editor-import = Comment ceci a été lu
editor-sheet = Feuille
editor-import-found = Cases : { $size }. Cases spéciales : { $special }. Tâches : { $tasks }.
editor-import-partly = Les lignes illisibles sont ignorées.
editor-import-all = Tout utiliser
editor-import-add = Ajouter les tâches
editor-import-tasks = N’utiliser que les tâches
editor-mend-first = Rien n’a été enregistré. Corrige les erreurs marquées en rouge, puis enregistre de nouveau.
editor-would-replace = L’enregistrement remplace « { $boards } ». Les parties en cours gardent leur propre copie.
editor-newer-saved = Une version plus récente de « { $boards } » a été enregistrée pendant tes modifications. Celle-ci n’en contient pas les changements.
editor-pictures-lost =
    { $pictures ->
        [one] Une image n’est plus stockée, et serait ignorée. Pour la garder, annule et envoie-la de nouveau.
       *[other] { $pictures } images ne sont plus stockées, et seraient ignorées. Pour les garder, annule et envoie-les de nouveau.
    }
editor-saved-board = « { $board } » est enregistré. Dans Discord, choisis-le avec /snl new ou /snl-mod event race.
editor-saved-file = Enregistré sous { $path }. Envoie-le au bot avec /snl-mod board import.
editor-saved-backup = Son ancien contenu se trouve dans { $path }.
editor-download-replaced = Télécharger l’ancienne version de « { $board } »
editor-offline = Le serveur est injoignable. Ton travail reste dans ce navigateur : réessaie quand il sera de retour.
editor-slow-down = Ça fait beaucoup d’un coup. Réessaie dans dix secondes.
editor-too-many-boards = Ce serveur a atteint la limite de 100 plateaux. Fais de la place avec /snl-mod board delete, puis enregistre de nouveau.
editor-changed-meanwhile = Quelqu’un vient d’enregistrer un plateau de ce nom : rien n’a donc été fait. Enregistre de nouveau pour voir ce que le tien remplacerait.
editor-file-too-big = C’est trop lourd : la limite est de { $megabytes } Mo.
editor-failed = Ça n’a pas marché, et rien n’a changé. Réessaie, ou donne la référence « { $reference } » à la personne qui gère le bot.

## A game's web page

button-play-watch = Suivre
button-play-watch-replace = Remplacer le lien
watch-link = Toute personne qui a ce lien peut suivre la partie, sans se connecter. Il ne montre rien de la discussion.
watch-link-replaced = L’ancien lien ne fonctionne plus.
watch-turned-off = Ce serveur a désactivé les pages web. Un modérateur peut les autoriser dans `/snl-mod settings`.
watch-unserved = La personne qui gère le bot ne propose plus de pages web. `/snl board` affiche la partie ici.
watch-gone = Il n’y a pas de partie à cette adresse, ou son lien a été remplacé. Appuie sur « Suivre » dans Discord pour obtenir le lien actuel.
watch-loading = Chargement…
watch-reconnecting = Reconnexion…
watch-lobby = Pas encore commencée
watch-paused = En pause
watch-over = Terminée
watch-until-start = Commence dans { $time }
watch-until-end = Se termine dans { $time }
watch-until-turn = Encore { $time } pour ce tour
watch-board = Le plateau. Les flèches passent d’une case à l’autre, et Entrée en affiche une.
watch-players =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
watch-at-start = Au départ
watch-finished = À l’arrivée
watch-left = Hors jeu
watch-to-roll = Doit lancer
watch-to-move = Doit avancer
watch-picking = Choisit un coup
watch-on-task = Sur une tâche
watch-progress = { $done } sur { $needs }
watch-in-review = en attente d’examen
watch-search = Chercher un nom
watch-nobody-found = Personne ne porte ce nom.
watch-moves = Derniers coups
watch-here = Ici en ce moment : { $names }
watch-done = Accomplie par : { $names }
watch-nobody = personne
watch-tasks-hidden = Les tâches de cette course sont cachées.
watch-play = Revoir
watch-pause = Pause
watch-latest = Direct
watch-roll-of = Lancer { $roll } sur { $rolls }
watch-dice = Les dés
watch-sealed = Ils sont scellés jusqu’à la fin de la partie. Cette page vérifie alors chaque lancer.
watch-checking = Vérification de chaque lancer…
watch-sound =
    { $rolls ->
        [0] Vérifié dans ce navigateur : il n’y a eu aucun lancer, et le secret correspond au sceau.
        [one] Vérifié dans ce navigateur : l’unique lancer découle du secret, et le secret correspond au sceau.
       *[other] Vérifié dans ce navigateur : les { $rolls } lancers découlent du secret, et le secret correspond au sceau.
    }
watch-seal = Sceau, à comparer à celui du lobby :
watch-secret = Secret :
watch-overlay = Version épurée pour un stream

## Boards: a server's defaults

board-defaults-unplayable = **Un simple `/snl new` est refusé :** le plateau par défaut, { $board }, est injouable avec les règles par défaut, « { $rules } ».
board-defaults-mend = Change `board` ou `rules` avec `/snl-mod settings`, ou corrige le plateau avec `/snl-mod board edit`.
board-defaults-both = Par défaut, ce serveur utilise le plateau **{ $board }** et les règles « { $rules } ». Choisis-en d’autres avec l’option `board` ou `rules`, ou demande à un modérateur de les changer avec `/snl-mod settings`.
board-defaults-board = Le plateau par défaut du serveur est **{ $board }**. Choisis-en un autre avec l’option `board`, ou demande à un modérateur de le changer avec `/snl-mod settings`.
board-defaults-rules = Par défaut, ce serveur utilise les règles « { $rules } ». Choisis-en d’autres avec l’option `rules`, ou demande à un modérateur de les changer avec `/snl-mod settings`.

## Boards: refusals

board-unknown = Aucun plateau ne s’appelle « { $board } ». Choisis-en un dans la liste qui apparaît quand tu tapes.
board-unplayable = Ce plateau ne peut pas se jouer ainsi.
board-needs-die = Sans dé, personne ne dépasse un serpent sur **{ $board }**. Prends un dé ou crée un plateau sans serpents : une ligne comme `size: 30` suffit à `/snl-mod board create`.
board-built-in = Un plateau intégré ne peut pas être supprimé. `/snl-mod settings` peut en mettre un autre par défaut.
board-too-many = Ce serveur a atteint la limite de 100 plateaux. Fais de la place avec `/snl-mod board delete`.
board-too-long-to-edit = Ce plateau est trop long pour le formulaire de Discord. Récupère-le avec `/snl-mod board export`, modifie le fichier et importe-le.
board-too-long-for-form = Ce plateau est trop long pour le formulaire de Discord, mais pas pour l’éditeur.
board-picture-for-sheet = C’est une image, alors qu’il faut ici une feuille. Pour en faire l’illustration d’un plateau, envoie-la avec `/snl-mod board import`.
board-editor-off = La personne qui héberge ce bot ne propose plus l’éditeur. Utilise « Modifier », ou importe un fichier.
board-editor-needs-bot = L’éditeur a besoin que le bot soit membre de ce serveur, pour vérifier qui modère. Invite le bot, puis réessaie.
board-editor-closed = Ce lien a déjà servi ou a expiré. Appuie sur « Ouvrir l’éditeur » dans Discord pour en avoir un autre. Le travail non enregistré reste dans ce navigateur.
board-rights-unknown = Discord n’a pas indiqué si tu es toujours modérateur : rien n’a donc été fait. Réessaie dans un instant.
board-name-taken = Un plateau nommé « { $board } » a été enregistré depuis cet aperçu : celui-ci ne l’est donc pas.
board-changed = Une version plus récente de « { $board } » a été enregistrée depuis cet aperçu : celle-ci ne l’est donc pas. `/snl-mod board export` te donne la version enregistrée.
board-already-saved = **{ $board }** a déjà été enregistré. `/snl-mod board edit` permet de le modifier.
board-clash-edit = Appuie sur **Modifier** et renvoie le formulaire, pour renommer celui-ci ou remplacer l’autre.
board-clash-import = Réimporte ton fichier : avec un `name` pour garder les deux, ou sans pour remplacer l’autre.
board-cannot-return = L’ancien plateau devrait t’être rendu en fichier, mais le bot n’a pas la permission « Joindre des fichiers » ici, donc rien n’a changé. Accorde-la, ou change de salon.
board-minutes-out-of-reach =
    { $minutes ->
        [one] Aucun plateau bien réparti de { $size } cases n’a été trouvé pour { $minutes } minute à quatre joueurs. Enlève `size`, ou demande une autre durée.
       *[other] Aucun plateau bien réparti de { $size } cases n’a été trouvé pour { $minutes } minutes à quatre joueurs. Enlève `size`, ou demande une autre durée.
    }
board-minutes-unmet =
    { $minutes ->
        [one] Aucun plateau bien réparti n’a été trouvé pour { $minutes } minute à quatre joueurs. Demande une autre durée.
       *[other] Aucun plateau bien réparti n’a été trouvé pour { $minutes } minutes à quatre joueurs. Demande une autre durée.
    }
board-turns-and-minutes = `turns` et `minutes` fixent tous deux la durée. N’en donne qu’un.
board-no-room-for-fork = `fork` demande une valeur de `size` d’au moins { $least }, sans `tasks`. Pour donner une bifurcation à un plateau de tâches, ajoute une colonne `next` à sa feuille.
board-no-tasks = **{ $board }** n’a pas de tâches. Importe d’abord ta liste avec `/snl-mod board import`.
board-size-of-tasks = **{ $board }** a { $size } cases, et ses tâches imposent cette taille. Enlève `size`.

## Boards: the columns of a sheet

column-use-square = le numéro de la case
column-use-title = le titre de la tâche
column-use-text = le texte de la tâche
column-use-picture = une image
column-use-count = la quantité requise
column-use-points = les points de la tâche
column-use-reward = la récompense de la tâche
column-use-choice = des cases avec des tâches au choix
column-use-choose = le nombre de tâches requises
column-use-pool = des pioches d’où tirer les tâches
column-use-draw = le nombre de tâches tirées
column-use-stop = arrêt ou non
column-use-kind = le type de case
column-use-from = l’origine d’un saut
column-use-jump = la destination d’un saut
column-use-next = les cases suivantes, pour les bifurcations
column-use-turns = les tours d’un gel
column-use-note = une note pour qui tombe dessus
column-use-spot = la position sur l’illustration
column-use-ignore = ignorée
column-number = Colonne { $number }
column-heading = Colonnes
column-line = « { $column } » ({ $sample }) : { $use }
column-line-shown = { $line }, que les joueurs voient
column-shown = Visible par les joueurs
column-more = Autres colonnes…
button-column-use = Utiliser « { $column } » : { $use }
button-column-reset = Réinitialiser les colonnes
column-change = Changer une colonne
column-question = Que contient « { $column } » ? Elle commence par « { $sample } ». Pour l’instant : { $use }.
column-choose-use = Cette colonne, c’est…

## Boards: the spreadsheet template

template-heading-square = Case
template-heading-task = Tâche
template-heading-description = Description
template-heading-picture = Image
template-heading-count = Quantité
template-heading-to = Destination
template-heading-stop = Arrêt
template-yes = oui
template-first-task = Pêcher un poisson
template-first-text = N’importe lequel fera l’affaire. Envoie une capture d’écran.
template-counted-task = Ramasser des plumes
template-counted-text = La quantité dit combien il en faut.
template-pictured-task = Faire un gâteau
template-pictured-text = Pour une image, mets un lien https, ou le nom d’un fichier zippé avec cette feuille.
template-stop-task = Prendre une photo d’équipe
template-stop-text = Aucun lancer ne dépasse un arrêt.
template-last-task = Battre le boss final
template-last-text = La dernière ligne est l’arrivée. Ajoute ou supprime des lignes pour changer la taille.
template-blank-task = Ta tâche ici
template-here = Voici un plateau à remplir, en classeur et en CSV. Renvoie l’un ou l’autre avec `/snl-mod board import`.
template-about-rows = Chaque ligne est une case. Ajoute ou supprime des lignes pour changer la taille.
template-about-jumps = **{ $to }** crée une échelle ou un serpent, et **{ $stop }** une case qu’aucun lancer ne dépasse.
template-about-pictures = **{ $picture }** accepte un lien https, ou le nom d’un fichier placé dans un .zip avec la feuille.

## Boards: what makes one unplayable

fault-size = La taille est { $size }. Utilise un nombre entier à partir de 2.
fault-not-whole =
    { $kind ->
        [ladder] L’échelle { $place } contient { $value }, qui n’est pas un nombre entier.
        [snake] Le serpent { $place } contient { $value }, qui n’est pas un nombre entier.
        [teleport] Le portail { $place } contient { $value }, qui n’est pas un nombre entier.
        [spring] Le ressort en { $place } contient { $value }, qui n’est pas un nombre entier.
        [freeze] Le gel en { $place } contient { $value }, qui n’est pas un nombre entier.
        [gift] Le cadeau en { $place } contient { $value }, qui n’est pas un nombre entier.
       *[stop] L’arrêt en { $place } contient { $value }, qui n’est pas un nombre entier.
    }
fault-off-board =
    { $kind ->
        [ladder] L’échelle { $place } sort du plateau ({ $ends }). Les cases vont de 1 à { $size }.
        [snake] Le serpent { $place } sort du plateau ({ $ends }). Les cases vont de 1 à { $size }.
        [teleport] Le portail { $place } sort du plateau ({ $ends }). Les cases vont de 1 à { $size }.
        [spring] Le ressort en { $place } sort du plateau ({ $ends }). Les cases vont de 1 à { $size }.
        [freeze] Le gel en { $place } sort du plateau ({ $ends }). Les cases vont de 1 à { $size }.
        [gift] Le cadeau en { $place } sort du plateau ({ $ends }). Les cases vont de 1 à { $size }.
       *[stop] L’arrêt en { $place } sort du plateau ({ $ends }). Les cases vont de 1 à { $size }.
    }
fault-off-any-board =
    { $kind ->
        [ladder] L’échelle { $place } sort du plateau ({ $ends }). Les cases commencent à 1.
        [snake] Le serpent { $place } sort du plateau ({ $ends }). Les cases commencent à 1.
        [teleport] Le portail { $place } sort du plateau ({ $ends }). Les cases commencent à 1.
        [spring] Le ressort en { $place } sort du plateau ({ $ends }). Les cases commencent à 1.
        [freeze] Le gel en { $place } sort du plateau ({ $ends }). Les cases commencent à 1.
        [gift] Le cadeau en { $place } sort du plateau ({ $ends }). Les cases commencent à 1.
       *[stop] L’arrêt en { $place } sort du plateau ({ $ends }). Les cases commencent à 1.
    }
fault-ladder-not-up = L’échelle { $place } ne monte pas. Inverse ses extrémités, ou fais-en un serpent.
fault-snake-not-down = Le serpent { $place } ne descend pas. Inverse ses extrémités, ou fais-en une échelle.
fault-teleport-to-itself = Le portail { $place } a ses deux extrémités sur la même case. Déplaces-en une.
fault-freeze-without-turns = Le gel en { $place } ne coûte aucun tour. Mets 1 ou plus.
fault-on-start =
    { $kind ->
        [ladder] L’échelle { $place } part de 0, le départ, qui doit rester libre. Déplace-la.
        [snake] Le serpent { $place } part de 0, le départ, qui doit rester libre. Déplace-le.
        [teleport] Le portail { $place } part de 0, le départ, qui doit rester libre. Déplace-le.
        [spring] Le ressort en { $place } occupe le départ, qui doit rester libre. Déplace-le.
        [freeze] Le gel en { $place } occupe le départ, qui doit rester libre. Déplace-le.
        [gift] Le cadeau en { $place } occupe le départ, qui doit rester libre. Déplace-le.
       *[stop] L’arrêt en { $place } occupe le départ, qui doit rester libre. Déplace-le.
    }
fault-on-finish =
    { $kind ->
        [ladder] L’échelle { $place } part de { $size }, l’arrivée, qui doit rester libre. Déplace-la.
        [snake] Le serpent { $place } part de { $size }, l’arrivée, qui doit rester libre. Déplace-le.
        [teleport] Le portail { $place } part de { $size }, l’arrivée, qui doit rester libre. Déplace-le.
        [spring] Le ressort en { $place } occupe l’arrivée ({ $size }), qui doit rester libre. Déplace-le.
        [freeze] Le gel en { $place } occupe l’arrivée ({ $size }), qui doit rester libre. Déplace-le.
        [gift] Le cadeau en { $place } occupe l’arrivée ({ $size }), qui doit rester libre. Déplace-le.
       *[stop] L’arrêt en { $place } occupe l’arrivée ({ $size }), qui doit rester libre. Déplace-le.
    }
fault-shared-start =
    { $kind ->
        [ladder] L’échelle { $place }
        [snake] Le serpent { $place }
        [teleport] Le portail { $place }
        [spring] Le ressort en { $place }
        [freeze] Le gel en { $place }
        [gift] Le cadeau en { $place }
       *[stop] L’arrêt en { $place }
    } et { $otherKind ->
        [ladder] l’échelle { $otherPlace }
        [snake] le serpent { $otherPlace }
        [teleport] le portail { $otherPlace }
        [spring] le ressort en { $otherPlace }
        [freeze] le gel en { $otherPlace }
        [gift] le cadeau en { $otherPlace }
       *[stop] l’arrêt en { $otherPlace }
    } partent de la même case, { $square }. Déplace ou retire l’un des deux éléments.
fault-loop = Des échelles et des serpents forment une boucle : { $route }. Déplace une extrémité.
fault-path-off-board = Le tracé { $path } sort du plateau. Utilise des nombres entiers de 1 à { $last }.
fault-path-not-forward = Le tracé { $path } doit mener à des cases après la case { $square }. Pour faire reculer, utilise un serpent.
fault-too-many-ways = Depuis la case { $square }, un { $face } peut suivre plus de { $most } chemins. Espace davantage les bifurcations à cet endroit.
fault-trapped-by-squares = L’arrivée est inaccessible depuis { $squares } avec ces règles et ce dé. Déplace ou retire l’un de ces éléments : { $entries }.
fault-entry =
    { $kind ->
        [ladder] échelle { $place }
        [snake] serpent { $place }
        [teleport] portail { $place }
        [spring] ressort en { $place }
        [freeze] gel en { $place }
        [gift] cadeau en { $place }
       *[stop] arrêt en { $place }
    }
fault-trapped-by-rules = L’arrivée est inaccessible depuis { $squares } avec ces règles et ce dé. Change le dé ou les règles.

## Boards: a workbook or zip that cannot be opened

unopened-old-or-locked-workbook = C’est un ancien classeur .xls, ou un classeur protégé. Enregistre-le en .xlsx sans mot de passe, ou en CSV.
unopened-open-document = C’est un fichier OpenDocument, comme .ods. Enregistre-le en .xlsx ou en CSV.
unopened-other-document = Ce type de document ne peut pas être lu. Depuis un tableur, enregistre-le en .xlsx ou en CSV.
unopened-locked-zip = Ce zip a un mot de passe. Refais-le sans.
unopened-unknown-packing = Ce zip est compressé de façon inhabituelle. Refais-le avec la méthode courante, appelée Deflate.
unopened-damaged = Ce fichier est abîmé ou incomplet. Enregistre-le ou télécharge-le à nouveau.
unopened-no-sheet = Ce fichier ne contient aucune feuille remplie. Un zip doit avoir un fichier .xlsx, CSV, texte ou JSON en plus de ses images.
unopened-unpacks-too-big = Décompressé, ce fichier dépasse 50 Mo. Réduis ses images, ou enlève le superflu.
unopened-too-many-files = Il y a là plus de 2 000 fichiers. Enlève ceux que la feuille ne cite pas.
unopened-too-many-cells = Décompressées, les cellules de ce classeur dépassent 20 Mo. Copie les lignes du plateau dans un nouveau classeur, ou enregistre-les en CSV.
unopened-sheet-too-big = Cette feuille dépasse 12 000 lignes, 100 colonnes, 50 000 cellules remplies ou 1 Mo de texte. Copie les lignes du plateau dans une nouvelle.
unopened-text-too-big = Ceci dépasse 1 Mo de texte, bien plus qu’il n’en faut pour un plateau. Copie les lignes du plateau dans un nouveau fichier.
unopened-not-utf8 = Ce n’est pas du texte que je sais lire. Enregistre-le en UTF-8 (dans un tableur, choisis « CSV UTF-8 ») ou en .xlsx.
unusable-pictures-unreadable = Ce n’est pas une image PNG, JPEG, GIF ou WebP complète. Enregistre-la dans l’un de ces formats, ou envoies-en une capture d’écran.
unusable-pictures-too-large = Cette image dépasse 17 millions de pixels. Réduis-la à 4 096 sur 4 096 au plus.
unusable-pictures-too-many = Les images dépassent 200 millions de pixels au total. Réduis-les.
unusable-pictures-without-room = Les 20 Mo réservés aux images de ce serveur sont pleins. Supprime un plateau qui a des images, puis réessaie.
import-progress = Préparation des images : { $done } sur { $total }…
import-progress-stuck = Si le compte reste figé plusieurs minutes, renvoie le fichier.

## Boards: why a file is refused

problem-line = Ligne { $line } :
problem-quotation = « { $text } »
problem-too-big = Cela dépasse { $kilobytes } Ko, bien trop pour un plateau.
problem-too-much-text = Un export de ce plateau dépasserait { $kilobytes } Ko, trop pour être réimporté. Raccourcis ses tâches.
problem-too-many-lines = Il y a plus de { $most } lignes, bien trop pour un plateau.
problem-too-many-entries = Il y a plus de { $most } entrées, bien trop pour un plateau.
problem-long-line = Cette ligne dépasse { $most } caractères, bien trop pour un plateau.
problem-not-text = Ce n’est pas un fichier texte. Depuis un tableur, enregistre-le ou télécharge-le en CSV.
problem-no-board = Il n’y a pas de plateau ici. Écris une ligne par échelle ou serpent, comme « 4 -> 14 ».
problem-second-name = La ligne { $line } donne un autre nom. N’en garde qu’un.
problem-long-name = Le nom dépasse { $most } caractères. Raccourcis-le.
problem-second-size = La ligne { $line } donne une autre taille. N’en garde qu’une.
problem-unreadable-path = « { $text } » demande une case, puis celles qui la suivent, comme « path 40 41 52 ».
problem-second-path = La ligne { $line } donne un autre tracé à la case { $square }. Indique tous ses chemins ensemble.
problem-too-many-lanes = Plus de { $most } chemins sont côte à côte à la case { $square }. Réunis des branches avant cette case.
problem-bad-size = La taille est « { $text } ». Utilise un nombre entier de 2 à { $most }.
problem-needs-one-number =
    { $kind ->
        [ladder] Une échelle demande un nombre, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [snake] Un serpent demande un nombre, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [teleport] Un portail demande un nombre, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [spring] Un ressort demande un nombre, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [freeze] Un gel demande un nombre, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [gift] Un cadeau demande un nombre, mais il y a « { $found } ». Suis le modèle « { $example } ».
       *[stop] Un arrêt demande un nombre, mais il y a « { $found } ». Suis le modèle « { $example } ».
    }
problem-needs-two-numbers =
    { $kind ->
        [ladder] Une échelle demande deux nombres, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [snake] Un serpent demande deux nombres, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [teleport] Un portail demande deux nombres, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [spring] Un ressort demande deux nombres, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [freeze] Un gel demande deux nombres, mais il y a « { $found } ». Suis le modèle « { $example } ».
        [gift] Un cadeau demande deux nombres, mais il y a « { $found } ». Suis le modèle « { $example } ».
       *[stop] Un arrêt demande deux nombres, mais il y a « { $found } ». Suis le modèle « { $example } ».
    }
problem-jump-needs-two-numbers = Une échelle ou un serpent demande deux nombres, mais il y a « { $found } ». Suis le modèle « 4 -> 14 ».
problem-jump-goes-nowhere = { $square }→{ $square } ne monte ni ne descend. Déplace une extrémité.
problem-long-freeze = Le gel en { $square } coûte { $turns } tours. Mets-en { $most } au plus.
problem-second-text = La case { $square } a déjà un élément « { $keyword } », ligne { $line }. N’en garde qu’un.
problem-text-length = L’élément « { $keyword } » de la case { $square } a { $length } caractères. Il en faut de 1 à { $most }.
problem-repeated-square = La case { $square } a déjà une tâche, ligne { $line }. Si un numéro est mal tapé, corrige-le. Si les joueurs choisissent entre elles, utilise la colonne des numéros comme « des cases avec des tâches au choix », soit l’usage "choice" en ligne de commande.
problem-second-pool = La case { $square } tire déjà d’une autre pioche, ligne { $line }. N’en garde qu’une.
problem-second-pool-text = Cette tâche d’une pioche a déjà cet élément, ligne { $line }. N’en garde qu’un.
problem-bad-points = « { $text } » n’est pas un nombre de points. Donne un nombre entier de 0 à { $most }.
problem-bad-reward = « { $text } » n’est pas une récompense. Écris “shield”, “boost”, “push”, “swap”, “skip” ou “reroll”. Un turbo ou une poussée peut faire de 1 à { $most } cases, et “first” réserve la récompense à la première équipe : “boost 5 first”.
problem-bad-amount = « { $text } » n’est pas un nombre de tâches. Donne un nombre entier de 1 à { $most }.
problem-too-many-pooled = Les pioches ont plus de { $most } tâches. Retires-en.
problem-bad-pool-name = Le nom d’une pioche doit avoir de 1 à { $most } caractères.
problem-too-many-options = La case { $square } a plus de { $most } tâches. Retires-en, ou mets-les dans une pioche.
problem-choose-too-many = La case { $square } demande { $choose } tâches, mais n’en a que { $most }. Baisse ce nombre, ou ajoute des tâches.
problem-pool-text-length = Ce texte a { $length } caractères. Il en faut de 1 à { $most }.
problem-task-and-draw = La case { $square } tire d’une pioche et a aussi sa propre tâche. Ne garde que l’une des deux.
problem-empty-pool = La pioche « { $pool } » n’a aucune tâche. Ajoutes-en, ou corrige son nom.
problem-part-without-task = Cette ligne complète une tâche qui n’existe pas. Mets au-dessus une ligne « { $text } … » avec son titre.
problem-text-off-board = L’élément « { $keyword } » en { $square } sort du plateau. Les cases vont de 1 à { $size }.
problem-bad-count = La quantité « { $text } » ne convient pas. Donne un nombre entier de 1 à { $most }.
problem-bad-art-line = Je ne comprends pas « { $text } ». Pour l’illustration, suis les modèles “art-grid 10 10 bottom-left” (rangées, colonnes, coin de départ), “art-margins 5% 5% 5% 5%” (haut, droite, bas, gauche) et “art-hide jumps numbers tasks”.
problem-bad-spot = « { $text } » n’est pas une position. Donne deux proportions de 0 à 1, vers la droite puis vers le bas depuis le coin supérieur gauche de l’illustration, comme “0.05 0.95” ou “5% 95%”.
problem-second-art-line = La ligne { $line } précise déjà cela pour l’illustration. N’en garde qu’une.
problem-spot-off-board = Il y a un “spot” pour la case { $square }, mais les cases vont de 1 à { $size }. Retire-le, ou change la taille.
problem-spots-missing = Ces cases n’ont pas de place sur l’illustration : { $squares }. Donne à chacune une position, comme “spot 1 0.05 0.95”, ou indique une grille qui les contient toutes, comme “art-grid 10 10”.
problem-unreadable-word = Je ne comprends pas « { $word } » dans « { $text } ». Suis le modèle « échelle 4 14 », ou commence la ligne par # pour en faire un commentaire.
problem-line-without-square = « { $text } » ne désigne aucune case. Commence la ligne par # pour en faire un commentaire.
problem-unreadable-code = Ceci ressemble à du code, dont je ne lis que les listes simples, comme « serpents = [[17, 7]] ». Envoie-le en CSV ou en JSON, ou écris une ligne par saut, comme « 4 -> 14 ».
problem-unknown-kind = « { $text } » n’est pas un type de case. Utilise ladder, snake, teleport, spring, freeze, stop ou gift.
problem-no-start = Il manque la case d’origine. Indique-la, ou supprime la ligne.
problem-not-a-number = « { $text } » n’est pas un numéro de case. Écris-le en chiffres seulement, comme 14.
problem-unclosed-quote = Un guillemet ouvert sur cette ligne ou plus haut n’est jamais fermé. Réenregistre le fichier depuis le tableur.
problem-numbers-above-headings = Ces nombres sont au-dessus de la ligne d’en-têtes. Mets-les en dessous.
problem-cell-without-heading = « { $text } » n’a pas d’en-tête. Mets entre guillemets droits le texte qui contient des virgules, ou supprime-le.
problem-not-yes-or-no = « { $text } » est dans la colonne des arrêts. Écris-y oui ou non, ou laisse vide.
problem-error-cell = Une formule affiche « { $text } ». Corrige-la dans le tableur, ou tape la valeur à sa place.
problem-too-many-columns = Il y a plus de { $most } colonnes, bien trop pour un plateau. Supprime celles qui ne servent pas.
problem-too-many-squares = Il y a plus de { $most } cases, le maximum pour un plateau.
problem-unreadable-table = Aucune colonne ne contient clairement les titres des tâches, ni l’origine et la destination des sauts. Indique les bonnes colonnes, ou intitule-les « Tâche », ou « De » et « Vers ».
problem-steps-or-square = « { $text } » peut être un nombre de pas ou une case, car sa colonne contient aussi des nombres négatifs. Écris « +{ $text } » ou « vers { $text } », et laisse la cellule vide s’il n’y a pas de saut.
problem-not-squares = « { $text } » n’est pas une liste de cases. Écris celles qui suivent, comme « 41 ou 52 », ou laisse la cellule vide.
problem-too-deep = Il y a plus de { $most } niveaux d’imbrication, ce qui est inutile pour un plateau. Donne une simple liste de cases.
problem-bad-syntax = Ce n’est pas du JSON ou du YAML valide. Corrige-le, ou écris une ligne par saut, comme « 4 -> 14 ».
problem-bad-syntax-explained = Ce n’est pas du JSON ou du YAML valide : { $reason }. Corrige-le, ou écris une ligne par saut, comme « 4 -> 14 ».
problem-alias = Ceci renvoie à un autre endroit du fichier. Écris-le en entier.
problem-unknown-list = Je ne sais pas ce que contient « { $key } ». Range les sauts sous « ladders », « snakes » ou « jumps », ou supprime-le.
problem-not-one-value = « { $key } » doit figurer une seule fois, avec une seule valeur.
problem-see-also =
    { $amount ->
        [one] Voir aussi la ligne { $lines }.
       *[other] Voir aussi les lignes { $lines }.
    }
problem-add-size = Pour en avoir plus, ajoute une ligne comme « taille: 200 ».

## Boards: what was assumed or left out in reading a file

reading-sheet-chosen = Sur les { $sheets } feuilles du fichier, seule « { $name } » est lue.
reading-sheets-left-out = Les feuilles trop grandes, en surnombre ou illisibles sont ignorées : { $names }. Importes-en une seule pour en savoir plus.
reading-sheet-missing = Les tâches venaient de la feuille « { $name } », absente ou masquée dans ce fichier. Vérifie que la bonne feuille est lue.
reading-sheets-hidden = Les feuilles masquées sont ignorées : { $names }.
reading-columns-hidden = Les colonnes masquées sont ignorées : { $names }. Pour en utiliser une, affiche-la et réimporte le fichier.
reading-rows-hidden = Les lignes masquées sont ignorées : { $lines }. Pour les utiliser, affiche-les ou efface le filtre, et réimporte le fichier.
reading-column-missing = Un usage a été choisi pour la colonne « { $column } », absente de ce tableau.
reading-uncalculated =
    { $amount ->
        [one] Les formules de la ligne { $lines } n’ont pas de résultat enregistré, et comptent comme vides. Ouvre le classeur et réenregistre-le.
       *[other] Les formules des lignes { $lines } n’ont pas de résultat enregistré, et comptent comme vides. Ouvre le classeur et réenregistre-le.
    }
reading-drawings-left-out = Les images insérées dans le classeur sont ignorées. Nomme leurs fichiers dans une colonne, et importe un .zip de la feuille et de ces fichiers.
reading-art-missing = L’illustration n’était pas jointe au fichier : le plateau est donc dessiné comme d’habitude. Mets-la dans un .zip avec le fichier, ou importe-la sous le nom de ce plateau après l’avoir enregistré.
reading-art-ambiguous = L’illustration a été ignorée, car plusieurs images portent ce nom. Indique aussi son dossier.
reading-art-kept = Le fichier ne mentionne pas d’illustration : le plateau garde donc la sienne.
reading-art-dropped = L’illustration du plateau a été ignorée, car elle était ajustée à un autre nombre de cases. Réimporte son image après l’enregistrement.
reading-art-unusable = L’illustration a été ignorée.
reading-art-grid-assumed = Le fichier ne dit pas où sont les cases sur l’illustration : elles la remplissent donc en une grille de { $rows } sur { $columns }.
reading-pictures-unreadable =
    { $amount ->
        [one] L’image de la case { $squares } est endommagée ou incomplète, donc ignorée. Réenregistre-la en PNG, JPEG, GIF ou WebP.
       *[other] Les images des cases { $squares } sont endommagées ou incomplètes, donc ignorées. Réenregistre-les en PNG, JPEG, GIF ou WebP.
    }
reading-pictures-too-large =
    { $amount ->
        [one] L’image de la case { $squares } dépasse 17 millions de pixels, et est ignorée. Réduis-la.
       *[other] Les images des cases { $squares } dépassent 17 millions de pixels chacune, et sont ignorées. Réduis-les.
    }
reading-pictures-too-many =
    { $amount ->
        [one] L’image de la case { $squares } est ignorée, car le zip dépasse 200 millions de pixels en tout. Réduis ses images.
       *[other] Les images des cases { $squares } sont ignorées, car le zip dépasse 200 millions de pixels en tout. Réduis ses images.
    }
reading-pictures-without-room =
    { $amount ->
        [one] L’image de la case { $squares } est ignorée, car ce serveur a atteint sa limite de 20 Mo ou 5 000 images. Supprime un plateau qui a des images, et réimporte celui-ci.
       *[other] Les images des cases { $squares } sont ignorées, car ce serveur a atteint sa limite de 20 Mo ou 5 000 images. Supprime un plateau qui a des images, et réimporte celui-ci.
    }
reading-pictures-missing =
    { $amount ->
        [one] L’image de la case { $squares } est introuvable, donc ignorée. Elle doit être dans le même .zip que la feuille, sous le nom donné dans sa cellule.
       *[other] Les images des cases { $squares } sont introuvables, donc ignorées. Chacune doit être dans le même .zip que la feuille, sous le nom donné dans sa cellule.
    }
reading-pictures-ambiguous =
    { $amount ->
        [one] L’image de la case { $squares } est ignorée, car plusieurs fichiers portent ce nom. Indique aussi son dossier.
       *[other] Les images des cases { $squares } sont ignorées, car plusieurs fichiers portent ces noms. Indique aussi leurs dossiers.
    }
reading-pictures-unusable =
    { $amount ->
        [one] L’image de la case { $squares } est ignorée. Donne un lien https:// de 300 caractères au plus, ou un nom de fichier.
       *[other] Les images des cases { $squares } sont ignorées. Donne pour chacune un lien https:// de 300 caractères au plus, ou un nom de fichier.
    }
reading-titles-cut =
    { $amount ->
        [one] Le titre de la case { $squares } dépasse 100 caractères : il est coupé, et repris en entier dans le texte.
       *[other] Les titres des cases { $squares } dépassent 100 caractères : ils sont coupés, et repris en entier dans le texte.
    }
reading-counts-unread =
    { $amount ->
        [one] La quantité de la case { $squares } n’est pas un entier de 1 à un million, et compte pour 1.
       *[other] Les quantités des cases { $squares } ne sont pas des entiers de 1 à un million, et comptent pour 1.
    }
reading-points-unread = Les points de ces cases sont ignorés, car ce n’est pas un nombre entier ou il n’y a pas de tâche pour les gagner : { $squares }.
reading-rewards-unread = La récompense de ces cases est ignorée, car le bot ne peut pas la donner ou il n’y a pas de tâche pour la gagner : { $squares }. Il donne “shield”, “boost”, “push”, “swap”, “skip” et “reroll”.
reading-kinds-unknown =
    { $amount ->
        [one] Je ne connais pas le type de la case { $squares } : ce sera une case ordinaire.
       *[other] Je ne connais pas les types des cases { $squares } : ce seront des cases ordinaires.
    }
reading-size-assumed = Aucune taille n’est donnée : ce sera { $size }.
reading-size-from-rows = La taille est { $size }, car les lignes vont jusque-là.
reading-size-advice = Pour la changer, mets « taille: 60 » en première ligne, ou seul dans une nouvelle ligne en haut de la feuille.
reading-title-taken-as-name = La ligne { $line }, « { $text } », sert de nom.
reading-title-left-out = La ligne { $line }, « { $text } », est lue comme un titre et ignorée.
reading-comment-left-out = Ligne { $line } : « { $text } » est lu comme un commentaire et ignoré. Pour le garder, mets tout le texte entre guillemets droits (").
reading-row-left-out = La ligne { $line }, « { $text } », ne désigne aucune case et est ignorée.
reading-pool-task-changed = Ligne { $line } : le texte « { $text } », inutilisable tel quel, a été raccourci ou ignoré.
reading-pool-unused = Aucune case ne tire de la pioche « { $pool } ».
reading-count-line = La ligne { $line }, « { $text } », est lue comme le nombre de lignes qui suivent.
reading-title-is-jump = La ligne { $line }, « { $text } », est lue comme un saut et non comme une tâche. Pour la garder comme tâche, ajoutes-y un mot.
reading-line-as-text = La ligne { $line }, « { $text } », est lue comme du texte de la tâche au-dessus, visible par les joueurs.
reading-no-headings = La ligne { $line }, « { $text } », n’a aucun en-tête que je connaisse : elle est donc lue comme les lignes en dessous. Si c’est la ligne d’en-têtes, intitule la colonne des tâches « Tâche ».
reading-numbered-past-hidden = Les lignes masquées ne reçoivent pas de case : celles en dessous remontent donc. Vérifie où mènent les sauts, ou ajoute une colonne qui numérote les cases.
reading-may-be-jump = La ligne { $line }, « { $text } », désigne peut-être un saut, mais n’en crée pas. Pour en créer un, écris seulement « Va à 14 » ou « Recule de 3 », ou ajoute une colonne « Destination ».
reading-unknown-key = La ligne { $line }, « { $text } », ne fait pas partie d’un plateau et est ignorée.
reading-numbered-by-order = Aucune colonne ne numérote les cases : elles suivent donc l’ordre des lignes.
reading-shifted-from-zero = Les numéros commencent à 0 et les cases à 1 : chacun est donc augmenté de 1.
reading-as-list = Ceci est lu comme une liste de tâches.
reading-as-code = Ceci est lu comme du code, dont seules les listes comptent.
reading-stop-on-finish = L’arrêt en { $square } est ignoré, car c’est l’arrivée.
reading-jumps-past-stops =
    { $amount ->
        [one] Le saut depuis la case { $squares } passe par-dessus un arrêt, donc qui le prend ne s’y arrête jamais.
       *[other] Les sauts depuis les cases { $squares } passent par-dessus un arrêt, donc qui en prend un ne s’y arrête jamais.
    }
reading-plain-squares =
    { $amount ->
        [one] La ligne de la case { $squares } n’a ni tâche ni saut : c’est donc une case normale. Un 0 signifie qu’il n’y a pas de saut.
       *[other] Les lignes des cases { $squares } n’ont ni tâche ni saut : ce sont donc des cases normales. Un 0 signifie qu’il n’y a pas de saut.
    }

## Words in pictures

picture-heading = Serpents et Échelles
picture-start = DÉPART
picture-stop = STOP
picture-teleport = vers { $square }
picture-roll = { $name } fait { $roll }
picture-roll-without-name = fait { $roll }
picture-move = { $name } avance de { $roll }
picture-move-without-name = avance de { $roll }
picture-pick = { $name } prend { $roll }, pas { $other }
picture-pick-without-name = prend { $roll }, pas { $other }
picture-task = Tâche
picture-heat-heading = Où tombent les joueurs
picture-heat-caption = Visites de chaque case, par joueur et par partie
picture-heat-never = jamais
picture-lengths-heading = Durée pour un joueur
picture-lengths-heading-best-play = Durée pour un joueur en jeu optimal
picture-lengths-unit = tours
picture-lengths-median = 50 % en { $turns } max.
picture-lengths-most = 95 % en { $turns } max.
picture-story-heading = Chances de victoire à chaque lancer
picture-story-heading-best-play = Chances de victoire à chaque lancer (jeu optimal)
picture-story-unit = lancers
picture-story-turning-point = tournant
picture-lengths-alt = Un graphique de la durée des parties.
picture-heat-alt = Une carte de la fréquentation des cases. La plus visitée est la case { $square }.
picture-tasks-alt =
    { $tasks ->
        [one] { $tasks } tâche.
       *[other] { $tasks } tâches.
    }

## The daily

daily-name = Défi du { $date }
daily-ends = fin { $when }
daily-seal = Sceau : `{ $seal }`
daily-secret = Secret : `{ $secret }`
daily-goal = Tombe sur la case { $square } en un minimum de tours.
daily-already-played = Ce lancer a déjà été joué.
daily-turn = Tour { $turn } :
daily-turn-of = Tour { $turn } sur { $turns } :
daily-pick-at-start = au départ. Choisis un dé.
daily-pick-on-square = case { $square }. Choisis un dé.
daily-pick-way = case { $square }. Choisis un dé et un chemin.
daily-picked = Tu as choisi le **{ $face }** : { $way }.
daily-no-choice = **{ $first }** ou **{ $second }**, c’est pareil : { $way }.
daily-double = Double **{ $face }** : { $way }.
daily-turns-passed =
    { $turns ->
        [one] { $turns } tour joué sans choix à faire.
       *[other] { $turns } tours joués sans choix à faire.
    }
daily-way-too-far = trop loin pour avancer
daily-way-plain = de { $from } à { $to }
daily-way-by =
    { $kind ->
        [ladder] de { $from } à { $to } par une échelle
        [snake] de { $from } à { $to } par un serpent
        [teleport] de { $from } à { $to } par un portail
        [spring] de { $from } à { $to } par un ressort
        [freeze] de { $from } à { $to }, sur un gel
       *[stop] de { $from } à { $to }, sur un arrêt
    }
daily-took-on-par =
    { $turns ->
        [one] Tu as mis { $turns } tour, pile le par.
       *[other] Tu as mis { $turns } tours, pile le par.
    }
daily-took-under-par =
    { $turns ->
        [one] Tu as mis { $turns } tour, { $by } sous le par.
       *[other] Tu as mis { $turns } tours, { $by } sous le par.
    }
daily-took-over-par =
    { $turns ->
        [one] Tu as mis { $turns } tour, { $by } au-dessus du par.
       *[other] Tu as mis { $turns } tours, { $by } au-dessus du par.
    }
daily-ran-out =
    { $turns ->
        [one] Tu as épuisé { $turns } tour, et restes case { $square }.
       *[other] Tu as épuisé tes { $turns } tours, et restes case { $square }.
    }
daily-par-explained = Le par est de { $par } : c’est le jeu optimal avec ces dés, que la chance peut battre.
daily-green-pick = En vert, tu as fait le meilleur choix.
daily-gave-nothing = Tes choix ne t’ont rien coûté.
daily-gave-away =
    { $amount ->
        [one] Tes choix t’ont coûté { $turns } tour.
       *[other] Tes choix t’ont coûté { $turns } tours.
    }
daily-costliest-at-start =
    { $amount ->
        [one] Pire choix, au départ : tu as pris **{ $taken }**, et **{ $better }** faisait gagner { $turns } tour.
       *[other] Pire choix, au départ : tu as pris **{ $taken }**, et **{ $better }** faisait gagner { $turns } tours.
    }
daily-costliest-on-square =
    { $amount ->
        [one] Pire choix, case { $square } : tu as pris **{ $taken }**, et **{ $better }** faisait gagner { $turns } tour.
       *[other] Pire choix, case { $square } : tu as pris **{ $taken }**, et **{ $better }** faisait gagner { $turns } tours.
    }
daily-rank = Tu es numéro { $rank } sur { $members }.
daily-rank-so-far = Tu es numéro { $rank } sur { $members } pour l’instant.
daily-joint-rank = Tu es numéro { $rank } ex æquo sur { $members }.
daily-joint-rank-so-far = Tu es numéro { $rank } ex æquo sur { $members } pour l’instant.
daily-streak =
    { $days ->
        [one] Ta série : { $days } jour.
       *[other] Ta série : { $days } jours.
    }
daily-streak-and-best =
    { $days ->
        [one] Ta série : { $days } jour (record : { $best }).
       *[other] Ta série : { $days } jours (record : { $best }).
    }
daily-next = Le prochain défi et le secret de celui-ci arrivent { $when }.
daily-score =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
daily-score-on-par =
    { $turns ->
        [one] { $turns } tour, pile le par
       *[other] { $turns } tours, pile le par
    }
daily-score-under-par =
    { $turns ->
        [one] { $turns } tour, { $by } sous le par
       *[other] { $turns } tours, { $by } sous le par
    }
daily-score-over-par =
    { $turns ->
        [one] { $turns } tour, { $by } au-dessus du par
       *[other] { $turns } tours, { $by } au-dessus du par
    }
daily-score-none = tours épuisés
daily-par = par { $par }
daily-table-empty = Personne ne l’a joué jusqu’au bout.
daily-table-empty-yet = Personne ne l’a encore joué jusqu’au bout.
daily-table-hidden =
    { $members ->
        [one] { $members } membre a joué. Finis ton défi pour voir son résultat.
       *[other] { $members } membres ont joué. Finis ton défi pour voir leurs résultats.
    }
daily-invitation = Même plateau et mêmes dés pour tout le monde, et un seul essai, en privé. Ça prend deux minutes, et ça se termine { $when }.
daily-seal-today = Sceau du jour : `{ $seal }`
daily-secret-yesterday = Secret d’hier : `{ $secret }`
daily-nobody-won = **Hier,** personne n’a atteint l’arrivée.
daily-won-on-par = **Hier,** { $names } { $winners ->
        [one] a gagné
       *[other] ont gagné
    } en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }, pile le par.
daily-won-under-par = **Hier,** { $names } { $winners ->
        [one] a gagné
       *[other] ont gagné
    } en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }, { $by } sous le par.
daily-won-over-par = **Hier,** { $names } { $winners ->
        [one] a gagné
       *[other] ont gagné
    } en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }, { $by } au-dessus du par.
daily-more-winners =
    { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
daily-members-played =
    { $members ->
        [one] { $members } membre a joué.
       *[other] { $members } membres ont joué.
    }
daily-record-own = Voici le relevé de ton essai.
daily-record-best = Tu n’as pas joué : voici donc le relevé du jeu optimal.
daily-record-check = Exécute `snl verify { $file }` pour vérifier chaque dé, et compare le sceau à celui affiché ce jour-là.
daily-not-stored = Rien de ce défi n’est enregistré pour toi ici. `/snl daily` ouvre celui du jour.
daily-over = Ce défi a pris fin à minuit UTC : ton essai reste inachevé. Un nouveau t’attend.
daily-unfinished = Seul un essai joué jusqu’au bout peut être partagé. `/snl daily` ouvre le défi du jour.
daily-open = Ton défi du jour est en cours. Il se joue avec ses boutons.
daily-shared = Tu as déjà partagé ce résultat.
daily-sealed = D’autres peuvent encore jouer ces dés. Leur secret sera révélé { $when }.
daily-share-elsewhere = Les parties ne sont pas autorisées dans ce salon. Utilise `/snl daily` dans { $channels }, et partage-le là-bas.
daily-share-nowhere = Aucun salon de ce serveur n’autorise les parties : impossible de le partager. Un modérateur peut changer ça avec `/snl-mod settings`.
button-daily-play-today = Défi du jour
button-daily-go-on = Continuer
button-daily-table = Classement
button-daily-that-table = Classement de ce jour-là
button-daily-yesterday = Hier
button-daily-earlier = Jour d’avant
button-daily-share = Partager
button-daily-record = Vérifier les dés

## Past games

history-heading = Parties passées
history-empty = Aucune partie n’a encore été jouée ici. `/snl new` en ouvre une.
history-game-won =
    { $players ->
        [one] { $board }, { $players } joueur : { $winner } a gagné
       *[other] { $board }, { $players } joueurs : { $winner } a gagné
    }
history-game-won-by-default =
    { $players ->
        [one] { $board }, { $players } joueur : { $winner } a gagné par forfait
       *[other] { $board }, { $players } joueurs : { $winner } a gagné par forfait
    }
history-game-without-winner =
    { $players ->
        [one] { $board }, { $players } joueur : sans vainqueur
       *[other] { $board }, { $players } joueurs : sans vainqueur
    }
history-game-choice =
    { $rolls ->
        [one] { $board }, { $rolls } lancer
       *[other] { $board }, { $rolls } lancers
    }
history-open = Voir une partie
history-no-finished-game = Aucune partie n’est encore finie dans ce salon. `/snl new` en ouvre une.
history-dice-sealed = Les dés restent scellés jusqu’à la fin de la partie, sinon on pourrait prévoir les lancers. Redemande à ce moment-là.
history-not-over = Cette partie n’est pas encore finie. `/snl board` l’affiche.
forget-question = Retirer ton nom des parties finies de ce serveur, et supprimer tes statistiques ?
forget-explained = Tes défis, ta série et ton choix de pion sont aussi supprimés. Ton défi du jour quitte le classement tout de suite, et ses choix sont effacés à minuit UTC, pour qu’il ne puisse pas être rejoué. Les parties restent, avec « Ancien joueur » à ta place. Les parties en cours et les messages déjà envoyés ne changent pas. C’est irréversible.
forget-done =
    { $games ->
        [one] C’est fait. Tes statistiques et tes anciens défis sont supprimés, et ton nom est retiré de { $games } partie finie.
       *[other] C’est fait. Tes statistiques et tes anciens défis sont supprimés, et ton nom est retiré de { $games } parties finies.
    }
button-forget = M’oublier

## Statistics

stats-server-only = Les statistiques sont tenues par serveur : il n’y en a donc pas ici. Demande sur un serveur.
stats-none = **{ $name }** n’a encore joué aucune partie jusqu’au bout ici. `/snl new` en ouvre une.
stats-totals =
    { $games } { $games ->
        [one] partie
       *[other] parties
    }, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
stats-events =
    { $events ->
        [one] A participé à { $events } événement.
       *[other] A participé à { $events } événements.
    }
stats-events-and-proofs =
    A participé à { $events } { $events ->
        [one] événement
       *[other] événements
    }, avec { $proofs } { $proofs ->
        [one] preuve validée
       *[other] preuves validées
    }.
stats-streak = Série de victoires : { $streak } en cours, { $best } au mieux
stats-casual-streak = Série hors palmarès : { $streak } en cours, { $best } au mieux
stats-daily-streak = Série quotidienne : { $streak } en cours, record à { $best }
stats-best-climb =
    { $squares ->
        [one] Meilleure montée : { $squares } case, de { $from } à { $to }
       *[other] Meilleure montée : { $squares } cases, de { $from } à { $to }
    }
stats-worst-fall =
    { $squares ->
        [one] Pire chute : { $squares } case, de { $from } à { $to }
       *[other] Pire chute : { $squares } cases, de { $from } à { $to }
    }
stats-rival =
    Contre **{ $name }** : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }
stats-rival-in-games =
    Contre **{ $name }** : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    } en { $games } { $games ->
        [one] partie
       *[other] parties
    }
stats-details-later = Montées, chutes et rivaux seront comptés dès la prochaine partie.
stats-details-partial = Montées, chutes et rivaux ne couvrent que { $covered } de ces { $games } parties.
stats-ranked =
    { $games } { $games ->
        [one] partie
       *[other] parties
    } au palmarès : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, contre { $expected } en théorie
stats-casual =
    { $games } { $games ->
        [one] partie
       *[other] parties
    } hors palmarès : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
stats-fastest =
    { $rolls ->
        [one] Victoire la plus rapide : { $rolls } lancer
       *[other] Victoire la plus rapide : { $rolls } lancers
    }
stats-met =
    A croisé { $snakes } { $snakes ->
        [one] serpent
       *[other] serpents
    } et { $ladders } { $ladders ->
        [one] échelle
       *[other] échelles
    }
stats-faces =
    { $rolls ->
        [one] Faces 1 à 6 sur { $rolls } lancer d’un dé normal : { $shares }.
       *[other] Faces 1 à 6 sur { $rolls } lancers d’un dé normal : { $shares }.
    }
stats-off-the-table = Les parties en solo, avec bots, éjections, objets ou dés pipés, et les victoires par forfait restent hors palmarès. Les événements ne comptent pas comme des parties.
stats-table-all = Palmarès de tous les temps
stats-table-month = Palmarès du mois
stats-table-empty = Personne n’y figure encore. Joue à deux ou plus avec `/snl new`.
stats-table-place =
    { $name } : **{ $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }** en { $games } { $games ->
        [one] partie
       *[other] parties
    }, { $expected } en théorie

## Checking a game's record

verdict-sound =
    { $rolls ->
        [one] **Les dés sont conformes.** { $rolls } lancer découle du secret, et chaque coup des règles.
       *[other] **Les dés sont conformes.** Les { $rolls } lancers découlent du secret, et chaque coup des règles.
    }
verdict-unsound = Cette partie n’est pas conforme.
verdict-game = **{ $game }**, partie terminée le { $date }
verdict-another-open = La partie en cours ici pourra être vérifiée une fois terminée.
verdict-seal = Sceau, à comparer à celui du lobby : `{ $seal }`
verdict-secret = Secret : `{ $secret }`
verdict-check = Pas besoin de croire le bot sur parole : exécute `snl verify { $file }` sur le relevé.

## Why a record is refused

record-not-json = La ligne { $line } n’est pas du JSON. Donne le fichier tel que /snl verify ou snl export l’a écrit.
record-not-an-object = Ce n’est pas un relevé de partie.
record-bad-field = Ce n’est pas un relevé de partie ({ $path }).
record-not-an-object-explained = Ce n’est pas un relevé de partie (racine : { $reason }).
record-bad-field-explained = Ce n’est pas un relevé de partie ({ $path } : { $reason }).
record-unknown-format = Ce n’est pas un relevé de partie (format attendu : « { $expected } » ; un format plus récent demande un snl plus récent).
record-later-rules = Cette partie a suivi la version { $version } des règles, et ce snl les connaît jusqu’à la version { $known }. Mets snl à jour pour la vérifier.
record-uncheckable-die = Les poids d’un dé vérifiable sont des entiers dont la somme va de 1 à 2^32.
record-faulty-board = Le plateau du relevé est incorrect.
record-seal-missing = La preuve manque : toute partie jouée sur Discord en a une.
record-secret-altered = Le secret a été modifié : il ne correspond pas à l’empreinte publiée.
record-secret-removed = Le secret a été retiré : une partie finie le révèle.
record-roll-against-secret = Le lancer { $number } a été modifié : le relevé indique { $claimed }, mais le secret donne { $due }.
record-roll-against-log = Le lancer { $number } a été modifié : le relevé indique { $claimed }, mais le journal donne { $due }.
record-first-die-against-secret = Le premier dé du lancer { $number } a été modifié : le relevé indique { $claimed }, mais le secret donne { $due }.
record-second-die-against-secret = Le second dé du lancer { $number } a été modifié : le relevé indique { $claimed }, mais le secret donne { $due }.
record-pick-of-neither = Le lancer { $number } a été modifié : le relevé choisit { $claimed }, mais les dés montrent { $first } et { $second }.
record-parts-against-secret = Le lancer { $number } a été modifié : d’après le secret, ses dés montrent { $due }.
record-draw-against-secret = L’entrée { $number } a été modifiée : le secret tire d’autres tâches.
record-gift-against-secret = Le coup { $number } a été modifié : le secret donne un autre cadeau.
record-move-not-allowed = Le coup { $number } a été modifié : les règles ne le permettent pas à ce moment.
record-move-against-rules = Le coup { $number } a été modifié : le journal diffère de ce que donnent les règles.
record-event-not-allowed = L’entrée { $number } ({ $type }) a été modifiée : les règles ne la permettent pas à ce moment.
record-event-against-rules = L’entrée { $number } ({ $type }) a été modifiée : le journal diffère de ce que donnent les règles.
record-move-missing = Le coup { $number } manque dans la liste des coups.
record-move-altered = Le coup { $number } a été modifié : le relevé mène { $player } de { $from } à { $to }, mais un { $roll } mène { $duePlayer } de { $dueFrom } à { $dueTo }.
record-move-added = Le coup { $number } a été ajouté : le nombre de lancers du journal n’est que de { $rolls }.
record-players-altered = Les joueurs ont été modifiés : le journal en compte { $seats }.
record-winner-altered = Le vainqueur a été modifié : le journal donne { $due }.
record-end-removed = La fin du journal a été retirée : seule une partie finie révèle son secret.

## What a server's settings refuse

server-wrong-channel = Les parties ne sont pas autorisées dans ce salon. Va dans { $channels }.
server-channels-deleted = Les parties ne sont pas autorisées dans ce salon, et tous ceux qui les autorisaient ont été supprimés.
server-allow-channel = Un modérateur peut changer ça avec `/snl-mod settings` : `add-channel` autorise celui-ci, et `reset:channels` les autorise tous.
server-not-a-starter = Sur ce serveur, seuls { $roles } et les modérateurs peuvent ouvrir une partie. Demande-leur, puis utilise `/snl join`.
server-starters-deleted = Sur ce serveur, seuls les modérateurs peuvent ouvrir une partie, car tous les rôles autorisés ont été supprimés.
server-allow-starter = Un modérateur peut changer ça avec `/snl-mod settings` : `add-starter` autorise un rôle, et `reset:starters` tout le monde.
server-unplayable = **{ $board }** est injouable avec les règles « { $rules } », donc rien n’a changé.
server-unplayable-mend = Donne des valeurs compatibles à `board` et `rules`, ou corrige le plateau avec `/snl-mod board edit`.
server-not-manager = Seuls les membres qui ont « Gérer le serveur » peuvent changer le rôle modérateur. Demande-leur.
server-everyone-moderates = Tous les membres deviendraient modérateurs. Choisis un rôle plus restreint.
server-list-full = Cette liste a 40 éléments au plus. Retires-en un d’abord, ou vide-la avec `reset`.

## Community events

event-title-marathon = Marathon
event-title-team-race = Course par équipes
event-title-solo-race = Course en solo
button-event-roll = Lancer
button-event-move-on = Avancer
button-event-standings = Classement
button-event-manage = Gérer
button-event-join = Rejoindre
button-event-start = Démarrer
button-event-board = Plateau
button-event-picture = Image
event-heading = { $event }, sur { $board }
event-heading-players =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
event-heading-teams =
    { $teams ->
        [one] { $teams } équipe
       *[other] { $teams } équipes
    }
event-heading-ends = fin { $when }
event-players-so-far =
    { $players ->
        [one] { $players } joueur pour l’instant.
       *[other] { $players } joueurs pour l’instant.
    }
event-roll-to-join = Lance le dé pour participer.
event-is-paused = **En pause.** Un modérateur peut reprendre.
event-ends-before-roll = L’événement se termine { $when }, trop tôt pour un autre lancer de { $who }.
event-next-roll = Prochain lancer pour { $who } : { $when }.
event-can-roll = { $who } peut lancer.
event-pick-way = { $who }, choisis ton chemin.
event-pick-way-for = { $who }, choisis le chemin pour ton **{ $face }**.
event-can-move = { $who } peut avancer.
event-key = { $medal } en tête, { $you } toi, { $single } un joueur, { $shared } plusieurs
event-key-and-crowd = { $medal } en tête, { $you } toi, { $single } un joueur, { $shared } plusieurs. Plus gros groupe : { $players }, case { $square }.
event-standings-live = { $event } : classement en direct
event-standings-final = { $event } : classement final
event-totals-live =
    { $rolls ->
        [one] { $total } en lice, { $rolls } lancer. Ce message se met à jour tout seul.
       *[other] { $total } en lice, { $rolls } lancers. Ce message se met à jour tout seul.
    }
event-totals-final =
    { $rolls ->
        [one] { $total } en lice, { $rolls } lancer
       *[other] { $total } en lice, { $rolls } lancers
    }
event-standings-reposted = Un nouveau classement en direct arrive dans { $channel }. Épingle-le si tu veux : il se met à jour tout seul.

## How an event works

event-terms-start = Début le { $date }, { $when }.
event-terms-start-by-hand = Début quand un modérateur appuie sur **Démarrer**.
event-terms-end =
    { $finishers ->
        [1] Fin dès qu’un pion atteint la case { $square }.
       *[other] Fin dès que { $finishers } pions atteignent la case { $square } ; le premier gagne.
    }
event-terms-most-points = **Qui a le plus de points à la fin gagne.**
event-terms-end-all = Fin dès que tout le monde est arrivé.
event-terms-end-some =
    { $finishers ->
        [1] Fin dès qu’un pion atteint la case { $square }.
       *[other] Fin dès que { $finishers } pions atteignent la case { $square }.
    }
event-terms-end-day-after = Fin un jour après l’arrivée de tout le monde.
event-terms-date =
    { $limit ->
        [exact] Fin le { $date }.
       *[latest] Fin au plus tard le { $date }.
    }
event-terms-length =
    { $limit ->
        [exact] Fin { $length } après le début.
       *[latest] Fin au plus tard { $length } après le début.
    }
event-terms-end-or-date =
    { $finishers ->
        [1] Fin dès qu’un pion atteint la case { $square }, ou le { $date } (le plus avancé gagne).
       *[other] Fin dès que { $finishers } pions atteignent la case { $square } (le premier gagne), ou le { $date } (le plus avancé gagne).
    }
event-terms-end-or-length =
    { $finishers ->
        [1] Fin dès qu’un pion atteint la case { $square }, ou { $length } après le début (le plus avancé gagne).
       *[other] Fin dès que { $finishers } pions atteignent la case { $square } (le premier gagne), ou { $length } après le début (le plus avancé gagne).
    }

## An event's news

event-call-start = **{ $event }** a commencé.
event-call-end = **{ $event }** se termine { $when }, le { $date }.
event-call-waiting =
    { $waiting ->
        [one] **{ $event }** a { $waiting } preuve en attente d’examen, envoyée { $when }.
       *[other] **{ $event }** a { $waiting } preuves en attente d’examen. La plus ancienne a été envoyée { $when }.
    }
event-review-moved = Les preuves vont désormais dans { $channel }, et celles en attente y sont publiées.
event-reviewers-called = Le rôle { $role } est alerté à chaque nouvelle preuve de la course de { $channel }, et une fois de plus après six heures d’attente.
event-reviewers-note = Discord ne notifie un rôle que si tout le monde peut le mentionner, ou si le bot peut mentionner tous les rôles. Seuls les modérateurs peuvent juger une preuve.
event-changed = **{ $event }** dans { $channel } :
event-unchanged = Rien n’a changé pour **{ $event }** dans { $channel }.
event-finished-first = { $who } arrive en tête et remporte **{ $event }**.
event-finished = { $who } a fini **{ $event }**, en position { $place }.
event-finished-on-points =
    { $points ->
        [one] { $who } a fini **{ $event }**, avec { $points } point.
       *[other] { $who } a fini **{ $event }**, avec { $points } points.
    }
event-closing = Plus personne d’autre ne joue : fin { $when }, sauf si d’autres participent.
notice-wins = { $who } est maintenant en tête à l’arrivée, et gagne.
notice-place = { $who } est maintenant en position { $place }.
notice-place-points =
    { $points ->
        [one] { $who } est maintenant en position { $place } à l’arrivée, avec { $points } point.
       *[other] { $who } est maintenant en position { $place } à l’arrivée, avec { $points } points.
    }
notice-finishes-first = { $who } finit en tête, et **gagne**.
notice-finishes = { $who } finit en position { $place }.
notice-ends = **L’événement prend fin.**
notice-task-replaced = { $who } : la tâche de la case { $square } est remplacée par une autre.
notice-task-recounted = { $who } : la quantité requise pour la tâche de la case { $square } change.
notice-task-edited = { $who } : les détails de la tâche de la case { $square } changent.
notice-task-now = C’est maintenant « { $title } ».
notice-task-now-count = C’est maintenant « { $title } », ×{ $needs }.
notice-freed = { $who } : la tâche de la case { $square } est retirée ou ne demande plus de preuve, il n’y a donc plus rien à y faire.
notice-displaced = { $who } : un objet en attente prend effet et mène à la case { $square }.
notice-unneeded = { $who } : les preuves encore en attente sont retirées, car elles ne sont plus nécessaires.
notice-unreviewed = { $who } : les preuves encore en attente ne sont pas examinées, car la course est finie.
notice-filtered = { $who } : Discord a refusé une partie de ta preuve, comme une image ou un lien, et les modérateurs l’ont reçue sans cela. S’ils la refusent, envoies-en une autre.
notice-placed =
    { $amount ->
        [one] { $members } fait maintenant partie de { $who }.
       *[other] { $members } font maintenant partie de { $who }.
    }
notice-unplaced =
    { $amount ->
        [one] { $members } ne fait plus partie de { $who }.
       *[other] { $members } ne font plus partie de { $who }.
    }
notice-captains =
    { $amount ->
        [0] { $who } n’a plus de capitaine, donc tout membre peut lancer.
        [one] Il n’y a plus que { $members } qui lance et utilise les jokers pour { $who }.
       *[other] Il n’y a plus que { $members } qui lancent et utilisent les jokers pour { $who }.
    }
event-export-so-far = **{ $event }** dans { $channel } : les résultats provisoires, et tout ce qui s’est passé.
event-export-final = **{ $event }** dans { $channel } : les résultats finaux, et tout ce qui s’est passé.
event-suggestion-open = { $event } · ouvert · créé le { $created } UTC
event-suggestion-ended = { $event } · terminé · créé le { $created } UTC

## Ending and leaving an event

event-would-end = Cela mettrait fin à **{ $event }** dans { $channel }, donc rien n’a changé. Si c’est le but, utilise `/snl-mod event end`.
event-end-by-end = Terminer **{ $event }** dans { $channel } maintenant ?
event-end-by-approval = Valider cette preuve met fin à **{ $event }** dans { $channel }.
event-end-by-reopening = Cette annulation rétablit une arrivée, ce qui termine **{ $event }** dans { $channel }.
event-end-by-sheet = Avec cette feuille, quelqu’un finit, ce qui met fin à **{ $event }** dans { $channel }.
event-end-by-task = Avec ce changement de la tâche, quelqu’un finit, ce qui met fin à **{ $event }** dans { $channel }.
event-finish-by-task = Avec ce changement de la tâche, quelqu’un finit **{ $event }** dans { $channel }.
event-would-finish = { $who } finirait.
event-end-winner = { $who } gagnerait.
event-end-no-winner = Personne ne gagnerait.
event-end-instead = `/snl-mod event end` donnerait la victoire à qui est en tête.
event-end-unreviewed =
    { $unreviewed ->
        [one] { $unreviewed } preuve ne serait jamais examinée.
       *[other] { $unreviewed } preuves ne seraient jamais examinées.
    }
event-end-is-final = C’est irréversible, et rien ne pourra être corrigé ensuite, car le secret des dés sera public.
button-event-end = Terminer l’événement
button-event-approve-last = Valider et terminer
button-event-import-and-end = Importer et terminer
button-event-remove-and-end = Retirer et terminer
button-event-save-and-end = Enregistrer et terminer
button-event-go-ahead = Continuer
event-has-ended = **{ $event }** a pris fin. Le résultat va dans { $channel }, et `/snl-mod event export` donne les fichiers.
event-you-left = Tu as quitté **{ $event }**.
event-leave-question = Quitter « { $event } » ?
event-leave-warning = Tu ne pourras pas revenir. Seul un modérateur pourrait te réintégrer.
button-event-leave = Quitter l’événement

## What an event refuses

event-refused-no-event = Ce serveur n’a eu aucun événement. `/snl-mod event marathon` ou `race` en crée un.
event-refused-started = L’événement a déjà commencé. `/snl-mod event pause` le suspend un moment.
event-refused-start-passed = Le début prévu dans cet aperçu est passé. Appuie sur **Modifier** pour le changer ou l’effacer.
event-refused-channel-reviews = Ce salon sert à l’examen d’une course : les joueurs verraient ses preuves. Crée l’événement dans un autre.
event-refused-just-rolled = Ce bouton vient de lancer le dé : un second appui ne fait rien. Pour rejouer, utilise le bouton **Lancer** le plus récent ou `/snl roll`.
event-refused-target-finished = Son pion est déjà arrivé. Annule d’abord ça, avec `/snl-mod event undo` et son nom.
event-refused-already-there = Son pion est déjà sur cette case, donc rien n’a changé.
event-refused-nothing-to-grant = Indique combien de `skips` ou de `rerolls` donner, ou quel `item`.
event-refused-bad-item = « { $text } » n’est pas un objet. Écris `shield`, `boost`, `push` ou `swap`. Un turbo ou une poussée peut faire de 1 à { $most } cases : `boost 5`.
event-refused-not-started = L’événement n’a pas commencé. Un modérateur le démarre avec `/snl-mod event start`.
event-refused-removed = Tu ne fais plus partie de cet événement. Un modérateur peut te réintégrer avec `/snl-mod event member`.
event-refused-use-event-member = Dans un événement, utilise `/snl-mod event member` avec `remove`, qui note aussi le motif.
event-refused-cannot-post = Pour un événement, le bot doit pouvoir écrire ici de lui-même. Accorde-lui « Voir le salon » et « Envoyer des messages » (et « Se connecter » dans un salon vocal), ou mentionne-le ici si ce fil est privé. Puis réessaie.
event-refused-ends-too-soon = La fin doit être à venir, et après le début. Repousse la fin, ou avance le début.
event-which = Quel événement ? Choisis-le dans la liste de l’option `event`, ou utilise cette commande dans son salon.
event-which-open = **{ $event }** dans { $channel }
event-which-ended = **{ $event }** dans { $channel }, terminé
event-refused-unknown = Aucun événement ici ne s’appelle « { $name } ». Choisis-en un dans la liste qui apparaît quand tu tapes.
event-refused-ended = Cet événement est terminé : **{ $event }**. Rien n’a changé. Un autre événement se gère depuis son propre salon.
event-refused-overtaken = Il y a eu une nouvelle action depuis l’ouverture de ce formulaire, donc rien n’a été annulé. `/snl log` la montre.
event-refused-undo = Rien n’a été annulé, car le dernier changement ne peut pas s’annuler ainsi :
event-refused-undo-advice = S’il a sa propre commande, utilise-la. Pour annuler plutôt la dernière action d’une équipe ou d’un joueur, indique son nom.
event-refused-outdated = Rien n’a été fait, car l’événement a changé depuis cette question et le résultat serait différent. Recommence pour voir ce qui se passe maintenant.
event-refused-reason-needed = Il faut un motif, qui sera consigné. Rien n’a été changé.
event-refused-unfit-team = **{ $event }** n’a pas d’équipes, donc rien n’a été changé. Omets `team`, ou indique la course voulue avec `event`.
event-refused-unfit-member = Dans **{ $event }**, ce sont les équipes qui avancent, pas les membres, donc rien n’a été changé. Indique `team` sans `member`, ou un autre événement avec `event`.
event-refused-time = « { $text } » ne convient pas. Indique un moment d’ici un an, comme `{ $example }`, ou une durée comme `7d`.
event-refused-unclear-time = « { $text } » peut se lire de plusieurs façons. Tape le moment voulu, dans le fuseau { $zone } : { $readings }
event-refused-unclear-zone = « { $text } » peut désigner plusieurs fuseaux horaires. Lequel est le tien ? { $zones }
event-refused-amount = « { $text } » n’est pas un nombre de 0 à { $most }. Tapes-en un, ou laisse le champ vide.
event-refused-zone = « { $text } » n’est pas un fuseau horaire. Choisis-en un dans la liste, comme `Europe/Berlin`.
panel-refused-everyone-not-called = Le bot ne mentionne jamais tout le serveur, donc rien n’a changé. Choisis un rôle pour les arbitres.
panel-refused-review-unchanged = Indique un salon pour déplacer l’examen, un rôle à alerter, ou les deux.
panel-refused-not-a-person = Un bot ne peut pas participer. Choisis une personne.
panel-refused-board-fixed = La course a commencé : sa taille, ses sauts et ses arrêts font partie de son relevé et sont figés. Rien n’a changé. Ses tâches restent modifiables.
panel-refused-sheet-outdated = Les tâches ou le plateau ont changé depuis cet aperçu, donc rien n’a été importé. Refais `/snl-mod event sheet` pour en avoir un nouveau.
panel-refused-unknown-player = Personne dans cet événement ne s’appelle « { $text } ». Donne son nom tel qu’au classement, ou son identifiant d’utilisateur.
panel-refused-players-alike = Plusieurs joueurs s’appellent « { $text } ». Donne plutôt l’identifiant d’utilisateur.
panel-refused-not-a-square = « { $text } » n’est pas une case. Donne son numéro, comme 12.
panel-refused-stop-unplayable = Le plateau serait injouable ainsi, donc rien n’a changé.
panel-refused-sheet-faulty =
    { $faults ->
        [one] **Cette feuille a { $faults } erreur,** donc rien n’a changé. Corrige-la, et réimporte-la.
       *[other] **Cette feuille a { $faults } erreurs,** donc rien n’a changé. Corrige-la, et réimporte-la.
    }

## An event's preview

event-preview-heading = Aperçu : { $event }, sur { $board }
event-preview-outside-channels = Ce salon n’est pas de ceux où `/snl-mod settings` autorise les parties. L’événement s’y tiendrait quand même.
event-preview-advice = **Rien n’est encore public.** Ajuste tout ci-dessous, puis appuie sur **Créer**.
event-preview-change-board = Changer de plateau
event-preview-change-rules = Changer les règles
event-preview-switches = Activer ou désactiver une option
event-preview-turn-on = Activer : { $setting }
event-preview-turn-off = Désactiver : { $setting }
button-event-create = Créer
button-event-edit = Modifier
button-event-more-rules = Autres règles
event-form-details = Modifier l’événement
event-form-rules = Autres règles (vide = aucune)
event-field-title = Titre
event-field-title-hint = Le nom de l’événement
event-field-starts = Début
event-field-starts-hint = Par exemple demain 20:00, 2027-07-10 20:00 ou 2h. Laisse vide pour démarrer à la main
event-field-ends = Fin
event-field-ends-hint = Par exemple 2027-07-10 20:00, ou une durée comme 7d après le début. Laisse vide pour ne pas en fixer
event-field-zone = Fuseau horaire
event-field-zone-hint = Par exemple Paris, Belgique ou UTC+2. Laisse vide pour UTC

## The moderators' panel

button-panel-start = Démarrer
button-panel-pause = Pause
button-panel-resume = Reprendre
button-panel-queue = À examiner
button-panel-place = Placer des membres
button-panel-grant = Donner
button-panel-move = Déplacer
button-panel-undo = Annuler
button-panel-task = Modifier une tâche
button-panel-task-or-stop = Modifier tâche ou arrêt
button-panel-starts = Fixer le début
button-panel-ends = Fixer la fin
button-panel-standings = Republier le classement
button-panel-export = Exporter
button-panel-more = Plus
button-panel-add-team = Ajouter une équipe
button-panel-add-member = Ajouter un membre
button-panel-remove-member = Retirer un membre
button-panel-review = Salon et rôle d’examen
button-panel-sheet = Importer une feuille corrigée
button-panel-end = Terminer
button-panel-refresh = Actualiser
button-panel-back = Retour
panel-heading = { $event } dans { $channel }
panel-blocked = Le bot ne peut pas écrire dans { $channels } : des messages attendent.
panel-ended = **Terminé** { $when }.
panel-running = En cours.
panel-paused = En pause.
panel-not-started = Pas encore commencé.
panel-starts = Début le { $date }.
panel-no-start = Aucun début n’est fixé.
panel-ends = Fin le { $date }, { $when }.
panel-ends-after = Fin { $length } après le début.
panel-no-end = Aucune fin n’est fixée.
panel-teams =
    { $total } { $total ->
        [one] équipe
       *[other] équipes
    } et { $rolls } { $rolls ->
        [one] lancer
       *[other] lancers
    }.
panel-players =
    { $total } { $total ->
        [one] joueur
       *[other] joueurs
    } et { $rolls } { $rolls ->
        [one] lancer
       *[other] lancers
    }.
panel-leader = **{ $who }** est en tête, case { $square } sur { $size }.
panel-choosing = Chemin encore à choisir : { $players }.
panel-no-proof = Aucune preuve n’attend dans { $channel }.
panel-proof-waiting =
    { $waiting ->
        [one] **{ $waiting } preuve attend** dans { $channel }, envoyée { $when }.
       *[other] **{ $waiting } preuves attendent** dans { $channel }. La plus ancienne a été envoyée { $when }.
    }
panel-reviewers = Le rôle des arbitres est { $role }.
panel-no-reviewers = Aucun rôle d’arbitres n’est choisi.
panel-on-trust = Les preuves comptent sur l’honneur, donc aucune n’attend.
panel-calls = Le bot alerte { $calls }.
panel-calls-start = les rôles des équipes au début
panel-calls-decision = le rôle d’une équipe à chaque décision
panel-calls-proof = les arbitres à chaque preuve
panel-calls-waiting = les arbitres quand une preuve tarde
panel-calls-end = tout le monde avant la fin fixée
panel-no-calls = Le bot n’alerte personne.
panel-call-list = Activer ou désactiver une alerte
panel-call-start-on = Alerter les rôles des équipes au début
panel-call-start-off = Ne plus alerter les rôles des équipes au début
panel-call-decision-on = Alerter le rôle d’une équipe à chaque décision
panel-call-decision-off = Ne plus alerter le rôle d’une équipe à chaque décision
panel-call-proof-on = Alerter les arbitres à chaque preuve
panel-call-proof-off = Ne plus alerter les arbitres à chaque preuve
panel-call-waiting-on = Alerter les arbitres quand une preuve tarde
panel-call-waiting-off = Ne plus alerter les arbitres quand une preuve tarde
panel-call-end-on = Alerter tout le monde avant la fin fixée
panel-call-end-off = Ne plus alerter tout le monde avant la fin fixée
panel-who-move = **{ $event }** : qui déplacer ?
panel-who-undo = **{ $event }** : de qui annuler la dernière action ?
panel-who-grant = **{ $event }** : qui reçoit des jokers, des relances ou un objet ?
panel-who-list = Choisis
panel-who-last-change = Le dernier changement de l’événement
panel-who-square = Case { $square }
panel-who-typed = Quelqu’un d’autre, par son nom
panel-list-change-team = Changer le nom, le logo, le rôle ou le salon d’une équipe
panel-list-remove-team = Retirer une équipe
panel-list-remove-logo = Retirer le logo d’une équipe
panel-has-logo = logo
panel-field-logo = Logo
panel-square-is-stop = C’est un arrêt, qu’aucun lancer ne dépasse.
panel-stops = Les arrêts sont en { $squares }.
button-panel-clear-stop = Retirer l’arrêt
button-panel-make-stop = En faire un arrêt
button-panel-edit-task = Modifier la tâche
button-panel-another-square = Autre case
panel-form-pause = Mettre l’événement en pause
panel-form-starts = Fixer le début
panel-form-ends = Fixer la fin
panel-form-end = Terminer l’événement, après confirmation
panel-form-square = Modifier une case
panel-form-move = Déplacer un pion
panel-form-grant = Donner des jokers, des relances ou un objet
panel-form-undo = Annuler une action
panel-field-reason = Pourquoi ?
panel-field-reason-hint = Ce sera inscrit au journal public.
panel-field-name = Qui ?
panel-field-name-hint = Son nom tel qu’au classement, ou son identifiant d’utilisateur
panel-field-when = Quand ?
panel-field-when-hint = AAAA-MM-JJ HH:MM ({ $zone }), ou une durée comme 7d
panel-field-square = Quelle case, de { $least } à { $most } ?
panel-field-skips = Jokers
panel-field-rerolls = Relances
panel-field-item = Objet
panel-field-member = Membre
panel-field-role = Rôle
panel-field-channel = Salon
panel-field-file = Fichier
panel-field-team-name = Nom de l’équipe
panel-field-new-name = Nouveau nom
panel-field-stays = Ce que tu laisses vide ne change pas.

## Marathons

button-marathon-remind = Me le rappeler
button-marathon-stop-reminding = Couper les rappels
marathon-reminder = C’est l’heure de lancer le dé.
marathon-reminders-on = Tu recevras une mention ici chaque fois que tu pourras rejouer.
marathon-reminders-off = Tu ne recevras plus de rappels.
marathon-refused-no-marathon = C’est réservé aux marathons, et ce salon n’en a pas.
marathon-refused-event-full = Cet événement est complet : un marathon accueille 10 000 joueurs, et une course en solo 1 000. Tu peux le suivre avec `/snl board`.
marathon-refused-whom = Précise à qui est le pion avec l’option `member`.
marathon-tasks-unused = Ce plateau a des tâches, mais un marathon ne les montre pas et ne demande pas de preuve. Pour des tâches en solo, utilise `/snl-mod event race` sans équipes.
marathon-field-bank = Lancers manqués gardés en réserve
marathon-field-bank-hint = Jusqu’à 10, à jouer plus tard
marathon-field-cooldown = Délai entre deux lancers
marathon-field-cooldown-hint = Par exemple 6h. Laisse vide pour un lancer par jour
marathon-terms-daily = Un lancer par jour, dès minuit ({ $zone }). Ton premier lancer t’inscrit, à tout moment.
marathon-terms-wait = Un lancer, puis { $length } d’attente. Ton premier lancer t’inscrit, à tout moment.
marathon-terms-bank =
    { $bank ->
        [one] Tu gardes jusqu’à { $bank } lancer manqué pour plus tard.
       *[other] Tu gardes jusqu’à { $bank } lancers manqués pour plus tard.
    }
marathon-terms-freeze-daily = Chaque tour de gel coûte un jour.
marathon-terms-freeze-wait = Chaque tour de gel coûte une attente de plus.
marathon-forecast =
    { $players ->
        [one] **À prévoir :** avec { $players } joueur qui ne manque aucun lancer, il faut environ { $length } pour gagner.
       *[other] **À prévoir :** avec { $players } joueurs qui ne manquent aucun lancer, il faut environ { $length } pour gagner.
    }
marathon-forecast-endless =
    { $players ->
        [one] **À prévoir :** avec { $players } joueur qui ne manque aucun lancer, il faut à peu près toute une vie pour gagner.
       *[other] **À prévoir :** avec { $players } joueurs qui ne manquent aucun lancer, il faut à peu près toute une vie pour gagner.
    }
marathon-forecast-end = Si la fin arrive avant, le pion le plus avancé gagne.

## How a race works

race-plan-solo = Chacun court en solo, jusqu’à 1 000 membres. Pour une course par équipes, nomme-les sous **Modifier**.
race-plan-teams = Équipes : { $teams }.
race-plan-choose = Les membres qui s’inscrivent choisissent leur équipe.
race-plan-dealt = Les membres qui s’inscrivent sont répartis à parts égales.
race-plan-placed = Les membres sont placés selon leurs rôles, ou par un modérateur.
race-plan-review = Les preuves vont dans { $channel }.
race-plan-unposted = Les preuves ne sont publiées nulle part, car les tâches sont cachées. `/snl-mod event queue` montre les dernières.
race-plan-art-shows = Tout le monde voit l’illustration du plateau. Si elle montre les tâches, elles ne sont pas cachées.
race-switch-sign-up = les membres s’inscrivent eux-mêmes
race-switch-choose = les membres choisissent leur équipe
race-switch-hidden = les tâches non atteintes sont cachées
race-switch-auto-roll = une tâche finie lance aussitôt le dé
race-switch-self-review = les modérateurs peuvent valider leurs preuves
race-switch-trust = les preuves comptent sur l’honneur
race-switch-points = le plus de points l’emporte
race-switch-shuffled = les tâches viennent dans un ordre aléatoire
event-switch-peaceful = pas d’objets contre les rivaux
event-terms-peaceful = Personne ne peut pousser un rival ni échanger sa place avec lui.
race-terms-rewards = Certaines tâches donnent une récompense. On peut garder { $most } objets, et en jouer un avant chaque lancer.
race-field-skips = Jokers par équipe ou joueur
race-field-skips-hint = Un joker passe une tâche sans perdre la case
race-field-skip-after = Joker gratuit après
race-field-skip-after-hint = Par exemple 24h sur la même tâche
race-field-reroll-after = Relance gratuite après
race-field-reroll-after-hint = Par exemple 12h sur la même tâche
race-field-cooldown = Délai entre deux lancers
race-field-cooldown-hint = Le temps minimum à attendre, par exemple 6h
race-field-approve-after = Valider une preuve non examinée après
race-field-approve-after-hint = Par exemple 8h
race-field-teams = Équipes
race-field-teams-hint = Leurs noms, séparés par des virgules. Laisse vide pour une course en solo
race-lobby-advice = Modérateurs : `/snl-mod event team` ajoute ou modifie une équipe, `member` retire quelqu’un, et `task` modifie une tâche.
race-terms-solo = Tu lances le dé, puis envoies la preuve de la tâche avec `/snl submit`. Sa validation débloque ton lancer suivant. Ton premier lancer t’inscrit, à tout moment.
race-terms-teams = Tout membre peut lancer pour son équipe, et envoyer la preuve de la tâche avec `/snl submit`. Sa validation débloque le lancer suivant.
race-terms-roll =
    { $racer ->
        [player] Tu lances le dé, puis envoies la preuve de la tâche avec `/snl submit`. Ton premier lancer t’inscrit, à tout moment.
       *[team] Tout membre peut lancer pour son équipe, et envoyer la preuve de la tâche avec `/snl submit`.
    }
race-terms-no-die =
    { $racer ->
        [player] Appuie sur **Avancer** ou utilise `/snl roll` pour t’inscrire et recevoir ta première tâche. Envoie tes preuves avec `/snl submit` : chaque tâche finie te fait avancer.
       *[team] Tout membre peut appuyer sur **Avancer** ou utiliser `/snl roll` pour la première tâche de l’équipe. Envoie les preuves avec `/snl submit` : chaque tâche finie fait avancer l’équipe.
    }
race-terms-review = Une preuve compte une fois validée par un modérateur.
race-terms-trust = Une preuve compte aussitôt, et tout le monde ici la voit. Un modérateur peut la refuser plus tard, ce qui ramène à cette tâche.
race-terms-trust-hidden = Une preuve compte aussitôt. Un modérateur peut la refuser plus tard, ce qui ramène à cette tâche.
race-terms-earned = Chaque preuve dit combien de cases elle fait gagner, jusqu’à { $most } par coup.
race-terms-shuffled = Chacun reçoit les tâches dans son propre ordre.
race-terms-common-task = Sur une case sans tâche à elle, la tâche est « { $task } ».
race-terms-captains = Si une équipe a des capitaines, eux seuls la font avancer.
race-terms-draws = Une case avec pioche tire { $amount } tâches, et il faut en faire { $choose }.
race-terms-points = Une tâche rapporte 1 point, sauf mention contraire.
race-terms-finish-points =
    { $places ->
        [1] Points à l’arrivée : { $points }.
       *[other] Points à l’arrivée, par position : { $points }.
    }
race-terms-skip-cost =
    { $points ->
        [one] Passer une tâche coûte { $points } point.
       *[other] Passer une tâche coûte { $points } points.
    }
race-terms-six = Un { $face } fait passer la tâche.
race-terms-six-at-stop = Pas sur un arrêt, où il ne donne pas non plus de nouveau lancer.
race-terms-freeze = Chaque tour de gel coûte une heure.
race-terms-hidden =
    { $racer ->
        [player] Les tâches restent cachées jusqu’à ce que tu les atteignes.
       *[team] Les tâches restent cachées jusqu’à ce que ton équipe les atteigne.
    }
race-terms-cooldown = Il faut au moins { $length } entre deux lancers.
race-terms-auto-roll = Dès qu’une tâche est finie, le bot lance le dé.
race-terms-approve-after = Une preuve restée { $length } sans examen est validée, sauf sur la dernière case.
race-forecast-no-tasks =
    { $racer ->
        [player] **À prévoir :** ⚠️ Ce plateau n’a pas de tâches : rien ne retiendrait un joueur. Importe une feuille qui en a, ou ajoutes-en avec `/snl-mod event task` avant le début.
       *[team] **À prévoir :** ⚠️ Ce plateau n’a pas de tâches : rien ne retiendrait une équipe. Importe une feuille qui en a, ou ajoutes-en avec `/snl-mod event task` avant le début.
    }
race-forecast-teams = **À prévoir :** avec { $players } { $players ->
        [one] équipe
       *[other] équipes au même rythme
    }, il faut environ { $tasks } { $amount ->
        [one] tâche
       *[other] tâches
    } pour gagner.
race-forecast-teams-and-stops = **À prévoir :** avec { $players } { $players ->
        [one] équipe
       *[other] équipes au même rythme
    }, il faut environ { $tasks } { $amount ->
        [one] tâche
       *[other] tâches
    } pour gagner, dont { $stops } sur des arrêts.
race-forecast-players = **À prévoir :** avec { $players } { $players ->
        [one] joueur
       *[other] joueurs au même rythme
    }, il faut environ { $tasks } { $amount ->
        [one] tâche
       *[other] tâches
    } pour gagner.
race-forecast-players-and-stops = **À prévoir :** avec { $players } { $players ->
        [one] joueur
       *[other] joueurs au même rythme
    }, il faut environ { $tasks } { $amount ->
        [one] tâche
       *[other] tâches
    } pour gagner, dont { $stops } sur des arrêts.
race-forecast-counts = Leurs quantités totalisent environ { $total }.
race-forecast-whole-way = **À prévoir :** il faut environ { $tasks } tâches pour atteindre l’arrivée.
race-forecast-points =
    { $points ->
        [one] Elles rapportent environ { $points } point.
       *[other] Elles rapportent environ { $points } points.
    }
race-forecast-earned = Cela suppose que les coups de 1 à { $most } cases sont tous aussi fréquents.
race-forecast-gaps =
    { $racer ->
        [player] Ces cases n’ont pas de tâche, donc un joueur y rejoue aussitôt : { $squares }.
       *[team] Ces cases n’ont pas de tâche, donc une équipe y rejoue aussitôt : { $squares }.
    }
race-terms-rerolls =
    { $racer ->
        [player] Tu as
       *[team] Chaque équipe a
    } { $rerolls } { $rerolls ->
        [one] relance
       *[other] relances
    }, pour échanger une tâche contre un autre lancer.
race-terms-free-reroll = Une relance est gratuite { $length } après le dernier lancer.
race-terms-skips =
    { $racer ->
        [player] Tu as
       *[team] Chaque équipe a
    } { $skips } { $skips ->
        [one] joker
       *[other] jokers
    }, pour passer une tâche et continuer.
race-terms-free-skip = Un joker est gratuit { $length } après le dernier lancer.
race-terms-unskippable = Impossible de passer la tâche d’un arrêt ou de la dernière case.

## A race's board and tasks

button-race-reroll = Relance
button-race-reroll-left = Relance (reste { $left })
race-reroll-free-from = À partir du { $date }, la relance est gratuite et n’entame pas ta réserve.
button-race-skip = Joker
button-race-skip-left = Joker (reste { $left })
race-skip-free-from = À partir du { $date }, le joker est gratuit et n’entame pas ta réserve.
button-race-task = Tâche
race-invitation = `/snl join` te place dans une équipe.
race-place-to-roll = { $place }, doit lancer
race-place-to-pick = { $place }, choisit un chemin
race-place-to-move = { $place }, doit avancer
race-place-waiting = { $place }, attend l’examen
race-place-on-task = { $place }, sur une tâche
race-place-doing = { $place }, sur « { $task } »
race-place-progress = { $place }, { $done }/{ $needs } pour « { $task } »
race-place-task =
    { $state ->
        [submitted] { $place } : « { $task } », attend l’examen
       *[open] { $place } : « { $task } »
    }
race-place-task-progress =
    { $state ->
        [submitted] { $place } : « { $task } », { $done }/{ $needs }, attend l’examen
       *[open] { $place } : « { $task } », { $done }/{ $needs }
    }
race-waiting-for-review = { $who } attend l’examen de sa preuve.
race-has-hidden-task = { $who } a une tâche. Appuie sur **Tâche** pour la voir en privé.
race-send-proof = Envoie la preuve avec `/snl submit`.
race-send-proof-for-choice = Envoie la preuve avec `/snl submit`, et choisis sa tâche dans `task`.
race-has-progress = { $who } en est à { $done } sur { $needs }. Appuie sur **Tâche** pour les détails.

race-task-heading = Case { $square } : { $task }
race-task-heading-count = **Case { $square } : { $task }** (il en faut { $needs })
race-task-heading-choice = **Case { $square } : fais { $needed } de ces { $amount } tâches**
race-task-some-of = { $needed } sur { $amount }
race-task-drawn =
    { $amount ->
        [one] Une tâche de « { $pool } »
       *[other] { $amount } tâches de « { $pool } »
    }
race-task-shuffled =
    { $amount ->
        [one] Une tâche au hasard
       *[other] { $amount } tâches au hasard
    }
race-option-done = (finie)
race-task-read-one = En lire une en entier
race-option-progress = ({ $done } sur { $needs })
race-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
race-points-gained =
    { $points ->
        [one] Cela rapporte { $points } point.
       *[other] Cela rapporte { $points } points.
    }
race-points-lost =
    { $points ->
        [one] Cela coûte { $points } point.
       *[other] Cela coûte { $points } points.
    }
race-task-none = La case { $square } n’a pas de tâche.
race-task-proof-waiting = Ta preuve est en attente d’examen.
race-task-rejected = Une preuve a été refusée : { $reason }
race-task-progress = Validé : **{ $done } sur { $needs }**. Envoie chaque preuve avec `/snl submit`.
race-task-progress-waiting =
    { $waiting ->
        [one] Validé : **{ $done } sur { $needs }**, et { $waiting } preuve en attente d’examen. Envoie chaque preuve avec `/snl submit`.
       *[other] Validé : **{ $done } sur { $needs }**, et { $waiting } preuves en attente d’examen. Envoie chaque preuve avec `/snl submit`.
    }
race-task-picture-alt = L’image de la tâche de la case { $square }.
race-task-saved = Enregistré.
race-task-bad-link = L’image a été ignorée, car ce n’est pas un lien https://. Refais la commande pour en ajouter une.
race-task-bad-count = La quantité ne change pas, car ce n’était pas un nombre à partir de 1.
race-task-bad-points = Les points ne changent pas, car il faut un nombre entier jusqu’à 100 000.
race-task-replaced = Le fichier contient la tâche telle qu’elle était avant.
race-task-form = La tâche de la case { $square }
race-task-field-title = Titre
race-task-field-title-hint = Laisse tout vide pour une case sans tâche.
race-task-field-text = Texte
race-task-field-picture = Lien vers une image
race-task-field-count = Quantité requise
race-task-field-count-hint = Laisse vide pour 1.
race-task-field-points = Points
race-task-field-reward = Récompense
race-task-field-reward-hint = Comme shield, boost 3, push 2, swap, skip ou reroll. Ajouter “first” la réserve à la 1re équipe.
race-task-field-upload = Image
race-task-picture-limit = PNG, JPEG, GIF ou WebP, jusqu’à 10 Mo et 17 millions de pixels.
race-task-has-picture = Une image a été envoyée pour cette tâche.
race-task-bad-picture = L’image a été ignorée.
race-task-bad-reward = La récompense ne change pas : donnes-en une que cette course autorise, comme “shield”, “boost 3” ou “skip”.
button-race-task-worth = Points et récompense
button-race-task-unpicture = Retirer l’image
button-race-all-tasks = Toutes les tâches
race-tasks-heading = { $event } : les tâches
race-tasks-none-reached = Tu n’as encore atteint aucune tâche.
race-tasks-none = Cette course n’a pas de tâches.
race-tasks-hidden = Les tâches sont cachées : voici seulement celles que tu as atteintes.
race-tasks-advice = `/snl task` avec une case en affiche une en entier.
race-tasks-here = (tu es ici)

## A race's teams

button-race-teams = Équipes
race-team-unnamed = Une équipe
race-team-size =
    { $members ->
        [one] { $members } membre
       *[other] { $members } membres
    }
race-roster =
    { $members ->
        [one] { $who } : { $members } membre
       *[other] { $who } : { $members } membres
    }
race-roster-and-role =
    { $members ->
        [one] { $who } : { $members } membre, et quiconque a { $role }
       *[other] { $who } : { $members } membres, et quiconque a { $role }
    }
race-rosters-heading = { $event } : les équipes
race-rosters-list = Voir une équipe
race-placing-heading = { $event } : placer des membres
race-placing-members = Choisis jusqu’à { $most } membres à la fois pour { $who }. Ceux d’une autre équipe sont transférés.
race-placing-advice = Choisis une équipe, puis ses membres.
race-placing-team = Choisis une équipe
race-placing-another-team = Choisis une autre équipe
race-placing-add = Ajouter des membres à { $who }
race-placing-captains = Choisis ses capitaines, seuls à lancer et à utiliser les jokers
race-captains = Capitaines : { $names }
button-race-no-captains = Aucun capitaine
race-new-team = **{ $event }** n’a pas d’équipe nommée « { $name } ». Ses équipes : { $teams }.
race-new-team-question = L’ajouter comme nouvelle équipe ?
race-new-team-returns = Une équipe de ce nom a été retirée. La rétablir telle quelle, case { $square }, sans ses membres ?
button-race-add-team = Ajouter l’équipe
race-remove-team = Retirer { $who } de **{ $event }** ?
race-remove-team-frees = Son rôle et son salon éventuels sont libérés.
race-remove-team-ends = **La course prend fin,** car aucune autre équipe ne joue encore. { $who } gagnerait.
race-remove-team-members =
    { $members ->
        [one] { $members } membre serait sans équipe, et libre d’en rejoindre une autre.
       *[other] { $members } membres seraient sans équipe, et libres d’en rejoindre une autre.
    }
race-remove-team-proof = Ses preuves en attente sont retirées.
button-race-remove-team = Retirer l’équipe
race-pick-team = Quelle équipe rejoins-tu ? Ensuite, seul un modérateur pourra t’en faire changer.
race-pick-team-list = Choisis ton équipe

## What a race refuses

race-refused-no-race = C’est réservé aux courses, et ce salon n’en a pas.
race-refused-review-is-public = Les joueurs lisent ce salon : ils verraient toutes les preuves et les tâches cachées. Choisis-en un réservé aux modérateurs.
race-refused-team-name-taken = Une autre équipe a ce nom. Choisis-en un autre.
race-refused-team-needs-name = Une équipe a besoin d’un nom. Écris-en un, par exemple Rouge.
race-loss-question =
    { $what ->
        [skip] Le compte de cette tâche en est à { $done }. Un joker l’efface. La passer quand même ?
       *[reroll] Le compte de cette tâche en est à { $done }. Une relance l’efface. Relancer quand même ?
    }
race-refused-last-team = Une course a besoin d’une équipe. Ajoutes-en d’abord une autre, ou termine la course avec `/snl-mod event end`.
race-refused-team-gone = Cette équipe a été retirée ou renommée depuis. Rien n’a été changé.
race-refused-not-racing = Tu n’es pas encore dans cette course. `/snl roll` t’y inscrit, et te donne ta première tâche.
race-refused-no-last-race = Ce serveur n’a pas encore eu de course. Choisis un autre type.
race-refused-proof-forgotten = Cette preuve a déjà été envoyée, ou n’est plus conservée. Si elle manque, renvoie-la avec `/snl submit`.
race-refused-squares-not-earned = Dans cette course, une preuve ne fait pas gagner de cases. Renvoie-la sans `squares`.
race-refused-not-captain = Seuls les capitaines de ton équipe jouent ses coups et ses objets : { $captains }. Tout membre peut envoyer une preuve.
race-refused-bad-draws = « { $text } » n’est pas un nombre de tâches à tirer. Tape un nombre jusqu’à { $most }, ou deux, comme `1 of 3`.
race-refused-solo-race = Dans cet événement, chacun court en solo : il n’y a pas d’équipes. `/snl standings` liste ses joueurs.
race-refused-not-on-that-team = À la connaissance du bot, cette personne ne fait pas partie de { $who }, donc rien n’a été changé. Omets `team` pour la retirer de la course.
race-refused-remove-and-change = Une équipe ne peut pas être retirée et modifiée à la fois, donc rien n’a été fait. Indique `remove` seul, ou omets-le.
race-refused-moved-on = Cette équipe ou ce joueur n’en est plus à cette tâche, donc le refus ne peut pas être annulé. `/snl-mod event move` peut l’y ramener.
race-refused-acted-since = Seule leur dernière action peut être annulée, et le jeu a continué ou une autre décision est tombée depuis. `/snl-mod event move` peut les mettre sur une autre case.
race-refused-rejection-final = Cette course a commencé avec d’anciennes règles, où un refus est définitif. Demande que la preuve soit renvoyée.
race-refused-team-name-long = « { $name } » est trop long pour un nom d’équipe, limité à 32 caractères. Sépare les noms par des virgules.
race-refused-team-name-mention = Tape le nom de l’équipe en texte simple, pas comme une mention. `/snl-mod event team` peut ensuite lier l’équipe à un rôle.
race-refused-team-named-twice = Deux équipes s’appellent « { $name } ». Donne à chacune son propre nom.
race-refused-no-team = Tu n’as pas d’équipe. Essaie `/snl join`, ou demande à un modérateur.
race-refused-two-teams = Tu as les rôles de deux équipes. Demande à un modérateur de te placer avec `/snl-mod event member`.
race-refused-no-sign-up = Dans cette course, les équipes dépendent des rôles ou des modérateurs. Demande-leur de te placer.
race-refused-no-teams = Plus aucune équipe n’est en course : il n’y en a pas à rejoindre. `/snl board` affiche la course.
race-refused-too-many-teams = Une course a de 1 à 12 équipes, y compris celles retirées après avoir avancé. Sépare leurs noms par des virgules, comme `Red, Blue`.
race-refused-role-taken = Une autre équipe a ce rôle. Choisis-en un autre.
race-refused-channel-taken = Ce salon sert déjà à une partie, à une équipe ou à l’examen. Choisis-en un libre.
race-refused-own-team = Cette preuve compte pour toi. Laisse-la à un autre modérateur.
race-refused-decided = Cette preuve a déjà été jugée ou retirée. `/snl-mod event queue` montre celles que tu peux juger.
race-refused-not-rejected = Ce refus a déjà été annulé.
race-refused-bad-credit = Ce nombre ne convient pas. Appuie de nouveau sur **Compter pour…**, et tapes-en un, comme 3.
race-refused-not-your-button = Ce bouton concerne la tâche de quelqu’un d’autre. `/snl task` affiche la tienne.
race-refused-bad-link = Le lien doit commencer par https:// et être sans espace. Copie-le à nouveau.
race-refused-not-a-picture = Les images doivent être en PNG, JPEG, GIF ou WebP. Pour le reste, utilise `link`.
race-refused-no-room-for-pictures = Le bot ne peut pas garder plus d’images pour ce serveur. Utilise plutôt `link`, ou demande aux modérateurs d’examiner les preuves en attente.
race-refused-pictures-too-big = Discord accepte jusqu’à 20 Mo par image et 25 Mo pour toutes celles d’une preuve. Envoies-en moins, ou de plus légères.
race-refused-task-hidden = Les tâches restent cachées jusqu’à ce que tu les atteignes. `/snl task` sans option affiche la tienne.
race-refused-empty-submission = Remplis `picture`, `link` ou `note`, pour que les modérateurs aient de quoi juger.
race-refused-not-a-race = C’est réservé aux courses, et **{ $event }** n’en est pas une. L’option `event` désigne un autre événement.
race-refused-elsewhere = Aucune course n’a lieu dans ce salon. Fais-le dans { $channels }, ou dans le salon de ton équipe si elle en a un.
race-refused-cannot-post = Le bot ne peut pas écrire dans { $channel }. Accorde-lui « Voir le salon » et « Envoyer des messages » (et « Se connecter » dans un salon vocal) là-bas, ou mentionne-le si c’est un fil privé. Puis réessaie.
race-refused-cannot-attach = Le bot ne peut pas joindre de fichiers dans { $channel } : les arbitres ne verraient aucune image. Accorde-lui « Joindre des fichiers » là-bas, et réessaie.
race-refused-task-gone = La case { $square } n’a plus de tâche : annuler sa validation ne laisserait rien à faire. Donne-lui-en d’abord une avec `/snl-mod event task`.
race-refused-done-without = La tâche de la case { $square } a été allégée depuis, et elle est finie même sans cette preuve. Pour faire reculer l’équipe malgré tout, utilise `/snl-mod event move`.
race-refused-unknown-team = Dans l’option `team`, choisis parmi : { $teams }.

## Proof, as reviewers see it

proof-heading =
    { $by ->
        [sender] **Preuve pour** { $who }, envoyée par { $sender }
       *[unknown] **Preuve pour** { $who }, envoyée
    }
proof-sent-for = Elle a été envoyée pour « { $task } ».
proof-task-was = À son arrivée sur cette case, la tâche était « { $task } ».
proof-same-picture = La même image a déjà été envoyée, par { $who } pour la case { $square }.
proof-note = Note : { $note }
proof-progress = Validé à la dernière mise à jour de ce message : { $done } sur { $needs }.
proof-picture-alt = Preuve pour la case { $square }
button-proof-approve = Valider
button-proof-approve-one = Valider 1
button-proof-count-as = Compter pour…
button-proof-complete = Tout valider
button-proof-reject = Refuser
button-proof-reopen = Annuler le refus
proof-approved =
    { $by ->
        [nobody] **Validée** sans examen
        [moderator] **Validée** par { $moderator }
       *[unknown] **Validée**
    }
proof-approved-for =
    { $by ->
        [nobody] **Validée** sans examen pour { $credit }, ce qui fait **{ $done } sur { $needs }**
        [moderator] **Validée** par { $moderator } pour { $credit }, ce qui fait **{ $done } sur { $needs }**
       *[unknown] **Validée** pour { $credit }, ce qui fait **{ $done } sur { $needs }**
    }
proof-rejected =
    { $by ->
        [moderator] **Refusée** par { $moderator } : { $reason }
       *[unknown] **Refusée** : { $reason }
    }
proof-undone =
    { $by ->
        [moderator] **Validation annulée** par { $moderator }
       *[unknown] **Validation annulée**
    }
proof-unreviewed = **Non examinée :** la course a pris fin avant.
proof-withdrawn-done = **Retirée :** la tâche est finie.
proof-withdrawn-waived = **Retirée :** un modérateur a supprimé la tâche ou réduit sa quantité.
proof-withdrawn-player-out = **Retirée :** le joueur est hors course.
proof-withdrawn-player-moved = **Retirée :** un modérateur a corrigé la position du joueur.
proof-withdrawn-team-out = **Retirée :** un modérateur a sorti l’équipe de la course.
proof-withdrawn-team-moved = **Retirée :** un modérateur a corrigé la position de l’équipe.
proof-moved = Cette preuve est passée dans le nouveau salon d’examen.
proof-review-moved = Les preuves de la course de { $channel } vont désormais dans { $review }, et celles en attente y sont publiées.
proof-form-reject = Refuser cette preuve
proof-field-reason = Pourquoi ? Le motif sera transmis.
proof-form-credit = Valider cette preuve
proof-field-credit = Pour combien compte-t-elle ?
proof-field-credit-hint = { $done } sur { $needs } pour l’instant
proof-field-credit-hint-none = Rien pour l’instant
proof-queue-empty = Aucune preuve n’attend dans **{ $event }**.
proof-queue-item =
    { $by ->
        [sender] { $who }, case { $square }, envoyée par { $sender }
       *[unknown] { $who }, case { $square }, envoyée
    }
proof-queue-choice = Case { $square } : { $who }
proof-queue-heading =
    { $waiting ->
        [one] **{ $waiting } preuve en attente** dans { $event }
       *[other] **{ $waiting } preuves en attente** dans { $event }, par ancienneté
    }
proof-queue-oldest = La liste ci-dessous contient les { $shown } plus anciennes.
proof-queue-list = En ouvrir une

## Proof, as its senders hear of it

proof-saved-but-blocked = Ta preuve est enregistrée, mais le bot ne peut pas la publier dans { $channel }. Préviens un modérateur, qui pourra l’examiner avec `/snl-mod event queue`.
proof-received = Ta preuve est entre les mains des modérateurs.
proof-will-ping = Tu recevras une mention dès leur décision.
proof-counts = Ta preuve compte.
proof-which-task = **Pour quelle tâche est cette preuve ?** Elle ne sera envoyée qu’après ton choix.
proof-which-task-list = Choisis la tâche
proof-task-not-open = « { $task } » n’est pas une des tâches qui attendent encore une preuve.
proof-too-many-squares = Une preuve ne peut pas rapporter autant de cases.
proof-how-many-squares = **Combien de cases cette preuve fait-elle gagner ?** Le maximum est { $most }. Elle ne sera envoyée qu’après ton choix.
proof-how-many-squares-list = Choisis le nombre de cases
proof-squares =
    { $squares ->
        [one] Elle demande { $squares } case.
       *[other] Elle demande { $squares } cases.
    }
proof-trusted = **Elle compte** sur l’honneur.
proof-trusted-for = **Elle compte** sur l’honneur, ce qui fait **{ $done } sur { $needs }**.
proof-voided = **Elle ne compte plus,** car une preuve antérieure a été refusée.
proof-latest-none = Aucune preuve ne compte encore dans **{ $event }**.
proof-latest-heading = **Les dernières preuves** dans { $event }. Elles comptent sur l’honneur. Ouvres-en une pour la refuser.
proof-notice-trusted =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } compte.
       *[unknown] { $who } : la preuve pour la case { $square } compte.
    }
proof-notice-back = Cela ramène à la tâche de la case { $square }.
proof-notice-voids =
    { $proofs ->
        [one] { $proofs } preuve ultérieure ne compte plus.
       *[other] { $proofs } preuves ultérieures ne comptent plus.
    }
proof-dead-link = L’image de ton lien a expiré ou est trop lourde à copier : ils n’auront que le lien.
proof-notice-approved =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été validée.
       *[unknown] { $who } : la preuve pour la case { $square } a été validée.
    }
proof-notice-approved-for =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été validée pour { $credit }, ce qui fait **{ $done } sur { $needs }**.
       *[unknown] { $who } : la preuve pour la case { $square } a été validée pour { $credit }, ce qui fait **{ $done } sur { $needs }**.
    }
proof-notice-passed =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été validée sans examen.
       *[unknown] { $who } : la preuve pour la case { $square } a été validée sans examen.
    }
proof-notice-passed-for =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été validée sans examen pour { $credit }, ce qui fait **{ $done } sur { $needs }**.
       *[unknown] { $who } : la preuve pour la case { $square } a été validée sans examen pour { $credit }, ce qui fait **{ $done } sur { $needs }**.
    }
proof-notice-rejected =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été refusée.
       *[unknown] { $who } : la preuve pour la case { $square } a été refusée.
    }
proof-notice-waiting =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } est de nouveau en attente d’examen.
       *[unknown] { $who } : la preuve pour la case { $square } est de nouveau en attente d’examen.
    }
proof-notice-unreviewed =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } n’a pas été examinée, car la course a pris fin avant.
       *[unknown] { $who } : la preuve pour la case { $square } n’a pas été examinée, car la course a pris fin avant.
    }
proof-notice-withdrawn-done =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été retirée, car la tâche est finie.
       *[unknown] { $who } : la preuve pour la case { $square } a été retirée, car la tâche est finie.
    }
proof-notice-withdrawn-waived =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été retirée, car un modérateur a supprimé la tâche ou réduit sa quantité.
       *[unknown] { $who } : la preuve pour la case { $square } a été retirée, car un modérateur a supprimé la tâche ou réduit sa quantité.
    }
proof-notice-withdrawn-player-out =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été retirée, car le joueur est hors course.
       *[unknown] { $who } : la preuve pour la case { $square } a été retirée, car le joueur est hors course.
    }
proof-notice-withdrawn-player-moved =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été retirée, car un modérateur a corrigé la position du joueur.
       *[unknown] { $who } : la preuve pour la case { $square } a été retirée, car un modérateur a corrigé la position du joueur.
    }
proof-notice-withdrawn-team-out =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été retirée, car un modérateur a sorti l’équipe de la course.
       *[unknown] { $who } : la preuve pour la case { $square } a été retirée, car un modérateur a sorti l’équipe de la course.
    }
proof-notice-withdrawn-team-moved =
    { $by ->
        [sender] { $who } : la preuve de { $sender } pour la case { $square } a été retirée, car un modérateur a corrigé la position de l’équipe.
       *[unknown] { $who } : la preuve pour la case { $square } a été retirée, car un modérateur a corrigé la position de l’équipe.
    }
proof-notice-reason-hidden = Appuie sur **Tâche** pour lire le motif.
proof-next-roll = Tu peux lancer.
proof-next-move = Tu peux avancer.
proof-next-cooldown = Prochain lancer : { $date }.
proof-next-frozen = Fin du gel : { $date }.
proof-next-more = Envoie d’autres preuves avec `/snl submit`.
proof-next-new = Envoie une nouvelle preuve avec `/snl submit`.
proof-next-task = Appuie sur **Tâche** pour voir la suivante.

## A race's corrected sheet

race-sheet-preview = Cette feuille changerait ainsi les tâches de **{ $event }** : { $added } en plus, { $changed } à modifier et { $removed } en moins.
race-sheet-no-changes = Cette feuille ne change aucune tâche de **{ $event }**.
race-sheet-task-added = Case { $square } : ajout de « { $task } ».
race-sheet-task-added-count = Case { $square } : ajout de « { $task } », il en faut { $needs }.
race-sheet-task-removed = Case { $square } : retrait de « { $task } ».
race-sheet-task-changed = Case { $square } : « { $task } » change.
race-sheet-task-no-reward = Elle ne donne plus de récompense.
race-sheet-pooled =
    { $how ->
        [added] « { $task } » entre dans une pioche.
        [removed] « { $task } » quitte sa pioche.
       *[changed] « { $task } » change dans sa pioche.
    }
race-sheet-pooled-renamed = Dans sa pioche, « { $task } » devient « { $title } ». Ce qui a été fait compte toujours.
race-sheet-task-points =
    { $sentence ->
       *[first] Case { $square } : « { $task } » rapporte maintenant ce nombre de points : { $points }.
        [further] Elle rapporte maintenant ce nombre de points : { $points }.
    }
race-sheet-task-renamed = Case { $square } : « { $task } » devient « { $title } ».
race-sheet-task-count =
    { $sentence ->
        [first] Case { $square } : « { $task } » en demande { $needs } au lieu de { $needed }.
       *[further] Elle en demande { $needs } au lieu de { $needed }.
    }
race-sheet-task-new-text =
    { $sentence ->
        [first] Case { $square } : « { $task } » a un nouveau texte.
       *[further] Elle a un nouveau texte.
    }
race-sheet-task-no-text =
    { $sentence ->
        [first] Case { $square } : « { $task } » perd son texte.
       *[further] Elle perd son texte.
    }
race-sheet-task-new-picture =
    { $sentence ->
        [first] Case { $square } : « { $task } » a une nouvelle image.
       *[further] Elle a une nouvelle image.
    }
race-sheet-task-no-picture =
    { $sentence ->
        [first] Case { $square } : « { $task } » perd son image.
       *[further] Elle perd son image.
    }
race-sheet-see-file = Le fichier ci-dessous donne la liste complète.
race-sheet-effects = **Si tu l’importes :**
race-sheet-renewed = Rien n’a été importé, car la course a avancé depuis ton aperçu. Voici ce que la feuille ferait maintenant.
race-sheet-board-differs = **Le plateau diffère aussi.** Il peut changer jusqu’au début.
race-sheet-board-fixed = **Les différences du plateau sont ignorées,** car il fait partie du relevé une fois la course commencée.
race-sheet-size = La feuille a { $sheet } cases, et la course { $race }.
race-sheet-only-sheet = Seulement dans la feuille : { $squares }.
race-sheet-only-race = Seulement dans la course : { $squares }.
race-sheet-ladder = échelle { $from }→{ $to }
race-sheet-snake = serpent { $from }→{ $to }
race-sheet-teleport = portail { $from }→{ $to }
race-sheet-spring = ressort en { $square }
race-sheet-freeze = gel en { $square }
race-sheet-stop = arrêt en { $square }
race-sheet-gift = cadeau en { $square }
race-sheet-notes = Les notes des cases diffèrent.
race-sheet-art = L’illustration diffère.
race-sheet-paths = Les bifurcations diffèrent.
race-sheet-beyond = Les tâches en { $squares } sont ignorées.
race-sheet-beyond-if-alone = Les tâches en { $squares } sont ignorées si tu n’importes que les tâches.
button-race-import-all = Importer tâches et plateau
button-race-import-tasks-alone = Importer les tâches seules
button-race-import-tasks = Importer les tâches
race-sheet-imported =
    La course de { $channel } compte { $added } { $added ->
        [one] tâche ajoutée
       *[other] tâches ajoutées
    }, { $changed } { $changed ->
        [one] modifiée
       *[other] modifiées
    } et { $removed } { $removed ->
        [one] retirée
       *[other] retirées
    }.
race-sheet-imported-with-board =
    La course de { $channel } a désormais le plateau de la feuille, avec { $added } { $added ->
        [one] tâche ajoutée
       *[other] tâches ajoutées
    }, { $changed } { $changed ->
        [one] modifiée
       *[other] modifiées
    } et { $removed } { $removed ->
        [one] retirée
       *[other] retirées
    }.
race-sheet-replaced = Le fichier contient ces tâches telles qu’elles étaient avant.
