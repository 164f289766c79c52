### The German catalogue, a translation of en.ftl. It addresses the reader as "du".
### Model-translated, and not reviewed by a native speaker.
###
### Snakes and Ladders: Leiterspiel · square: Feld · board: Brett · finish: Ziel · snake: Schlange · ladder: Leiter
### jump: Sprung · stop: Stopp · spring: Feder · freeze: Eisfeld · teleport: Portal · bump: Rauswerfen
### die: Würfel · crooked: gezinkt · roll: Wurf, würfeln · turn: Zug · round: Runde · token: Figur · seat: Platz
### host: Host · moderator: Moderator, Mod where space is short · Lobby, Bot, Thread, Event, Marathon and Par stay
### the daily: Tagesrätsel, and its table: Wertung · standings: Rangliste · the server's table: Bestenliste
### race: Rennen · task: Aufgabe · proof: Nachweis · review: Prüfung · approve: bestätigen · reject: ablehnen
### skip: Joker, überspringen · reroll: Neuwurf, neu würfeln · call, ping: pingen · cooldown: Wartezeit
### log: Log · record: Protokoll · seal: Siegel · secret: Geheimnis · key: Legende · draft, preview: Vorschau
### sheet: Tabelle, and Blatt within a workbook
### pool: Pool · draw: ziehen · on trust: auf Vertrauensbasis · captain: Kapitän · move on: weiterziehen · point: Punkt
### fork: Gabelung · branch: Zweig · way: Weg · step: Schritt · path: Pfad, but `path` in a board file
### item: Item · gift: Geschenk · shield: Schild · boost: Turbo · push: Stoß · swap: Tausch · reward: Belohnung
### art: Grafik · picture: Bild · grid: Raster · cell: Zelle · spot: Position, but `spot` in a board file
###
### A length of time and the name of a set of rules are nominative, so neither follows a preposition with the dative.
### $item and $items are accusative.

language-name = Deutsch

## Commands

command-snl = Das Leiterspiel spielen
command-snl-mod = Das Leiterspiel für Moderatoren
group-board = Bretter dieses Servers
group-event = Community-Events: Marathons und Teamrennen
option-rules = Ein Regelwerk
option-overshoot = Was ein Wurf übers Ziel bewirkt
option-six = Was eine 6 tut
option-jumps = Ob Leitern und Schlangen sich verketten können
option-dice = Ein Würfel wie lucky, 2d6, none oder 19:19:19:3
option-throw = Ein Würfel oder zwei zur Wahl
option-enter = Mit welchem Wurf es losgeht
option-bump = Ob man andere vom Feld werfen kann
option-sides = Seiten des fairen Würfels; sonst 6
option-clock = Zeit pro Zug, z. B. 30s, 10m, 1d oder none
option-board = Welches Brett
option-style = Darstellung des Bretts
option-theme = Die Farben der Bilder
option-when = JJJJ-MM-TT HH:MM oder eine Dauer wie 7d; sonst sofort
option-title = Name des Events
option-starts = JJJJ-MM-TT HH:MM oder eine Dauer ab jetzt wie 2h; sonst von Hand
option-ends = JJJJ-MM-TT HH:MM oder eine Dauer ab Start wie 7d; dann gewinnt, wer vorn liegt
option-zone = Zeitzone für Tage und Uhrzeiten; sonst UTC
option-finishers = Es endet, wenn so viele im Ziel sind; sonst 1
option-event = Sonst das in diesem Kanal
option-team = Mit Teams: welches
option-reason = Der Grund; steht im öffentlichen Log
option-runner = Ohne Teams: welche Person
command-board = Das Brett zeigen und wer dran ist
option-board-text = Als Text ohne Raster, nur für dich
command-daily = Das Tagesrätsel privat spielen, mit denselben Würfeln wie alle hier
command-forget = Deinen Namen hier aus beendeten Spielen und Statistiken löschen
command-help = So geht's
command-history = Frühere Spiele mit Verlauf, Video und Log
command-join = Beim Spiel in diesem Kanal mitmachen
command-kick = Jemanden aus dem Spiel entfernen (Host oder Mod)
option-kick-member = Wer gehen soll
command-leave = Das Spiel verlassen
command-log = Alle Züge des Spiels nachlesen
option-log-page = Ab welcher Seite
command-new = Hier ein Spiel eröffnen
option-new-thread = In eigenem Thread eröffnen
command-odds = Die genauen Siegchancen aller ab jetzt
command-pause = Spiel und Uhr anhalten (Host oder Mod)
command-pings = Wählen, ob du gepingt wirst, wenn du dran bist
option-pings-on = Pings an oder aus
command-resume = Pausiertes Spiel fortsetzen (Host oder Mod)
command-roll = Würfeln
command-standings = Die Rangliste des Spiels oder Events
command-start = Das Spiel starten (Host oder Mod)
command-stats = Spiele, Siege und Rivalen eines Mitglieds hier
option-stats-member = Wessen; sonst deine
command-stop = Spiel beenden und Kanal freigeben (Host oder Mod)
command-submit = Im Rennen: Nachweis für deine Aufgabe senden
option-submit-picture = Screenshot oder Foto
option-submit-link = Ein https://-Link
option-submit-note = Was die Moderatoren wissen sollten
option-submit-task = Für welche Aufgabe, falls das Feld mehrere hat
option-submit-squares = Wie viele Felder er bringt, falls das Rennen das fragt
option-submit-picture-2 = Ein zweites Bild
option-submit-picture-3 = Ein drittes Bild
command-task = Im Rennen: Aufgabe lesen
option-task-square = Aufgabe eines anderen Felds, wenn nicht verdeckt
command-top = Die Bestenliste dieses Servers
option-top-period = Sonst dieser Monat
command-verify = Die Würfe des letzten beendeten Spiels hier prüfen und das Protokoll holen
command-board-create = Neues Brett eingeben
command-board-delete = Brett löschen; seine Spiele bleiben
command-board-edit = Brett ändern oder aus einem eingebauten ableiten
command-board-export = Brett als Datei holen
option-board-export-format = Sonst Text
command-board-generate = Brett in gewünschter Größe und Länge erzeugen
option-board-generate-size = Anzahl der Felder; sonst passend
option-board-generate-turns = Züge pro Person im Schnitt; Classic braucht 33
option-board-generate-minutes = Oder die Spieldauer zu viert
option-board-generate-name = Wie es heißen soll
option-board-generate-tasks = Aufgaben aus diesem Brett
option-board-generate-seed = Ein Wort; gleiches Wort, gleiches Brett
option-board-generate-fork = Mit Gabelung
command-board-import = Brett aus Datei einlesen
option-board-import-file = Text, CSV, JSON, .xlsx, .zip oder eigene Grafik
option-board-import-name = Wie das Brett heißen soll
command-board-list = Bretter des Servers zeigen
command-board-show = Brett samt Analyse ansehen
option-board-show-players = Wie viele mitspielen; sonst 4
command-board-template = Vorlage zum Ausfüllen
command-event-end = Event jetzt beenden (wer vorn liegt, gewinnt) oder das Ende festlegen
command-event-export = Ergebnisse und alle Vorgänge als CSV holen
option-event-grant-amount = Wie viele
option-event-grant-item = shield, boost, push, swap; auch boost 5
command-event-grant = Joker, Neuwürfe oder ein Item geben
command-event-marathon = Hier einen Marathon anlegen: Alle würfeln einmal pro Tag oder Wartezeit
option-event-marathon-cooldown = Zeit zwischen Würfen, z. B. 6h; sonst ein Wurf pro Kalendertag
option-event-marathon-players = Wie viele du erwartest, für die Schätzung; sonst 50
command-event-member = Mitglied hinzufügen, in ein anderes Team setzen, entfernen
option-event-member-member = Wer
option-event-member-remove = Aus dem Event entfernen
command-event-move = Figur auf ein Feld setzen; Leiter oder Schlange wirkt nicht
option-event-move-square = Wohin
command-event-panel = Sehen, was ansteht, und das Event steuern
command-event-pause = Würfe und Nachweise pausieren; das Ende bleibt
command-event-queue = Nachweise, die auf Prüfung warten
command-event-race = Hier ein Rennen anlegen: pro Feld eine Aufgabe, nach bestätigtem Nachweis geht's weiter
option-event-race-board = Brett mit Aufgaben, aus /snl-mod board import
option-event-race-review = Prüfkanal; ohne ihn zählen Nachweise auf Vertrauensbasis
option-event-race-teams = Z. B. Rot, Blau; ohne Teams treten alle allein an
option-event-race-sign-up = Ob Beitretende auf die Teams verteilt werden; Standard: ja
option-event-race-hidden = Aufgaben verdecken, bis ein Team dort ist
option-event-race-rerolls = Neuwürfe pro Team; sonst keine
option-event-race-self-review = Mods dürfen fürs eigene Team bestätigen
command-event-resume = Pausiertes Event fortsetzen
command-event-review = Prüfkanal eines Rennens ändern oder wer gepingt wird
option-event-review-channel = Nur Mods sollten ihn sehen
option-event-review-role = Ping bei neuem Nachweis
command-event-sheet = Korrigierte Tabelle ins Rennen laden, mit Vorschau
option-event-sheet-file = Die ganze Tabelle
command-event-standings = Die Live-Rangliste unten im Kanal des Events neu posten
command-event-start = Event jetzt starten oder den Start festlegen
command-event-task = Aufgabe eines Felds im Rennen schreiben oder ändern
option-event-task-square = Welches Feld
command-event-team = Team anlegen, umbenennen, entfernen, Rolle oder Kanal zuweisen
option-event-team-team = Ein Team oder ein neuer Name
option-event-team-role = Wer diese Rolle hat, gehört zum Team
option-event-team-channel = Eigener Kanal des Teams
option-event-team-rename = Der neue Name
option-event-team-remove = Aus dem Rennen entfernen
command-event-undo = Letzten Wurf, Bestätigung oder Versetzung zurücknehmen, auch je Person/Team
command-settings = Vorgaben und Limits des Servers sehen oder ändern
option-settings-board = Das Standardbrett
option-settings-rules = Die Standardregeln
option-settings-thread = Jedes neue Spiel in eigenem Thread eröffnen
option-settings-moderator-role = Rolle, die /snl-mod nutzen und Spiele beenden darf
option-settings-add-channel = Spiele hier erlauben; bei leerer Liste sind sie überall erlaubt
option-settings-remove-channel = Kanal von der Liste nehmen
option-settings-add-starter = Rolle darf Spiele eröffnen; bei leerer Liste dürfen alle
option-settings-remove-starter = Rolle von der Liste nehmen
option-settings-daily = Das Tagesrätsel hier posten
option-settings-reset = Einstellung löschen
option-settings-language = Sprache öffentlicher Nachrichten

choice-classic = klassisch
choice-plain = einfach
choice-cascade = Kaskade
choice-quick = schnell
choice-party = Party
choice-tactics = Taktik
choice-power-ups = Power-ups
choice-stay = bleiben
choice-bounce = abprallen
choice-win = siegen
choice-none = nichts
choice-again = nochmal
choice-forfeit-third = dritte verfällt
choice-restart-third = dritte zum Start
choice-once = einmal
choice-ladder-then-snake = Leiter, dann Schlange
choice-chain = Kette
choice-one = einer
choice-pick = wählen
choice-any = jeder
choice-six = Sechs
choice-off = aus
choice-start = zum Start
choice-emoji = Emoji
choice-picture = Bild
choice-text = Text
choice-light = hell
choice-dark = dunkel
choice-xlsx = xlsx
choice-csv = csv
choice-json = json
choice-zip = zip: mit Bildern
choice-month = dieser Monat
choice-all = gesamte Zeit
choice-moderator-role = Moderatorrolle
choice-channels = Kanäle
choice-starters = wer eröffnet
choice-daily = Rätsel
choice-auto = wie in Discord

## Rules

preset-classic = genau ins Ziel, bei einer 6 nochmal
preset-plain = genau ins Ziel, eine 6 ist nichts Besonderes
preset-cascade = wie „einfach“, aber oben an der Leiter kann eine Schlange beißen
preset-quick = übers Ziel zählt auch, bei einer 6 nochmal
preset-party = am Ziel abprallen, bei drei Sechsen zum Start, alles verkettet
preset-tactics = zwei Würfel werfen, einen wählen
preset-power-ups = wie „schnell“, mit Schild, Turbo, Stoß und Tausch
die-standard = ein fairer Würfel
die-lucky = gezinkt, viele Sechsen
die-sluggish = gezinkt, meist niedrige Zahlen
die-extreme = gezinkt, meist 1 und 6
die-even = gezinkt, nur 2, 4 und 6
die-none = kein Würfel, immer ein Feld
die-sum = die Summe von { $count } Würfeln mit { $sides } Seiten
die-fair = ein fairer Würfel mit { $sides } Seiten
rule-overshoot-stay = Ins Ziel geht es nur mit der genauen Zahl.
rule-overshoot-bounce = Würfelst du übers Ziel, prallst du zurück.
rule-overshoot-win = Wer das Ziel erreicht oder überschreitet, gewinnt.
rule-overshoot-reach = Ein Wurf übers Ziel hinaus endet im Ziel.
rule-jumps-once = Nur das Feld, auf dem du landest, wirkt.
rule-jumps-ladder-then-snake = Auch eine Schlange oben an der Leiter beißt.
rule-jumps-chain = Leitern und Schlangen verketten sich: Jedes erreichte Feld wirkt.
rule-six-none = Eine { $face } ist ein normaler Wurf.
rule-six-again = Bei einer { $face } würfelst du nochmal.
rule-six-forfeit-third = Bei einer { $face } nochmal, aber die dritte in Folge verfällt.
rule-six-restart-third = Bei einer { $face } nochmal, aber die dritte in Folge schickt dich zum Start.
rule-enter-six = Den Start verlässt du nur mit einer { $face }.
rule-sides = Der Würfel hat { $sides } Seiten.
rule-sum = Ein Wurf ist die Summe von { $count } Würfeln mit { $sides } Seiten.
rule-no-die = Es gibt keinen Würfel: Jeder Zug geht ein Feld weit.
rule-throw-pick = Du wirfst zwei Würfel und wählst, welcher zählt.
rule-forks = An einer Gabelung wählst du deinen Weg. Vorn liegt, wem die wenigsten Schritte fehlen.
rule-bump-start = Endet dein Zug auf einem besetzten Feld, muss zum Start, wer dort steht.
rule-gifts = Endet dein Zug auf einem Geschenk, bekommst du ein Item. Du kannst { $most } halten und vor jedem Wurf eins einsetzen.
rule-item-shield = Ein **Schild** wehrt von selbst die nächste Schlange oder den nächsten Stoß ab.
rule-item-boost = Ein **Turbo** bringt dich { $squares } Felder vor.
rule-item-push = Ein **Stoß** wirft einen Rivalen { $squares } Felder zurück.
rule-item-swap = Beim **Tausch** wechselst du mit einem Rivalen das Feld.
rule-crooked = **DER WÜRFEL IST GEZINKT.** Seine Chancen: { $chances }.
rules-name-classic = klassische Regeln
rules-name-plain = einfache Regeln
rules-name-cascade = Kaskadenregeln
rules-name-quick = schnelle Regeln
rules-name-party = Partyregeln
rules-name-tactics = Taktikregeln
rules-name-power-ups = Power-up-Regeln
rules-name-house = Hausregeln

## Common words

someone = Jemand
untitled = Ohne Titel
over-a-trillion = über eine Billion
list-and = { $items } und { $last }
list-or = { $items } oder { $last }
more-lines = … und noch { $left }.
more-items = und noch { $left }
duration-days =
    { $amount ->
        [one] { $amount } Tag
       *[other] { $amount } Tage
    }
duration-hours =
    { $amount ->
        [one] { $amount } Stunde
       *[other] { $amount } Stunden
    }
duration-minutes =
    { $amount ->
        [one] { $amount } Minute
       *[other] { $amount } Minuten
    }
duration-seconds =
    { $amount ->
        [one] { $amount } Sekunde
       *[other] { $amount } Sekunden
    }
page-first = Anfang
page-back = Zurück
page-next = Weiter
page-last = Ende
page-number = Seite { $page } von { $pages }
button-cancel = Abbrechen
button-show-board = Brett zeigen
cancelled = Abgebrochen, nichts wurde geändert.

## Trouble that any command can meet

stale = Dieser Button ist veraltet, daher ist nichts passiert. `/snl board` zeigt den aktuellen Stand.
unknown-control = Diesen Befehl oder Button kennt der Bot nicht. `/snl help` zeigt, was er kann.
thread-closed = Dieser Thread ist gesperrt und geschlossen, daher ist nichts passiert. Ein Moderator kann ihn wieder öffnen.
busy = Der Bot ist gerade ausgelastet. Versuch es gleich nochmal.
too-slow = Der Bot hat das Formular nicht rechtzeitig geöffnet. Versuch es bitte nochmal.
not-moderator = Das dürfen nur Moderatoren: Mitglieder mit „Server verwalten“ oder der Moderatorrolle dieses Servers. Frag bei ihnen nach.
bad-duration = „{ $text }“ geht nicht. Gib eine Dauer mit Einheit an, etwa `10m`, `12h` oder `2d`: mindestens { $least }, höchstens { $most }.
file-too-big = Das ist zu groß: Erlaubt sind { $kilobytes } KB. Sende etwas Kleineres.
download-failed = Der Bot konnte die Datei nicht von Discord abrufen. Sende sie nochmal.
draft-gone = Diese Vorschau wurde schon benutzt, ist über eine Woche alt oder musste neueren weichen. Führe den Befehl nochmal aus.
slow-down = Das ist viel auf einmal. Versuch es { $when } nochmal.
storage =
    { $trouble ->
        [full] Der Speicher des Bots ist voll, nichts wurde geändert. Versuch es später nochmal.
        [locked] Die Datenbank des Bots ist ausgelastet, nichts wurde geändert. Versuch es gleich nochmal.
        [unavailable] Der Bot erreicht seine Datenbank nicht, nichts wurde geändert. Versuch es gleich nochmal.
       *[unsure] Beim Speichern brach die Verbindung zur Datenbank ab. `/snl board` zeigt, ob es gezählt hat.
    }
unreadable = Die Daten dieses Spiels sind beschädigt. Ein Moderator kann den Kanal mit `/snl stop` freigeben.
set-aside = Das Spiel in diesem Kanal war nicht lesbar und wurde für den Betreiber des Bots beiseitegelegt. `/snl new` eröffnet ein neues.
bug = Im Bot ist etwas schiefgegangen. `/snl board` zeigt den aktuellen Stand.
quote-reference = Passiert das öfter, nenn dem Betreiber des Bots die Kennung `{ $reference }`.

## Small print under a message

reply-lost = Eine Antwort ging unterwegs verloren. Die Aktion hat gezählt, und zwar einmal.
opened-by = Eröffnet von { $host }.
file-compressed = Wegen des Upload-Limits ist die Datei mit gzip komprimiert. Entpacke sie zuerst, etwa mit 7-Zip oder `gunzip`.
file-in-pieces = Wegen des Upload-Limits ist die Datei mit gzip komprimiert und auf { $messages } Nachrichten verteilt. Öffne den Teil mit der Endung .001 in 7-Zip oder füge die Teile der Reihe nach mit `cat` zusammen.
file-not-allowed = Die Datei fehlt: Der Bot hat hier nicht die Berechtigung „Dateien anhängen“. Ein Moderator kann sie erteilen.
file-over-limit = Die Datei fehlt: Sie überschreitet das Upload-Limit des Servers.
picture-not-allowed = Kein Bild: Dem Bot fehlt hier die Berechtigung „Dateien anhängen“. Ein Moderator kann sie erteilen.
picture-failed = Kein Bild: Es ließ sich nicht erstellen.
picture-busy = Kein Bild: Der Bot ist ausgelastet. Versuch es gleich nochmal.
part-left-out = Ein Teil fehlt: Der Bot hat hier nicht die Berechtigung „Links einbetten“. Ein Moderator kann sie erteilen.
refused-files = Discord hat die Bilder oder Dateien dieser Nachricht abgelehnt, darum fehlen sie.
refused-links = Discord hat einen Link in dieser Nachricht abgelehnt, darum fehlen ihre Links.
refused-words = Discord hat Wörter in dieser Nachricht abgelehnt, darum fehlen Namen, Titel und Notizen. Ein Moderator kann die AutoMod-Regeln des Servers prüfen.
refused-text = Discord hat den Text dieser Nachricht abgelehnt. Ihre Buttons funktionieren trotzdem. Ein Moderator kann die AutoMod-Regeln des Servers prüfen.
messages-waiting = Nachrichten warten, weil der Bot hier nicht posten darf. Ein Moderator kann ihm „Kanal anzeigen“ und „Nachrichten senden“ (in einem Sprachkanal auch „Verbinden“) erlauben oder ihn erwähnen, falls dies ein privater Thread ist.
seen-by-one = Nur du siehst das, also kann niemand mitspielen: Dir fehlt hier „Externe Apps verwenden“. Ein Moderator kann das erlauben oder den Bot zum Server hinzufügen.

## A server

welcome-heading = Das Leiterspiel ist da
welcome-members = Drück **Spielen** oder tipp in einem beliebigen Kanal `/snl new`. Alles Weitere steht in `/snl help`.
welcome-moderators = Moderatoren finden Bretter, Events und Einstellungen unter `/snl-mod`.
button-play = Spielen
channel-blocked = Der Bot darf in { $channel } nicht posten, daher warten die Nachrichten für diesen Kanal.
channel-blocked-to = { $moderator }, der Bot darf in { $channel } nicht posten, daher warten die Nachrichten für diesen Kanal.
channel-blocked-fix = Erlaube ihm dort „Kanal anzeigen“ und „Nachrichten senden“ (in einem Sprachkanal auch „Verbinden“) oder erwähne ihn dort, falls es ein privater Thread ist. Dann kommen sie nach. Wurde der Kanal gelöscht, legt `/snl-mod event review` einen anderen fest.
settings-heading = Einstellungen dieses Servers
settings-board = Standardbrett: { $board }
settings-rules = Standardregeln: { $rules }
settings-style = Standarddarstellung: { $style }, Design { $theme }
settings-clock = Standardzeit pro Zug: { $length }
settings-no-clock = Standardzeit pro Zug: unbegrenzt
settings-language = Sprache öffentlicher Nachrichten: { $language }
settings-no-language = Sprache öffentlicher Nachrichten: die des Servers in Discord
settings-in-thread = Neue Spiele: in einem eigenen Thread, wo der Bot einen erstellen darf
settings-in-channel = Neue Spiele: direkt im Kanal
settings-channels = Spiele sind erlaubt in: { $channels }
settings-every-channel = Spiele sind erlaubt in: jedem Kanal
settings-channels-deleted = Spiele sind erlaubt in: ⚠️ keinem Kanal, denn der letzte auf der Liste wurde gelöscht. Nutze `add-channel` oder für alle Kanäle `reset:channels`.
settings-starters = Eröffnen dürfen: { $roles } und Moderatoren
settings-everyone-starts = Eröffnen dürfen: alle
settings-starters-deleted = Eröffnen dürfen: ⚠️ nur Moderatoren, denn die letzte Rolle auf der Liste wurde gelöscht. Nutze `add-starter` oder für alle `reset:starters`.
settings-daily = Das Tagesrätsel erscheint in: { $channel }, um Mitternacht UTC. `reset:daily` schaltet das ab.
settings-no-daily = Das Tagesrätsel erscheint in: keinem Kanal
settings-pages-on = Webseiten für Spiele: erlaubt
settings-pages-off = Webseiten für Spiele: aus
button-settings-pages-off = Webseiten abschalten
button-settings-pages-on = Webseiten erlauben
settings-moderators = Moderatoren: Mitglieder mit „Server verwalten“
settings-moderators-and-role = Moderatoren: Mitglieder mit „Server verwalten“ sowie { $role }
settings-allow-role = **Noch ein Schritt:** Discord verbirgt `/snl-mod` vor dieser Rolle, bis du es erlaubst. Öffne Servereinstellungen → Integrationen → diese App → `/snl-mod` und füge die Rolle hinzu.
settings-how = Zum Ändern nutze `/snl-mod settings` mit der passenden Option.
settings-last-channel = { $channel } ist der letzte Kanal auf der Liste und bleibt daher vorerst. Ohne ihn sind Spiele in jedem Kanal erlaubt.
settings-last-starter = { $role } ist die letzte Rolle auf der Liste und bleibt daher vorerst. Ohne sie dürfen alle ein Spiel eröffnen.
button-settings-every-channel = Jeden Kanal erlauben
button-settings-every-starter = Allen das Eröffnen erlauben

## Playing

play-former-player = Ex-Spieler
play-bot = Bot { $number }
play-strong-bot = Profi-Bot { $number }
play-full-stop = { $sentence }.
play-picture =
    { $rolls ->
        [one] **{ $board }**, nach { $rolls } Wurf
       *[other] **{ $board }**, nach { $rolls } Würfen
    }
play-alt-board = Das Brett { $board }, { $size } Felder.
play-alt-token = { $name } steht auf { $square }.
play-grid-window = Felder { $first } bis { $last } von { $size }
play-seal = Die Würfel sind versiegelt und hinterher prüfbar: `{ $hash }`
play-standings = Rangliste
play-standings-empty = Noch hat niemand gewürfelt.
play-place-on = { $name } auf { $square }
play-place-steps =
    { $steps ->
        [one] noch 1 Schritt
       *[other] noch { $steps } Schritte
    }
play-place-start = { $name } am Start
play-place-finished = { $name } im Ziel
play-place-left = { $name } ist gegangen
play-place-kicked = { $name } wurde entfernt
play-place-missed = { $name } hat drei Züge verpasst
play-place-out = { $name } ist raus
play-place-proofs =
    { $proofs ->
        [one] { $proofs } bestätigter Nachweis
       *[other] { $proofs } bestätigte Nachweise
    }
button-play-key = Legende
button-play-log = Log
button-play-verify = Prüfen
button-play-standings = Rangliste
button-play-as-text = Als Text
button-play-refresh = Neu laden
button-play-last-game = Letztes Spiel

## Why a move or a command was refused

play-task-open = Erst ist deine Aufgabe dran. `/snl task` zeigt sie, `/snl submit` sendet den Nachweis.
play-no-task = Du hast gerade keine Aufgabe. Mit `/snl roll` gibt es die nächste.
play-proof-waiting = Dein Nachweis wartet auf Prüfung. Du bekommst Bescheid, sobald entschieden ist.
play-no-proof = Von dort wartet kein Nachweis. `/snl-mod event queue` zeigt, was ansteht.
play-no-rerolls = Du hast keine Neuwürfe mehr. Erledige die Aufgabe und sende den Nachweis mit `/snl submit`.
play-no-skips = Du hast keine Joker mehr. Erledige die Aufgabe und sende den Nachweis mit `/snl submit`.
play-not-skippable = Die Aufgabe eines Stopps oder des letzten Felds lässt sich nicht überspringen. Sende den Nachweis mit `/snl submit`.
play-not-rerollable = Von diesem Feld führt kein Neuwurf weg, deshalb muss die Aufgabe erledigt werden. Es wurde nichts verbraucht.
play-not-free-yet =
    { $what ->
        [skip] Noch nicht: Diese Aufgabe kannst du { $when } überspringen, am { $date }.
       *[reroll] Noch nicht: Neu würfeln kannst du { $when }, am { $date }.
    }
