import type { Result, VisibleGame } from '../app/model.js';
import { seatOf, standings } from '../engine/game.js';
import { controlId } from './controls.js';
import type { Message } from './message.js';
import { ENDINGS } from './narration.js';
import { holderOf, mention, player, tokenOf } from './players.js';
import { storyLines, storyPictures } from './story.js';
import { count, lines, title } from './text.js';

/** The end of a game: who won, the standings, and the secret behind the dice. */
export function resultMessage({ game, proof, story }: Result): Message {
  const { id, state } = game;
  const winner = state.winner === null ? undefined : holderOf(game, state.winner);
  const rematch = { id: controlId('rematch', id), label: 'Rematch', tone: 'primary' } as const;
  if (state.began === null) {
    const why = state.ending === 'idle' ? 'The lobby closed because nobody started the game.' : 'The lobby is closed.';
    return { text: `${why} \`/snl new\` opens another.` };
  }
  return {
    text: lines(
      headline(game),
      `${title(game.setup.board.name)}, ${count(state.rolls, 'roll')}.`,
      ...standings(game).map((seat, index) => placeLine(game, seat, index + 1)),
      ...(story ? storyLines(game, story) : []),
      `-# The dice's secret was \`${proof.secret}\`. Verify checks every roll against it.`,
    ),
    pings: winner?.userId ? [winner.userId] : [],
    pictures: story && storyPictures(game, story),
    rows: [
      [
        rematch,
        ...(state.rolls > 0 ? [{ id: controlId('replay', id), label: 'Replay' }] : []),
        ...(state.rolls > 0 && !story ? [{ id: controlId('story', id), label: 'Story' }] : []),
        { id: controlId('verify', id), label: 'Verify' },
        { id: controlId('log', id, 1), label: 'Log' },
      ],
    ],
  };
}

function headline(game: VisibleGame): string {
  const { winner, ending } = game.state;
  if (winner === null) return `### ${ENDINGS[ending ?? 'stopped']}`;
  const who = `### 🏆 ${tokenOf(winner)} ${mention(holderOf(game, winner))} wins`;
  return ending === 'default' ? `${who} by default\n${ENDINGS.default}` : `${who}!`;
}

export function placeLine(game: VisibleGame, seat: number, place: number): string {
  const { status, position } = seatOf(game, seat);
  const where = { finished: 'finished', left: 'left', playing: position === 0 ? 'at the start' : `on ${position}` }[
    status
  ];
  return `**${place}.** ${player(game, seat)} ${where}`;
}

/** A result looked up later, which pings nobody. */
export const pastResultMessage = (result: Result): Message => ({ ...resultMessage(result), pings: [], private: true });
