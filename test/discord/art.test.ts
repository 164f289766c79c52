import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.js';
import { ART_COLOUR, artOf, locateColour, picturesIn, showsArt } from '../support/art.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlsOf, createEvent, press, saveBoard, startRace, TASKS } from '../support/events.js';
import { claiming, TASK_CSV, zipOf } from '../support/files.js';
import { playOut, resultsIn, textOf } from '../support/playing.js';

const GREEN = [0, 250, 0];
const ICON = { name: 'icon.png', data: artOf(64, 64, GREEN) };
const importFile = async (mo, name, data, options) =>
  (await mo.command('snl-mod board import', { file: { name, data }, ...options })).message;
const addArt = (mo, name) => importFile(mo, 'map.png', artOf(), { name });
const fit = async (mo, preview, values) => mo.submit((await mo.click(preview, 'Fit grid')).modal, values);
const savedBoard = async (rig, name) => (await rig.bot.app.store.read.boards.get(rig.server.id, name)).board;
const hasIcon = async (rig, message) => (await locateColour(picturesIn(rig, message)[0], GREEN)).share > 0;
async function liveIn(rig) {
  await rig.pass(MINUTE);
  return rig.channel.messages.findLast(({ content }) => content.includes('live standings'));
}

test('a picture makes a new board, whose grid is fitted on the preview, and a token stands in its cell', async () => {
  const rig = await startRig();
  const { mo } = rig;
  let { message: preview } = await fit(mo, await addArt(mo, 'Isle'), {
    rows: '4',
    columns: '8',
    margins: '20 10 0 10',
  });
  for (const choice of ['top-right', 'numbers']) preview = (await press(mo, preview, 'draft-art', choice)).message;
  // The second picture has the numbers that the first goes without.
  const [plain, numbered] = await Promise.all(
    picturesIn(rig, preview).map((picture) => locateColour(picture, ART_COLOUR)),
  );
  expect(plain.share - numbered.share).toBeGreaterThan(0.01);
  await mo.click(preview, 'Save');

  const ana = rig.member('Ana', { avatar: ICON.data });
  const board = await rig.begin([ana, rig.ben], { board: 'Isle', rules: 'plain' });
  const { message } = await ana.click(board, 'Roll');
  const { setup, players } = await rig.game();
  const { x, y } = await locateColour(picturesIn(rig, message)[0], GREEN);
  expect([setup.board.size, x, y]).toEqual([
    32,
    expect.closeTo(0.95 - players[0].position * 0.1, 2),
    expect.closeTo(0.24, 2),
  ]);

  await playOut(message, [ana, rig.ben]);
  await rig.bot.catchUp();
  const { message: replay } = await ana.click(resultsIn(rig.channel)[0], 'Replay');
  expect(await showsArt(rig, replay)).toBe(true);
});

test('wrong grids are refused with the fix, and the preview stays', async () => {
  const { mo } = await startRig();
  const preview = await addArt(mo, 'Classic');
  await expectRefused(fit(mo, preview, { rows: 'ten' }), { refused: 'bad-grid', most: 100 });
  await expectRefused(fit(mo, preview, { rows: '9' }), { refused: 'grid-misfit', cells: 90, most: 1000 });
  await expectRefused(fit(mo, preview, { margins: '50' }), { refused: 'bad-margins', text: '50' });
  expect(textOf((await mo.click(preview, 'Save')).message)).toContain('**Classic 2** is saved');
});

test.each([
  ['too many pixels', claiming(5000, 5000), { refused: 'unusable-picture', fault: 'pictures-too-large' }],
  ['only its name', Buffer.from('words'), { refused: 'unusable-picture', fault: 'pictures-unreadable' }],
  ['a missing end', artOf().subarray(0, 2000), { refused: 'unusable-picture', fault: 'pictures-unreadable' }],
  [
    "a phone's own format",
    Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'),
    { refused: 'unusable-picture', fault: 'pictures-unreadable' },
  ],
  [
    'too many bytes',
    Buffer.concat([artOf(), Buffer.alloc(10 * 2 ** 20)]),
    { refused: 'file-too-big', limit: 10 * 2 ** 20 },
  ],
])('art with %s is refused', async (_, data, refusal) => {
  const { mo } = await startRig();
  await expectRefused(mo.command('snl-mod board import', { file: { name: 'map.png', data } }), refusal);
});

test("art counts towards the server's allowance", async () => {
  const rig = await startRig();
  const full = `${'a'.repeat(20)}.png`;
  await rig.bot.app.store.write('', async ({ boards, boardPictures }) => {
    await boardPictures.add(rig.server.id, full, Buffer.alloc(20 * 2 ** 20), rig.clock.now);
    await boards.add(rig.server.id, {
      board: { name: 'Full', size: 4, squares: [] },
      tasks: { 1: { title: 'A', file: full } },
    });
  });
  await expectRefused(rig.mo.command('snl-mod board import', { file: ICON }), {
    refused: 'unusable-picture',
    fault: 'pictures-without-room',
  });
});

