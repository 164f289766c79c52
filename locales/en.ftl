### The English catalogue, which every other one translates. docs/languages.md says how.
###
### Markdown, emoji and whatever stands between backticks stay as they are.

# What the language calls itself.
language-name = English

## Commands
##
## Discord allows /snl-mod 8,000 characters, and counts the longest translation of each text. So no message whose id
## begins with command, group, option or choice may be more than 4 characters longer than the English.

command-snl = Play Snakes and Ladders
command-snl-mod = Snakes and Ladders for moderators
group-board = This server's boards
group-event = Community events: marathons and team races
option-rules = A set of rules
option-overshoot = What a roll past the finish does
option-six = What a 6 does
option-jumps = Whether one ladder or snake can lead into the next
option-dice = A die such as lucky, 2d6, none or 19:19:19:3
option-throw = One die, or two to pick from
option-enter = Which roll leaves the start
option-bump = Whether landing on a player sends them back
option-sides = The fair die's sides; 6 unless given
option-clock = Time per turn, such as 30s, 10m or 1d, or none
option-board = Which board
option-style = How the board is shown
option-theme = The colours of pictures
option-when = YYYY-MM-DD HH:MM, or a length such as 7d; now unless given
option-title = The event's name
option-starts = YYYY-MM-DD HH:MM, or a length such as 2h from now; by hand unless given
option-ends = YYYY-MM-DD HH:MM, or a length such as 7d from the start; the furthest ahead then wins
option-zone = The time zone for days and times; UTC unless given
option-finishers = It ends when this many have finished; 1 unless given
option-event = This channel's unless given
option-team = With teams: which one
option-reason = Why; this goes into the public log
option-runner = Without teams: which player
command-board = Show the board, and whose turn it is
option-board-text = In words without a grid, and only for you
command-daily = Play today's board in private, on the same dice as everyone here
command-forget = Remove your name from this server's finished games and statistics
command-help = How to play
command-history = Past games, each with its story, replay and log
command-join = Take a seat in this channel's game
command-kick = Remove a player from the game (host or moderator)
option-kick-member = Whom to remove
command-leave = Give up your seat
command-log = Read every move of the game
option-log-page = The page to open at
command-new = Open a game in this channel
option-new-thread = Open it in a thread of its own
command-odds = Each player's exact chance of winning from here
command-pause = Pause the game and its clock (host or moderator)
command-pings = Choose whether a game that waits for you pings you
option-pings-on = Whether to be pinged
command-resume = Go on with a paused game (host or moderator)
command-roll = Roll the die
command-standings = Everyone in the game or event, the leader first
command-start = Begin the game (host or moderator)
command-stats = A member's games, wins and rivals in this server
option-stats-member = Whose; yours unless given
command-stop = End the game and free the channel (host or moderator)
command-submit = In a race: send proof that your task is done
option-submit-picture = A screenshot or photo
option-submit-link = An https:// link
option-submit-note = Anything that the moderators should know
option-submit-task = Which task it is for, if the square has several
option-submit-squares = How many squares it earns, if the race asks for that
option-submit-picture-2 = A second picture
option-submit-picture-3 = A third picture
command-task = In a race: read your task
option-task-square = Another square's task, unless they are hidden
command-top = This server's table of winners
option-top-period = This month unless given
command-verify = Check the dice of this channel's last finished game, and get its record
command-board-create = Type or paste a new board
command-board-delete = Delete a board; its games are untouched
command-board-edit = Change a board, or make your own from a built-in one
command-board-export = Get a board as a file
option-board-export-format = Text unless given
command-board-generate = Make a board of the size and length that you want
option-board-generate-size = How many squares; to suit unless given
option-board-generate-turns = One player's average turns; Classic takes 33
option-board-generate-minutes = Or how long four players take
option-board-generate-name = What to call it
option-board-generate-tasks = A board whose tasks it keeps
option-board-generate-seed = Any word; the same one gives the same board
option-board-generate-fork = Add a fork
command-board-import = Read a board from a file
option-board-import-file = Text, CSV, JSON, .xlsx, a .zip, or your own art
option-board-import-name = What to call the board
command-board-list = List this server's boards
command-board-show = See a board, and how it plays
option-board-show-players = How many at the table; 4 unless given
command-board-template = Get a sheet to fill in
command-event-end = End the event now with the furthest ahead winning, or set when it ends
command-event-export = Get the results and the audit trail as CSV
option-event-grant-amount = How many
option-event-grant-item = Such as shield, swap, push or boost 5
command-event-grant = Give someone skips, rerolls or an item
command-event-marathon = Set up a marathon here: everyone rolls once a day, or once per cooldown
option-event-marathon-cooldown = Time between rolls, such as 6h; one roll per calendar day unless given
option-event-marathon-players = How many you expect, for the estimate; 50 unless given
command-event-member = Add a member, move them to another team, or remove them
option-event-member-member = Who
option-event-member-remove = Take them out of the event
command-event-move = Put a token on a square; a ladder or snake there does not act
option-event-move-square = Where to
command-event-panel = See what waits, and run the event with buttons
command-event-pause = Stop rolls and proof for now; the end time stays
command-event-queue = The proof that is waiting for review
command-event-race = Set up a race here: each square is a task, and approved proof unlocks the next roll
option-event-race-board = A board with tasks, from /snl-mod board import
option-event-race-review = Where proof is reviewed; without it, proof counts on trust
option-event-race-teams = Such as Red, Blue; without any, everyone races alone
option-event-race-sign-up = Whether members who join are dealt to teams; true unless given
option-event-race-hidden = Hide each task until a team reaches it
option-event-race-rerolls = Rerolls per team; none unless given
option-event-race-self-review = Let moderators approve their own team
command-event-resume = Go on with a paused event
command-event-review = Move a race's review, or choose who is called to it
option-event-review-channel = Only moderators should see it
option-event-review-role = Pinged for new proof
command-event-sheet = Bring a corrected sheet into the race, after a preview
option-event-sheet-file = The whole sheet
command-event-standings = Post the live standings anew, at the bottom of the event's channel
command-event-start = Start the event now, or set when it starts
command-event-task = Write or change the task on one square of the race
option-event-task-square = Which square
command-event-team = Add, rename or remove a team, or give one a role or a channel
option-event-team-team = A team, or the name of a new one
option-event-team-role = Members with this role are on the team
option-event-team-channel = The team's own channel
option-event-team-rename = Its new name
option-event-team-remove = Take it out of the race
command-event-undo = Undo the event's last roll, approval or move, or that of one player or team
command-settings = See or change this server's defaults and limits
option-settings-board = The default board
option-settings-rules = The default rules
option-settings-thread = Open each new game in a thread of its own
option-settings-moderator-role = A role that may use /snl-mod and stop any game
option-settings-add-channel = Allow games here; with none listed they are allowed everywhere
option-settings-remove-channel = Take a channel off that list
option-settings-add-starter = Let this role open games; with none listed everyone may
option-settings-remove-starter = Take a role off that list
option-settings-daily = Post the daily here each day
option-settings-reset = Clear one setting
option-settings-language = The language of public messages

# The names of the values that an option offers.
choice-classic = classic
choice-plain = plain
choice-cascade = cascade
choice-quick = quick
choice-party = party
choice-tactics = tactics
choice-power-ups = power-ups
choice-stay = stay
choice-bounce = bounce
choice-win = win
choice-none = none
choice-again = again
choice-forfeit-third = forfeit-third
choice-restart-third = restart-third
choice-once = once
choice-ladder-then-snake = ladder-then-snake
choice-chain = chain
choice-one = one
choice-pick = pick
choice-any = any
choice-six = six
choice-off = off
choice-start = start
choice-emoji = emoji
choice-picture = picture
choice-text = text
choice-light = light
choice-dark = dark
choice-xlsx = xlsx
choice-csv = csv
choice-json = json
choice-zip = zip: with pictures
choice-month = month: this month
choice-all = all: all time
choice-moderator-role = moderator-role
choice-channels = channels
choice-starters = starters
choice-daily = daily
choice-auto = as in Discord

## Rules
##
## The first five kinds also follow a choice's name in /snl new, where both together may have 100 characters.

preset-classic = exact finish, a 6 rolls again
preset-plain = exact finish, a 6 is nothing special
preset-cascade = as plain, but a snake can bite at the top of a ladder
preset-quick = no exact finish, a 6 rolls again
preset-party = bounce off the finish, three 6s restart, everything chains
preset-tactics = throw two dice, and pick one
preset-power-ups = as quick, with shields, boosts, pushes and swaps
die-standard = a fair die
die-lucky = crooked, many 6s
die-sluggish = crooked, mostly low rolls
die-extreme = crooked, mostly 1s and 6s
die-even = crooked, only 2, 4 and 6
die-none = no die, always one square
die-sum = the sum of { $count } dice with { $sides } sides
die-fair = a fair die with { $sides } sides
rule-overshoot-stay = You need the exact roll to finish.
rule-overshoot-bounce = Overshoot the finish and you bounce back.
rule-overshoot-win = Reaching or passing the finish wins.
rule-overshoot-reach = A roll past the finish reaches it.
rule-jumps-once = Only the square that you land on acts.
rule-jumps-ladder-then-snake = A snake at the top of a ladder bites too.
rule-jumps-chain = Ladders and snakes chain: every square that you reach acts.
# $face is the die's highest face. Its variants are only for the English "a" and "an".
rule-six-none =
    { $face ->
        [8] An 8 is an ordinary roll.
        [11] An 11 is an ordinary roll.
        [18] An 18 is an ordinary roll.
       *[other] A { $face } is an ordinary roll.
    }
rule-six-again =
    { $face ->
        [8] An 8 rolls again.
        [11] An 11 rolls again.
        [18] An 18 rolls again.
       *[other] A { $face } rolls again.
    }
rule-six-forfeit-third =
    { $face ->
        [8] An 8 rolls again, but the third in a row is lost.
        [11] An 11 rolls again, but the third in a row is lost.
        [18] An 18 rolls again, but the third in a row is lost.
       *[other] A { $face } rolls again, but the third in a row is lost.
    }
rule-six-restart-third =
    { $face ->
        [8] An 8 rolls again, but the third in a row sends you to the start.
        [11] An 11 rolls again, but the third in a row sends you to the start.
        [18] An 18 rolls again, but the third in a row sends you to the start.
       *[other] A { $face } rolls again, but the third in a row sends you to the start.
    }
rule-enter-six =
    { $face ->
        [8] You need an 8 to leave the start.
        [11] You need an 11 to leave the start.
        [18] You need an 18 to leave the start.
       *[other] You need a { $face } to leave the start.
    }
rule-sides = The die has { $sides } sides.
rule-sum = A roll is the sum of { $count } dice with { $sides } sides.
rule-no-die = There is no die: each move is one square.
rule-throw-pick = A roll is two dice, and you pick the one that counts.
rule-forks = At a fork you pick your way. Whoever has the fewest steps left is ahead.
rule-bump-start = End a move on someone's square, and they go back to the start.
rule-gifts = End a move on a gift to get an item. You can hold { $most }, and play one before each roll.
rule-item-shield = A **shield** stops the next snake or push by itself.
rule-item-boost = A **boost** walks you { $squares } squares.
rule-item-push = A **push** sends a rival back { $squares } squares.
rule-item-swap = A **swap** trades places with a rival.
rule-crooked = **THE DIE IS CROOKED.** Its chances are { $chances }.
rules-name-classic = classic rules
rules-name-plain = plain rules
rules-name-cascade = cascade rules
rules-name-quick = quick rules
rules-name-party = party rules
rules-name-tactics = tactics rules
rules-name-power-ups = power-up rules
rules-name-house = house rules

## Common words

someone = Someone
untitled = Untitled
over-a-trillion = over a trillion
# $items is one item, or several between commas.
list-and = { $items } and { $last }
list-or = { $items } or { $last }
# These end a list that was cut short: one of lines, and one between commas.
more-lines = …and { $left } more.
more-items = and { $left } more
# A length of time, which other messages take as a value. Two of these may stand side by side.
duration-days =
    { $amount ->
        [one] { $amount } day
       *[other] { $amount } days
    }
duration-hours =
    { $amount ->
        [one] { $amount } hour
       *[other] { $amount } hours
    }
duration-minutes =
    { $amount ->
        [one] { $amount } minute
       *[other] { $amount } minutes
    }
duration-seconds =
    { $amount ->
        [one] { $amount } second
       *[other] { $amount } seconds
    }
page-first = First
page-back = Back
page-next = Next
page-last = Last
page-number = page { $page } of { $pages }
button-cancel = Cancel
button-show-board = Show the board
cancelled = Cancelled, so nothing was changed.

## Trouble that any command can meet

stale = That button is out of date, so nothing happened. `/snl board` shows the game as it stands.
unknown-control = This bot does not know that command or button. `/snl help` lists what it does.
thread-closed = This thread is locked and closed, so nothing happened. A moderator can open it again.
busy = The bot is busy with other heavy work. Try again in a moment.
too-slow = The bot was too slow to open that form. Please try again.
not-moderator = That is for moderators: members with Manage Server or this server's moderator role. Ask one of them.
bad-duration = “{ $text }” will not do. Give a time from { $least } to { $most } with its unit, such as `10m`, `12h` or `2d`.
file-too-big = That is too big: the limit is { $kilobytes } KB. Send something smaller.
download-failed = The bot could not fetch that file from Discord. Send it again.
draft-gone = That preview was already used, is over a week old, or has made way for newer ones. Run its command again.
# Discord writes $when in the reader's language, such as "in 5 seconds".
slow-down = That is a lot at once. Try again { $when }.
storage =
    { $trouble ->
        [full] The bot's disk is full, so nothing was changed. Try again later.
        [locked] The bot's database is busy, so nothing was changed. Try again in a moment.
        [unavailable] The bot cannot reach its database, so nothing was changed. Try again in a moment.
       *[unsure] The bot lost its database while saving. `/snl board` shows whether that counted.
    }
unreadable = This game's data is damaged. A moderator can free the channel with `/snl stop`.
set-aside = This channel's game could not be read, so it was set aside for the bot's host to look at. `/snl new` starts another.
bug = Something went wrong in the bot. `/snl board` shows the game as it stands.
quote-reference = If it keeps happening, give whoever runs this bot the reference `{ $reference }`.

## Small print under a message

reply-lost = A reply got lost on its way. What it answered counted, once.
opened-by = Opened by { $host }.
file-compressed = To fit the upload limit, this comes compressed with gzip. Unpack it first, as 7-Zip or `gunzip` does.
file-in-pieces = To fit the upload limit, this comes compressed with gzip and in { $messages } messages. Open the piece that ends in .001 with 7-Zip, or join the pieces in order with `cat`.
file-not-allowed = The file is missing: the bot lacks the Attach Files permission here. A moderator can grant it.
file-over-limit = The file is missing: it is over this server's upload limit.
picture-not-allowed = No picture: the bot lacks the Attach Files permission here. A moderator can grant it.
picture-failed = No picture: it could not be made.
picture-busy = No picture: the bot is busy. Ask for it again in a moment.
part-left-out = Part of this is left out: the bot lacks the Embed Links permission here. A moderator can grant it.
refused-files = Discord refused the pictures or files of this message, so they are left out.
refused-links = Discord refused a link in this message, so its links are left out.
refused-words = Discord refused some words in this message, so names, titles and notes are left out. A moderator can check the server's AutoMod rules.
refused-text = Discord refused this message's text. Its buttons still work. A moderator can check the server's AutoMod rules.
messages-waiting = Messages are waiting, because the bot may not post here. A moderator can grant it View Channel and Send Messages (and Connect, in a voice channel), or mention it if this is a private thread.
seen-by-one = Only you see this, so nobody can join you: you lack Use External Apps here. A moderator can grant it, or add the bot to the server.

## A server

welcome-heading = Snakes and Ladders is here
welcome-members = Press **Play**, or type `/snl new` in any channel. `/snl help` has the rest.
welcome-moderators = Moderators find boards, events and settings under `/snl-mod`.
button-play = Play
channel-blocked = The bot may not post in { $channel }, so messages for that channel are waiting.
channel-blocked-to = { $moderator }, the bot may not post in { $channel }, so messages for that channel are waiting.
channel-blocked-fix = Grant it View Channel and Send Messages (and Connect, in a voice channel) there, or mention it there if that is a private thread, and they will follow. If it was deleted, `/snl-mod event review` sets another.
settings-heading = This server's settings
settings-board = Default board: { $board }
settings-rules = Default rules: { $rules }
settings-style = Default style: { $style }, { $theme } theme
settings-clock = Default turn clock: { $length }
settings-no-clock = Default turn clock: none
settings-language = Language of public messages: { $language }
settings-no-language = Language of public messages: this server's in Discord
settings-in-thread = New games open in: a thread of their own, where the bot may open one
settings-in-channel = New games open in: the channel
settings-channels = Games are allowed in: { $channels }
settings-every-channel = Games are allowed in: every channel
settings-channels-deleted = Games are allowed in: ⚠️ no channel, since the last one listed was deleted. Use `add-channel`, or `reset:channels` for every channel.
settings-starters = Who may open one: { $roles } and moderators
settings-everyone-starts = Who may open one: everyone
settings-starters-deleted = Who may open one: ⚠️ only moderators, since the last role listed was deleted. Use `add-starter`, or `reset:starters` for everyone.
settings-daily = The daily is posted in: { $channel }, at midnight UTC. `reset:daily` turns that off.
settings-no-daily = The daily is posted in: no channel
settings-pages-on = Web pages for games: allowed
settings-pages-off = Web pages for games: off
# It also ends every link that was given out.
button-settings-pages-off = Turn web pages off
button-settings-pages-on = Allow web pages
settings-moderators = Moderators: members with Manage Server
settings-moderators-and-role = Moderators: members with Manage Server, and { $role }
settings-allow-role = **One more step:** Discord hides `/snl-mod` from that role until you allow it. Open Server Settings → Integrations → this app → `/snl-mod`, and add the role.
settings-how = To change one, run `/snl-mod settings` with its option.
settings-last-channel = { $channel } is the last channel listed, so it stays for now. Without it, games are allowed in every channel.
settings-last-starter = { $role } is the last role listed, so it stays for now. Without it, everyone may open a game.
button-settings-every-channel = Allow every channel
button-settings-every-starter = Let everyone open games

## Playing
##
## Here and under the next headings, $name is a player's or a team's name, often in bold and after their token. Nobody's
## gender is known. $face, $roll and the like are numbers on a die. $square, $from, $to and $at are numbers of squares.
## $rules is one of the rules-name messages, just as it stands. Discord writes $when, such as "in 5 minutes", and $date.

# Stands for a member who asked to be forgotten. Keep it short: a board cuts names after 14 characters.
play-former-player = Former player
# Players that the bot plays. Keep it short: a board cuts names after 14 characters.
play-bot = Bot { $number }
play-strong-bot = Strong bot { $number }
# Ends a sentence that has no full stop of its own.
play-full-stop = { $sentence }.
# $board is a board's name.
play-picture =
    { $rolls ->
        [one] **{ $board }**, after { $rolls } roll
       *[other] **{ $board }**, after { $rolls } rolls
    }
# For a screen reader: these begin the description of a board's picture.
play-alt-board = The board { $board }, { $size } squares.
play-alt-token = { $name } is on { $square }.
# Under a grid that shows only part of a board.
play-grid-window = Squares { $first } to { $last } of { $size }
# $hash is a code by which the rolls can be verified.
play-seal = The dice are sealed, to be checked afterwards: `{ $hash }`
play-standings = Standings
play-standings-empty = Nobody has rolled yet.
# A line of the standings, after its number. More may follow it, after a comma.
play-place-on = { $name } on { $square }
play-place-steps =
    { $steps ->
        [one] 1 step to go
       *[other] { $steps } steps to go
    }
play-place-start = { $name } at the start
play-place-finished = { $name } finished
play-place-left = { $name } left
play-place-kicked = { $name } was removed
play-place-missed = { $name } missed three turns
play-place-out = { $name } is out
# Follows such a line, after a comma.
play-place-proofs =
    { $proofs ->
        [one] { $proofs } approved proof
       *[other] { $proofs } approved proofs
    }
# Keep it short: four of these buttons share a row on a phone. Key opens the legend of the board.
button-play-key = Key
button-play-log = Log
button-play-verify = Verify
button-play-standings = Standings
button-play-as-text = As text
button-play-refresh = Refresh
# Shows how the channel's last game ended.
button-play-last-game = Last game

## Why a move or a command was refused

play-task-open = You have a task to do first. `/snl task` shows it, and `/snl submit` sends proof.
play-no-task = You have no task right now. `/snl roll` gets the next one.
play-proof-waiting = Proof of your task is waiting for review. You will be told when it is decided.
# "They" is the team or player that a moderator named.
play-no-proof = They have no proof waiting. `/snl-mod event queue` shows what is.
play-no-rerolls = You have no rerolls left. Do the task, and send proof with `/snl submit`.
play-no-skips = You have no skips left. Do the task, and send proof with `/snl submit`.
play-not-skippable = The task of a stop or of the last square cannot be skipped. Send proof with `/snl submit`.
play-not-rerollable = No reroll can lead away from this square, so its task must be done. Nothing was spent.
play-not-free-yet =
    { $what ->
        [skip] Not yet: you can skip this task { $when }, at { $date }.
       *[reroll] Not yet: you can reroll this task { $when }, at { $date }.
    }
play-enough-waiting = As much proof is waiting for review as this task can take. Keep yours, and send it if more is needed afterwards.
play-nothing-to-undo = There is nothing to undo: it goes one step back. `/snl-mod event move` puts a token on another square.
play-still-playing = That member is already in the event, so nothing needs doing.
play-off-board = That square will not do. Give one up to { $square }.
play-no-game = There is no game in this channel. `/snl new` opens one, and `/snl daily` is one to play alone.
play-event-over = **{ $event }** has ended. `/snl standings` shows how it went, and `/snl new` opens a game.
play-event-elsewhere = There is no game in this channel. For an event, go to { $channels }. For a game of your own, use `/snl new`.
play-games-in-threads = There is no game in this channel itself. For one in a thread, go to { $channels }. For a game of your own, use `/snl new`.
play-played-elsewhere = That game is played in { $channel }, so its buttons work only there.
play-finished = You have already reached the finish. `/snl standings` shows how the others are doing.
play-game-open = This channel already has a game. `/snl board` shows it, and its host or a moderator can end it with `/snl stop`. A second game needs another channel or thread.
play-over = That game is over. `/snl new` opens another.
play-not-started = The game has not begun. Its host begins it with `/snl start`.
play-already-started = The game has already begun. `/snl board` shows it.
play-paused = The game is paused. Its host or a moderator can go on with `/snl resume` in the game's channel.
play-pick-first = You have thrown already. Pick your move on the board.
play-not-your-pick = That way is for { $name } to pick.
play-not-paused = The game is not paused. `/snl board` shows it.
play-nobody-seated = Nobody has a seat yet. `/snl join` takes one.
play-not-seated = You have no seat yet. `/snl join` takes one.
play-not-playing = You are not in this game, so there is nothing to leave.
play-out = You are no longer playing in this game. `/snl board` lets you watch.
play-already-seated = You already have a seat. `/snl board` shows the game.
play-not-your-turn = It is { $name }'s turn. Roll when the board names you.
play-not-host = Only the host or a moderator can do that. Ask one of them.
play-not-host-named = Only the host, { $name }, or a moderator can do that. Ask one of them.
play-target-not-seated = That member is not playing in this game. `/snl board` shows who is.
play-not-yet = Not yet: you can roll { $when }, at { $date }.

## Help

