import type { Settings, UnplayableDefaults } from '../../app/model.js';
import { lines, title } from '../text.js';
import { faultList } from './faults.js';

// What is said when a server's default board or rules keep a game from opening.

export const unplayableWarning = ({ board, rules, faults }: UnplayableDefaults): string =>
  lines(
    `⚠️ **A plain \`/snl new\` is refused:** the default board, ${title(board)}, cannot be played under the default rules, ${rules}.`,
    faultList(faults, 700),
    'Change `board` or `rules` with `/snl-mod settings`, or mend the board with `/snl-mod board edit`.',
  );

export function defaultsHint({ board, rules }: Pick<Settings, 'board' | 'rules'>): string | undefined {
  if (board && rules)
    return `This server's defaults are the board **${title(board)}** and ${rules} rules. Choose others with the \`board\` or \`rules\` option, or ask a moderator to change them with \`/snl-mod settings\`.`;
  if (board)
    return `This server's default board is **${title(board)}**. Choose another with the \`board\` option, or ask a moderator to change it with \`/snl-mod settings\`.`;
  if (rules)
    return `This server's default rules are ${rules}. Choose others with the \`rules\` option, or ask a moderator to change them with \`/snl-mod settings\`.`;
  return undefined;
}