play-enough-waiting = Für diese Aufgabe warten schon genug Nachweise auf Prüfung. Heb deinen auf und sende ihn, falls danach noch etwas fehlt.
play-nothing-to-undo = Es gibt nichts zurückzunehmen: Das geht nur einen Schritt weit. `/snl-mod event move` setzt eine Figur auf ein anderes Feld.
play-still-playing = Dieses Mitglied ist schon im Event, es ist also nichts zu tun.
play-off-board = Dieses Feld geht nicht. Gib eins bis { $square } an.
play-no-game = In diesem Kanal läuft kein Spiel. `/snl new` eröffnet eins, `/snl daily` spielst du allein.
play-event-over = **{ $event }** ist zu Ende. `/snl standings` zeigt, wie es ausging, und `/snl new` eröffnet ein Spiel.
play-event-elsewhere = In diesem Kanal läuft kein Spiel. Ein Event findest du in { $channels }. Ein eigenes Spiel eröffnest du mit `/snl new`.
play-games-in-threads = Im Kanal selbst läuft kein Spiel, aber in einem Thread: Schau in { $channels }. Ein eigenes eröffnest du mit `/snl new`.
play-played-elsewhere = Dieses Spiel läuft in { $channel }, seine Buttons funktionieren nur dort.
play-finished = Du bist schon im Ziel. `/snl standings` zeigt, wie es bei den anderen steht.
play-game-open = In diesem Kanal gibt es schon ein Spiel. `/snl board` zeigt es, der Host oder ein Moderator kann es mit `/snl stop` beenden. Ein zweites braucht einen anderen Kanal oder Thread.
play-over = Dieses Spiel ist vorbei. `/snl new` eröffnet ein neues.
play-not-started = Das Spiel hat noch nicht begonnen. Der Host startet es mit `/snl start`.
play-already-started = Das Spiel hat schon begonnen. `/snl board` zeigt es.
play-paused = Das Spiel ist pausiert. Der Host oder ein Moderator kann es im Kanal des Spiels mit `/snl resume` fortsetzen.
play-pick-first = Du hast schon gewürfelt. Wähl am Brett deinen Zug.
play-not-your-pick = Diesen Weg darf nur { $name } wählen.
play-not-paused = Das Spiel ist nicht pausiert. `/snl board` zeigt es.
play-nobody-seated = Noch spielt niemand mit. Mit `/snl join` bist du dabei.
play-not-seated = Du spielst noch nicht mit. Mit `/snl join` bist du dabei.
play-not-playing = Du bist nicht in diesem Spiel, kannst es also nicht verlassen.
play-out = Du spielst hier nicht mehr mit. Mit `/snl board` kannst du zuschauen.
play-already-seated = Du bist schon dabei. `/snl board` zeigt das Spiel.
play-not-your-turn = { $name } ist dran. Würfle, wenn das Brett dich nennt.
play-not-host = Das kann nur der Host oder ein Moderator. Frag bei ihnen nach.
play-not-host-named = Das kann nur der Host ({ $name }) oder ein Moderator. Frag bei ihnen nach.
play-target-not-seated = Dieses Mitglied spielt hier nicht mit. `/snl board` zeigt, wer dabei ist.
play-not-yet = Noch nicht: Du kannst { $when } würfeln, am { $date }.

## Help

help-heading = Leiterspiel
help-aim = Wer ist zuerst auf dem letzten Feld? 🪜 Leitern bringen dich hoch, 🐍 Schlangen runter.
help-new = `/snl new` eröffnet ein Spiel in diesem Kanal
help-join = `/snl join` sichert dir einen Platz
help-roll = `/snl roll` würfelt, wenn du dran bist
help-board = `/snl board` zeigt, wo alle stehen
help-that-is-all = Mehr brauchst du nicht, und die Buttons tun dasselbe.
help-alone = **Allein:** `/snl daily` ist jeden Tag ein neues Zwei-Minuten-Rätsel, mit denselben Würfeln für alle.
help-during = **Im Spiel:** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`
help-host = **Für den Host:** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`
help-afterwards = **Danach:** `/snl verify` prüft die Würfel. `/snl stats`, `/snl top` und `/snl history` führen Buch, `/snl forget` löscht dich daraus.
help-events = **Im Community-Event:** `/snl standings`, im Rennen auch `/snl task` und `/snl submit`
help-moderators = **Für Moderatoren:** `/snl-mod` bietet Bretter, Einstellungen und Events.
help-privacy = Datenschutz
help-terms = Nutzungsbedingungen
help-support = Support

## The key to a board

key-kind-ladder = Leitern
key-kind-snake = Schlangen
key-kind-teleport = Portale führen hin und zurück
key-kind-spring = Federn wiederholen deinen Wurf
key-kind-freeze = Eisfelder kosten einen Zug oder so viele wie angegeben
key-kind-stop = Stopps, an denen niemand vorbeizieht
key-kind-gift = Geschenke enthalten ein Item
key-kind-fork = Gabelungen, an denen du deinen Weg wählst
key-kind-join = Zweige, die wieder zusammenlaufen
key-jump = { $at } auf { $to }
key-under-grid = { $kind }: { $squares }
key-spoken = { $kind }: { $squares }.
key-line = **{ $kind }:** { $squares }.
key-size = **{ $board }** hat { $size } Felder.
key-nearest = Das sind die { $shown } Sonderfelder, die Feld { $square } am nächsten liegen.
key-grid = { $finish } ist das Ziel, bei { $shared } stehen mehrere. Jede Reihe nennt ihr linkes Feld und ihre Richtung.
key-trail = Bei { $start } begann der letzte Zug, bei { $up } oder { $down } ging es rauf oder runter.
key-items = Items: { $shield } Schild, { $boost } Turbo, { $push } Stoß, { $swap } Tausch.
key-rules = Es gelten { $rules }:

## Tokens

token-red-circle = Roter Kreis
token-blue-diamond = Blaue Raute
token-green-heart = Grünes Herz
token-star = Stern
token-grapes = Trauben
token-orange-square = Oranges Quadrat
token-blossom = Blüte
token-top-hat = Zylinder
token-whale = Wal
token-moon = Mond
token-mushroom = Pilz
token-rocket = Rakete
token-none-yet = Wähl eine Figur, und sie gehört dir in jedem Spiel, das reihum geht.
token-yours = Deine Figur: **{ $token }**.
token-kept = Ein laufendes Spiel behält seine Figuren, hier bleibst du also { $token }.
token-for-now = Deine Figur in diesem Spiel ist vorerst: { $token }.
token-taken = Jemand war schneller. Deine Figur in diesem Spiel: { $token }.
token-placeholder = Figur wählen
token-any = Was gerade frei ist
button-token = Figur

## A move

move-rolled = { $name } würfelt { $roll }: { $steps }.
move-boosted = { $name } zündet den Turbo: { $steps }.
move-picked-way = { $name } würfelt { $roll } und wählt einen Weg: { $steps }.
log-rolled-to-fork = { $name } würfelt { $roll } und kommt an eine Gabelung.
log-rerolled-to-fork = { $name } würfelt neu, { $roll }, und kommt an eine Gabelung.
log-at-fork = { $name } kommt an eine Gabelung.
move-advanced = { $name } zieht weiter: { $steps }.
move-rerolled = { $name } würfelt neu, { $roll }: { $steps }.
move-rolled-by-bot = Der Bot würfelt { $roll } für { $name }: { $steps }.
move-rolled-by-player = { $helper } würfelt { $roll } für { $name }: { $steps }.
move-die-double = { $face } (Pasch)
move-die-alike = { $face } (oder { $other })
move-die-picked = { $face } (statt { $other })
move-step-walk = von { $from } auf { $to }
move-step-via = { $step } über { $square }
move-step-walk-on = weiter auf { $to }
move-step-bounce = { $from } → { $last } und zurück auf { $to }
move-step-bounce-spoken = von { $from } auf { $last } und zurück auf { $to }
move-step-bounce-on = weiter auf { $last } und zurück auf { $to }
move-step-stay = über { $last } hinaus, bleibt auf { $to }
move-step-stay-brief = zu weit, bleibt auf { $to }
move-step-wait = los geht's nur mit einer { $face }
move-step-forfeit = dritte { $face } in Folge, bleibt auf { $to }
move-step-restart = dritte { $face } in Folge, von { $from } zurück zum Start
move-step-ladder = Leiter hoch auf { $to }
move-step-snake = Schlange runter auf { $to }
move-step-teleport = durchs Portal auf { $to }
move-step-spring = eine Feder
move-step-freeze =
    { $turns ->
        [one] { $turns } Zug eingefroren
       *[other] { $turns } Züge eingefroren
    }
move-step-stop = ein Stopp
move-step-shield = die Schlange beißt in den Schild
move-step-more = und so weiter
move-face-again = Bei { $face } nochmal.
move-again = Darf nochmal.
move-bumps = { $name } muss zurück zum Start.
move-sits-out =
    { $turns ->
        [one] { $name } ist eingefroren und setzt { $turns } Zug aus.
       *[other] { $name } ist eingefroren und setzt { $turns } Züge aus.
    }
move-many-sit-out = { $players } Eingefrorene setzen aus.
move-note = „{ $text }“

## Remarks after a move

cheer-climb-1 = Was für ein Aufstieg!
cheer-climb-2 = Hoch hinaus!
cheer-climb-3 = Steil nach oben!
cheer-climb-4 = Ein Riesensatz!
cheer-climb-5 = Abgehoben!
cheer-climb-6 = Starke Abkürzung!
cheer-climb-7 = Höhenflug!
cheer-fall-1 = Autsch!
cheer-fall-2 = Was für ein Sturz!
cheer-fall-3 = Das tut weh!
cheer-fall-4 = Ab in den Keller!
cheer-fall-5 = Glatt verschluckt!
cheer-fall-6 = Bitter!
cheer-fall-7 = Oh nein!
cheer-lead-taken-1 = Führungswechsel!
cheer-lead-taken-2 = Geht in Führung!
cheer-lead-taken-3 = Ganz vorn!
cheer-lead-taken-4 = Jetzt auf Platz 1!
cheer-lead-taken-5 = Zieht vorbei!
cheer-lead-taken-6 = Hat die Nase vorn!
cheer-lead-taken-7 = Ab an die Spitze!
cheer-lead-lost-1 = Führung verloren!
cheer-lead-lost-2 = Nicht mehr vorn!
cheer-lead-lost-3 = Spitze ade!
cheer-lead-lost-4 = Entthront!
cheer-lead-lost-5 = Gibt die Führung ab!
cheer-lead-lost-6 = Platz 1 ist weg!
cheer-lead-lost-7 = Vorsprung futsch!
cheer-by-snake-1 = Knapp entwischt!
cheer-by-snake-2 = Daneben geschnappt!
cheer-by-snake-3 = Puh, kein Biss!
cheer-by-snake-4 = Fast gebissen!
cheer-by-snake-5 = Dicht am Giftzahn!
cheer-by-snake-6 = Fast Schlangenfutter!
cheer-by-snake-7 = Zisch, daneben!
cheer-by-finish-1 = Eins zu wenig!
cheer-by-finish-2 = Eins fehlt noch!
cheer-by-finish-3 = Nur noch eins!
cheer-by-finish-4 = Eins vorm Ziel!
cheer-by-finish-5 = Zum Greifen nah!
cheer-by-finish-6 = Noch ein Feld!
cheer-by-finish-7 = Um ein Haar!

## What the next roll may meet

ahead-list = Voraus: { $rolls }
ahead-nothing = Voraus: nur normale Felder
ahead-no-jump = Voraus: kein Sprung, kein Stopp
ahead-wins = **{ $faces }** { $icon } Sieg
ahead-to = **{ $faces }** { $icon } auf { $to }
ahead-on = **{ $faces }** { $icon } bei { $to }
ahead-enters = **{ $faces }** zum Loslaufen
ahead-restart = **{ $faces }** zurück zum Start
ahead-forfeit = **{ $faces }** verfällt
ahead-fork = **{ $faces }** { $icon } Weg wählen
ahead-spoken-nothing = In Wurfweite liegen nur normale Felder.
ahead-spoken-fork = Mit einer { $face } wählst du an einer Gabelung einen Weg.
ahead-spoken-wins = Eine { $face } gewinnt.
ahead-spoken-finishes = Eine { $face } führt ins Ziel.
ahead-spoken-ladder = Eine { $face } führt über eine Leiter auf { $to }.
ahead-spoken-snake = Eine { $face } führt über eine Schlange auf { $to }.
ahead-spoken-teleport = Eine { $face } führt durch ein Portal auf { $to }.
ahead-spoken-spring = Eine { $face } führt über eine Feder auf { $to }.
ahead-spoken-freeze = Eine { $face } führt auf das Eisfeld { $to }.
ahead-spoken-stop = Eine { $face } endet am Stopp auf { $to }.
ahead-spoken-gift = Eine { $face } führt zu einem Geschenk auf { $to }.
ahead-spoken-shield = Eine { $face } führt zu einer Schlange auf { $to } und verbraucht den Schild.
ahead-spoken-restart = Eine { $face } führt zurück zum Start.
ahead-spoken-forfeit = Eine { $face } verfällt.
ahead-spoken-enters = Nur eine { $face } führt vom Start weg.

## Picking one of two dice

pick-prompt = Du hast eine { $first } und eine { $second }. Wähl eine.
pick-bumps = Die { $face } wirft { $name } raus.
pick-again = Mit der { $face } darfst du nochmal.
pick-rolled = Du hast eine **{ $face }** gewürfelt.
pick-way = Wähl deinen Weg.
pick-way-bumps = Der Zug auf { $to } wirft { $name } raus.
pick-list = Wähl deinen Zug
pick-with-steps = { $pick } · noch { $steps }
pick-start-square = Start
pick-stay = { $face }: bleiben
pick-finish = { $face }: ins Ziel
pick-restart = { $face }: zurück zum Start
pick-walk = { $face }: auf { $to }
pick-bounce = { $face }: zurück auf { $to }
pick-ladder = { $face }: Leiter auf { $to }
pick-snake = { $face }: Schlange auf { $to }
pick-teleport = { $face }: Portal auf { $to }
pick-spring = { $face }: Feder auf { $to }
pick-freeze = { $face }: Eisfeld { $to }
pick-stop = { $face }: Stopp bei { $to }
pick-gift = { $face }: Geschenk auf { $to }
pick-shield = { $face }: Schild weg auf { $to }

## Items

item-shield = einen Schild
item-boost = einen { $squares }er-Turbo
item-push = einen { $squares }er-Stoß
item-swap = einen Tausch
item-skip = einen Joker
item-reroll = einen Neuwurf
item-hand = hat { $items }
item-reward = Als Belohnung gibt es { $item }.
item-reward-first = Nur wer es zuerst schafft, bekommt als Belohnung { $item }.
item-effect-shield = Er wehrt die nächste Schlange oder den nächsten Stoß ab.
item-effect-boost = Setz ihn vor einem Wurf ein, um so viele Felder vorzuziehen.
item-effect-push = Setz ihn ein, um einen Rivalen so viele Felder zurückzuwerfen.
item-effect-swap = Setz ihn vor einem Wurf ein, um mit einem Rivalen das Feld zu tauschen.
item-gives = bringt { $item }
item-gives-first = bringt dem Ersten { $item }
item-earned = Dafür gibt es { $item }.
item-hand-was-full = Dafür gäbe es { $item }, aber die Hand ist voll.
item-found = Als Geschenk gibt es { $item }.
item-not-found = Kein Platz für das Geschenk.
item-pushed-1 = { $name } schubst { $rival } von { $from } zurück auf { $to }!
item-pushed-2 = { $name } rempelt { $rival } von { $from } runter auf { $to }!
item-pushed-3 = { $name } stellt ein Bein: { $rival } purzelt von { $from } auf { $to }!
item-swapped-1 = Tausch! { $name } nimmt die { $from }, { $rival } kriegt die { $to }.
item-swapped-2 = { $name } klaut die { $from } und lässt { $rival } auf { $to } sitzen!
item-blocked-1 = { $name } schubst, doch { $rival } hatte einen Schild!
item-blocked-2 = Klong! { $name } zerbricht nur den Schild von { $rival }.
item-blocked-3 = { $name } prallt am Schild von { $rival } ab!
item-push-waits = { $name } setzt einen Stoß gegen { $rival } ein. Er trifft, sobald { $rival } auf dem Feld fertig ist.
item-swap-waits = { $name } setzt einen Tausch mit { $rival } ein. Er gilt, sobald { $rival } auf dem Feld fertig ist.
item-incoming = Ein Rivale setzt { $item } gegen dich ein. Das wirkt, sobald du auf diesem Feld fertig bist.
item-swap-holds = Der Wurf wartet auf den Tausch.
item-returned = { $name } bekommt { $item } zurück, der { $rival } nie erreicht hat.
item-undone = { $name } steht wieder auf { $to }.
item-aim-push = Wen um { $squares } zurückstoßen?
item-aim-swap = Mit wem das Feld tauschen?
item-aim-list = Rivalen wählen
item-target = { $name } auf { $square }
item-target-shielded = { $target }, mit Schild
button-item-boost = Turbo
button-item-push = Stoß
button-item-swap = Tausch
button-item-back = Zurück
button-item-call-off = Tausch absagen
item-refused-none = Dieses Item hast du nicht mehr. `/snl board` zeigt, was du hast.
item-refused-not-yours = Dieses Item gehört jemand anderem. `/snl board` zeigt deine.
item-refused-played = Du hast schon ein Item eingesetzt. Würfle, bevor du das nächste einsetzt.
item-refused-forbidden = Dieses Event erlaubt keine Items gegen Rivalen.
item-refused-task-first = Erledige erst deine Aufgabe. Du kannst das Item vor deinem nächsten Wurf einsetzen.
item-refused-bad-target = Das würde diese Figur nicht bewegen. Drück das Item noch mal und wähl jemand anderen.
item-refused-no-target = Das würde gerade niemanden bewegen, also behältst du das Item.
item-refused-hand-full = Diese Hand ist mit { $most } Items schon voll. Erst muss eins verbraucht werden.
item-refused-swap-waiting = Dein Tausch wartet, bis dein Rivale auf seinem Feld fertig ist, und dein Wurf auch. Du kannst den Tausch absagen und das Item behalten.

## The log

log-heading = Log von { $game }
log-empty = Noch ist nichts passiert.
log-more =
    { $lines ->
        [one] … noch { $lines } Zeile in `/snl log`
       *[other] … noch { $lines } Zeilen in `/snl log`
    }
log-started = Das Spiel hat begonnen.
log-autoplay-on = { $name } hat Autoplay an.
log-autoplay-off = { $name } hat Autoplay aus.
log-autoplay-forced = { $name } hat Autoplay aus, weil dieses Spiel Hunderte Züge von selbst lief, ohne zu enden.
log-joined-late = { $name } ist am Start eingestiegen.
log-out-of-time = Die Zeit für { $name } ist um.
log-left = { $name } hat das Spiel verlassen.
log-kicked = { $name } wurde aus dem Spiel entfernt.
log-kicked-by = { $name } wurde von { $actor } aus dem Spiel entfernt.
log-missed = { $name } hat drei Züge in Folge verpasst und ist raus.
log-missed-by = { $name } war drei Züge lang weg und wurde von { $actor } entfernt.
log-submitted = { $name } hat einen Nachweis gesendet.
log-reviewed =
    { $verdict ->
       *[approved] Der Nachweis von { $name } wurde bestätigt.
        [rejected] Der Nachweis von { $name } wurde abgelehnt.
    }
log-reviewed-by =
    { $verdict ->
       *[approved] { $actor } hat den Nachweis von { $name } bestätigt.
        [rejected] { $actor } hat den Nachweis von { $name } abgelehnt.
    }
log-counted =
    { $verdict ->
       *[approved] Der Nachweis von { $name } wurde bestätigt, Stand: { $done }.
        [rejected] Der Nachweis von { $name } wurde abgelehnt, Stand: { $done }.
    }
log-counted-by =
    { $verdict ->
       *[approved] { $actor } hat den Nachweis von { $name } bestätigt, Stand: { $done }.
        [rejected] { $actor } hat den Nachweis von { $name } abgelehnt, Stand: { $done }.
    }
log-skipped = { $name } hat die Aufgabe übersprungen.
log-skipped-free = { $name } hat die Aufgabe nach der Wartezeit übersprungen.
log-waived = { $name } hat dort nichts zu tun.
log-resumed = Das Spiel geht weiter.
log-resumed-by = { $actor } hat das Spiel fortgesetzt.
log-finished = { $name } ist im Ziel.
log-wins = { $name } gewinnt!
log-wins-early = { $name } gewinnt.
log-wins-by-default = { $name } gewinnt kampflos.
log-nobody-else = Sonst spielt niemand mehr.
log-ended-idle-by = { $actor } hat das Spiel beendet, weil 15 Minuten lang niemand gespielt hat.
log-ended-won = Das Spiel ist vorbei.
log-ended-default = Alle anderen sind gegangen.
log-ended-deserted = Das Spiel ist vorbei, weil niemand mehr übrig war.
log-ended-stopped = Das Spiel wurde abgebrochen.
log-ended-idle = Das Spiel wurde geschlossen, weil niemand gespielt hat.
log-ended-gone = Das Spiel ist vorbei, weil sein Kanal oder Server weg ist.
log-ended-time = Das Event ist zu Ende.

## What moderators did

deed-with-reason = { $sentence }: { $reason }
deed-unknown-moderator = Ein Moderator
deed-paused = Das Spiel wurde pausiert
deed-paused-by = { $actor } hat das Spiel pausiert
deed-stopped = { $moderator } hat das Spiel abgebrochen
deed-ended = { $moderator } hat das Event beendet
deed-moved = { $moderator } hat { $name } von { $from } auf { $to } versetzt
deed-readmitted = { $moderator } hat { $name } zurückgeholt
deed-reopened = { $moderator } hat die Ablehnung des Nachweises von { $name } zurückgenommen
deed-revoked = { $moderator } hat einen Nachweis von { $name } abgelehnt (vorher auf { $from }, jetzt wieder auf { $to })
deed-restored = { $moderator } hat die Ablehnung eines Nachweises von { $name } zurückgenommen: Alles zählt wieder, und es geht auf { $to } weiter
deed-undid =
    { $what ->
        [roll] { $moderator } hat den letzten Wurf von { $name } zurückgenommen (vorher auf { $from }, jetzt auf { $to })
        [approval] { $moderator } hat die Bestätigung des Nachweises von { $name } auf { $to } zurückgenommen
        [skip] { $moderator } hat den Joker von { $name } auf { $to } zurückgenommen
        [move] { $moderator } hat die Versetzung von { $name } zurückgenommen (vorher auf { $from }, jetzt auf { $to })
       *[step] { $moderator } hat den letzten Schritt von { $name } zurückgenommen (jetzt auf { $to })
    }
deed-gave-skips = { $moderator } hat { $skips } Joker an { $name } vergeben
deed-gave-rerolls =
    { $rerolls ->
        [one] { $moderator } hat { $rerolls } Neuwurf an { $name } vergeben
       *[other] { $moderator } hat { $rerolls } Neuwürfe an { $name } vergeben
    }
deed-gave-both =
    { $moderator } hat { $skips } Joker und { $rerolls ->
        [one] { $rerolls } Neuwurf
       *[other] { $rerolls } Neuwürfe
    } an { $name } vergeben
deed-took-skips = { $moderator } hat { $skips } Joker von { $name } eingezogen
deed-took-rerolls =
    { $rerolls ->
        [one] { $moderator } hat { $rerolls } Neuwurf von { $name } eingezogen
       *[other] { $moderator } hat { $rerolls } Neuwürfe von { $name } eingezogen
    }
deed-took-both =
    { $moderator } hat { $skips } Joker und { $rerolls ->
        [one] { $rerolls } Neuwurf
       *[other] { $rerolls } Neuwürfe
    } von { $name } eingezogen
deed-added-player = { $moderator } hat { $name } hinzugefügt
deed-removed-player = { $moderator } hat { $name } entfernt
deed-joined-team =
    { $who ->
       *[known] { $member } ist { $team } beigetreten
        [unknown] Ein Mitglied ist { $team } beigetreten
    }
deed-left-team =
    { $who ->
       *[known] { $member } hat { $team } verlassen
        [unknown] Ein Mitglied hat { $team } verlassen
    }
deed-put-on-team =
    { $who ->
       *[known] { $moderator } hat { $member } bei { $team } eingeteilt
        [unknown] { $moderator } hat ein Mitglied bei { $team } eingeteilt
    }
deed-removed-from-team =
    { $who ->
       *[known] { $moderator } hat { $member } aus { $team } entfernt
        [unknown] { $moderator } hat ein Mitglied aus { $team } entfernt
    }
deed-removed-from-event =
    { $who ->
       *[known] { $moderator } hat { $member } aus dem Event entfernt
        [unknown] { $moderator } hat ein Mitglied aus dem Event entfernt
    }
deed-host-passed = { $name } ist jetzt Host
deed-rules-set = { $moderator } hat { $rules } gewählt
deed-board-set = { $moderator } hat das Brett { $board } gewählt
deed-style-set = { $moderator } hat den Stil „{ $style }“ gewählt
deed-gave-item = { $moderator } hat { $name } { $item } gegeben
deed-took-item = { $moderator } hat { $name } { $item } wieder abgenommen
deed-recalled = { $moderator } hat { $item } von { $name } gegen { $rival } rückgängig gemacht und zurückgegeben
deed-team-set = { $moderator } hat { $team } eingerichtet
deed-captains-set = { $moderator } hat die Kapitäne von { $team } geändert
deed-team-added = { $moderator } hat das Team { $team } hinzugefügt
deed-team-renamed = { $moderator } hat das Team { $former } in { $team } umbenannt
deed-task-set = { $moderator } hat die Aufgabe auf { $square } bearbeitet
deed-stop-set = { $moderator } hat Feld { $square } zum Stopp gemacht
deed-stop-cleared = { $moderator } hat den Stopp auf { $square } aufgehoben
deed-sheet-imported = { $moderator } hat eine korrigierte Tabelle importiert
deed-review-moved = { $moderator } hat die Prüfung in einen anderen Kanal verlegt
deed-rescheduled =
    { $ends ->
        [at] { $moderator } hat den Zeitplan geändert, Ende ist am { $end }
        [after] { $moderator } hat den Zeitplan geändert, Ende ist { $length } nach dem Start
       *[open] { $moderator } hat den Zeitplan geändert
    }
