import fc from 'fast-check';
import { moveToken, undoChange } from '../../src/app/events/corrections.js';
import { exportEvent } from '../../src/app/events/export.js';
import { grantRewards } from '../../src/app/events/grants.js';
import {
  askToEnd,
  pauseEvent,
  placeMember,
  repostStandings,
  setEventEnd,
  startEvent,
} from '../../src/app/events/moderate.js';
import { saveTask } from '../../src/app/events/race/edit-task.js';
import { placeMembers, setTeam } from '../../src/app/events/race/manage-teams.js';
import { decideSubmission, moveReview, readReviewQueue } from '../../src/app/events/race/proof.js';
import { importSheet, previewSheet } from '../../src/app/events/race/sheet.js';
import { roll } from '../../src/app/play/actions.js';
import { writeDesign } from '../../src/boards/write.js';
import { withIds } from '../../src/engine/tasks.js';
import { attachment } from '../support/app.js';
import { answers, command, use, weighted } from './acts.js';
import { CHANNELS, SIZE, TITLES } from './server.js';
import { waitingProofs } from './stored.js';

// Everything under `/snl-mod event`.

const teams = fc.constantFrom('Red', 'Blue', 'Green', 'Red', 'Blue', 'Gold');
const members = fc.constantFrom('Ana', 'Ben', 'Cy', 'Dee');
const lengths = fc.constantFrom('2h', '3d');

/** Mostly by a moderator in an event's own channel. */
const AIM = {
  by: weighted([30, fc.constant('Mo')], [1, fc.constant('Ana')]),
  channel: weighted([3, fc.constantFrom('race', 'marathon')], [2, fc.constantFrom(...CHANNELS)]),
  strayOption: weighted([9, fc.constant(false)], [1, fc.constant(true)]),
  event: weighted(
    [3, fc.constant(undefined)],
    [1, fc.constantFrom('race', 'marathon', ...Object.values(TITLES), 'Qest')],
  ),
};

/** Of `team` and `member`, a moderator mostly gives only the one that the event takes. */
function fit(order, game, { layout }, strayOption = false) {
  if (strayOption || !order.member) return order;
  if (game?.kind !== 'race' || layout.solo) return { ...order, team: undefined };
  return 'remove' in order ? order : { ...order, member: undefined };
}

/** From the command's options, `describe` makes the `call` of its use case, and any more of the intent. */
const eventCommand = (name, choices, describe) =>
  command(
    `event ${name}`,
    { ...AIM, ...choices },
    (model, real, { by, channel, event: typed, answer, strayOption, ...chosen }) => {
      // Autocomplete gives an id, and anything else is a title as someone typed it.
      const event = model.event(typed)?.id ?? typed;
      const game = by === 'Mo' ? model.eventNamed(channel, event) : undefined;
      const order = { ...chosen, event, member: real.people[chosen.member], reason: 'Because' };
      const { call, ...intent } = describe(fit(order, game, real, strayOption), model, game);
      const actor = real.people[by].in(channel);
      const aimed = { actor, game, answer, seeksEvent: true, tooLate: game && game.endedAt !== null };
      return use(model, real, { ...aimed, ...intent }, ...call);
    },
  );

const plain = (name, choices, ...call) => eventCommand(name, choices, (order) => ({ call: [...call, order] }));

export const endNow = plain('end', { answer: answers }, askToEnd);

export const undoLast = eventCommand('undo', {}, (order, _, game) => ({
  call: [undoChange, order],
  undoes: game?.endedAt === null ? game.lastChange : undefined,
  restores: game?.endedAt === null ? game.restores : undefined,
}));

const teamOrders = fc.oneof(
  fc.constant({}),
  fc.constant({ remove: true }),
  fc.record({ rename: teams }),
  fc.record({ channelId: fc.constantFrom(...CHANNELS) }),
);

const changeTeam = eventCommand(
  'team',
  {
    channel: weighted([3, fc.constantFrom('race', 'den')], [1, fc.constantFrom(...CHANNELS)]),
    team: fc.constantFrom('Red', 'Blue', 'Green', 'Gold'),
    how: teamOrders,
    answer: answers,
  },
  ({ event, team, how }, model) => ({
    call: [setTeam, { event, team, ...how }],
    onDone: () => model.changeTeam({ team, ...how }),
  }),
);

