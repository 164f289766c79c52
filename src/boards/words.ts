import type { SquareKind } from '../engine/square.js';

/** What people call each kind of square. */
const KIND_WORDS: Record<SquareKind, RegExp> = {
  ladder: /^(ladders?|l|🪜)$/u,
  snake: /^(snakes?|chutes?|slides?|s|🐍)$/u,
  teleport: /^(teleport(er)?s?|portals?|🌀)$/u,
  spring: /^(springs?|⏩)$/u,
  freeze: /^(freezes?|🧊)$/u,
};

export const kindOf = (word: string): SquareKind | undefined =>
  (Object.keys(KIND_WORDS) as SquareKind[]).find((kind) =>
    KIND_WORDS[kind].test(word.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '')),
  );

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
  'task-picture': /^(task )?((picture|image)( link| url)?|link|url)$/,
};

export type Role = keyof typeof ROLE_WORDS;

/** Reads a heading such as "From", "snake_head" or "Start square". */
export function roleOf(heading: string): { role: Role; kind?: SquareKind } | undefined {
  const words =
    heading
      .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const kind = words
    .filter((word) => word.length > 1)
    .map(kindOf)
    .find(Boolean);
  const rest = words.filter((word) => !kindOf(word));
  const find = (list: string[]) =>
    (Object.keys(ROLE_WORDS) as Role[]).find((role) => ROLE_WORDS[role].test(list.join(' ')));
  const role =
    find(rest) ??
    find(rest.filter((word) => !/^(square|tile|cell|position|pos|number|no|of)$/.test(word))) ??
    (/^(square|tile) (number|no)$/.test(rest.join(' ')) ? 'from' : undefined);
  return role && { role, kind };
}

export const isNameWord = (word: string): boolean => /^(board[ _-]?)?(name|title)$/i.test(word.trim());
export const isSizeWord = (word: string): boolean => /^((board[ _-]?)?size|squares|tiles)$/i.test(word.trim());
