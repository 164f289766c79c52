import * as z from 'zod';
import { checkBoard } from '../engine/faults.js';
import { RULE_OPTIONS } from '../engine/rules.js';
import { SQUARE_KINDS } from '../engine/square.js';
import { type GameRecord, RECORD_FORMAT } from './record.js';

// Only the outline is checked here. Verifying decides every event again, which checks the rest.
const outline = z.object({
  format: z.literal(RECORD_FORMAT, `expected "${RECORD_FORMAT}"; a later format needs a later snl`),
  id: z.string(),
  channelId: z.string().nullable(),
  board: z.looseObject({
    name: z.string(),
    size: z.int(),
    squares: z.array(z.looseObject({ kind: z.enum(SQUARE_KINDS) })),
  }),
  rules: z.object({
    overshoot: z.enum(RULE_OPTIONS.overshoot),
    six: z.enum(RULE_OPTIONS.six),
    jumps: z.enum(RULE_OPTIONS.jumps),
  }),
  die: z.array(z.number().nonnegative()).min(1),
  mode: z.looseObject({ kind: z.enum(['turns', 'marathon', 'race']) }),
  players: z.array(z.string()),
  winner: z.string().nullable(),
  proof: z.object({ hash: z.string(), secret: z.string().nullable() }).nullable(),
  moves: z.array(z.object({ player: z.string(), roll: z.number(), from: z.number(), to: z.number() })),
  events: z.array(z.looseObject({ type: z.string() })),
});

/** A record, or a sentence on why the value is none. */
export function parseRecord(value: unknown): GameRecord | string {
  const parsed = outline.safeParse(value);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return `This is not a game record (${issue?.path.join('.') || 'top level'}: ${issue?.message}).`;
  }
  const record = parsed.data as unknown as GameRecord;
  const total = record.die.reduce((sum, weight) => sum + weight, 0);
  if (record.proof && !(record.die.every(Number.isInteger) && total > 0 && total <= 2 ** 32)) {
    return 'The weights of a checkable die are whole numbers that add up to between 1 and 2^32.';
  }
  const [fault] = checkBoard(record.board);
  return fault ? `The record's board is faulty. ${fault.message}` : record;
}

/** The values in a file that holds one JSON document, an array of them, or one per line. Unreadable lines are errors. */
export function splitRecords(text: string): (unknown | SyntaxError)[] {
  try {
    return [JSON.parse(text)].flat();
  } catch {
    return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
      try {
        return line.trim() ? [JSON.parse(line)] : [];
      } catch {
        return [new SyntaxError(`Line ${index + 1} is not JSON. Give the file as /snl verify or snl export wrote it.`)];
      }
    });
  }
}