help-heading = Snakes and Ladders
help-aim = Race to the last square. 🪜 Ladders take you up and 🐍 snakes take you down.
help-new = `/snl new` opens a game in this channel
help-join = `/snl join` takes a seat
help-roll = `/snl roll` rolls on your turn
help-board = `/snl board` shows where everyone is
help-that-is-all = That is all you need, and the buttons do the same.
help-alone = **On your own:** `/snl daily` is a new two-minute board each day, on the same dice for everyone.
help-during = **During a game:** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`
help-host = **For the game's host:** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`
help-afterwards = **Afterwards:** `/snl verify` checks the dice. `/snl stats`, `/snl top` and `/snl history` keep score, and `/snl forget` takes you out of them.
help-events = **In a community event:** `/snl standings`, and in a race `/snl task` and `/snl submit`
help-moderators = **For moderators:** `/snl-mod` has boards, settings and events.
# The text of three links.
help-privacy = Privacy policy
help-terms = Terms of service
help-support = Support

## The key to a board

# Each heads a list of such squares, as $kind below.
key-kind-ladder = Ladders
key-kind-snake = Snakes
key-kind-teleport = Teleporters work both ways
key-kind-spring = Springs repeat your roll
key-kind-freeze = Freezes cost a turn, or as many as shown
key-kind-stop = Stops that nobody walks past
key-kind-gift = Gifts hold an item
key-kind-fork = Forks, where you pick your way
key-kind-join = Branches that join again
# One ladder, snake or teleporter in such a list. Keep it short: there may be 200.
key-jump = { $at } to { $to }
# $squares is that list, between commas: under a grid, for a screen reader, and in the key itself.
key-under-grid = { $kind }: { $squares }
key-spoken = { $kind }: { $squares }.
key-line = **{ $kind }:** { $squares }.
key-size = **{ $board }** has { $size } squares.
key-nearest = These are the { $shown } special squares nearest to square { $square }.
# $finish and $shared are emoji.
key-grid = { $finish } is the finish, and { $shared } is several players. A row's label is its leftmost square and its direction.
# The values of these two are emoji.
key-trail = { $start } is where the last move began, and { $up } or { $down } where it climbed or slid.
key-items = Items: { $shield } shield, { $boost } boost, { $push } push, { $swap } swap.
# A list of the rules follows. "It" is the game.
key-rules = It is played under { $rules }:

## Tokens

# The names of 🔴 🔷 💚 ⭐ 🍇 🟧 🌸 🎩 🐳 🌙 🍄 🚀, in that order.
# At most 90 characters.
token-red-circle = Red circle
token-blue-diamond = Blue diamond
token-green-heart = Green heart
token-star = Star
token-grapes = Grapes
token-orange-square = Orange square
token-blossom = Blossom
token-top-hat = Top hat
token-whale = Whale
token-moon = Moon
token-mushroom = Mushroom
token-rocket = Rocket
token-none-yet = Pick a token, and it is yours in every game in turns.
# $token is an emoji and its name, here and below.
token-yours = Your token is **{ $token }**.
token-kept = A game under way keeps its tokens, so in this one you stay { $token }.
token-for-now = In this game you have { $token } for now.
token-taken = Another player had it first, so in this game you have { $token }.
# At most 150 characters.
token-placeholder = Pick a token
# At most 100 characters.
token-any = Whichever is free
button-token = Token

## A move
##
## A move reads "Ana rolled 3: 0 → 3, up a ladder to 15." $steps is a list of the move-step messages, between commas and
## in the order in which they happened. Any step may follow any other, so word each to stand alone, without a subject.
## Keep all of these short: a move should fit one line on a phone, which is about 38 characters.

# $roll is a number, or one of the three move-die messages.
move-rolled = { $name } rolled { $roll }: { $steps }.
# The player used a boost, and rolled no die.
move-boosted = { $name } boosted: { $steps }.
move-picked-way = { $name } rolled { $roll } and picked a way: { $steps }.
log-rolled-to-fork = { $name } rolled { $roll }, which meets a fork.
log-rerolled-to-fork = { $name } rerolled { $roll }, which meets a fork.
log-at-fork = { $name } came to a fork.
move-advanced = { $name } moved on: { $steps }.
move-rerolled = { $name } rerolled { $roll }: { $steps }.
move-rolled-by-bot = The bot rolled { $roll } for { $name }: { $steps }.
# $helper is another player's name.
move-rolled-by-player = { $helper } rolled { $roll } for { $name }: { $steps }.
# Of two dice: both showed the same; the other led to the same square; the other was passed over.
move-die-double = { $face } (a double)
move-die-alike = { $face } (or { $other })
move-die-picked = { $face } (not { $other })
# The first step, for reading aloud. Otherwise it is "3 → 7".
move-step-walk = from { $from } to { $to }
# $step is a walk, such as "40 → 54". $square is where it turned off.
move-step-via = { $step } via { $square }
# After a spring.
move-step-walk-on = on to { $to }
# $last is the last square. The first step with an arrow, the same for reading aloud, and a step after a spring.
move-step-bounce = { $from } → { $last } and bounced back to { $to }
move-step-bounce-spoken = from { $from } to { $last } and bounced back to { $to }
move-step-bounce-on = on to { $last } and bounced back to { $to }
move-step-stay = that overshoots { $last }, so stays on { $to }
move-step-stay-brief = too far, stays on { $to }
# The variants are only for the English "a" and "an".
move-step-wait =
    { $face ->
        [8] it takes an 8 to leave the start
        [11] it takes an 11 to leave the start
        [18] it takes an 18 to leave the start
       *[other] it takes a { $face } to leave the start
    }
move-step-forfeit = a third { $face } in a row, so stays on { $to }
move-step-restart = a third { $face } in a row, so from { $from } back to the start
move-step-ladder = up a ladder to { $to }
move-step-snake = down a snake to { $to }
move-step-teleport = teleported to { $to }
# A square that repeats the roll.
move-step-spring = a spring
move-step-freeze =
    { $turns ->
        [one] frozen for { $turns } turn
       *[other] frozen for { $turns } turns
    }
# A square that nobody walks past.
move-step-stop = a stop
# The move ended on a snake, and a shield was used up.
move-step-shield = the snake bites the shield
# Stands for the middle of a long chain.
move-step-more = and so on
# Sentences that may follow a move. The variants are only for the English "a" and "an".
move-face-again =
    { $face ->
        [8] An 8 rolls again.
        [11] An 11 rolls again.
        [18] An 18 rolls again.
       *[other] A { $face } rolls again.
    }
# Of the player who has just moved.
move-again = Rolls again.
# "That" is the move, and $name another player.
move-bumps = That sends { $name } back to the start.
move-sits-out =
    { $turns ->
        [one] { $name } is frozen and sits out { $turns } turn.
       *[other] { $name } is frozen and sits out { $turns } turns.
    }
# Three or more.
move-many-sit-out = { $players } frozen players sit out.
# What a board's designer wrote on a square.
move-note = “{ $text }”

## Remarks after a move
##
## Seven for each occasion, used in turn. They need not be literal, but no two may be the same.
## Keep them short: up to about 20 characters.

# Up one of the longest ladders.
cheer-climb-1 = What a climb!
cheer-climb-2 = Sky high!
cheer-climb-3 = Way up!
cheer-climb-4 = A giant leap!
cheer-climb-5 = Lift-off!
cheer-climb-6 = What a shortcut!
cheer-climb-7 = Soaring!
# Down one of the longest snakes.
cheer-fall-1 = Ouch!
cheer-fall-2 = What a fall!
cheer-fall-3 = That hurts!
cheer-fall-4 = A long way down!
cheer-fall-5 = Swallowed whole!
cheer-fall-6 = Brutal!
cheer-fall-7 = Oh no!
# The player has taken the lead.
cheer-lead-taken-1 = New leader!
cheer-lead-taken-2 = Takes the lead!
cheer-lead-taken-3 = Out in front!
cheer-lead-taken-4 = Now first!
cheer-lead-taken-5 = Pulls ahead!
cheer-lead-taken-6 = Leads now!
cheer-lead-taken-7 = Into the lead!
# The player has lost it.
cheer-lead-lost-1 = Lead lost!
cheer-lead-lost-2 = No longer first!
cheer-lead-lost-3 = There goes the lead!
cheer-lead-lost-4 = Dethroned!
cheer-lead-lost-5 = Loses the lead!
cheer-lead-lost-6 = Out of the lead!
cheer-lead-lost-7 = The lead is gone!
# The move ended next to a snake's head.
cheer-by-snake-1 = Dodged a snake!
cheer-by-snake-2 = A snake just missed!
cheer-by-snake-3 = Phew, no bite!
cheer-by-snake-4 = Nearly bitten!
cheer-by-snake-5 = Beside the fangs!
cheer-by-snake-6 = Almost snake food!
cheer-by-snake-7 = Hiss and a miss!
# The move ended one square before the finish.
cheer-by-finish-1 = One short!
cheer-by-finish-2 = One to go!
cheer-by-finish-3 = Just one more!
cheer-by-finish-4 = One from home!
cheer-by-finish-5 = On the doorstep!
cheer-by-finish-6 = One square left!
cheer-by-finish-7 = Off by one!

## What the next roll may meet

# Keep it short: this line and its parts should fit a phone. It reads "Ahead: **2** 🪜 to 14 · **5** 🏁 wins".
ahead-list = Ahead: { $rolls }
ahead-nothing = Ahead: only plain squares
# In a race, whose plain squares have tasks.
ahead-no-jump = Ahead: no jump or stop
# The parts of that line. $faces is a number or a range, and $icon the emoji of a square.
ahead-wins = **{ $faces }** { $icon } wins
ahead-to = **{ $faces }** { $icon } to { $to }
ahead-on = **{ $faces }** { $icon } on { $to }
ahead-enters = **{ $faces }** leaves the start
ahead-restart = **{ $faces }** back to the start
ahead-forfeit = **{ $faces }** is lost
ahead-fork = **{ $faces }** { $icon } pick a way
# The same for reading aloud. The variants are only for the English "a" and "an".
ahead-spoken-nothing = Only plain squares are within one roll.
ahead-spoken-fork = With { $face } you pick a way at a fork.
ahead-spoken-wins =
    { $face ->
        [8] An 8 wins.
        [11] An 11 wins.
        [18] An 18 wins.
       *[other] A { $face } wins.
    }
ahead-spoken-finishes =
    { $face ->
        [8] An 8 reaches the finish.
        [11] An 11 reaches the finish.
        [18] An 18 reaches the finish.
       *[other] A { $face } reaches the finish.
    }
ahead-spoken-ladder =
    { $face ->
        [8] An 8 meets a ladder and ends on { $to }.
        [11] An 11 meets a ladder and ends on { $to }.
        [18] An 18 meets a ladder and ends on { $to }.
       *[other] A { $face } meets a ladder and ends on { $to }.
    }
ahead-spoken-snake =
    { $face ->
        [8] An 8 meets a snake and ends on { $to }.
        [11] An 11 meets a snake and ends on { $to }.
        [18] An 18 meets a snake and ends on { $to }.
       *[other] A { $face } meets a snake and ends on { $to }.
    }
ahead-spoken-teleport =
    { $face ->
        [8] An 8 teleports to { $to }.
        [11] An 11 teleports to { $to }.
        [18] An 18 teleports to { $to }.
       *[other] A { $face } teleports to { $to }.
    }
ahead-spoken-spring =
    { $face ->
        [8] An 8 meets a spring and ends on { $to }.
        [11] An 11 meets a spring and ends on { $to }.
        [18] An 18 meets a spring and ends on { $to }.
       *[other] A { $face } meets a spring and ends on { $to }.
    }
ahead-spoken-freeze =
    { $face ->
        [8] An 8 freezes on { $to }.
        [11] An 11 freezes on { $to }.
        [18] An 18 freezes on { $to }.
       *[other] A { $face } freezes on { $to }.
    }
ahead-spoken-stop =
    { $face ->
        [8] An 8 stops on { $to }.
        [11] An 11 stops on { $to }.
        [18] An 18 stops on { $to }.
       *[other] A { $face } stops on { $to }.
    }
ahead-spoken-gift =
    { $face ->
        [8] An 8 finds a gift on { $to }.
        [11] An 11 finds a gift on { $to }.
        [18] An 18 finds a gift on { $to }.
       *[other] A { $face } finds a gift on { $to }.
    }
ahead-spoken-shield =
    { $face ->
        [8] An 8 meets a snake on { $to } and uses up the shield.
        [11] An 11 meets a snake on { $to } and uses up the shield.
        [18] An 18 meets a snake on { $to } and uses up the shield.
       *[other] A { $face } meets a snake on { $to } and uses up the shield.
    }
ahead-spoken-restart =
    { $face ->
        [8] An 8 goes back to the start.
        [11] An 11 goes back to the start.
        [18] An 18 goes back to the start.
       *[other] A { $face } goes back to the start.
    }
ahead-spoken-forfeit =
    { $face ->
        [8] An 8 is lost.
        [11] An 11 is lost.
        [18] An 18 is lost.
       *[other] A { $face } is lost.
    }
# The variants are only for the English "a" and "an".
ahead-spoken-enters =
    { $face ->
        [8] Only an 8 leaves the start.
        [11] Only an 11 leaves the start.
        [18] Only an 18 leaves the start.
       *[other] Only a { $face } leaves the start.
    }

## Picking one of two dice

# The variants are only for the English "a" and "an".
pick-prompt =
    You threw { $first ->
        [8] an 8
        [11] an 11
        [18] an 18
       *[other] a { $first }
    } and { $second ->
        [8] an 8
        [11] an 11
        [18] an 18
       *[other] a { $second }
    }. Pick one.
pick-bumps = The { $face } sends { $name } back.
pick-again = The { $face } rolls again.
pick-rolled = You rolled **{ $face }**.
pick-way = Pick your way.
pick-way-bumps = Going to { $to } sends { $name } back.
# At most 100 characters.
pick-list = Pick your move
# A button. $pick says where a move leads, and $steps how far that is from the finish. Two share a row on a phone.
pick-with-steps = { $pick } · { $steps } left
# Stands in place of a square's number on a button: "4 → start". It can also be $to below.
pick-start-square = start
# Keep it short: these are buttons that say where a die leads, and two share a row on a phone.
pick-stay = { $face }: stay
pick-finish = { $face }: finish
pick-restart = { $face }: back to the start
pick-walk = { $face }: to { $to }
pick-bounce = { $face }: bounce to { $to }
pick-ladder = { $face }: ladder to { $to }
pick-snake = { $face }: snake to { $to }
pick-teleport = { $face }: teleport to { $to }
pick-spring = { $face }: spring to { $to }
pick-freeze = { $face }: freeze on { $to }
pick-stop = { $face }: stop on { $to }
pick-gift = { $face }: gift on { $to }
pick-shield = { $face }: use shield on { $to }

## Items

# The rewards of tasks, of which the first four are items. They stand as $item in other messages.
item-shield = a shield
item-boost = a boost of { $squares }
item-push = a push of { $squares }
item-swap = a swap
item-skip = a skip
item-reroll = a reroll
# Follows a player's position.
item-hand = with { $items }
# Under a task, and each may be followed by one of the four effects.
item-reward = Reward: { $item }.
item-reward-first = Reward, only for the first to do it: { $item }.
item-effect-shield = It stops the next snake or push.
item-effect-boost = Play it before a roll to walk that many squares.
item-effect-push = Play it to send a rival back that many squares.
item-effect-swap = Play it before a roll to trade places with a rival.
# After a task's title in a list.
item-gives = gives { $item }
item-gives-first = first to do it gets { $item }
# These follow an approval.
item-earned = That earns { $item }.
item-hand-was-full = It would earn { $item }, but the hand is full.
# These follow a move that ends on a gift.
item-found = The gift is { $item }.
item-not-found = No room for the gift.
# $name plays an item against $rival, who was on $from and is now on $to. Keep these short and lively.
item-pushed-1 = { $name } shoves { $rival } from { $from } back to { $to }!
item-pushed-2 = { $name } elbows { $rival } from { $from } down to { $to }!
item-pushed-3 = { $name } trips { $rival }, who tumbles from { $from } to { $to }!
item-swapped-1 = Switch! { $name } takes { $from }, and { $rival } gets { $to }.
item-swapped-2 = { $name } steals { $from }, and leaves { $rival } on { $to }!
item-blocked-1 = { $name } shoves, but { $rival } had a shield!
item-blocked-2 = Clang! { $name } only breaks the shield of { $rival }.
item-blocked-3 = { $name } bounces off the shield of { $rival }!
# In an event, an item waits until its target has finished their task or picked their way.
item-push-waits = { $name } played a push against { $rival }. It lands once { $rival } is done on that square.
item-swap-waits = { $name } played a swap with { $rival }. It happens once { $rival } is done on that square.
item-incoming = A rival has played { $item } against you. It lands once you are done on this square.
item-swap-holds = The roll waits for the swap.
item-returned = { $name } gets back { $item }, which never reached { $rival }.
# After a moderator undid a push or a swap.
item-undone = { $name } is on { $to } again.
item-aim-push = Push whom back { $squares }?
item-aim-swap = Swap places with whom?
# At most 150 characters.
item-aim-list = Pick a rival
# On a button.
# At most 25 characters.
item-target = { $name } on { $square }
# At most 25 characters.
item-target-shielded = { $target }, shielded
# These three share a row with Roll on a phone.
button-item-boost = Boost
button-item-push = Push
button-item-swap = Swap
button-item-back = Back
button-item-call-off = Call off the swap
item-refused-none = You do not hold that item any more. `/snl board` shows what you have.
item-refused-not-yours = That item is someone else's. `/snl board` shows yours.
item-refused-played = You have played an item already. Roll before you play another.
item-refused-forbidden = This event allows no items against rivals.
item-refused-task-first = Finish your task first. You can play that item before your next roll.
item-refused-bad-target = That would not move them. Press the item again, and pick someone else.
item-refused-no-target = Nobody can be moved by that item now, so you keep it.
item-refused-hand-full = They hold { $most } items already. They must use one first.
item-refused-swap-waiting = Your swap waits until your rival is done on their square, and so does your roll. You can call it off and keep the item.

## The log
##
## $actor mentions the host, moderator or player who did it.

# $game is the name of a board or an event.
log-heading = Log of { $game }
log-empty = Nothing has happened yet.
log-more =
    { $lines ->
        [one] …{ $lines } line more in `/snl log`
       *[other] …{ $lines } lines more in `/snl log`
    }
log-started = The game began.
log-autoplay-on = { $name } is on autoplay.
log-autoplay-off = { $name } is off autoplay.
log-autoplay-forced = { $name } is off autoplay, because this game has played itself for hundreds of moves without ending.
log-joined-late = { $name } joined, at the start.
log-out-of-time = { $name } ran out of time.
log-left = { $name } left the game.
log-kicked = { $name } was removed from the game.
log-kicked-by = { $name } was removed from the game by { $actor }.
log-missed = { $name } missed three turns in a row and is out.
log-missed-by = { $name } was away for three turns, and was dropped by { $actor }.
log-submitted = { $name } sent proof.
log-reviewed =
    { $verdict ->
       *[approved] Proof from { $name } was approved.
        [rejected] Proof from { $name } was rejected.
    }
log-reviewed-by =
    { $verdict ->
       *[approved] Proof from { $name } was approved by { $actor }.
        [rejected] Proof from { $name } was rejected by { $actor }.
    }
# For a task that asks for several of something. $done is how many are done now.
log-counted =
    { $verdict ->
       *[approved] Proof from { $name } was approved, which makes { $done }.
        [rejected] Proof from { $name } was rejected, which makes { $done }.
    }
log-counted-by =
    { $verdict ->
       *[approved] Proof from { $name } was approved by { $actor }, which makes { $done }.
        [rejected] Proof from { $name } was rejected by { $actor }, which makes { $done }.
    }
log-skipped = { $name } skipped the task.
# Waiting long enough had made the skip free.
log-skipped-free = { $name } skipped the task, after the wait.
log-waived = { $name } has nothing to do there.
log-resumed = The game went on.
log-resumed-by = The game was resumed by { $actor }.
log-finished = { $name } reached the finish.
log-wins = { $name } wins!
# Beside a sentence that says why the game ended early.
log-wins-early = { $name } wins.
log-wins-by-default = { $name } wins by default.
log-nobody-else = Nobody else is still playing.
log-ended-idle-by = { $actor } ended the game, since nobody had played it for 15 minutes.
log-ended-won = The game is over.
log-ended-default = Everyone else left.
log-ended-deserted = The game ended because nobody was left to play.
log-ended-stopped = The game was stopped.
log-ended-idle = The game closed because nobody was playing.
log-ended-gone = The game ended because its channel or server went away.
log-ended-time = The event has ended.

## What moderators did
##
## Each deed is a whole sentence without its full stop. It gets one from play-full-stop, or goes into deed-with-reason.
## $moderator and $member are mentions. $team and $former are names of teams.

# $reason is what the moderator typed.
deed-with-reason = { $sentence }: { $reason }
# Stands for $moderator where it is not known who that was. Keep $moderator the subject of each deed, so that it fits.
deed-unknown-moderator = A moderator
deed-paused = The game was paused
deed-paused-by = The game was paused by { $actor }
deed-stopped = { $moderator } stopped the game
deed-ended = { $moderator } ended the event
deed-moved = { $moderator } moved { $name } from { $from } to { $to }
deed-readmitted = { $moderator } brought { $name } back
deed-reopened = { $moderator } took back the rejection of the proof from { $name }
deed-revoked = { $moderator } rejected a proof from { $name }, who was on { $from } and is back on { $to }
deed-restored = { $moderator } took back the rejection of a proof from { $name }, who has everything back and is on { $to }
deed-undid =
    { $what ->
        [roll] { $moderator } undid the last roll of { $name }, who was on { $from } and is now on { $to }
        [approval] { $moderator } undid the approval of the proof from { $name } on { $to }
        [skip] { $moderator } undid the skip of { $name } on { $to }
        [move] { $moderator } undid the move of { $name }, who was on { $from } and is now on { $to }
       *[step] { $moderator } undid the last step of { $name }, who is now on { $to }
    }
deed-gave-skips =
    { $skips ->
        [one] { $moderator } gave { $name } { $skips } skip
       *[other] { $moderator } gave { $name } { $skips } skips
    }
deed-gave-rerolls =
    { $rerolls ->
        [one] { $moderator } gave { $name } { $rerolls } reroll
       *[other] { $moderator } gave { $name } { $rerolls } rerolls
    }
deed-gave-both =
    { $moderator } gave { $name } { $skips ->
        [one] { $skips } skip
       *[other] { $skips } skips
    } and { $rerolls ->
        [one] { $rerolls } reroll
       *[other] { $rerolls } rerolls
    }
deed-took-skips =
    { $skips ->
        [one] { $moderator } took { $skips } skip back from { $name }
       *[other] { $moderator } took { $skips } skips back from { $name }
    }
deed-took-rerolls =
    { $rerolls ->
        [one] { $moderator } took { $rerolls } reroll back from { $name }
       *[other] { $moderator } took { $rerolls } rerolls back from { $name }
    }
deed-took-both =
    { $moderator } took { $skips ->
        [one] { $skips } skip
       *[other] { $skips } skips
    } and { $rerolls ->
        [one] { $rerolls } reroll
       *[other] { $rerolls } rerolls
    } back from { $name }
# To and from an event.
deed-added-player = { $moderator } added { $name }
deed-removed-player = { $moderator } removed { $name }
deed-joined-team =
    { $who ->
       *[known] { $member } joined { $team }
        [unknown] A member joined { $team }
    }
deed-left-team =
    { $who ->
       *[known] { $member } left { $team }
        [unknown] A member left { $team }
    }
deed-put-on-team =
    { $who ->
       *[known] { $moderator } put { $member } on { $team }
        [unknown] { $moderator } put a member on { $team }
    }
deed-removed-from-team =
    { $who ->
       *[known] { $moderator } removed { $member } from { $team }
        [unknown] { $moderator } removed a member from { $team }
    }
deed-removed-from-event =
    { $who ->
       *[known] { $moderator } removed { $member } from the event
        [unknown] { $moderator } removed a member from the event
    }
