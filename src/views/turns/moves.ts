import type { GameView, Holder, LogEntry, Player, Snapshot } from '../../app/model.js';
import type { Board } from '../../engine/board.js';
import type { Rolled } from '../../engine/events.js';
import { addStepStarts } from '../../engine/move.js';
import { countStepsLeft, getProgress, listNextSquares } from '../../engine/paths.js';
import { getCurrentLanguage, say } from '../language.js';
import { tellEvent, tellSteps, type Voice } from '../play/narration.js';
import { formatPlayer, getHolderName, getNoToken, getTokenEmoji, isSpoken, makeVoice } from '../play/players.js';
import { SQUARE_STYLES } from '../play/squares.js';
import { getTokenNumber } from '../play/tokens.js';
import { escapeText, isUsersTextHidden } from '../text.js';

// The latest moves on a board in turns, with comments on the notable ones.

const MAX_NAME_LENGTH = 14;

/** Beside a grid the token identifies a player, so a long name is cut. */
export const formatShortName = (game: GameView, player: Pick<Player, 'seat' | 'holder'>): string =>
  isSpoken(game)
    ? formatPlayer(player, getNoToken)
    : `${getTokenEmoji(getTokenNumber(player))} **${escapeText(getHolderName(player.holder), MAX_NAME_LENGTH) || say('someone')}**`;

export function makeBriefVoice(
  game: GameView,
  holders: ReadonlyMap<number, Holder>,
  remarks: readonly string[] = [],
): Voice {
  const voice = makeVoice(game, holders);
  const { notes } = game.setup.board;
  return {
    ...voice,
    name(seat) {
      const holder = holders.get(seat);
      return holder ? formatShortName(game, { seat, holder }) : voice.name(seat);
    },
    note: (square) => notes?.[square] && ` ${say('move-note', { text: voice.quote(notes[square]) })}`,
    steps: (rolled) => tellBriefSteps(rolled, voice),
    remarks: () => remarks,
  };
}

function tellBriefSteps(rolled: Rolled, voice: Voice): string {
  const [first, jump, further] = rolled.steps;
  if (voice.spoken || further) return tellSteps(rolled, voice);
  if (first?.kind === 'stay') return say('move-step-stay-brief', { to: String(first.to) });
  if (first?.kind === 'walk' && (jump?.kind === 'ladder' || jump?.kind === 'snake' || jump?.kind === 'teleport'))
    return `${rolled.from} → ${first.to} ${SQUARE_STYLES[jump.kind].icon} ${jump.to}`;
  return tellSteps(rolled, voice);
}

export interface MoveLine {
  readonly line: string;
  readonly isRoll: boolean;
  /** A member made it themselves, with a button or a command. */
  readonly prompted: boolean;
}

/**
 * The latest moves, one short line each, newest first. Walking back from the current positions shows who led at each
 * roll without reading the whole log.
 */
export function tellLatestMoves({ game, recent, players }: Snapshot): MoveLine[] {
  const positions = players.map(({ position }) => position);
  const out = new Set(players.filter(({ status }) => status === 'left').map(({ seat }) => seat));
  const told: MoveLine[] = [];
  let number = game.state.rolls;
  const isPrompted = ({ event, interactionId }: LogEntry) => {
    if (event.type === 'displaced') return event.seat === event.play.target && !players[event.play.seat]?.computer;
    return event.type === 'rolled' && !event.auto ? !players[event.seat]?.computer : Boolean(interactionId);
  };
  const own = recent.entries.findLast(isPrompted);
  for (const entry of recent.entries.toReversed()) {
    const { event } = entry;
    if (entry.number <= (game.state.began ?? 0)) break;
    const isShown = number > game.state.rolls - VARIETY || entry === own;
    let moment: Moment | undefined;
    if (event.type === 'left') out.delete(event.seat);
    if (event.type === 'displaced') positions[event.seat] = event.from;
    if (event.type === 'rolled') {
      for (const seat of event.bumped ?? []) positions[seat] = event.to;
      const rivals = positions.filter((_, seat) => seat !== event.seat && !out.has(seat));
      const rival = Math.max(0, ...rivals.map((square) => getProgress(game.setup.board, square)));
      moment = { rolled: event, number: number--, rival };
      positions[event.seat] = event.from;
    }
    const line = isShown && tellEntry(game, recent.holders, entry, moment);
    if (line) told.push({ line, isRoll: event.type === 'rolled', prompted: isPrompted(entry) });
  }
  return told;
}

