import type { GameView, Player, Snapshot } from '../../app/model.js';
import type { Board } from '../../engine/board.js';
import { isRoll } from '../../engine/events.js';
import { SQUARE_KINDS } from '../../engine/square.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import type { Picture, Scene, Token } from '../picture.js';
import { boardLabels } from '../picture-labels.js';
import { clip } from '../text.js';
import { boardName } from '../titles.js';
import { holderName } from './players.js';
import { entryInWords, kindName } from './squares.js';
import { tokenNumber } from './tokens.js';

export const ALT_ROOM = 1024;

export const tokensOf = (players: readonly Player[]): Token[] =>
  players.map(({ seat, position, holder }) => ({
    seat,
    piece: tokenNumber({ seat, holder }),
    position,
    name: clip(holderName(holder), 20),
    avatar: holder.avatar,
  }));

/** A board in words, for a screen reader. */
export function altOf({ name, size, squares }: Board, tokens: readonly Token[] = []): string {
  const places = tokens.map((token) => say('play-alt-token', { name: token.name, square: String(token.position) }));
  const kinds = SQUARE_KINDS.flatMap((kind) => {
    const entries = squares.filter((square) => square.kind === kind).map(entryInWords);
    return entries.length > 0 ? say('key-spoken', { kind: kindName(kind), squares: entries.join(', ') }) : [];
  });
  const board = say('play-alt-board', { board: clip(name, 40), size: String(size) });
  return clip([board, ...places, ...kinds].join(' '), ALT_ROOM);
}

/** The game as it stands, with a token for each of `featured` and its last move traced. */
export function boardPicture(
  { game, recent, players }: Snapshot,
  featured = players,
  crowds?: Scene['crowds'],
): Picture {
  const board = { ...game.setup.board, name: boardName(game.setup.board.name) };
  const tokens = tokensOf(featured.filter(({ status }) => status !== 'left'));
  const last = recent.entries.map(({ event }) => event).findLast(isRoll);
  const trace = tokens.some(({ seat, position }) => seat === last?.seat && position === last.to) ? last : undefined;
  return {
    kind: 'board',
    theme: game.options.theme,
    board,
    labels: boardLabels(),
    tokens,
    trace,
    crowds,
    alt: altOf(board, tokens),
  };
}

/** A message's text around a grid, with a picture or alone, as the game's style says. */
export function inStyle(
  { options }: GameView,
  text: (grid?: string) => string,
  grid: () => string | undefined,
  picture: () => Picture,
): Message {
  if (options.style === 'text') return { text: text() };
  if (options.style === 'emoji') return { text: text(grid()) };
  return { text: text(), pictures: [picture()], textAlone: () => text(grid()) };
}
