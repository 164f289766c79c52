import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportEvent } from '../../src/app/events/export.js';
import { suggestEvents } from '../../src/app/events/find.js';
import { grantRewards } from '../../src/app/events/grants.js';
import { setReminder } from '../../src/app/events/marathon.js';
import { askToEnd, pauseEvent, setEventEnd, startEvent } from '../../src/app/events/moderate.js';
import { readPanel } from '../../src/app/events/panel.js';
import { createEvent, readPlanDetails } from '../../src/app/events/plan.js';
import { readTaskToEdit, saveTask } from '../../src/app/events/race/edit-task.js';
import { placeMembers, readRosters, setTeam } from '../../src/app/events/race/manage-teams.js';
import { moveReview, readReviewQueue } from '../../src/app/events/race/proof.js';
import { submit, suggestTasks } from '../../src/app/events/race/submit.js';
import { listTasks, readTask } from '../../src/app/events/race/tasks.js';
import { join, leave, roll, stop } from '../../src/app/play/actions.js';
import { playItem } from '../../src/app/play/items.js';
import { readGame, readLog, readStandings } from '../../src/app/play/read.js';
import { DAY, HOUR } from '../../src/app/time.js';
import { renderAnnouncement } from '../../src/views/announcements.js';
import { listLanguages } from '../../src/views/catalogues.js';
import { withLanguage } from '../../src/views/language.js';
import { MAX_MESSAGE_LENGTH } from '../../src/views/message.js';
import { renderBoardPicture, renderGame } from '../../src/views/play/game.js';
import { renderLog } from '../../src/views/play/log.js';
import { renderStandings } from '../../src/views/play/standings.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { attachment, CHANNEL, done } from '../support/app.js';
import { DEN, LOUNGE, startRace, startServer } from '../support/community.js';
import { expectWithinLimits, hostileCourse, hostileText, LONG_ID, widestReading } from '../support/limits.js';
import { move } from '../support/moves.js';

// A race and a marathon are played once, with a blank wherever someone could type. What the use cases handed to the
// views is then shown again and again, with hostile text in the blanks and on a hostile board.

const VIEWS = Object.assign({}, ...Object.values(import.meta.glob('../../src/views/events/**/*.ts', { eager: true })));

/** These exports make no message by themselves, and are checked within those that do. */
const PARTS = [
  ...[
    'makeRollButton',
    'makeStandingsButton',
    'makeSkipAndRerollButtons',
    'describeChoice',
    'makeChoiceRows',
    'withChoiceOrItems',
    'formatFreeFromLines',
    'listSkipAndRerollTerms',
    'getProgress',
    'EVENT_VIEW_DEFAULTS',
    'makeFieldPicture',
    'makeLivePicture',
  ],
  ...[
    'formatEventHeading',
    'describeNextStep',
    'describeTerms',
    'hasFreezes',
    'describeChange',
    'formatTaskLines',
    'escapeLink',
  ],
  ...['renderEventLobby', 'renderTeamBoard', 'renderBoard', 'renderFieldBoard', 'renderSoloBoard'],
  ...['makeRaceButtons', 'makeTeamsButton', 'makePlaceButton', 'toTeamChoice'],
  ...['makeManageButton', 'withMentions', 'PANEL_ACTIONS', 'MORE_ACTIONS', 'makeButtons', 'hasTeams', 'makeRaceButton'],
  ...['describeNotices', 'describeEffects', 'renderEventChange', 'describeTask', 'makeDetailField', 'makeBackButton'],

  ...[
    'NO_SENDER',
    'formatRacerName',
    'getApprovalCount',
    'wasAutoApproved',
    'getWithdrawalReason',
    'pickFeatured',
    'makeRacePicture',
    'renderLiveRace',
    'withAllTasks',
    'describeForecast',
    'formatCaptains',
    'formatForFile',
    'makeKindsMenu',
  ],
];

const ANNOUNCED_BY = {
  call: 'renderCallUp',
  live: 'renderLiveStandings',
  finisher: 'renderFinisher',
  reminder: 'renderReminder',
  submission: 'renderSubmission',
  decision: 'renderDecision',
};

const WORDINGS = ['COMMUNITY_REFUSALS', 'PANEL_REFUSALS', 'RACE_REFUSALS', 'MARATHON_REFUSALS'];
const SHARED = {
  renderAnnouncement,
  renderGame,
  renderBoardPicture,
  renderLog,
  renderStandings,
  renderRefusal,
};

