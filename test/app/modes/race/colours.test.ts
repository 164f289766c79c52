import { expect, test } from 'vitest';
import { changeGame } from '../../../../src/app/change/run.js';
import { startRace } from '../../../support/community.js';

const tokensIn = async (rig) => (await rig.game()).players.map(({ holder }) => holder.token);

test.each([
  ['Green, Blue Team, The Reds', [2, 1, 0]],
  ['Owls, Red, Bored', [1, 0, 2]],
  ['Dark green, Light green', [2, 1]],
])('the teams %s get the tokens %j', async (teams, tokens) => {
  expect(await tokensIn(await startRace({ teams }))).toEqual(tokens);
});

test('a team that is added or renamed gets its colour, unless another is named for that', async () => {
  const rig = await startRace({ teams: 'Owls, Green' });
  await rig.team({ team: 'Red' });
  expect(await tokensIn(rig)).toEqual([1, 2, 0]);
  await rig.team({ team: 'Owls', rename: 'Green Owls' });
  await rig.team({ team: 'Red', rename: 'Pink' });
  expect(await tokensIn(rig)).toEqual([1, 2, 6]);
});

test('a race that began without colours keeps its tokens', async () => {
  const rig = await startRace();
  await rig.mo.does(changeGame, undefined, async (change) => {
    for (const { seat, holder } of await change.players())
      change.queries.seats.setHolder(change.game, seat, { ...holder, token: undefined });
    return change.act({ type: 'pause' });
  });
  await rig.team({ team: 'Pink' });
  expect(await tokensIn(rig)).toEqual([undefined, undefined, undefined]);
});
