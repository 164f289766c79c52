### The Spanish catalogue: neutral, for Spain and Latin America, addressing the reader as tú.
### Model-translated, and not reviewed by a native speaker.
###
### Snakes and Ladders = Serpientes y Escaleras; game = partida; square = casilla; board = tablero; start = salida;
### finish = meta; die = dado; crooked = trucado; roll = tirada, tirar (rolled 3 = sacó 3); turn = turno; token = ficha;
### host = anfitrión; moderator = moderador; lobby = sala; seat = lugar; thread = hilo; autoplay = modo automático;
### snake = serpiente; ladder = escalera; teleport = portal; spring = resorte; freeze = hielo; stop = parada;
### jump = salto; bump = captura; the daily = reto diario; par = par; marathon = maratón; race = carrera; task = tarea;
### proof = prueba; review = revisión; skip = pase, omitir; reroll = reintento; standings = posiciones;
### the table = ranking; log = registro; record = acta; seal = sello; sheet = hoja; draft, preview = vista previa;
### ping, call = avisar. Discord's permissions have the names of its es-ES client.
### pool = banco; draw = sortear; on trust = por confianza; captain = capitán; move on = avanzar; point = punto.
### fork = bifurcación; branch = ramal; way = camino; step = paso; path = ruta, but `path` in a board file.
### item = objeto; gift = regalo; shield = escudo; boost = turbo; push = empujón; swap = cambio; reward = recompensa.
### art = ilustración; picture = imagen; grid = cuadrícula; cell = celda; spot = posición, but `spot` in a board file.
### Four buttons share 24 characters, so the button of the registro says Log.

language-name = Español

## Commands

command-snl = Serpientes y Escaleras
command-snl-mod = Serpientes y Escaleras: moderación
group-board = Tableros del servidor
group-event = Eventos: maratones y carreras por equipos
option-rules = Tipo de reglas
option-overshoot = Qué ocurre al pasarse de la meta
option-six = Qué hace un 6
option-jumps = Si una escalera o serpiente puede llevar a otra
option-dice = Un dado como lucky, 2d6, none o 19:19:19:3
option-throw = Un dado, o dos para elegir
option-enter = Con qué tirada se sale
option-bump = Si caer sobre alguien lo manda a la salida
option-sides = Caras del dado normal; 6 por defecto
option-clock = Tiempo por turno, como 30s, 10m o 1d, o none
option-board = Qué tablero
option-style = Cómo se ve el tablero
option-theme = Colores de las imágenes
option-when = AAAA-MM-DD HH:MM, o un plazo como 7d; por defecto, ahora
option-title = Nombre del evento
option-starts = AAAA-MM-DD HH:MM, o un plazo como 2h desde ahora; por defecto, a mano
option-ends = AAAA-MM-DD HH:MM, o un plazo como 7d desde el inicio; entonces gana quien vaya en cabeza
option-zone = Zona horaria de días y horas; UTC por defecto
option-finishers = Cuántos deben llegar para que termine; 1 por defecto
option-event = Por defecto, el de este canal
option-team = Con equipos: cuál
option-reason = Motivo; queda en el registro público
option-runner = Sin equipos: qué jugador
command-board = Muestra el tablero y a quién le toca
option-board-text = En texto, sin cuadrícula y solo para ti
command-daily = Juega el reto de hoy en privado, con los mismos dados que todos
command-forget = Borra tu nombre de las partidas pasadas y estadísticas del servidor
command-help = Cómo jugar
command-history = Partidas pasadas, con resumen, video y registro
command-join = Únete a la partida de este canal
command-kick = Saca a alguien de la partida (anfitrión o moderador)
option-kick-member = A quién sacar
command-leave = Sal de la partida
command-log = Lee todas las jugadas
option-log-page = En qué página abrirlo
command-new = Abre una partida en el canal
option-new-thread = Abrirla en su propio hilo
command-odds = Probabilidad exacta de ganar de cada jugador
command-pause = Pausa la partida y su reloj (anfitrión o moderador)
command-pings = Elige si quieres avisos cuando una partida te espera
option-pings-on = Si quieres avisos
command-resume = Reanuda la partida (anfitrión o moderador)
command-roll = Tira el dado
command-standings = Las posiciones de la partida o del evento
command-start = Da la salida (anfitrión o moderador)
command-stats = Partidas, victorias y rivales de un miembro aquí
option-stats-member = De quién; por defecto, tú
command-stop = Termina la partida del canal (anfitrión o moderador)
command-submit = En una carrera: envía la prueba de tu tarea
option-submit-picture = Una captura o una foto
option-submit-link = Un enlace https://
option-submit-note = Lo que deban saber los moderadores
option-submit-task = Para qué tarea es, si la casilla tiene varias
option-submit-squares = Cuántas casillas vale, si la carrera lo pide
option-submit-picture-2 = Una segunda imagen
option-submit-picture-3 = Una tercera imagen
command-task = En una carrera: lee tu tarea
option-task-square = La tarea de otra casilla, si no están ocultas
command-top = El ranking de este servidor
option-top-period = Por defecto, este mes
command-verify = Verifica los dados de la última partida del canal y obtén su acta
command-board-create = Escribe o pega un tablero
command-board-delete = Elimina un tablero, pero no sus partidas
command-board-edit = Edita un tablero o crea el tuyo a partir de uno incluido
command-board-export = Descarga un tablero
option-board-export-format = Por defecto, texto
command-board-generate = Crea un tablero del tamaño y la duración que quieras
option-board-generate-size = Casillas; por defecto, las necesarias
option-board-generate-turns = Turnos promedio de un jugador; Classic dura 33
option-board-generate-minutes = O cuánto tardan cuatro jugadores
option-board-generate-name = Cómo llamarlo
option-board-generate-tasks = Tablero del que toma las tareas
option-board-generate-seed = Una palabra; la misma da el mismo tablero
option-board-generate-fork = Bifurcación
command-board-import = Lee un tablero de un archivo
option-board-import-file = Texto, CSV, JSON, .xlsx, .zip o tu ilustración
option-board-import-name = Cómo llamar al tablero
command-board-list = Lista los tableros guardados
command-board-show = Mira un tablero y cómo se juega
option-board-show-players = Cuántos juegan; 4 por defecto
command-board-template = Descarga una plantilla
command-event-end = Termina el evento ya (gana quien vaya en cabeza) o programa su final
command-event-export = Descarga resultados y auditoría en CSV
option-event-grant-amount = Cuántos
option-event-grant-item = shield, boost, push o swap; o boost 5
command-event-grant = Da pases, reintentos o un objeto
command-event-marathon = Crea aquí un maratón: todos tiran una vez al día o tras cada espera
option-event-marathon-cooldown = Espera entre tiradas, como 6h; por defecto, una tirada por día
option-event-marathon-players = Cuántos esperas, para la estimación; 50 por defecto
command-event-member = Añade a un miembro, cámbialo de equipo o quítalo
option-event-member-member = Quién
option-event-member-remove = Sacarlo del evento
command-event-move = Pon una ficha en una casilla; no actúan escaleras ni serpientes
option-event-move-square = Adónde
command-event-panel = Mira lo pendiente y dirige el evento con botones
command-event-pause = Pausa tiradas y pruebas; el final no cambia
command-event-queue = Las pruebas pendientes de revisión
command-event-race = Crea aquí una carrera: cada casilla es una tarea, y una prueba aprobada permite tirar
option-event-race-board = Un tablero con tareas, de /snl-mod board import
option-event-race-review = Canal de revisión; sin él, las pruebas cuentan por confianza
option-event-race-teams = Como Rojo, Azul; sin equipos, es individual
option-event-race-sign-up = Si quienes se unen se reparten en equipos; por defecto, sí
option-event-race-hidden = Ocultar cada tarea hasta llegar a ella
option-event-race-rerolls = Reintentos por equipo; 0 por defecto
option-event-race-self-review = Moderadores pueden aprobar a su equipo
command-event-resume = Reanuda un evento en pausa
command-event-review = Cambia el canal de revisión o a quién se avisa
option-event-review-channel = Solo deben verlo los moderadores
option-event-review-role = Rol al que se avisa
command-event-sheet = Importa una hoja corregida a la carrera, con vista previa
option-event-sheet-file = La hoja completa
command-event-standings = Publica de nuevo las posiciones en vivo, al final del canal del evento
command-event-start = Inicia el evento ya o programa su inicio
command-event-task = Escribe o cambia la tarea de una casilla de la carrera
option-event-task-square = Qué casilla
command-event-team = Añade, renombra o quita un equipo, o dale un rol o un canal
option-event-team-team = Un equipo, o el nombre de uno nuevo
option-event-team-role = Quien tenga este rol está en el equipo
option-event-team-channel = El canal propio del equipo
option-event-team-rename = Su nuevo nombre
option-event-team-remove = Sacarlo de la carrera
command-event-undo = Deshaz la última tirada, aprobación o movimiento del evento, jugador o equipo
command-settings = Mira o cambia los ajustes y límites del servidor
option-settings-board = Tablero por defecto
option-settings-rules = Reglas por defecto
option-settings-thread = Abrir cada partida nueva en su propio hilo
option-settings-moderator-role = Rol que puede usar /snl-mod y detener partidas
option-settings-add-channel = Permitir partidas aquí; sin lista, valen todos los canales
option-settings-remove-channel = Quitar un canal de esa lista
option-settings-add-starter = Dejar a este rol abrir partidas; sin lista, pueden todos
option-settings-remove-starter = Quitar un rol de esa lista
option-settings-daily = Publicar aquí el reto diario
option-settings-reset = Restablecer un ajuste
option-settings-language = Idioma de los mensajes públicos

choice-classic = clásicas
choice-plain = simples
choice-cascade = cascada
choice-quick = rápidas
choice-party = fiesta
choice-tactics = tácticas
choice-power-ups = poderes
choice-stay = quedarse
choice-bounce = rebotar
choice-win = ganar
choice-none = nada
choice-again = otra vez
choice-forfeit-third = tercero se pierde
choice-restart-third = tercero reinicia
choice-once = una vez
choice-ladder-then-snake = escalera y serpiente
choice-chain = en cadena
choice-one = uno
choice-pick = elegir
choice-any = todas
choice-six = seis
choice-off = no
choice-start = salida
choice-emoji = emoji
choice-picture = imagen
choice-text = texto
choice-light = claro
choice-dark = oscuro
choice-xlsx = xlsx
choice-csv = csv
choice-json = json
choice-zip = zip: con imágenes
choice-month = este mes
choice-all = desde siempre
choice-moderator-role = rol de moderador
choice-channels = canales
choice-starters = quién abre
choice-daily = reto
choice-auto = como en Discord

## Rules

preset-classic = llegada exacta, con un 6 repites
preset-plain = llegada exacta, el 6 no tiene nada especial
preset-cascade = como las simples, pero una serpiente puede morder tras una escalera
preset-quick = sin llegada exacta, con un 6 repites
preset-party = rebote en la meta, tres 6 reinician, todo se encadena
preset-tactics = tira dos dados y elige uno
preset-power-ups = como las rápidas, con escudos, turbos, empujones y cambios
die-standard = un dado sin truco
die-lucky = trucado, muchos 6
die-sluggish = trucado, casi siempre bajo
die-extreme = trucado, casi siempre 1 o 6
die-even = trucado, solo 2, 4 y 6
die-none = sin dado, siempre una casilla
die-sum = la suma de { $count } dados de { $sides } caras
die-fair = un dado sin truco de { $sides } caras
rule-overshoot-stay = Necesitas el número exacto para llegar.
rule-overshoot-bounce = Si te pasas de la meta, rebotas.
rule-overshoot-win = Ganas al alcanzar o pasar la meta.
rule-overshoot-reach = Si te pasas de la meta, llegas igual.
rule-jumps-once = Solo actúa la casilla en la que caes.
rule-jumps-ladder-then-snake = Una serpiente al final de una escalera también muerde.
rule-jumps-chain = Escaleras y serpientes se encadenan: actúa cada casilla a la que llegas.
rule-six-none = El { $face } es una tirada más.
rule-six-again = Con un { $face } tiras otra vez.
rule-six-forfeit-third = Con un { $face } tiras otra vez, pero el tercero seguido se pierde.
rule-six-restart-third = Con un { $face } tiras otra vez, pero el tercero seguido te manda a la salida.
rule-enter-six = Necesitas un { $face } para salir.
rule-sides = El dado tiene { $sides } caras.
rule-sum = Cada tirada es la suma de { $count } dados de { $sides } caras.
rule-no-die = No hay dado: se avanza de casilla en casilla.
rule-throw-pick = Tiras dos dados y eliges cuál cuenta.
rule-forks = En una bifurcación eliges tu camino. Va en cabeza quien esté a menos pasos de la meta.
rule-bump-start = Si terminas en la casilla de alguien, lo mandas a la salida.
rule-gifts = Si terminas en un regalo, recibes un objeto. Puedes tener { $most } y usar uno antes de cada tirada.
rule-item-shield = Un **escudo** frena por sí solo la próxima serpiente o empujón.
rule-item-boost = Un **turbo** te hace avanzar { $squares } casillas.
rule-item-push = Un **empujón** hace retroceder { $squares } casillas a un rival.
rule-item-swap = Un **cambio** intercambia tu lugar con el de un rival.
rule-crooked = **EL DADO ESTÁ TRUCADO.** Sus probabilidades son { $chances }.
rules-name-classic = reglas clásicas
rules-name-plain = reglas simples
rules-name-cascade = reglas de cascada
rules-name-quick = reglas rápidas
rules-name-party = reglas de fiesta
rules-name-tactics = reglas tácticas
rules-name-power-ups = reglas con poderes
rules-name-house = reglas de la casa

## Common words

someone = Alguien
untitled = Sin título
over-a-trillion = más de un billón
list-and = { $items } y { $last }
list-or = { $items } o { $last }
more-lines = …y { $left } más.
more-items = y { $left } más
duration-days =
    { $amount ->
        [one] { $amount } día
       *[other] { $amount } días
    }
duration-hours =
    { $amount ->
        [one] { $amount } hora
       *[other] { $amount } horas
    }
duration-minutes =
    { $amount ->
        [one] { $amount } minuto
       *[other] { $amount } minutos
    }
duration-seconds =
    { $amount ->
        [one] { $amount } segundo
       *[other] { $amount } segundos
    }
page-first = Primera
page-back = Atrás
page-next = Siguiente
page-last = Última
page-number = página { $page } de { $pages }
button-cancel = Cancelar
button-show-board = Ver el tablero
cancelled = Cancelado: no se cambió nada.

## Trouble that any command can meet

stale = Ese botón ya caducó, así que no pasó nada. `/snl board` muestra cómo va la partida.
unknown-control = Este bot no conoce ese comando o botón. `/snl help` muestra lo que sabe hacer.
thread-closed = Este hilo está bloqueado y cerrado, así que no pasó nada. Un moderador puede reabrirlo.
busy = El bot está ocupado con otro trabajo pesado. Inténtalo en un momento.
too-slow = El bot tardó demasiado en abrir ese formulario. Inténtalo de nuevo.
not-moderator = Eso es para moderadores: miembros con Gestionar servidor o con el rol de moderador de este servidor. Pídeselo a uno.
bad-duration = «{ $text }» no sirve. Indica un tiempo entre { $least } y { $most } con su unidad, como `10m`, `12h` o `2d`.
file-too-big = Es demasiado grande: el límite es de { $kilobytes } KB. Envía algo más pequeño.
download-failed = El bot no pudo descargar ese archivo de Discord. Envíalo de nuevo.
draft-gone = Esa vista previa ya se usó, tiene más de una semana o dejó paso a otras más nuevas. Repite su comando.
slow-down = Vas muy rápido. Vuelve a intentarlo { $when }.
storage =
    { $trouble ->
        [full] El disco del bot está lleno, así que no se cambió nada. Inténtalo más tarde.
        [locked] La base de datos del bot está ocupada, así que no se cambió nada. Inténtalo en un momento.
        [unavailable] El bot no puede acceder a su base de datos, así que no se cambió nada. Inténtalo en un momento.
       *[unsure] El bot perdió la conexión con su base de datos al guardar. Mira en `/snl board` si se guardó.
    }
unreadable = Los datos de esta partida están dañados. Un moderador puede liberar el canal con `/snl stop`.
set-aside = No se pudo leer la partida de este canal, así que se apartó para que la revise quien administra el bot. `/snl new` abre otra.
bug = Algo falló en el bot. `/snl board` muestra cómo va la partida.
quote-reference = Si sigue pasando, dale la referencia `{ $reference }` a quien administra este bot.

## Small print under a message

reply-lost = Una respuesta se perdió por el camino. Esa acción contó, una sola vez.
opened-by = Abierta por { $host }.
file-compressed = Por el límite de subida, va comprimido con gzip. Descomprímelo primero, por ejemplo con 7-Zip o `gunzip`.
file-in-pieces = Por el límite de subida, va comprimido con gzip y en { $messages } mensajes. Abre con 7-Zip la parte que termina en .001, o une las partes en orden con `cat`.
file-not-allowed = Falta el archivo: el bot no tiene aquí el permiso Adjuntar archivos. Un moderador puede dárselo.
file-over-limit = Falta el archivo: supera el límite de subida de este servidor.
picture-not-allowed = Sin imagen: el bot no tiene aquí el permiso Adjuntar archivos. Un moderador puede dárselo.
picture-failed = Sin imagen: no se pudo crear.
picture-busy = Sin imagen: el bot está ocupado. Vuelve a pedirla en un momento.
part-left-out = Falta una parte: el bot no tiene aquí el permiso Insertar enlaces. Un moderador puede dárselo.
refused-files = Discord rechazó las imágenes o los archivos de este mensaje, así que se omiten.
refused-links = Discord rechazó un enlace de este mensaje, así que se omiten sus enlaces.
refused-words = Discord rechazó algunas palabras de este mensaje, así que se omiten nombres, títulos y notas. Un moderador puede revisar las reglas de AutoMod del servidor.
refused-text = Discord rechazó el texto de este mensaje. Sus botones siguen funcionando. Un moderador puede revisar las reglas de AutoMod del servidor.
messages-waiting = Hay mensajes en espera porque el bot no puede publicar aquí. Un moderador puede darle Ver canal y Enviar mensajes (y Conectar, en un canal de voz), o mencionarlo si este es un hilo privado.
seen-by-one = Solo tú ves esto, así que nadie puede unirse: aquí no tienes el permiso Usar aplicaciones externas. Un moderador puede dártelo o añadir el bot al servidor.

## A server

welcome-heading = Llegó Serpientes y Escaleras
welcome-members = Pulsa **Jugar** o escribe `/snl new` en cualquier canal. Lo demás está en `/snl help`.
welcome-moderators = Los moderadores tienen tableros, eventos y ajustes en `/snl-mod`.
button-play = Jugar
channel-blocked = El bot no puede publicar en { $channel }, así que los mensajes para ese canal están en espera.
channel-blocked-to = { $moderator }, el bot no puede publicar en { $channel }, así que los mensajes para ese canal están en espera.
channel-blocked-fix = Dale allí Ver canal y Enviar mensajes (y Conectar, en un canal de voz), o menciónalo allí si es un hilo privado, y los enviará. Si el canal se eliminó, elige otro con `/snl-mod event review`.
settings-heading = Ajustes de este servidor
settings-board = Tablero por defecto: { $board }
settings-rules = Reglas por defecto: { $rules }
settings-style = Estilo por defecto: { $style }, tema { $theme }
settings-clock = Tiempo por turno por defecto: { $length }
settings-no-clock = Tiempo por turno por defecto: sin límite
settings-language = Idioma de los mensajes públicos: { $language }
settings-no-language = Idioma de los mensajes públicos: el del servidor en Discord
settings-in-thread = Las partidas se abren en: su propio hilo, donde el bot pueda crearlo
settings-in-channel = Las partidas se abren en: el canal
settings-channels = Se puede jugar en: { $channels }
settings-every-channel = Se puede jugar en: todos los canales
settings-channels-deleted = Se puede jugar en: ⚠️ ningún canal, porque se eliminó el último de la lista. Usa `add-channel`, o `reset:channels` para permitirlos todos.
settings-starters = Quién puede abrir partidas: { $roles } y los moderadores
settings-everyone-starts = Quién puede abrir partidas: todos
settings-starters-deleted = Quién puede abrir partidas: ⚠️ solo los moderadores, porque se eliminó el último rol de la lista. Usa `add-starter`, o `reset:starters` para que puedan todos.
settings-daily = El reto diario se publica en: { $channel }, a medianoche UTC. `reset:daily` lo desactiva.
settings-no-daily = El reto diario se publica en: ningún canal
settings-pages-on = Páginas web de las partidas: permitidas
settings-pages-off = Páginas web de las partidas: desactivadas
button-settings-pages-off = Desactivar páginas web
button-settings-pages-on = Permitir páginas web
settings-moderators = Moderadores: miembros con Gestionar servidor
settings-moderators-and-role = Moderadores: miembros con Gestionar servidor, y { $role }
settings-allow-role = **Falta un paso:** Discord le oculta `/snl-mod` a ese rol hasta que lo permitas. Abre Ajustes del servidor → Integraciones → esta aplicación → `/snl-mod` y añade el rol.
settings-how = Para cambiar uno, usa `/snl-mod settings` con su opción.
settings-last-channel = { $channel } es el último canal de la lista, así que por ahora se queda. Sin él, se puede jugar en todos los canales.
settings-last-starter = { $role } es el último rol de la lista, así que por ahora se queda. Sin él, todos pueden abrir partidas.
button-settings-every-channel = Permitir todos los canales
button-settings-every-starter = Dejar que todos abran partidas

## Playing

play-former-player = Exjugador
play-bot = Bot { $number }
play-strong-bot = Bot experto { $number }
play-full-stop = { $sentence }.
play-picture =
    { $rolls ->
        [one] **{ $board }**, tras { $rolls } tirada
       *[other] **{ $board }**, tras { $rolls } tiradas
    }
play-alt-board = El tablero { $board }, de { $size } casillas.
play-alt-token = { $name } está en la { $square }.
play-grid-window = Casillas { $first } a { $last } de { $size }
play-seal = Dados sellados, para verificarlos después: `{ $hash }`
play-standings = Posiciones
play-standings-empty = Nadie ha tirado todavía.
play-place-on = { $name } en la { $square }
play-place-steps =
    { $steps ->
        [one] falta 1 paso
       *[other] faltan { $steps } pasos
    }
play-place-start = { $name } en la salida
play-place-finished = { $name } llegó a la meta
play-place-left = { $name } se fue
play-place-kicked = { $name } quedó fuera por expulsión
play-place-missed = { $name } faltó tres turnos
play-place-out = { $name } está fuera
play-place-proofs =
    { $proofs ->
        [one] { $proofs } prueba aprobada
       *[other] { $proofs } pruebas aprobadas
    }
button-play-key = Guía
button-play-log = Log
button-play-verify = Validar
button-play-standings = Posiciones
button-play-as-text = En texto
button-play-refresh = Actualizar
button-play-last-game = Última partida

## Why a move or a command was refused

play-task-open = Antes tienes una tarea que hacer. Mírala con `/snl task` y envía la prueba con `/snl submit`.
play-no-task = Ahora no tienes tarea. Consigue la siguiente con `/snl roll`.
play-proof-waiting = La prueba de tu tarea está pendiente de revisión. Te avisaremos cuando se decida.
play-no-proof = No tiene pruebas pendientes. `/snl-mod event queue` muestra las que hay.
play-no-rerolls = No te quedan reintentos. Haz la tarea y envía la prueba con `/snl submit`.
play-no-skips = No te quedan pases. Haz la tarea y envía la prueba con `/snl submit`.
play-not-skippable = No se puede omitir la tarea de una parada ni la de la última casilla. Envía la prueba con `/snl submit`.
play-not-rerollable = Ningún reintento puede sacarte de esta casilla, así que hay que hacer su tarea. No se gastó nada.
play-not-free-yet =
    { $what ->
        [skip] Aún no: podrás omitir esta tarea { $when }, el { $date }.
       *[reroll] Aún no: podrás cambiar esta tarea por otra tirada { $when }, el { $date }.
    }