deed-rescheduled-start =
    { $ends ->
        [at] { $moderator } hat den Zeitplan geändert, Start ist am { $start } und Ende am { $end }
        [after] { $moderator } hat den Zeitplan geändert, Start ist am { $start } und Ende { $length } danach
       *[open] { $moderator } hat den Zeitplan geändert, Start ist am { $start }
    }
deed-end-fixed = Es endet am { $end }

## The result

result-lobby-idle = Die Lobby ist zu, weil niemand das Spiel gestartet hat. `/snl new` eröffnet eine neue.
result-lobby-closed = Die Lobby ist geschlossen. `/snl new` eröffnet eine neue.
result-wins = { $name } gewinnt!
result-wins-by-default = { $name } gewinnt kampflos
result-length =
    { $rolls ->
        [one] { $game }, { $rolls } Wurf.
       *[other] { $game }, { $rolls } Würfe.
    }
result-more-players = Die Rangliste zeigt alle { $players }.
button-result-rematch = Revanche
button-result-replay = Video
button-result-story = Verlauf
result-turning-point = **Wendepunkt:** { $name }, von { $from } auf { $to }.
result-turning-roll = **Wendepunkt, Wurf { $number }:**
result-swing = Siegchance für { $name }: von { $before } auf { $after }.
result-luck = Glück
result-luckiest = Glückspilz
result-least-unlucky = Geringstes Pech
result-unluckiest = Pechvogel
result-least-lucky = Geringstes Glück
result-luck-saved = **{ $label }:** { $name }, { $turns } Züge gespart.
result-luck-lost = **{ $label }:** { $name }, { $turns } Züge verloren.
result-luck-average = **{ $label }:** { $name } lag im Schnitt.
result-even-saved = **Glück:** gleich verteilt. Je { $turns } Züge gespart.
result-even-lost = **Glück:** gleich verteilt. Je { $turns } Züge verloren.
result-even-average = **Glück:** gleich verteilt. Alle lagen im Schnitt.
result-picks = **Verschenkte Züge:** { $players }.
result-costliest = **Teuerste Wahl:** { $name } nahm auf { $square } die { $face }.
result-better-pick = Die { $face } war { $turns } Züge besser.
result-costliest-way = **Teuerste Wahl:** { $name } zog von { $from } auf { $to }.
result-better-way = Der Weg auf { $to } war { $turns } Züge besser.
result-no-chart = Mit Rauswerfen gibt es keine genauen Chancen, also kein Diagramm. Züge zählen, als spielten alle allein.
result-no-chart-items = Mit Items gibt es keine genauen Chancen, also kein Diagramm. Fürs Glück zählen nur die Würfel.
result-chart-alt = Ein Diagramm der Siegchancen aller, Wurf für Wurf.
result-chart-alt-best-play = Ein Diagramm der Siegchancen aller bei bestem Spiel, Wurf für Wurf.
result-chart-peak = { $name } kam auf bis zu { $chance }.
result-replay =
    { $rolls ->
        [one] **Wiederholung von { $board }**, { $rolls } Wurf
       *[other] **Wiederholung von { $board }**, { $rolls } Würfe
    }
result-replay-alt =
    { $rolls ->
        [one] Eine Animation von { $rolls } Wurf auf dem Brett { $board }. Im Log steht er als Text.
       *[other] Eine Animation aller { $rolls } Würfe auf dem Brett { $board }. Im Log stehen sie als Text.
    }

## The lobby of a game in turns

lobby-heading = Leiterspiel: { $board }
lobby-aim = Wer zuerst Feld { $square } erreicht, gewinnt. Es gelten { $rules }:
lobby-clock = Du hast { $length } pro Zug, dann würfelt der Bot für dich. Verpasst du drei in Folge, bist du raus.
lobby-cannot-post = Der Bot kann hier nicht von selbst posten und würfelt daher erst für dich, wenn jemand anderes etwas tut.
lobby-host = { $name } (Host)
lobby-rematch = **Revanche!** Warten auf { $players }.
lobby-invited = { $players }: Hier ist der gewünschte Ping für dieses Spiel.
lobby-how = Drück **Beitreten**, um mitzuspielen. Der Host drückt **Start**.
lobby-closes = Sonst schließt die Lobby { $when }.
lobby-change-rules = Regeln ändern
lobby-change-board = Brett ändern
lobby-change-style = Stil ändern
lobby-choice-minutes = { $choice } · { $minutes } Min. zu viert
lobby-board-classic = { $size } Felder, das Brett, das alle kennen
lobby-board-sprint = { $size } Felder, für ein schnelles Spiel
lobby-board-odyssey = { $size } Felder, mit langen Aufstiegen und tiefen Stürzen
lobby-board-carnival = { $size } Felder, mit Portalen, Federn und Eisfeldern
lobby-board-crossroads = { $size } Felder mit Gabelungen: kurz und riskant oder lang und sicher
lobby-board-saved = { $size } Felder, auf diesem Server erstellt
lobby-style-emoji = ein kleines Raster, das sich sofort ändert
lobby-style-picture = ein gezeichnetes Brett mit euren Avataren, etwas langsamer
lobby-style-text = nur Sätze, für Screenreader
button-lobby-join = Beitreten
button-lobby-start = Start
button-lobby-add-bot = + Bot
button-lobby-leave = Gehen
button-lobby-play-bot = Gegen Bot spielen
button-lobby-call-me = Beim nächsten Spiel pingen
button-lobby-add-strong-bot = + Profi-Bot
button-lobby-remove-bot = Bot raus
lobby-thread-name = { $board } mit { $host }
lobby-thread-opened = { $name } hat in { $channel } ein Spiel auf { $board } eröffnet. Spiel dort mit.
lobby-channel-taken = In diesem Kanal gibt es schon ein Spiel. `/snl board` zeigt es, der Host oder ein Moderator kann es mit `/snl stop` beenden. Deins kann einen eigenen Thread bekommen.
lobby-channel-abandoned = In diesem Kanal gibt es ein Spiel, aber seit 15 Minuten spielt niemand. Du kannst es endgültig beenden und deins eröffnen.
lobby-channel-abandoned-or-thread = In diesem Kanal gibt es ein Spiel, aber seit 15 Minuten spielt niemand. Du kannst es endgültig beenden und deins hier eröffnen oder in einen Thread ausweichen.
button-lobby-thread = Thread öffnen
button-lobby-end = Beenden
lobby-watching = Du bist nicht dabei, und zum Beitreten ist es zu spät. Ich kann dich pingen, wenn in diesem Kanal das nächste Spiel eröffnet wird.
lobby-may-join = Du bist nicht dabei. Bis jemand die Hälfte geschafft hat, kannst du noch am Start einsteigen.
lobby-call-on = Ich pinge dich einmal, wenn in diesem Kanal das nächste Spiel eröffnet wird.
lobby-call-off = Du wirst beim nächsten Spiel nicht gepingt.
lobby-calls-full = Es haben mehr Leute gefragt, als das nächste Spiel Plätze hat. Eröffne mit `/snl new thread:true` dein eigenes.
lobby-not-alone = Inzwischen ist jemand beigetreten. Drück **Start** oder vorher **+ Bot**.
lobby-alone = Noch ist sonst niemand dabei. Warte auf andere, drück **Gegen Bot spielen** oder spiel mit `/snl start` allein.
lobby-host-starts = Du bist dabei. Warte, bis der Host das Spiel startet.
lobby-host-starts-named = Du bist dabei. Warte, bis der Host ({ $name }) das Spiel startet.
lobby-anyone-starts = Passiert fünf Minuten lang nichts, kann jeder starten, der dabei ist.
lobby-kicked = Du wurdest aus diesem Spiel entfernt und kannst nicht wieder beitreten. Mach beim nächsten mit.
lobby-crooked-sides = `sides` gilt nur für den Standardwürfel. Lass `dice` oder `sides` weg.
lobby-unknown-die = Das ist kein Würfel. Tippe einen Namen wie `lucky`, `none`, bis zu 6 Würfel mit einer Summe von höchstens 40 wie `2d6` oder bis zu 20 ganzzahlige Gewichte wie `19:19:19:3`.
lobby-in-thread = In { $channel } wartet schon eine Lobby von dir. Spiel dort oder schließ sie dort mit `/snl stop`.
lobby-no-bot = In dieser Lobby ist kein Bot. **+ Bot** holt einen.
lobby-not-abandoned = Das Spiel wird wieder gespielt und läuft daher weiter. `/snl board` zeigt es.
lobby-no-thread-here = Der Bot kann hier keinen Thread öffnen. Lass `thread` weg oder nimm einen Textkanal eines Servers, in dem der Bot „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ darf.
lobby-thread-failed = Discord hat den Thread nicht geöffnet, also gibt es kein Spiel. Versuch es nochmal oder nutze `thread:false`.
lobby-thread-underway = Für dich wird schon ein Thread geöffnet. Er erscheint gleich in diesem Kanal.
lobby-full = Alle 12 Plätze sind besetzt. Eröffne mit `/snl new thread:true` ein zweites Spiel.

## The board of a game in turns

turn-heading-spoken = **{ $board }** hat { $size } Felder und { $rules }.
turn-crooked-spoken = Der Würfel ist gezinkt.
turn-crooked = Würfel gezinkt
turn-place = { $name } auf { $square }
turn-place-frozen =
    { $turns ->
        [one] { $name } auf { $square }, { $turns } Zug eingefroren
       *[other] { $name } auf { $square }, { $turns } Züge eingefroren
    }
turn-place-out = { $name } ist raus
turn-spoken-start = { $name } steht am Start
turn-spoken-start-frozen =
    { $turns ->
        [one] { $name } steht am Start, für { $turns } Zug eingefroren
       *[other] { $name } steht am Start, für { $turns } Züge eingefroren
    }
turn-spoken-place = { $name } steht auf { $square }
turn-spoken-place-frozen =
    { $turns ->
        [one] { $name } steht auf { $square }, für { $turns } Zug eingefroren
       *[other] { $name } steht auf { $square }, für { $turns } Züge eingefroren
    }
turn-spoken-finished = { $name } ist im Ziel
turn-note-autoplay = (Autoplay)
turn-note-away = (abwesend)
turn-note-last-miss = (letzte Chance)
turn-yours = **Du bist dran,** { $name }.
turn-clock = Die Zeit endet { $when }.
turn-last-miss = Noch einmal verpasst, und du bist raus.
turn-last-absence = Verpasst du den Zug, droht das Aus.
turn-paused-roll = **Pause.** Setzt der Host fort, würfelt { $name }.
turn-paused-pick = **Pause.** Setzt der Host fort, wählt { $name } einen Zug.
button-turn-roll = Würfeln
button-turn-picture = Bild
button-turn-odds = Chancen
button-turn-resume = Weiter
button-turn-autoplay = Autoplay
button-turn-take-over = Übernehmen
button-turn-roll-for = Ersatzwurf
button-turn-drop = { $name } entfernen
button-turn-pings-off = Pings aus
turn-board-moved = Das Spiel geht unten weiter.
turn-pings-on = Du wirst gepingt, wenn ein Spiel auf dich wartet.
turn-pings-off = Du wirst nicht gepingt, wenn du dran bist. `/snl pings` schaltet das wieder ein.
turn-only = Das gibt es nur in Spielen, die reihum gehen. `/snl standings` zeigt, wer im Event vorn liegt.
turn-kick-yourself = Das bist du. Mit `/snl leave` gibst du deinen Platz auf.
turn-autoplay-on = Dein Autoplay ist schon an. **Übernehmen** beendet es.
turn-drop-yourself = Das bist du. Um dabeizubleiben, würfle, wenn du dran bist, oder drück **Autoplay**. Sonst nutze `/snl leave`.
turn-autoplay-off = Dein Autoplay ist aus, es gibt nichts zu übernehmen. Würfle, wenn das Brett dich nennt.
turn-not-absent = { $name } ist zurück und kann nicht entfernt werden.
turn-overdue = { $name } ist dran, hat aber seit zwei Minuten nicht gezogen. Du kannst ersatzweise würfeln.

## Odds

odds-heading = Siegchancen ab jetzt
odds-heading-estimated = Geschätzte Siegchancen ab jetzt
odds-player =
    { $count ->
        [one] { $name } { $chance }, etwa { $turns } Zug bis zum Ziel
       *[other] { $name } { $chance }, etwa { $turns } Züge bis zum Ziel
    }
odds-exact = Exakt berechnet aus Brett, Regeln und Würfel.
odds-close = Dieses Brett ist so langsam, dass dies gute Näherungen sind.
odds-simulated =
    { $games ->
        [one] Durchs Rauswerfen beeinflusst ihr euch gegenseitig, daher stammen die Werte aus { $games } simulierten Spiel.
       *[other] Durchs Rauswerfen beeinflusst ihr euch gegenseitig, daher stammen die Werte aus { $games } simulierten Spielen.
    }
odds-too-long = Für dieses Spiel lassen sich keine Chancen angeben. Durchs Rauswerfen beeinflusst ihr euch gegenseitig, was genaue Werte ausschließt, und zum Simulieren dauert es von hier aus zu lang.
odds-simulated-items =
    { $games ->
        [one] Items schließen genaue Chancen aus, daher stammen die Werte aus { $games } simulierten Spiel, in dem alle ihre Items wie ein Bot einsetzen.
       *[other] Items schließen genaue Chancen aus, daher stammen die Werte aus { $games } simulierten Spielen, in denen alle ihre Items wie ein Bot einsetzen.
    }
odds-too-long-items = Für dieses Spiel lassen sich keine Chancen angeben. Items schließen genaue Werte aus, und zum Simulieren dauert es von hier aus zu lang.
odds-best-play = Sie setzen bestes Spiel voraus: Alle wählen so, dass ihnen die wenigsten Züge bleiben.
odds-before-throw = Sie zeigen den Stand vor diesem Wurf und verraten also nicht, welcher Zug besser ist.

## Boards: common words

board-name-generated = Zufallsbrett { $seed }
board-task-without-title = Feld { $square }

## Boards: how one plays

analysis-turns = Eine Person braucht im Schnitt { $average } Züge: mindestens { $least }, in der Hälfte der Spiele bis zu { $median }, in 95 % bis zu { $most }.
analysis-turns-alone = Eine Person allein braucht im Schnitt { $average } Züge: mindestens { $least }, in der Hälfte der Spiele bis zu { $median }, in 95 % bis zu { $most }.
analysis-best-play = Die Zahlen setzen bestes Spiel voraus: immer die Wahl, nach der die wenigsten Züge bleiben.
analysis-worst-snake = Die bissigste Schlange: { $from }→{ $to }, { $times }-mal pro Person.
analysis-best-ladder = Die meistgenutzte Leiter: { $from }→{ $to }, { $times }-mal pro Person.
analysis-unreachable = Niemand kann { $squares } erreichen.
analysis-fork = An der Gabelung auf { $square } führt der schnellere Weg { $branches }.
analysis-branch = in { $share } der Fälle über { $square }
analysis-fork-even = An der Gabelung auf { $square } ist kein Weg schneller als ein anderer.
analysis-shortcut = Der Weg über { $next } überspringt { $squares }, denn { $last } führt weiter zu { $next }. Für zwei getrennte Zweige gib { $last } einen Pfad dorthin, wo sie sich treffen.
analysis-more-forks =
    { $forks ->
        [one] Es gibt 1 weitere Gabelung.
       *[other] Es gibt { $forks } weitere Gabelungen.
    }
analysis-branch-never = Der Weg über { $squares } ist nie der schnellere. Kürze diesen Zweig oder setz eine Schlange auf den anderen.
analysis-unsettled = Dieses Brett ist so langsam, dass nur Schnitt und Minimum exakt sind.
analysis-drags = Dieses Spiel würde sich ziehen. Kürze die Schlangen vor dem Ziel, füge Leitern hinzu oder nimm ein kleineres Brett.
analysis-too-long-to-simulate = Mit Rauswerfen gibt es für { $players } Spieler keine genauen Zahlen, und zum Simulieren sind solche Spiele zu lang.
analysis-table = Ein Spiel für { $players } Spieler dauert { $rounds } Runden: etwa { $time } bei { $seconds } Sekunden pro Wurf.
analysis-table-estimated = Ein Spiel für { $players } Spieler dauert ungefähr { $rounds } Runden: etwa { $time } bei { $seconds } Sekunden pro Wurf.
analysis-table-over-a-year = Ein Spiel für { $players } Spieler dauert { $rounds } Runden: über ein Jahr bei { $seconds } Sekunden pro Wurf.
analysis-table-estimated-over-a-year = Ein Spiel für { $players } Spieler dauert ungefähr { $rounds } Runden: über ein Jahr bei { $seconds } Sekunden pro Wurf.
analysis-seats = Siegchance nach Zugreihenfolge: { $chances }.
analysis-estimated =
    { $games ->
        [one] Durchs Rauswerfen beeinflussen sich alle gegenseitig, daher sind die Zahlen für die Gruppe aus { $games } simulierten Spiel geschätzt. Die übrigen gelten für eine Person allein.
       *[other] Durchs Rauswerfen beeinflussen sich alle gegenseitig, daher sind die Zahlen für die Gruppe aus { $games } simulierten Spielen geschätzt. Die übrigen gelten für eine Person allein.
    }
analysis-estimated-items =
    { $games ->
        [one] Items schließen genaue Zahlen aus, daher sind die für die Gruppe aus { $games } simulierten Spiel geschätzt. Die übrigen gelten für eine Person allein, ohne Items.
       *[other] Items schließen genaue Zahlen aus, daher sind die für die Gruppe aus { $games } simulierten Spielen geschätzt. Die übrigen gelten für eine Person allein, ohne Items.
    }
analysis-too-long-with-items = Items schließen genaue Zahlen für eine Gruppe aus, und zum Simulieren dauern solche Spiele zu lang.
analysis-none-playable = Es fand sich kein Brett mit { $size } Feldern, das mit diesen Regeln und diesem Würfel zu schaffen ist. Ändere eins davon.
analysis-none-playable-at-all = Es fand sich kein Brett, das mit diesen Regeln und diesem Würfel zu schaffen ist. Ändere eins davon.
analysis-nearest = Es fand sich kein ausgewogenes Brett dieser Länge. Der beste Treffer lag bei { $nearest } Zügen, wähl also eine ähnliche Länge.
analysis-reach = Bei { $size } Feldern dauern ausgewogene Bretter etwa { $shortest } bis { $longest } Züge, der beste Treffer lag bei { $nearest }. Wähl eine Länge deutlich innerhalb dieser Spanne oder ändere Größe oder Seed.
analysis-reach-over-a-million = Bei { $size } Feldern dauern ausgewogene Bretter etwa { $shortest } bis über eine Million Züge, der beste Treffer lag bei { $nearest }. Wähl eine Länge deutlich innerhalb dieser Spanne oder ändere Größe oder Seed.
analysis-heading = { $size } Felder, { $rules }:
analysis-heading-with-tasks =
    { $tasks ->
        [one] { $size } Felder, { $tasks } Aufgabe, { $rules }:
       *[other] { $size } Felder, { $tasks } Aufgaben, { $rules }:
    }
analysis-task = Feld { $square }: **{ $title }**
analysis-tasks-met =
    { $tasks ->
        [one] Ein Team trifft unterwegs auf etwa { $tasks } Aufgabe.
       *[other] Ein Team trifft unterwegs auf etwa { $tasks } Aufgaben.
    }
analysis-tasks-counted = Aufgaben mit einer Anzahl über eins: { $tasks }.
analysis-tasks-pictured = Aufgaben mit Bild: { $tasks }.
analysis-pools = Aufgaben werden aus diesen Pools gezogen: { $pools }.
analysis-stops = Jedes Team, das vorbeikommt, hält auf { $squares }.
analysis-jumps =
    Es hat { $ladders } { $ladders ->
        [one] Leiter
       *[other] Leitern
    } und { $snakes } { $snakes ->
        [one] Schlange
       *[other] Schlangen
    }.
analysis-no-task = Auf { $squares } gibt es keine Aufgabe.
analysis-tasks-passed = Auf { $squares } bleibt nie ein Team stehen, die Aufgaben dort kommen also nie dran.

## Boards: designing and saving

board-not-saved = Noch nicht gespeichert.
board-squares-added =
    { $added ->
        [one] Damit keine Aufgabe verloren geht, wurde { $added } leeres Feld für die Leitern und Schlangen eingefügt. Spätere Aufgaben haben neue Nummern.
       *[other] Damit keine Aufgabe verloren geht, wurden { $added } leere Felder für die Leitern und Schlangen eingefügt. Spätere Aufgaben haben neue Nummern.
    }
board-would-replace =
    { $amount ->
        [one] Speichern ersetzt { $boards }. Das alte Brett bekommst du als Datei.
       *[other] Speichern ersetzt { $boards }. Die alten Bretter bekommst du als Datei.
    }
board-newer-saved = **Während du bearbeitet hast, wurde eine neuere Version von { $boards } gespeichert.** Deren Änderungen fehlen hier. `/snl-mod board export` holt die gespeicherte.
board-loses-forks = Das gespeicherte Brett hat Gabelungen, diese Version nicht.
board-loses-jumps = Das gespeicherte Brett hat Leitern oder Schlangen, diese Version nicht.
board-loses-pictures = Das gespeicherte Brett hat Bilder zu seinen Aufgaben, diese Version nicht.
board-no-room = Dieser Server hat 100 Bretter, mehr geht nicht. Schaff vor dem Speichern mit `/snl-mod board delete` Platz oder nenn dieses wie ein Brett, das es ersetzen soll.
board-faults = Dieses Brett hat { $faults } Fehler.
board-faults-in-file = Die Datei unten nennt alle.
board-remarks-heading = Angenommen oder weggelassen
board-remarks-in-file = Der Rest steht in der Datei remarks.txt.
board-change-columns = Wird eine Spalte falsch verwendet, ändere das unten.
board-edit-again = Nichts ist verloren: **Bearbeiten** holt deinen Text zurück.
board-import-again = Korrigiere die Datei und importiere sie nochmal.
board-playable-under = So wie es ist, lässt es sich mit den Regeln „{ $rules }“ spielen.
button-board-edit = Bearbeiten
button-board-add-jumps = Leitern und Schlangen dazu
button-board-lay-anew = Neu verteilen
button-board-save = Speichern
button-board-replace = Speichern und ersetzen
button-board-replace-newer = Neuere Version ersetzen
button-board-preview-under = Vorschau mit Regeln „{ $rules }“
board-form-title = Brett entwerfen
board-form-text = Das Brett, eine Zeile pro Element
board-form-text-hint = size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 Hi
board-form-example-name = Mein Brett
board-form-name = Name
board-form-name-hint = Leer lassen für den Namen aus der Datei.
board-saved = **{ $board }** ist gespeichert.
board-saved-default = Es ist das Standardbrett dieses Servers.
board-saved-use = Alle hier können es mit `/snl new` wählen, und `/snl-mod settings` macht es zum Standard.
board-saved-race = Für ein Rennen darauf in diesem Kanal wähle eine Event-Art, oder drück den Button für die üblichen Regeln. Für einen anderen Kanal nutze dort `/snl-mod event race`. Du bekommst erst eine Vorschau.
board-saved-pictures = Wer es mit `/snl new` spielt, sieht die Bilder seiner Aufgaben, außer solange ein Rennen sie verdeckt.
button-race-set-up = Hier ein Rennen einrichten
race-field-review = Prüfkanal
race-field-review-hint = Einer, den nur Moderatoren sehen. Leer lassen, damit Nachweise auf Vertrauensbasis zählen
race-field-dice = Würfel
race-field-dice-hint = Etwa 2d6, d4, none oder Gewichte wie 19:19:19:3. Leer lassen für einen Würfel
race-field-earned = Höchstzahl an Feldern pro Nachweis
race-field-earned-hint = Statt der Würfel sagt jeder Nachweis, wie weit es geht, etwa ein Feld pro 100 Seiten
race-field-draws = Aus einem Pool gezogene Aufgaben
race-field-draws-hint = Etwa 1 von 3: Ein Feld zieht drei, und eine davon ist zu erledigen
race-field-finish-points = Punkte für den Zieleinlauf
race-field-finish-points-hint = Nach Platz, etwa 10, 5, 3. Die letzte Zahl gilt auch für alle weiteren Plätze
race-field-skip-cost = Punkte, die ein Joker kostet
race-field-skip-cost-hint = Steht unter „Mehr Regeln“ keine Anzahl an Jokern, sind sie unbegrenzt
race-field-common-task = Eine Aufgabe für alle Felder
race-field-common-task-hint = Etwa „15 Minuten lesen“. Leer lassen, um deine Aufgabentabelle zu nutzen
button-event-play = Züge und Punkte
race-kind-question = **Welche Art von Event ist es?** Jede setzt die üblichen Regeln, und du kannst sie ändern, bevor etwas öffentlich wird.
race-kind-list = Event-Art wählen
race-kind-tiles = Felderrennen
race-kind-tiles-hint = Teams würfeln und erledigen die Aufgabe jedes Felds, auf dem sie landen
race-kind-ladder = Aufgabenleiter
race-kind-ladder-hint = Kein Würfel: Jede erledigte Aufgabe führt zur nächsten
race-kind-shuffle = Gemischte Aufgaben
race-kind-shuffle-hint = Kein Würfel, und jedes Team bekommt die Aufgaben in eigener Reihenfolge
race-kind-reading = Lese-Challenge
race-kind-reading-hint = Alle spielen allein und auf Vertrauensbasis, und die meisten Punkte gewinnen
race-kind-last = Wie beim letzten Mal
board-replaced = Es hat { $boards } ersetzt. Um das rückgängig zu machen, importiere den Anhang.
board-list-heading = Bretter
board-list-saved = **{ $board }**, { $size } Felder
board-list-built-in = **{ $board }**, { $size } Felder, eingebaut
board-list-default = (Standard)
board-list-more = Mit `/snl-mod board create`, `import` und `generate` kommen weitere dazu.
board-exported = Hier ist **{ $board }**. `/snl-mod board import` liest es wieder ein.
board-exported-with-pictures = Hier ist **{ $board }** samt Bildern. `/snl-mod board import` liest es auf jedem Server wieder ein.
board-deleted = **{ $board }** ist gelöscht. Seine Spiele bleiben erhalten. Importiere diese Datei, um es zurückzuholen.
board-deleted-default = Es war das Standardbrett, das ist jetzt **{ $board }**. `/snl-mod settings` kann das ändern.
board-sheet-number = Blatt { $number }
board-sheet-chosen = Das ist das Blatt „{ $sheet }“. Anderes wählen

## Boards: own art

