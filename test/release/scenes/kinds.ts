import { artOf } from '../../support/art.js';
import { fileOf, save } from './boards.js';
import { startRace } from './events.js';
import { beginGame } from './turns.js';

// Games with forks, items and art, and the races that draw their tasks or run on trust.

const FORKED = 'size 20\nstop 1\npath 1 2 10\npath 9 18';

const clanSheet = (...pool) =>
  [
    'size 10\nstop 1\npath 1 2 7\npath 6 10\ntask 1 Gather\ntask-reward 1 push 2',
    'task 10 Fight\noption 10 Flee',
    ...[2, 3, 4, 5, 6, 7, 8, 9].map((square) => `draw ${square} bosses 2\nchoose ${square} 2`),
    ...pool.map((boss) => `pool bosses ${boss}`),
  ].join('\n');

const BOSSES = ['Troll', 'Dragon', 'Witch', 'Giant'];

export async function leaveForksAndItems(stage) {
  const { run, press, leave } = stage;
  const { mo } = stage.room('art-board');
  await save(stage, mo, 'Forked.txt', FORKED);
  await run(mo, 'snl-mod board import', { file: { name: 'Isle.png', data: artOf(200, 160) }, name: 'Forked' });
  for (const control of ['draft-art', 'draft-editor']) await press(mo, control);
  await press(mo, 'draft-save');

  const fork = await beginGame(stage, 'fork', { board: 'Forked' });
  while (!(await stage.state(fork)).thrown) await press(await fork.next(), 'roll');
  await press(fork.cy, 'watch');
  leave(fork.cy, 'watch');
  leave(await fork.next(), 'pick');

  await save(stage, mo, 'Gifts.txt', `size 60\n${Array.from({ length: 28 }, (_, at) => `gift ${at + 1}`).join('\n')}`);
  const items = await beginGame(stage, 'items', { board: 'Gifts', rules: 'power-ups' });
  await items.turn();
  await press(items.cy, 'join');
  const players = [items.ana, items.ben, items.cy];
  const next = async () => players[(await stage.state(items)).turn];
  while (!(await stage.player(items, await next())).items?.some(({ kind }) => kind !== 'shield'))
    await press(await next(), 'roll');
  leave(await next(), 'item');
}

export async function leaveClanRace(stage) {
  const { run, press, leave } = stage;
  await save(stage, stage.room('clan-board').mo, 'Clan.txt', clanSheet(...BOSSES));
  const { ana, ben, cy, mo, reviewer } = await startRace(stage, 'clan', {
    board: 'Clan',
    teams: 'Red, Blue, Green',
    hidden: true,
    dice: '1:1',
  });
  await run(mo, 'snl-mod event panel');
  await press(mo, 'place');
  await press(mo, 'place-team');
  await press(mo, 'place-captains', [ana.user.id]);
  for (const racer of [ana, ben, cy]) {
    await run(racer, 'snl roll');
    await run(racer, 'snl submit', { note: 'Done' });
    await press(reviewer, 'approve');
  }

  // Red has done one of two drawn tasks, which a corrected sheet then removes, and a push waits for it.
  await run(ana, 'snl roll');
  await press(ana, 'pick');
  await run(ana, 'snl submit', { note: 'One', task: '1' });
  const done = BOSSES.find((boss) => reviewer.channel.messages.at(-1).content.includes(boss));
  await press(reviewer, 'approve');
  const file = fileOf('Clan.txt', clanSheet(...BOSSES.filter((boss) => boss !== done)));
  await run(mo, 'snl-mod event sheet', { file });
  await press(mo, 'sheet-import');
  await run(ben, 'snl board');
  await press(ben, 'event-item');
  await run(cy, 'snl roll');
  await run(ana, 'snl task');
  leave(ana, 'task-option');
  leave(cy, 'pick');
}

export async function leaveReadingChallenge({ room, run, press, fill, leave }) {
  const { ana, ben, mo } = room('reading');
  await run(mo, 'snl-mod event race');
  await fill(mo, 'race-kind', { commonTask: 'Read a book', dice: '2d3' }, 'reading');
  await press(mo, 'event-board', 'Plain 22');
  await press(mo, 'event-create');
  await press(mo, 'start');
  for (const reader of [ana, ben]) {
    await run(reader, 'snl roll');
    await run(reader, 'snl submit', { note: 'A good one' });
  }
  await fill(mo, 'reject', { reason: 'Too short' });
  for (const control of ['reopen', 'reject']) leave(mo, control);
  leave(ana, 'event-roll');
}
