import type { Links } from '../../app/model.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

const linksLine = ({ privacy, terms, support }: Links) =>
  Object.entries({ 'Privacy policy': privacy, 'Terms of service': terms, Support: support })
    .flatMap(([label, url]) => (url ? `[${label}](<${url}>)` : []))
    .join(' · ');

export const helpMessage = (links: Links = {}): Message => ({
  text: lines(
    '### 🎲 Snakes and Ladders',
    'Race to the last square. 🪜 Ladders take you up and 🐍 snakes take you down.',
    '`/snl new` opens a game in this channel',
    '`/snl join` takes a seat',
    '`/snl roll` rolls on your turn',
    '`/snl board` shows where everyone is',
    'That is all you need, and the buttons do the same.',
    '',
    '**On your own:** `/snl daily` is a new two-minute board each day, on the same dice for everyone.',
    '**During a game:** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`',
    "**For the game's host:** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`",
    '**Afterwards:** `/snl verify` checks the dice. `/snl stats`, `/snl top` and `/snl history` keep score, and `/snl forget` takes you out of them.',
    '**In a community event:** `/snl standings`, and in a race `/snl task` and `/snl submit`',
    '**For moderators:** `/snl-mod` has boards, settings and events.',
    linksLine(links) || undefined,
  ),
  private: true,
});