art-on-grid = Die Felder liegen in { $rows } Reihen zu je { $columns } auf der Grafik. Treffen die Zahlen ihre Felder nicht, drück **Raster anpassen**. In der Liste unten wählst du die Startecke und was über die Grafik gezeichnet wird.
art-on-spots = Jedes Feld liegt an seinem `spot` auf der Grafik. In der Liste unten wählst du, was darüber gezeichnet wird.
button-art-grid = Raster anpassen
art-change = Grafik ändern
art-corner-bottom-left = Unten links beginnen
art-corner-bottom-right = Unten rechts beginnen
art-corner-top-left = Oben links beginnen
art-corner-top-right = Oben rechts beginnen
art-straight = Alle Reihen laufen in dieselbe Richtung
art-winding = Die Reihen laufen im Zickzack
art-hide-jumps = Schlangen, Leitern und Symbole weglassen
art-show-jumps = Schlangen, Leitern und Symbole zeichnen
art-hide-numbers = Zahlen weglassen
art-show-numbers = Zahlen zeichnen
art-hide-tasks = Aufgaben weglassen
art-show-tasks = Aufgaben zeichnen
art-remove = Grafik entfernen
art-rows = Reihen
art-columns = Spalten
art-margins = Ränder um das Raster, in Prozent
art-margins-hint = Oben, rechts, unten und links, etwa 10 5 5 5. Eine einzelne Zahl gilt für alle vier.
art-squares = Felder
art-squares-hint = Leer lassen für ein Feld pro Zelle.
art-bad-grid = Gib Reihen und Spalten als ganze Zahlen von 1 bis { $most } an. Drück nochmal **Raster anpassen**.
art-grid-misfit = Dieses Raster hat { $cells } Zellen. Ein Brett hat 2 bis { $most } Felder, jedes in einer eigenen Zelle. Drück nochmal **Raster anpassen** und ändere die Reihen, Spalten oder Felder.
art-bad-margins = „{ $text }“ sind keine gültigen Ränder. Drück nochmal **Raster anpassen** und gib einen oder vier Prozentwerte an, etwa 5 oder 10 5 5 5. Ein Zehntel des Bilds muss übrig bleiben.
button-board-editor = Editor öffnen
board-editor-link = Dieser Link ist nur für dich. Er funktioniert einmal und läuft { $when } ab.

## The editor

editor-name = Name des Bretts
editor-undo = Rückgängig
editor-redo = Wiederholen
page-close = Schließen
editor-remove = Entfernen
editor-saved = Gespeichert
editor-unsaved = Noch nicht gespeichert, aber in diesem Browser gesichert
editor-unkept = Nicht gespeichert, und dieser Browser kann es nicht sichern
editor-unsaved-found = In diesem Browser gibt es ungespeicherte Änderungen an „{ $board }“ vom { $date }.
editor-restore = Wiederherstellen
editor-discard = Verwerfen
editor-rules = Regeln
editor-players = Spieler
editor-open = Datei öffnen
editor-uploading = Wird hochgeladen…
editor-tab-tasks = Aufgaben
editor-tab-art = Grafik
editor-tab-analysis = Analyse
editor-figures = Dauer eines Spiels
editor-turns = Züge im Schnitt, für eine Person
editor-time =
    { $players ->
        [one] für ein Spiel mit { $players } Person
       *[other] für ein Spiel mit { $players } Personen
    }
editor-spread = 19 von 20 Spielen: bis zu { $most } Züge
editor-without-items = Diese Zahlen gelten ohne Items. Die Vorschau in Discord schätzt ein Spiel mit Items.
editor-faults = Fehler und Hinweise
editor-board = Das Brett. Pfeiltasten bewegen, Enter wendet das Werkzeug an, Entf löscht und die Ziffern wählen ein Werkzeug.
page-square = Feld { $square }
editor-landings = Feld { $square }: Eine Person landet hier { $times }-mal pro Spiel.
editor-show-landings = Balken, wo man landet
editor-freeze-turns = Verlorene Züge
page-zoom-in = Vergrößern
page-zoom-out = Verkleinern
editor-tools = Werkzeuge
editor-tool-jump = Leiter, Schlange
editor-tool-teleport = Portal
editor-tool-fork = Gabelung
editor-tool-join = Zweigende
editor-tool-spring = Feder
editor-tool-freeze = Eisfeld
editor-tool-stop = Stopp
editor-tool-gift = Geschenk
editor-tool-task = Aufgabe
editor-tool-erase = Löschen
editor-tool-grid = Raster anpassen
editor-tool-spots = Felder antippen
editor-hint-jump = Zieh nach oben (Leiter) oder unten (Schlange) oder tipp beide Felder an. Enden mit Ring sind beweglich.
editor-hint-teleport = Zieh von einem Feld zum anderen oder tipp beide an. Ein Portal wirkt in beide Richtungen.
editor-hint-fork = Zieh von der Gabelung zum ersten Feld ihres zweiten Zweigs. Setz dann das Ende des ersten Zweigs.
editor-hint-join = Zieh vom letzten Feld eines Zweigs zu dem Feld, auf dem sich die Wege wieder treffen.
editor-hint-spring = Tipp ein Feld an. Wer auf einer Feder landet, geht denselben Wurf noch einmal.
editor-hint-freeze = Tipp ein Feld an und stell unter dem Brett ein, wie viele Züge es kostet.
editor-hint-stop = Tipp ein Feld an. An einem Stopp läuft niemand vorbei.
editor-hint-gift = Tipp ein Feld an. Wer seinen Zug auf einem Geschenk beendet, bekommt ein Item.
editor-hint-task = Tipp ein Feld an, um seine Aufgabe zu schreiben. Mit diesem Werkzeug scrollt ein Finger auch das Brett.
editor-hint-erase = Tipp ein Feld an, um zu entfernen, was dort beginnt oder endet.
editor-hint-grid = Zieh die vier Ecken auf die des Rasters in der Grafik und gib seine Reihen und Spalten an.
editor-hint-spots = Tipp der Reihe nach auf die Mitte jedes Felds der Grafik. Zieh einen Punkt, um ihn zu verschieben.
editor-hint-linking = Wähle jetzt das andere Ende. Zum Abbrechen tipp nochmal das erste Feld an oder drück Esc.
editor-column-square = Feld
editor-column-title = Titel
editor-column-text = Text
editor-column-picture = Bild
editor-column-count = Anzahl
editor-column-points = Punkte
editor-column-reward = Belohnung
editor-column-choose = Wählen
editor-column-pool = Pool
editor-column-draw = Ziehen
editor-column-note = Notiz
editor-column-use = Verwendung von Spalte { $number }
editor-cell = { $column }, Zeile { $row }
editor-picture-upload = Bild für Zeile { $row } hochladen
editor-row-remove = Zeile { $row } entfernen
editor-tasks-about = Füge Zellen aus einer Tabelle ein oder leg eine Datei auf der Seite ab. Zeilen mit demselben Feld stehen zur Wahl, und „Wählen“ gibt an, wie viele nötig sind. Eine Zeile mit „Pool“ und ohne Feld füllt diesen Pool. Eine Zeile mit Feld und „Pool“ zieht daraus so viele Aufgaben, wie unter „Ziehen“ steht. Eine Belohnung ist etwa „shield“, „boost 3“ oder „skip“.
editor-art-add = Eigene Grafik hinzufügen
editor-art-replace = Bild ersetzen
editor-art-about = Oder leg ein Bild auf der Seite ab: PNG, JPEG, GIF oder WebP mit bis zu 10 MB und 17 Millionen Pixeln.
editor-art-corner = Feld 1
editor-art-top = Oben
editor-art-right = Rechts
editor-art-bottom = Unten
editor-art-left = Links
editor-art-across = Von links, in Prozent
editor-art-down = Von oben, in Prozent
editor-art-place = Feld { $square } platzieren
editor-art-insert = Feld dahinter einfügen
editor-art-unplaced = Einige Felder haben noch keine Position auf der Grafik. Tipp unter „Grafik“ weiter oder lass das Brett beim zuletzt platzierten Feld enden.
editor-art-end = Brett bei { $square } enden lassen
editor-import = So wurde das gelesen
editor-sheet = Blatt
editor-import-found = Felder: { $size }. Sonderfelder: { $special }. Aufgaben: { $tasks }.
editor-import-partly = Nicht lesbare Zeilen entfallen.
editor-import-all = Alles übernehmen
editor-import-add = Die Aufgaben hinzufügen
editor-import-tasks = Nur die Aufgaben übernehmen
editor-mend-first = Es wurde nichts gespeichert. Behebe die rot markierten Fehler und speichere nochmal.
editor-would-replace = Speichern ersetzt „{ $boards }“. Laufende Spiele behalten ihre eigene Kopie.
editor-newer-saved = Während deiner Bearbeitung wurde eine neuere Version von „{ $boards }“ gespeichert. Deren Änderungen fehlen hier.
editor-pictures-lost =
    { $pictures ->
        [one] Ein Bild ist nicht mehr gespeichert und würde entfallen. Um es zu behalten, brich ab und lade es nochmal hoch.
       *[other] { $pictures } Bilder sind nicht mehr gespeichert und würden entfallen. Um sie zu behalten, brich ab und lade sie nochmal hoch.
    }
editor-saved-board = „{ $board }“ ist gespeichert. Wähle es in Discord mit /snl new oder /snl-mod event race.
editor-saved-file = Gespeichert als { $path }. Schick die Datei mit /snl-mod board import an den Bot.
editor-saved-backup = Ihr bisheriger Inhalt liegt in { $path }.
editor-download-replaced = Alte Version von „{ $board }“ herunterladen
editor-offline = Der Server ist nicht erreichbar. Deine Arbeit bleibt in diesem Browser, versuch es also nochmal, wenn er wieder da ist.
editor-slow-down = Das ist viel auf einmal. Versuch es in zehn Sekunden nochmal.
editor-too-many-boards = Dieser Server hat 100 Bretter, mehr geht nicht. Schaff mit /snl-mod board delete Platz und speichere nochmal.
editor-changed-meanwhile = Jemand hat gerade ein Brett mit diesem Namen gespeichert, daher ist nichts passiert. Speichere nochmal, um zu sehen, was deins ersetzen würde.
editor-file-too-big = Das ist zu groß: Die Grenze liegt bei { $megabytes } MB.
editor-failed = Das hat nicht geklappt, und nichts wurde geändert. Versuch es nochmal oder nenn dem Betreiber des Bots die Kennung „{ $reference }“.

## A game's web page

button-play-watch = Zusehen
button-play-watch-replace = Link ersetzen
watch-link = Wer diesen Link hat, kann ohne Anmeldung zusehen. Er zeigt das Spiel, aber nichts aus dem Chat.
watch-link-replaced = Der alte Link funktioniert nicht mehr.
watch-turned-off = Dieser Server hat Webseiten abgeschaltet. Ein Moderator kann sie unter `/snl-mod settings` erlauben.
watch-unserved = Der Betreiber des Bots bietet keine Webseiten mehr an. `/snl board` zeigt das Spiel hier.
watch-gone = Unter dieser Adresse gibt es kein Spiel, oder sein Link wurde ersetzt. Den aktuellen bekommst du in Discord mit „Zusehen“.
watch-loading = Wird geladen…
watch-reconnecting = Wird neu verbunden…
watch-lobby = Noch nicht gestartet
watch-paused = Pausiert
watch-over = Beendet
watch-until-start = Bis zum Start: { $time }
watch-until-end = Bis zum Ende: { $time }
watch-until-turn = Noch { $time } für diesen Zug
watch-board = Das Brett. Pfeiltasten wechseln zwischen den Feldern, und Enter zeigt eines an.
watch-players =
    { $players ->
        [one] { $players } Spieler
       *[other] { $players } Spieler
    }
watch-at-start = Am Start
watch-finished = Im Ziel
watch-left = Raus
watch-to-roll = Darf würfeln
watch-to-move = Darf weiterziehen
watch-picking = Wählt einen Zug
watch-on-task = Bei einer Aufgabe
watch-progress = { $done } von { $needs }
watch-in-review = wartet auf Prüfung
watch-search = Namen suchen
watch-nobody-found = Niemand heißt so.
watch-moves = Letzte Züge
watch-here = Gerade hier: { $names }
watch-done = Erledigt: { $names }
watch-nobody = niemand
watch-tasks-hidden = Die Aufgaben dieses Rennens sind verborgen.
watch-play = Abspielen
watch-pause = Pause
watch-latest = Jetzt
watch-roll-of = Wurf { $roll } von { $rolls }
watch-dice = Die Würfel
watch-sealed = Sie sind bis zum Ende des Spiels versiegelt. Dann prüft diese Seite jeden Wurf.
watch-checking = Jeder Wurf wird geprüft…
watch-sound =
    { $rolls ->
        [one] In diesem Browser geprüft: Der einzige Wurf folgt aus dem Geheimnis, und das Geheimnis passt zum Siegel.
       *[other] In diesem Browser geprüft: Alle { $rolls } Würfe folgen aus dem Geheimnis, und das Geheimnis passt zum Siegel.
    }
watch-seal = Siegel, zum Vergleich mit dem in der Lobby:
watch-secret = Geheimnis:
watch-overlay = Schlichte Version für einen Stream

## Boards: a server's defaults

board-defaults-unplayable = **Ein einfaches `/snl new` wird abgelehnt:** Das Standardbrett { $board } ist mit den Standardregeln „{ $rules }“ nicht spielbar.
board-defaults-mend = Ändere `board` oder `rules` mit `/snl-mod settings` oder korrigiere das Brett mit `/snl-mod board edit`.
board-defaults-both = Standard auf diesem Server sind das Brett **{ $board }** und die Regeln „{ $rules }“. Wähl mit der Option `board` oder `rules` etwas anderes oder bitte einen Moderator, sie mit `/snl-mod settings` zu ändern.
board-defaults-board = Das Standardbrett dieses Servers ist **{ $board }**. Wähl mit der Option `board` ein anderes oder bitte einen Moderator, es mit `/snl-mod settings` zu ändern.
board-defaults-rules = Die Standardregeln dieses Servers sind „{ $rules }“. Wähl mit der Option `rules` andere oder bitte einen Moderator, sie mit `/snl-mod settings` zu ändern.

## Boards: refusals

board-unknown = Es gibt kein Brett namens „{ $board }“. Wähl eins aus der Liste, die beim Tippen erscheint.
board-unplayable = So ist dieses Brett nicht spielbar.
board-needs-die = Ohne Würfel kommt auf **{ $board }** niemand an einer Schlange vorbei. Nimm einen Würfel oder ein Brett ohne Schlangen: `/snl-mod board create` braucht nur eine Zeile wie `size: 30`.
board-built-in = Ein eingebautes Brett lässt sich nicht löschen. `/snl-mod settings` kann ein anderes zum Standard machen.
board-too-many = Dieser Server hat 100 Bretter, mehr geht nicht. Schaff mit `/snl-mod board delete` Platz.
board-too-long-to-edit = Dieses Brett ist zu lang für Discords Formular. Hol es mit `/snl-mod board export`, ändere die Datei und importiere sie.
board-too-long-for-form = Dieses Brett ist zu lang für Discords Formular, aber nicht für den Editor.
board-picture-for-sheet = Das ist ein Bild, hier wird aber eine Tabelle gebraucht. Soll es die Grafik eines Bretts werden, schick es mit `/snl-mod board import`.
board-editor-off = Der Betreiber dieses Bots bietet den Editor nicht mehr an. Nutze „Bearbeiten“ oder importiere eine Datei.
board-editor-needs-bot = Für den Editor muss der Bot Mitglied dieses Servers sein, damit er prüfen kann, wer moderiert. Lade den Bot ein und versuch es nochmal.
board-editor-closed = Dieser Link wurde schon benutzt oder ist abgelaufen. Einen neuen bekommst du in Discord mit „Editor öffnen“. Ungespeicherte Änderungen bleiben in diesem Browser.
board-rights-unknown = Discord hat nicht gemeldet, ob du noch Moderator bist, daher ist nichts passiert. Versuch es gleich nochmal.
board-name-taken = Seit dieser Vorschau wurde ein Brett namens „{ $board }“ gespeichert, daher wird dieses nicht gespeichert.
board-changed = Seit dieser Vorschau wurde eine neuere Version von „{ $board }“ gespeichert, daher wird diese nicht gespeichert. `/snl-mod board export` holt die gespeicherte.
board-already-saved = **{ $board }** wurde schon gespeichert. Mit `/snl-mod board edit` änderst du es.
board-clash-edit = Drück **Bearbeiten** und sende es nochmal ab, um dieses umzubenennen oder das gespeicherte zu ersetzen.
board-clash-import = Importiere deine Datei nochmal: mit `name`, um beide zu behalten, oder ohne, um das gespeicherte zu ersetzen.
board-cannot-return = Du bekämst das alte Brett als Datei, aber dem Bot fehlt hier die Berechtigung „Dateien anhängen“. Nichts wurde geändert. Erteile sie oder nimm einen anderen Kanal.
board-minutes-out-of-reach =
    { $minutes ->
        [one] Es fand sich kein ausgewogenes Brett mit { $size } Feldern, das zu viert { $minutes } Minute dauert. Lass `size` weg oder wähl eine andere Dauer.
       *[other] Es fand sich kein ausgewogenes Brett mit { $size } Feldern, das zu viert { $minutes } Minuten dauert. Lass `size` weg oder wähl eine andere Dauer.
    }
board-minutes-unmet =
    { $minutes ->
        [one] Es fand sich kein ausgewogenes Brett, das zu viert { $minutes } Minute dauert. Wähl eine andere Dauer.
       *[other] Es fand sich kein ausgewogenes Brett, das zu viert { $minutes } Minuten dauert. Wähl eine andere Dauer.
    }
board-turns-and-minutes = `turns` und `minutes` bestimmen beide die Dauer. Gib nur eins davon an.
board-no-room-for-fork = `fork` braucht eine `size` von mindestens { $least } und geht nicht mit `tasks`. Soll ein Brett mit Aufgaben eine Gabelung haben, füge seiner Tabelle eine Spalte `next` hinzu.
board-no-tasks = **{ $board }** hat keine Aufgaben. Importiere zuerst deine Liste mit `/snl-mod board import`.
board-size-of-tasks = **{ $board }** hat { $size } Felder, und seine Aufgaben behalten sie. Lass `size` weg.

## Boards: the columns of a sheet

column-use-square = die Feldnummer
column-use-title = der Aufgabentitel
column-use-text = der Aufgabentext
column-use-picture = ein Bild
column-use-count = die nötige Anzahl
column-use-points = die Punkte der Aufgabe
column-use-reward = die Belohnung der Aufgabe
column-use-choice = Felder mit Aufgaben zur Wahl
column-use-choose = die Zahl der nötigen Aufgaben
column-use-pool = Pools zum Ziehen von Aufgaben
column-use-draw = die Zahl der gezogenen Aufgaben
column-use-stop = die Stopp-Markierung
column-use-kind = die Art des Felds
column-use-from = der Anfang eines Sprungs
column-use-jump = das Sprungziel
column-use-next = die Liste der Folgefelder, für Gabelungen
column-use-turns = die Zugzahl eines Eisfelds
column-use-note = eine Notiz für alle, die dort landen
column-use-spot = die Position auf der Grafik
column-use-ignore = ungenutzt
column-number = Spalte { $number }
column-heading = Spalten
column-line = „{ $column }“ ({ $sample }): { $use }
column-line-shown = { $line }, für Spieler sichtbar
column-shown = Für Spieler sichtbar
column-more = Weitere Spalten…
button-column-use = „{ $column }“ nutzen: { $use }
button-column-reset = Spalten zurücksetzen
column-change = Spalte ändern
column-question = Was ist „{ $column }“? Die Spalte beginnt mit „{ $sample }“ und ist derzeit { $use }.
column-choose-use = Sie ist

## Boards: the spreadsheet template

template-heading-square = Feld
template-heading-task = Aufgabe
template-heading-description = Beschreibung
template-heading-picture = Bild
template-heading-count = Anzahl
template-heading-to = Ziel
template-heading-stop = Stopp
template-yes = ja
template-first-task = Fang einen Fisch
template-first-text = Jeder Fisch zählt. Sende einen Screenshot.
template-counted-task = Sammle Muscheln
template-counted-text = Die Anzahl sagt, wie viele nötig sind.
template-pictured-task = Back einen Kuchen
template-pictured-text = Gib für ein Bild einen https-Link an oder den Namen einer Datei, die du mit dieser Tabelle zippst.
template-stop-task = Macht ein Teamfoto
template-stop-text = Kein Wurf führt an einem Stopp vorbei.
template-last-task = Besiege den Endboss
template-last-text = Die letzte Zeile ist das Zielfeld. Für eine andere Größe füge Zeilen hinzu oder lösche welche.
template-blank-task = Deine Aufgabe hier
template-here = Hier ist ein Brett zum Ausfüllen, als Arbeitsmappe und als CSV. Lies eins davon mit `/snl-mod board import` wieder ein.
template-about-rows = Jede Zeile ist ein Feld. Für eine andere Größe füge Zeilen hinzu oder lösche welche.
template-about-jumps = **{ $to }** ergibt eine Leiter oder Schlange, **{ $stop }** ein Feld, an dem kein Wurf vorbeiführt.
template-about-pictures = In **{ $picture }** gehört ein https-Link oder der Name einer Datei, die du mit der Tabelle in eine .zip packst.

## Boards: what makes one unplayable

fault-size = Die Größe ist { $size }. Nimm eine ganze Zahl ab 2.
fault-not-whole =
    { $kind ->
        [ladder] Die Leiter { $place }
        [snake] Die Schlange { $place }
        [teleport] Das Portal { $place }
        [spring] Die Feder auf { $place }
        [freeze] Das Eisfeld auf { $place }
        [gift] Das Geschenk auf { $place }
       *[stop] Der Stopp auf { $place }
    } enthält { $value }, und das ist keine ganze Zahl.
fault-off-board =
    { $kind ->
        [ladder] Die Leiter { $place }
        [snake] Die Schlange { $place }
        [teleport] Das Portal { $place }
        [spring] Die Feder auf { $place }
        [freeze] Das Eisfeld auf { $place }
        [gift] Das Geschenk auf { $place }
       *[stop] Der Stopp auf { $place }
    } liegt bei { $ends } außerhalb des Bretts. Die Felder gehen von 1 bis { $size }.
fault-off-any-board =
    { $kind ->
        [ladder] Die Leiter { $place }
        [snake] Die Schlange { $place }
        [teleport] Das Portal { $place }
        [spring] Die Feder auf { $place }
        [freeze] Das Eisfeld auf { $place }
        [gift] Das Geschenk auf { $place }
       *[stop] Der Stopp auf { $place }
    } liegt bei { $ends } außerhalb des Bretts. Die Felder beginnen bei 1.
fault-ladder-not-up = Die Leiter { $place } führt nicht nach oben. Tausch ihre Enden oder mach eine Schlange daraus.
fault-snake-not-down = Die Schlange { $place } führt nicht nach unten. Tausch ihre Enden oder mach eine Leiter daraus.
fault-teleport-to-itself = Das Portal { $place } hat beide Enden auf einem Feld. Verschieb eins davon.
fault-freeze-without-turns = Das Eisfeld auf { $place } kostet keinen Zug. Gib ihm mindestens 1.
fault-on-start =
    { $kind ->
        [ladder] Die Leiter { $place } beginnt auf 0, doch der Start muss frei bleiben. Verschieb sie.
        [snake] Die Schlange { $place } beginnt auf 0, doch der Start muss frei bleiben. Verschieb sie.
        [teleport] Das Portal { $place } beginnt auf 0, doch der Start muss frei bleiben. Verschieb es.
        [spring] Die Feder auf { $place } liegt auf dem Start, der frei bleiben muss. Verschieb sie.
        [freeze] Das Eisfeld auf { $place } liegt auf dem Start, der frei bleiben muss. Verschieb es.
        [gift] Das Geschenk auf { $place } liegt auf dem Start, der frei bleiben muss. Verschieb es.
       *[stop] Der Stopp auf { $place } liegt auf dem Start, der frei bleiben muss. Verschieb ihn.
    }
fault-on-finish =
    { $kind ->
        [ladder] Die Leiter { $place } beginnt im Ziel ({ $size }), wo nichts beginnen darf. Verschieb sie.
        [snake] Die Schlange { $place } beginnt im Ziel ({ $size }), wo nichts beginnen darf. Verschieb sie.
        [teleport] Das Portal { $place } beginnt im Ziel ({ $size }), wo nichts beginnen darf. Verschieb es.
        [spring] Die Feder auf { $place } liegt im Ziel ({ $size }), das frei bleiben muss. Verschieb sie.
        [freeze] Das Eisfeld auf { $place } liegt im Ziel ({ $size }), das frei bleiben muss. Verschieb es.
        [gift] Das Geschenk auf { $place } liegt im Ziel ({ $size }), das frei bleiben muss. Verschieb es.
       *[stop] Der Stopp auf { $place } liegt im Ziel ({ $size }), das frei bleiben muss. Verschieb ihn.
    }
fault-shared-start =
    { $kind ->
        [ladder] Die Leiter { $place }
        [snake] Die Schlange { $place }
        [teleport] Das Portal { $place }
        [spring] Die Feder auf { $place }
        [freeze] Das Eisfeld auf { $place }
        [gift] Das Geschenk auf { $place }
       *[stop] Der Stopp auf { $place }
    } und { $otherKind ->
        [ladder] die Leiter { $otherPlace }
        [snake] die Schlange { $otherPlace }
        [teleport] das Portal { $otherPlace }
        [spring] die Feder auf { $otherPlace }
        [freeze] das Eisfeld auf { $otherPlace }
        [gift] das Geschenk auf { $otherPlace }
       *[stop] der Stopp auf { $otherPlace }
    } beginnen beide auf { $square }. Verschieb oder entferne eins davon.
fault-loop = Leitern und Schlangen bilden eine Schleife: { $route }. Verschieb ein Ende.
fault-path-off-board = Der Pfad { $path } liegt außerhalb des Bretts. Nimm ganze Zahlen von 1 bis { $last }.
fault-path-not-forward = Der Pfad { $path } muss auf höhere Felder als { $square } führen. Soll es zurückgehen, nimm eine Schlange.
fault-too-many-ways = Von Feld { $square } aus hat eine { $face } mehr als { $most } mögliche Wege. Setz die Gabelungen dort weiter auseinander.
fault-trapped-by-squares = Von { $squares } aus ist das Ziel mit diesen Regeln und diesem Würfel unerreichbar. Verschieb oder entferne eins hiervon: { $entries }.
fault-entry =
    { $kind ->
        [ladder] Leiter { $place }
        [snake] Schlange { $place }
        [teleport] Portal { $place }
        [spring] Feder auf { $place }
        [freeze] Eisfeld auf { $place }
        [gift] Geschenk auf { $place }
       *[stop] Stopp auf { $place }
    }
