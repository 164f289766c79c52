import fc from 'fast-check';
import { expect, test } from 'vitest';
import { erase, forget } from '../../../src/app/history/erase.js';
import { leave, roll, start } from '../../../src/app/play/actions.js';
import { pickToken, readToken } from '../../../src/app/turns/lobby.js';
import { distributeTokens, TOKEN_COUNT } from '../../../src/app/turns/seating.js';
import { toPictureTokens } from '../../../src/views/play/pictures.js';
import { TOKENS } from '../../../src/views/play/tokens.js';
import { done, startApp } from '../../support/app.js';
import { begin, COMPUTER, gather } from '../../support/turns.js';

const held = ({ players }) => players.map(({ holder }) => holder.token);

test('every token has a look', () => expect(TOKENS).toHaveLength(TOKEN_COUNT));

test('no two seats share a token, and dealing again changes nothing', () => {
  const token = fc.option(fc.nat(TOKEN_COUNT - 1), { nil: undefined });
  fc.assert(
    fc.property(fc.array(fc.record({ held: token, favourite: token }), { maxLength: 12, size: 'max' }), (claims) => {
      const dealt = distributeTokens(claims);
      expect(new Set(dealt).size).toBe(claims.length);
      expect(distributeTokens(claims.map((claim, seat) => ({ ...claim, held: dealt[seat] })))).toEqual(dealt);
    }),
  );
});

test('a favourite goes before a token that was only dealt, in any server and in pictures', async () => {
  const { ana, ben } = await startApp();
  await done(ben.with({ guildId: '101', channelId: '201' }).does(pickToken, 0));
  const shown = await begin([ana, ben, COMPUTER]);
  expect(held(shown)).toEqual([1, 0, 2]);
  expect(toPictureTokens(shown.players).map(({ piece }) => piece)).toEqual([1, 0, 2]);
});

test('whoever had a token first keeps it, until they leave the lobby', async () => {
  const { ana, ben, cy } = await startApp();
  await gather([ana, ben, cy]);
  await done(ben.does(pickToken, 8));
  expect(await ana.does(pickToken, 8)).toEqual({ favourite: 8, here: { token: 0, underWay: false } });
  expect(held(await ben.does(leave))).toEqual([8, 2]);
});

test('a game under way keeps its tokens', async () => {
  const rig = await startApp();
  await gather([rig.ana, rig.ben]);
  await done(rig.ana.does(pickToken, 5));
  await done(rig.ana.does(start));
  expect(await rig.ana.does(pickToken, 8)).toEqual({ favourite: 8, here: { token: 5, underWay: true } });
  await rig.restart();
  expect(held(await rig.ana.does(roll))).toEqual([5, 1]);
});

test.each([-1, TOKEN_COUNT, 0.5, Number.NaN])('there is no token %d', async (token) => {
  const { ana } = await startApp();
  expect(await ana.does(pickToken, token)).toEqual({ refused: 'stale' });
});

test.each([
  ['giving it up', ({ ana }) => ana.does(pickToken, null)],
  ['being forgotten', ({ ana }) => ana.does(forget, ana.userId)],
  ['being erased', ({ app, ana }) => erase(app, ana.userId)],
])("%s deletes a member's favourite, and nobody else's", async (_, remove) => {
  const rig = await startApp();
  for (const member of [rig.ana, rig.ben]) await done(member.does(pickToken, 3));
  await done(remove(rig));
  expect([await rig.ana.does(readToken), await rig.ben.does(readToken)]).toEqual([{}, { favourite: 3 }]);
});
