import { MAX_EMOJI } from './message.js';

// What fits a message: the width and height of a phone's screen, and the number of emoji that clients draw. Emoji are
// matched by a pattern, since `Intl.Segmenter` takes quadratic time.

/** About how many characters fit a line of a message on a screen 390 pixels wide. */
const PHONE_WIDTH = 38;

/** Markdown and combining marks, of which Hindi has many, take no width. An emoji's variation selector does. */
const NO_WIDTH = /^-# |\*\*|[`\\]|(?!\ufe0f)\p{Mn}/gu;

/** A line's estimated width in characters. A mention or timestamp counts as a typical one, and most emoji as two. */
export const estimateWidth = (line: string): number =>
  line.replace(/<@\d+>|<t:\d+:\w>/g, 'twelve chars').replace(NO_WIDTH, '').length;

/** A shortcut: most lines fit even with their markup counted. */
const isSurelyShort = (line: string) => line.length <= PHONE_WIDTH && !line.includes('<');

/** How many lines these take on that screen after wrapping. */
export const estimateHeight = (lines: readonly string[]): number =>
  lines.reduce(
    (sum, line) => sum + (isSurelyShort(line) ? 1 : Math.max(1, Math.ceil(estimateWidth(line) / PHONE_WIDTH))),
    0,
  );

/** Puts two items on a line where they fit. */
export function pairUp(items: readonly string[]): string[] {
  return items.flatMap((_, index) => {
    if (index % 2 === 1) return [];
    const pair = items.slice(index, index + 2);
    return estimateWidth(pair.join(' · ')) <= PHONE_WIDTH ? pair.join(' · ') : pair;
  });
}

const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Grapheme_Extend}\p{Emoji_Modifier}]*`;
const FLAG = String.raw`\p{Regional_Indicator}{1,2}`;
const KEYCAP = String.raw`[#*0-9]?\ufe0f?\u20e3`;
const EMOJI = new RegExp(String.raw`${PICTURE}(?:\u200d${PICTURE})*|${FLAG}|${KEYCAP}`, 'gu');

export const countEmoji = (text: string): number => text.match(EMOJI)?.length ?? 0;

/**
 * A cheap upper bound that settles nearly every text: except for © and ®, every emoji has a character from U+203C up.
 */
function hasSurelyUnder(limit: number, text: string): boolean {
  let room = limit;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const endsPair = code >= 0xdc00 && code <= 0xdfff;
    if ((code >= 0x203c && !endsPair) || code === 0xa9 || code === 0xae) room--;
  }
  return room > 0;
}

export const hasRoomForEmoji = (text: string): boolean =>
  hasSurelyUnder(MAX_EMOJI, text) || countEmoji(text) < MAX_EMOJI;

/** Keeps the first `most` emoji, and replaces each run of the others with an ellipsis. */
export function limitEmoji(text: string, most: number): string {
  if (hasSurelyUnder(most + 1, text)) return text;
  let room = most;
  let endOfLastCut = -1;
  return text.replace(EMOJI, (emoji, index: number) => {
    if (room-- > 0) return emoji;
    const goesOn = index === endOfLastCut || text[index - 1] === '…';
    endOfLastCut = index + emoji.length;
    return goesOn ? '' : '…';
  });
}