fault-trapped-by-rules = Von { $squares } aus ist das Ziel mit diesen Regeln und diesem Würfel unerreichbar. Ändere den Würfel oder die Regeln.

## Boards: a workbook or zip that cannot be opened

unopened-old-or-locked-workbook = Das ist eine alte .xls-Arbeitsmappe oder eine mit Passwort. Speichere sie ohne Passwort als .xlsx oder als CSV.
unopened-open-document = Das ist eine OpenDocument-Datei, etwa .ods. Speichere sie als .xlsx oder CSV.
unopened-other-document = Diese Art von Dokument ist nicht lesbar. Speichere eine Tabelle als .xlsx oder CSV.
unopened-locked-zip = Diese ZIP-Datei hat ein Passwort. Pack sie ohne Passwort neu.
unopened-unknown-packing = Diese ZIP-Datei ist ungewöhnlich komprimiert. Pack sie mit dem üblichen Verfahren namens Deflate neu.
unopened-damaged = Diese Datei ist beschädigt oder unvollständig. Speichere sie neu oder lade sie nochmal herunter.
unopened-no-sheet = Diese Datei enthält keine Tabelle mit Inhalt. Eine ZIP-Datei braucht neben den Bildern eine .xlsx-, CSV-, Text- oder JSON-Datei.
unopened-unpacks-too-big = Entpackt sind das über 50 MB. Verkleinere die Bilder oder lass Unnötiges weg.
unopened-too-many-files = Das sind über 2.000 Dateien. Lass die weg, die in der Tabelle nicht vorkommen.
unopened-too-many-cells = Die Zellen dieser Arbeitsmappe ergeben entpackt über 20 MB. Kopiere die Zeilen des Bretts in eine neue oder speichere sie als CSV.
unopened-sheet-too-big = Dieses Blatt hat über 12.000 Zeilen, 100 Spalten, 50.000 gefüllte Zellen oder 1 MB Text. Kopiere die Zeilen des Bretts in ein neues.
unopened-text-too-big = Das ist über 1 MB Text, weit mehr, als ein Brett braucht. Kopiere die Zeilen des Bretts in eine neue Datei.
unopened-not-utf8 = Das ist kein Text, den ich lesen kann. Speichere die Datei als UTF-8 (wähl im Tabellenprogramm „CSV UTF-8“) oder als .xlsx.
unusable-pictures-unreadable = Das ist kein vollständiges PNG-, JPEG-, GIF- oder WebP-Bild. Speichere es in einem dieser Formate oder schick einen Screenshot davon.
unusable-pictures-too-large = Dieses Bild hat über 17 Millionen Pixel. Verkleinere es auf höchstens 4.096 mal 4.096.
unusable-pictures-too-many = Die Bilder haben zusammen über 200 Millionen Pixel. Verkleinere sie.
unusable-pictures-without-room = Die 20 MB dieses Servers für Bilder sind voll. Lösch ein Brett mit Bildern und versuch es nochmal.
import-progress = Die Bilder werden vorbereitet: { $done } von { $total } …
import-progress-stuck = Wenn die Zahl minutenlang stehen bleibt, schick die Datei nochmal.

## Boards: why a file is refused

problem-line = Zeile { $line }:
problem-quotation = „{ $text }“
problem-too-big = Das sind über { $kilobytes } KB, weit mehr, als ein Brett braucht.
problem-too-much-text = Ein Export dieses Bretts hätte über { $kilobytes } KB, zu viel für einen erneuten Import. Kürze die Aufgaben.
problem-too-many-lines = Das sind über { $most } Zeilen, weit mehr, als ein Brett braucht.
problem-too-many-entries = Das sind über { $most } Einträge, weit mehr, als ein Brett braucht.
problem-long-line = Diese Zeile hat über { $most } Zeichen, weit mehr, als ein Brett braucht.
problem-not-text = Das ist keine Textdatei. Speichere eine Tabelle als CSV oder lade sie so herunter.
problem-no-board = Hier steht kein Brett. Schreib pro Leiter oder Schlange eine Zeile, etwa „4 -> 14“.
problem-second-name = Zeile { $line } nennt schon einen anderen Namen. Behalte nur einen.
problem-long-name = Der Name hat über { $most } Zeichen. Kürze ihn.
problem-second-size = Zeile { $line } nennt schon eine andere Größe. Behalte nur eine.
problem-unreadable-path = „{ $text }“ braucht ein Feld und danach dessen Folgefelder, etwa „path 40 41 52“.
problem-second-path = Zeile { $line } nennt für Feld { $square } schon einen anderen Pfad. Gib alle seine Wege zusammen an.
problem-too-many-lanes = Bei Feld { $square } laufen mehr als { $most } Wege nebeneinander. Führe davor einige Zweige zusammen.
problem-bad-size = Die Größe ist „{ $text }“. Nimm eine ganze Zahl von 2 bis { $most }.
problem-needs-one-number =
    { $kind ->
        [ladder] Eine Leiter
        [snake] Eine Schlange
        [teleport] Ein Portal
        [spring] Eine Feder
        [freeze] Ein Eisfeld
        [gift] Ein Geschenk
       *[stop] Ein Stopp
    } braucht eine Zahl, hier steht aber „{ $found }“. Schreib es jeweils wie „{ $example }“.
problem-needs-two-numbers =
    { $kind ->
        [ladder] Eine Leiter
        [snake] Eine Schlange
        [teleport] Ein Portal
        [spring] Eine Feder
        [freeze] Ein Eisfeld
        [gift] Ein Geschenk
       *[stop] Ein Stopp
    } braucht zwei Zahlen, hier steht aber „{ $found }“. Schreib es jeweils wie „{ $example }“.
problem-jump-needs-two-numbers = Eine Leiter oder Schlange braucht zwei Zahlen, hier steht aber „{ $found }“. Schreib es jeweils wie „4 -> 14“.
problem-jump-goes-nowhere = { $square }→{ $square } führt weder hoch noch runter. Verschieb ein Ende.
problem-long-freeze = Das Eisfeld auf { $square } kostet { $turns } Züge. Nimm höchstens { $most }.
problem-second-text = Feld { $square } hat schon einen Eintrag „{ $keyword }“, in Zeile { $line }. Behalte nur einen.
problem-text-length = Der Eintrag „{ $keyword }“ von Feld { $square } hat { $length } Zeichen. Erlaubt sind 1 bis { $most }.
problem-repeated-square = Feld { $square } hat schon eine Aufgabe, in Zeile { $line }. Ist eine Zahl vertippt, korrigiere sie. Sollen die Spieler zwischen den Aufgaben wählen, nutze die Zahlenspalte als „Felder mit Aufgaben zur Wahl“, auf der Kommandozeile "choice".
problem-second-pool = Feld { $square } zieht schon aus einem anderen Pool, in Zeile { $line }. Behalte nur einen.
problem-second-pool-text = Diese Aufgabe eines Pools hat diesen Eintrag schon, in Zeile { $line }. Behalte nur einen.
problem-bad-points = „{ $text }“ ist keine Punktzahl. Gib eine ganze Zahl von 0 bis { $most } an.
problem-bad-reward = „{ $text }“ ist keine Belohnung. Schreib “shield”, “boost”, “push”, “swap”, “skip” oder “reroll”. Ein Turbo oder Stoß kann 1 bis { $most } Felder weit gehen, und mit “first” bekommt sie nur das erste Team: “boost 5 first”.
problem-bad-amount = „{ $text }“ ist keine Anzahl von Aufgaben. Gib eine ganze Zahl von 1 bis { $most } an.
problem-too-many-pooled = Die Pools haben über { $most } Aufgaben. Entferne einige.
problem-bad-pool-name = Der Name eines Pools braucht 1 bis { $most } Zeichen.
problem-too-many-options = Feld { $square } hat über { $most } Aufgaben. Entferne einige oder leg sie in einen Pool.
problem-choose-too-many = Feld { $square } verlangt { $choose } erledigte Aufgaben, hat aber nur { $most }. Senke die Zahl oder füge Aufgaben hinzu.
problem-pool-text-length = Dieser Text hat { $length } Zeichen. Erlaubt sind 1 bis { $most }.
problem-task-and-draw = Feld { $square } zieht aus einem Pool und hat zugleich eine eigene Aufgabe. Behalte nur eins davon.
problem-empty-pool = Der Pool „{ $pool }“ hat keine Aufgaben. Füge welche hinzu oder korrigiere den Namen.
problem-part-without-task = Diese Zeile ergänzt eine Aufgabe, die es nicht gibt. Setz eine Zeile „{ $text } …“ mit ihrem Titel darüber.
problem-text-off-board = Der Eintrag „{ $keyword }“ auf { $square } liegt außerhalb des Bretts. Die Felder gehen von 1 bis { $size }.
problem-bad-count = Die Anzahl „{ $text }“ geht nicht. Gib eine ganze Zahl von 1 bis { $most } an.
problem-bad-art-line = „{ $text }“ verstehe ich nicht. Schreib die Zeilen zur Grafik wie „art-grid 10 10 bottom-left“ (Reihen, Spalten, Startecke), „art-margins 5% 5% 5% 5%“ (oben, rechts, unten, links) und „art-hide jumps numbers tasks“.
problem-bad-spot = „{ $text }“ ist keine Position. Gib zwei Anteile von 0 bis 1 an, von der linken oberen Ecke der Grafik erst nach rechts, dann nach unten, etwa „0.05 0.95“ oder „5% 95%“.
problem-second-art-line = Zeile { $line } legt das für die Grafik schon fest. Behalte nur eine der Zeilen.
problem-spot-off-board = Es gibt einen „spot“ für Feld { $square }, aber die Felder gehen von 1 bis { $size }. Entferne ihn oder ändere die Größe.
problem-spots-missing = Diese Felder haben keinen Platz auf der Grafik: { $squares }. Gib jedem eine Position, etwa „spot 1 0.05 0.95“, oder gib ein Raster an, in das alle passen, etwa „art-grid 10 10“.
problem-unreadable-word = „{ $word }“ in „{ $text }“ verstehe ich nicht. Schreib es wie „Leiter 4 14“ oder mach die Zeile mit # am Anfang zum Kommentar.
problem-line-without-square = „{ $text }“ nennt kein Feld. Mach die Zeile mit # am Anfang zum Kommentar.
problem-unreadable-code = Das sieht nach Programmcode aus, und davon lese ich nur einfache Listen wie „Schlangen = [[17, 7]]“. Schick es als CSV oder JSON oder schreib pro Sprung eine Zeile, etwa „4 -> 14“.
problem-unknown-kind = „{ $text }“ ist keine Feldart. Nimm ladder, snake, teleport, spring, freeze, stop oder gift.
problem-no-start = Hier fehlt das Anfangsfeld. Trag es ein oder entferne die Zeile.
problem-not-a-number = „{ $text }“ ist keine Feldnummer. Schreib nur Ziffern, etwa 14.
problem-unclosed-quote = Ein Anführungszeichen in oder über dieser Zeile wird nie geschlossen. Speichere die Datei aus der Tabelle neu.
problem-numbers-above-headings = Diese Zahlen stehen über der Kopfzeile. Verschieb sie darunter.
problem-cell-without-heading = Über „{ $text }“ steht keine Überschrift. Setz Text mit Kommas in Anführungszeichen oder entferne ihn.
problem-not-yes-or-no = „{ $text }“ steht in der Stopp-Spalte. Schreib dort ja oder nein oder lass die Zelle leer.
problem-error-cell = Eine Formel zeigt „{ $text }“. Korrigiere sie in der Tabelle oder trag stattdessen den Wert ein.
problem-too-many-columns = Das sind über { $most } Spalten, weit mehr, als ein Brett braucht. Lösche die unnötigen.
problem-too-many-squares = Das sind über { $most } Felder, mehr kann ein Brett nicht haben.
problem-unreadable-table = Keine Spalte enthält eindeutig die Aufgabentitel, und keine eindeutig Anfang und Ziel der Sprünge. Gib an, welche es sind, oder nenn sie „Aufgabe“ bzw. „Von“ und „Nach“.
problem-steps-or-square = „{ $text }“ kann eine Schrittzahl oder ein Feld sein, denn in der Spalte stehen auch negative Zahlen. Schreib „+{ $text }“ oder „nach { $text }“ und lass die Zelle leer, wenn es keinen Sprung gibt.
problem-not-squares = „{ $text }“ ist keine Liste von Feldern. Schreib die Folgefelder, etwa „41 oder 52“, oder lass die Zelle leer.
problem-too-deep = Das ist über { $most } Ebenen tief verschachtelt, was kein Brett braucht. Gib eine flache Liste von Feldern an.
problem-bad-syntax = Das ist kein gültiges JSON oder YAML. Korrigiere es oder schreib pro Sprung eine Zeile, etwa „4 -> 14“.
problem-bad-syntax-explained = Das ist kein gültiges JSON oder YAML: { $reason }. Korrigiere es oder schreib pro Sprung eine Zeile, etwa „4 -> 14“.
problem-alias = Das verweist auf einen anderen Teil der Datei. Schreib es ganz aus.
problem-unknown-list = Ich weiß nicht, was „{ $key }“ enthält. Setz Sprünge unter „ladders“, „snakes“ oder „jumps“ oder entferne es.
problem-not-one-value = „{ $key }“ muss genau einmal vorkommen, mit einem einzigen Wert.
problem-see-also =
    { $amount ->
        [one] Siehe auch Zeile { $lines }.
       *[other] Siehe auch Zeilen { $lines }.
    }
problem-add-size = Für mehr Felder ergänze eine Zeile wie „Größe: 200“.

## Boards: what was assumed or left out in reading a file

reading-sheet-chosen = Von den { $sheets } Blättern der Datei wird nur „{ $name }“ gelesen.
reading-sheets-left-out = Zu große, überzählige oder unlesbare Blätter entfallen: { $names }. Importiere eins einzeln, um mehr zu erfahren.
reading-sheet-missing = Die Aufgaben stammten aus dem Blatt „{ $name }“, das in dieser Datei fehlt oder ausgeblendet ist. Prüfe, ob das richtige gelesen wird.
reading-sheets-hidden = Ausgeblendete Blätter entfallen: { $names }.
reading-columns-hidden = Ausgeblendete Spalten entfallen: { $names }. Um eine zu nutzen, blende sie ein und importiere die Datei nochmal.
reading-rows-hidden = Ausgeblendete Zeilen entfallen: { $lines }. Um sie zu nutzen, blende sie ein oder lösche den Filter und importiere die Datei nochmal.
reading-column-missing = Für die Spalte „{ $column }“ wurde eine Verwendung gewählt, aber sie fehlt in dieser Tabelle.
reading-uncalculated =
    Die Formeln in { $amount ->
        [one] Zeile
       *[other] den Zeilen
    } { $lines } haben kein gespeichertes Ergebnis und gelten als leer. Öffne die Arbeitsmappe und speichere sie neu.
reading-drawings-left-out = Bilder in der Arbeitsmappe selbst entfallen. Nenn ihre Dateien in einer Spalte und importiere eine .zip mit Tabelle und Dateien.
reading-art-missing = Die Grafik lag der Datei nicht bei, daher wird das Brett wie üblich gezeichnet. Pack sie mit der Datei in eine .zip oder importiere sie nach dem Speichern unter dem Namen dieses Bretts.
reading-art-ambiguous = Die Grafik entfällt, denn mehrere Bilder haben ihren Namen. Gib auch den Ordner an.
reading-art-kept = Die Datei nennt keine Grafik, daher behält das Brett seine bisherige.
reading-art-dropped = Die Grafik des Bretts entfällt, denn sie war an eine andere Anzahl Felder angepasst. Importiere ihr Bild nach dem Speichern nochmal.
reading-art-unusable = Die Grafik entfällt.
reading-art-grid-assumed = Die Datei sagt nicht, wo die Felder auf der Grafik liegen, daher füllen sie sie in einem Raster von { $rows } mal { $columns }.
reading-pictures-unreadable =
    Die Bilder für { $amount ->
        [one] Feld
       *[other] die Felder
    } { $squares } sind beschädigt oder unvollständig und entfallen. Speichere sie neu als PNG, JPEG, GIF oder WebP.
reading-pictures-too-large =
    Die Bilder für { $amount ->
        [one] Feld
       *[other] die Felder
    } { $squares } haben je über 17 Millionen Pixel und entfallen. Verkleinere sie.
reading-pictures-too-many =
    Die Bilder für { $amount ->
        [one] Feld
       *[other] die Felder
    } { $squares } entfallen, da die ZIP-Datei insgesamt über 200 Millionen Pixel hat. Verkleinere ihre Bilder.
reading-pictures-without-room =
    Die Bilder für { $amount ->
        [one] Feld
       *[other] die Felder
    } { $squares } entfallen, da dieser Server sein Limit von 20 MB oder 5.000 Bildern erreicht hat. Lösche ein Brett mit Bildern und importiere dieses nochmal.
reading-pictures-missing =
    Die Bilder für { $amount ->
        [one] Feld
       *[other] die Felder
    } { $squares } wurden nicht gefunden und entfallen. Jedes muss mit der Tabelle in einer .zip liegen, unter dem Namen aus seiner Zelle.
reading-pictures-ambiguous =
    { $amount ->
        [one] Das Bild für Feld { $squares } entfällt, denn mehrere Dateien haben diesen Namen. Gib auch den Ordner an.
       *[other] Die Bilder für die Felder { $squares } entfallen, denn mehrere Dateien haben diese Namen. Gib auch die Ordner an.
    }
reading-pictures-unusable =
    Die Bilder für { $amount ->
        [one] Feld
       *[other] die Felder
    } { $squares } entfallen. Gib jedes als https://-Link mit bis zu 300 Zeichen oder als Dateinamen an.
reading-titles-cut =
    { $amount ->
        [one] Der Titel auf Feld { $squares } hat über 100 Zeichen. Er wird gekürzt und steht vollständig im Text.
       *[other] Die Titel auf den Feldern { $squares } haben über 100 Zeichen. Sie werden gekürzt und stehen vollständig im Text.
    }
reading-counts-unread =
    Die Anzahl auf { $amount ->
        [one] Feld
       *[other] den Feldern
    } { $squares } ist keine ganze Zahl von 1 bis zu einer Million und gilt als 1.
reading-points-unread = Bei diesen Feldern entfallen die Punkte, weil sie keine ganze Zahl sind oder die Aufgabe dazu fehlt: { $squares }.
reading-rewards-unread = Bei diesen Feldern entfällt die Belohnung, weil der Bot sie nicht geben kann oder die Aufgabe dazu fehlt: { $squares }. Er gibt “shield”, “boost”, “push”, “swap”, “skip” und “reroll”.
reading-kinds-unknown =
    { $amount ->
        [one] Die Art von Feld { $squares } kenne ich nicht, es wird also ein normales Feld.
       *[other] Die Art der Felder { $squares } kenne ich nicht, es werden also normale Felder.
    }
reading-size-assumed = Es ist keine Größe angegeben, also gilt { $size }.
reading-size-from-rows = Die Größe ist { $size }, weil die Zeilen so weit reichen.
reading-size-advice = Um das zu ändern, schreib „Größe: 60“ in die erste Zeile, in einer Tabelle allein in eine neue oberste Zeile.
reading-title-taken-as-name = Zeile { $line }, „{ $text }“, gilt als Name.
reading-title-left-out = Zeile { $line }, „{ $text }“, gilt als Überschrift und entfällt.
reading-comment-left-out = Zeile { $line }: „{ $text }“ gilt als Kommentar und entfällt. Soll es bleiben, setz den ganzen Text in doppelte Anführungszeichen.
reading-row-left-out = Zeile { $line }, „{ $text }“, nennt kein Feld und entfällt.
reading-pool-task-changed = Zeile { $line }: „{ $text }“ war so nicht nutzbar und wurde gekürzt oder weggelassen.
reading-pool-unused = Kein Feld zieht aus dem Pool „{ $pool }“.
reading-count-line = Zeile { $line }, „{ $text }“, gilt als Anzahl der folgenden Zeilen.
reading-title-is-jump = Zeile { $line }, „{ $text }“, gilt als Sprung und nicht als Aufgabe. Soll sie eine Aufgabe bleiben, ergänze sie um ein Wort.
reading-line-as-text = Zeile { $line }, „{ $text }“, gilt als Text der Aufgabe darüber, den die Spieler sehen.
reading-no-headings = Zeile { $line }, „{ $text }“, enthält keine Überschrift, die ich kenne, und wird daher wie die Zeilen darunter gelesen. Ist sie die Kopfzeile, gib der Spalte mit den Aufgaben die Überschrift „Aufgabe“.
reading-numbered-past-hidden = Die ausgeblendeten Zeilen bekommen kein Feld, also rücken die Zeilen darunter auf. Prüfe, wohin die Sprünge führen, oder ergänze eine Spalte, die die Felder nummeriert.
reading-may-be-jump = Zeile { $line }, „{ $text }“, meint vielleicht einen Sprung, ergibt aber keinen. Schreib dafür nur „Gehe zu 14“ oder „Gehe 3 zurück“ oder ergänze eine Spalte „Ziel“.
reading-unknown-key = Zeile { $line }, „{ $text }“, gehört nicht zu einem Brett und entfällt.
reading-numbered-by-order = Keine Spalte nummeriert die Felder, also sind die Zeilen der Reihe nach die Felder.
reading-shifted-from-zero = Die Nummern beginnen bei 0, Felder aber bei 1, daher ist hier jede um eins höher.
reading-as-list = Das wird als Aufgabenliste gelesen.
reading-as-code = Das wird als Programmcode gelesen, von dem nur die Listen zählen.
reading-stop-on-finish = Der Stopp auf { $square } entfällt, denn dort ist das Ziel.
reading-jumps-past-stops =
    { $amount ->
        [one] Der Sprung von Feld { $squares } führt an einem Stopp vorbei. Wer ihn nimmt, hält dort also nie an.
       *[other] Die Sprünge von den Feldern { $squares } führen an einem Stopp vorbei. Wer einen davon nimmt, hält dort also nie an.
    }
reading-plain-squares =
    { $amount ->
        [one] Die Zeile für Feld { $squares } hat weder Aufgabe noch Sprung, also ist es ein normales Feld. Eine 0 heißt: kein Sprung.
       *[other] Die Zeilen für die Felder { $squares } haben weder Aufgabe noch Sprung, also sind es normale Felder. Eine 0 heißt: kein Sprung.
    }

## Words in pictures

picture-heading = Leiterspiel
picture-start = START
picture-stop = STOP
picture-teleport = zu { $square }
picture-roll = { $name } würfelt { $roll }
picture-roll-without-name = würfelt { $roll }
picture-move = { $name } zog { $roll } vor
picture-move-without-name = zog { $roll } vor
picture-pick = { $name } nimmt { $roll } statt { $other }
picture-pick-without-name = nimmt { $roll } statt { $other }
picture-task = Aufgabe
picture-heat-heading = Wo man landet
picture-heat-caption = So oft steht eine Person pro Spiel auf jedem Feld
picture-heat-never = nie
picture-lengths-heading = Spieldauer für eine Person
picture-lengths-heading-best-play = Dauer für eine Person bei bestem Spiel
picture-lengths-unit = Züge
picture-lengths-median = 50 % bis { $turns }
picture-lengths-most = 95 % bis { $turns }
picture-story-heading = Siegchance, Wurf für Wurf
picture-story-heading-best-play = Siegchance bei bestem Spiel, Wurf für Wurf
picture-story-unit = Würfe
picture-story-turning-point = Wendepunkt
picture-lengths-alt = Ein Diagramm, wie lange Spiele dauern.
picture-heat-alt = Eine Karte, wie oft man auf jedem Feld landet. Am häufigsten auf { $square }.
picture-tasks-alt =
    { $tasks ->
        [one] { $tasks } Aufgabe.
       *[other] { $tasks } Aufgaben.
    }

## The daily

daily-name = Tagesrätsel vom { $date }
daily-ends = endet { $when }
daily-seal = Siegel: `{ $seal }`
daily-secret = Geheimnis: `{ $secret }`
daily-goal = Lande in möglichst wenigen Zügen auf { $square }.
daily-already-played = Dieser Wurf ist schon gespielt.
daily-turn = Zug { $turn }:
daily-turn-of = Zug { $turn } von { $turns }:
daily-pick-at-start = am Start. Wähl einen Würfel.
daily-pick-on-square = auf { $square }. Wähl einen Würfel.
daily-pick-way = auf { $square }. Wähl einen Würfel und einen Weg.
daily-picked = Deine Wahl war **{ $face }**: { $way }.
daily-no-choice = Keine Wahl bei **{ $first }** oder **{ $second }**: { $way }.
daily-double = **{ $face }**er-Pasch: { $way }.
daily-turns-passed =
    { $turns ->
        [one] { $turns } Zug verging ohne Wahl.
       *[other] { $turns } Züge vergingen ohne Wahl.
    }
daily-way-too-far = zu weit zum Ziehen
daily-way-plain = von { $from } auf { $to }
daily-way-by =
    { $kind ->
        [ladder] von { $from } über eine Leiter auf { $to }
        [snake] von { $from } über eine Schlange auf { $to }
        [teleport] von { $from } durch ein Portal auf { $to }
        [spring] von { $from } über eine Feder auf { $to }
        [freeze] von { $from } auf das Eisfeld { $to }
       *[stop] von { $from } bis zum Stopp auf { $to }
    }
daily-took-on-par =
    { $turns ->
        [one] Geschafft in { $turns } Zug, genau Par.
       *[other] Geschafft in { $turns } Zügen, genau Par.
    }
daily-took-under-par =
    { $turns ->
        [one] Geschafft in { $turns } Zug, { $by } unter Par.
       *[other] Geschafft in { $turns } Zügen, { $by } unter Par.
    }
daily-took-over-par =
    { $turns ->
        [one] Geschafft in { $turns } Zug, { $by } über Par.
       *[other] Geschafft in { $turns } Zügen, { $by } über Par.
    }
daily-ran-out =
    { $turns ->
        [one] Nach { $turns } Zug war auf Feld { $square } Schluss.
       *[other] Nach { $turns } Zügen war auf Feld { $square } Schluss.
    }
daily-par-explained = Par ist { $par }: bestes Spiel mit diesen Würfeln. Mit Glück geht es schneller.
daily-green-pick = Grün heißt: Das war die bessere Wahl.
daily-gave-nothing = Du hast beim Wählen nichts verschenkt.
daily-gave-away = Du hast beim Wählen { $turns } Züge verschenkt.
daily-costliest-at-start = Teuerste Wahl, am Start: Du hast **{ $taken }** genommen, **{ $better }** war { $turns } Züge besser.
daily-costliest-on-square = Teuerste Wahl, auf { $square }: Du hast **{ $taken }** genommen, **{ $better }** war { $turns } Züge besser.
daily-rank = Du bist auf Platz { $rank } von { $members }.
daily-rank-so-far = Du bist bisher auf Platz { $rank } von { $members }.
daily-joint-rank = Du teilst dir Platz { $rank } von { $members }.
daily-joint-rank-so-far = Du teilst dir bisher Platz { $rank } von { $members }.
daily-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
daily-streak-and-best =
    { $days ->
        [one] Deine Serie: { $days } Tag (Rekord: { $best }).
       *[other] Deine Serie: { $days } Tage (Rekord: { $best }).
    }
