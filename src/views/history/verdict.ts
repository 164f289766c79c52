import type { Verified } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { lines, literal } from '../text.js';
import { recordFaultInWords } from './record-faults.js';

export function verdictMessage({ record, file, packed, verdict }: Verified): Message {
  const name = `snl-${record.id}.json${packed ? '.gz' : ''}`;
  return {
    text: lines(
      verdict.ok
        ? `✅ ${say('verdict-sound', { rolls: verdict.rolls })}`
        : `❌ **${say('verdict-unsound')}** ${literal(recordFaultInWords(verdict.fault), 300)}`,
      say('verdict-seal', { seal: String(record.proof?.hash) }),
      say('verdict-secret', { secret: String(record.proof?.secret) }),
      say('verdict-check', { file: name }),
    ),
    files: [{ name, data: file }],
    private: true,
  };
}