/** Stands for text of this length. An `ending` keeps several apart. */
const blank = (length, ending = '') => `§${length}§${ending}`;
const link = (length) => `https://example.test/${blank(length)}`;

const TASK = {
  reward: { kind: 'boost', squares: 20, firstOnly: true },
  title: blank(100),
  text: blank(1000),
  picture: link(300),
  count: 1_000_000,
};
const TEAMS = [...'ABCDEFGHIJKL'].map((letter) => blank(32, letter));
const reason = blank(100);

/** Only every other square has a task, which makes the longest list of those that have none. */
const DESIGN = {
  board: { name: 'Large', size: 1000, squares: [] },
  tasks: Object.fromEntries(Array.from({ length: 500 }, (_, index) => [2 * index + 2, TASK])),
};

const CHOICE = { title: blank(40), zone: 'America/Argentina/Rio_Gallegos', starts: '1d', ends: '300d', rules: 'party' };

/** A server, and the means to note what its views are handed. */
async function startRecording(shown, design = DESIGN) {
  const rig = await startServer({ design, moderator: blank(32) });
  const show = (view, ...values) => shown.push([view, values]);
  const { mo } = rig;
  /** Of announcements that are alike, one will do. */
  async function flush() {
    const latest = new Map();
    for (const announcement of await rig.announcements())
      latest.set([announcement.kind, announcement.outcome?.status].join(), announcement);
    for (const one of latest.values()) show(ANNOUNCED_BY[one.kind] ?? 'renderAnnouncement', one);
  }
  return Object.assign(rig, {
    show,
    flush,
    refused: async (outcome) => show('renderRefusal', await outcome),
    async changed(outcome) {
      const snapshot = await done(outcome);
      show('renderModeratorAction', snapshot, CHANNEL);
      show('renderReceipt', snapshot);
      await flush();
    },
    async previewed(kind, choice) {
      const plan = await done(rig.plan(kind, choice));
      show('renderPlan', { ...plan, outsideAllowedChannels: true, boards: numbered(105, (n) => blank(40, n)) });
      for (const form of ['renderDetailsForm', 'renderRulesForm', ...(kind === 'race' ? ['renderPlayForm'] : [])])
        show(form, await mo.does(readPlanDetails, plan.draftId));
      show(plan.setup.mode.solo ? 'soloRaceView' : `${kind}View`, await done(mo.does(createEvent, plan.draftId)));
      await rig.changed(mo.does(setEventEnd, { when: '301d 23h', reason }));
    },
    async ended() {
      await rig.refused(mo.does(stop));
      await rig.refused(mo.does(askToEnd, { reason }));
      const snapshot = await rig.end({ reason }, mo);
      for (const view of ['renderGame', 'renderEndedEvent', 'renderLeftEvent', 'renderReposted']) show(view, snapshot);
      show('renderEventExport', await mo.does(exportEvent));
      await rig.pass(HOUR);
      await flush();
      const page = await mo.does(readLog);
      const holders = new Map((await rig.game()).players.map(({ seat, holder }) => [seat, holder]));
      const kinds = new Map((await rig.log()).map((entry) => [kindOf(entry.event), entry]));
      for (const entry of kinds.values())
        show('renderLog', { ...page, holders, page: 99_998, pages: 99_999, items: new Array(12).fill(entry) });
    },
  });
}

const numbered = (length, make) => Array.from({ length }, (_, index) => make(index));
const kindOf = ({ type, what, undid, reason }) => [type, what, undid, reason].join();

/** The panel with all that it leads to, and the calls. */
async function showPanel({ mo, show }, changed) {
  const panel = await done(mo.does(readPanel, {}));
  const { game } = panel;
  show('renderPanel', { ...panel, blockedChannelIds: new Array(14).fill(LONG_ID) }, changed);
  for (const act of ['move', 'undo', 'grant']) {
    show('renderPlayerQuestion', panel, act);
    show('renderCorrectionForm', game, act, 'typed');
  }
  for (const form of ['pause', 'starts', 'ends', 'end', 'square']) show('renderPanelForm', game, form);
  for (const form of ['add-team', 'add-member', 'remove-member', 'review', 'sheet'])
    show('renderPanelForm', game, form);
  show(
    'renderPanelMore',
    { ...panel, teams: panel.teams.map((team) => ({ ...team, roleId: LONG_ID, channelId: LONG_ID })) },
    changed,
  );
  show('renderTeamForm', game.id, 11, blank(32));
  const [roleIds, userIds] = [12, 60].map((length) => numbered(length, (index) => String(index + 1)));
  for (const call of ['start', 'waiting', 'end']) show('renderCallUp', { call, game, time: 2e12, roleIds, userIds });
}

