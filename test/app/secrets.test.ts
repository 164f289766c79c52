import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changeArt, fitGrid, readGrid } from '../../src/app/boards/art.js';
import * as drafts from '../../src/app/boards/drafts.js';
import { createEditorLink } from '../../src/app/boards/editor-access.js';
import { addJumps, generateBoard } from '../../src/app/boards/generate.js';
import { importBoard } from '../../src/app/boards/import.js';
import { getColumns, reviseDraft } from '../../src/app/boards/revise.js';
import * as downloads from '../../src/app/boards/saved.js';
import * as saved from '../../src/app/boards/saved.js';
import { hintAtDaily, pickDailyMove, playDaily, shareDaily } from '../../src/app/daily/attempt.js';
import { postDailies } from '../../src/app/daily/post.js';
import { readDailyRecord, readDailyTable } from '../../src/app/daily/results.js';
import { moveToken, undoChange } from '../../src/app/events/corrections.js';
import { exportEvent } from '../../src/app/events/export.js';
import { suggestEvents } from '../../src/app/events/find.js';
import { grantRewards, grantTyped } from '../../src/app/events/grants.js';
import { setReminder } from '../../src/app/events/marathon.js';
import {
  askToEnd,
  endEvent,
  pauseEvent,
  placeMember,
  repostStandings,
  setCall,
  setEventEnd,
  startEvent,
} from '../../src/app/events/moderate.js';
import { findTarget, readOpenEvent, readPanel } from '../../src/app/events/panel.js';
import {
  createEvent,
  flipSwitch,
  planEvent,
  readPlanDetails,
  reviseDetails,
  revisePlan,
} from '../../src/app/events/plan.js';
import { confirmTask, readTaskToEdit, saveTask } from '../../src/app/events/race/edit-task.js';
import {
  askAboutKind,
  listRaceKinds,
  pickKind,
  planKind,
  planRaceOnLikelyBoard,
} from '../../src/app/events/race/kinds.js';
import {
  addNewTeam,
  confirmTeam,
  findTeamBySeat,
  pickTeam,
  placeMembers,
  readRosters,
  readRostersToEdit,
  setTeam,
  suggestTeams,
  uploadLogo,
} from '../../src/app/events/race/manage-teams.js';
import {
  decideSubmission,
  moveReview,
  openSubmission,
  readForDecision,
  readReviewQueue,
  reopenSubmission,
} from '../../src/app/events/race/proof.js';
import { importSheet, previewSheet } from '../../src/app/events/race/sheet.js';
import { skipOrReroll } from '../../src/app/events/race/skips.js';
import { completeProof, submit, suggestTasks } from '../../src/app/events/race/submit.js';
import { listTasks, readTask, setStop } from '../../src/app/events/race/tasks.js';
import { suggestZones } from '../../src/app/events/zones.js';
import { forget } from '../../src/app/history/erase.js';
import { listPastGames, readResult } from '../../src/app/history/past-games.js';
import { verifyGame } from '../../src/app/history/records.js';
import { readLeaderboard, readStats } from '../../src/app/history/stats.js';
import { join, kick, leave, pickMove, roll, setPaused, start, stop } from '../../src/app/play/actions.js';
import { callOffSwap, playItem } from '../../src/app/play/items.js';
import { readGame, readLatestGame, readLog, readStandings } from '../../src/app/play/read.js';
import { changeSettings } from '../../src/app/server/settings.js';
import { DAY, HOUR } from '../../src/app/time.js';
import { dropAbsent, rollForAbsent, setAutoplay, setCallWanted } from '../../src/app/turns/actions.js';
import { setPings } from '../../src/app/turns/clock.js';
import {
  addComputer,
  chooseBoard,
  choosePreset,
  chooseStyle,
  pickToken,
  playComputer,
  readToken,
  removeComputer,
} from '../../src/app/turns/lobby.js';
import { openNewGame, openRematch } from '../../src/app/turns/opening.js';
import { readOdds, readReplay } from '../../src/app/turns/read.js';
import * as typed from '../../src/app/typed.js';
import { parseSquare } from '../../src/app/typed.js';
import { getPageLink } from '../../src/app/watch/links.js';
import { replaceLostReply } from '../../src/discord/delivery/queue.js';
import { getTemplateWords } from '../../src/views/boards/saved.js';
import { attachment, done, startApp } from '../support/app.js';
import { storedDaily, TODAY } from '../support/daily.js';
import { pictureOf } from '../support/files.js';
import { finish, PLAIN } from '../support/turns.js';