deed-host-passed = { $name } is now the host
deed-rules-set = { $moderator } chose { $rules }
deed-board-set = { $moderator } chose the board { $board }
# $style is emoji, picture or text.
deed-style-set = { $moderator } chose the style “{ $style }”
# In these three, $item is such as "a shield".
deed-gave-item = { $moderator } gave { $name } { $item }
deed-took-item = { $moderator } took { $item } back from { $name }
deed-recalled = { $moderator } undid { $item } by { $name } against { $rival }, and gave it back
deed-team-set = { $moderator } set up { $team }
deed-captains-set = { $moderator } changed the captains of { $team }
deed-team-added = { $moderator } added the team { $team }
deed-team-renamed = { $moderator } renamed the team { $former } to { $team }
deed-task-set = { $moderator } edited the task on { $square }
deed-stop-set = { $moderator } made { $square } a stop
deed-stop-cleared = { $moderator } cleared the stop on { $square }
deed-sheet-imported = { $moderator } imported a corrected sheet
deed-review-moved = { $moderator } moved the review to another channel
# "It" is the event. $start and $end are dates with their times, and $length is a length of time.
deed-rescheduled =
    { $ends ->
        [at] { $moderator } changed the schedule, so that it ends { $end }
        [after] { $moderator } changed the schedule, so that it ends { $length } after its start
       *[open] { $moderator } changed the schedule
    }
deed-rescheduled-start =
    { $ends ->
        [at] { $moderator } changed the schedule, so that it starts { $start } and ends { $end }
        [after] { $moderator } changed the schedule, so that it starts { $start } and ends { $length } after its start
       *[open] { $moderator } changed the schedule, so that it starts { $start }
    }
deed-end-fixed = It ends { $end }

## The result

result-lobby-idle = The lobby closed because nobody started the game. `/snl new` opens another.
result-lobby-closed = The lobby is closed. `/snl new` opens another.
# Headlines.
result-wins = { $name } wins!
result-wins-by-default = { $name } wins by default
# $game is the name of a board or an event.
result-length =
    { $rolls ->
        [one] { $game }, { $rolls } roll.
       *[other] { $game }, { $rolls } rolls.
    }
# "Standings" is button-play-standings.
result-more-players = Standings has all { $players } players.
# Keep it short: five buttons share this row. Replay shows an animation, and Story a chart.
button-result-rematch = Rematch
button-result-replay = Replay
button-result-story = Story
# Keep it short: the lines from here to result-no-chart share a phone's screen with a chart.
result-turning-point = **Turning point:** { $name }, from { $from } to { $to }.
# The roll with that number follows, in full, and then result-swing.
result-turning-roll = **Turning point, roll { $number }:**
# $before and $after are chances of winning, in percent.
result-swing = That took { $name } from { $before } to { $after }.
# Labels, for $label below.
result-luck = Luck
result-luckiest = Luckiest
result-least-unlucky = Least unlucky
result-unluckiest = Unluckiest
result-least-lucky = Least lucky
# $turns is a figure with one decimal, and $count is the same number for choosing a plural.
result-luck-saved =
    { NUMBER($count, minimumFractionDigits: 1) ->
       *[other] **{ $label }:** { $name } saved { $turns } turns.
    }
result-luck-lost =
    { NUMBER($count, minimumFractionDigits: 1) ->
       *[other] **{ $label }:** { $name } lost { $turns } turns.
    }
result-luck-average = **{ $label }:** { $name } had average luck.
result-even-saved =
    { NUMBER($count, minimumFractionDigits: 1) ->
       *[other] **Luck:** even. Each player saved { $turns } turns.
    }
result-even-lost =
    { NUMBER($count, minimumFractionDigits: 1) ->
       *[other] **Luck:** even. Each player lost { $turns } turns.
    }
result-even-average = **Luck:** even. Each player had average luck.
# $players is a list of names, each with a figure.
result-picks = **Turns lost by picks:** { $players }.
# The worst pick of a die in the game. The variants are only for the English "a" and "an".
result-costliest =
    { $face ->
        [8] **Costliest:** { $name } took an 8 on { $square }.
        [11] **Costliest:** { $name } took an 11 on { $square }.
        [18] **Costliest:** { $name } took an 18 on { $square }.
       *[other] **Costliest:** { $name } took a { $face } on { $square }.
    }
# Follows it. $face is the other die.
result-better-pick =
    { NUMBER($count, minimumFractionDigits: 1) ->
       *[other] The { $face } was { $turns } turns better.
    }
result-costliest-way = **Costliest:** { $name } went from { $from } to { $to }.
result-better-way =
    { NUMBER($count, minimumFractionDigits: 1) ->
       *[other] Going to { $to } was { $turns } turns better.
    }
# A bump sends another player back to the start.
result-no-chart = Bumps rule out exact odds, so there is no chart. Turns are counted as if each played alone.
result-no-chart-items = Items rule out exact odds, so there is no chart. Luck counts only the dice.
# For a screen reader.
result-chart-alt = A chart of each player's chance of winning, roll by roll.
result-chart-alt-best-play = A chart of each player's chance of winning under best play, roll by roll.
result-chart-peak = { $name } peaked at { $chance }.
result-replay =
    { $rolls ->
        [one] **Replay of { $board }**, { $rolls } roll
       *[other] **Replay of { $board }**, { $rolls } rolls
    }
# For a screen reader.
result-replay-alt =
    { $rolls ->
        [one] An animation of all { $rolls } roll on the board { $board }. The log has them in words.
       *[other] An animation of all { $rolls } rolls on the board { $board }. The log has them in words.
    }

## The lobby of a game in turns
##
## A word in bold that a member is told to press is a button's label, and must match it.

lobby-heading = Snakes and Ladders: { $board }
# A list of the rules follows.
lobby-aim = The first to square { $square } wins, under { $rules }:
# $length is a length of time.
lobby-clock = You have { $length } a turn, then the bot rolls for you. Three misses in a row put you out.
lobby-cannot-post = The bot cannot post here by itself, so it rolls for you only when another player next acts.
lobby-host = { $name } (host)
lobby-rematch = **Rematch!** Waiting for { $players }.
lobby-invited = { $players }: you asked to be called for this game.
lobby-how = Press **Join** to play. The host presses **Start**.
# Follows lobby-how: the lobby closes if nobody starts the game.
lobby-closes = Closes { $when } if nobody does.
# At most 150 characters.
lobby-change-rules = Change the rules
# At most 150 characters.
lobby-change-board = Change the board
# At most 150 characters.
lobby-change-style = Change the style
# An entry of those lists, with how long a game of four players takes.
# At most 50 characters.
lobby-choice-minutes = { $choice } · { $minutes } min for four
# At most 90 characters.
lobby-board-classic = { $size } squares, the board that everyone knows
# At most 90 characters.
lobby-board-sprint = { $size } squares, for a quick round
# At most 90 characters.
lobby-board-odyssey = { $size } squares, with long climbs and long falls
# At most 90 characters.
lobby-board-carnival = { $size } squares, with teleports, springs and freezes
# At most 90 characters.
lobby-board-crossroads = { $size } squares with forks: short and risky, or long and safe
# At most 90 characters.
lobby-board-saved = { $size } squares, made on this server
# At most 100 characters.
lobby-style-emoji = a small grid that changes at once
# At most 100 characters.
lobby-style-picture = a drawn board with your avatars, a little slower
# At most 100 characters.
lobby-style-text = sentences only, for a screen reader
# Keep it short: the first four share a row on a phone.
button-lobby-join = Join
button-lobby-start = Start
button-lobby-add-bot = Add bot
button-lobby-leave = Leave
# It adds a computer player and starts the game.
button-lobby-play-bot = Play a bot
button-lobby-call-me = Call me for the next game
button-lobby-add-strong-bot = Add strong bot
button-lobby-remove-bot = Remove bot
# The name of a game's thread.
# At most 40 characters.
lobby-thread-name = { $board } with { $host }
lobby-thread-opened = { $name } opened a game of { $board } in { $channel }. Join it there.
lobby-channel-taken = This channel already has a game. `/snl board` shows it, and its host or a moderator can end it with `/snl stop`. Yours can have a thread of its own.
lobby-channel-abandoned = This channel has a game, but nobody has played it for 15 minutes. You can end it for good and open yours.
lobby-channel-abandoned-or-thread = This channel has a game, but nobody has played it for 15 minutes. You can end it for good and open yours, or open yours in a thread.
button-lobby-thread = Open a thread
# "It" is the abandoned game.
button-lobby-end = End it
lobby-watching = You are not in this game, and it is too late to join. I can ping you when the next one opens in this channel.
lobby-may-join = You are not in this game. Until someone is halfway, you can still join at the start.
lobby-call-on = I will ping you once, when the next game opens in this channel.
lobby-call-off = You will not be pinged for the next game.
lobby-calls-full = More people have asked than the next game has seats. Open your own with `/snl new thread:true`.
lobby-not-alone = Someone has joined meanwhile. Press **Start**, or **Add bot** first.
lobby-alone = Nobody else has joined yet. Wait for them, press **Play a bot**, or play alone with `/snl start`.
lobby-host-starts = You are seated. Wait for the host to begin the game.
lobby-host-starts-named = You are seated. Wait for the host, { $name }, to begin the game.
# May follow either of those.
lobby-anyone-starts = If nothing happens for five minutes, anyone seated can start it.
lobby-kicked = You were removed from this game, so you cannot join it again. Join the next one.
lobby-crooked-sides = `sides` is only for the standard die. Leave out either `dice` or `sides`.
lobby-unknown-die = That is no die. Type a name such as `lucky`, `none`, up to 6 dice with a sum of at most 40 such as `2d6`, or up to 20 whole weights such as `19:19:19:3`.
lobby-in-thread = You have a lobby waiting in { $channel }. Play it, or close it there with `/snl stop`.
lobby-no-bot = There is no bot in this lobby. **Add bot** seats one.
lobby-not-abandoned = That game is being played again, so it goes on. `/snl board` shows it.
lobby-no-thread-here = The bot cannot open a thread here. Leave out `thread`, or use a text channel of a server where the bot has Create Public Threads and Send Messages in Threads.
lobby-thread-failed = Discord did not open the thread, so no game was opened. Try again, or use `thread:false`.
lobby-thread-underway = A thread is being opened for you already. It appears in this channel in a moment.
lobby-full = All 12 seats are taken. Open a second game with `/snl new thread:true`.

## The board of a game in turns
##
## Keep these short, as far as the buttons: a line on a phone has about 38 characters, and each line that wraps hides
## one of the latest moves.

# The heading for reading aloud, and what may follow it.
turn-heading-spoken = **{ $board }** has { $size } squares and { $rules }.
turn-crooked-spoken = The die is crooked.
# A label in the usual heading.
turn-crooked = crooked die
# Where a player is. Two of these share a line. An emoji may follow the number in $square.
turn-place = { $name } on { $square }
turn-place-frozen =
    { $turns ->
        [one] { $name } on { $square }, frozen for { $turns } turn
       *[other] { $name } on { $square }, frozen for { $turns } turns
    }
turn-place-out = { $name } is out
# The same for reading aloud. They get their full stop from play-full-stop.
turn-spoken-start = { $name } is at the start
turn-spoken-start-frozen =
    { $turns ->
        [one] { $name } is at the start, frozen for { $turns } turn
       *[other] { $name } is at the start, frozen for { $turns } turns
    }
turn-spoken-place = { $name } is on { $square }
turn-spoken-place-frozen =
    { $turns ->
        [one] { $name } is on { $square }, frozen for { $turns } turn
       *[other] { $name } is on { $square }, frozen for { $turns } turns
    }
turn-spoken-finished = { $name } has finished
# Labels after a player's place.
turn-note-autoplay = (autoplay)
turn-note-away = (away)
turn-note-last-miss = (one miss left)
turn-yours = **Your turn,** { $name }.
# Sentences that may follow it. To miss a turn is to let its time run out.
turn-clock = Time runs out { $when }.
turn-last-miss = One more miss and you are out.
turn-last-absence = Miss this one, and you can be dropped.
turn-paused-roll = **Paused.** The host can resume; then { $name } rolls.
turn-paused-pick = **Paused.** The host can resume; then { $name } picks a move.
# Keep it short: the first four share a row on a phone, with button-play-log in place of Resume.
button-turn-roll = Roll
button-turn-picture = Picture
button-turn-odds = Odds
button-turn-resume = Resume
# The bot rolls for the player from now on; and the player rolls again themselves.
button-turn-autoplay = Autoplay
button-turn-take-over = Take over
# For the one player whose turn it is.
button-turn-roll-for = Roll for them
# Removes a player who is away.
button-turn-drop = Drop { $name }
button-turn-pings-off = Stop pinging me
# In place of an old board, when a newer message further down has the game.
turn-board-moved = The game has moved down.
turn-pings-on = You will be pinged when a game waits for you.
turn-pings-off = You will not be pinged for your turn. `/snl pings` turns that back on.
turn-only = That is only for games played in turns. `/snl standings` shows who is ahead in an event.
turn-kick-yourself = That is you. `/snl leave` gives up your seat.
# The words in bold are buttons' labels, and must match them.
turn-autoplay-on = You are on autoplay already. **Take over** ends that.
turn-drop-yourself = That is you. Roll on your turn or press **Autoplay** to stay in, or use `/snl leave`.
turn-autoplay-off = You are not on autoplay, so there is nothing to take over. Roll when the board names you.
turn-not-absent = { $name } is back, and so cannot be dropped.
turn-overdue = It is { $name }'s turn, but they have not moved for two minutes. You can roll for them.

## Odds

odds-heading = Chances of winning from here
odds-heading-estimated = Estimated chances of winning from here
# $chance is in percent. $turns is a figure, and $count is the same number for choosing a plural.
odds-player =
    { $count ->
        [one] { $name } { $chance }, about { $turns } turn from the finish
       *[other] { $name } { $chance }, about { $turns } turns from the finish
    }
odds-exact = Worked out exactly from the board, the rules and the die.
odds-close = This board is so slow that these are close estimates.
# A bump sends another player back to the start.
odds-simulated =
    { $games ->
        [one] Bumps make players affect each other, so these come from { $games } simulated game.
       *[other] Bumps make players affect each other, so these come from { $games } simulated games.
    }
odds-too-long = There are no odds for this game. Bumps make players affect each other, which rules out exact ones, and from here it is too long to simulate.
odds-simulated-items =
    { $games ->
        [one] Items rule out exact odds, so these are sampled from { $games } simulated game, in which everyone uses items as a bot would.
       *[other] Items rule out exact odds, so these are sampled from { $games } simulated games, in which everyone uses items as a bot would.
    }
odds-too-long-items = There are no odds for this game. Items rule out exact ones, and from here it is too long to simulate.
# "They" are the odds.
odds-best-play = They assume best play: everyone picks the move that leaves them the fewest turns.
odds-before-throw = They are from before this throw, so they do not tell which move is better.

## Boards: common words
##
## A board file has words of its own, such as “size: 60”, “ladder 4 14”, “from” and “to”. Where a message quotes them
## for the reader to type, translate them only if src/boards/vocabulary.ts has the word.
## NUMBER(…, useGrouping: 0) only keeps the comma out of 1000. A translation may use the plain value.

# The name of a board that the bot made, and the title of a task that was given none.
board-name-generated = Generated { $seed }
board-task-without-title = Square { $square }

## Boards: how one plays
##
## These are plain text, with no Markdown. Where a figure has a decimal, $amount is the same number, for the plural.
## $squares is one square or several, such as "7" or "1–4, 9".

analysis-turns =
    One player needs { $average } { $amount ->
        [one] turns
       *[other] turns
    } on average: { $least } at the least, half within { $median }, and 95% within { $most }.
analysis-turns-alone =
    One player alone needs { $average } { $amount ->
        [one] turns
       *[other] turns
    } on average: { $least } at the least, half within { $median }, and 95% within { $most }.
analysis-best-play = These figures assume best play: always the move that leaves the fewest turns.
# $times has two decimals.
analysis-worst-snake = The snake that bites most: { $from }→{ $to }, { $times } times per player.
analysis-best-ladder = The ladder most climbed: { $from }→{ $to }, { $times } times per player.
analysis-unreachable = Nobody can reach { $squares }.
# $branches lists analysis-branch for each way.
analysis-fork = At the fork on { $square }, the quicker way is { $branches }.
analysis-branch = via { $square } in { $share } of choices
analysis-fork-even = At the fork on { $square }, no way is quicker than another.
analysis-shortcut = Going via { $next } skips { $squares }, since { $last } leads on to { $next }. For two separate branches, give { $last } a path to where they join.
analysis-more-forks =
    { $forks ->
        [one] There is 1 more fork.
       *[other] There are { $forks } more forks.
    }
analysis-branch-never = Going via { $squares } is never the quicker way. Shorten that branch, or put a snake on the other.
analysis-unsettled = This board is so slow that only the average and the least are exact.
analysis-drags = This game would drag. Shorten the snakes near the finish, add ladders, or use a smaller board.
# A bump sends a player back to the start when another lands on their square.
analysis-too-long-to-simulate =
    { $players ->
        [one] Bumps rule out exact figures for { $players } player, and such games are too long to simulate.
       *[other] Bumps rule out exact figures for { $players } players, and such games are too long to simulate.
    }
# A table is a group that plays together. $time is a length of time.
analysis-table =
    A table of { $players } { $players ->
        [one] player
       *[other] players
    } takes { $rounds } { $amount ->
        [one] rounds
       *[other] rounds
    }: about { $time } at { $seconds } seconds a roll.
analysis-table-estimated =
    A table of { $players } { $players ->
        [one] player
       *[other] players
    } takes about { $rounds } { $amount ->
        [one] rounds
       *[other] rounds
    }: about { $time } at { $seconds } seconds a roll.
analysis-table-over-a-year =
    { $players ->
        [one] A table of { $players } player takes { $rounds } rounds: over a year at { $seconds } seconds a roll.
       *[other] A table of { $players } players takes { $rounds } rounds: over a year at { $seconds } seconds a roll.
    }
analysis-table-estimated-over-a-year =
    { $players ->
        [one] A table of { $players } player takes about { $rounds } rounds: over a year at { $seconds } seconds a roll.
       *[other] A table of { $players } players takes about { $rounds } rounds: over a year at { $seconds } seconds a roll.
    }
# $chances are percentages, in the order of play.
analysis-seats = Chance of winning by seat: { $chances }.
analysis-estimated =
    { $games ->
        [one] Bumps make players affect each other, so the table's figures are estimates from { $games } simulated game. The others are for a player alone.
       *[other] Bumps make players affect each other, so the table's figures are estimates from { $games } simulated games. The others are for a player alone.
    }
analysis-estimated-items =
    { $games ->
        [one] Items rule out exact figures, so the table's are sampled from { $games } simulated game. The others are for a player alone, without items.
       *[other] Items rule out exact figures, so the table's are sampled from { $games } simulated games. The others are for a player alone, without items.
    }
analysis-too-long-with-items = Items rule out exact figures for a table, and such games are too long to simulate.
# The generator found no board of the length that was asked for. The seed is the text that it starts from.
analysis-none-playable = No board of { NUMBER($size, useGrouping: 0) } squares was found that can be finished with these rules and this die. Change one of them.
analysis-none-playable-at-all = No board was found that can be finished with these rules and this die. Change one of them.
analysis-nearest = No well-spread board of that length was found. The nearest took { $nearest } turns, so ask for a length close to that.
analysis-reach = On { NUMBER($size, useGrouping: 0) } squares, well-spread boards run from about { $shortest } to { $longest } turns, and the nearest found took { $nearest }. Ask for a length well inside that range, or change the size or the seed.
analysis-reach-over-a-million = On { NUMBER($size, useGrouping: 0) } squares, well-spread boards run from about { $shortest } to over a million turns, and the nearest found took { $nearest }. Ask for a length well inside that range, or change the size or the seed.
# These head the figures. $rules is one of the rules-name messages, such as "classic rules".
analysis-heading = { NUMBER($size, useGrouping: 0) } squares, under { $rules }:
analysis-heading-with-tasks =
    { $tasks ->
        [one] { NUMBER($size, useGrouping: 0) } squares, { $tasks } task, under { $rules }:
       *[other] { NUMBER($size, useGrouping: 0) } squares, { $tasks } tasks, under { $rules }:
    }
analysis-task = Square { $square }: **{ $title }**
analysis-tasks-met =
    { $tasks ->
        [one] A team meets about { $tasks } task on its way.
       *[other] A team meets about { $tasks } tasks on its way.
    }
# Such a task takes several of something, such as five feathers.
analysis-tasks-counted =
    { $tasks ->
        [one] { $tasks } task has a count.
       *[other] { $tasks } tasks have a count.
    }
analysis-tasks-pictured = Tasks with a picture: { NUMBER($tasks, useGrouping: 0) }.
analysis-pools = Tasks are drawn from these pools: { $pools }.
analysis-stops = Every team that walks by stops on { $squares }.
analysis-jumps =
    It has { $ladders } { $ladders ->
        [one] ladder
       *[other] ladders
    } and { $snakes } { $snakes ->
        [one] snake
       *[other] snakes
    }.
analysis-no-task = There is no task on { $squares }.
analysis-tasks-passed = No team ever stays on { $squares }, so the tasks there are never done.

## Boards: designing and saving
##
## $board is a board's name, and $boards is one name or two. $rules is the name of a set of rules, such as "classic".

board-not-saved = Not saved yet.
board-squares-added =
    { $added ->
        [one] So that no task is lost, { $added } empty square was added for the ladders and snakes. Later tasks have new numbers.
       *[other] So that no task is lost, { $added } empty squares were added for the ladders and snakes. Later tasks have new numbers.
    }
board-would-replace =
    { $amount ->
        [one] Saving replaces { $boards }, which you get back as a file.
       *[other] Saving replaces { $boards }, which you get back as a file.
    }
board-newer-saved = **A newer version of { $boards } was saved while you were editing.** This one lacks its changes. `/snl-mod board export` gets the saved one.
board-loses-forks = The saved board has forks, and this version has none.
board-loses-jumps = The saved board has ladders or snakes, and this version has none.
board-loses-pictures = The saved board has pictures for its tasks, and this version has none.
board-no-room = This server has 100 boards, which is the limit. Make room with `/snl-mod board delete` before you save, or give this one the name of a board to replace.
board-faults =
    { $faults ->
        [one] That board has { $faults } fault.
       *[other] That board has { $faults } faults.
    }