play-enough-waiting = Esta tarea ya tiene todas las pruebas pendientes que admite. Guarda la tuya y envíala si luego hacen falta más.
play-nothing-to-undo = No hay nada que deshacer: solo se retrocede un paso. `/snl-mod event move` pone una ficha en otra casilla.
play-still-playing = Ese miembro ya está en el evento, así que no hay que hacer nada.
play-off-board = Esa casilla no sirve. Indica una hasta la { $square }.
play-no-game = No hay partida en este canal. Abre una con `/snl new` o juega por tu cuenta con `/snl daily`.
play-event-over = **{ $event }** ha terminado. `/snl standings` muestra cómo quedó y `/snl new` abre una partida.
play-event-elsewhere = No hay partida en este canal. Para un evento, ve a { $channels }. Para abrir la tuya, usa `/snl new`.
play-games-in-threads = No hay partida en el canal en sí. Para las de los hilos, ve a { $channels }. Para abrir la tuya, usa `/snl new`.
play-played-elsewhere = Esa partida se juega en { $channel }, así que sus botones solo funcionan allí.
play-finished = Ya llegaste a la meta. `/snl standings` muestra cómo van los demás.
play-game-open = Este canal ya tiene una partida. `/snl board` la muestra, y su anfitrión o un moderador puede terminarla con `/snl stop`. Otra partida necesita otro canal o hilo.
play-over = Esa partida ya terminó. `/snl new` abre otra.
play-not-started = La partida no ha empezado. Su anfitrión la inicia con `/snl start`.
play-already-started = La partida ya empezó. `/snl board` la muestra.
play-paused = La partida está en pausa. Su anfitrión o un moderador puede reanudarla con `/snl resume` en su canal.
play-pick-first = Ya tiraste. Elige tu jugada en el tablero.
play-not-your-pick = Le toca a { $name } elegir ese camino.
play-not-paused = La partida no está en pausa. `/snl board` la muestra.
play-nobody-seated = Nadie se ha unido todavía. Únete con `/snl join`.
play-not-seated = Aún no estás en la partida. Únete con `/snl join`.
play-not-playing = No estás en esta partida, así que no hace falta salir.
play-out = Ya no juegas en esta partida. Puedes mirar con `/snl board`.
play-already-seated = Ya tienes tu lugar. `/snl board` muestra la partida.
play-not-your-turn = Le toca a { $name }. Tira cuando el tablero te nombre.
play-not-host = Solo el anfitrión o un moderador puede hacer eso. Pídeselo a uno de ellos.
play-not-host-named = Solo el anfitrión ({ $name }) o un moderador puede hacer eso. Pídeselo a uno de ellos.
play-target-not-seated = Ese miembro no juega en esta partida. `/snl board` muestra quiénes sí.
play-not-yet = Aún no: podrás tirar { $when }, el { $date }.

## Help

help-heading = Serpientes y Escaleras
help-aim = Corre hasta la última casilla. 🪜 Por las escaleras subes y 🐍 por las serpientes bajas.
help-new = `/snl new` abre una partida en este canal
help-join = `/snl join` te une a ella
help-roll = `/snl roll` tira el dado en tu turno
help-board = `/snl board` muestra dónde está cada uno
help-that-is-all = No necesitas más, y los botones hacen lo mismo.
help-alone = **Por tu cuenta:** `/snl daily` es un reto de dos minutos, nuevo cada día y con los mismos dados para todos.
help-during = **Durante la partida:** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`
help-host = **Para el anfitrión:** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`
help-afterwards = **Después:** `/snl verify` verifica los dados. `/snl stats`, `/snl top` y `/snl history` llevan la cuenta, y `/snl forget` te borra de ahí.
help-events = **En un evento de la comunidad:** `/snl standings` y, en una carrera, `/snl task` y `/snl submit`
help-moderators = **Para moderadores:** `/snl-mod` tiene tableros, ajustes y eventos.
help-privacy = Política de privacidad
help-terms = Condiciones del servicio
help-support = Soporte

## The key to a board

key-kind-ladder = Escaleras
key-kind-snake = Serpientes
key-kind-teleport = Portales, de ida y vuelta
key-kind-spring = Resortes, que repiten tu avance
key-kind-freeze = Hielo, que cuesta un turno o los indicados
key-kind-stop = Paradas, que nadie pasa de largo
key-kind-gift = Regalos, que traen un objeto
key-kind-fork = Bifurcaciones, donde eliges tu camino
key-kind-join = Ramales, que vuelven a unirse
key-jump = { $at } a { $to }
key-under-grid = { $kind }: { $squares }
key-spoken = { $kind }: { $squares }.
key-line = **{ $kind }:** { $squares }.
key-size = **{ $board }** tiene { $size } casillas.
key-nearest = Estas son las { $shown } casillas especiales más cercanas a la { $square }.
key-grid = { $finish } es la meta y { $shared } son varios jugadores. Cada fila indica su casilla de la izquierda y su sentido.
key-trail = { $start } es donde empezó la última jugada, y { $up } o { $down }, donde subió o bajó.
key-items = Objetos: { $shield } escudo, { $boost } turbo, { $push } empujón, { $swap } cambio.
key-rules = Se juega con { $rules }:

## Tokens

token-red-circle = Círculo rojo
token-blue-diamond = Rombo azul
token-green-heart = Corazón verde
token-star = Estrella
token-grapes = Uvas
token-orange-square = Cuadrado naranja
token-blossom = Flor
token-top-hat = Sombrero de copa
token-whale = Ballena
token-moon = Luna
token-mushroom = Hongo
token-rocket = Cohete
token-none-yet = Elige una ficha y será la tuya en todas las partidas por turnos.
token-yours = Tu ficha es **{ $token }**.
token-kept = Una partida en curso conserva sus fichas, así que en esta sigues con { $token }.
token-for-now = En esta partida, por ahora tienes { $token }.
token-taken = Alguien la tenía antes, así que en esta partida tienes { $token }.
token-placeholder = Elige una ficha
token-any = La que esté libre
button-token = Ficha

## A move

move-rolled = { $name } sacó { $roll }: { $steps }.
move-boosted = { $name } usó un turbo: { $steps }.
move-picked-way = { $name } sacó { $roll } y eligió un camino: { $steps }.
log-rolled-to-fork = { $name } sacó { $roll } y llegó a una bifurcación.
log-rerolled-to-fork = { $name } reintentó, sacó { $roll } y llegó a una bifurcación.
log-at-fork = { $name } llegó a una bifurcación.
move-advanced = { $name } avanzó: { $steps }.
move-rerolled = { $name } reintentó y sacó { $roll }: { $steps }.
move-rolled-by-bot = El bot sacó { $roll } por { $name }: { $steps }.
move-rolled-by-player = { $helper } sacó { $roll } por { $name }: { $steps }.
move-die-double = { $face } (doble)
move-die-alike = { $face } (o { $other })
move-die-picked = { $face } (no { $other })
move-step-walk = de la { $from } a la { $to }
move-step-via = { $step } por { $square }
move-step-walk-on = sigue a la { $to }
move-step-bounce = { $from } → { $last } y rebota a la { $to }
move-step-bounce-spoken = de la { $from } a la { $last } y rebota a la { $to }
move-step-bounce-on = sigue a la { $last } y rebota a la { $to }
move-step-stay = se pasa de la { $last } y se queda en la { $to }
move-step-stay-brief = se pasa, sigue en la { $to }
move-step-wait = necesita un { $face } para salir
move-step-forfeit = tercer { $face } seguido, se queda en la { $to }
move-step-restart = tercer { $face } seguido, de la { $from } vuelve a la salida
move-step-ladder = escalera a la { $to }
move-step-snake = serpiente a la { $to }
move-step-teleport = portal a la { $to }
move-step-spring = un resorte
move-step-freeze =
    { $turns ->
        [one] se congela { $turns } turno
       *[other] se congela { $turns } turnos
    }
move-step-stop = una parada
move-step-shield = la serpiente muerde el escudo
move-step-more = etcétera
move-face-again = Con un { $face } se repite.
move-again = Le toca otra vez.
move-bumps = Manda a { $name } a la salida.
move-sits-out =
    { $turns ->
        [one] { $name } pierde { $turns } turno en el hielo.
       *[other] { $name } pierde { $turns } turnos en el hielo.
    }
move-many-sit-out = { $players } jugadores esperan en el hielo.
move-note = «{ $text }»

## Remarks after a move

cheer-climb-1 = ¡Qué subida!
cheer-climb-2 = ¡Por las nubes!
cheer-climb-3 = ¡Arriba, arriba!
cheer-climb-4 = ¡Salto de gigante!
cheer-climb-5 = ¡Despegue!
cheer-climb-6 = ¡Qué atajo!
cheer-climb-7 = ¡A volar!
cheer-fall-1 = ¡Auch!
cheer-fall-2 = ¡Qué caída!
cheer-fall-3 = ¡Eso duele!
cheer-fall-4 = ¡Cuesta abajo!
cheer-fall-5 = ¡De un bocado!
cheer-fall-6 = ¡Sin piedad!
cheer-fall-7 = ¡Ay, no!
cheer-lead-taken-1 = ¡Cambio de líder!
cheer-lead-taken-2 = ¡Toma la delantera!
cheer-lead-taken-3 = ¡En cabeza!
cheer-lead-taken-4 = ¡Al primer puesto!
cheer-lead-taken-5 = ¡Se adelanta!
cheer-lead-taken-6 = ¡Ahora manda!
cheer-lead-taken-7 = ¡Pasa al frente!
cheer-lead-lost-1 = ¡Adiós, ventaja!
cheer-lead-lost-2 = ¡Ya no lidera!
cheer-lead-lost-3 = ¡Se acabó el reinado!
cheer-lead-lost-4 = ¡Pierde el trono!
cheer-lead-lost-5 = ¡Cede la delantera!
cheer-lead-lost-6 = ¡Se queda atrás!
cheer-lead-lost-7 = ¡Cae de la cima!
cheer-by-snake-1 = ¡Esquivó la mordida!
cheer-by-snake-2 = ¡Por un pelo!
cheer-by-snake-3 = ¡Uf, no mordió!
cheer-by-snake-4 = ¡Casi muerde!
cheer-by-snake-5 = ¡Rozó los colmillos!
cheer-by-snake-6 = ¡Casi es la cena!
cheer-by-snake-7 = ¡Sssse salvó!
cheer-by-finish-1 = ¡Falta una!
cheer-by-finish-2 = ¡A un paso!
cheer-by-finish-3 = ¡Solo una más!
cheer-by-finish-4 = ¡Roza la meta!
cheer-by-finish-5 = ¡A las puertas!
cheer-by-finish-6 = ¡Queda una casilla!
cheer-by-finish-7 = ¡Por una!

## What the next roll may meet

ahead-list = A tiro: { $rolls }
ahead-nothing = A tiro: solo casillas normales
ahead-no-jump = A tiro: ni saltos ni paradas
ahead-wins = **{ $faces }** { $icon } gana
ahead-to = **{ $faces }** { $icon } a { $to }
ahead-on = **{ $faces }** { $icon } en { $to }
ahead-enters = **{ $faces }** para salir
ahead-restart = **{ $faces }** a la salida
ahead-forfeit = **{ $faces }** se pierde
ahead-fork = **{ $faces }** { $icon } elegir camino
ahead-spoken-nothing = A una tirada solo hay casillas normales.
ahead-spoken-fork = Con un { $face } eliges camino en una bifurcación.
ahead-spoken-wins = Un { $face } gana.
ahead-spoken-finishes = Un { $face } llega a la meta.
ahead-spoken-ladder = Un { $face } cae en una escalera y termina en la { $to }.
ahead-spoken-snake = Un { $face } cae en una serpiente y termina en la { $to }.
ahead-spoken-teleport = Un { $face } cae en un portal a la { $to }.
ahead-spoken-spring = Un { $face } cae en un resorte y termina en la { $to }.
ahead-spoken-freeze = Un { $face } cae en el hielo de la { $to }.
ahead-spoken-stop = Un { $face } se detiene en la parada de la { $to }.
ahead-spoken-gift = Un { $face } encuentra un regalo en la { $to }.
ahead-spoken-shield = Un { $face } cae en una serpiente en la { $to } y gasta el escudo.
ahead-spoken-restart = Un { $face } manda a la salida.
ahead-spoken-forfeit = Un { $face } se pierde.
ahead-spoken-enters = Solo se sale con un { $face }.

## Picking one of two dice

pick-prompt = Sacaste un { $first } y un { $second }. Elige uno.
pick-bumps = El { $face } manda a { $name } a la salida.
pick-again = Con el { $face } tiras otra vez.
pick-rolled = Sacaste un **{ $face }**.
pick-way = Elige tu camino.
pick-way-bumps = Ir a la { $to } manda a { $name } a la salida.
pick-list = Elige tu jugada
pick-with-steps = { $pick } · { $steps } más
pick-start-square = salida
pick-stay = { $face }: quedarse
pick-finish = { $face }: meta
pick-restart = { $face }: a la salida
pick-walk = { $face }: a la { $to }
pick-bounce = { $face }: rebote a { $to }
pick-ladder = { $face }: escalera a { $to }
pick-snake = { $face }: serpiente a { $to }
pick-teleport = { $face }: portal a { $to }
pick-spring = { $face }: resorte a { $to }
pick-freeze = { $face }: hielo en { $to }
pick-stop = { $face }: parada en { $to }
pick-gift = { $face }: regalo en { $to }
pick-shield = { $face }: usa escudo en { $to }

## Items

item-shield = un escudo
item-boost = un turbo de { $squares }
item-push = un empujón de { $squares }
item-swap = un cambio
item-skip = un pase
item-reroll = un reintento
item-hand = con { $items }
item-reward = Recompensa: { $item }.
item-reward-first = Recompensa, solo para quien la haga primero: { $item }.
item-effect-shield = Frena la próxima serpiente o empujón.
item-effect-boost = Úsalo antes de tirar para avanzar esas casillas.
item-effect-push = Úsalo para que un rival retroceda esas casillas.
item-effect-swap = Úsalo antes de tirar para cambiar de lugar con un rival.
item-gives = da { $item }
item-gives-first = da { $item } al primero
item-earned = Eso da { $item }.
item-hand-was-full = Daría { $item }, pero no caben más objetos.
item-found = El regalo es { $item }.
item-not-found = No cabe el regalo.
item-pushed-1 = ¡{ $name } empuja a { $rival } de la { $from } a la { $to }!
item-pushed-2 = ¡Codazo de { $name }! { $rival } baja de la { $from } a la { $to }.
item-pushed-3 = ¡Zancadilla de { $name }! { $rival } rueda de la { $from } a la { $to }.
item-swapped-1 = ¡Cambio! { $name } va a la { $from }, y { $rival }, a la { $to }.
item-swapped-2 = ¡{ $name } roba la { $from } y deja a { $rival } en la { $to }!
item-blocked-1 = ¡{ $name } empuja, pero { $rival } tenía escudo!
item-blocked-2 = ¡Clonc! { $name } solo rompe el escudo de { $rival }.
item-blocked-3 = ¡{ $name } rebota en el escudo de { $rival }!
item-push-waits = { $name } usó un empujón contra { $rival }. Llegará cuando { $rival } termine en su casilla.
item-swap-waits = { $name } usó un cambio con { $rival }. Se hará cuando { $rival } termine en su casilla.
item-incoming = Un rival usó { $item } contra ti. Llegará cuando termines en esta casilla.
item-swap-holds = La tirada espera al cambio.
item-returned = { $name } recupera { $item } que nunca alcanzó a { $rival }.
item-undone = { $name } vuelve a estar en la { $to }.
item-aim-push = ¿A quién haces retroceder { $squares }?
item-aim-swap = ¿Con quién cambias de lugar?
item-aim-list = Elige un rival
item-target = { $name } en { $square }
item-target-shielded = { $target }, con escudo
button-item-boost = Turbo
button-item-push = Empuja
button-item-swap = Cambia
button-item-back = Atrás
button-item-call-off = Cancelar el cambio
item-refused-none = Ya no tienes ese objeto. `/snl board` muestra los que tienes.
item-refused-not-yours = Ese objeto es de alguien más. `/snl board` muestra los tuyos.
item-refused-played = Ya usaste un objeto. Tira antes de usar otro.
item-refused-forbidden = Este evento no permite objetos contra rivales.
item-refused-task-first = Termina primero tu tarea. Podrás usar ese objeto antes de tu próxima tirada.
item-refused-bad-target = Eso no movería a ese rival. Pulsa de nuevo el objeto y elige a otro.
item-refused-no-target = Ahora eso no movería a nadie, así que lo conservas.
item-refused-hand-full = Ya tiene { $most } objetos. Antes debe usar uno.
item-refused-swap-waiting = Tu cambio espera a que tu rival termine en su casilla, y tu tirada también. Puedes cancelarlo y conservar el objeto.

## The log

log-heading = Registro de { $game }
log-empty = Todavía no ha pasado nada.
log-more =
    { $lines ->
        [one] …{ $lines } línea más en `/snl log`
       *[other] …{ $lines } líneas más en `/snl log`
    }
log-started = Empezó la partida.
log-autoplay-on = { $name } activó el modo automático.
log-autoplay-off = { $name } dejó el modo automático.
log-autoplay-forced = { $name } dejó el modo automático, porque la partida lleva cientos de jugadas jugándose sola sin terminar.
log-joined-late = { $name } se unió, desde la salida.
log-out-of-time = { $name } se quedó sin tiempo.
log-left = { $name } salió de la partida.
log-kicked = Se expulsó a { $name } de la partida.
log-kicked-by = { $actor } expulsó a { $name } de la partida.
log-missed = { $name } faltó tres turnos seguidos y queda fuera.
log-missed-by = { $actor } sacó a { $name } tras tres turnos de ausencia.
log-submitted = { $name } envió una prueba.
log-reviewed =
    { $verdict ->
       *[approved] Se aprobó la prueba de { $name }.
        [rejected] Se rechazó la prueba de { $name }.
    }
log-reviewed-by =
    { $verdict ->
       *[approved] { $actor } aprobó la prueba de { $name }.
        [rejected] { $actor } rechazó la prueba de { $name }.
    }
log-counted =
    { $verdict ->
       *[approved] Se aprobó la prueba de { $name }, que lleva { $done }.
        [rejected] Se rechazó la prueba de { $name }, que lleva { $done }.
    }
log-counted-by =
    { $verdict ->
       *[approved] { $actor } aprobó la prueba de { $name }, que lleva { $done }.
        [rejected] { $actor } rechazó la prueba de { $name }, que lleva { $done }.
    }
log-skipped = { $name } omitió la tarea.
log-skipped-free = { $name } omitió la tarea, tras la espera.
log-waived = { $name } no tiene nada pendiente ahí.
log-resumed = Se reanudó la partida.
log-resumed-by = { $actor } reanudó la partida.
log-finished = { $name } llegó a la meta.
log-wins = ¡Gana { $name }!
log-wins-early = Gana { $name }.
log-wins-by-default = Gana { $name } por abandono.
log-nobody-else = No queda nadie más jugando.
log-ended-idle-by = { $actor } terminó la partida, porque nadie había jugado en 15 minutos.
log-ended-won = Terminó la partida.
log-ended-default = Todos los demás se fueron.
log-ended-deserted = La partida terminó porque no quedaba nadie.
log-ended-stopped = Se detuvo la partida.
log-ended-idle = La partida se cerró porque nadie jugaba.
log-ended-gone = La partida terminó porque desapareció su canal o servidor.
log-ended-time = Terminó el evento.

## What moderators did

deed-with-reason = { $sentence }: { $reason }
deed-unknown-moderator = Un moderador
deed-paused = Se pausó la partida
deed-paused-by = { $actor } pausó la partida
deed-stopped = { $moderator } detuvo la partida
deed-ended = { $moderator } terminó el evento
deed-moved = { $moderator } movió a { $name } de la { $from } a la { $to }
deed-readmitted = { $moderator } readmitió a { $name }
deed-reopened = { $moderator } anuló el rechazo de la prueba de { $name }
deed-revoked = { $moderator } rechazó una prueba de { $name }, que estaba en la { $from } y vuelve a la { $to }
deed-restored = { $moderator } anuló el rechazo de una prueba de { $name }, que lo recupera todo y está en { $to }
deed-undid =
    { $what ->
        [roll] { $moderator } deshizo la última tirada de { $name }, que estaba en la { $from } y ahora está en la { $to }
        [approval] { $moderator } deshizo la aprobación de la prueba de { $name } en la { $to }
        [skip] { $moderator } deshizo el pase de { $name } en la { $to }
        [move] { $moderator } deshizo el movimiento de { $name }, que estaba en la { $from } y ahora está en la { $to }
       *[step] { $moderator } deshizo el último paso de { $name }, que ahora está en la { $to }
    }
deed-gave-skips =
    { $skips ->
        [one] { $moderator } dio { $skips } pase a { $name }
       *[other] { $moderator } dio { $skips } pases a { $name }
    }
deed-gave-rerolls =
    { $rerolls ->
        [one] { $moderator } dio { $rerolls } reintento a { $name }
       *[other] { $moderator } dio { $rerolls } reintentos a { $name }
    }
deed-gave-both =
    { $moderator } dio { $skips ->
        [one] { $skips } pase
       *[other] { $skips } pases
    } y { $rerolls ->
        [one] { $rerolls } reintento
       *[other] { $rerolls } reintentos
    } a { $name }
deed-took-skips =
    { $skips ->
        [one] { $moderator } le quitó { $skips } pase a { $name }
       *[other] { $moderator } le quitó { $skips } pases a { $name }
    }
deed-took-rerolls =
    { $rerolls ->
        [one] { $moderator } le quitó { $rerolls } reintento a { $name }
       *[other] { $moderator } le quitó { $rerolls } reintentos a { $name }
    }
deed-took-both =
    { $moderator } le quitó { $skips ->
        [one] { $skips } pase
       *[other] { $skips } pases
    } y { $rerolls ->
        [one] { $rerolls } reintento
       *[other] { $rerolls } reintentos
    } a { $name }
deed-added-player = { $moderator } añadió a { $name }
deed-removed-player = { $moderator } quitó a { $name }
deed-joined-team =
    { $who ->
       *[known] { $member } se unió a { $team }
        [unknown] Un miembro se unió a { $team }
    }
deed-left-team =
    { $who ->
       *[known] { $member } salió de { $team }
        [unknown] Un miembro salió de { $team }
    }
deed-put-on-team =
    { $who ->
       *[known] { $moderator } puso a { $member } en { $team }
        [unknown] { $moderator } puso a un miembro en { $team }
    }
deed-removed-from-team =
    { $who ->
       *[known] { $moderator } quitó a { $member } de { $team }
        [unknown] { $moderator } quitó a un miembro de { $team }
    }
deed-removed-from-event =
    { $who ->
       *[known] { $moderator } quitó a { $member } del evento
        [unknown] { $moderator } quitó a un miembro del evento
    }
deed-host-passed = El puesto de anfitrión pasa a { $name }
deed-rules-set = { $moderator } eligió las { $rules }
deed-board-set = { $moderator } eligió el tablero { $board }
deed-style-set = { $moderator } eligió el estilo «{ $style }»
deed-gave-item = { $moderator } dio { $item } a { $name }
deed-took-item = { $moderator } le retiró { $item } a { $name }
deed-recalled = { $moderator } deshizo { $item } de { $name } contra { $rival } y se lo devolvió
deed-team-set = { $moderator } configuró el equipo { $team }
deed-captains-set = { $moderator } cambió los capitanes de { $team }
deed-team-added = { $moderator } añadió el equipo { $team }
deed-team-renamed = { $moderator } cambió el nombre del equipo { $former } a { $team }
deed-task-set = { $moderator } editó la tarea de la casilla { $square }
deed-stop-set = { $moderator } puso una parada en la { $square }
deed-stop-cleared = { $moderator } quitó la parada de la { $square }
deed-sheet-imported = { $moderator } importó una hoja corregida
deed-review-moved = { $moderator } pasó la revisión a otro canal
deed-rescheduled =
    { $ends ->
        [at] { $moderator } reprogramó el evento, que termina el { $end }
        [after] { $moderator } reprogramó el evento, que termina { $length } después de empezar
       *[open] { $moderator } reprogramó el evento
    }
deed-rescheduled-start =
    { $ends ->
        [at] { $moderator } reprogramó el evento, que empieza el { $start } y termina el { $end }
        [after] { $moderator } reprogramó el evento, que empieza el { $start } y termina { $length } después
       *[open] { $moderator } reprogramó el evento, que empieza el { $start }
    }
