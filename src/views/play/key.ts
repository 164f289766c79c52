import type { GameView, Snapshot } from '../../app/model.js';
import { SQUARE_KINDS } from '../../engine/square.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { type Button, MAX_MESSAGE_LENGTH, type Message } from '../message.js';
import { tokenButton } from '../modes/turns/tokens.js';
import { lines } from '../text.js';
import { boardTitle } from '../titles.js';
import { FINISH, SHARED } from './grid.js';
import { isSpoken } from './players.js';
import { rulesInWords, rulesName } from './rules.js';
import { entryInWords, kindName, LOOKS } from './squares.js';

/** The most that are listed. Where a language's words leave no room for so many, fewer are. */
const MOST_SQUARES = 200;
const FEWER_SQUARES = 20;

export const keyButton = ({ id }: GameView): Button => ({
  id: makeControlId('key', id),
  label: say('button-play-key'),
});

/** Where every special square leads, and the rules. Anyone may need it read aloud, so its entries are words. */
export function keyMessage(snapshot: Snapshot): Message {
  let most = MOST_SQUARES;
  let text = keyText(snapshot, most);
  while (text.length > MAX_MESSAGE_LENGTH && most > FEWER_SQUARES) {
    most -= FEWER_SQUARES;
    text = keyText(snapshot, most);
  }
  const asText = { id: makeControlId('as-text', snapshot.game.id), label: say('button-play-as-text') };
  return { text, rows: [[asText, tokenButton()]], private: true };
}

function keyText({ game, players }: Snapshot, most: number): string {
  const { board, rules } = game.setup;
  const focus = players.find(({ seat }) => seat === game.state.turn)?.position ?? 0;
  const shown = board.squares
    .toSorted((a, b) => Math.abs(a.at - focus) - Math.abs(b.at - focus))
    .slice(0, most)
    .sort((a, b) => a.at - b.at);
  const kinds = SQUARE_KINDS.flatMap((kind) => {
    const squares = shown
      .filter((square) => square.kind === kind)
      .map(entryInWords)
      .join(', ');
    const icon = isSpoken(game) ? '' : `${LOOKS[kind].icon} `;
    return squares ? icon + say('key-line', { kind: kindName(kind), squares }) : [];
  });
  return lines(
    say('key-size', { board: boardTitle(board.name), size: String(board.size) }),
    ...kinds,
    shown.length < board.squares.length && say('key-nearest', { shown: most, square: String(focus) }),
    !isSpoken(game) && say('key-grid', { finish: FINISH, shared: SHARED }),
    say('key-rules', { rules: rulesName(rules) }),
    ...rulesInWords(game.setup),
  );
}
