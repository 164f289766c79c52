import type { SquareKind } from '../engine/square.js';
import { headingInEnglish, keyInEnglish, kindInEnglish } from './english.js';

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

export const kindOf = (word: string): SquareKind | undefined =>
  englishKindOf(word) ?? englishKindOf(kindInEnglish(word.replace(/\.$/, '')));

function englishKindOf(word: string): SquareKind | undefined {
  const plain = word.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '');
  return ANY_KIND.test(plain) ? KINDS.find((kind) => KIND_WORDS[kind].test(plain)) : undefined;
}

/** In a heading or a comment, "stop" is far more often an ordinary word. Only English counts here. */
export function kindAmongWords(word: string): SquareKind | undefined {
  const kind = englishKindOf(word);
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

type Meaning = { role: Role; kind?: SquareKind } | undefined;

/** Reads a heading in any language. `before` is the one to its left. */
export function roleOf(heading: string, before?: string): Meaning {
  const known = englishRoleOf(heading);
  if (known) return known;
  const english = headingInEnglish(heading, before);
  if (english === heading) return undefined;
  // "Description of the task" is a "task description".
  const words = english.split(/[\s_'’]+/).filter((word) => !/^(of|the)$/.test(word));
  return englishRoleOf(words.join(' ')) ?? englishRoleOf(words.reverse().join(' '));
}

/** Reads a heading such as "From", "snake_head" or "Start square". */
export function englishRoleOf(heading: string): Meaning {
  const words =
    heading
      .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const kinds = words.filter((word) => word.length > 1).flatMap((word) => kindAmongWords(word) ?? []);
  // Under "Snakes & Ladders to", each jump's direction says which it is.
  const [kind] = kinds.includes('snake') && kinds.includes('ladder') ? [] : kinds;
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
export const isBareStop = (line: string): boolean => /^stop$/i.test(kindInEnglish(line.replace(/^¡|[.!]$/g, '')));

export const isNameWord = (word: string): boolean => /^(board[ _-]?)?(name|title)$/i.test(keyInEnglish(word).trim());

export function sideOf(key: string): 'rows' | 'columns' | undefined {
  const word = keyInEnglish(key);
  if (/^(rows|height)$/i.test(word)) return 'rows';
  return /^(col(umn)?s|width)$/i.test(word) ? 'columns' : undefined;
}

export const isSizeWord = (word: string): boolean =>
  /^((board[ _-]?)?size|squares|tiles)$/i.test(keyInEnglish(word).trim());
