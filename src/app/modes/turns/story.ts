import type { Story } from '../../../analysis/story.js';
import { isRoll } from '../../../engine/events.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Actor, App } from '../../app.js';
import type { GameView, Refusal, Replay, Result, Snapshot } from '../../model.js';
import { look } from '../../play/look.js';

const eventsOf = async (app: App, game: GameView) => (await app.store.read.log.all(game)).map(({ event }) => event);

/** Only a game in turns has one. */
export const hasStory = ({ setup, state }: GameView): boolean => setup.mode.kind === 'turns' && state.rolls > 0;

export const storyOf = async (app: App, game: GameView): Promise<Story> =>
  app.compute('storyOf', game.setup, await eventsOf(app, game));

async function finished(app: App, actor: Actor, gameId: string): Promise<Snapshot | Refusal> {
  const snapshot = await look(app, actor, gameId);
  return isRefusal(snapshot) || snapshot.game.state.phase === 'over' ? snapshot : { refused: 'not-over' };
}

export async function resultOf(app: App, actor: Actor, gameId: string): Promise<Result | Refusal> {
  const snapshot = await finished(app, actor, gameId);
  return isRefusal(snapshot) || !hasStory(snapshot.game)
    ? snapshot
    : { ...snapshot, story: await storyOf(app, snapshot.game) };
}

export async function replayOf(app: App, actor: Actor, gameId: string): Promise<Replay | Refusal> {
  const snapshot = await finished(app, actor, gameId);
  if (isRefusal(snapshot)) return snapshot;
  const { game } = snapshot;
  return hasStory(game) ? { game, moves: (await eventsOf(app, game)).filter(isRoll) } : { refused: 'turns-only' };
}
