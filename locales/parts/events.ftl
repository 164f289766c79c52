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
event-closing = Nobody else is still playing, so it ends { $when } unless more take part.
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
# A sheet is a spreadsheet of tasks.
event-end-by-sheet = With this sheet someone finishes, which ends **{ $event }** in { $channel }.
event-end-by-task-removal = Without that task someone finishes, which ends **{ $event }** in { $channel }.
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
button-event-approve-and-end = Approve and end
button-event-import-and-end = Import and end
button-event-remove-and-end = Remove and end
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
event-refused-not-started = The event has not started. A moderator starts it with `/snl-mod event start`.
event-refused-removed = You are out of this event. A moderator can bring you back with `/snl-mod event member`.
event-refused-use-event-member = In an event, use `/snl-mod event member` with `remove`, which also records why.
event-refused-cannot-post = An event needs the bot to post here by itself. Grant it View Channel and Send Messages, or mention it here if this is a private thread. Then try again.
event-refused-ends-too-soon = The end must lie ahead, and after the start. Give a later end, or an earlier start.
event-which = Which event? Pick it from the list of the `event` option, or run this in its channel.
# These two are items of the list under that question.
event-which-open = **{ $event }** in { $channel }
event-which-ended = **{ $event }** in { $channel }, ended
event-refused-unknown = No event here is called “{ $name }”. Pick one from the list that appears as you type.
event-refused-ended = This event has ended: **{ $event }**. Nothing was changed. Another event takes commands in its own channel.
# That change is quoted below it.
event-refused-undo = Nothing was undone, because the last change is not a roll, an approval or a move:
event-refused-undo-advice = Reverse it with its own command. To take back someone's last step instead, give the `team` or `member` option.
event-refused-time = “{ $text }” will not do. Give a moment within the next year, such as `{ $example }`, or a length such as `7d`.
event-refused-amount = “{ $text }” is no number from 0 to { $most }. Type one, or leave the field empty.
event-refused-zone = “{ $text }” is no time zone. Pick one from the list, such as `Europe/Berlin`.
panel-refused-everyone-not-called = The bot never pings the whole server, so nothing was changed. Pick a role for the reviewers.
panel-refused-review-unchanged = Give a `channel` to move the review, a `role` to call to it, or both.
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
event-field-starts-hint = YYYY-MM-DD HH:MM, or a length such as 2h from now. Leave it empty to start by hand
# At most 45 characters.
event-field-ends = Ends
# At most 100 characters.
event-field-ends-hint = YYYY-MM-DD HH:MM, or a length such as 7d from the start. Leave it empty for no end time
# At most 45 characters.
event-field-zone = Time zone
# At most 100 characters.
event-field-zone-hint = Such as Europe/Berlin. Leave it empty for UTC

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
button-panel-grant = Give skips or rerolls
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
panel-no-proof = No proof is waiting in { $channel }.
panel-proof-waiting =
    { $waiting ->
        [one] **{ $waiting } proof is waiting** in { $channel }. The oldest was sent { $when }.
       *[other] **{ $waiting } proofs are waiting** in { $channel }. The oldest was sent { $when }.
    }
panel-reviewers = The reviewer role is { $role }.
panel-no-reviewers = To have reviewers called, give `/snl-mod event review` a `role`.
panel-sheet-advice = `/snl-mod event sheet` brings in a corrected sheet.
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
panel-who-grant = **{ $event }**: who gets skips or rerolls?
# At most 150 characters.
panel-who-list = Pick one
# At most 100 characters.
panel-who-last-change = The event's last change
# At most 96 characters.
panel-who-square = On square { $square }
# At most 100 characters.
panel-who-typed = Someone else, by name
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
panel-form-grant = Give skips or rerolls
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
race-terms-six = A 6 skips the task.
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
race-has-progress = { $who } has { $done } of { $needs } approved. Press **Task** for more.
# The title of a task that was given none.
race-task-untitled = Square { $square }
race-task-heading = Square { $square }: { $task }
race-task-heading-count = **Square { $square }: { $task }** (needs { $needs })
race-task-none = Square { $square } has no task.
race-task-proof-waiting = Your proof is waiting for review.
race-task-progress = **{ $done } of { $needs }** approved. Send each with `/snl submit`.
race-task-progress-waiting =
    { $waiting ->
        [one] **{ $done } of { $needs }** approved, and { $waiting } proof waiting for review. Send each with `/snl submit`.
       *[other] **{ $done } of { $needs }** approved, and { $waiting } proofs waiting for review. Send each with `/snl submit`.
    }