async function showSheet({ mo, show }) {
  const { game, leaders: players } = await done(mo.does(readPanel, {}));
  const after = { title: blank(100, '!'), count: 1_000_000 };
  const tasks = numbered(30, (index) => ({ square: 1000 - index, before: TASK, after }));
  const about = (notice) => players.map((player) => ({ ...notice, seat: player.seat, player }));
  const notices = about({ kind: 'task', square: 1000, how: 'recounted', task: after });
  const effects = {
    notices,
    finishers: about({ place: 100 }),
    displaced: about({}).map(({ player }) => player),
    ends: true,
  };
  const change = {
    kind: 'change',
    game,
    excerpt: { entries: [], holders: new Map() },
    calledRoles: numbered(12, String),
  };
  const userIds = numbered(22, () => LONG_ID);
  show('renderAnnouncement', { ...change, notices: notices.slice(0, 6), userIds: [] });
  show('renderAnnouncement', { ...change, notices: about({ kind: 'unneeded', userIds: [] }), userIds });
  show('renderAnnouncement', {
    ...change,
    notices: about({ kind: 'placed', userIds }).slice(0, 2),
    userIds: [...userIds, ...userIds],
  });
  show('renderSavedTask', { square: 1000, task: TASK, replaced: TASK, badLink: true, badCount: true, effects });
  show('renderRefusal', {
    refused: 'confirm-end',
    game,
    act: { kind: 'task', draftId: LONG_ID },
    finishing: players,
    winner: players[0],
  });
  show('renderRefusal', { refused: 'not-on-that-team', team: players[0] });
  const squares = numbered(400, (at) => ({ kind: 'teleport', at, to: at + 500 }));
  const board = { size: 999, added: squares, removed: squares, notesDiffer: true };
  const reading = { game, draftId: LONG_ID, ...widestReading(blank(40)) };
  const beyond = numbered(400, (index) => 2 * index);
  show('renderSheetPreview', { ...reading, tasks, board, beyond, effects, renewed: true });
  show('renderImportedSheet', { game, tasks, withBoard: true, effects });
  show('renderSquareTask', await mo.does(readTaskToEdit, { square: 998 }));
  show('renderReviewerPing', { game }, LONG_ID, LONG_ID);
  const problems = numbered(50, (line) => ({ cause: 'not-a-number', line, text: blank(40) }));
  show('renderSheetPreview', { ...reading, problems });
  show('renderRefusal', {
    refused: 'stop-unplayable',
    faults: squares.map((square) => ({ cause: 'on-start', square })),
  });
  for (const refused of ['unknown-player', 'players-alike', 'not-a-square'])
    show('renderRefusal', { refused, text: blank(40) });
}

