import { type CommandInfo, type Directory, type Named, type OptionInfo, OptionType, type Value } from './protocol.js';

// Parses a command as the manual writes it: /snl-mod event race teams:Red, Blue review:#review

/** A typing mistake. Its message says what to type instead. */
export class Mistyped extends Error {}

/** A name and its colon, with a value in quotes if one follows. */
const NAME = /(?<=^|\s)([a-z][a-z0-9-]*):(?:\s*"([^"]*)"(?=\s|$))?/gi;

/** Finds the command whose full name begins the text, and returns it with the rest of the text. */
export function matchCommand(
  text: string,
  commands: readonly CommandInfo[],
): { command: CommandInfo; rest: string } | undefined {
  for (const command of commands) {
    const [start] = text.match(new RegExp(`^\\s*/${command.name.replaceAll(' ', '\\s+')}(\\s+|$)`, 'i')) ?? [];
    if (start) return { command, rest: text.slice(start.length).trim() };
  }
  return undefined;
}

/** Parses `name:value` options. A file cannot be typed, so an attachment option comes back as undefined. */
export function parseOptions(
  command: CommandInfo,
  rest: string,
  directory: Directory,
): Record<string, Value | undefined> {
  const optionCalled = (name = '') => command.options.find((option) => option.name === name.toLowerCase());
  // Inside a value, "https://…" and "Round one: fish" are not option names.
  const names = [...rest.matchAll(NAME)].filter(
    ({ 0: whole, 1: name, index }) =>
      optionCalled(name) || index === 0 || /^[^\s/]/.test(rest.slice(index + whole.indexOf(':') + 1)),
  );
  const loose = rest.slice(0, names[0]?.index).trim();
  if (loose)
    throw new Mistyped(`"${loose}" needs an option's name before it, as name:value. ${describeOptions(command)}`);
  const values: Record<string, Value | undefined> = {};
  for (const [at, { 0: whole, 1: name, 2: quoted = '', index }] of names.entries()) {
    const option = optionCalled(name);
    if (!option) throw new Mistyped(`There is no option "${name}". ${describeOptions(command)}`);
    if (option.name in values) throw new Mistyped(`${option.name} is given twice.`);
    const text = (quoted + rest.slice(index + whole.length, names[at + 1]?.index)).trim();
    values[option.name] = option.type === OptionType.Attachment ? undefined : parseValue(option, text, directory);
  }
  return values;
}

const describeOptions = ({ name, options }: CommandInfo) =>
  `/${name} takes ${options.map((option) => option.name).join(', ') || 'no options'}.`;

function parseValue({ name, type, choices }: OptionInfo, text: string, { users, roles, channels }: Directory): Value {
  if (text === '') throw new Mistyped(`${name} needs a value after its colon.`);
  const wrong = (allowed: string): never => {
    throw new Mistyped(`${name} cannot be "${text}". It takes ${allowed}.`);
  };
  const oneOf = (allowed: readonly (string | number)[]) => wrong(`one of ${allowed.join(', ')}`);
  const isTyped = (word: string | number) => String(word).toLowerCase() === text.toLowerCase();
  const idIn = (list: readonly Named[], sign: string) =>
    list.find((one) => isTyped(one.name) || isTyped(sign + one.name))?.id ?? oneOf(list.map((one) => sign + one.name));
  if (choices)
    return (
      choices.find((choice) => isTyped(choice.value) || isTyped(choice.name))?.value ??
      oneOf(choices.map(({ value }) => value))
    );
  switch (type) {
    case OptionType.Integer:
      return /^-?\d+$/.test(text) ? Number(text) : wrong('a whole number');
    case OptionType.Boolean:
      return isTyped('true') || isTyped('false') ? isTyped('true') : wrong('true or false');
    case OptionType.User:
      return idIn(users, '@');
    case OptionType.Role:
      return idIn(roles, '@');
    case OptionType.Channel:
      return idIn(channels, '#');
    default:
      return text;
  }
}