daily-next = Das nächste Tagesrätsel und das Geheimnis zu diesem gibt es { $when }.
daily-score =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
daily-score-on-par =
    { $turns ->
        [one] { $turns } Zug, genau Par
       *[other] { $turns } Züge, genau Par
    }
daily-score-under-par =
    { $turns ->
        [one] { $turns } Zug, { $by } unter Par
       *[other] { $turns } Züge, { $by } unter Par
    }
daily-score-over-par =
    { $turns ->
        [one] { $turns } Zug, { $by } über Par
       *[other] { $turns } Züge, { $by } über Par
    }
daily-score-none = keine Züge mehr
daily-par = Par { $par }
daily-table-empty = Niemand hat es zu Ende gespielt.
daily-table-empty-yet = Noch hat es niemand zu Ende gespielt.
daily-table-hidden =
    { $members ->
        [one] { $members } Mitglied hat gespielt. Spiel zu Ende, um das Ergebnis zu sehen.
       *[other] { $members } Mitglieder haben gespielt. Spiel zu Ende, um ihre Ergebnisse zu sehen.
    }
daily-invitation = Alle bekommen dasselbe Brett, dieselben Würfel und einen privaten Versuch. Es dauert zwei Minuten und endet { $when }.
daily-seal-today = Siegel von heute: `{ $seal }`
daily-secret-yesterday = Geheimnis von gestern: `{ $secret }`
daily-nobody-won = **Gestern** kam niemand ins Ziel.
daily-won-on-par = **Gestern** { $winners ->
        [one] gewann
       *[other] gewannen
    } { $names } in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }, genau Par.
daily-won-under-par = **Gestern** { $winners ->
        [one] gewann
       *[other] gewannen
    } { $names } in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }, { $by } unter Par.
daily-won-over-par = **Gestern** { $winners ->
        [one] gewann
       *[other] gewannen
    } { $names } in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }, { $by } über Par.
daily-more-winners =
    { $others ->
        [one] { $others } weitere Person
       *[other] { $others } weitere
    }
daily-members-played =
    { $members ->
        [one] { $members } Mitglied hat gespielt.
       *[other] { $members } Mitglieder haben gespielt.
    }
daily-record-own = Das ist das Protokoll deines Versuchs.
daily-record-best = Du hast nicht gespielt, daher zeigt dieses Protokoll das beste Spiel.
daily-record-check = Prüf mit `snl verify { $file }` jeden Würfel und vergleich das Siegel mit dem, das an dem Tag zu sehen war.
daily-not-stored = Von diesem Tagesrätsel ist hier nichts für dich gespeichert. `/snl daily` öffnet das heutige.
daily-over = Dieses Tagesrätsel endete um Mitternacht UTC, dein Versuch bleibt also unvollendet. Ein neues ist schon da.
daily-unfinished = Teilen kannst du nur einen zu Ende gespielten Versuch. `/snl daily` öffnet das heutige Rätsel.
daily-open = Dein Tagesrätsel ist noch offen. Du spielst es mit seinen Buttons.
daily-shared = Dieses Ergebnis hast du schon geteilt.
daily-sealed = Andere können noch mit diesen Würfeln spielen. Das Geheimnis wird { $when } gelüftet.
daily-share-elsewhere = In diesem Kanal sind Spiele nicht erlaubt. Nutze `/snl daily` in { $channels } und teile es dort.
daily-share-nowhere = Kein Kanal dieses Servers erlaubt Spiele, du kannst es also nirgends teilen. Ein Moderator kann das mit `/snl-mod settings` ändern.
button-daily-play-today = Heutiges spielen
button-daily-go-on = Weiterspielen
button-daily-table = Wertung
button-daily-that-table = Wertung des Tages
button-daily-yesterday = Gestern
button-daily-earlier = Tag davor
button-daily-share = Teilen
button-daily-record = Würfel prüfen

## Past games

history-heading = Frühere Spiele
history-empty = Hier wurde noch nicht gespielt. `/snl new` eröffnet ein Spiel.
history-game-won = { $board }, { $players } Spieler: Sieg für { $winner }
history-game-won-by-default = { $board }, { $players } Spieler: kampfloser Sieg für { $winner }
history-game-without-winner = { $board }, { $players } Spieler: kein Sieg
history-game-choice =
    { $rolls ->
        [one] { $board }, { $rolls } Wurf
       *[other] { $board }, { $rolls } Würfe
    }
history-open = Spiel ansehen
history-no-finished-game = In diesem Kanal ging noch kein Spiel zu Ende. `/snl new` eröffnet eins.
history-dice-sealed = Die Würfel bleiben bis zum Spielende versiegelt, sonst ließen sich Würfe vorhersehen. Frag dann nochmal.
history-not-over = Dieses Spiel ist noch nicht vorbei. `/snl board` zeigt es.
forget-question = Deinen Namen aus den beendeten Spielen dieses Servers entfernen und deine Statistik löschen?
forget-explained = Auch deine Tagesrätsel, deine Serie und deine Figurenwahl werden gelöscht. Das heutige Rätsel verschwindet sofort aus der Wertung, seine Züge erst um Mitternacht UTC, damit es nicht zweimal spielbar ist. Die Spiele bleiben, mit „Ex-Spieler“ auf deinem Platz. Laufende Spiele und Nachrichten im Chat bleiben unverändert. Das lässt sich nicht rückgängig machen.
forget-done =
    { $games ->
        [one] Erledigt. Deine Statistik und früheren Tagesrätsel sind gelöscht, und dein Name ist aus { $games } beendeten Spiel entfernt.
       *[other] Erledigt. Deine Statistik und früheren Tagesrätsel sind gelöscht, und dein Name ist aus { $games } beendeten Spielen entfernt.
    }
button-forget = Vergiss mich

## Statistics

