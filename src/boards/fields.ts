import type { SquareKind } from '../engine/square.js';
import { TEXTS, type TextKind } from './design.js';
import { cellInEnglish } from './english.js';
import type { Findings } from './findings.js';
import { latinDigits } from './numbers.js';
import { excerpt } from './reading.js';
import { isYes } from './stop-column.js';
import { kindOf, type Role } from './words.js';

/** A spreadsheet's row or an object, by what its fields mean. Empty ones are absent. */
export type Fields = Partial<Record<Role, string>>;

const PLAIN = /^(normal|plain|regular|task|tile|square|none|-)$/i;

export function readFields(
  line: number,
  fields: Fields,
  implied: SquareKind | undefined,
  findings: Findings,
): undefined {
  const named =
    fields.kind === undefined || PLAIN.test(cellInEnglish(fields.kind)) ? undefined : (kindOf(fields.kind) ?? null);
  if (named === null) return findings.problem(line, { cause: 'unknown-kind', text: excerpt(fields.kind as string) });
  if (named && implied && named !== implied)
    return findings.problem(line, { cause: 'conflicting-kinds', named, listed: implied });
  const kind = named ?? implied ?? (fields.bottom && fields.top ? 'ladder' : undefined);
  const [high, low] = kind === 'snake' ? [fields.top, fields.bottom] : [fields.bottom, fields.top];
  const [starts, ends] = [
    [fields.from, fields.head, high],
    [fields.to, fields.tail, low, fields.turns],
  ].map((cells) => [...new Set(cells.filter((cell) => cell !== undefined))]) as [string[], string[]];
  if (starts.length === 0) return findings.problem(line, { cause: 'no-start' });
  if (starts.length > 1) return findings.problem(line, { cause: 'several-starts', starts: starts.map(excerpt) });
  const cells = [...starts, ...ends].map((cell) => latinDigits(cell.normalize('NFKC')).replace(/^#(?=\d+$)/, ''));
  // A spreadsheet may write 14 as "14.0", "14,0" or "1.4E+01". "1,000" and "1.000" could each be read two ways.
  const wrong = cells.find((cell) => !/^[-+]?\d+([.,]\d{1,2}|([.,]\d+)?[eE]\+?\d+)?$/.test(cell));
  if (wrong !== undefined) return findings.problem(line, { cause: 'not-a-number', text: excerpt(wrong) });
  if (fields.turns !== undefined && kind !== 'freeze') return findings.problem(line, { cause: 'turns-without-freeze' });
  const numbers = cells.map((cell) => Number(cell.replace(',', '.')));
  const texts = (Object.keys(TEXTS) as TextKind[]).filter((text) => fields[text] !== undefined);
  for (const text of texts) findings.text(line, text, numbers[0] as number, fields[text] as string);
  if (fields.count !== undefined && texts.length > 0) findings.count(line, numbers[0] as number, fields.count);
  else if (fields.count !== undefined) findings.remark({ cause: 'unknown-field', key: 'count' });

  if (kind !== 'stop' && isYes(fields.stop ?? '')) findings.square(line, 'stop', numbers.slice(0, 1));
  const saysNoMore = texts.length === 0 && fields.stop === undefined;
  if (kind || ends.length > 0 || saysNoMore) findings.square(line, kind, numbers);
}
