import fc from 'fast-check';
import { saveDraft } from '../../src/app/boards/drafts.js';
import { importBoard } from '../../src/app/boards/import.js';
import { createEvent, planEvent } from '../../src/app/events/plan.js';
import { setTeam } from '../../src/app/events/race/manage-teams.js';
import { setStop } from '../../src/app/events/race/tasks.js';
import { join, start } from '../../src/app/play/actions.js';
import { openNewGame } from '../../src/app/turns/opening.js';
import { attachment, done } from '../support/app.js';

// The server with which every run begins. A channel's id is its name, so that a counterexample can be read.

export const CHANNELS = ['race', 'marathon', 'den', 'review', 'table', 'lounge'];
export const TITLES = { race: 'Quest', marathon: 'Long run' };
export const SIZE = 10;

export const STOP = 4;
/** Until a swap is free, and until proof approves itself. */
export const WAIT_HOURS = 2;

const COUNTS = { 3: 2, 4: 3, 6: 3, 8: 4, 10: 2 };

export const FINISH_POINTS = [5, 2];
export const SKIP_COST = 1;

/** Square 3 needs two of three tasks, and squares 1, 6 and 8 draw two of a pool, of which one is needed. */
const CHOICES = [
  'option 3 Deed 3 again\noption 3 Deed 3 anew\noption-points 3 4\nchoose 3 2',
  ...[1, 2, 3, 4, 5].map((number) => `pool easy Errand ${number}\npool-points easy ${number}`),
  ...[1, 6, 8].map((square) => `draw ${square} easy 2`),
];

/** Short, so that people finish. Squares 2, 5 and 7 have no task. */
const boardWith = ({ counts, choices, fork, items }) =>
  [
    `size ${SIZE}`,
    ...(choices ? [3, 4, 9, 10] : [1, 3, 4, 6, 8, 9, 10]).map(
      (square) => `task ${square} Deed ${square}\ntask-count ${square} ${(counts && COUNTS[square]) || 1}`,
    ),
    ...(choices ? CHOICES : []),
    ...(items
      ? ['gift 5', 'gift 7', 'task-reward 3 push 2', 'task-reward 4 boost 2 first', 'task-reward 9 shield']
      : []),
    ...(fork ? ['path 2 3 5', 'path 4 9'] : []),
  ].join('\n');

const sometimes = fc.constantFrom(false, false, true);

const RED_ROLE = '77';

export const layouts = fc.record(
  {
    begun: fc.constantFrom(true, true, true, true, true, false),
    rules: fc.constantFrom('quick', 'quick', 'plain'),
    raceFinishers: fc.integer({ min: 1, max: 3 }),
    marathonFinishers: fc.integer({ min: 2, max: 4 }),
    ends: fc.constantFrom(undefined, '7d'),
    counts: fc.constantFrom(false, true, true),
    overshoot: fc.constantFrom('win', 'stay'),
    stop: fc.boolean(),
    skips: fc.nat(2),
    freeSwaps: fc.boolean(),
    hidden: fc.boolean(),
    autoRoll: sometimes,
    approveAfter: sometimes,
    solo: fc.constantFrom(false, false, false, true),
    moves: fc.constantFrom('die', 'die', 'die', 'die', 'none', '2d2', 'earned'),
    trust: sometimes,
    byPoints: sometimes,
    choices: sometimes,
    fork: sometimes,
    items: sometimes,
  },
  { noNullPrototype: true },
);

/**
 * A race in #race, reviewed in #review. Ana is on Red by her role, and Red has #den; Ben is on Blue and Cy on Green. A
 * marathon in #marathon, and a game between Ana and Ben in #table. Dee has joined nothing, and #lounge has nothing.
 * In a solo race the same three race for themselves, and #den has nothing either.
 */
export async function setUp(rig, layout) {
  const { begun, rules, raceFinishers, marathonFinishers, ends, hidden, autoRoll, solo } = layout;
  const wait = `${WAIT_HOURS}h`;
  const { ben, cy, mo } = rig;
  const ana = rig.ana.with({ roles: [RED_ROLE] });
  rig.roleSizes = { [RED_ROLE]: 1 };
  await rig.pass(0);
  await done(mo.does(saveDraft, (await done(mo.does(importBoard, attachment('Ten.txt', boardWith(layout))))).draftId));

  const create = async (kind, choice) => {
    const plan = await done(mo.in(kind).does(planEvent, kind, { board: 'Ten', rules, title: TITLES[kind], ...choice }));
    return (await done(mo.in(kind).does(createEvent, plan.draftId))).game;
  };
  const race = await create('race', {
    teams: solo ? undefined : 'Red, Blue, Green',
    reviewChannelId: 'review',
    signUp: true,
    rerolls: 1,
    finishers: raceFinishers,
    ends,
    overshoot: layout.moves === 'die' ? layout.overshoot : 'win',
    ...(layout.moves === 'earned' ? { earned: '3' } : layout.moves !== 'die' && { dice: layout.moves }),
    trust: layout.trust,
    ...(layout.byPoints && { byPoints: true, finishPoints: FINISH_POINTS.join(' '), skipCost: String(SKIP_COST) }),
    hidden,
    autoRoll,
    skips: String(layout.skips),
    ...(layout.freeSwaps && { skipAfter: wait, rerollAfter: wait }),
    ...(layout.approveAfter && { approveAfter: wait }),
  });
  if (layout.stop) await done(mo.in('race').does(setStop, race.id, STOP, true));
  await done(
    solo ? ana.in('race').does(join) : mo.in('race').does(setTeam, { team: 'Red', roleId: RED_ROLE, channelId: 'den' }),
  );
  for (const member of [ben, cy]) await done(member.in('race').does(join));
  const marathon = await create('marathon', { cooldown: '1m', players: 4, finishers: marathonFinishers });
  const { game } = await done(ana.in('table').does(openNewGame, { board: 'Ten', rules, clock: '1h' }));
  await done(ben.in('table').does(join));
  if (begun) for (const channel of ['race', 'marathon', 'table']) await done(mo.in(channel).does(start));
  await rig.announcements();

  return {
    people: { Ana: ana, Ben: ben, Cy: cy, Dee: rig.member('Dee'), Mo: mo },
    games: [{ ...race, reviewChannelId: 'review', teamChannels: solo ? {} : { Red: 'den' } }, marathon, game],
  };
}