deed-end-fixed = Termina el { $end }

## The result

result-lobby-idle = La sala se cerró porque nadie inició la partida. `/snl new` abre otra.
result-lobby-closed = La sala está cerrada. `/snl new` abre otra.
result-wins = ¡Gana { $name }!
result-wins-by-default = Gana { $name } por abandono
result-length =
    { $rolls ->
        [one] { $game }, { $rolls } tirada.
       *[other] { $game }, { $rolls } tiradas.
    }
result-more-players = En Posiciones están los { $players } jugadores.
button-result-rematch = Revancha
button-result-replay = Video
button-result-story = Resumen
result-turning-point = **Momento clave:** { $name }, de { $from } a { $to }.
result-turning-roll = **Momento clave, tirada { $number }:**
result-swing = La probabilidad de { $name } pasó del { $before } al { $after }.
result-luck = Suerte
result-luckiest = Más suerte
result-least-unlucky = Menos mala suerte
result-unluckiest = Peor suerte
result-least-lucky = Menos suerte
result-luck-saved = **{ $label }:** { $name } ahorró { $turns } turnos.
result-luck-lost = **{ $label }:** { $name } perdió { $turns } turnos.
result-luck-average = **{ $label }:** { $name } tuvo una suerte normal.
result-even-saved = **Suerte:** igualada. Cada uno ahorró { $turns } turnos.
result-even-lost = **Suerte:** igualada. Cada uno perdió { $turns } turnos.
result-even-average = **Suerte:** igualada, y normal para todos.
result-picks = **Turnos perdidos al elegir:** { $players }.
result-costliest = **Peor elección:** { $name }, un { $face } en la { $square }.
result-better-pick = El { $face } ahorraba { $turns } turnos.
result-costliest-way = **Peor elección:** { $name }, de la { $from } a la { $to }.
result-better-way = Ir a la { $to } ahorraba { $turns } turnos.
result-no-chart = Con capturas no hay probabilidades exactas ni gráfico. Los turnos se cuentan como si cada uno jugara solo.
result-no-chart-items = Con objetos no hay probabilidades exactas ni gráfico. La suerte solo cuenta los dados.
result-chart-alt = Gráfico de la probabilidad de ganar de cada jugador, tirada a tirada.
result-chart-alt-best-play = Gráfico de la probabilidad de ganar de cada jugador con juego óptimo, tirada a tirada.
result-chart-peak = { $name } alcanzó un máximo de { $chance }.
result-replay =
    { $rolls ->
        [one] **Repetición de { $board }**, { $rolls } tirada
       *[other] **Repetición de { $board }**, { $rolls } tiradas
    }
result-replay-alt =
    { $rolls ->
        [one] Animación de { $rolls } tirada en el tablero { $board }. El registro la tiene en texto.
       *[other] Animación de las { $rolls } tiradas en el tablero { $board }. El registro las tiene en texto.
    }

## The lobby of a game in turns

lobby-heading = Serpientes y Escaleras: { $board }
lobby-aim = Gana quien llegue antes a la casilla { $square }, con { $rules }:
lobby-clock = Tienes { $length } por turno; luego el bot tira por ti. Con tres faltas seguidas quedas fuera.
lobby-cannot-post = El bot no puede publicar aquí por su cuenta, así que solo tira por ti cuando otro jugador hace algo.
lobby-host = { $name } (anfitrión)
lobby-rematch = **¡Revancha!** Esperando a { $players }.
lobby-invited = { $players }: aquí está el aviso pedido para esta partida.
lobby-how = Pulsa **Unirse** para jugar. El anfitrión pulsa **Iniciar**.
lobby-closes = Si nadie la inicia, se cierra { $when }.
lobby-change-rules = Cambiar las reglas
lobby-change-board = Cambiar el tablero
lobby-change-style = Cambiar el estilo
lobby-choice-minutes = { $choice } · { $minutes } min entre cuatro
lobby-board-classic = { $size } casillas, el tablero de toda la vida
lobby-board-sprint = { $size } casillas, para una partida rápida
lobby-board-odyssey = { $size } casillas, con grandes subidas y grandes caídas
lobby-board-carnival = { $size } casillas, con portales, resortes y hielo
lobby-board-crossroads = { $size } casillas con bifurcaciones: camino corto y arriesgado, o largo y seguro
lobby-board-saved = { $size } casillas, creado en este servidor
lobby-style-emoji = una cuadrícula pequeña que cambia al instante
lobby-style-picture = un tablero dibujado con los avatares, algo más lento
lobby-style-text = solo frases, para un lector de pantalla
button-lobby-join = Unirse
button-lobby-start = Iniciar
button-lobby-add-bot = + Bot
button-lobby-leave = Salir
button-lobby-play-bot = Jugar contra un bot
button-lobby-call-me = Avisarme de la próxima
button-lobby-add-strong-bot = + Bot experto
button-lobby-remove-bot = Quitar bot
lobby-thread-name = { $board } con { $host }
lobby-thread-opened = { $name } abrió una partida de { $board } en { $channel }. Únete allí.
lobby-channel-taken = Este canal ya tiene una partida. `/snl board` la muestra, y su anfitrión o un moderador puede terminarla con `/snl stop`. La tuya puede ir en su propio hilo.
lobby-channel-abandoned = Este canal tiene una partida, pero nadie juega desde hace 15 minutos. Puedes terminarla definitivamente y abrir la tuya.
lobby-channel-abandoned-or-thread = Este canal tiene una partida, pero nadie juega desde hace 15 minutos. Puedes terminarla definitivamente y abrir la tuya, o abrir la tuya en un hilo.
button-lobby-thread = Abrir un hilo
button-lobby-end = Terminarla
lobby-watching = No estás en esta partida, y ya es tarde para unirte. Puedo avisarte cuando se abra la próxima en este canal.
lobby-may-join = No estás en esta partida. Hasta que alguien llegue a la mitad, aún puedes unirte desde la salida.
lobby-call-on = Te avisaré una vez, cuando se abra la próxima partida en este canal.
lobby-call-off = No te avisaré de la próxima partida.
lobby-calls-full = Ya lo pidieron más personas de las que caben en la próxima partida. Abre la tuya con `/snl new thread:true`.
lobby-not-alone = Alguien se unió mientras tanto. Pulsa **Iniciar**, o antes **+ Bot**.
lobby-alone = Aún no se ha unido nadie más. Espera, pulsa **Jugar contra un bot** o juega por tu cuenta con `/snl start`.
lobby-host-starts = Ya tienes tu lugar. Espera a que el anfitrión inicie la partida.
lobby-host-starts-named = Ya tienes tu lugar. Espera a que { $name } (anfitrión) inicie la partida.
lobby-anyone-starts = Si no pasa nada en cinco minutos, cualquiera con lugar podrá iniciarla.
lobby-kicked = Te expulsaron de esta partida, así que no puedes volver. Únete a la próxima.
lobby-crooked-sides = `sides` solo sirve para el dado normal. Quita `dice` o `sides`.
lobby-unknown-die = Eso no es un dado. Escribe un nombre como `lucky`, `none`, hasta 6 dados que sumen 40 como máximo, como `2d6`, o hasta 20 pesos enteros, como `19:19:19:3`.
lobby-in-thread = Tienes una sala esperando en { $channel }. Juega esa partida o ciérrala allí con `/snl stop`.
lobby-no-bot = No hay bots en esta sala. Suma uno con **+ Bot**.
lobby-not-abandoned = Alguien volvió a jugar esa partida, así que continúa. `/snl board` la muestra.
lobby-no-thread-here = El bot no puede abrir un hilo aquí. Quita `thread`, o usa un canal de texto de un servidor donde el bot tenga Crear hilos públicos y Enviar mensajes en hilos.
lobby-thread-failed = Discord no abrió el hilo, así que no se creó la partida. Inténtalo de nuevo o usa `thread:false`.
lobby-thread-underway = Ya se está abriendo un hilo para ti. Aparecerá en este canal en un momento.
lobby-full = Los 12 lugares están ocupados. Abre otra partida con `/snl new thread:true`.

## The board of a game in turns

turn-heading-spoken = **{ $board }** tiene { $size } casillas y { $rules }.
turn-crooked-spoken = El dado está trucado.
turn-crooked = dado trucado
turn-place = { $name } en { $square }
turn-place-frozen =
    { $turns ->
        [one] { $name } en { $square }, { $turns } turno de hielo
       *[other] { $name } en { $square }, { $turns } turnos de hielo
    }
turn-place-out = { $name } está fuera
turn-spoken-start = { $name } está en la salida
turn-spoken-start-frozen =
    { $turns ->
        [one] { $name } está en la salida y pierde { $turns } turno por el hielo
       *[other] { $name } está en la salida y pierde { $turns } turnos por el hielo
    }
turn-spoken-place = { $name } está en la { $square }
turn-spoken-place-frozen =
    { $turns ->
        [one] { $name } está en la { $square } y pierde { $turns } turno por el hielo
       *[other] { $name } está en la { $square } y pierde { $turns } turnos por el hielo
    }
turn-spoken-finished = { $name } llegó a la meta
turn-note-autoplay = (auto)
turn-note-away = (ausente)
turn-note-last-miss = (le queda 1 falta)
turn-yours = **Te toca,** { $name }.
turn-clock = El tiempo acaba { $when }.
turn-last-miss = Una falta más y quedas fuera.
turn-last-absence = Si faltas ahora, podrán sacarte.
turn-paused-roll = **En pausa.** El anfitrión puede reanudar; luego tira { $name }.
turn-paused-pick = **En pausa.** El anfitrión puede reanudar; luego { $name } elige jugada.
button-turn-roll = Tirar
button-turn-picture = Imagen
button-turn-odds = Prob.
button-turn-resume = Reanudar
button-turn-autoplay = Automático
button-turn-take-over = Retomar
button-turn-roll-for = Tirar en su lugar
button-turn-drop = Sacar a { $name }
button-turn-pings-off = No avisarme más
turn-board-moved = La partida sigue más abajo.
turn-pings-on = Te avisaremos cuando una partida te espere.
turn-pings-off = No te avisaremos de tu turno. Reactiva los avisos con `/snl pings`.
turn-only = Eso es solo para partidas por turnos. `/snl standings` muestra quién lidera un evento.
turn-kick-yourself = Eres tú. Para dejar tu lugar, usa `/snl leave`.
turn-autoplay-on = Ya estás en modo automático. Pulsa **Retomar** para dejarlo.
turn-drop-yourself = Eres tú. Tira en tu turno o pulsa **Automático** para seguir jugando, o usa `/snl leave`.
turn-autoplay-off = No estás en modo automático, así que no hay nada que retomar. Tira cuando el tablero te nombre.
turn-not-absent = { $name } volvió, así que sigue en la partida.
turn-overdue = Le toca a { $name }, pero lleva dos minutos sin jugar. Puedes tirar en su lugar.

## Odds

odds-heading = Probabilidades de ganar desde aquí
odds-heading-estimated = Probabilidades estimadas de ganar desde aquí
odds-player =
    { $count ->
        [one] { $name } { $chance }, a cerca de { $turns } turno de la meta
       *[other] { $name } { $chance }, a unos { $turns } turnos de la meta
    }
odds-exact = Cálculo exacto a partir del tablero, las reglas y el dado.
odds-close = Este tablero es tan lento que son estimaciones, aunque muy cercanas.
odds-simulated =
    { $games ->
        [one] Con capturas, los jugadores se afectan entre sí, así que esto sale de { $games } partida simulada.
       *[other] Con capturas, los jugadores se afectan entre sí, así que esto sale de { $games } partidas simuladas.
    }
odds-too-long = No hay probabilidades para esta partida. Con capturas, los jugadores se afectan entre sí y no hay cálculo exacto, y desde aquí es demasiado larga para simularla.
odds-simulated-items =
    { $games ->
        [one] Con objetos no hay probabilidades exactas, así que estas salen de { $games } partida simulada, donde todos usan los objetos como lo haría un bot.
       *[other] Con objetos no hay probabilidades exactas, así que estas salen de { $games } partidas simuladas, donde todos usan los objetos como lo haría un bot.
    }
odds-too-long-items = No hay probabilidades para esta partida. Con objetos no hay cálculo exacto, y desde aquí es demasiado larga para simularla.
odds-best-play = Suponen un juego óptimo: cada uno elige la jugada que le deja menos turnos.
odds-before-throw = Son de antes de esta tirada, así que no revelan qué jugada es mejor.

## Boards: common words

board-name-generated = Generado { $seed }
board-task-without-title = Casilla { $square }

## Boards: how one plays

analysis-turns = Un jugador necesita { $average } turnos en promedio: { $least } como mínimo, hasta { $median } la mitad de las veces y hasta { $most } el 95 %.
analysis-turns-alone = Un jugador en solitario necesita { $average } turnos en promedio: { $least } como mínimo, hasta { $median } la mitad de las veces y hasta { $most } el 95 %.
analysis-best-play = Estas cifras suponen un juego óptimo: siempre la jugada que deja menos turnos.
analysis-worst-snake = La serpiente que más muerde: { $from }→{ $to }, { $times } veces por jugador.
analysis-best-ladder = La escalera más usada: { $from }→{ $to }, { $times } veces por jugador.
analysis-unreachable = Nadie puede llegar a { $squares }.
analysis-fork = En la bifurcación de la { $square }, el camino más rápido va { $branches }.
analysis-branch = por la { $square } en el { $share } de los casos
analysis-fork-even = En la bifurcación de la { $square }, ningún camino es más rápido que otro.
analysis-shortcut = Ir por la { $next } se salta { $squares }, ya que la { $last } sigue a la { $next }. Para tener dos ramales separados, da a la { $last } una ruta hasta donde se unen.
analysis-more-forks =
    { $forks ->
        [one] Hay 1 bifurcación más.
       *[other] Hay { $forks } bifurcaciones más.
    }
analysis-branch-never = El camino por { $squares } nunca es el más rápido. Acorta ese ramal o pon una serpiente en el otro.
analysis-unsettled = Este tablero es tan lento que solo el promedio y el mínimo son exactos.
analysis-drags = La partida se haría eterna. Acorta las serpientes cercanas a la meta, añade escaleras o usa un tablero más pequeño.
analysis-too-long-to-simulate =
    { $players ->
        [one] Con capturas no hay cifras exactas para { $players } jugador, y esas partidas son demasiado largas para simularlas.
       *[other] Con capturas no hay cifras exactas para { $players } jugadores, y esas partidas son demasiado largas para simularlas.
    }
analysis-table =
    Una mesa de { $players } { $players ->
        [one] jugador
       *[other] jugadores
    } tarda { $rounds } rondas: cerca de { $time }, a { $seconds } segundos por tirada.
analysis-table-estimated =
    Una mesa de { $players } { $players ->
        [one] jugador
       *[other] jugadores
    } tarda unas { $rounds } rondas: cerca de { $time }, a { $seconds } segundos por tirada.
analysis-table-over-a-year =
    { $players ->
        [one] Una mesa de { $players } jugador tarda más de un año, a { $seconds } segundos por tirada. Rondas: { $rounds }.
       *[other] Una mesa de { $players } jugadores tarda más de un año, a { $seconds } segundos por tirada. Rondas: { $rounds }.
    }
analysis-table-estimated-over-a-year =
    { $players ->
        [one] Una mesa de { $players } jugador tarda más de un año, a { $seconds } segundos por tirada. Rondas estimadas: { $rounds }.
       *[other] Una mesa de { $players } jugadores tarda más de un año, a { $seconds } segundos por tirada. Rondas estimadas: { $rounds }.
    }
analysis-seats = Probabilidad de ganar por orden de turno: { $chances }.
analysis-estimated =
    { $games ->
        [one] Con capturas, los jugadores se afectan entre sí, así que las cifras de la mesa se estiman con { $games } partida simulada. Las demás son de un jugador en solitario.
       *[other] Con capturas, los jugadores se afectan entre sí, así que las cifras de la mesa se estiman con { $games } partidas simuladas. Las demás son de un jugador en solitario.
    }
analysis-estimated-items =
    { $games ->
        [one] Con objetos no hay cifras exactas, así que las de la mesa se estiman con { $games } partida simulada. Las demás son de un jugador en solitario, sin objetos.
       *[other] Con objetos no hay cifras exactas, así que las de la mesa se estiman con { $games } partidas simuladas. Las demás son de un jugador en solitario, sin objetos.
    }
analysis-too-long-with-items = Con objetos no hay cifras exactas para una mesa, y esas partidas son demasiado largas para simularlas.
analysis-none-playable = No se encontró ningún tablero de { $size } casillas que se pueda terminar con estas reglas y este dado. Cambia una de esas cosas.
analysis-none-playable-at-all = No se encontró ningún tablero que se pueda terminar con estas reglas y este dado. Cambia una de esas cosas.
analysis-nearest = No se encontró un tablero bien repartido de esa duración. El más cercano dura { $nearest } turnos, así que pide una duración parecida.
analysis-reach = Con { $size } casillas, los tableros bien repartidos duran entre unos { $shortest } y { $longest } turnos, y el más cercano encontrado dura { $nearest }. Pide una duración bien dentro de ese rango, o cambia el tamaño o la semilla.
analysis-reach-over-a-million = Con { $size } casillas, los tableros bien repartidos duran entre unos { $shortest } y más de un millón de turnos, y el más cercano encontrado dura { $nearest }. Pide una duración bien dentro de ese rango, o cambia el tamaño o la semilla.
analysis-heading = { $size } casillas, con { $rules }:
analysis-heading-with-tasks =
    { $tasks ->
        [one] { $size } casillas y { $tasks } tarea, con { $rules }:
       *[other] { $size } casillas y { $tasks } tareas, con { $rules }:
    }
analysis-task = Casilla { $square }: **{ $title }**
analysis-tasks-met =
    { $tasks ->
        [one] Un equipo encuentra cerca de { $tasks } tarea por el camino.
       *[other] Un equipo encuentra unas { $tasks } tareas por el camino.
    }
analysis-tasks-counted = Tareas con una cantidad mayor que uno: { $tasks }.
analysis-tasks-pictured = Tareas con imagen: { $tasks }.
analysis-pools = Las tareas se sortean de estos bancos: { $pools }.
analysis-stops = Todo equipo que pase se detiene en { $squares }.
analysis-jumps =
    Tiene { $ladders } { $ladders ->
        [one] escalera
       *[other] escaleras
    } y { $snakes } { $snakes ->
        [one] serpiente
       *[other] serpientes
    }.
analysis-no-task = No hay tarea en { $squares }.
analysis-tasks-passed = Ningún equipo se queda nunca en { $squares }, así que esas tareas nunca se hacen.

## Boards: designing and saving

board-not-saved = Aún sin guardar.
board-squares-added =
    { $added ->
        [one] Para no perder ninguna tarea, se añadió { $added } casilla vacía para las escaleras y serpientes. Las tareas posteriores tienen números nuevos.
       *[other] Para no perder ninguna tarea, se añadieron { $added } casillas vacías para las escaleras y serpientes. Las tareas posteriores tienen números nuevos.
    }
board-would-replace =
    { $amount ->
        [one] Al guardar se reemplaza { $boards }, que recibirás como archivo.
       *[other] Al guardar se reemplazan { $boards }, que recibirás como archivos.
    }
board-newer-saved = **Se guardó una versión más nueva de { $boards } mientras editabas.** Esta no incluye sus cambios. `/snl-mod board export` descarga la guardada.
board-loses-forks = El tablero guardado tiene bifurcaciones, y esta versión no.
board-loses-jumps = El tablero guardado tiene escaleras o serpientes, y esta versión no.
board-loses-pictures = El tablero guardado tiene imágenes en sus tareas, y esta versión no.
board-no-room = Este servidor tiene 100 tableros, que es el límite. Haz espacio con `/snl-mod board delete` antes de guardar, o ponle a este el nombre de otro para reemplazarlo.
board-faults =
    { $faults ->
        [one] Ese tablero tiene { $faults } error.
       *[other] Ese tablero tiene { $faults } errores.
    }
board-faults-in-file = Están todos en el archivo de abajo.
board-remarks-heading = Lo que se supuso o se ignoró
board-remarks-in-file = El resto está en el archivo remarks.txt.
board-change-columns = Si una columna tiene un uso equivocado, cámbialo abajo.
board-edit-again = No se pierde nada: **Editar** recupera tu texto.
board-import-again = Corrige el archivo y vuelve a importarlo.
board-playable-under = Tal como está, se puede jugar con las reglas «{ $rules }».
button-board-edit = Editar
button-board-add-jumps = Añadir escaleras y serpientes
button-board-lay-anew = Recolocarlas
button-board-save = Guardar
button-board-replace = Guardar y reemplazar
button-board-replace-newer = Reemplazar la versión nueva
button-board-preview-under = Ver con reglas «{ $rules }»
board-form-title = Diseña un tablero
board-form-text = El tablero, una línea por elemento
board-form-text-hint = size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 Ey
board-form-example-name = Mi tablero
board-form-name = Nombre
board-form-name-hint = Déjalo vacío para usar el nombre del archivo.
board-saved = Se guardó **{ $board }**.
board-saved-default = Es el tablero por defecto de este servidor.
board-saved-use = Cualquiera puede elegirlo aquí con `/snl new`, y `/snl-mod settings` puede dejarlo por defecto.
board-saved-race = Para crear una carrera con él en este canal, elige un tipo de evento, o pulsa el botón para usar las reglas habituales. Para otro canal, usa allí `/snl-mod event race`. Antes verás una vista previa.
board-saved-pictures = Quien lo juegue con `/snl new` verá las imágenes de sus tareas, salvo mientras una carrera las oculte.
button-race-set-up = Crear una carrera aquí
race-field-review = Canal de revisión
race-field-review-hint = Uno que solo vean los moderadores. Déjalo vacío para que las pruebas cuenten por confianza
race-field-dice = Dados
race-field-dice-hint = Como 2d6, d4, none, o pesos como 19:19:19:3. Déjalo vacío para un solo dado
race-field-earned = Máximo de casillas por prueba
race-field-earned-hint = En vez de dados, cada prueba dice cuánto se avanza, como una casilla por cada 100 páginas
race-field-draws = Tareas sorteadas de un banco
race-field-draws-hint = Como 1 de 3: una casilla sortea tres, y hay que hacer una
race-field-finish-points = Puntos por llegar a la meta
race-field-finish-points-hint = Por puesto, como 10, 5, 3. El último número vale también para los puestos siguientes
race-field-skip-cost = Puntos que cuesta un pase
race-field-skip-cost-hint = Si no hay un número de pases en «Más reglas», son ilimitados
race-field-common-task = Una misma tarea para todas las casillas
race-field-common-task-hint = Como «Lee 15 minutos». Déjalo vacío para usar tu hoja de tareas
button-event-play = Avance y puntos
race-kind-question = **¿Qué tipo de evento es?** Cada uno trae sus reglas habituales, y puedes cambiarlas antes de que se publique nada.
race-kind-list = Elige un tipo de evento
race-kind-tiles = Carrera de casillas
race-kind-tiles-hint = Los equipos tiran y hacen la tarea de cada casilla en la que caen
race-kind-ladder = Escalera de tareas
race-kind-ladder-hint = Sin dado: cada tarea completada lleva a la siguiente
race-kind-shuffle = Tareas barajadas
race-kind-shuffle-hint = Sin dado, y cada equipo recibe las tareas en su propio orden
race-kind-reading = Reto de lectura
race-kind-reading-hint = Individual y por confianza; gana quien tenga más puntos
race-kind-last = Igual que la última vez
board-replaced = Reemplazó a { $boards }. Para deshacerlo, importa lo adjunto.
board-list-heading = Tableros
board-list-saved = **{ $board }**, { $size } casillas
board-list-built-in = **{ $board }**, { $size } casillas, incluido
board-list-default = (por defecto)
board-list-more = Añade más con `/snl-mod board create`, `import` y `generate`.
board-exported = Aquí tienes **{ $board }**. `/snl-mod board import` lo vuelve a leer.
board-exported-with-pictures = Aquí tienes **{ $board }** con sus imágenes. `/snl-mod board import` lo vuelve a leer, en cualquier servidor.
board-deleted = Se eliminó **{ $board }**. Sus partidas siguen intactas. Para recuperarlo, importa este archivo.
board-deleted-default = Era el tablero por defecto, que ahora es **{ $board }**. Puedes cambiarlo con `/snl-mod settings`.
board-sheet-number = Hoja { $number }
board-sheet-chosen = Esta es la hoja «{ $sheet }». Elige otra.

