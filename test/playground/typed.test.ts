import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { buildDefinitions } from '../../src/discord/definitions.js';
import { matchCommand, parseOptions } from '../../src/playground/page/command-parser.js';
import { listCommands } from '../../src/simulator/visitor.js';

const named = (...names) => names.map((name) => ({ id: `id of ${name}`, name }));
const directory = {
  commands: listCommands(buildDefinitions(COMMANDS, true)),
  users: named('Player 1', 'Player 2', 'Player 3', 'Mod'),
  roles: named('Red', 'Blue', 'Referee'),
  channels: named('general', 'review'),
};

function read(text) {
  const { command, rest } = matchCommand(text, directory.commands);
  return parseOptions(command, rest, directory);
}

test.each([
  ['/snl new board:sprint rules:quick clock:30s', { board: 'sprint', rules: 'quick', clock: '30s' }],
  [' /SNL  new Rules: Quick ', { rules: 'quick' }],
  ['/snl kick member:@Player 2', { member: 'id of Player 2' }],
  ['/snl pings on:False', { on: false }],
  [
    '/snl-mod settings moderator-role:red add-channel:#review',
    { 'moderator-role': 'id of Red', 'add-channel': 'id of review' },
  ],
  ['/snl-mod event race teams:Red, Blue hidden:true', { teams: 'Red, Blue', hidden: true }],
  ['/snl-mod event marathon starts:2030-01-01 18:00 players:200', { starts: '2030-01-01 18:00', players: 200 }],
  ['/snl submit note:Round one: see https://example.test/a', { note: 'Round one: see https://example.test/a' }],
  ['/snl submit note:"my link:is lost" picture:', { note: 'my link:is lost', picture: undefined }],
])('%s is read', (text, values) => expect(read(text)).toStrictEqual(values));

test.each([
  ['/snl new sprint', `"sprint" needs an option's name`],
  ['/snl roll twice', '/snl roll takes no options.'],
  ['/snl new bord: sprint', 'There is no option "bord". /snl new takes board, rules'],
  ['/snl new board:sprint rulez:quick', 'There is no option "rulez"'],
  ['/snl new rules:fast', 'rules cannot be "fast". It takes one of classic, plain'],
  ['/snl new board: rules:quick', 'board needs a value'],
  ['/snl new board:a board:b', 'board is given twice'],
  ['/snl log page:two', 'It takes a whole number'],
  ['/snl pings on:maybe', 'It takes true or false'],
  ['/snl kick member:@Zed', 'It takes one of @Player 1, @Player 2'],
])('%s is refused', (text, problem) => expect(() => read(text)).toThrow(problem));

test('every command in the manual can be typed as it stands', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const manual = ['README.md', ...pages.map((name) => `docs/${name}`)].map((path) => readFileSync(path, 'utf8')).join();
  const isGroup = (text) => directory.commands.some(({ name }) => `/${name}`.startsWith(`${text} `));
  const examples = manual.match(/(?<=`)\/snl(-mod)? [^`]+/g).filter((text) => !isGroup(text));
  expect(examples.length).toBeGreaterThan(40);
  for (const text of examples) expect(() => read(text), text).not.toThrow();
});
