### The Brazilian Portuguese catalogue, a translation of en.ftl.
### Model-translated, and not reviewed by a native speaker.
###
### Glossary: Cobras e Escadas; the reader is "você". game partida, board tabuleiro, square casa, start largada,
### finish chegada, snake cobra, ladder escada, jump salto, spring mola, freeze gelo, teleport portal, stop parada,
### die dado, roll rolar/rolagem (a number: tirar), move jogada, turn vez (counted: turno), round rodada, bump captura,
### token peça, host anfitrião, moderator moderador, lobby sala, seat vaga, bot bot, thread tópico, role cargo,
### the daily desafio (diário), par par, marathon maratona, race corrida, team equipe, task tarefa, proof prova,
### review revisão, skip pulo, reroll rerrolagem, standings placar, the table ranking, log log, record registro,
### seal selo, secret segredo, sheet planilha (in a workbook: aba), preview prévia, by default por W.O.
### Pool banco, draw sortear, on trust na confiança, captain capitão, move on avançar, point ponto.
### Fork bifurcação, branch ramal, way caminho, step passo, path rota (but `path` in a board file).
### Item item, gift presente, shield escudo, boost turbo, push empurrão, swap troca, reward recompensa.
### Art arte, picture imagem, grid grade, cell célula, spot posição (but `spot` in a board file).
###
### The plural `one` covers 0, so a count that can be zero has a `[0]`. The choices of `reset` stay in English, since
### other messages quote them between backticks.

language-name = Português (Brasil)

## Commands

command-snl = Jogue Cobras e Escadas
command-snl-mod = Cobras e Escadas para moderadores
group-board = Tabuleiros do servidor
group-event = Eventos: maratonas e corridas em equipe
option-rules = Conjunto de regras
option-overshoot = O que acontece ao passar da chegada
option-six = O que o 6 faz
option-jumps = Se uma escada ou cobra pode levar a outra
option-dice = Um dado como lucky, 2d6, none ou 19:19:19:3
option-throw = Um dado, ou dois para escolher
option-enter = Que número sai da largada
option-bump = Se cair na casa de alguém o manda de volta
option-sides = Lados do dado honesto; padrão: 6
option-clock = Tempo por turno, como 30s, 10m ou 1d, ou none
option-board = Qual tabuleiro
option-style = Como exibir o tabuleiro
option-theme = As cores das imagens
option-when = AAAA-MM-DD HH:MM, ou um prazo como 7d; padrão: agora
option-title = O nome do evento
option-starts = AAAA-MM-DD HH:MM, ou um prazo como 2h a partir de agora; padrão: manual
option-ends = AAAA-MM-DD HH:MM, ou um prazo como 7d após o início; aí vence quem estiver na frente
option-zone = O fuso horário de dias e horas; padrão: UTC
option-finishers = Termina quando este número tiver chegado; padrão: 1
option-event = Padrão: o deste canal
option-team = Com equipes: qual delas
option-reason = O motivo; vai para o log público
option-runner = Sem equipes: qual jogador
command-board = Veja o tabuleiro e de quem é a vez
option-board-text = Em palavras, sem grade e só para você
command-daily = Jogue o desafio de hoje em privado, com os mesmos dados de todos
command-forget = Tire seu nome das partidas encerradas e estatísticas deste servidor
command-help = Como jogar
command-history = Partidas anteriores, com gráfico, replay e log
command-join = Entre na partida deste canal
command-kick = Remova alguém da partida (anfitrião ou moderador)
option-kick-member = Quem remover
command-leave = Saia da partida
command-log = Leia todas as jogadas
option-log-page = Em que página abrir
command-new = Abra uma partida neste canal
option-new-thread = Abrir em um tópico próprio
command-odds = A chance exata de vitória de cada um, neste ponto
command-pause = Pause a partida e o tempo (anfitrião ou moderador)
command-pings = Escolha se quer uma menção quando for sua vez
option-pings-on = Se quer receber menções
command-resume = Retome a partida (anfitrião ou moderador)
command-roll = Role o dado
command-standings = O placar da partida ou do evento, líder no topo
command-start = Comece (anfitrião ou moderador)
command-stats = Partidas, vitórias e rivais de alguém no servidor
option-stats-member = De quem; padrão: você
command-stop = Encerre a partida e libere o canal (anfitrião ou mod)
command-submit = Na corrida: envie a prova de que fez a tarefa
option-submit-picture = Um print ou uma foto
option-submit-link = Um link https://
option-submit-note = Algo que os moderadores devam saber
option-submit-task = Para qual tarefa é, se a casa tiver várias
option-submit-squares = Quantas casas ela vale, se a corrida pedir isso
option-submit-picture-2 = Uma segunda imagem
option-submit-picture-3 = Uma terceira imagem
command-task = Na corrida: leia sua tarefa
option-task-square = A tarefa de outra casa, se não estiver oculta
command-top = O ranking deste servidor
option-top-period = Padrão: este mês
command-verify = Confira os dados da última partida encerrada no canal e baixe o registro
command-board-create = Digite ou cole um tabuleiro
command-board-delete = Exclua um tabuleiro; as partidas ficam
command-board-edit = Edite um tabuleiro ou crie o seu a partir de um pronto
command-board-export = Baixe um tabuleiro
option-board-export-format = Padrão: texto
command-board-generate = Gere um tabuleiro do tamanho e duração que quiser
option-board-generate-size = Quantas casas; padrão: o que for adequado
option-board-generate-turns = Média de turnos por jogador; no Classic, 33
option-board-generate-minutes = Ou a duração com quatro jogadores
option-board-generate-name = Que nome dar
option-board-generate-tasks = Tabuleiro de onde vêm as tarefas
option-board-generate-seed = Uma palavra; a mesma gera o mesmo tabuleiro
option-board-generate-fork = Com bifurcação
command-board-import = Importe um tabuleiro
option-board-import-file = Texto, CSV, JSON, .xlsx, .zip ou sua própria arte
option-board-import-name = O nome do tabuleiro
command-board-list = Liste os tabuleiros daqui
command-board-show = Veja e analise um tabuleiro
option-board-show-players = Quantos na mesa; padrão: 4
command-board-template = Baixe uma planilha modelo
command-event-end = Encerre o evento agora, com vitória de quem lidera, ou agende o fim
command-event-export = Baixe os resultados e a auditoria em CSV
option-event-grant-amount = Quantos
option-event-grant-item = shield, boost, push ou swap; ou boost 5
command-event-grant = Dê pulos, rerrolagens ou um item
command-event-marathon = Crie uma maratona aqui: todos rolam uma vez por dia ou por intervalo
option-event-marathon-cooldown = Intervalo entre rolagens, como 6h; padrão: uma rolagem por dia
option-event-marathon-players = Quantos você espera, para a estimativa; padrão: 50
command-event-member = Adicione, troque de equipe ou remova um membro
option-event-member-member = Quem
option-event-member-remove = Remover do evento
command-event-move = Ponha uma peça em uma casa; escada ou cobra ali não age
option-event-move-square = Para onde
command-event-panel = Veja pendências e gerencie o evento com botões
command-event-pause = Pause rolagens e provas; o horário do fim não muda
command-event-queue = As provas que aguardam revisão
command-event-race = Crie uma corrida aqui: cada casa é uma tarefa, e a prova aprovada libera a rolagem
option-event-race-board = Tabuleiro com tarefas, de /snl-mod board import
option-event-race-review = Canal da revisão; sem ele, as provas valem na confiança
option-event-race-teams = Como Verde, Azul; sem equipes, é cada um por si
option-event-race-sign-up = Se quem entra é distribuído entre as equipes; padrão: sim
option-event-race-hidden = Ocultar tarefas até a equipe chegar nelas
option-event-race-rerolls = Rerrolagens por equipe; padrão: 0
option-event-race-self-review = Moderador pode aprovar a própria equipe
command-event-resume = Retome um evento pausado
command-event-review = Mude o canal de revisão ou quem é chamado a ela
option-event-review-channel = Só moderadores devem vê-lo
option-event-review-role = Chamado a cada prova
command-event-sheet = Traga uma planilha corrigida à corrida, após uma prévia
option-event-sheet-file = A planilha inteira
command-event-standings = Poste de novo o placar ao vivo, no fim do canal do evento
command-event-start = Comece o evento agora ou agende o início
command-event-task = Escreva ou mude a tarefa de uma casa da corrida
option-event-task-square = Qual casa
command-event-team = Crie, renomeie ou remova uma equipe, ou dê a ela cargo ou canal
option-event-team-team = Uma equipe ou o nome de uma nova
option-event-team-role = Quem tem este cargo está na equipe
option-event-team-channel = O canal da equipe
option-event-team-rename = O novo nome
option-event-team-remove = Remover da corrida
command-event-undo = Desfaça a última rolagem, aprovação ou movimento do evento, jogador ou equipe
command-settings = Veja ou mude os padrões e limites do servidor
option-settings-board = O tabuleiro padrão
option-settings-rules = As regras padrão
option-settings-thread = Abrir cada partida em um tópico próprio
option-settings-moderator-role = Cargo que pode usar /snl-mod e encerrar partidas
option-settings-add-channel = Permitir partidas aqui; com a lista vazia, valem todos os canais
option-settings-remove-channel = Tirar um canal dessa lista
option-settings-add-starter = Cargo que pode abrir partidas; sem nenhum, todos podem
option-settings-remove-starter = Tirar um cargo dessa lista
option-settings-daily = Postar o desafio diário aqui
option-settings-reset = Redefinir uma opção
option-settings-language = O idioma das mensagens públicas

choice-classic = clássicas
choice-plain = simples
choice-cascade = em cascata
choice-quick = rápidas
choice-party = de festa
choice-tactics = táticas
choice-power-ups = poderes
choice-stay = ficar
choice-bounce = voltar
choice-win = vencer
choice-none = nada
choice-again = de novo
choice-forfeit-third = terceiro anula
choice-restart-third = terceiro reinicia
choice-once = uma vez
choice-ladder-then-snake = escada e cobra
choice-chain = em cadeia
choice-one = um
choice-pick = escolher
choice-any = livre
choice-six = seis
choice-off = não
choice-start = largada
choice-emoji = emoji
choice-picture = imagem
choice-text = texto
choice-light = claro
choice-dark = escuro
choice-xlsx = xlsx
choice-csv = csv
choice-json = json
choice-zip = zip: com imagens
choice-month = este mês
choice-all = desde sempre
choice-moderator-role = moderator-role
choice-channels = channels
choice-starters = starters
choice-daily = daily
choice-auto = como no Discord

## Rules

preset-classic = chegada exata, o 6 rola de novo
preset-plain = chegada exata, o 6 não tem nada de especial
preset-cascade = como as simples, mas uma cobra pode morder no topo da escada
preset-quick = sem chegada exata, o 6 rola de novo
preset-party = bate e volta na chegada, três 6 reiniciam, tudo em cadeia
preset-tactics = role dois dados e escolha um
preset-power-ups = como as rápidas, com escudos, turbos, empurrões e trocas
die-standard = um dado honesto
die-lucky = viciado, dá muito 6
die-sluggish = viciado, dá mais números baixos
die-extreme = viciado, dá mais 1 e 6
die-even = viciado, só dá 2, 4 e 6
die-none = sem dado, sempre uma casa
die-sum = a soma de { $count } dados de { $sides } lados
die-fair = um dado honesto de { $sides } lados
rule-overshoot-stay = É preciso tirar o número exato para chegar.
rule-overshoot-bounce = Passou da chegada, volta o que sobrou.
rule-overshoot-win = Vence quem alcança ou passa a chegada.
rule-overshoot-reach = Passar da chegada conta como chegar.
rule-jumps-once = Só vale a casa em que você cai.
rule-jumps-ladder-then-snake = Cobra no topo de uma escada também morde.
rule-jumps-chain = Escadas e cobras em cadeia: vale toda casa a que você chega.
rule-six-none = O { $face } é um número como os outros.
rule-six-again = Tirou { $face }, rola de novo.
rule-six-forfeit-third = Tirou { $face }, rola de novo, mas o terceiro seguido é anulado.
rule-six-restart-third = Tirou { $face }, rola de novo, mas o terceiro seguido leva à largada.
rule-enter-six = É preciso tirar { $face } para sair da largada.
rule-sides = O dado tem { $sides } lados.
rule-sum = Cada rolagem é a soma de { $count } dados de { $sides } lados.
rule-no-die = Não há dado: cada jogada anda uma casa.
rule-throw-pick = Você rola dois dados e escolhe qual vale.
rule-forks = Em uma bifurcação, você escolhe o caminho. Fica na frente quem está a menos passos da chegada.
rule-bump-start = Se você parar na casa de alguém, essa pessoa volta à largada.
rule-gifts = Pare em um presente para ganhar um item. Você pode ter { $most } e usar um antes de cada rolagem.
rule-item-shield = Um **escudo** barra sozinho a próxima cobra ou empurrão.
rule-item-boost = Um **turbo** faz você andar { $squares } casas.
rule-item-push = Um **empurrão** faz um rival voltar { $squares } casas.
rule-item-swap = Uma **troca** põe você no lugar de um rival, e ele no seu.
rule-crooked = **O DADO É VICIADO.** As chances são { $chances }.
rules-name-classic = regras clássicas
rules-name-plain = regras simples
rules-name-cascade = regras em cascata
rules-name-quick = regras rápidas
rules-name-party = regras de festa
rules-name-tactics = regras táticas
rules-name-power-ups = regras com poderes
rules-name-house = regras próprias

## Common words

someone = Alguém
untitled = Sem título
over-a-trillion = mais de um trilhão
list-and = { $items } e { $last }
list-or = { $items } ou { $last }
more-lines = …e mais { $left }.
more-items = e mais { $left }
duration-days =
    { $amount ->
        [0] { $amount } dias
        [one] { $amount } dia
       *[other] { $amount } dias
    }
duration-hours =
    { $amount ->
        [0] { $amount } horas
        [one] { $amount } hora
       *[other] { $amount } horas
    }
duration-minutes =
    { $amount ->
        [0] { $amount } minutos
        [one] { $amount } minuto
       *[other] { $amount } minutos
    }
duration-seconds =
    { $amount ->
        [0] { $amount } segundos
        [one] { $amount } segundo
       *[other] { $amount } segundos
    }
page-first = Primeira
page-back = Anterior
page-next = Próxima
page-last = Última
page-number = página { $page } de { $pages }
button-cancel = Cancelar
button-show-board = Ver tabuleiro
cancelled = Cancelado. Nada mudou.

## Trouble that any command can meet

stale = Esse botão é antigo, então nada aconteceu. `/snl board` mostra como está a partida.
unknown-control = O bot não conhece esse comando ou botão. `/snl help` lista o que ele faz.
thread-closed = Este tópico está trancado e fechado, então nada aconteceu. Um moderador pode reabri-lo.
busy = O bot está ocupado com outro trabalho pesado. Tente de novo em instantes.
too-slow = O bot demorou demais para abrir o formulário. Tente de novo.
not-moderator = Isso é só para moderadores: quem tem Gerenciar servidor ou o cargo de moderador daqui. Peça a um deles.
bad-duration = “{ $text }” não serve. Informe um tempo de { $least } a { $most } com a unidade, como `10m`, `12h` ou `2d`.
file-too-big = Grande demais: o limite é { $kilobytes } KB. Envie algo menor.
download-failed = O bot não conseguiu baixar esse arquivo do Discord. Envie de novo.
draft-gone = Essa prévia já foi usada, tem mais de uma semana ou deu lugar a outras mais novas. Use o comando de novo.
slow-down = É muita coisa de uma vez. Tente de novo { $when }.
storage =
    { $trouble ->
        [full] O disco do bot está cheio, então nada mudou. Tente mais tarde.
        [locked] O banco de dados do bot está ocupado, então nada mudou. Tente de novo em instantes.
        [unavailable] O bot não consegue acessar o banco de dados, então nada mudou. Tente de novo em instantes.
       *[unsure] O bot perdeu o acesso ao banco de dados ao salvar. `/snl board` mostra se valeu.
    }
unreadable = As informações desta partida estão corrompidas. Um moderador pode liberar o canal com `/snl stop`.
set-aside = Não foi possível ler a partida deste canal, e ela foi separada para quem hospeda o bot analisar. `/snl new` abre outra.
bug = Algo deu errado no bot. `/snl board` mostra como está a partida.
quote-reference = Se continuar acontecendo, passe a referência `{ $reference }` a quem cuida do bot.

## Small print under a message

reply-lost = Uma resposta se perdeu no caminho. A ação valeu, uma vez só.
opened-by = Aberta por { $host }.
file-compressed = Para caber no limite de envio, o arquivo vai compactado com gzip. Descompacte antes, com o 7-Zip ou o `gunzip`.
file-in-pieces = Para caber no limite de envio, o arquivo vai compactado com gzip e em { $messages } mensagens. Abra a parte terminada em .001 com o 7-Zip ou junte as partes em ordem com `cat`.
file-not-allowed = Faltou o arquivo: o bot não tem a permissão Anexar arquivos aqui. Um moderador pode concedê-la.
file-over-limit = Faltou o arquivo: ele passa do limite de envio deste servidor.
picture-not-allowed = Sem imagem: o bot não tem a permissão Anexar arquivos aqui. Um moderador pode concedê-la.
picture-failed = Sem imagem: não foi possível gerá-la.
picture-busy = Sem imagem: o bot está ocupado. Peça de novo em instantes.
part-left-out = Uma parte ficou de fora: o bot não tem a permissão Inserir links aqui. Um moderador pode concedê-la.
refused-files = O Discord recusou as imagens ou os arquivos desta mensagem, então eles ficaram de fora.
refused-links = O Discord recusou um link desta mensagem, então os links ficaram de fora.
refused-words = O Discord recusou algumas palavras desta mensagem, então nomes, títulos e notas ficaram de fora. Um moderador pode conferir as regras do AutoMod do servidor.
refused-text = O Discord recusou o texto desta mensagem. Os botões continuam funcionando. Um moderador pode conferir as regras do AutoMod do servidor.
messages-waiting = Há mensagens em espera, pois o bot não pode postar aqui. Um moderador pode dar a ele Ver canal e Enviar mensagens (e Conectar, em um canal de voz), ou mencioná-lo se este for um tópico privado.
seen-by-one = Só você vê isto, então ninguém pode entrar: você não tem Usar aplicativos externos aqui. Um moderador pode dar a permissão ou adicionar o bot ao servidor.

## A server

welcome-heading = Cobras e Escadas chegou
welcome-members = Aperte **Jogar** ou digite `/snl new` em qualquer canal. O resto está em `/snl help`.
welcome-moderators = Moderadores encontram tabuleiros, eventos e configurações em `/snl-mod`.
button-play = Jogar
channel-blocked = O bot não pode postar em { $channel }, então as mensagens desse canal estão em espera.
channel-blocked-to = { $moderator }, o bot não pode postar em { $channel }, então as mensagens desse canal estão em espera.
channel-blocked-fix = Dê a ele Ver canal e Enviar mensagens (e Conectar, em um canal de voz) lá, ou mencione-o lá se for um tópico privado, e elas serão enviadas. Se o canal foi excluído, `/snl-mod event review` define outro.
settings-heading = Configurações deste servidor
settings-board = Tabuleiro padrão: { $board }
settings-rules = Regras padrão: { $rules }
settings-style = Estilo padrão: { $style }, tema { $theme }
settings-clock = Tempo padrão por turno: { $length }
settings-no-clock = Tempo padrão por turno: sem limite
settings-language = Idioma das mensagens públicas: { $language }
settings-no-language = Idioma das mensagens públicas: o do servidor no Discord
settings-in-thread = Novas partidas abrem: em tópico próprio, onde o bot puder criar um
settings-in-channel = Novas partidas abrem: no canal
settings-channels = Partidas permitidas em: { $channels }
settings-every-channel = Partidas permitidas em: todos os canais
settings-channels-deleted = Partidas permitidas em: ⚠️ nenhum canal, pois o último da lista foi excluído. Use `add-channel`, ou `reset:channels` para liberar todos.
settings-starters = Quem pode abrir uma: { $roles } e moderadores
settings-everyone-starts = Quem pode abrir uma: todos
settings-starters-deleted = Quem pode abrir uma: ⚠️ só moderadores, pois o último cargo da lista foi excluído. Use `add-starter`, ou `reset:starters` para liberar a todos.
settings-daily = O desafio diário é postado em: { $channel }, à meia-noite UTC. `reset:daily` desativa isso.
settings-no-daily = O desafio diário é postado em: nenhum canal
settings-pages-on = Páginas web das partidas: permitidas
settings-pages-off = Páginas web das partidas: desativadas
button-settings-pages-off = Desativar páginas web
button-settings-pages-on = Permitir páginas web
settings-moderators = Moderadores: quem tem Gerenciar servidor
settings-moderators-and-role = Moderadores: quem tem Gerenciar servidor, e { $role }
settings-allow-role = **Falta um passo:** o Discord esconde `/snl-mod` desse cargo até você liberar. Abra Configurações do servidor → Integrações → este app → `/snl-mod` e adicione o cargo.
settings-how = Para mudar algo, use `/snl-mod settings` com a opção correspondente.
settings-last-channel = { $channel } é o último canal da lista, então fica por enquanto. Sem ele, as partidas são permitidas em todos os canais.
settings-last-starter = { $role } é o último cargo da lista, então fica por enquanto. Sem ele, todos podem abrir uma partida.
button-settings-every-channel = Liberar todos os canais
button-settings-every-starter = Deixar todos abrirem partidas

## Playing

play-former-player = Ex-jogador
play-bot = Bot { $number }
play-strong-bot = Bot forte { $number }
play-full-stop = { $sentence }.
play-picture =
    { $rolls ->
        [0] **{ $board }**, após { $rolls } rolagens
        [one] **{ $board }**, após { $rolls } rolagem
       *[other] **{ $board }**, após { $rolls } rolagens
    }
play-alt-board = O tabuleiro { $board }, de { $size } casas.
play-alt-token = { $name } está na casa { $square }.
play-grid-window = Casas { $first } a { $last } de { $size }
play-seal = Os dados estão selados, para conferir depois: `{ $hash }`
play-standings = Placar
play-standings-empty = Ninguém rolou ainda.
play-place-on = { $name } na casa { $square }
play-place-steps =
    { $steps ->
        [0] faltam 0 passos
        [one] falta 1 passo
       *[other] faltam { $steps } passos
    }
play-place-start = { $name } na largada
play-place-finished = { $name } chegou
play-place-left = { $name } saiu
play-place-kicked = { $name } saiu por remoção
play-place-missed = { $name } perdeu três turnos
play-place-out = { $name } está fora
play-place-proofs =
    { $proofs ->
        [one] { $proofs } prova aprovada
       *[other] { $proofs } provas aprovadas
    }
button-play-key = Legenda
button-play-log = Log
button-play-verify = Conferir
button-play-standings = Placar
button-play-as-text = Em texto
button-play-refresh = Atualizar
button-play-last-game = Última partida

## Why a move or a command was refused

play-task-open = Antes, você tem uma tarefa a fazer. `/snl task` mostra qual é, e `/snl submit` envia a prova.
play-no-task = Você não tem tarefa agora. `/snl roll` traz a próxima.
play-proof-waiting = A prova da sua tarefa aguarda revisão. Você vai receber um aviso quando sair a decisão.
play-no-proof = Não há prova pendente dessa equipe ou pessoa. `/snl-mod event queue` mostra as que há.
play-no-rerolls = Você não tem mais rerrolagens. Faça a tarefa e envie a prova com `/snl submit`.
play-no-skips = Você não tem mais pulos. Faça a tarefa e envie a prova com `/snl submit`.
play-not-skippable = Não dá para pular a tarefa de uma parada nem a da última casa. Envie a prova com `/snl submit`.
play-not-rerollable = Nenhuma rerrolagem leva para fora desta casa, então é preciso fazer a tarefa. Nada foi gasto.
play-not-free-yet =
    { $what ->
        [skip] Ainda não: você poderá pular esta tarefa { $when } ({ $date }).
       *[reroll] Ainda não: você poderá rerrolar esta tarefa { $when } ({ $date }).
    }
