import type { Verified } from '../../app/model.js';
import type { Message } from '../message.js';
import { count, lines, literal } from '../text.js';
import { recordFaultInWords } from './record-faults.js';

export function verdictMessage({ record, file, packed, verdict }: Verified): Message {
  const name = `snl-${record.id}.json${packed ? '.gz' : ''}`;
  return {
    text: lines(
      verdict.ok
        ? `✅ **The dice check out.** Each of ${count(verdict.rolls, 'roll')} follows from the secret, and each move from the rules.`
        : `❌ **This game does not check out.** ${literal(recordFaultInWords(verdict.fault), 300)}`,
      `Seal, to compare with the one in the lobby: \`${record.proof?.hash}\``,
      `Secret: \`${record.proof?.secret}\``,
      `You need not take the bot's word: run \`snl verify ${name}\` on the record.`,
    ),
    files: [{ name, data: file }],
    private: true,
  };
}
