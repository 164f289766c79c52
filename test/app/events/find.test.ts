import { expect, test } from 'vitest';
import { moveToken, undoChange } from '../../../src/app/events/corrections.js';
import { exportEvent } from '../../../src/app/events/export.js';
import { suggestEvents } from '../../../src/app/events/find.js';
import {
  askToEnd,
  pauseEvent,
  placeMember,
  repostStandings,
  setEventEnd,
  startEvent,
} from '../../../src/app/events/moderate.js';
import { readTaskToEdit } from '../../../src/app/events/race/edit-task.js';
import { setTeam, suggestTeams } from '../../../src/app/events/race/manage-teams.js';
import { moveReview, readReviewQueue } from '../../../src/app/events/race/proof.js';
import { openGame } from '../../../src/app/play/open.js';
import { commit } from '../../../src/app/play/transaction.js';
import { DAY } from '../../../src/app/time.js';
import { CHANNEL, done } from '../../support/app.js';
import { causeOf, DEN, ELSEWHERE, LOUNGE, REVIEW, startRace, startServer } from '../../support/community.js';

/** A race here, and a marathon elsewhere in which Cy has rolled. */
async function twoEvents(choice) {
  const rig = await startRace(choice);
  await rig.launch('marathon', {}, rig.mo.in(ELSEWHERE));
  await rig.rolls(rig.cy.in(ELSEWHERE), 3);
  return rig;
}

const phases = async (rig) => [await rig.phase(), await rig.phase(ELSEWHERE)];

const RACE_ORDERS = [
  [setTeam, { team: 'Red', rename: 'Pink' }],
  [readReviewQueue, {}],
  [moveReview, { channel: LOUNGE }],
  [readTaskToEdit, { square: 1 }],
];

/** Every command about an open event, as a function of who gives it and which event they name. */
const everyOrder = (member) => [
  ...[
    [undoChange, {}],
    [moveToken, { member, team: 'Red', square: 5 }],
    [askToEnd, {}],
    [setEventEnd, { when: '1h' }],
    [startEvent, {}],
    [placeMember, { member, remove: true }],
    [repostStandings, {}],
    ...RACE_ORDERS,
  ].map(
    ([useCase, order]) =>
      (by, event) =>
        by.does(useCase, { reason: 'Why not', ...order, event }),
  ),
  (by, event) => by.does(pauseEvent, 'pause', { event }),
  (by, event) => by.does(pauseEvent, 'resume', { event }),
  (by, event) => by.does(suggestTeams, '', { event }),
];

test("in an ended race's channels, every command says so and none reaches the marathon", async () => {
  const rig = await twoEvents({ den: DEN });
  await rig.end();
  const before = await rig.log(ELSEWHERE);
  for (const order of everyOrder(rig.cy))
    for (const channelId of [CHANNEL, DEN, REVIEW])
      expect(await order(rig.mo.in(channelId))).toEqual({ refused: 'event-ended', title: 'Team race' });
  expect(await rig.log(ELSEWHERE)).toEqual(before);
});

test('every command heeds the event that it names, even in the channel of another', async () => {
  const rig = await twoEvents();
  const { game } = await rig.end();
  for (const order of everyOrder(rig.cy))
    expect(await causeOf(order(rig.mo.in(ELSEWHERE), game.id))).toBe('event-ended');
});

test('every command is for moderators', async () => {
  const rig = await startRace();
  for (const order of [...everyOrder(rig.ben), (by) => by.does(exportEvent), (by) => by.does(suggestEvents, '')])
    expect(await causeOf(order(rig.ana))).toBe('not-moderator');
});

test('a command goes to the event that plays or reviews in its channel', async () => {
  const rig = await twoEvents({ den: DEN });
  await done(rig.mo.in(REVIEW).does(pauseEvent, 'pause'));
  expect(await phases(rig)).toEqual(['paused', 'playing']);
  await done(rig.mo.in(DEN).does(pauseEvent, 'resume'));
  await done(rig.mo.in(ELSEWHERE).does(pauseEvent, 'pause'));
  expect(await phases(rig)).toEqual(['playing', 'paused']);
});

