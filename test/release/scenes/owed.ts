import { SECOND } from '../../../src/app/time.js';
import { PICTURE } from '../../support/events.js';
import { startRace } from './events.js';
import { beginGame } from './turns.js';

/** Discord takes no more posts, so the bot stops with announcements still owed. */
export async function leaveOwed(stage) {
  const { run } = stage;
  const { ana, ben, reviewer } = await startRace(stage, 'owed-race', { teams: 'Red, Blue' });
  for (const racer of [ana, ben]) await run(racer, 'snl roll');
  await run(ben, 'snl submit', { note: 'Done' });
  await beginGame(stage, 'owed-timeout', { clock: '30s' });

  stage.takePosts(false);
  await stage.press(reviewer, 'approve');
  await run(ana, 'snl submit', { picture: PICTURE });
  await (await beginGame(stage, 'owed-result', { board: 'Plain 10' })).finish();
  await (await beginGame(stage, 'owed-ping', { clock: '1d' })).turn();
  await stage.pass(30 * SECOND);
}