play-enough-waiting = Esta tarefa já tem o máximo de provas aguardando revisão. Guarde a sua e envie depois, se ainda faltar.
play-nothing-to-undo = Não há o que desfazer: só dá para voltar um passo. `/snl-mod event move` põe uma peça em outra casa.
play-still-playing = Esse membro já está no evento, então não é preciso fazer nada.
play-off-board = Essa casa não serve. Informe uma até { $square }.
play-no-game = Não há partida neste canal. `/snl new` abre uma, e `/snl daily` é para jogar solo.
play-event-over = **{ $event }** terminou. `/snl standings` mostra como ficou, e `/snl new` abre uma partida.
play-event-elsewhere = Não há partida neste canal. Para um evento, vá até { $channels }. Para abrir a sua, use `/snl new`.
play-games-in-threads = Não há partida no canal em si. Para as que estão em tópicos, vá até { $channels }. Para abrir a sua, use `/snl new`.
play-played-elsewhere = Essa partida acontece em { $channel }, e os botões só funcionam lá.
play-finished = Você já cruzou a chegada. `/snl standings` mostra como vão os outros.
play-game-open = Este canal já tem uma partida. `/snl board` mostra como ela está, e o anfitrião ou um moderador pode encerrá-la com `/snl stop`. Uma segunda precisa de outro canal ou tópico.
play-over = Essa partida acabou. `/snl new` abre outra.
play-not-started = A partida ainda não começou. O anfitrião começa com `/snl start`.
play-already-started = A partida já começou. Veja com `/snl board`.
play-paused = A partida está pausada. O anfitrião ou um moderador pode retomá-la com `/snl resume` no canal dela.
play-pick-first = Você já rolou. Escolha sua jogada no tabuleiro.
play-not-your-pick = Quem escolhe esse caminho é { $name }.
play-not-paused = A partida não está pausada. Veja com `/snl board`.
play-nobody-seated = Ninguém entrou ainda. Entre com `/snl join`.
play-not-seated = Você ainda não entrou. Entre com `/snl join`.
play-not-playing = Você não está nesta partida, então não há de onde sair.
play-out = Você não está mais nesta partida. Dá para assistir com `/snl board`.
play-already-seated = Você já tem vaga. `/snl board` mostra a partida.
play-not-your-turn = É a vez de { $name }. Role quando o tabuleiro chamar você.
play-not-host = Só o anfitrião ou um moderador pode fazer isso. Peça a um deles.
play-not-host-named = Só { $name }, que comanda a partida, ou um moderador pode fazer isso. Peça a um deles.
play-target-not-seated = Esse membro não está nesta partida. `/snl board` mostra quem está.
play-not-yet = Ainda não: você poderá rolar { $when } ({ $date }).

## Help

help-heading = Cobras e Escadas
help-aim = Corra até a última casa. 🪜 Escadas fazem subir e 🐍 cobras fazem descer.
help-new = `/snl new` abre uma partida neste canal
help-join = `/snl join` garante sua vaga
help-roll = `/snl roll` rola o dado na sua vez
help-board = `/snl board` mostra onde cada um está
help-that-is-all = É só isso, e os botões fazem o mesmo.
help-alone = **Para jogar solo:** `/snl daily` traz todo dia um novo desafio de dois minutos, com os mesmos dados para todos.
help-during = **Durante a partida:** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`
help-host = **Para o anfitrião:** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`
help-afterwards = **Depois:** `/snl verify` confere os dados. `/snl stats`, `/snl top` e `/snl history` guardam os resultados, e `/snl forget` tira você deles.
help-events = **Em um evento da comunidade:** `/snl standings` e, nas corridas, `/snl task` e `/snl submit`
help-moderators = **Para moderadores:** `/snl-mod` tem tabuleiros, configurações e eventos.
help-privacy = Política de privacidade
help-terms = Termos de serviço
help-support = Suporte

## The key to a board

key-kind-ladder = Escadas
key-kind-snake = Cobras
key-kind-teleport = Portais valem nos dois sentidos
key-kind-spring = Molas repetem o número tirado
key-kind-freeze = Gelos custam um turno, ou quantos indicarem
key-kind-stop = Paradas, onde ninguém passa direto
key-kind-gift = Presentes trazem um item
key-kind-fork = Bifurcações, onde você escolhe o caminho
key-kind-join = Ramais que voltam a se juntar
key-jump = { $at } a { $to }
key-under-grid = { $kind }: { $squares }
key-spoken = { $kind }: { $squares }.
key-line = **{ $kind }:** { $squares }.
key-size = **{ $board }** tem { $size } casas.
key-nearest = Estas são as { $shown } casas especiais mais próximas da casa { $square }.
key-grid = { $finish } é a chegada, e { $shared } são vários jogadores. Cada linha indica sua casa mais à esquerda e seu sentido.
key-trail = { $start } é onde a última jogada começou, e { $up } ou { $down }, onde ela subiu ou desceu.
key-items = Itens: { $shield } escudo, { $boost } turbo, { $push } empurrão, { $swap } troca.
key-rules = A partida usa { $rules }:

## Tokens

token-red-circle = Círculo vermelho
token-blue-diamond = Losango azul
token-green-heart = Coração verde
token-star = Estrela
token-grapes = Uvas
token-orange-square = Quadrado laranja
token-blossom = Flor
token-top-hat = Cartola
token-whale = Baleia
token-moon = Lua
token-mushroom = Cogumelo
token-rocket = Foguete
token-none-yet = Escolha uma peça, e ela será sua em toda partida por turnos.
token-yours = Sua peça é **{ $token }**.
token-kept = Uma partida em andamento mantém as peças, então nesta você segue com { $token }.
token-for-now = Nesta partida, por enquanto, você fica com { $token }.
token-taken = Outra pessoa pegou antes, então nesta partida você fica com { $token }.
token-placeholder = Escolha uma peça
token-any = A que estiver livre
button-token = Peça

## A move

move-rolled = { $name } tirou { $roll }: { $steps }.
move-boosted = { $name } usou um turbo: { $steps }.
move-picked-way = { $name } tirou { $roll } e escolheu um caminho: { $steps }.
log-rolled-to-fork = { $name } tirou { $roll } e chegou a uma bifurcação.
log-rerolled-to-fork = { $name } rerrolou, tirou { $roll } e chegou a uma bifurcação.
log-at-fork = { $name } chegou a uma bifurcação.
move-advanced = { $name } avançou: { $steps }.
move-rerolled = { $name } rerrolou e tirou { $roll }: { $steps }.
move-rolled-by-bot = O bot tirou { $roll } por { $name }: { $steps }.
move-rolled-by-player = { $helper } tirou { $roll } por { $name }: { $steps }.
move-die-double = { $face } (em ambos)
move-die-alike = { $face } (ou { $other })
move-die-picked = { $face } (não { $other })
move-step-walk = de { $from } para { $to }
move-step-via = { $step } via { $square }
move-step-walk-on = seguiu até { $to }
move-step-bounce = { $from } → { $last } e voltou para { $to }
move-step-bounce-spoken = de { $from } para { $last } e voltou para { $to }
move-step-bounce-on = seguiu até { $last } e voltou para { $to }
move-step-stay = passaria de { $last }, então fica na { $to }
move-step-stay-brief = é demais, fica na { $to }
move-step-wait = só sai da largada com { $face }
move-step-forfeit = terceiro { $face } seguido, fica na { $to }
move-step-restart = terceiro { $face } seguido, volta da { $from } à largada
move-step-ladder = escada até { $to }
move-step-snake = cobra até { $to }
move-step-teleport = portal até { $to }
move-step-spring = uma mola
move-step-freeze =
    { $turns ->
        [one] congelou por { $turns } turno
       *[other] congelou por { $turns } turnos
    }
move-step-stop = uma parada
move-step-shield = a cobra morde o escudo
move-step-more = e por aí vai
move-face-again = Com { $face }, rola de novo.
move-again = Rola de novo.
move-bumps = Com isso, { $name } volta à largada.
move-sits-out =
    { $turns ->
        [one] { $name } está no gelo e perde { $turns } turno.
       *[other] { $name } está no gelo e perde { $turns } turnos.
    }
move-many-sit-out = { $players } jogadores no gelo passam a vez.
move-note = “{ $text }”

## Remarks after a move

cheer-climb-1 = Que subida!
cheer-climb-2 = Nas alturas!
cheer-climb-3 = Lá pra cima!
cheer-climb-4 = Que salto!
cheer-climb-5 = Decolou!
cheer-climb-6 = Que atalho!
cheer-climb-7 = Voando alto!
cheer-fall-1 = Ai!
cheer-fall-2 = Que tombo!
cheer-fall-3 = Essa doeu!
cheer-fall-4 = Ladeira abaixo!
cheer-fall-5 = Virou almoço!
cheer-fall-6 = Que maldade!
cheer-fall-7 = Ah, não!
cheer-lead-taken-1 = Nova liderança!
cheer-lead-taken-2 = Assumiu a ponta!
cheer-lead-taken-3 = Passou na frente!
cheer-lead-taken-4 = Agora em primeiro!
cheer-lead-taken-5 = Tomou a dianteira!
cheer-lead-taken-6 = Agora lidera!
cheer-lead-taken-7 = De virada!
cheer-lead-lost-1 = Perdeu a ponta!
cheer-lead-lost-2 = Não lidera mais!
cheer-lead-lost-3 = Adeus, liderança!
cheer-lead-lost-4 = Caiu do trono!
cheer-lead-lost-5 = Ficou pra trás!
cheer-lead-lost-6 = Saiu do topo!
cheer-lead-lost-7 = Lá se foi a coroa!
cheer-by-snake-1 = Driblou a cobra!
cheer-by-snake-2 = Passou raspando!
cheer-by-snake-3 = Ufa, não mordeu!
cheer-by-snake-4 = Por um triz!
cheer-by-snake-5 = Olha a cobra!
cheer-by-snake-6 = Quase virou lanche!
cheer-by-snake-7 = Escapou do bote!
cheer-by-finish-1 = Faltou uma!
cheer-by-finish-2 = Falta só uma!
cheer-by-finish-3 = Só mais uma!
cheer-by-finish-4 = A um passo!
cheer-by-finish-5 = Na cara do gol!
cheer-by-finish-6 = Resta uma casa!
cheer-by-finish-7 = Na trave!

## What the next roll may meet

ahead-list = À frente: { $rolls }
ahead-nothing = À frente: só casas comuns
ahead-no-jump = À frente: sem salto nem parada
ahead-wins = **{ $faces }** { $icon } vence
ahead-to = **{ $faces }** { $icon } até { $to }
ahead-on = **{ $faces }** { $icon } na { $to }
ahead-enters = **{ $faces }** sai da largada
ahead-restart = **{ $faces }** volta à largada
ahead-forfeit = **{ $faces }** é anulado
ahead-fork = **{ $faces }** { $icon } escolhe o caminho
ahead-spoken-nothing = Só há casas comuns ao alcance do dado.
ahead-spoken-fork = Com { $face }, você escolhe o caminho em uma bifurcação.
ahead-spoken-wins = Com { $face }, vence.
ahead-spoken-finishes = Com { $face }, alcança a chegada.
ahead-spoken-ladder = Com { $face }, sobe uma escada até a casa { $to }.
ahead-spoken-snake = Com { $face }, desce por uma cobra até a casa { $to }.
ahead-spoken-teleport = Com { $face }, pega um portal até a casa { $to }.
ahead-spoken-spring = Com { $face }, pega uma mola até a casa { $to }.
ahead-spoken-freeze = Com { $face }, congela na casa { $to }.
ahead-spoken-stop = Com { $face }, fica na parada da casa { $to }.
ahead-spoken-gift = Com { $face }, acha um presente na casa { $to }.
ahead-spoken-shield = Com { $face }, encontra uma cobra na casa { $to } e gasta o escudo.
ahead-spoken-restart = Com { $face }, volta à largada.
ahead-spoken-forfeit = Um { $face } é anulado.
ahead-spoken-enters = Só sai da largada com { $face }.

## Picking one of two dice

pick-prompt = Você tirou { $first } e { $second }. Escolha um.
pick-bumps = O { $face } manda { $name } de volta.
pick-again = Com o { $face }, rola de novo.
pick-rolled = Você tirou **{ $face }**.
pick-way = Escolha seu caminho.
pick-way-bumps = Ir para a casa { $to } manda { $name } de volta.
pick-list = Escolha sua jogada
pick-with-steps = { $pick } · mais { $steps }
pick-start-square = largada
pick-stay = { $face }: ficar
pick-finish = { $face }: chegada
pick-restart = { $face }: voltar à largada
pick-walk = { $face }: até { $to }
pick-bounce = { $face }: voltar a { $to }
pick-ladder = { $face }: escada até { $to }
pick-snake = { $face }: cobra até { $to }
pick-teleport = { $face }: portal até { $to }
pick-spring = { $face }: mola até { $to }
pick-freeze = { $face }: gelo na { $to }
pick-stop = { $face }: parada na { $to }
pick-gift = { $face }: presente na { $to }
pick-shield = { $face }: usa escudo na { $to }

## Items

item-shield = um escudo
item-boost = um turbo de { $squares }
item-push = um empurrão de { $squares }
item-swap = uma troca
item-skip = um pulo
item-reroll = uma rerrolagem
item-hand = com { $items }
item-reward = Recompensa: { $item }.
item-reward-first = Recompensa, só para quem fizer primeiro: { $item }.
item-effect-shield = Ele barra a próxima cobra ou empurrão.
item-effect-boost = Use antes de rolar para andar esse número de casas.
item-effect-push = Use para fazer um rival voltar esse número de casas.
item-effect-swap = Use antes de rolar para trocar de lugar com um rival.
item-gives = dá { $item }
item-gives-first = dá { $item } ao primeiro
item-earned = Isso rende { $item }.
item-hand-was-full = Renderia { $item }, mas não cabem mais itens.
item-found = O presente é { $item }.
item-not-found = Não cabe o presente.
item-pushed-1 = { $name } empurra { $rival } da { $from } para a { $to }!
item-pushed-2 = Cotovelada de { $name }! { $rival } cai da { $from } para a { $to }.
item-pushed-3 = Rasteira de { $name }! { $rival } despenca da { $from } para a { $to }.
item-swapped-1 = Trocou! { $name } fica com a { $from }, e { $rival } com a { $to }.
item-swapped-2 = { $name } rouba a { $from } e larga { $rival } na { $to }!
item-blocked-1 = { $name } empurra, mas { $rival } tinha um escudo!
item-blocked-2 = Pá! { $name } só quebra o escudo de { $rival }.
item-blocked-3 = { $name } dá de cara no escudo de { $rival }!
item-push-waits = { $name } usou um empurrão contra { $rival }. Ele vale assim que { $rival } terminar na casa em que está.
item-swap-waits = { $name } usou uma troca com { $rival }. Ela acontece assim que { $rival } terminar na casa em que está.
item-incoming = Um rival usou { $item } contra você. Vale assim que você terminar nesta casa.
item-swap-holds = A jogada espera pela troca.
item-returned = { $name } recebe de volta { $item } que não chegou a atingir { $rival }.
item-undone = { $name } está de novo na casa { $to }.
item-aim-push = Empurrar quem { $squares } para trás?
item-aim-swap = Trocar de lugar com quem?
item-aim-list = Escolha um rival
item-target = { $name } na { $square }
item-target-shielded = { $target }, com escudo
button-item-boost = Turbo
button-item-push = Empurra
button-item-swap = Troca
button-item-back = Voltar
button-item-call-off = Cancelar a troca
item-refused-none = Você não tem mais esse item. `/snl board` mostra o que você tem.
item-refused-not-yours = Esse item é de outra pessoa. `/snl board` mostra os seus.
item-refused-played = Você já usou um item. Role antes de usar outro.
item-refused-forbidden = Este evento não permite itens contra rivais.
item-refused-task-first = Termine sua tarefa primeiro. Você pode usar esse item antes da próxima rolagem.
item-refused-bad-target = Isso não moveria esse rival. Aperte o item de novo e escolha outro.
item-refused-no-target = Agora isso não moveria ninguém, então você fica com o item.
item-refused-hand-full = Essa pessoa ou equipe já tem { $most } itens. Precisa usar um antes.
item-refused-swap-waiting = Sua troca espera seu rival terminar na casa em que está, e sua rolagem também. Você pode cancelar a troca e ficar com o item.

## The log

log-heading = Log de { $game }
log-empty = Nada aconteceu ainda.
log-more =
    { $lines ->
        [one] …mais { $lines } linha em `/snl log`
       *[other] …mais { $lines } linhas em `/snl log`
    }
log-started = A partida começou.
log-autoplay-on = { $name } está no automático.
log-autoplay-off = { $name } saiu do automático.
log-autoplay-forced = { $name } saiu do automático, porque a partida se jogou sozinha por centenas de jogadas sem terminar.
log-joined-late = { $name } entrou, na largada.
log-out-of-time = O tempo de { $name } acabou.
log-left = { $name } saiu da partida.
log-kicked = Removeram { $name } da partida.
log-kicked-by = { $actor } removeu { $name } da partida.
log-missed = { $name } perdeu três turnos seguidos e está fora.
log-missed-by = { $name } ficou ausente por três turnos, e { $actor } tirou sua vaga.
log-submitted = { $name } enviou uma prova.
log-reviewed =
    { $verdict ->
       *[approved] A prova de { $name } foi aprovada.
        [rejected] A prova de { $name } foi recusada.
    }
log-reviewed-by =
    { $verdict ->
       *[approved] A prova de { $name } foi aprovada por { $actor }.
        [rejected] A prova de { $name } foi recusada por { $actor }.
    }
log-counted =
    { $verdict ->
       *[approved] A prova de { $name } foi aprovada. Total: { $done }.
        [rejected] A prova de { $name } foi recusada. Total: { $done }.
    }
log-counted-by =
    { $verdict ->
       *[approved] A prova de { $name } foi aprovada por { $actor }. Total: { $done }.
        [rejected] A prova de { $name } foi recusada por { $actor }. Total: { $done }.
    }
log-skipped = { $name } pulou a tarefa.
log-skipped-free = { $name } pulou a tarefa, após a espera.
log-waived = { $name } não tem nada a fazer ali.
log-resumed = A partida foi retomada.
log-resumed-by = { $actor } retomou a partida.
log-finished = { $name } cruzou a chegada.
log-wins = { $name } venceu!
log-wins-early = { $name } venceu.
log-wins-by-default = { $name } venceu por W.O.
log-nobody-else = Não há mais ninguém jogando.
log-ended-idle-by = { $actor } encerrou a partida, pois ninguém jogava havia 15 minutos.
log-ended-won = A partida acabou.
log-ended-default = Todos os outros saíram.
log-ended-deserted = A partida acabou porque não sobrou ninguém para jogar.
log-ended-stopped = A partida foi encerrada.
log-ended-idle = A partida fechou porque ninguém estava jogando.
log-ended-gone = A partida acabou porque o canal ou o servidor sumiu.
log-ended-time = O evento terminou.

## What moderators did

deed-with-reason = { $sentence }: { $reason }
deed-unknown-moderator = Um moderador
deed-paused = A partida foi pausada
deed-paused-by = A partida foi pausada por { $actor }
deed-stopped = { $moderator } encerrou a partida
deed-ended = { $moderator } encerrou o evento
deed-moved = { $moderator } moveu { $name } da casa { $from } para a { $to }
deed-readmitted = { $moderator } trouxe { $name } de volta
deed-reopened = { $moderator } desfez a recusa da prova de { $name }
deed-revoked = { $moderator } recusou uma prova de { $name }, que estava na casa { $from } e voltou para a { $to }
deed-restored = { $moderator } desfez a recusa de uma prova de { $name }, que recupera tudo e está em { $to }
deed-undid =
    { $what ->
        [roll] { $moderator } desfez a última rolagem de { $name }, que estava na casa { $from } e agora está na { $to }
        [approval] { $moderator } desfez a aprovação da prova de { $name } na casa { $to }
        [skip] { $moderator } desfez o pulo de { $name } na casa { $to }
        [move] { $moderator } desfez o movimento de { $name }, que estava na casa { $from } e agora está na { $to }
       *[step] { $moderator } desfez o último passo de { $name }, que agora está na casa { $to }
    }
deed-gave-skips =
    { $skips ->
        [one] { $moderator } deu { $skips } pulo a { $name }
       *[other] { $moderator } deu { $skips } pulos a { $name }
    }
deed-gave-rerolls =
    { $rerolls ->
        [one] { $moderator } deu { $rerolls } rerrolagem a { $name }
       *[other] { $moderator } deu { $rerolls } rerrolagens a { $name }
    }
deed-gave-both =
    { $moderator } deu { $skips ->
        [one] { $skips } pulo
       *[other] { $skips } pulos
    } e { $rerolls ->
        [one] { $rerolls } rerrolagem
       *[other] { $rerolls } rerrolagens
    } a { $name }
deed-took-skips =
    { $skips ->
        [one] { $moderator } retirou { $skips } pulo de { $name }
       *[other] { $moderator } retirou { $skips } pulos de { $name }
    }
deed-took-rerolls =
    { $rerolls ->
        [one] { $moderator } retirou { $rerolls } rerrolagem de { $name }
       *[other] { $moderator } retirou { $rerolls } rerrolagens de { $name }
    }
deed-took-both =
    { $moderator } retirou { $skips ->
        [one] { $skips } pulo
       *[other] { $skips } pulos
    } e { $rerolls ->
        [one] { $rerolls } rerrolagem
       *[other] { $rerolls } rerrolagens
    } de { $name }
deed-added-player = { $moderator } adicionou { $name }
deed-removed-player = { $moderator } removeu { $name }
deed-joined-team =
    { $who ->
       *[known] { $member } entrou na equipe { $team }
        [unknown] Um membro entrou na equipe { $team }
    }
deed-left-team =
    { $who ->
       *[known] { $member } saiu da equipe { $team }
        [unknown] Um membro saiu da equipe { $team }
    }
deed-put-on-team =
    { $who ->
       *[known] { $moderator } colocou { $member } na equipe { $team }
        [unknown] { $moderator } colocou um membro na equipe { $team }
    }
deed-removed-from-team =
    { $who ->
       *[known] { $moderator } removeu { $member } da equipe { $team }
        [unknown] { $moderator } removeu um membro da equipe { $team }
    }
deed-removed-from-event =
    { $who ->
       *[known] { $moderator } removeu { $member } do evento
        [unknown] { $moderator } removeu um membro do evento
    }
deed-host-passed = { $name } agora comanda a partida
deed-rules-set = { $moderator } escolheu { $rules }
deed-board-set = { $moderator } escolheu o tabuleiro { $board }
deed-style-set = { $moderator } escolheu o estilo “{ $style }”
deed-gave-item = { $moderator } deu { $item } a { $name }
deed-took-item = { $moderator } tomou de volta { $item } de { $name }
deed-recalled = { $moderator } desfez { $item } de { $name } contra { $rival } e devolveu o item
deed-team-set = { $moderator } configurou a equipe { $team }
deed-captains-set = { $moderator } mudou os capitães de { $team }
deed-team-added = { $moderator } adicionou a equipe { $team }
deed-team-renamed = { $moderator } renomeou a equipe { $former } para { $team }
deed-task-set = { $moderator } editou a tarefa da casa { $square }
deed-stop-set = { $moderator } pôs uma parada na casa { $square }
deed-stop-cleared = { $moderator } tirou a parada da casa { $square }
deed-sheet-imported = { $moderator } importou uma planilha corrigida
deed-review-moved = { $moderator } mudou a revisão para outro canal
deed-rescheduled =
    { $ends ->
        [at] { $moderator } reagendou o evento para terminar em { $end }
        [after] { $moderator } reagendou o evento para terminar { $length } após o início
       *[open] { $moderator } reagendou o evento
    }
deed-rescheduled-start =
    { $ends ->
        [at] { $moderator } reagendou o evento para começar em { $start } e terminar em { $end }
        [after] { $moderator } reagendou o evento para começar em { $start } e terminar { $length } após o início
       *[open] { $moderator } reagendou o evento para começar em { $start }
    }
deed-end-fixed = Termina em { $end }

## The result

result-lobby-idle = A sala fechou porque ninguém começou a partida. `/snl new` abre outra.
result-lobby-closed = A sala está fechada. `/snl new` abre outra.
result-wins = { $name } venceu!
result-wins-by-default = { $name } venceu por W.O.
result-length =
    { $rolls ->
        [0] { $game }, { $rolls } rolagens.
        [one] { $game }, { $rolls } rolagem.
       *[other] { $game }, { $rolls } rolagens.
    }
