import type { Player, Result } from '../../app/model.js';
import type { Ending } from '../../engine/events.js';
import { byStanding } from '../../engine/game.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { storyLines, storyPictures } from '../modes/turns/story.js';
import { count, lines, title } from '../text.js';
import { ENDINGS, NOBODY_ELSE, tell } from './narration.js';
import type { Tokens } from './players.js';
import { mention, placeLine, voiceOf, withToken } from './players.js';

/** The end of a game: who won, the standings, and the secret behind the dice. */
export function resultMessage(result: Result): Message {
  const { game, seal, story, players } = result;
  const { id, state } = game;
  if (state.began === null) {
    const why = state.ending === 'idle' ? 'The lobby closed because nobody started the game.' : 'The lobby is closed.';
    return { text: lines(`${why} \`/snl new\` opens another.`, whyItEnded(result)) };
  }
  const view = modeViewOf(game);
  const winner = players.find(({ seat }) => seat === state.winner);
  return {
    text: lines(
      headline(state.ending, winner, view.tokenOf),
      `${title(view.titleOf(game))}, ${count(state.rolls, 'roll')}.`,
      whyItEnded(result),
      ...players.toSorted(byStanding).map((player, index) => placeLine(player, index + 1, view.tokenOf)),
      ...(story ? storyLines(result, story) : []),
      `-# The dice's secret was \`${seal.secret}\`. Verify checks every roll against it.`,
    ),
    pings: winner?.holder.userId ? [winner.holder.userId] : [],
    pictures: story && storyPictures(result, story),
    rows: [
      [
        ...view.resultButtons(result),
        { id: controlId('verify', id), label: 'Verify' },
        { id: controlId('log', id, 1), label: 'Log' },
      ],
    ],
  };
}

/** Who ended it, where they gave a reason. The headline has named the winner. */
function whyItEnded({ game, recent }: Result): string | undefined {
  const last = recent.entries.at(-1);
  if (last?.event.type !== 'ended' || !last.event.reason) return undefined;
  return tell({ ...last.event, winner: null }, voiceOf(game, recent.holders), last);
}

function headline(ending: Ending | null, winner: Player | undefined, tokens: Tokens): string {
  if (!winner) return `### ${ENDINGS[ending ?? 'stopped']}`;
  const who = `### 🏆 ${withToken(tokens(winner.seat), mention(winner.holder))} wins`;
  return ending === 'default' ? `${who} by default\n${NOBODY_ELSE}` : `${who}!`;
}

/** A result looked up later, which pings nobody. */
export const pastResultMessage = (result: Result): Message => ({ ...resultMessage(result), pings: [], private: true });