board-faults-in-file = The file below lists them all.
board-remarks-heading = Assumed or left out
board-remarks-in-file = The file remarks.txt has the rest.
# Follows the list of a refused table's columns.
board-change-columns = If a column has the wrong use, change it below.
# **Edit** is button-board-edit.
board-edit-again = Nothing is lost: **Edit** brings your text back.
board-import-again = Mend the file, and import it again.
board-playable-under = As it is, it can be played under { $rules } rules.
button-board-edit = Edit
button-board-add-jumps = Add ladders and snakes
# Gives the board other ladders and snakes.
button-board-lay-anew = Lay them anew
button-board-save = Save
button-board-replace = Save and replace
button-board-replace-newer = Replace the newer version
button-board-preview-under = Preview under { $rules } rules
# At most 45 characters.
board-form-title = Design a board
# At most 45 characters.
board-form-text = The board, a line for each thing
# Lines of a board file, which stay in English. Only "Hi", the text of a note, is to be translated.
# At most 100 characters.
board-form-text-hint = size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 Hi
# The name that a new board has in the form.
# At most 40 characters.
board-form-example-name = My board
# At most 45 characters.
board-form-name = Name
# At most 100 characters.
board-form-name-hint = Leave it empty for the name in the file.
board-saved = **{ $board }** is saved.
board-saved-default = It is this server's default board.
board-saved-use = Anyone here can pick it with `/snl new`, and `/snl-mod settings` can make it the default.
board-saved-race = To hold a race on it in this channel, pick a kind of event, or press the button for the usual rules. For another channel, use `/snl-mod event race` there. You get a preview first.
board-saved-pictures = Anyone who plays it with `/snl new` sees its tasks' pictures, except while a race hides them.
# At most 45 characters.
button-race-set-up = Set up a race here
# At most 45 characters.
race-field-review = Review channel
# At most 100 characters.
race-field-review-hint = One that only moderators see. Leave it empty for proof to count on trust
# At most 45 characters.
race-field-dice = Dice
# At most 100 characters.
race-field-dice-hint = Such as 2d6, d4, none, or weights such as 19:19:19:3. Leave it empty for one die
# At most 45 characters.
race-field-earned = Most squares that a proof can earn
# At most 100 characters.
race-field-earned-hint = In place of dice, each proof says how far it moves, such as a square for 100 pages
# At most 45 characters.
race-field-draws = Tasks drawn from a pool
# At most 100 characters.
race-field-draws-hint = Such as 1 of 3: a square draws three, and one must be done
# At most 45 characters.
race-field-finish-points = Points for finishing
# At most 100 characters.
race-field-finish-points-hint = By place, such as 10, 5, 3. The last number is for every later place too
# At most 45 characters.
race-field-skip-cost = Points that a skip costs
# At most 100 characters.
race-field-skip-cost-hint = With no number of skips under More rules, there is no limit to them
# At most 45 characters.
race-field-common-task = One task for every square
# At most 100 characters.
race-field-common-task-hint = Such as Read for 15 minutes. Leave it empty to use your sheet of tasks
button-event-play = Moves and points
race-kind-question = **Which kind of event is it?** Each sets the usual rules, and you can change them before anything is public.
race-kind-list = Pick a kind of event
# At most 45 characters.
race-kind-tiles = Tile race
# At most 100 characters.
race-kind-tiles-hint = Teams roll, and do the task of each square that they land on
# At most 45 characters.
race-kind-ladder = Ladder of tasks
# At most 100 characters.
race-kind-ladder-hint = No die: each task that is done leads to the next
# At most 45 characters.
race-kind-shuffle = Shuffled tasks
# At most 100 characters.
race-kind-shuffle-hint = No die, and each team gets the tasks in its own order
# At most 45 characters.
race-kind-reading = Reading challenge
# At most 100 characters.
race-kind-reading-hint = Everyone plays alone and on trust, and the most points win
race-kind-last = The same as last time
board-replaced = It replaced { $boards }. To undo that, import what is attached.
board-list-heading = Boards
board-list-saved = **{ $board }**, { NUMBER($size, useGrouping: 0) } squares
board-list-built-in = **{ $board }**, { NUMBER($size, useGrouping: 0) } squares, built in
# Follows the line of the server's default board.
board-list-default = (the default)
board-list-more = `/snl-mod board create`, `import` and `generate` add more.
board-exported = Here is **{ $board }**. `/snl-mod board import` reads it back.
board-exported-with-pictures = Here is **{ $board }** with its pictures. `/snl-mod board import` reads it back, in any server.
board-deleted = **{ $board }** is deleted. Its games are untouched. To bring it back, import this file.
board-deleted-default = It was the default board, which is now **{ $board }**. `/snl-mod settings` can change that.
# For a workbook's sheet that has no name.
# At most 36 characters.
board-sheet-number = Sheet { $number }
# At most 110 characters.
board-sheet-chosen = This is the sheet “{ $sheet }”. Choose another.

## Boards: own art
##
## Art is a community's own picture of a board. The entries of a list have at most 100 characters.

art-on-grid = The squares lie on the art in a grid of { $rows } by { $columns }. If the numbers miss their squares, press **Fit grid**. The list below sets the first corner, and what is drawn over the art.
art-on-spots = Each square lies at its `spot` on the art. The list below sets what is drawn over it.
# At most 45 characters.
button-art-grid = Fit grid
art-change = Change the art
art-corner-bottom-left = Start at the bottom left
art-corner-bottom-right = Start at the bottom right
art-corner-top-left = Start at the top left
art-corner-top-right = Start at the top right
art-straight = Every row runs the same way
art-winding = Rows wind from side to side
art-hide-jumps = Leave off snakes, ladders and other symbols
art-show-jumps = Draw snakes, ladders and other symbols
art-hide-numbers = Leave off the numbers
art-show-numbers = Draw the numbers
art-hide-tasks = Leave off the tasks
art-show-tasks = Draw the tasks
art-remove = Remove the art
# At most 45 characters.
art-rows = Rows
# At most 45 characters.
art-columns = Columns
# At most 45 characters.
art-margins = Margins round the grid, in percent
# At most 100 characters.
art-margins-hint = Top, right, bottom and left, such as 10 5 5 5. One number is for all four.
# At most 45 characters.
art-squares = Squares
# At most 100 characters.
art-squares-hint = Leave it empty for one in each cell.
art-bad-grid = Give the rows and the columns as whole numbers from 1 to { $most }. Press **Fit grid** again.
art-grid-misfit = That grid has { $cells } cells. A board has 2 to { $most } squares, each in a cell of its own. Press **Fit grid** again, and change the rows, the columns or the squares.
art-bad-margins = “{ $text }” will not do as margins. Press **Fit grid** again, and give one or four percentages, such as 5 or 10 5 5 5. They must leave a tenth of the picture.
button-board-editor = Open editor
board-editor-link = This link is for you alone. It works once, and expires { $when }.

## The editor
##
## A web page. These are plain text, with no Markdown. Keep the tools' names and the columns' headings to one or two
## short words: ten tools share two rows on a phone. A hint has two lines there, which is about 110 characters.

editor-name = The board's name
editor-undo = Undo
editor-redo = Redo
page-close = Close
editor-remove = Remove it
editor-saved = Saved
editor-unsaved = Not saved yet, but kept in this browser
editor-unkept = Not saved, and this browser cannot keep it
editor-unsaved-found = This browser has unsaved work on “{ $board }” from { $date }.
editor-restore = Restore it
editor-discard = Discard it
editor-rules = Rules
editor-players = Players
editor-open = Open a file
editor-uploading = Uploading…
editor-tab-tasks = Tasks
editor-tab-art = Art
editor-tab-analysis = How it plays
editor-figures = The length of a game
# It stands below a number, such as 39.2.
editor-turns = turns on average, for one player
# It stands below a length of time.
editor-time =
    { $players ->
        [one] for a game of { $players } player
       *[other] for a game of { $players } players
    }
editor-spread = 19 of 20 games end within { $most } turns
editor-without-items = These figures leave items out. The preview in Discord estimates a game with them.
editor-faults = Faults and remarks
editor-board = The board. Arrows move, Enter uses the tool, Delete erases, and the digits pick a tool.
page-square = Square { $square }
editor-landings = Square { $square }: a player lands here { $times } times a game.
editor-show-landings = Show where players land
editor-freeze-turns = Turns lost
page-zoom-in = Zoom in
page-zoom-out = Zoom out
editor-tools = Tools
editor-tool-jump = Ladder, snake
editor-tool-teleport = Teleporter
editor-tool-fork = Fork
editor-tool-join = Branch end
editor-tool-spring = Spring
editor-tool-freeze = Freeze
editor-tool-stop = Stop
editor-tool-gift = Gift
editor-tool-task = Task
editor-tool-erase = Erase
editor-tool-grid = Fit a grid
editor-tool-spots = Tap the squares in order
editor-hint-jump = Drag up for a ladder and down for a snake, or tap both squares. Drag a ringed end to move it.
editor-hint-teleport = Drag between two squares, or tap both. A teleporter works both ways.
editor-hint-fork = Drag from the fork to the first square of its second branch. Then end the first with Branch end.
editor-hint-join = Drag from a branch's last square to the square where the ways meet again.
editor-hint-spring = Tap a square. Whoever lands on a spring walks the same roll again.
editor-hint-freeze = Tap a square, and set below the board how many turns it costs.
editor-hint-stop = Tap a square. Nobody walks past a stop.
editor-hint-gift = Tap a square. Whoever ends a move on a gift gets an item.
editor-hint-task = Tap a square to write its task. With this tool, a finger also scrolls the board.
editor-hint-erase = Tap a square to remove what starts or ends there.
editor-hint-grid = Drag the four corners onto those of the art's grid, and give its rows and columns.
editor-hint-spots = Tap the middle of each square on the art, from the first to the last. Drag a dot to move it.
editor-hint-linking = Now pick the other end. To give up, tap the first square again or press Escape.
editor-column-square = Square
editor-column-title = Title
editor-column-text = Text
editor-column-picture = Picture
editor-column-count = Count
editor-column-points = Points
editor-column-reward = Reward
editor-column-choose = Choose
editor-column-pool = Pool
editor-column-draw = Draw
editor-column-note = Note
editor-column-use = The use of column { $number }
editor-cell = { $column }, line { $row }
editor-picture-upload = Upload a picture for line { $row }
editor-row-remove = Remove line { $row }
# Choose, Pool and Draw are the columns' headings. Leave the three rewards in English.
editor-tasks-about = Paste cells from a spreadsheet, or drop a file on the page. Lines with the same square are a choice, and Choose says how many are needed. A line with a Pool and no square fills that pool. A line with a square and a Pool draws from it, as many as Draw says. A reward is such as “shield”, “boost 3” or “skip”.
editor-art-add = Add your own art
editor-art-replace = Replace the picture
editor-art-about = Or drop a picture on the page: a PNG, JPEG, GIF or WebP of up to 10 MB and 17 million pixels.
editor-art-corner = Square 1
editor-art-top = Top
editor-art-right = Right
editor-art-bottom = Bottom
editor-art-left = Left
editor-art-across = Across, in percent
editor-art-down = Down, in percent
editor-art-place = Place square { $square }
editor-art-insert = Insert a square after it
editor-art-unplaced = Some squares have no place on the art yet. Go on tapping under Art, or end the board at the last one that you placed.
editor-art-end = End the board at { $square }
editor-import = How this was read
editor-sheet = Sheet
editor-import-found = Squares: { $size }. Special squares: { $special }. Tasks: { $tasks }.
editor-import-partly = Lines that could not be read are left out.
editor-import-all = Use all of it
editor-import-add = Add its tasks
editor-import-tasks = Use only its tasks
editor-mend-first = Nothing was saved. Mend the faults that are marked in red, and save again.
editor-would-replace = Saving replaces “{ $boards }”. Games that are running keep their own copy.
editor-newer-saved = A newer version of “{ $boards }” was saved while you were editing. This one lacks its changes.
editor-pictures-lost =
    { $pictures ->
        [one] One picture is no longer stored, and would be left out. To keep it, cancel and upload it again.
       *[other] { $pictures } pictures are no longer stored, and would be left out. To keep them, cancel and upload them again.
    }
editor-saved-board = “{ $board }” is saved. In Discord, pick it with /snl new or /snl-mod event race.
editor-saved-file = Saved as { $path }. Send it to the bot with /snl-mod board import.
editor-saved-backup = What it held before is in { $path }.
editor-download-replaced = Download the old “{ $board }”
editor-offline = The server cannot be reached. Your work stays in this browser, so try again when it is back.
editor-slow-down = That is a lot at once. Try again in ten seconds.
editor-too-many-boards = This server has 100 boards, which is the limit. Make room with /snl-mod board delete, and save again.
editor-changed-meanwhile = Someone has just saved a board of this name, so nothing was done. Save again to see what yours would replace.
editor-file-too-big = That is too big: the limit is { $megabytes } MB.
editor-failed = That did not work, and nothing was changed. Try again, or tell the bot's host “{ $reference }”.

## A game's web page
##
## The first six are in Discord. The rest are on the page, as plain text with no Markdown. $names is a list of names.

button-play-watch = Watch
button-play-watch-replace = Replace the link
watch-link = Anyone who has this link can watch, with no login. It shows the game, and none of the chat.
watch-link-replaced = The old link no longer works.
watch-turned-off = This server has turned web pages off. A moderator can allow them under `/snl-mod settings`.
watch-unserved = This bot's host no longer serves web pages. `/snl board` shows the game here.
watch-gone = There is no game at this address, or its link has been replaced. Press Watch in Discord for the present one.
watch-loading = Loading…
watch-reconnecting = Reconnecting…
watch-lobby = Not started yet
watch-paused = Paused
watch-over = Ended
# $time is such as "2 days 3 hr".
watch-until-start = Starts in { $time }
watch-until-end = Ends in { $time }
watch-until-turn = { $time } left in this turn
watch-board = The board. Arrows move between the squares, and Enter shows one.
watch-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
watch-at-start = At the start
watch-finished = Finished
watch-left = Out
watch-to-roll = To roll
watch-to-move = To move on
watch-picking = Picking a move
watch-on-task = On a task
watch-progress = { $done } of { $needs }
watch-in-review = waiting for review
watch-search = Find a name
watch-nobody-found = Nobody has that name.
watch-moves = Latest moves
watch-here = Here now: { $names }
watch-done = Done by: { $names }
watch-nobody = nobody
watch-tasks-hidden = This race's tasks are hidden.
# It plays the game back from its first roll. One short word.
watch-play = Play
watch-pause = Pause
# It goes back to the game as it stands now. One short word.
watch-latest = Now
watch-roll-of = Roll { $roll } of { $rolls }
watch-dice = The dice
watch-sealed = They are sealed until the game ends. This page then checks every roll.
watch-checking = Checking every roll…
watch-sound =
    { $rolls ->
        [one] Checked in this browser: the one roll follows from the secret, and the secret matches the seal.
       *[other] Checked in this browser: all { $rolls } rolls follow from the secret, and the secret matches the seal.
    }
watch-seal = Seal, to compare with the one in the lobby:
watch-secret = Secret:
watch-overlay = A plain version for a stream

## Boards: a server's defaults

board-defaults-unplayable = **A plain `/snl new` is refused:** the default board, { $board }, cannot be played under the default rules, { $rules }.
board-defaults-mend = Change `board` or `rules` with `/snl-mod settings`, or mend the board with `/snl-mod board edit`.
board-defaults-both = This server's defaults are the board **{ $board }** and { $rules } rules. Choose others with the `board` or `rules` option, or ask a moderator to change them with `/snl-mod settings`.
board-defaults-board = This server's default board is **{ $board }**. Choose another with the `board` option, or ask a moderator to change it with `/snl-mod settings`.
board-defaults-rules = This server's default rules are { $rules }. Choose others with the `rules` option, or ask a moderator to change them with `/snl-mod settings`.

## Boards: refusals

board-unknown = There is no board called “{ $board }”. Pick one from the list that appears as you type.
board-unplayable = That board cannot be played this way.
board-needs-die = With no die, nobody gets past a snake on **{ $board }**. Use a die, or make a board without snakes: `/snl-mod board create` needs only a line such as `size: 30`.
board-built-in = A built-in board cannot be deleted. `/snl-mod settings` can make another the default.
board-too-many = This server has 100 boards, which is the limit. Make room with `/snl-mod board delete`.
board-too-long-to-edit = That board is too long for Discord's form. Get it with `/snl-mod board export`, change the file, and import it.
board-too-long-for-form = That board is too long for Discord's form, but not for the editor.
board-picture-for-sheet = That is a picture, and this takes a sheet. To give a board art, send it with `/snl-mod board import`.
board-editor-off = This bot's host no longer serves the editor. Use Edit, or import a file.
board-editor-needs-bot = The editor needs the bot to be a member of this server, so that it can check who moderates. Invite the bot, and try again.
board-editor-closed = This link has been used or has expired. Press Open editor in Discord for a new one. Unsaved work stays in this browser.
board-rights-unknown = Discord did not say whether you are still a moderator, so nothing was done. Try again in a moment.
board-name-taken = A board called “{ $board }” has been saved since this preview, so this one is not saved.
board-changed = A newer version of “{ $board }” has been saved since this preview, so this one is not saved. `/snl-mod board export` gets the saved one.
board-already-saved = **{ $board }** was saved already. `/snl-mod board edit` changes it.
# **Edit** is button-board-edit.
board-clash-edit = Press **Edit** and submit again, to rename this one or replace the saved one.
board-clash-import = Import your file again: with a `name` to keep both, or without to replace the saved one.
board-cannot-return = The old board would come back to you as a file, but the bot lacks the Attach Files permission here, so nothing was changed. Grant it, or use another channel.
board-minutes-out-of-reach =
    { $minutes ->
        [one] No well-spread board of { NUMBER($size, useGrouping: 0) } squares was found that takes four players { $minutes } minute. Leave out `size`, or ask for another time.
       *[other] No well-spread board of { NUMBER($size, useGrouping: 0) } squares was found that takes four players { $minutes } minutes. Leave out `size`, or ask for another time.
    }
board-minutes-unmet =
    { $minutes ->
        [one] No well-spread board was found that takes four players { $minutes } minute. Ask for another time.
       *[other] No well-spread board was found that takes four players { $minutes } minutes. Ask for another time.
    }
board-turns-and-minutes = Both `turns` and `minutes` say how long it takes. Give one of them.
board-no-room-for-fork = `fork` needs a `size` of { $least } or more, and no `tasks`. To give a board of tasks a fork, add a `next` column to its sheet.
board-no-tasks = **{ $board }** has no tasks. Import your list with `/snl-mod board import` first.
board-size-of-tasks = **{ $board }** has { NUMBER($size, useGrouping: 0) } squares, and its tasks keep them. Leave out `size`.

## Boards: the columns of a sheet
##
## $column is a column's heading. $use is one of the column-use labels, which also stand alone in a list: where it does
## not fit into the sentence, put it after a colon.

# At most 70 characters.
column-use-square = the square's number
# At most 70 characters.
column-use-title = the task's title
# At most 70 characters.
column-use-text = the task's text
# At most 70 characters.
column-use-picture = a picture
# How many of something a task takes.
# At most 70 characters.
column-use-count = how many it takes
# At most 70 characters.
column-use-points = the task's points
# At most 70 characters.
column-use-reward = the task's reward
# At most 70 characters.
column-use-choice = squares with a choice of tasks
# At most 70 characters.
column-use-choose = how many tasks are needed
# At most 70 characters.
column-use-pool = pools to draw tasks from
# At most 70 characters.
column-use-draw = how many tasks are drawn
# At most 70 characters.
column-use-stop = whether it is a stop
# At most 70 characters.
column-use-kind = the kind of square
# At most 70 characters.
column-use-from = where a jump starts
# A jump is a ladder, a snake or a teleport.
# At most 70 characters.
column-use-jump = where a jump leads
# At most 70 characters.
column-use-next = the squares that follow, for forks
# How many turns a freezing square costs.
# At most 70 characters.
column-use-turns = a freeze's turns
# At most 70 characters.
column-use-note = a note for whoever lands there
column-use-spot = where it lies on the art
# At most 70 characters.
column-use-ignore = left out
# For a column without a heading.
# At most 22 characters.
column-number = Column { $number }
column-heading = Columns
# One line of the list of columns. $sample is the column's first cell.
column-line = “{ $column }” ({ $sample }): { $use }
# $line is column-line.
column-line-shown = { $line }, which players see
# Stands below a use in the list of uses.
# At most 100 characters.
column-shown = Players see it
# The last entry of a list that cannot hold all columns.
# At most 100 characters.
column-more = More columns…
# A button that gives a column which is left out its likely use. Keep it short.
button-column-use = Use “{ $column }” as { $use }
# Takes back all the uses that the moderator chose.
button-column-reset = Reset the columns
# At most 150 characters.
column-change = Change a column
column-question = What is “{ $column }”? It begins with “{ $sample }”, and is now { $use }.
# Stands over the list of uses.
# At most 150 characters.
column-choose-use = It is

## Boards: the spreadsheet template
##
## The bot must read the template back. So its headings and its "yes" have to be words that the readers of board files
## know in this language.

template-heading-square = Square
template-heading-task = Task
template-heading-description = Description
template-heading-picture = Picture
# How many of something a task takes.
template-heading-count = Count
# Where a ladder or snake leads.
template-heading-to = Goes to
template-heading-stop = Stop
# In the column of stops.
template-yes = yes
# Example tasks, each with its description.
template-first-task = Catch a fish
template-first-text = Any fish will do. Send a screenshot.
template-counted-task = Collect feathers
template-counted-text = The count says how many it takes.
template-pictured-task = Bake a cake
template-pictured-text = For a picture, give an https link, or the name of a file that you zip with this sheet.
template-stop-task = Take a team photo
template-stop-text = No roll goes past a stop.
template-last-task = Beat the final boss
template-last-text = The last row is the finish. Add or delete rows for another size.
template-blank-task = Your task here
# The message that comes with it. $to, $stop and $picture are the headings above.
template-here = Here is a board to fill in, as a workbook and as CSV. Bring either back with `/snl-mod board import`.
template-about-rows = Each row is a square. Add or delete rows for another size.
template-about-jumps = **{ $to }** makes a ladder or a snake, and **{ $stop }** a square that no roll goes past.
template-about-pictures = **{ $picture }** takes an https link, or the name of a file that you put into a .zip with the sheet.

## Boards: what makes one unplayable
##
## These are plain text, with no Markdown. $place is both ends of a ladder, snake or teleport, such as "4→14", and the
## one square of any other kind. A spring repeats the roll, a freeze costs turns, and no roll goes past a stop.

fault-size = The size is { $size }. Use a whole number from 2 up.
fault-not-whole =
    { $kind ->
        [ladder] The ladder { $place } holds { $value }, which is not a whole number.
        [snake] The snake { $place } holds { $value }, which is not a whole number.
        [teleport] The teleport { $place } holds { $value }, which is not a whole number.
        [spring] The spring on { $place } holds { $value }, which is not a whole number.
        [freeze] The freeze on { $place } holds { $value }, which is not a whole number.
        [gift] The gift on { $place } holds { $value }, which is not a whole number.
       *[stop] The stop on { $place } holds { $value }, which is not a whole number.
    }
# $ends is one number or two.
fault-off-board =
    { $kind ->
        [ladder] The ladder { $place } is off the board at { $ends }. The squares are 1 to { $size }.
        [snake] The snake { $place } is off the board at { $ends }. The squares are 1 to { $size }.
        [teleport] The teleport { $place } is off the board at { $ends }. The squares are 1 to { $size }.
        [spring] The spring on { $place } is off the board at { $ends }. The squares are 1 to { $size }.
        [freeze] The freeze on { $place } is off the board at { $ends }. The squares are 1 to { $size }.
        [gift] The gift on { $place } is off the board at { $ends }. The squares are 1 to { $size }.
       *[stop] The stop on { $place } is off the board at { $ends }. The squares are 1 to { $size }.
    }
fault-off-any-board =
    { $kind ->
        [ladder] The ladder { $place } is off the board at { $ends }. The squares are numbered from 1.
        [snake] The snake { $place } is off the board at { $ends }. The squares are numbered from 1.
        [teleport] The teleport { $place } is off the board at { $ends }. The squares are numbered from 1.
        [spring] The spring on { $place } is off the board at { $ends }. The squares are numbered from 1.
        [freeze] The freeze on { $place } is off the board at { $ends }. The squares are numbered from 1.
        [gift] The gift on { $place } is off the board at { $ends }. The squares are numbered from 1.
       *[stop] The stop on { $place } is off the board at { $ends }. The squares are numbered from 1.
    }
fault-ladder-not-up = The ladder { $place } does not go up. Swap its ends, or make it a snake.
fault-snake-not-down = The snake { $place } does not go down. Swap its ends, or make it a ladder.
fault-teleport-to-itself = The teleport { $place } has both ends on one square. Move one of them.
fault-freeze-without-turns = The freeze on { $place } costs no turn. Give it 1 or more.
fault-on-start =
    { $kind ->
        [ladder] The ladder { $place } starts on 0, the start, where nothing may. Move it.
        [snake] The snake { $place } starts on 0, the start, where nothing may. Move it.
        [teleport] The teleport { $place } starts on 0, the start, where nothing may. Move it.
        [spring] The spring on { $place } starts on 0, the start, where nothing may. Move it.
        [freeze] The freeze on { $place } starts on 0, the start, where nothing may. Move it.
        [gift] The gift on { $place } starts on 0, the start, where nothing may. Move it.
       *[stop] The stop on { $place } starts on 0, the start, where nothing may. Move it.
    }