async function playRace(shown) {
  const rig = await startRecording(shown);
  const { mo, show, changed, refused, flush } = rig;
  const [team] = TEAMS;
  const members = TEAMS.map(() => rig.member(blank(32)));
  const [first] = members;
  const waits = { skipAfter: '13d 23h', rerollAfter: '13d 23h', approveAfter: '13d 23h' };
  const choice = { ...CHOICE, ...waits, teams: TEAMS.join(), finishers: 100, rerolls: 100, skips: '100' };
  await rig.previewed('race', choice);
  show('renderPlan', await rig.plan('race', { ...choice, hidden: true, signUp: false }, mo.in(LOUNGE)));
  for (const [seat, name] of TEAMS.entries()) {
    await rig.team({ team: name, roleId: `7${seat}`, channelId: seat === 0 ? DEN : `8${seat}` });
    await done(rig.place(members[seat], { team: name, reason }));
  }
  await showPanel(rig);
  await showSheet(rig);
  await changed(rig.team({ team: TEAMS[11], rename: blank(32, 'Z'), roleId: '699' }));
  await changed(mo.does(startEvent));

  await refused(first.does(readTask));
  const evidence = { note: blank(500), link: link(500), pictures: numbered(3, () => attachment('a.webp', 'bytes')) };
  const sends = (member) => rig.submits(member, evidence).finally(flush);
  for (const member of members.slice(1)) await rig.rolls(member, 2);
  const rolled = await rig.rolls(first, 2);
  show('renderGame', rolled);
  show('renderAnnouncement', { ...rolled, kind: 'board', why: 'repair' });
  show('renderBoardPicture', await first.does(readGame));
  show('renderStandings', await first.does(readStandings));
  for (const page of [1, 50]) show('renderTaskList', await first.does(listTasks, rolled.game.id, page));
  const proofs = [];
  for (const member of members) proofs.push(await rig.submits(member, evidence));
  await flush();
  await showPanel(rig, await done(mo.does(setEventEnd, { when: '300d', reason })));
  await showSheet(rig);
  show('renderQueue', await mo.does(readReviewQueue));
  await refused(mo.does(setTeam, { team, remove: true }));

  const rejected = await done(rig.reject(proofs[0], blank(300)));
  for (const form of ['renderRejectForm', 'renderCreditForm']) show(form, rejected);
  await flush();
  show('renderTask', { ...(await first.does(readTask)), rejections: numbered(3, () => blank(300)) });
  show('renderSubmission', {
    ...rejected,
    titleOnArrival: blank(100, '?'),
    samePicture: { square: 1000, team: rejected.team },
  });
  await done(rig.approve(await sends(first)));
  await flush();
  await changed(rig.undo({ reason }));
  await sends(first);
  await changed(rig.move({ team }, 998, { reason }));
  await changed(rig.undo({ reason }));
  await changed(mo.does(pauseEvent, 'pause', { reason }));
  await changed(mo.does(pauseEvent, 'resume'));
  await changed(rig.place(members[1], { remove: true, reason }));
  await refused(rig.undo());
  await refused(members[2].does(leave));
  await changed(members[2].does(leave, undefined, true));
  await changed(members[3].with({ userId: '5' }).does(join));
  await changed(rig.team({ team: TEAMS[4], remove: true }));
  await refused(mo.does(setTeam, { team: TEAMS[4] }));
  await changed(rig.team({ team: TEAMS[4] }));
  await refused(rig.place(first, { team: 'Nobody' }));
  show('renderReviewMoved', await mo.does(moveReview, { channel: LOUNGE }), LONG_ID);

  const { id } = await rig.game();
  show('renderWorthForm', await mo.does(readTaskToEdit, { square: 1000 }));
  show('renderTaskForm', await mo.does(readTaskToEdit, { square: 1000 }));
  show('renderSavedTask', {
    ...(await mo.does(saveTask, id, 4, { ...TASK, title: blank(100, '!'), count: '999999', reward: undefined })),
    badReward: true,
    badPicture: { refused: 'unusable-picture', fault: 'pictures-unreadable' },
    badLink: true,
    badCount: true,
  });
  await rig.move({ team }, 999, { reason });
  await rig.rolls(first, 1);
  await done(rig.approve(await sends(first)));
  await flush();
  await rig.ended();
  const question = shown.findLast(([, [value]]) => value?.refused === 'confirm-end')[1][0];
  for (const act of [
    { kind: 'approval', submissionId: id, credit: 1_000_000 },
    { kind: 'task', draftId: id },
    { kind: 'sheet', draftId: id },
    undefined,
  ])
    show('renderEndQuestion', { ...question, act });
  show('renderProofMoved');
  for (const swap of ['skip', 'reroll'])
    show('renderRefusal', {
      refused: 'confirm-loss',
      swap,
      gameId: id,
      team: { seat: 999, since: 1e7 },
      done: 999_999,
    });
  for (const refused of ['task-gone', 'done-without']) show('renderRefusal', { refused, square: 1000 });
  show('renderProofReceipt', { blockedChannelId: id, deadLink: true });
  for (const refused of ['cannot-post-there', 'cannot-attach-there']) show('renderRefusal', { refused, channelId: id });
}

