## Boards: common words
##
## A board file has words of its own, such as “size: 60”, “ladder 4 14”, “from” and “to”. Where a message quotes them
## for the reader to type, they stay in English.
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
analysis-best-play = These figures assume best play: always the die that leaves the fewest turns.
# $times has two decimals.
analysis-worst-snake = The snake that bites most: { $from }→{ $to }, { $times } times per player.
analysis-best-ladder = The ladder most climbed: { $from }→{ $to }, { $times } times per player.
analysis-unreachable = Nobody can reach { $squares }.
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
# The generator found no board of the length that was asked for. The seed is the text that it starts from.
analysis-none-playable = No board of { NUMBER($size, useGrouping: 0) } squares was found that can be finished with these rules and this die. Change one of them.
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
analysis-tasks-counted = Tasks that take more than one: { NUMBER($tasks, useGrouping: 0) }.
analysis-tasks-pictured = Tasks with a picture: { NUMBER($tasks, useGrouping: 0) }.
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
board-would-replace =
    { $amount ->
        [one] Saving replaces { $boards }, which you get back as a file.
       *[other] Saving replaces { $boards }, which you get back as a file.
    }
board-newer-saved = **A newer version of { $boards } was saved while you were editing.** This one lacks its changes. `/snl-mod board export` gets the saved one.
board-no-room = This server has 100 boards, which is the limit. Make room with `/snl-mod board delete` before you save, or give this one the name of a board to replace.
board-faults =
    { $faults ->
        [one] That board has { $faults } fault.
       *[other] That board has { $faults } faults.
    }
board-faults-in-file = The file below lists them all.
# Follows the line that says what each column was taken for.
board-change-columns = If that is wrong, change it below.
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
board-saved-race = To set up a race on it, go to the channel where it is to be played and use `/snl-mod event race`. You get a preview first.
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

## Boards: a server's defaults

board-defaults-unplayable = **A plain `/snl new` is refused:** the default board, { $board }, cannot be played under the default rules, { $rules }.
board-defaults-mend = Change `board` or `rules` with `/snl-mod settings`, or mend the board with `/snl-mod board edit`.
board-defaults-both = This server's defaults are the board **{ $board }** and { $rules } rules. Choose others with the `board` or `rules` option, or ask a moderator to change them with `/snl-mod settings`.
board-defaults-board = This server's default board is **{ $board }**. Choose another with the `board` option, or ask a moderator to change it with `/snl-mod settings`.
board-defaults-rules = This server's default rules are { $rules }. Choose others with the `rules` option, or ask a moderator to change them with `/snl-mod settings`.

## Boards: refusals

board-unknown = There is no board called “{ $board }”. Pick one from the list that appears as you type.
board-unplayable = That board cannot be played this way.
board-built-in = A built-in board cannot be deleted. `/snl-mod settings` can make another the default.
board-too-many = This server has 100 boards, which is the limit. Make room with `/snl-mod board delete`.
board-too-long-to-edit = That board is too long for Discord's form. Get it with `/snl-mod board export`, change the file, and import it.
board-name-taken = A board called “{ $board }” has been saved since this preview, so this one is not saved.
board-changed = A newer version of “{ $board }” has been saved since this preview, so this one is not saved. `/snl-mod board export` gets the saved one.
# **Edit** is button-board-edit.
board-clash-edit = Press **Edit** and submit again, to rename this one or replace the saved one.
board-clash-import = Import your file again: with a `name` to keep both, or without to replace the saved one.
board-cannot-return = The old board would come back to you as a file, but the bot lacks the Attach Files permission here, so nothing was changed. Grant it, or use another channel.
board-minutes-out-of-reach =
    { $minutes ->
        [one] No well-spread board of { NUMBER($size, useGrouping: 0) } squares was found that takes four players { $minutes } minute. Leave out `size`, or ask for another time.
       *[other] No well-spread board of { NUMBER($size, useGrouping: 0) } squares was found that takes four players { $minutes } minutes. Leave out `size`, or ask for another time.
    }
board-turns-and-minutes = Both `turns` and `minutes` say how long it takes. Give one of them.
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
column-use-stop = whether it is a stop
# At most 70 characters.
column-use-kind = the kind of square
# A jump is a ladder, a snake or a teleport.
# At most 70 characters.
column-use-to = where a jump leads
# How many turns a freezing square costs.
# At most 70 characters.
column-use-turns = a freeze's turns
# At most 70 characters.
column-use-note = a note for whoever lands there
# At most 70 characters.
column-use-nothing = left out
# For a column without a heading.
# At most 22 characters.
column-number = Column { $number }
column-is = “{ $column }” is { $use }
# $columns is several of column-is.
column-list = **Columns:** { $columns }.
column-list-empty = **Columns:** none is used.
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
       *[stop] The stop on { $place } is off the board at { $ends }. The squares are 1 to { $size }.
    }
