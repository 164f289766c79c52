import type { GameView, Snapshot } from '../../app/model.js';
import { SQUARE_KINDS } from '../../engine/square.js';
import { controlId } from '../controls.js';
import type { Button, Message } from '../message.js';
import { TOKEN_BUTTON } from '../modes/turns/tokens.js';
import { lines, title } from '../text.js';
import { FINISH, SHARED } from './grid.js';
import { isSpoken } from './players.js';
import { rulesInWords, rulesName } from './rules.js';
import { entryInWords, lookOf } from './squares.js';

/** As many as fit a message beside the rules. */
const MOST_SQUARES = 200;

export const keyButton = ({ id }: GameView): Button => ({ id: controlId('key', id), label: 'Key' });

/** Where every special square leads, and the rules. Anyone may need it read aloud, so its entries are words. */
export function keyMessage({ game, players }: Snapshot): Message {
  const { board, rules } = game.setup;
  const focus = players.find(({ seat }) => seat === game.state.turn)?.position ?? 0;
  const shown = board.squares
    .toSorted((a, b) => Math.abs(a.at - focus) - Math.abs(b.at - focus))
    .slice(0, MOST_SQUARES)
    .sort((a, b) => a.at - b.at);
  const kinds = SQUARE_KINDS.flatMap((kind) => {
    const { icon, key } = lookOf(kind);
    const entries = shown.filter((square) => square.kind === kind).map(entryInWords);
    return entries.length > 0 ? `${isSpoken(game) ? '' : `${icon} `}**${key}:** ${entries.join(', ')}.` : [];
  });
  return {
    text: lines(
      `**${title(board.name)}** has ${board.size} squares.`,
      ...kinds,
      shown.length < board.squares.length &&
        `These are the ${MOST_SQUARES} special squares nearest to square ${focus}.`,
      !isSpoken(game) &&
        `${FINISH} is the finish, and ${SHARED} is several players. A row's label is its leftmost square and its direction.`,
      `It is played under ${rulesName(rules)}:`,
      ...rulesInWords(game.setup),
    ),
    rows: [[{ id: controlId('as-text', game.id), label: 'As text' }, TOKEN_BUTTON]],
    private: true,
  };
}