fault-on-finish =
    { $kind ->
        [ladder] The ladder { $place } starts on { $size }, the finish, where nothing may. Move it.
        [snake] The snake { $place } starts on { $size }, the finish, where nothing may. Move it.
        [teleport] The teleport { $place } starts on { $size }, the finish, where nothing may. Move it.
        [spring] The spring on { $place } starts on { $size }, the finish, where nothing may. Move it.
        [freeze] The freeze on { $place } starts on { $size }, the finish, where nothing may. Move it.
        [gift] The gift on { $place } starts on { $size }, the finish, where nothing may. Move it.
       *[stop] The stop on { $place } starts on { $size }, the finish, where nothing may. Move it.
    }
fault-shared-start =
    { $kind ->
        [ladder] The ladder { $place }
        [snake] The snake { $place }
        [teleport] The teleport { $place }
        [spring] The spring on { $place }
        [freeze] The freeze on { $place }
        [gift] The gift on { $place }
       *[stop] The stop on { $place }
    } and { $otherKind ->
        [ladder] the ladder { $otherPlace }
        [snake] the snake { $otherPlace }
        [teleport] the teleport { $otherPlace }
        [spring] the spring on { $otherPlace }
        [freeze] the freeze on { $otherPlace }
        [gift] the gift on { $otherPlace }
       *[stop] the stop on { $otherPlace }
    } both start on { $square }. Move or remove one.
fault-loop = Ladders and snakes form a loop: { $route }. Move one end.
fault-path-off-board = The path { $path } is off the board. Use whole numbers from 1 to { $last }.
fault-path-not-forward = The path { $path } must lead to numbers higher than { $square }. To lead back, use a snake.
fault-too-many-ways = From square { $square }, a roll of { $face } can go more than { $most } ways. Move the forks there further apart.
# $squares is such as "0–2, 7", and $entries is a list of fault-entry.
fault-trapped-by-squares = The finish cannot be reached from { $squares } with these rules and this die. Move or remove one of: { $entries }.
fault-entry =
    { $kind ->
        [ladder] ladder { $place }
        [snake] snake { $place }
        [teleport] teleport { $place }
        [spring] spring on { $place }
        [freeze] freeze on { $place }
        [gift] gift on { $place }
       *[stop] stop on { $place }
    }
fault-trapped-by-rules = The finish cannot be reached from { $squares } with these rules and this die. Change the die or the rules.

## Boards: a workbook or zip that cannot be opened
##
## These are plain text, with no Markdown.

unopened-old-or-locked-workbook = This is an old .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV.
unopened-open-document = This is an OpenDocument file, such as .ods. Save it as .xlsx or CSV.
unopened-other-document = This kind of document cannot be read. From a spreadsheet, save it as .xlsx or CSV.
unopened-locked-zip = This zip has a password. Pack it again without one.
unopened-unknown-packing = This zip is compressed in an unusual way. Pack it again with the usual method, which is called Deflate.
unopened-damaged = This file is damaged or incomplete. Save or download it again.
unopened-no-sheet = This file holds no sheet with anything in it. A zip needs an .xlsx, CSV, text or JSON file beside its pictures.
unopened-unpacks-too-big = This unpacks to over 50 MB. Make its pictures smaller, or leave out what is not needed.
unopened-too-many-files = This holds over 2,000 files. Leave out those that the sheet does not name.
unopened-too-many-cells = This workbook's cells unpack to over 20 MB. Copy the board's rows into a new workbook, or save them as CSV.
unopened-sheet-too-big = This sheet is over 12,000 rows, 100 columns, 50,000 filled cells or 1 MB of text. Copy the board's rows into a new one.
unopened-text-too-big = This is over 1 MB of text, far more than a board needs. Copy the board's rows into a new file.
unopened-not-utf8 = This is not text that I can read. Save it as UTF-8 (in a spreadsheet, choose “CSV UTF-8”) or as .xlsx.
unusable-pictures-unreadable = That is not a whole PNG, JPEG, GIF or WebP picture. Save it as one of those, or send a screenshot of it.
unusable-pictures-too-large = That picture has over 17 million pixels. Scale it down to at most 4,096 by 4,096.
unusable-pictures-too-many = The pictures have over 200 million pixels together. Scale them down.
unusable-pictures-without-room = This server's 20 MB for pictures are full. Delete a board that has pictures, and try again.
import-progress = Preparing the pictures: { $done } of { $total }…
import-progress-stuck = If this count stops for minutes, send the file again.

## Boards: why a file is refused
##
## These are plain text, with no Markdown. "This" is the file, or the line whose number stands before the message.
## $text, $found, $word, $name, $heading and $key quote the file.

# Stands before a problem.
problem-line = Line { $line }:
# One item in a list of quotations from the file.
problem-quotation = “{ $text }”
problem-too-big = This is over { $kilobytes } KB, far more than a board needs.
problem-too-much-text = An export of this board would be over { $kilobytes } KB, too big to import again. Shorten its tasks.
problem-too-many-lines = This has over { $most } lines, far more than a board needs.
problem-too-many-entries = This has over { $most } entries, far more than a board needs.
problem-long-line = This line has over { $most } characters, far more than a board needs.
problem-not-text = This is not a text file. From a spreadsheet, save or download it as CSV.
problem-no-board = This holds no board. Write a line for each ladder or snake, such as “4 -> 14”.
problem-second-name = Line { $line } gave another name. Keep one.
problem-long-name = The name is over { $most } characters. Shorten it.
problem-second-size = Line { $line } gave another size. Keep one.
problem-unreadable-path = “{ $text }” needs a square and then those that follow it, such as “path 40 41 52”.
problem-second-path = Line { $line } gave square { $square } another path. Give all its ways together.
problem-too-many-lanes = More than { $most } ways run side by side at square { $square }. Join some branches before it.
problem-bad-size = The size is “{ $text }”. Use a whole number from 2 to { $most }.
# $example is a line of a board file.
problem-needs-one-number =
    { $kind ->
        [ladder] A ladder takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [snake] A snake takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [teleport] A teleport takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [spring] A spring takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [freeze] A freeze takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [gift] A gift takes one number, but this has “{ $found }”. Write each like “{ $example }”.
       *[stop] A stop takes one number, but this has “{ $found }”. Write each like “{ $example }”.
    }
problem-needs-two-numbers =
    { $kind ->
        [ladder] A ladder takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [snake] A snake takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [teleport] A teleport takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [spring] A spring takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [freeze] A freeze takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [gift] A gift takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
       *[stop] A stop takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
    }
problem-jump-needs-two-numbers = A ladder or snake takes two numbers, but this has “{ $found }”. Write each like “4 -> 14”.
problem-jump-goes-nowhere = { $square }→{ $square } goes neither up nor down. Move one end.
problem-long-freeze = The freeze on { $square } costs { NUMBER($turns, useGrouping: 0) } turns. Use { $most } or fewer.
# In these three, $keyword is a word of the board file and stays English: note, task, task-text or task-picture.
problem-second-text = Square { $square } already has a { $keyword }, on line { $line }. Keep one.
problem-text-length = The { $keyword } of square { $square } has { NUMBER($length, useGrouping: 0) } characters. Give it 1 to { NUMBER($most, useGrouping: 0) }.
problem-repeated-square = Square { $square } already has a task, on line { $line }. If a number is mistyped, correct it. If players choose between them, use the column of numbers as “squares with a choice of tasks”, which on the command line is the use "choice".
problem-second-pool = Square { $square } already draws from another pool, on line { $line }. Keep one.
problem-second-pool-text = This task of a pool already has such a line, on line { $line }. Keep one.
problem-bad-points = “{ $text }” is no number of points. Give a whole number from 0 to { $most }.
# Leave the quoted keywords in English.
problem-bad-reward = “{ $text }” is no reward. Write “shield”, “boost”, “push”, “swap”, “skip” or “reroll”. A boost or push can have 1 to { $most } squares, and “first” keeps it for the first to do the task: “boost 5 first”.
problem-bad-amount = “{ $text }” is no number of tasks. Give a whole number from 1 to { $most }.
problem-too-many-pooled = The pools have over { $most } tasks. Remove some.
problem-bad-pool-name = A pool's name needs 1 to { $most } characters.
problem-too-many-options = Square { $square } has over { $most } tasks. Remove some, or put them in a pool.
problem-choose-too-many = Square { $square } needs { $choose } tasks done, but has only { $most }. Lower that number, or add tasks.
problem-pool-text-length = This text has { NUMBER($length, useGrouping: 0) } characters. Give it 1 to { NUMBER($most, useGrouping: 0) }.
problem-task-and-draw = Square { $square } both draws from a pool and has a task of its own. Keep one.
problem-empty-pool = The pool “{ $pool }” has no tasks. Add some, or correct its name.
problem-part-without-task = This line adds to a task that is not there. Put a line “{ $text } …” with its title above it.
problem-text-off-board = The { $keyword } on { $square } is off the board. The squares are 1 to { $size }.
# The count is how many of something a task takes.
problem-bad-count = The count “{ $text }” will not do. Give a whole number from 1 to { $most }.
problem-bad-art-line = I cannot read “{ $text }”. Write the art's lines like “art-grid 10 10 bottom-left” (rows, columns, first corner), “art-margins 5% 5% 5% 5%” (top, right, bottom, left) and “art-hide jumps numbers tasks”.
problem-bad-spot = “{ $text }” is no spot. Give two shares from 0 to 1, across and then down from the art's top left, such as “0.05 0.95” or “5% 95%”.
problem-second-art-line = Line { $line } already says this about the art. Keep only one of them.
problem-spot-off-board = There is a spot for square { $square }, but the board has squares 1 to { $size }. Remove the spot, or change the size.
problem-spots-missing = These squares have no place on the art: { $squares }. Give each a spot, such as “spot 1 0.05 0.95”, or give a grid that holds them all, such as “art-grid 10 10”.
problem-unreadable-word = I cannot read “{ $word }” in “{ $text }”. Write it like “ladder 4 14”, or start the line with # to make it a comment.
problem-line-without-square = “{ $text }” names no square. Start the line with # to make it a comment.
problem-unreadable-code = This looks like program code, of which I read only plain lists, such as “snakes = [[17, 7]]”. Send it as CSV or JSON, or write a line for each jump, such as “4 -> 14”.
# The seven kinds are words of the board file, and stay English.
problem-unknown-kind = “{ $text }” is no kind of square. Use ladder, snake, teleport, spring, freeze, stop or gift.
problem-no-start = This names no square to start on. Fill that in, or remove the row.
problem-not-a-number = “{ $text }” is not a square's number. Write it in digits alone, such as 14.
problem-unclosed-quote = A quotation mark on or above this line is never closed. Save the file again from the spreadsheet.
problem-numbers-above-headings = These numbers are above the row of headings. Move them below it.
problem-cell-without-heading = “{ $text }” has no heading above it. Put text with commas in quotes, or remove it.
# Use the "yes" of template-yes.
problem-not-yes-or-no = “{ $text }” is in the column of stops. Write yes or no there, or leave it empty.
problem-error-cell = A formula shows “{ $text }”. Mend it in the spreadsheet, or type the value in its place.
problem-too-many-columns = This has over { $most } columns, far more than a board needs. Delete those of no use.
problem-too-many-squares = This lists over { $most } squares, which is the most that a board has.
problem-unreadable-table = No column is plainly the tasks' titles, and none are plainly where jumps start and lead. Say which they are, or head them “Task”, or “From” and “To”.
problem-steps-or-square = “{ $text }” could be a number of steps or a square, since its column has negative numbers too. Write “+{ $text }” or “to { $text }”, and leave the cell empty for no jump.
problem-not-squares = “{ $text }” is no list of squares. Write those that follow, such as “41 or 52”, or leave the cell empty.
problem-too-deep = This is nested more than { $most } deep, which no board needs. Give a flat list of squares.
problem-bad-syntax = This is not valid JSON or YAML. Mend it, or write a line for each jump, such as “4 -> 14”.
# $reason is a parser's English, so only readers of English get this in place of the one above.
problem-bad-syntax-explained = This is not valid JSON or YAML: { $reason }. Mend it, or write a line for each jump, such as “4 -> 14”.
problem-alias = This refers to another part of the file. Write it out in full.
problem-unknown-list = I do not know what “{ $key }” holds. Put jumps under “ladders”, “snakes” or “jumps”, or remove it.
problem-not-one-value = “{ $key }” must be given once, as one value.
# These two follow a fault. $lines is $amount numbers of lines. "For more" means for more squares.
problem-see-also =
    { $amount ->
        [one] See also line { $lines }.
       *[other] See also line { $lines }.
    }
problem-add-size = For more, add a line such as “size: 200”.

## Boards: what was assumed or left out in reading a file
##
## These are plain text, with no Markdown. $text, $heading and $key quote the file. $squares is $amount squares, such as
## "5", "3 and 4" or "1–3, 7".

reading-sheet-chosen = Of the { $sheets } sheets in the file, only “{ $name }” is read.
reading-sheets-left-out = Sheets that are too big, too many or unreadable are left out: { $names }. Import one alone to learn more.
reading-sheet-missing = The tasks came from the sheet “{ $name }”, which this file does not have or hides. Check that the right one is read.
reading-sheets-hidden = Hidden sheets are left out: { $names }.
reading-columns-hidden = Hidden columns are left out: { $names }. To use one, unhide it and import the file again.
reading-rows-hidden = Hidden rows are left out: { $lines }. To use them, unhide them or clear the filter, and import the file again.
reading-column-missing = A use was chosen for the column “{ $column }”, which this table does not have.
# $lines is $amount numbers of lines.
reading-uncalculated =
    { $amount ->
        [one] The formulas on line { $lines } have no saved result, and count as empty. Open the workbook and save it again.
       *[other] The formulas on line { $lines } have no saved result, and count as empty. Open the workbook and save it again.
    }
reading-drawings-left-out = Pictures inside the workbook are left out. Name their files in a column, and import a .zip of the sheet and those files.
reading-art-missing = The art's picture did not come with the file, so the board is drawn as usual. Zip the two together, or save the board and import the picture under its name.
reading-art-ambiguous = Several pictures have the art's name, so it was left out. Give its folder too.
reading-art-kept = The file says nothing of art, so the board keeps its own.
reading-art-dropped = The board's art was left out, since it was fitted to another number of squares. Import its picture again after saving.
reading-art-unusable = The art was left out.
reading-art-grid-assumed = The file does not say where the squares lie on the art, so they fill it in a grid of { $rows } by { $columns }.
reading-pictures-unreadable =
    { $amount ->
        [one] The pictures for square { $squares } are damaged or cut short, and are left out. Save them again as PNG, JPEG, GIF or WebP.
       *[other] The pictures for squares { $squares } are damaged or cut short, and are left out. Save them again as PNG, JPEG, GIF or WebP.
    }
reading-pictures-too-large =
    { $amount ->
        [one] The pictures for square { $squares } are over 17 million pixels each, and are left out. Make them smaller.
       *[other] The pictures for squares { $squares } are over 17 million pixels each, and are left out. Make them smaller.
    }
reading-pictures-too-many =
    { $amount ->
        [one] The pictures for square { $squares } are left out, since the zip has over 200 million pixels in all. Make its pictures smaller.
       *[other] The pictures for squares { $squares } are left out, since the zip has over 200 million pixels in all. Make its pictures smaller.
    }
reading-pictures-without-room =
    { $amount ->
        [one] The pictures for square { $squares } are left out, since this server is at its limit of 20 MB or 5,000 pictures. Delete a board that has pictures, and import this again.
       *[other] The pictures for squares { $squares } are left out, since this server is at its limit of 20 MB or 5,000 pictures. Delete a board that has pictures, and import this again.
    }
reading-pictures-missing =
    { $amount ->
        [one] The pictures named for square { $squares } were not found, and are left out. Each must be in one .zip with the sheet, under the name in its cell.
       *[other] The pictures named for squares { $squares } were not found, and are left out. Each must be in one .zip with the sheet, under the name in its cell.
    }
reading-pictures-ambiguous =
    { $amount ->
        [one] The picture named for square { $squares } is left out, since several files have that name. Give its folder too.
       *[other] The pictures named for squares { $squares } are left out, since several files have those names. Give their folders too.
    }
reading-pictures-unusable =
    { $amount ->
        [one] The pictures for square { $squares } are left out. Give each as an https:// link of up to 300 characters, or as a file's name.
       *[other] The pictures for squares { $squares } are left out. Give each as an https:// link of up to 300 characters, or as a file's name.
    }
reading-titles-cut =
    { $amount ->
        [one] The titles on square { $squares } are over 100 characters, so they are cut and stand whole in the text.
       *[other] The titles on squares { $squares } are over 100 characters, so they are cut and stand whole in the text.
    }
reading-counts-unread =
    { $amount ->
        [one] The counts on square { $squares } are not whole numbers from 1 to a million, and are taken as 1.
       *[other] The counts on squares { $squares } are not whole numbers from 1 to a million, and are taken as 1.
    }
reading-points-unread = These squares have points that are no whole number, or no task to give them for, so they were left out: { $squares }.
reading-rewards-unread = These squares have a reward that the bot cannot give, or no task to give it for, so it was left out: { $squares }. A task gives one “shield”, “boost”, “push”, “swap”, “skip” or “reroll”, such as “boost 5”.
reading-kinds-unknown =
    { $amount ->
        [one] The kinds of square { $squares } are none that I know, so those are plain squares.
       *[other] The kinds of squares { $squares } are none that I know, so those are plain squares.
    }
reading-size-assumed = No size is given, so it is { $size }.
reading-size-from-rows = The size is { $size }, since the rows go that far.
# Follows either of those.
reading-size-advice = To change that, put “size: 60” on the first line, or alone in a new top row of a sheet.
reading-title-taken-as-name = Line { $line }, “{ $text }”, is taken as the name.
reading-title-left-out = Line { $line }, “{ $text }”, is taken as a heading and left out.
reading-comment-left-out = Line { $line }: “{ $text }” is taken as a comment and left out. To keep it, put the whole text in double quotes.
reading-row-left-out = Line { $line }, “{ $text }”, names no square and is left out.
reading-pool-task-changed = Line { $line }: “{ $text }” could not be used as it is, and was shortened or left out.
reading-pool-unused = No square draws from the pool “{ $pool }”.
reading-count-line = Line { $line }, “{ $text }”, is taken as the number of lines that follow.
reading-title-is-jump = Line { $line }, “{ $text }”, is taken as a jump and not as a task. To keep it as a task, add a word to it.
reading-line-as-text = Line { $line }, “{ $text }”, is taken as text of the task above it, which players see.
# “Task” is template-heading-task.
reading-no-headings = Line { $line }, “{ $text }”, has no heading that I know, so it is read like the rows below. If it is the row of headings, head the column of tasks “Task”.
reading-numbered-past-hidden = The hidden rows get no square, so the rows below them move up. Check where the jumps lead, or add a column that numbers the squares.
reading-may-be-jump = Line { $line }, “{ $text }”, may mean a jump, but makes none. For one, write just “Go to 14” or “Go back 3”, or add a column “Goes to”.
reading-unknown-key = Line { $line }, “{ $text }”, is no part of a board and is left out.
reading-numbered-by-order = No column numbers the squares, so the rows are the squares in their order.
reading-shifted-from-zero = The numbers begin at 0 and squares at 1, so each is one higher here.
reading-as-list = This is taken for a list of tasks.
reading-as-code = This is taken for program code, of which only the lists count.
reading-stop-on-finish = The stop on { $square } is left out, since that is the finish.
reading-jumps-past-stops =
    { $amount ->
        [one] The jump from square { $squares } leads past a stop, so whoever takes it never stops there.
       *[other] The jumps from squares { $squares } lead past a stop, so whoever takes one never stops there.
    }
reading-plain-squares =
    { $amount ->
        [one] The row for square { $squares } has no task and no jump, so it is a plain square. A 0 means no jump.
       *[other] The rows for squares { $squares } have no task and no jump, so they are plain squares. A 0 means no jump.
    }

## Words in pictures

# Heads a board whose own name cannot be drawn.
picture-heading = Snakes and Ladders
# Keep it short: it stands beside the tokens that have yet to move.
picture-start = START
# Keep it short: it must fit a small road sign, so use what such signs say.
picture-stop = STOP
# On a teleport, with its other end.
# Keep it short: it must fit one square.
picture-teleport = to { $square }
# Keep it short: these four are the caption of a replay. In a pick, the player chose one of two dice.
picture-roll = { $name } rolled { $roll }
picture-roll-without-name = rolled { $roll }
picture-move = { $name } moved { $roll }
picture-move-without-name = moved { $roll }
picture-pick = { $name } took { $roll }, not { $other }
picture-pick-without-name = took { $roll }, not { $other }
# For a task whose own title cannot be drawn.
# Keep it short: it must fit one square.
picture-task = Task
# Keep it short: the headings and captions of charts get one line each.
picture-heat-heading = Where players land
picture-heat-caption = Times that one player is on each square in a game
# Keep it short: it must fit one square.
picture-heat-never = never
picture-lengths-heading = How long one player takes
picture-lengths-heading-best-play = How long one player takes under best play
# The unit of an axis.
picture-lengths-unit = turns
# Keep it short: these two are flags in a chart, and say what share of games ends within that many turns.
picture-lengths-median = half within { $turns }
picture-lengths-most = 95% within { $turns }
picture-story-heading = Chance of winning, roll by roll
picture-story-heading-best-play = Chance of winning under best play, roll by roll
# The unit of an axis.
picture-story-unit = rolls
# Keep it short: it is a flag in a chart.
picture-story-turning-point = turning point
# These describe pictures to those who cannot see them.
picture-lengths-alt = A chart of how long games last.
picture-heat-alt = A map of how often each square is landed on. The busiest is { $square }.
picture-tasks-alt =
    { $tasks ->
        [one] { $tasks } task.
       *[other] { $tasks } tasks.
    }

## The daily
##
## A puzzle with the same board and dice for everyone. Each turn, a member picks one of two dice. Par is how many turns
## best play takes, as in golf, and the table ranks the day's results. The seal is the published hash of the secret
## from which the dice follow. Discord writes $when in the reader's language, such as "in 5 hours".

# $date is such as "4 Jan".
daily-name = Daily of { $date }
# Follows that name.
daily-ends = ends { $when }
daily-seal = Seal: `{ $seal }`
daily-secret = Secret: `{ $secret }`
daily-goal = Land on { $square } in the fewest turns.
daily-already-played = That throw was already played.
# One of the first two, the member's token and one of the last two make a line.
daily-turn = Turn { $turn }:
daily-turn-of = Turn { $turn } of { $turns }:
daily-pick-at-start = at the start. Pick a die.
daily-pick-on-square = on { $square }. Pick a die.
daily-pick-way = on { $square }. Pick a die and a way.
# $way is such as "4 → 9", or one of the daily-way labels.
daily-picked = You picked **{ $face }**: { $way }.
daily-no-choice = No choice in **{ $first }** or **{ $second }**: { $way }.
# Both dice showed $face.
daily-double = Double **{ $face }**: { $way }.
daily-turns-passed =
    { $turns ->
        [one] { $turns } turn passed without a choice.
       *[other] { $turns } turns passed without a choice.
    }
daily-way-too-far = too far to move
daily-way-plain = from { $from } to { $to }
daily-way-by =
    { $kind ->
        [ladder] from { $from } by a ladder to { $to }
        [snake] from { $from } by a snake to { $to }
        [teleport] from { $from } by a teleport to { $to }
        [spring] from { $from } by a spring to { $to }
        [freeze] from { $from } by a freeze to { $to }
       *[stop] from { $from } by a stop to { $to }
    }
# $by is the difference in turns.
daily-took-on-par =
    { $turns ->
        [one] You took { $turns } turn, on par.
       *[other] You took { $turns } turns, on par.
    }
daily-took-under-par =
    { $turns ->
        [one] You took { $turns } turn, { $by } under par.
       *[other] You took { $turns } turns, { $by } under par.
    }