// Views can leak only what they are handed. So each mode is played through, and all that comes back is searched.

const TOKEN = 'the-token-of-an-interaction';

/** Where a text is within a value, however deep: in keys, Maps, Sets and bytes too. A function could hide anything. */
function placesOf(text, value, path = 'value', seen = new Set()) {
  if (typeof value === 'function') return [path];
  if (typeof value === 'string') return value.includes(text) ? [path] : [];
  if (value instanceof Uint8Array) return Buffer.from(value).includes(text) ? [path] : [];
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  const held = value instanceof Map || value instanceof Set ? [...value.entries()] : [];
  return [...held, ...Reflect.ownKeys(value).map((key) => [key, value[key]])].flatMap(([key, inner]) =>
    [key, inner].flatMap((part) => placesOf(text, part, `${path}.${String(key)}`, seen)),
  );
}

test.each([
  ['an object', { a: [{ b: 'a needle here' }] }],
  ['a key', { needle: 1 }],
  ['a Map', { a: new Map([[1, { b: 'needle' }]]) }],
  ["a Map's key", new Map([[{ b: 'needle' }, 1]])],
  ['a Set', new Set([{ b: 'needle' }])],
  ['bytes', { a: Buffer.from('a needle here') }],
  ['a hidden property', Object.defineProperty({}, 'a', { get: () => 'needle' })],
  ['a function', { a: () => 'needle' }],
])('the search sees into %s', (_, value) => {
  expect(placesOf('needle', value)).toHaveLength(1);
});

/** After each thing that a member does, its outcome and what is then announced are searched. */
async function startWatched() {
  const rig = await startApp();
  const announced = new Set();

  async function search(outcome) {
    const announcements = await rig.announcements();
    for (const { kind, why } of announcements) announced.add(why ?? kind);
    const game = await rig.game();
    const secrets = game && game.state.phase !== 'over' ? [TOKEN, game.secret] : [TOKEN];
    const daily = await storedDaily(rig);
    if (daily) secrets.push(daily.secret);
    expect(secrets.flatMap((text) => placesOf(text, { outcome, announcements }))).toEqual([]);
    return outcome;
  }

  const watched = (member) => {
    const tries = async (...call) => search(await member.with({ token: TOKEN }).does(...call));
    return {
      ...member,
      tries,
      does: (...call) => done(tries(...call)),
      with: (changes) => watched(member.with(changes)),
    };
  };
  const [ana, ben, cy, mo] = [rig.ana, rig.ben, rig.cy, rig.mo].map(watched);
  const pass = (time) => rig.pass(time).then(search);
  return { app: rig.app, game: rig.game, ana, ben, cy, mo, pass, announced };
}

/** All that a member can ask about the open game, whether or not that is refused. */
async function lookAround({ game }, member) {
  const { id } = await game();
  for (const useCase of [readGame, readOdds, verifyGame])
    for (const named of [undefined, id]) await member.tries(useCase, named);
  for (const useCase of [readResult, readReplay, openRematch, getPageLink]) await member.tries(useCase, id);
  for (const useCase of [readLatestGame, readLog, readStandings, listPastGames, readStats, readToken])
    await member.does(useCase);
  await member.does(pickToken, 3);
  await member.does(readLeaderboard, 'all');
}

async function rollAndLoseReply(member) {
  const unanswered = member.with({ interactionId: '777' });
  const shown = await unanswered.does(roll);
  await unanswered.tries(replaceLostReply);
  return shown;
}

