import type { EventKind, EventSnapshot, GameView, Result } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message } from '../message.js';
import { timestamp } from '../numbers.js';
import { withinReach } from '../play/ahead.js';
import { withRecent } from '../play/moves.js';
import type { Tokens } from '../play/players.js';
import { isSpoken, playerName, tokensIn } from '../play/players.js';
import { sealLine } from '../play/seal.js';
import { lines } from '../text.js';
import { boardTitle, eventName, eventTitle } from '../titles.js';

// The parts that every community event's lobby and board have.

export const rollButton = ({ id }: GameView): Button => ({
  id: makeControlId('event-roll', id),
  label: say('button-event-roll'),
  emoji: '🎲',
  tone: 'primary',
});

export const standingsButton = ({ id }: GameView): Button => ({
  id: makeControlId('standings', id),
  label: say('button-event-standings'),
});

export const manageButton = ({ id }: GameView): Button => ({
  id: makeControlId('panel', id),
  label: say('button-event-manage'),
});

export const eventViewBasics = {
  titleOf: ({ options }: GameView<EventKind>) => eventName(options.event.title),
  resultButtons: ({ game }: Result) => [standingsButton(game)],
};

interface LobbyParts {
  readonly tokens: Tokens;
  readonly terms: readonly string[];
  readonly roster: string;
  readonly hint?: string;
  readonly joinable?: boolean;
  readonly buttons?: readonly Button[];
}

export function eventLobby(
  snapshot: EventSnapshot,
  { tokens, terms, roster, hint, joinable, buttons = [] }: LobbyParts,
): Message {
  const { id, setup } = snapshot.game;
  const heading = `### ${isSpoken(snapshot.game) ? '' : '🎲 '}${say('event-heading', { event: eventTitle(snapshot.game), board: boardTitle(setup.board.name) })}`;
  const join: Button[] = joinable
    ? [{ id: makeControlId('join', id), label: say('button-event-join'), tone: 'success' }]
    : [];
  return {
    text: withRecent(snapshot, tokens, (moves) =>
      lines(heading, ...terms, '', roster, moves || undefined, hint, sealLine(snapshot)),
    ),
    rows: [
      [
        ...join,
        { id: makeControlId('start', id), label: say('button-event-start') },
        ...buttons,
        manageButton(snapshot.game),
      ],
    ],
  };
}

export function eventHeading(game: GameView<EventKind>, field: string): string {
  const { endsAt } = game.options.event;
  const ends =
    endsAt && game.state.phase !== 'over' ? ` · ${say('event-heading-ends', { when: timestamp(endsAt) })}` : '';
  return `**${eventTitle(game)}** · ${field}${ends}`;
}

interface NextStep {
  readonly tokens: Tokens;
  /** For someone who has no seat. */
  readonly invitation?: string;
  /** What stands between the viewer and their next roll, other than time. */
  readonly holdUp?: string;
  /** Whether getting to the last square is enough to win. */
  readonly finishWins?: boolean;
}

/** What the member who asked should do now. */
export function nextStep(
  { game, you, readyAt }: EventSnapshot,
  { tokens, invitation, holdUp, finishWins = false }: NextStep,
): string | undefined {
  const { phase } = game.state;
  if (phase !== 'playing') return phase === 'paused' ? `\n${say('event-is-paused')}` : undefined;
  if (!you) return invitation && `\n${invitation}`;
  if (you.status !== 'playing') return undefined;
  if (holdUp) return `\n${holdUp}`;
  const who = playerName(you, tokensIn(game, tokens));
  const { endsAt = Number.POSITIVE_INFINITY } = game.options.event;
  if (readyAt && readyAt >= endsAt) return say('event-ends-before-roll', { when: timestamp(endsAt), who });
  return lines(
    readyAt ? say('event-next-roll', { who, when: timestamp(readyAt) }) : say('event-can-roll', { who }),
    withinReach(game, you, finishWins),
  );
}
