import type { DesignBuilder } from '../builder.js';
import { toExcerpt } from '../reading.js';
import type { Target } from '../texts.js';
import { COMMENT, unquote } from './settings.js';

// The lines of a board file for choices, pools, points and rewards: "option 2 Bake a pie", "draw 5 easy 3".

interface TaskLine {
  readonly key: 'task' | 'option' | 'pool' | 'choose' | 'draw';
  /** As in "option-count". Without it, an option or a pool's task begins. */
  readonly part?: 'text' | 'picture' | 'count' | 'points' | 'reward';
  readonly square?: number;
  readonly pool?: string;
  readonly value: string;
}

const PART = '(?:-(text|picture|count|points|reward))?';
const POOL = String.raw`("(?:[^"\\]|\\.)*"|\S+)`;
const FOR_SQUARE = new RegExp(String.raw`^(option|choose|task(?=-points|-reward))${PART}\s+(\d+)\s*:?\s*(.*)`, 'is');
const FOR_POOL = new RegExp(String.raw`^pool${PART}\s+${POOL}\s+(.+)`, 'is');
const DRAW = new RegExp(String.raw`^draw\s+(\d+):?\s+${POOL}(?:\s+(\S+))?$`, 'is');

const toPool = (word: string) => unquote(word.replace(/:$/, ''));

export function parseTaskLine(line: string): TaskLine | undefined {
  const toPart = (part?: string) => part?.toLowerCase() as TaskLine['part'];
  const [, key, part, square, value = ''] = line.match(FOR_SQUARE) ?? [];
  if (key) return { key: key.toLowerCase() as TaskLine['key'], part: toPart(part), square: Number(square), value };
  const [, poolPart, pool, text = ''] = line.match(FOR_POOL) ?? [];
  if (pool) return { key: 'pool', part: toPart(poolPart), pool: toPool(pool), value: text };
  const [, drawing, from = '', amount = '1'] = line.replace(COMMENT, '').trim().match(DRAW) ?? [];
  return drawing ? { key: 'draw', square: Number(drawing), pool: toPool(from), value: amount } : undefined;
}

/**
 * Returns a test for the lines that can be nothing else. "Draw 3 cats" and "Pool party" are tasks, unless the file both
 * fills a pool and draws from it.
 */
export function findSureTaskLines(lines: readonly string[]): (line: string) => boolean {
  const parsed = lines.flatMap((line) => parseTaskLine(line) ?? []);
  const listPools = (key: string) =>
    new Set(parsed.flatMap((one) => (one.key === key && one.pool?.toLowerCase()) || []));
  const [filled, drawn] = [listPools('pool'), listPools('draw')];
  const usesPools = [...drawn].some((name) => filled.has(name));
  return (line) => {
    const { key, part, value = '' } = parseTaskLine(line) ?? {};
    if (part) return true;
    if (key === 'pool' || key === 'draw') return usesPools;
    return key === 'choose' ? /^\d+$/.test(value) : key === 'option' && /^option \d+ /.test(line);
  };
}

export function applyTaskLine(
  line: number,
  { key, part, square = 0, pool = '', value }: TaskLine,
  builder: DesignBuilder,
): void {
  const { texts } = builder;
  const number = value.replace(COMMENT, '').trim();
  let target: Target | undefined = square;
  if (key === 'option') target = part ? texts.findLatest(square) : texts.addOption(line, square);
  if (key === 'pool') target = part ? texts.findLatest(pool) : texts.addToPool(line, pool);

  if (target === undefined)
    builder.addProblem(line, { cause: 'part-without-task', text: toExcerpt(`${key} ${pool || square}`) });
  else if (key === 'choose') texts.setChoose(line, square, number);
  else if (key === 'draw') texts.setDraw(line, square, pool, number);
  else if (part === 'count') texts.addCount(line, target, number);
  else if (part === 'points') texts.addPoints(line, target, number);
  else if (part === 'reward') texts.addReward(line, target, unquote(number));
  else texts.addText(line, part ? `task-${part}` : 'task', target, unquote(value));
}