stats-server-only = Statistiken gibt es pro Server, hier also keine. Frag auf einem Server.
stats-none = **{ $name }** hat hier noch kein Spiel bis zur Entscheidung gespielt. `/snl new` eröffnet eins.
stats-totals =
    { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }, { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
stats-events =
    { $events ->
        [one] Bei { $events } Community-Event dabei.
       *[other] Bei { $events } Community-Events dabei.
    }
stats-events-and-proofs =
    Bei { $events } { $events ->
        [one] Community-Event
       *[other] Community-Events
    } dabei, { $proofs } { $proofs ->
        [one] bestätigter Nachweis
       *[other] bestätigte Nachweise
    }.
stats-streak = Siegesserie: aktuell { $streak }, Rekord { $best }
stats-casual-streak = Ungewertete Serie: aktuell { $streak }, Rekord { $best }
stats-daily-streak = Serie im Tagesrätsel: aktuell { $streak }, Rekord { $best }
stats-best-climb =
    { $squares ->
        [one] Größter Aufstieg: { $squares } Feld, von { $from } auf { $to }
       *[other] Größter Aufstieg: { $squares } Felder, von { $from } auf { $to }
    }
stats-worst-fall =
    { $squares ->
        [one] Tiefster Sturz: { $squares } Feld, von { $from } auf { $to }
       *[other] Tiefster Sturz: { $squares } Felder, von { $from } auf { $to }
    }
stats-rival = Gegen **{ $name }**: { $wins } gewonnen, { $losses } verloren
stats-rival-in-games =
    { $games ->
        [one] Gegen **{ $name }**: { $wins } gewonnen, { $losses } verloren, bei { $games } Spiel
       *[other] Gegen **{ $name }**: { $wins } gewonnen, { $losses } verloren, bei { $games } Spielen
    }
stats-details-later = Aufstiege, Stürze und Rivalen zählen ab dem nächsten Spiel.
stats-details-partial = Aufstiege, Stürze und Rivalen sind nur für { $covered } dieser { $games } Spiele erfasst.
stats-ranked =
    { $games } { $games ->
        [one] gewertetes Spiel
       *[other] gewertete Spiele
    }: { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }, { $expected } erwartet
stats-casual =
    { $games } { $games ->
        [one] ungewertetes Spiel
       *[other] ungewertete Spiele
    }: { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
stats-fastest =
    { $rolls ->
        [one] Schnellster Sieg: { $rolls } Wurf
       *[other] Schnellster Sieg: { $rolls } Würfe
    }
stats-met =
    { $snakes } { $snakes ->
        [one] Schlange
       *[other] Schlangen
    } und { $ladders } { $ladders ->
        [one] Leiter
       *[other] Leitern
    } erwischt
stats-faces =
    { $rolls ->
        [one] Augenzahlen 1 bis 6 bei { $rolls } Wurf mit fairem Würfel: { $shares }.
       *[other] Augenzahlen 1 bis 6 bei { $rolls } Würfen mit fairem Würfel: { $shares }.
    }
stats-off-the-table = Solospiele, Spiele mit Bots, Rauswerfen, Items oder gezinktem Würfel und kampflose Siege werden für die Bestenliste nicht gewertet. Community-Events zählen nicht als Spiele.
stats-table-all = Ewige Bestenliste
stats-table-month = Bestenliste dieses Monats
stats-table-empty = Noch steht niemand drauf. Spiel mit `/snl new` mindestens zu zweit.
stats-table-place =
    { $name }: **{ $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }** in { $games } { $games ->
        [one] Spiel
       *[other] Spielen
    }, { $expected } erwartet

## Checking a game's record

verdict-sound =
    { $rolls ->
        [one] **Die Würfel stimmen.** { $rolls } Wurf folgt aus dem Geheimnis und jeder Zug aus den Regeln.
       *[other] **Die Würfel stimmen.** Jeder der { $rolls } Würfe folgt aus dem Geheimnis und jeder Zug aus den Regeln.
    }
verdict-unsound = Dieses Spiel besteht die Prüfung nicht.
verdict-game = **{ $game }**, beendet am { $date }
verdict-another-open = Das Spiel, das hier gerade läuft, lässt sich prüfen, sobald es beendet ist.
verdict-seal = Siegel, zum Vergleich mit dem in der Lobby: `{ $seal }`
verdict-secret = Geheimnis: `{ $secret }`
verdict-check = Du musst dem Bot nicht glauben: Prüf das Protokoll mit `snl verify { $file }`.

## Why a record is refused

record-not-json = Zeile { $line } ist kein JSON. Nimm die Datei so, wie /snl verify oder snl export sie geschrieben hat.
record-not-an-object = Das ist kein Spielprotokoll.
record-bad-field = Das ist kein Spielprotokoll ({ $path }).
record-not-an-object-explained = Das ist kein Spielprotokoll (oberste Ebene: { $reason }).
record-bad-field-explained = Das ist kein Spielprotokoll ({ $path }: { $reason }).
record-unknown-format = Das ist kein Spielprotokoll (format: „{ $expected }“ erwartet; ein neueres Format braucht ein neueres snl).
record-later-rules = Dieses Spiel lief mit Version { $version } der Regeln, dieses snl kennt sie bis Version { $known }. Aktualisiere snl, um es zu prüfen.
record-uncheckable-die = Die Gewichte eines prüfbaren Würfels sind ganze Zahlen mit einer Summe zwischen 1 und 2^32.
record-faulty-board = Das Brett im Protokoll ist fehlerhaft.
record-seal-missing = Der Echtheitsbeleg fehlt: Jedes in Discord gespielte Spiel hat einen.
record-secret-altered = Das Geheimnis wurde verändert: Es passt nicht zum veröffentlichten Hash.
record-secret-removed = Das Geheimnis wurde entfernt: Ein beendetes Spiel legt es offen.
record-roll-against-secret = Wurf { $number } wurde verändert: Im Protokoll steht { $claimed }, das Geheimnis ergibt aber { $due }.
record-roll-against-log = Wurf { $number } wurde verändert: Im Protokoll steht { $claimed }, das Log ergibt aber { $due }.
record-first-die-against-secret = Der erste Würfel von Wurf { $number } wurde verändert: Im Protokoll steht { $claimed }, das Geheimnis ergibt aber { $due }.
record-second-die-against-secret = Der zweite Würfel von Wurf { $number } wurde verändert: Im Protokoll steht { $claimed }, das Geheimnis ergibt aber { $due }.
record-pick-of-neither = Wurf { $number } wurde verändert: Laut Protokoll wurde { $claimed } gewählt, die Würfel zeigen aber { $first } und { $second }.
record-parts-against-secret = Wurf { $number } wurde verändert: Laut Geheimnis zeigen seine Würfel { $due }.
record-draw-against-secret = Eintrag { $number } wurde verändert: Das Geheimnis ergibt andere Aufgaben.
record-gift-against-secret = Zug { $number } wurde verändert: Das Geheimnis ergibt ein anderes Geschenk.
record-move-not-allowed = Zug { $number } wurde verändert: Die Regeln erlauben ihn an dieser Stelle nicht.
record-move-against-rules = Zug { $number } wurde verändert: Das Log weicht von dem ab, was die Regeln ergeben.
record-event-not-allowed = Eintrag { $number } ({ $type }) wurde verändert: Die Regeln erlauben ihn an dieser Stelle nicht.
record-event-against-rules = Eintrag { $number } ({ $type }) wurde verändert: Das Log weicht von dem ab, was die Regeln ergeben.
record-move-missing = Zug { $number } fehlt in der Liste der Züge.
record-move-altered = Zug { $number } wurde verändert: Laut Protokoll zieht { $player } von { $from } auf { $to }, mit einer { $roll } zieht aber { $duePlayer } von { $dueFrom } auf { $dueTo }.
record-move-added = Zug { $number } wurde hinzugefügt: Die Zahl der Würfe im Log ist nur { $rolls }.
record-players-altered = Die Spielerliste wurde verändert: Das Log nennt { $seats } Spieler.
record-winner-altered = Der Sieg wurde verändert: Das Log ergibt { $due }.
record-end-removed = Das Ende des Logs wurde entfernt: Nur ein beendetes Spiel legt sein Geheimnis offen.

## What a server's settings refuse

server-wrong-channel = In diesem Kanal sind Spiele nicht erlaubt. Geh zu { $channels }.
server-channels-deleted = In diesem Kanal sind Spiele nicht erlaubt, und alle Kanäle, in denen sie es waren, wurden gelöscht.
server-allow-channel = Ein Moderator kann das mit `/snl-mod settings` ändern: `add-channel` erlaubt diesen Kanal, `reset:channels` alle.
server-not-a-starter = Auf diesem Server können nur { $roles } und Moderatoren ein Spiel eröffnen. Frag bei ihnen nach und nutze dann `/snl join`.
server-starters-deleted = Auf diesem Server können nur Moderatoren ein Spiel eröffnen, weil alle dazu berechtigten Rollen gelöscht wurden.
server-allow-starter = Ein Moderator kann das mit `/snl-mod settings` ändern: `add-starter` erlaubt es einer Rolle, `reset:starters` allen.
server-unplayable = **{ $board }** ist mit den Regeln „{ $rules }“ nicht spielbar, nichts wurde geändert.
server-unplayable-mend = Gib `board` und `rules` so an, dass sie zusammenpassen, oder korrigiere das Brett mit `/snl-mod board edit`.
server-not-manager = Nur Mitglieder mit „Server verwalten“ können die Moderatorrolle ändern. Frag bei ihnen nach.
server-everyone-moderates = Damit wären alle Mitglieder Moderatoren. Wähl eine kleinere Rolle.
server-list-full = Diese Liste fasst höchstens 40 Einträge. Entferne erst einen oder leere sie mit `reset`.

## Community events

event-title-marathon = Marathon
event-title-team-race = Teamrennen
event-title-solo-race = Solorennen
button-event-roll = Würfeln
button-event-move-on = Weiterziehen
button-event-standings = Rangliste
button-event-manage = Verwalten
button-event-join = Beitreten
button-event-start = Starten
button-event-board = Brett
button-event-picture = Bild
event-heading = { $event } auf „{ $board }“
event-heading-players = { $players } Spieler
event-heading-teams =
    { $teams ->
        [one] { $teams } Team
       *[other] { $teams } Teams
    }
event-heading-ends = endet { $when }
event-players-so-far = Bisher { $players } Spieler.
event-roll-to-join = Würfle, um mitzumachen.
event-is-paused = **Pause.** Ein Moderator kann fortsetzen.
event-ends-before-roll = Das Event endet { $when }, bevor { $who } wieder würfeln könnte.
event-next-roll = Nächster Wurf für { $who }: { $when }.
event-can-roll = { $who } kann jetzt würfeln.
event-pick-way = { $who }, wähl deinen Weg.
event-pick-way-for = { $who }, wähl den Weg für deine **{ $face }**.
event-can-move = { $who } kann jetzt weiterziehen.
event-key = { $medal } Spitze, { $you } du, { $single } eine Person, { $shared } mehrere
event-key-and-crowd = { $medal } Spitze, { $you } du, { $single } eine Person, { $shared } mehrere. Am vollsten ist Feld { $square } mit { $players }.
event-standings-live = { $event }: Live-Rangliste
event-standings-final = { $event }: Endstand
event-totals-live =
    { $rolls ->
        [one] { $total } dabei, { $rolls } Wurf. Diese Nachricht aktualisiert sich selbst.
       *[other] { $total } dabei, { $rolls } Würfe. Diese Nachricht aktualisiert sich selbst.
    }
event-totals-final =
    { $rolls ->
        [one] { $total } dabei, { $rolls } Wurf
       *[other] { $total } dabei, { $rolls } Würfe
    }
event-standings-reposted = Eine neue Live-Rangliste kommt gleich in { $channel }. Du kannst sie anheften: Sie aktualisiert sich selbst.

## How an event works

event-terms-start = Es startet am { $date }, { $when }.
event-terms-start-by-hand = Es beginnt, wenn ein Moderator **Starten** drückt.
event-terms-end =
    { $finishers ->
        [1] Es endet, sobald jemand Feld { $square } erreicht.
       *[other] Es endet, sobald { $finishers } auf Feld { $square } angekommen sind. Wer zuerst da war, gewinnt.
    }
event-terms-most-points = **Wer am Ende die meisten Punkte hat, gewinnt.**
event-terms-end-all = Es endet, sobald alle im Ziel sind.
event-terms-end-some =
    { $finishers ->
        [1] Es endet, sobald jemand Feld { $square } erreicht.
       *[other] Es endet, sobald { $finishers } auf Feld { $square } angekommen sind.
    }
event-terms-end-day-after = Es endet einen Tag, nachdem alle im Ziel sind.
event-terms-date =
    { $limit ->
        [exact] Es endet am { $date }.
       *[latest] Spätestens endet es am { $date }.
    }
event-terms-length =
    { $limit ->
        [exact] Es endet { $length } nach dem Start.
       *[latest] Spätestens endet es { $length } nach dem Start.
    }
event-terms-end-or-date =
    { $finishers ->
        [1] Es endet, sobald jemand Feld { $square } erreicht, spätestens aber am { $date }. Dann gewinnt, wer vorn liegt.
       *[other] Es endet, sobald { $finishers } auf Feld { $square } angekommen sind, spätestens aber am { $date }. Es gewinnt, wer zuerst da war oder dann vorn liegt.
    }
event-terms-end-or-length =
    { $finishers ->
        [1] Es endet, sobald jemand Feld { $square } erreicht, spätestens aber { $length } nach dem Start. Dann gewinnt, wer vorn liegt.
       *[other] Es endet, sobald { $finishers } auf Feld { $square } angekommen sind, spätestens aber { $length } nach dem Start. Es gewinnt, wer zuerst da war oder dann vorn liegt.
    }

## An event's news

event-call-start = **{ $event }** hat begonnen.
event-call-end = **{ $event }** endet { $when }, am { $date }.
event-call-waiting =
    { $waiting ->
        [one] Bei **{ $event }** wartet { $waiting } Nachweis auf Prüfung. Er kam { $when }.
       *[other] Bei **{ $event }** warten { $waiting } Nachweise auf Prüfung. Der älteste kam { $when }.
    }
event-review-moved = Nachweise gehen jetzt an { $channel }, auch die wartenden werden dort gepostet.
event-reviewers-called = { $role } wird bei neuen Nachweisen aus dem Rennen in { $channel } gepingt und nochmal, wenn einer sechs Stunden wartet.
event-reviewers-note = Discord benachrichtigt eine Rolle nur, wenn alle sie erwähnen dürfen oder der Bot alle Rollen erwähnen darf. Über Nachweise entscheiden nur Moderatoren.
event-changed = **{ $event }** in { $channel }:
event-unchanged = Bei **{ $event }** in { $channel } hat sich nichts geändert.
event-finished-first = { $who } ist zuerst im Ziel und gewinnt **{ $event }**.
event-finished = { $who } ist bei **{ $event }** im Ziel, auf Platz { $place }.
event-finished-on-points =
    { $points ->
        [one] { $who } ist bei **{ $event }** im Ziel, mit { $points } Punkt.
       *[other] { $who } ist bei **{ $event }** im Ziel, mit { $points } Punkten.
    }
event-closing = Sonst spielt niemand mehr. Kommt niemand dazu, endet es { $when }.
notice-wins = { $who } gilt jetzt als zuerst im Ziel und gewinnt.
notice-place = { $who } ist jetzt auf Platz { $place }.
notice-place-points =
    { $points ->
        [one] { $who } ist jetzt als Nummer { $place } im Ziel, mit { $points } Punkt.
       *[other] { $who } ist jetzt als Nummer { $place } im Ziel, mit { $points } Punkten.
    }
notice-finishes-first = { $who } kommt zuerst ins Ziel und **gewinnt**.
notice-finishes = { $who } kommt ins Ziel, auf Platz { $place }.
notice-ends = **Das Event endet.**
notice-task-replaced = { $who }: Die Aufgabe auf Feld { $square } wird durch eine andere ersetzt.
notice-task-recounted = { $who }: Die nötige Anzahl der Aufgabe auf Feld { $square } ändert sich.
notice-task-edited = { $who }: Die Details der Aufgabe auf Feld { $square } ändern sich.
notice-task-now = Sie lautet jetzt „{ $title }“.
notice-task-now-count = Sie lautet jetzt „{ $title }“, ×{ $needs }.
notice-freed = { $who }: Die Aufgabe auf Feld { $square } entfällt oder braucht keinen Nachweis mehr, dort ist also nichts mehr zu tun.
notice-displaced = { $who }: Ein wartendes Item wirkt und führt auf Feld { $square }.
notice-unneeded = { $who }: Noch wartende Nachweise werden zurückgezogen, da sie nicht mehr nötig sind.
notice-unreviewed = { $who }: Noch wartende Nachweise werden nicht geprüft, da das Rennen vorbei ist.
notice-filtered = { $who }: Discord hat einen Teil deines Nachweises abgelehnt, etwa ein Bild oder einen Link. Die Moderatoren haben ihn ohne diesen Teil. Lehnen sie ihn ab, sende einen anderen.
notice-placed =
    { $amount ->
        [one] { $members } gehört jetzt zu { $who }.
       *[other] { $members } gehören jetzt zu { $who }.
    }
notice-unplaced =
    { $amount ->
        [one] { $members } gehört nicht mehr zu { $who }.
       *[other] { $members } gehören nicht mehr zu { $who }.
    }
notice-captains =
    { $amount ->
        [0] { $who } hat jetzt keine Kapitäne, also darf jedes Mitglied würfeln.
        [one] Für { $who } darf jetzt nur { $members } würfeln und überspringen.
       *[other] Für { $who } dürfen jetzt nur { $members } würfeln und überspringen.
    }
event-export-so-far = **{ $event }** in { $channel }: der Zwischenstand und alles, was passiert ist.
event-export-final = **{ $event }** in { $channel }: der Endstand und alles, was passiert ist.
event-suggestion-open = { $event } · offen · erstellt { $created } UTC
event-suggestion-ended = { $event } · beendet · erstellt { $created } UTC

## Ending and leaving an event

event-would-end = Das würde **{ $event }** in { $channel } beenden, daher wurde nichts geändert. Soll es enden, nutze `/snl-mod event end`.
event-end-by-end = **{ $event }** in { $channel } jetzt beenden?
event-end-by-approval = Diese Bestätigung beendet **{ $event }** in { $channel }.
event-end-by-reopening = Mit der Rücknahme ist wieder jemand im Ziel, und das beendet **{ $event }** in { $channel }.
event-end-by-sheet = Mit dieser Tabelle kommt jemand ins Ziel, und **{ $event }** in { $channel } endet.
event-end-by-task = Mit dieser Änderung der Aufgabe kommt jemand ins Ziel, und **{ $event }** in { $channel } endet.
event-finish-by-task = Mit dieser Änderung der Aufgabe kommt jemand bei **{ $event }** in { $channel } ins Ziel.
event-would-finish = { $who } käme ins Ziel.
event-end-winner = { $who } würde gewinnen.
event-end-no-winner = Niemand würde gewinnen.
event-end-instead = Mit `/snl-mod event end` würde gewinnen, wer vorn liegt.
event-end-unreviewed =
    { $unreviewed ->
        [one] { $unreviewed } Nachweis bliebe ungeprüft.
       *[other] { $unreviewed } Nachweise blieben ungeprüft.
    }
event-end-is-final = Das ist endgültig, und danach lässt sich nichts mehr korrigieren, weil das Geheimnis der Würfel dann öffentlich ist.
button-event-end = Event beenden
button-event-approve-last = Bestätigen und beenden
button-event-import-and-end = Importieren und beenden
button-event-remove-and-end = Entfernen und beenden
button-event-save-and-end = Speichern und beenden
button-event-go-ahead = Fortfahren
event-has-ended = **{ $event }** ist zu Ende. Das Ergebnis erscheint in { $channel }, die Dateien gibt es mit `/snl-mod event export`.
event-you-left = Du hast **{ $event }** verlassen.
event-leave-question = { $event } verlassen?
event-leave-warning = Du kannst nicht wieder beitreten. Nur ein Moderator könnte dich zurückholen.
button-event-leave = Event verlassen

## What an event refuses

event-refused-no-event = Auf diesem Server gab es noch kein Event. `/snl-mod event marathon` oder `race` legt eins an.
event-refused-started = Das Event hat schon begonnen. `/snl-mod event pause` hält es vorübergehend an.
event-refused-start-passed = Der Start in dieser Vorschau ist schon vorbei. Drück **Bearbeiten** und gib einen neuen oder keinen an.
event-refused-channel-reviews = In diesem Kanal werden die Nachweise eines Rennens geprüft, die Spieler würden sie also sehen. Leg das Event in einem anderen an.
event-refused-just-rolled = Dieser Button hat gerade gewürfelt, ein zweiter Druck zählt nicht. Für den nächsten Wurf nutze den neuesten Button **Würfeln** oder `/snl roll`.
event-refused-target-finished = Diese Figur ist schon im Ziel. Nimm das erst mit `/snl-mod event undo` und dem Namen zurück.
event-refused-already-there = Die Figur steht schon auf diesem Feld, nichts wurde geändert.
event-refused-nothing-to-grant = Gib an, wie viele `skips` oder `rerolls` es geben soll oder welches `item`.
event-refused-bad-item = „{ $text }“ ist kein Item. Schreib `shield`, `boost`, `push` oder `swap`. Ein Turbo oder Stoß kann 1 bis { $most } Felder weit gehen: `boost 5`.
event-refused-not-started = Das Event hat noch nicht begonnen. Ein Moderator startet es mit `/snl-mod event start`.
event-refused-removed = Du bist raus aus diesem Event. Ein Moderator kann dich mit `/snl-mod event member` zurückholen.
event-refused-use-event-member = Nutze in einem Event `/snl-mod event member` mit `remove`. Das hält auch den Grund fest.
event-refused-cannot-post = Für ein Event muss der Bot hier von selbst posten können. Erlaube ihm „Kanal anzeigen“ und „Nachrichten senden“ (in einem Sprachkanal auch „Verbinden“) oder erwähne ihn hier, falls dies ein privater Thread ist. Versuch es dann nochmal.
event-refused-ends-too-soon = Das Ende muss in der Zukunft und nach dem Start liegen. Gib ein späteres Ende oder einen früheren Start an.
event-which = Welches Event? Wähl es aus der Liste der Option `event` oder nutze den Befehl in seinem Kanal.
event-which-open = **{ $event }** in { $channel }
event-which-ended = **{ $event }** in { $channel }, beendet
event-refused-unknown = Hier heißt kein Event „{ $name }“. Wähl eins aus der Liste, die beim Tippen erscheint.
event-refused-ended = Dieses Event ist zu Ende: **{ $event }**. Nichts wurde geändert. Ein anderes Event nimmt Befehle in seinem eigenen Kanal an.
event-refused-overtaken = Seit du das Formular geöffnet hast, gab es einen neuen Schritt, deshalb wurde nichts zurückgenommen. `/snl log` zeigt ihn.
event-refused-undo = Nichts wurde zurückgenommen, denn die letzte Änderung lässt sich so nicht rückgängig machen:
event-refused-undo-advice = Gibt es dafür einen eigenen Befehl, nutze ihn. Um stattdessen den letzten Schritt eines Teams oder einer Person zurückzunehmen, gib das Team oder die Person an.
event-refused-outdated = Es wurde nichts getan, denn das Event hat sich seit dieser Frage geändert, und das Ergebnis wäre jetzt ein anderes. Versuch es noch einmal, um zu sehen, was jetzt passiert.
event-refused-reason-needed = Dafür ist ein Grund nötig, der festgehalten wird. Es wurde nichts geändert.
event-refused-unfit-team = **{ $event }** hat keine Teams, deshalb wurde nichts geändert. Lass `team` weg oder gib mit `event` das Rennen an, das du meinst.
event-refused-unfit-member = In **{ $event }** ziehen Teams, nicht Mitglieder, deshalb wurde nichts geändert. Gib `team` an und lass `member` weg, oder nenne mit `event` ein anderes Event.
event-refused-time = „{ $text }“ geht nicht. Gib einen Zeitpunkt innerhalb eines Jahres an, etwa `{ $example }`, oder eine Dauer wie `7d`.
event-refused-unclear-time = „{ $text }“ lässt sich auf mehrere Arten lesen. Gib den gemeinten Zeitpunkt ein, in der Zeitzone { $zone }: { $readings }
event-refused-unclear-zone = „{ $text }“ kann mehrere Zeitzonen meinen. Welche ist deine? { $zones }
event-refused-amount = „{ $text }“ ist keine Zahl von 0 bis { $most }. Gib eine ein oder lass die Eingabe leer.
event-refused-zone = „{ $text }“ ist keine Zeitzone. Wähl eine aus der Liste, etwa `Europe/Berlin`.
panel-refused-everyone-not-called = Der Bot pingt nie den ganzen Server, nichts wurde geändert. Wähl eine Rolle für die Prüfer.
panel-refused-review-unchanged = Gib einen Kanal an, um die Prüfung zu verlegen, eine Rolle, die dazu gepingt wird, oder beides.
panel-refused-not-a-person = Ein Bot kann nicht teilnehmen. Wähl eine Person.
panel-refused-board-fixed = Das Rennen hat begonnen, also gehören Größe, Sprünge und Stopps zu seinem Protokoll und stehen fest. Nichts wurde geändert. Die Aufgaben bleiben änderbar.
panel-refused-sheet-outdated = Aufgaben oder Brett haben sich seit dieser Vorschau geändert, nichts wurde importiert. Hol dir mit `/snl-mod event sheet` eine neue.
panel-refused-unknown-player = In diesem Event heißt niemand „{ $text }“. Gib den Namen wie in der Rangliste oder die Nutzer-ID an.
panel-refused-players-alike = Mehrere heißen „{ $text }“. Gib stattdessen die Nutzer-ID an.
panel-refused-not-a-square = „{ $text }“ ist kein Feld. Gib seine Nummer an, etwa 12.
panel-refused-stop-unplayable = So wäre das Brett nicht spielbar, nichts wurde geändert.
panel-refused-sheet-faulty = **Diese Tabelle hat { $faults } Fehler,** nichts wurde geändert. Korrigiere sie und importiere sie nochmal.

## An event's preview

event-preview-heading = Vorschau: { $event } auf „{ $board }“
event-preview-outside-channels = Dieser Kanal gehört nicht zu denen, in denen `/snl-mod settings` Spiele erlaubt. Das Event würde trotzdem hier laufen.
event-preview-advice = **Noch ist nichts öffentlich.** Ändere unten alles, bis es passt, und drück dann **Erstellen**.
event-preview-change-board = Brett ändern
event-preview-change-rules = Regeln ändern
event-preview-switches = Etwas ein- oder ausschalten
event-preview-turn-on = Einschalten: { $setting }
event-preview-turn-off = Ausschalten: { $setting }
button-event-create = Erstellen
button-event-edit = Bearbeiten
button-event-more-rules = Mehr Regeln
event-form-details = Event bearbeiten
event-form-rules = Mehr Regeln (leer für keine)
event-field-title = Titel
event-field-title-hint = Der Name des Events
event-field-starts = Start
event-field-starts-hint = Etwa morgen 20:00, 2027-07-10 20:00 oder 2h. Leer lassen, um von Hand zu starten
event-field-ends = Ende
event-field-ends-hint = Etwa 2027-07-10 20:00 oder eine Dauer ab Start wie 7d. Leer lassen für ein offenes Ende
event-field-zone = Zeitzone
event-field-zone-hint = Etwa Berlin, Österreich oder UTC+2. Leer lassen für UTC

## The moderators' panel

button-panel-start = Jetzt starten
button-panel-pause = Pausieren
button-panel-resume = Fortsetzen
button-panel-queue = Prüfliste
button-panel-place = Teams einteilen
button-panel-grant = Geben
button-panel-move = Versetzen
button-panel-undo = Rückgängig
button-panel-task = Aufgabe ändern
button-panel-task-or-stop = Aufgabe/Stopp ändern
button-panel-starts = Start festlegen
button-panel-ends = Ende festlegen
button-panel-standings = Rangliste neu posten
button-panel-export = Export
button-panel-more = Mehr
button-panel-add-team = Team hinzufügen
button-panel-add-member = Mitglied hinzufügen
button-panel-remove-member = Mitglied entfernen
button-panel-review = Prüfkanal und -rolle
button-panel-sheet = Korrigierte Tabelle importieren
button-panel-end = Jetzt beenden
button-panel-refresh = Neu laden
button-panel-back = Zurück
panel-heading = { $event } in { $channel }
panel-blocked = Der Bot kann in { $channels } nicht posten, daher warten Nachrichten.
panel-ended = **Es endete** { $when }.
panel-running = Es läuft.
panel-paused = Es ist pausiert.
panel-not-started = Es hat noch nicht begonnen.
panel-starts = Es startet am { $date }.
panel-no-start = Kein Start festgelegt.
panel-ends = Es endet am { $date }, { $when }.
panel-ends-after = Es endet { $length } nach dem Start.
panel-no-end = Kein Ende festgelegt.
panel-teams =
    Es hat { $total } { $total ->
        [one] Team
       *[other] Teams
    } und { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    }.
panel-players =
    Es hat { $total } Spieler und { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    }.
panel-leader = **{ $who }** liegt vorn, auf { $square } von { $size }.
panel-choosing = Noch keinen Weg gewählt: { $players }.
panel-no-proof = In { $channel } wartet kein Nachweis.
panel-proof-waiting =
    { $waiting ->
        [one] **{ $waiting } Nachweis wartet** in { $channel }. Er kam { $when }.
       *[other] **{ $waiting } Nachweise warten** in { $channel }. Der älteste kam { $when }.
    }
panel-reviewers = Die Prüferrolle ist { $role }.
panel-no-reviewers = Es ist keine Prüferrolle festgelegt.
panel-on-trust = Nachweise zählen auf Vertrauensbasis, also wartet keiner.
panel-calls = Gepingt werden: { $calls }.
panel-calls-start = Teamrollen zum Start
panel-calls-decision = die Teamrolle bei einer Entscheidung
panel-calls-proof = Prüfer bei neuem Nachweis
panel-calls-waiting = Prüfer bei lange wartendem Nachweis
panel-calls-end = alle vor einem festen Ende
panel-no-calls = Niemand wird gepingt.
panel-call-list = Ping ein- oder ausschalten
panel-call-start-on = Teamrollen zum Start pingen
panel-call-start-off = Teamrollen zum Start nicht mehr pingen
panel-call-decision-on = Teamrolle bei einer Entscheidung pingen
panel-call-decision-off = Teamrolle bei einer Entscheidung nicht mehr pingen
panel-call-proof-on = Prüfer bei neuem Nachweis pingen
panel-call-proof-off = Prüfer bei neuem Nachweis nicht mehr pingen
panel-call-waiting-on = Prüfer bei lange wartendem Nachweis pingen
panel-call-waiting-off = Prüfer bei lange wartendem Nachweis nicht mehr pingen
panel-call-end-on = Alle vor einem festen Ende pingen
panel-call-end-off = Vor einem festen Ende nicht mehr alle pingen
panel-who-move = **{ $event }**: Wer soll versetzt werden?
panel-who-undo = **{ $event }**: Wessen letzter Schritt soll zurückgenommen werden?
panel-who-grant = **{ $event }**: Wer bekommt Joker, Neuwürfe oder ein Item?
panel-who-list = Auswählen
panel-who-last-change = Die letzte Änderung im Event
panel-who-square = Auf Feld { $square }
panel-who-typed = Jemand anderes, per Name
panel-list-change-team = Name, Logo, Rolle oder Kanal eines Teams ändern
panel-list-remove-team = Ein Team entfernen
panel-list-remove-logo = Logo eines Teams entfernen
panel-has-logo = Logo
panel-field-logo = Logo
panel-square-is-stop = Es ist ein Stopp, an dem kein Wurf vorbeiführt.
panel-stops = Stopps gibt es auf { $squares }.
button-panel-clear-stop = Stopp aufheben
button-panel-make-stop = Zum Stopp machen
button-panel-edit-task = Aufgabe ändern
button-panel-another-square = Anderes Feld
panel-form-pause = Event pausieren
panel-form-starts = Start festlegen
panel-form-ends = Ende festlegen
panel-form-end = Event beenden, nach einer Rückfrage
panel-form-square = Feld bearbeiten
panel-form-move = Figur versetzen
panel-form-grant = Joker, Neuwürfe oder ein Item geben
panel-form-undo = Schritt zurücknehmen
panel-field-reason = Warum?
panel-field-reason-hint = Das kommt ins öffentliche Log.
panel-field-name = Wer?
panel-field-name-hint = Der Name wie in der Rangliste oder die Nutzer-ID
panel-field-when = Wann?
panel-field-when-hint = JJJJ-MM-TT HH:MM in { $zone } oder eine Dauer wie 7d
panel-field-square = Welches Feld, von { $least } bis { $most }?
panel-field-skips = Joker
panel-field-rerolls = Neuwürfe
panel-field-item = Item
panel-field-member = Mitglied
panel-field-role = Rolle
panel-field-channel = Kanal
panel-field-file = Datei
panel-field-team-name = Name des Teams
panel-field-new-name = Neuer Name
panel-field-stays = Was du leer lässt, bleibt, wie es ist.

## Marathons

button-marathon-remind = Erinnere mich
button-marathon-stop-reminding = Erinnerung aus
marathon-reminder = Zeit für den nächsten Wurf.
marathon-reminders-on = Du wirst hier jedes Mal gepingt, wenn du wieder würfeln kannst.
marathon-reminders-off = Du bekommst keine Erinnerungen mehr.
marathon-refused-no-marathon = Das geht nur in einem Marathon, und in diesem Kanal läuft keiner.
marathon-refused-event-full = Dieses Event ist voll: Ein Marathon fasst 10.000 Spieler, ein Solorennen 1.000. Mit `/snl board` kannst du zuschauen.
marathon-refused-whom = Gib mit der Option `member` an, wessen Figur gemeint ist.
marathon-tasks-unused = Dieses Brett hat Aufgaben, doch ein Marathon zeigt sie nicht und verlangt keine Nachweise. Sollen Mitglieder allein Aufgaben lösen, nutze `/snl-mod event race` ohne Teams.
marathon-field-bank = Verpasste Würfe, die erhalten bleiben
marathon-field-bank-hint = Bis zu 10, zum Nachholen bei einem späteren Besuch
marathon-field-cooldown = Wartezeit
marathon-field-cooldown-hint = Etwa 6h. Leer lassen für einen Wurf pro Tag
marathon-terms-daily = Würfle einmal am Tag, ab Mitternacht in { $zone }. Mit deinem ersten Wurf steigst du ein, jederzeit.
marathon-terms-wait = Nach jedem Wurf wartest du { $length }. Mit deinem ersten Wurf steigst du ein, jederzeit.
marathon-terms-bank =
    { $bank ->
        [one] Du kannst { $bank } verpassten Wurf später nachholen.
       *[other] Du kannst bis zu { $bank } verpasste Würfe später nachholen.
    }
marathon-terms-freeze-daily = Ein Eisfeld kostet pro Zug einen Tag.
marathon-terms-freeze-wait = Ein Eisfeld kostet pro Zug eine weitere Wartezeit.
marathon-forecast =
    { $players ->
        [one] **Prognose:** Bei { $players } Spieler, der keinen Wurf verpasst, dauert es bis zum Sieg etwa { $length }.
       *[other] **Prognose:** Bei { $players } Spielern, die keinen Wurf verpassen, dauert es bis zum Sieg etwa { $length }.
    }
marathon-forecast-endless =
    { $players ->
        [one] **Prognose:** Bei { $players } Spieler, der keinen Wurf verpasst, dauert es bis zum Sieg etwa ein ganzes Leben.
       *[other] **Prognose:** Bei { $players } Spielern, die keinen Wurf verpassen, dauert es bis zum Sieg etwa ein ganzes Leben.
    }
marathon-forecast-end = Endet das Event vorher, gewinnt, wer vorn liegt.

## How a race works

race-plan-solo = Alle treten allein an, bis zu 1.000 Mitglieder. Für ein Teamrennen nenn die Teams unter **Bearbeiten**.
race-plan-teams = Teams: { $teams }.
race-plan-choose = Wer beitritt, wählt ein Team.
race-plan-dealt = Wer beitritt, wird so eingeteilt, dass die Teams gleich groß bleiben.
race-plan-placed = Mitglieder kommen über Rollen ins Team, oder ein Moderator teilt sie ein.
race-plan-review = Nachweise gehen an { $channel }.
race-plan-unposted = Nachweise werden nirgends gepostet, da die Aufgaben verdeckt sind. `/snl-mod event queue` zeigt die neuesten.
race-plan-art-shows = Alle sehen die Grafik des Bretts. Zeigt sie die Aufgaben, sind diese nicht verdeckt.
race-switch-sign-up = Mitglieder treten selbst bei
race-switch-choose = Mitglieder wählen ihr Team
race-switch-hidden = Aufgaben bleiben verdeckt, bis man sie erreicht
race-switch-auto-roll = nach erledigter Aufgabe sofort würfeln
race-switch-self-review = Moderatoren dürfen eigene Nachweise bestätigen
race-switch-trust = Nachweise zählen auf Vertrauensbasis
race-switch-points = die meisten Punkte gewinnen
race-switch-shuffled = Aufgaben kommen in zufälliger Reihenfolge
event-switch-peaceful = keine Items gegen Rivalen
event-terms-peaceful = Niemand kann Rivalen stoßen oder mit ihnen tauschen.
race-terms-rewards = Manche Aufgaben bringen eine Belohnung. Du kannst { $most } Items halten und vor jedem Wurf eines einsetzen.
race-field-skips = Joker pro Team oder Person
race-field-skips-hint = Ein Joker überspringt die Aufgabe, die Figur bleibt auf dem Feld
race-field-skip-after = Überspringen ist gratis nach
race-field-skip-after-hint = Etwa 24h bei einer Aufgabe
race-field-reroll-after = Neu würfeln ist gratis nach
race-field-reroll-after-hint = Etwa 12h bei einer Aufgabe
race-field-cooldown = Wartezeit
race-field-cooldown-hint = Die Mindestzeit zwischen Würfen, etwa 6h
race-field-approve-after = Ungeprüfte Nachweise bestätigen nach
race-field-approve-after-hint = Etwa 8h
race-field-teams = Teams
race-field-teams-hint = Die Namen, durch Kommas getrennt. Leer lassen, damit alle allein antreten
race-lobby-advice = Für Moderatoren: `/snl-mod event team` erstellt oder ändert ein Team, `member` entfernt jemanden, `task` ändert eine Aufgabe.
race-terms-solo = Du würfelst und sendest mit `/snl submit` einen Nachweis für die Aufgabe des Felds. Ist er bestätigt, darfst du wieder würfeln. Mit deinem ersten Wurf steigst du ein, jederzeit.
race-terms-teams = Jedes Mitglied kann für sein Team würfeln und mit `/snl submit` einen Nachweis für die Aufgabe des Felds senden. Ist er bestätigt, folgt der nächste Wurf.
race-terms-roll =
    { $racer ->
        [player] Du würfelst und sendest mit `/snl submit` einen Nachweis für die Aufgabe des Felds. Mit deinem ersten Wurf steigst du ein, jederzeit.
       *[team] Jedes Mitglied kann für sein Team würfeln und mit `/snl submit` einen Nachweis für die Aufgabe des Felds senden.
    }
race-terms-no-die =
    { $racer ->
        [player] Mit **Weiterziehen** oder `/snl roll` steigst du ein und bekommst deine erste Aufgabe. Sende Nachweise mit `/snl submit`. Jede erledigte Aufgabe bringt dich weiter.
       *[team] Jedes Mitglied kann mit **Weiterziehen** oder `/snl roll` die erste Aufgabe des Teams holen. Sende Nachweise mit `/snl submit`. Jede erledigte Aufgabe bringt das Team weiter.
    }
race-terms-review = Ein Nachweis zählt, sobald ein Moderator ihn bestätigt hat.
race-terms-trust = Ein Nachweis zählt sofort, und alle hier sehen ihn. Ein Moderator kann ihn später ablehnen, dann geht es zurück zu dieser Aufgabe.
race-terms-trust-hidden = Ein Nachweis zählt sofort. Ein Moderator kann ihn später ablehnen, dann geht es zurück zu dieser Aufgabe.
race-terms-earned = Jeder Nachweis gibt an, wie viele Felder er bringt, höchstens { $most } pro Zug.
race-terms-shuffled = Alle bekommen die Aufgaben in einer eigenen Reihenfolge.
race-terms-common-task = Auf einem Feld ohne eigene Aufgabe gilt die Aufgabe „{ $task }“.
race-terms-captains = Hat ein Team Kapitäne, ziehen nur sie dafür.
race-terms-draws = Ein Feld mit Pool zieht { $amount } Aufgaben und verlangt { $choose } davon.
race-terms-points = Eine Aufgabe bringt 1 Punkt, wenn nichts anderes dabeisteht.
race-terms-finish-points =
    { $places ->
        [1] Punkte für den Zieleinlauf: { $points }.
       *[other] Punkte für den Zieleinlauf, nach Platz: { $points }.
    }
race-terms-skip-cost =
    { $points ->
        [one] Eine Aufgabe zu überspringen kostet { $points } Punkt.
       *[other] Eine Aufgabe zu überspringen kostet { $points } Punkte.
    }
race-terms-six = Eine { $face } überspringt die Aufgabe.
race-terms-six-at-stop = An einem Stopp gilt das nicht, und es gibt keinen weiteren Wurf.
race-terms-freeze = Ein Eisfeld kostet pro Zug eine Stunde.
race-terms-hidden =
    { $racer ->
        [player] Aufgaben sind verdeckt, bis du sie erreichst.
       *[team] Aufgaben sind verdeckt, bis dein Team sie erreicht.
    }
race-terms-cooldown = Würfe liegen mindestens { $length } auseinander.
race-terms-auto-roll = Ist eine Aufgabe erledigt, würfelt der Bot sofort.
race-terms-approve-after = Bleibt ein Nachweis { $length } lang ungeprüft, gilt er als bestätigt, außer auf dem letzten Feld.
race-forecast-no-tasks =
    { $racer ->
        [player] **Prognose:** ⚠️ Dieses Brett hat keine Aufgaben, niemand würde also aufgehalten. Importiere eine Tabelle mit Aufgaben oder ergänze sie vor dem Start mit `/snl-mod event task`.
       *[team] **Prognose:** ⚠️ Dieses Brett hat keine Aufgaben, kein Team würde also aufgehalten. Importiere eine Tabelle mit Aufgaben oder ergänze sie vor dem Start mit `/snl-mod event task`.
    }
race-forecast-teams = **Prognose:** Bei { $players } { $players ->
        [one] Team
       *[other] gleich schnellen Teams
    } braucht es zum Sieg etwa { $tasks } Aufgaben.
race-forecast-teams-and-stops = **Prognose:** Bei { $players } { $players ->
        [one] Team
       *[other] gleich schnellen Teams
    } braucht es zum Sieg etwa { $tasks } Aufgaben, davon { $stops } an Stopps.
race-forecast-players = **Prognose:** Bei { $players } { $players ->
        [one] Spieler
       *[other] gleich schnellen Spielern
    } braucht es zum Sieg etwa { $tasks } Aufgaben.
race-forecast-players-and-stops = **Prognose:** Bei { $players } { $players ->
        [one] Spieler
       *[other] gleich schnellen Spielern
    } braucht es zum Sieg etwa { $tasks } Aufgaben, davon { $stops } an Stopps.
race-forecast-counts = Zusammen sind dafür etwa { $total } Stück nötig.
race-forecast-whole-way = **Prognose:** Bis ins Ziel braucht es etwa { $tasks } Aufgaben.
race-forecast-points =
    { $points ->
        [one] Sie bringen etwa { $points } Punkt.
       *[other] Sie bringen etwa { $points } Punkte.
    }
race-forecast-earned = Dabei gelten Züge von 1 bis { $most } Feldern als gleich häufig.
race-forecast-gaps =
    { $racer ->
        [player] Diese Felder haben keine Aufgabe, dort würfelt man also sofort weiter: { $squares }.
       *[team] Diese Felder haben keine Aufgabe, dort würfelt ein Team also sofort weiter: { $squares }.
    }
race-terms-rerolls =
    { $racer ->
        [player] Du hast
       *[team] Jedes Team hat
    } { $rerolls } { $rerolls ->
        [one] Neuwurf
       *[other] Neuwürfe
    }, um eine Aufgabe gegen einen neuen Wurf zu tauschen.
race-terms-free-reroll = Neu würfeln ist { $length } nach dem letzten Wurf gratis.
race-terms-skips =
    { $racer ->
        [player] Du hast
       *[team] Jedes Team hat
    } { $skips } Joker, um eine Aufgabe zu überspringen und weiterzuwürfeln.
race-terms-free-skip = Überspringen ist { $length } nach dem letzten Wurf gratis.
race-terms-unskippable = Die Aufgabe eines Stopps oder des letzten Felds lässt sich nicht überspringen.

## A race's board and tasks

button-race-reroll = Neuwurf
button-race-reroll-left = Neuwurf (noch { $left })
race-reroll-free-from = Ab dem { $date } ist ein Neuwurf gratis und verbraucht keinen von deinen.
button-race-skip = Überspringen
button-race-skip-left = Überspringen (noch { $left })
race-skip-free-from = Ab dem { $date } ist Überspringen gratis und verbraucht keinen Joker.
button-race-task = Aufgabe
race-invitation = Mit `/snl join` kommst du in ein Team.
race-place-to-roll = { $place }, darf würfeln
race-place-to-pick = { $place }, wählt einen Weg
race-place-to-move = { $place }, darf weiterziehen
race-place-waiting = { $place }, wartet auf Prüfung
race-place-on-task = { $place }, bei einer Aufgabe
race-place-doing = { $place }, bei „{ $task }“
race-place-progress = { $place }, { $done } von { $needs } bei „{ $task }“
race-place-task =
    { $state ->
        [submitted] { $place }: „{ $task }“, wartet auf Prüfung
       *[open] { $place }: „{ $task }“
    }
race-place-task-progress =
    { $state ->
        [submitted] { $place }: „{ $task }“, { $done } von { $needs }, wartet auf Prüfung
       *[open] { $place }: „{ $task }“, { $done } von { $needs }
    }
race-waiting-for-review = { $who } wartet auf Prüfung.
race-has-hidden-task = { $who } hat eine Aufgabe. Drück **Aufgabe**, um sie privat zu sehen.
race-send-proof = Sende den Nachweis mit `/snl submit`.
race-send-proof-for-choice = Sende den Nachweis mit `/snl submit` und wähle bei `task` die Aufgabe.
race-has-progress = Für { $who } bestätigt: { $done } von { $needs }. Mehr unter **Aufgabe**.

race-task-heading = Feld { $square }: { $task }
race-task-heading-count = **Feld { $square }: { $task }** ({ $needs } nötig)
race-task-heading-choice = **Feld { $square }: Erledige { $needed } von diesen { $amount }**
race-task-some-of = { $needed } von { $amount }
race-task-drawn =
    { $amount ->
        [one] Eine Aufgabe aus „{ $pool }“
       *[other] { $amount } Aufgaben aus „{ $pool }“
    }
race-task-shuffled =
    { $amount ->
        [one] Eine zufällige Aufgabe
       *[other] { $amount } zufällige Aufgaben
    }
race-option-done = (erledigt)
race-task-read-one = Eine Aufgabe ganz lesen
race-option-progress = ({ $done } von { $needs })
race-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
race-points-gained =
    { $points ->
        [one] Das bringt { $points } Punkt.
       *[other] Das bringt { $points } Punkte.
    }
race-points-lost =
    { $points ->
        [one] Das kostet { $points } Punkt.
       *[other] Das kostet { $points } Punkte.
    }
race-task-none = Feld { $square } hat keine Aufgabe.
race-task-proof-waiting = Dein Nachweis wartet auf Prüfung.
race-task-rejected = Ein Nachweis wurde abgelehnt: { $reason }
race-task-progress = **{ $done } von { $needs }** bestätigt. Sende jeden Nachweis mit `/snl submit`.
race-task-progress-waiting =
    { $waiting ->
        [one] **{ $done } von { $needs }** bestätigt, { $waiting } Nachweis wartet auf Prüfung. Sende jeden mit `/snl submit`.
       *[other] **{ $done } von { $needs }** bestätigt, { $waiting } Nachweise warten auf Prüfung. Sende jeden mit `/snl submit`.
    }
race-task-picture-alt = Das Bild zur Aufgabe auf Feld { $square }.
race-task-saved = Gespeichert.
race-task-bad-link = Das Bild entfällt, da es kein https://-Link ist. Führe den Befehl nochmal aus, um eins hinzuzufügen.
race-task-bad-count = Die nötige Anzahl bleibt, wie sie war, denn das war keine Zahl ab 1.
race-task-bad-points = Die Punkte bleiben, wie sie waren, denn sie müssen eine ganze Zahl bis 100.000 sein.
race-task-replaced = Die Datei enthält die bisherige Aufgabe.
race-task-form = Die Aufgabe auf Feld { $square }
race-task-field-title = Titel
race-task-field-title-hint = Alles leer lassen für ein Feld ohne Aufgabe.
race-task-field-text = Text
race-task-field-picture = Link zu einem Bild
race-task-field-count = Nötige Anzahl
race-task-field-count-hint = Leer lassen für 1.
race-task-field-points = Punkte
race-task-field-reward = Belohnung
race-task-field-reward-hint = Etwa shield, boost 3, push 2, swap, skip oder reroll. Mit „first“ nur für das erste Team.
race-task-field-upload = Bild
race-task-picture-limit = PNG, JPEG, GIF oder WebP mit bis zu 10 MB und 17 Millionen Pixeln.
race-task-has-picture = Sie hat ein hochgeladenes Bild.
race-task-bad-picture = Das Bild entfällt.
race-task-bad-reward = Die Belohnung bleibt, wie sie war: Gib eine an, die dieses Rennen erlaubt, etwa „shield“, „boost 3“ oder „skip“.
button-race-task-worth = Punkte und Belohnung
button-race-task-unpicture = Bild entfernen
button-race-all-tasks = Alle Aufgaben
race-tasks-heading = { $event }: Aufgaben
race-tasks-none-reached = Du hast noch keine Aufgabe erreicht.
race-tasks-none = Dieses Rennen hat keine Aufgaben.
race-tasks-hidden = Die Aufgaben sind verdeckt, du siehst nur die schon erreichten.
race-tasks-advice = `/snl task` mit einem Feld zeigt die ganze Aufgabe.
race-tasks-here = (du bist hier)

## A race's teams

button-race-teams = Teams
race-team-unnamed = Ein Team
race-team-size =
    { $members ->
        [one] { $members } Mitglied
       *[other] { $members } Mitglieder
    }
race-roster =
    { $members ->
        [one] { $who }: { $members } Mitglied
       *[other] { $who }: { $members } Mitglieder
    }
race-roster-and-role =
    { $members ->
        [one] { $who }: { $members } Mitglied und alle mit { $role }
       *[other] { $who }: { $members } Mitglieder und alle mit { $role }
    }
race-rosters-heading = Die Teams bei { $event }
race-rosters-list = Ein Team zeigen
race-placing-heading = Teams für { $event } einteilen
race-placing-members = Wähl bis zu { $most } Mitglieder auf einmal für { $who }. Wer in einem anderen Team ist, wechselt.
race-placing-advice = Wähl ein Team und dann seine Mitglieder.
race-placing-team = Team wählen
race-placing-another-team = Anderes Team wählen
race-placing-add = Mitglieder zu { $who } hinzufügen
race-placing-captains = Kapitäne wählen: Nur sie würfeln und überspringen
race-captains = Kapitäne: { $names }
button-race-no-captains = Keine Kapitäne
race-new-team = **{ $event }** hat kein Team namens „{ $name }“. Die Teams: { $teams }.
race-new-team-question = Als neues Team hinzufügen?
race-new-team-returns = Ein Team dieses Namens wurde entfernt. Mit seinem alten Stand auf { $square } zurückholen, ohne seine Mitglieder?
button-race-add-team = Team hinzufügen
race-remove-team = { $who } aus **{ $event }** entfernen?
race-remove-team-frees = Hat es eine Rolle oder einen Kanal, werden diese frei.
race-remove-team-ends = **Das Rennen endet,** da kein anderes Team mehr spielt. { $who } würde gewinnen.
race-remove-team-members =
    { $members ->
        [one] { $members } Mitglied wäre ohne Team und könnte einem anderen beitreten.
       *[other] { $members } Mitglieder wären ohne Team und könnten einem anderen beitreten.
    }
race-remove-team-proof = Seine wartenden Nachweise werden zurückgezogen.
button-race-remove-team = Team entfernen
race-pick-team = In welches Team willst du? Wechseln kannst du danach nur über einen Moderator.
race-pick-team-list = Wähl dein Team

## What a race refuses

race-refused-no-race = Das geht nur in einem Rennen, und in diesem Kanal läuft keins.
race-refused-review-is-public = In diesem Kanal lesen Spieler mit, sie würden alle Nachweise und verdeckte Aufgaben sehen. Nimm zum Prüfen einen, den nur Moderatoren sehen.
race-refused-team-name-taken = So heißt schon ein anderes Team. Wähl einen anderen Namen.
race-refused-team-needs-name = Ein Team braucht einen Namen. Gib einen ein, etwa Rot.
race-loss-question =
    { $what ->
        [skip] Der Zähler dieser Aufgabe steht auf { $done }. Mit einem Joker verfällt das. Trotzdem überspringen?
       *[reroll] Der Zähler dieser Aufgabe steht auf { $done }. Mit einem Neuwurf verfällt das. Trotzdem neu würfeln?
    }
race-refused-last-team = Ein Rennen braucht ein Team. Füge erst ein anderes hinzu oder beende das Rennen mit `/snl-mod event end`.
race-refused-team-gone = Dieses Team wurde inzwischen entfernt oder umbenannt. Es wurde nichts geändert.
race-refused-not-racing = Du bist noch nicht im Rennen. Mit `/snl roll` steigst du ein und bekommst deine erste Aufgabe.
race-refused-no-last-race = Auf diesem Server gab es noch kein Rennen. Wähle eine andere Art.
race-refused-proof-forgotten = Dieser Nachweis wurde schon gesendet oder ist nicht mehr gespeichert. Falls er fehlt, sende ihn nochmal mit `/snl submit`.
race-refused-squares-not-earned = In diesem Rennen bringt ein Nachweis keine Felder. Sende ihn nochmal ohne `squares`.
race-refused-not-captain = Nur die Kapitäne deines Teams ziehen und setzen Items ein: { $captains }. Nachweise kann jedes Mitglied senden.
race-refused-bad-draws = „{ $text }“ ist keine Anzahl zu ziehender Aufgaben. Tippe eine Zahl bis { $most } oder zwei wie `1 of 3`.
race-refused-solo-race = In diesem Event treten alle allein an, es gibt keine Teams. `/snl standings` zeigt, wer dabei ist.
race-refused-not-on-that-team = Soweit der Bot weiß, gehört die Person nicht zu { $who }, deshalb wurde nichts geändert. Lass `team` weg, um sie aus dem Rennen zu entfernen.
race-refused-remove-and-change = Ein Team lässt sich nicht zugleich entfernen und ändern, deshalb wurde nichts getan. Gib `remove` allein an oder lass es weg.
race-refused-moved-on = Das Team oder die Person ist nicht mehr bei dieser Aufgabe, deshalb lässt sich die Ablehnung nicht zurücknehmen. Mit `/snl-mod event move` geht es dorthin zurück.
race-refused-acted-since = Nur der letzte Schritt lässt sich zurücknehmen, und seitdem wurde weitergespielt oder neu entschieden. `/snl-mod event move` kann sie auf ein anderes Feld setzen.
race-refused-rejection-final = Dieses Rennen begann unter älteren Regeln, nach denen eine Ablehnung endgültig ist. Bitte darum, den Nachweis noch einmal zu senden.
race-refused-team-name-long = „{ $name }“ ist zu lang für einen Teamnamen, der höchstens 32 Zeichen haben darf. Trenne Namen mit Kommas.
race-refused-team-name-mention = Gib den Teamnamen als einfachen Text ein, nicht als Erwähnung. `/snl-mod event team` kann das Team danach mit einer Rolle verknüpfen.
race-refused-team-named-twice = Zwei Teams heißen „{ $name }“. Gib jedem einen eigenen Namen.
race-refused-no-team = Du bist in keinem Team. Versuch `/snl join` oder frag einen Moderator.
race-refused-two-teams = Du hast die Rollen zweier Teams. Bitte einen Moderator, dich mit `/snl-mod event member` einzuteilen.
race-refused-no-sign-up = In diesem Rennen kommt man über Rollen oder einen Moderator ins Team. Bitte einen, dich einzuteilen.
race-refused-no-teams = Kein Team ist mehr im Rennen, du kannst also keinem beitreten. `/snl board` zeigt das Rennen.
race-refused-too-many-teams = Ein Rennen hat 1 bis 12 Teams. Entfernte zählen mit, wenn sie schon gezogen hatten. Trenn die Namen mit Kommas, etwa `Red, Blue`.
race-refused-role-taken = Diese Rolle hat schon ein anderes Team. Wähl eine andere.
race-refused-channel-taken = Dieser Kanal ist schon durch ein Spiel, ein Team oder die Prüfung belegt. Wähl einen freien.
race-refused-own-team = Dieser Nachweis zählt für dich. Überlass ihn einem anderen Moderator.
race-refused-decided = Dieser Nachweis ist schon entschieden oder zurückgezogen. `/snl-mod event queue` zeigt, worüber du entscheiden kannst.
race-refused-not-rejected = Diese Ablehnung wurde schon zurückgenommen.
race-refused-bad-credit = Das ist keine gültige Anzahl. Drück nochmal **Zählen als …** und gib eine Zahl wie 3 ein.
race-refused-not-your-button = Dieser Button gehört zu einer fremden Aufgabe. `/snl task` zeigt deine.
race-refused-bad-link = Der Link muss mit https:// beginnen und darf keine Leerzeichen enthalten. Kopiere ihn nochmal.
race-refused-not-a-picture = Bilder müssen PNG, JPEG, GIF oder WebP sein. Für alles andere gib einen `link` an.
race-refused-no-room-for-pictures = Mehr Bilder kann der Bot für diesen Server nicht speichern. Sende stattdessen einen `link` oder bitte die Moderatoren, die wartenden Nachweise zu prüfen.
race-refused-pictures-too-big = Discord erlaubt bis zu 20 MB pro Bild und 25 MB für alle Bilder eines Nachweises. Sende kleinere oder weniger.
race-refused-task-hidden = Aufgaben sind verdeckt, bis du sie erreichst. `/snl task` ohne Feld zeigt deine.
race-refused-empty-submission = Gib `picture`, `link` oder `note` an, damit die Moderatoren etwas zum Ansehen haben.
race-refused-not-a-race = Das geht nur in einem Rennen, und **{ $event }** ist keins. Mit der Option `event` wählst du ein anderes Event.
race-refused-elsewhere = In diesem Kanal läuft kein Rennen. Mach das in { $channels } oder im Kanal deines Teams, falls es einen hat.
race-refused-cannot-post = Der Bot darf in { $channel } nicht posten. Erlaube ihm dort „Kanal anzeigen“ und „Nachrichten senden“ (in einem Sprachkanal auch „Verbinden“) oder erwähne ihn dort, falls es ein privater Thread ist. Versuch es dann nochmal.
race-refused-cannot-attach = Der Bot darf in { $channel } keine Dateien anhängen, die Prüfer sähen also keine Bilder. Erlaube ihm dort „Dateien anhängen“ und versuch es nochmal.
race-refused-task-gone = Feld { $square } hat keine Aufgabe mehr, nach Rücknahme der Bestätigung gäbe es also nichts zu tun. Gib ihm erst mit `/snl-mod event task` eine.
race-refused-done-without = Die Aufgabe von Feld { $square } wurde inzwischen erleichtert und ist auch ohne diesen Nachweis erledigt. Um das Team trotzdem zurückzusetzen, nutze `/snl-mod event move`.
race-refused-unknown-team = Gib bei der Option `team` eins hiervon an: { $teams }.

## Proof, as reviewers see it

proof-heading =
    { $by ->
        [sender] **Nachweis für** { $who }, gesendet von { $sender }
       *[unknown] **Nachweis für** { $who }, gesendet
    }
proof-sent-for = Er wurde für „{ $task }“ gesendet.
proof-task-was = Beim Erreichen dieses Felds lautete die Aufgabe „{ $task }“.
proof-same-picture = Dasselbe Bild wurde schon einmal gesendet, von { $who } für Feld { $square }.
proof-note = Notiz: { $note }
proof-progress = Bei der letzten Aktualisierung dieser Nachricht bestätigt: { $done } von { $needs }.
proof-picture-alt = Nachweis für Feld { $square }
button-proof-approve = Bestätigen
button-proof-approve-one = 1 bestätigen
button-proof-count-as = Zählen als …
button-proof-complete = Aufgabe abschließen
button-proof-reject = Ablehnen
button-proof-reopen = Zurücknehmen
proof-approved =
    { $by ->
        [nobody] **Bestätigt** ohne Prüfung
        [moderator] **Bestätigt** von { $moderator }
       *[unknown] **Bestätigt**
    }
proof-approved-for =
    { $by ->
        [nobody] **Bestätigt** ohne Prüfung, zählt als { $credit }, macht **{ $done } von { $needs }**
        [moderator] **Bestätigt** von { $moderator }, zählt als { $credit }, macht **{ $done } von { $needs }**
       *[unknown] **Bestätigt**, zählt als { $credit }, macht **{ $done } von { $needs }**
    }
proof-rejected =
    { $by ->
        [moderator] **Abgelehnt** von { $moderator }: { $reason }
       *[unknown] **Abgelehnt**: { $reason }
    }
proof-undone =
    { $by ->
        [moderator] **Bestätigung zurückgenommen** von { $moderator }
       *[unknown] **Bestätigung zurückgenommen**
    }
proof-unreviewed = **Nicht geprüft:** Das Rennen war vorher zu Ende.
proof-withdrawn-done = **Zurückgezogen:** Die Aufgabe ist erledigt.
proof-withdrawn-waived = **Zurückgezogen:** Ein Moderator hat die Aufgabe entfernt oder ihre Anzahl gesenkt.
proof-withdrawn-player-out = **Zurückgezogen:** Das Mitglied ist nicht mehr im Rennen.
proof-withdrawn-player-moved = **Zurückgezogen:** Ein Moderator hat die Position des Mitglieds korrigiert.
proof-withdrawn-team-out = **Zurückgezogen:** Ein Moderator hat das Team entfernt.
proof-withdrawn-team-moved = **Zurückgezogen:** Ein Moderator hat die Position des Teams korrigiert.
proof-moved = Dieser Nachweis ist in den neuen Prüfkanal umgezogen.
proof-review-moved = Nachweise aus dem Rennen in { $channel } gehen jetzt an { $review }, auch die wartenden werden dort gepostet.
proof-form-reject = Nachweis ablehnen
proof-field-reason = Warum? Die Betroffenen lesen das.
proof-form-credit = Nachweis bestätigen
proof-field-credit = Als wie viele zählt er?
proof-field-credit-hint = Bisher { $done } von { $needs }
proof-field-credit-hint-none = Bisher keine
proof-queue-empty = Bei **{ $event }** wartet kein Nachweis.
proof-queue-item =
    { $by ->
        [sender] { $who } auf { $square }, gesendet von { $sender }
       *[unknown] { $who } auf { $square }, gesendet
    }
proof-queue-choice = Feld { $square }: { $who }
proof-queue-heading =
    { $waiting ->
        [one] **{ $waiting } Nachweis wartet** bei { $event }
       *[other] **{ $waiting } Nachweise warten** bei { $event }, älteste zuerst
    }
proof-queue-oldest = Die Liste unten enthält die ältesten { $shown }.
proof-queue-list = Nachweis öffnen

## Proof, as its senders hear of it

proof-saved-but-blocked = Dein Nachweis ist gespeichert, aber der Bot kann ihn nicht in { $channel } posten. Sag einem Moderator Bescheid: Mit `/snl-mod event queue` lässt er sich prüfen.
proof-received = Dein Nachweis liegt bei den Moderatoren.
proof-will-ping = Du wirst gepingt, sobald sie entschieden haben.
proof-counts = Dein Nachweis zählt.
proof-which-task = **Für welche Aufgabe ist dieser Nachweis?** Er wird erst gesendet, wenn du eine wählst.
proof-which-task-list = Aufgabe wählen
proof-task-not-open = „{ $task }“ ist keine der Aufgaben, die noch einen Nachweis brauchen.
proof-too-many-squares = So viele Felder kann ein Nachweis nicht einbringen.
proof-how-many-squares = **Wie viele Felder bringt dieser Nachweis?** Möglich sind bis zu { $most }. Er wird erst gesendet, wenn du eine Zahl wählst.
proof-how-many-squares-list = Zahl der Felder wählen
proof-squares =
    { $squares ->
        [one] Er soll { $squares } Feld bringen.
       *[other] Er soll { $squares } Felder bringen.
    }
proof-trusted = **Zählt** auf Vertrauensbasis.
proof-trusted-for = **Zählt** auf Vertrauensbasis, macht **{ $done } von { $needs }**.
proof-voided = **Zählt nicht mehr,** da ein früherer Nachweis abgelehnt wurde.
proof-latest-none = Bei **{ $event }** zählt noch kein Nachweis.
proof-latest-heading = **Die neuesten Nachweise** bei { $event }. Sie zählen auf Vertrauensbasis. Öffne einen, um ihn abzulehnen.
proof-notice-trusted =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } zählt.
       *[unknown] { $who }: Der Nachweis für Feld { $square } zählt.
    }
