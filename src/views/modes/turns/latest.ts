import type { GameView, Holder, Player, Snapshot } from '../../../app/model.js';
import type { Rolled } from '../../../engine/events.js';
import { say } from '../../language.js';
import { tell, tellLegs, type Voice } from '../../play/narration.js';
import { holderName, isSpoken, noTokens, playerName, tokenOf, voiceOf } from '../../play/players.js';
import { LOOKS } from '../../play/squares.js';
import { tokenNumber } from '../../play/tokens.js';
import { literal } from '../../text.js';
import { remarksOn, VARIETY } from './remarks.js';

// The latest moves as a board tells them: a line each, and as short as they can be.

const NAME_ROOM = 14;

/** Beside a grid the token tells players apart, so a long name is cut. */
export const shortName = (game: GameView, player: Pick<Player, 'seat' | 'holder'>): string =>
  isSpoken(game)
    ? playerName(player, noTokens)
    : `${tokenOf(tokenNumber(player))} **${literal(holderName(player.holder), NAME_ROOM) || say('someone')}**`;

export function briefVoice(game: GameView, holders: ReadonlyMap<number, Holder>): Voice {
  const voice = voiceOf(game, holders);
  const { notes } = game.setup.board;
  return {
    ...voice,
    name(seat) {
      const holder = holders.get(seat);
      return holder ? shortName(game, { seat, holder }) : voice.name(seat);
    },
    note: (square) => notes?.[square] && ` ${say('move-note', { text: voice.quote(notes[square]) })}`,
    steps: (rolled) => briefSteps(rolled, voice),
    remarks: () => [],
  };
}

function briefSteps(rolled: Rolled, voice: Voice): string {
  const [first, jump, further] = rolled.steps;
  if (voice.spoken || further) return tellLegs(rolled, voice);
  if (first?.kind === 'stay') return say('move-step-stay-brief', { to: String(first.to) });
  if (first?.kind === 'walk' && (jump?.kind === 'ladder' || jump?.kind === 'snake' || jump?.kind === 'teleport'))
    return `${rolled.from} → ${first.to} ${LOOKS[jump.kind].icon} ${jump.to}`;
  return tellLegs(rolled, voice);
}

export interface Told {
  readonly line: string;
  readonly isRoll: boolean;
  /** A member's press or command led straight to it. */
  readonly prompted: boolean;
}

/** Newest first. It walks back from where everyone stands, which shows who led at each roll without reading the log. */
export function latestMoves({ game, recent, players }: Snapshot): Told[] {
  const voice = briefVoice(game, recent.holders);
  const positions = players.map(({ position }) => position);
  const out = new Set(players.filter(({ status }) => status === 'left').map(({ seat }) => seat));
  const told: Told[] = [];
  let number = game.state.rolls;
  for (const entry of recent.entries.toReversed()) {
    const { event } = entry;
    const inLobby = entry.number <= (game.state.began ?? 0);
    if (inLobby || number === game.state.rolls - VARIETY) break;
    const after: string[] = [];
    if (event.type === 'left') out.delete(event.seat);
    if (event.type === 'rolled') {
      for (const seat of event.bumped ?? []) positions[seat] = event.to;
      const rival = Math.max(0, ...positions.filter((_, seat) => seat !== event.seat && !out.has(seat)));
      after.push(...remarksOn(game.setup.board, { rolled: event, number: number--, rival }));
      if (event.again) after.push(say('move-again'));
      positions[event.seat] = event.from;
    }
    const line = tell(event, { ...voice, remarks: () => after }, entry);
    if (line) told.push({ line, isRoll: event.type === 'rolled', prompted: Boolean(entry.interactionId) });
  }
  return told;
}
