import type { GameChange } from '../../change/game-change.js';
import { waitingIn } from './outcomes.js';
import { reviewedIn } from './submissions.js';
import { waiveMissingTasks } from './waivers.js';

/** Frees whoever has nothing left to do on these squares, and lets reviewers judge what waits by the task as it now is. */
export async function followEditedTasks(change: GameChange<'race'>, squares: readonly number[]): Promise<undefined> {
  const { queries, game } = change;
  // A team whose proof waited is told when that is withdrawn.
  const open = new Set((await change.players()).filter(({ task }) => task === 'open').map(({ seat }) => seat));
  await waiveMissingTasks(change);

  const teams = await queries.races.teams(game.id);
  const freed = change.entries.flatMap(({ event, number }) =>
    event.type === 'waived' && open.has(event.seat) && !game.state.finishers.includes(event.seat)
      ? [{ number, channelId: teams[event.seat]?.channelId ?? game.channelId }]
      : [],
  );
  for (const channelId of new Set(freed.map((team) => team.channelId))) {
    const numbers = freed.filter((team) => team.channelId === channelId).map(({ number }) => number);
    change.announce({ kind: 'change', numbers }, channelId);
  }

  for (const submission of await waitingIn(queries, game))
    if (squares.includes(submission.square))
      change.announce({ kind: 'proof', proofId: submission.id }, reviewedIn(game, submission));
}