/** A move stays on the board for several rolls, so its line is kept with all that could change its wording. */
const lines = new WeakMap<LogEntry, { readonly given: readonly unknown[]; readonly line: string | undefined }>();

function tellEntry(game: GameView, holders: ReadonlyMap<number, Holder>, entry: LogEntry, moment?: Moment) {
  const given = [getCurrentLanguage(), isUsersTextHidden(), game.options.style, moment?.rival, ...holders.values()];
  const known = lines.get(entry);
  if (known?.given.length === given.length && known.given.every((value, index) => value === given[index]))
    return known.line;
  const after = moment ? commentOnMove(game.setup.board, moment) : [];
  if (moment?.rolled.again && !moment.rolled.boost) after.push(say('move-again'));
  const line = tellEvent(entry.event, makeBriefVoice(game, holders, after), entry);
  lines.set(entry, { given, line });
  return line;
}

const PHRASES = [1, 2, 3, 4, 5, 6, 7] as const;

/** Each occasion has this many phrases. They rotate by roll number, so none repeats within this many rolls. */
export const VARIETY = PHRASES.length;

export const OCCASIONS = ['climb', 'fall', 'lead-taken', 'lead-lost', 'by-snake', 'by-finish'] as const;

type Occasion = (typeof OCCASIONS)[number];

export const pickPhrase = (occasion: Occasion, number: number): string =>
  say(`cheer-${occasion}-${PHRASES[number % VARIETY] ?? 1}`);

/** A roll with the context that its event lacks. */
export interface Moment {
  readonly rolled: Rolled;
  /** Counts from 1. */
  readonly number: number;
  /** The progress of the leading other player at the time, or 0. */
  readonly rival: number;
}

/** Comments on a notable move. Most moves get none. */
export function commentOnMove(board: Board, { rolled, number, rival }: Moment): string[] {
  const big = [findLongJump(board, rolled), findLeadChange(board, rolled, rival)].filter(
    (occasion) => occasion !== undefined,
  );
  const occasions = big.length > 0 ? big : findNearMiss(board, rolled);
  return occasions.map((occasion) => pickPhrase(occasion, number));
}

const getDistance = (from: number, to: number) => Math.abs(to - from);

/** A shorter ladder or snake is not worth a comment. */
const getNotableLength = ({ size }: Board) => Math.min(10, size / 4);

/** Finds a ladder or snake among the board's longest third, unless the rest of the move undid it. */
function findLongJump(board: Board, { from, to, steps }: Rolled): Occasion | undefined {
  const kind = to > from ? 'ladder' : 'snake';
  const taken = addStepStarts(from, steps).filter((leg) => leg.kind === kind);
  if (taken.length === 0) return undefined;
  const length = Math.max(...taken.map((leg) => getDistance(leg.from, leg.to)));
  const all = board.squares.flatMap((square) => (square.kind === kind ? getDistance(square.at, square.to) : []));
  const longer = all.filter((other) => other > length).length;
  if (length < getNotableLength(board) || longer >= all.length / 3) return undefined;
  return kind === 'ladder' ? 'climb' : 'fall';
}

/** Near the start almost every roll changes the lead, and a win needs no comment. */
function findLeadChange(board: Board, rolled: Rolled, rival: number): Occasion | undefined {
  const { size } = board;
  const [from, to] = [getProgress(board, rolled.from), getProgress(board, rolled.to)];
  if (to === size || rival - getProgress(board, 0) <= Math.min(10, size / 3)) return undefined;
  if (from <= rival && to > rival) return 'lead-taken';
  return from > rival && to < rival ? 'lead-lost' : undefined;
}

function findNearMiss(board: Board, { from, to, steps }: Rolled): Occasion[] {
  if (to === from || to === board.size) return [];
  if (countStepsLeft(board, to) === 1) return ['by-finish'];
  const bySnake =
    steps.length === 1 &&
    steps[0]?.kind !== 'restart' &&
    board.squares.some(
      (square) =>
        square.kind === 'snake' &&
        (listNextSquares(board, to).includes(square.at) || listNextSquares(board, square.at).includes(to)) &&
        getDistance(square.at, square.to) >= getNotableLength(board),
    );
  return bySnake ? ['by-snake'] : [];
}