result-more-players = Veja todos os { $players } jogadores em Placar.
button-result-rematch = Revanche
button-result-replay = Rever
button-result-story = Gráfico
result-turning-point = **Virada:** { $name }, de { $from } para { $to }.
result-turning-roll = **Virada, na rolagem { $number }:**
result-swing = Isso levou { $name } de { $before } a { $after }.
result-luck = Sorte
result-luckiest = Mais sorte
result-least-unlucky = Menos azar
result-unluckiest = Mais azar
result-least-lucky = Menos sorte
result-luck-saved =
    { $count ->
        [0] **{ $label }:** { $name } poupou { $turns } turnos.
        [one] **{ $label }:** { $name } poupou { $turns } turno.
       *[other] **{ $label }:** { $name } poupou { $turns } turnos.
    }
result-luck-lost =
    { $count ->
        [0] **{ $label }:** { $name } perdeu { $turns } turnos.
        [one] **{ $label }:** { $name } perdeu { $turns } turno.
       *[other] **{ $label }:** { $name } perdeu { $turns } turnos.
    }
result-luck-average = **{ $label }:** { $name } ficou na média.
result-even-saved =
    { $count ->
        [0] **Sorte:** igual. Cada um poupou { $turns } turnos.
        [one] **Sorte:** igual. Cada um poupou { $turns } turno.
       *[other] **Sorte:** igual. Cada um poupou { $turns } turnos.
    }
result-even-lost =
    { $count ->
        [0] **Sorte:** igual. Cada um perdeu { $turns } turnos.
        [one] **Sorte:** igual. Cada um perdeu { $turns } turno.
       *[other] **Sorte:** igual. Cada um perdeu { $turns } turnos.
    }
result-even-average = **Sorte:** igual. Todos ficaram na média.
result-picks = **Turnos perdidos em escolhas:** { $players }.
result-costliest = **Pior escolha:** { $name } usou o { $face } na casa { $square }.
result-better-pick =
    { $count ->
        [0] O { $face } pouparia { $turns } turnos.
        [one] O { $face } pouparia { $turns } turno.
       *[other] O { $face } pouparia { $turns } turnos.
    }
result-costliest-way = **Pior escolha:** { $name } foi da casa { $from } para a { $to }.
result-better-way =
    { $count ->
        [0] Ir para a casa { $to } pouparia { $turns } turnos.
        [one] Ir para a casa { $to } pouparia { $turns } turno.
       *[other] Ir para a casa { $to } pouparia { $turns } turnos.
    }
result-no-chart = Com capturas não há chances exatas, nem gráfico. Os turnos contam como se cada um jogasse sozinho.
result-no-chart-items = Com itens não há chances exatas, nem gráfico. A sorte conta só os dados.
result-chart-alt = Um gráfico da chance de vitória de cada jogador, rolagem a rolagem.
result-chart-alt-best-play = Um gráfico da chance de vitória de cada jogador com jogo ideal, rolagem a rolagem.
result-chart-peak = { $name } chegou a ter { $chance }.
result-replay =
    { $rolls ->
        [0] **Replay de { $board }**, { $rolls } rolagens
        [one] **Replay de { $board }**, { $rolls } rolagem
       *[other] **Replay de { $board }**, { $rolls } rolagens
    }
result-replay-alt =
    { $rolls ->
        [0] Uma animação das { $rolls } rolagens no tabuleiro { $board }. O log traz tudo em texto.
        [one] Uma animação de { $rolls } rolagem no tabuleiro { $board }. O log traz tudo em texto.
       *[other] Uma animação das { $rolls } rolagens no tabuleiro { $board }. O log traz tudo em texto.
    }

## The lobby of a game in turns

lobby-heading = Cobras e Escadas: { $board }
lobby-aim = Vence quem chegar primeiro à casa { $square }, com { $rules }:
lobby-clock = Você tem { $length } por turno; depois, o bot rola por você. Quem perde três turnos seguidos está fora.
lobby-cannot-post = O bot não pode postar aqui por conta própria, então só rola por você quando outro jogador agir.
lobby-host = { $name } (anfitrião)
lobby-rematch = **Revanche!** Aguardando { $players }.
lobby-invited = { $players }: aqui está o aviso pedido para esta partida.
lobby-how = Aperte **Entrar** para jogar. O anfitrião aperta **Iniciar**.
lobby-closes = Se ninguém iniciar, fecha { $when }.
lobby-change-rules = Mudar as regras
lobby-change-board = Mudar o tabuleiro
lobby-change-style = Mudar o estilo
lobby-choice-minutes = { $choice } · { $minutes } min para quatro
lobby-board-classic = { $size } casas, o tabuleiro que todo mundo conhece
lobby-board-sprint = { $size } casas, para uma partida rápida
lobby-board-odyssey = { $size } casas, com grandes subidas e grandes quedas
lobby-board-carnival = { $size } casas, com portais, molas e gelos
lobby-board-crossroads = { $size } casas com bifurcações: caminho curto e arriscado, ou longo e seguro
lobby-board-saved = { $size } casas, criado neste servidor
lobby-style-emoji = uma grade pequena que muda na hora
lobby-style-picture = um tabuleiro desenhado com os avatares, um pouco mais lento
lobby-style-text = só frases, para leitor de tela
button-lobby-join = Entrar
button-lobby-start = Iniciar
button-lobby-add-bot = + Bot
button-lobby-leave = Sair
button-lobby-play-bot = Jogar contra bot
button-lobby-call-me = Me chamar na próxima
button-lobby-add-strong-bot = + Bot forte
button-lobby-remove-bot = Tirar bot
lobby-thread-name = { $board } com { $host }
lobby-thread-opened = { $name } abriu uma partida de { $board } em { $channel }. Entre por lá.
lobby-channel-taken = Este canal já tem uma partida. `/snl board` mostra como ela está, e o anfitrião ou um moderador pode encerrá-la com `/snl stop`. A sua pode ter um tópico próprio.
lobby-channel-abandoned = Este canal tem uma partida, mas ninguém joga há 15 minutos. Você pode encerrá-la de vez e abrir a sua.
lobby-channel-abandoned-or-thread = Este canal tem uma partida, mas ninguém joga há 15 minutos. Você pode encerrá-la de vez e abrir a sua, ou abrir a sua em um tópico.
button-lobby-thread = Abrir tópico
button-lobby-end = Encerrar
lobby-watching = Você não está nesta partida, e já é tarde para entrar. Posso mencionar você quando a próxima abrir neste canal.
lobby-may-join = Você não está nesta partida. Até alguém chegar à metade, ainda dá para entrar, na largada.
lobby-call-on = Vou mencionar você uma vez, quando a próxima partida abrir neste canal.
lobby-call-off = Você não vai receber menção para a próxima partida.
lobby-calls-full = Já há mais pedidos do que vagas na próxima partida. Abra a sua com `/snl new thread:true`.
lobby-not-alone = Alguém entrou nesse meio-tempo. Aperte **Iniciar**, ou antes **+ Bot**.
lobby-alone = Ninguém mais entrou ainda. Espere alguém, aperte **Jogar contra bot** ou jogue solo com `/snl start`.
lobby-host-starts = Você já tem vaga. Espere o anfitrião começar a partida.
lobby-host-starts-named = Você já tem vaga. Espere { $name } começar a partida.
lobby-anyone-starts = Se nada acontecer em cinco minutos, quem tem vaga pode começar.
lobby-kicked = Removeram você desta partida, então não dá para voltar. Entre na próxima.
lobby-crooked-sides = `sides` só vale para o dado padrão. Tire a opção `dice` ou a opção `sides`.
lobby-unknown-die = Isso não é um dado. Digite um nome como `lucky`, `none`, até 6 dados com soma de no máximo 40, como `2d6`, ou até 20 pesos inteiros, como `19:19:19:3`.
lobby-in-thread = Você tem uma sala esperando em { $channel }. Jogue lá, ou feche-a lá com `/snl stop`.
lobby-no-bot = Não há bot nesta sala. **+ Bot** adiciona um.
lobby-not-abandoned = Voltaram a jogar essa partida, então ela continua. Veja com `/snl board`.
lobby-no-thread-here = O bot não pode abrir um tópico aqui. Tire a opção `thread` ou use um canal de texto de um servidor em que ele tenha Criar tópicos públicos e Enviar mensagens em tópicos.
lobby-thread-failed = O Discord não abriu o tópico, então nenhuma partida foi aberta. Tente de novo ou use `thread:false`.
lobby-thread-underway = Seu tópico já está sendo aberto. Ele aparece neste canal em instantes.
lobby-full = As 12 vagas estão ocupadas. Abra outra partida com `/snl new thread:true`.

## The board of a game in turns

turn-heading-spoken = **{ $board }** tem { $size } casas e { $rules }.
turn-crooked-spoken = O dado é viciado.
turn-crooked = dado viciado
turn-place = { $name } na { $square }
turn-place-frozen =
    { $turns ->
        [one] { $name } na { $square }, no gelo por { $turns } turno
       *[other] { $name } na { $square }, no gelo por { $turns } turnos
    }
turn-place-out = { $name } está fora
turn-spoken-start = { $name } está na largada
turn-spoken-start-frozen =
    { $turns ->
        [one] { $name } está na largada, no gelo por { $turns } turno
       *[other] { $name } está na largada, no gelo por { $turns } turnos
    }
turn-spoken-place = { $name } está na casa { $square }
turn-spoken-place-frozen =
    { $turns ->
        [one] { $name } está na casa { $square }, no gelo por { $turns } turno
       *[other] { $name } está na casa { $square }, no gelo por { $turns } turnos
    }
turn-spoken-finished = { $name } já chegou
turn-note-autoplay = (automático)
turn-note-away = (ausente)
turn-note-last-miss = (última chance)
turn-yours = **Sua vez,** { $name }.
turn-clock = O tempo acaba { $when }.
turn-last-miss = Se perder mais um turno, está fora.
turn-last-absence = Se perder este turno, podem tirar você.
turn-paused-roll = **Em pausa.** O anfitrião pode retomar; aí { $name } rola.
turn-paused-pick = **Em pausa.** O anfitrião pode retomar; aí { $name } escolhe uma jogada.
button-turn-roll = Rolar
button-turn-picture = Imagem
button-turn-odds = Chances
button-turn-resume = Retomar
button-turn-autoplay = Auto
button-turn-take-over = Assumir
button-turn-roll-for = Rolar pelo ausente
button-turn-drop = Tirar { $name }
button-turn-pings-off = Não me mencionar
turn-board-moved = A partida continua mais abaixo.
turn-pings-on = Você vai receber uma menção quando uma partida estiver à sua espera.
turn-pings-off = Você não vai receber menção na sua vez. `/snl pings` reativa isso.
turn-only = Isso só vale em partidas por turnos. `/snl standings` mostra quem lidera um evento.
turn-kick-yourself = Essa pessoa é você. `/snl leave` libera sua vaga.
turn-autoplay-on = Você já está no automático. Para sair dele, aperte **Assumir**.
turn-drop-yourself = Essa pessoa é você. Para ficar, role na sua vez ou aperte **Auto**. Para sair, use `/snl leave`.
turn-autoplay-off = Você não está no automático, então não há o que assumir. Role quando o tabuleiro chamar você.
turn-not-absent = { $name } voltou, então não dá para tirar sua vaga.
turn-overdue = É a vez de { $name }, que não joga há dois minutos. Você pode rolar no lugar dessa pessoa.

## Odds

odds-heading = Chances de vitória a partir daqui
odds-heading-estimated = Chances estimadas de vitória a partir daqui
odds-player =
    { $count ->
        [0] { $name } { $chance }, a cerca de { $turns } turnos da chegada
        [one] { $name } { $chance }, a cerca de { $turns } turno da chegada
       *[other] { $name } { $chance }, a cerca de { $turns } turnos da chegada
    }
odds-exact = Cálculo exato, com base no tabuleiro, nas regras e no dado.
odds-close = Este tabuleiro é tão lento que os valores são aproximados.
odds-simulated =
    Com capturas, um jogador afeta o outro, então os valores vêm de { $games ->
        [one] { $games } partida simulada
       *[other] { $games } partidas simuladas
    }.
odds-too-long = Não há cálculo de chances nesta partida. Com capturas, um jogador afeta o outro, o que impede valores exatos, e o que falta dela é longo demais para simular.
odds-simulated-items =
    { $games ->
        [one] Com itens não há chances exatas, então os valores vêm de { $games } partida simulada, em que todos usam os itens como um bot usaria.
       *[other] Com itens não há chances exatas, então os valores vêm de { $games } partidas simuladas, em que todos usam os itens como um bot usaria.
    }
odds-too-long-items = Não há cálculo de chances nesta partida. Os itens impedem valores exatos, e o que falta dela é longo demais para simular.
odds-best-play = Elas supõem jogo ideal: cada um escolhe a jogada que deixa menos turnos pela frente.
odds-before-throw = Elas são de antes desta rolagem, então não revelam qual jogada é melhor.

## Boards: common words

board-name-generated = Gerado { $seed }
board-task-without-title = Casa { $square }

## Boards: how one plays

analysis-turns =
    Um jogador leva em média { $average } { $amount ->
        [one] turno
       *[other] turnos
    }: no mínimo { $least }, metade das vezes até { $median } e 95% das vezes até { $most }.
analysis-turns-alone =
    Um jogador sozinho leva em média { $average } { $amount ->
        [one] turno
       *[other] turnos
    }: no mínimo { $least }, metade das vezes até { $median } e 95% das vezes até { $most }.
analysis-best-play = Estes números supõem jogo ideal: sempre a jogada que deixa menos turnos pela frente.
analysis-worst-snake = A cobra que mais morde: { $from }→{ $to }. Mordidas por jogador: { $times }.
analysis-best-ladder = A escada mais usada: { $from }→{ $to }. Subidas por jogador: { $times }.
analysis-unreachable = Ninguém consegue alcançar: { $squares }.
analysis-fork = Na bifurcação da casa { $square }, o caminho mais rápido passa { $branches }.
analysis-branch = pela casa { $square } em { $share } das escolhas
analysis-fork-even = Na bifurcação da casa { $square }, nenhum caminho é mais rápido que outro.
analysis-shortcut = Ir pela { $next } pula { $squares }, pois a { $last } leva à { $next }. Para ter dois ramais separados, dê à { $last } uma rota até onde eles se juntam.
analysis-more-forks =
    { $forks ->
        [one] Há mais { $forks } bifurcação.
       *[other] Há mais { $forks } bifurcações.
    }
analysis-branch-never = O caminho via { $squares } nunca é o mais rápido. Encurte esse ramal ou ponha uma cobra no outro.
analysis-unsettled = Este tabuleiro é tão lento que só a média e o mínimo são exatos.
analysis-drags = A partida ficaria arrastada. Encurte as cobras perto da chegada, adicione escadas ou use um tabuleiro menor.
analysis-too-long-to-simulate =
    As capturas impedem números exatos para { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }, e essas partidas são longas demais para simular.
analysis-table =
    Uma mesa de { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    } leva { $rounds } { $amount ->
        [one] rodada
       *[other] rodadas
    }: cerca de { $time }, a { $seconds } segundos por rolagem.
analysis-table-estimated =
    Uma mesa de { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    } leva em torno de { $rounds } { $amount ->
        [one] rodada
       *[other] rodadas
    }: cerca de { $time }, a { $seconds } segundos por rolagem.
analysis-table-over-a-year =
    Uma mesa de { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    } leva { $rounds } rodadas: mais de um ano, a { $seconds } segundos por rolagem.
analysis-table-estimated-over-a-year =
    Uma mesa de { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    } leva em torno de { $rounds } rodadas: mais de um ano, a { $seconds } segundos por rolagem.
analysis-seats = Chance de vitória por ordem de jogo: { $chances }.
analysis-estimated =
    Com capturas, um jogador afeta o outro, então os números da mesa são estimados com { $games ->
        [one] { $games } partida simulada
       *[other] { $games } partidas simuladas
    }. Os demais valem para um jogador sozinho.
analysis-estimated-items =
    { $games ->
        [one] Com itens não há números exatos, então os da mesa são estimados com { $games } partida simulada. Os demais valem para um jogador sozinho, sem itens.
       *[other] Com itens não há números exatos, então os da mesa são estimados com { $games } partidas simuladas. Os demais valem para um jogador sozinho, sem itens.
    }
analysis-too-long-with-items = Com itens não há números exatos para uma mesa, e essas partidas são longas demais para simular.
analysis-none-playable = Não foi encontrado um tabuleiro de { $size } casas que dê para terminar com estas regras e este dado. Mude algum deles.
analysis-none-playable-at-all = Não foi encontrado um tabuleiro que dê para terminar com estas regras e este dado. Mude algum deles.
analysis-nearest = Não foi encontrado um tabuleiro bem distribuído com essa duração. O mais próximo levou { $nearest } turnos, então peça uma duração perto disso.
analysis-reach = Com { $size } casas, tabuleiros bem distribuídos duram de cerca de { $shortest } a { $longest } turnos, e o mais próximo encontrado levou { $nearest }. Peça uma duração bem dentro dessa faixa, ou mude o tamanho ou a semente (seed).
analysis-reach-over-a-million = Com { $size } casas, tabuleiros bem distribuídos duram de cerca de { $shortest } a mais de um milhão de turnos, e o mais próximo encontrado levou { $nearest }. Peça uma duração bem dentro dessa faixa, ou mude o tamanho ou a semente (seed).
analysis-heading = { $size } casas, com { $rules }:
analysis-heading-with-tasks =
    { $tasks ->
        [0] { $size } casas, { $tasks } tarefas, com { $rules }:
        [one] { $size } casas, { $tasks } tarefa, com { $rules }:
       *[other] { $size } casas, { $tasks } tarefas, com { $rules }:
    }
analysis-task = Casa { $square }: **{ $title }**
analysis-tasks-met =
    Uma equipe encontra cerca de { $tasks ->
        [0] { $tasks } tarefas
        [one] { $tasks } tarefa
       *[other] { $tasks } tarefas
    } pelo caminho.
analysis-tasks-counted = Tarefas com quantidade maior que um: { $tasks }.
analysis-tasks-pictured = Tarefas com imagem: { $tasks }.
analysis-pools = As tarefas são sorteadas destes bancos: { $pools }.
analysis-stops = Toda equipe que passa tem de parar em: { $squares }.
analysis-jumps =
    Tem { $ladders ->
        [0] { $ladders } escadas
        [one] { $ladders } escada
       *[other] { $ladders } escadas
    } e { $snakes ->
        [0] { $snakes } cobras
        [one] { $snakes } cobra
       *[other] { $snakes } cobras
    }.
analysis-no-task = Não há tarefa em: { $squares }.
analysis-tasks-passed = Nenhuma equipe fica em { $squares }, então as tarefas dali nunca são feitas.

## Boards: designing and saving

board-not-saved = Ainda não foi salvo.
board-squares-added =
    { $added ->
        [one] Para não perder nenhuma tarefa, { $added } casa vazia foi adicionada para as escadas e cobras. As tarefas seguintes têm novos números.
       *[other] Para não perder nenhuma tarefa, { $added } casas vazias foram adicionadas para as escadas e cobras. As tarefas seguintes têm novos números.
    }
board-would-replace =
    { $amount ->
        [one] Salvar substitui { $boards }, que você recebe de volta como arquivo.
       *[other] Salvar substitui { $boards }, que você recebe de volta como arquivos.
    }
board-newer-saved = **Uma versão mais nova de { $boards } foi salva enquanto você editava.** Esta não tem as mudanças dela. `/snl-mod board export` baixa a que foi salva.
board-loses-forks = O tabuleiro salvo tem bifurcações, e esta versão não.
board-loses-jumps = O tabuleiro salvo tem escadas ou cobras, e esta versão não.
board-loses-pictures = O tabuleiro salvo tem imagens nas tarefas, e esta versão não.
board-no-room = Este servidor tem 100 tabuleiros, que é o limite. Abra espaço com `/snl-mod board delete` antes de salvar, ou dê a este o nome de um tabuleiro a substituir.
board-faults =
    { $faults ->
        [one] Esse tabuleiro tem { $faults } erro.
       *[other] Esse tabuleiro tem { $faults } erros.
    }
board-faults-in-file = O arquivo abaixo lista todos.
board-remarks-heading = O que foi presumido ou ignorado
board-remarks-in-file = O resto está no arquivo remarks.txt.
board-change-columns = Se uma coluna estiver com o uso errado, mude abaixo.
board-edit-again = Nada se perdeu: **Editar** traz seu texto de volta.
board-import-again = Corrija o arquivo e importe de novo.
board-playable-under = Do jeito que está, dá para jogar com as regras { $rules }.
button-board-edit = Editar
button-board-add-jumps = Pôr escadas e cobras
button-board-lay-anew = Redistribuir
button-board-save = Salvar
button-board-replace = Salvar e substituir
button-board-replace-newer = Substituir a versão mais nova
button-board-preview-under = Prévia com regras { $rules }
board-form-title = Criar um tabuleiro
board-form-text = O tabuleiro, um item por linha
board-form-text-hint = size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 Oi
board-form-example-name = Meu tabuleiro
board-form-name = Nome
board-form-name-hint = Deixe vazio para usar o nome que está no arquivo.
board-saved = O tabuleiro **{ $board }** foi salvo.
board-saved-default = Ele é o tabuleiro padrão deste servidor.
board-saved-use = Qualquer pessoa daqui pode escolhê-lo em `/snl new`, e `/snl-mod settings` pode torná-lo o padrão.
board-saved-race = Para criar uma corrida nele neste canal, escolha um tipo de evento ou aperte o botão para usar as regras de sempre. Para outro canal, use `/snl-mod event race` lá. Você vê uma prévia antes.
board-saved-pictures = Quem jogar nele com `/snl new` vê as imagens das tarefas, exceto enquanto uma corrida as oculta.
button-race-set-up = Criar uma corrida aqui
race-field-review = Canal da revisão
race-field-review-hint = Um que só moderadores vejam. Deixe vazio para as provas valerem na confiança
race-field-dice = Dados
race-field-dice-hint = Como 2d6, d4, none, ou pesos como 19:19:19:3. Deixe vazio para um dado só
race-field-earned = Máximo de casas por prova
race-field-earned-hint = No lugar dos dados, cada prova diz quanto se avança, como uma casa a cada 100 páginas
race-field-draws = Tarefas sorteadas de um banco
race-field-draws-hint = Como 1 de 3: a casa sorteia três, e é preciso fazer uma
race-field-finish-points = Pontos pela chegada
race-field-finish-points-hint = Por colocação, como 10, 5, 3. O último número vale também para as seguintes
race-field-skip-cost = Pontos que um pulo custa
race-field-skip-cost-hint = Sem um número de pulos em “Mais regras”, eles são ilimitados
race-field-common-task = Uma só tarefa para todas as casas
race-field-common-task-hint = Como “Ler por 15 minutos”. Deixe vazio para usar sua planilha de tarefas
button-event-play = Jogadas e pontos
race-kind-question = **Qual é o tipo de evento?** Cada um traz as regras de sempre, e você pode mudá-las antes de qualquer coisa ficar pública.
race-kind-list = Escolha um tipo de evento
race-kind-tiles = Corrida de casas
race-kind-tiles-hint = As equipes rolam e fazem a tarefa de cada casa em que caem
race-kind-ladder = Escada de tarefas
race-kind-ladder-hint = Sem dado: cada tarefa concluída leva à próxima
race-kind-shuffle = Tarefas embaralhadas
race-kind-shuffle-hint = Sem dado, e cada equipe recebe as tarefas em uma ordem própria
race-kind-reading = Desafio de leitura
race-kind-reading-hint = Cada um por si e na confiança; vence quem tiver mais pontos
race-kind-last = Igual à última vez
board-replaced = Ele substituiu { $boards }. Para desfazer, importe o que está em anexo.
board-list-heading = Tabuleiros
board-list-saved = **{ $board }**, { $size } casas
board-list-built-in = **{ $board }**, { $size } casas, vem com o bot
board-list-default = (o padrão)
board-list-more = `/snl-mod board create`, `import` e `generate` adicionam outros.
board-exported = Aqui está **{ $board }**. `/snl-mod board import` o lê de volta.
board-exported-with-pictures = Aqui está **{ $board }**, com as imagens. `/snl-mod board import` o lê de volta, em qualquer servidor.
board-deleted = O tabuleiro **{ $board }** foi excluído. As partidas dele ficam intactas. Para recuperá-lo, importe este arquivo.
board-deleted-default = Ele era o tabuleiro padrão, que agora é **{ $board }**. `/snl-mod settings` pode mudar isso.
board-sheet-number = Aba { $number }
board-sheet-chosen = Esta é a aba “{ $sheet }”. Escolha outra.

