import { expect, test } from 'vitest';
import { changeGame } from '../../../../src/app/play/transaction.js';
import { startRace } from '../../../support/community.js';

const tokensIn = async (rig) => (await rig.game()).players.map(({ holder }) => holder.token);

test.each([
  ['Green, Blue Team, The Reds', [2, 1, 0]],
  ['Owls, Red, Bored', [1, 0, 2]],
  ['Dark green, Light green', [2, 1]],
  ['Verde, Los Rojos, Equipo Azul', [2, 0, 1]],
  ['Amarelos, Time Verde', [3, 2]],
  ['GRU\u0308N, Die Blauen, Tuerkis', [2, 1, 8]],
  ['Vert, Les Bleus, Bleu marine', [2, 1, 11]],
  ['Hijau, Merah Muda, Tim Merah', [2, 6, 0]],
  ['हरा, पीली टीम, लाल', [2, 3, 0]],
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

test("a team that must give up its token does not get a rival's, and a plain new name changes none", async () => {
  const rig = await startRace({ teams: 'Red, Sharks' });
  await rig.team({ team: 'Red', rename: 'Blue' });
  expect(await tokensIn(rig)).toEqual([1, 2]);
  await rig.team({ team: 'Blue', rename: 'Navy' });
  await rig.team({ team: 'Navy', rename: 'Owls' });
  expect(await tokensIn(rig)).toEqual([11, 2]);
});

test('a race that began without colours keeps its tokens', async () => {
  const rig = await startRace();
  await rig.mo.does(changeGame, undefined, async (change) => {
    for (const { seat, holder } of await change.listPlayers())
      change.queries.seats.setHolder(change.game, seat, { ...holder, token: undefined });
    return change.act({ type: 'pause' });
  });
  await rig.team({ team: 'Pink' });
  expect(await tokensIn(rig)).toEqual([undefined, undefined, undefined]);
});