/** Previews, revises and creates an event that starts in an hour. Returns its id. */
async function setUpEvent({ mo }, kind, choice) {
  const { draftId } = await mo.does(planEvent, kind, { ...choice, starts: '1h' });
  await mo.does(readPlanDetails, draftId);
  await mo.does(reviseDetails, draftId, { ...choice, title: 'Renamed' });
  await mo.does(revisePlan, draftId, PLAIN);
  await mo.does(flipSwitch, draftId, 'hidden');
  await mo.does(listRaceKinds);
  for (const picked of ['tiles', 'last']) await mo.tries(pickKind, draftId, picked);
  await mo.does(planKind, '', 'reading', {});
  await mo.does(planRaceOnLikelyBoard, {});
  const { game } = await mo.does(createEvent, draftId);
  await mo.does(startEvent, { when: '1h' });
  await mo.does(suggestEvents, '');
  return game.id;
}

/** What moderators can do to any event, up to its end. */
async function moderate(rig, target) {
  const { mo, cy } = rig;
  await mo.does(placeMember, { member: { ...cy, token: TOKEN }, team: target.team, reason: 'Late' });
  await mo.does(moveToken, { ...target, reason: 'A slip', square: 12 });
  await mo.does(undoChange, { ...target, reason: 'No slip' });
  await mo.does(repostStandings);
  const { id } = (await mo.does(readPanel, {})).game;
  await mo.does(readOpenEvent, id);
  await mo.does(findTarget, id, 0);
  await mo.does(() => parseSquare('12'));
  await mo.does(setCall, id, 'start', false);
  await mo.does(pauseEvent, 'pause');
  await lookAround(rig, mo);
  await mo.does(pauseEvent, 'resume');
  await mo.does(exportEvent);
  await mo.does(setEventEnd, { when: '2d' });
  const { game, act, winner } = await mo.tries(askToEnd, { reason: 'Enough' });
  await mo.does(endEvent, { id: game.id }, { ...act, winner: winner.seat });
}

test("nothing that a game in turns gives out holds its secret or an interaction's token", async () => {
  const rig = await startWatched();
  const { ana, ben, cy, mo } = rig;
  const { id } = (await ana.does(openNewGame, { ...PLAIN, board: 'sprint', clock: '1h' })).game;
  for (const member of [ben, cy, mo]) await member.does(join);
  for (const preset of ['tactics', 'plain']) await ana.does(choosePreset, id, preset);
  await ana.does(chooseBoard, id, 'Sprint');
  await ana.does(chooseStyle, id, 'emoji');
  await ana.tries(playComputer, id);
  await ana.does(setCallWanted, id, true);
  await ana.tries(pickMove, id, 0, 0, 1);
  for (const useCase of [addComputer, removeComputer, addComputer]) await ana.does(useCase, id);
  await lookAround(rig, ben);
  await ana.does(start);
  await rollAndLoseReply(ana);
  await ana.tries(roll);
  await rig.pass(HOUR);
  await lookAround(rig, ben);
  for (const useCase of [rollForAbsent, dropAbsent]) await ben.tries(useCase, id, 0);
  await ana.does(setPaused, 'pause');
  for (const on of [true, false]) await ben.does(setAutoplay, id, on);
  await ana.does(setPaused, 'resume');
  await ben.tries(setPings, false);
  await cy.does(leave);
  await finish(await ana.does(kick, mo.userId), [ana, ben]);

  await ben.does(openRematch, id);
  for (const useCase of [readResult, readReplay, verifyGame]) await ben.does(useCase, id);
  await lookAround(rig, ben);
  await ana.does(forget, ana.userId);
  await ben.does(stop);
  expect(rig.announced).toEqual(new Set(['turn', 'refresh', 'former-board', 'timeout', 'result']));
});

test("nothing that a marathon gives out holds its secret or an interaction's token", async () => {
  const rig = await startWatched();
  const { ana, ben } = rig;
  const id = await setUpEvent(rig, 'marathon', { cooldown: '1h' });
  await ben.does(join);
  await lookAround(rig, ben);
  await rig.pass(HOUR);
  await rollAndLoseReply(ana);
  await ana.tries(roll);
  await ana.does(setReminder, id, true);
  await rig.pass(HOUR);
  await lookAround(rig, ana);
  await ben.tries(leave);
  await ben.does(leave, id, true);
  await moderate(rig, { member: ana });
  expect(rig.announced).toEqual(new Set(['start', 'live', 'repair', 'reminder', 'change', 'result']));
});

