import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, inject, test } from 'vitest';
import { analyze } from '../../src/analysis/analyze.js';
import { DAY } from '../../src/app/time.js';
import { verify } from '../../src/library/index.js';
import { everythingIn } from '../support/databases.js';
import { startRig } from '../support/discord.js';
import { labelsOf, playOut, textOf } from '../support/playing.js';

async function play(rig, players, choices) {
  await playOut(await rig.begin(players, { board: 'sprint', rules: 'quick', ...choices }), players);
  await rig.pass(1000);
  return rig.record();
}

test('statistics add up what the records hold, and casual games stay off the table', async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  expect((await ana.command('snl stats')).message.content).toContain('has not played');
  const records = [];
  for (let game = 0; game < 4; game++) records.push(await play(rig, [ana, ben]));
  await play(rig, [cy]);
  await play(rig, [cy, ben], { dice: 'lucky' });
  await cy.click((await cy.command('snl new', { board: 'sprint' })).message, 'Add bot');
  await playOut((await cy.command('snl start')).message, [cy]);

  const won = records.map(({ winner }) => winner === ana.user.id);
  const rolls = records.flatMap(({ events }) => events.filter(({ type, seat }) => type === 'rolled' && seat === 0));
  const met = (kind) => rolls.filter(({ steps }) => steps.at(-1).kind === kind).length;
  const streaks = won
    .map(Number)
    .join('')
    .split('0')
    .map(({ length }) => length);
  const { content } = (await ben.command('snl stats', { member: ana.user.id })).message;
  expect(content).toMatch(
    new RegExp(
      `4 games on the table: \\*\\*${won.filter(Boolean).length} wins?\\*\\* against ${(4 * analyze(records[0]).winChanceBySeat[0]).toFixed(1)} expected`,
    ),
  );
  expect(content).toContain(`${streaks.at(-1)} now, ${Math.max(...streaks)} at best`);
  expect(content).toMatch(
    new RegExp(`${met('snake')} snakes? · 🪜 ${met('ladder')} ladder[\\s\\S]*Faces in ${rolls.length} rolls`),
  );
  expect(content).toMatch(
    new RegExp(`\`6 .* ${((100 * rolls.filter(({ roll }) => roll === 6).length) / rolls.length).toFixed(1)}%`),
  );
  expect((await cy.command('snl stats')).message.content).toMatch(/Cy\*\*\n3 games off the table/);

  const ranked = (await ana.command('snl top')).message.content;
  const wins = [...ranked.matchAll(/\*\*(\d) wins?\*\* in 4 games/g)].map(([, times]) => Number(times));
  expect([wins[0] + wins[1], wins[0] >= wins[1], ranked.includes('Cy')]).toEqual([4, true, false]);
  await rig.pass(31 * DAY);
  expect((await ana.command('snl top')).message.content).toContain('Nobody is on it yet');
  expect((await ana.command('snl top', { period: 'all' })).message.content).toContain('in 4 games');
});

test('history pages through played games and opens each, and the table pages too', async () => {
  const rig = await startRig();
  const { ana } = rig;
  for (let game = 0; game < 11; game++) await play(rig, [ana, rig.member(`Rival ${game}`)]);
  await ana.command('snl new');
  await ana.command('snl stop');
  const { message } = await ana.click((await ana.command('snl history')).message, 'Next');
  const { options } = message.components[0].components[0];
  expect(options).toHaveLength(1);
  const past = (await ana.click(message, 'Open a game', options[0].value)).message;
  expect(textOf(past)).toMatch(/Rival 0[\s\S]*Luckiest/);
  expect([past.pinged, labelsOf(past).includes('Log')]).toEqual([[], true]);
  expect((await ana.click((await ana.command('snl top')).message, 'Next')).message.content).toMatch(
    /page 2 of 2\n\*\*11\.\*\*.*\n\*\*12\.\*\*/,
  );
});

test("forgetting a member leaves no trace of them in the file, and the others' records whole", async () => {
  const rig = await startRig();
  const { ben } = rig;
  const leaver = rig.member('Zebedee');
  await rig.begin([leaver, ben]);
  await leaver.command('snl stop');
  const before = await play(rig, [leaver, ben]);
  const bens = (await ben.command('snl stats')).message.content;
  const question = (await leaver.command('snl forget')).message;
  expect((await rig.record()).players).toContain(leaver.user.id);
  expect((await leaver.click(question, 'Forget me')).message.content).toContain('2 finished games');

  const after = await rig.record();
  expect([after.players, after.events, verify(after).ok]).toEqual([['member-1', ben.user.id], before.events, true]);
  expect((await ben.command('snl stats')).message.content).toBe(bens);
  expect(await everythingIn(rig)).not.toMatch(new RegExp(`Zebedee|${leaver.user.id}`));
  if (inject('engine') === 'sqlite') {
    const file = new Database(rig.env.DATABASE_URL);
    file.pragma('wal_checkpoint(TRUNCATE)');
    file.close();
    expect(['Ben', 'Zebedee', leaver.user.id].map((text) => readFileSync(rig.env.DATABASE_URL).includes(text))).toEqual(
      [true, false, false],
    );
  }
});