## Boards: own art

art-on-grid = As casas ficam sobre a arte em { $rows } linhas de { $columns }. Se os números não baterem com as casas, aperte **Ajustar grade**. A lista abaixo define o canto inicial e o que é desenhado sobre a arte.
art-on-spots = Cada casa fica no seu `spot` na arte. A lista abaixo define o que é desenhado por cima.
button-art-grid = Ajustar grade
art-change = Mudar a arte
art-corner-bottom-left = Começar embaixo, à esquerda
art-corner-bottom-right = Começar embaixo, à direita
art-corner-top-left = Começar em cima, à esquerda
art-corner-top-right = Começar em cima, à direita
art-straight = Todas as linhas vão no mesmo sentido
art-winding = As linhas vão em zigue-zague
art-hide-jumps = Ocultar cobras, escadas e símbolos
art-show-jumps = Desenhar cobras, escadas e símbolos
art-hide-numbers = Ocultar os números
art-show-numbers = Desenhar os números
art-hide-tasks = Ocultar as tarefas
art-show-tasks = Desenhar as tarefas
art-remove = Remover a arte
art-rows = Linhas
art-columns = Colunas
art-margins = Margens da grade, em porcentagem
art-margins-hint = Superior, direita, inferior e esquerda, como 10 5 5 5. Um número só vale para as quatro.
art-squares = Casas
art-squares-hint = Deixe vazio para ter uma em cada célula.
art-bad-grid = Informe as linhas e as colunas como números inteiros de 1 a { $most }. Aperte **Ajustar grade** de novo.
art-grid-misfit = Essa grade tem { $cells } células. Um tabuleiro tem de 2 a { $most } casas, cada uma na sua própria célula. Aperte **Ajustar grade** de novo e mude as linhas, as colunas ou as casas.
art-bad-margins = “{ $text }” não são margens válidas. Aperte **Ajustar grade** de novo e informe uma ou quatro porcentagens, como 5 ou 10 5 5 5. Elas precisam deixar livre um décimo da imagem.
button-board-editor = Abrir editor
board-editor-link = Este link é só para você. Ele funciona uma única vez e expira { $when }.

## The editor

editor-name = Nome do tabuleiro
editor-undo = Desfazer
editor-redo = Refazer
page-close = Fechar
editor-remove = Remover
editor-saved = Salvo
editor-unsaved = Ainda não salvo, mas guardado neste navegador
editor-unkept = Não salvo, e este navegador não consegue guardá-lo
editor-unsaved-found = Este navegador tem alterações não salvas em “{ $board }”, de { $date }.
editor-restore = Restaurar
editor-discard = Descartar
editor-rules = Regras
editor-players = Jogadores
editor-open = Abrir um arquivo
editor-uploading = Enviando…
editor-tab-tasks = Tarefas
editor-tab-art = Arte
editor-tab-analysis = Análise
editor-figures = Duração de uma partida
editor-turns = turnos em média, para um jogador
editor-time =
    { $players ->
        [one] por partida com { $players } jogador
       *[other] por partida com { $players } jogadores
    }
editor-spread = 19 em 20 partidas: até { $most } turnos
editor-without-items = Estes números não contam os itens. A prévia no Discord estima uma partida com eles.
editor-faults = Erros e observações
editor-board = O tabuleiro. As setas movem, Enter usa a ferramenta, Delete apaga e os números escolhem uma ferramenta.
page-square = Casa { $square }
editor-landings = Casa { $square }: um jogador cai aqui { $times }× por partida.
editor-show-landings = Barras de onde se cai
editor-freeze-turns = Turnos perdidos
page-zoom-in = Aumentar o zoom
page-zoom-out = Diminuir o zoom
editor-tools = Ferramentas
editor-tool-jump = Escada, cobra
editor-tool-teleport = Portal
editor-tool-fork = Bifurcação
editor-tool-join = Fim de ramal
editor-tool-spring = Mola
editor-tool-freeze = Gelo
editor-tool-stop = Parada
editor-tool-gift = Presente
editor-tool-task = Tarefa
editor-tool-erase = Apagar
editor-tool-grid = Ajustar grade
editor-tool-spots = Tocar em ordem
editor-hint-jump = Arraste para cima (escada) ou para baixo (cobra), ou toque nas duas casas. Arraste um anel para movê-lo.
editor-hint-teleport = Arraste de uma casa a outra ou toque nas duas. Um portal funciona nos dois sentidos.
editor-hint-fork = Arraste da bifurcação até a primeira casa do segundo ramal. Depois marque o fim do primeiro.
editor-hint-join = Arraste da última casa de um ramal até a casa onde os caminhos se reencontram.
editor-hint-spring = Toque em uma casa. Quem cai em uma mola anda de novo o número que tirou.
editor-hint-freeze = Toque em uma casa e defina abaixo do tabuleiro quantos turnos ela custa.
editor-hint-stop = Toque em uma casa. Ninguém passa direto por uma parada.
editor-hint-gift = Toque em uma casa. Quem termina a jogada em um presente ganha um item.
editor-hint-task = Toque em uma casa para escrever a tarefa. Com esta ferramenta, o dedo também desliza o tabuleiro.
editor-hint-erase = Toque em uma casa para remover o que começa ou termina nela.
editor-hint-grid = Arraste os quatro cantos até os da grade da arte e informe as linhas e as colunas.
editor-hint-spots = Toque no centro de cada casa na arte, da primeira à última. Arraste um ponto para movê-lo.
editor-hint-linking = Agora escolha a outra ponta. Para desistir, toque de novo na primeira casa ou aperte Esc.
editor-column-square = Casa
editor-column-title = Título
editor-column-text = Texto
editor-column-picture = Imagem
editor-column-count = Quantidade
editor-column-points = Pontos
editor-column-reward = Recompensa
editor-column-choose = Escolher
editor-column-pool = Banco
editor-column-draw = Sortear
editor-column-note = Recado
editor-column-use = Uso da coluna { $number }
editor-cell = { $column }, linha { $row }
editor-picture-upload = Enviar uma imagem para a linha { $row }
editor-row-remove = Remover a linha { $row }
editor-tasks-about = Cole células de uma planilha ou solte um arquivo na página. Linhas com a mesma casa são tarefas à escolha, e “Escolher” diz quantas são exigidas. Uma linha com “Banco” e sem casa entra nesse banco. Uma linha com casa e “Banco” sorteia dele a quantidade indicada em “Sortear”. Uma recompensa é, por exemplo, “shield”, “boost 3” ou “skip”.
editor-art-add = Adicionar sua própria arte
editor-art-replace = Substituir a imagem
editor-art-about = Ou solte uma imagem na página: PNG, JPEG, GIF ou WebP de até 10 MB e 17 milhões de pixels.
editor-art-corner = Casa 1
editor-art-top = Superior
editor-art-right = Direita
editor-art-bottom = Inferior
editor-art-left = Esquerda
editor-art-across = Da esquerda, em %
editor-art-down = Do topo, em %
editor-art-place = Posicionar a casa { $square }
editor-art-insert = Inserir uma casa depois
editor-art-unplaced = Algumas casas ainda não têm posição na arte. Continue tocando na aba Arte ou termine o tabuleiro na última que você posicionou.
editor-art-end = Terminar o tabuleiro na casa { $square }
editor-import = Como isto foi lido
editor-sheet = Aba
editor-import-found = Casas: { $size }. Casas especiais: { $special }. Tarefas: { $tasks }.
editor-import-partly = As linhas que não puderam ser lidas ficam de fora.
editor-import-all = Usar tudo
editor-import-add = Adicionar as tarefas
editor-import-tasks = Usar só as tarefas
editor-mend-first = Nada foi salvo. Corrija os erros marcados em vermelho e salve de novo.
editor-would-replace = Salvar substitui “{ $boards }”. As partidas em andamento ficam com a própria cópia.
editor-newer-saved = Uma versão mais nova de “{ $boards }” foi salva enquanto você editava. Esta não tem as alterações dela.
editor-pictures-lost =
    { $pictures ->
        [one] Uma imagem não está mais armazenada e ficaria de fora. Para mantê-la, cancele e envie-a de novo.
       *[other] { $pictures } imagens não estão mais armazenadas e ficariam de fora. Para mantê-las, cancele e envie-as de novo.
    }
editor-saved-board = “{ $board }” foi salvo. No Discord, escolha-o em /snl new ou /snl-mod event race.
editor-saved-file = Salvo como { $path }. Envie-o ao bot com /snl-mod board import.
editor-saved-backup = O conteúdo anterior está em { $path }.
editor-download-replaced = Baixar a versão antiga de “{ $board }”
editor-offline = Sem conexão com o servidor. Seu trabalho fica neste navegador, então tente de novo quando ela voltar.
editor-slow-down = É muita coisa de uma vez. Tente de novo em dez segundos.
editor-too-many-boards = Este servidor tem 100 tabuleiros, que é o limite. Abra espaço com /snl-mod board delete e salve de novo.
editor-changed-meanwhile = Alguém acabou de salvar um tabuleiro com este nome, então nada foi feito. Salve de novo para ver o que o seu substituiria.
editor-file-too-big = É grande demais: o limite é de { $megabytes } MB.
editor-failed = Não deu certo, e nada foi alterado. Tente de novo ou passe a referência “{ $reference }” a quem cuida do bot.

## A game's web page