## Boards: own art

art-on-grid = Las casillas se reparten sobre la ilustración en { $rows } filas de { $columns }. Si los números no coinciden con sus casillas, pulsa **Ajustar cuadrícula**. En la lista de abajo eliges la esquina inicial y qué se dibuja sobre la ilustración.
art-on-spots = Cada casilla está en su `spot` de la ilustración. En la lista de abajo eliges qué se dibuja encima.
button-art-grid = Ajustar cuadrícula
art-change = Cambiar la ilustración
art-corner-bottom-left = Empezar abajo a la izquierda
art-corner-bottom-right = Empezar abajo a la derecha
art-corner-top-left = Empezar arriba a la izquierda
art-corner-top-right = Empezar arriba a la derecha
art-straight = Todas las filas van en el mismo sentido
art-winding = Las filas van en zigzag
art-hide-jumps = Ocultar serpientes, escaleras y símbolos
art-show-jumps = Dibujar serpientes, escaleras y símbolos
art-hide-numbers = Ocultar los números
art-show-numbers = Dibujar los números
art-hide-tasks = Ocultar las tareas
art-show-tasks = Dibujar las tareas
art-remove = Quitar la ilustración
art-rows = Filas
art-columns = Columnas
art-margins = Márgenes de la cuadrícula, en porcentaje
art-margins-hint = Arriba, derecha, abajo e izquierda, como 10 5 5 5. Un solo número vale para los cuatro.
art-squares = Casillas
art-squares-hint = Déjalo vacío para que haya una en cada celda.
art-bad-grid = Indica las filas y las columnas con números enteros de 1 a { $most }. Pulsa de nuevo **Ajustar cuadrícula**.
art-grid-misfit = Esa cuadrícula tiene { $cells } celdas. Un tablero tiene de 2 a { $most } casillas, cada una en su propia celda. Pulsa de nuevo **Ajustar cuadrícula** y cambia las filas, las columnas o las casillas.
art-bad-margins = «{ $text }» no son márgenes válidos. Pulsa de nuevo **Ajustar cuadrícula** e indica uno o cuatro porcentajes, como 5 o 10 5 5 5. Deben dejar libre una décima parte de la imagen.
button-board-editor = Abrir editor
board-editor-link = Este enlace es solo para ti. Sirve una sola vez y caduca { $when }.

## The editor

editor-name = Nombre del tablero
editor-undo = Deshacer
editor-redo = Rehacer
page-close = Cerrar
editor-remove = Quitar
editor-saved = Guardado
editor-unsaved = Sin guardar, pero se conserva en este navegador
editor-unkept = Sin guardar, y este navegador no puede conservarlo
editor-unsaved-found = Este navegador tiene cambios sin guardar en «{ $board }» ({ $date }).
editor-restore = Recuperarlos
editor-discard = Descartarlos
editor-rules = Reglas
editor-players = Jugadores
editor-open = Abrir un archivo
editor-uploading = Subiendo…
editor-tab-tasks = Tareas
editor-tab-art = Ilustración
editor-tab-analysis = Análisis
editor-figures = Duración de una partida
editor-turns = turnos en promedio, para un jugador
editor-time =
    { $players ->
        [one] por partida de { $players } jugador
       *[other] por partida de { $players } jugadores
    }
editor-spread = 19 de 20 partidas: hasta { $most } turnos
editor-without-items = Estas cifras no cuentan los objetos. La vista previa en Discord estima una partida con ellos.
editor-faults = Errores y observaciones
editor-board = El tablero. Las flechas mueven, Enter usa la herramienta, Supr borra y los números eligen una herramienta.
page-square = Casilla { $square }
editor-landings = Casilla { $square }: un jugador cae aquí { $times } veces por partida.
editor-show-landings = Barras de dónde se cae
editor-freeze-turns = Turnos perdidos
page-zoom-in = Acercar
page-zoom-out = Alejar
editor-tools = Herramientas
editor-tool-jump = Escalera, serpiente
editor-tool-teleport = Portal
editor-tool-fork = Bifurcación
editor-tool-join = Fin de ramal
editor-tool-spring = Resorte
editor-tool-freeze = Hielo
editor-tool-stop = Parada
editor-tool-gift = Regalo
editor-tool-task = Tarea
editor-tool-erase = Borrar
editor-tool-grid = Ajustar cuadrícula
editor-tool-spots = Tocar en orden
editor-hint-jump = Arrastra arriba (escalera) o abajo (serpiente), o toca ambas casillas. Arrastra un aro para moverlo.
editor-hint-teleport = Arrastra de una casilla a otra, o toca ambas. Un portal funciona en los dos sentidos.
editor-hint-fork = Arrastra de la bifurcación a la primera casilla del segundo ramal. Luego marca el fin del primero.
editor-hint-join = Arrastra de la última casilla de un ramal a la casilla donde los caminos vuelven a unirse.
editor-hint-spring = Toca una casilla. Quien cae en un resorte avanza otra vez la misma tirada.
editor-hint-freeze = Toca una casilla e indica debajo del tablero cuántos turnos hace perder.
editor-hint-stop = Toca una casilla. Nadie pasa de largo una parada.
editor-hint-gift = Toca una casilla. Quien termina su jugada en un regalo recibe un objeto.
editor-hint-task = Toca una casilla para escribir su tarea. Con esta herramienta, el dedo también desplaza el tablero.
editor-hint-erase = Toca una casilla para quitar lo que empieza o termina en ella.
editor-hint-grid = Arrastra las cuatro esquinas a las de la cuadrícula de la ilustración e indica sus filas y columnas.
editor-hint-spots = Toca el centro de cada casilla dibujada, de la primera a la última. Arrastra un punto para moverlo.
editor-hint-linking = Ahora elige el otro extremo. Para cancelar, vuelve a tocar la primera casilla o pulsa Esc.
editor-column-square = Casilla
editor-column-title = Título
editor-column-text = Texto
editor-column-picture = Imagen
editor-column-count = Cantidad
editor-column-points = Puntos
editor-column-reward = Recompensa
editor-column-choose = Elegir
editor-column-pool = Banco
editor-column-draw = Sortear
editor-column-note = Nota
editor-column-use = Uso de la columna { $number }
editor-cell = { $column }, línea { $row }
editor-picture-upload = Subir una imagen para la línea { $row }
editor-row-remove = Quitar la línea { $row }
editor-tasks-about = Pega celdas de una hoja de cálculo o suelta un archivo en la página. Las líneas con la misma casilla son tareas a elegir, y «Elegir» indica cuántas hay que hacer. Una línea con «Banco» y sin casilla se añade a ese banco. Una línea con casilla y «Banco» sortea de él tantas tareas como indique «Sortear». Una recompensa es, por ejemplo, “shield”, “boost 3” o “skip”.
editor-art-add = Añadir tu ilustración
editor-art-replace = Reemplazar la imagen
editor-art-about = O suelta una imagen en la página: PNG, JPEG, GIF o WebP de hasta 10 MB y 17 millones de píxeles.
editor-art-corner = Casilla 1
editor-art-top = Arriba
editor-art-right = Derecha
editor-art-bottom = Abajo
editor-art-left = Izquierda
editor-art-across = Desde la izquierda, en %
editor-art-down = Desde arriba, en %
editor-art-place = Colocar la casilla { $square }
editor-art-insert = Insertar una casilla después
editor-art-unplaced = Algunas casillas aún no tienen posición en la ilustración. Sigue tocando en «Ilustración», o termina el tablero en la última que colocaste.
editor-art-end = Terminar el tablero en la { $square }
editor-import = Cómo se leyó
editor-sheet = Hoja
editor-import-found = Casillas: { $size }. Casillas especiales: { $special }. Tareas: { $tasks }.
editor-import-partly = Se ignoran las líneas que no se pudieron leer.
editor-import-all = Usar todo
editor-import-add = Añadir las tareas
editor-import-tasks = Usar solo las tareas
editor-mend-first = No se guardó nada. Corrige los errores marcados en rojo y guarda de nuevo.
editor-would-replace = Al guardar se reemplaza «{ $boards }». Las partidas en curso conservan su propia copia.
editor-newer-saved = Mientras editabas se guardó una versión más nueva de «{ $boards }». Esta no incluye sus cambios.
editor-pictures-lost =
    { $pictures ->
        [one] Una imagen ya no está almacenada y quedaría fuera. Para conservarla, cancela y súbela de nuevo.
       *[other] { $pictures } imágenes ya no están almacenadas y quedarían fuera. Para conservarlas, cancela y súbelas de nuevo.
    }
editor-saved-board = Se guardó «{ $board }». En Discord, elígelo con /snl new o /snl-mod event race.
editor-saved-file = Se guardó como { $path }. Envíaselo al bot con /snl-mod board import.
editor-saved-backup = Su contenido anterior está en { $path }.
editor-download-replaced = Descargar la versión anterior de «{ $board }»
editor-offline = No hay conexión con el servidor. Tu trabajo se conserva en este navegador, así que inténtalo de nuevo cuando vuelva.
editor-slow-down = Son demasiadas cosas a la vez. Inténtalo de nuevo en diez segundos.
editor-too-many-boards = Este servidor tiene 100 tableros, que es el límite. Haz espacio con /snl-mod board delete y guarda de nuevo.
editor-changed-meanwhile = Alguien acaba de guardar un tablero con este nombre, así que no se hizo nada. Guarda de nuevo para ver qué reemplazaría el tuyo.
editor-file-too-big = Es demasiado grande: el límite es de { $megabytes } MB.
editor-failed = No funcionó y no se cambió nada. Inténtalo de nuevo o dale la referencia «{ $reference }» a quien administra el bot.

## A game's web page

button-play-watch = Ver
button-play-watch-replace = Cambiar el enlace
watch-link = Cualquiera que tenga este enlace puede mirar, sin iniciar sesión. Muestra la partida, y nada del chat.
watch-link-replaced = El enlace anterior ya no funciona.
watch-turned-off = Este servidor desactivó las páginas web. Un moderador puede permitirlas en `/snl-mod settings`.
watch-unserved = Quien administra el bot ya no ofrece páginas web. `/snl board` muestra la partida aquí.
watch-gone = No hay ninguna partida en esta dirección, o se cambió su enlace. Pulsa «Ver» en Discord para obtener el actual.
watch-loading = Cargando…
watch-reconnecting = Reconectando…
watch-lobby = Aún no ha empezado
watch-paused = En pausa
watch-over = Terminada
watch-until-start = Empieza en { $time }
watch-until-end = Termina en { $time }
watch-until-turn = Tiempo restante del turno: { $time }
watch-board = El tablero. Las flechas mueven entre las casillas y Enter muestra una.
watch-players =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
watch-at-start = En la salida
watch-finished = En la meta
watch-left = Fuera
watch-to-roll = Le toca tirar
watch-to-move = Le toca avanzar
watch-picking = Eligiendo jugada
watch-on-task = En una tarea
watch-progress = { $done } de { $needs }
watch-in-review = esperando revisión
watch-search = Buscar un nombre
watch-nobody-found = Nadie tiene ese nombre.
watch-moves = Últimas jugadas
watch-here = Aquí ahora: { $names }
watch-done = Completada por: { $names }
watch-nobody = nadie
watch-tasks-hidden = Las tareas de esta carrera están ocultas.
watch-play = Repetir
watch-pause = Pausa
watch-latest = Ahora
watch-roll-of = Tirada { $roll } de { $rolls }
watch-dice = Los dados
watch-sealed = Están sellados hasta que termine la partida. Entonces esta página verifica cada tirada.
watch-checking = Verificando cada tirada…
watch-sound =
    { $rolls ->
        [one] Verificado en este navegador: la única tirada se deriva del secreto, y el secreto coincide con el sello.
       *[other] Verificado en este navegador: las { $rolls } tiradas se derivan del secreto, y el secreto coincide con el sello.
    }
watch-seal = Sello, para compararlo con el de la sala:
watch-secret = Secreto:
watch-overlay = Versión sencilla para un stream

## Boards: a server's defaults

board-defaults-unplayable = **`/snl new` no funciona sin opciones:** el tablero por defecto, { $board }, no se puede jugar con las reglas por defecto, «{ $rules }».
board-defaults-mend = Cambia `board` o `rules` con `/snl-mod settings`, o corrige el tablero con `/snl-mod board edit`.
board-defaults-both = Este servidor usa por defecto el tablero **{ $board }** y las reglas «{ $rules }». Elige otros con la opción `board` o `rules`, o pide a un moderador que los cambie con `/snl-mod settings`.
board-defaults-board = Este servidor usa por defecto el tablero **{ $board }**. Elige otro con la opción `board`, o pide a un moderador que lo cambie con `/snl-mod settings`.
board-defaults-rules = Este servidor usa por defecto las reglas «{ $rules }». Elige otras con la opción `rules`, o pide a un moderador que las cambie con `/snl-mod settings`.

## Boards: refusals

board-unknown = No hay ningún tablero llamado «{ $board }». Elige uno de la lista que aparece al escribir.
board-unplayable = Ese tablero no se puede jugar así.
board-needs-die = Sin dado, nadie pasa una serpiente en **{ $board }**. Usa un dado o crea un tablero sin serpientes: a `/snl-mod board create` le basta una línea como `size: 30`.
board-built-in = Los tableros incluidos no se pueden eliminar. Con `/snl-mod settings` puedes dejar otro por defecto.
board-too-many = Este servidor tiene 100 tableros, que es el límite. Haz espacio con `/snl-mod board delete`.
board-too-long-to-edit = Ese tablero no cabe en el formulario de Discord. Descárgalo con `/snl-mod board export`, cambia el archivo e impórtalo.
board-too-long-for-form = Ese tablero no cabe en el formulario de Discord, pero sí en el editor.
board-picture-for-sheet = Eso es una imagen, y aquí hace falta una hoja. Para ponerle una ilustración a un tablero, envíala con `/snl-mod board import`.
board-editor-off = Quien administra este bot ya no ofrece el editor. Usa Editar o importa un archivo.
board-editor-needs-bot = El editor necesita que el bot sea miembro de este servidor para comprobar quién modera. Invita al bot e inténtalo de nuevo.
board-editor-closed = Este enlace ya se usó o caducó. Pulsa «Abrir editor» en Discord para obtener otro. Los cambios sin guardar se conservan en este navegador.
board-rights-unknown = Discord no confirmó si sigues siendo moderador, así que no se hizo nada. Inténtalo de nuevo en un momento.
board-name-taken = Después de esta vista previa se guardó un tablero llamado «{ $board }», así que este no se guardó.
board-changed = Después de esta vista previa se guardó una versión más nueva de «{ $board }», así que esta no se guardó. `/snl-mod board export` descarga la guardada.
board-already-saved = **{ $board }** ya se había guardado. Puedes cambiarlo con `/snl-mod board edit`.
board-clash-edit = Pulsa **Editar** y envíalo de nuevo, para cambiarle el nombre o reemplazar el guardado.
board-clash-import = Importa de nuevo tu archivo: con `name` para conservar ambos, o sin esa opción para reemplazar el guardado.
board-cannot-return = Recibirías el tablero anterior como archivo, pero el bot no tiene aquí el permiso Adjuntar archivos, así que no se cambió nada. Dáselo o usa otro canal.
board-minutes-out-of-reach =
    { $minutes ->
        [one] No se encontró un tablero bien repartido de { $size } casillas que dure { $minutes } minuto con cuatro jugadores. Quita `size` o pide otra duración.
       *[other] No se encontró un tablero bien repartido de { $size } casillas que dure { $minutes } minutos con cuatro jugadores. Quita `size` o pide otra duración.
    }
board-minutes-unmet =
    { $minutes ->
        [one] No se encontró un tablero bien repartido que dure { $minutes } minuto con cuatro jugadores. Pide otra duración.
       *[other] No se encontró un tablero bien repartido que dure { $minutes } minutos con cuatro jugadores. Pide otra duración.
    }
board-turns-and-minutes = Tanto `turns` como `minutes` indican la duración. Usa solo uno.
board-no-room-for-fork = `fork` necesita un `size` de { $least } o más, y no admite `tasks`. Para poner una bifurcación en un tablero de tareas, añade una columna `next` a su hoja.
board-no-tasks = **{ $board }** no tiene tareas. Importa antes tu lista con `/snl-mod board import`.
board-size-of-tasks = **{ $board }** tiene { $size } casillas, y sus tareas las conservan. Quita `size`.

## Boards: the columns of a sheet

column-use-square = el número de casilla
column-use-title = el título de la tarea
column-use-text = el texto de la tarea
column-use-picture = una imagen
column-use-count = la cantidad necesaria
column-use-points = los puntos de la tarea
column-use-reward = la recompensa de la tarea
column-use-choice = casillas con tareas a elegir
column-use-choose = cuántas tareas hay que hacer
column-use-pool = bancos de los que sortear tareas
column-use-draw = cuántas tareas se sortean
column-use-stop = la marca de parada
column-use-kind = el tipo de casilla
column-use-from = el origen de un salto
column-use-jump = el destino de un salto
column-use-next = la lista de casillas siguientes, para bifurcaciones
column-use-turns = el número de turnos de hielo
column-use-note = una nota para quien caiga ahí
column-use-spot = la posición en la ilustración
column-use-ignore = una columna ignorada
column-number = Columna { $number }
column-heading = Columnas
column-line = «{ $column }» ({ $sample }): { $use }
column-line-shown = { $line }, visible para los jugadores
column-shown = Visible para los jugadores
column-more = Más columnas…
button-column-use = Usar «{ $column }» como { $use }
button-column-reset = Restablecer las columnas
column-change = Cambiar una columna
column-question = ¿Qué es «{ $column }»? Empieza por «{ $sample }» y ahora es { $use }.
column-choose-use = Es…

## Boards: the spreadsheet template

template-heading-square = Casilla
template-heading-task = Tarea
template-heading-description = Descripción
template-heading-picture = Imagen
template-heading-count = Cantidad
template-heading-to = Destino
template-heading-stop = Parada
template-yes = sí
template-first-task = Pesca un pez
template-first-text = Sirve cualquier pez. Envía una captura.
template-counted-task = Reúne plumas
template-counted-text = La cantidad indica cuántas hacen falta.
template-pictured-task = Hornea un pastel
template-pictured-text = Para una imagen, pon un enlace https o el nombre de un archivo que vaya en un zip con esta hoja.
template-stop-task = Haz una foto del equipo
template-stop-text = Ninguna tirada pasa de largo una parada.
template-last-task = Vence al jefe final
template-last-text = La última fila es la meta. Añade o elimina filas para cambiar el tamaño.
template-blank-task = Tu tarea aquí
template-here = Aquí tienes un tablero para completar, como libro de cálculo y como CSV. Sube cualquiera de los dos con `/snl-mod board import`.
template-about-rows = Cada fila es una casilla. Añade o elimina filas para cambiar el tamaño.
template-about-jumps = **{ $to }** crea una escalera o una serpiente, y **{ $stop }**, una casilla que ninguna tirada pasa de largo.
template-about-pictures = **{ $picture }** admite un enlace https o el nombre de un archivo que pongas en un .zip con la hoja.

## Boards: what makes one unplayable

fault-size = El tamaño es { $size }. Usa un número entero a partir de 2.
fault-not-whole =
    { $kind ->
        [ladder] La escalera { $place }
        [snake] La serpiente { $place }
        [teleport] El portal { $place }
        [spring] El resorte en { $place }
        [freeze] El hielo en { $place }
        [gift] El regalo en { $place }
       *[stop] La parada en { $place }
    } contiene { $value }, que no es un número entero.
fault-off-board =
    { $kind ->
        [ladder] La escalera { $place }
        [snake] La serpiente { $place }
        [teleport] El portal { $place }
        [spring] El resorte en { $place }
        [freeze] El hielo en { $place }
        [gift] El regalo en { $place }
       *[stop] La parada en { $place }
    } queda fuera del tablero en { $ends }. Las casillas van de 1 a { $size }.
fault-off-any-board =
    { $kind ->
        [ladder] La escalera { $place }
        [snake] La serpiente { $place }
        [teleport] El portal { $place }
        [spring] El resorte en { $place }
        [freeze] El hielo en { $place }
        [gift] El regalo en { $place }
       *[stop] La parada en { $place }
    } queda fuera del tablero en { $ends }. Las casillas se numeran desde 1.
fault-ladder-not-up = La escalera { $place } no sube. Invierte sus extremos o conviértela en serpiente.
fault-snake-not-down = La serpiente { $place } no baja. Invierte sus extremos o conviértela en escalera.
fault-teleport-to-itself = El portal { $place } tiene ambos extremos en la misma casilla. Mueve uno.
fault-freeze-without-turns = El hielo en { $place } no cuesta ningún turno. Ponle 1 o más.
fault-on-start =
    { $kind ->
        [ladder] La escalera { $place } empieza en 0, la salida, donde no puede haber nada. Muévela.
        [snake] La serpiente { $place } empieza en 0, la salida, donde no puede haber nada. Muévela.
        [teleport] El portal { $place } empieza en 0, la salida, donde no puede haber nada. Muévelo.
        [spring] El resorte en { $place } está en 0, la salida, donde no puede haber nada. Muévelo.
        [freeze] El hielo en { $place } está en 0, la salida, donde no puede haber nada. Muévelo.
        [gift] El regalo en { $place } está en 0, la salida, donde no puede haber nada. Muévelo.
       *[stop] La parada en { $place } está en 0, la salida, donde no puede haber nada. Muévela.
    }
fault-on-finish =
    { $kind ->
        [ladder] La escalera { $place } empieza en { $size }, la meta, donde nada puede empezar. Muévela.
        [snake] La serpiente { $place } empieza en { $size }, la meta, donde nada puede empezar. Muévela.
        [teleport] El portal { $place } empieza en { $size }, la meta, donde nada puede empezar. Muévelo.
        [spring] El resorte en { $place } está en { $size }, la meta, donde no puede ir. Muévelo.
        [freeze] El hielo en { $place } está en { $size }, la meta, donde no puede ir. Muévelo.
        [gift] El regalo en { $place } está en { $size }, la meta, donde no puede ir. Muévelo.
       *[stop] La parada en { $place } está en { $size }, la meta, donde no puede ir. Muévela.
    }
fault-shared-start =
    { $kind ->
        [ladder] La escalera { $place }
        [snake] La serpiente { $place }
        [teleport] El portal { $place }
        [spring] El resorte en { $place }
        [freeze] El hielo en { $place }
        [gift] El regalo en { $place }
       *[stop] La parada en { $place }
    } y { $otherKind ->
        [ladder] la escalera { $otherPlace }
        [snake] la serpiente { $otherPlace }
        [teleport] el portal { $otherPlace }
        [spring] el resorte en { $otherPlace }
        [freeze] el hielo en { $otherPlace }
        [gift] el regalo en { $otherPlace }
       *[stop] la parada en { $otherPlace }
    } empiezan en la misma casilla, la { $square }. Mueve o quita uno de esos elementos.
fault-loop = Las escaleras y serpientes forman un bucle: { $route }. Mueve un extremo.
fault-path-off-board = La ruta { $path } queda fuera del tablero. Usa números enteros de 1 a { $last }.
fault-path-not-forward = La ruta { $path } debe llevar a casillas posteriores a la { $square }. Para retroceder, usa una serpiente.
fault-too-many-ways = Desde la casilla { $square }, un { $face } puede ir por más de { $most } caminos. Separa más las bifurcaciones de esa zona.
fault-trapped-by-squares = No se puede llegar a la meta desde { $squares } con estas reglas y este dado. Mueve o quita algo de esto: { $entries }.
fault-entry =
    { $kind ->
        [ladder] escalera { $place }
        [snake] serpiente { $place }
        [teleport] portal { $place }
        [spring] resorte en { $place }
        [freeze] hielo en { $place }
        [gift] regalo en { $place }
       *[stop] parada en { $place }
    }
fault-trapped-by-rules = No se puede llegar a la meta desde { $squares } con estas reglas y este dado. Cambia el dado o las reglas.

## Boards: a workbook or zip that cannot be opened