fault-off-any-board =
    { $kind ->
        [ladder] The ladder { $place } is off the board at { $ends }. The squares are numbered from 1.
        [snake] The snake { $place } is off the board at { $ends }. The squares are numbered from 1.
        [teleport] The teleport { $place } is off the board at { $ends }. The squares are numbered from 1.
        [spring] The spring on { $place } is off the board at { $ends }. The squares are numbered from 1.
        [freeze] The freeze on { $place } is off the board at { $ends }. The squares are numbered from 1.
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
       *[stop] The stop on { $place } starts on 0, the start, where nothing may. Move it.
    }
fault-on-finish =
    { $kind ->
        [ladder] The ladder { $place } starts on { $size }, the finish, where nothing may. Move it.
        [snake] The snake { $place } starts on { $size }, the finish, where nothing may. Move it.
        [teleport] The teleport { $place } starts on { $size }, the finish, where nothing may. Move it.
        [spring] The spring on { $place } starts on { $size }, the finish, where nothing may. Move it.
        [freeze] The freeze on { $place } starts on { $size }, the finish, where nothing may. Move it.
       *[stop] The stop on { $place } starts on { $size }, the finish, where nothing may. Move it.
    }
fault-shared-start =
    { $kind ->
        [ladder] The ladder { $place }
        [snake] The snake { $place }
        [teleport] The teleport { $place }
        [spring] The spring on { $place }
        [freeze] The freeze on { $place }
       *[stop] The stop on { $place }
    } and { $otherKind ->
        [ladder] the ladder { $otherPlace }
        [snake] the snake { $otherPlace }
        [teleport] the teleport { $otherPlace }
        [spring] the spring on { $otherPlace }
        [freeze] the freeze on { $otherPlace }
       *[stop] the stop on { $otherPlace }
    } both start on { $square }. Move or remove one.
