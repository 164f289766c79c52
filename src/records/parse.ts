import * as z from 'zod';
import { checkBoard } from '../engine/faults.js';
import { getRulesVersion, RULES_VERSION } from '../engine/game.js';
import { RULE_OPTIONS } from '../engine/rules.js';
import { SQUARE_KINDS } from '../engine/square.js';
import type { RecordFault } from './faults.js';
import { type GameRecord, RECORD_FORMAT } from './record.js';

// Reads records from untrusted JSON.

// Checks only the record's outline. Verification replays every event, which checks the rest.
const recordShape = z.object({
  format: z.literal(RECORD_FORMAT),
  id: z.string(),
  channelId: z.string().nullable(),
  board: z.looseObject({
    name: z.string(),
    size: z.int(),
    squares: z.array(z.looseObject({ kind: z.enum(SQUARE_KINDS) })),
    paths: z.record(z.string(), z.array(z.number())).optional(),
  }),
  rules: z.object({
    overshoot: z.enum(RULE_OPTIONS.overshoot),
    six: z.enum(RULE_OPTIONS.six),
    jumps: z.enum(RULE_OPTIONS.jumps),
    enter: z.enum(RULE_OPTIONS.enter).optional(),
    throw: z.enum(RULE_OPTIONS.throw).optional(),
    bump: z.enum(RULE_OPTIONS.bump).optional(),
    gifts: z.enum(RULE_OPTIONS.gifts).optional(),
  }),
  die: z.array(z.number().nonnegative()).min(1),
  mode: z.looseObject({ kind: z.enum(['turns', 'marathon', 'race']) }),
  rulesVersion: z.int().min(1).optional(),
  players: z.array(z.string()),
  winner: z.string().nullable(),
  proof: z.object({ hash: z.string(), secret: z.string().nullable() }).nullable(),
  moves: z.array(z.object({ player: z.string(), roll: z.number(), from: z.number(), to: z.number() })),
  events: z.array(z.looseObject({ type: z.string() })),
});

/** Returns the record, or why the value is not one. */
export function parseRecord(value: unknown): { record: GameRecord } | { fault: RecordFault } {
  const parsed = recordShape.safeParse(value);
  if (!parsed.success) return { fault: toFault(parsed.error.issues[0] as z.core.$ZodIssue) };
  const record = parsed.data as unknown as GameRecord;
  const version = getRulesVersion(record);
  if (version > RULES_VERSION) return { fault: { cause: 'later-rules', version, known: RULES_VERSION } };
  const total = record.die.reduce((sum, weight) => sum + weight, 0);
  if (record.proof && !(record.die.every(Number.isInteger) && total > 0 && total <= 2 ** 32)) {
    return { fault: { cause: 'uncheckable-die' } };
  }
  const [fault] = checkBoard(record.board);
  return fault ? { fault: { cause: 'faulty-board', fault } } : { record };
}

function toFault({ path, message }: z.core.$ZodIssue): RecordFault {
  if (path.length === 0) return { cause: 'not-an-object', parserMessage: message };
  if (path[0] === 'format') return { cause: 'unknown-format', expected: RECORD_FORMAT };
  return { cause: 'bad-field', path: path.map(String), parserMessage: message };
}

type Entry = { value: unknown } | { fault: RecordFault };

/** The values in a file that holds one JSON document, an array of them, or one per line. An unreadable line is a fault. */
export function splitRecords(text: string): Entry[] {
  try {
    return [JSON.parse(text)].flat().map((value) => ({ value }));
  } catch {
    return text.split(/\r\n|\r|\n/).flatMap((line, index): Entry[] => {
      try {
        return line.trim() ? [{ value: JSON.parse(line) }] : [];
      } catch {
        return [{ fault: { cause: 'not-json', line: index + 1 } }];
      }
    });
  }
}