const TASKS = `size,20\nsquare,task\n${Array.from({ length: 20 }, (_, index) => `${index + 1},Deed`).join('\n')}`;

test("nothing that a race gives out holds its secret or an interaction's token", async () => {
  const rig = await startWatched();
  const { ana, ben, mo } = rig;
  await mo.does(drafts.saveDraft, (await mo.does(importBoard, attachment('Quest.csv', TASKS))).draftId);
  const choice = { board: 'Quest', teams: 'Red, Blue', reviewChannelId: '201', signUp: true, rerolls: 1 };
  await mo.does(askAboutKind, { draftId: '', board: 'Quest' }, 'tiles');
  const id = await setUpEvent(rig, 'race', choice);
  for (const member of [ana, ben]) await member.does(join);
  await mo.does(setTeam, { team: 'Red', channelId: '202' });
  await mo.does(confirmTeam, (await mo.tries(setTeam, { team: 'Green' })).draftId);
  await mo.does(addNewTeam, { team: 'Pink' });
  await mo.does(findTeamBySeat, id, 3);
  await mo.does(suggestTeams, '');
  await rig.cy.does(pickTeam, id, 1);
  await mo.does(readRostersToEdit, id);
  await mo.does(placeMembers, id, 0, [{ ...rig.cy, token: TOKEN }]);
  await ben.does(readRosters, id);
  await mo.does(setStop, id, 19, true);
  const file = attachment('Quest.csv', TASKS.replace('Deed', 'Feat'));
  await mo.does(importSheet, (await mo.does(previewSheet, { file })).draftId);
  await lookAround(rig, ben);
  await rig.pass(HOUR);
  await rollAndLoseReply(ana);
  const { team } = await ana.does(readTask);
  await ana.does(listTasks, id, 2);
  await ana.does(skipOrReroll, 'reroll', id, team.seat, team.since);
  await mo.does(grantRewards, { team: 'Red', skips: 1, reason: 'A gift' });
  await mo.does(grantTyped, { team: 'Red', reason: 'A gift' }, { rerolls: '1', item: 'push' });
  await ana.tries(playItem, { gameId: id, seat: 0, kind: 'push', squares: 3 });
  await ana.tries(callOffSwap, id);
  await mo.does(readTaskToEdit, { square: 1 });
  await mo.does(saveTask, id, 1, { title: 'Another deed' });
  await mo.tries(confirmTask, '1', 0);
  for (const [decision, channel] of [
    [{ type: 'rejected', reason: 'Blurry' }, '203'],
    [{ type: 'approved' }, '201'],
  ]) {
    await ana.does(suggestTasks);
    await ana.tries(completeProof, '1', { squares: 1 });
    await ana.does(submit, { pictures: [attachment('shot.png', 'bytes')], note: 'Done' });
    const [{ submission }] = (await mo.does(readReviewQueue)).waiting;
    await mo.does(moveReview, { channel });
    for (const useCase of [openSubmission, readForDecision]) await mo.does(useCase, submission.id);
    await mo.does(decideSubmission, submission.id, decision);
    if (decision.type === 'approved') continue;
    await mo.does(reopenSubmission, submission.id);
    await mo.does(decideSubmission, submission.id, decision);
  }
  await lookAround(rig, ana);
  await ben.does(leave, id, true);
  await moderate(rig, { team: 'Red' });
  expect(rig.announced).toEqual(
    new Set(['start', 'live', 'repair', 'submission', 'review-moved', 'decision', 'change', 'result']),
  );
});

