import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { verify } from '../library/index.js';
import { splitRecords } from '../records/parse.js';
import { describeRecordFault } from '../views/history/verdict.js';
import { formatCount, MAX_INPUT_BYTES, readBytes, UserError } from './terminal.js';

const DICE = {
  checked: 'every roll follows from the secret, and every move from the rules',
  sealed: 'the moves follow the rules; the dice stay sealed until the game ends',
  unproven: 'the moves follow the rules; the dice came from outside and carry no proof',
};

/** A long record comes compressed with gzip. */
function readRecords(path: string): string {
  const bytes = readBytes(path);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return legacyHookDecode(bytes);
  try {
    return legacyHookDecode(gunzipSync(bytes, { maxOutputLength: MAX_INPUT_BYTES }));
  } catch {
    throw new UserError(
      `${path} is compressed, and is cut short, damaged or over 500 MB. If it came in pieces, join them in order first.`,
    );
  }
}

export function verifyFile(path: string): void {
  const entries = splitRecords(readRecords(path));
  if (entries.length === 0) throw new UserError(`${path} holds no record. Give a file from /snl verify or snl export.`);
  const problems = entries.flatMap((entry, index) => {
    if ('fault' in entry) return describeRecordFault(entry.fault);
    const verdict = verify(entry.value);
    const { id, proof } = Object(entry.value);
    const name = typeof id === 'string' ? `Game ${JSON.stringify(id)}` : `Record ${index + 1}`;
    if (!verdict.ok) return `${name}: ${verdict.problem}`;
    console.log(
      `${name}: ${formatCount(verdict.rolls, 'roll')}; ${DICE[verdict.dice]}.${verdict.dice === 'checked' ? ` Its seal is ${proof.hash}.` : ''}`,
    );
    return [];
  });
  if (problems.length > 0) throw new UserError(problems.join('\n'));
}
