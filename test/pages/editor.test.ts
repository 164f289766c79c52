import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { analyze } from '../../src/analysis/analyze.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { listLanguages } from '../../src/views/catalogues.js';
import { say, withLanguage } from '../../src/views/language.js';
import { artOf, locateColour, picturesIn } from '../support/art.js';
import { browserPath, handsOn } from '../support/browser.js';
import { saveBoard } from '../support/events.js';
import { workbookOf } from '../support/files.js';
import { askForEditor } from '../support/links.js';
import { useBrowser } from '../support/pages.js';
import { playOut } from '../support/playing.js';
import { launch, snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';
import { startWeb } from '../support/web.js';

const GREEN = [0, 250, 0];
const jump = (at, to) => ({ kind: to > at ? 'ladder' : 'snake', at, to });
const turnsOf = (board) =>
  analyze({
    board: { name: '', size: 30, ...board },
    rules: PRESETS.classic,
    die: DICE.standard,
  }).expectedTurns.toFixed(1);
const asFile = (name, buffer, mimeType = 'image/png') => ({ name, buffer, mimeType });

describe.runIf(browserPath)('the editor', () => {
  const openPage = useBrowser();

  async function open(link, options) {
    const { page, ...hands } = await openPage(link, options);
    const button = (name) => page.getByRole('button', { name, exact: true });
    return {
      ...hands,
      page,
      button,
      cell: (column, row) => page.getByLabel(`${column}, line ${row}`, { exact: true }),
      expectTurns: (board) => page.locator('#turns', { hasText: turnsOf(board) }).waitFor(),
      async save() {
        await button('Save').click();
        await page.getByText(/is saved\.|Saved as/).waitFor();
      },
      async paste(text) {
        await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
        await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
        await page.keyboard.press('ControlOrMeta+V');
      },
    };
  }

  async function start(options, what) {
    const rig = await startWeb();
    const link = await askForEditor(rig.mo, what);
    const saved = (name = 'Fresh') => rig.bot.app.store.read.boards.get(rig.server.id, name);
    return { rig, link, saved, ...(await open(link, options)) };
  }

  test.each(['mouse', 'touch'])('a board is drawn by %s, saved and played', async (device) => {
    const { rig, page, button, drag, tap, expectTurns, save, saved } = await start({ phone: device === 'touch' });
    await expectTurns({ squares: [] });
    expect(page.url()).not.toContain('#');
    // The figures are those of the board under the pointer, before it is let go.
    await drag(3, 15, () => expectTurns({ squares: [jump(3, 15)] }));
    await drag(26, 14);
    await drag(15, 22);
    await drag(26, 27);
    await tap(20);
    await tap(0);
    await button('Teleporter').click();
    await drag(8, 17);
    for (const [tool, square] of [
      ['Spring', 5],
      ['Gift', 6],
      ['Stop', 24],
      ['Freeze', 10],
    ]) {
      await button(tool).click();
      await tap(square);
    }
    await page.getByLabel('Turns lost').fill('2');
    await button('Erase').click();
    await tap(6);
    await button('Fork').click();
    await drag(11, 14);
    await button('Branch end').click();
    await drag(13, 18);
    for (const name of ['Undo', 'Undo', 'Undo', 'Redo', 'Redo', 'Redo']) await button(name).click();
    const board = {
      squares: [
        jump(3, 22),
        jump(27, 14),
        jump(20, 0),
        { kind: 'teleport', at: 8, to: 17 },
        { kind: 'spring', at: 5 },
        { kind: 'stop', at: 24 },
        { kind: 'freeze', at: 10, turns: 2 },
      ],
      paths: { 11: [12, 14], 13: [18] },
    };
    await expectTurns(board);
    await save();
    expect((await saved()).board).toEqual({ name: 'Fresh', size: 30, ...board });
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

    const lobby = await rig.begin([rig.ana], { board: 'Fresh' });
    await playOut(lobby, [rig.ana], (ana, message) =>
      ana.click(message, message.components[0].components[0].custom_id),
    );
    expect((await rig.game()).state.rolls).toBeGreaterThan(2);
  });

  test('the keyboard alone draws, erases, undoes and saves', async () => {
    const { page, saved, expectTurns } = await start();
    await expectTurns({ squares: [] });
    while (!(await page.evaluate(() => document.activeElement.dataset.square))) await page.keyboard.press('Tab');
    const type = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await type('ArrowRight Enter ArrowUp ArrowUp');
    await expectTurns({ squares: [jump(2, 14)] });
    await type('Enter PageUp Enter ArrowDown Escape 7 Space PageUp Space Delete Control+z Control+z Control+s');
    await page.getByText('is saved.').waitFor();
    expect((await saved()).board.squares).toEqual([jump(2, 14), { kind: 'stop', at: 10 }]);
  });

  test('a fault is shown on its square, stops a save, and is removed with one press', async () => {
    const { page, button, drag, saved, save } = await start();
    await drag(30, 12);
    await page.locator('.faulty[data-square="30"]').waitFor();
    await button('Save').click();
    await page.getByText('Nothing was saved').waitFor();
    expect(await saved()).toBeUndefined();
    await button('Remove it').click();
    await save();
  });

  test.each(['a grid', 'spots'])('art is fitted by %s, and the token stands on the right spot', async (way) => {
    const { rig, page, button, drag, tap, save } = await start({ phone: way === 'spots' });
    await page.getByLabel('Open a file').setInputFiles(asFile('map.png', artOf(1000, 800)));
    await page.locator('.fitting').waitFor();
    /** Both as shares of the picture's width. */
    const placeOf = (square) => (way === 'spots' ? [0.1 * square, 0.7 - 0.07 * square] : [0.15 + 0.1 * square, 0.5]);
    if (way === 'spots') {
      await button('Tap the squares in order').click();
      // One tap is a slip, one square is missed, and one is in the wrong place.
      for (const place of [placeOf(1), [0.8, 0.7], ...[2, 3, 5, 6, 7].map(placeOf), [0.5, 0.7]]) await tap(place);
      await drag([0.5, 0.7], placeOf(8));
      await tap([0.8, 0.7]);
      await button('Remove it').click();
      await tap(placeOf(3));
      await button('Insert a square after it').click();
      for (const other of ['Fit a grid', 'Tap the squares in order']) await button(other).click();
      await page.getByText('Go on tapping').waitFor();
      await button('End the board at 8').click();
    } else {
      for (const [field, value] of [
        ['Rows', '2'],
        ['Columns', '7'],
      ])
        await page.getByLabel(field, { exact: true }).fill(value);
      await drag([0.02, 0.02], [0.2, 0.2]);
      await drag([0.98, 0.78], [0.9, 0.6]);
    }
    await save();

    const ana = rig.member('Ana', { avatar: artOf(64, 64, GREEN) });
    const { message } = await ana.click(await rig.begin([ana, rig.ben], { board: 'Fresh', rules: 'plain' }), 'Roll');
    const { x, y } = await locateColour(picturesIn(rig, message)[0], GREEN);
    expect([x, y]).toEqual(placeOf((await rig.game()).players[0].position).map((share) => expect.closeTo(share, 2)));
  });

  test('tasks are typed and pasted, with choices, pools, points, rewards and a picture', async () => {
    const { page, button, tap, cell, paste, save, saved } = await start();
    const markup = '<img src=x onerror=alert(1)>';
    await cell('Title', 1).click();
    await paste(`${markup}\t"Two\nlines"\t\t3\t10\tshield\r\nBake\r\n`);
    await cell('Square', 3).click();
    await paste('2\tSwim\n\tFish\t\t\t\t\t\t\teasy\n5\t\t\t\t\t\t\t\teasy');
    await page.getByLabel('Upload a picture for line 2').setInputFiles(asFile('cake.png', artOf(64, 64, GREEN)));
    await page.locator('td img').waitFor();
    await button('Task').click();
    await tap(4);
    await page.keyboard.type('Run');
    await cell('Points', 1).fill('many');
    await page.locator('tr.faulty').waitFor();
    await page.keyboard.press('ControlOrMeta+Z');
    await save();
    expect(await saved()).toMatchObject({
      tasks: {
        1: { title: markup, text: 'Two\nlines', count: 3, points: 10, reward: { kind: 'shield' } },
        2: { title: 'Bake', file: expect.stringMatching(/png$/), options: [{ title: 'Swim' }] },
        4: { title: 'Run' },
        5: { draw: { pool: 'easy', amount: 1 } },
      },
      pools: [{ name: 'easy', tasks: [{ title: 'Fish' }] }],
    });
  });

  test("a dropped workbook shows each column's use, which can be changed before and after it is taken", async () => {
    const { page, button, drag, save, saved } = await start();
    await drag(3, 15);
    const rows = [
      ['Tile', 'Challenge', 'Target', 'Answer'],
      [1, 'Catch a fish', 4, 'Trout'],
      [2, 'Bake a cake', 7, 'Sponge'],
    ];
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'tasks.xlsx'));
        return transfer;
      },
      [...workbookOf({ Tiles: rows })],
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    const useOf = (name) => page.getByRole('combobox', { name, exact: true });
    expect([await useOf('Challenge').inputValue(), await useOf('Answer').inputValue()]).toEqual(['title', 'ignore']);
    await useOf('Target').selectOption('count');
    await button('Use only its tasks').click();
    await useOf('The use of column 5').selectOption('points');
    await save();
    const { board, tasks } = await saved();
    expect([board.squares, tasks]).toEqual([
      [jump(3, 15)],
      { 1: { title: 'Catch a fish', points: 4 }, 2: { title: 'Bake a cake', points: 7 } },
    ]);
  });

  test('a reload, a lost connection and an expired session lose no work', async () => {
    const { rig, page, button, drag, expectTurns, save, saved } = await start();
    await drag(3, 15);
    await page.reload();
    await expectTurns({ squares: [jump(3, 15)] });
    await page.context().setOffline(true);
    await drag(26, 14);
    await button('Save').click();
    await page.getByText('The server cannot be reached').waitFor();
    await page.context().setOffline(false);
    await rig.pass(13 * 3_600_000);
    await button('Save').click();
    await page.getByText('has been used or has expired').waitFor();
    await page.goto(await askForEditor(rig.mo));
    await button('Restore it').click();
    await save();
    expect((await saved()).board.squares).toEqual([jump(3, 15), jump(26, 14)]);
    await page.reload();
    await expectTurns((await saved()).board);
    expect(await page.getByText('unsaved work').count()).toBe(0);
  });

  test('work on one board is not offered over another, and survives being discarded in a second tab', async () => {
    const { rig, page, drag, expectTurns } = await start();
    await saveBoard(rig.mo, 'size: 30');
    await drag(3, 15);
    const other = await page.context().newPage();
    await other.goto(await askForEditor(rig.mo, { board: 'Quest' }));
    await other.locator('#turns').waitFor();
    expect(await other.getByText('unsaved work').count()).toBe(0);
    await other.goto(await askForEditor(rig.mo));
    await other.getByText('Discard it').click();
    await page.waitForFunction(() => localStorage.length === 1);
    await page.reload();
    await expectTurns({ squares: [jump(3, 15)] });
  });

  test("on a phone, a tap with the Task tool leads to that square's title, and pasted rows can be added", async () => {
    const { page, button, tap, paste, save, saved } = await start({ phone: true });
    await button('Task').click();
    for (const square of [13, 5, 28, 22]) {
      await tap(square);
      await page.locator('.sheet input:focus').waitFor();
      await page.keyboard.type(`Deed ${square}`);
    }
    await paste('Square\tTask\n22\tNew\n23\tNewer');
    await button('Add its tasks').click();
    await save();
    expect(Object.entries((await saved()).tasks).map(([square, { title }]) => `${square} ${title}`)).toEqual([
      '5 Deed 5',
      '13 Deed 13',
      '22 New',
      '23 Newer',
      '28 Deed 28',
    ]);
  });

  test('a used link, a demoted moderator and a form on another site are refused', async () => {
    const { rig, link, page, button, saved, expectTurns } = await start();
    await expectTurns({ squares: [] });
    await (await open(link)).page.getByText('has been used or has expired').waitFor();

    const other = await page.context().newPage();
    const action = `${page.url()}api/save`;
    const name = JSON.stringify({ text: 'name: Fresh\nsize: 9', rules: 'classic', agreed: '' }).slice(0, -2);
    // The same host on another port is the same site to a cookie, and another origin.
    const elsewhere = await startWeb();
    await other.route(`${elsewhere.address}/`, (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: `<form method=post enctype=text/plain action="${action}"><input name='${name}' value='"}'><button>Go</button></form>`,
      }),
    );
    await other.goto(`${elsewhere.address}/`);
    await other.getByText('Go').click();
    await other.getByText('answers only its own pages').waitFor();

    rig.mo.user.manages = false;
    await button('Save').click();
    await page.getByText('That is for moderators').waitFor();
    expect(await saved()).toBeUndefined();
  });

  test('replacing a board asks once, and hands over the old one', async () => {
    const rig = await startWeb();
    await saveBoard(rig.mo, 'size: 30');
    const { page, button, drag, save } = await open(await askForEditor(rig.mo, { board: 'Quest' }));
    await drag(3, 15);
    await button('Save').click();
    await button('Save and replace').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button('Download the old “Quest”').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toBe('name: Quest\nsize: 30\n');
    await button('Close').click();
    await drag(26, 14);
    await save();
  });

  test.each(listLanguages())('it fits a phone in %s', async (language) => {
    const rig = await startWeb();
    rig.mo.user.locale = language === 'es' ? 'es-ES' : language === 'en' ? 'en-US' : language;
    const { message } = await rig.mo.command('snl-mod board list');
    const { message: reply } = await rig.mo.click(message, 'board-editor:');
    const { page } = await open(reply.content.match(/<(.+?)>/)[1], { phone: true });
    await page.getByText(withLanguage(language, () => say('editor-turns'))).waitFor();
    const overflowing = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('.figures, .stage .hint, .palette button')].flatMap(
        (one) =>
          one.scrollWidth > one.clientWidth + 1 ||
          (one !== document.documentElement && one.scrollHeight > one.clientHeight + 2)
            ? one.textContent.slice(0, 40)
            : [],
      ),
    );
    expect(overflowing).toEqual([]);
  });

  async function startLocally(cwd, ...args) {
    const program = launch(args, { cwd, env: { PORT: '0' } });
    onTestFinished(async () => expect(await program.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' }));
    return (await program.printed(/http:\S+/))[0];
  }

  test('snl edit saves a file that the bot imports, and keeps the one that was there', async () => {
    const cwd = scratch();
    const original = '# Our board\nsize: 30\n26 -> 14\n';
    writeFileSync(join(cwd, 'isle.txt'), original);
    const { page, button, drag, save } = await open(await startLocally(cwd, 'edit', 'isle.txt'));
    await drag(3, 15);
    await save();
    expect(readFileSync(join(cwd, 'isle.txt'), 'utf8')).toBe('name: isle\nsize: 30\nsnake 26 14\nladder 3 15\n');
    await button('Close').click();
    await page.getByLabel('Open a file').setInputFiles(asFile('map.png', artOf()));
    await page.locator('.fitting').waitFor();
    await page.reload();
    await save();
    expect([readFileSync(join(cwd, 'isle.old-1.txt'), 'utf8'), existsSync(join(cwd, 'isle.old-2.txt'))]).toEqual([
      original,
      false,
    ]);

    const rig = await startWeb();
    const { message } = await rig.mo.command('snl-mod board import', {
      file: { name: 'isle.zip', data: readFileSync(join(cwd, 'isle.zip')) },
    });
    await rig.mo.click(message, 'Save');
    expect((await rig.bot.app.store.read.boards.get(rig.server.id, 'isle')).board).toMatchObject({
      squares: [jump(26, 14), jump(3, 15)],
      art: { file: expect.any(String) },
    });
    expect(await snl(['edit', 'isle.txt'], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('isle.zip may be a newer version'),
    });
    const again = await open(await startLocally(cwd, 'edit', 'isle.zip'));
    await again.button('Art').click();
    await again.button('Fit a grid').waitFor();
    expect(await snl(['edit', 'no/such.txt'], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no folder'),
    });
  });

  test('the playground has it too', async () => {
    const { page } = await openPage(await startLocally(scratch(), 'playground'));
    const { become, command, press } = handsOn(page);
    await become('Mod');
    await command('snl-mod board list');
    await press('Open editor');
    const { drag, save } = await open(await page.getByRole('link', { name: /editor/ }).getAttribute('href'));
    await drag(3, 15);
    await save();
  });
});