test("nothing that a solo race gives out holds its secret or an interaction's token", async () => {
  const rig = await startWatched();
  const { ana, ben, mo } = rig;
  await mo.does(drafts.saveDraft, (await mo.does(importBoard, attachment('Quest.csv', TASKS))).draftId);
  await setUpEvent(rig, 'race', { board: 'Quest', reviewChannelId: '201' });
  await ben.does(join);
  await rig.pass(HOUR);
  await rollAndLoseReply(ana);
  await ana.does(submit, { pictures: [], note: 'Done' });
  await mo.does(decideSubmission, (await mo.does(readReviewQueue)).waiting[0].submission.id, { type: 'approved' });
  await lookAround(rig, ana);
  await moderate(rig, { member: ana });
  expect(rig.announced).toEqual(new Set(['start', 'live', 'repair', 'submission', 'decision', 'change', 'result']));
});

test("nothing about boards or settings holds a game's secret or an interaction's token", async () => {
  const { ana, mo } = await startWatched();
  await ana.does(openNewGame, {});
  await mo.does(changeSettings, { board: 'Sprint' });
  const generated = await mo.does(generateBoard, { size: 30, turns: 10, seed: 'seed' });
  for (const useCase of [drafts.previewUnderOtherRules, addJumps]) await mo.tries(useCase, generated.draftId);
  const { draftId } = await mo.does(drafts.beginEditing, 'Sprint');
  const { text } = await mo.does(drafts.resumeEditing, draftId);
  const { name } = await mo.does(drafts.saveDraft, (await mo.does(drafts.submitText, draftId, text)).draftId);
  await mo.does(saved.listBoards);
  await mo.does(saved.analyzeSavedBoard, { board: name });
  await mo.does(saved.exportBoard, name, 'json');
  await mo.does(downloads.exportPacked, name, 'zip');
  const { workbook } = await mo.does(downloads.getTemplate, getTemplateWords());
  const imported = await mo.does(importBoard, attachment('template.xlsx', workbook));
  await mo.does(getColumns, imported.draftId);
  await mo.does(reviseDraft, imported.draftId, { sheet: 0 });
  const withArt = await mo.does(importBoard, attachment('map.png', pictureOf('map')));
  await mo.does(readGrid, withArt.draftId);
  await mo.does(fitGrid, withArt.draftId, { rows: '3', columns: '4' });
  await mo.does(changeArt, withArt.draftId, 'numbers');
  await mo.does(uploadLogo, attachment('logo.png', pictureOf('logo')));
  await mo.tries(createEditorLink, { board: name });
  await mo.does(saved.deleteBoard, name);
  await mo.does(() => suggestZones('Berlin'));
  expect(await ana.does(saved.suggestBoards, '')).not.toContain(name);
});

test("nothing that a daily gives out holds that day's secret or an interaction's token", async () => {
  const { app, ana, ben, mo, pass, announced } = await startWatched();
  await mo.does(changeSettings, { dailyChannel: '201' });
  for (const day of [TODAY, TODAY + 1]) {
    await postDailies(app);
    let view = await ana.does(playDaily);
    await ana.tries(hintAtDaily, await ana.tries(readGame));
    while (view.kind === 'open') view = await ana.does(pickDailyMove, day, view.turns.length + 1, view.choices[0].roll);
    await ana.does(shareDaily, day);
    for (const member of [ana, ben])
      for (const useCase of [readDailyTable, readDailyRecord])
        for (const named of [day - 1, day, day + 1]) await member.tries(useCase, named);
    await pass(DAY);
  }
  expect(announced).toEqual(new Set(['daily']));
});

test('every use case that a command imports is played above', () => {
  const imported = readdirSync('commands', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [
      ...readFileSync(`commands/${name}`, 'utf8').matchAll(/import \{([^}]+)\} from '.*\/src\/app\//g),
    ])
    .flatMap(([, names]) => names.replace(/type \w+/g, '').match(/\w+/g));
  const words = readFileSync(import.meta.filename, 'utf8').match(/\w+/g);
  expect(imported).toContain('openNewGame');
  // `app/typed.ts` only reads what was typed.
  expect(imported.filter((name) => !words.includes(name) && !(name in typed))).toEqual([]);
});