daily-took-over-par =
    { $turns ->
        [one] You took { $turns } turn, { $by } over par.
       *[other] You took { $turns } turns, { $by } over par.
    }
daily-ran-out =
    { $turns ->
        [one] Your { $turns } turn ran out on square { $square }.
       *[other] Your { $turns } turns ran out on square { $square }.
    }
daily-par-explained = Par is { $par }: best play on these dice, which luck can beat.
# A row of coloured squares follows, one for each pick.
daily-green-pick = A green pick was the better one.
daily-gave-nothing = Your picks gave nothing away.
# In these three, $turns has a decimal, and $amount is the same number for the plural.
# $taken and $better are the labels of two buttons, such as "4 → 17".
daily-gave-away =
    { $amount ->
        [one] Your picks gave away { $turns } turns.
       *[other] Your picks gave away { $turns } turns.
    }
daily-costliest-at-start =
    { $amount ->
        [one] Costliest, at the start: you took **{ $taken }**, and **{ $better }** was { $turns } turns better.
       *[other] Costliest, at the start: you took **{ $taken }**, and **{ $better }** was { $turns } turns better.
    }
daily-costliest-on-square =
    { $amount ->
        [one] Costliest, on { $square }: you took **{ $taken }**, and **{ $better }** was { $turns } turns better.
       *[other] Costliest, on { $square }: you took **{ $taken }**, and **{ $better }** was { $turns } turns better.
    }
daily-rank = You are number { $rank } of { $members }.
daily-rank-so-far = You are number { $rank } of { $members } so far.
daily-joint-rank = You are joint number { $rank } of { $members }.
daily-joint-rank-so-far = You are joint number { $rank } of { $members } so far.
daily-streak =
    { $days ->
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }
daily-streak-and-best =
    { $days ->
        [one] Your streak is { $days } day (best: { $best }).
       *[other] Your streak is { $days } days (best: { $best }).
    }
daily-next = The next daily and this one's secret come { $when }.
# These five stand beside a member's name.
daily-score =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
daily-score-on-par =
    { $turns ->
        [one] { $turns } turn, on par
       *[other] { $turns } turns, on par
    }
daily-score-under-par =
    { $turns ->
        [one] { $turns } turn, { $by } under par
       *[other] { $turns } turns, { $by } under par
    }
daily-score-over-par =
    { $turns ->
        [one] { $turns } turn, { $by } over par
       *[other] { $turns } turns, { $by } over par
    }
daily-score-none = out of turns
# Follows the daily's name above the table.
daily-par = par { $par }
daily-table-empty = Nobody played it to the end.
daily-table-empty-yet = Nobody has played it to the end yet.
daily-table-hidden =
    { $members ->
        [one] { $members } member has played. Finish yours to see their results.
       *[other] { $members } members have played. Finish yours to see their results.
    }
daily-invitation = Everyone gets the same board and dice, and one private try of about two minutes. It closes { $when }.
daily-seal-today = Today's seal: `{ $seal }`
daily-secret-yesterday = Yesterday's secret: `{ $secret }`
daily-nobody-won = **Yesterday** nobody reached the finish.
# $names lists the winners, and $winners is how many they are.
daily-won-on-par = **Yesterday** { $names } { $winners ->
        [one] won
       *[other] won
    } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, on par.
daily-won-under-par = **Yesterday** { $names } { $winners ->
        [one] won
       *[other] won
    } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, { $by } under par.
daily-won-over-par = **Yesterday** { $names } { $winners ->
        [one] won
       *[other] won
    } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, { $by } over par.
# The last item of that list: "Ana, Ben and 3 more".
daily-more-winners = { $others } more
daily-members-played =
    { $members ->
        [one] { $members } member played.
       *[other] { $members } members played.
    }
daily-record-own = This is the record of your attempt.
daily-record-best = You made no attempt, so this is the record of best play.
daily-record-check = Run `snl verify { $file }` to check every die, and compare the seal with the one shown that day.
daily-not-stored = Nothing of that daily is stored for you here. `/snl daily` opens today's.
daily-over = That daily ended at midnight UTC, so your attempt stays unfinished. A new one is ready.
daily-unfinished = Only an attempt that was played to its end can be shared. `/snl daily` opens today's.
daily-open = Your daily is under way. It is played with its buttons.
daily-shared = You have already shared this result.
daily-sealed = Others can still play these dice. Their secret is revealed { $when }.
daily-share-elsewhere = Games are not allowed in this channel. Run `/snl daily` in { $channels }, and share it there.
daily-share-nowhere = No channel of this server allows games, so there is nowhere to share it. A moderator can change that with `/snl-mod settings`.
button-daily-play-today = Play today's
button-daily-go-on = Go on
button-daily-table = Table
button-daily-that-table = That day's table
button-daily-yesterday = Yesterday
button-daily-earlier = Earlier day
button-daily-share = Share
button-daily-record = Check the dice

## Past games

history-heading = Past games
history-empty = No game has been played here yet. `/snl new` opens one.
# $board is a board's name. A win by default is one that came of everyone else leaving.
history-game-won =
    { $players ->
        [one] { $board }, { $players } player: { $winner } won
       *[other] { $board }, { $players } players: { $winner } won
    }
history-game-won-by-default =
    { $players ->
        [one] { $board }, { $players } player: { $winner } won by default
       *[other] { $board }, { $players } players: { $winner } won by default
    }
history-game-without-winner =
    { $players ->
        [one] { $board }, { $players } player: no winner
       *[other] { $board }, { $players } players: no winner
    }
history-game-choice =
    { $rolls ->
        [one] { $board }, { $rolls } roll
       *[other] { $board }, { $rolls } rolls
    }
# At most 150 characters.
history-open = Open a game
history-no-finished-game = No game has finished in this channel yet. `/snl new` opens one.
history-dice-sealed = The dice stay sealed until the game ends, or players could foresee their rolls. Ask again then.
history-not-over = That game is not over yet. `/snl board` shows it.
forget-question = Remove your name from this server's finished games, and delete your statistics?
# “Former player” is play-former-player.
forget-explained = Your dailies, your streak and your choice of token are deleted too. Today's daily leaves the table now, and its picks go at midnight UTC, so that it cannot be played twice. The games stay, with “Former player” in your seat. Games still running, and messages already in the chat, are untouched. This cannot be undone.
forget-done =
    { $games ->
        [one] Done. Your statistics and past dailies are deleted, and your name is gone from { $games } finished game.
       *[other] Done. Your statistics and past dailies are deleted, and your name is gone from { $games } finished games.
    }
button-forget = Forget me

## Statistics
##
## "The table" is the server's leaderboard, and a game is on it or off it. $expected has a decimal: it is how many wins
## luck alone would give.

stats-server-only = Statistics are kept per server, so there are none here. Ask in a server.
stats-none = **{ $name }** has not played a game to a win here yet. `/snl new` opens one.
stats-totals =
    { $games } { $games ->
        [one] game
       *[other] games
    }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }
stats-events =
    { $events ->
        [one] Took part in { $events } community event.
       *[other] Took part in { $events } community events.
    }
stats-events-and-proofs =
    Took part in { $events } { $events ->
        [one] community event
       *[other] community events
    }, with { $proofs } { $proofs ->
        [one] approved proof
       *[other] approved proofs
    }.
stats-streak = Winning streak: { $streak } now, { $best } at best
stats-casual-streak = Streak off the table: { $streak } now, { $best } at best
# Days in a row on which the member played the daily.
stats-daily-streak = Daily streak: { $streak } now, { $best } at best
stats-best-climb =
    { $squares ->
        [one] Best climb: { $squares } square, { $from } to { $to }
       *[other] Best climb: { $squares } squares, { $from } to { $to }
    }
stats-worst-fall =
    { $squares ->
        [one] Worst fall: { $squares } square, { $from } to { $to }
       *[other] Worst fall: { $squares } squares, { $from } to { $to }
    }
stats-rival = Against **{ $name }**: won { $wins }, lost { $losses }
stats-rival-in-games =
    { $games ->
        [one] Against **{ $name }**: won { $wins }, lost { $losses } in { $games } game
       *[other] Against **{ $name }**: won { $wins }, lost { $losses } in { $games } games
    }
stats-details-later = Climbs, falls and rivals are counted from the next game on.
stats-details-partial = Climbs, falls and rivals cover only { $covered } of these { $games } games.
stats-ranked =
    { $games } { $games ->
        [one] game
       *[other] games
    } on the table: { $wins } { $wins ->
        [one] win
       *[other] wins
    } against { $expected } expected
stats-casual =
    { $games } { $games ->
        [one] game
       *[other] games
    } off the table: { $wins } { $wins ->
        [one] win
       *[other] wins
    }
stats-fastest =
    { $rolls ->
        [one] Fastest win: { $rolls } roll
       *[other] Fastest win: { $rolls } rolls
    }
stats-met =
    Met { $snakes } { $snakes ->
        [one] snake
       *[other] snakes
    } and { $ladders } { $ladders ->
        [one] ladder
       *[other] ladders
    }
# $shares is six percentages.
stats-faces =
    { $rolls ->
        [one] Faces 1 to 6 in { $rolls } roll of a fair die: { $shares }.
       *[other] Faces 1 to 6 in { $rolls } rolls of a fair die: { $shares }.
    }
stats-off-the-table = Solo games, games with bots, bumps, items or crooked dice, and wins by default stay off the table. Community events are not counted as games.
stats-table-all = The table, all time
stats-table-month = The table, this month
stats-table-empty = Nobody is on it yet. Play a game of two or more with `/snl new`.
stats-table-place =
    { $name }: **{ $wins } { $wins ->
        [one] win
       *[other] wins
    }** in { $games } { $games ->
        [one] game
       *[other] games
    }, { $expected } expected

## Checking a game's record

verdict-sound =
    { $rolls ->
        [one] **The dice check out.** Each of { $rolls } roll follows from the secret, and each move from the rules.
       *[other] **The dice check out.** Each of { $rolls } rolls follows from the secret, and each move from the rules.
    }
verdict-unsound = This game does not check out.
verdict-game = **{ $game }**, which ended { $date }
verdict-another-open = The game that is running here can be checked once it has ended.
verdict-seal = Seal, to compare with the one in the lobby: `{ $seal }`
verdict-secret = Secret: `{ $secret }`
verdict-check = You need not take the bot's word: run `snl verify { $file }` on the record.

## Why a record is refused
##
## These are plain text, with no Markdown. snl is the program's name. $number says which roll, move or event it is,
## $claimed is what the record says, and $due what it should say. An event is an entry in the game's log.

record-not-json = Line { $line } is not JSON. Give the file as /snl verify or snl export wrote it.
record-not-an-object = This is not a game record.
# $path names a field of the file.
record-bad-field = This is not a game record ({ $path }).
# $reason is a parser's English, so only readers of English get these two in place of the two above.
record-not-an-object-explained = This is not a game record (top level: { $reason }).
record-bad-field-explained = This is not a game record ({ $path }: { $reason }).
record-unknown-format = This is not a game record (format: expected "{ $expected }"; a later format needs a later snl).
record-later-rules = This game was played under version { $version } of the rules, and this snl knows them up to version { $known }. Upgrade snl to check it.
record-uncheckable-die = The weights of a checkable die are whole numbers that add up to between 1 and 2^32.
record-faulty-board = The record's board is faulty.
record-seal-missing = The proof is missing: every game played in Discord has one.
record-secret-altered = The secret was altered: it does not match the published hash.
record-secret-removed = The secret was removed: a finished game reveals it.
record-roll-against-secret = Roll { $number } was altered: the record says { $claimed }, but the secret gives { $due }.
record-roll-against-log = Roll { $number } was altered: the record says { $claimed }, but the log gives { $due }.
record-first-die-against-secret = The first die of roll { $number } was altered: the record says { $claimed }, but the secret gives { $due }.
record-second-die-against-secret = The second die of roll { $number } was altered: the record says { $claimed }, but the secret gives { $due }.
record-pick-of-neither = Roll { $number } was altered: the record picks { $claimed }, but the dice show { $first } and { $second }.
record-parts-against-secret = Roll { $number } was altered: by the secret its dice show { $due }.
record-draw-against-secret = Event { $number } was altered: the secret draws other tasks.
record-gift-against-secret = Move { $number } was altered: the secret gives another gift.
record-move-not-allowed = Move { $number } was altered: the rules do not allow it at that point.
record-move-against-rules = Move { $number } was altered: the log differs from what the rules give.
record-event-not-allowed = Event { $number } ({ $type }) was altered: the rules do not allow it at that point.
record-event-against-rules = Event { $number } ({ $type }) was altered: the log differs from what the rules give.
record-move-missing = Move { $number } is missing from the list of moves.
record-move-altered = Move { $number } was altered: the record takes { $player } from { $from } to { $to }, but a { $roll } takes { $duePlayer } from { $dueFrom } to { $dueTo }.
record-move-added = Move { $number } was added: the log has only { NUMBER($rolls, useGrouping: 0) } rolls.
# $seats is how many players the log has.
record-players-altered = The players were altered: the log seats { NUMBER($seats, useGrouping: 0) }.
record-winner-altered = The winner was altered: the log gives { $due }.
record-end-removed = The end of the log was removed: only a finished game reveals its secret.

## What a server's settings refuse

server-wrong-channel = Games are not allowed in this channel. Go to { $channels }.
server-channels-deleted = Games are not allowed in this channel, and every channel that allowed them has been deleted.
server-allow-channel = A moderator can change that with `/snl-mod settings`: `add-channel` allows this one, and `reset:channels` allows them all.
server-not-a-starter = In this server, only { $roles } and moderators can open a game. Ask one of them, and then `/snl join`.
server-starters-deleted = In this server, only moderators can open a game, because every role that was allowed to has been deleted.
server-allow-starter = A moderator can change that with `/snl-mod settings`: `add-starter` allows a role, and `reset:starters` allows everyone.
# $rules is the name of a set of rules, such as "classic".
server-unplayable = **{ $board }** cannot be played under { $rules } rules, so nothing was changed.
server-unplayable-mend = Give a `board` and `rules` that go together, or mend the board with `/snl-mod board edit`.
server-not-manager = Only a member with Manage Server can change the moderator role. Ask one of them.
server-everyone-moderates = That would make every member a moderator. Pick a smaller role.
server-list-full = That list holds 40 at most. Remove one first, or clear it with `reset`.

## Community events
##
## An event is a marathon or a race. Throughout, $event is its title, $channel and $role are mentions, $who is the name
## of a player or a team, and $length is a length of time such as "2 days". Discord writes $when in the reader's
## language, such as "in 5 minutes" or "3 hours ago", and $date as a date with its time. A word in bold after "Press"
## is a button's label, and must match it.

# The title of an event that was given none.
# At most 40 characters.
event-title-marathon = Marathon
# The title of an event that was given none.
# At most 40 characters.
event-title-team-race = Team race
# The title of an event that was given none.
# At most 40 characters.
event-title-solo-race = Solo race
button-event-roll = Roll
button-event-move-on = Move on
button-event-standings = Standings
button-event-manage = Manage
button-event-join = Join
button-event-start = Start
button-event-board = Board
button-event-picture = Picture
# $board is a board's name.
event-heading = { $event }, on { $board }
# These three stand after an event's title, between dots.
event-heading-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
event-heading-teams =
    { $teams ->
        [one] { $teams } team
       *[other] { $teams } teams
    }
event-heading-ends = ends { $when }
event-players-so-far =
    { $players ->
        [one] { $players } player so far.
       *[other] { $players } players so far.
    }
event-roll-to-join = Roll to join.
event-is-paused = **Paused.** A moderator can resume.
event-ends-before-roll = The event ends { $when }, before { $who } could roll again.
event-next-roll = Next roll for { $who }: { $when }.
event-can-roll = { $who } can roll now.
event-pick-way = { $who }, pick your way.
event-pick-way-for = { $who }, pick the way for your **{ $face }**.
event-can-move = { $who } can move on now.
# The key to the board. $medal, $you, $single and $shared are emoji.
event-key = { $medal } leaders, { $you } you, { $single } one player, { $shared } several
# $players is how many stand on that square.
event-key-and-crowd = { $medal } leaders, { $you } you, { $single } one player, { $shared } several. The biggest crowd is { $players }, on { $square }.
event-standings-live = { $event }: live standings
event-standings-final = { $event }: final standings
# $total is a number of players or of teams.
event-totals-live =
    { $rolls ->
        [one] { $total } taking part, { $rolls } roll. This message keeps itself up to date.
       *[other] { $total } taking part, { $rolls } rolls. This message keeps itself up to date.
    }
event-totals-final =
    { $rolls ->
        [one] { $total } taking part, { $rolls } roll
       *[other] { $total } taking part, { $rolls } rolls
    }
event-standings-reposted = New live standings are on their way to { $channel }. Pin them if you like: they keep themselves up to date.

## How an event works

# "It" is the event. $date and $when are the same moment.
event-terms-start = It starts { $date }, { $when }.
event-terms-start-by-hand = It starts when a moderator presses **Start**.
# $finishers is a number of players or of teams.
event-terms-end =
    { $finishers ->
        [1] It ends when the first reaches square { $square }.
       *[other] It ends when { $finishers } reach square { $square }, of whom the first wins.
    }
event-terms-most-points = **The most points at the end win.**
event-terms-end-all = It ends once everyone has finished.
event-terms-end-some = { $finishers ->
    [1] It ends when the first reaches square { $square }.
   *[other] It ends when { $finishers } reach square { $square }.
}
event-terms-end-day-after = It ends a day after everyone has finished.
event-terms-date = { $limit ->
    [exact] It ends { $date }.
   *[latest] At the latest it ends { $date }.
}
event-terms-length = { $limit ->
    [exact] It ends { $length } after its start.
   *[latest] At the latest it ends { $length } after its start.
}
event-terms-end-or-date =
    { $finishers ->
        [1] It ends when the first reaches square { $square }, or { $date } with the furthest ahead winning.
       *[other] It ends when { $finishers } reach square { $square }, of whom the first wins, or { $date } with the furthest ahead winning.
    }
event-terms-end-or-length =
    { $finishers ->
        [1] It ends when the first reaches square { $square }, or { $length } after its start with the furthest ahead winning.
       *[other] It ends when { $finishers } reach square { $square }, of whom the first wins, or { $length } after its start with the furthest ahead winning.
    }

## An event's news

event-call-start = **{ $event }** has begun.
event-call-end = **{ $event }** ends { $when }, on { $date }.
event-call-waiting =
    { $waiting ->
        [one] **{ $event }** has { $waiting } proof waiting for review. The oldest was sent { $when }.
       *[other] **{ $event }** has { $waiting } proofs waiting for review. The oldest was sent { $when }.
    }
event-review-moved = Proof now goes to { $channel }, and any that is waiting is posted there.
# To call is to notify with a mention.
event-reviewers-called = { $role } is called to new proof from the race in { $channel }, and once more if it has waited six hours.
event-reviewers-note = Discord notifies a role only if anyone may mention it, or the bot may mention all roles. Only moderators can decide on proof.
# What a moderator changed follows.
event-changed = **{ $event }** in { $channel }:
event-unchanged = Nothing changed in **{ $event }** in { $channel }.
event-finished-first = { $who } is the first to finish **{ $event }**, and wins it.
event-finished = { $who } has finished **{ $event }**, in place { $place }.
event-finished-on-points = { $points ->
    [one] { $who } has finished **{ $event }**, with { $points } point.
   *[other] { $who } has finished **{ $event }**, with { $points } points.
}
event-closing = Nobody else is still playing, so it ends { $when } unless more take part.
# What a change means for a team or player, $who. Both they and the moderator read these, before or after the change.
notice-wins = { $who } is now the first to have finished, and wins.
notice-place = { $who } is now in place { $place }.
notice-place-points =
    { $points ->
        [one] { $who } is now finisher number { $place }, with { $points } point.
       *[other] { $who } is now finisher number { $place }, with { $points } points.
    }
notice-finishes-first = { $who } finishes first, and **wins**.
notice-finishes = { $who } finishes, in place { $place }.
notice-ends = **The event ends.**
notice-task-replaced = { $who }: the task on square { $square } is replaced by another.
notice-task-recounted = { $who }: the count of the task on square { $square } changes.
notice-task-edited = { $who }: the details of the task on square { $square } change.
notice-task-now = It is now “{ $title }”.
notice-task-now-count = It is now “{ $title }”, ×{ $needs }.
notice-freed = { $who }: the task on square { $square } is removed or needs no more proof, so nothing is left to do there.
notice-displaced = { $who }: an item that was waiting lands, and leads to square { $square }.
notice-unneeded = { $who }: proof that was still waiting is withdrawn, since it is no longer needed.
notice-unreviewed = { $who }: proof that was still waiting is not reviewed, since the race is over.
notice-filtered = { $who }: Discord refused part of your proof, such as a picture or a link, so the moderators got it without that. If they reject it, send another.
# $members are mentions, and $amount is how many. $who is a team.
notice-placed =
    { $amount ->
        [one] { $members } is now on { $who }.
       *[other] { $members } are now on { $who }.
    }
notice-unplaced =
    { $amount ->
        [one] { $members } is no longer on { $who }.
       *[other] { $members } are no longer on { $who }.
    }
notice-captains =
    { $amount ->
        [0] { $who } has no captains now, so any member rolls.
        [one] Only { $members } rolls and skips for { $who } now.
       *[other] Only { $members } roll and skip for { $who } now.
    }
# These two come with files.
event-export-so-far = **{ $event }** in { $channel }: the results so far, and everything that happened.
event-export-final = **{ $event }** in { $channel }: the final results, and everything that happened.
# $created is like 2027-01-11 18:00.
# At most 44 characters.
event-suggestion-open = { $event } · open · created { $created } UTC
# $created is like 2027-01-11 18:00.
# At most 44 characters.
event-suggestion-ended = { $event } · ended · created { $created } UTC

## Ending and leaving an event

event-would-end = That would end **{ $event }** in { $channel }, so nothing was changed. If it should end, use `/snl-mod event end`.
event-end-by-end = End **{ $event }** in { $channel } now?
event-end-by-approval = Approving this ends **{ $event }** in { $channel }.
event-end-by-reopening = Taking this back restores a finish, which ends **{ $event }** in { $channel }.
# A sheet is a spreadsheet of tasks.
event-end-by-sheet = With this sheet someone finishes, which ends **{ $event }** in { $channel }.
event-end-by-task = With that change to the task someone finishes, which ends **{ $event }** in { $channel }.
event-finish-by-task = With that change to the task someone finishes **{ $event }** in { $channel }.
event-would-finish = { $who } would finish.
event-end-winner = { $who } would win.
event-end-no-winner = Nobody would win.
event-end-instead = `/snl-mod event end` would give the win to the furthest ahead.
event-end-unreviewed =
    { $unreviewed ->
        [one] { $unreviewed } proof would never be reviewed.
       *[other] { $unreviewed } proofs would never be reviewed.
    }
event-end-is-final = This cannot be undone, and nothing can be corrected afterwards, because the dice's secret is then public.
button-event-end = End the event
button-event-approve-last = Approve and end
button-event-import-and-end = Import and end
button-event-remove-and-end = Remove and end
button-event-save-and-end = Save and end
button-event-go-ahead = Go ahead
event-has-ended = **{ $event }** has ended. Its result goes to { $channel }, and `/snl-mod event export` gives its files.
event-you-left = You have left **{ $event }**.
event-leave-question = Leave { $event }?
event-leave-warning = You cannot join again. Only a moderator could bring you back.
button-event-leave = Leave the event

## What an event refuses