button-play-watch = Assistir
button-play-watch-replace = Trocar o link
watch-link = Qualquer pessoa com este link pode assistir, sem login. Ele mostra a partida, e nada do chat.
watch-link-replaced = O link antigo não funciona mais.
watch-turned-off = Este servidor desativou as páginas web. Um moderador pode permiti-las em `/snl-mod settings`.
watch-unserved = Quem cuida do bot não oferece mais páginas web. `/snl board` mostra a partida aqui.
watch-gone = Não há partida neste endereço, ou o link dela foi trocado. Aperte “Assistir” no Discord para obter o atual.
watch-loading = Carregando…
watch-reconnecting = Reconectando…
watch-lobby = Ainda não começou
watch-paused = Em pausa
watch-over = Encerrada
watch-until-start = Começa em { $time }
watch-until-end = Termina em { $time }
watch-until-turn = Tempo restante do turno: { $time }
watch-board = O tabuleiro. As setas movem entre as casas, e Enter mostra uma delas.
watch-players =
    { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
watch-at-start = Na largada
watch-finished = Chegou
watch-left = Fora
watch-to-roll = Vez de rolar
watch-to-move = Vez de avançar
watch-picking = Escolhendo a jogada
watch-on-task = Em uma tarefa
watch-progress = { $done } de { $needs }
watch-in-review = aguardando revisão
watch-search = Buscar um nome
watch-nobody-found = Ninguém tem esse nome.
watch-moves = Últimas jogadas
watch-here = Aqui agora: { $names }
watch-done = Concluída por: { $names }
watch-nobody = ninguém
watch-tasks-hidden = As tarefas desta corrida estão ocultas.
watch-play = Rever
watch-pause = Pausar
watch-latest = Agora
watch-roll-of = Rolagem { $roll } de { $rolls }
watch-dice = Os dados
watch-sealed = Eles ficam selados até o fim da partida. Depois, esta página confere cada rolagem.
watch-checking = Conferindo cada rolagem…
watch-sound =
    { $rolls ->
        [0] Conferido neste navegador: não houve rolagens, e o segredo corresponde ao selo.
        [one] Conferido neste navegador: a única rolagem decorre do segredo, e o segredo corresponde ao selo.
       *[other] Conferido neste navegador: todas as { $rolls } rolagens decorrem do segredo, e o segredo corresponde ao selo.
    }
watch-seal = Selo, para comparar com o da sala:
watch-secret = Segredo:
watch-overlay = Versão simples para uma live

## Boards: a server's defaults

board-defaults-unplayable = **Um `/snl new` sem opções é recusado:** o tabuleiro padrão, { $board }, não funciona com as regras padrão ({ $rules }).
board-defaults-mend = Mude `board` ou `rules` com `/snl-mod settings`, ou corrija o tabuleiro com `/snl-mod board edit`.
board-defaults-both = O padrão deste servidor é o tabuleiro **{ $board }** com as regras { $rules }. Escolha outros com a opção `board` ou `rules`, ou peça a um moderador que os mude com `/snl-mod settings`.
board-defaults-board = O tabuleiro padrão deste servidor é **{ $board }**. Escolha outro com a opção `board` ou peça a um moderador que o mude com `/snl-mod settings`.
board-defaults-rules = O padrão deste servidor são as regras { $rules }. Escolha outras com a opção `rules` ou peça a um moderador que as mude com `/snl-mod settings`.

## Boards: refusals

board-unknown = Não há tabuleiro chamado “{ $board }”. Escolha um na lista que aparece ao digitar.
board-unplayable = Não dá para jogar nesse tabuleiro desse jeito.
board-needs-die = Sem dado, ninguém passa de uma cobra em **{ $board }**. Use um dado ou crie um tabuleiro sem cobras: `/snl-mod board create` só precisa de uma linha como `size: 30`.
board-built-in = Não dá para excluir um tabuleiro que vem com o bot. `/snl-mod settings` pode tornar outro o padrão.
board-too-many = Este servidor tem 100 tabuleiros, que é o limite. Abra espaço com `/snl-mod board delete`.
board-too-long-to-edit = Esse tabuleiro não cabe no formulário do Discord. Baixe-o com `/snl-mod board export`, altere o arquivo e importe.
board-too-long-for-form = Esse tabuleiro não cabe no formulário do Discord, mas cabe no editor.
board-picture-for-sheet = Isso é uma imagem, e aqui é preciso uma planilha. Para usá-la como arte de um tabuleiro, envie-a com `/snl-mod board import`.
board-editor-off = Quem hospeda este bot não oferece mais o editor. Use Editar ou importe um arquivo.
board-editor-needs-bot = O editor precisa que o bot seja membro deste servidor, para conferir quem modera. Convide o bot e tente de novo.
board-editor-closed = Este link já foi usado ou expirou. Aperte “Abrir editor” no Discord para receber outro. O que não foi salvo fica neste navegador.
board-rights-unknown = O Discord não informou se você ainda é moderador, então nada foi feito. Tente de novo daqui a pouco.
board-name-taken = Um tabuleiro chamado “{ $board }” foi salvo depois desta prévia, então este não foi salvo.
board-changed = Uma versão mais nova de “{ $board }” foi salva depois desta prévia, então esta não foi salva. `/snl-mod board export` baixa a que foi salva.
board-already-saved = **{ $board }** já foi salvo. Para alterá-lo, use `/snl-mod board edit`.
board-clash-edit = Aperte **Editar** e envie de novo, para renomear este ou substituir o que está salvo.
board-clash-import = Importe o arquivo de novo: com `name` para manter os dois, ou sem para substituir o que está salvo.
board-cannot-return = O tabuleiro antigo voltaria para você como arquivo, mas o bot não tem a permissão Anexar arquivos aqui, então nada mudou. Conceda-a ou use outro canal.
board-minutes-out-of-reach =
    Não foi encontrado um tabuleiro bem distribuído de { $size } casas que dure { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } com quatro jogadores. Tire a opção `size` ou peça outro tempo.
board-minutes-unmet =
    Não foi encontrado um tabuleiro bem distribuído que dure { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } com quatro jogadores. Peça outro tempo.
board-turns-and-minutes = Tanto `turns` quanto `minutes` definem a duração. Informe só um.
board-no-room-for-fork = `fork` precisa de `size` de { $least } ou mais, e não aceita `tasks`. Para pôr uma bifurcação em um tabuleiro de tarefas, adicione uma coluna `next` à planilha dele.
board-no-tasks = **{ $board }** não tem tarefas. Antes, importe sua lista com `/snl-mod board import`.
board-size-of-tasks = **{ $board }** tem { $size } casas, e as tarefas continuam nelas. Tire a opção `size`.

## Boards: the columns of a sheet

column-use-square = o número da casa
column-use-title = o título da tarefa
column-use-text = o texto da tarefa
column-use-picture = uma imagem
column-use-count = a quantidade exigida
column-use-points = os pontos da tarefa
column-use-reward = a recompensa da tarefa
column-use-choice = casas com tarefas à escolha
column-use-choose = quantas tarefas são exigidas
column-use-pool = bancos de onde sortear tarefas
column-use-draw = quantas tarefas são sorteadas
column-use-stop = a marca de parada
column-use-kind = o tipo de casa
column-use-from = a origem de um salto
column-use-jump = o destino de um salto
column-use-next = a lista das casas seguintes, para bifurcações
column-use-turns = o número de turnos de um gelo
column-use-note = um recado para quem cair ali
column-use-spot = a posição na arte
column-use-ignore = ignorada
column-number = Coluna { $number }
column-heading = Colunas
column-line = “{ $column }” ({ $sample }): { $use }
column-line-shown = { $line }, visível para os jogadores
column-shown = Visível para os jogadores
column-more = Mais colunas…
button-column-use = Usar “{ $column }” como { $use }
button-column-reset = Redefinir as colunas
column-change = Mudar uma coluna
column-question = O que é a coluna “{ $column }”? Ela começa com “{ $sample }” e agora é { $use }.
column-choose-use = Ela é

## Boards: the spreadsheet template

template-heading-square = Casa
template-heading-task = Tarefa
template-heading-description = Descrição
template-heading-picture = Imagem
template-heading-count = Quantidade
template-heading-to = Destino
template-heading-stop = Parada
template-yes = sim
template-first-task = Pesque um peixe
template-first-text = Vale qualquer peixe. Envie um print.
template-counted-task = Junte penas
template-counted-text = A quantidade diz quantas são necessárias.
template-pictured-task = Faça um bolo
template-pictured-text = Para ter imagem, informe um link https ou o nome de um arquivo que vá no mesmo zip desta planilha.
template-stop-task = Tire uma foto da equipe
template-stop-text = Ninguém passa direto por uma parada.
template-last-task = Derrote o chefão final
template-last-text = A última linha é a chegada. Adicione ou exclua linhas para mudar o tamanho.
template-blank-task = Sua tarefa aqui
template-here = Aqui está um tabuleiro para preencher, em Excel e em CSV. Traga qualquer um de volta com `/snl-mod board import`.
template-about-rows = Cada linha é uma casa. Adicione ou exclua linhas para mudar o tamanho.
template-about-jumps = **{ $to }** cria uma escada ou cobra, e **{ $stop }**, uma casa em que ninguém passa direto.
template-about-pictures = **{ $picture }** aceita um link https ou o nome de um arquivo que você ponha em um .zip com a planilha.

## Boards: what makes one unplayable

fault-size = O tamanho é { $size }. Use um número inteiro a partir de 2.
fault-not-whole =
    { $kind ->
        [ladder] A escada { $place } contém { $value }, que não é um número inteiro.
        [snake] A cobra { $place } contém { $value }, que não é um número inteiro.
        [teleport] O portal { $place } contém { $value }, que não é um número inteiro.
        [spring] A mola na casa { $place } contém { $value }, que não é um número inteiro.
        [freeze] O gelo na casa { $place } contém { $value }, que não é um número inteiro.
        [gift] O presente na casa { $place } contém { $value }, que não é um número inteiro.
       *[stop] A parada na casa { $place } contém { $value }, que não é um número inteiro.
    }
fault-off-board =
    { $kind ->
        [ladder] A escada { $place } fica fora do tabuleiro em { $ends }. As casas vão de 1 a { $size }.
        [snake] A cobra { $place } fica fora do tabuleiro em { $ends }. As casas vão de 1 a { $size }.
        [teleport] O portal { $place } fica fora do tabuleiro em { $ends }. As casas vão de 1 a { $size }.
        [spring] A mola na casa { $place } fica fora do tabuleiro em { $ends }. As casas vão de 1 a { $size }.
        [freeze] O gelo na casa { $place } fica fora do tabuleiro em { $ends }. As casas vão de 1 a { $size }.
        [gift] O presente na casa { $place } fica fora do tabuleiro em { $ends }. As casas vão de 1 a { $size }.
       *[stop] A parada na casa { $place } fica fora do tabuleiro em { $ends }. As casas vão de 1 a { $size }.
    }
fault-off-any-board =
    { $kind ->
        [ladder] A escada { $place } fica fora do tabuleiro em { $ends }. As casas são numeradas a partir de 1.
        [snake] A cobra { $place } fica fora do tabuleiro em { $ends }. As casas são numeradas a partir de 1.
        [teleport] O portal { $place } fica fora do tabuleiro em { $ends }. As casas são numeradas a partir de 1.
        [spring] A mola na casa { $place } fica fora do tabuleiro em { $ends }. As casas são numeradas a partir de 1.
        [freeze] O gelo na casa { $place } fica fora do tabuleiro em { $ends }. As casas são numeradas a partir de 1.
        [gift] O presente na casa { $place } fica fora do tabuleiro em { $ends }. As casas são numeradas a partir de 1.
       *[stop] A parada na casa { $place } fica fora do tabuleiro em { $ends }. As casas são numeradas a partir de 1.
    }
fault-ladder-not-up = A escada { $place } não sobe. Inverta as pontas ou transforme-a em cobra.
fault-snake-not-down = A cobra { $place } não desce. Inverta as pontas ou transforme-a em escada.
fault-teleport-to-itself = O portal { $place } tem as duas pontas na mesma casa. Mova uma delas.
fault-freeze-without-turns = O gelo na casa { $place } não custa nenhum turno. Dê a ele 1 ou mais.
fault-on-start =
    { $kind ->
        [ladder] A escada { $place } começa na 0, a largada, onde nada pode começar. Mude de lugar.
        [snake] A cobra { $place } começa na 0, a largada, onde nada pode começar. Mude de lugar.
        [teleport] O portal { $place } começa na 0, a largada, onde nada pode começar. Mude de lugar.
        [spring] A mola na casa { $place } começa na 0, a largada, onde nada pode começar. Mude de lugar.
        [freeze] O gelo na casa { $place } começa na 0, a largada, onde nada pode começar. Mude de lugar.
        [gift] O presente na casa { $place } começa na 0, a largada, onde nada pode começar. Mude de lugar.
       *[stop] A parada na casa { $place } começa na 0, a largada, onde nada pode começar. Mude de lugar.
    }
fault-on-finish =
    { $kind ->
        [ladder] A escada { $place } começa na { $size }, a chegada, onde nada pode começar. Mude de lugar.
        [snake] A cobra { $place } começa na { $size }, a chegada, onde nada pode começar. Mude de lugar.
        [teleport] O portal { $place } começa na { $size }, a chegada, onde nada pode começar. Mude de lugar.
        [spring] A mola na casa { $place } começa na { $size }, a chegada, onde nada pode começar. Mude de lugar.
        [freeze] O gelo na casa { $place } começa na { $size }, a chegada, onde nada pode começar. Mude de lugar.
        [gift] O presente na casa { $place } começa na { $size }, a chegada, onde nada pode começar. Mude de lugar.
       *[stop] A parada na casa { $place } começa na { $size }, a chegada, onde nada pode começar. Mude de lugar.
    }
fault-shared-start =
    { $kind ->
        [ladder] A escada { $place }
        [snake] A cobra { $place }
        [teleport] O portal { $place }
        [spring] A mola na casa { $place }
        [freeze] O gelo na casa { $place }
        [gift] O presente na casa { $place }
       *[stop] A parada na casa { $place }
    } e { $otherKind ->
        [ladder] a escada { $otherPlace }
        [snake] a cobra { $otherPlace }
        [teleport] o portal { $otherPlace }
        [spring] a mola na casa { $otherPlace }
        [freeze] o gelo na casa { $otherPlace }
        [gift] o presente na casa { $otherPlace }
       *[stop] a parada na casa { $otherPlace }
    } começam na mesma casa, a { $square }. Mova ou remova um dos itens.
fault-loop = Escadas e cobras formam um ciclo: { $route }. Mova uma das pontas.
fault-path-off-board = A rota { $path } fica fora do tabuleiro. Use números inteiros de 1 a { $last }.
fault-path-not-forward = A rota { $path } precisa levar a casas acima de { $square }. Para voltar, use uma cobra.
fault-too-many-ways = Da casa { $square }, um { $face } pode seguir por mais de { $most } caminhos. Afaste mais as bifurcações desse trecho.
fault-trapped-by-squares = Com estas regras e este dado, não dá para alcançar a chegada a partir de { $squares }. Mova ou remova um destes itens: { $entries }.
fault-entry =
    { $kind ->
        [ladder] escada { $place }
        [snake] cobra { $place }
        [teleport] portal { $place }
        [spring] mola na casa { $place }
        [freeze] gelo na casa { $place }
        [gift] presente na casa { $place }
       *[stop] parada na casa { $place }
    }
fault-trapped-by-rules = Com estas regras e este dado, não dá para alcançar a chegada a partir de { $squares }. Mude o dado ou as regras.

## Boards: a workbook or zip that cannot be opened

unopened-old-or-locked-workbook = Esta planilha é um .xls antigo ou tem senha. Salve como .xlsx sem senha ou como CSV.
unopened-open-document = Este é um arquivo OpenDocument, como .ods. Salve como .xlsx ou CSV.
unopened-other-document = Não é possível ler este tipo de documento. No editor de planilhas, salve como .xlsx ou CSV.
unopened-locked-zip = Este zip tem senha. Compacte de novo, sem senha.
unopened-unknown-packing = Este zip usa uma compactação incomum. Compacte de novo com o método usual, chamado Deflate.
unopened-damaged = Este arquivo está corrompido ou incompleto. Salve ou baixe de novo.
unopened-no-sheet = Este arquivo não tem nenhuma planilha preenchida. Um zip precisa de um arquivo .xlsx, CSV, de texto ou JSON junto das imagens.
unopened-unpacks-too-big = Descompactado, isto passa de 50 MB. Reduza as imagens ou tire o que não for necessário.
unopened-too-many-files = Há mais de 2.000 arquivos aqui. Tire os que a planilha não cita.
unopened-too-many-cells = Descompactadas, as células desta planilha passam de 20 MB. Copie as linhas do tabuleiro para uma nova ou salve como CSV.
unopened-sheet-too-big = Esta aba passa de 12.000 linhas, 100 colunas, 50.000 células preenchidas ou 1 MB de texto. Copie as linhas do tabuleiro para uma nova.
unopened-text-too-big = Isto passa de 1 MB de texto, muito mais do que um tabuleiro precisa. Copie as linhas do tabuleiro para um novo arquivo.
unopened-not-utf8 = Isto não é um texto que eu consiga ler. Salve como UTF-8 (em uma planilha, escolha “CSV UTF-8”) ou como .xlsx.
unusable-pictures-unreadable = Isso não é uma imagem PNG, JPEG, GIF ou WebP completa. Salve-a em um desses formatos ou envie uma captura de tela dela.
unusable-pictures-too-large = Essa imagem passa de 17 milhões de pixels. Reduza-a para no máximo 4.096 por 4.096.
unusable-pictures-too-many = Juntas, as imagens passam de 200 milhões de pixels. Reduza-as.
unusable-pictures-without-room = Os 20 MB para imagens deste servidor estão cheios. Exclua um tabuleiro que tenha imagens e tente de novo.
import-progress = Preparando as imagens: { $done } de { $total }…
import-progress-stuck = Se a contagem parar por minutos, envie o arquivo de novo.

## Boards: why a file is refused

problem-line = Linha { $line }:
problem-quotation = “{ $text }”
problem-too-big = Isto passa de { $kilobytes } KB, bem mais do que um tabuleiro precisa.
problem-too-much-text = Exportado, este tabuleiro passaria de { $kilobytes } KB, grande demais para importar de novo. Encurte as tarefas.
problem-too-many-lines = Isto tem mais de { $most } linhas, bem mais do que um tabuleiro precisa.
problem-too-many-entries = Isto tem mais de { $most } itens, bem mais do que um tabuleiro precisa.
problem-long-line = Esta linha tem mais de { $most } caracteres, bem mais do que um tabuleiro precisa.
problem-not-text = Este não é um arquivo de texto. No editor de planilhas, salve ou baixe como CSV.
problem-no-board = Não há tabuleiro aqui. Escreva uma linha para cada escada ou cobra, como “4 -> 14”.
problem-second-name = A linha { $line } deu outro nome. Mantenha só um.
problem-long-name = O nome passa de { $most } caracteres. Encurte-o.
problem-second-size = A linha { $line } deu outro tamanho. Mantenha só um.
problem-unreadable-path = “{ $text }” precisa de uma casa e depois das que vêm em seguida, como “path 40 41 52”.
problem-second-path = A linha { $line } deu outra rota à casa { $square }. Informe todos os caminhos dela juntos.
problem-too-many-lanes = Há mais de { $most } caminhos lado a lado na casa { $square }. Junte alguns ramais antes dela.
problem-bad-size = O tamanho é “{ $text }”. Use um número inteiro de 2 a { $most }.
problem-needs-one-number =
    { $kind ->
        [ladder] Uma escada leva um número, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [snake] Uma cobra leva um número, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [teleport] Um portal leva um número, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [spring] Uma mola leva um número, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [freeze] Um gelo leva um número, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [gift] Um presente leva um número, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
       *[stop] Uma parada leva um número, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
    }
problem-needs-two-numbers =
    { $kind ->
        [ladder] Uma escada leva dois números, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [snake] Uma cobra leva dois números, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [teleport] Um portal leva dois números, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [spring] Uma mola leva dois números, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [freeze] Um gelo leva dois números, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
        [gift] Um presente leva dois números, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
       *[stop] Uma parada leva dois números, mas aqui há “{ $found }”. Escreva cada item assim: “{ $example }”.
    }
problem-jump-needs-two-numbers = Uma escada ou cobra leva dois números, mas aqui há “{ $found }”. Escreva cada uma assim: “4 -> 14”.
problem-jump-goes-nowhere = { $square }→{ $square } não sobe nem desce. Mova uma das pontas.
problem-long-freeze = O gelo na casa { $square } custa { $turns } turnos. Use no máximo { $most }.
problem-second-text = A casa { $square } já tem um item { $keyword }, na linha { $line }. Mantenha só um.
problem-text-length = O item { $keyword } da casa { $square } tem { $length } caracteres. Use de 1 a { $most }.
problem-repeated-square = A casa { $square } já tem uma tarefa, na linha { $line }. Se um número foi digitado errado, corrija-o. Se os jogadores escolhem entre elas, use a coluna de números como “casas com tarefas à escolha”, que na linha de comando é o uso "choice".
problem-second-pool = A casa { $square } já sorteia de outro banco, na linha { $line }. Mantenha só um.
problem-second-pool-text = Esta tarefa de um banco já tem esse item, na linha { $line }. Mantenha só um.
problem-bad-points = “{ $text }” não é um número de pontos. Informe um número inteiro de 0 a { $most }.
problem-bad-reward = “{ $text }” não é uma recompensa. Escreva “shield”, “boost”, “push”, “swap”, “skip” ou “reroll”. Um turbo ou empurrão pode ter de 1 a { $most } casas, e “first” a reserva para a primeira equipe: “boost 5 first”.
problem-bad-amount = “{ $text }” não é um número de tarefas. Informe um número inteiro de 1 a { $most }.
problem-too-many-pooled = Os bancos têm mais de { $most } tarefas. Remova algumas.
problem-bad-pool-name = O nome de um banco precisa ter de 1 a { $most } caracteres.
problem-too-many-options = A casa { $square } tem mais de { $most } tarefas. Remova algumas ou coloque-as em um banco.
problem-choose-too-many = A casa { $square } exige { $choose } tarefas concluídas, mas só tem { $most }. Diminua esse número ou adicione tarefas.
problem-pool-text-length = Este texto tem { $length } caracteres. Use de 1 a { $most }.
problem-task-and-draw = A casa { $square } sorteia de um banco e também tem uma tarefa própria. Mantenha só um dos dois.
problem-empty-pool = O banco “{ $pool }” não tem tarefas. Adicione algumas ou corrija o nome.
problem-part-without-task = Esta linha complementa uma tarefa que não existe. Coloque acima dela uma linha “{ $text } …” com o título.
problem-text-off-board = O item { $keyword } da casa { $square } está fora do tabuleiro. As casas vão de 1 a { $size }.
problem-bad-count = A quantidade “{ $text }” não serve. Informe um número inteiro de 1 a { $most }.
problem-bad-art-line = Não entendi “{ $text }”. Escreva as linhas da arte como “art-grid 10 10 bottom-left” (linhas, colunas, canto inicial), “art-margins 5% 5% 5% 5%” (superior, direita, inferior, esquerda) e “art-hide jumps numbers tasks”.
problem-bad-spot = “{ $text }” não é uma posição. Informe duas proporções de 0 a 1, para a direita e depois para baixo a partir do canto superior esquerdo da arte, como “0.05 0.95” ou “5% 95%”.
problem-second-art-line = A linha { $line } já diz isso sobre a arte. Mantenha só uma.
problem-spot-off-board = Há um “spot” para a casa { $square }, mas as casas vão de 1 a { $size }. Remova-o ou mude o tamanho.
problem-spots-missing = Estas casas não têm lugar na arte: { $squares }. Dê a cada uma a sua posição, como “spot 1 0.05 0.95”, ou informe uma grade em que caibam todas, como “art-grid 10 10”.
problem-unreadable-word = Não entendi “{ $word }” em “{ $text }”. Escreva como “escada 4 14” ou comece a linha com # para que seja um comentário.
problem-line-without-square = “{ $text }” não indica nenhuma casa. Comece a linha com # para que seja um comentário.
problem-unreadable-code = Isto parece código de programa, do qual só leio listas simples, como “cobras = [[17, 7]]”. Envie como CSV ou JSON, ou escreva uma linha para cada salto, como “4 -> 14”.
problem-unknown-kind = “{ $text }” não é um tipo de casa. Use ladder, snake, teleport, spring, freeze, stop ou gift.
problem-no-start = Falta a casa de origem. Preencha-a ou remova a linha.
problem-not-a-number = “{ $text }” não é um número de casa. Escreva só com algarismos, como 14.
problem-unclosed-quote = Há aspas não fechadas nesta linha ou acima dela. Salve o arquivo de novo no editor de planilhas.
problem-numbers-above-headings = Estes números estão acima da linha de cabeçalho. Mova-os para baixo dela.
problem-cell-without-heading = “{ $text }” não tem cabeçalho acima. Ponha entre aspas o texto que tiver vírgulas, ou remova-o.
problem-not-yes-or-no = “{ $text }” está na coluna de paradas. Escreva sim ou não ali, ou deixe vazio.
problem-error-cell = Uma fórmula mostra “{ $text }”. Corrija-a na planilha ou digite o valor no lugar dela.
problem-too-many-columns = Isto tem mais de { $most } colunas, bem mais do que um tabuleiro precisa. Exclua as que não servem.
problem-too-many-squares = Isto lista mais de { $most } casas, que é o máximo de um tabuleiro.
problem-unreadable-table = Não está claro qual coluna tem os títulos das tarefas, nem quais têm a origem e o destino dos saltos. Indique quais são, ou use o cabeçalho “Tarefa”, ou “De” e “Para”.
problem-steps-or-square = “{ $text }” pode ser um número de passos ou uma casa, pois a coluna também tem números negativos. Escreva “+{ $text }” ou “para { $text }”, e deixe a célula vazia se não houver salto.
problem-not-squares = “{ $text }” não é uma lista de casas. Escreva as que vêm em seguida, como “41 ou 52”, ou deixe a célula vazia.
problem-too-deep = Isto tem mais de { $most } níveis aninhados, e nenhum tabuleiro precisa disso. Use uma lista simples de casas.
problem-bad-syntax = Isto não é JSON nem YAML válido. Corrija ou escreva uma linha para cada salto, como “4 -> 14”.
problem-bad-syntax-explained = Isto não é JSON nem YAML válido: { $reason }. Corrija ou escreva uma linha para cada salto, como “4 -> 14”.
problem-alias = Isto remete a outra parte do arquivo. Escreva o conteúdo completo.
problem-unknown-list = Não sei o que “{ $key }” contém. Ponha os saltos em “ladders”, “snakes” ou “jumps”, ou remova isso.
problem-not-one-value = “{ $key }” deve aparecer uma só vez, com um só valor.
problem-see-also =
    { $amount ->
        [one] Veja também a linha { $lines }.
       *[other] Veja também as linhas { $lines }.
    }
problem-add-size = Para ter mais casas, adicione uma linha como “tamanho: 200”.

## Boards: what was assumed or left out in reading a file

reading-sheet-chosen = Das { $sheets } abas do arquivo, só “{ $name }” foi lida.
reading-sheets-left-out = Abas grandes demais, excedentes ou ilegíveis foram ignoradas: { $names }. Importe uma sozinha para saber mais.
reading-sheet-missing = As tarefas vieram da aba “{ $name }”, que neste arquivo não existe ou está oculta. Confira se a aba certa foi lida.
reading-sheets-hidden = Abas ocultas foram ignoradas: { $names }.
reading-columns-hidden = Colunas ocultas foram ignoradas: { $names }. Para usar uma, reexiba-a e importe o arquivo de novo.
reading-rows-hidden = Linhas ocultas foram ignoradas: { $lines }. Para usá-las, reexiba-as ou limpe o filtro, e importe o arquivo de novo.
reading-column-missing = Foi escolhido um uso para a coluna “{ $column }”, que não existe nesta tabela.
reading-uncalculated =
    As fórmulas { $amount ->
        [one] da linha
       *[other] das linhas
    } { $lines } não têm resultado salvo e contam como vazias. Abra a planilha e salve de novo.
reading-drawings-left-out = As imagens dentro da planilha foram ignoradas. Ponha os nomes dos arquivos em uma coluna e importe um .zip com a planilha e esses arquivos.
reading-art-missing = A imagem da arte não veio com o arquivo, então o tabuleiro é desenhado como de costume. Ponha-a em um .zip com o arquivo ou importe-a com o nome deste tabuleiro depois de salvar.
reading-art-ambiguous = A arte foi ignorada, pois há várias imagens com esse nome. Informe também a pasta.
reading-art-kept = O arquivo não menciona nenhuma arte, então o tabuleiro mantém a que já tem.
reading-art-dropped = A arte do tabuleiro ficou de fora, pois estava ajustada a outro número de casas. Importe a imagem de novo depois de salvar.
reading-art-unusable = A arte ficou de fora.
reading-art-grid-assumed = O arquivo não diz onde as casas ficam na arte, então elas a preenchem em uma grade de { $rows } por { $columns }.
reading-pictures-unreadable =
    As imagens { $amount ->
        [one] da casa
       *[other] das casas
    } { $squares } estão corrompidas ou incompletas e foram ignoradas. Salve de novo como PNG, JPEG, GIF ou WebP.
reading-pictures-too-large =
    As imagens { $amount ->
        [one] da casa
       *[other] das casas
    } { $squares } passam de 17 milhões de pixels cada e foram ignoradas. Reduza-as.
reading-pictures-too-many =
    As imagens { $amount ->
        [one] da casa
       *[other] das casas
    } { $squares } foram ignoradas, pois o zip passa de 200 milhões de pixels no total. Reduza as imagens.
reading-pictures-without-room =
    As imagens { $amount ->
        [one] da casa
       *[other] das casas
    } { $squares } foram ignoradas, pois este servidor atingiu o limite de 20 MB ou 5.000 imagens. Exclua um tabuleiro com imagens e importe de novo.
reading-pictures-missing =
    As imagens { $amount ->
        [one] da casa
       *[other] das casas
    } { $squares } não foram encontradas e ficaram de fora. Cada uma deve estar no mesmo .zip da planilha, com o nome que consta na célula.
reading-pictures-ambiguous =
    { $amount ->
        [one] A imagem da casa { $squares } foi ignorada, pois há vários arquivos com esse nome. Informe também a pasta.
       *[other] As imagens das casas { $squares } foram ignoradas, pois há vários arquivos com esses nomes. Informe também as pastas.
    }
reading-pictures-unusable =
    As imagens { $amount ->
        [one] da casa
       *[other] das casas
    } { $squares } foram ignoradas. Informe cada uma como link https:// de até 300 caracteres ou como nome de arquivo.
reading-titles-cut =
    { $amount ->
        [one] O título da casa { $squares } passa de 100 caracteres, então foi cortado e aparece inteiro no texto.
       *[other] Os títulos das casas { $squares } passam de 100 caracteres, então foram cortados e aparecem inteiros no texto.
    }
reading-counts-unread =
    { $amount ->
        [one] A quantidade da casa { $squares } não é um inteiro de 1 a um milhão e foi lida como 1.
       *[other] As quantidades das casas { $squares } não são inteiros de 1 a um milhão e foram lidas como 1.
    }
reading-points-unread = Os pontos destas casas foram ignorados, pois não são um número inteiro ou não há tarefa que os dê: { $squares }.
reading-rewards-unread = A recompensa destas casas foi ignorada, pois o bot não pode dá-la ou não há tarefa que a dê: { $squares }. Ele dá “shield”, “boost”, “push”, “swap”, “skip” e “reroll”.
reading-kinds-unknown =
    { $amount ->
        [one] Não conheço o tipo da casa { $squares }, então ela é uma casa comum.
       *[other] Não conheço os tipos das casas { $squares }, então elas são casas comuns.
    }
reading-size-assumed = O tamanho não foi informado, então é { $size }.
reading-size-from-rows = O tamanho é { $size }, pois as linhas vão até aí.
reading-size-advice = Para mudar, ponha “tamanho: 60” na primeira linha, ou sozinho em uma nova linha no topo da planilha.
reading-title-taken-as-name = A linha { $line }, “{ $text }”, foi lida como o nome.
reading-title-left-out = A linha { $line }, “{ $text }”, foi lida como cabeçalho e ignorada.
reading-comment-left-out = Linha { $line }: “{ $text }” foi lido como comentário e ignorado. Para mantê-lo, ponha o texto todo entre aspas duplas.
reading-row-left-out = A linha { $line }, “{ $text }”, não indica nenhuma casa e foi ignorada.
reading-pool-task-changed = Linha { $line }: o texto “{ $text }” não servia como estava e foi encurtado ou ignorado.
reading-pool-unused = Nenhuma casa sorteia do banco “{ $pool }”.
reading-count-line = A linha { $line }, “{ $text }”, foi lida como o número de linhas seguintes.
reading-title-is-jump = A linha { $line }, “{ $text }”, foi lida como salto, e não como tarefa. Para mantê-la como tarefa, acrescente uma palavra a ela.
reading-line-as-text = A linha { $line }, “{ $text }”, foi lida como texto da tarefa acima, visível para os jogadores.
reading-no-headings = A linha { $line }, “{ $text }”, não tem nenhum cabeçalho que eu conheça, então foi lida como as linhas abaixo. Se ela for a linha de cabeçalho, dê à coluna de tarefas o cabeçalho “Tarefa”.
reading-numbered-past-hidden = As linhas ocultas não recebem casa, então as linhas abaixo delas sobem. Confira para onde os saltos levam, ou adicione uma coluna que numere as casas.
reading-may-be-jump = A linha { $line }, “{ $text }”, talvez indique um salto, mas não cria nenhum. Para criar um, escreva só “Vá para 14” ou “Volte 3”, ou adicione uma coluna “Destino”.
reading-unknown-key = A linha { $line }, “{ $text }”, não faz parte de um tabuleiro e foi ignorada.
reading-numbered-by-order = Nenhuma coluna numera as casas, então as linhas são as casas, na ordem.
reading-shifted-from-zero = Os números começam em 0 e as casas em 1, então foi somado 1 a cada um.
reading-as-list = Isto foi lido como uma lista de tarefas.
reading-as-code = Isto foi lido como código de programa, do qual só as listas contam.
reading-stop-on-finish = A parada na casa { $square } foi ignorada, pois ali é a chegada.
reading-jumps-past-stops =
    { $amount ->
        [one] O salto da casa { $squares } passa por cima de uma parada, então quem o pega nunca para nela.
       *[other] Os saltos das casas { $squares } passam por cima de uma parada, então quem pega um deles nunca para nela.
    }
reading-plain-squares =
    { $amount ->
        [one] A linha da casa { $squares } não tem tarefa nem salto, então é uma casa comum. Um 0 significa que não há salto.
       *[other] As linhas das casas { $squares } não têm tarefa nem salto, então são casas comuns. Um 0 significa que não há salto.
    }

## Words in pictures

picture-heading = Cobras e Escadas
picture-start = LARGADA
picture-stop = PARE
picture-teleport = até { $square }
picture-roll = { $name } tirou { $roll }
picture-roll-without-name = tirou { $roll }
picture-move = { $name } andou { $roll }
picture-move-without-name = andou { $roll }
picture-pick = { $name } usou { $roll }, não { $other }
picture-pick-without-name = usou { $roll }, não { $other }
picture-task = Tarefa
picture-heat-heading = Onde os jogadores caem
picture-heat-caption = Vezes que um jogador cai em cada casa por partida
picture-heat-never = nunca
picture-lengths-heading = Quanto um jogador demora
picture-lengths-heading-best-play = Quanto um jogador demora com jogo ideal
picture-lengths-unit = turnos
picture-lengths-median = metade em até { $turns }
picture-lengths-most = 95% em até { $turns }
picture-story-heading = Chance de vitória a cada rolagem
picture-story-heading-best-play = Chance de vitória a cada rolagem, com jogo ideal
picture-story-unit = rolagens
picture-story-turning-point = virada
picture-lengths-alt = Um gráfico da duração das partidas.
picture-heat-alt = Um mapa de quantas vezes se cai em cada casa. A mais visitada é a { $square }.
picture-tasks-alt =
    { $tasks ->
        [0] { $tasks } tarefas.
        [one] { $tasks } tarefa.
       *[other] { $tasks } tarefas.
    }

## The daily

daily-name = Desafio de { $date }
daily-ends = termina { $when }
daily-seal = Selo: `{ $seal }`
daily-secret = Segredo: `{ $secret }`
daily-goal = Chegue à casa { $square } no menor número de turnos.
daily-already-played = Essa rolagem já foi jogada.
daily-turn = Turno { $turn }:
daily-turn-of = Turno { $turn } de { $turns }:
daily-pick-at-start = na largada. Escolha um dado.
daily-pick-on-square = na casa { $square }. Escolha um dado.
daily-pick-way = na casa { $square }. Escolha um dado e um caminho.
daily-picked = Você escolheu **{ $face }**: { $way }.
daily-no-choice = Tanto faz **{ $first }** ou **{ $second }**: { $way }.
daily-double = **{ $face }** nos dois dados: { $way }.
daily-turns-passed =
    { $turns ->
        [one] { $turns } turno passou sem escolha.
       *[other] { $turns } turnos passaram sem escolha.
    }
daily-way-too-far = passaria da chegada
daily-way-plain = de { $from } para { $to }
daily-way-by =
    { $kind ->
        [ladder] de { $from } para { $to }, por uma escada
        [snake] de { $from } para { $to }, por uma cobra
        [teleport] de { $from } para { $to }, por um portal
        [spring] de { $from } para { $to }, por uma mola
        [freeze] de { $from } para { $to }, no gelo
       *[stop] de { $from } para { $to }, em uma parada
    }
daily-took-on-par =
    { $turns ->
        [one] Você levou { $turns } turno, no par.
       *[other] Você levou { $turns } turnos, no par.
    }
daily-took-under-par =
    { $turns ->
        [one] Você levou { $turns } turno, { $by } abaixo do par.
       *[other] Você levou { $turns } turnos, { $by } abaixo do par.
    }
daily-took-over-par =
    { $turns ->
        [one] Você levou { $turns } turno, { $by } acima do par.
       *[other] Você levou { $turns } turnos, { $by } acima do par.
    }
daily-ran-out =
    { $turns ->
        [one] Você tinha { $turns } turno, e ele acabou na casa { $square }.
       *[other] Seus { $turns } turnos acabaram na casa { $square }.
    }
daily-par-explained = O par é { $par }: os turnos do jogo ideal com estes dados. Com sorte, dá para fazer em menos.
daily-green-pick = Verde indica que a escolha foi a melhor.
daily-gave-nothing = Suas escolhas não desperdiçaram nada.
daily-gave-away =
    { $amount ->
        [0] Suas escolhas custaram { $turns } turnos.
        [one] Suas escolhas custaram { $turns } turno.
       *[other] Suas escolhas custaram { $turns } turnos.
    }
daily-costliest-at-start =
    Pior escolha, na largada: você foi de **{ $taken }**, e **{ $better }** pouparia { $turns } { $amount ->
        [0] turnos
        [one] turno
       *[other] turnos
    }.
daily-costliest-on-square =
    Pior escolha, na casa { $square }: você foi de **{ $taken }**, e **{ $better }** pouparia { $turns } { $amount ->
        [0] turnos
        [one] turno
       *[other] turnos
    }.
daily-rank = Você ficou em { $rank }º lugar de { $members }.
daily-rank-so-far = Por enquanto, você está em { $rank }º lugar de { $members }.
daily-joint-rank = Você empatou em { $rank }º lugar de { $members }.
daily-joint-rank-so-far = Por enquanto, você divide o { $rank }º lugar de { $members }.
daily-streak =
    { $days ->
        [0] Sua sequência é de { $days } dias.
        [one] Sua sequência é de { $days } dia.
       *[other] Sua sequência é de { $days } dias.
    }
daily-streak-and-best =
    { $days ->
        [0] Sua sequência é de { $days } dias (recorde: { $best }).
        [one] Sua sequência é de { $days } dia (recorde: { $best }).
       *[other] Sua sequência é de { $days } dias (recorde: { $best }).
    }
daily-next = O próximo desafio e o segredo deste saem { $when }.
daily-score =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
daily-score-on-par =
    { $turns ->
        [one] { $turns } turno, no par
       *[other] { $turns } turnos, no par
    }
daily-score-under-par =
    { $turns ->
        [one] { $turns } turno, { $by } abaixo do par
       *[other] { $turns } turnos, { $by } abaixo do par
    }
daily-score-over-par =
    { $turns ->
        [one] { $turns } turno, { $by } acima do par
       *[other] { $turns } turnos, { $by } acima do par
    }
daily-score-none = turnos esgotados
daily-par = par { $par }
daily-table-empty = Ninguém jogou até o fim.
daily-table-empty-yet = Ninguém jogou até o fim ainda.
daily-table-hidden =
    { $members ->
        [0] Ninguém jogou ainda. Termine o seu para ver os resultados.
        [one] { $members } membro já jogou. Termine o seu para ver o resultado.
       *[other] { $members } membros já jogaram. Termine o seu para ver os resultados.
    }
daily-invitation = Todos têm o mesmo tabuleiro, os mesmos dados e uma tentativa, em privado. Leva dois minutos e termina { $when }.
daily-seal-today = Selo de hoje: `{ $seal }`
daily-secret-yesterday = Segredo de ontem: `{ $secret }`
daily-nobody-won = **Ontem** ninguém alcançou a chegada.
daily-won-on-par = **Ontem** { $names } { $winners ->
        [one] venceu
       *[other] venceram
    } em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, no par.
daily-won-under-par = **Ontem** { $names } { $winners ->
        [one] venceu
       *[other] venceram
    } em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, { $by } abaixo do par.
daily-won-over-par = **Ontem** { $names } { $winners ->
        [one] venceu
       *[other] venceram
    } em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, { $by } acima do par.
daily-more-winners = mais { $others }
daily-members-played =
    { $members ->
        [0] Ninguém jogou.
        [one] { $members } membro jogou.
       *[other] { $members } membros jogaram.
    }
daily-record-own = Este é o registro da sua tentativa.
daily-record-best = Você não jogou, então este é o registro do jogo ideal.
daily-record-check = Execute `snl verify { $file }` para conferir cada dado e compare o selo com o exibido naquele dia.
daily-not-stored = Não há nada seu guardado aqui sobre esse desafio. `/snl daily` abre o de hoje.
daily-over = Esse desafio terminou à meia-noite UTC, então sua tentativa fica incompleta. Já tem um novo.
daily-unfinished = Só dá para compartilhar uma tentativa jogada até o fim. `/snl daily` abre o desafio de hoje.
daily-open = O seu desafio diário está em andamento. Ele é jogado pelos botões.
daily-shared = Você já compartilhou este resultado.
daily-sealed = Outros ainda podem jogar com estes dados. O segredo será revelado { $when }.
daily-share-elsewhere = Este canal não permite partidas. Use `/snl daily` em { $channels } e compartilhe lá.
daily-share-nowhere = Nenhum canal deste servidor permite partidas, então não há onde compartilhar. Um moderador pode mudar isso com `/snl-mod settings`.
button-daily-play-today = Jogar o de hoje
button-daily-go-on = Continuar
button-daily-table = Ranking
button-daily-that-table = Ranking do dia
button-daily-yesterday = Ontem
button-daily-earlier = Dia anterior
button-daily-share = Compartilhar
button-daily-record = Conferir dados

## Past games

history-heading = Partidas anteriores
history-empty = Ainda não houve partida aqui. `/snl new` abre uma.
history-game-won =
    { $players ->
        [one] { $board }, { $players } jogador: { $winner } venceu
       *[other] { $board }, { $players } jogadores: { $winner } venceu
    }
history-game-won-by-default =
    { $players ->
        [one] { $board }, { $players } jogador: { $winner } venceu por W.O.
       *[other] { $board }, { $players } jogadores: { $winner } venceu por W.O.
    }
history-game-without-winner =
    { $players ->
        [0] { $board }, { $players } jogadores: sem vencedor
        [one] { $board }, { $players } jogador: sem vencedor
       *[other] { $board }, { $players } jogadores: sem vencedor
    }
history-game-choice =
    { $rolls ->
        [0] { $board }, { $rolls } rolagens
        [one] { $board }, { $rolls } rolagem
       *[other] { $board }, { $rolls } rolagens
    }
history-open = Ver uma partida
history-no-finished-game = Nenhuma partida terminou neste canal ainda. `/snl new` abre uma.
history-dice-sealed = Os dados ficam selados até o fim da partida, senão daria para prever as rolagens. Peça de novo depois.
history-not-over = Essa partida ainda não acabou. Veja com `/snl board`.
forget-question = Tirar seu nome das partidas encerradas deste servidor e apagar suas estatísticas?
forget-explained = Seus desafios diários, sua sequência e sua escolha de peça também são apagados. O desafio de hoje sai do ranking agora, e as escolhas dele somem à meia-noite UTC, para que não dê para jogar duas vezes. As partidas ficam, com “Ex-jogador” no seu lugar. Partidas em andamento e mensagens que já estão no chat não mudam. Não é possível desfazer.
forget-done =
    { $games ->
        [0] Pronto. Suas estatísticas e seus desafios anteriores foram apagados, e seu nome saiu de { $games } partidas encerradas.
        [one] Pronto. Suas estatísticas e seus desafios anteriores foram apagados, e seu nome saiu de { $games } partida encerrada.
       *[other] Pronto. Suas estatísticas e seus desafios anteriores foram apagados, e seu nome saiu de { $games } partidas encerradas.
    }
button-forget = Me esquecer

## Statistics

stats-server-only = As estatísticas são por servidor, então não há nenhuma aqui. Peça em um servidor.
stats-none = **{ $name }** ainda não jogou aqui uma partida que terminasse com vencedor. `/snl new` abre uma.
stats-totals =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
stats-events =
    { $events ->
        [one] Participou de { $events } evento da comunidade.
       *[other] Participou de { $events } eventos da comunidade.
    }
stats-events-and-proofs =
    Participou de { $events ->
        [0] { $events } eventos
        [one] { $events } evento
       *[other] { $events } eventos
    } da comunidade, com { $proofs ->
        [0] { $proofs } provas aprovadas
        [one] { $proofs } prova aprovada
       *[other] { $proofs } provas aprovadas
    }.
stats-streak = Sequência de vitórias: { $streak } agora, recorde de { $best }
stats-casual-streak = Sequência fora do ranking: { $streak } agora, recorde de { $best }
stats-daily-streak = Sequência diária: { $streak } agora, recorde de { $best }
stats-best-climb =
    { $squares ->
        [one] Maior subida: { $squares } casa, de { $from } para { $to }
       *[other] Maior subida: { $squares } casas, de { $from } para { $to }
    }
stats-worst-fall =
    { $squares ->
        [one] Pior queda: { $squares } casa, de { $from } para { $to }
       *[other] Pior queda: { $squares } casas, de { $from } para { $to }
    }
stats-rival = Contra **{ $name }**: ganhou { $wins }, perdeu { $losses }
stats-rival-in-games =
    Contra **{ $name }**: ganhou { $wins }, perdeu { $losses } em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
stats-details-later = Subidas, quedas e rivais contam a partir da próxima partida.
stats-details-partial = Subidas, quedas e rivais cobrem só { $covered } destas { $games } partidas.
stats-ranked =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } no ranking: { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } (esperado: { $expected })
stats-casual =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } fora do ranking: { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
stats-fastest =
    { $rolls ->
        [one] Vitória mais rápida: { $rolls } rolagem
       *[other] Vitória mais rápida: { $rolls } rolagens
    }
stats-met =
    Encontrou { $snakes ->
        [0] { $snakes } cobras
        [one] { $snakes } cobra
       *[other] { $snakes } cobras
    } e { $ladders ->
        [0] { $ladders } escadas
        [one] { $ladders } escada
       *[other] { $ladders } escadas
    }
stats-faces =
    Faces 1 a 6 em { $rolls ->
        [0] { $rolls } rolagens
        [one] { $rolls } rolagem
       *[other] { $rolls } rolagens
    } de dado honesto: { $shares }.
stats-off-the-table = Partidas solo, com bots, capturas, itens ou dados viciados e vitórias por W.O. ficam fora do ranking. Eventos da comunidade não contam como partidas.
stats-table-all = Ranking geral
stats-table-month = Ranking do mês
stats-table-empty = Ainda não há ninguém nele. Jogue com duas pessoas ou mais usando `/snl new`.
stats-table-place =
    { $name }: { $wins ->
        [0] **{ $wins } vitórias**
        [one] **{ $wins } vitória**
       *[other] **{ $wins } vitórias**
    } em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } (esperado: { $expected })