test("a phone's photo is turned as its camera says", async () => {
  const rig = await startRig();
  const photo = await sharp(artOf(1000, 800)).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { height } = await sharp(picturesIn(rig, await importFile(rig.mo, 'photo.jpg', photo))[0]).metadata();
  expect(height).toBe(1250 + 76);
});

test('a saved board gets art, keeps it through a corrected sheet, and loses it on request', async () => {
  const rig = await startRig();
  const { mo } = rig;
  await saveBoard(mo, TASKS);
  await mo.click(await addArt(mo, 'quest'), 'Save and replace');
  const corrected = await importFile(mo, 'Quest.csv', Buffer.from(TASKS.replace('deed 1', 'feat 1')));
  expect(await showsArt(rig, corrected)).toBe(true);
  await mo.click((await press(mo, corrected, 'draft-art', 'remove')).message, 'Save and replace');
  expect(await savedBoard(rig, 'Quest')).toEqual({ name: 'Quest', size: 10, squares: [] });
});

test.each([
  ['marathon', {}],
  ['race', { teams: 'Red, Blue' }],
  ['race', {}],
])('a %s %j is drawn on its art, also after its board is deleted', async (kind, choices) => {
  const rig = await startRig();
  const { mo, ana } = rig;
  await saveBoard(mo, TASKS);
  await mo.click(await addArt(mo, 'Quest'), 'Save and replace');
  const lobby = await createEvent(mo, kind, { board: 'Quest', ...choices });
  await press(ana, lobby, 'join');
  await press(mo, lobby, 'start');
  await mo.command('snl-mod board delete', { board: 'Quest' });
  await rig.pass(8 * DAY);
  await ana.command('snl roll');
  for (const message of [(await ana.command('snl board')).message, await liveIn(rig)])
    expect(await showsArt(rig, message)).toBe(true);
});

test('only a hidden race warns that art may show its tasks', async () => {
  const { mo } = await startRig();
  await saveBoard(mo, TASKS);
  await mo.click(await addArt(mo, 'Quest'), 'Save and replace');
  const warns = async (hidden) =>
    textOf((await mo.command('snl-mod event race', { board: 'Quest', hidden })).message).includes(
      'they are not hidden',
    );
  expect([await warns(true), await warns(false)]).toEqual([true, false]);
});

test("a game in turns shows its tasks' pictures, unless a race hides them", async () => {
  const rig = await startRig();
  const { sim, server, mo, ana, ben } = rig;
  await mo.click(await importFile(mo, 'Hunt.zip', zipOf({ 'tasks.csv': TASK_CSV, 'fish.png': ICON.data })), 'Save');
  expect(await hasIcon(rig, await rig.begin([ana, ben], { board: 'Hunt' }))).toBe(true);
  await ana.command('snl stop');
  await createEvent(sim.visit(mo.user, sim.addChannel({ server })), 'race', { board: 'Hunt', hidden: true });
  expect(await hasIcon(rig, await rig.begin([ana, ben], { board: 'Hunt', style: 'picture' }))).toBe(false);
});

test("a task's picture is uploaded in its form, and its points and reward in a second one", async () => {
  const rig = await startRig();
  const { mo, ana } = rig;
  await startRace(rig);
  const edit = async (values) =>
    (await mo.submit((await mo.command('snl-mod event task', { square: 3 })).modal, values)).message;
  const stored = async () => rig.bot.app.store.read.races.getTask((await rig.game()).id, 3);
  await edit({ picture: 'https://example.com/old.png' });
  const saved = await edit({ upload: ICON });
  expect(await hasIcon(rig, (await ana.command('snl task', { square: 3 })).message)).toBe(true);

  await mo.submit((await mo.click(saved, 'Points and reward')).modal, { points: '5', reward: 'Boost 2' });
  const wrong = await mo.submit((await mo.click(saved, 'Points and reward')).modal, { reward: 'a cake' });
  expect(textOf(wrong.message)).toContain('The reward is unchanged');
  expect(textOf(await edit({ title: 'Swim', upload: { name: 'a.png', data: Buffer.from('no') } }))).toContain(
    'The picture was left out',
  );
  const task = { title: 'Swim', text: 'Do it **well**', points: 5, reward: { kind: 'boost', squares: 2 } };
  expect(await stored()).toEqual({ ...task, file: expect.any(String) });
  for (const _ of [1, 2]) await mo.click(saved, 'Remove picture');
  expect(await stored()).toEqual(task);
});

test("a team's logo is its token for as long as the race runs, until it is removed", async () => {
  const rig = await startRig();
  const { mo } = rig;
  await startRace(rig);
  const { message: more } = await mo.click((await mo.command('snl-mod event panel')).message, 'More');
  const { message: withLogo } = await mo.submit((await press(mo, more, 'team-ask', '1')).modal, { file: ICON });
  await rig.pass(8 * DAY);
  await rig.ana.command('snl roll');
  expect(await hasIcon(rig, await liveIn(rig))).toBe(true);
  const { message: without } = await press(mo, withLogo, 'team-unlogo', '1');
  expect([await hasIcon(rig, await liveIn(rig)), controlsOf(without)['team-unlogo']]).toEqual([false, undefined]);
});