event-refused-no-event = This server has had no event. `/snl-mod event marathon` or `race` sets one up.
event-refused-started = The event has already begun. `/snl-mod event pause` stops it for a while.
event-refused-start-passed = The start in this preview has passed. Press **Edit** to give a new one, or none.
event-refused-channel-reviews = A race is reviewed in this channel, so players would see its proof. Set the event up in another.
event-refused-just-rolled = That button has just rolled, so a second press does not. To roll again, use the newest **Roll** button or `/snl roll`.
event-refused-target-finished = They have already finished. Take that back first, with `/snl-mod event undo` and their name.
event-refused-already-there = They are already on that square, so nothing was changed.
event-refused-nothing-to-grant = Say how many `skips` or `rerolls` to give, or which `item`.
event-refused-bad-item = “{ $text }” is no item. Write `shield`, `boost`, `push` or `swap`. A boost or push can have 1 to { $most } squares: `boost 5`.
event-refused-not-started = The event has not started. A moderator starts it with `/snl-mod event start`.
event-refused-removed = You are out of this event. A moderator can bring you back with `/snl-mod event member`.
event-refused-use-event-member = In an event, use `/snl-mod event member` with `remove`, which also records why.
event-refused-cannot-post = An event needs the bot to post here by itself. Grant it View Channel and Send Messages (and Connect, in a voice channel), or mention it here if this is a private thread. Then try again.
event-refused-ends-too-soon = The end must lie ahead, and after the start. Give a later end, or an earlier start.
event-which = Which event? Pick it from the list of the `event` option, or run this in its channel.
# These two are items of the list under that question.
event-which-open = **{ $event }** in { $channel }
event-which-ended = **{ $event }** in { $channel }, ended
event-refused-unknown = No event here is called “{ $name }”. Pick one from the list that appears as you type.
event-refused-ended = This event has ended: **{ $event }**. Nothing was changed. Another event takes commands in its own channel.
event-refused-overtaken = There has been a newer step since you opened that form, so nothing was undone. `/snl log` shows it.
event-refused-undo = Nothing was undone, because undo cannot take back the last change:
event-refused-undo-advice = If that has a command of its own, use it. To take back the last step of one team or player instead, name them.
event-refused-outdated = Nothing was done, because the event has changed since that question and the result would now be different. Do it again to see what happens now.
event-refused-reason-needed = That needs a reason, which goes on record. Nothing was changed.
event-refused-unfit-team = **{ $event }** has no teams, so nothing was changed. Leave `team` out, or name the race that you mean with `event`.
event-refused-unfit-member = In **{ $event }** teams move, not members, so nothing was changed. Give `team` and leave `member` out, or name another event with `event`.
event-refused-time = “{ $text }” will not do. Give a moment within the next year, such as `{ $example }`, or a length such as `7d`.
# $readings is a list of moments, and $zones a list of time zones.
event-refused-unclear-time = “{ $text }” can be read in more than one way. Type the moment that you mean, in { $zone } time: { $readings }
event-refused-unclear-zone = “{ $text }” can mean several time zones. Which is yours? { $zones }
event-refused-amount = “{ $text }” is no number from 0 to { $most }. Type one, or leave the field empty.
event-refused-zone = “{ $text }” is no time zone. Pick one from the list, such as `Europe/Berlin`.
panel-refused-everyone-not-called = The bot never pings the whole server, so nothing was changed. Pick a role for the reviewers.
panel-refused-review-unchanged = Give a channel to move the review, a role to call to it, or both.
panel-refused-not-a-person = A bot cannot take part. Pick a person.
panel-refused-board-fixed = The race has begun, so its size, jumps and stops are part of its record and cannot change. Nothing was changed. Its tasks still can be.
panel-refused-sheet-outdated = The tasks or the board have changed since this preview, so nothing was imported. Run `/snl-mod event sheet` again for a new one.
panel-refused-unknown-player = Nobody in this event is called “{ $text }”. Give their name as in the standings, or their user ID.
panel-refused-players-alike = Several players are called “{ $text }”. Give the user ID instead.
panel-refused-not-a-square = “{ $text }” is no square. Give its number, such as 12.
panel-refused-stop-unplayable = The board could not be played that way, so nothing was changed.
panel-refused-sheet-faulty =
    { $faults ->
        [one] **That sheet has { $faults } fault,** so nothing was changed. Mend it, and import it again.
       *[other] **That sheet has { $faults } faults,** so nothing was changed. Mend it, and import it again.
    }

## An event's preview
##
## The bot reads what is typed into a form in one way only: leave 2h, 6h, 7d and the like, Europe/Berlin and UTC as
## they are, and keep the order of YYYY-MM-DD HH:MM.

event-preview-heading = Preview: { $event }, on { $board }
event-preview-outside-channels = This is not one of the channels where `/snl-mod settings` allows games. The event would run here all the same.
event-preview-advice = **Nothing is public yet.** Change it below until it suits, then press **Create**.
# At most 150 characters.
event-preview-change-board = Change the board
# At most 150 characters.
event-preview-change-rules = Change the rules
# At most 150 characters.
event-preview-switches = Turn something on or off
# $setting is one of the race-switch messages.
# At most 25 characters.
event-preview-turn-on = Turn on: { $setting }
# $setting is one of the race-switch messages.
# At most 25 characters.
event-preview-turn-off = Turn off: { $setting }
button-event-create = Create
button-event-edit = Edit
button-event-more-rules = More rules
# At most 45 characters.
event-form-details = Edit the event
# At most 45 characters.
event-form-rules = More rules (empty for none)
# At most 45 characters.
event-field-title = Title
# At most 100 characters.
event-field-title-hint = The event's name
# At most 45 characters.
event-field-starts = Starts
# At most 100 characters.
event-field-starts-hint = Such as tomorrow 8pm, 2027-07-10 20:00, or 2h. Leave it empty to start by hand
# At most 45 characters.
event-field-ends = Ends
# At most 100 characters.
event-field-ends-hint = Such as July 17 8pm, or a length such as 7d from the start. Leave it empty for no end time
# At most 45 characters.
event-field-zone = Time zone
# At most 100 characters.
event-field-zone-hint = Such as Berlin, India, EST or UTC+2. Leave it empty for UTC

## The moderators' panel
##
## "It" is the event. To call is to notify with a mention.

button-panel-start = Start now
button-panel-pause = Pause
button-panel-resume = Resume
# The list of proof that waits for review.
button-panel-queue = Review queue
# Puts members on teams.
button-panel-place = Place members
button-panel-grant = Give
# Moves someone's token.
button-panel-move = Move
button-panel-undo = Undo
button-panel-task = Edit a task
# A stop is a square that no roll passes.
button-panel-task-or-stop = Edit a task or stop
button-panel-starts = Set the start
button-panel-ends = Set the end
button-panel-standings = Repost standings
button-panel-export = Export
button-panel-more = More
# At most 45 characters.
button-panel-add-team = Add a team
# At most 45 characters.
button-panel-add-member = Add a member
# At most 45 characters.
button-panel-remove-member = Remove a member
# At most 45 characters.
button-panel-review = Review channel and role
# At most 45 characters.
button-panel-sheet = Import a corrected sheet
button-panel-end = End now
button-panel-refresh = Refresh
button-panel-back = Back
panel-heading = { $event } in { $channel }
panel-blocked = The bot cannot post in { $channels }, so messages wait.
panel-ended = **It ended** { $when }.
panel-running = It is running.
panel-paused = It is paused.
panel-not-started = It has not started.
panel-starts = It starts { $date }.
panel-no-start = No start is set.
panel-ends = It ends { $date }, { $when }.
panel-ends-after = It ends { $length } after its start.
panel-no-end = No end is set.
panel-teams =
    { $total ->
        [one]
            { $rolls ->
                [one] It has { $total } team and { $rolls } roll.
               *[other] It has { $total } team and { $rolls } rolls.
            }
       *[other]
            { $rolls ->
                [one] It has { $total } teams and { $rolls } roll.
               *[other] It has { $total } teams and { $rolls } rolls.
            }
    }
panel-players =
    { $total ->
        [one]
            { $rolls ->
                [one] It has { $total } player and { $rolls } roll.
               *[other] It has { $total } player and { $rolls } rolls.
            }
       *[other]
            { $rolls ->
                [one] It has { $total } players and { $rolls } roll.
               *[other] It has { $total } players and { $rolls } rolls.
            }
    }
# $size is the board's last square.
panel-leader = **{ $who }** is furthest ahead, on { $square } of { $size }.
# $players lists each name with the squares that it can go to.
panel-choosing = Yet to pick a way: { $players }.
panel-no-proof = No proof is waiting in { $channel }.
panel-proof-waiting =
    { $waiting ->
        [one] **{ $waiting } proof is waiting** in { $channel }. The oldest was sent { $when }.
       *[other] **{ $waiting } proofs are waiting** in { $channel }. The oldest was sent { $when }.
    }
panel-reviewers = The reviewer role is { $role }.
panel-no-reviewers = No reviewer role is set.
panel-on-trust = Proof counts on trust, so none waits.
# $calls is one or more of the next five, between commas. They are used nowhere else, so word them to fit here.
panel-calls = It calls { $calls }.
panel-calls-start = team roles at the start
panel-calls-decision = a team's role on a decision
panel-calls-proof = reviewers on new proof
panel-calls-waiting = reviewers when proof has waited
panel-calls-end = everyone before a set end
panel-no-calls = It calls nobody.
# At most 150 characters.
panel-call-list = Turn a call on or off
# At most 100 characters.
panel-call-start-on = Call team roles at the start
# At most 100 characters.
panel-call-start-off = Stop calling team roles at the start
# At most 100 characters.
panel-call-decision-on = Call a team's role on a decision
# At most 100 characters.
panel-call-decision-off = Stop calling a team's role on a decision
# At most 100 characters.
panel-call-proof-on = Call reviewers on new proof
# At most 100 characters.
panel-call-proof-off = Stop calling reviewers on new proof
# At most 100 characters.
panel-call-waiting-on = Call reviewers when proof has waited
# At most 100 characters.
panel-call-waiting-off = Stop calling reviewers when proof has waited
# At most 100 characters.
panel-call-end-on = Call everyone before a set end
# At most 100 characters.
panel-call-end-off = Stop calling everyone before a set end
panel-who-move = **{ $event }**: who is to be moved?
panel-who-undo = **{ $event }**: whose last step is to be undone?
panel-who-grant = **{ $event }**: who gets skips, rerolls or an item?
# At most 150 characters.
panel-who-list = Pick one
# At most 100 characters.
panel-who-last-change = The event's last change
# At most 96 characters.
panel-who-square = On square { $square }
# At most 100 characters.
panel-who-typed = Someone else, by name
# At most 150 characters.
panel-list-change-team = Change a team's name, logo, role or channel
# At most 150 characters.
panel-list-remove-team = Remove a team
panel-list-remove-logo = Remove a team's logo
panel-has-logo = logo
# At most 45 characters.
panel-field-logo = Logo
# Here "it" is a square.
panel-square-is-stop = It is a stop, which no roll passes.
# $squares is like "4, 10–12".
panel-stops = The stops are on { $squares }.
button-panel-clear-stop = Clear the stop
button-panel-make-stop = Make it a stop
button-panel-edit-task = Edit the task
button-panel-another-square = Another square
# At most 45 characters.
panel-form-pause = Pause the event
# At most 45 characters.
panel-form-starts = Set the start
# At most 45 characters.
panel-form-ends = Set the end
# At most 45 characters.
panel-form-end = End the event, after one more question
# At most 45 characters.
panel-form-square = Edit a square
# At most 45 characters.
panel-form-move = Move a token
# At most 45 characters.
panel-form-grant = Give skips, rerolls or an item
# At most 45 characters.
panel-form-undo = Undo a step
# At most 45 characters.
panel-field-reason = Why?
# At most 100 characters.
panel-field-reason-hint = This goes into the public log.
# At most 45 characters.
panel-field-name = Who?
# At most 100 characters.
panel-field-name-hint = Their name as in the standings, or their user ID
# At most 45 characters.
panel-field-when = When?
# $zone is a time zone. Leave 7d as it is, and keep the order of YYYY-MM-DD HH:MM.
# At most 68 characters.
panel-field-when-hint = YYYY-MM-DD HH:MM in { $zone }, or a length such as 7d
# At most 40 characters.
panel-field-square = Which square, from { $least } to { $most }?
# At most 45 characters.
panel-field-skips = Skips
# At most 45 characters.
panel-field-rerolls = Rerolls
# At most 45 characters.
panel-field-item = Item
# At most 45 characters.
panel-field-member = Member
# At most 45 characters.
panel-field-role = Role
# At most 45 characters.
panel-field-channel = Channel
# At most 45 characters.
panel-field-file = File
# At most 45 characters.
panel-field-team-name = The team's name
# At most 45 characters.
panel-field-new-name = New name
# At most 100 characters.
panel-field-stays = What you leave empty stays as it is.

## Marathons

button-marathon-remind = Remind me
button-marathon-stop-reminding = Stop reminding me
# It follows the mentions of one member or several.
marathon-reminder = You can roll again.
marathon-reminders-on = You will be pinged here each time that you can roll again.
marathon-reminders-off = You will get no more reminders.
marathon-refused-no-marathon = That is only for a marathon, and this channel has none.
marathon-refused-event-full = This event is full: a marathon takes 10,000 players, and a solo race 1,000. `/snl board` lets you watch.
marathon-refused-whom = Say whose token with the `member` option.
marathon-tasks-unused = This board has tasks, and a marathon neither shows them nor asks for proof. For members who do tasks alone, use `/snl-mod event race` without teams.
# At most 45 characters.
marathon-field-bank = Missed rolls that a player keeps
# At most 100 characters.
marathon-field-bank-hint = Up to 10, to be rolled on a later visit
# The wait between rolls.
# At most 45 characters.
marathon-field-cooldown = Cooldown
# Leave 6h as it is.
# At most 100 characters.
marathon-field-cooldown-hint = Such as 6h. Leave it empty for one roll a day
# $zone is a time zone, such as Europe/Berlin.
marathon-terms-daily = Roll once a day, from midnight in { $zone }. Your first roll joins you, at any time.
marathon-terms-wait = Roll once every { $length }. Your first roll joins you, at any time.
marathon-terms-bank =
    { $bank ->
        [one] You keep up to { $bank } missed roll for later.
       *[other] You keep up to { $bank } missed rolls for later.
    }
# A freeze is a square that makes a player miss some turns.
marathon-terms-freeze-daily = A freeze costs a day for each of its turns.
marathon-terms-freeze-wait = A freeze costs one more wait for each of its turns.
marathon-forecast =
    { $players ->
        [one] **What to expect:** with { $players } player who never misses a roll, the winner needs about { $length }.
       *[other] **What to expect:** with { $players } players who never miss a roll, the winner needs about { $length }.
    }
marathon-forecast-endless =
    { $players ->
        [one] **What to expect:** with { $players } player who never misses a roll, the winner needs about a lifetime.
       *[other] **What to expect:** with { $players } players who never miss a roll, the winner needs about a lifetime.
    }
marathon-forecast-end = If the end comes first, the furthest ahead wins.

## How a race works
##
## Teams race, or in a solo race single members. A square may have a task. A member sends proof of it, and a moderator
## reviews that, and approves or rejects it. A skip leaves a task undone, and a reroll swaps it for another roll. A stop
## is a square that no roll passes. $racer says whether teams or single players race.

race-plan-solo = Everyone races alone, up to 1,000 members. For a team race, name the teams under **Edit**.
# $teams is their names between commas.
race-plan-teams = Teams: { $teams }.
race-plan-choose = Members who join pick their team.
race-plan-dealt = Members who join are dealt evenly.
race-plan-placed = Members come from roles, or a moderator places them.
race-plan-review = Proof goes to { $channel }.
race-plan-unposted = Proof is posted nowhere, since tasks are hidden. `/snl-mod event queue` shows the latest.
race-plan-art-shows = Everyone sees the board's art. If it shows the tasks, they are not hidden.
# These five follow "Turn on:" or "Turn off:".
# At most 75 characters.
race-switch-sign-up = members join by themselves
# At most 75 characters.
race-switch-choose = members choose their team
# At most 75 characters.
race-switch-hidden = tasks are hidden until reached
# At most 75 characters.
race-switch-auto-roll = a finished task rolls at once
# Their own proof, that is.
# At most 75 characters.
race-switch-self-review = moderators may approve their own
# At most 75 characters.
race-switch-trust = proof counts on trust
# At most 75 characters.
race-switch-points = the most points win
# At most 75 characters.
race-switch-shuffled = tasks come in a random order
# At most 80 characters.
event-switch-peaceful = no items against rivals
event-terms-peaceful = Nobody can push or swap with a rival.
race-terms-rewards = Some tasks give a reward. You can hold { $most } items, and play one before each roll.
# For each team or player.
# At most 45 characters.
race-field-skips = Skips for each
# At most 100 characters.
race-field-skips-hint = A skip leaves a task undone and keeps the square
# At most 45 characters.
race-field-skip-after = A skip is free after
# Leave 24h as it is.
# At most 100 characters.
race-field-skip-after-hint = Such as 24h on one task
# At most 45 characters.
race-field-reroll-after = A reroll is free after
# Leave 12h as it is.
# At most 100 characters.
race-field-reroll-after-hint = Such as 12h on one task
# At most 45 characters.
race-field-cooldown = Cooldown
# Leave 6h as it is.
# At most 100 characters.
race-field-cooldown-hint = The least time between rolls, such as 6h
# At most 45 characters.
race-field-approve-after = Approve unreviewed proof after
# Leave 8h as it is.
# At most 100 characters.
race-field-approve-after-hint = Such as 8h
# At most 45 characters.
race-field-teams = Teams
# At most 100 characters.
race-field-teams-hint = Their names between commas. Leave it empty for everyone to race alone
race-lobby-advice = Moderators: `/snl-mod event team` adds or changes a team, `member` removes someone, and `task` edits a task.
race-terms-solo = You roll, and send proof of the square's task with `/snl submit`. Approval unlocks your next roll. Your first roll joins you, at any time.
race-terms-teams = Any member rolls for their team, and sends proof of the square's task with `/snl submit`. Approval unlocks the next roll.
race-terms-roll = { $racer ->
    [player] You roll, and send proof of the square's task with `/snl submit`. Your first roll joins you, at any time.
   *[team] Any member rolls for their team, and sends proof of the square's task with `/snl submit`.
}
race-terms-no-die = { $racer ->
    [player] Press **Move on** or use `/snl roll` to join and get your first task. Send proof with `/snl submit`, and each task that is done moves you on.
   *[team] Any member presses **Move on** or uses `/snl roll` for the team's first task. Send proof with `/snl submit`, and each task that is done moves the team on.
}
race-terms-review = Proof counts once a moderator has approved it.
race-terms-trust = Proof counts at once, and everyone here sees it. A moderator can reject it later, which leads back to that task.
race-terms-trust-hidden = Proof counts at once. A moderator can reject it later, which leads back to that task.
race-terms-earned = Each proof says how many squares it has earned. A move is at most { $most } squares.
race-terms-shuffled = Everyone gets the tasks in an order of their own.
race-terms-common-task = On a square with no task of its own, the task is “{ $task }”.
race-terms-captains = Where a team has captains, only they make its moves.
race-terms-draws = A square with a pool draws { $amount } tasks, and needs { $choose } of them.
race-terms-points = A task gives 1 point, unless it says otherwise.
race-terms-finish-points = { $places ->
    [1] Points for finishing: { $points }.
   *[other] Points for finishing, by place: { $points }.
}
race-terms-skip-cost = { $points ->
    [one] Skipping a task costs { $points } point.
   *[other] Skipping a task costs { $points } points.
}
race-terms-six = Rolling { $face } skips the task.
race-terms-six-at-stop = At a stop it does not, and gives no further roll.
race-terms-freeze = A freeze costs an hour for each of its turns.
race-terms-hidden =
    { $racer ->
        [player] Tasks are hidden until you reach them.
       *[team] Tasks are hidden until your team reaches them.
    }
race-terms-cooldown = Rolls are at least { $length } apart.
race-terms-auto-roll = When a task is done, the bot rolls at once.
race-terms-approve-after = Proof that nobody reviews for { $length } is approved, except on the last square.
race-forecast-no-tasks =
    { $racer ->
        [player] **What to expect:** ⚠️ This board has no tasks, so nothing would hold a player up. Import a spreadsheet that has them, or add them with `/snl-mod event task` before the start.
       *[team] **What to expect:** ⚠️ This board has no tasks, so nothing would hold a team up. Import a spreadsheet that has them, or add them with `/snl-mod event task` before the start.
    }
# $tasks is written with one decimal, such as "12.5". $amount is the same number, to pick a plural by.
race-forecast-teams =
    { $players ->
        [one]
            { $amount ->
                [one] **What to expect:** with { $players } team at an equal pace, the winner needs about { $tasks } tasks.
               *[other] **What to expect:** with { $players } team at an equal pace, the winner needs about { $tasks } tasks.
            }
       *[other]
            { $amount ->
                [one] **What to expect:** with { $players } teams at an equal pace, the winner needs about { $tasks } tasks.
               *[other] **What to expect:** with { $players } teams at an equal pace, the winner needs about { $tasks } tasks.
            }
    }
# $stops has one decimal too.
race-forecast-teams-and-stops =
    { $players ->
        [one]
            { $amount ->
                [one] **What to expect:** with { $players } team at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
               *[other] **What to expect:** with { $players } team at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
            }
       *[other]
            { $amount ->
                [one] **What to expect:** with { $players } teams at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
               *[other] **What to expect:** with { $players } teams at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
            }
    }
# $tasks is written with one decimal, such as "12.5". $amount is the same number, to pick a plural by.
race-forecast-players =
    { $players ->
        [one]
            { $amount ->
                [one] **What to expect:** with { $players } player at an equal pace, the winner needs about { $tasks } tasks.
               *[other] **What to expect:** with { $players } player at an equal pace, the winner needs about { $tasks } tasks.
            }
       *[other]
            { $amount ->
                [one] **What to expect:** with { $players } players at an equal pace, the winner needs about { $tasks } tasks.
               *[other] **What to expect:** with { $players } players at an equal pace, the winner needs about { $tasks } tasks.
            }
    }
# $stops has one decimal too.
race-forecast-players-and-stops =
    { $players ->
        [one]
            { $amount ->
                [one] **What to expect:** with { $players } player at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
               *[other] **What to expect:** with { $players } player at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
            }
       *[other]
            { $amount ->
                [one] **What to expect:** with { $players } players at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
               *[other] **What to expect:** with { $players } players at an equal pace, the winner needs about { $tasks } tasks, { $stops } of them at stops.
            }
    }
# A task may have a count: how many of a thing it needs.
race-forecast-counts = Their counts add up to about { $total }.
race-forecast-whole-way = **What to expect:** the way to the finish takes about { $tasks } tasks.
race-forecast-points = { $points ->
    [one] They give about { $points } point.
   *[other] They give about { $points } points.
}
race-forecast-earned = This assumes that moves of 1 to { $most } squares are equally common.
# $squares is like "4, 10–12".
race-forecast-gaps =
    { $racer ->
        [player] These squares have no task, so a player there rolls again at once: { $squares }.
       *[team] These squares have no task, so a team there rolls again at once: { $squares }.
    }
race-terms-rerolls =
    { $racer ->
        [player]
            { $rerolls ->
                [one] You have { $rerolls } reroll, to swap a task for another roll.
               *[other] You have { $rerolls } rerolls, to swap a task for another roll.
            }
       *[team]
            { $rerolls ->
                [one] Each team has { $rerolls } reroll, to swap a task for another roll.
               *[other] Each team has { $rerolls } rerolls, to swap a task for another roll.
            }
    }
race-terms-free-reroll = A reroll is free { $length } after the last roll.
race-terms-skips =
    { $racer ->
        [player]
            { $skips ->
                [one] You have { $skips } skip, to leave a task undone and roll on.
               *[other] You have { $skips } skips, to leave a task undone and roll on.
            }
       *[team]
            { $skips ->
                [one] Each team has { $skips } skip, to leave a task undone and roll on.
               *[other] Each team has { $skips } skips, to leave a task undone and roll on.
            }
    }
race-terms-free-skip = A skip is free { $length } after the last roll.
race-terms-unskippable = The task of a stop or of the last square cannot be skipped.

