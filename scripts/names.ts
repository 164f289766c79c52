// Prints, as JSON, the exports, commands, flags and settings of a built copy of snl, with what it accepts.
// At a release: npx tsx scripts/names.ts > test/fixtures/names/<release>.json
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ApplicationCommandOptionType } from 'discord-api-types/v10';

const built = (path) => resolve(process.argv[2] ?? '.', 'dist', path);
const load = (path) => import(pathToFileURL(built(path)).href);

/** The bounds of flags and settings are hidden in their parsers, so these are tried on each. Only ever add to them. */
const SAMPLES = [
  ...['0', '1', '1.5', '2', '100', '1000', '65535', '100000', '1000000', '1000000000', '0,1'],
  ...['error', 'warn', 'info', 'silent', 'data/snl.db', 'postgres://host/snl', 'postgresql://host/snl'],
  ...['http://host', 'https://host', 'Bot token'],
];

function samplesAcceptedBy(parse) {
  return SAMPLES.filter((sample) => {
    try {
      parse(sample);
      return true;
    } catch {
      return false;
    }
  });
}

function* methodsOf(prototype) {
  if (!prototype || prototype === Object.prototype || prototype === Error.prototype) return;
  for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name !== 'constructor') yield [name, get ? 'getter' : 'method'];
  }
  yield* methodsOf(Object.getPrototypeOf(prototype));
}

async function* libraryNames() {
  const library = await load('src/library/index.js');
  for (const [name, value] of Object.entries(library)) {
    yield [`export ${name}`, { type: typeof value }];
    for (const key of Object.keys(value)) yield [`export ${name} ${key}`, { type: typeof value[key] }];
    for (const [key, type] of methodsOf(value.prototype)) yield [`export ${name} ${key}`, { type }];
  }
  const declarations = readFileSync(built('src/library/index.d.ts'), 'utf8');
  for (const [, list] of declarations.matchAll(/export (?:type )?\{(.*?)\}/gs)) {
    for (const [name] of list.matchAll(/\w+(?=\s*(,|$))/g)) if (!(name in library)) yield [`export ${name}`, {}];
  }
}

function* slashNames(name, definition) {
  const facts = {
    type: ApplicationCommandOptionType[definition.type],
    required: definition.required || undefined,
    accepts: definition.choices?.map(({ value }) => value) ?? definition.channel_types,
    min: definition.min_value ?? definition.min_length,
    max: definition.max_value ?? definition.max_length,
  };
  yield [name, facts];
  for (const option of definition.options ?? []) yield* slashNames(`${name} ${option.name}`, option);
}

async function* commandNames() {
  const { COMMANDS } = await load('commands/index.js');
  const { buildDefinitions } = await load('src/discord/definitions.js');
  for (const { name, options } of buildDefinitions(COMMANDS, true)) yield* slashNames(`/${name}`, { options });
}

async function* programNames() {
  const { makeProgram } = await load('src/cli/program.js');
  const valueFacts = ({ argChoices, parseArg, defaultValue }) => ({
    accepts: argChoices ?? (parseArg && samplesAcceptedBy(parseArg)),
    default: defaultValue,
  });
  function* namesUnder(name, command) {
    yield [name, {}];
    for (const [index, argument] of command.registeredArguments.entries()) {
      yield [`${name} <${index + 1}>`, { required: argument.required || undefined, ...valueFacts(argument) }];
    }
    for (const option of command.options) {
      const type = option.required || option.optional ? 'value' : 'switch';
      const facts = { type, short: option.short, required: option.mandatory || undefined, ...valueFacts(option) };
      yield [`${name} ${option.long}`, facts];
    }
    for (const child of command.commands) yield* namesUnder(`${name} ${child.name()}`, child);
  }
  yield* namesUnder('snl', makeProgram());
}

async function* settingNames() {
  const { SETTINGS } = await load('src/cli/settings.js');
  yield ['setting', {}];
  for (const [name, schema] of Object.entries(SETTINGS.shape)) {
    const unset = schema.safeParse(undefined);
    const accepts = samplesAcceptedBy((sample) => schema.parse(sample));
    yield [`setting ${name}`, { required: !unset.success || undefined, accepts, default: unset.data }];
  }
}

const lines = [];
for (const names of [libraryNames, commandNames, programNames, settingNames]) {
  for await (const [name, facts] of names()) lines.push(`  ${JSON.stringify(name)}: ${JSON.stringify(facts)}`);
}
console.log(`{\n${lines.join(',\n')}\n}`);