/** On trust and on points, with ten long tasks to choose from on every square. */
async function playChoices(shown) {
  const options = numbered(9, (index) => ({ ...TASK, title: blank(100, index), points: 100_000 }));
  const draw = { pool: blank(40), amount: 10 };
  const design = {
    board: DESIGN.board,
    tasks: Object.fromEntries(
      numbered(40, (index) => [
        index + 1,
        index % 2 ? { ...TASK, options, choose: 10 } : { title: 'Square 1', draw, choose: 10 },
      ]),
    ),
    pools: [{ name: draw.pool, tasks: [TASK, ...options] }],
  };
  const rig = await startRecording(shown, design);
  const { mo, show, refused, flush } = rig;
  const play = { earned: '20', draws: '9 of 10', finishPoints: '100000 '.repeat(14), skipCost: '100000', skips: '100' };
  const choice = {
    ...CHOICE,
    ...play,
    teams: TEAMS.join(),
    trust: true,
    byPoints: true,
    shuffled: true,
    commonTask: blank(100),
  };
  show('renderKinds', { last: blank(40) });
  for (const kind of ['tiles', 'ladder', 'shuffle', 'reading'])
    show('renderKindForm', { draftId: LONG_ID, board: 'b'.repeat(40), kind, details: choice });
  await rig.previewed('race', choice);
  const { id } = await rig.game();
  const members = TEAMS.map(() => numbered(10, () => rig.member(blank(32))));
  for (const [seat, captains] of members.entries())
    show('renderPlacing', await done(mo.does(placeMembers, id, seat, captains, { asCaptains: true })));
  show('renderRosters', await mo.does(readRosters, id));
  show('renderGame', await mo.does(readGame));
  await done(mo.does(startEvent));
  for (const [captain] of members) show('renderGame', await done(captain.does(roll)));

  const [[first]] = members;
  const evidence = { note: blank(500), link: link(500), pictures: [] };
  show('renderTaskSuggestions', await first.does(suggestTasks));
  await refused(first.does(submit, evidence));
  await refused(first.does(submit, { ...evidence, task: '1' }));
  show('renderProofReceipt', await done(first.does(submit, { ...evidence, task: '1', squares: 20 })));
  await flush();
  const queue = await mo.does(readReviewQueue);
  show('renderQueue', queue);
  await done(rig.reject(queue.waiting[0].submission.id, blank(300)));
  await flush();
  show('renderTask', { ...(await first.does(readTask)), rejections: numbered(3, () => blank(300)) });
  for (const page of [1, 5]) show('renderTaskList', await first.does(listTasks, id, page));
  show('renderSquareTask', await mo.does(readTaskToEdit, { square: 2 }));
  show('renderRefusal', { refused: 'not-captain', userIds: numbered(10, () => LONG_ID) });
  show('renderRefusal', { refused: 'bad-draws', text: blank(30), most: 10 });
  await rig.ended();
}

async function playCrowdedTeams(shown) {
  const rig = await startRecording(shown);
  const { mo, show } = rig;
  const { id } = (await rig.launch('race', { title: blank(40), teams: TEAMS.join(), choose: true })).game;
  await rig.refused(rig.ana.does(join));
  for (const [seat, team] of TEAMS.entries()) {
    const members = numbered(seat === 0 ? 100 : 6, () => rig.member(blank(32)));
    await rig.team({ team, roleId: `7${seat}`.padStart(20, '9') });
    await done(mo.does(placeMembers, id, seat, members));
  }
  for (const picked of [undefined, 0])
    for (const view of ['renderRosters', 'renderPlacing']) show(view, await mo.does(readRosters, id, picked));
  const credits = numbered(600, (n) => ({ seat: n % 12, userId: LONG_ID, name: blank(32), proofs: 1000 }));
  show('renderStandings', { ...(await mo.does(readStandings)), credits });
  await rig.move({ team: TEAMS[0] }, 5);
  show('renderAnnouncement', { ...(await rig.end({ reason })), kind: 'result', credits });
}

async function playSoloRace(shown) {
  const rig = await startRecording(shown);
  const { mo, show, changed } = rig;
  const racers = numbered(40, () => rig.member(blank(32)));
  const [first] = racers;
  await rig.previewed('race', { ...CHOICE, teams: undefined, finishers: 100, rerolls: 100 });
  await changed(mo.does(startEvent));
  for (const racer of racers.slice(1)) {
    await rig.rolls(racer, 2);
    await rig.submits(racer);
  }
  show('renderGame', await rig.rolls(first, 2));
  show('renderQueue', await mo.does(readReviewQueue));
  for (const view of ['renderGame', 'renderBoardPicture']) show(view, await first.does(readGame));
  const credits = numbered(40, (seat) => ({ seat, userId: LONG_ID, name: blank(32), proofs: 1000 }));
  show('renderStandings', { ...(await first.does(readStandings)), credits });
  await changed(rig.place(racers[1], { remove: true, reason }));
  await rig.ended();
}