const changeReview = eventCommand('review', { to: fc.constantFrom(...CHANNELS) }, ({ event, to }, model) => ({
  call: [moveReview, { event, channel: to }],
  onDone: () => Object.assign(model.event('race'), { reviewChannelId: to }),
}));

/** The form, which names its race. It is for the square of a waiting proof, or else one that a team is on, or the last. */
const editTask = command(
  'task form',
  {
    seat: fc.nat(3),
    title: fc.constantFrom('', '', 'Another deed', 'Another deed'),
    count: fc.constantFrom(undefined, '1', '2', '3'),
    answer: answers,
  },
  (model, real, { seat, title, count, answer }) => {
    const game = model.event('race');
    const { players } = real.stored.get(game.id);
    const square = (players.find(({ task }) => task === 'submitted') ?? players[seat])?.position || SIZE;
    return use(model, real, { actor: real.people.Mo.in('race'), game, answer }, saveTask, game.id, square, {
      title,
      count,
    });
  },
);

/** A corrected sheet, which changes the tasks that are being worked on. It is imported at once or later. */
const correctSheet = command(
  'sheet',
  {
    edit: fc.constantFrom('remove', 'replace', 'recount', 'replace', 'drop one'),
    overtaken: fc.boolean(),
    answer: answers,
  },
  async (model, real, { edit, overtaken, answer }) => {
    const game = model.event('race');
    const stored = real.stored.get(game.id);
    const { players } = stored;
    const tasks = Object.fromEntries(stored.tasks);
    const pools = stored.pools.map((pool) => ({ ...pool }));
    for (const { position, drawn } of players.filter(({ position }) => position > 0)) {
      const { options: [second, ...others] = [], ...task } = tasks[position] ?? {};
      if (edit === 'remove') delete tasks[position];
      else if (edit === 'drop one' && second) tasks[position] = { ...second, options: others };
      else if (edit !== 'recount' && task.draw && pools[0].tasks.length > 2) {
        const dropped = drawn?.tasks.slice(edit === 'drop one' ? 1 : 0) ?? [];
        pools[0].tasks = withIds(pools[0].tasks).filter(({ id }) => !dropped.includes(id));
      } else tasks[position] = { title: 'Another deed', count: edit === 'recount' ? 3 : undefined };
    }
    if (pools[0]?.tasks.length > 3) pools[0].tasks = withIds(pools[0].tasks).slice(1);
    const file = attachment('Ten.txt', writeDesign({ board: { name: 'Ten', size: SIZE, squares: [] }, tasks, pools }));
    const actor = real.people.Mo.in('race');
    const { outcome: previewed } = await real.step({ actor, named: [] }, () =>
      actor.does(previewSheet, { event: game.id, file }),
    );
    if (!previewed.effects) return;
    if (overtaken) {
      const named = fit({ team: players[0]?.holder.name, member: players[0]?.holder, reason: 'Meanwhile' }, game, real);
      await use(model, real, { actor, game }, moveToken, { ...named, square: 8 });
    }
    const confirm = (again) =>
      use(model, real, { actor, game, answer: again, previewed }, importSheet, previewed.draftId);
    if (answer === 'at once') await confirm(answer);
    else model.questions.push(confirm);
  },
);

/** Among so many commands, an undo would seldom come straight after the step that it is for. */
const slip = command(
  'slip up and undo it',
  {
    kind: fc.constantFrom('race', 'race', 'marathon'),
    seat: fc.nat(2),
    what: fc.constantFrom('approval', 'approval', 'move', 'rejection', 'grant', 'removal'),
  },
  async (model, real, { kind, seat, what }) => {
    const game = model.event(kind);
    const { players } = real.stored.get(game.id);
    const waiting = waitingProofs(real.stored.get(game.id)).at(-1);
    const { holder } = players[waiting?.seat ?? seat] ?? {};
    const named = fit({ team: holder?.name, member: holder, reason: 'By mistake' }, game, real);
    const call = {
      approval: waiting && [decideSubmission, waiting.id, { type: 'approved' }],
      rejection: waiting && [decideSubmission, waiting.id, { type: 'rejected', reason: 'By mistake' }],
      grant: kind === 'race' && [grantRewards, { ...named, skips: 1 }],
      removal: named.member && [placeMember, { ...named, remove: true }],
    }[what] || [moveToken, { ...named, square: 8 }];
    const intent = { actor: real.people.Mo.in(kind), game };
    if (game.endedAt === null && (await use(model, real, intent, ...call)))
      await use(model, real, { ...intent, undoes: game.lastChange, restores: game.restores }, undoChange, {
        reason: 'Sorry',
      });
  },
);