unopened-old-or-locked-workbook = Es un libro .xls antiguo o con contraseña. Guárdalo como .xlsx sin contraseña, o como CSV.
unopened-open-document = Es un archivo OpenDocument, como .ods. Guárdalo como .xlsx o CSV.
unopened-other-document = No se puede leer este tipo de documento. Desde una hoja de cálculo, guárdalo como .xlsx o CSV.
unopened-locked-zip = Este zip tiene contraseña. Vuelve a comprimirlo sin ella.
unopened-unknown-packing = Este zip usa una compresión poco común. Vuelve a comprimirlo con el método habitual, llamado Deflate.
unopened-damaged = Este archivo está dañado o incompleto. Guárdalo o descárgalo de nuevo.
unopened-no-sheet = Este archivo no tiene ninguna hoja con contenido. Un zip necesita un archivo .xlsx, CSV, de texto o JSON junto a sus imágenes.
unopened-unpacks-too-big = Descomprimido ocupa más de 50 MB. Reduce sus imágenes o quita lo que no haga falta.
unopened-too-many-files = Contiene más de 2000 archivos. Quita los que la hoja no nombra.
unopened-too-many-cells = Descomprimidas, las celdas de este libro ocupan más de 20 MB. Copia las filas del tablero a un libro nuevo o guárdalas como CSV.
unopened-sheet-too-big = Esta hoja supera las 12 000 filas, 100 columnas, 50 000 celdas con datos o 1 MB de texto. Copia las filas del tablero a una nueva.
unopened-text-too-big = Esto supera 1 MB de texto, mucho más de lo que necesita un tablero. Copia las filas del tablero a un archivo nuevo.
unopened-not-utf8 = Esto no es un texto que pueda leer. Guárdalo como UTF-8 (en una hoja de cálculo, elige «CSV UTF-8») o como .xlsx.
unusable-pictures-unreadable = Eso no es una imagen PNG, JPEG, GIF o WebP completa. Guárdala en uno de esos formatos o envía una captura de pantalla.
unusable-pictures-too-large = Esa imagen supera los 17 millones de píxeles. Redúcela a 4096 × 4096 como máximo.
unusable-pictures-too-many = Las imágenes suman más de 200 millones de píxeles. Redúcelas.
unusable-pictures-without-room = Los 20 MB para imágenes de este servidor están llenos. Elimina un tablero que tenga imágenes e inténtalo de nuevo.
import-progress = Preparando las imágenes: { $done } de { $total }…
import-progress-stuck = Si la cuenta se detiene durante minutos, envía el archivo de nuevo.

## Boards: why a file is refused

problem-line = Línea { $line }:
problem-quotation = «{ $text }»
problem-too-big = Ocupa más de { $kilobytes } KB, mucho más de lo que necesita un tablero.
problem-too-much-text = Exportado, este tablero ocuparía más de { $kilobytes } KB y no se podría volver a importar. Acorta sus tareas.
problem-too-many-lines = Tiene más de { $most } líneas, muchas más de las que necesita un tablero.
problem-too-many-entries = Tiene más de { $most } entradas, muchas más de las que necesita un tablero.
problem-long-line = Esta línea tiene más de { $most } caracteres, muchos más de los que necesita un tablero.
problem-not-text = No es un archivo de texto. Desde una hoja de cálculo, guárdalo o descárgalo como CSV.
problem-no-board = Aquí no hay ningún tablero. Escribe una línea por escalera o serpiente, como «4 -> 14».
problem-second-name = La línea { $line } dio otro nombre. Deja solo uno.
problem-long-name = El nombre tiene más de { $most } caracteres. Acórtalo.
problem-second-size = La línea { $line } dio otro tamaño. Deja solo uno.
problem-unreadable-path = «{ $text }» necesita una casilla y luego las que la siguen, como «path 40 41 52».
problem-second-path = La línea { $line } dio otra ruta a la casilla { $square }. Indica todos sus caminos juntos.
problem-too-many-lanes = Hay más de { $most } caminos en paralelo en la casilla { $square }. Une algunos ramales antes de ella.
problem-bad-size = El tamaño es «{ $text }». Usa un número entero de 2 a { $most }.
problem-needs-one-number =
    { $kind ->
        [ladder] Una escalera
        [snake] Una serpiente
        [teleport] Un portal
        [spring] Un resorte
        [freeze] Una casilla de hielo
        [gift] Un regalo
       *[stop] Una parada
    } lleva un número, pero aquí hay «{ $found }». Escríbelo así: «{ $example }».
problem-needs-two-numbers =
    { $kind ->
        [ladder] Una escalera
        [snake] Una serpiente
        [teleport] Un portal
        [spring] Un resorte
        [freeze] Una casilla de hielo
        [gift] Un regalo
       *[stop] Una parada
    } lleva dos números, pero aquí hay «{ $found }». Escríbelos así: «{ $example }».
problem-jump-needs-two-numbers = Una escalera o serpiente lleva dos números, pero aquí hay «{ $found }». Escríbelos así: «4 -> 14».
problem-jump-goes-nowhere = { $square }→{ $square } no sube ni baja. Mueve un extremo.
problem-long-freeze = El hielo en { $square } cuesta { $turns } turnos. Usa { $most } o menos.
problem-second-text = La casilla { $square } ya tiene un campo { $keyword }, en la línea { $line }. Deja solo uno.
problem-text-length = El campo { $keyword } de la casilla { $square } tiene { $length } caracteres. Debe tener de 1 a { $most }.
problem-repeated-square = La casilla { $square } ya tiene una tarea, en la línea { $line }. Si un número está mal escrito, corrígelo. Si los jugadores eligen entre ellas, usa la columna de números como «casillas con tareas a elegir», que en la línea de comandos es el uso "choice".
problem-second-pool = La casilla { $square } ya sortea de otro banco, en la línea { $line }. Deja solo uno.
problem-second-pool-text = Esta tarea de un banco ya tiene ese campo, en la línea { $line }. Deja solo uno.
problem-bad-points = «{ $text }» no es un número de puntos. Indica un número entero de 0 a { $most }.
problem-bad-reward = «{ $text }» no es una recompensa. Escribe “shield”, “boost”, “push”, “swap”, “skip” o “reroll”. Un turbo o un empujón puede ser de 1 a { $most } casillas, y “first” la reserva para el primer equipo: “boost 5 first”.
problem-bad-amount = «{ $text }» no es un número de tareas. Indica un número entero de 1 a { $most }.
problem-too-many-pooled = Los bancos tienen más de { $most } tareas. Quita algunas.
problem-bad-pool-name = El nombre de un banco debe tener de 1 a { $most } caracteres.
problem-too-many-options = La casilla { $square } tiene más de { $most } tareas. Quita algunas o ponlas en un banco.
problem-choose-too-many = La casilla { $square } requiere hacer { $choose } tareas, pero solo tiene { $most }. Baja ese número o añade tareas.
problem-pool-text-length = Este texto tiene { $length } caracteres. Debe tener de 1 a { $most }.
problem-task-and-draw = La casilla { $square } sortea de un banco y además tiene su propia tarea. Deja solo una de las dos cosas.
problem-empty-pool = El banco «{ $pool }» no tiene tareas. Añade alguna o corrige su nombre.
problem-part-without-task = Esta línea completa una tarea que no existe. Pon encima una línea «{ $text } …» con su título.
problem-text-off-board = El campo { $keyword } en { $square } queda fuera del tablero. Las casillas van de 1 a { $size }.
problem-bad-count = La cantidad «{ $text }» no sirve. Indica un número entero de 1 a { $most }.
problem-bad-art-line = No entiendo «{ $text }». Escribe las líneas de la ilustración como “art-grid 10 10 bottom-left” (filas, columnas, esquina inicial), “art-margins 5% 5% 5% 5%” (arriba, derecha, abajo, izquierda) y “art-hide jumps numbers tasks”.
problem-bad-spot = «{ $text }» no es una posición. Indica dos proporciones de 0 a 1, hacia la derecha y luego hacia abajo desde la esquina superior izquierda de la ilustración, como “0.05 0.95” o “5% 95%”.
problem-second-art-line = La línea { $line } ya indica esto sobre la ilustración. Deja solo una.
problem-spot-off-board = Hay un “spot” para la casilla { $square }, pero las casillas van de 1 a { $size }. Quítalo o cambia el tamaño.
problem-spots-missing = Estas casillas no tienen lugar en la ilustración: { $squares }. Da a cada una su posición, como “spot 1 0.05 0.95”, o indica una cuadrícula en la que quepan todas, como “art-grid 10 10”.
problem-unreadable-word = No entiendo «{ $word }» en «{ $text }». Escríbelo como «escalera 4 14», o empieza la línea con # para que sea un comentario.
problem-line-without-square = «{ $text }» no indica ninguna casilla. Empieza la línea con # para que sea un comentario.
problem-unreadable-code = Esto parece código de programa, del que solo leo listas simples, como «serpientes = [[17, 7]]». Envíalo como CSV o JSON, o escribe una línea por salto, como «4 -> 14».
problem-unknown-kind = «{ $text }» no es un tipo de casilla. Usa ladder, snake, teleport, spring, freeze, stop o gift.
problem-no-start = Falta la casilla de inicio. Indícala o quita la fila.
problem-not-a-number = «{ $text }» no es un número de casilla. Escríbelo solo con cifras, como 14.
problem-unclosed-quote = Hay unas comillas sin cerrar en esta línea o más arriba. Guarda de nuevo el archivo desde la hoja de cálculo.
problem-numbers-above-headings = Estos números están encima de la fila de encabezados. Ponlos debajo.
problem-cell-without-heading = «{ $text }» no tiene encabezado. Pon entre comillas el texto que lleve comas, o quítalo.
problem-not-yes-or-no = «{ $text }» está en la columna de paradas. Escribe ahí sí o no, o deja la celda vacía.
problem-error-cell = Una fórmula muestra «{ $text }». Corrígela en la hoja de cálculo o escribe el valor en su lugar.
problem-too-many-columns = Tiene más de { $most } columnas, muchas más de las que necesita un tablero. Elimina las que sobren.
problem-too-many-squares = Tiene más de { $most } casillas, que es el máximo de un tablero.
problem-unreadable-table = No está claro qué columna tiene los títulos de las tareas, ni cuáles el origen y el destino de los saltos. Indica cuáles son, o ponles el encabezado «Tarea», o «Desde» y «Hasta».
problem-steps-or-square = «{ $text }» puede ser un número de pasos o una casilla, porque su columna también tiene números negativos. Escribe «+{ $text }» o «hasta { $text }», y deja la celda vacía si no hay salto.
problem-not-squares = «{ $text }» no es una lista de casillas. Escribe las que siguen, como «41 o 52», o deja la celda vacía.
problem-too-deep = Tiene más de { $most } niveles de anidación, y ningún tablero los necesita. Usa una lista simple de casillas.
problem-bad-syntax = No es JSON ni YAML válido. Corrígelo o escribe una línea por salto, como «4 -> 14».
problem-bad-syntax-explained = No es JSON ni YAML válido: { $reason }. Corrígelo o escribe una línea por salto, como «4 -> 14».
problem-alias = Esto remite a otra parte del archivo. Escríbelo completo.
problem-unknown-list = No sé qué contiene «{ $key }». Pon los saltos en «ladders», «snakes» o «jumps», o quítalo.
problem-not-one-value = «{ $key }» debe aparecer una sola vez y con un solo valor.
problem-see-also =
    { $amount ->
        [one] Mira también la línea { $lines }.
       *[other] Mira también las líneas { $lines }.
    }
problem-add-size = Para tener más, añade una línea como «tamaño: 200».

## Boards: what was assumed or left out in reading a file

reading-sheet-chosen = De las { $sheets } hojas del archivo, solo se lee «{ $name }».
reading-sheets-left-out = Se ignoran las hojas demasiado grandes, sobrantes o ilegibles: { $names }. Importa una por separado para saber más.
reading-sheet-missing = Las tareas venían de la hoja «{ $name }», que en este archivo falta o está oculta. Comprueba que se lee la correcta.
reading-sheets-hidden = Se ignoran las hojas ocultas: { $names }.
reading-columns-hidden = Se ignoran las columnas ocultas: { $names }. Para usar una, muéstrala y vuelve a importar el archivo.
reading-rows-hidden = Se ignoran las filas ocultas: { $lines }. Para usarlas, muéstralas o quita el filtro, y vuelve a importar el archivo.
reading-column-missing = Se eligió un uso para la columna «{ $column }», que no está en esta tabla.
reading-uncalculated =
    Las fórmulas de { $amount ->
        [one] la línea
       *[other] las líneas
    } { $lines } no tienen resultado guardado y cuentan como vacías. Abre el libro y guárdalo de nuevo.
reading-drawings-left-out = Se ignoran las imágenes insertadas en el libro. Pon sus nombres de archivo en una columna e importa un .zip con la hoja y esos archivos.
reading-art-missing = La imagen de la ilustración no venía con el archivo, así que el tablero se dibuja como de costumbre. Ponla en un .zip con el archivo, o impórtala con el nombre de este tablero después de guardar.
reading-art-ambiguous = Se ignoró la ilustración, porque hay varias imágenes con ese nombre. Indica también su carpeta.
reading-art-kept = El archivo no menciona ninguna ilustración, así que el tablero conserva la suya.
reading-art-dropped = Se ignoró la ilustración del tablero, porque estaba ajustada a otro número de casillas. Importa de nuevo su imagen después de guardar.
reading-art-unusable = Se ignoró la ilustración.
reading-art-grid-assumed = El archivo no dice dónde van las casillas en la ilustración, así que la cubren en una cuadrícula de { $rows } por { $columns }.
reading-pictures-unreadable =
    Las imágenes de { $amount ->
        [one] la casilla
       *[other] las casillas
    } { $squares } están dañadas o incompletas y se ignoran. Guárdalas de nuevo como PNG, JPEG, GIF o WebP.
reading-pictures-too-large =
    Las imágenes de { $amount ->
        [one] la casilla
       *[other] las casillas
    } { $squares } superan los 17 millones de píxeles cada una y se ignoran. Redúcelas.
reading-pictures-too-many =
    Se ignoran las imágenes de { $amount ->
        [one] la casilla
       *[other] las casillas
    } { $squares }, porque el zip suma más de 200 millones de píxeles. Reduce sus imágenes.
reading-pictures-without-room =
    Se ignoran las imágenes de { $amount ->
        [one] la casilla
       *[other] las casillas
    } { $squares }, porque este servidor llegó a su límite de 20 MB o 5000 imágenes. Elimina un tablero con imágenes y vuelve a importar este.
reading-pictures-missing =
    Las imágenes indicadas para { $amount ->
        [one] la casilla
       *[other] las casillas
    } { $squares } no se encontraron y se ignoran. Deben ir en un mismo .zip con la hoja, cada una con el nombre de su celda.
reading-pictures-ambiguous =
    { $amount ->
        [one] La imagen indicada para la casilla { $squares } se ignora, porque hay varios archivos con ese nombre. Indica también su carpeta.
       *[other] Las imágenes indicadas para las casillas { $squares } se ignoran, porque hay varios archivos con esos nombres. Indica también sus carpetas.
    }
reading-pictures-unusable =
    Se ignoran las imágenes de { $amount ->
        [one] la casilla
       *[other] las casillas
    } { $squares }. Indica cada una con un enlace https:// de hasta 300 caracteres o con un nombre de archivo.
reading-titles-cut =
    { $amount ->
        [one] El título de la casilla { $squares } supera los 100 caracteres, así que se recorta y va completo en el texto.
       *[other] Los títulos de las casillas { $squares } superan los 100 caracteres, así que se recortan y van completos en el texto.
    }
reading-counts-unread =
    { $amount ->
        [one] La cantidad de la casilla { $squares } no es un entero de 1 a un millón, y se toma como 1.
       *[other] Las cantidades de las casillas { $squares } no son enteros de 1 a un millón, y se toman como 1.
    }
reading-points-unread = Se ignoraron los puntos de estas casillas, porque no son un número entero o no hay tarea por la que darlos: { $squares }.
reading-rewards-unread = Se ignoró la recompensa de estas casillas, porque el bot no puede darla o no hay tarea por la que darla: { $squares }. El bot da “shield”, “boost”, “push”, “swap”, “skip” y “reroll”.
reading-kinds-unknown =
    { $amount ->
        [one] No conozco el tipo de la casilla { $squares }, así que es una casilla normal.
       *[other] No conozco los tipos de las casillas { $squares }, así que son casillas normales.
    }
reading-size-assumed = No se indica el tamaño, así que es { $size }.
reading-size-from-rows = El tamaño es { $size }, porque hasta ahí llegan las filas.
reading-size-advice = Para cambiarlo, pon «tamaño: 60» en la primera línea o, sin nada más, en una nueva primera fila de la hoja.
reading-title-taken-as-name = La línea { $line }, «{ $text }», se toma como nombre.
reading-title-left-out = La línea { $line }, «{ $text }», se toma como encabezado y se ignora.
reading-comment-left-out = Línea { $line }: «{ $text }» se toma como comentario y se ignora. Para conservarlo, pon todo el texto entre comillas dobles.
reading-row-left-out = La línea { $line }, «{ $text }», no indica ninguna casilla y se ignora.
reading-pool-task-changed = Línea { $line }: «{ $text }» no se podía usar tal cual, y se acortó o se ignoró.
reading-pool-unused = Ninguna casilla sortea del banco «{ $pool }».
reading-count-line = La línea { $line }, «{ $text }», se toma como el número de líneas que siguen.
reading-title-is-jump = La línea { $line }, «{ $text }», se toma como salto y no como tarea. Para conservarla como tarea, añádele una palabra.
reading-line-as-text = La línea { $line }, «{ $text }», se toma como texto de la tarea de arriba, visible para los jugadores.
reading-no-headings = La línea { $line }, «{ $text }», no tiene ningún encabezado que yo conozca, así que se lee como las filas de abajo. Si es la fila de encabezados, ponle a la columna de tareas el encabezado «Tarea».
reading-numbered-past-hidden = Las filas ocultas no reciben casilla, así que las de abajo suben. Comprueba adónde llevan los saltos, o añade una columna que numere las casillas.
reading-may-be-jump = La línea { $line }, «{ $text }», quizá indique un salto, pero no crea ninguno. Para crearlo, escribe solo «Ve a 14» o «Retrocede 3», o añade una columna «Destino».
reading-unknown-key = La línea { $line }, «{ $text }», no es parte de un tablero y se ignora.
reading-numbered-by-order = Ninguna columna numera las casillas, así que siguen el orden de las filas.
reading-shifted-from-zero = Los números empiezan en 0 y las casillas en 1, así que a cada uno se le suma 1.
reading-as-list = Se toma como una lista de tareas.
reading-as-code = Se toma como código de programa, del que solo cuentan las listas.
reading-stop-on-finish = Se ignora la parada en { $square }, porque es la meta.
reading-jumps-past-stops =
    { $amount ->
        [one] El salto desde la casilla { $squares } pasa de largo una parada, así que quien lo toma nunca se detiene en ella.
       *[other] Los saltos desde las casillas { $squares } pasan de largo una parada, así que quien toma uno nunca se detiene en ella.
    }
reading-plain-squares =
    { $amount ->
        [one] La fila de la casilla { $squares } no tiene tarea ni salto, así que es una casilla normal. Un 0 significa que no hay salto.
       *[other] Las filas de las casillas { $squares } no tienen tarea ni salto, así que son casillas normales. Un 0 significa que no hay salto.
    }

## Words in pictures

picture-heading = Serpientes y Escaleras
picture-start = SALIDA
picture-stop = STOP
picture-teleport = a { $square }
picture-roll = { $name } sacó { $roll }
picture-roll-without-name = sacó { $roll }
picture-move = { $name } avanzó { $roll }
picture-move-without-name = avanzó { $roll }
picture-pick = { $name } eligió { $roll }, no { $other }
picture-pick-without-name = eligió { $roll }, no { $other }
picture-task = Tarea
picture-heat-heading = Dónde se cae más
picture-heat-caption = Veces que un jugador pisa cada casilla por partida
picture-heat-never = nunca
picture-lengths-heading = Cuánto tarda un jugador
picture-lengths-heading-best-play = Cuánto tarda un jugador con juego óptimo
picture-lengths-unit = turnos
picture-lengths-median = 50 % hasta { $turns }
picture-lengths-most = 95 % hasta { $turns }
picture-story-heading = Probabilidad de ganar, por tirada
picture-story-heading-best-play = Probabilidad de ganar con juego óptimo, por tirada
picture-story-unit = tiradas
picture-story-turning-point = momento clave
picture-lengths-alt = Gráfico de cuánto duran las partidas.
picture-heat-alt = Mapa de cuántas veces se cae en cada casilla. La más visitada es la { $square }.
picture-tasks-alt =
    { $tasks ->
        [one] { $tasks } tarea.
       *[other] { $tasks } tareas.
    }

## The daily

daily-name = Reto del { $date }
daily-ends = termina { $when }
daily-seal = Sello: `{ $seal }`
daily-secret = Secreto: `{ $secret }`
daily-goal = Llega justo a la { $square } en el menor número de turnos.
daily-already-played = Esa tirada ya se jugó.
daily-turn = Turno { $turn }:
daily-turn-of = Turno { $turn } de { $turns }:
daily-pick-at-start = en la salida. Elige un dado.
daily-pick-on-square = en la { $square }. Elige un dado.
daily-pick-way = en la { $square }. Elige un dado y un camino.
daily-picked = Elegiste el **{ $face }**: { $way }.
daily-no-choice = Daba igual **{ $first }** que **{ $second }**: { $way }.
daily-double = Doble **{ $face }**: { $way }.
daily-turns-passed =
    { $turns ->
        [one] Pasó { $turns } turno sin nada que elegir.
       *[other] Pasaron { $turns } turnos sin nada que elegir.
    }
daily-way-too-far = te pasas y no avanzas
daily-way-plain = de la { $from } a la { $to }
daily-way-by =
    { $kind ->
        [ladder] de la { $from } a la { $to } por una escalera
        [snake] de la { $from } a la { $to } por una serpiente
        [teleport] de la { $from } a la { $to } por un portal
        [spring] de la { $from } a la { $to } con un resorte
        [freeze] de la { $from } al hielo de la { $to }
       *[stop] de la { $from } a la parada de la { $to }
    }
daily-took-on-par =
    { $turns ->
        [one] Llegaste en { $turns } turno, justo el par.
       *[other] Llegaste en { $turns } turnos, justo el par.
    }
daily-took-under-par =
    { $turns ->
        [one] Llegaste en { $turns } turno, { $by } bajo el par.
       *[other] Llegaste en { $turns } turnos, { $by } bajo el par.
    }
daily-took-over-par =
    { $turns ->
        [one] Llegaste en { $turns } turno, { $by } sobre el par.
       *[other] Llegaste en { $turns } turnos, { $by } sobre el par.
    }
daily-ran-out =
    { $turns ->
        [one] Agotaste { $turns } turno y te quedaste en la casilla { $square }.
       *[other] Agotaste tus { $turns } turnos en la casilla { $square }.
    }
daily-par-explained = El par es { $par }: el juego óptimo con estos dados, que la suerte puede superar.
daily-green-pick = En verde, las veces que elegiste el mejor dado.
daily-gave-nothing = Tus elecciones no te costaron nada.
daily-gave-away = Tus elecciones te costaron { $turns } turnos.
daily-costliest-at-start = La peor, en la salida: elegiste **{ $taken }**, y con **{ $better }** habrías ahorrado { $turns } turnos.
daily-costliest-on-square = La peor, en la { $square }: elegiste **{ $taken }**, y con **{ $better }** habrías ahorrado { $turns } turnos.
daily-rank = Ocupas el puesto { $rank } de { $members }.
daily-rank-so-far = Por ahora ocupas el puesto { $rank } de { $members }.
daily-joint-rank = Compartes el puesto { $rank } de { $members }.
daily-joint-rank-so-far = Por ahora compartes el puesto { $rank } de { $members }.
daily-streak =
    { $days ->
        [one] Tu racha es de { $days } día.
       *[other] Tu racha es de { $days } días.
    }
daily-streak-and-best =
    { $days ->
        [one] Tu racha es de { $days } día (récord: { $best }).
       *[other] Tu racha es de { $days } días (récord: { $best }).
    }