/** Eight ways with a task each, from a fork on square 1. */
async function playFork(shown) {
  const tasks = Object.fromEntries(numbered(9, (index) => [index + 1, { title: blank(100), count: 1e6, points: 1e5 }]));
  const board = { name: blank(40), size: 10, squares: [], paths: { 1: numbered(8, (way) => way + 2) } };
  const rig = await startRace({}, { design: { board, tasks } });
  shown.push(['renderGame', [await rig.rolls(rig.ana, 2)]], ['renderRefusal', [await rig.ana.does(roll)]]);
}

async function playItems(shown) {
  const rig = await startRecording(shown);
  const { mo, show } = rig;
  await rig.previewed('race', { ...CHOICE, teams: TEAMS.join(), rules: 'power-ups' });
  const { id: gameId } = await rig.game();
  const members = TEAMS.map(() => rig.member(blank(32)));
  for (const [seat, member] of members.entries()) await done(mo.does(placeMembers, gameId, seat, [member]));
  await done(mo.does(startEvent));
  for (const [seat, member] of members.entries()) {
    for (const item of ['push 20', 'boost 20', 'swap'])
      await done(mo.does(grantRewards, { team: TEAMS[seat], item, reason }));
    await done(member.does(roll));
  }
  const push = { gameId, seat: 0, kind: 'push', squares: 20 };
  await rig.refused(members[0].does(playItem, push));
  show('renderGame', await done(members[0].does(playItem, { ...push, target: 1 })));
  await rig.changed(rig.undo({ reason }));
  show('renderStandings', await mo.does(readStandings));
  await rig.ended();
}

async function playMarathon(shown) {
  const rig = await startRecording(shown);
  const { mo, show, changed } = rig;
  const runners = numbered(50, () => rig.member(blank(32)));
  const [first, second] = runners;
  await rig.previewed('marathon', { ...CHOICE, cooldown: undefined, finishers: 100, players: 2 });
  await changed(mo.does(startEvent));
  const { id } = await rig.game();
  for (const runner of runners) {
    await rig.rolls(runner, 2);
    await runner.does(setReminder, id, true);
  }
  await rig.pass(DAY);
  await showPanel(rig);
  show('renderGame', await rig.rolls(rig.member(blank(32)), 1));
  await changed(rig.place(rig.member(blank(32)), { reason }));
  await changed(rig.place(second, { remove: true, reason }));
  await changed(rig.place(second, { reason }));
  await changed(rig.move({ member: first }, 999, { reason }));
  await changed(rig.rolls(first, 1));
  await changed(rig.rolls(second, 1));
  await changed(rig.undo({ reason }));

  const board = await runners.at(-1).does(readGame);
  const crowds = numbered(1000, (square) => [square, 10]);
  for (const view of ['renderGame', 'renderBoardPicture']) show(view, { ...board, field: { crowds, place: 10_000 } });
  show('renderStandings', { ...(await first.does(readStandings)), first: 9981, page: 500, pages: 500 });
  for (const wanted of [true, false]) show('renderReminderSetting', id, wanted);
  await rig.ended();

  const events = new Array(30).fill((await mo.does(suggestEvents, ''))[0]);
  show('renderEventSuggestions', events);
  const parameters = { title: blank(40), name: blank(1000), text: blank(1000), most: 100, example: '2027-01-11 18:00' };
  Object.assign(parameters, {
    option: 'team',
    readings: numbered(12, () => parameters.example),
    zone: CHOICE.zone,
    zones: numbered(30, () => CHOICE.zone),
  });
  for (const refused of [
    'overtaken',
    'event-ended',
    'not-a-race',
    'unknown-event',
    'bad-time',
    'unclear-time',
    'bad-zone',
    'unclear-zone',
    'option-unfit',
    'team-name-long',
    'team-named-twice',
    'bad-amount',
    'bad-item',
  ])
    show('renderRefusal', { refused, ...parameters });
  show('renderRefusal', { refused: 'which-event', events });
  show('renderRefusal', { refused: 'race-elsewhere', channelIds: new Array(500).fill(LONG_ID) });
}

