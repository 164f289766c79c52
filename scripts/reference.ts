// Prints docs/reference.md from the definitions themselves.
import { COMMANDS } from '../commands/index.js';
import { makeProgram } from '../src/cli/program.js';
import { SETTINGS } from '../src/cli/settings.js';
import { say } from '../src/views/language.js';

const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const code = (text) => `\`${text}\``;
const oneOf = (choices) => (choices ? ` (${choices.map(code).join(', ')})` : '');

const slash = (root) =>
  table(
    ['command', 'does', 'options'],
    COMMANDS.filter(({ name }) => name.startsWith(`${root} `)).map(({ name, description, options = {} }) => [
      code(`/${name}`),
      say(description),
      Object.entries(options)
        .map(
          ([key, { required, description, choices }]) =>
            `${required ? `**${code(key)}**` : code(key)}: ${say(description)}${oneOf(choices && Object.keys(choices))}`,
        )
        .join('<br>'),
    ]),
  );

const terminal = makeProgram().commands.map((command) => [
  code(`snl ${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim()),
  command.description(),
  [...command.registeredArguments, ...command.options]
    .map(
      (part) =>
        `${code(part.flags ?? part.name())}: ${part.description}${oneOf(part.argChoices)}${part.defaultValue === undefined ? '' : `; ${code(part.defaultValue)} unless given`}`,
    )
    .join('<br>'),
]);

const defaults = SETTINGS.parse({});
const settings = Object.entries(SETTINGS.shape).map(([name, { description }]) => [
  code(name),
  name in defaults ? code(defaults[name]) : '',
  description,
]);

console.log(`# Reference

\`npm run docs\` writes this page from the definitions. Required options are bold.

## Commands for everyone

${slash('snl')}

## Commands for moderators

${slash('snl-mod')}

## The \`snl\` program

Bad input exits non-zero with its message on stderr. With \`--json\`, stdout holds only JSON.

${table(['command', 'does', 'takes'], terminal)}

## Settings

They come from the environment, or from \`.env\` in the working folder. The environment wins, and an empty value counts as none.

${table(['name', 'default', 'meaning'], settings)}`);