daily-next = El próximo reto y el secreto de este llegan { $when }.
daily-score =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
daily-score-on-par =
    { $turns ->
        [one] { $turns } turno, en el par
       *[other] { $turns } turnos, en el par
    }
daily-score-under-par =
    { $turns ->
        [one] { $turns } turno, { $by } bajo el par
       *[other] { $turns } turnos, { $by } bajo el par
    }
daily-score-over-par =
    { $turns ->
        [one] { $turns } turno, { $by } sobre el par
       *[other] { $turns } turnos, { $by } sobre el par
    }
daily-score-none = agotó los turnos
daily-par = par { $par }
daily-table-empty = Nadie lo jugó hasta el final.
daily-table-empty-yet = Aún nadie lo ha jugado hasta el final.
daily-table-hidden =
    { $members ->
        [one] Ya jugó { $members } miembro. Termina tu intento para ver su resultado.
       *[other] Ya jugaron { $members } miembros. Termina tu intento para ver sus resultados.
    }
daily-invitation = El mismo tablero y los mismos dados para todos, y un solo intento, en privado. Se juega en dos minutos y termina { $when }.
daily-seal-today = Sello de hoy: `{ $seal }`
daily-secret-yesterday = Secreto de ayer: `{ $secret }`
daily-nobody-won = **Ayer** nadie llegó a la meta.
daily-won-on-par = **Ayer** { $winners ->
        [one] ganó
       *[other] ganaron
    } { $names } en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }, justo el par.
daily-won-under-par = **Ayer** { $winners ->
        [one] ganó
       *[other] ganaron
    } { $names } en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }, { $by } bajo el par.
daily-won-over-par = **Ayer** { $winners ->
        [one] ganó
       *[other] ganaron
    } { $names } en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }, { $by } sobre el par.
daily-more-winners = { $others } más
daily-members-played =
    { $members ->
        [one] Jugó { $members } miembro.
       *[other] Jugaron { $members } miembros.
    }
daily-record-own = Esta es el acta de tu intento.
daily-record-best = No lo jugaste, así que esta es el acta del juego óptimo.
daily-record-check = Ejecuta `snl verify { $file }` para verificar cada dado, y compara el sello con el que se mostró ese día.
daily-not-stored = Aquí no hay nada tuyo guardado de ese reto. `/snl daily` abre el de hoy.
daily-over = Ese reto terminó a medianoche UTC, así que tu intento queda sin terminar. Ya hay uno nuevo.
daily-unfinished = Solo se puede compartir un intento jugado hasta el final. `/snl daily` abre el reto de hoy.
daily-open = Tu reto diario está en curso. Se juega con sus botones.
daily-shared = Ya compartiste este resultado.
daily-sealed = Otros aún pueden jugar con estos dados. Su secreto se revela { $when }.
daily-share-elsewhere = En este canal no se permiten partidas. Usa `/snl daily` en { $channels } y compártelo allí.
daily-share-nowhere = Ningún canal de este servidor permite partidas, así que no hay dónde compartirlo. Un moderador puede cambiarlo con `/snl-mod settings`.
button-daily-play-today = Jugar el de hoy
button-daily-go-on = Continuar
button-daily-table = Ranking
button-daily-that-table = Ranking de ese día
button-daily-yesterday = Ayer
button-daily-earlier = Día anterior
button-daily-share = Compartir
button-daily-record = Verificar dados

## Past games

history-heading = Partidas pasadas
history-empty = Aquí aún no se ha jugado ninguna partida. `/snl new` abre una.
history-game-won =
    { $players ->
        [one] { $board }, { $players } jugador: ganó { $winner }
       *[other] { $board }, { $players } jugadores: ganó { $winner }
    }
history-game-won-by-default =
    { $players ->
        [one] { $board }, { $players } jugador: ganó { $winner } por abandono
       *[other] { $board }, { $players } jugadores: ganó { $winner } por abandono
    }
history-game-without-winner =
    { $players ->
        [one] { $board }, { $players } jugador: no ganó nadie
       *[other] { $board }, { $players } jugadores: no ganó nadie
    }
history-game-choice =
    { $rolls ->
        [one] { $board }, { $rolls } tirada
       *[other] { $board }, { $rolls } tiradas
    }
history-open = Ver una partida
history-no-finished-game = Aún no ha terminado ninguna partida en este canal. `/snl new` abre una.
history-dice-sealed = Los dados siguen sellados hasta el final de la partida, para que nadie prevea sus tiradas. Pídelo entonces.
history-not-over = Esa partida aún no ha terminado. `/snl board` la muestra.
forget-question = ¿Borrar tu nombre de las partidas terminadas de este servidor y eliminar tus estadísticas?
forget-explained = También se eliminan tus retos diarios, tu racha y la ficha que elegiste. El reto de hoy sale ya del ranking, y sus elecciones se borran a medianoche UTC, para que no se pueda jugar dos veces. Las partidas se conservan, con «Exjugador» en tu lugar. Las partidas en curso y los mensajes que ya están en el chat no cambian. Esto no se puede deshacer.
forget-done =
    { $games ->
        [one] Listo. Se eliminaron tus estadísticas y retos pasados, y tu nombre se borró de { $games } partida terminada.
       *[other] Listo. Se eliminaron tus estadísticas y retos pasados, y tu nombre se borró de { $games } partidas terminadas.
    }
button-forget = Olvídame

## Statistics