/** The same values at their worst. */
function worsened(values, course, text, style) {
  const cut = (unit, length) => ''.padEnd(length, unit).replace(/[\ud800-\udbff]$/, '');
  const fill = (string) => {
    const [, before, length, after] = string.match(/^([^§]*)§(\d+)§([^§]*)$/) ?? [];
    if (length === undefined) return string;
    return before + cut(before ? '*' : text, length - before.length - after.length) + after;
  };
  const isId = (key, value) => /^id$|Ids?$/.test(key) && /^\d+$/.test(value);
  function worsen(value, key = '') {
    if (typeof value === 'string')
      return key === 'style' ? style : isId(key, value) ? value.padStart(20, '9') : fill(value);
    if (key === 'position') return Math.min(value, course.board.size);
    if (key === 'setup') return { ...value, ...course };
    if (key === 'crowds') return value.filter(([square]) => square <= course.board.size);
    if (value instanceof Map) return new Map([...value].map(([seat, holder]) => [seat, worsen(holder)]));
    if (Array.isArray(value)) return value.map((item) => worsen(item, key));
    if (value?.constructor !== Object) return value;
    if (value.type === 'rolled') return { ...value, from: 0, ...move(course, { position: 0, sixes: 0 }, value.roll) };
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, worsen(part, name)]));
  }
  return worsen(values);
}

function expectToFit(name, values) {
  const view = VIEWS[name] ?? SHARED[name];
  const shown = typeof view === 'function' ? view(...values) : (view.renderBoard?.(...values) ?? view);
  if (Array.isArray(shown)) {
    const misfits = shown.flatMap(Object.values).filter((part) => part.length > 100 || !part.isWellFormed());
    return expect(misfits).toEqual([]);
  }
  expectWithinLimits(shown);
  for (const text of [shown.text, shown.textAlone?.()])
    expect(text?.length ?? 0).toBeLessThanOrEqual(MAX_MESSAGE_LENGTH);
}

let recording;

/** Every view's name with what it was handed, as many times as it was. */
function everythingShown() {
  recording ??= (async () => {
    const shown = [];
    await playRace(shown);
    await playCrowdedTeams(shown);
    await playSoloRace(shown);
    await playChoices(shown);
    await playFork(shown);
    await playItems(shown);
    await playMarathon(shown);
    for (const [refused, words] of WORDINGS.flatMap((name) => Object.entries(VIEWS[name])))
      if (typeof words === 'string') shown.push(['renderRefusal', [{ refused }]]);
    return shown;
  })();
  return recording;
}

test.each(listLanguages())('in %s, nothing typed makes a message about an event break a limit', async (language) => {
  const shown = await everythingShown();
  const [crowded] = fc.sample(
    hostileCourse.filter(({ board }) => board.squares.length > 900),
    1,
  );
  const texts = hostileText(1000).filter(({ length }) => length > 0);
  fc.assert(
    fc.property(hostileCourse, texts, fc.constantFrom('emoji', 'picture'), (course, text, style) => {
      for (const [name, values] of shown) {
        try {
          withLanguage(language, () => expectToFit(name, worsened(values, course, text, style)));
        } catch (cause) {
          throw new Error(`${name} does not fit`, { cause });
        }
      }
    }),
    // A translation can only add length, for which the first example is the worst.
    {
      numRuns: language === 'en' ? 10 : 2,
      endOnFailure: true,
      examples: (language === 'en' ? ['*', '*\n', '😀', '*😀'] : ['*']).map((text) => [crowded, text, 'emoji']),
    },
  );
});

test('that leaves out no view', async () => {
  const covered = [...(await everythingShown()).map(([name]) => name), ...PARTS, ...WORDINGS];
  expect(Object.keys(VIEWS).filter((name) => !covered.includes(name))).toEqual([]);
});

test('that leaves out no cause of refusal', async () => {
  const covered = (await everythingShown()).map(([, [value]]) => value?.refused);
  const causes = WORDINGS.flatMap((name) => Object.keys(VIEWS[name]));
  expect(causes.filter((cause) => !covered.includes(cause))).toEqual([]);
});

test.each([
  ['renderSubmission', ['approved', 'rejected', 'undone', 'unreviewed', 'waiting', 'withdrawn']],
  ['renderDecision', ['approved', 'rejected', 'waiting', 'withdrawn']],
])('that leaves out no outcome of %s', async (view, outcomes) => {
  const statuses = (await everythingShown()).flatMap(([name, [value]]) => (name === view ? value.outcome.status : []));
  expect([...new Set(statuses)].sort()).toEqual(outcomes);
});
