import type { Verified } from '../../app/model.js';
import type { RecordFault } from '../../records/faults.js';
import { describeFault } from '../boards/faults.js';
import { describeCause, mayQuoteParser, type Sentences, say } from '../language.js';
import type { Message } from '../message.js';
import { getModeView } from '../modes.js';
import { formatTimestamp } from '../numbers.js';
import { escapeText, formatTitle, joinLines } from '../text.js';

// The result of verifying a game's record.

export function renderVerdict({ game, isAnotherOpen, record, file, packed, verdict }: Verified): Message {
  const name = `snl-${record.id}.json${packed ? '.gz' : ''}`;
  return {
    text: joinLines(
      say('verdict-game', {
        game: formatTitle(getModeView(game).getTitle(game)),
        date: formatTimestamp(game.endedAt ?? 0, 'f'),
      }),
      verdict.ok
        ? `✅ ${say('verdict-sound', { rolls: verdict.rolls })}`
        : `❌ **${say('verdict-unsound')}** ${escapeText(describeRecordFault(verdict.fault), 300)}`,
      say('verdict-seal', { seal: String(record.proof?.hash) }),
      say('verdict-secret', { secret: String(record.proof?.secret) }),
      say('verdict-check', { file: name }),
      isAnotherOpen && `-# ${say('verdict-another-open')}`,
    ),
    files: [{ name, data: file }],
    private: true,
  };
}

/** These values are quoted from the record, so they are not formatted for the language. */
const toMismatchValues = ({ number, claimed, due }: { number: number; claimed: number; due: number }) => ({
  number: String(number),
  claimed: String(claimed),
  due: String(due),
});

const toJson = (value: string | null | undefined) => String(JSON.stringify(value));

export const RECORD_FAULT_SENTENCES: Sentences<RecordFault> = {
  'not-json': ({ line }) => say('record-not-json', { line: String(line) }),
  'not-an-object': ({ parserMessage }) =>
    mayQuoteParser() ? say('record-not-an-object-explained', { reason: parserMessage }) : say('record-not-an-object'),
  'unknown-format': ({ expected }) => say('record-unknown-format', { expected }),
  'bad-field': ({ path, parserMessage }) =>
    mayQuoteParser()
      ? say('record-bad-field-explained', { path: path.join('.'), reason: parserMessage })
      : say('record-bad-field', { path: path.join('.') }),
  'later-rules': ({ version, known }) => say('record-later-rules', { version: String(version), known: String(known) }),
  'uncheckable-die': () => say('record-uncheckable-die'),
  'faulty-board': ({ fault }) => `${say('record-faulty-board')} ${describeFault(fault)}`,

  'seal-missing': () => say('record-seal-missing'),
  'secret-altered': () => say('record-secret-altered'),
  'secret-removed': () => say('record-secret-removed'),

  'roll-against-secret': (fault) => say('record-roll-against-secret', toMismatchValues(fault)),
  'roll-against-log': (fault) => say('record-roll-against-log', toMismatchValues(fault)),
  'die-against-secret': (fault) => say(`record-${fault.which}-die-against-secret`, toMismatchValues(fault)),
  'pick-of-neither': ({ number, claimed, dice: [first, second] }) =>
    say('record-pick-of-neither', { number: String(number), claimed: String(claimed), first, second }),
  'parts-against-secret': ({ number, due }) =>
    say('record-parts-against-secret', { number: String(number), due: due.join(' + ') }),
  'draw-against-secret': ({ number }) => say('record-draw-against-secret', { number: String(number) }),
  'gift-against-secret': ({ number }) => say('record-gift-against-secret', { number: String(number) }),
  'move-not-allowed': ({ number }) => say('record-move-not-allowed', { number: String(number) }),
  'move-against-rules': ({ number }) => say('record-move-against-rules', { number: String(number) }),
  'event-not-allowed': ({ number, type }) => say('record-event-not-allowed', { number: String(number), type }),
  'event-against-rules': ({ number, type }) => say('record-event-against-rules', { number: String(number), type }),
  'move-missing': ({ number }) => say('record-move-missing', { number: String(number) }),
  'move-altered': ({ number, roll, claimed, due }) =>
    say('record-move-altered', {
      number: String(number),
      roll,
      player: toJson(claimed.player),
      from: String(claimed.from),
      to: String(claimed.to),
      duePlayer: toJson(due.player),
      dueFrom: String(due.from),
      dueTo: String(due.to),
    }),

  'move-added': ({ rolls }) => say('record-move-added', { number: String(rolls + 1), rolls }),
  'players-altered': ({ seats }) => say('record-players-altered', { seats }),
  'winner-altered': ({ due }) => say('record-winner-altered', { due: toJson(due) }),
  'end-removed': () => say('record-end-removed'),
};

/** Plain text that may quote the record, so a message must escape it. */
export const describeRecordFault = (fault: RecordFault): string => describeCause(RECORD_FAULT_SENTENCES, fault);