## Checking a game's record

verdict-sound =
    { $rolls ->
        [0] **Os dados conferem.** Não houve rolagens, e tudo segue as regras.
        [one] **Os dados conferem.** Houve { $rolls } rolagem, que decorre do segredo, e cada jogada segue as regras.
       *[other] **Os dados conferem.** Cada uma das { $rolls } rolagens decorre do segredo, e cada jogada segue as regras.
    }
verdict-unsound = Esta partida não confere.
verdict-game = **{ $game }**, que terminou em { $date }
verdict-another-open = A partida em andamento aqui poderá ser conferida quando terminar.
verdict-seal = Selo, para comparar com o da sala: `{ $seal }`
verdict-secret = Segredo: `{ $secret }`
verdict-check = Não precisa confiar no bot: execute `snl verify { $file }` no registro.

## Why a record is refused

record-not-json = A linha { $line } não é JSON. Use o arquivo do jeito que /snl verify ou snl export o gerou.
record-not-an-object = Isto não é um registro de partida.
record-bad-field = Isto não é um registro de partida ({ $path }).
record-not-an-object-explained = Isto não é um registro de partida (nível superior: { $reason }).
record-bad-field-explained = Isto não é um registro de partida ({ $path }: { $reason }).
record-unknown-format = Isto não é um registro de partida (format: o esperado era "{ $expected }"; um formato mais novo exige um snl mais novo).
record-later-rules = Esta partida usou a versão { $version } das regras, e este snl só as conhece até a versão { $known }. Atualize o snl para conferi-la.
record-uncheckable-die = Os pesos de um dado verificável são números inteiros cuja soma fica entre 1 e 2^32.
record-faulty-board = O tabuleiro do registro tem erros.
record-seal-missing = Falta a comprovação dos dados: toda partida jogada no Discord tem uma.
record-secret-altered = O segredo foi alterado: ele não corresponde ao hash publicado.
record-secret-removed = O segredo foi removido: uma partida encerrada o revela.
record-roll-against-secret = A rolagem { $number } foi alterada: o registro diz { $claimed }, mas o segredo dá { $due }.
record-roll-against-log = A rolagem { $number } foi alterada: o registro diz { $claimed }, mas o log dá { $due }.
record-first-die-against-secret = O primeiro dado da rolagem { $number } foi alterado: o registro diz { $claimed }, mas o segredo dá { $due }.
record-second-die-against-secret = O segundo dado da rolagem { $number } foi alterado: o registro diz { $claimed }, mas o segredo dá { $due }.
record-pick-of-neither = A rolagem { $number } foi alterada: o registro escolhe { $claimed }, mas os dados mostram { $first } e { $second }.
record-parts-against-secret = A rolagem { $number } foi alterada: pelo segredo, os dados mostram { $due }.
record-draw-against-secret = A entrada { $number } foi alterada: o segredo sorteia outras tarefas.
record-gift-against-secret = A jogada { $number } foi alterada: o segredo dá outro presente.
record-move-not-allowed = A jogada { $number } foi alterada: as regras não a permitem naquele momento.
record-move-against-rules = A jogada { $number } foi alterada: o log difere do que as regras dão.
record-event-not-allowed = A entrada { $number } ({ $type }) foi alterada: as regras não a permitem naquele momento.
record-event-against-rules = A entrada { $number } ({ $type }) foi alterada: o log difere do que as regras dão.
record-move-missing = Falta a jogada { $number } na lista de jogadas.
record-move-altered = A jogada { $number } foi alterada: o registro leva { $player } de { $from } para { $to }, mas um { $roll } leva { $duePlayer } de { $dueFrom } para { $dueTo }.
record-move-added = A jogada { $number } foi acrescentada: o total de rolagens no log é só { $rolls }.
record-players-altered = Os jogadores foram alterados: o log tem { $seats }.
record-winner-altered = O vencedor foi alterado: o log dá { $due }.
record-end-removed = O fim do log foi removido: só uma partida encerrada revela o segredo.

## What a server's settings refuse

server-wrong-channel = Este canal não permite partidas. Vá até { $channels }.
server-channels-deleted = Este canal não permite partidas, e todos os que permitiam foram excluídos.
server-allow-channel = Um moderador pode mudar isso com `/snl-mod settings`: `add-channel` libera este, e `reset:channels` libera todos.
server-not-a-starter = Neste servidor, só { $roles } e moderadores podem abrir partidas. Peça a um deles e depois use `/snl join`.
server-starters-deleted = Neste servidor, só moderadores podem abrir partidas, pois todos os cargos que podiam foram excluídos.
server-allow-starter = Um moderador pode mudar isso com `/snl-mod settings`: `add-starter` libera um cargo, e `reset:starters` libera todo mundo.
server-unplayable = **{ $board }** não funciona com as regras { $rules }, então nada mudou.
server-unplayable-mend = Informe `board` e `rules` compatíveis, ou corrija o tabuleiro com `/snl-mod board edit`.
server-not-manager = Só quem tem Gerenciar servidor pode mudar o cargo de moderador. Peça a uma dessas pessoas.
server-everyone-moderates = Assim todo membro seria moderador. Escolha um cargo mais restrito.
server-list-full = Cabem no máximo 40 nessa lista. Remova um antes ou limpe-a com `reset`.

## Community events

