import { SQUARE_KINDS, type SquareKind } from '../engine/square.js';
import { translateKey, translateKind } from './translate.js';

// The keywords that all forms of board file share: kinds of square, and the names of settings.

const KIND_WORDS: Record<SquareKind, RegExp> = {
  ladder: /^(ladders?|l|🪜)$/u,
  snake: /^(snakes?|chutes?|slides?|s|🐍)$/u,
  teleport: /^(teleport(er)?s?|portals?|🌀)$/u,
  spring: /^(springs?|⏩)$/u,
  freeze: /^(freezes?|🧊)$/u,
  stop: /^(stops?|🛑|🚧)$/u,
  gift: /^(gifts?|🎁)$/u,
};

export const parseKind = (word: string): SquareKind | undefined =>
  parseEnglishKind(word) ?? parseEnglishKind(translateKind(word.replace(/\.$/, '')));

function parseEnglishKind(word: string): SquareKind | undefined {
  const plain = word.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '');
  return SQUARE_KINDS.find((kind) => KIND_WORDS[kind].test(plain));
}

/** For a word of a heading or a comment, where "stop" and "gift" are far more often ordinary words. Only English counts. */
export function parseKindInProse(word: string): SquareKind | undefined {
  const kind = parseEnglishKind(word);
  return kind === 'stop' || kind === 'gift' ? undefined : kind;
}

/** Above a board "Stop" or "Gift" is its title, whereas "Stops" or "Stop:" heads a list. */
export const isLikelyTitle = (line: string): boolean =>
  /^(stop|gift)$/i.test(translateKind(line.replace(/^¡|[.!]$/g, '')));

export type SettingName = 'name' | 'size' | 'rows' | 'columns';

export function parseSettingName(key: string): SettingName | undefined {
  const word = translateKey(key).trim();
  if (/^(board[ _-]?)?(name|title)$/i.test(word)) return 'name';
  if (/^((board[ _-]?)?size|squares|tiles)$/i.test(word)) return 'size';
  if (/^(rows|height)$/i.test(word)) return 'rows';
  return /^(col(umn)?s|width)$/i.test(word) ? 'columns' : undefined;
}