const undoTheWinner = command('undo the first of several finishes', {}, async (model, real) => {
  const game = model.games.find(({ endedAt, finishers }) => endedAt === null && finishers.length > 1);
  if (!game) return;
  const { holder } = real.stored.get(game.id).players[game.finishers[0]];
  const named = fit({ team: holder.name, member: holder, reason: 'A cheat' }, game, real);
  await use(model, real, { actor: real.people.Mo.in(game.kind), game }, undoChange, named);
});

const decideLatest = command(
  'review the latest proof',
  { type: fc.constantFrom('approved', 'rejected'), answer: answers },
  async (model, real, { type, answer }) => {
    const game = model.event('race');
    const latest = real.stored.get(game.id).submissions.at(-1);
    const actor = real.people.Mo.in(game.reviewChannelId);
    if (latest) await use(model, real, { actor, game, answer }, decideSubmission, latest.id, { type, reason: 'No' });
  },
);

/** On trust this may be any proof that has counted. */
const rejectEarlier = command(
  'reject an earlier proof',
  { age: fc.nat(4), undone: fc.boolean() },
  async (model, real, { age, undone }) => {
    const game = model.event('race');
    const proof = real.stored.get(game.id).submissions.slice(-1 - age)[0];
    const intent = { actor: real.people.Mo.in('race'), game };
    const rejected =
      proof && (await use(model, real, intent, decideSubmission, proof.id, { type: 'rejected', reason: 'No' }));
    if (rejected && undone && game.endedAt === null)
      await use(model, real, { ...intent, restores: game.restores }, undoChange, { reason: 'Sorry' });
  },
);

const appointCaptains = command(
  'appoint captains',
  { seat: fc.nat(2), names: fc.constantFrom([], ['Ben'], ['Dee'], ['Dee']) },
  async (model, real, { seat, names }) => {
    const game = model.event('race');
    const people = names.map((name) => real.people[name]);
    await use(model, real, { actor: real.people.Mo.in('race'), game }, placeMembers, game.id, seat, people, {
      asCaptains: true,
    });
    const actor = real.people[['Ana', 'Ben', 'Cy'][seat]].in('race');
    await use(model, real, { actor, game: model.playedIn('race') }, roll);
  },
);

export const moderatorCommands = weighted(
  [5, rejectEarlier],
  [1, appointCaptains],
  [8, undoLast],
  [6, slip],
  [3, plain('undo', { team: teams, member: members }, undoChange)],
  [8, plain('move', { team: teams, member: members, square: fc.constantFrom(9, 9, 8, 7, 4, 0, SIZE) }, moveToken)],
  [3, endNow],
  [1, plain('end', { when: lengths }, setEventEnd)],
  [3, plain('start', { when: fc.option(lengths, { nil: undefined }) }, startEvent)],
  [1, plain('pause', {}, pauseEvent, 'pause')],
  [3, plain('resume', {}, pauseEvent, 'resume')],
  [3, plain('member', { team: teams, member: members, remove: fc.boolean() }, placeMember)],
  [4, plain('grant', { team: teams, member: members, skips: fc.nat(2), rerolls: fc.nat(1) }, grantRewards)],
  [5, changeTeam],
  [1, changeReview],
  [1, plain('standings', {}, repostStandings)],
  [1, plain('queue', {}, readReviewQueue)],
  [2, eventCommand('export', {}, (order) => ({ call: [exportEvent, order], tooLate: false }))],
  [5, editTask],
  [4, correctSheet],
  [6, undoTheWinner],
  [3, decideLatest],
);
