import { get } from 'node:http';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { makePlayground } from '../../src/playground/server.js';
import { say, withLanguage } from '../../src/views/language.js';
import { makeAssetRoutes } from '../../src/web/assets.js';
import { listen } from '../../src/web/http.js';
import { browserPath, handsOn, launchBrowser } from '../support/browser.js';
import { START, startRig } from '../support/discord.js';
import { CLAN_SHEET, CLAN_TEAMS, createEvent, saveBoard, TASKS } from '../support/events.js';
import { playOut, rollsOn, textOf } from '../support/playing.js';
import { launch } from '../support/program.js';
import { scratch } from '../support/scratch.js';
import { LADDER_SHEET, READING_SHEET, TIERED_SHEET } from '../support/sheets.js';

const assets = makeAssetRoutes();

async function startPlayground() {
  const program = launch(['start'], { env: { PORT: '0' }, cwd: scratch() });
  onTestFinished(async () => expect(await program.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' }));
  const [address] = await program.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(program.output.stdout).toContain('DISCORD_TOKEN is not set');
  return address;
}

test('it refuses other origins and host names', async () => {
  const address = await startPlayground();
  const status = (headers) =>
    new Promise((resolve) =>
      get(`${address}/directory`, { headers }, (response) => resolve(response.resume().statusCode)),
    );
  const tries = [
    {},
    { origin: address },
    { origin: 'http://example.test' },
    { origin: 'null' },
    { host: 'example.test' },
    { host: 'localhost.example.test' },
  ];
  expect(await Promise.all(tries.map(status))).toEqual([200, 200, 403, 403, 403, 403]);
});

describe.runIf(browserPath)('in a browser', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(address, width, time) {
    const page = await browser.newPage({ viewport: { width, height: 844 } });
    if (time) await page.clock.install({ time });
    const errors = [];
    page
      .on('pageerror', (error) => errors.push(error))
      .on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    onTestFinished(async () => {
      const overflow = await page.evaluate(() =>
        [document.documentElement, document.querySelector('main')].map((box) => box.scrollWidth - box.clientWidth),
      );
      await page.close();
      expect([errors, overflow]).toEqual([[], [0, 0]]);
    });
    await page.goto(address);
    return { page, ...handsOn(page) };
  }

  async function openTable(width, time) {
    const rig = await startRig();
    const { address, close } = await listen(
      makePlayground(rig.sim, ({ req }) => assets.fetch(req.raw)),
      0,
      '127.0.0.1',
    );
    onTestFinished(close);
    return { rig, ...(await open(address, width, time)) };
  }

  test('the language switch translates the commands and the game, and is remembered', async () => {
    const { page, press, box } = await openTable(360);
    await page.getByLabel('Language').selectOption({ label: 'Deutsch' });
    await page.reload();
    await box.fill('/snl rol');
    await page.getByRole('option', { name: withLanguage('de', () => say('command-roll')) }).waitFor();
    await box.fill('');
    for (const label of ['/snl new', 'Start', 'Würfeln']) await press(label);
    await expect.poll(() => page.locator('article').last().textContent()).toMatch(/gewürfelt|würfelt/);
  });

  test("help fits a phone's screen in every language", async () => {
    const { page, type } = await openTable(390);
    const locales = await page.locator('#locale option').evaluateAll((all) => all.map(({ value }) => value));
    expect(locales.length).toBeGreaterThanOrEqual(7);
    for (const [index, locale] of locales.entries()) {
      await page.getByLabel('Language').selectOption(locale);
      await type('/snl help');
      const [help, chat] = [
        await page.locator('article').nth(index).boundingBox(),
        await page.locator('main').boundingBox(),
      ];
      expect(help.height, locale).toBeLessThanOrEqual(chat.height);
    }
  });

  test('a first-time visitor rolls within three clicks, with emoji from the bundled font', async () => {
    const { page, press } = await open(await startPlayground(), 360);
    await page.getByText('A local simulation').waitFor();
    for (const label of ['/snl new', 'Start', 'Roll']) await press(label);
    await page.getByText('rolled').waitFor();
    expect(
      await page.evaluate(
        async () => [...(await document.fonts.ready)].find(({ family }) => family === 'Twemoji').status,
      ),
    ).toBe('loaded');
  });

  test.each([1280, 360])('two accounts play to the winner at %d pixels', async (width) => {
    const { page, rig, press, command, become } = await openTable(width);
    await command('snl new', { board: 'Sprint', rules: 'quick' });
    await become('Player 2');
    await press('Join');
    await press('Start');
    await page.getByText('Only you can see this').waitFor();
    await become('Player 1');
    await press('Start');
    expect(await page.getByText('Only you can see this').count()).toBe(0);
    for (let game = await rig.game(); game.state.turn !== null; game = await rig.game()) {
      await become(`Player ${game.state.turn + 1}`);
      await press('Roll');
    }
    await page.getByRole('heading', { name: /wins!/ }).waitFor();
  });

  test('a game can be played by keyboard alone', async () => {
    const { page, rig, button } = await openTable(1280);
    const { keyboard } = page;
    await button('/snl new').waitFor();
    while (!(await page.evaluate(() => document.activeElement.id === 'command'))) await keyboard.press('Tab');
    await keyboard.type('/new');
    await keyboard.press('Enter');
    await keyboard.press('Enter');
    await button('Start').waitFor();
    while (!(await page.evaluate(() => document.activeElement.textContent === 'Start')))
      await keyboard.press('Shift+Tab');
    await keyboard.press('Enter');
    await button('Roll').waitFor();
    while (!(await page.evaluate(() => document.activeElement.textContent.endsWith('Roll'))))
      await keyboard.press('Tab');
    for (const rolls of [1, 2]) {
      await keyboard.press('Enter');
      await page.waitForFunction((wanted) => document.body.textContent.split('rolled').length > wanted, rolls);
    }
    expect((await rig.record()).moves).toHaveLength(2);
  });

  test('six teams on 100 tasks with skips are set up in under 15 steps at phone width', async () => {
    const { page, press, command, become } = await open(await startPlayground(), 360);
    await become('Mod');
    const file = { name: 'Clan.csv', mimeType: 'text/csv', buffer: Buffer.from(CLAN_SHEET) };
    await command('snl-mod board import', { file });
    await press('Save');
    await command('snl-mod event race', {
      board: 'Clan',
      teams: CLAN_TEAMS.join(),
      review: { label: 'review' },
      sides: '3',
    });
    await press('More rules');
    await page.getByLabel('Skips for each').fill('2');
    await press('Submit');
    await page.getByText('Each team has 2 skips').waitFor();
    await press('Create');
    await press('Start');
    await become('Player 1');
    await press('/snl join');
    await press('/snl roll');
    await page.getByRole('button', { name: 'Skip (2 left)' }).waitFor();
    await press('Picture');
    const picture = page.locator('main img').last();
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(2000);
  });

  test('a team race is set up from a spreadsheet and played to its end at phone width', async () => {
    const { page, press, command, become, button, goTo } = await open(await startPlayground(), 360);
    const picture = await sharp({ create: { width: 80, height: 40, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    const tasks = 'size,7\nsquare,task,to\n7,Catch a fish\n1,,7\n2,,7\n3,,7\n4,,7\n5,,7\n6,,7';
    await become('Mod');
    await command('snl-mod board import', {
      file: { name: 'Quest.csv', mimeType: 'text/csv', buffer: Buffer.from(tasks) },
    });
    await press('Save');
    await press('Set up a race here');
    await page.getByLabel('Review channel').selectOption({ label: 'review' });
    await page.getByLabel('Teams').fill('Red, Blue');
    await press('Submit');
    await press('Create');
    await press('Start');
    await become('Player 1');
    await press('/snl join');
    await press('/snl roll');
    await page.getByText('Square 7: Catch a fish').waitFor();
    for (const verdict of ['Reject', 'Approve']) {
      await command('snl submit', { picture: { name: 'fish.png', mimeType: 'image/png', buffer: picture } });
      await become('Mod');
      await goTo('#review');
      await command('snl-mod event queue');
      await page.getByLabel('Open one').last().selectOption({ index: 1 });
      await page
        .locator('.private')
        .getByAltText('Proof for square 7')
        .nth(verdict === 'Reject' ? 0 : 1)
        .waitFor();
      await press(verdict);
      if (verdict === 'Reject') await page.getByLabel('Why?').fill('That is a boot');
      await press(verdict === 'Reject' ? 'Submit' : 'Approve and end');
      await button('Submit').waitFor({ state: 'detached' });
      await become('Player 1');
      await goTo('#general');
      await page
        .getByText(verdict === 'Reject' ? 'That is a boot' : 'wins!')
        .first()
        .waitFor();
    }
  });

  test.each([
    [
      'Reading challenge',
      READING_SHEET,
      'Use “Square” as squares with a choice of tasks',
      { Dice: '2d6' },
      'do 1 of these 2',
    ],
    ['Shuffled tasks', LADDER_SHEET, undefined, { Teams: 'Red, Blue, Green, Yellow, Purple' }, 'Square 1: Photograph'],
    [
      'Tile race',
      TIERED_SHEET,
      'Use “Difficulty” as pools to draw tasks from',
      { Teams: 'Red, Blue', 'Tasks drawn from a pool': '1 of 3' },
      'do 1 of these 3',
    ],
  ])(
    '"%s" goes from a sheet to its start in at most eight steps at phone width',
    async (kind, sheet, suggestion, fields, task) => {
      const { page, press, command, become, type } = await openTable(360);
      await become('Mod');
      const file = { name: 'Quest.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) };
      await command('snl-mod board import', { file });
      if (suggestion) await press(suggestion);
      await press('Save');
      await type('/snl-mod event race');
      await page.getByLabel('Pick a kind of event').last().selectOption({ label: kind });
      for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
      await press('Submit');
      await press('Create');
      await press('Start');

      await become('Player 1');
      await type('/snl join');
      await type('/snl roll');
      await page.getByText(task).first().waitFor();
    },
  );

  test('a countdown ticks', async () => {
    const { page, rig } = await openTable(390, START);
    await page.clock.pauseAt(START + 60_000);
    rig.sim.world.post(rig.channel, { content: `Ends <t:${START / 1000 + 90}:R>` });
    await page.getByText('Ends in 30 seconds').waitFor();
    await page.clock.runFor(10_000);
    expect(await page.locator('time').textContent()).toBe('in 20 seconds');
    await page.clock.runFor(140_000);
    expect(await page.locator('time').textContent()).toBe('2 minutes ago');
  });

  test('a command is typed as the manual writes it, and a mistake is named and stays in the box', async () => {
    const { page, rig, box, type, become } = await openTable(390);
    for (const [text, problem] of [
      ['/snl new board:sprint rulez:quick', 'There is no option "rulez"'],
      ['/snl new rules:fast', 'rules cannot be "fast"'],
      ['/snl neww rules:quick', 'There is no command /snl neww.'],
      ['/snl log page:0', 'page must be a whole number from 1'],
      ['/snl kick', '/snl kick needs member'],
    ]) {
      await box.fill(text);
      await box.press('Enter');
      await page.getByRole('alert').getByText(problem).waitFor();
      expect(await box.inputValue()).toBe(text);
    }
    expect(rig.channel.messages).toEqual([]);
    await type('/snl new board:sprint rules:quick clock:30s');
    await page.locator('.text').getByText('Sprint').first().waitFor();
    await box.press('ArrowUp');
    expect(await box.inputValue()).toBe('/snl new board:sprint rules:quick clock:30s');
    await become('Player 2');
    await type('/snl join');
    expect((await rig.game()).players).toHaveLength(2);
    await become('Player 1');
    await type('/snl kick member:@Ben');
    expect((await rig.game()).players).toHaveLength(1);
  });

  test('the moderator role lets its holder use /snl-mod, with typed options beside a chosen file', async () => {
    const { page, type, become, box, press } = await open(await startPlayground(), 1280);
    await become('Mod');
    await type('/snl-mod settings moderator-role:@Referee');
    await become('Player 2');
    await type('/snl-mod board list');
    await page
      .locator('.private')
      .getByText(/moderator/i)
      .waitFor();
    await become('Player 3');
    await box.fill('/snl-mod board import name:Big Quest');
    await box.press('Enter');
    await page.getByRole('alert').getByText('needs file').waitFor();
    const buffer = Buffer.from('size,7\nsquare,task\n7,Catch a fish');
    await page.locator('[name=file]').setInputFiles({ name: 'tasks.csv', mimeType: 'text/csv', buffer });
    await press('Send');
    await press('Save');
    await type('/snl-mod event race board:Big Quest teams:Red, Blue review:#review');
    await press('Create');
    await become('Player 1');
    await page.locator('.text').getByText('Big Quest').first().waitFor();
    expect(await page.locator('.private').count()).toBe(0);
  });

  test('chat shows under its author, as text, and becomes the last message', async () => {
    const { page, rig, type, become } = await openTable(390);
    await become('Player 2');
    await type('my turn? <img src=x> **now**');
    await become('Player 1');
    await page.getByText('my turn? <img src=x> now').waitFor();
    expect(await page.locator('.author').allTextContents()).toEqual(['Ben']);
    expect(rig.channel.messages).toMatchObject([{ id: rig.channel.lastMessageId, authorId: rig.ben.user.id }]);
  });

  test.each(['before', 'after'])('a message deleted %s its successor goes, and hands on the focus', async (when) => {
    const { page, rig, button } = await openTable(390);
    const { world } = rig.sim;
    const buttons = ['Key', 'Roll'].map((label) => ({ type: 2, style: 1, label, custom_id: label }));
    const post = (content) => world.post(rig.channel, { content, components: [{ type: 1, components: buttons }] });
    const old = post('Old board');
    await button('Roll').focus();
    if (when === 'before') world.deleteMessage(old);
    post('New board');
    if (when === 'after') world.deleteMessage(old);
    await page.getByText('New board').waitFor();
    await page.getByText('Old board').waitFor({ state: 'detached' });
    expect(await page.locator(':focus').textContent()).toBe('Roll');
  });

  test('a new thread is listed, and its mention leads there', async () => {
    const { page, rig, type } = await openTable(390);
    await type('hello');
    const body = { name: 'A game with a name much too long for the list on a phone' };
    const { id } = await rig.bot.rest.bot.post(`/channels/${rig.channel.id}/threads`, { body });
    await page.getByRole('link', { name: `#${body.name}` }).click();
    expect(await page.locator('#channel option').allTextContents()).toEqual(['#general', `↳ ${body.name}`]);
    await type('/snl new');
    expect((await rig.game({ id })).players).toHaveLength(1);
    expect(await page.getByText('hello').count()).toBe(0);
  });

  test('every board of a game of four fits a phone with its buttons, and so does the headline of the win', async () => {
    const { page, rig } = await openTable(390);
    const players = [rig.ana, rig.ben, rig.cy, rig.member('Bartholomew the Second')];
    await page.evaluate(() => document.fonts.load('16px Twemoji'));
    const topOf = async (part) => (await part.boundingBox()).y - (await page.locator('main').boundingBox()).y;
    const shown = page.locator('article').last();
    await playOut(await rig.begin(players, { clock: '1m' }), players, async (player, board) => {
      const answer = await player.click(board, 'Roll');
      if (rollsOn(answer.message) % 4 !== 0) return answer;
      for (const move of textOf(answer.message).match(/\d+ → \d+/g) ?? [])
        await shown.getByText(move).first().waitFor();
      expect(textOf(answer.message).trim().split('\n').length).toBeLessThanOrEqual(19);
      expect((await shown.boundingBox()).height).toBeLessThanOrEqual((await page.locator('main').boundingBox()).height);
      return answer;
    });
    await rig.bot.catchUp();
    await shown.locator('img[alt^="A chart"]').evaluate((image) => image.decode());
    await page.locator('main').evaluate((main) => main.scrollTo(0, main.scrollHeight));
    expect(await topOf(shown.getByText('wins!'))).toBeGreaterThanOrEqual(0);
  });

  test('a moderator ticks several members for a team, at phone width', async () => {
    const { page, rig, become, press } = await openTable(360);
    await saveBoard(rig.mo, TASKS);
    const review = rig.sim.addChannel({ server: rig.server }).id;
    await createEvent(rig.mo, 'race', { board: 'Quest', teams: 'Red, Blue', review });
    await become('Mod');
    await press('Place members');
    await page.getByLabel('Pick a team').selectOption('Blue');
    const list = page.getByRole('group', { name: 'Add members to' });
    for (const name of ['Ana', 'Cy']) await list.getByRole('checkbox', { name }).check();
    await list.getByRole('button', { name: 'Done' }).click();
    await page.getByText('Ana, Cy').waitFor();
    expect(await rig.bot.app.store.read.races.listMembers((await rig.game()).id)).toMatchObject([
      { seat: 1 },
      { seat: 1 },
    ]);
  });

  test("a corrected sheet is chosen in the panel's form", async () => {
    const { page, rig, become, press } = await openTable(360);
    await saveBoard(rig.mo, TASKS);
    await createEvent(rig.mo, 'race', { board: 'Quest', review: rig.sim.addChannel({ server: rig.server }).id });
    await become('Mod');
    for (const label of ['Manage', 'More', 'Import a corrected sheet']) await press(label);
    const buffer = Buffer.from(TASKS.replace('Secret deed 3', 'Bake a pie'));
    await page.getByLabel('File').setInputFiles({ name: 'Quest.csv', mimeType: 'text/csv', buffer });
    await press('Submit');
    await press('Import the tasks');
    expect(await rig.bot.app.store.read.races.getTask((await rig.game()).id, 3)).toMatchObject({ title: 'Bake a pie' });
  });

  test('a name that holds HTML stays text', async () => {
    const { page, rig } = await openTable(360);
    await rig.member('<img src=x><b>hi</b>').command('snl new');
    await page.locator('.text').getByText('<img src=x><b>hi</b>').waitFor();
    expect(await page.locator('article img, article b').count()).toBe(0);
  });
});