event-title-marathon = Maratona
event-title-team-race = Corrida em equipes
event-title-solo-race = Corrida solo
button-event-roll = Rolar
button-event-move-on = Avançar
button-event-standings = Placar
button-event-manage = Gerenciar
button-event-join = Entrar
button-event-start = Iniciar
button-event-board = Tabuleiro
button-event-picture = Imagem
event-heading = { $event }, em { $board }
event-heading-players =
    { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
event-heading-teams =
    { $teams ->
        [0] { $teams } equipes
        [one] { $teams } equipe
       *[other] { $teams } equipes
    }
event-heading-ends = termina { $when }
event-players-so-far =
    { $players ->
        [0] Nenhum jogador até agora.
        [one] { $players } jogador até agora.
       *[other] { $players } jogadores até agora.
    }
event-roll-to-join = Role para entrar.
event-is-paused = **Em pausa.** Um moderador pode retomar.
event-ends-before-roll = O evento termina { $when }, antes que { $who } possa rolar de novo.
event-next-roll = Próxima rolagem de { $who }: { $when }.
event-can-roll = { $who } já pode rolar.
event-pick-way = { $who }, escolha seu caminho.
event-pick-way-for = { $who }, escolha o caminho para o seu **{ $face }**.
event-can-move = { $who } já pode avançar.
event-key = { $medal } líderes, { $you } você, { $single } um jogador, { $shared } vários
event-key-and-crowd = { $medal } líderes, { $you } você, { $single } um jogador, { $shared } vários. A casa mais cheia é a { $square }, com { $players }.
event-standings-live = { $event }: placar ao vivo
event-standings-final = { $event }: placar final
event-totals-live =
    { $total } na disputa, { $rolls ->
        [0] { $rolls } rolagens
        [one] { $rolls } rolagem
       *[other] { $rolls } rolagens
    }. Esta mensagem se atualiza sozinha.
event-totals-final =
    { $total } na disputa, { $rolls ->
        [0] { $rolls } rolagens
        [one] { $rolls } rolagem
       *[other] { $rolls } rolagens
    }
event-standings-reposted = Um novo placar ao vivo está a caminho de { $channel }. Fixe se quiser: ele se atualiza sozinho.

## How an event works

event-terms-start = Começa em { $date } ({ $when }).
event-terms-start-by-hand = Começa quando um moderador apertar **Iniciar**.
event-terms-end =
    { $finishers ->
        [1] Termina quando alguém chegar à casa { $square }.
       *[other] Termina quando { $finishers } chegarem à casa { $square }, e vence quem chegou primeiro.
    }
event-terms-most-points = **Vence quem tiver mais pontos no fim.**
event-terms-end-all = Termina quando todos cruzarem a chegada.
event-terms-end-some =
    { $finishers ->
        [1] Termina quando alguém chegar à casa { $square }.
       *[other] Termina quando { $finishers } chegarem à casa { $square }.
    }
event-terms-end-day-after = Termina um dia depois de todos cruzarem a chegada.
event-terms-date =
    { $limit ->
        [exact] Termina em { $date }.
       *[latest] No mais tardar, termina em { $date }.
    }
event-terms-length =
    { $limit ->
        [exact] Termina { $length } após o início.
       *[latest] No mais tardar, termina { $length } após o início.
    }
event-terms-end-or-date =
    { $finishers ->
        [1] Termina quando alguém chegar à casa { $square }, ou em { $date }, com vitória de quem estiver na frente.
       *[other] Termina quando { $finishers } chegarem à casa { $square }, e vence quem chegou primeiro, ou em { $date }, com vitória de quem estiver na frente.
    }
event-terms-end-or-length =
    { $finishers ->
        [1] Termina quando alguém chegar à casa { $square }, ou { $length } após o início, com vitória de quem estiver na frente.
       *[other] Termina quando { $finishers } chegarem à casa { $square }, e vence quem chegou primeiro, ou { $length } após o início, com vitória de quem estiver na frente.
    }

## An event's news

event-call-start = **{ $event }** começou.
event-call-end = **{ $event }** termina { $when } ({ $date }).
event-call-waiting =
    { $waiting ->
        [one] **{ $event }** tem { $waiting } prova aguardando revisão. Ela foi enviada { $when }.
       *[other] **{ $event }** tem { $waiting } provas aguardando revisão. A mais antiga foi enviada { $when }.
    }
event-review-moved = As provas agora vão para { $channel }, e as pendentes são postadas lá.
event-reviewers-called = O cargo { $role } é chamado a cada nova prova da corrida em { $channel }, e de novo se ela esperar seis horas.
event-reviewers-note = O Discord só notifica um cargo se qualquer um puder mencioná-lo ou se o bot puder mencionar todos os cargos. Só moderadores decidem sobre as provas.
event-changed = **{ $event }** em { $channel }:
event-unchanged = Nada mudou em **{ $event }**, em { $channel }.
event-finished-first = { $who } chegou em primeiro e venceu **{ $event }**.
event-finished = { $who } completou **{ $event }** em { $place }º lugar.
event-finished-on-points =
    { $points ->
        [0] { $who } completou **{ $event }** com { $points } pontos.
        [one] { $who } completou **{ $event }** com { $points } ponto.
       *[other] { $who } completou **{ $event }** com { $points } pontos.
    }
event-closing = Não há mais ninguém jogando, então o evento termina { $when }, a menos que mais gente entre.
notice-wins = { $who } passa a ser quem chegou primeiro, e vence.
notice-place = { $who } agora está em { $place }º lugar.
notice-place-points =
    { $points ->
        [0] { $who } agora está em { $place }º na ordem de chegada, com { $points } pontos.
        [one] { $who } agora está em { $place }º na ordem de chegada, com { $points } ponto.
       *[other] { $who } agora está em { $place }º na ordem de chegada, com { $points } pontos.
    }
notice-finishes-first = { $who } cruza a chegada em primeiro, e **vence**.
notice-finishes = { $who } cruza a chegada em { $place }º lugar.
notice-ends = **O evento termina.**
notice-task-replaced = { $who }: a tarefa da casa { $square } é substituída por outra.
notice-task-recounted = { $who }: a quantidade exigida na tarefa da casa { $square } muda.
notice-task-edited = { $who }: os detalhes da tarefa da casa { $square } mudam.
notice-task-now = Agora é “{ $title }”.
notice-task-now-count = Agora é “{ $title }”, ×{ $needs }.
notice-freed = { $who }: a tarefa da casa { $square } é removida ou não exige mais provas, então não resta nada a fazer ali.
notice-displaced = { $who }: um item que estava pendente faz efeito e leva à casa { $square }.
notice-unneeded = { $who }: as provas ainda pendentes são retiradas, pois não são mais necessárias.
notice-unreviewed = { $who }: as provas ainda pendentes ficam sem revisão, pois a corrida termina.
notice-filtered = { $who }: o Discord recusou parte da sua prova, como uma imagem ou um link, então os moderadores a receberam sem isso. Se a rejeitarem, envie outra.
notice-placed =
    { $amount ->
        [one] { $members } agora está em { $who }.
       *[other] { $members } agora estão em { $who }.
    }
notice-unplaced =
    { $amount ->
        [one] { $members } não está mais em { $who }.
       *[other] { $members } não estão mais em { $who }.
    }
notice-captains =
    { $amount ->
        [0] { $who } agora não tem capitães, então qualquer membro rola.
        [one] Agora só { $members } rola e pula por { $who }.
       *[other] Agora só { $members } rolam e pulam por { $who }.
    }
event-export-so-far = **{ $event }** em { $channel }: os resultados até agora e tudo o que aconteceu.
event-export-final = **{ $event }** em { $channel }: os resultados finais e tudo o que aconteceu.
event-suggestion-open = { $event } · aberto · criado em { $created } UTC
event-suggestion-ended = { $event } · encerrado · criado em { $created } UTC

## Ending and leaving an event

event-would-end = Isso encerraria **{ $event }** em { $channel }, então nada mudou. Se for para encerrar, use `/snl-mod event end`.
event-end-by-end = Encerrar **{ $event }** em { $channel } agora?
event-end-by-approval = Aprovar isto encerra **{ $event }** em { $channel }.
event-end-by-reopening = Desfazer isto restaura uma chegada, o que encerra **{ $event }** em { $channel }.
event-end-by-sheet = Com esta planilha, alguém cruza a chegada, o que encerra **{ $event }** em { $channel }.
event-end-by-task = Com essa mudança na tarefa, alguém cruza a chegada, o que encerra **{ $event }** em { $channel }.
event-finish-by-task = Com essa mudança na tarefa, alguém completa **{ $event }** em { $channel }.
event-would-finish = { $who } cruzaria a chegada.
event-end-winner = { $who } venceria.
event-end-no-winner = Ninguém venceria.
event-end-instead = `/snl-mod event end` daria a vitória a quem está na frente.
event-end-unreviewed =
    { $unreviewed ->
        [one] { $unreviewed } prova ficaria sem revisão.
       *[other] { $unreviewed } provas ficariam sem revisão.
    }
event-end-is-final = Não é possível desfazer nem corrigir nada depois, pois o segredo dos dados se torna público.
button-event-end = Encerrar evento
button-event-approve-last = Aprovar e encerrar
button-event-import-and-end = Importar e encerrar
button-event-remove-and-end = Remover e encerrar
button-event-save-and-end = Salvar e encerrar
button-event-go-ahead = Continuar
event-has-ended = **{ $event }** terminou. O resultado vai para { $channel }, e `/snl-mod event export` fornece os arquivos.
event-you-left = Você saiu de **{ $event }**.
event-leave-question = Sair de { $event }?
event-leave-warning = Você não poderá entrar de novo. Só um moderador pode trazer você de volta.
button-event-leave = Sair do evento

## What an event refuses

event-refused-no-event = Este servidor ainda não teve eventos. `/snl-mod event marathon` ou `race` cria um.
event-refused-started = O evento já começou. `/snl-mod event pause` o interrompe por um tempo.
event-refused-start-passed = O início desta prévia já passou. Aperte **Editar** para definir outro, ou nenhum.
event-refused-channel-reviews = Este é o canal de revisão de uma corrida, e os jogadores veriam as provas. Crie o evento em outro.
event-refused-just-rolled = Esse botão acabou de rolar, então o segundo clique não vale. Para rolar de novo, use o botão **Rolar** mais recente ou `/snl roll`.
event-refused-target-finished = Essa equipe ou pessoa já chegou. Desfaça isso antes, com `/snl-mod event undo` e o nome dela.
event-refused-already-there = A peça já está nessa casa, então nada mudou.
event-refused-nothing-to-grant = Diga quanto dar em `skips` ou `rerolls`, ou qual `item`.
event-refused-bad-item = “{ $text }” não é um item. Escreva `shield`, `boost`, `push` ou `swap`. Um turbo ou empurrão pode ter de 1 a { $most } casas: `boost 5`.
event-refused-not-started = O evento ainda não começou. Um moderador o inicia com `/snl-mod event start`.
event-refused-removed = Você está fora deste evento. Um moderador pode trazer você de volta com `/snl-mod event member`.
event-refused-use-event-member = Em um evento, use `/snl-mod event member` com `remove`, que também anota o motivo.
event-refused-cannot-post = Em um evento, o bot precisa postar aqui por conta própria. Dê a ele Ver canal e Enviar mensagens (e Conectar, em um canal de voz), ou mencione-o aqui se for um tópico privado. Depois tente de novo.
event-refused-ends-too-soon = O fim deve estar no futuro e depois do início. Adie o fim ou antecipe o início.
event-which = Qual evento? Escolha na lista da opção `event` ou use o comando no canal dele.
event-which-open = **{ $event }** em { $channel }
event-which-ended = **{ $event }** em { $channel }, encerrado
event-refused-unknown = Nenhum evento daqui se chama “{ $name }”. Escolha um na lista que aparece ao digitar.
event-refused-ended = Este evento terminou: **{ $event }**. Nada mudou. Para outro evento, use os comandos no canal dele.
event-refused-overtaken = Houve um passo novo desde que você abriu esse formulário, então nada foi desfeito. `/snl log` mostra qual.
event-refused-undo = Nada foi desfeito, pois a última mudança não pode ser desfeita assim:
event-refused-undo-advice = Se houver um comando próprio para isso, use-o. Para desfazer o último passo de uma equipe ou de um jogador, informe qual.
event-refused-outdated = Nada foi feito, pois o evento mudou desde essa pergunta e o resultado agora seria outro. Faça de novo para ver o que acontece agora.
event-refused-reason-needed = Isso exige um motivo, que fica registrado. Nada foi alterado.
event-refused-unfit-team = **{ $event }** não tem equipes, então nada foi alterado. Deixe `team` de fora, ou informe a corrida desejada em `event`.
event-refused-unfit-member = Em **{ $event }** quem anda são as equipes, não os membros, então nada foi alterado. Informe `team` sem `member`, ou indique outro evento em `event`.
event-refused-time = “{ $text }” não serve. Informe um momento em até um ano, como `{ $example }`, ou um prazo, como `7d`.
event-refused-unclear-time = “{ $text }” pode ser lido de mais de um jeito. Digite o momento desejado, no fuso { $zone }: { $readings }
event-refused-unclear-zone = “{ $text }” pode indicar vários fusos horários. Qual é o seu? { $zones }
event-refused-amount = “{ $text }” não é um número de 0 a { $most }. Digite um ou deixe o campo vazio.
event-refused-zone = “{ $text }” não é um fuso horário. Escolha um na lista, como `Europe/Berlin`.
panel-refused-everyone-not-called = O bot nunca menciona o servidor inteiro, então nada mudou. Escolha um cargo para os revisores.
panel-refused-review-unchanged = Informe um canal para mudar a revisão, um cargo para chamar, ou ambos.
panel-refused-not-a-person = Um bot não pode participar. Escolha uma pessoa.
panel-refused-board-fixed = A corrida já começou, então tamanho, saltos e paradas fazem parte do registro e são fixos. Nada mudou. As tarefas ainda podem ser editadas.
panel-refused-sheet-outdated = As tarefas ou o tabuleiro mudaram desde esta prévia, então nada foi importado. Use `/snl-mod event sheet` de novo para gerar outra.
panel-refused-unknown-player = Ninguém neste evento se chama “{ $text }”. Informe o nome como está no placar ou o ID de usuário.
panel-refused-players-alike = Vários jogadores se chamam “{ $text }”. Informe o ID de usuário.
panel-refused-not-a-square = “{ $text }” não é uma casa. Informe o número dela, como 12.
panel-refused-stop-unplayable = Não daria para jogar no tabuleiro desse jeito, então nada mudou.
panel-refused-sheet-faulty =
    { $faults ->
        [one] **Essa planilha tem { $faults } erro,** então nada mudou. Corrija e importe de novo.
       *[other] **Essa planilha tem { $faults } erros,** então nada mudou. Corrija e importe de novo.
    }

## An event's preview

event-preview-heading = Prévia: { $event }, em { $board }
event-preview-outside-channels = Este não é um dos canais em que `/snl-mod settings` permite partidas. O evento aconteceria aqui mesmo assim.
event-preview-advice = **Nada é público ainda.** Ajuste abaixo até ficar bom e aperte **Criar**.
event-preview-change-board = Mudar o tabuleiro
event-preview-change-rules = Mudar as regras
event-preview-switches = Ativar ou desativar algo
event-preview-turn-on = Ativar: { $setting }
event-preview-turn-off = Desativar: { $setting }
button-event-create = Criar
button-event-edit = Editar
button-event-more-rules = Mais regras
event-form-details = Editar o evento
event-form-rules = Mais regras (vazio para nenhuma)
event-field-title = Título
event-field-title-hint = O nome do evento
event-field-starts = Início
event-field-starts-hint = Como amanhã 20:00, 2027-07-10 20:00 ou 2h. Deixe vazio para iniciar manualmente
event-field-ends = Fim
event-field-ends-hint = Como 2027-07-10 20:00, ou um prazo como 7d após o início. Deixe vazio para não ter hora de acabar
event-field-zone = Fuso horário
event-field-zone-hint = Como São Paulo, Moçambique ou UTC+2. Deixe vazio para usar UTC

## The moderators' panel

button-panel-start = Iniciar agora
button-panel-pause = Pausar
button-panel-resume = Retomar
button-panel-queue = Fila de revisão
button-panel-place = Escalar membros
button-panel-grant = Dar
button-panel-move = Mover
button-panel-undo = Desfazer
button-panel-task = Editar tarefa
button-panel-task-or-stop = Editar tarefa ou parada
button-panel-starts = Definir início
button-panel-ends = Definir fim
button-panel-standings = Repostar placar
button-panel-export = Exportar
button-panel-more = Mais
button-panel-add-team = Adicionar equipe
button-panel-add-member = Adicionar membro
button-panel-remove-member = Remover membro
button-panel-review = Canal e cargo da revisão
button-panel-sheet = Importar planilha corrigida
button-panel-end = Encerrar agora
button-panel-refresh = Atualizar
button-panel-back = Voltar
panel-heading = { $event } em { $channel }
panel-blocked = O bot não pode postar em { $channels }, então há mensagens em espera.
panel-ended = **Terminou** { $when }.
panel-running = Está em andamento.
panel-paused = Está em pausa.
panel-not-started = Ainda não começou.
panel-starts = Começa em { $date }.
panel-no-start = Sem início definido.
panel-ends = Termina em { $date } ({ $when }).
panel-ends-after = Termina { $length } após o início.
panel-no-end = Sem fim definido.
panel-teams =
    Tem { $total ->
        [0] { $total } equipes
        [one] { $total } equipe
       *[other] { $total } equipes
    } e { $rolls ->
        [0] { $rolls } rolagens
        [one] { $rolls } rolagem
       *[other] { $rolls } rolagens
    }.
panel-players =
    Tem { $total ->
        [0] { $total } jogadores
        [one] { $total } jogador
       *[other] { $total } jogadores
    } e { $rolls ->
        [0] { $rolls } rolagens
        [one] { $rolls } rolagem
       *[other] { $rolls } rolagens
    }.
panel-leader = **{ $who }** está na frente, na casa { $square } de { $size }.
panel-choosing = Falta escolher o caminho: { $players }.
panel-no-proof = Nenhuma prova pendente em { $channel }.
panel-proof-waiting =
    { $waiting ->
        [one] **{ $waiting } prova pendente** em { $channel }. Ela foi enviada { $when }.
       *[other] **{ $waiting } provas pendentes** em { $channel }. A mais antiga foi enviada { $when }.
    }
panel-reviewers = O cargo dos revisores é { $role }.
panel-no-reviewers = Não há cargo de revisores.
panel-on-trust = As provas valem na confiança, então nenhuma fica pendente.
panel-calls = O evento chama { $calls }.
panel-calls-start = os cargos das equipes no início
panel-calls-decision = o cargo da equipe a cada decisão
panel-calls-proof = os revisores a cada nova prova
panel-calls-waiting = os revisores quando uma prova espera muito
panel-calls-end = todos antes do fim agendado
panel-no-calls = O evento não chama ninguém.
panel-call-list = Ativar ou desativar um chamado
panel-call-start-on = Chamar os cargos das equipes no início
panel-call-start-off = Não chamar os cargos das equipes no início
panel-call-decision-on = Chamar o cargo da equipe a cada decisão
panel-call-decision-off = Não chamar o cargo da equipe a cada decisão
panel-call-proof-on = Chamar os revisores a cada nova prova
panel-call-proof-off = Não chamar os revisores a cada nova prova
panel-call-waiting-on = Chamar os revisores quando uma prova espera muito
panel-call-waiting-off = Não chamar os revisores quando uma prova espera muito
panel-call-end-on = Chamar todos antes do fim agendado
panel-call-end-off = Não chamar todos antes do fim agendado
panel-who-move = **{ $event }**: mover quem?
panel-who-undo = **{ $event }**: desfazer o último passo de quem?
panel-who-grant = **{ $event }**: quem ganha pulos, rerrolagens ou um item?
panel-who-list = Escolha
panel-who-last-change = A última mudança do evento
panel-who-square = Na casa { $square }
panel-who-typed = Outra pessoa, pelo nome
panel-list-change-team = Mudar o nome, logo, cargo ou canal de uma equipe
panel-list-remove-team = Remover uma equipe
panel-list-remove-logo = Remover o logo de uma equipe
panel-has-logo = logo
panel-field-logo = Logo
panel-square-is-stop = É uma parada, onde ninguém passa direto.
panel-stops = Casas com parada: { $squares }.
button-panel-clear-stop = Tirar parada
button-panel-make-stop = Tornar parada
button-panel-edit-task = Editar tarefa
button-panel-another-square = Outra casa
panel-form-pause = Pausar o evento
panel-form-starts = Definir o início
panel-form-ends = Definir o fim
panel-form-end = Encerrar o evento, após confirmação
panel-form-square = Editar uma casa
panel-form-move = Mover uma peça
panel-form-grant = Dar pulos, rerrolagens ou um item
panel-form-undo = Desfazer um passo
panel-field-reason = Por quê?
panel-field-reason-hint = Isto vai para o log público.
panel-field-name = Quem?
panel-field-name-hint = O nome como está no placar, ou o ID de usuário
panel-field-when = Quando?
panel-field-when-hint = AAAA-MM-DD HH:MM no fuso { $zone }, ou um prazo como 7d
panel-field-square = Qual casa, de { $least } a { $most }?
panel-field-skips = Pulos
panel-field-rerolls = Rerrolagens
panel-field-item = Item
panel-field-member = Membro
panel-field-role = Cargo
panel-field-channel = Canal
panel-field-file = Arquivo
panel-field-team-name = Nome da equipe
panel-field-new-name = Novo nome
panel-field-stays = O que você deixar vazio fica como está.

## Marathons

button-marathon-remind = Me lembrar
button-marathon-stop-reminding = Parar de lembrar
marathon-reminder = Já dá para rolar de novo.
marathon-reminders-on = Você vai receber uma menção aqui sempre que puder rolar de novo.
marathon-reminders-off = Você não vai mais receber lembretes.
marathon-refused-no-marathon = Isso só vale em maratonas, e não há nenhuma neste canal.
marathon-refused-event-full = Este evento está lotado: cabem 10.000 jogadores em uma maratona e 1.000 em uma corrida solo. Dá para assistir com `/snl board`.
marathon-refused-whom = Diga de quem é a peça com a opção `member`.
marathon-tasks-unused = Este tabuleiro tem tarefas, mas uma maratona não as mostra nem pede provas. Para tarefas individuais, use `/snl-mod event race` sem equipes.
marathon-field-bank = Rolagens não usadas que se acumulam
marathon-field-bank-hint = Até 10, para rolar em outra visita
marathon-field-cooldown = Intervalo
marathon-field-cooldown-hint = Como 6h. Deixe vazio para uma rolagem por dia
marathon-terms-daily = Role uma vez por dia, a partir da meia-noite no fuso { $zone }. Para entrar, basta rolar, a qualquer momento.
marathon-terms-wait = Role uma vez a cada { $length }. Para entrar, basta rolar, a qualquer momento.
marathon-terms-bank =
    { $bank ->
        [one] Você guarda para depois até { $bank } rolagem não usada.
       *[other] Você guarda para depois até { $bank } rolagens não usadas.
    }
marathon-terms-freeze-daily = Cada turno de gelo custa um dia.
marathon-terms-freeze-wait = Cada turno de gelo custa um intervalo a mais.
marathon-forecast = **O que esperar:** com { $players ->
        [one] { $players } jogador que nunca deixa
       *[other] { $players } jogadores que nunca deixam
    } de rolar, a vitória leva cerca de { $length }.
marathon-forecast-endless = **O que esperar:** com { $players ->
        [one] { $players } jogador que nunca deixa
       *[other] { $players } jogadores que nunca deixam
    } de rolar, a vitória leva uma vida inteira.
marathon-forecast-end = Se o prazo acabar antes, vence quem estiver na frente.

## How a race works

race-plan-solo = É cada um por si, com até 1.000 membros. Para correr em equipes, dê nome a elas em **Editar**.
race-plan-teams = Equipes: { $teams }.
race-plan-choose = Quem entra escolhe a equipe.
race-plan-dealt = Os membros que entram são distribuídos por igual.
race-plan-placed = Os membros vêm dos cargos ou são escalados por um moderador.
race-plan-review = As provas vão para { $channel }.
race-plan-unposted = As provas não são publicadas, pois as tarefas são ocultas. `/snl-mod event queue` mostra as mais recentes.
race-plan-art-shows = Todos veem a arte do tabuleiro. Se ela mostra as tarefas, elas não ficam ocultas.
race-switch-sign-up = membros entram por conta própria
race-switch-choose = membros escolhem a equipe
race-switch-hidden = tarefas ocultas até serem alcançadas
race-switch-auto-roll = concluir a tarefa já rola o dado
race-switch-self-review = moderadores podem aprovar as próprias provas
race-switch-trust = provas valem na confiança
race-switch-points = vence quem tiver mais pontos
race-switch-shuffled = tarefas em ordem aleatória
event-switch-peaceful = sem itens contra rivais
event-terms-peaceful = Ninguém pode empurrar um rival nem trocar de lugar com ele.
race-terms-rewards = Algumas tarefas dão uma recompensa. Você pode ter { $most } itens e usar um antes de cada jogada.
race-field-skips = Pulos para cada um
race-field-skips-hint = Um pulo dispensa a tarefa e mantém a casa
race-field-skip-after = Pulo grátis depois de
race-field-skip-after-hint = Como 24h na mesma tarefa
race-field-reroll-after = Rerrolagem grátis depois de
race-field-reroll-after-hint = Como 12h na mesma tarefa
race-field-cooldown = Intervalo
race-field-cooldown-hint = O tempo mínimo entre rolagens, como 6h
race-field-approve-after = Aprovar provas sem revisão depois de
race-field-approve-after-hint = Como 8h
race-field-teams = Equipes
race-field-teams-hint = Os nomes, separados por vírgulas. Deixe vazio para ser cada um por si
race-lobby-advice = Moderadores: `/snl-mod event team` adiciona ou altera uma equipe, `member` remove alguém e `task` edita uma tarefa.
race-terms-solo = Você rola e envia a prova da tarefa da casa com `/snl submit`. A aprovação libera a próxima rolagem. Para entrar, basta rolar, a qualquer momento.
race-terms-teams = Qualquer membro rola pela equipe e envia a prova da tarefa da casa com `/snl submit`. A aprovação libera a próxima rolagem.
race-terms-roll =
    { $racer ->
        [player] Você rola e envia a prova da tarefa da casa com `/snl submit`. Para entrar, basta rolar, a qualquer momento.
       *[team] Qualquer membro rola pela equipe e envia a prova da tarefa da casa com `/snl submit`.
    }
race-terms-no-die =
    { $racer ->
        [player] Aperte **Avançar** ou use `/snl roll` para entrar e receber a primeira tarefa. Envie as provas com `/snl submit`; cada tarefa concluída faz você avançar.
       *[team] Qualquer membro aperta **Avançar** ou usa `/snl roll` para receber a primeira tarefa da equipe. Envie as provas com `/snl submit`; cada tarefa concluída faz a equipe avançar.
    }
race-terms-review = A prova vale assim que um moderador a aprova.
race-terms-trust = A prova vale na hora, e todos aqui a veem. Um moderador pode recusá-la depois, o que leva de volta àquela tarefa.
race-terms-trust-hidden = A prova vale na hora. Um moderador pode recusá-la depois, o que leva de volta àquela tarefa.
race-terms-earned = Cada prova diz quantas casas vale, até { $most } por jogada.
race-terms-shuffled = Cada um recebe as tarefas em uma ordem própria.
race-terms-common-task = Em uma casa sem tarefa própria, a tarefa é “{ $task }”.
race-terms-captains = Se uma equipe tem capitães, só eles fazem as jogadas.
race-terms-draws = Uma casa com banco sorteia { $amount } tarefas e exige { $choose } delas.
race-terms-points = Cada tarefa dá 1 ponto, a menos que indique outro valor.
race-terms-finish-points =
    { $places ->
        [1] Pontos pela chegada: { $points }.
       *[other] Pontos pela chegada, por colocação: { $points }.
    }
race-terms-skip-cost =
    { $points ->
        [0] Pular uma tarefa custa { $points } pontos.
        [one] Pular uma tarefa custa { $points } ponto.
       *[other] Pular uma tarefa custa { $points } pontos.
    }
race-terms-six = Tirou { $face }, pula a tarefa.
race-terms-six-at-stop = Em uma parada, não pula nem dá outra rolagem.
race-terms-freeze = Cada turno de gelo custa uma hora.
race-terms-hidden =
    { $racer ->
        [player] As tarefas ficam ocultas até você chegar a elas.
       *[team] As tarefas ficam ocultas até sua equipe chegar a elas.
    }
race-terms-cooldown = O intervalo mínimo entre rolagens é de { $length }.
race-terms-auto-roll = Quando uma tarefa é concluída, o bot rola na hora.
race-terms-approve-after = A prova que ninguém revisar em { $length } é aprovada, exceto na última casa.
race-forecast-no-tasks = **O que esperar:** ⚠️ Este tabuleiro não tem tarefas, então nada seguraria { $racer ->
        [player] um jogador
       *[team] uma equipe
    }. Importe uma planilha com tarefas ou adicione-as com `/snl-mod event task` antes do início.
race-forecast-teams = **O que esperar:** com { $players ->
        [one] { $players } equipe
       *[other] { $players } equipes
    } no mesmo ritmo, a vitória exige cerca de { $tasks } { $amount ->
        [0] tarefas
        [one] tarefa
       *[other] tarefas
    }.
race-forecast-teams-and-stops = **O que esperar:** com { $players ->
        [one] { $players } equipe
       *[other] { $players } equipes
    } no mesmo ritmo, a vitória exige cerca de { $tasks } { $amount ->
        [0] tarefas
        [one] tarefa
       *[other] tarefas
    }, sendo { $stops } em paradas.
race-forecast-players = **O que esperar:** com { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    } no mesmo ritmo, a vitória exige cerca de { $tasks } { $amount ->
        [0] tarefas
        [one] tarefa
       *[other] tarefas
    }.
race-forecast-players-and-stops = **O que esperar:** com { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    } no mesmo ritmo, a vitória exige cerca de { $tasks } { $amount ->
        [0] tarefas
        [one] tarefa
       *[other] tarefas
    }, sendo { $stops } em paradas.
race-forecast-counts = As quantidades delas somam cerca de { $total }.
race-forecast-whole-way = **O que esperar:** o caminho até a chegada exige cerca de { $tasks } tarefas.
race-forecast-points =
    { $points ->
        [one] Elas dão cerca de { $points } ponto.
       *[other] Elas dão cerca de { $points } pontos.
    }
race-forecast-earned = Isso supõe que jogadas de 1 a { $most } casas sejam igualmente comuns.
race-forecast-gaps =
    { $racer ->
        [player] Estas casas não têm tarefa, então quem cai nelas rola de novo na hora: { $squares }.
       *[team] Estas casas não têm tarefa, então a equipe que cai nelas rola de novo na hora: { $squares }.
    }
race-terms-rerolls =
    { $racer ->
        [player] Você tem
       *[team] Cada equipe tem
    } { $rerolls ->
        [0] { $rerolls } rerrolagens
        [one] { $rerolls } rerrolagem
       *[other] { $rerolls } rerrolagens
    }, para trocar uma tarefa por outra rolagem.
race-terms-free-reroll = A rerrolagem fica grátis { $length } após a última rolagem.
race-terms-skips =
    { $racer ->
        [player] Você tem
       *[team] Cada equipe tem
    } { $skips ->
        [0] { $skips } pulos
        [one] { $skips } pulo
       *[other] { $skips } pulos
    }, para deixar uma tarefa de lado e seguir rolando.
race-terms-free-skip = O pulo fica grátis { $length } após a última rolagem.
race-terms-unskippable = Não dá para pular a tarefa de uma parada nem a da última casa.

## A race's board and tasks

button-race-reroll = Rerrolar
button-race-reroll-left = Rerrolar (tem { $left })
race-reroll-free-from = A partir de { $date }, a rerrolagem é grátis e não gasta nenhuma das suas.
button-race-skip = Pular
button-race-skip-left = Pular (tem { $left })
race-skip-free-from = A partir de { $date }, o pulo é grátis e não gasta nenhum dos seus.
button-race-task = Tarefa
race-invitation = `/snl join` põe você em uma equipe.
race-place-to-roll = { $place }, falta rolar
race-place-to-pick = { $place }, escolhendo caminho
race-place-to-move = { $place }, falta avançar
race-place-waiting = { $place }, em revisão
race-place-on-task = { $place }, em tarefa
race-place-doing = { $place }, fazendo “{ $task }”
race-place-progress = { $place }, { $done } de { $needs } em “{ $task }”
race-place-task =
    { $state ->
        [submitted] { $place }: “{ $task }”, em revisão
       *[open] { $place }: “{ $task }”
    }
race-place-task-progress =
    { $state ->
        [submitted] { $place }: “{ $task }”, { $done } de { $needs }, em revisão
       *[open] { $place }: “{ $task }”, { $done } de { $needs }
    }
race-waiting-for-review = { $who } aguarda revisão.
race-has-hidden-task = { $who } tem uma tarefa. Aperte **Tarefa** para vê-la em privado.
race-send-proof = Envie a prova com `/snl submit`.
race-send-proof-for-choice = Envie a prova com `/snl submit` e escolha a tarefa em `task`.
race-has-progress = { $who } tem aprovação para { $done } de { $needs }. Aperte **Tarefa** para saber mais.

race-task-heading = Casa { $square }: { $task }
race-task-heading-count = **Casa { $square }: { $task }** (exige { $needs })
race-task-heading-choice = **Casa { $square }: faça { $needed } destas { $amount }**
race-task-some-of = { $needed } de { $amount }
race-task-drawn =
    { $amount ->
        [one] Uma tarefa de “{ $pool }”
       *[other] { $amount } tarefas de “{ $pool }”
    }
race-task-shuffled =
    { $amount ->
        [one] Uma tarefa aleatória
       *[other] { $amount } tarefas aleatórias
    }
race-option-done = (concluída)
race-task-read-one = Ler uma por inteiro
race-option-progress = ({ $done } de { $needs })
race-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
race-points-gained =
    { $points ->
        [one] Isso dá { $points } ponto.
       *[other] Isso dá { $points } pontos.
    }
race-points-lost =
    { $points ->
        [one] Isso custa { $points } ponto.
       *[other] Isso custa { $points } pontos.
    }
race-task-none = A casa { $square } não tem tarefa.
race-task-proof-waiting = Sua prova aguarda revisão.
race-task-rejected = Uma prova foi recusada: { $reason }
race-task-progress = Já aprovado: **{ $done } de { $needs }**. Envie cada prova com `/snl submit`.
race-task-progress-waiting =
    Já aprovado: **{ $done } de { $needs }**, com { $waiting ->
        [one] { $waiting } prova
       *[other] { $waiting } provas
    } aguardando revisão. Envie cada prova com `/snl submit`.
race-task-picture-alt = A imagem da tarefa da casa { $square }.
race-task-saved = Salvo.
race-task-bad-link = A imagem ficou de fora, pois não é um link https://. Use o comando de novo para adicionar uma.
race-task-bad-count = A quantidade ficou como estava, pois o valor não era um número de 1 para cima.
race-task-bad-points = Os pontos ficaram como estavam, pois precisam ser um número inteiro até 100.000.
race-task-replaced = O arquivo traz a tarefa como era antes.
race-task-form = A tarefa da casa { $square }
race-task-field-title = Título
race-task-field-title-hint = Deixe tudo vazio para uma casa sem tarefa.
race-task-field-text = Texto
race-task-field-picture = Link de uma imagem
race-task-field-count = Quantidade exigida
race-task-field-count-hint = Deixe vazio para 1.
race-task-field-points = Pontos
race-task-field-reward = Recompensa
race-task-field-reward-hint = Como shield, boost 3, push 2, swap, skip ou reroll. Com “first”, só a primeira equipe ganha.
race-task-field-upload = Imagem
race-task-picture-limit = PNG, JPEG, GIF ou WebP de até 10 MB e 17 milhões de pixels.
race-task-has-picture = Ela tem uma imagem enviada.
race-task-bad-picture = A imagem ficou de fora.
race-task-bad-reward = A recompensa ficou como estava: informe uma que esta corrida permita, como “shield”, “boost 3” ou “skip”.
button-race-task-worth = Pontos e recompensa
button-race-task-unpicture = Remover imagem
button-race-all-tasks = Todas as tarefas
race-tasks-heading = { $event }: tarefas
race-tasks-none-reached = Você ainda não chegou a nenhuma tarefa.
race-tasks-none = Esta corrida não tem tarefas.
race-tasks-hidden = As tarefas são ocultas, então aqui estão só as que você já alcançou.
race-tasks-advice = `/snl task` com uma casa mostra a tarefa completa.
race-tasks-here = (você está aqui)

## A race's teams

button-race-teams = Equipes
race-team-unnamed = Uma equipe
race-team-size =
    { $members ->
        [0] { $members } membros
        [one] { $members } membro
       *[other] { $members } membros
    }
race-roster =
    { $members ->
        [0] { $who }: { $members } membros
        [one] { $who }: { $members } membro
       *[other] { $who }: { $members } membros
    }
race-roster-and-role =
    { $members ->
        [0] { $who }: { $members } membros, mais quem tiver { $role }
        [one] { $who }: { $members } membro, mais quem tiver { $role }
       *[other] { $who }: { $members } membros, mais quem tiver { $role }
    }
race-rosters-heading = As equipes de { $event }
race-rosters-list = Ver uma equipe
race-placing-heading = Escalar membros em { $event }
race-placing-members = Escolha até { $most } membros por vez para { $who }. Quem estiver em outra equipe muda para esta.
race-placing-advice = Escolha uma equipe e depois os membros.
race-placing-team = Escolha uma equipe
race-placing-another-team = Escolha outra equipe
race-placing-add = Adicionar membros a { $who }
race-placing-captains = Escolha os capitães: só eles rolam e pulam
race-captains = Capitães: { $names }
button-race-no-captains = Sem capitães
race-new-team = **{ $event }** não tem equipe chamada “{ $name }”. As equipes são { $teams }.
race-new-team-question = Adicionar como nova equipe?
race-new-team-returns = Uma equipe com esse nome foi removida. Trazê-la de volta como estava, na casa { $square }, sem os membros?
button-race-add-team = Adicionar equipe
race-remove-team = Remover { $who } de **{ $event }**?
race-remove-team-frees = O cargo e o canal dela, se houver, ficam livres.
race-remove-team-ends = **A corrida termina,** pois nenhuma outra equipe ainda está jogando. { $who } venceria.
race-remove-team-members =
    { $members ->
        [0] Nenhum membro ficaria sem equipe.
        [one] { $members } membro ficaria sem equipe, livre para entrar em outra.
       *[other] { $members } membros ficariam sem equipe, livres para entrar em outra.
    }
race-remove-team-proof = As provas pendentes dela são retiradas.
button-race-remove-team = Remover equipe
race-pick-team = Em qual equipe você quer entrar? Depois, só um moderador pode mudar você de equipe.
race-pick-team-list = Escolha sua equipe

## What a race refuses

race-refused-no-race = Isso só vale em corridas, e não há nenhuma neste canal.
race-refused-review-is-public = Os jogadores leem esse canal, então veriam as provas de todos e as tarefas ocultas. Faça a revisão em um que só moderadores vejam.
race-refused-team-name-taken = Outra equipe já tem esse nome. Escolha outro.
race-refused-team-needs-name = A equipe precisa de um nome. Digite um, como Verde.
race-loss-question =
    { $what ->
        [skip] A contagem desta tarefa está em { $done }. Com um pulo, ela se perde. Pular mesmo assim?
       *[reroll] A contagem desta tarefa está em { $done }. Com uma rerrolagem, ela se perde. Rerrolar mesmo assim?
    }
race-refused-last-team = Uma corrida precisa de uma equipe. Adicione outra antes ou encerre a corrida com `/snl-mod event end`.
race-refused-team-gone = Essa equipe já foi removida ou renomeada, então nada foi alterado.
race-refused-not-racing = Você ainda não está nesta corrida. Com `/snl roll`, você entra e recebe a primeira tarefa.
race-refused-no-last-race = Este servidor ainda não teve nenhuma corrida. Escolha outro tipo.
race-refused-proof-forgotten = Essa prova já foi enviada ou não está mais guardada. Se estiver faltando, envie de novo com `/snl submit`.
race-refused-squares-not-earned = Nesta corrida, provas não rendem casas. Envie de novo sem `squares`.
race-refused-not-captain = Só os capitães da sua equipe fazem as jogadas e usam os itens dela: { $captains }. Qualquer membro pode enviar provas.
race-refused-bad-draws = “{ $text }” não é um número de tarefas a sortear. Digite um número até { $most }, ou dois, como `1 of 3`.
race-refused-solo-race = Neste evento é cada um por si, então não há equipes. `/snl standings` lista os jogadores.
race-refused-not-on-that-team = Até onde o bot sabe, essa pessoa não está em { $who }, então nada foi alterado. Deixe `team` de fora para removê-la da corrida.
race-refused-remove-and-change = Não dá para remover e alterar uma equipe ao mesmo tempo, então nada foi feito. Informe só `remove`, ou deixe-o de fora.
race-refused-moved-on = Essa equipe ou esse jogador não está mais nessa tarefa, então não dá para desfazer a recusa. `/snl-mod event move` permite voltar para lá.
race-refused-acted-since = Só o último passo deles pode ser desfeito, e desde então eles jogaram ou tiveram outra decisão. `/snl-mod event move` pode colocá-los em outra casa.
race-refused-rejection-final = Esta corrida começou com regras antigas, em que a recusa é definitiva. Peça que enviem a prova de novo.
race-refused-team-name-long = “{ $name }” é longo demais para um nome de equipe, que pode ter até 32 caracteres. Separe os nomes com vírgulas.
race-refused-team-name-mention = Digite o nome da equipe como texto simples, não como menção. Depois, `/snl-mod event team` pode vincular a equipe a um cargo.
race-refused-team-named-twice = Há duas equipes chamadas “{ $name }”. Dê um nome diferente a cada uma.
race-refused-no-team = Você não está em nenhuma equipe. Tente `/snl join` ou fale com um moderador.
race-refused-two-teams = Você tem os cargos de duas equipes. Peça a um moderador que escale você com `/snl-mod event member`.
race-refused-no-sign-up = Nesta corrida, as equipes são definidas por cargo ou por um moderador. Peça a um que escale você.
race-refused-no-teams = Nenhuma equipe continua correndo, então não há onde entrar. `/snl board` mostra a corrida.
race-refused-too-many-teams = Uma corrida tem de 1 a 12 equipes, contando as removidas depois de terem andado. Separe os nomes por vírgulas, como `Red, Blue`.
race-refused-role-taken = Outra equipe já tem esse cargo. Escolha outro.
race-refused-channel-taken = Esse canal já tem uma partida, uma equipe ou a revisão. Escolha um livre.
race-refused-own-team = Esta prova conta para você. Deixe para outro moderador.
race-refused-decided = Essa prova já foi decidida ou retirada. `/snl-mod event queue` mostra as que você pode decidir.
race-refused-not-rejected = Essa recusa já foi desfeita.
race-refused-bad-credit = Esse número não serve. Aperte **Contar como…** de novo e digite um número, como 3.
race-refused-not-your-button = Esse botão é da tarefa de outra pessoa. `/snl task` mostra a sua.
race-refused-bad-link = O link deve começar com https:// e não ter espaços. Copie de novo.
race-refused-not-a-picture = As imagens devem ser PNG, JPEG, GIF ou WebP. Para outras coisas, use `link`.
race-refused-no-room-for-pictures = O bot já guarda o máximo de imagens deste servidor. Envie um `link` ou peça aos moderadores que revisem as provas pendentes.
race-refused-pictures-too-big = O Discord aceita até 20 MB por imagem e 25 MB para todas as de uma prova. Envie imagens menores, ou menos imagens.
race-refused-task-hidden = As tarefas ficam ocultas até você chegar a elas. `/snl task` sem opções mostra a sua.
race-refused-empty-submission = Inclua `picture`, `link` ou `note` para os moderadores verem.
race-refused-not-a-race = Isso só vale em corridas, e **{ $event }** não é uma. Indique outro evento com a opção `event`.
race-refused-elsewhere = Não há corrida em andamento neste canal. Faça isso em { $channels } ou no canal da sua equipe, se houver.
race-refused-cannot-post = O bot não pode postar em { $channel }. Dê a ele Ver canal e Enviar mensagens (e Conectar, em um canal de voz) lá, ou mencione-o lá se for um tópico privado. Depois tente de novo.
race-refused-cannot-attach = O bot não pode anexar arquivos em { $channel }, então os revisores não veriam as imagens. Dê a ele Anexar arquivos lá e tente de novo.
race-refused-task-gone = A casa { $square } não tem mais tarefa, então desfazer a aprovação não deixaria nada a fazer. Antes, dê uma a ela com `/snl-mod event task`.
race-refused-done-without = A tarefa da casa { $square } ficou mais fácil desde então e está concluída mesmo sem esta prova. Para fazer a equipe voltar assim mesmo, use `/snl-mod event move`.
race-refused-unknown-team = Na opção `team`, use uma destas: { $teams }.

## Proof, as reviewers see it

proof-heading =
    { $by ->
        [sender] **Prova de** { $who }, enviada por { $sender }
       *[unknown] **Prova de** { $who }, enviada
    }
proof-sent-for = Foi enviada para “{ $task }”.
proof-task-was = Quando esta casa foi alcançada, a tarefa era “{ $task }”.
proof-same-picture = A mesma imagem já foi enviada por { $who } para a casa { $square }.
proof-note = Observação: { $note }
proof-progress = Já aprovado na última atualização desta mensagem: { $done } de { $needs }.
proof-picture-alt = Prova da casa { $square }
button-proof-approve = Aprovar
button-proof-approve-one = Aprovar 1
button-proof-count-as = Contar como…
button-proof-complete = Concluir tarefa
button-proof-reject = Recusar
button-proof-reopen = Desfazer recusa
proof-approved =
    { $by ->
        [nobody] **Aprovada** sem revisão
        [moderator] **Aprovada** por { $moderator }
       *[unknown] **Aprovada**
    }
proof-approved-for =
    { $by ->
        [nobody] **Aprovada** sem revisão, valendo { $credit }. Total: **{ $done } de { $needs }**
        [moderator] **Aprovada** por { $moderator }, valendo { $credit }. Total: **{ $done } de { $needs }**
       *[unknown] **Aprovada**, valendo { $credit }. Total: **{ $done } de { $needs }**
    }
proof-rejected =
    { $by ->
        [moderator] **Recusada** por { $moderator }: { $reason }
       *[unknown] **Recusada**: { $reason }
    }
proof-undone =
    { $by ->
        [moderator] **A aprovação foi desfeita** por { $moderator }
       *[unknown] **A aprovação foi desfeita**
    }
proof-unreviewed = **Não revisada:** a corrida terminou antes.
proof-withdrawn-done = **Retirada:** a tarefa está concluída.
proof-withdrawn-waived = **Retirada:** um moderador removeu a tarefa ou reduziu a quantidade.
proof-withdrawn-player-out = **Retirada:** a pessoa está fora da corrida.
proof-withdrawn-player-moved = **Retirada:** um moderador corrigiu a posição da pessoa.
proof-withdrawn-team-out = **Retirada:** um moderador removeu a equipe.
proof-withdrawn-team-moved = **Retirada:** um moderador corrigiu a posição da equipe.
proof-moved = Esta prova foi para o novo canal de revisão.
proof-review-moved = As provas da corrida em { $channel } agora vão para { $review }, e as pendentes são postadas lá.
proof-form-reject = Recusar esta prova
proof-field-reason = Por quê? Quem enviou vai ler.
proof-form-credit = Aprovar esta prova
proof-field-credit = Quanto ela vale?
proof-field-credit-hint = { $done } de { $needs } até agora
proof-field-credit-hint-none = Nada até agora
proof-queue-empty = Nenhuma prova pendente em **{ $event }**.
proof-queue-item =
    { $by ->
        [sender] { $who } na casa { $square }, enviada por { $sender }
       *[unknown] { $who } na casa { $square }, enviada
    }
proof-queue-choice = Casa { $square }: { $who }
proof-queue-heading =
    { $waiting ->
        [one] **{ $waiting } prova pendente** em { $event }
       *[other] **{ $waiting } provas pendentes** em { $event }, a partir da mais antiga
    }
proof-queue-oldest = A lista abaixo traz as { $shown } mais antigas.
proof-queue-list = Abrir uma

## Proof, as its senders hear of it

proof-saved-but-blocked = Sua prova foi salva, mas o bot não pode postá-la em { $channel }. Avise um moderador, que pode revisá-la com `/snl-mod event queue`.
proof-received = Sua prova está com os moderadores.
proof-will-ping = Você vai receber uma menção quando eles decidirem.
proof-counts = Sua prova está valendo.
proof-which-task = **Para qual tarefa é esta prova?** Ela só é enviada depois que você escolher uma.
proof-which-task-list = Escolha a tarefa
proof-task-not-open = “{ $task }” não é nenhuma das tarefas que ainda precisam de prova.
proof-too-many-squares = Uma prova não pode render tantas casas.
proof-how-many-squares = **Quantas casas esta prova vale?** O máximo é { $most }. Ela só é enviada depois que você escolher um número.
proof-how-many-squares-list = Escolha o número de casas
proof-squares =
    { $squares ->
        [0] Ela pede { $squares } casas.
        [one] Ela pede { $squares } casa.
       *[other] Ela pede { $squares } casas.
    }
proof-trusted = **Vale** na confiança.
proof-trusted-for = **Vale** na confiança. Total: **{ $done } de { $needs }**.
proof-voided = **Não vale mais,** pois uma prova anterior foi recusada.
proof-latest-none = Ainda não há provas valendo em **{ $event }**.
proof-latest-heading = **As provas mais recentes** em { $event }. Elas valem na confiança. Abra uma para recusá-la.
proof-notice-trusted =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } está valendo.
       *[unknown] { $who }: a prova da casa { $square } está valendo.
    }
