import type { GameView, Player, Result } from '../../app/model.js';
import { sortByStanding } from '../../engine/game.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { getModeView } from '../modes.js';
import { formatTitle, joinLines } from '../text.js';
import { describeStory, makeStoryPictures } from '../turns/story.js';
import { tellEvent } from './narration.js';
import { chooseTokens, isSpoken, makeVoice, mention, type Tokens, withToken } from './players.js';
import { formatPlaces } from './standings.js';
import { getTokenNumber } from './tokens.js';

/** With more places, a phone would show the chart but not the headline. */
const PLACES_ABOVE_CHART = 4;
const PLACES_BESIDE_PICKS = 2;

/** A finished game: the winner, the standings and the story. */
export function renderResult(result: Result): Message {
  const { game, story, players } = result;
  const { id, state } = game;
  if (state.began === null) {
    const who = describeEnding(result);
    if (who && state.ending === 'idle') return { text: who };
    return { text: joinLines(say(state.ending === 'idle' ? 'result-lobby-idle' : 'result-lobby-closed'), who) };
  }
  const view = getModeView(game);
  const tokens = chooseTokens(game, view.getToken);
  const ranked = sortByStanding(game.setup, players);
  const room = story?.givenAway.some((turns) => turns !== null) ? PLACES_BESIDE_PICKS : PLACES_ABOVE_CHART;
  const cut = story !== undefined && ranked.length > room;
  const winner = players.find(({ seat }) => seat === state.winner);
  return {
    text: joinLines(
      formatHeadline(game, winner, tokens),
      say('result-length', { game: formatTitle(view.getTitle(game)), rolls: state.rolls }),
      describeEnding(result),
      ...formatPlaces(game.setup, ranked.slice(0, cut ? room - 1 : undefined), 1, tokens, result.credits),
      cut && `-# ${say('result-more-players', { players: ranked.length })}`,
      ...(story ? describeStory(result, story) : []),
    ),
    watchable: id,
    pings: winner?.holder.userId ? [winner.holder.userId] : [],
    pictures: story && makeStoryPictures(result, story),
    rows: [
      [
        ...view.makeResultButtons(result),
        ...(cut ? [{ id: makeControlId('standings', id), label: say('button-play-standings') }] : []),
        { id: makeControlId('verify', id), label: say('button-play-verify') },
        { id: makeControlId('log', id, 1), label: say('button-play-log') },
      ],
    ],
  };
}

/** Who ended the game and why, if known. The headline names the winner. */
function describeEnding({ game, recent }: Result): string | undefined {
  const [before, last] = [recent.entries.at(-2), recent.entries.at(-1)];
  if (before?.event.type === 'withdrew' && game.state.ending === 'deserted')
    return tellEvent(before.event, makeVoice(game, recent.holders), before);
  if (last?.event.type !== 'ended' || !(last.event.reason || (last.actorId && game.kind === 'turns'))) return undefined;
  return tellEvent({ ...last.event, winner: null }, makeVoice(game, recent.holders), last);
}

function formatHeadline(game: GameView, winner: Player | undefined, tokens: Tokens): string {
  const { ending } = game.state;
  if (!winner) return `### ${say(`log-ended-${ending ?? 'stopped'}`)}`;
  const name = withToken(tokens(getTokenNumber(winner)), mention(winner.holder));
  const start = isSpoken(game) ? '###' : '### 🏆';
  if (ending !== 'default') return `${start} ${say('result-wins', { name })}`;
  return `${start} ${say('result-wins-by-default', { name })}\n${say('log-nobody-else')}`;
}

/** A result that is looked up later, and so pings nobody. */
export const renderPastResult = (result: Result): Message => ({ ...renderResult(result), pings: [], private: true });
