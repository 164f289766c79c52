import type { GameView, Player, Result } from '../../app/model.js';
import { compareStandings } from '../../engine/game.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { storyLines, storyPictures } from '../modes/turns/story.js';
import { lines, title } from '../text.js';
import { creditedPlaces } from './credits.js';
import { tell } from './narration.js';
import type { Tokens } from './players.js';
import { isSpoken, mention, tokensIn, voiceOf, withToken } from './players.js';
import { tokenNumber } from './tokens.js';

/** With more, a phone would show the chart and not the headline. */
const PLACES_ABOVE_CHART = 4;
const PLACES_BESIDE_PICKS = 2;

/** The end of a game: who won, the standings and the story. */
export function resultMessage(result: Result): Message {
  const { game, story, players } = result;
  const { id, state } = game;
  if (state.began === null) {
    const who = whyItEnded(result);
    if (who && state.ending === 'idle') return { text: who };
    return { text: lines(say(state.ending === 'idle' ? 'result-lobby-idle' : 'result-lobby-closed'), who) };
  }
  const view = modeViewOf(game);
  const tokens = tokensIn(game, view.tokenOf);
  const ranked = players.toSorted(compareStandings);
  const room = story?.givenAway.some((turns) => turns !== null) ? PLACES_BESIDE_PICKS : PLACES_ABOVE_CHART;
  const cut = story !== undefined && ranked.length > room;
  const winner = players.find(({ seat }) => seat === state.winner);
  return {
    text: lines(
      headline(game, winner, tokens),
      say('result-length', { game: title(view.titleOf(game)), rolls: state.rolls }),
      whyItEnded(result),
      ...creditedPlaces(ranked.slice(0, cut ? room - 1 : undefined), 1, tokens, result.credits),
      cut && `-# ${say('result-more-players', { players: ranked.length })}`,
      ...(story ? storyLines(result, story) : []),
    ),
    pings: winner?.holder.userId ? [winner.holder.userId] : [],
    pictures: story && storyPictures(result, story),
    rows: [
      [
        ...view.resultButtons(result),
        ...(cut ? [{ id: makeControlId('standings', id), label: say('button-play-standings') }] : []),
        { id: makeControlId('verify', id), label: say('button-play-verify') },
        { id: makeControlId('log', id, 1), label: say('button-play-log') },
      ],
    ],
  };
}

/** Who ended it, and why if they said. The headline has named the winner. */
function whyItEnded({ game, recent }: Result): string | undefined {
  const last = recent.entries.at(-1);
  if (last?.event.type !== 'ended' || !(last.event.reason || (last.actorId && game.hostId))) return undefined;
  return tell({ ...last.event, winner: null }, voiceOf(game, recent.holders), last);
}

function headline(game: GameView, winner: Player | undefined, tokens: Tokens): string {
  const { ending } = game.state;
  if (!winner) return `### ${say(`log-ended-${ending ?? 'stopped'}`)}`;
  const name = withToken(tokens(tokenNumber(winner)), mention(winner.holder));
  const start = isSpoken(game) ? '###' : '### 🏆';
  if (ending !== 'default') return `${start} ${say('result-wins', { name })}`;
  return `${start} ${say('result-wins-by-default', { name })}\n${say('log-nobody-else')}`;
}

/** A result looked up later, which pings nobody. */
export const pastResultMessage = (result: Result): Message => ({ ...resultMessage(result), pings: [], private: true });
