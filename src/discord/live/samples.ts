import type { Board } from '../../app/model.js';
import { MAX_FILE_BYTES, MAX_MESSAGE_BYTES } from '../../app/upload-limits.js';
import { type Form, MAX_EMOJI, MAX_MESSAGE_LENGTH, type Message, type Upload } from '../../views/message.js';
import { drawEmojiGrid } from '../../views/play/grid.js';

// What `snl doctor --live` sends: each shape of message and form that the bot makes, at its largest.

/** Gives a control an id that no game uses. */
export type MakeId = (name: string) => string;

export const HEADING = '**snl doctor**';

const count = <T>(length: number, make: (number: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index + 1));

export const makeBoardSample = (makeId: MakeId, board: Board): Message => ({
  text: `${HEADING}: a board. Each row should fit one line, on a phone too.\n${drawEmojiGrid(board)}`,
  rows: [
    [
      { id: makeId('roll'), label: 'Sample', emoji: '🎲', tone: 'primary' },
      { id: makeId('disabled'), label: 'Disabled', disabled: true },
    ],
  ],
});

/** The most text, emoji and buttons. Its text continues in an embed, and it ends with another. */
export function makeLargestSample(makeId: MakeId): Message {
  const closing = 'The largest message ends here.';
  const start = `${HEADING}: the largest message. Its last emoji should be a drawn flag.\n${'🎲'.repeat(MAX_EMOJI - 1)}🏁`;
  const filler = `\n${'This text only fills the message. '.repeat(12).trim()}`;
  return {
    text: start.padEnd(MAX_MESSAGE_LENGTH - closing.length, filler).trim(),
    closing,
    rows: count(5, (row) =>
      count(5, (column) => ({
        id: makeId(`${row}-${column}`).padEnd(100, '-'),
        label: row * column === 1 ? 'The longest label'.padEnd(80, '.') : `${row}.${column}`,
      })),
    ),
  };
}

export const makeMenusSample = (makeId: MakeId): Message => ({
  text: `${HEADING}: menus. There is no need to pick anything.`,
  rows: [
    {
      id: makeId('list'),
      placeholder: 'A list',
      choices: count(25, (number) => ({
        value: String(number),
        label: `Choice ${number}`.padEnd(100, '.'),
        description: 'Its description'.padEnd(100, '.'),
      })),
    },
    { id: makeId('members'), placeholder: 'Members', mostUsers: 25 },
  ],
});

export const FILE_SAMPLE = { name: 'sample.csv', data: 'square,title\n1,Crème brûlée 🎲\n' } satisfies Upload;

/** The largest file, and a second one that fills the request. */
export const makeLargestUpload = (): Upload[] => [
  { name: 'largest.bin', data: new Uint8Array(MAX_FILE_BYTES) },
  { name: 'rest.bin', data: new Uint8Array(MAX_MESSAGE_BYTES - MAX_FILE_BYTES) },
];

export const TYPED_SAMPLE = 'Leave this as it is:\nsnakes 🐍, échelles, सीढ़ी';

export const makeTextForm = (makeId: MakeId): Form => ({
  id: makeId('text-form'),
  title: 'snl doctor: text',
  fields: [
    { id: 'long', label: 'A long text', hint: 'Just press Submit.', value: TYPED_SAMPLE, long: true, max: 4000 },
    { id: 'short', label: 'An optional line', optional: true, max: 100 },
  ],
});

export const makePickerForm = (makeId: MakeId): Form => ({
  id: makeId('picker-form'),
  title: 'snl doctor: menus and a file',
  fields: [
    { id: 'member', label: 'Any member', hint: 'Nobody is notified.', picks: 'member' },
    { id: 'role', label: 'Any role', hint: 'Leave it empty if the server has none.', optional: true, picks: 'role' },
    { id: 'channel', label: 'Any channel', picks: 'channel' },
    { id: 'file', label: 'Any small file', hint: 'It is downloaded once, and not kept.', picks: 'file' },
  ],
});