test('from any other channel it asks which, even when only one is still open', async () => {
  const rig = await twoEvents();
  await rig.end();
  const { events } = await rig.refuses(() => rig.mo.in(LOUNGE).does(pauseEvent, 'pause'), 'which-event', ELSEWHERE);
  expect(events.map(({ title }) => title)).toEqual(['Marathon', 'Team race']);
});

test("a server's one and only event is reached from anywhere", async () => {
  const rig = await startRace();
  await done(rig.mo.in(LOUNGE).does(pauseEvent, 'pause'));
  expect(await rig.phase()).toBe('paused');
});

test('a review channel that two races share means neither', async () => {
  const rig = await startRace();
  await rig.launch('race', {}, rig.mo.in(ELSEWHERE));
  expect(await causeOf(rig.mo.in(REVIEW).does(pauseEvent, 'pause'))).toBe('which-event');
});

test('a title names an event in any case, unless two have it', async () => {
  const rig = await twoEvents();
  await done(rig.mo.does(pauseEvent, 'pause', { event: 'MARATHON' }));
  expect(await phases(rig)).toEqual(['playing', 'paused']);
  await rig.launch('marathon', {}, rig.mo.in(LOUNGE));
  expect(await causeOf(rig.mo.does(pauseEvent, 'resume', { event: 'Marathon' }))).toBe('which-event');
});

test("a name that fits no event does not fall back to the channel's", async () => {
  const rig = await startRace();
  await rig.refuses(() => rig.mo.does(pauseEvent, 'pause', { event: 'Team rice' }), 'unknown-event');
});

test("another server's event is out of reach, by name and by button", async () => {
  const rig = await startRace();
  const stranger = rig.mo.with({ guildId: '101', channelId: LOUNGE });
  const question = await rig.mo.does(askToEnd, {});
  expect(await causeOf(stranger.does(pauseEvent, 'pause', { event: question.game.id }))).toBe('unknown-event');
  await rig.refuses(() => rig.agree(question, stranger), 'stale');
});

test('a server that has had no event is told so', async () => {
  const { mo } = await startServer();
  expect(await causeOf(mo.does(pauseEvent, 'pause'))).toBe('no-event');
});

test("a race's commands in a marathon's channel do not reach the race", async () => {
  const rig = await twoEvents();
  for (const [useCase, order] of RACE_ORDERS)
    await rig.refuses(() => rig.mo.in(ELSEWHERE).does(useCase, order), 'not-a-race');
});

test("a finished event's export is still its channel's once an ordinary game is played there", async () => {
  const rig = await twoEvents();
  const { game } = await rig.end();
  rig.clock.now += DAY;
  const fields = { setup: { ...game.setup, mode: { kind: 'turns' } }, hostId: rig.ana.userId };
  const options = { style: 'emoji', theme: 'light', clock: 0 };
  await rig.ana.does((app, actor) =>
    app.store.write(CHANNEL, async (queries) => commit(await openGame(app, actor, queries, { ...fields, options }))),
  );
  expect((await rig.game()).kind).toBe('turns');
  expect((await rig.mo.does(exportEvent)).game.id).toBe(game.id);
});

test('a past event whose channel has a newer one is suggested, and exported by that suggestion', async () => {
  const rig = await startServer();
  const { mo } = rig;
  const { game: past } = await rig.launch('marathon');
  await rig.end();
  rig.clock.now += DAY;
  const { game: open } = await rig.launch('marathon');
  const suggested = async (typed) => (await mo.does(suggestEvents, typed)).map(({ id }) => id);
  expect([await suggested('mara'), await suggested('2027-01-04')]).toEqual([[open.id, past.id], [past.id]]);
  expect((await mo.does(exportEvent, { event: past.id })).game.id).toBe(past.id);
  expect((await mo.does(exportEvent)).game.id).toBe(open.id);
});
