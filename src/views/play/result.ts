import type { GameView, Result } from '../../app/model.js';
import { seatOf, standings } from '../../engine/game.js';
import { controlId } from '../controls.js';
import type { Button, Message } from '../message.js';
import { storyLines, storyPictures } from '../modes/turns/story.js';
import { count, lines, title } from '../text.js';
import { ENDINGS } from './narration.js';
import { holderOf, mention, player, tokenOf } from './players.js';

/** The end of a game: who won, the standings, and the secret behind the dice. */
export function resultMessage({ game, proof, story, event }: Result): Message {
  const { id, state } = game;
  const winner = state.winner === null ? undefined : holderOf(game, state.winner);
  if (state.began === null) {
    const why = state.ending === 'idle' ? 'The lobby closed because nobody started the game.' : 'The lobby is closed.';
    return { text: `${why} \`/snl new\` opens another.` };
  }
  return {
    text: lines(
      headline(game),
      `${title(event?.options.title ?? game.setup.board.name)}, ${count(state.rolls, 'roll')}.`,
      ...(event?.field?.leaders ?? standings(game)).map((seat, index) => placeLine(game, seat, index + 1)),
      ...(story ? storyLines(game, story) : []),
      `-# The dice's secret was \`${proof().secret}\`. Verify checks every roll against it.`,
    ),
    pings: winner?.userId ? [winner.userId] : [],
    pictures: story && storyPictures(game, story),
    rows: [
      [
        ...(event ? [{ id: controlId('standings', id), label: 'Standings' }] : afterwards(game, story !== undefined)),
        { id: controlId('verify', id), label: 'Verify' },
        { id: controlId('log', id, 1), label: 'Log' },
      ],
    ],
  };
}

function afterwards({ id, state }: GameView, told: boolean): Button[] {
  const rematch: Button = { id: controlId('rematch', id), label: 'Rematch', tone: 'primary' };
  if (state.rolls === 0) return [rematch];
  return [
    rematch,
    { id: controlId('replay', id), label: 'Replay' },
    ...(told ? [] : [{ id: controlId('story', id), label: 'Story' }]),
  ];
}

function headline(game: GameView): string {
  const { winner, ending } = game.state;
  if (winner === null) return `### ${ENDINGS[ending ?? 'stopped']}`;
  const who = `### 🏆 ${game.setup.mode.kind === 'marathon' ? '' : `${tokenOf(winner)} `}${mention(holderOf(game, winner))} wins`;
  return ending === 'default' ? `${who} by default\n${ENDINGS.default}` : `${who}!`;
}

export function placeLine(game: GameView, seat: number, place: number): string {
  const { status, position } = seatOf(game, seat);
  const where = { finished: 'finished', left: 'left', playing: position === 0 ? 'at the start' : `on ${position}` }[
    status
  ];
  return `**${place}.** ${player(game, seat)} ${where}`;
}

/** A result looked up later, which pings nobody. */
export const pastResultMessage = (result: Result): Message => ({ ...resultMessage(result), pings: [], private: true });
