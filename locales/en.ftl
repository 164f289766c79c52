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
option-dice = A fair die, or a crooked one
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
command-board-import = Read a board from a file
option-board-import-file = Text, CSV, JSON, .xlsx, or a .zip with pictures
option-board-import-name = What to call the board
command-board-list = List this server's boards
command-board-show = See a board, and how it plays
option-board-show-players = How many at the table; 4 unless given
command-board-template = Get a sheet to fill in
command-event-end = End the event now with the furthest ahead winning, or set when it ends
command-event-export = Get the results and the audit trail as CSV
option-event-grant-amount = How many
command-event-grant = Give a team or a solo racer skips or rerolls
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
option-event-race-review = Where proof goes; only moderators should see it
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
choice-standard = standard
choice-lucky = lucky
choice-sluggish = sluggish
choice-extreme = extreme
choice-even = even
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
die-standard = a fair die
die-lucky = crooked, many 6s
die-sluggish = crooked, mostly low rolls
die-extreme = crooked, mostly 1s and 6s
die-even = crooked, only 2, 4 and 6
rule-overshoot-stay = You need the exact roll to finish.
rule-overshoot-bounce = Overshoot the finish and you bounce back.
rule-overshoot-win = Reaching or passing the finish wins.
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
rule-throw-pick = A roll is two dice, and you pick the one that counts.
rule-bump-start = End a move on someone's square, and they go back to the start.
rule-crooked = **THE DIE IS CROOKED.** Its chances are { $chances }.
rules-name-classic = classic rules
rules-name-plain = plain rules
rules-name-cascade = cascade rules
rules-name-quick = quick rules
rules-name-party = party rules
rules-name-tactics = tactics rules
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
messages-waiting = Messages are waiting, because the bot may not post here. A moderator can grant it View Channel and Send Messages, or mention it if this is a private thread.
seen-by-one = Only you see this, so nobody can join you: you lack Use External Apps here. A moderator can grant it, or add the bot to the server.

## A server

welcome-heading = Snakes and Ladders is here
welcome-members = Press **Play**, or type `/snl new` in any channel. `/snl help` has the rest.
welcome-moderators = Moderators find boards, events and settings under `/snl-mod`.
button-play = Play
channel-blocked = The bot may not post in { $channel }, so messages for that channel are waiting.
channel-blocked-to = { $moderator }, the bot may not post in { $channel }, so messages for that channel are waiting.
channel-blocked-fix = Grant it View Channel and Send Messages there, or mention it there if that is a private thread, and they will follow. If it was deleted, `/snl-mod event review` sets another.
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
settings-moderators = Moderators: members with Manage Server
settings-moderators-and-role = Moderators: members with Manage Server, and { $role }
settings-allow-role = **One more step:** Discord hides `/snl-mod` from that role until you allow it. Open Server Settings → Integrations → this app → `/snl-mod`, and add the role.
settings-how = To change one, run `/snl-mod settings` with its option.

## Playing

## Games in turns

## The daily

## History and statistics

## Boards

## Words in pictures

## Community events

## Marathons

## Races

proof-moved = This proof has moved to the new review channel.
