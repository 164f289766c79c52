import { expect, test } from 'vitest';
import { forget } from '../../../../src/app/history/erase.js';
import { readResult } from '../../../../src/app/history/past-games.js';
import { readStats } from '../../../../src/app/history/stats.js';
import { readStandings } from '../../../../src/app/play/read.js';
import { renderStats } from '../../../../src/views/history/stats.js';
import { renderResult } from '../../../../src/views/play/result.js';
import { renderStandings } from '../../../../src/views/play/standings.js';
import { done } from '../../../support/app.js';
import { startMarathon, startRace } from '../../../support/community.js';

/** For Red, Ana has two approved proofs and Cy one. Another of Cy's was undone, and one rejected. */
async function startCredited() {
  const rig = await startRace();
  const { ana, cy } = rig;
  await done(rig.place(cy, { team: 'Red' }));
  for (const member of [cy, ana, ana, cy]) {
    await rig.rolls(member, 1);
    await done(rig.approve(await rig.submits(member)));
  }
  await done(rig.undo());
  await done(rig.reject(await rig.submits(cy)));
  return rig;
}

const statsFor = async (member) => renderStats(await member.does(readStats)).text;

test('approved proofs show in the standings, the result, the export and the statistics', async () => {
  const rig = await startCredited();
  const credit = '**Red** on 4, 3 approved proofs\n-# Ana (2), Cy (1)\n';
  expect(renderStandings(await rig.ben.does(readStandings)).text).toContain(credit);
  expect(await statsFor(rig.ana)).toContain('1 community event, with 2 approved proofs.');
  expect(await statsFor(rig.ben)).toContain('Took part in 1 community event.');
  expect(await statsFor(rig.mo)).toContain('has not played');
  await rig.end();
  expect(renderResult((await rig.news()).find(({ kind }) => kind === 'result')).text).toContain(credit);
  expect((await rig.exported()).results).toMatchObject([
    { 'approved proofs': '3', 'approved proofs by member': 'Ana (2), Cy (1)' },
    { 'approved proofs': '0', 'approved proofs by member': '' },
  ]);
});

test("a forgotten member's proofs count for the team, and for nobody", async () => {
  const rig = await startCredited();
  const { ana } = rig;
  const { game } = await rig.end();
  await done(ana.does(forget, ana.userId));
  expect(renderResult(await rig.ben.does(readResult, game.id)).text).toContain('3 approved proofs\n-# Cy (1)\n');
  expect(JSON.stringify((await rig.exported()).results)).not.toContain('Ana');
  expect(await statsFor(ana)).toContain('has not played');
});

test("a marathon's runner has taken part too", async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 1);
  expect(await statsFor(rig.ana)).toContain('Took part in 1 community event.');
});