race-task-rejected = Your last proof was rejected: { $reason }
race-task-picture-alt = The picture for the task on square { $square }.
race-task-saved = Saved.
race-task-bad-link = The picture was left out, since it is no https:// link. Run the command again to add one.
race-task-bad-count = How many it needs stays as it was, since that was no number from 1 up.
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
# $teams is their names between commas.
race-new-team = **{ $event }** has no team called “{ $name }”. Its teams are { $teams }.
race-new-team-question = Add it as a new team?
race-new-team-returns = One of that name was removed. Bring it back as it stood, on { $square }, without its members?
button-race-add-team = Add the team
race-remove-team = Remove { $who } from **{ $event }**?
race-remove-team-frees = Any role or channel that it has is set free.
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
race-refused-last-team = A race needs a team. Add another first, or end the race with `/snl-mod event end`.
race-refused-not-racing = You are not in this race yet. `/snl roll` joins it, and gets your first task.
race-refused-solo-race = Everyone races alone in this event, so it has no teams. `/snl standings` lists its players.
race-refused-no-team = You are on no team. Try `/snl join`, or ask a moderator.
race-refused-two-teams = You have the roles of two teams. Ask a moderator to place you with `/snl-mod event member`.
race-refused-no-sign-up = Teams in this race come from roles or from a moderator. Ask one to place you.
race-refused-no-teams = No team is still racing, so there is none to join. `/snl board` shows the race.
race-refused-too-many-teams = A race has 1 to 12 teams, counting any that was removed after it had moved. Give their names between commas, such as `Red, Blue`.
race-refused-role-taken = Another team has that role. Pick a different one.
race-refused-channel-taken = That channel already holds a game, a team or the review. Pick a free one.
race-refused-own-team = This proof counts for you. Leave it to another moderator.
race-refused-decided = That proof has already been decided or withdrawn. `/snl-mod event queue` shows what is waiting.
race-refused-bad-credit = That is no number to count it for. Press **Count as…** again, and type one such as 3.
race-refused-not-your-button = That button is for someone else's task. `/snl task` has yours.
race-refused-nothing-to-grant = Say how many `skips` or `rerolls` to give.
race-refused-bad-link = The link must start with https:// and hold no spaces. Copy it again.
race-refused-not-a-picture = Pictures must be PNG, JPEG, GIF or WebP. For anything else, give a `link`.
race-refused-no-room-for-pictures = The bot holds as many pictures for this server as it can. Send a `link` instead, or ask the moderators to review what is waiting.
race-refused-task-hidden = Tasks are hidden until you reach them. `/snl task` alone shows yours.
race-refused-empty-submission = Add a `picture`, a `link` or a `note` for the moderators to look at.
race-refused-not-a-race = That is only for a race, which **{ $event }** is not. The `event` option names another.
race-refused-elsewhere = No race is running in this channel. Do that in { $channels }, or in your team's own channel if you have one.
race-refused-cannot-post = The bot may not post in { $channel }. Grant it View Channel and Send Messages there, or mention it there if that is a private thread. Then try again.
race-refused-cannot-attach = The bot may not attach files in { $channel }, so reviewers would see no pictures. Grant it Attach Files there, and try again.
race-refused-task-gone = Square { $square } no longer has a task, so undoing its approval would leave nothing to do. Give it one with `/snl-mod event task` first.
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
proof-note = Note: { $note }
proof-progress = { $done } of { $needs } were approved when this was posted.
proof-picture-alt = Proof for square { $square }
button-proof-approve = Approve
# Approves it as one of a task's count.
button-proof-approve-one = Approve 1
button-proof-count-as = Count as…
button-proof-complete = Complete the task
button-proof-reject = Reject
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
proof-notice-undone =
    { $by ->
        [sender] { $who }: the proof for square { $square } by { $sender } no longer counts, because a moderator undid its approval.
       *[unknown] { $who }: the proof for square { $square } no longer counts, because a moderator undid its approval.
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
        [one] This sheet would leave **{ $event }** with { $added } task added, { $changed } changed and { $removed } removed.
       *[other] This sheet would leave **{ $event }** with { $added } tasks added, { $changed } changed and { $removed } removed.
    }
race-sheet-no-changes = This sheet changes no task of **{ $event }**.
race-sheet-task-added = Square { $square }: “{ $task }” is added.
race-sheet-task-added-count = Square { $square }: “{ $task }” is added, and needs { $needs }.
race-sheet-task-removed = Square { $square }: “{ $task }” is removed.
race-sheet-task-changed = Square { $square }: “{ $task }” changes.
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
# $names is those of up to three teams or players, between commas. "There" is on that square.
race-sheet-there =
    { $total ->
        [one] { $names } stands there.
       *[other] { $names } stand there.
    }
race-sheet-many-there = { $names }, { $more } more stand there.
race-sheet-frees = They go free, and any waiting proof is withdrawn.
race-sheet-see-file = The file below lists them all.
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
race-sheet-notes = The notes on squares differ.
# $squares is like "41, 45–50".
race-sheet-beyond = The tasks on { $squares } are left out.
race-sheet-beyond-if-alone = The tasks on { $squares } are left out if you import the tasks alone.
button-race-import-all = Import tasks and board
button-race-import-tasks-alone = Import the tasks alone
button-race-import-tasks = Import the tasks
race-sheet-imported =
    { $added ->
        [one] The race in { $channel } now has { $added } task added, { $changed } changed and { $removed } removed.
       *[other] The race in { $channel } now has { $added } tasks added, { $changed } changed and { $removed } removed.
    }
race-sheet-imported-with-board =
    { $added ->
        [one] The race in { $channel } now has the sheet's board, and { $added } task added, { $changed } changed and { $removed } removed.
       *[other] The race in { $channel } now has the sheet's board, and { $added } tasks added, { $changed } changed and { $removed } removed.
    }
# The import has ended the race.
race-sheet-ended-race = That has ended it.
race-sheet-replaced = The file has those tasks as they were before.
