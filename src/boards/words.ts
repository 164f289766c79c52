import type { SquareKind } from '../engine/square.js';

/** Most words in a file match none of a list, and this says so in one test. */
const anyOf = (words: Record<string, RegExp>) =>
  new RegExp(
    Object.values(words)
      .map(({ source }) => source)
      .join('|'),
    'u',
  );

/** What people call each kind of square. */
const KIND_WORDS: Record<SquareKind, RegExp> = {
  ladder: /^(ladders?|l|🪜)$/u,
  snake: /^(snakes?|chutes?|slides?|s|🐍)$/u,
  teleport: /^(teleport(er)?s?|portals?|🌀)$/u,
  spring: /^(springs?|⏩)$/u,
  freeze: /^(freezes?|🧊)$/u,
  stop: /^(stops?|🛑)$/u,
};

const KINDS = Object.keys(KIND_WORDS) as SquareKind[];
const ANY_KIND = anyOf(KIND_WORDS);

export function kindOf(word: string): SquareKind | undefined {
  const plain = word.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '');
  return ANY_KIND.test(plain) ? KINDS.find((kind) => KIND_WORDS[kind].test(plain)) : undefined;
}

/** In a heading or a comment, "stop" is far more often an ordinary word. */
export function kindAmongWords(word: string): SquareKind | undefined {
  const kind = kindOf(word);
  return kind === 'stop' ? undefined : kind;
}

/** What people call the columns of a spreadsheet, or the fields of an object. */
const ROLE_WORDS = {
  kind: /^(kind|type|what|item|element)$/,
  from: /^(from|starts?|begin|source|src|origin|at|square|tile|cell|position|space)$/,
  to: /^(to|ends?|dest(ination)?|target|finish|goes to|leads to)$/,
  head: /^(head|mouth)$/,
  tail: /^tail$/,
  bottom: /^(bottom|foot|base)$/,
  top: /^top$/,
  turns: /^(turns?|misses)$/,
  note: /^(notes?|message)$/,
  task: /^(task|task (title|name)|title|challenge)$/,
  'task-text': /^(task )?(text|description|details|instructions)$/,
  count: /^(task )?count$/,
  'task-picture': /^(task )?((picture|image)( link| url)?|link|url)$/,
};

/** A heading alone does not make a `stop` column: its cells must be yes or no. */
export type Role = keyof typeof ROLE_WORDS | 'stop';

const ROLES = Object.keys(ROLE_WORDS) as (keyof typeof ROLE_WORDS)[];
const ANY_ROLE = anyOf(ROLE_WORDS);

/** Reads a heading such as "From", "snake_head" or "Start square". */
export function roleOf(heading: string): { role: Role; kind?: SquareKind } | undefined {
  const words =
    heading
      .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const kind = words
    .filter((word) => word.length > 1)
    .map(kindAmongWords)
    .find(Boolean);
  const rest = words.filter((word) => !kindAmongWords(word));
  const find = (list: string[]) => {
    const text = list.join(' ');
    return ANY_ROLE.test(text) ? ROLES.find((role) => ROLE_WORDS[role].test(text)) : undefined;
  };
  const role =
    find(rest) ??
    find(rest.filter((word) => !/^(square|tile|cell|position|pos|number|no|of)$/.test(word))) ??
    (/^(square|tile) (number|no)$/.test(rest.join(' ')) ? 'from' : undefined);
  return role && { role, kind };
}

/** Above a board this is its title, where "Stops" or "Stop:" heads a list. */
export const isBareStop = (line: string): boolean => /^stop[.!]?$/i.test(line);

export const isNameWord = (word: string): boolean => /^(board[ _-]?)?(name|title)$/i.test(word.trim());
export function sideOf(word: string): 'rows' | 'columns' | undefined {
  if (/^(rows|height)$/i.test(word)) return 'rows';
  return /^(col(umn)?s|width)$/i.test(word) ? 'columns' : undefined;
}

export const isSizeWord = (word: string): boolean => /^((board[ _-]?)?size|squares|tiles)$/i.test(word.trim());
