import { Command, InvalidArgumentError, Option } from 'commander';
import { COLUMN_USES, type ColumnChoice, isColumnUse } from '../boards/reading.js';
import { DIE_NAMES, SIDES } from '../engine/die.js';
import { PRESET_NAMES, RULE_OPTIONS } from '../engine/rules.js';
import { readPackage } from '../root.js';

const makeRangeParser =
  (least: number, most: number, whole = true) =>
  (text: string) => {
    const value = Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };

const makeIdParser = (owner: string, howToCopy: string) => (text: string) => {
  if (/^[1-9]\d{16,19}$/.test(text)) return text;
  throw new InvalidArgumentError(
    `A ${owner}'s id has 17 to 20 digits. In Discord, turn on Developer Mode and choose ${howToCopy}.`,
  );
};

const withRules = (command: Command) =>
  command
    .addOption(new Option('--rules <preset>', 'a set of rules; classic unless given').choices(PRESET_NAMES))
    .addOption(new Option('--overshoot <rule>', 'what a roll past the finish does').choices(RULE_OPTIONS.overshoot))
    .addOption(new Option('--six <rule>', 'what a 6 does').choices(RULE_OPTIONS.six))
    .addOption(new Option('--jumps <rule>', 'whether jumps chain').choices(RULE_OPTIONS.jumps))
    .addOption(new Option('--enter <rule>', 'which rolls leave the start').choices(RULE_OPTIONS.enter))
    .addOption(new Option('--throw <rule>', 'one die, or two to pick from').choices(RULE_OPTIONS.throw))
    .addOption(new Option('--bump <rule>', 'what landing on another player does').choices(RULE_OPTIONS.bump))
    .option('--dice <dice>', `${DIE_NAMES.join(', ')}, none, a sum such as 2d6, or weights such as 19:19:19:3`)
    .option('--sides <number>', 'the faces of the fair die; 6 unless given', makeRangeParser(SIDES.least, SIDES.most));

function addColumnChoice(text: string, earlier: readonly ColumnChoice[] = []): ColumnChoice[] {
  const [, column, use = ''] = text.toLowerCase().match(/^(.+)=\s*(\w+)\s*$/s) ?? [];
  if (column && isColumnUse(use)) return [...earlier, { column: text.slice(0, text.lastIndexOf('=')), use }];
  throw new InvalidArgumentError(`Give "HEADING=USE", where USE is one of ${COLUMN_USES.join(', ')}.`);
}

const withBoardFile = (command: Command) =>
  withRules(command)
    .option(
      '--column <heading=use>',
      `what a table's column is for: ${COLUMN_USES.join(', ')}; repeatable`,
      addColumnChoice,
    )
    .option('--sheet <name>', 'the sheet of a workbook or zip; the likeliest unless given');

/** Each command imports its code lazily, so that none pays for another's libraries. */
export function makeProgram(): Command {
  const { version, description } = readPackage();
  const program = new Command('snl').description(description).version(version);
  program
    .command('run')
    .description('migrate the database, register the commands and run the bot')
    .action(async () => (await import('./run.js')).run());
  program
    .command('playground')
    .description('run the same bot against a simulated Discord, with a web page as the chat client')
    .action(async () => (await import('./playground.js')).runPlayground());
  program.command('start').description('run the bot if DISCORD_TOKEN is set, and the playground if not').action(start);
  program
    .command('export')
    .description('print every stored game as a record, one JSON line each')
    .action(async () => (await import('./export.js')).exportGames());
  program
    .command('doctor')
    .description(
      'check Node, the token, intents, install settings, registered commands and database, and say how to fix each',
    )
    .option(
      '--live <channel-id>',
      'also try Discord in this channel, with your help, in under three minutes',
      makeIdParser('channel', 'Copy Channel ID on the channel'),
    )
    .action(async (flags) => (await import('./doctor.js')).runDoctor(flags));
  program
    .command('backup')
    .description('write the database to a SQLite file, also while games run')
    .argument('[file]', 'by default a dated file in a backups folder beside the database')
    .action(async (file) => (await import('./backups.js')).backUp(file));
  program
    .command('restore')
    .description("put a backup into the bot's database, which must be empty unless --replace is given")
    .argument('<file>', 'from snl backup')
    .option('--replace', 'back up what is there, and replace it')
    .action(async (file, flags) => (await import('./backups.js')).restore(file, undefined, flags));
  program
    .command('copy')
    .description('copy a SQLite database into PostgreSQL, and check every row')
    .argument('<file>', 'the SQLite database')
    .argument('[url]', 'a postgres:// URL; by default DATABASE_URL')
    .option('--replace', 'back up what is there, and replace it')
    .action(async (file, url, flags) => (await import('./backups.js')).restore(file, url, flags));
  program
    .command('erase')
    .description('take one user out of every game, statistic and setting, also while games run; it cannot be undone')
    .argument('<user-id>', 'their Discord id', makeIdParser('user', 'Copy User ID on their profile'))
    .action(async (id) => (await import('./erase.js')).eraseUser(id));
  withBoardFile(program.command('play'))
    .description('play a game until a win, or until the given rolls run out')
    .option('--board <board>', 'a built-in board or a file', 'classic')
    .option('--players <names>', 'names between commas', 'A,B')
    .option('--rolls <rolls>', 'rolls between commas, two a throw under --throw pick; random unless given')
    .option('--json', 'print the record instead of the log')
    .action(async (flags) => (await import('./play.js')).play(flags));
  program
    .command('verify')
    .description('replay records and check their dice')
    .argument('<file>', 'from /snl verify, snl export or snl play --json')
    .action(async (file) => (await import('./verify.js')).verifyFile(file));
  withBoardFile(program.command('analyze'))
    .description('work out exactly how a board plays')
    .argument('<board>', 'a built-in board or a file')
    .option('--players <number>', 'how many sit at the table', makeRangeParser(1, 100), 2)
    .option('--json', 'print the figures as JSON')
    .action(async (board, flags) => (await import('./boards.js')).analyzeBoard(board, flags));
  withRules(program.command('generate'))
    .description('print a board file with the wanted expected length')
    .option(
      '--size <squares>',
      'the number of squares; another if not given and the turns need it',
      makeRangeParser(2, 1000),
      100,
    )
    .requiredOption('--turns <turns>', "one player's expected turns", makeRangeParser(1, 1e9, false))
    .option('--fork', 'add a fork, with a short risky branch and a long safe one')
    .option('--seed <seed>', 'any text; the same one gives the same board', '1')
    .action(async (flags, command) =>
      (await import('./boards.js')).generateBoard(flags, command.getOptionValueSource('size') !== 'default'),
    );
  withBoardFile(program.command('draw'))
    .description('draw a board')
    .argument('<board>', 'a built-in board or a file')
    .requiredOption('--out <file>', 'a .png or .jpg file')
    .addOption(new Option('--theme <theme>', 'the colours').choices(['light', 'dark']).default('light'))
    .action(async (board, flags) => (await import('./draw.js')).draw(board, flags));
  program
    .command('edit')
    .description('design a board in the browser, and save it as a file for /snl-mod board import')
    .argument('[file]', 'a board file, which need not exist yet', 'board.txt')
    .action(async (file) => (await import('./edit.js')).edit(file));
  return program;
}

async function start(): Promise<void> {
  const { readSettings } = await import('./settings.js');
  if (readSettings().DISCORD_TOKEN) return (await import('./run.js')).run();
  console.log('DISCORD_TOKEN is not set, so this opens the playground instead of connecting to Discord.');
  return (await import('./playground.js')).runPlayground();
}
