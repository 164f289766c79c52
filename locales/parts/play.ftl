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

## Why a move or a command was refused

play-task-open = You have a task to do first. `/snl task` shows it, and `/snl submit` sends proof.
play-no-task = You have no task right now. `/snl roll` gets the next one.
play-proof-waiting = Proof of your task is waiting for review. You will be told when it is decided.
# "They" is the team or player that a moderator named.
play-no-proof = They have no proof waiting. `/snl-mod event queue` shows what is.
play-no-rerolls = You have no rerolls left. Do the task, and send proof with `/snl submit`.
play-no-skips = You have no skips left. Do the task, and send proof with `/snl submit`.
play-not-skippable = The task of a stop or of the last square cannot be skipped. Send proof with `/snl submit`.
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
play-event-elsewhere = There is no game in this channel. For an event, go to { $channels }. For a game of your own, use `/snl new`.
play-games-in-threads = There is no game in this channel itself. For one in a thread, go to { $channels }. For a game of your own, use `/snl new`.
play-played-elsewhere = That game is played in { $channel }, so its buttons work only there.
play-finished = You have already reached the finish. `/snl standings` shows how the others are doing.
play-game-open = This channel already has a game. `/snl board` shows it, and its host or a moderator can end it with `/snl stop`. A second game needs another channel or thread.
play-over = That game is over. `/snl new` opens another.
play-not-started = The game has not begun. Its host begins it with `/snl start`.
play-already-started = The game has already begun. `/snl board` shows it.
play-paused = The game is paused. Its host or a moderator can go on with `/snl resume` in the game's channel.
play-pick-first = Your dice are thrown already. Pick one of them on the board.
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
# The same for reading aloud.
ahead-spoken-nothing = Only plain squares are within one roll.
ahead-spoken-wins = A { $face } wins.
ahead-spoken-finishes = A { $face } reaches the finish.
ahead-spoken-ladder = A { $face } meets a ladder and ends on { $to }.
ahead-spoken-snake = A { $face } meets a snake and ends on { $to }.
ahead-spoken-teleport = A { $face } teleports to { $to }.
ahead-spoken-spring = A { $face } meets a spring and ends on { $to }.
ahead-spoken-freeze = A { $face } freezes on { $to }.
ahead-spoken-stop = A { $face } stops on { $to }.
ahead-spoken-restart = A { $face } goes back to the start.
ahead-spoken-forfeit = A { $face } is lost.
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
log-waived = { $name } has no task there.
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
deed-team-set = { $moderator } set up { $team }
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
result-turning-point = **Turning point:** { $name }, { $from } to { $to }.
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
# A bump sends another player back to the start.
result-no-chart = Bumps rule out exact odds, so there is no chart. Turns are counted as if each played alone.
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
lobby-how = Press **Join** to play. The host presses **Start**.
# Follows lobby-how: the lobby closes if nobody starts the game.
lobby-closes = Closes { $when } if nobody does.
# At most 150 characters.
lobby-change-rules = Change the rules
# Keep it short: the first four share a row on a phone.
button-lobby-join = Join
button-lobby-start = Start
button-lobby-add-bot = Add bot
button-lobby-leave = Leave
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
lobby-watching = You are not in this game, and it has begun. Join the next one, or open your own elsewhere with `/snl new`.
lobby-alone = Nobody else has joined yet. Wait for them, press **Add bot**, or play alone with `/snl start`.
lobby-host-starts = You are seated. Wait for the host to begin the game.
lobby-host-starts-named = You are seated. Wait for the host, { $name }, to begin the game.
lobby-kicked = You were removed from this game, so you cannot join it again. Join the next one.
lobby-crooked-sides = The crooked dice all have six sides. Leave out either `dice` or `sides`.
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
turn-paused-pick = **Paused.** The host can resume; then { $name } picks a die.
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
# "They" are the odds.
odds-best-play = They assume best play: everyone picks the die that leaves them the fewest turns.
odds-before-throw = They are from before this throw, so they do not tell which die is better.