proof-notice-back = Isso leva de volta à tarefa da casa { $square }.
proof-notice-voids =
    { $proofs ->
        [one] { $proofs } prova posterior não vale mais.
       *[other] { $proofs } provas posteriores não valem mais.
    }
proof-dead-link = A imagem do seu link expirou ou é grande demais para copiar, então eles recebem só o link.
proof-notice-approved =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi aprovada.
       *[unknown] { $who }: a prova da casa { $square } foi aprovada.
    }
proof-notice-approved-for =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi aprovada, valendo { $credit }. Total: **{ $done } de { $needs }**.
       *[unknown] { $who }: a prova da casa { $square } foi aprovada, valendo { $credit }. Total: **{ $done } de { $needs }**.
    }
proof-notice-passed =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi aprovada sem revisão.
       *[unknown] { $who }: a prova da casa { $square } foi aprovada sem revisão.
    }
proof-notice-passed-for =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi aprovada sem revisão, valendo { $credit }. Total: **{ $done } de { $needs }**.
       *[unknown] { $who }: a prova da casa { $square } foi aprovada sem revisão, valendo { $credit }. Total: **{ $done } de { $needs }**.
    }
proof-notice-rejected =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi recusada.
       *[unknown] { $who }: a prova da casa { $square } foi recusada.
    }
proof-notice-waiting =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } voltou a aguardar revisão.
       *[unknown] { $who }: a prova da casa { $square } voltou a aguardar revisão.
    }
proof-notice-unreviewed =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } não foi revisada, pois a corrida terminou antes.
       *[unknown] { $who }: a prova da casa { $square } não foi revisada, pois a corrida terminou antes.
    }
proof-notice-withdrawn-done =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi retirada, pois a tarefa está concluída.
       *[unknown] { $who }: a prova da casa { $square } foi retirada, pois a tarefa está concluída.
    }
proof-notice-withdrawn-waived =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi retirada, pois um moderador removeu a tarefa ou reduziu a quantidade.
       *[unknown] { $who }: a prova da casa { $square } foi retirada, pois um moderador removeu a tarefa ou reduziu a quantidade.
    }
proof-notice-withdrawn-player-out =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi retirada, pois a pessoa está fora da corrida.
       *[unknown] { $who }: a prova da casa { $square } foi retirada, pois a pessoa está fora da corrida.
    }
proof-notice-withdrawn-player-moved =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi retirada, pois um moderador corrigiu a posição da pessoa.
       *[unknown] { $who }: a prova da casa { $square } foi retirada, pois um moderador corrigiu a posição da pessoa.
    }
proof-notice-withdrawn-team-out =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi retirada, pois um moderador removeu a equipe.
       *[unknown] { $who }: a prova da casa { $square } foi retirada, pois um moderador removeu a equipe.
    }
proof-notice-withdrawn-team-moved =
    { $by ->
        [sender] { $who }: a prova da casa { $square } enviada por { $sender } foi retirada, pois um moderador corrigiu a posição da equipe.
       *[unknown] { $who }: a prova da casa { $square } foi retirada, pois um moderador corrigiu a posição da equipe.
    }
proof-notice-reason-hidden = Aperte **Tarefa** para ler o motivo.
proof-next-roll = Já dá para rolar.
proof-next-move = Já dá para avançar.
proof-next-cooldown = A próxima rolagem é liberada em { $date }.
proof-next-frozen = O gelo dura até { $date }.
proof-next-more = Envie mais provas com `/snl submit`.
proof-next-new = Envie uma nova prova com `/snl submit`.
proof-next-task = Aperte **Tarefa** para ver a próxima.

## A race's corrected sheet

race-sheet-preview = Esta planilha mudaria assim as tarefas de **{ $event }**. Adicionadas: { $added }; alteradas: { $changed }; removidas: { $removed }.
race-sheet-no-changes = Esta planilha não muda nenhuma tarefa de **{ $event }**.
race-sheet-task-added = Casa { $square }: “{ $task }” é adicionada.
race-sheet-task-added-count = Casa { $square }: “{ $task }” é adicionada e exige { $needs }.
race-sheet-task-removed = Casa { $square }: “{ $task }” é removida.
race-sheet-task-changed = Casa { $square }: “{ $task }” muda.
race-sheet-task-no-reward = Ela não dá mais recompensa.
race-sheet-pooled =
    { $how ->
        [added] “{ $task }” entra em um banco.
        [removed] “{ $task }” sai do banco.
       *[changed] “{ $task }” muda no banco.
    }
race-sheet-pooled-renamed = No seu banco, “{ $task }” vira “{ $title }”. O que já foi feito continua valendo.
race-sheet-task-points =
    { $sentence ->
       *[first] Casa { $square }: “{ $task }” agora tem esta pontuação: { $points }.
        [further] Agora tem esta pontuação: { $points }.
    }
race-sheet-task-renamed = Casa { $square }: “{ $task }” passa a ser “{ $title }”.
race-sheet-task-count =
    { $sentence ->
        [first] Casa { $square }: “{ $task }” exige { $needs } em vez de { $needed }.
       *[further] Exige { $needs } em vez de { $needed }.
    }
race-sheet-task-new-text =
    { $sentence ->
        [first] Casa { $square }: “{ $task }” ganha um novo texto.
       *[further] Ganha um novo texto.
    }
race-sheet-task-no-text =
    { $sentence ->
        [first] Casa { $square }: “{ $task }” perde o texto.
       *[further] Perde o texto.
    }
race-sheet-task-new-picture =
    { $sentence ->
        [first] Casa { $square }: “{ $task }” ganha uma nova imagem.
       *[further] Ganha uma nova imagem.
    }
race-sheet-task-no-picture =
    { $sentence ->
        [first] Casa { $square }: “{ $task }” perde a imagem.
       *[further] Perde a imagem.
    }
race-sheet-see-file = O arquivo abaixo lista tudo.
race-sheet-effects = **Se você importar:**
race-sheet-renewed = Nada foi importado, pois a corrida avançou desde a sua prévia. Isto é o que a planilha faria agora.
race-sheet-board-differs = **O tabuleiro também é diferente.** Ele pode mudar até o início.
race-sheet-board-fixed = **As diferenças no tabuleiro ficam de fora,** pois ele faz parte do registro depois que a corrida começa.
race-sheet-size = A planilha tem { $sheet } casas, e a corrida tem { $race }.
race-sheet-only-sheet = Só a planilha tem: { $squares }.
race-sheet-only-race = Só a corrida tem: { $squares }.
race-sheet-ladder = escada { $from }→{ $to }
race-sheet-snake = cobra { $from }→{ $to }
race-sheet-teleport = portal { $from }→{ $to }
race-sheet-spring = mola na casa { $square }
race-sheet-freeze = gelo na casa { $square }
race-sheet-stop = parada na casa { $square }
race-sheet-gift = presente na casa { $square }
race-sheet-notes = Os recados das casas são diferentes.
race-sheet-art = A arte é diferente.
race-sheet-paths = As bifurcações são diferentes.
race-sheet-beyond = As tarefas em { $squares } ficam de fora.
race-sheet-beyond-if-alone = As tarefas em { $squares } ficam de fora se você importar só as tarefas.
button-race-import-all = Importar tarefas e tabuleiro
button-race-import-tasks-alone = Importar só as tarefas
button-race-import-tasks = Importar tarefas
race-sheet-imported = A corrida em { $channel } foi atualizada. Tarefas adicionadas: { $added }; alteradas: { $changed }; removidas: { $removed }.
race-sheet-imported-with-board = A corrida em { $channel } agora usa o tabuleiro da planilha. Tarefas adicionadas: { $added }; alteradas: { $changed }; removidas: { $removed }.
race-sheet-replaced = O arquivo traz essas tarefas como eram antes.