fault-loop = Ladders and snakes form a loop: { $route }. Move one end.
# $squares is such as "0–2, 7", and $entries is a list of fault-entry.
fault-trapped-by-squares = The finish cannot be reached from { $squares } with these rules and this die. Move or remove one of: { $entries }.
fault-entry =
    { $kind ->
        [ladder] ladder { $place }
        [snake] snake { $place }
        [teleport] teleport { $place }
        [spring] spring on { $place }
        [freeze] freeze on { $place }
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
problem-bad-size = The size is “{ $text }”. Use a whole number from 2 to { $most }.
# $example is a line of a board file.
problem-needs-one-number =
    { $kind ->
        [ladder] A ladder takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [snake] A snake takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [teleport] A teleport takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [spring] A spring takes one number, but this has “{ $found }”. Write each like “{ $example }”.
        [freeze] A freeze takes one number, but this has “{ $found }”. Write each like “{ $example }”.
       *[stop] A stop takes one number, but this has “{ $found }”. Write each like “{ $example }”.
    }
problem-needs-two-numbers =
    { $kind ->
        [ladder] A ladder takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [snake] A snake takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [teleport] A teleport takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [spring] A spring takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
        [freeze] A freeze takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
       *[stop] A stop takes two numbers, but this has “{ $found }”. Write each like “{ $example }”.
    }
problem-jump-needs-two-numbers = A ladder or snake takes two numbers, but this has “{ $found }”. Write each like “4 -> 14”.
problem-jump-goes-nowhere = { $square }→{ $square } goes neither up nor down. Move one end.
problem-long-freeze = The freeze on { $square } costs { NUMBER($turns, useGrouping: 0) } turns. Use { $most } or fewer.
# In these three, $keyword is a word of the board file and stays English: note, task, task-text or task-picture.
problem-second-text = Square { $square } already has a { $keyword }, on line { $line }. Keep one.
problem-text-length = The { $keyword } of square { $square } has { NUMBER($length, useGrouping: 0) } characters. Give it 1 to { NUMBER($most, useGrouping: 0) }.
problem-text-off-board = The { $keyword } on { $square } is off the board. The squares are 1 to { $size }.
# The count is how many of something a task takes.
problem-bad-count = The count “{ $text }” will not do. Give a whole number from 1 to { $most }.
problem-unreadable-word = I cannot read “{ $word }” in “{ $text }”. Write it like “ladder 4 14”, or start the line with # to make it a comment.
problem-unmatched-list = The list “{ $name }” has no partner of the same length. Give one list of starts and one of ends, in the same order.
problem-line-without-square = “{ $text }” names no square. Start the line with # to make it a comment.
# The six kinds are words of the board file, and stay English.
problem-unknown-kind = “{ $text }” is no kind of square. Use ladder, snake, teleport, spring, freeze or stop.
problem-conflicting-kinds =
    This is called { $named ->
        [ladder] a ladder
        [snake] a snake
        [teleport] a teleport
        [spring] a spring
        [freeze] a freeze
       *[stop] a stop
    } but listed with { $listed ->
        [ladder] the ladders
        [snake] the snakes
        [teleport] the teleports
        [spring] the springs
        [freeze] the freezes
       *[stop] the stops
    }. Change one.
# $starts is a list of quotations.
problem-several-starts = This starts on both { $starts }. Keep one.
problem-no-start = This names no square to start on. Fill that in, or remove the row.
problem-not-a-number = “{ $text }” is not a square's number. Write it in digits alone, such as 14.
problem-turns-without-freeze = Only a freeze has turns. Make it a freeze, or leave them out.
problem-unclosed-quote = A quotation mark on or above this line is never closed. Save the file again from the spreadsheet.
problem-numbers-above-headings = These numbers are above the row of headings. Move them below it.
problem-cell-without-heading = “{ $text }” has no heading above it. Put text with commas in quotes, or remove it.
problem-repeated-heading = Two columns are headed like “{ $heading }”. Rename one, such as “Snake from”.
problem-row-without-square = This row names no square. Fill that in, or remove the row.
# Use the "yes" of template-yes.
problem-not-yes-or-no = “{ $text }” is in the column of stops. Write yes or no there, or leave it empty.
problem-error-cell = A formula shows “{ $text }”. Mend it in the spreadsheet, or type the value in its place.
problem-too-many-columns = This has over { $most } columns, far more than a board needs. Delete those of no use.
problem-too-many-squares = This lists over { $most } squares, which is the most that a board has.
problem-unreadable-table = I cannot make a board of the columns { $headings }. Tasks need a column of titles, and jumps the columns “from” and “to”.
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
# $lines is $amount numbers of lines.
reading-uncalculated =
    { $amount ->
        [one] The formulas on line { $lines } have no saved result, and count as empty. Open the workbook and save it again.
       *[other] The formulas on line { $lines } have no saved result, and count as empty. Open the workbook and save it again.
    }
reading-drawings-left-out = Pictures inside the workbook are left out. Name their files in a column, and import a .zip of the sheet and those files.
reading-pictures-unreadable =
    { $amount ->
        [one] The pictures for square { $squares } cannot be read, and are left out. Save them again as PNG, JPEG, GIF or WebP.
       *[other] The pictures for squares { $squares } cannot be read, and are left out. Save them again as PNG, JPEG, GIF or WebP.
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
reading-count-line = Line { $line }, “{ $text }”, is taken as the number of lines that follow.
reading-title-is-jump = Line { $line }, “{ $text }”, is taken as a jump and not as a task.
reading-unknown-key = Line { $line }, “{ $key }”, is no part of a board and is left out.
reading-unknown-field = The field “{ $key }” is left out, since it is none that I know.
reading-unknown-column = The column “{ $heading }” is left out, since its heading is none that I know.
reading-stop-column-left-out = The column “{ $heading }” is left out, since it holds more than yes and no. If it says where jumps end, head it “to”.
reading-column-without-heading = The column { $number } is left out, since its heading is none that I know.
reading-column-left-out = The column “{ $heading }” is left out.
reading-numbered-column-left-out = Column { $number } is left out.
reading-numbered-by-order = No column numbers the squares, so the rows are the squares in their order.
reading-shifted-from-zero = The numbers begin at 0 and squares at 1, so each is one higher here.
reading-as-list = This is taken for a list of tasks.
reading-as-code = This is taken for program code, of which only the numbers and the names of their lists count.
reading-stop-on-finish = The stop on { $square } is left out, since that is the finish.
reading-plain-rows = Rows that hold only a number are plain squares.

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
# $way is such as "4 → 9", or one of the daily-way labels.
daily-picked = You picked **{ $face }**: { $way }.
daily-no-choice = No choice in **{ $first }** or **{ $second }**: { $way }.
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
daily-invitation = Everyone gets the same board and dice, and one try in private. It takes two minutes, and ends { $when }.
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
daily-shared = You have already shared this result.
daily-sealed = Others can still play these dice. Their secret is revealed { $when }.
daily-share-elsewhere = Games are not allowed in this channel. Run `/snl daily` in { $channels }, and share it there.
daily-share-nowhere = No channel of this server allows games, so there is nowhere to share it. A moderator can change that with `/snl-mod settings`.
button-daily-play-today = Play today's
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
stats-off-the-table = Solo games, games with bots, bumps or crooked dice, and wins by default stay off the table. Community events are not counted as games.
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
