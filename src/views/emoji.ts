import { MAX_EMOJI } from './message.js';

// Counting emoji, of which clients draw only so many. `Intl.Segmenter` would do, but its time grows with the square of
// a text's length.

const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Grapheme_Extend}\p{Emoji_Modifier}]*`;
const FLAG = String.raw`\p{Regional_Indicator}{1,2}`;
const KEYCAP = String.raw`[#*0-9]?\ufe0f?\u20e3`;
const EMOJI = new RegExp(String.raw`${PICTURE}(?:\u200d${PICTURE})*|${FLAG}|${KEYCAP}`, 'gu');

export const countEmoji = (text: string): number => text.match(EMOJI)?.length ?? 0;

/** Cheaper than counting, and settles nearly every text: but for © and ®, each emoji has a character from U+203C up. */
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

/** Keeps the first `most` emoji. An ellipsis stands for each run of the others. */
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