stats-server-only = Las estadísticas son de cada servidor, así que aquí no hay. Pídelas en un servidor.
stats-none = **{ $name }** aún no ha jugado aquí ninguna partida con ganador. `/snl new` abre una.
stats-totals =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    }, { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
stats-events =
    { $events ->
        [one] Participó en { $events } evento de la comunidad.
       *[other] Participó en { $events } eventos de la comunidad.
    }
stats-events-and-proofs =
    Participó en { $events } { $events ->
        [one] evento
       *[other] eventos
    } de la comunidad, con { $proofs } { $proofs ->
        [one] prueba aprobada
       *[other] pruebas aprobadas
    }.
stats-streak = Racha de victorias: { $streak } (récord: { $best })
stats-casual-streak = Racha fuera del ranking: { $streak } (récord: { $best })
stats-daily-streak = Racha diaria: { $streak } ahora, récord de { $best }
stats-best-climb =
    { $squares ->
        [one] Mejor subida: { $squares } casilla, de { $from } a { $to }
       *[other] Mejor subida: { $squares } casillas, de { $from } a { $to }
    }
stats-worst-fall =
    { $squares ->
        [one] Peor caída: { $squares } casilla, de { $from } a { $to }
       *[other] Peor caída: { $squares } casillas, de { $from } a { $to }
    }
stats-rival = Contra **{ $name }**: ganó { $wins }, perdió { $losses }
stats-rival-in-games =
    { $games ->
        [one] Contra **{ $name }**: ganó { $wins } y perdió { $losses } en { $games } partida
       *[other] Contra **{ $name }**: ganó { $wins } y perdió { $losses } en { $games } partidas
    }
stats-details-later = Las subidas, caídas y rivales se cuentan desde la próxima partida.
stats-details-partial = Las subidas, caídas y rivales solo cubren { $covered } de estas { $games } partidas.
stats-ranked =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    } en el ranking: { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    } frente a { $expected } esperadas
stats-casual =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    } fuera del ranking: { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
stats-fastest =
    { $rolls ->
        [one] Victoria más rápida: { $rolls } tirada
       *[other] Victoria más rápida: { $rolls } tiradas
    }
stats-met =
    Cayó en { $snakes } { $snakes ->
        [one] serpiente
       *[other] serpientes
    } y { $ladders } { $ladders ->
        [one] escalera
       *[other] escaleras
    }
stats-faces =
    { $rolls ->
        [one] Caras del 1 al 6 en { $rolls } tirada de un dado normal: { $shares }.
       *[other] Caras del 1 al 6 en { $rolls } tiradas de un dado normal: { $shares }.
    }
stats-off-the-table = Quedan fuera del ranking las partidas en solitario, con bots, capturas, objetos o dados trucados, y las victorias por abandono. Los eventos de la comunidad no cuentan como partidas.
stats-table-all = Ranking histórico
stats-table-month = Ranking de este mes
stats-table-empty = Aún no hay nadie. Juega una partida de dos o más con `/snl new`.
stats-table-place =
    { $name }: **{ $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }** en { $games } { $games ->
        [one] partida
       *[other] partidas
    } (esperadas: { $expected })

## Checking a game's record

verdict-sound =
    { $rolls ->
        [one] **Los dados están en orden.** Hubo { $rolls } tirada, que se deduce del secreto, y cada jugada, de las reglas.
       *[other] **Los dados están en orden.** Las { $rolls } tiradas se deducen del secreto, y cada jugada, de las reglas.
    }
verdict-unsound = Esta partida no supera la verificación.
verdict-game = **{ $game }**, que terminó el { $date }
verdict-another-open = La partida que está en curso aquí se podrá verificar cuando termine.
verdict-seal = Sello, para compararlo con el de la sala: `{ $seal }`
verdict-secret = Secreto: `{ $secret }`
verdict-check = No hace falta que le creas al bot: ejecuta `snl verify { $file }` con el acta.

## Why a record is refused

record-not-json = La línea { $line } no es JSON. Usa el archivo tal como lo generó /snl verify o snl export.
record-not-an-object = Esto no es el acta de una partida.
record-bad-field = Esto no es el acta de una partida ({ $path }).
record-not-an-object-explained = Esto no es el acta de una partida (nivel superior: { $reason }).
record-bad-field-explained = Esto no es el acta de una partida ({ $path }: { $reason }).
record-unknown-format = Esto no es el acta de una partida (format: se esperaba "{ $expected }"; un formato más nuevo requiere un snl más nuevo).
record-later-rules = Esta partida se jugó con la versión { $version } de las reglas, y este snl las conoce hasta la { $known }. Actualiza snl para verificarla.
record-uncheckable-die = Los pesos de un dado verificable son números enteros que suman entre 1 y 2^32.
record-faulty-board = El tablero del acta tiene errores.
record-seal-missing = Falta el sello: toda partida jugada en Discord tiene uno.
record-secret-altered = Se alteró el secreto: no coincide con el hash publicado.
record-secret-removed = Se quitó el secreto: una partida terminada lo revela.
record-roll-against-secret = Se alteró la tirada { $number }: el acta dice { $claimed }, pero el secreto da { $due }.
record-roll-against-log = Se alteró la tirada { $number }: el acta dice { $claimed }, pero el registro da { $due }.
record-first-die-against-secret = Se alteró el primer dado de la tirada { $number }: el acta dice { $claimed }, pero el secreto da { $due }.
record-second-die-against-secret = Se alteró el segundo dado de la tirada { $number }: el acta dice { $claimed }, pero el secreto da { $due }.
record-pick-of-neither = Se alteró la tirada { $number }: el acta elige { $claimed }, pero los dados muestran { $first } y { $second }.
record-parts-against-secret = Se alteró la tirada { $number }: según el secreto, sus dados muestran { $due }.
record-draw-against-secret = Se alteró la entrada { $number }: el secreto sortea otras tareas.
record-gift-against-secret = Se alteró la jugada { $number }: el secreto da otro regalo.
record-move-not-allowed = Se alteró la jugada { $number }: las reglas no la permiten en ese momento.
record-move-against-rules = Se alteró la jugada { $number }: el registro no coincide con lo que dan las reglas.
record-event-not-allowed = Se alteró la entrada { $number } ({ $type }): las reglas no la permiten en ese momento.
record-event-against-rules = Se alteró la entrada { $number } ({ $type }): el registro no coincide con lo que dan las reglas.
record-move-missing = Falta la jugada { $number } en la lista de jugadas.
record-move-altered = Se alteró la jugada { $number }: el acta lleva a { $player } de { $from } a { $to }, pero un { $roll } lleva a { $duePlayer } de { $dueFrom } a { $dueTo }.
record-move-added = Se añadió la jugada { $number }: el total de tiradas del registro es { $rolls }.
record-players-altered = Se alteraron los jugadores: el registro tiene { $seats }.
record-winner-altered = Se alteró el ganador: el registro da { $due }.
record-end-removed = Se quitó el final del registro: solo una partida terminada revela su secreto.

## What a server's settings refuse

server-wrong-channel = En este canal no se permiten partidas. Ve a { $channels }.
server-channels-deleted = En este canal no se permiten partidas, y se eliminaron todos los que las permitían.
server-allow-channel = Un moderador puede cambiarlo con `/snl-mod settings`: `add-channel` permite este, y `reset:channels`, todos.
server-not-a-starter = En este servidor, solo { $roles } y los moderadores pueden abrir partidas. Pídeselo a uno de ellos y luego usa `/snl join`.
server-starters-deleted = En este servidor, solo los moderadores pueden abrir partidas, porque se eliminaron todos los roles que podían.
server-allow-starter = Un moderador puede cambiarlo con `/snl-mod settings`: `add-starter` autoriza a un rol, y `reset:starters`, a todos.
server-unplayable = **{ $board }** no se puede jugar con las reglas «{ $rules }», así que no se cambió nada.
server-unplayable-mend = Elige un `board` y unas `rules` compatibles, o corrige el tablero con `/snl-mod board edit`.
server-not-manager = Solo un miembro con Gestionar servidor puede cambiar el rol de moderador. Pídeselo a uno.
server-everyone-moderates = Así todos los miembros serían moderadores. Elige un rol más reducido.
server-list-full = Esa lista admite 40 como máximo. Quita uno antes o vacíala con `reset`.

## Community events

event-title-marathon = Maratón
event-title-team-race = Carrera por equipos
event-title-solo-race = Carrera individual
button-event-roll = Tirar
button-event-move-on = Avanzar
button-event-standings = Posiciones
button-event-manage = Gestionar
button-event-join = Unirse
button-event-start = Iniciar
button-event-board = Tablero
button-event-picture = Imagen
event-heading = { $event }, en { $board }
event-heading-players =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
event-heading-teams =
    { $teams ->
        [one] { $teams } equipo
       *[other] { $teams } equipos
    }
event-heading-ends = termina { $when }
event-players-so-far =
    { $players ->
        [one] { $players } jugador por ahora.
       *[other] { $players } jugadores por ahora.
    }
event-roll-to-join = Tira para unirte.
event-is-paused = **En pausa.** Un moderador puede reanudarlo.
event-ends-before-roll = El evento termina { $when }, antes de que { $who } pueda volver a tirar.
event-next-roll = Próxima tirada de { $who }: { $when }.
event-can-roll = { $who } ya puede tirar.
event-pick-way = { $who }, elige tu camino.
event-pick-way-for = { $who }, elige el camino para tu **{ $face }**.
event-can-move = { $who } ya puede avanzar.
event-key = { $medal } líderes, { $you } tú, { $single } un jugador, { $shared } varios
event-key-and-crowd = { $medal } líderes, { $you } tú, { $single } un jugador, { $shared } varios. El grupo más grande, de { $players }, está en la { $square }.
event-standings-live = { $event }: posiciones en vivo
event-standings-final = { $event }: posiciones finales
event-totals-live =
    { $total } { $total ->
        [one] participante
       *[other] participantes
    }, { $rolls } { $rolls ->
        [one] tirada
       *[other] tiradas
    }. Este mensaje se actualiza solo.
event-totals-final =
    { $total } { $total ->
        [one] participante
       *[other] participantes
    }, { $rolls } { $rolls ->
        [one] tirada
       *[other] tiradas
    }
event-standings-reposted = Las nuevas posiciones en vivo van camino de { $channel }. Fíjalas si quieres: se actualizan solas.

## How an event works

event-terms-start = Empieza el { $date }, { $when }.
event-terms-start-by-hand = Empieza cuando un moderador pulse **Iniciar**.
event-terms-end =
    { $finishers ->
        [1] Termina cuando alguien llegue a la casilla { $square }.
       *[other] Termina cuando lleguen { $finishers } a la casilla { $square }, y gana quien llegue antes.
    }
event-terms-most-points = **Gana quien tenga más puntos al final.**
event-terms-end-all = Termina cuando todos hayan llegado a la meta.
event-terms-end-some =
    { $finishers ->
        [1] Termina cuando alguien llegue a la casilla { $square }.
       *[other] Termina cuando lleguen { $finishers } a la casilla { $square }.
    }
event-terms-end-day-after = Termina un día después de que todos hayan llegado a la meta.
event-terms-date =
    { $limit ->
        [exact] Termina el { $date }.
       *[latest] Como muy tarde, termina el { $date }.
    }
event-terms-length =
    { $limit ->
        [exact] Termina { $length } después de empezar.
       *[latest] Como muy tarde, termina { $length } después de empezar.
    }
event-terms-end-or-date =
    { $finishers ->
        [1] Termina cuando alguien llegue a la casilla { $square }, o el { $date }, y entonces gana quien vaya en cabeza.
       *[other] Termina cuando lleguen { $finishers } a la casilla { $square } (gana quien llegue antes), o el { $date } (gana quien vaya en cabeza).
    }
event-terms-end-or-length =
    { $finishers ->
        [1] Termina cuando alguien llegue a la casilla { $square }, o { $length } después de empezar, y entonces gana quien vaya en cabeza.
       *[other] Termina cuando lleguen { $finishers } a la casilla { $square } (gana quien llegue antes), o { $length } después de empezar (gana quien vaya en cabeza).
    }

## An event's news

event-call-start = Ya empezó **{ $event }**.
event-call-end = **{ $event }** termina { $when }, el { $date }.
event-call-waiting =
    { $waiting ->
        [one] **{ $event }** tiene { $waiting } prueba pendiente de revisión. Se envió { $when }.
       *[other] **{ $event }** tiene { $waiting } pruebas pendientes de revisión. La más antigua se envió { $when }.
    }
event-review-moved = Ahora las pruebas van a { $channel }, y las pendientes se publican allí.
event-reviewers-called = Se avisa a { $role } de cada prueba nueva de la carrera de { $channel }, y otra vez si lleva seis horas pendiente.
event-reviewers-note = Discord solo notifica a un rol si cualquiera puede mencionarlo o si el bot puede mencionar todos los roles. Solo los moderadores deciden sobre las pruebas.
event-changed = **{ $event }** en { $channel }:
event-unchanged = Nada cambió en **{ $event }**, en { $channel }.
event-finished-first = { $who } llega a la meta antes que nadie y gana **{ $event }**.
event-finished = { $who } terminó **{ $event }** en el puesto { $place }.
event-finished-on-points =
    { $points ->
        [one] { $who } terminó **{ $event }** con { $points } punto.
       *[other] { $who } terminó **{ $event }** con { $points } puntos.
    }
event-closing = No queda nadie más jugando, así que termina { $when } si no se une nadie.
notice-wins = { $who } pasa a ser quien llegó primero a la meta, y gana.
notice-place = { $who } queda ahora en el puesto { $place }.
notice-place-points =
    { $points ->
        [one] { $who } ocupa ahora el puesto { $place } de llegada, con { $points } punto.
       *[other] { $who } ocupa ahora el puesto { $place } de llegada, con { $points } puntos.
    }
notice-finishes-first = { $who } llega a la meta en primer lugar, y **gana**.
notice-finishes = { $who } llega a la meta en el puesto { $place }.
notice-ends = **El evento termina.**
notice-task-replaced = { $who }: la tarea de la casilla { $square } se sustituye por otra.
notice-task-recounted = { $who }: cambia la cantidad necesaria de la tarea de la casilla { $square }.
notice-task-edited = { $who }: cambian los detalles de la tarea de la casilla { $square }.
notice-task-now = Ahora es «{ $title }».
notice-task-now-count = Ahora es «{ $title }», ×{ $needs }.
notice-freed = { $who }: la tarea de la casilla { $square } se quita o ya no necesita más pruebas, así que no queda nada por hacer ahí.
notice-displaced = { $who }: un objeto que estaba pendiente surte efecto y lleva a la casilla { $square }.
notice-unneeded = { $who }: las pruebas aún pendientes se retiran, porque ya no hacen falta.
notice-unreviewed = { $who }: las pruebas aún pendientes quedan sin revisar, porque la carrera termina.
notice-filtered = { $who }: Discord rechazó parte de tu prueba, como una imagen o un enlace, así que los moderadores la recibieron sin eso. Si la rechazan, envía otra.
notice-placed =
    { $amount ->
        [one] { $members } ahora está en { $who }.
       *[other] { $members } ahora están en { $who }.
    }
notice-unplaced =
    { $amount ->
        [one] { $members } ya no está en { $who }.
       *[other] { $members } ya no están en { $who }.
    }
notice-captains =
    { $amount ->
        [0] { $who } ya no tiene capitanes, así que tira cualquier miembro.
        [one] Ahora solo { $members } tira y usa pases por { $who }.
       *[other] Ahora solo { $members } tiran, eligen camino y usan pases por { $who }.
    }
event-export-so-far = **{ $event }** en { $channel }: los resultados hasta ahora y todo lo que pasó.
event-export-final = **{ $event }** en { $channel }: los resultados finales y todo lo que pasó.
event-suggestion-open = { $event } · abierto · creado { $created } UTC
event-suggestion-ended = { $event } · terminado · creado { $created } UTC

## Ending and leaving an event

event-would-end = Eso terminaría **{ $event }** en { $channel }, así que no se cambió nada. Si debe terminar, usa `/snl-mod event end`.
event-end-by-end = ¿Terminar ahora **{ $event }** en { $channel }?
event-end-by-approval = Si apruebas esto, termina **{ $event }** en { $channel }.
event-end-by-reopening = Al anularlo alguien vuelve a estar en la meta, y eso termina **{ $event }** en { $channel }.
event-end-by-sheet = Con esta hoja alguien llega a la meta, y termina **{ $event }** en { $channel }.
event-end-by-task = Con ese cambio en la tarea alguien llega a la meta, y termina **{ $event }** en { $channel }.
event-finish-by-task = Con ese cambio en la tarea alguien llega a la meta de **{ $event }** en { $channel }.
event-would-finish = { $who } llegaría a la meta.
event-end-winner = Ganaría { $who }.
event-end-no-winner = No ganaría nadie.
event-end-instead = `/snl-mod event end` daría la victoria a quien vaya en cabeza.
event-end-unreviewed =
    { $unreviewed ->
        [one] { $unreviewed } prueba quedaría sin revisar.
       *[other] { $unreviewed } pruebas quedarían sin revisar.
    }
event-end-is-final = Esto no se puede deshacer, y después no se podrá corregir nada, porque el secreto de los dados será público.
button-event-end = Terminar evento
button-event-approve-last = Aprobar y terminar
button-event-import-and-end = Importar y terminar
button-event-remove-and-end = Quitar y terminar
button-event-save-and-end = Guardar y terminar
button-event-go-ahead = Continuar
event-has-ended = Terminó **{ $event }**. El resultado se publica en { $channel }, y `/snl-mod event export` da sus archivos.
event-you-left = Saliste de **{ $event }**.
event-leave-question = ¿Salir de { $event }?
event-leave-warning = No podrás volver a unirte. Solo un moderador podría readmitirte.
button-event-leave = Salir del evento

## What an event refuses

event-refused-no-event = Este servidor no ha tenido eventos. Crea uno con `/snl-mod event marathon` o `race`.
event-refused-started = El evento ya empezó. `/snl-mod event pause` lo detiene por un tiempo.
event-refused-start-passed = La hora de inicio de esta vista previa ya pasó. Pulsa **Editar** para poner otra, o ninguna.
event-refused-channel-reviews = En este canal se revisa una carrera, así que los jugadores verían sus pruebas. Crea el evento en otro.
event-refused-just-rolled = Ese botón acaba de tirar, así que pulsarlo de nuevo no cuenta. Para volver a tirar, usa el botón **Tirar** más reciente o `/snl roll`.
event-refused-target-finished = Ya llegó a la meta. Deshaz eso primero, con `/snl-mod event undo` y su nombre.
event-refused-already-there = Ya está en esa casilla, así que no se cambió nada.
event-refused-nothing-to-grant = Indica cuántos `skips` o `rerolls` quieres dar, o qué `item`.
event-refused-bad-item = «{ $text }» no es un objeto. Escribe `shield`, `boost`, `push` o `swap`. Un turbo o un empujón puede ser de 1 a { $most } casillas: `boost 5`.
event-refused-not-started = El evento no ha empezado. Un moderador lo inicia con `/snl-mod event start`.
event-refused-removed = Estás fuera de este evento. Un moderador puede readmitirte con `/snl-mod event member`.
event-refused-use-event-member = En un evento, usa `/snl-mod event member` con `remove`, que además anota el motivo.
event-refused-cannot-post = Para un evento, el bot debe poder publicar aquí por su cuenta. Dale Ver canal y Enviar mensajes (y Conectar, en un canal de voz), o menciónalo aquí si es un hilo privado. Luego inténtalo de nuevo.
event-refused-ends-too-soon = El final debe estar en el futuro y después del inicio. Retrasa el final o adelanta el inicio.
event-which = ¿Qué evento? Elígelo en la lista de la opción `event` o usa el comando en su canal.
event-which-open = **{ $event }** en { $channel }
event-which-ended = **{ $event }** en { $channel }, ya terminó
event-refused-unknown = Aquí no hay ningún evento llamado «{ $name }». Elige uno de la lista que aparece al escribir.
event-refused-ended = Este evento ya terminó: **{ $event }**. No se cambió nada. Para otro evento, usa los comandos en su canal.
event-refused-overtaken = Hubo un paso nuevo desde que abriste ese formulario, así que no se deshizo nada. `/snl log` lo muestra.
event-refused-undo = No se deshizo nada, porque el último cambio no se puede deshacer así:
event-refused-undo-advice = Si tiene su propio comando, úsalo. Para deshacer en cambio el último paso de un equipo o jugador, indica cuál.
event-refused-outdated = No se hizo nada, porque el evento cambió desde esa pregunta y ahora el resultado sería otro. Repítelo para ver qué pasa ahora.
event-refused-reason-needed = Hace falta un motivo, que quedará registrado. No se cambió nada.
event-refused-unfit-team = **{ $event }** no tiene equipos, así que no se cambió nada. No uses `team`, o indica con `event` la carrera a la que te refieres.
event-refused-unfit-member = En **{ $event }** se mueven los equipos, no los miembros, así que no se cambió nada. Usa `team` sin `member`, o indica otro evento con `event`.
event-refused-time = «{ $text }» no sirve. Indica un momento de aquí a un año, como `{ $example }`, o un plazo como `7d`.
event-refused-unclear-time = «{ $text }» se puede leer de más de una forma. Escribe el momento al que te refieres, en la hora de { $zone }: { $readings }
event-refused-unclear-zone = «{ $text }» puede referirse a varias zonas horarias. ¿Cuál es la tuya? { $zones }
event-refused-amount = «{ $text }» no es un número de 0 a { $most }. Escribe uno o deja el campo vacío.
event-refused-zone = «{ $text }» no es una zona horaria. Elige una de la lista, como `Europe/Berlin`.
panel-refused-everyone-not-called = El bot nunca menciona a todo el servidor, así que no se cambió nada. Elige un rol para los revisores.
panel-refused-review-unchanged = Indica un canal para mover la revisión, un rol al que avisar, o ambos.
panel-refused-not-a-person = Un bot no puede participar. Elige a una persona.
panel-refused-board-fixed = La carrera ya empezó, así que su tamaño, saltos y paradas constan en el acta y son fijos. No se cambió nada. Las tareas sí se pueden cambiar.
panel-refused-sheet-outdated = Las tareas o el tablero cambiaron después de esta vista previa, así que no se importó nada. Repite `/snl-mod event sheet` para ver otra.
panel-refused-unknown-player = Nadie en este evento se llama «{ $text }». Escribe su nombre como figura en las posiciones, o su ID de usuario.
panel-refused-players-alike = Varios jugadores se llaman «{ $text }». Usa el ID de usuario.
panel-refused-not-a-square = «{ $text }» no es una casilla. Escribe su número, como 12.
panel-refused-stop-unplayable = El tablero no se podría jugar así, por lo que no se cambió nada.
panel-refused-sheet-faulty =
    { $faults ->
        [one] **Esa hoja tiene { $faults } error,** así que no se cambió nada. Corrígela y vuelve a importarla.
       *[other] **Esa hoja tiene { $faults } errores,** así que no se cambió nada. Corrígela y vuelve a importarla.
    }

## An event's preview

event-preview-heading = Vista previa: { $event }, en { $board }
event-preview-outside-channels = Este no es uno de los canales donde `/snl-mod settings` permite partidas. Aun así, el evento se jugaría aquí.
event-preview-advice = **Aún no hay nada público.** Ajústalo abajo a tu gusto y pulsa **Crear**.
event-preview-change-board = Cambiar el tablero
event-preview-change-rules = Cambiar las reglas
event-preview-switches = Activar o desactivar algo
event-preview-turn-on = Activar: { $setting }
event-preview-turn-off = Desactivar: { $setting }
button-event-create = Crear
button-event-edit = Editar
button-event-more-rules = Más reglas
event-form-details = Editar el evento
event-form-rules = Más reglas (vacío = no se aplica)
event-field-title = Título
event-field-title-hint = Nombre del evento
event-field-starts = Inicio
event-field-starts-hint = Como mañana 20:00, 2027-07-10 20:00 o 2h. Déjalo vacío para iniciarlo a mano
event-field-ends = Final
event-field-ends-hint = Como 2027-07-10 20:00, o un plazo como 7d desde el inicio. Déjalo vacío si no hay fecha final
event-field-zone = Zona horaria
event-field-zone-hint = Como Madrid, Colombia o UTC+2. Déjalo vacío para usar UTC

## The moderators' panel

button-panel-start = Iniciar ya
button-panel-pause = Pausar
button-panel-resume = Reanudar
button-panel-queue = Por revisar
button-panel-place = Asignar miembros
button-panel-grant = Dar
button-panel-move = Mover
button-panel-undo = Deshacer
button-panel-task = Editar tarea
button-panel-task-or-stop = Editar tarea o parada
button-panel-starts = Fijar inicio
button-panel-ends = Fijar final
button-panel-standings = Reenviar posiciones
button-panel-export = Exportar
button-panel-more = Más
button-panel-add-team = Añadir un equipo
button-panel-add-member = Añadir un miembro
button-panel-remove-member = Quitar un miembro
button-panel-review = Canal y rol de revisión
button-panel-sheet = Importar una hoja corregida
button-panel-end = Terminar ya
button-panel-refresh = Actualizar
button-panel-back = Atrás
panel-heading = { $event } en { $channel }
panel-blocked = El bot no puede publicar en { $channels }, así que hay mensajes en espera.
panel-ended = **Terminó** { $when }.
panel-running = Está en curso.
panel-paused = Está en pausa.
panel-not-started = No ha empezado.
panel-starts = Empieza el { $date }.
panel-no-start = No tiene fecha de inicio.
panel-ends = Termina el { $date }, { $when }.
panel-ends-after = Termina { $length } después de empezar.
panel-no-end = No tiene fecha final.
panel-teams =
    Tiene { $total } { $total ->
        [one] equipo
       *[other] equipos
    } y { $rolls } { $rolls ->
        [one] tirada
       *[other] tiradas
    }.
panel-players =
    Tiene { $total } { $total ->
        [one] jugador
       *[other] jugadores
    } y { $rolls } { $rolls ->
        [one] tirada
       *[other] tiradas
    }.
panel-leader = **{ $who }** va en cabeza, en la { $square } de { $size }.
panel-choosing = Aún sin elegir camino: { $players }.
panel-no-proof = No hay pruebas pendientes en { $channel }.
panel-proof-waiting =
    { $waiting ->
        [one] **Hay { $waiting } prueba pendiente** en { $channel }. Se envió { $when }.
       *[other] **Hay { $waiting } pruebas pendientes** en { $channel }. La más antigua se envió { $when }.
    }
panel-reviewers = El rol de revisores es { $role }.
panel-no-reviewers = No hay rol de revisores.
panel-on-trust = Las pruebas cuentan por confianza, así que no hay pendientes.
panel-calls = Avisa { $calls }.
panel-calls-start = a los roles de equipo al empezar
panel-calls-decision = al rol del equipo tras cada decisión
panel-calls-proof = a los revisores de cada prueba nueva
panel-calls-waiting = a los revisores si una prueba se demora
panel-calls-end = a todos antes del final fijado
panel-no-calls = No avisa a nadie.
panel-call-list = Activar o desactivar un aviso
panel-call-start-on = Avisar a los roles de equipo al empezar
panel-call-start-off = No avisar a los roles de equipo al empezar
panel-call-decision-on = Avisar al rol del equipo tras cada decisión
panel-call-decision-off = No avisar al rol del equipo tras cada decisión
panel-call-proof-on = Avisar a los revisores de cada prueba nueva
panel-call-proof-off = No avisar a los revisores de cada prueba nueva
panel-call-waiting-on = Avisar a los revisores si una prueba se demora
panel-call-waiting-off = No avisar a los revisores si una prueba se demora
panel-call-end-on = Avisar a todos antes del final fijado
panel-call-end-off = No avisar antes del final fijado
panel-who-move = **{ $event }**: ¿a quién quieres mover?
panel-who-undo = **{ $event }**: ¿de quién quieres deshacer el último paso?
panel-who-grant = **{ $event }**: ¿quién recibe pases, reintentos o un objeto?
panel-who-list = Elige a quién
panel-who-last-change = El último cambio del evento
panel-who-square = En la casilla { $square }
panel-who-typed = Alguien más, por su nombre
panel-list-change-team = Cambiar el nombre, logo, rol o canal de un equipo
panel-list-remove-team = Quitar un equipo
panel-list-remove-logo = Quitar el logo de un equipo
panel-has-logo = logo
panel-field-logo = Logo
panel-square-is-stop = Es una parada: ninguna tirada la pasa de largo.
panel-stops = Hay parada en { $squares }.
button-panel-clear-stop = Quitar parada
button-panel-make-stop = Poner parada
button-panel-edit-task = Editar tarea
button-panel-another-square = Otra casilla
panel-form-pause = Pausar el evento
panel-form-starts = Fijar el inicio
panel-form-ends = Fijar el final
panel-form-end = Terminar el evento, tras confirmar
panel-form-square = Editar una casilla
panel-form-move = Mover una ficha
panel-form-grant = Dar pases, reintentos o un objeto
panel-form-undo = Deshacer un paso
panel-field-reason = ¿Por qué?
panel-field-reason-hint = Quedará en el registro público.
panel-field-name = ¿Quién?
panel-field-name-hint = Su nombre como figura en las posiciones, o su ID de usuario
panel-field-when = ¿Cuándo?
panel-field-when-hint = AAAA-MM-DD HH:MM en { $zone }, o un plazo como 7d
panel-field-square = ¿Qué casilla, de { $least } a { $most }?
panel-field-skips = Pases
panel-field-rerolls = Reintentos
panel-field-item = Objeto
panel-field-member = Miembro
panel-field-role = Rol
panel-field-channel = Canal
panel-field-file = Archivo
panel-field-team-name = Nombre del equipo
panel-field-new-name = Nombre nuevo
panel-field-stays = Lo que dejes vacío se queda como está.

## Marathons

button-marathon-remind = Avisarme
button-marathon-stop-reminding = No avisarme más
marathon-reminder = Ya se puede tirar otra vez.
marathon-reminders-on = Te avisaremos aquí cada vez que puedas volver a tirar.
marathon-reminders-off = No recibirás más avisos.
marathon-refused-no-marathon = Eso es solo para maratones, y este canal no tiene ninguno.
marathon-refused-event-full = Este evento está lleno: un maratón admite 10 000 jugadores, y una carrera individual, 1000. Puedes mirar con `/snl board`.
marathon-refused-whom = Indica de quién es la ficha con la opción `member`.
marathon-tasks-unused = Este tablero tiene tareas, pero un maratón no las muestra ni pide pruebas. Para que cada miembro haga tareas por su cuenta, usa `/snl-mod event race` sin equipos.
marathon-field-bank = Tiradas sin usar que se acumulan
marathon-field-bank-hint = Hasta 10, para usarlas en otra visita
marathon-field-cooldown = Espera entre tiradas
marathon-field-cooldown-hint = Como 6h. Déjalo vacío para una tirada al día
marathon-terms-daily = Tira una vez al día, desde la medianoche de { $zone }. Te unes con tu primera tirada, cuando quieras.
marathon-terms-wait = Tira una vez cada { $length }. Te unes con tu primera tirada, cuando quieras.
marathon-terms-bank =
    { $bank ->
        [one] Puedes guardar para después { $bank } tirada sin usar.
       *[other] Puedes guardar para después hasta { $bank } tiradas sin usar.
    }
marathon-terms-freeze-daily = Cada turno de hielo cuesta un día.
marathon-terms-freeze-wait = Cada turno de hielo cuesta una espera más.
marathon-forecast =
    { $players ->
        [one] **Qué esperar:** con { $players } jugador que nunca deja de tirar, ganar lleva cerca de { $length }.
       *[other] **Qué esperar:** con { $players } jugadores que nunca dejan de tirar, ganar lleva cerca de { $length }.
    }
marathon-forecast-endless =
    { $players ->
        [one] **Qué esperar:** con { $players } jugador que nunca deja de tirar, ganar lleva toda una vida.
       *[other] **Qué esperar:** con { $players } jugadores que nunca dejan de tirar, ganar lleva toda una vida.
    }
marathon-forecast-end = Si el final llega antes, gana quien vaya en cabeza.

## How a race works

race-plan-solo = Cada uno compite por su cuenta, hasta 1000 miembros. Para una carrera por equipos, escribe sus nombres en **Editar**.
race-plan-teams = Equipos: { $teams }.
race-plan-choose = Quienes se unen eligen su equipo.
race-plan-dealt = Quienes se unen se reparten por igual.
race-plan-placed = Los miembros entran por su rol, o los asigna un moderador.
race-plan-review = Las pruebas van a { $channel }.
race-plan-unposted = Las pruebas no se publican, porque las tareas están ocultas. `/snl-mod event queue` muestra las últimas.
race-plan-art-shows = Todos ven la ilustración del tablero. Si muestra las tareas, no quedan ocultas.
race-switch-sign-up = los miembros se unen por su cuenta
race-switch-choose = los miembros eligen su equipo
race-switch-hidden = tareas ocultas hasta llegar a ellas
race-switch-auto-roll = tirada automática al completar una tarea
race-switch-self-review = los moderadores pueden aprobar sus pruebas
race-switch-trust = las pruebas cuentan por confianza
race-switch-points = gana quien tenga más puntos
race-switch-shuffled = tareas en orden aleatorio
event-switch-peaceful = sin objetos contra rivales
event-terms-peaceful = Nadie puede empujar a un rival ni cambiar de lugar con él.
race-terms-rewards = Algunas tareas dan una recompensa. Puedes tener { $most } objetos y usar uno antes de cada tirada.
race-field-skips = Pases para cada uno
race-field-skips-hint = Un pase deja la tarea sin hacer y conserva la casilla
race-field-skip-after = El pase es gratis después de
race-field-skip-after-hint = Como 24h en una misma tarea
race-field-reroll-after = El reintento es gratis después de
race-field-reroll-after-hint = Como 12h en una misma tarea
race-field-cooldown = Espera entre tiradas
race-field-cooldown-hint = El tiempo mínimo entre tiradas, como 6h
race-field-approve-after = Aprobar pruebas sin revisar después de
race-field-approve-after-hint = Como 8h
race-field-teams = Equipos
race-field-teams-hint = Sus nombres, separados por comas. Déjalo vacío para una carrera individual
race-lobby-advice = Moderadores: `/snl-mod event team` añade o cambia un equipo, `member` quita a alguien y `task` edita una tarea.
race-terms-solo = Tiras y envías con `/snl submit` la prueba de la tarea de tu casilla. Cuando se aprueba, vuelves a tirar. Te unes con tu primera tirada, cuando quieras.
race-terms-teams = Cualquier miembro tira por su equipo y envía con `/snl submit` la prueba de la tarea de la casilla. Cuando se aprueba, se vuelve a tirar.
race-terms-roll =
    { $racer ->
        [player] Tiras y envías con `/snl submit` la prueba de la tarea de tu casilla. Te unes con tu primera tirada, cuando quieras.
       *[team] Cualquier miembro tira por su equipo y envía con `/snl submit` la prueba de la tarea de la casilla.
    }
race-terms-no-die =
    { $racer ->
        [player] Pulsa **Avanzar** o usa `/snl roll` para unirte y recibir tu primera tarea. Envía las pruebas con `/snl submit`; cada tarea completada te hace avanzar.
       *[team] Cualquier miembro pulsa **Avanzar** o usa `/snl roll` para recibir la primera tarea del equipo. Envía las pruebas con `/snl submit`; cada tarea completada hace avanzar al equipo.
    }
race-terms-review = Una prueba cuenta cuando la aprueba un moderador.
race-terms-trust = Una prueba cuenta al instante, y aquí la ven todos. Un moderador puede rechazarla después, y entonces se vuelve a esa tarea.
race-terms-trust-hidden = Una prueba cuenta al instante. Un moderador puede rechazarla después, y entonces se vuelve a esa tarea.
race-terms-earned = Cada prueba dice cuántas casillas vale. Se avanza como máximo { $most } cada vez.
race-terms-shuffled = Cada uno recibe las tareas en su propio orden.
race-terms-common-task = En una casilla sin tarea propia, la tarea es «{ $task }».
race-terms-captains = Si un equipo tiene capitanes, solo ellos mueven por él.
race-terms-draws = Una casilla con banco sortea { $amount } tareas, y hay que hacer { $choose }.
race-terms-points = Cada tarea da 1 punto, salvo que indique otra cosa.
race-terms-finish-points =
    { $places ->
        [1] Puntos por llegar a la meta: { $points }.
       *[other] Puntos por llegar a la meta, según el puesto: { $points }.
    }
race-terms-skip-cost =
    { $points ->
        [one] Omitir una tarea cuesta { $points } punto.
       *[other] Omitir una tarea cuesta { $points } puntos.
    }
race-terms-six = Con un { $face } se omite la tarea.
race-terms-six-at-stop = En una parada no se omite, ni se vuelve a tirar.
race-terms-freeze = Cada turno de hielo cuesta una hora.
race-terms-hidden =
    { $racer ->
        [player] Las tareas están ocultas hasta que llegas a ellas.
       *[team] Las tareas están ocultas hasta que tu equipo llega a ellas.
    }
race-terms-cooldown = Entre tiradas hay que esperar al menos { $length }.
race-terms-auto-roll = Al completar una tarea, el bot tira de inmediato.
race-terms-approve-after = Si nadie revisa una prueba en { $length }, se aprueba, salvo en la última casilla.
race-forecast-no-tasks =
    { $racer ->
        [player] **Qué esperar:** ⚠️ Este tablero no tiene tareas, así que nada frenaría a los jugadores. Importa una hoja que las tenga o añádelas con `/snl-mod event task` antes de empezar.
       *[team] **Qué esperar:** ⚠️ Este tablero no tiene tareas, así que nada frenaría a los equipos. Importa una hoja que las tenga o añádelas con `/snl-mod event task` antes de empezar.
    }
race-forecast-teams = **Qué esperar:** con { $players } { $players ->
        [one] equipo a ritmo constante
       *[other] equipos al mismo ritmo
    }, ganar requiere unas { $tasks } tareas.
race-forecast-teams-and-stops = **Qué esperar:** con { $players } { $players ->
        [one] equipo a ritmo constante
       *[other] equipos al mismo ritmo
    }, ganar requiere unas { $tasks } tareas, { $stops } de ellas en paradas.
race-forecast-players = **Qué esperar:** con { $players } { $players ->
        [one] jugador a ritmo constante
       *[other] jugadores al mismo ritmo
    }, ganar requiere unas { $tasks } tareas.
race-forecast-players-and-stops = **Qué esperar:** con { $players } { $players ->
        [one] jugador a ritmo constante
       *[other] jugadores al mismo ritmo
    }, ganar requiere unas { $tasks } tareas, { $stops } de ellas en paradas.
race-forecast-counts = Sus cantidades suman cerca de { $total }.
race-forecast-whole-way = **Qué esperar:** llegar a la meta requiere unas { $tasks } tareas.
race-forecast-points =
    { $points ->
        [one] Dan cerca de { $points } punto.
       *[other] Dan cerca de { $points } puntos.
    }
race-forecast-earned = Se supone que los avances de 1 a { $most } casillas son igual de frecuentes.
race-forecast-gaps =
    { $racer ->
        [player] Estas casillas no tienen tarea, así que quien caiga ahí vuelve a tirar enseguida: { $squares }.
       *[team] Estas casillas no tienen tarea, así que el equipo que caiga ahí vuelve a tirar enseguida: { $squares }.
    }
race-terms-rerolls =
    { $racer ->
        [player] Tienes
       *[team] Cada equipo tiene
    } { $rerolls } { $rerolls ->
        [one] reintento
       *[other] reintentos
    }, para cambiar una tarea por otra tirada.
race-terms-free-reroll = El reintento es gratis { $length } después de la última tirada.
race-terms-skips =
    { $racer ->
        [player] Tienes
       *[team] Cada equipo tiene
    } { $skips } { $skips ->
        [one] pase
       *[other] pases
    }, para omitir una tarea y seguir tirando.
race-terms-free-skip = El pase es gratis { $length } después de la última tirada.
race-terms-unskippable = No se puede omitir la tarea de una parada ni la de la última casilla.

## A race's board and tasks

button-race-reroll = Reintento
button-race-reroll-left = Reintento ({ $left })
race-reroll-free-from = Desde el { $date }, el reintento es gratis y no gasta ninguno de los tuyos.
button-race-skip = Pase
button-race-skip-left = Pase ({ $left })
race-skip-free-from = Desde el { $date }, el pase es gratis y no gasta ninguno de los tuyos.
button-race-task = Tarea
race-invitation = Entra en un equipo con `/snl join`.
race-place-to-roll = { $place }, debe tirar
race-place-to-pick = { $place }, elige camino
race-place-to-move = { $place }, debe avanzar
race-place-waiting = { $place }, espera revisión
race-place-on-task = { $place }, con una tarea
race-place-doing = { $place }, con «{ $task }»
race-place-progress = { $place }, { $done } de { $needs } en «{ $task }»
race-place-task =
    { $state ->
        [submitted] { $place }: «{ $task }», espera revisión
       *[open] { $place }: «{ $task }»
    }
race-place-task-progress =
    { $state ->
        [submitted] { $place }: «{ $task }», { $done } de { $needs }, espera revisión
       *[open] { $place }: «{ $task }», { $done } de { $needs }
    }
race-waiting-for-review = { $who } espera la revisión.
race-has-hidden-task = { $who } tiene una tarea. Pulsa **Tarea** para verla en privado.
race-send-proof = Envía la prueba con `/snl submit`.
race-send-proof-for-choice = Envía la prueba con `/snl submit` y elige su tarea en `task`.
race-has-progress = { $who } lleva { $done } de { $needs }. Pulsa **Tarea** para ver más.

race-task-heading = Casilla { $square }: { $task }
race-task-heading-count = **Casilla { $square }: { $task }** (requiere { $needs })
race-task-heading-choice = **Casilla { $square }: haz { $needed } de estas { $amount }**
race-task-some-of = { $needed } de { $amount }
race-task-drawn =
    { $amount ->
        [one] Una tarea de «{ $pool }»
       *[other] { $amount } tareas de «{ $pool }»
    }
race-task-shuffled =
    { $amount ->
        [one] Una tarea al azar
       *[other] { $amount } tareas al azar
    }
race-option-done = (hecha)
race-task-read-one = Leer una entera
race-option-progress = ({ $done } de { $needs })
race-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
race-points-gained =
    { $points ->
        [one] Eso da { $points } punto.
       *[other] Eso da { $points } puntos.
    }
race-points-lost =
    { $points ->
        [one] Eso cuesta { $points } punto.
       *[other] Eso cuesta { $points } puntos.
    }
race-task-none = La casilla { $square } no tiene tarea.
race-task-proof-waiting = Tu prueba está pendiente de revisión.
race-task-rejected = Se rechazó una prueba: { $reason }
race-task-progress = Aprobado: **{ $done } de { $needs }**. Envía cada prueba con `/snl submit`.
race-task-progress-waiting =
    { $waiting ->
        [one] Aprobado: **{ $done } de { $needs }**, con { $waiting } prueba pendiente de revisión. Envía cada una con `/snl submit`.
       *[other] Aprobado: **{ $done } de { $needs }**, con { $waiting } pruebas pendientes de revisión. Envía cada una con `/snl submit`.
    }
race-task-picture-alt = La imagen de la tarea de la casilla { $square }.
race-task-saved = Guardado.
race-task-bad-link = Se ignoró la imagen, porque no es un enlace https://. Repite el comando para añadir una.
race-task-bad-count = La cantidad queda como estaba, porque eso no era un número a partir de 1.
race-task-bad-points = Los puntos quedan como estaban, porque deben ser un número entero de hasta 100.000.
race-task-replaced = El archivo tiene la tarea como estaba antes.
race-task-form = Tarea de la casilla { $square }
race-task-field-title = Título
race-task-field-title-hint = Déjalo todo vacío para una casilla sin tarea.
race-task-field-text = Texto
race-task-field-picture = Enlace a una imagen
race-task-field-count = Cantidad necesaria
race-task-field-count-hint = Déjalo vacío si es 1.
race-task-field-points = Puntos
race-task-field-reward = Recompensa
race-task-field-reward-hint = Como shield, boost 3, push 2, swap, skip o reroll. Añade “first” si es solo para el primer equipo.
race-task-field-upload = Imagen
race-task-picture-limit = PNG, JPEG, GIF o WebP de hasta 10 MB y 17 millones de píxeles.
race-task-has-picture = Tiene una imagen subida.
race-task-bad-picture = Se ignoró la imagen.
race-task-bad-reward = La recompensa queda como estaba: indica una que esta carrera permita, como “shield”, “boost 3” o “skip”.
button-race-task-worth = Puntos y recompensa
button-race-task-unpicture = Quitar imagen
button-race-all-tasks = Ver todas
race-tasks-heading = { $event }: tareas
race-tasks-none-reached = Aún no has llegado a ninguna tarea.
race-tasks-none = Esta carrera no tiene tareas.
race-tasks-hidden = Las tareas están ocultas, así que solo ves las que ya alcanzaste.
race-tasks-advice = `/snl task` con una casilla muestra su tarea completa.
race-tasks-here = (estás aquí)

## A race's teams

button-race-teams = Equipos
race-team-unnamed = Un equipo
race-team-size =
    { $members ->
        [one] { $members } miembro
       *[other] { $members } miembros
    }
race-roster =
    { $members ->
        [one] { $who }: { $members } miembro
       *[other] { $who }: { $members } miembros
    }
race-roster-and-role =
    { $members ->
        [one] { $who }: { $members } miembro, más quienes tengan { $role }
       *[other] { $who }: { $members } miembros, más quienes tengan { $role }
    }
race-rosters-heading = Equipos de { $event }
race-rosters-list = Ver un equipo
race-placing-heading = Asignar miembros en { $event }
race-placing-members = Elige hasta { $most } miembros a la vez para { $who }. Quien esté en otro equipo pasará a este.
race-placing-advice = Elige un equipo y luego sus miembros.
race-placing-team = Elige un equipo
race-placing-another-team = Elige otro equipo
race-placing-add = Añadir miembros a { $who }
race-placing-captains = Elige sus capitanes: solo ellos tiran, eligen camino y usan pases
race-captains = Capitanes: { $names }
button-race-no-captains = Sin capitanes
race-new-team = **{ $event }** no tiene ningún equipo llamado «{ $name }». Sus equipos son: { $teams }.
race-new-team-question = ¿Añadirlo como equipo nuevo?
race-new-team-returns = Se quitó uno con ese nombre. ¿Recuperarlo como estaba, en la casilla { $square }, sin sus miembros?
button-race-add-team = Añadir equipo
race-remove-team = ¿Quitar a { $who } de **{ $event }**?
race-remove-team-frees = Si tiene un rol o un canal, quedarán libres.
race-remove-team-ends = **La carrera termina,** porque ningún otro equipo sigue jugando. Ganaría { $who }.
race-remove-team-members =
    { $members ->
        [one] { $members } miembro quedaría sin equipo y podría unirse a otro.
       *[other] { $members } miembros quedarían sin equipo y podrían unirse a otro.
    }
race-remove-team-proof = Se retiran sus pruebas pendientes.
button-race-remove-team = Quitar equipo
race-pick-team = ¿A qué equipo te unes? Después, solo un moderador podrá cambiarte.
race-pick-team-list = Elige tu equipo

## What a race refuses

race-refused-no-race = Eso es solo para carreras, y este canal no tiene ninguna.
race-refused-review-is-public = Los jugadores leen ese canal, así que verían las pruebas de todos y las tareas ocultas. Usa uno que solo vean los moderadores.
race-refused-team-name-taken = Otro equipo tiene ese nombre. Elige uno distinto.
race-refused-team-needs-name = Un equipo necesita un nombre. Escribe uno, como Rojo.
race-loss-question =
    { $what ->
        [skip] La cuenta de esta tarea va en { $done }. Con un pase se pierde. ¿Omitirla de todos modos?
       *[reroll] La cuenta de esta tarea va en { $done }. Con un reintento se pierde. ¿Tirar de nuevo de todos modos?
    }
race-refused-last-team = Una carrera necesita al menos un equipo. Añade otro antes o termínala con `/snl-mod event end`.
race-refused-team-gone = Ese equipo ya se quitó o cambió de nombre, así que no se cambió nada.
race-refused-not-racing = Aún no estás en esta carrera. Con `/snl roll` te unes y recibes tu primera tarea.
race-refused-no-last-race = Este servidor aún no ha tenido ninguna carrera. Elige otro tipo.
race-refused-proof-forgotten = Esa prueba ya se envió, o ya no está guardada. Si falta, envíala de nuevo con `/snl submit`.
race-refused-squares-not-earned = En esta carrera las pruebas no dan casillas. Envíala de nuevo sin `squares`.
race-refused-not-captain = Solo los capitanes de tu equipo hacen sus jugadas y usan sus objetos: { $captains }. Cualquier miembro puede enviar pruebas.
race-refused-bad-draws = «{ $text }» no es un número de tareas que sortear. Escribe un número hasta { $most }, o dos, como `1 of 3`.
race-refused-solo-race = Esta carrera es individual, así que no tiene equipos. `/snl standings` muestra a sus jugadores.
race-refused-not-on-that-team = Que el bot sepa, esa persona no está en { $who }, así que no se cambió nada. No uses `team` si quieres quitarla de la carrera.
race-refused-remove-and-change = No se puede quitar y cambiar un equipo a la vez, así que no se hizo nada. Usa solo `remove`, o no lo uses.
race-refused-moved-on = Ese equipo o jugador ya no está en esa tarea, así que no se puede anular el rechazo. `/snl-mod event move` puede devolverlo ahí.
race-refused-acted-since = Solo se puede anular su último paso, y desde entonces han seguido jugando o han tenido otra decisión. `/snl-mod event move` puede ponerlos en otra casilla.
race-refused-rejection-final = Esta carrera empezó con reglas anteriores, en las que un rechazo es definitivo. Pide que envíen la prueba de nuevo.
race-refused-team-name-long = «{ $name }» es demasiado largo para un nombre de equipo, que admite 32 caracteres. Separa los nombres con comas.
race-refused-team-name-mention = Escribe el nombre del equipo como texto normal, no como mención. Después, `/snl-mod event team` puede vincular el equipo a un rol.
race-refused-team-named-twice = Hay dos equipos llamados «{ $name }». Ponle a cada uno su propio nombre.
race-refused-no-team = No estás en ningún equipo. Usa `/snl join` o habla con un moderador.
race-refused-two-teams = Tienes los roles de dos equipos. Pide a un moderador que te asigne uno con `/snl-mod event member`.
race-refused-no-sign-up = En esta carrera, los equipos dependen de los roles o de un moderador. Pide a uno que te asigne equipo.
race-refused-no-teams = Ya no compite ningún equipo, así que no hay a cuál unirse. `/snl board` muestra la carrera.
race-refused-too-many-teams = Una carrera tiene de 1 a 12 equipos, contando los que se quitaron después de moverse. Escribe sus nombres separados por comas, como `Red, Blue`.
race-refused-role-taken = Otro equipo tiene ese rol. Elige uno distinto.
race-refused-channel-taken = Ese canal ya tiene una partida, un equipo o la revisión. Elige uno libre.
race-refused-own-team = Esta prueba cuenta para ti. Déjasela a otro moderador.
race-refused-decided = Esa prueba ya se resolvió o se retiró. `/snl-mod event queue` muestra las que puedes resolver.
race-refused-not-rejected = Ese rechazo ya se anuló.
race-refused-bad-credit = Esa cantidad no sirve. Pulsa de nuevo **Contar como…** y escribe un número, como 3.
race-refused-not-your-button = Ese botón es para la tarea de alguien más. La tuya está en `/snl task`.
race-refused-bad-link = El enlace debe empezar por https:// y no tener espacios. Cópialo de nuevo.
race-refused-not-a-picture = Las imágenes deben ser PNG, JPEG, GIF o WebP. Para otra cosa, usa `link`.
race-refused-no-room-for-pictures = El bot no puede guardar más imágenes de este servidor. Envía un `link` o pide a los moderadores que revisen lo pendiente.
race-refused-pictures-too-big = Discord admite hasta 20 MB por imagen y 25 MB entre todas las de una prueba. Envía menos, o más pequeñas.
race-refused-task-hidden = Las tareas están ocultas hasta que llegas a ellas. `/snl task` sin opciones muestra la tuya.
race-refused-empty-submission = Añade `picture`, `link` o `note` para que los moderadores tengan algo que revisar.
race-refused-not-a-race = Eso es solo para carreras, y **{ $event }** no lo es. Elige otro evento con la opción `event`.
race-refused-elsewhere = No hay ninguna carrera en curso en este canal. Hazlo en { $channels } o en el canal de tu equipo, si tiene uno.
race-refused-cannot-post = El bot no puede publicar en { $channel }. Dale allí Ver canal y Enviar mensajes (y Conectar, en un canal de voz), o menciónalo allí si es un hilo privado. Luego inténtalo de nuevo.
race-refused-cannot-attach = El bot no puede adjuntar archivos en { $channel }, así que los revisores no verían imágenes. Dale allí Adjuntar archivos e inténtalo de nuevo.
race-refused-task-gone = La casilla { $square } ya no tiene tarea, así que al deshacer su aprobación no habría nada que hacer. Ponle una antes con `/snl-mod event task`.
race-refused-done-without = La tarea de la casilla { $square } es ahora más fácil, y está completa sin esta prueba. Para hacer retroceder al equipo de todos modos, usa `/snl-mod event move`.
race-refused-unknown-team = En la opción `team`, indica uno de estos: { $teams }.

## Proof, as reviewers see it

proof-heading =
    { $by ->
        [sender] **Prueba de** { $who }, enviada por { $sender }
       *[unknown] **Prueba de** { $who }, enviada
    }
proof-sent-for = Se envió para «{ $task }».
proof-task-was = Al llegar a esta casilla, la tarea era «{ $task }».
proof-same-picture = La misma imagen ya la envió { $who } para la casilla { $square }.
proof-note = Nota: { $note }
proof-progress = Aprobado cuando se actualizó este mensaje por última vez: { $done } de { $needs }.
proof-picture-alt = Prueba de la casilla { $square }
button-proof-approve = Aprobar
button-proof-approve-one = Aprobar 1
button-proof-count-as = Contar como…
button-proof-complete = Completar tarea
button-proof-reject = Rechazar
button-proof-reopen = Anular rechazo
proof-approved =
    { $by ->
        [nobody] **Aprobada** sin revisión
        [moderator] **Aprobada** por { $moderator }
       *[unknown] **Aprobada**
    }
proof-approved-for =
    { $by ->
        [nobody] **Aprobada** sin revisión: suma { $credit } y lleva **{ $done } de { $needs }**
        [moderator] **Aprobada** por { $moderator }: suma { $credit } y lleva **{ $done } de { $needs }**
       *[unknown] **Aprobada**: suma { $credit } y lleva **{ $done } de { $needs }**
    }
proof-rejected =
    { $by ->
        [moderator] **Rechazada** por { $moderator }: { $reason }
       *[unknown] **Rechazada**: { $reason }
    }
proof-undone =
    { $by ->
        [moderator] **Aprobación deshecha** por { $moderator }
       *[unknown] **Aprobación deshecha**
    }
proof-unreviewed = **Sin revisar:** la carrera terminó antes.
proof-withdrawn-done = **Retirada:** la tarea ya está hecha.
proof-withdrawn-waived = **Retirada:** un moderador quitó la tarea o redujo su cantidad.
proof-withdrawn-player-out = **Retirada:** esa persona está fuera de la carrera.
proof-withdrawn-player-moved = **Retirada:** un moderador corrigió la posición de esa persona.
proof-withdrawn-team-out = **Retirada:** un moderador quitó el equipo.
proof-withdrawn-team-moved = **Retirada:** un moderador corrigió la posición del equipo.
proof-moved = Esta prueba pasó al nuevo canal de revisión.
proof-review-moved = Ahora las pruebas de la carrera de { $channel } van a { $review }, y las pendientes se publican allí.
proof-form-reject = Rechazar esta prueba
proof-field-reason = ¿Por qué? Quien la envió lo leerá.
proof-form-credit = Aprobar esta prueba
proof-field-credit = ¿Cuánto suma?
proof-field-credit-hint = { $done } de { $needs } por ahora
proof-field-credit-hint-none = Nada por ahora
proof-queue-empty = No hay pruebas pendientes en **{ $event }**.
proof-queue-item =
    { $by ->
        [sender] { $who } en la { $square }, enviada por { $sender }
       *[unknown] { $who } en la { $square }, enviada
    }
proof-queue-choice = Casilla { $square }: { $who }
proof-queue-heading =
    { $waiting ->
        [one] **{ $waiting } prueba pendiente** en { $event }
       *[other] **{ $waiting } pruebas pendientes** en { $event }, por antigüedad
    }
proof-queue-oldest = La lista de abajo tiene las { $shown } más antiguas.
proof-queue-list = Abrir una

## Proof, as its senders hear of it

proof-saved-but-blocked = Tu prueba se guardó, pero el bot no puede publicarla en { $channel }. Avisa a un moderador, que puede revisarla con `/snl-mod event queue`.
proof-received = Los moderadores ya tienen tu prueba.
proof-will-ping = Te avisaremos cuando decidan.
proof-counts = Tu prueba cuenta.
proof-which-task = **¿Para qué tarea es esta prueba?** No se envía hasta que elijas una.
proof-which-task-list = Elige la tarea
proof-task-not-open = «{ $task }» no es ninguna de las tareas que aún necesitan prueba.
proof-too-many-squares = Una prueba no puede dar tantas casillas.
proof-how-many-squares = **¿Cuántas casillas vale esta prueba?** El máximo es { $most }. No se envía hasta que elijas un número.
proof-how-many-squares-list = Elige el número de casillas
proof-squares =
    { $squares ->
        [one] Pide { $squares } casilla.
       *[other] Pide { $squares } casillas.
    }
proof-trusted = **Cuenta** por confianza.
proof-trusted-for = **Cuenta** por confianza, y lleva **{ $done } de { $needs }**.
proof-voided = **Ya no cuenta,** porque se rechazó una prueba anterior.
proof-latest-none = Aún no cuenta ninguna prueba en **{ $event }**.
proof-latest-heading = **Las últimas pruebas** de { $event }. Cuentan por confianza. Abre una para rechazarla.
proof-notice-trusted =
    { $by ->
        [sender] { $who }: la prueba de { $sender } para la casilla { $square } cuenta.
       *[unknown] { $who }: la prueba de la casilla { $square } cuenta.
    }
proof-notice-back = Se vuelve a la tarea de la casilla { $square }.
proof-notice-voids =
    { $proofs ->
        [one] { $proofs } prueba posterior ya no cuenta.
       *[other] { $proofs } pruebas posteriores ya no cuentan.
    }
proof-dead-link = La imagen de tu enlace caducó o es demasiado grande para copiarla, así que solo reciben el enlace.
proof-notice-approved =
    { $by ->
        [sender] { $who }: se aprobó la prueba de { $sender } para la casilla { $square }.
       *[unknown] { $who }: se aprobó la prueba de la casilla { $square }.
    }
proof-notice-approved-for =
    { $by ->
        [sender] { $who }: se aprobó la prueba de { $sender } para la casilla { $square }. Suma { $credit }, con un total de **{ $done } de { $needs }**.
       *[unknown] { $who }: se aprobó la prueba de la casilla { $square }. Suma { $credit }, con un total de **{ $done } de { $needs }**.
    }
proof-notice-passed =
    { $by ->
        [sender] { $who }: se aprobó sin revisión la prueba de { $sender } para la casilla { $square }.
       *[unknown] { $who }: se aprobó sin revisión la prueba de la casilla { $square }.
    }
proof-notice-passed-for =
    { $by ->
        [sender] { $who }: se aprobó sin revisión la prueba de { $sender } para la casilla { $square }. Suma { $credit }, con un total de **{ $done } de { $needs }**.
       *[unknown] { $who }: se aprobó sin revisión la prueba de la casilla { $square }. Suma { $credit }, con un total de **{ $done } de { $needs }**.
    }
proof-notice-rejected =
    { $by ->
        [sender] { $who }: se rechazó la prueba de { $sender } para la casilla { $square }.
       *[unknown] { $who }: se rechazó la prueba de la casilla { $square }.
    }
proof-notice-waiting =
    { $by ->
        [sender] { $who }: la prueba de { $sender } para la casilla { $square } vuelve a estar pendiente de revisión.
       *[unknown] { $who }: la prueba de la casilla { $square } vuelve a estar pendiente de revisión.
    }
proof-notice-unreviewed =
    { $by ->
        [sender] { $who }: no se revisó la prueba de { $sender } para la casilla { $square }, porque la carrera terminó antes.
       *[unknown] { $who }: no se revisó la prueba de la casilla { $square }, porque la carrera terminó antes.
    }
proof-notice-withdrawn-done =
    { $by ->
        [sender] { $who }: se retiró la prueba de { $sender } para la casilla { $square }, porque la tarea ya está hecha.
       *[unknown] { $who }: se retiró la prueba de la casilla { $square }, porque la tarea ya está hecha.
    }
proof-notice-withdrawn-waived =
    { $by ->
        [sender] { $who }: se retiró la prueba de { $sender } para la casilla { $square }, porque un moderador quitó la tarea o redujo su cantidad.
       *[unknown] { $who }: se retiró la prueba de la casilla { $square }, porque un moderador quitó la tarea o redujo su cantidad.
    }
proof-notice-withdrawn-player-out =
    { $by ->
        [sender] { $who }: se retiró la prueba de { $sender } para la casilla { $square }, porque esa persona está fuera de la carrera.
       *[unknown] { $who }: se retiró la prueba de la casilla { $square }, porque esa persona está fuera de la carrera.
    }
proof-notice-withdrawn-player-moved =
    { $by ->
        [sender] { $who }: se retiró la prueba de { $sender } para la casilla { $square }, porque un moderador corrigió su posición.
       *[unknown] { $who }: se retiró la prueba de la casilla { $square }, porque un moderador corrigió la posición de esa persona.
    }
proof-notice-withdrawn-team-out =
    { $by ->
        [sender] { $who }: se retiró la prueba de { $sender } para la casilla { $square }, porque un moderador quitó el equipo.
       *[unknown] { $who }: se retiró la prueba de la casilla { $square }, porque un moderador quitó el equipo.
    }
proof-notice-withdrawn-team-moved =
    { $by ->
        [sender] { $who }: se retiró la prueba de { $sender } para la casilla { $square }, porque un moderador corrigió la posición del equipo.
       *[unknown] { $who }: se retiró la prueba de la casilla { $square }, porque un moderador corrigió la posición del equipo.
    }
proof-notice-reason-hidden = Pulsa **Tarea** para leer el motivo.
proof-next-roll = Ya puedes tirar.
proof-next-move = Ya puedes avanzar.
proof-next-cooldown = Podrás tirar el { $date }.
proof-next-frozen = Sigues en el hielo hasta el { $date }.
proof-next-more = Envía más pruebas con `/snl submit`.
proof-next-new = Envía otra prueba con `/snl submit`.
proof-next-task = Pulsa **Tarea** para ver la siguiente.

## A race's corrected sheet

race-sheet-preview = Esta hoja cambiaría las tareas de **{ $event }**. Añadidas: { $added }; cambiadas: { $changed }; quitadas: { $removed }.
race-sheet-no-changes = Esta hoja no cambia ninguna tarea de **{ $event }**.
race-sheet-task-added = Casilla { $square }: se añade «{ $task }».
race-sheet-task-added-count = Casilla { $square }: se añade «{ $task }», que requiere { $needs }.
race-sheet-task-removed = Casilla { $square }: se quita «{ $task }».
race-sheet-task-changed = Casilla { $square }: cambia «{ $task }».
race-sheet-task-no-reward = Ya no da recompensa.
race-sheet-pooled =
    { $how ->
        [added] «{ $task }» entra en un banco.
        [removed] «{ $task }» sale de su banco.
       *[changed] «{ $task }» cambia en su banco.
    }
race-sheet-pooled-renamed = En su banco, «{ $task }» pasa a ser «{ $title }». Lo ya hecho sigue contando.
race-sheet-task-points =
    { $sentence ->
       *[first] Casilla { $square }: «{ $task }» ahora da estos puntos: { $points }.
        [further] Ahora da estos puntos: { $points }.
    }
race-sheet-task-renamed = Casilla { $square }: «{ $task }» pasa a ser «{ $title }».
race-sheet-task-count =
    { $sentence ->
        [first] Casilla { $square }: «{ $task }» requiere { $needs } en vez de { $needed }.
       *[further] Requiere { $needs } en vez de { $needed }.
    }
race-sheet-task-new-text =
    { $sentence ->
        [first] Casilla { $square }: «{ $task }» recibe un texto nuevo.
       *[further] Recibe un texto nuevo.
    }
race-sheet-task-no-text =
    { $sentence ->
        [first] Casilla { $square }: «{ $task }» pierde su texto.
       *[further] Pierde su texto.
    }
race-sheet-task-new-picture =
    { $sentence ->
        [first] Casilla { $square }: «{ $task }» recibe una imagen nueva.
       *[further] Recibe una imagen nueva.
    }
race-sheet-task-no-picture =
    { $sentence ->
        [first] Casilla { $square }: «{ $task }» pierde su imagen.
       *[further] Pierde su imagen.
    }
race-sheet-see-file = La lista completa está en el archivo de abajo.
race-sheet-effects = **Si la importas:**
race-sheet-renewed = No se importó nada, porque la carrera avanzó desde tu vista previa. Esto es lo que haría la hoja ahora.
race-sheet-board-differs = **El tablero también es distinto.** Se puede cambiar hasta el inicio.
race-sheet-board-fixed = **Se ignoran las diferencias del tablero,** porque consta en el acta desde que empieza la carrera.
race-sheet-size = La hoja tiene { $sheet } casillas, y la carrera, { $race }.
race-sheet-only-sheet = Solo en la hoja: { $squares }.
race-sheet-only-race = Solo en la carrera: { $squares }.
race-sheet-ladder = escalera { $from }→{ $to }
race-sheet-snake = serpiente { $from }→{ $to }
race-sheet-teleport = portal { $from }→{ $to }
race-sheet-spring = resorte en { $square }
race-sheet-freeze = hielo en { $square }
race-sheet-stop = parada en { $square }
race-sheet-gift = regalo en { $square }
race-sheet-notes = Las notas de las casillas son distintas.
race-sheet-art = La ilustración es distinta.
race-sheet-paths = Las bifurcaciones son distintas.
race-sheet-beyond = Se ignoran las tareas en { $squares }.
race-sheet-beyond-if-alone = Si importas solo las tareas, se ignoran las que están en { $squares }.
button-race-import-all = Importar tareas y tablero
button-race-import-tasks-alone = Importar solo tareas
button-race-import-tasks = Importar tareas
race-sheet-imported = Se actualizaron las tareas de la carrera de { $channel }. Añadidas: { $added }; cambiadas: { $changed }; quitadas: { $removed }.
race-sheet-imported-with-board = La carrera de { $channel } ya tiene el tablero de la hoja. Tareas añadidas: { $added }; cambiadas: { $changed }; quitadas: { $removed }.
race-sheet-replaced = El archivo tiene esas tareas como estaban antes.