proof-notice-back = Damit geht es zurück zur Aufgabe von Feld { $square }.
proof-notice-voids =
    { $proofs ->
        [one] { $proofs } späterer Nachweis zählt nicht mehr.
       *[other] { $proofs } spätere Nachweise zählen nicht mehr.
    }
proof-dead-link = Das Bild hinter deinem Link ist abgelaufen oder zu groß zum Kopieren, sie bekommen also nur den Link.
proof-notice-approved =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde bestätigt.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde bestätigt.
    }
proof-notice-approved-for =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde bestätigt und zählt als { $credit }, macht **{ $done } von { $needs }**.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde bestätigt und zählt als { $credit }, macht **{ $done } von { $needs }**.
    }
proof-notice-passed =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde ohne Prüfung bestätigt.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde ohne Prüfung bestätigt.
    }
proof-notice-passed-for =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde ohne Prüfung bestätigt und zählt als { $credit }, macht **{ $done } von { $needs }**.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde ohne Prüfung bestätigt und zählt als { $credit }, macht **{ $done } von { $needs }**.
    }
proof-notice-rejected =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde abgelehnt.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde abgelehnt.
    }
proof-notice-waiting =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wartet wieder auf Prüfung.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wartet wieder auf Prüfung.
    }
proof-notice-unreviewed =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde nicht geprüft, weil das Rennen vorher zu Ende war.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde nicht geprüft, weil das Rennen vorher zu Ende war.
    }
proof-notice-withdrawn-done =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde zurückgezogen, weil die Aufgabe erledigt ist.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde zurückgezogen, weil die Aufgabe erledigt ist.
    }
proof-notice-withdrawn-waived =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde zurückgezogen, weil ein Moderator die Aufgabe entfernt oder ihre Anzahl gesenkt hat.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde zurückgezogen, weil ein Moderator die Aufgabe entfernt oder ihre Anzahl gesenkt hat.
    }
proof-notice-withdrawn-player-out =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde zurückgezogen, weil das Mitglied nicht mehr im Rennen ist.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde zurückgezogen, weil das Mitglied nicht mehr im Rennen ist.
    }
proof-notice-withdrawn-player-moved =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde zurückgezogen, weil ein Moderator die Position des Mitglieds korrigiert hat.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde zurückgezogen, weil ein Moderator die Position des Mitglieds korrigiert hat.
    }
proof-notice-withdrawn-team-out =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde zurückgezogen, weil ein Moderator das Team entfernt hat.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde zurückgezogen, weil ein Moderator das Team entfernt hat.
    }
proof-notice-withdrawn-team-moved =
    { $by ->
        [sender] { $who }: Der Nachweis von { $sender } für Feld { $square } wurde zurückgezogen, weil ein Moderator die Position des Teams korrigiert hat.
       *[unknown] { $who }: Der Nachweis für Feld { $square } wurde zurückgezogen, weil ein Moderator die Position des Teams korrigiert hat.
    }
proof-notice-reason-hidden = Den Grund liest du unter **Aufgabe**.
proof-next-roll = Du kannst würfeln.
proof-next-move = Du kannst weiterziehen.
proof-next-cooldown = Du kannst am { $date } würfeln.
proof-next-frozen = Du bist bis zum { $date } eingefroren.
proof-next-more = Sende weitere Nachweise mit `/snl submit`.
proof-next-new = Sende einen neuen Nachweis mit `/snl submit`.
proof-next-task = Drück **Aufgabe** für die nächste.

## A race's corrected sheet

race-sheet-preview =
    { $added ->
        [one] Diese Tabelle hieße für **{ $event }**: { $added } Aufgabe neu, { $changed } geändert, { $removed } entfernt.
       *[other] Diese Tabelle hieße für **{ $event }**: { $added } Aufgaben neu, { $changed } geändert, { $removed } entfernt.
    }
race-sheet-no-changes = Diese Tabelle ändert keine Aufgabe von **{ $event }**.
race-sheet-task-added = Feld { $square }: „{ $task }“ kommt dazu.
race-sheet-task-added-count = Feld { $square }: „{ $task }“ kommt dazu, mit Anzahl { $needs }.
race-sheet-task-removed = Feld { $square }: „{ $task }“ entfällt.
race-sheet-task-changed = Feld { $square }: „{ $task }“ ändert sich.
race-sheet-task-no-reward = Sie bringt keine Belohnung mehr.
race-sheet-pooled =
    { $how ->
        [added] „{ $task }“ kommt in einen Pool.
        [removed] „{ $task }“ wird aus dem Pool entfernt.
       *[changed] „{ $task }“ ändert sich im Pool.
    }
race-sheet-pooled-renamed = Im Pool wird „{ $task }“ zu „{ $title }“. Was dafür getan wurde, zählt weiter.
race-sheet-task-points =
    { $sentence ->
       *[first] Feld { $square }: „{ $task }“ hat jetzt diese Punktzahl: { $points }.
        [further] Sie hat jetzt diese Punktzahl: { $points }.
    }
race-sheet-task-renamed = Feld { $square }: „{ $task }“ wird zu „{ $title }“.
race-sheet-task-count =
    { $sentence ->
        [first] Feld { $square }: „{ $task }“ braucht { $needs } statt { $needed }.
       *[further] Sie braucht { $needs } statt { $needed }.
    }
race-sheet-task-new-text =
    { $sentence ->
        [first] Feld { $square }: „{ $task }“ bekommt einen neuen Text.
       *[further] Sie bekommt einen neuen Text.
    }
race-sheet-task-no-text =
    { $sentence ->
        [first] Feld { $square }: „{ $task }“ verliert den Text.
       *[further] Sie verliert den Text.
    }
race-sheet-task-new-picture =
    { $sentence ->
        [first] Feld { $square }: „{ $task }“ bekommt ein neues Bild.
       *[further] Sie bekommt ein neues Bild.
    }
race-sheet-task-no-picture =
    { $sentence ->
        [first] Feld { $square }: „{ $task }“ verliert das Bild.
       *[further] Sie verliert das Bild.
    }
race-sheet-see-file = Die Datei unten nennt alle.
race-sheet-effects = **Wenn du sie importierst:**
race-sheet-renewed = Es wurde nichts importiert, denn das Rennen ist seit deiner Vorschau weitergegangen. Das würde die Tabelle jetzt bewirken.
race-sheet-board-differs = **Auch das Brett weicht ab.** Bis zum Start lässt es sich ändern.
race-sheet-board-fixed = **Die Abweichungen am Brett entfallen,** denn ab dem Start eines Rennens gehört es zum Protokoll.
race-sheet-size = Die Tabelle hat { $sheet } Felder, das Rennen { $race }.
race-sheet-only-sheet = Nur in der Tabelle: { $squares }.
race-sheet-only-race = Nur im Rennen: { $squares }.
race-sheet-ladder = Leiter { $from }→{ $to }
race-sheet-snake = Schlange { $from }→{ $to }
race-sheet-teleport = Portal { $from }→{ $to }
race-sheet-spring = Feder auf { $square }
race-sheet-freeze = Eisfeld auf { $square }
race-sheet-stop = Stopp auf { $square }
race-sheet-gift = Geschenk auf { $square }
race-sheet-notes = Die Notizen auf den Feldern weichen ab.
race-sheet-art = Die Grafik weicht ab.
race-sheet-paths = Die Gabelungen weichen ab.
race-sheet-beyond = Die Aufgaben auf { $squares } entfallen.
race-sheet-beyond-if-alone = Die Aufgaben auf { $squares } entfallen, wenn du nur die Aufgaben importierst.
button-race-import-all = Aufgaben und Brett importieren
button-race-import-tasks-alone = Nur Aufgaben importieren
button-race-import-tasks = Aufgaben importieren
race-sheet-imported =
    { $added ->
        [one] Im Rennen in { $channel } gilt jetzt: { $added } Aufgabe neu, { $changed } geändert, { $removed } entfernt.
       *[other] Im Rennen in { $channel } gilt jetzt: { $added } Aufgaben neu, { $changed } geändert, { $removed } entfernt.
    }
race-sheet-imported-with-board =
    { $added ->
        [one] Im Rennen in { $channel } gilt jetzt das Brett der Tabelle, dazu: { $added } Aufgabe neu, { $changed } geändert, { $removed } entfernt.
       *[other] Im Rennen in { $channel } gilt jetzt das Brett der Tabelle, dazu: { $added } Aufgaben neu, { $changed } geändert, { $removed } entfernt.
    }
race-sheet-replaced = Die Datei enthält die bisherige Fassung dieser Aufgaben.
