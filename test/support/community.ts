import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { moveToken, undoChange } from '../../src/app/events/corrections.js';
import { exportEvent } from '../../src/app/events/export.js';
import { askToEnd, endEvent, placeMember } from '../../src/app/events/moderate.js';
import { createEvent, planEvent } from '../../src/app/events/plan.js';
import { confirmTeam, setTeam } from '../../src/app/events/race/manage-teams.js';
import { decideSubmission, openSubmission } from '../../src/app/events/race/proof.js';
import { submit } from '../../src/app/events/race/submit.js';
import { join, roll, start } from '../../src/app/play/actions.js';
import { getThrowNumber } from '../../src/engine/game.js';
import { deriveRoll } from '../../src/records/seal.js';
import { CHANNEL, done, SERVER, startApp } from './app.js';

// Community events as the use cases run them, with dice that fall as a test says.

export const [REVIEW, DEN, ELSEWHERE, LOUNGE] = ['301', '302', '303', '304'];

/** Ten plain squares, each with a task. */
export const QUEST = {
  board: { name: 'Quest', size: 10, squares: [] },
  tasks: Object.fromEntries(Array.from({ length: 10 }, (_, index) => [index + 1, { title: `Deed ${index + 1}` }])),
};

export const questWithout = (...squares) => ({
  ...QUEST,
  tasks: Object.fromEntries(Object.entries(QUEST.tasks).filter(([square]) => !squares.includes(Number(square)))),
});

export const questWith = (...squares) => ({ ...QUEST, board: { ...QUEST.board, squares } });

/** The cause for which a use case refused, if it did. */
export const causeOf = async (outcome) => (await outcome)?.refused;

const CHOICES = {
  marathon: { rules: 'plain', cooldown: '1h' },
  race: { teams: 'Red, Blue', reviewChannelId: REVIEW, signUp: true },
};

/** A server that has saved a board, and the steps of an event. Each step that should succeed insists on that. */
export async function startServer({ design = QUEST, moderator = 'Mo', ...options } = {}) {
  const rig = await startApp(options);
  const { app } = rig;
  const mo = rig.mo.with({ name: moderator });
  await app.store.write(SERVER, ({ boards }) => boards.add(SERVER, design));
  let lastId = 20_000_000;

  const steps = {
    plan: (kind, choice, by = mo) =>
      by.does(planEvent, kind, { board: design.board.name, ...CHOICES[kind], ...choice }),
    create: async (kind, choice, by = mo) =>
      done(by.does(createEvent, (await done(steps.plan(kind, choice, by))).draftId)),
    async launch(kind, choice, by = mo) {
      await steps.create(kind, choice, by);
      return done(by.does(start));
    },

    /** The same member, in an interaction whose roll will show this face. */
    async throwing(member, face) {
      const { secret, state, setup } = await rig.game(member.channelId);
      do lastId++;
      while (deriveRoll(secret, getThrowNumber(state), String(lastId), setup.die) !== face);
      return member.with({ interactionId: String(lastId) });
    },
    rolls: async (member, face) => done((await steps.throwing(member, face)).does(roll)),

    move: (target, square, order) => done(mo.does(moveToken, { ...target, square, reason: 'A gift', ...order })),
    undo: (order) => mo.does(undoChange, { reason: 'A slip', ...order }),
    place: (member, order) => mo.does(placeMember, { member, reason: 'Numbers', ...order }),
    /** Answers the question whether to end it. */
    agree: ({ game, act, winner }, by = mo) =>
      by.does(endEvent, { id: game.id }, { ...act, winner: winner?.seat ?? null }),
    end: async (order = {}, by = mo) => done(steps.agree(await by.does(askToEnd, order), by)),

    /** Gives the order, and confirms it if asked. */
    async team(order) {
      const outcome = await mo.does(setTeam, order);
      return done(outcome.draftId ? mo.does(confirmTeam, outcome.draftId) : outcome);
    },
    /** Returns the submission's id. */
    async submits(member, evidence) {
      const interactionId = String(++lastId);
      await done(member.with({ interactionId }).does(submit, { pictures: [], note: 'Done', ...evidence }));
      return interactionId;
    },
    approve: (id, more) => mo.in(REVIEW).does(decideSubmission, id, { type: 'approved', ...more }),
    reject: (id, reason = 'Blurry') => mo.in(REVIEW).does(decideSubmission, id, { type: 'rejected', reason }),
    statusOf: async (id) => (await mo.does(openSubmission, id)).outcome.status,

    dropNotices: () =>
      app.store.write(SERVER, async ({ announcements }) => {
        for (const { id, kind } of await announcements.listDue(app.now()))
          if (kind === 'change') await announcements.remove(id);
      }),
    /** On ten squares, a marathon's runner finishes. */
    async finishes(member) {
      await member.does(join);
      await steps.move({ member }, 9);
      await steps.dropNotices();
      return steps.rolls(member, 1);
    },
    /** On ten squares, a team hands in its last proof. */
    async lastProof(member, team) {
      await steps.move({ team }, 9);
      await done(steps.approve(await steps.submits(member)));
      await steps.rolls(member, 1);
      return steps.submits(member);
    },

    positions: async (channelId) => (await rig.game(channelId)).players.map(({ position }) => position),
    phase: async (channelId) => (await rig.game(channelId)).state.phase,
    log: async (channelId) => app.store.read.log.listAll(await rig.game(channelId)),
    /** What is announced, other than the live standings. */
    news: async () => (await rig.announcements()).filter(({ kind }) => kind !== 'live'),
    /** The same, as kinds and channels. */
    told: async () => (await steps.news()).map(({ kind, channelId }) => [kind, channelId]),
    async exported(order) {
      const { results, audit } = await done(mo.does(exportEvent, order));
      const rowsOf = (csv) => parse(csv, { bom: true, columns: true });
      return { results: rowsOf(results), audit: rowsOf(audit) };
    },

    /** Checks that a use case refuses for this cause, and leaves the channel's game as it was. Returns the refusal. */
    async refuses(attempt, cause, channelId = CHANNEL) {
      const stored = async () => ({ ...(await rig.game(channelId)), cache: undefined });
      const before = await stored();
      const refusal = await attempt();
      expect(refusal?.refused).toBe(cause);
      expect(await stored()).toEqual(before);
      return refusal;
    },
  };
  return Object.assign(rig, steps, { mo });
}

/** A marathon that has started, with a roll an hour and nobody in it yet. */
export async function startMarathon(choice, options) {
  const rig = await startServer(options);
  await rig.launch('marathon', choice);
  await rig.announcements();
  return rig;
}

/** A race that has started, with Ana on Red and Ben on Blue. With `den`, Red has that channel. */
export async function startRace({ den, ...choice } = {}, options = {}) {
  const rig = await startServer(options);
  await rig.launch('race', choice);
  for (const member of [rig.ana, rig.ben]) await done(member.does(join));
  if (den) await rig.team({ team: 'Red', channelId: den });
  await rig.announcements();
  return rig;
}

/** The same once Red has rolled to 4 and its `proof` is with the reviewers. */
export async function startReview(choice, options) {
  const rig = await startRace(choice, options);
  await rig.rolls(rig.ana, 4);
  const proof = await rig.submits(rig.ana);
  await rig.announcements();
  return Object.assign(rig, { proof });
}
