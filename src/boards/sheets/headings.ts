import { isAddress, isPictureFile, numberIn } from '../cells.js';
import { headingInEnglish } from '../english.js';
import { latinDigits } from '../numbers.js';
import type { ColumnUse } from '../reading.js';
import { filledIn, type Row } from './rows.js';

// A heading only leans towards a use. The cells beneath it have to bear that out.

/** With `other`, it names what a board has no place for. */
type Leaning = ColumnUse | 'task' | 'other';

const LEANINGS: [Leaning, RegExp][] = [
  ['picture', /\b(picture|image|img|icon|photo|thumbnail|sprite|pic)s?\b/],
  ['other', /\b(points?|pts|score|xp|exp|tier|level|difficulty|rarity|reward|prize|price|value|hours?|time|date)\b/],
  ['other', /\b(done|completed?|finished|status|verified|approved|team|player|author|colou?r|x|y|row|col(umn)?)\b/],
  ['to', /\b(to|dest(ination)?|jumps?|moves?|movement|tail|top)\b/],
  ['stop', /\b(stops?|check ?points?|mandatory|must|forced?|gate|milestone)\b/],
  ['count', /\b(count|quantity|qty|amount|amt|times|many|needed|required|target|total)\b|\b(number|no|num) of\b|^# ./],
  ['kind', /\b(kind|type|special|effect)\b/],
  ['turns', /\b(turns?|misses)\b/],
  ['text', /\b(text|desc(ription)?|details?|info(rmation)?|instructions?|rules?|requirements?|explanation|summary)\b/],
  ['note', /\b(notes?|message|comments?|remarks?)\b/],
  ['title', /\b(title|name|label)s?\b/],
  ['task', /\b(task|challenge|item|goal|objective|quest|prompt|activity|mission)s?\b/],
  [
    'square',
    /^#$|\b(square|tile|cell|space|step|position|pos|number|num|no|nr|id|index|order|from|start|head|bottom)s?\b/,
  ],
];

/** The most telling comes first. */
export function leaningsOf(heading: string, before?: string): Leaning[] {
  const words = headingInEnglish(heading.slice(0, 80).normalize('NFC'), before)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}#]+/gu, ' ')
    .trim();
  return LEANINGS.filter(([, pattern]) => pattern.test(words)).map(([leaning]) => leaning);
}

const SEARCHED = 20;

const holdsData = (row: Row) =>
  filledIn(row).some((cell) => /^#?\d+([.,]\d+)?$/.test(latinDigits(cell)) || isAddress(cell) || isPictureFile(cell));

const beginsCount = (row: Row) => filledIn(row).some((cell) => (numberIn(cell) ?? 2) <= 1);

/** A task may well have a word such as "name" in it, but is seldom this short. */
const isHeading = (cell: string) =>
  !/\d/.test(latinDigits(cell)) && cell.split(/\s+/).length <= 3 && leaningsOf(cell).length > 0;

/** The place of the row of headings, or -1. */
export function headingsAmong(rows: readonly Row[]): number {
  const top = rows.slice(0, SEARCHED);
  const counting = top.findIndex((row) => filledIn(row).length > 1 && beginsCount(row));
  const above = counting < 0 ? top : top.slice(0, counting);
  const scores = above.map((row) => (holdsData(row) ? 0 : filledIn(row).filter(isHeading).length));
  const best = scores.indexOf(Math.max(1, ...scores));
  const isFirstOfItsWidth = (place: number) =>
    above.slice(0, place).every((row) => filledIn(row).length < filledIn(above[place] as Row).length);
  if (best >= 0 && (counting > 0 || (scores[best] as number) > 1 || isFirstOfItsWidth(best))) return best;
  // In a language that is not known, headings are the words right above the first numbers or pictures.
  const firstData = top.findIndex((row) => filledIn(row).length > 1 && (holdsData(row) || beginsCount(row)));
  const words = top[firstData - 1];
  return words && filledIn(words).length > 1 && isFirstOfItsWidth(firstData - 1) ? firstData - 1 : -1;
}
