import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { startApp } from '../support/app.js';
import { Model } from './model.js';
import { layouts, setUp } from './server.js';
import { storedGames } from './stored.js';

/** For any sequence of `commands` on a fresh server, every one of `checks` holds after every step. */
export const holdsAfterEveryStep = (commands, checks, maxCommands = 120) =>
  fc.asyncProperty(layouts, fc.commands([commands], { maxCommands, size: 'max' }), async (layout, sequence) => {
    // A logged error fails the step that caused it, so that it shrinks.
    const rig = await startApp({ errorsExpected: true });
    try {
      await fc.asyncModelRun(() => begin(rig, layout, checks), sequence);
    } finally {
      await rig.app.store.close();
    }
  });

async function begin(rig, layout, checks) {
  const { people, games } = await setUp(rig, layout);
  const model = new Model();
  for (const game of games) model.add(game);

  const real = {
    rig,
    people,
    layout,
    raceMode: games[0].setup.mode,
    stored: await storedGames(rig.app.store.read),

    /** Does one thing and checks it. `intent.named` lists the games that it may change. */
    async step(intent, act) {
      const earlier = real.stored;
      const outcome = await act();
      const said = await rig.announcements();
      const { read } = rig.app.store;
      real.stored = await storedGames(read);

      const changes = [];
      for (const [id, after] of real.stored) {
        const before = earlier.get(id);
        if (isDeepStrictEqual(before, after)) continue;
        if (!before) model.add(after);
        const entries = await read.log.listRange(id, before?.state.events ?? 0, after.state.events);
        changes.push({ game: model.games.find((game) => game.id === id), before, after, entries });
      }
      for (const change of changes) model.learn(change);
      for (const check of checks) await check({ ...intent, outcome, said, changes }, real);
      return { outcome, said };
    },
  };
  return { model, real };
}