## A race's board and tasks
##
## $task is a task's title. A task may have a count: it $needs so many of a thing, of which $done have been approved.

button-race-reroll = Reroll
button-race-reroll-left = Reroll ({ $left } left)
race-reroll-free-from = From { $date }, a reroll is free and uses up none of yours.
button-race-skip = Skip
button-race-skip-left = Skip ({ $left } left)
race-skip-free-from = From { $date }, a skip is free and uses up none of yours.
button-race-task = Task
race-invitation = `/snl join` puts you on a team.
# In these, $place is a line of the standings, such as "**1.** Red on 4". What follows says what they are doing.
# Keep it short: each should fit one line of a phone.
race-place-to-roll = { $place }, to roll
race-place-to-pick = { $place }, picking a way
race-place-to-move = { $place }, to move on
race-place-waiting = { $place }, waiting for review
race-place-on-task = { $place }, on a task
race-place-doing = { $place }, doing “{ $task }”
race-place-progress = { $place }, { $done } of { $needs } at “{ $task }”
race-place-task =
    { $state ->
        [submitted] { $place }: “{ $task }”, waiting for review
       *[open] { $place }: “{ $task }”
    }
race-place-task-progress =
    { $state ->
        [submitted] { $place }: “{ $task }”, { $done } of { $needs }, waiting for review
       *[open] { $place }: “{ $task }”, { $done } of { $needs }
    }
race-waiting-for-review = { $who } is waiting for review.
race-has-hidden-task = { $who } has a task. Press **Task** to see it in private.
race-send-proof = Send proof with `/snl submit`.
race-send-proof-for-choice = Send proof with `/snl submit`, and pick its `task`.
race-has-progress = { $who } has { $done } of { $needs } approved. Press **Task** for more.

race-task-heading = Square { $square }: { $task }
race-task-heading-count = **Square { $square }: { $task }** (needs { $needs })
race-task-heading-choice = **Square { $square }: do { $needed } of these { $amount }**
race-task-some-of = { $needed } of { $amount }
race-task-drawn = { $amount ->
    [one] A task from “{ $pool }”
   *[other] { $amount } tasks from “{ $pool }”
}
race-task-shuffled = { $amount ->
    [one] A random task
   *[other] { $amount } random tasks
}
race-option-done = (done)
race-task-read-one = Read one in full
race-option-progress = ({ $done } of { $needs })
race-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
race-points-gained = { $points ->
    [one] That gives { $points } point.
   *[other] That gives { $points } points.
}
race-points-lost = { $points ->
    [one] That costs { $points } point.
   *[other] That costs { $points } points.
}
race-task-none = Square { $square } has no task.
race-task-proof-waiting = Your proof is waiting for review.
race-task-rejected = A proof was rejected: { $reason }
race-task-progress = **{ $done } of { $needs }** approved. Send each with `/snl submit`.
race-task-progress-waiting =
    { $waiting ->
        [one] **{ $done } of { $needs }** approved, and { $waiting } proof waiting for review. Send each with `/snl submit`.
       *[other] **{ $done } of { $needs }** approved, and { $waiting } proofs waiting for review. Send each with `/snl submit`.
    }
race-task-picture-alt = The picture for the task on square { $square }.
race-task-saved = Saved.
race-task-bad-link = The picture was left out, since it is no https:// link. Run the command again to add one.
race-task-bad-count = How many it needs stays as it was, since that was no number from 1 up.
race-task-bad-points = The points must be a whole number up to 100,000, so they stay as they were.
race-task-replaced = The file has the task as it was before.
# At most 41 characters.
race-task-form = The task on square { $square }
# At most 45 characters.
race-task-field-title = Title
# At most 100 characters.
race-task-field-title-hint = Leave everything empty for a square with no task.
# At most 45 characters.
race-task-field-text = Text
# At most 45 characters.
race-task-field-picture = Link to a picture
# At most 45 characters.
race-task-field-count = How many it needs
# At most 100 characters.
race-task-field-count-hint = Leave it empty for one.
# At most 45 characters.
race-task-field-points = Points
# At most 45 characters.
race-task-field-reward = Reward
# At most 100 characters. Leave the English words as they are.
race-task-field-reward-hint = Such as shield, boost 3, push 2, swap, skip or reroll. Add “first” for the first team only.
# At most 45 characters.
race-task-field-upload = Picture
# At most 100 characters.
race-task-picture-limit = A PNG, JPEG, GIF or WebP of up to 10 MB and 17 million pixels.
race-task-has-picture = It has an uploaded picture.
race-task-bad-picture = The picture was left out.
race-task-bad-reward = The reward is unchanged: give one that this race allows, such as “shield”, “boost 3” or “skip”.
button-race-task-worth = Points and reward
button-race-task-unpicture = Remove picture
button-race-all-tasks = All tasks
race-tasks-heading = { $event }: tasks
race-tasks-none-reached = You have not reached a task yet.
race-tasks-none = This race has no tasks.
race-tasks-hidden = Tasks are hidden, so these are only the ones that you have reached.
race-tasks-advice = `/snl task` with a square shows all of one.
race-tasks-here = (you are here)

## A race's teams

button-race-teams = Teams
# For a team whose name cannot be shown.
# At most 100 characters.
race-team-unnamed = A team
# At most 90 characters.
race-team-size =
    { $members ->
        [one] { $members } member
       *[other] { $members } members
    }
race-roster =
    { $members ->
        [one] { $who }: { $members } member
       *[other] { $who }: { $members } members
    }
race-roster-and-role =
    { $members ->
        [one] { $who }: { $members } member, and anyone with { $role }
       *[other] { $who }: { $members } members, and anyone with { $role }
    }
race-rosters-heading = The teams of { $event }
# At most 150 characters.
race-rosters-list = Show one team
race-placing-heading = Place members in { $event }
race-placing-members = Pick up to { $most } members at a time for { $who }. Anyone on another team is moved.
race-placing-advice = Pick a team, and then its members.
# At most 150 characters.
race-placing-team = Pick a team
# At most 150 characters.
race-placing-another-team = Pick another team
# At most 68 characters.
race-placing-add = Add members to { $who }
race-placing-captains = Pick its captains, who alone roll and skip
race-captains = Captains: { $names }
button-race-no-captains = No captains
# $teams is their names between commas.
race-new-team = **{ $event }** has no team called “{ $name }”. Its teams are { $teams }.
race-new-team-question = Add it as a new team?
race-new-team-returns = One of that name was removed. Bring it back as it stood, on { $square }, without its members?
button-race-add-team = Add the team
race-remove-team = Remove { $who } from **{ $event }**?
race-remove-team-frees = Any role or channel that it has is set free.
race-remove-team-ends = **The race ends,** since no other team is still playing. { $who } would win.
race-remove-team-members =
    { $members ->
        [one] { $members } member would be on no team, and free to join another.
       *[other] { $members } members would be on no team, and free to join another.
    }
race-remove-team-proof = Its waiting proof is withdrawn.
button-race-remove-team = Remove the team
race-pick-team = Which team will you join? Only a moderator can move you afterwards.
# At most 150 characters.
race-pick-team-list = Pick your team

## What a race refuses

race-refused-no-race = That is only for a race, and this channel has none.
race-refused-review-is-public = Players read that channel, so they would see everyone's proof and any hidden task. Review in one that only moderators can see.
race-refused-team-name-taken = Another team has that name. Pick a different one.
race-refused-team-needs-name = A team needs a name. Type one, such as Red.
# $done is how much of a task that needs several has been approved.
race-loss-question =
    { $what ->
        [skip] The count on this task stands at { $done }. A skip drops that. Skip it anyway?
       *[reroll] The count on this task stands at { $done }. A reroll drops that. Reroll anyway?
    }
race-refused-last-team = A race needs a team. Add another first, or end the race with `/snl-mod event end`.
race-refused-team-gone = That team has been removed or renamed since, so nothing was changed.
race-refused-not-racing = You are not in this race yet. `/snl roll` joins it, and gets your first task.
race-refused-no-last-race = This server has had no race yet. Pick another kind.
race-refused-proof-forgotten = That proof was already sent, or is no longer kept. If it is missing, send it again with `/snl submit`.
race-refused-squares-not-earned = In this race a proof earns no squares. Send it again without `squares`.
race-refused-not-captain = Only your team's captains make its moves and play its items: { $captains }. Any member can send proof.
race-refused-bad-draws = “{ $text }” is no number of tasks to draw. Type a number up to { $most }, or two such as `1 of 3`.
race-refused-solo-race = Everyone races alone in this event, so it has no teams. `/snl standings` lists its players.
race-refused-not-on-that-team = As far as the bot knows they are not on { $who }, so nothing was changed. Leave `team` out to remove them from the race.
race-refused-remove-and-change = A team cannot be removed and changed at once, so nothing was done. Give `remove` alone, or leave it out.
race-refused-moved-on = They are no longer on that task, so the rejection cannot be taken back. `/snl-mod event move` can put them back there.
race-refused-acted-since = Only their latest step can be taken back, and they have played on or had another verdict since. `/snl-mod event move` can put them on another square.
race-refused-rejection-final = This race began under older rules, in which a rejection is final. Ask them to send the proof again.
race-refused-team-name-long = “{ $name }” is too long for a team's name, which can have 32 characters. Put commas between names.
race-refused-team-name-mention = Type a team's name as plain text, not as a mention. `/snl-mod event team` can then tie the team to a role.
race-refused-team-named-twice = Two teams are called “{ $name }”. Give each its own name.
race-refused-no-team = You are on no team. Try `/snl join`, or ask a moderator.
race-refused-two-teams = You have the roles of two teams. Ask a moderator to place you with `/snl-mod event member`.
race-refused-no-sign-up = Teams in this race come from roles or from a moderator. Ask one to place you.
race-refused-no-teams = No team is still racing, so there is none to join. `/snl board` shows the race.
race-refused-too-many-teams = A race has 1 to 12 teams, counting any that was removed after it had moved. Give their names between commas, such as `Red, Blue`.
race-refused-role-taken = Another team has that role. Pick a different one.
race-refused-channel-taken = That channel already holds a game, a team or the review. Pick a free one.
race-refused-own-team = This proof counts for you. Leave it to another moderator.
race-refused-decided = That proof has already been decided or withdrawn. `/snl-mod event queue` lists the proof that you can act on.
race-refused-not-rejected = That rejection has already been taken back.
race-refused-bad-credit = That is no number to count it for. Press **Count as…** again, and type one such as 3.
race-refused-not-your-button = That button is for someone else's task. `/snl task` has yours.
race-refused-bad-link = The link must start with https:// and hold no spaces. Copy it again.
race-refused-not-a-picture = Pictures must be PNG, JPEG, GIF or WebP. For anything else, give a `link`.
race-refused-no-room-for-pictures = The bot holds as many pictures for this server as it can. Send a `link` instead, or ask the moderators to review what is waiting.
race-refused-pictures-too-big = Discord takes up to 20 MB for a picture, and 25 MB for all pictures of one proof. Send smaller ones, or fewer.
race-refused-task-hidden = Tasks are hidden until you reach them. `/snl task` alone shows yours.
race-refused-empty-submission = Add a `picture`, a `link` or a `note` for the moderators to look at.
race-refused-not-a-race = That is only for a race, which **{ $event }** is not. The `event` option names another.
race-refused-elsewhere = No race is running in this channel. Do that in { $channels }, or in your team's own channel if you have one.
race-refused-cannot-post = The bot may not post in { $channel }. Grant it View Channel and Send Messages (and Connect, in a voice channel) there, or mention it there if that is a private thread. Then try again.
race-refused-cannot-attach = The bot may not attach files in { $channel }, so reviewers would see no pictures. Grant it Attach Files there, and try again.
race-refused-task-gone = Square { $square } no longer has a task, so undoing its approval would leave nothing to do. Give it one with `/snl-mod event task` first.
race-refused-done-without = The task of square { $square } has been eased since, and is done without this proof. To send them back anyway, use `/snl-mod event move`.
race-refused-unknown-team = Give the `team` option one of: { $teams }.

## Proof, as reviewers see it
##
## $sender and $moderator are mentions, and $by says which of them is known. An approval counts for $credit, which
## makes $done of the $needs that the task takes.

proof-heading =
    { $by ->
        [sender] **Proof from** { $who }, sent by { $sender }
       *[unknown] **Proof from** { $who }, sent
    }
# The square's task has had another title since.
proof-sent-for = It was sent for “{ $task }”.
proof-task-was = The task was “{ $task }” when they reached this square.
proof-same-picture = The same picture was sent before, by { $who } for square { $square }.
proof-note = Note: { $note }
proof-progress = { $done } of { $needs } were approved when this message was last updated.
proof-picture-alt = Proof for square { $square }
button-proof-approve = Approve
# Approves it as one of a task's count.
button-proof-approve-one = Approve 1
button-proof-count-as = Count as…
button-proof-complete = Complete the task
button-proof-reject = Reject
button-proof-reopen = Take back
proof-approved =
    { $by ->
        [nobody] **Approved** without review
        [moderator] **Approved** by { $moderator }
       *[unknown] **Approved**
    }
proof-approved-for =
    { $by ->
        [nobody] **Approved** without review for { $credit }, which makes **{ $done } of { $needs }**
        [moderator] **Approved** by { $moderator } for { $credit }, which makes **{ $done } of { $needs }**
       *[unknown] **Approved** for { $credit }, which makes **{ $done } of { $needs }**
    }
proof-rejected =
    { $by ->
        [moderator] **Rejected** by { $moderator }: { $reason }
       *[unknown] **Rejected**: { $reason }
    }
proof-undone =
    { $by ->
        [moderator] **The approval was undone** by { $moderator }
       *[unknown] **The approval was undone**
    }
proof-unreviewed = **Not reviewed:** the race ended first.
proof-withdrawn-done = **Withdrawn:** the task is done.
proof-withdrawn-waived = **Withdrawn:** a moderator removed the task or lowered its count.
proof-withdrawn-player-out = **Withdrawn:** the player is out of the race.
proof-withdrawn-player-moved = **Withdrawn:** a moderator corrected the player's position.
proof-withdrawn-team-out = **Withdrawn:** a moderator removed the team.
proof-withdrawn-team-moved = **Withdrawn:** a moderator corrected the team's position.
# $review is a channel too.
proof-moved = This proof has moved to the new review channel.
proof-review-moved = Proof from the race in { $channel } now goes to { $review }, and any that is waiting is posted there.
# At most 45 characters.
proof-form-reject = Reject this proof
# At most 45 characters.
proof-field-reason = Why? They will read this.
# At most 45 characters.
proof-form-credit = Approve this proof
# At most 45 characters.
proof-field-credit = How many does it count for?
# At most 80 characters.
proof-field-credit-hint = { $done } of { $needs } so far
# At most 100 characters.
proof-field-credit-hint-none = None so far
proof-queue-empty = No proof is waiting in **{ $event }**.
proof-queue-item =
    { $by ->
        [sender] { $who } on { $square }, sent by { $sender }
       *[unknown] { $who } on { $square }, sent
    }
# At most 64 characters.
proof-queue-choice = Square { $square }: { $who }
proof-queue-heading =
    { $waiting ->
        [one] **{ $waiting } proof waiting** in { $event }, oldest first
       *[other] **{ $waiting } proofs waiting** in { $event }, oldest first
    }
# $shown is a number of proofs.
proof-queue-oldest = The list below has the oldest { $shown }.
# At most 150 characters.
proof-queue-list = Open one

## Proof, as its senders hear of it
##
## $who is the team or player that it counts for, and $sender the member who sent it. "You" may be a whole team.

proof-saved-but-blocked = Your proof is saved, but the bot cannot post it in { $channel }. Tell a moderator, who can review it with `/snl-mod event queue`.
proof-received = Your proof is with the moderators.
proof-will-ping = You will be pinged when they have decided.
proof-counts = Your proof counts.
proof-which-task = **Which task is this proof for?** It is not sent until you pick one.
proof-which-task-list = Pick the task
proof-task-not-open = “{ $task }” is none of the tasks that still need proof.
proof-too-many-squares = One proof cannot earn that many squares.
proof-how-many-squares = **How many squares has this proof earned?** The most is { $most }. It is not sent until you pick a number.
proof-how-many-squares-list = Pick the number of squares
proof-squares = { $squares ->
    [one] It claims { $squares } square.
   *[other] It claims { $squares } squares.
}
proof-trusted = **It counts** on trust.
proof-trusted-for = **It counts** on trust, which makes **{ $done } of { $needs }**.
proof-voided = **It no longer counts,** since an earlier proof was rejected.
proof-latest-none = No proof counts in **{ $event }** yet.
proof-latest-heading = **The latest proof** in { $event }. It counts on trust. Open one to reject it.
proof-notice-trusted = { $by ->
    [sender] { $who }: the proof for square { $square } by { $sender } counts.
   *[unknown] { $who }: the proof for square { $square } counts.
}
proof-notice-back = That leads back to the task of square { $square }.
proof-notice-voids = { $proofs ->
    [one] { $proofs } later proof no longer counts.
   *[other] { $proofs } later proofs no longer count.
}
proof-dead-link = The picture behind your link has expired or is too big to copy, so they get the link alone.
proof-notice-approved =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was approved.
       *[unknown] { $who }: the proof for square { $square } was approved.
    }
proof-notice-approved-for =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was approved for { $credit }, which makes **{ $done } of { $needs }**.
       *[unknown] { $who }: the proof for square { $square } was approved for { $credit }, which makes **{ $done } of { $needs }**.
    }
proof-notice-passed =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was approved without review.
       *[unknown] { $who }: the proof for square { $square } was approved without review.
    }
proof-notice-passed-for =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was approved without review for { $credit }, which makes **{ $done } of { $needs }**.
       *[unknown] { $who }: the proof for square { $square } was approved without review for { $credit }, which makes **{ $done } of { $needs }**.
    }
proof-notice-rejected =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was rejected.
       *[unknown] { $who }: the proof for square { $square } was rejected.
    }
proof-notice-waiting =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } is waiting for review again.
       *[unknown] { $who }: the proof for square { $square } is waiting for review again.
    }
proof-notice-unreviewed =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was not reviewed, because the race ended first.
       *[unknown] { $who }: the proof for square { $square } was not reviewed, because the race ended first.
    }
proof-notice-withdrawn-done =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was withdrawn, because the task is done.
       *[unknown] { $who }: the proof for square { $square } was withdrawn, because the task is done.
    }
proof-notice-withdrawn-waived =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was withdrawn, because a moderator removed the task or lowered its count.
       *[unknown] { $who }: the proof for square { $square } was withdrawn, because a moderator removed the task or lowered its count.
    }
proof-notice-withdrawn-player-out =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was withdrawn, because the player is out of the race.
       *[unknown] { $who }: the proof for square { $square } was withdrawn, because the player is out of the race.
    }
proof-notice-withdrawn-player-moved =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was withdrawn, because a moderator corrected the player's position.
       *[unknown] { $who }: the proof for square { $square } was withdrawn, because a moderator corrected the player's position.
    }
proof-notice-withdrawn-team-out =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was withdrawn, because a moderator removed the team.
       *[unknown] { $who }: the proof for square { $square } was withdrawn, because a moderator removed the team.
    }
proof-notice-withdrawn-team-moved =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } was withdrawn, because a moderator corrected the team's position.
       *[unknown] { $who }: the proof for square { $square } was withdrawn, because a moderator corrected the team's position.
    }
proof-notice-reason-hidden = Press **Task** to read why.
proof-next-roll = You can roll.
proof-next-move = You can move on.
proof-next-cooldown = You can roll at { $date }.
proof-next-frozen = You are frozen until { $date }.
proof-next-more = Send more proof with `/snl submit`.
proof-next-new = Send new proof with `/snl submit`.
proof-next-task = Press **Task** for the next one.

## A race's corrected sheet
##
## A sheet is a spreadsheet of tasks. $added, $changed and $removed are numbers of tasks.

race-sheet-preview =
    { $added ->
        [one] This sheet would add { $added } task to **{ $event }**, change { $changed } and remove { $removed }.
       *[other] This sheet would add { $added } tasks to **{ $event }**, change { $changed } and remove { $removed }.
    }
race-sheet-no-changes = This sheet changes no task of **{ $event }**.
race-sheet-task-added = Square { $square }: “{ $task }” is added.
race-sheet-task-added-count = Square { $square }: “{ $task }” is added, and needs { $needs }.
race-sheet-task-removed = Square { $square }: “{ $task }” is removed.
race-sheet-task-changed = Square { $square }: “{ $task }” changes.
race-sheet-task-no-reward = It gives no reward any more.
race-sheet-pooled = { $how ->
    [added] “{ $task }” joins a pool.
    [removed] “{ $task }” leaves its pool.
   *[changed] “{ $task }” changes in its pool.
}
race-sheet-pooled-renamed = In its pool, “{ $task }” becomes “{ $title }”. What was done for it still counts.
race-sheet-task-points = { $sentence ->
   *[first] Square { $square }, “{ $task }”, now has these points: { $points }.
    [further] It now has these points: { $points }.
}
race-sheet-task-renamed = Square { $square }: “{ $task }” becomes “{ $title }”.
# Where a task changes in several ways, the first sentence names it, and in the further ones "it" is that task.
race-sheet-task-count =
    { $sentence ->
        [first] Square { $square }: “{ $task }” needs { $needs } instead of { $needed }.
       *[further] It needs { $needs } instead of { $needed }.
    }
race-sheet-task-new-text =
    { $sentence ->
        [first] Square { $square }: “{ $task }” gets a new text.
       *[further] It gets a new text.
    }
race-sheet-task-no-text =
    { $sentence ->
        [first] Square { $square }: “{ $task }” loses its text.
       *[further] It loses its text.
    }
race-sheet-task-new-picture =
    { $sentence ->
        [first] Square { $square }: “{ $task }” gets a new picture.
       *[further] It gets a new picture.
    }
race-sheet-task-no-picture =
    { $sentence ->
        [first] Square { $square }: “{ $task }” loses its picture.
       *[further] It loses its picture.
    }
race-sheet-see-file = The file below lists them all.
race-sheet-effects = **If you import it:**
race-sheet-renewed = Nothing was imported, because the race has moved on since your preview. This is what the sheet would do now.
race-sheet-board-differs = **The board differs too.** It can change until the start.
race-sheet-board-fixed = **The board's differences are left out,** because it is part of the record once a race has begun.
race-sheet-size = The sheet has { $sheet } squares, and the race has { $race }.
# In these two, $squares is a list of the six that follow, between commas.
race-sheet-only-sheet = Only the sheet has: { $squares }.
race-sheet-only-race = Only the race has: { $squares }.
race-sheet-ladder = ladder { $from }→{ $to }
race-sheet-snake = snake { $from }→{ $to }
race-sheet-teleport = teleport { $from }→{ $to }
race-sheet-spring = spring on { $square }
race-sheet-freeze = freeze on { $square }
race-sheet-stop = stop on { $square }
race-sheet-gift = gift on { $square }
race-sheet-notes = The notes on squares differ.
race-sheet-art = The art differs.
race-sheet-paths = The forks differ.
# $squares is like "41, 45–50".
race-sheet-beyond = The tasks on { $squares } are left out.
race-sheet-beyond-if-alone = The tasks on { $squares } are left out if you import the tasks alone.
button-race-import-all = Import tasks and board
button-race-import-tasks-alone = Import the tasks alone
button-race-import-tasks = Import the tasks
race-sheet-imported =
    { $added ->
        [one] The race in { $channel } took the sheet: { $added } task added, { $changed } changed and { $removed } removed.
       *[other] The race in { $channel } took the sheet: { $added } tasks added, { $changed } changed and { $removed } removed.
    }
race-sheet-imported-with-board =
    { $added ->
        [one] The race in { $channel } took the sheet with its board: { $added } task added, { $changed } changed and { $removed } removed.
       *[other] The race in { $channel } took the sheet with its board: { $added } tasks added, { $changed } changed and { $removed } removed.
    }
race-sheet-replaced = The file has those tasks as they were before.
